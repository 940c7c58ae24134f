//! What a leaf of a brain says, in the forms that a card can put into plain words.

use crate::mind::brain::{Leaf, Role};
use crate::scenes::Scene;
use crate::scenes::kit::{Comparison, Gauge, Kit, Term, Unit};

pub enum Clause {
    /// An action, or a condition that may be negated.
    Plain { term: &'static Term, is_so: bool },
    /// `threat_distance < 90`
    Compare { term: &'static Term, gauge: Gauge, comparison: Comparison },
    /// Any other expression.
    Formula(String),
}

pub fn leaf_of(scene: &Scene, word: &str) -> Option<&'static Leaf> {
    scene.leaves.iter().find(|leaf| leaf.name == word)
}

/// Whatever is not one of the scene's leaves is an expression, and so a condition.
pub fn is_condition(scene: &Scene, word: &str) -> bool {
    leaf_of(scene, word).is_none_or(|leaf| leaf.role == Role::Condition)
}

/// The line of help for a leaf or a reading.
pub fn help_for(scene: &Scene, word: &str) -> &'static str {
    let reading =
        scene.readings.iter().find(|reading| reading.name == word).map(|reading| reading.help);
    leaf_of(scene, word)
        .map(|leaf| leaf.help)
        .or(reading)
        .unwrap_or("It holds if this is true of what the bot senses")
}

/// The words for `Under` and for `Over`.
pub fn comparatives(unit: Unit) -> [&'static str; 2] {
    if unit == Unit::Amount {
        ["is under", "is over"]
    } else {
        ["is closer than", "is farther than"]
    }
}

impl Clause {
    pub fn read(text: &str, kit: &Kit) -> Self {
        let plain = |word, is_so| {
            Some(Self::Plain { term: kit.term(word).filter(|term| term.gauge.is_none())?, is_so })
        };
        let compare = |word, side: fn(f32) -> Comparison, number: &str| {
            let term = kit.term(word)?;
            let limit = number.parse().ok().filter(|limit: &f32| limit.is_finite())?;
            Some(Self::Compare { term, gauge: term.gauge?, comparison: side(limit) })
        };
        let simple = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [word] => plain(word, true),
            ["not", word] => plain(word, false),
            [word, "<", number] => compare(word, Comparison::Under, number),
            [word, ">", number] => compare(word, Comparison::Over, number),
            _ => None,
        };
        simple.unwrap_or_else(|| Self::Formula(text.to_owned()))
    }

    /// How a term first appears on a card.
    pub fn usual(term: &'static Term) -> Self {
        match term.gauge {
            Some(gauge) => Self::Compare { term, gauge, comparison: gauge.usual },
            None => Self::Plain { term, is_so: true },
        }
    }

    /// For a brain file.
    pub fn text(&self) -> String {
        match self {
            Self::Plain { term, is_so: true } => term.word.into(),
            Self::Plain { term, is_so: false } => format!("not {}", term.word),
            Self::Compare { term, comparison: Comparison::Under(limit), .. } => {
                format!("{} < {limit}", term.word)
            }
            Self::Compare { term, comparison: Comparison::Over(limit), .. } => {
                format!("{} > {limit}", term.word)
            }
            Self::Formula(text) => text.clone(),
        }
    }

    /// For a card.
    pub fn words(&self) -> String {
        match self {
            Self::Plain { term, is_so: true } => term.phrase.into(),
            Self::Plain { term, is_so: false } => format!("not: {}", term.phrase),
            Self::Compare { term, gauge, comparison } => {
                let [under, over] = comparatives(gauge.unit);
                match comparison {
                    Comparison::Under(limit) => format!("{} {under} {limit}", term.phrase),
                    Comparison::Over(limit) => format!("{} {over} {limit}", term.phrase),
                }
            }
            Self::Formula(text) => text.clone(),
        }
    }

    pub fn term(&self) -> Option<&'static Term> {
        match self {
            Self::Plain { term, .. } | Self::Compare { term, .. } => Some(term),
            Self::Formula(_) => None,
        }
    }

    /// Whether, when it holds, the condition `word` holds or the reading `word` is sensed.
    pub fn affirms(&self, word: &str) -> bool {
        !matches!(self, Self::Plain { is_so: false, .. })
            && self.term().is_some_and(|term| term.word == word)
    }

    /// Whether `other` surely holds when this does.
    pub fn implies(&self, other: &Self) -> bool {
        match self.comparisons_with(other) {
            Some([Comparison::Under(own), Comparison::Under(theirs)]) => own <= theirs,
            Some([Comparison::Over(own), Comparison::Over(theirs)]) => own >= theirs,
            _ => self.text() == other.text(),
        }
    }

    /// Whether the two can never hold together.
    pub fn contradicts(&self, other: &Self) -> bool {
        if let (Self::Plain { term, is_so: true }, Self::Plain { term: theirs, is_so: false }) =
            (self, other)
        {
            return term.word == theirs.word;
        }
        matches!(self.comparisons_with(other), Some([Comparison::Under(most), Comparison::Over(least)]) if most <= least)
    }

    /// Both comparisons, if they are of one reading.
    fn comparisons_with(&self, other: &Self) -> Option<[Comparison; 2]> {
        let (
            Self::Compare { term, comparison, .. },
            Self::Compare { term: theirs, comparison: second, .. },
        ) = (self, other)
        else {
            return None;
        };
        (term.word == theirs.word).then_some([*comparison, *second])
    }
}
