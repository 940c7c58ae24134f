//! What each effect sounds like.

use super::voice::{Note, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Appear,
    Collect,
    Launch,
    Knock,
    Hurt,
    Hit,
    Blast,
    Step,
    Choose,
    Win,
    Lose,
}

impl Effect {
    pub const ALL: [Self; 11] = {
        use Effect::*;
        [Appear, Collect, Launch, Knock, Hurt, Hit, Blast, Step, Choose, Win, Lose]
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: Effect,
    /// From 0 to 1. A big thing is lower and longer, or has more notes.
    pub size: f32,
    pub loudness: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Cue {
    pub fn plain(effect: Effect) -> Self {
        Self { effect, size: 0.0, loudness: 1.0, pan: 0.0 }
    }

    pub(super) fn voices(self) -> impl Iterator<Item = Voice> {
        let low = 1.0 - 0.45 * self.size;
        let long = 1.0 + 1.5 * self.size;
        let rough = |note, grit, noise| Note { grit, noise, ..note };
        let run = |pitches: &[f32], gap: f32, seconds, gain| {
            let note = |(n, &pitch): (usize, &f32)| Note {
                delay: gap * n as f32,
                ..rough(Note::new(pitch, pitch, seconds, gain), 0.8, 0.0)
            };
            pitches.iter().enumerate().map(note).collect()
        };
        let notes: Vec<Note> = match self.effect {
            Effect::Appear => vec![Note { attack: 0.08, ..Note::new(220.0, 660.0, 0.3, 0.2) }],
            Effect::Collect => {
                let count = 1 + (3.4 * self.size * self.size + 0.5) as usize;
                run(&[784.0, 1047.0, 1319.0, 1568.0][..count], 0.05, 0.08 * long, 0.17)
            }
            Effect::Launch => {
                vec![rough(Note::new(1100.0 * low, 220.0 * low, 0.11 * long, 0.16), 2.0, 0.1)]
            }
            Effect::Knock => vec![rough(Note::new(420.0, 180.0, 0.06, 0.2), 0.0, 0.4)],
            Effect::Hurt => vec![rough(Note::new(210.0 * low, 90.0, 0.28 * long, 0.36), 6.0, 0.25)],
            Effect::Hit => vec![rough(Note::new(520.0 * low, 260.0, 0.1 * long, 0.28), 3.0, 0.3)],
            Effect::Blast => vec![
                rough(Note::new(260.0 * low, 20.0, 0.35 * long, 0.42), 0.0, 1.0),
                rough(Note::new(150.0 * low, 40.0, 0.25 * long, 0.45), 1.5, 0.0),
            ],
            Effect::Step => run(&[587.0], 0.0, 0.04, 0.14),
            Effect::Choose => run(&[587.0, 880.0], 0.05, 0.09, 0.18),
            Effect::Win => run(&[523.0, 659.0, 784.0, 1047.0, 1319.0], 0.11, 0.7, 0.24),
            Effect::Lose => run(&[392.0, 330.0, 262.0], 0.18, 0.7, 0.24),
        };
        notes
            .into_iter()
            .map(move |note| Voice::new(Note { gain: note.gain * self.loudness, ..note }, self.pan))
    }
}
