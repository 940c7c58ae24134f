//! Holding fire for friends: testing a shot against where each ally will be when the round passes.

use crate::ai::geometry::{Ray, closest_approach};
use crate::scenes::dogfight::flight::Ship;
use crate::scenes::dogfight::guns::SPREAD;
use crate::scenes::dogfight::radar::{Contact, Radar};
use crate::scenes::dogfight::rules::{BOOST_SPEED, CRUISE_SPEED, ROUND_RANGE, Rules, SHIP_RADIUS};
use crate::sim::AgentId;
use glam::Vec3;

/// An ally may turn, so its sphere grows by this share of how far a full turn would take it.
const DOUBT: f32 = 0.06;
/// The X-ray also shows the spheres that the ray misses by less than this.
const NEAR_MISS: f32 = 45.0;

/// An ally, where it will be when the round is nearest to it.
#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    pub ally: AgentId,
    pub centre: Vec3,
    pub radius: f32,
    /// Seconds until then.
    pub time: f32,
}

#[derive(Clone, Debug)]
pub struct LineOfFire {
    /// The whole of a round's flight, since one that misses flies on.
    pub ray: Ray,
    /// The first ally that the round could meet.
    pub blocker: Option<Sphere>,
    /// The other allies that came close. They are only kept if asked for.
    pub others: Vec<Sphere>,
}

impl LineOfFire {
    pub fn test(
        ship: &Ship,
        aim: Vec3,
        margin: f32,
        radar: &Radar,
        rules: &Rules,
        keep: bool,
    ) -> Self {
        let (ray, flight) =
            (Ray::between(ship.position, ship.position + aim * ROUND_RANGE), rules.flight_time());
        // A late meeting may be with an ally that starts farther off, so the search leans forwards.
        let reach = (ROUND_RANGE + BOOST_SPEED * flight) / 2.0;
        let near = radar.fleet_near(ship.team, ray.at(reach), reach + margin + NEAR_MISS);
        let radius_at = |time: f32| {
            let turned = (0.5 * rules.turn_rate * time).min(1.0) * CRUISE_SPEED * time;
            SHIP_RADIUS + margin + SPREAD * rules.round_speed * time + DOUBT * turned
        };
        // Most pass wide of even the largest sphere, which takes no division to tell.
        let widest = radius_at(flight) + if keep { NEAR_MISS } else { 0.0 } + 1.0;
        let could_meet = |ally: &&Contact| {
            let closing = ally.velocity - aim * rules.round_speed;
            (ally.position - ray.origin).cross(closing).length_squared()
                <= widest * widest * closing.length_squared()
        };
        let mut line = Self { ray, blocker: None, others: Vec::new() };
        near.filter(could_meet).filter(|other| other.id != ship.id).for_each(|ally| {
            let time = closest_approach(
                ally.position - ray.origin,
                ally.velocity - aim * rules.round_speed,
            )
            .min(flight);
            let radius = radius_at(time);
            let sphere = Sphere {
                ally: ally.id,
                centre: ally.position + ally.velocity * time,
                radius,
                time,
            };
            let miss = ray.at(rules.round_speed * time).distance_squared(sphere.centre);
            if time > 0.0 && miss < (radius + NEAR_MISS) * (radius + NEAR_MISS) {
                let is_first =
                    miss <= radius * radius && line.blocker.is_none_or(|first| time < first.time);
                let other = if is_first { line.blocker.replace(sphere) } else { Some(sphere) };
                line.others.extend(other.filter(|_| keep));
            }
        });
        line
    }
}
