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

/// The last time that an effect began.
#[derive(Clone, Copy, Default)]
struct Sounding {
    seconds_ago: f32,
    loudness: f32,
}

/// A volume that eases to what is wanted, since a jump would click.
#[derive(Default)]
struct Fader {
    wanted: f32,
    gain: f32,
}

impl Fader {
    /// The share of the gap that it closes in a second, were the rate to hold.
    const RATE: f32 = 40.0;
    const SILENT: f32 = 1e-6;

    fn set(&mut self, volume: f32) {
        // The ear hears a square law as an even rise.
        self.wanted = volume * volume;
    }

    /// Returns its gain.
    fn advance(&mut self, seconds: f32) -> f32 {
        self.gain += (self.wanted - self.gain) * Self::RATE * seconds;
        if self.gain < Self::SILENT {
            self.gain = 0.0;
        }
        self.gain
    }
}

pub struct Mixer {
    /// Seconds in a sample.
    step: f32,
    voices: Vec<Voice>,
    music: Music,
    /// For each effect.
    latest: [Sounding; Effect::ALL.len()],
    effects_volume: Fader,
    music_volume: Fader,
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
            effects_volume: Fader::default(),
            music_volume: Fader::default(),
            peak: 1.0,
        }
    }

    pub fn play(&mut self, sounds: &Sounds) {
        self.effects_volume.set(sounds.effects_volume);
        self.music_volume.set(sounds.music_volume);
        self.music.tune = sounds.tune;
        for cue in &sounds.cues {
            let latest = &mut self.latest[cue.effect as usize];
            if latest.seconds_ago >= GAP || cue.loudness > 1.5 * latest.loudness {
                *latest = Sounding { seconds_ago: 0.0, loudness: cue.loudness };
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
        if let Some(quieter) = quietest.filter(|quietest| quietest.level() < voice.level()) {
            *quieter = voice;
        }
    }

    /// The next sample, left and right.
    pub fn sample(&mut self) -> [f32; 2] {
        for latest in &mut self.latest {
            latest.seconds_ago = (latest.seconds_ago + self.step).min(1.0);
        }
        let effects = voice::mix(&mut self.voices, self.step);
        let music = self.music.sample(self.step);
        let mix = effects * self.effects_volume.advance(self.step)
            + music * self.music_volume.advance(self.step);
        // The limiter grips at once, so nothing gets past it, and lets go slowly, so it is not heard.
        self.peak = (self.peak * (1.0 - RELEASE * self.step))
            .max(mix.abs().max_element() / CEILING)
            .max(1.0);
        (mix / self.peak).to_array()
    }
}
