//! From a stick to a wheel and pedals. People choose one of two ways, and all minds use the second.

use super::car::{Car, Controls};
use crate::common::typed_params::choice;
use crate::sim::angle;
use crate::sim::input::{Intent, Stick};
use glam::{Vec2, vec2};

/// How far the wheel turns for each radian between the nose and the stick.
const POINTING_GAIN: f32 = 2.6;
/// Between these two angles off the nose, in radians, full throttle fades to full brakes.
const LIFT_ANGLES: [f32; 2] = [0.6, 2.0];
/// A car that is slower than this keeps its throttle however far it has to turn, or it might never.
const CRAWL_SPEED: f32 = 110.0;

choice! {
    pub enum Scheme {
        /// Push the way that the car should go, as in every other scene.
        Point = "point",
        /// Left and right steer, up is the throttle, and down is the brakes.
        Wheel = "wheel",
    }
}

impl Scheme {
    pub fn controls(self, intent: Intent, car: &Car) -> Controls {
        let push = intent.movement.get();
        let (steer, gas) = match self {
            Self::Point => pointing(push, car),
            Self::Wheel => wheel(push),
        };
        Controls { steer, gas, handbrake: intent.a }
    }

    /// The push that steers towards a direction.
    pub fn push_towards(self, way: Vec2, car: &Car) -> Intent {
        let way = way.normalize_or_zero();
        match self {
            Self::Point => Intent { movement: Stick::new(way), ..Intent::default() },
            Self::Wheel => {
                let (steer, gas) = pointing(way, car);
                intent_of(Controls { steer, gas, handbrake: false })
            }
        }
    }
}

fn pointing(push: Vec2, car: &Car) -> (f32, f32) {
    let turn = angle(car.heading, push);
    let [lift, brake] = LIFT_ANGLES;
    let sharpness = ((turn.abs() - lift) / (brake - lift)).clamp(0.0, 1.0);
    let gas = if car.velocity.length() < CRAWL_SPEED { 1.0 } else { 1.0 - 2.0 * sharpness };
    ((POINTING_GAIN * turn).clamp(-1.0, 1.0), gas * push.length())
}

/// A stick moves in a circle. That is stretched to a square, so that a diagonal is full lock and full
/// throttle together.
fn wheel(push: Vec2) -> (f32, f32) {
    let square = push * push.length() / push.abs().max_element().max(f32::EPSILON);
    (square.x, -square.y)
}

/// What a mind's wish comes to, once a stick has rounded it as it does a player's.
pub fn through_the_stick(wish: Controls) -> Controls {
    let (steer, gas) = wheel(intent_of(wish).movement.get());
    Controls { steer, gas, ..wish }
}

/// What [`Scheme::Wheel`] turns back into these controls.
pub fn intent_of(controls: Controls) -> Intent {
    let square = vec2(controls.steer, -controls.gas);
    let push = square.normalize_or_zero() * square.abs().max_element();
    Intent { movement: Stick::new(push), a: controls.handbrake, ..Intent::default() }
}
