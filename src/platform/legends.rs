//! What is printed on the letter keys. The arcade names a key by its place on a US keyboard, so that
//! the keys for moving sit together on any other, and shows the player what is really on it.

use super::KeyCode;

pub const PLACE_COUNT: usize = 30;
/// The three rows of letters, ten keys to a row.
const PLACES: [KeyCode; PLACE_COUNT] = {
    use KeyCode::*;
    [
        Q, W, E, R, T, Y, U, I, O, P, A, S, D, F, G, H, J, K, L, Semicolon, Z, X, C, V, B, N, M,
        Comma, Period, Slash,
    ]
};

/// An ASCII character for each place, with letters as capitals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Legends(pub [u8; PLACE_COUNT]);

impl Default for Legends {
    fn default() -> Self {
        Self::QWERTY
    }
}

fn index_of(place: KeyCode) -> Option<usize> {
    PLACES.iter().position(|&other| other == place)
}

impl Legends {
    pub const QWERTY: Self = Self(*b"QWERTYUIOPASDFGHJKL;ZXCVBNM,./");
    pub const AZERTY: Self = Self(*b"AZERTYUIOPQSDFGHJKLMWXCVBN,;:!");
    pub const QWERTZ: Self = Self(*b"QWERTZUIOPASDFGHJKL;YXCVBNM,./");

    /// What is on the key in this place, if that is among the letters.
    pub fn on(self, place: KeyCode) -> Option<&'static str> {
        const ALL: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ,.;:!/'-";
        let at = ALL.find(char::from(self.0[index_of(place)?]))?;
        Some(&ALL[at..=at])
    }

    /// The place of a key that has been named by what is printed on it.
    pub fn place_of(self, named: KeyCode) -> KeyCode {
        let legend = match named {
            KeyCode::Apostrophe => Some(b'\''),
            _ => index_of(named).map(|index| Self::QWERTY.0[index]),
        };
        self.0.iter().position(|&own| Some(own) == legend).map_or(named, |index| PLACES[index])
    }

    /// The likeliest keyboard, now that the key in this place has typed `character`.
    pub fn told(self, place: KeyCode, character: char) -> Self {
        let Some(index) = index_of(place).filter(|_| character.is_ascii_alphabetic()) else {
            return self;
        };
        let fits = |legends: &Self| char::from(legends.0[index]).eq_ignore_ascii_case(&character);
        [self, Self::QWERTY, Self::AZERTY, Self::QWERTZ].into_iter().find(fits).unwrap_or(self)
    }
}
