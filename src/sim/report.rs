//! Who is who, and who is winning.

use super::brain::BrainFile;

/// The shape that goes with a colour, so that colour never carries a meaning alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Player,
    Square,
    Triangle,
    Hexagon,
    Ring,
    /// One of two sides.
    Team(u8),
    /// For the brains that users bring, counted from 0.
    Guest(u8),
}

/// A kind of contestant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    /// For JSON and the command line: `tree`.
    pub kind: &'static str,
    /// For tight spaces: `TREE`.
    pub label: &'static str,
    /// For sentences: `Behaviour tree`.
    pub title: &'static str,
    pub badge: Badge,
}

impl Identity {
    pub const PLAYER: Self =
        Self { kind: "player", label: "YOU", title: "You", badge: Badge::Player };

    pub fn guest(brain: &BrainFile, number: u8) -> Self {
        Self {
            kind: brain.name,
            label: brain.label,
            title: brain.name,
            badge: Badge::Guest(number),
        }
    }

    /// Whether it only makes up the numbers.
    pub fn is_extra(&self) -> bool {
        self.badge == Badge::Ring
    }

    /// Whether it is one of the minds on show, and not a player or an extra.
    pub fn is_mind(&self) -> bool {
        !matches!(self.badge, Badge::Player | Badge::Ring)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub who: Identity,
    pub score: f32,
    /// A few words for the results screen.
    pub note: String,
}

/// What `mindcade sim` prints of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// `None` until the round has finished, and after a draw.
    pub winner: Option<&'static str>,
    pub metrics: Vec<(String, f64)>,
}
