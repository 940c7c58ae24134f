//! Looking out for what would hurt: rocks, ships and rounds on a collision course, and the edge.

use super::Cockpit;
use crate::ai::geometry::{Ray, closest_approach};
use crate::scenes::dogfight::flight::FENCE;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::sim::ticks;
use glam::Vec3;

/// How far a pilot watches other ships, how many seconds ahead, and how near a pass may be.
const SHIP_WATCH: f32 = 150.0;
const SHIP_HORIZON: f32 = 0.65;
const SHIP_CLEARANCE: f32 = 2.5 * SHIP_RADIUS;
/// How many seconds ahead it watches for rocks, and the room that it leaves one.
const ROCK_HORIZON: f32 = 1.3;
const ROCK_CLEARANCE: f32 = 2.2 * SHIP_RADIUS;
/// The same for rounds. One that will arrive sooner than `TOO_LATE` cannot be dodged.
const ROUND_WATCH: f32 = 230.0;
const ROUND_CLEARANCE: f32 = 1.2 * SHIP_RADIUS;
const TOO_LATE: f32 = 0.22;
/// A turn takes a moment to start, so one is held at least this long.
const COMMIT_TICKS: u32 = ticks(0.3);
/// It turns back this far inside the fence, until it is this much farther in.
const EDGE_MARGIN: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Rock,
    Carrier,
    Ship,
    Round,
}

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub what: Danger,
    /// As it was at tick `seen_at`.
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub seen_at: u32,
    /// Seconds from then until it would hit.
    pub time: f32,
    /// The way out.
    pub away: Vec3,
}

impl Cockpit<'_> {
    pub fn look_round(&mut self) {
        self.read_target();
        let edge =
            self.rules.radius * FENCE - EDGE_MARGIN * if self.memory.returning { 2.0 } else { 1.0 };
        self.memory.returning = self.ship.position.length() > edge;
        // Adding the id spreads the pilots' looks over the ticks.
        if (self.tick + self.ship.id).is_multiple_of(self.doctrine.reaction_ticks) {
            let fresh = |hazard: &Hazard| self.tick < hazard.seen_at + COMMIT_TICKS;
            let obstacle = soonest(self.rock_ahead().into_iter().chain(self.ship_ahead()));
            let incoming = self.memory.incoming.filter(fresh).or_else(|| self.round_ahead());
            (self.memory.obstacle, self.memory.incoming) =
                (obstacle.or(self.memory.obstacle.filter(fresh)), incoming);
        }
    }

    fn rock_ahead(&self) -> Option<Hazard> {
        let ray =
            Ray::between(self.ship.position, self.ship.position + self.velocity * ROCK_HORIZON);
        let (rock, distance) = self.rocks.hit(&ray, ROCK_CLEARANCE)?;
        (rock.centre - ray.origin).dot(ray.direction).is_sign_positive().then(|| Hazard {
            what: if rock.is_carrier { Danger::Carrier } else { Danger::Rock },
            position: rock.centre,
            velocity: Vec3::ZERO,
            radius: rock.radius,
            seen_at: self.tick,
            time: distance / self.ship.speed,
            away: ray.sidestep(rock.centre),
        })
    }

    fn ship_ahead(&self) -> Option<Hazard> {
        let others = self
            .radar
            .ships_near(self.ship.position, SHIP_WATCH)
            .filter(|other| other.id != self.ship.id);
        let hazards = others.filter_map(|other| {
            self.on_course(Danger::Ship, other.position, other.velocity, SHIP_CLEARANCE)
        });
        soonest(hazards)
    }

    fn round_ahead(&self) -> Option<Hazard> {
        let watch = if self.doctrine.dodge { ROUND_WATCH } else { return None };
        let rounds = self
            .radar
            .rounds
            .near(self.ship.position, watch)
            .filter(|round| round.shooter != self.ship.id);
        soonest(rounds.filter_map(|round| {
            let hazard =
                self.on_course(Danger::Round, round.position, round.velocity, ROUND_CLEARANCE)?;
            (hazard.time > TOO_LATE && self.tick + ticks(hazard.time) <= round.spent_at)
                .then_some(hazard)
        }))
    }

    /// A hazard, if something that flies straight on will pass within `clearance`.
    #[inline]
    fn on_course(
        &self,
        what: Danger,
        position: Vec3,
        velocity: Vec3,
        clearance: f32,
    ) -> Option<Hazard> {
        let (offset, relative) = (position - self.ship.position, velocity - self.velocity);
        // The trap: two wingmen who close slowly are nearest a long time from now, but touch much sooner.
        let horizon = if what == Danger::Ship { SHIP_HORIZON } else { f32::INFINITY };
        let time = closest_approach(offset, relative).min(horizon);
        let miss = offset + relative * time;
        (time > 0.0 && miss.length_squared() < clearance * clearance).then(|| {
            // A ship can only push across its own nose, and only a push across the other's path helps.
            // Dead centre, both turn right, as ships at sea do.
            let nose = self.ship.nose();
            let across_both = (nose.cross(relative) / relative.length()).clamp_length_max(1.0);
            let away = match (-miss).reject_from_normalized(nose).try_normalize() {
                _ if what == Danger::Round && across_both.length() > 0.5 => {
                    across_both.normalize() * -across_both.dot(miss).signum()
                }
                Some(away) if miss.length() > 0.1 => away,
                _ => self.ship.attitude * Vec3::X,
            };
            let radius = if what == Danger::Ship { SHIP_RADIUS } else { 1.0 };
            Hazard { what, position, velocity, radius, seen_at: self.tick, time, away }
        })
    }
}

fn soonest(hazards: impl Iterator<Item = Hazard>) -> Option<Hazard> {
    hazards.min_by(|a, b| a.time.total_cmp(&b.time))
}
