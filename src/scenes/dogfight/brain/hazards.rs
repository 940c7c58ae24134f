//! Looking out for what would hurt: rocks, ships and bullets on a collision course, and the edge.

use super::{Bot, Senses};
use crate::ai::geometry::{Ray, closest_approach};
use crate::scenes::dogfight::components::Pose;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::sim::ticks;
use glam::Vec3;
use serde::Serialize;

/// How a pilot watches for one kind of moving thing. Distances are in metres.
struct Lookout {
    kind: HazardKind,
    range: f32,
    horizon_seconds: f32,
    /// A pass that is any nearer counts as a hit.
    clearance: f32,
    /// The thing's own size.
    radius: f32,
}

/// The horizon matters: two wingmen who close slowly are nearest a long time from now, but touch
/// much sooner.
const SHIPS: Lookout = Lookout {
    kind: HazardKind::Ship,
    range: 150.0,
    horizon_seconds: 0.65,
    clearance: 2.5 * SHIP_RADIUS,
    radius: SHIP_RADIUS,
};
const BULLETS: Lookout = Lookout {
    kind: HazardKind::Bullet,
    range: 230.0,
    horizon_seconds: f32::INFINITY,
    clearance: 1.2 * SHIP_RADIUS,
    radius: 1.0,
};
/// How far ahead it watches for rocks, and the room that it leaves one.
const ROCK_HORIZON_SECONDS: f32 = 1.3;
const ROCK_CLEARANCE: f32 = 2.2 * SHIP_RADIUS;
/// A bullet that will arrive any sooner cannot be dodged.
const MIN_DODGE_SECONDS: f32 = 0.22;
/// A bullet comes from the side if the sine of its angle to the nose is above this.
const SIDE_ON_SINE: f32 = 0.5;
/// A pass within this many metres of the ship's centre has no side to prefer.
const DEAD_CENTRE: f32 = 0.1;
/// A turn takes a moment to start, so one is held at least this long.
const COMMIT_TICKS: u32 = ticks(0.3);
/// It turns back this far inside the fence, and keeps on until it is twice as far in.
const EDGE_MARGIN: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum HazardKind {
    Asteroid,
    Carrier,
    Ship,
    Bullet,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hazard {
    pub kind: HazardKind,
    /// As it was at tick `seen_at`.
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub seen_at: u32,
    /// From then until it would hit.
    pub seconds: f32,
    /// The direction to steer in.
    pub escape: Vec3,
}

impl Bot<'_> {
    pub fn look_for_hazards(&mut self) {
        let senses = self.senses;
        let margin = if self.memory.is_near_edge { 2.0 * EDGE_MARGIN } else { EDGE_MARGIN };
        self.memory.is_near_edge = senses.position().length() > self.rules.fence() - margin;

        // Adding the id spreads the pilots' looks over the ticks.
        if !(senses.now + senses.id).is_multiple_of(self.doctrine.reaction_ticks) {
            return;
        }
        let is_committed_to = |hazard: &Hazard| senses.now < hazard.seen_at + COMMIT_TICKS;
        let obstacle = soonest([rock_ahead(senses), ship_ahead(senses)].into_iter().flatten());
        self.memory.obstacle = obstacle.or(self.memory.obstacle.filter(is_committed_to));
        self.memory.incoming = self.memory.incoming.filter(is_committed_to);
        if self.memory.incoming.is_none() && self.doctrine.dodge {
            self.memory.incoming = incoming_bullet(senses);
        }
    }
}

fn rock_ahead(senses: &Senses) -> Option<Hazard> {
    let from = senses.position();
    let ray = Ray::between(from, from + senses.velocity * ROCK_HORIZON_SECONDS);
    let hit = senses.rocks.raycast(&ray, ROCK_CLEARANCE)?;
    let is_ahead = (hit.rock.centre - from).dot(ray.direction).is_sign_positive();
    is_ahead.then(|| Hazard {
        kind: if hit.rock.is_carrier { HazardKind::Carrier } else { HazardKind::Asteroid },
        position: hit.rock.centre,
        velocity: Vec3::ZERO,
        radius: hit.rock.radius,
        seen_at: senses.now,
        seconds: hit.distance / senses.speed,
        escape: ray.sidestep(hit.rock.centre),
    })
}

fn ship_ahead(senses: &Senses) -> Option<Hazard> {
    let nearby = senses.radar.ships_near(senses.position(), SHIPS.range);
    let others = nearby.filter(|ship| ship.id != senses.id);
    soonest(others.filter_map(|ship| SHIPS.test(senses, ship.position, ship.velocity)))
}

fn incoming_bullet(senses: &Senses) -> Option<Hazard> {
    let nearby = senses.radar.bullets_near(senses.position(), BULLETS.range);
    let others = nearby.filter(|bullet| bullet.shooter != senses.id);
    soonest(others.filter_map(|bullet| {
        let hazard = BULLETS.test(senses, bullet.position, bullet.velocity)?;
        let will_arrive = senses.now + ticks(hazard.seconds) <= bullet.spent_at;
        (will_arrive && hazard.seconds > MIN_DODGE_SECONDS).then_some(hazard)
    }))
}

fn soonest(hazards: impl Iterator<Item = Hazard>) -> Option<Hazard> {
    hazards.min_by(|a, b| a.seconds.total_cmp(&b.seconds))
}

impl Lookout {
    /// A hazard, if something that flies straight on will pass too near.
    #[inline]
    fn test(&self, senses: &Senses, position: Vec3, velocity: Vec3) -> Option<Hazard> {
        let offset = position - senses.position();
        let relative_velocity = velocity - senses.velocity;
        let seconds = closest_approach(offset, relative_velocity).min(self.horizon_seconds);
        let miss = offset + relative_velocity * seconds;
        let will_hit = seconds > 0.0 && miss.length_squared() < self.clearance * self.clearance;
        will_hit.then(|| Hazard {
            kind: self.kind,
            position,
            velocity,
            radius: self.radius,
            seen_at: senses.now,
            seconds,
            escape: escape_direction(self.kind, &senses.pose, relative_velocity, miss),
        })
    }
}

/// `miss` is where the thing will be from the ship, when the two are nearest.
fn escape_direction(kind: HazardKind, pose: &Pose, relative_velocity: Vec3, miss: Vec3) -> Vec3 {
    // A ship can only push across its own nose, and only a push across a bullet's path helps.
    let nose = pose.nose();
    let across_both =
        (nose.cross(relative_velocity) / relative_velocity.length()).clamp_length_max(1.0);
    if kind == HazardKind::Bullet && across_both.length() > SIDE_ON_SINE {
        return across_both.normalize() * -across_both.dot(miss).signum();
    }
    match (-miss).reject_from_normalized(nose).try_normalize() {
        Some(away) if miss.length() > DEAD_CENTRE => away,
        // Dead centre, both turn right, as ships at sea do.
        _ => pose.attitude * Vec3::X,
    }
}
