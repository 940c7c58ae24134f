//! A ship, and how it flies. This is the one place where a stick, a player's or a pilot's, turns one.

use super::rules::{BOOST_SPEED, CRUISE_SPEED, Rules, Team};
use crate::sim::input::Intent;
use crate::sim::{AgentId, DT};
use glam::{Quat, Vec2, Vec3, vec2, vec3};

/// The share of the gap to what is wanted that is closed in a second, were the rate to hold: for
/// the turn, the speed and the bank.
const AGILITY: f32 = 11.0;
const THRUST: f32 = 2.2;
const BANKING: f32 = 5.0;
/// Radians of bank in a full turn.
const BANK: f32 = 0.95;
/// Radians a second at which a ship rolls back towards level.
const LEVELLING: f32 = 1.6;
/// Shares of a full tank a second. One that has run dry must refill to `BOOST_RESTART`.
const BOOST_DRAIN: f32 = 0.36;
const BOOST_REFILL: f32 = 0.14;
const BOOST_RESTART: f32 = 0.3;
/// Beyond this share of the arena's radius, any ship is turned back whatever its stick says.
pub const FENCE: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct Ship {
    pub id: AgentId,
    pub team: Team,
    pub position: Vec3,
    /// Its nose is along -Z, with +Y up.
    pub attitude: Quat,
    /// Where it was a tick ago, and how it pointed.
    pub previous: (Vec3, Quat),
    pub speed: f32,
    /// Right and down, as shares of the turn rate.
    pub turning: Vec2,
    /// Radians of roll into the turn, on top of `attitude`, which keeps level for the stick's sake.
    pub bank: f32,
    /// Each of these runs from 0 to 1.
    pub hull: f32,
    pub boost: f32,
    pub heat: f32,
    pub out_of_boost: bool,
    pub overheated: bool,
    pub can_fire_at: u32,
    pub can_crash_at: u32,

    pub intent: Intent,
    /// The player who has its controls, if any.
    pub holder: Option<usize>,
}

impl Ship {
    pub fn new(id: AgentId, team: Team, position: Vec3, attitude: Quat) -> Self {
        Self {
            id,
            team,
            position,
            attitude,
            previous: (position, attitude),
            speed: CRUISE_SPEED,
            turning: Vec2::ZERO,
            bank: 0.0,
            hull: 1.0,
            boost: 1.0,
            heat: 0.0,
            out_of_boost: false,
            overheated: false,
            can_fire_at: 0,
            can_crash_at: 0,

            intent: Intent::default(),
            holder: None,
        }
    }

    pub fn nose(&self) -> Vec3 {
        self.attitude * Vec3::NEG_Z
    }

    pub fn velocity(&self) -> Vec3 {
        self.nose() * self.speed
    }

    /// How far right and down of the nose `direction` lies, in radians.
    pub fn bearing(&self, direction: Vec3) -> Vec2 {
        let local = self.attitude.conjugate() * direction;
        let across = vec2(local.x, -local.y);
        // Dead astern, either way round will do.
        across.try_normalize().unwrap_or(Vec2::X) * libm::atan2f(across.length(), -local.z)
    }

    /// The direction that has this bearing.
    pub fn direction(&self, bearing: Vec2) -> Vec3 {
        self.attitude * swing(bearing) * Vec3::NEG_Z
    }

    pub fn fly(&mut self, rules: &Rules) {
        self.previous = (self.position, self.attitude);
        let mut stick = self.intent.movement.get();
        if self.position.length() > rules.radius * FENCE
            && self.nose().dot(self.position) > -0.3 * rules.radius
        {
            stick = self.bearing(-self.position).clamp_length_max(1.0);
        }
        self.turning = self.turning.lerp(stick, AGILITY * DT);
        self.bank += (-self.turning.x * BANK - self.bank) * BANKING * DT;
        // Pointing straight up or down there is no level, and the roll fades to nothing.
        let up = self.attitude.conjugate() * Vec3::Y;
        let roll = libm::atan2f(-up.x, up.y).clamp(-1.0, 1.0) * (1.0 - up.z * up.z) * LEVELLING;
        let turn = swing(self.turning * rules.turn_rate * DT) * Quat::from_rotation_z(roll * DT);
        self.attitude = (self.attitude * turn).normalize();

        let boosting = self.intent.b && !self.out_of_boost;
        self.boost =
            (self.boost + if boosting { -BOOST_DRAIN } else { BOOST_REFILL } * DT).clamp(0.0, 1.0);
        self.out_of_boost = self.boost == 0.0 || (self.out_of_boost && self.boost < BOOST_RESTART);
        self.speed +=
            (if boosting { BOOST_SPEED } else { CRUISE_SPEED } - self.speed) * THRUST * DT;
        self.position = (self.position + self.velocity() * DT).clamp_length_max(rules.radius);
    }
}

/// The rotation that takes the nose to a bearing.
fn swing(bearing: Vec2) -> Quat {
    Quat::from_scaled_axis(vec3(-bearing.y, -bearing.x, 0.0))
}
