//! Who is who: the names and the badge of each kind of contestant.

use serde::Serialize;

/// The shape that goes with a colour, so that colour never carries a meaning alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Badge {
    Player,
    /// The players after the first, counted from 0.
    Partner(u8),
    Square,
    Triangle,
    Hexagon,
    Ring,
    /// One of two sides.
    Team(u8),
    /// For the brains that users bring, counted from 0.
    Guest(u8),
}

/// A kind of contestant. Its names change no round, so they are left out of a state's hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Identity {
    /// For JSON and the command line: `tree`.
    #[serde(skip)]
    pub kind: &'static str,
    /// For tight spaces: `TREE`.
    #[serde(skip)]
    pub label: &'static str,
    /// For sentences: `Behaviour tree`.
    #[serde(skip)]
    pub title: &'static str,
    pub badge: Badge,
}

impl Identity {
    pub const PLAYER: Self =
        Self { kind: "player", label: "YOU", title: "You", badge: Badge::Player };

    /// One of `count` players, counted from 0.
    pub fn player(number: usize, count: usize) -> Self {
        let (kind, label, title) = [
            ("player", "P1", "Player 1"),
            ("player2", "P2", "Player 2"),
            ("player3", "P3", "Player 3"),
            ("player4", "P4", "Player 4"),
        ][number];
        let badge = (number as u8).checked_sub(1).map_or(Badge::Player, Badge::Partner);
        if count > 1 { Self { kind, label, title, badge } } else { Self::PLAYER }
    }

    /// Which player it is, from 0, if it is one.
    pub fn player_number(&self) -> Option<usize> {
        match self.badge {
            Badge::Player => Some(0),
            Badge::Partner(partner) => Some(usize::from(partner) + 1),
            _ => None,
        }
    }

    pub fn is_player(&self) -> bool {
        self.player_number().is_some()
    }

    /// Whether it only makes up the numbers.
    pub fn is_extra(&self) -> bool {
        self.badge == Badge::Ring
    }

    /// Whether it is one of the minds on show, and not a player or an extra.
    pub fn is_mind(&self) -> bool {
        !self.is_player() && !self.is_extra()
    }
}
