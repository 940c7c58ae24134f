//! The numbers of the game, which everyone knows. A new cell's radius is about 22 world units.

use super::params::{MapTuning, Params, Skill};
use crate::sim::ticks;
use glam::{Vec2, vec2};

pub const START_MASS: f32 = 20.0;
/// Drifters come in all sizes, so that there is both prey and danger from the first second.
pub const DRIFTER_MASS: std::ops::Range<f32> = 8.0..38.0;
/// Decay stops here.
pub const MIN_MASS: f32 = 8.0;
/// A cell gains nothing beyond this, so that it always fits the arena.
pub const MAX_MASS: f32 = 10_000.0;
pub const PELLET_MASS: f32 = 0.5;
pub const VIRUS_MASS: f32 = 100.0;
pub const MIN_MASS_TO_SPLIT: f32 = 35.0;
pub const MIN_MASS_TO_EJECT: f32 = 30.0;

pub const RESPAWN_TICKS: u32 = ticks(1.5);
/// Drifters return slowly, or the leader would feast on them and fill the arena.
pub const DRIFTER_RESPAWN_TICKS: u32 = ticks(12.0);
/// A new cell can neither eat another nor be eaten for this long after its stick is first pushed.
pub const PROTECTION_TICKS: u32 = ticks(3.0);
/// If the stick is never pushed, its protection ends after this long.
pub const LONGEST_PROTECTION_TICKS: u32 = ticks(9.0);

/// The most pieces that one contestant can be in.
pub const MAX_CELLS: u32 = 16;
/// How long pieces must stay apart.
pub const MERGE_TICKS: u32 = ticks(8.0);
/// How far a split throws the new half, beyond two of its radii.
pub const SPLIT_THROW: f32 = 130.0;
/// A centre stays this share of its radius from a wall. At a whole radius, a small cell in a
/// corner would be out of every big one's reach.
pub const WALL_INSET: f32 = 0.7;

/// The arena for up to `BASE_BOTS` bots. Beyond that, its area grows with their number.
const BASE_SIZE: Vec2 = vec2(2400.0, 1560.0);
const BASE_BOTS: f32 = 30.0;

/// Mass is area, so a cell that is four times as heavy is twice as wide.
pub fn radius(mass: f32) -> f32 {
    const RADIUS_AT_UNIT_MASS: f32 = 5.0;
    RADIUS_AT_UNIT_MASS * mass.sqrt()
}

/// In units a second, the same for players and bots. Heavier cells are a little slower.
pub fn top_speed(mass: f32) -> f32 {
    const SPEED_AT_UNIT_MASS: f32 = 330.0;
    const EXPONENT: f32 = -0.16;
    SPEED_AT_UNIT_MASS * libm::powf(mass, EXPONENT)
}

/// How far from its parent's centre a split throws the new half of a cell of this mass.
pub fn split_distance(mass: f32) -> f32 {
    SPLIT_THROW + 2.0 * radius(mass / 2.0)
}

/// The rules that depend on parameters, in the forms that a tick uses.
#[derive(Clone, Debug)]
pub struct Rules {
    pub size: Vec2,
    pub round_ticks: u32,
    pub pellets: u32,
    pub viruses: u32,
    pub splitting: bool,
    pub ejecting: bool,
    pub eat_ratio: f32,
    pub mass_decay: f32,
    pub skill: Skill,
    pub map: MapTuning,
}

impl Rules {
    pub fn new(params: &Params, guest_brains: u32) -> Self {
        let minds = params.fsm + params.tree + params.influence + params.guests * guest_brains;
        let area_scale = ((minds + params.drifters) as f32 / BASE_BOTS).max(1.0);
        let skill = Skill::at(params.difficulty);
        Self {
            size: BASE_SIZE * area_scale.sqrt(),
            round_ticks: ticks(params.round_seconds as f32),
            pellets: (params.food as f32 * area_scale) as u32,
            viruses: (params.viruses as f32 * area_scale) as u32,
            splitting: params.splitting,
            ejecting: params.ejecting,
            eat_ratio: params.eat_ratio,
            mass_decay: params.mass_decay,
            skill,
            map: MapTuning::new(params, skill.sight),
        }
    }

    pub fn can_eat(&self, eater_mass: f32, meal_mass: f32) -> bool {
        eater_mass >= meal_mass * self.eat_ratio
    }

    /// Whether a cell of this mass would burst on a virus.
    pub fn bursts(&self, mass: f32) -> bool {
        self.can_eat(mass, VIRUS_MASS)
    }
}
