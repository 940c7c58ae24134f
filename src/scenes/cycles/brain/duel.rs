//! Light Cycles as a game of turns, which is what a search needs.
//!
//! Really all move at once. A bot supposes the worst: that it moves first, and its rival then replies
//! knowing that move. The two moves take effect together, so the rival can still meet it head on.
//! Any other cycles are supposed to stand still, though they keep their territory.

use crate::ai::adversarial::{Outcome, Position};
use crate::scenes::cycles::board::{Squares, WAYS, territory};
use glam::IVec2;

/// A square of open ground has two links, and each counts double. So this is about what one is worth.
const SQUARE_WORTH: i32 = 5;
/// A bot flatters itself by this much, or two that are level would settle for crashing head on.
const CONTEMPT: i32 = 20 * SQUARE_WORTH;
/// A lead of this many squares counts as three chances in four of winning.
const CLEAR_LEAD: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Duel {
    free: Squares,
    own: IVec2,
    rival: IVec2,
    bystanders: Squares,
    /// How many other cycles there are, with the rival.
    others: i32,
    /// Whether the bot has moved, and the rival has yet to reply.
    is_rivals_turn: bool,
    /// A Zobrist hash of the walls that have been built in the search.
    walls_key: u64,
    /// The order in which moves are tried. It settles ties, so it is left to chance.
    ways: [IVec2; 4],
}

/// A number for each square that looks random, and another for each `purpose`.
fn zobrist(square: IVec2, purpose: u64) -> u64 {
    let number = purpose << 16 | (square.y as u64) << 8 | square.x as u64;
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// Counting links makes a bot hug the walls, and so waste less of its room.
fn worth(squares: Squares) -> i32 {
    (squares.count() + 2 * squares.links()) as i32
}

/// An estimate that is for the bot, as its lead in squares.
pub fn lead_in_squares(estimate: i32) -> i32 {
    (estimate - CONTEMPT) / SQUARE_WORTH
}

impl Duel {
    pub fn new(
        free: Squares,
        own: IVec2,
        rival: IVec2,
        bystanders: Squares,
        ways: [IVec2; 4],
    ) -> Self {
        let others = 1 + bystanders.count() as i32;
        Self { free, own, rival, bystanders, others, is_rivals_turn: false, walls_key: 0, ways }
    }

    fn can_move(&self, head: IVec2) -> bool {
        WAYS.into_iter().any(|way| self.free.has(head + way))
    }

    /// For the bot. If both crash, anyone who is left wins.
    fn both_crash(&self) -> Outcome {
        if self.others == 1 { Outcome::Draw } else { Outcome::Loss }
    }
}

impl Position for Duel {
    type Move = IVec2;

    fn outcome(&self) -> Option<Outcome> {
        if self.is_rivals_turn {
            (!self.can_move(self.rival)).then_some(Outcome::Loss)
        } else if self.own == self.rival {
            Some(self.both_crash())
        } else if self.can_move(self.own) {
            None
        } else {
            Some(if self.can_move(self.rival) { Outcome::Loss } else { self.both_crash() })
        }
    }

    fn moves(&self, moves: &mut Vec<IVec2>) {
        let head = if self.is_rivals_turn { self.rival } else { self.own };
        moves.extend(self.ways.into_iter().filter(|&way| self.free.has(head + way)));
    }

    fn play(&mut self, way: IVec2) {
        if self.is_rivals_turn {
            self.rival += way;
            for head in [self.own, self.rival] {
                self.free.remove(head);
                self.walls_key ^= zobrist(head, 1);
            }
        } else {
            self.own += way;
        }
        self.is_rivals_turn = !self.is_rivals_turn;
    }

    fn key(&self) -> u64 {
        self.walls_key ^ zobrist(self.own, 2) ^ zobrist(self.rival, 3)
    }

    /// The bot's territory, less the mean of the others'. It is odd, so that only a draw is 0.
    fn estimate(&self) -> i32 {
        let own_head = Squares::of([self.own]);
        let mut free = self.free.without(own_head);
        let mut others = Squares::of([self.rival]).with(self.bystanders);
        if self.is_rivals_turn {
            // The bot is a move ahead, so the others are given theirs.
            others = others.neighbours_in(free);
            free = free.without(others);
        }
        let [own, theirs] = territory(free, own_head, others).map(worth);
        let lead = (own - theirs / self.others + CONTEMPT) | 1;
        if self.is_rivals_turn { -lead } else { lead }
    }

    fn chance(&self) -> f32 {
        let lead = self.estimate() as f32 / SQUARE_WORTH as f32;
        0.5 + 0.5 * lead / (lead.abs() + CLEAR_LEAD)
    }
}
