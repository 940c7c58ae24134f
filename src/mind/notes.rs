//! What a program says of its own thinking, for the X-ray to show. It changes nothing in the round.

use super::thought::Tone;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// The X-ray has room for only so much.
pub const MOST_VALUES: usize = 10;
pub const MOST_MARKS: usize = 32;
pub const LONGEST_SENTENCE: usize = 200;
pub const LONGEST_LABEL: usize = 40;
/// No coordinate or radius of a mark is larger than this.
pub const FARTHEST: f32 = 1e6;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Notes {
    pub sentence: String,
    /// Each with its name.
    pub values: Vec<(String, String)>,
    pub marks: Vec<Pointer>,
}

/// A ring round a place in the world.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Pointer {
    pub place: Vec3,
    /// Whether `place` is measured from the bot, which may not know where it is.
    pub is_offset: bool,
    pub radius: f32,
    /// Whether a line joins it to the bot.
    pub has_line: bool,
    pub label: String,
    pub tone: Tone,
}

impl Notes {
    pub fn saying(sentence: &str) -> Self {
        Self { sentence: one_line(sentence, LONGEST_SENTENCE), ..Self::default() }
    }

    /// A replay may have been edited, so what it holds is checked.
    pub fn is_within_limits(&self) -> bool {
        let is_label = |text: &String| text.chars().count() <= LONGEST_LABEL;
        let is_near = |mark: &Pointer| {
            mark.place.abs().cmple(Vec3::splat(FARTHEST)).all()
                && (0.0..=FARTHEST).contains(&mark.radius)
        };
        self.sentence.chars().count() <= LONGEST_SENTENCE
            && self.values.len() <= MOST_VALUES
            && self.values.iter().all(|(name, value)| is_label(name) && is_label(value))
            && self.marks.len() <= MOST_MARKS
            && self.marks.iter().all(|mark| is_near(mark) && is_label(&mark.label))
    }

    pub fn bytes(&self) -> usize {
        let values: usize = self.values.iter().map(|(name, value)| name.len() + value.len()).sum();
        let labels: usize = self.marks.iter().map(|mark| mark.label.len()).sum();
        let lists = size_of_val(&self.values[..]) + size_of_val(&self.marks[..]);
        size_of::<Self>() + self.sentence.len() + values + labels + lists
    }
}

/// `text` with no control characters. If it is over `longest`, an ellipsis stands for its end.
pub fn one_line(text: &str, longest: usize) -> String {
    let letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    if text.chars().nth(longest).is_none() {
        letters.collect()
    } else {
        letters.take(longest - 1).chain(['…']).collect()
    }
}
