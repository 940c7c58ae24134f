//! A quiet bed: four slow chords, with a few plucked notes over them that never repeat exactly.

use super::voice;
use super::voice::{Note, Voice};
use glam::Vec2;

/// In semitones above the key: i, VI, III and VII of a minor scale.
const CHORDS: [[i8; 3]; 4] = [[0, 7, 15], [-4, 3, 12], [3, 10, 19], [-2, 5, 14]];
const BEATS_IN_A_CHORD: u32 = 16;

#[derive(Default)]
pub struct Music {
    pub tune: usize,
    voices: Vec<Voice>,
    beat: u32,
    /// Seconds to the next beat.
    wait: f32,
}

impl Music {
    pub fn sample(&mut self, step: f32) -> Vec2 {
        self.wait -= step;
        if self.wait < 0.0 {
            self.strike();
        }
        voice::mix(&mut self.voices, step)
    }

    fn strike(&mut self) {
        let key = (self.tune * 5 % 7) as f32;
        let beat_seconds = 0.26 + 0.03 * (self.tune % 4) as f32;
        let chord = CHORDS[(self.beat / BEATS_IN_A_CHORD) as usize % CHORDS.len()];
        let note = |semitones: i8, seconds, gain| {
            let pitch = 110.0 * libm::exp2f((key + f32::from(semitones)) / 12.0);
            Note::new(pitch, pitch, seconds, gain)
        };
        if self.beat.is_multiple_of(BEATS_IN_A_CHORD) {
            for (semitones, pan) in chord.into_iter().zip([0.0, -0.6, 0.6]) {
                let note = note(semitones, 1.6 * beat_seconds * BEATS_IN_A_CHORD as f32, 0.13);
                self.voices.push(Voice::new(Note { attack: 1.2, grit: 0.3, ..note }, pan));
            }
        }
        let die = self.beat.wrapping_mul(self.beat).wrapping_mul(2_654_435_761) >> 24;
        if self.beat.is_multiple_of(2) || die < 70 {
            let semitones = chord[die as usize % 3] + if die.is_multiple_of(5) { 24 } else { 12 };
            self.voices.push(Voice::new(note(semitones, 0.9, 0.06), die as f32 / 128.0 - 1.0));
        }
        self.beat = self.beat.wrapping_add(1);
        self.wait = beat_seconds;
    }
}
