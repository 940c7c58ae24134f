//! The station's ticket gates, the staff who open them, and the trains beyond.

use super::hall::{Door, Hall, Layout};
use super::params::{TIME_LAPSE, Tuning};
use crate::sim::{DT, ticks};
use serde::Serialize;

pub const GATE_COUNT: usize = 7;
pub const GATE_NAMES: [&str; GATE_COUNT] = ["A", "B", "C", "D", "E", "F", "G"];
/// The middle gate never shuts, so that nobody is locked in.
pub const MAIN_GATE: usize = GATE_COUNT / 2;
/// How many gates can be open at once, besides the main one.
pub const STAFF: usize = 4;
const OPEN_SECONDS: f32 = 12.0;
const SECONDS_BETWEEN_TRAINS: f32 = 10.0;
/// People through a metre of gate in one of their seconds.
const GATE_FLOW: f32 = 1.05;
/// An idle gate can let this many through at once.
const MOST_ALLOWANCE: f32 = 2.0;

/// How long a gate stays open.
pub fn open_ticks(tuning: &Tuning) -> u32 {
    ticks(OPEN_SECONDS * tuning.growth)
}

pub fn ticks_between_trains(tuning: &Tuning) -> u32 {
    ticks(SECONDS_BETWEEN_TRAINS * tuning.growth)
}

/// The gates that need staff.
pub fn side_gates() -> impl Iterator<Item = usize> {
    (0..GATE_COUNT).filter(|&gate| gate != MAIN_GATE)
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Gate {
    pub ticks_until_shut: u32,
    /// How many it can let through now.
    allowance: f32,
}

/// A gate has the number of the exit that it bars. Only the station has any.
#[derive(Clone, Serialize)]
pub struct Gates {
    pub all: Vec<Gate>,
}

impl Gates {
    pub fn new(hall: &Hall) -> Self {
        let count = if hall.layout == Layout::Station { GATE_COUNT } else { 0 };
        Self { all: vec![Gate::default(); count] }
    }

    pub fn is_gate(&self, exit: usize) -> bool {
        exit < self.all.len()
    }

    pub fn is_open(&self, exit: usize) -> bool {
        !self.is_gate(exit) || exit == MAIN_GATE || self.all[exit].ticks_until_shut > 0
    }

    /// Whether someone who is at an exit can go through it in this tick.
    pub fn can_pass(&self, exit: usize) -> bool {
        !self.is_gate(exit) || (self.is_open(exit) && self.all[exit].allowance >= 1.0)
    }

    pub fn pass(&mut self, exit: usize) {
        if let Some(gate) = self.all.get_mut(exit) {
            gate.allowance -= 1.0;
        }
    }

    pub fn busy_staff(&self) -> usize {
        self.all.iter().filter(|gate| gate.ticks_until_shut > 0).count()
    }

    /// With no staff to spare, the gate that would shut next gives up its own.
    pub fn open(&mut self, gate: usize, tuning: &Tuning) {
        if self.all[gate].ticks_until_shut == 0 && self.busy_staff() == STAFF {
            let staffed = self.all.iter_mut().filter(|other| other.ticks_until_shut > 0);
            if let Some(next_to_shut) = staffed.min_by_key(|other| other.ticks_until_shut) {
                next_to_shut.ticks_until_shut = 0;
            }
        }
        self.all[gate].ticks_until_shut = open_ticks(tuning);
    }

    /// Lets one tick pass.
    pub fn advance(&mut self, exits: &[Door], tuning: &Tuning) {
        for (gate, door) in self.all.iter_mut().zip(exits) {
            let flow = GATE_FLOW * door.width() / tuning.metre * TIME_LAPSE * DT;
            gate.allowance = (gate.allowance + flow).min(MOST_ALLOWANCE);
            gate.ticks_until_shut = gate.ticks_until_shut.saturating_sub(1);
        }
    }
}
