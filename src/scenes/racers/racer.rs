//! A car with whoever drives it, and how its race is going.

use super::EVOLVED;
use super::brain::evolved::{self, Activations, Network};
use super::brain::{Senses, driver};
use super::car::{Car, Controls};
use super::controls::through_the_stick;
use super::course::Course;
use crate::ai::genetic::Origin;
use crate::common::identity::Identity;
use crate::sim::{seconds, ticks};
use serde::Serialize;

/// A car that has not gained this much ground in so many ticks has stalled.
const LEAST_GAIN: f32 = 30.0;
const EVOLVED_PATIENCE: u32 = ticks(1.5);
const HUMAN_PATIENCE: u32 = ticks(8.0);
/// Anyone but an evolved car has this many times the time allowed.
const HUMAN_LENIENCE: u32 = 2;

#[derive(Clone, Serialize)]
pub enum Mind {
    Player,
    Program,
    /// With its last decision, which is kept only to be shown.
    Driver(#[serde(skip)] Option<Box<driver::Decision>>),
    Evolved(Box<Genome>),
}

#[derive(Clone, Serialize)]
pub struct Genome {
    pub genes: Vec<f32>,
    /// `None` unless it was bred from the last generation.
    pub origin: Option<Origin>,
    #[serde(skip)]
    pub network: Network,
    /// What it last sensed, and what its network made of that.
    #[serde(skip)]
    pub last: Option<(Senses, Activations)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Status {
    /// It has no part in this race.
    Parked,
    Racing,
    Finished {
        seconds: f32,
    },
    Crashed,
    Stalled,
    OutOfTime,
}

#[derive(Clone, Serialize)]
pub struct Racer {
    pub who: Identity,
    pub mind: Mind,
    pub car: Car,
    /// As it was before its last move, which is when it last decided.
    #[serde(skip)]
    pub car_before: Car,
    pub status: Status,
    pub is_held: bool,
    /// Whether a person has driven it for its own mind in this race, which then earns it nothing.
    pub was_helped: bool,
    pub best_lap: Option<f32>,
    /// The largest share of a lap that it has covered on this track.
    pub farthest: f32,
    /// For a player: the evolved cars that they have beaten in earlier races.
    pub points: u32,
    /// Of this race.
    ticks: u32,
    /// Where and when it last gained ground.
    gain_distance: f32,
    gain_tick: u32,
}

impl Racer {
    pub fn new(who: Identity, mind: Mind, course: &Course) -> Self {
        let car = Car::at_the_start(&course.track);
        Self {
            who,
            mind,
            car,
            car_before: car,
            status: Status::Racing,
            is_held: who.is_player(),
            was_helped: false,
            best_lap: None,
            farthest: 0.0,
            points: 0,
            ticks: 0,
            gain_distance: 0.0,
            gain_tick: 0,
        }
    }

    pub fn evolved(genes: Vec<f32>, origin: Option<Origin>, course: &Course) -> Self {
        let network = Network::from_genes(&genes).expect("genes are bred, or checked on loading");
        let genome = Genome { genes, origin, network, last: None };
        Self::new(EVOLVED, Mind::Evolved(Box::new(genome)), course)
    }

    /// Back on the start line, with its records.
    pub fn restarted(&self, course: &Course) -> Self {
        let fresh = Self::new(self.who, self.mind.clone(), course);
        Self { best_lap: self.best_lap, farthest: self.farthest, points: self.points, ..fresh }
    }

    pub fn genome(&self) -> Option<&Genome> {
        if let Mind::Evolved(genome) = &self.mind { Some(genome) } else { None }
    }

    pub fn is_racing(&self) -> bool {
        self.status == Status::Racing
    }

    pub fn lap_seconds(&self) -> Option<f32> {
        if let Status::Finished { seconds } = self.status { Some(seconds) } else { None }
    }

    /// The laps that it covered in the time allowed. A car that finishes is taken to go on as it began,
    /// so any lap beats any crash, and a faster lap beats a slower.
    pub fn fitness(&self, course: &Course) -> f32 {
        match self.lap_seconds() {
            Some(seconds) => course.fitness_of_lap(seconds),
            None => (self.car.distance / course.track.length).max(0.0),
        }
    }

    /// What its network asks for. A car without one asks for nothing.
    pub fn think(&mut self, course: &Course) -> Controls {
        let Mind::Evolved(genome) = &mut self.mind else { return Controls::default() };
        let senses = Senses::of(&self.car, &course.track);
        let activations = genome.network.think(evolved::inputs(&senses));
        genome.last = Some((senses, activations));
        through_the_stick(evolved::controls(&activations))
    }

    /// Plays one tick of its race. If it has met a wall, this returns how fast it was going into that.
    pub fn advance(&mut self, controls: Controls, course: &Course) -> Option<f32> {
        self.car_before = self.car;
        let impact = self.car.drive(controls, course.grip, &course.track);
        self.ticks += 1;
        if self.car.distance > self.gain_distance + LEAST_GAIN {
            self.gain_distance = self.car.distance;
            self.gain_tick = self.ticks;
        }
        self.status = self.status_now(impact.is_some(), course);
        impact
    }

    /// The rules are strict for an evolved car, since they are all that teaches it. Others slide along a wall.
    fn status_now(&self, has_met_a_wall: bool, course: &Course) -> Status {
        let is_strict = self.genome().is_some() && !self.was_helped;
        let (patience, ticks_allowed) = match is_strict {
            true => (EVOLVED_PATIENCE, course.ticks_allowed()),
            false => (HUMAN_PATIENCE, HUMAN_LENIENCE * course.ticks_allowed()),
        };
        let overshoot = self.car.distance - course.track.length;
        if overshoot >= 0.0 {
            // It crossed the line part of the way through this tick.
            let late = overshoot / (self.car.distance - self.car_before.distance);
            Status::Finished { seconds: seconds(self.ticks) - late * seconds(1) }
        } else if has_met_a_wall && is_strict {
            Status::Crashed
        } else if self.ticks - self.gain_tick > patience {
            Status::Stalled
        } else if self.ticks >= ticks_allowed {
            Status::OutOfTime
        } else {
            Status::Racing
        }
    }

    pub fn heap_bytes(&self) -> usize {
        match &self.mind {
            Mind::Evolved(genome) => size_of::<Genome>() + size_of_val(&genome.genes[..]),
            _ => size_of::<driver::Decision>(),
        }
    }
}
