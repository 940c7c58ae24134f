//! How ships fly. This is the one place where a stick, a player's or a pilot's, turns one.

use crate::ai::geometry::Towards;
use crate::scenes::dogfight::components::{
    Boost, Controls, Motion, Pose, PreviousPose, rotation_to,
};
use crate::scenes::dogfight::rules::{BOOST_SPEED, CRUISE_SPEED, Rules};
use crate::sim::DT;
use crate::sim::world::World;
use glam::{Quat, Vec3};

/// The share of the gap to what is wanted that is closed in a second, were the rate to hold: for
/// the turn, the speed and the bank.
const TURN_RESPONSE: f32 = 11.0;
const SPEED_RESPONSE: f32 = 2.2;
const BANK_RESPONSE: f32 = 5.0;
/// Radians of bank in a full turn.
const FULL_BANK: f32 = 0.95;
/// Radians a second at which a ship rolls back towards level.
const LEVELLING_RATE: f32 = 1.6;
/// Shares of a full tank a second. One that has run dry must refill to `BOOST_RESTART`.
const BOOST_DRAIN: f32 = 0.36;
const BOOST_REFILL: f32 = 0.14;
const BOOST_RESTART: f32 = 0.3;
/// Beyond the fence, a ship gets its stick back once about this much of its speed is inwards.
const INWARD_SHARE: f32 = 0.3;

pub fn fly(world: &mut World, rules: &Rules) {
    for (pose, PreviousPose(previous), motion, boost, controls) in
        world.query_mut::<(&mut Pose, &mut PreviousPose, &mut Motion, &mut Boost, &Controls)>()
    {
        *previous = *pose;
        turn(pose, motion, controls, rules);
        throttle(motion, boost, controls);
        pose.position = (pose.position + motion.velocity(pose) * DT).clamp_length_max(rules.radius);
    }
}

fn turn(pose: &mut Pose, motion: &mut Motion, controls: &Controls, rules: &Rules) {
    let is_leaving = pose.position.length() > rules.fence()
        && pose.nose().dot(pose.position) > -INWARD_SHARE * rules.radius;
    let stick = if is_leaving {
        pose.bearing(-pose.position).clamp_length_max(1.0)
    } else {
        controls.intent.movement.get()
    };
    motion.turning = motion.turning.towards(stick, TURN_RESPONSE * DT);
    motion.bank += (-motion.turning.x * FULL_BANK - motion.bank) * BANK_RESPONSE * DT;

    let steering = rotation_to(motion.turning * rules.turn_rate * DT);
    let levelling = Quat::from_rotation_z(roll_rate_to_level(pose) * DT);
    pose.attitude = (pose.attitude * (steering * levelling)).normalize();
}

fn roll_rate_to_level(pose: &Pose) -> f32 {
    let sky = pose.attitude.conjugate() * Vec3::Y;
    let tilt = libm::atan2f(-sky.x, sky.y).clamp(-1.0, 1.0);
    // Pointing straight up or down there is no level, and the roll fades to nothing.
    let flatness = 1.0 - sky.z * sky.z;
    tilt * flatness * LEVELLING_RATE
}

fn throttle(motion: &mut Motion, boost: &mut Boost, controls: &Controls) {
    let is_boosting = controls.intent.b && !boost.is_exhausted;
    let fuel_rate = if is_boosting { -BOOST_DRAIN } else { BOOST_REFILL };
    boost.fuel = (boost.fuel + fuel_rate * DT).clamp(0.0, 1.0);
    if boost.fuel == 0.0 {
        boost.is_exhausted = true;
    } else if boost.fuel >= BOOST_RESTART {
        boost.is_exhausted = false;
    }

    let wanted_speed = if is_boosting { BOOST_SPEED } else { CRUISE_SPEED };
    motion.speed += (wanted_speed - motion.speed) * SPEED_RESPONSE * DT;
}
