//! Holding fire for friends: testing a shot against where each ally will be when the bullet passes.
//!
//! Testing against where they are now would miss the ally who is about to cross the line.

use crate::ai::geometry::{Ray, closest_approach};
use crate::scenes::dogfight::components::Ship;
use crate::scenes::dogfight::radar::{Contact, Radar};
use crate::scenes::dogfight::rules::{
    BOOST_SPEED, BULLET_RANGE, CRUISE_SPEED, Rules, SHIP_RADIUS, SPREAD_ANGLE,
};
use crate::sim::AgentId;
use glam::Vec3;

/// An ally may turn, so its sphere grows by this share of how far a full turn would take it.
const TURN_ALLOWANCE: f32 = 0.06;
/// The X-ray also shows the spheres that the bullet misses by less than this many metres.
const NEAR_MISS: f32 = 45.0;
/// The quick test errs on the safe side by this many metres, for rounding.
const QUICK_TEST_SLACK: f32 = 1.0;

/// A shot that someone is thinking of taking.
pub struct Shot {
    pub shooter: Ship,
    pub from: Vec3,
    pub direction: Vec3,
    /// The room that it must leave an ally.
    pub margin: f32,
}

/// The space that an ally may be in when the bullet is nearest to it.
#[derive(Clone, Copy, Debug)]
pub struct AllySphere {
    pub ally: AgentId,
    pub centre: Vec3,
    pub radius: f32,
    /// How long it is until then.
    pub seconds: f32,
}

#[derive(Clone, Debug)]
pub struct LineOfFire {
    /// The whole of a bullet's flight, since one that misses flies on.
    pub ray: Ray,
    /// The first ally that the bullet could meet.
    pub blocker: Option<AllySphere>,
    /// For the X-ray: the other allies that came close.
    pub near_misses: Vec<AllySphere>,
}

impl LineOfFire {
    pub fn test(shot: &Shot, radar: &Radar, rules: &Rules, keep_near_misses: bool) -> Self {
        let ray = Ray::between(shot.from, shot.from + shot.direction * BULLET_RANGE);
        let mut blocker: Option<AllySphere> = None;
        let mut near_misses = Vec::new();
        let slack = if keep_near_misses { NEAR_MISS } else { 0.0 };

        for ally in shot.allies_worth_testing(&ray, slack, radar, rules) {
            let sphere = shot.sphere_of(ally, rules);
            let bullet_then = ray.at(rules.bullet_speed * sphere.seconds);
            let miss_squared = bullet_then.distance_squared(sphere.centre);
            let reach = sphere.radius + NEAR_MISS;
            let is_already_past = sphere.seconds <= 0.0;
            if is_already_past || miss_squared >= reach * reach {
                continue;
            }

            let is_hit = miss_squared <= sphere.radius * sphere.radius;
            let is_first = blocker.is_none_or(|first| sphere.seconds < first.seconds);
            let runner_up = if is_hit && is_first { blocker.replace(sphere) } else { Some(sphere) };
            if keep_near_misses {
                near_misses.extend(runner_up);
            }
        }
        Self { ray, blocker, near_misses }
    }
}

impl Shot {
    fn sphere_of(&self, ally: &Contact, rules: &Rules) -> AllySphere {
        let offset = ally.position - self.from;
        let seconds = closest_approach(offset, self.relative_velocity(ally, rules))
            .min(rules.bullet_seconds());
        AllySphere {
            ally: ally.id,
            centre: ally.position + ally.velocity * seconds,
            radius: self.sphere_radius(seconds, rules),
            seconds,
        }
    }

    /// The later the meeting, the farther the bullet may have strayed and the ally have turned.
    fn sphere_radius(&self, seconds: f32, rules: &Rules) -> f32 {
        let strayed = SPREAD_ANGLE * rules.bullet_speed * seconds;
        let turned = (0.5 * rules.turn_rate * seconds).min(1.0) * CRUISE_SPEED * seconds;
        SHIP_RADIUS + self.margin + strayed + TURN_ALLOWANCE * turned
    }

    /// An ally's velocity as the bullet would see it.
    fn relative_velocity(&self, ally: &Contact, rules: &Rules) -> Vec3 {
        ally.velocity - self.direction * rules.bullet_speed
    }

    /// The broad phase. Most allies pass more than `slack` wide of even the largest sphere, which
    /// takes no division to tell.
    fn allies_worth_testing<'a>(
        &self,
        ray: &Ray,
        slack: f32,
        radar: &'a Radar,
        rules: &Rules,
    ) -> impl Iterator<Item = &'a Contact> {
        let flight_seconds = rules.bullet_seconds();
        // A late meeting may be with an ally that starts farther off, so the search leans forwards.
        let reach = (BULLET_RANGE + BOOST_SPEED * flight_seconds) / 2.0;
        let nearby =
            radar.fleet_near(self.shooter.team, ray.at(reach), reach + self.margin + NEAR_MISS);
        let widest = self.sphere_radius(flight_seconds, rules) + slack + QUICK_TEST_SLACK;
        nearby.filter(move |ally| {
            // The distance by which their paths miss is |offset × velocity| / |velocity|.
            let velocity = self.relative_velocity(ally, rules);
            let cross = (ally.position - self.from).cross(velocity);
            cross.length_squared() <= widest * widest * velocity.length_squared()
                && ally.id != self.shooter.id
        })
    }
}
