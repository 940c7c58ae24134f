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

/// Until a second player joins, every device is the first player's.
#[derive(Default)]
pub struct Seats {
    /// Each with whether it is plugged in.
    taken: Vec<(Hand, bool)>,
    /// Others have joined before anyone was known to be first. The keyboard has that seat, unless a
    /// pad that has not joined starts the round.
    is_first_open: bool,
}

impl Seats {
    /// With only the first player, if it is known whose press chose the game.
    pub fn of(host: Option<Hand>) -> Self {
        let host = host.map(|it| if it == Hand::Right { Hand::Left } else { it });
        Self { taken: host.map(|it| (it, true)).into_iter().collect(), is_first_open: false }
    }

    pub fn count(&self) -> usize {
        self.taken.len().max(1)
    }

    pub fn hand(&self, player: usize) -> Option<Hand> {
        self.taken.get(player).map(|it| it.0)
    }

    fn find(&self, hand: Hand) -> Option<usize> {
        self.taken.iter().position(|it| it.0 == hand)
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
            self.taken[0].0 = hand;
        }
    }

    /// A pad joins or leaves. The keyboard adds a half, or with both in, takes them out.
    pub fn toggle(&mut self, hand: Hand) {
        if self.taken.is_empty() {
            *self = Self { is_first_open: true, ..Self::of(Some(Hand::Left)) };
        }
        self.is_first_open &= matches!(hand, Hand::Pad(_));
        let hands = if let Hand::Pad(_) = hand { &[hand][..] } else { &[Hand::Left, Hand::Right] };
        match hands
            .iter()
            .find(|&&it| self.find(it).is_none())
            .filter(|_| self.count() < MAX_PLAYERS)
        {
            Some(&free) => self.taken.push((free, true)),
            None => {
                let first = self.taken[0];
                self.taken.retain(|it| *it == first || !hands.contains(&it.0));
            }
        }
    }

    /// Returns the player who has lost it, if several are playing.
    pub fn unplug(&mut self, pad: usize) -> Option<usize> {
        let player = self.find(Hand::Pad(pad))?;
        self.taken[player].1 = false;
        if self.count() == 1 {
            self.taken.clear();
        }
        self.absent().and(Some(player))
    }

    /// Gives a pad its own seat back, or else any that has lost its pad, and returns which.
    pub fn plug(&mut self, pad: usize) -> Option<usize> {
        let player = self.find(Hand::Pad(pad)).or(self.absent()).filter(|&it| !self.taken[it].1)?;
        self.taken[player] = (Hand::Pad(pad), true);
        Some(player)
    }

    /// Between rounds, nobody waits for a pad that has gone.
    pub fn free_unplugged(&mut self) {
        self.taken.retain(|&(_, is_plugged_in)| is_plugged_in);
    }

    pub fn absent(&self) -> Option<usize> {
        self.taken.iter().position(|it| !it.1)
    }
}
