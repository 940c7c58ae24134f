//! Animation blending: a small state machine says which clips a runner plays, and how much of each.
//!
//! It uses all three blends of [`crate::ai::animation`]. Speed mixes idle, walk and run. A change of
//! state cross-fades. And a reach is laid on top of whatever the legs are doing.

pub mod clips;
pub mod pose;

use super::components::Motion;
use super::physics::{Body, RUN_SPEED, Stance};
use crate::ai::animation::{blend_space, cross_fade, mix, overlay};
use crate::sim::{DT, seconds, ticks};
use hecs::World;
use pose::{Pose, Skeleton};
use serde::Serialize;
use std::f32::consts::TAU;

/// At this share of a run, it is wholly walking.
const WALK_PACE: f32 = 0.35;
/// With blending off, it snaps from walking to running at this share.
const SNAP_TO_RUN_PACE: f32 = 0.65;
pub const RUN_CYCLES_A_SECOND: f32 = 2.1;
/// Rising at this many metres a second is the whole of the jump clip's upward pose.
const FULL_RISE_SPEED: f32 = 8.0;
const FADE_SECONDS: f32 = 0.18;
const LANDING_TICKS: u32 = ticks(0.12);

#[derive(Clone, Copy, PartialEq, Serialize)]
enum State {
    Moving,
    Jumping,
    Landing,
    Climbing,
}

#[derive(Clone, Copy, Serialize)]
pub struct Animation {
    state: State,
    landing_ticks_left: u32,
    /// How much of each `State` is showing. They add up to 1.
    fades: [f32; 4],
    /// The body's speed, rise and facing, each eased, since the body's own can change at once.
    pace: f32,
    rise: f32,
    facing: f32,
    /// Walking and running share it, so that their steps stay together however they are mixed.
    phase: f32,
    /// How far the arm is out, from 0 to 1.
    pub reach: f32,
    age_ticks: u32,
}

/// A clip's pose at this moment, and its share of the blend.
pub struct Layer {
    pub name: &'static str,
    pub pose: Pose,
    pub weight: f32,
}

pub fn animate(world: &mut World, is_blending: bool) {
    for (animation, body, motion) in world.query_mut::<(&mut Animation, &Body, &Motion)>() {
        // Nothing here ranges wider than -1 to 1, so a step of 2 is a snap.
        let step = if is_blending { DT / FADE_SECONDS } else { 2.0 };
        animation.change_state(body.stance);
        cross_fade(&mut animation.fades, animation.state as usize, step)
            .expect("each state has a fade");
        let pace = animation.pace_of(body);
        move_towards(
            &mut animation.pace,
            if is_blending { pace } else { nearest_clip(pace) },
            step,
        );
        move_towards(
            &mut animation.rise,
            (-body.velocity.y / FULL_RISE_SPEED).clamp(-1.0, 1.0),
            step,
        );
        move_towards(&mut animation.facing, body.facing, step);
        move_towards(&mut animation.reach, if motion.is_reaching { 1.0 } else { 0.0 }, step);
        // Strides lengthen with speed, so their rate grows only as its square root.
        animation.phase =
            (animation.phase + TAU * RUN_CYCLES_A_SECOND * animation.pace.sqrt() * DT) % TAU;
        animation.age_ticks += 1;
    }
}

fn move_towards(value: &mut f32, target: f32, step: f32) {
    *value += (target - *value).clamp(-step, step);
}

/// The pace of whichever of idle, walk and run is most like this one.
fn nearest_clip(pace: f32) -> f32 {
    if pace > SNAP_TO_RUN_PACE {
        1.0
    } else if pace > WALK_PACE / 2.0 {
        WALK_PACE
    } else {
        0.0
    }
}

impl Default for Animation {
    fn default() -> Self {
        Self {
            state: State::Moving,
            landing_ticks_left: 0,
            fades: [1.0, 0.0, 0.0, 0.0],
            pace: 0.0,
            rise: 0.0,
            facing: 1.0,
            phase: 0.0,
            reach: 0.0,
            age_ticks: 0,
        }
    }
}

impl Animation {
    fn change_state(&mut self, stance: Stance) {
        self.state = match (stance, self.state) {
            (Stance::Air, _) => State::Jumping,
            (Stance::Ladder | Stance::Mantle { .. }, _) => State::Climbing,
            (Stance::Ground, State::Jumping) => {
                self.landing_ticks_left = LANDING_TICKS;
                State::Landing
            }
            (Stance::Ground, State::Landing) if self.landing_ticks_left > 0 => {
                self.landing_ticks_left -= 1;
                State::Landing
            }
            (Stance::Ground, _) => State::Moving,
        };
    }

    /// Its speed as a share of a run.
    fn pace_of(&self, body: &Body) -> f32 {
        let speed = match self.state {
            State::Climbing => body.velocity.length() * 0.7,
            _ => body.velocity.x.abs(),
        };
        (speed / RUN_SPEED).min(1.0)
    }

    /// Their weights add up to 1.
    pub fn layers(&self) -> [Layer; 6] {
        let [moving, jumping, landing, climbing] = self.fades;
        let [idle, walk, run] =
            blend_space([0.0, WALK_PACE, 1.0], self.pace).expect("the paces rise");
        [
            Layer {
                name: "idle",
                pose: clips::idle(seconds(self.age_ticks)),
                weight: moving * idle,
            },
            Layer { name: "walk", pose: clips::walk(self.phase), weight: moving * walk },
            Layer { name: "run", pose: clips::run(self.phase), weight: moving * run },
            Layer { name: "jump", pose: clips::jump(self.rise), weight: jumping },
            Layer { name: "land", pose: clips::land(), weight: landing },
            Layer { name: "climb", pose: clips::climb(self.phase), weight: climbing },
        ]
    }

    /// Angles are blended, and not places, so that bones keep their lengths.
    pub fn skeleton(&self) -> Skeleton {
        let base = mix(self.layers().map(|layer| (layer.pose, layer.weight)));
        overlay(base, clips::reaching(base), self.reach).skeleton(self.facing)
    }
}
