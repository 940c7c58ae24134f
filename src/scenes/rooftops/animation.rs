//! The animation state machine: which clips a runner is playing, and how much of each.

use super::physics::{Body, RUN_SPEED, Stance};
use super::poses;
use super::poses::{JOINTS, Pose};
use crate::sim::{DT, seconds, ticks};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

pub const CLIPS: [&str; 6] = ["idle", "walk", "run", "jump", "land", "climb"];
/// At this share of a run, it is wholly walking.
const WALK: f32 = 0.35;
const FADE_SECONDS: f32 = 0.18;
const LANDING_TICKS: u32 = ticks(0.12);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Moving,
    Jumping,
    /// With the ticks left.
    Landing(u32),
    Climbing,
}

#[derive(Clone, Copy)]
pub struct Animation {
    state: State,
    /// Of the four states. They add up to 1.
    fades: [f32; 4],
    /// The body's speed, rise and facing, eased, since those can change at once.
    pace: f32,
    rise: f32,
    facing: f32,
    /// Walking and running share it, so that their steps stay together however they are mixed.
    phase: f32,
    pub reach: f32,
    tick: u32,
}

impl Animation {
    pub fn new() -> Self {
        Self {
            state: State::Moving,
            fades: [1.0, 0.0, 0.0, 0.0],
            pace: 0.0,
            rise: 0.0,
            facing: 1.0,
            phase: 0.0,
            reach: 0.0,
            tick: 0,
        }
    }

    pub fn update(&mut self, body: &Body, reaches: bool, blends: bool) {
        self.state = match (body.stance, self.state) {
            (Stance::Air, _) => State::Jumping,
            (Stance::Ladder | Stance::Mantle(..), _) => State::Climbing,
            (Stance::Ground, State::Jumping) => State::Landing(LANDING_TICKS),
            (Stance::Ground, State::Landing(left @ 1..)) => State::Landing(left - 1),
            (Stance::Ground, _) => State::Moving,
        };
        let current = match self.state {
            State::Moving => 0,
            State::Jumping => 1,
            State::Landing(_) => 2,
            State::Climbing => 3,
        };
        let step = if blends { DT / FADE_SECONDS } else { 2.0 };
        let ease = |value: &mut f32, to: f32| *value += (to - *value).clamp(-step, step);
        // The rest fade out in proportion, so one fade can interrupt another.
        let others = 1.0 - self.fades[current];
        let kept = if others > step { 1.0 - step / others } else { 0.0 };
        self.fades = self.fades.map(|fade| fade * kept);
        self.fades[current] = 1.0 - others * kept;

        let speed = if self.state == State::Climbing {
            body.velocity.length() * 0.7
        } else {
            body.velocity.x.abs()
        };
        let pace = (speed / RUN_SPEED).min(1.0);
        let nearest_clip =
            [0.0, WALK, 1.0][usize::from(pace > WALK / 2.0) + usize::from(pace > 0.65)];
        ease(&mut self.pace, if blends { pace } else { nearest_clip });
        ease(&mut self.rise, (-body.velocity.y / 8.0).clamp(-1.0, 1.0));
        ease(&mut self.facing, body.facing);
        ease(&mut self.reach, f32::from(reaches));
        // Strides lengthen with speed, so their rate grows more slowly.
        self.phase = (self.phase + TAU * 2.1 * self.pace.sqrt() * DT) % TAU;
        self.tick += 1;
    }

    /// Of [`CLIPS`].
    pub fn weights(&self) -> [f32; 6] {
        let [moving, jump, land, climb] = self.fades;
        let (idle, run) =
            ((1.0 - self.pace / WALK).max(0.0), ((self.pace - WALK) / (1.0 - WALK)).max(0.0));
        [moving * idle, moving * (1.0 - idle - run), moving * run, jump, land, climb]
    }

    pub fn joints(&self) -> [Vec2; JOINTS] {
        let (phase, time) = (self.phase, seconds(self.tick));
        let clips = [
            poses::idle(time),
            poses::walk(phase),
            poses::run(phase),
            poses::jump(self.rise),
            poses::land(),
            poses::climb(phase),
        ];
        let base = clips
            .into_iter()
            .zip(self.weights())
            .fold(Pose::default(), |sum, (clip, weight)| sum.plus(clip, weight));
        let pose = base.plus(poses::reaching(base), self.reach).plus(base, -self.reach);
        pose.joints().map(|joint| joint * vec2(self.facing, 1.0))
    }
}
