//! The hand-written driver. It has learned the track by heart, as a racing line, and follows that by
//! context steering: the line ahead is interesting, and a wall that is near is dangerous.

use super::racing_line::RacingLine;
use crate::ai::steering::{ContextChoice, ContextMaps};
use crate::scenes::racers::car::{Car, Controls};
use crate::scenes::racers::track::Track;
use crate::sim::angle;
use glam::Vec2;

pub const SLOTS: usize = 17;
/// Between one slot and the next, in radians.
const SLOT_ANGLE: f32 = 0.15;
/// It aims at the point of the line that is this far ahead, and then so many seconds more.
const LEAST_LOOK_AHEAD: f32 = 26.0;
const LOOK_AHEAD_SECONDS: f32 = 0.16;
/// The same, for how far off a wall starts to be a danger.
const LEAST_WARINESS: f32 = 20.0;
const WARINESS_SECONDS: f32 = 0.18;
const DANGER_TOLERANCE: f32 = 0.02;
/// How far it turns the wheel for each radian that it is off course.
const STEERING_GAIN: f32 = 3.4;
/// It also steers against this share of the angle at which it is sliding.
const SLIDE_ALLOWANCE: f32 = 0.3;
/// This far over the speed that it wants, it is off the throttle. At twice that, it is hard on the brakes.
const PEDAL_SPEED: f32 = 11.0;

/// The record of a decision. The driver acts on it, and the X-ray shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub target: Vec2,
    /// How far off a wall was a danger.
    pub wariness: f32,
    pub maps: ContextMaps<SLOTS>,
    pub choice: ContextChoice<SLOTS>,
    /// In the way that the car is really going. It slows for that.
    pub danger_ahead: f32,
    pub speed: f32,
    pub wanted_speed: f32,
    pub controls: Controls,
}

/// `pace` is the share of the line's speed that it dares.
pub fn decide(
    car: &Car,
    track: &Track,
    line: &RacingLine,
    pace: f32,
    minds_walls: bool,
) -> Decision {
    let speed = car.velocity.length();
    let target = point_ahead(car, track, line, LEAST_LOOK_AHEAD + LOOK_AHEAD_SECONDS * speed);
    let wariness = LEAST_WARINESS + WARINESS_SECONDS * speed;

    let mut maps = ContextMaps::new(std::array::from_fn(|slot| {
        let turn = (slot as f32 - (SLOTS / 2) as f32) * SLOT_ANGLE;
        car.heading.rotate(Vec2::from_angle(turn))
    }));
    maps.want(target - car.position, 1.0);
    if minds_walls {
        for (danger, way) in maps.danger.iter_mut().zip(maps.directions) {
            *danger = (1.0 - track.ray(car.cell, car.position, way) / wariness).max(0.0);
        }
    }
    let choice = maps.choose(DANGER_TOLERANCE).expect("there are slots");

    let slide = angle(car.velocity, car.heading);
    let off_course = angle(car.heading, choice.direction) + SLIDE_ALLOWANCE * slide;
    let danger_ahead = danger_towards(car.velocity, &maps);
    let mut wanted_speed = pace * line.speeds[track.index(car.cell + 1)];
    if danger_ahead > 0.0 {
        wanted_speed = wanted_speed.min(speed * (1.0 - danger_ahead));
    }
    let controls = Controls {
        steer: (STEERING_GAIN * off_course).clamp(-1.0, 1.0),
        gas: ((wanted_speed - speed) / PEDAL_SPEED + 1.0).clamp(-1.0, 1.0),
        handbrake: false,
    };
    Decision { target, wariness, maps, choice, danger_ahead, speed, wanted_speed, controls }
}

fn danger_towards(way: Vec2, maps: &ContextMaps<SLOTS>) -> f32 {
    let alignment = |slot: usize| maps.directions[slot].dot(way);
    let nearest = (0..SLOTS).max_by(|&a, &b| alignment(a).total_cmp(&alignment(b)));
    nearest.filter(|&slot| alignment(slot) > 0.0).map_or(0.0, |slot| maps.danger[slot])
}

/// The point of the line that is `lead` farther round the lap than the car.
fn point_ahead(car: &Car, track: &Track, line: &RacingLine, lead: f32) -> Vec2 {
    let gates = (car.distance + lead) / track.spacing();
    let cell = gates.floor() as i32;
    let point = |cell| line.points[track.index(cell)];
    point(cell).lerp(point(cell + 1), gates - gates.floor())
}
