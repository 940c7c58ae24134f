//! The numbers of the game, which everyone knows. They are in metres, seconds and radians.

use super::params::Params;
use super::team::{PerTeam, Team};
use crate::sim::ticks;

/// The radius of the ball that bullets, rocks and other ships can touch.
pub const SHIP_RADIUS: f32 = 5.5;
pub const CRUISE_SPEED: f32 = 70.0;
pub const BOOST_SPEED: f32 = 125.0;

pub const BULLET_RANGE: f32 = 480.0;
/// How far off the nose the aim stick swings the guns.
pub const GIMBAL_ANGLE: f32 = 0.1;
/// The most that a bullet strays from the aim.
pub const SPREAD_ANGLE: f32 = 0.012;

/// Beyond this share of the arena's radius, any ship is turned back whatever its stick says.
const FENCE_SHARE: f32 = 0.9;
/// The arena's radius with no ships, and what `STANDARD_SHIPS` add to that.
const EMPTY_RADIUS: f32 = 440.0;
const ADDED_RADIUS: f32 = 160.0;
const STANDARD_SHIPS: f32 = 100.0;
/// Fleets meet as two walls, so the radius must grow almost in step with their numbers.
const GROWTH_EXPONENT: f32 = 0.9;
/// The shares of the asteroids that are always there, and that come with the ships.
const FIXED_ASTEROIDS: f32 = 0.4;
const ADDED_ASTEROIDS: f32 = 0.6;
/// Orange's reserve sets out at this tick.
const RESERVE_TICK: u32 = ticks(3.0);

/// The rules that depend on parameters, in the forms that a tick uses.
#[derive(Clone, Debug)]
pub struct Rules {
    pub radius: f32,
    pub round_ticks: u32,
    /// How many each team is to launch.
    pub ships: PerTeam<u32>,
    /// How many more orange launches, since a player's ship is worth several.
    pub reserve: u32,
    pub asteroids: u32,
    pub turn_rate: f32,
    pub bullet_speed: f32,
    pub aim_assist: f32,
    pub armour: f32,
}

impl Rules {
    pub fn new(params: &Params, players: usize) -> Self {
        let ships = PerTeam {
            blue: params.ships + params.blue_reinforcements,
            orange: params.ships + params.orange_reinforcements,
        };
        let crowding = (ships.blue + ships.orange) as f32 / STANDARD_SHIPS;
        Self {
            radius: EMPTY_RADIUS + ADDED_RADIUS * libm::powf(crowding, GROWTH_EXPONENT),
            round_ticks: ticks(params.round_seconds as f32),
            ships,
            reserve: (params.reserve * params.ships as f32) as u32 * players as u32,
            asteroids: (params.asteroids as f32 * (FIXED_ASTEROIDS + ADDED_ASTEROIDS * crowding))
                as u32,
            turn_rate: params.turn_rate.to_radians(),
            bullet_speed: params.bullet_speed,
            aim_assist: params.aim_assist.to_radians(),
            armour: params.armour,
        }
    }

    /// How many ships a team should have launched by tick `now`.
    pub fn ships_due(&self, team: Team, now: u32) -> u32 {
        let has_reserve = team == Team::Orange && now >= RESERVE_TICK;
        if has_reserve { self.ships[team] + self.reserve } else { self.ships[team] }
    }

    /// The distance from the middle at which ships are turned back.
    pub fn fence(&self) -> f32 {
        self.radius * FENCE_SHARE
    }

    /// How long a bullet flies.
    pub fn bullet_seconds(&self) -> f32 {
        BULLET_RANGE / self.bullet_speed
    }
}
