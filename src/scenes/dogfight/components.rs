//! What ships and bullets are made of.

use super::brain::Pilot;
use super::rules::{CRUISE_SPEED, GIMBAL_ANGLE};
use super::team::Team;
use crate::sim::AgentId;
use crate::sim::input::Intent;
use crate::sim::world::World;
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use hecs::Entity;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ship {
    pub id: AgentId,
    pub team: Team,
}

/// Where a ship is, and how it points. Its nose is along -Z, with +Y up.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pose {
    pub position: Vec3,
    pub attitude: Quat,
}

impl Pose {
    pub fn nose(&self) -> Vec3 {
        self.attitude * Vec3::NEG_Z
    }

    /// How far right and down of the nose `direction` lies, in radians.
    pub fn bearing(&self, direction: Vec3) -> Vec2 {
        let local = self.attitude.conjugate() * direction;
        let across = vec2(local.x, -local.y);
        // Dead astern, either way round will do.
        across.try_normalize().unwrap_or(Vec2::X) * libm::atan2f(across.length(), -local.z)
    }

    /// Where the guns point, with the aim stick as `intent` has it.
    pub fn gun_direction(&self, intent: Intent) -> Vec3 {
        self.attitude * rotation_to(intent.aim.get() * GIMBAL_ANGLE) * Vec3::NEG_Z
    }
}

/// The rotation that takes the nose to a bearing.
pub fn rotation_to(bearing: Vec2) -> Quat {
    Quat::from_scaled_axis(vec3(-bearing.y, -bearing.x, 0.0))
}

/// The pose of a tick ago, for the view to interpolate from.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PreviousPose(pub Pose);

/// A ship always flies along its nose.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Motion {
    pub speed: f32,
    /// Right and down, as shares of the turn rate.
    pub turning: Vec2,
    /// Radians of roll into the turn. It is only for show: the pose keeps level, for the stick's sake.
    pub bank: f32,
}

impl Motion {
    pub fn velocity(&self, pose: &Pose) -> Vec3 {
        pose.nose() * self.speed
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hull {
    /// From 1 when new, down to 0.
    pub health: f32,
    pub can_crash_at: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Boost {
    /// From 0 to 1.
    pub fuel: f32,
    /// Whether it has run dry, and has not yet refilled enough to be used.
    pub is_exhausted: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Guns {
    /// From 0 to 1.
    pub heat: f32,
    pub is_overheated: bool,
    pub can_fire_at: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Controls {
    pub intent: Intent,
    /// The player who is working them, if any.
    pub holder: Option<usize>,
}

/// A ship's place in its wing. A leader has no orders.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct WingPost {
    pub orders: Option<Orders>,
}

/// What a leader tells a wingman.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Orders {
    pub leader: AgentId,
    /// Where the wingman belongs.
    pub slot: Vec3,
    /// The first of its pair, unless that is the wingman itself.
    pub partner: Option<AgentId>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bullet {
    pub shooter: Ship,
    pub is_players: bool,
    /// Whether it came from linked guns, as a player's always does. It then hits harder, whoever it hits.
    pub is_linked: bool,
    pub fired_at: u32,
    pub spent_at: u32,
}

/// Where a bullet is, and where it is going.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Trajectory {
    pub position: Vec3,
    pub velocity: Vec3,
}

/// The ship that aim assist had locked, which a bullet bends a little towards.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Homing {
    pub target: Option<AgentId>,
}

pub fn new_world() -> World {
    World::default()
        .with::<Ship>()
        .with::<Pose>()
        .with::<PreviousPose>()
        .with::<Motion>()
        .with::<Hull>()
        .with::<Boost>()
        .with::<Guns>()
        .with::<Controls>()
        .with::<WingPost>()
        .with::<Pilot>()
        .with::<Bullet>()
        .with::<Trajectory>()
        .with::<Homing>()
}

pub fn spawn_ship(world: &mut World, ship: Ship, pose: Pose) -> Entity {
    world.spawn((
        ship,
        pose,
        PreviousPose(pose),
        Motion { speed: CRUISE_SPEED, turning: Vec2::ZERO, bank: 0.0 },
        Hull { health: 1.0, can_crash_at: 0 },
        Boost { fuel: 1.0, is_exhausted: false },
        Guns::default(),
        Controls::default(),
        WingPost::default(),
        Pilot::default(),
    ))
}

/// The components that a [`ShipState`] is read from.
pub type ShipQuery<'a> =
    (&'a Ship, &'a Pose, &'a PreviousPose, &'a Motion, &'a Hull, &'a Boost, &'a Guns, &'a Controls);

/// A copy of one ship's components, for code that only looks at it.
#[derive(Clone, Copy, Debug)]
pub struct ShipState {
    pub id: AgentId,
    pub team: Team,
    pub pose: Pose,
    pub previous: Pose,
    pub motion: Motion,
    pub hull: Hull,
    pub boost: Boost,
    pub guns: Guns,
    pub controls: Controls,
}

impl ShipState {
    pub fn read(
        (
            &Ship { id, team },
            &pose,
            &PreviousPose(previous),
            &motion,
            &hull,
            &boost,
            &guns,
            &controls,
        ): ShipQuery,
    ) -> Self {
        Self { id, team, pose, previous, motion, hull, boost, guns, controls }
    }
}
