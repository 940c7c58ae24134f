//! Sound, all made in code. Nothing here knows of a device: `platform` asks a [`Mixer`] for samples.

mod effects;
mod music;
#[cfg(test)]
mod tests;
mod voice;

pub use effects::{Cue, Effect};

use music::Music;
use voice::Voice;

const MOST_VOICES: usize = 24;
/// No sample is ever larger.
const CEILING: f32 = 0.9;
/// Seconds before the same effect may sound again, unless it is louder. A hundred guns are a rattle.
const GAP: f32 = 0.05;
/// The share of its grip that the limiter lets go of in a second.
const RELEASE: f32 = 3.0;

/// What the arcade asks for in a frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sounds {
    pub cues: Vec<Cue>,
    /// Both from 0 to 1.
    pub effects_volume: f32,
    pub music_volume: f32,
    /// Each number has music of its own.
    pub tune: usize,
}

pub struct Mixer {
    /// Seconds in a sample.
    step: f32,
    voices: Vec<Voice>,
    music: Music,
    /// For each effect: the seconds since it last began, and how loud it was.
    latest: [(f32, f32); Effect::ALL.len()],
    /// Of effects and of music: as asked for, and as they have eased to.
    volumes: [[f32; 2]; 2],
    /// The recent peak, as a multiple of the ceiling.
    peak: f32,
}

impl Mixer {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            step: 1.0 / sample_rate as f32,
            voices: Vec::with_capacity(MOST_VOICES),
            music: Music::default(),
            latest: Default::default(),
            volumes: Default::default(),
            peak: 1.0,
        }
    }

    pub fn play(&mut self, sounds: &Sounds) {
        // The ear hears a square law as an even rise.
        self.volumes[0] = [sounds.effects_volume, sounds.music_volume].map(|it| it * it);
        self.music.tune = sounds.tune;
        for cue in &sounds.cues {
            let latest = &mut self.latest[cue.effect as usize];
            if latest.0 >= GAP || cue.loudness > 1.5 * latest.1 {
                *latest = (0.0, cue.loudness);
                for voice in cue.voices() {
                    self.add(voice);
                }
            }
        }
    }

    /// With no room, it takes the place of a quieter one.
    fn add(&mut self, voice: Voice) {
        if self.voices.len() < MOST_VOICES {
            return self.voices.push(voice);
        }
        let quietest = self.voices.iter_mut().min_by(|a, b| a.level().total_cmp(&b.level()));
        if let Some(it) = quietest.filter(|it| it.level() < voice.level()) {
            *it = voice;
        }
    }

    /// The next sample, left and right.
    pub fn sample(&mut self) -> [f32; 2] {
        let [wanted, eased] = &mut self.volumes;
        for n in 0..2 {
            eased[n] += (wanted[n] - eased[n]) * 40.0 * self.step;
        }
        for it in eased.iter_mut().filter(|it| **it < 1e-6) {
            *it = 0.0;
        }
        for it in &mut self.latest {
            it.0 = (it.0 + self.step).min(1.0);
        }
        let mix = voice::mix(&mut self.voices, self.step) * eased[0]
            + self.music.sample(self.step) * eased[1];
        // The limiter grips at once, so nothing gets past it, and lets go slowly, so it is not heard.
        self.peak = (self.peak * (1.0 - RELEASE * self.step))
            .max(mix.abs().max_element() / CEILING)
            .max(1.0);
        (mix / self.peak).to_array()
    }
}
