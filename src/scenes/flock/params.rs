//! What can be tuned. Distances are in world units, and a boid is about 5 long.

use crate::ai::flock::Rules;
use crate::common::typed_params::{TypedParams, params};
use crate::sim::{Setup, ticks};
use glam::{Vec2, vec2};

/// The world has this much area for each boid.
const AREA_FOR_EACH_BOID: f32 = 420.0;
/// A leader needs room to lead in, so its world has this many times the area.
const GATES_AREA_FACTOR: f32 = 2.5;
/// Without the grid, more than this many boids would not keep up with the clock.
const MOST_UNPARTITIONED: u32 = 3000;

params! {
    pub struct Params {
        /// How many. The world grows with them
        boids: u32 = 3000, 50..=100_000;
        /// Whether a grid finds neighbours. Without it, each boid tests every other
        partition: bool = true;
        /// Weight of keeping apart
        separation: f32 = 1.0, 0.0..=4.0;
        /// Weight of keeping together
        cohesion: f32 = 0.6, 0.0..=4.0;
        /// Weight of keeping pace
        matching: f32 = 0.7, 0.0..=4.0;
        /// Strength of random turns, as a share of full acceleration
        wander: f32 = 0.15, 0.0..=1.0;
        /// Share of its acceleration that fleeing the hawk may take first
        evasion: f32 = 1.0, 0.0..=1.0;
        /// How near the hawk must be for a boid to flee
        panic_radius: f32 = 85.0, 10.0..=300.0;
        /// How far a boid sees
        sight: f32 = 24.0, 8.0..=48.0;
        /// The width of a boid's vision cone, in degrees
        view_angle: f32 = 270.0, 30.0..=360.0;
        /// A neighbour at distance d pushes with k over d squared
        separation_strength as "k": f32 = 5000.0, 0.0..=50_000.0;
        /// The most that a boid can accelerate
        acceleration: f32 = 400.0, 50.0..=2000.0;
        /// Length of a round
        round_seconds: u32 = 60, 5..=3600;
        /// Points a minute that a player must beat to win
        target: u32 = 50, 0..=10_000;
    }
}

impl Params {
    pub fn check(&self) -> Result<(), String> {
        if self.partition || self.boids <= MOST_UNPARTITIONED {
            return Ok(());
        }
        let boids = u64::from(self.boids);
        let millions = boids * boids / 1_000_000;
        Err(format!(
            "with `partition` off, {boids} boids need {millions} million tests a tick; the most is {MOST_UNPARTITIONED} boids"
        ))
    }

    fn flocking_rules(&self) -> Rules {
        Rules {
            separation: self.separation,
            cohesion: self.cohesion,
            matching: self.matching,
            radius: self.sight,
            separation_strength: self.separation_strength,
            max_acceleration: self.acceleration,
            view_cosine: libm::cosf(self.view_angle.to_radians() / 2.0),
            // A change of level can bring in more boids than were ever checked.
            partition: self.partition || self.boids > MOST_UNPARTITIONED,
            ..Rules::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    /// A hawk hunts the flock.
    Hawk,
    /// A leader takes boids through gates.
    Gates,
    /// There is only the flock.
    Open,
}

impl GameMode {
    const ALL: [Self; 3] = [Self::Hawk, Self::Gates, Self::Open];
}

/// The numbers that a round runs on, worked out from its set-up.
#[derive(Clone)]
pub struct Tuning {
    pub mode: GameMode,
    pub boids: u32,
    pub world_size: Vec2,
    pub rules: Rules,
    pub wander: f32,
    pub evasion: f32,
    pub panic_radius: f32,
    pub round_ticks: u32,
    /// Whether the hawk or the leader is a player's own seat.
    pub has_player: bool,
    /// The score that the player must beat.
    pub target: Option<u32>,
}

impl Tuning {
    pub fn new(setup: &Setup) -> Self {
        let params = Params::read(&setup.params);
        let mode = GameMode::ALL[setup.mode];
        let has_player = setup.players > 0 && mode != GameMode::Open;
        Self {
            mode,
            boids: params.boids,
            world_size: world_size(params.boids, mode),
            rules: params.flocking_rules(),
            wander: params.wander,
            evasion: params.evasion,
            panic_radius: params.panic_radius,
            round_ticks: ticks(params.round_seconds as f32),
            has_player,
            target: has_player.then_some(params.target * params.round_seconds / 60),
        }
    }
}

/// The world is twice as wide as it is tall.
fn world_size(boids: u32, mode: GameMode) -> Vec2 {
    let mut area = boids as f32 * AREA_FOR_EACH_BOID;
    if mode == GameMode::Gates {
        area *= GATES_AREA_FACTOR;
    }
    vec2(2.0, 1.0) * (area / 2.0).sqrt()
}
