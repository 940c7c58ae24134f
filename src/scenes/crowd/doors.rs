//! Who comes into the hall, and who has got where they were going.

use super::hall::{CIRCLE_RADIUS, Layout, MIDDLE};
use super::rules::TIME_LAPSE;
use super::rush::{Rush, Traveller};
use crate::ai::crowd::Walker;
use crate::sim::cursor::BOARD;
use crate::sim::{AgentId, DT, Happening, Output, seconds, ticks};
use glam::{Vec2, vec2};
use rand::RngExt;

/// The ids below this are for the stationmaster or the runners.
pub const FIRST_TRAVELLER: AgentId = 2;
/// The share of a crowd that is in the hall from the start.
const EARLY_SHARE: f32 = 0.3;
/// How many of the circle's usual crowd swap at once.
const WAVE: f32 = 240.0;
/// People through a metre of gate in one of their seconds.
const GATE_FLOW: f32 = 1.05;
/// Seconds between trains. A traveller is booked on the first that a brisk walk would catch.
const TRAIN_SECONDS: f32 = 10.0;
const ALLOWANCE: f32 = 1.2;

impl Rush {
    fn quota(&self, stream: usize) -> u32 {
        let first = (self.rules.agents as f32 * self.hall.streams[0].0).ceil() as u32;
        if stream == 0 { first } else { self.rules.agents - first }
    }

    pub fn train_ticks(&self) -> u32 {
        ticks(TRAIN_SECONDS * self.rules.growth)
    }

    fn admit(&mut self, stream: usize, at: Vec2, spot: Option<Vec2>) {
        let pace = self.rules.pace * (1.0 + self.rules.variety * self.rng.random_range(-1.0..1.0));
        let earliest = self.age + ticks(ALLOWANCE * (BOARD.x - at.x) / self.rules.pace);
        self.travellers.push(Traveller {
            id: FIRST_TRAVELLER + self.tally.entered[0] + self.tally.entered[1],
            walker: Walker::new(at, Vec2::ZERO),
            stream: stream as u8,
            pace,
            spot,
            due: (earliest + 1).next_multiple_of(self.train_ticks()),
        });
        self.tally.entered[stream] += 1;
    }

    pub(super) fn populate(&mut self) {
        if self.rules.layout != Layout::Station {
            let (flags, pace) = (self.hall.flags, self.rules.pace);
            self.travellers.extend([0, 1].map(|id| Traveller {
                id,
                walker: Walker::new(flags[0] + vec2(0.0, 28.0 * id as f32 - 14.0), Vec2::ZERO),
                stream: id as u8,
                pace,
                spot: Some(flags[1]),
                due: u32::MAX,
            }));
        }
        if self.rules.layout == Layout::Circle { self.form_rings() } else { self.scatter() }
    }

    fn form_rings(&mut self) {
        let (gap, mut radius) = (3.1 * self.rules.orca.radius, CIRCLE_RADIUS);
        let wave = (WAVE * self.rules.growth * self.rules.growth).ceil() as u32;
        let (mut left, runners) =
            (wave.min(self.rules.agents - self.tally.arrived), self.travellers.clone());
        while left > 0 {
            let count = left.min((std::f32::consts::TAU * radius / gap) as u32);
            for n in 0..count {
                let out =
                    Vec2::from_angle(std::f32::consts::TAU * n as f32 / count as f32) * radius;
                // One whose place a runner is in comes with the next wave.
                if runners.iter().all(|it| it.walker.position.distance(MIDDLE + out) > gap) {
                    self.admit(usize::from(2 * n >= count), MIDDLE + out, Some(MIDDLE - out));
                }
            }
            (radius, left) = (radius - gap, left - count);
        }
    }

    /// One to a square of a lattice, in a shuffled order, so that none overlap.
    fn scatter(&mut self) {
        let radius = self.rules.orca.radius;
        let (side, runners) = (3.4 * radius, self.travellers.clone());
        let squares = (BOARD / side).as_uvec2();
        let mut free: Vec<u32> = (0..squares.element_product()).collect();
        for stream in 0..self.hall.streams.len() {
            let ([min, max], mut next) = (self.hall.streams[stream].1, 0);
            while (self.tally.entered[stream] as f32) < self.quota(stream) as f32 * EARLY_SHARE
                && next < free.len()
            {
                let pick = self.rng.random_range(next as u32..free.len() as u32) as usize;
                free.swap(next, pick);
                let square = vec2((free[next] % squares.x) as f32, (free[next] / squares.x) as f32);
                let at = (square + 0.35 + 0.3 * vec2(self.rng.random(), self.rng.random())) * side;
                let fits = at.clamp(min, max) == at
                    && self.walls.near(at).all(|it| it.1.clearance(at) > 1.1 * radius)
                    && runners.iter().all(|it| it.walker.position.distance(at) > side);
                if fits {
                    self.admit(stream, at, None);
                    free.swap_remove(next);
                } else {
                    next += 1;
                }
            }
        }
    }

    /// Lets in those whose time has come, wherever a door has room.
    pub fn let_in(&mut self) {
        if self.rules.layout == Layout::Circle
            && self.tally.arrived == self.tally.entered[0] + self.tally.entered[1]
        {
            return self.form_rings();
        }
        let (hall, radius) = (self.hall.clone(), self.rules.orca.radius);
        let entry_seconds = if self.rules.layout == Layout::Station { 50.0 } else { 28.0 };
        let progress = seconds(self.age) / (entry_seconds * self.rules.growth);
        let share = (EARLY_SHARE + (1.0 - EARLY_SHARE) * progress).min(1.0);
        let newcomers = self.travellers.len();
        for stream in 0..hall.streams.len() {
            let doors = || hall.entrances.iter().filter(|door| door.stream == stream);
            let waiting = ((self.quota(stream) as f32 * share) as u32)
                .saturating_sub(self.tally.entered[stream]);
            for _ in 0..waiting.min(2 + self.rules.growth as u32 * 2) {
                let pick = self.rng.random_range(0..doors().count() as u32) as usize;
                let Some(door) = doors().nth(pick) else { continue };
                let at = door.line.ends[0].lerp(door.line.ends[1], self.rng.random())
                    + door.inward() * 1.2 * radius;
                // The snapshot is a step old, and a step is less than half a radius.
                let has_room = self.crowd.0.is_clear(at, 2.5 * radius)
                    && self.walls.near(at).all(|it| it.1.clearance(at) > 1.1 * radius)
                    && self.travellers[newcomers..]
                        .iter()
                        .all(|it| it.walker.position.distance(at) > 2.1 * radius);
                if has_room {
                    self.admit(stream, at, None);
                    if let Some(last) = self.travellers.last_mut() {
                        last.walker.velocity = door.inward() * last.pace;
                    }
                }
            }
        }
    }

    /// The exit that a traveller is at, and can use now.
    fn exit_for(&self, traveller: &Traveller) -> Option<usize> {
        let (at, reach) = (traveller.walker.position, 3.0 * self.rules.orca.radius);
        if at.min(BOARD - at).min_element() > reach {
            return None;
        }
        self.hall.exits.iter().enumerate().position(|(exit, door)| {
            door.stream == usize::from(traveller.stream)
                && door.line.clearance(at) < reach
                && (!self.is_gate(exit) || self.is_open(exit) && self.gates[exit].allowance >= 1.0)
        })
    }

    pub fn let_out(&mut self, out: &mut Output) {
        for (gate, door) in self.gates.iter_mut().zip(&self.hall.exits) {
            let flow = GATE_FLOW * door.width() / self.rules.metre * TIME_LAPSE * DT;
            gate.allowance = (gate.allowance + flow).min(2.0);
            gate.open_for = gate.open_for.saturating_sub(1);
        }
        let mut travellers = std::mem::take(&mut self.travellers);
        travellers.retain(|traveller| {
            let (at, is_booked) =
                (traveller.walker.position, self.is_gate(0) && traveller.stream == 0);
            if is_booked && traveller.due == self.age {
                self.tally.late += 1;
            }
            match (traveller.spot, self.exit_for(traveller)) {
                _ if traveller.id < FIRST_TRAVELLER => return true,
                (Some(spot), _) if spot.distance(at) < 2.0 * self.rules.orca.radius => {}
                (None, Some(exit)) if is_booked => self.gates[exit].allowance -= 1.0,
                (None, Some(_)) => {}
                _ => return true,
            }
            let is_in_time = is_booked && self.age < traveller.due;
            self.tally.arrived += 1;
            self.tally.in_time += u32::from(is_in_time);
            if is_in_time || traveller.spot.is_some() {
                out.emit(Happening::Collected, traveller.id, at, 1.0);
            }
            false
        });
        self.travellers = travellers;
    }
}
