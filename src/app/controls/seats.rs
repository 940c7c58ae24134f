//! Whose hands are whose, when several play.

use crate::sim::input::MAX_PLAYERS;

/// A pad, or half of the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Left,
    Right,
    Pad(usize),
}

#[derive(Clone, Copy, PartialEq)]
struct Seat {
    hand: Hand,
    is_plugged_in: bool,
}

impl Seat {
    fn of(hand: Hand) -> Self {
        Self { hand, is_plugged_in: true }
    }
}

/// Until a second player joins, every device is the first player's.
#[derive(Default)]
pub struct Seats {
    /// In order of player.
    taken: Vec<Seat>,
    /// Others have joined before anyone was known to be first. The keyboard has that seat, unless a
    /// pad that has not joined starts the round.
    is_first_open: bool,
}

impl Seats {
    /// With only the first player, if it is known whose press chose the game.
    pub fn of(host: Option<Hand>) -> Self {
        let host = host.map(|hand| if hand == Hand::Right { Hand::Left } else { hand });
        Self { taken: host.map(Seat::of).into_iter().collect(), is_first_open: false }
    }

    pub fn count(&self) -> usize {
        self.taken.len().max(1)
    }

    pub fn hand(&self, player: usize) -> Option<Hand> {
        self.taken.get(player).map(|seat| seat.hand)
    }

    fn find(&self, hand: Hand) -> Option<usize> {
        self.taken.iter().position(|seat| seat.hand == hand)
    }

    /// Whose it is. A keyboard that is not split is all one player's.
    pub fn player(&self, hand: Hand) -> Option<usize> {
        match hand {
            _ if self.count() == 1 => Some(0),
            Hand::Right => self.find(hand).or(self.find(Hand::Left)),
            _ => self.find(hand),
        }
    }

    /// Whether it is a pad that has yet to join a first player who is on something else.
    pub fn is_newcomer(&self, hand: Hand) -> bool {
        let has_host = !self.taken.is_empty() && !self.is_first_open;
        matches!(hand, Hand::Pad(_)) && self.find(hand).is_none() && has_host
    }

    /// Gives the first seat to whoever starts the round, if it is still open and they have no other.
    pub fn start(&mut self, hand: Hand) {
        if std::mem::take(&mut self.is_first_open)
            && matches!(hand, Hand::Pad(_))
            && self.find(hand).is_none()
        {
            self.taken[0].hand = hand;
        }
    }

    /// A pad joins or leaves. The keyboard adds a half, or with both in, takes them out.
    pub fn toggle(&mut self, hand: Hand) {
        if self.taken.is_empty() {
            *self = Self { is_first_open: true, ..Self::of(Some(Hand::Left)) };
        }
        self.is_first_open &= matches!(hand, Hand::Pad(_));
        let hands = if let Hand::Pad(_) = hand { &[hand][..] } else { &[Hand::Left, Hand::Right] };
        match hands.iter().find(|&&hand| self.find(hand).is_none()) {
            Some(&free) if self.count() < MAX_PLAYERS => self.taken.push(Seat::of(free)),
            _ => {
                let first = self.taken[0];
                self.taken.retain(|seat| *seat == first || !hands.contains(&seat.hand));
            }
        }
    }

    /// Returns the player who has lost it, if several are playing.
    pub fn unplug(&mut self, pad: usize) -> Option<usize> {
        let player = self.find(Hand::Pad(pad))?;
        self.taken[player].is_plugged_in = false;
        if self.count() == 1 {
            self.taken.clear();
        }
        self.absent().and(Some(player))
    }

    /// Gives a pad its own seat back, or else any that has lost its pad, and returns which.
    pub fn plug(&mut self, pad: usize) -> Option<usize> {
        let player = self.find(Hand::Pad(pad)).or(self.absent())?;
        if self.taken[player].is_plugged_in {
            return None;
        }
        self.taken[player] = Seat::of(Hand::Pad(pad));
        Some(player)
    }

    /// Between rounds, nobody waits for a pad that has gone.
    pub fn free_unplugged(&mut self) {
        self.taken.retain(|seat| seat.is_plugged_in);
    }

    pub fn absent(&self) -> Option<usize> {
        self.taken.iter().position(|seat| !seat.is_plugged_in)
    }
}
