//! From a stick to turns. Players, bots and programs all steer through this.

use super::board::Squares;
use glam::{IVec2, Vec2};
use serde::Serialize;

/// Two quick taps make a U-turn, so two turns can wait.
const MOST_WAITING: usize = 2;
/// A turn into a wall waits this many moves for an opening.
const PATIENCE_MOVES: u32 = 2;
const LIGHT_PUSH: f32 = 0.4;
/// A push is diagonal unless one axis is this many times the other.
const CLEAR_RATIO: f32 = 1.1;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Handlebars {
    /// The first to be taken comes first.
    waiting: Vec<IVec2>,
    moves_waited: u32,
    /// The way that the stick pointed in the last tick, unless it was diagonal or at rest.
    last_way: IVec2,
    was_diagonal: bool,
}

impl Handlebars {
    pub fn push(&mut self, stick: Vec2, heading: IVec2) {
        let size = stick.abs();
        let signs = stick.signum().as_ivec2();
        let [across, down] = [signs * IVec2::X, signs * IVec2::Y];
        let plain_way = match size.max_element() {
            ..LIGHT_PUSH => Some(IVec2::ZERO),
            _ if size.x > CLEAR_RATIO * size.y => Some(across),
            _ if size.y > CLEAR_RATIO * size.x => Some(down),
            _ => None,
        };
        let planned = self.waiting.last().copied().unwrap_or(heading);
        let way = match plain_way {
            Some(way) => way,
            // A diagonal that is held would zigzag, so it counts only once.
            None if self.was_diagonal => IVec2::ZERO,
            // A finger has rolled from one key onto another, and means the new one.
            None if self.last_way == across => down,
            None if self.last_way == down => across,
            // Two keys went down together, and only one of them is a turn.
            None if planned.x == 0 => across,
            None => down,
        };
        self.last_way = plain_way.unwrap_or_default();
        self.was_diagonal = plain_way.is_none();

        if way != IVec2::ZERO && way.dot(planned) == 0 && self.waiting.len() < MOST_WAITING {
            self.waiting.push(way);
        }
    }

    pub fn next_turn(&self) -> Option<IVec2> {
        self.waiting.first().copied()
    }

    /// The way to go in this move.
    pub fn steer(&mut self, head: IVec2, heading: IVec2, free: &Squares) -> IVec2 {
        let Some(turn) = self.next_turn() else { return heading };
        if free.has(head + turn) {
            self.waiting.remove(0);
            self.moves_waited = 0;
            return turn;
        }
        self.moves_waited += 1;
        if self.moves_waited >= PATIENCE_MOVES {
            self.waiting.clear();
            self.moves_waited = 0;
        }
        heading
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.waiting[..])
    }
}
