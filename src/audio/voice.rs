//! One note: an oscillator that glides, with some noise, under an envelope.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default)]
pub struct Note {
    /// Hertz at its start and at its end.
    pub pitch: [f32; 2],
    pub seconds: f32,
    /// Seconds until it starts, and then until it is at its loudest.
    pub delay: f32,
    pub attack: f32,
    pub gain: f32,
    /// How much it is overdriven towards a square wave, from 0.
    pub grit: f32,
    /// The share of it that is noise, from 0 to 1.
    pub noise: f32,
}

impl Note {
    pub const fn new(from: f32, to: f32, seconds: f32, gain: f32) -> Self {
        Self { pitch: [from, to], seconds, delay: 0.0, attack: 0.004, gain, grit: 0.0, noise: 0.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Voice {
    note: Note,
    ears: Vec2,
    age: f32,
    phase: f32,
    /// The state of its noise: the generator, and the low-pass filter.
    seed: u32,
    hiss: f32,
}

impl Voice {
    /// `pan` runs from -1, left, to 1.
    pub fn new(note: Note, pan: f32) -> Self {
        let ears = vec2(1.0 - 0.7 * pan, 1.0 + 0.7 * pan).normalize();
        Self { note, ears, age: -note.delay, phase: 0.0, seed: note.pitch[0].to_bits(), hiss: 0.0 }
    }

    /// How loud it is now, or will be once it has begun.
    pub fn level(&self) -> f32 {
        let left = 1.0 - self.age.max(0.0) / self.note.seconds;
        self.note.gain * left * left
    }

    fn sample(&mut self, step: f32) -> Vec2 {
        let Note { pitch: [from, to], seconds, attack, grit, noise, .. } = self.note;
        self.age += step;
        if self.age < 0.0 {
            return Vec2::ZERO;
        }
        let turn = (from + (to - from) * self.age / seconds) * step;
        self.phase += 2.0 * turn;
        self.phase -= if self.phase > 1.0 { 2.0 } else { 0.0 };
        // Two parabolas are near enough to a sine.
        let sine = 4.0 * self.phase * (1.0 - self.phase.abs());
        let tone = sine * (1.0 + grit) / (1.0 + grit * sine.abs());
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.seed as i32 as f32 / i32::MAX as f32;
        self.hiss += (white - self.hiss) * (40.0 * turn).min(1.0);
        let wave = tone * (1.0 - noise) + 3.0 * self.hiss * noise;
        self.ears * wave * self.level() * (self.age / attack).min(1.0)
    }
}

/// Their sum, `step` seconds on. Those that have ended are dropped.
pub fn mix(voices: &mut Vec<Voice>, step: f32) -> Vec2 {
    voices.retain(|voice| voice.age + step < voice.note.seconds);
    voices.iter_mut().map(|voice| voice.sample(step)).sum()
}
