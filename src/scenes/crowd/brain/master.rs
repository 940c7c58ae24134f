//! The stationmaster's bot. It sends any spare staff to the longest queue, and uses a mouse to do so.

use crate::scenes::crowd::gates::{GATE_COUNT, Gates, STAFF};
use crate::scenes::crowd::hall::Hall;
use crate::scenes::crowd::people::{Stream, Traveller};
use crate::sim::cursor::{Hand, Handling};
use crate::sim::ticks;
use glam::{Vec2, vec2};
use serde::Serialize;

/// It counts those within this distance of a gate as that gate's queue.
pub const QUEUE_REACH: f32 = 150.0;
const TICKS_BETWEEN_COUNTS: u32 = ticks(1.5);
/// It clicks this far in front of a gate.
const CLICK_DISTANCE: f32 = 70.0;

#[derive(Clone, Serialize)]
pub struct MasterBrain {
    hand: Hand,
    /// How many were near each gate when it last counted.
    pub queues: [u32; GATE_COUNT],
    /// Which gates were open then, and so were not considered.
    pub were_open: [bool; GATE_COUNT],
    /// The gate that it chose then.
    pub choice: Option<usize>,
}

impl MasterBrain {
    pub fn new(mouse: Vec2) -> Self {
        Self {
            hand: Hand::new(mouse),
            queues: [0; GATE_COUNT],
            were_open: [false; GATE_COUNT],
            choice: None,
        }
    }

    /// What it would do with the mouse in this tick.
    pub fn decide(
        &mut self,
        age: u32,
        hall: &Hall,
        gates: &Gates,
        travellers: &[Traveller],
    ) -> Handling {
        if age.is_multiple_of(TICKS_BETWEEN_COUNTS) && self.hand.clicks.is_empty() {
            for gate in 0..GATE_COUNT {
                self.queues[gate] = queue_at(hall.exits[gate].middle(), travellers);
                self.were_open[gate] = gates.is_open(gate);
            }
            let has_spare_staff = gates.busy_staff() < STAFF;
            self.choice = if has_spare_staff { self.busiest_shut_gate() } else { None };
            if let Some(gate) = self.choice {
                self.hand.clicks.push_back(hall.exits[gate].middle() - vec2(CLICK_DISTANCE, 0.0));
            }
        }
        self.hand.advance()
    }

    fn busiest_shut_gate(&self) -> Option<usize> {
        (0..GATE_COUNT).filter(|&gate| !self.were_open[gate]).max_by_key(|&gate| self.queues[gate])
    }
}

fn queue_at(gate: Vec2, travellers: &[Traveller]) -> u32 {
    let is_queueing = |traveller: &&Traveller| {
        traveller.stream == Stream::Blue && traveller.walker.position.distance(gate) < QUEUE_REACH
    };
    travellers.iter().filter(is_queueing).count() as u32
}
