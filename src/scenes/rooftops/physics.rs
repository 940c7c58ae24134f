//! How a runner moves. Players, bots, and the jumps that bots only imagine all go through here.
//!
//! Distances are in metres, with y down.

use super::skyline::Skyline;
use crate::sim::input::Intent;
use crate::sim::{DT, ticks};
use glam::{Vec2, vec2};
use serde::Serialize;

pub const RUN_SPEED: f32 = 7.0;
pub const HALF_WIDTH: f32 = 0.3;
const HALF_HEIGHT: f32 = 0.9;
const GROUND_ACCELERATION: f32 = 45.0;
const AIR_ACCELERATION: f32 = 28.0;
const CLIMB_SPEED: f32 = 4.0;
/// A ledge this far above its feet can be grabbed.
const GRAB_HEIGHT: f32 = 1.4;
/// A wall stops it this far short, and it can hold one from this far.
const WALL_GAP: f32 = 0.01;
const WALL_REACH: f32 = 0.05;
const MANTLE_TICKS: u32 = ticks(0.3);
/// A jump still works this long after leaving an edge, and is remembered this long before landing.
const COYOTE_TICKS: u32 = ticks(0.1);
const BUFFER_TICKS: u32 = ticks(0.12);
/// Once the button is let go, gravity is this much stronger until the top of the jump.
const JUMP_CUT: f32 = 2.6;
/// A sideways push of the stick that is less than this does not count.
const DEAD_ZONE: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub struct Physics {
    pub gravity: f32,
    pub jump_speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Stance {
    Ground,
    Air,
    Ladder,
    /// Pulling itself over a ledge.
    Mantle {
        to: Vec2,
        ticks_left: u32,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    pub feet: Vec2,
    pub velocity: Vec2,
    pub stance: Stance,
    /// 1 for right, or -1 for left.
    pub facing: f32,
    /// How much longer it may jump, and how much longer it wants to.
    coyote_ticks: u32,
    buffer_ticks: u32,
    was_jump_held: bool,
}

impl Body {
    /// On the ground, and running to the right at `speed`, which may be negative.
    pub fn new(feet: Vec2, speed: f32) -> Self {
        Self {
            feet,
            velocity: vec2(speed, 0.0),
            stance: Stance::Ground,
            facing: speed.signum(),
            coyote_ticks: 0,
            buffer_ticks: 0,
            was_jump_held: false,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.feet - vec2(0.0, HALF_HEIGHT)
    }

    /// The roof that it is on or over.
    pub fn roof(&self, skyline: &Skyline) -> usize {
        skyline.under(self.feet.x, HALF_WIDTH)
    }

    pub fn step(&mut self, intent: Intent, physics: Physics, skyline: &Skyline) {
        self.update_jump_timers(intent.a);
        if let Stance::Mantle { to, ticks_left } = self.stance {
            return self.mantle(to, ticks_left);
        }
        if self.buffer_ticks > 0 && self.coyote_ticks > 0 {
            self.jump(physics);
        }
        let push = intent.movement.get();
        self.run(push.x, skyline);
        let has_hold = self.climb(push, skyline);
        if !has_hold {
            self.fall(intent.a, physics, skyline);
        }
    }

    fn update_jump_timers(&mut self, is_jump_held: bool) {
        let is_press = is_jump_held && !self.was_jump_held;
        self.was_jump_held = is_jump_held;
        self.buffer_ticks =
            if is_press { BUFFER_TICKS } else { self.buffer_ticks.saturating_sub(1) };
        let has_footing = matches!(self.stance, Stance::Ground | Stance::Ladder);
        self.coyote_ticks =
            if has_footing { COYOTE_TICKS } else { self.coyote_ticks.saturating_sub(1) };
    }

    fn jump(&mut self, physics: Physics) {
        self.velocity.y = -physics.jump_speed;
        self.stance = Stance::Air;
        self.buffer_ticks = 0;
        self.coyote_ticks = 0;
    }

    fn run(&mut self, push: f32, skyline: &Skyline) {
        // A diagonal on the keys is still a full run.
        let is_diagonal = push.abs() > 0.7 && push.abs() < 0.72;
        let wanted_speed = RUN_SPEED * if is_diagonal { push.signum() } else { push };
        let acceleration =
            if self.stance == Stance::Ground { GROUND_ACCELERATION } else { AIR_ACCELERATION };
        self.velocity.x +=
            (wanted_speed - self.velocity.x).clamp(-acceleration * DT, acceleration * DT);
        if push.abs() > DEAD_ZONE {
            self.facing = push.signum();
        }

        let unblocked_x = self.feet.x + self.velocity.x * DT;
        let ahead = skyline.roofs[skyline.under(unblocked_x, HALF_WIDTH)];
        self.feet.x = if ahead.top >= self.feet.y {
            unblocked_x.clamp(HALF_WIDTH, skyline.width() - HALF_WIDTH)
        } else if self.feet.x < ahead.left {
            ahead.left - HALF_WIDTH - WALL_GAP
        } else {
            ahead.right + HALF_WIDTH + WALL_GAP
        };
        if self.feet.x != unblocked_x {
            self.velocity.x = 0.0;
        }
    }

    /// Returns whether it has hold of a wall, which it takes by pushing at that, or up.
    fn climb(&mut self, push: Vec2, skyline: &Skyline) -> bool {
        let beside = skyline.under(self.feet.x + WALL_REACH * self.facing, HALF_WIDTH);
        let wall_height = self.feet.y - skyline.roofs[beside].top;
        let is_pushing = push.x.abs() > DEAD_ZONE || push.y < -0.5;
        let is_hanging = self.stance == Stance::Ladder && push.y < 0.5;
        let is_still_leaping = self.velocity.y < -CLIMB_SPEED;
        if wall_height <= 0.0 || is_still_leaping || !(is_pushing || is_hanging) {
            return false;
        }

        if wall_height <= GRAB_HEIGHT {
            let to = self.feet + vec2(2.0 * HALF_WIDTH * self.facing, -wall_height);
            self.stance = Stance::Mantle { to, ticks_left: MANTLE_TICKS };
            return true;
        }
        let has_ladder = skyline.roofs[self.roof(skyline).min(beside)].has_ladder;
        if has_ladder {
            self.stance = Stance::Ladder;
            self.velocity.y = if is_pushing { -CLIMB_SPEED } else { -0.0 };
            self.feet.y += self.velocity.y * DT;
        }
        has_ladder
    }

    fn fall(&mut self, is_jump_held: bool, physics: Physics, skyline: &Skyline) {
        let is_cut_short = self.velocity.y < 0.0 && !is_jump_held;
        let gravity = if is_cut_short { physics.gravity * JUMP_CUT } else { physics.gravity };
        self.velocity.y += gravity * DT;
        let floor = skyline.roofs[self.roof(skyline)].top;
        self.feet.y = (self.feet.y + self.velocity.y * DT).min(floor);
        if self.feet.y == floor {
            self.stance = Stance::Ground;
            self.velocity.y = 0.0;
        } else {
            self.stance = Stance::Air;
        }
    }

    /// Up for two thirds of the time, and then over.
    fn mantle(&mut self, to: Vec2, ticks_left: u32) {
        let before = self.feet;
        let rising_ticks = ticks_left.saturating_sub(MANTLE_TICKS / 3);
        if rising_ticks > 0 {
            self.feet.y += (to.y - self.feet.y) / rising_ticks as f32;
        } else {
            self.feet.x += (to.x - self.feet.x) / ticks_left as f32;
        }
        self.velocity = (self.feet - before) / DT;
        self.stance = match ticks_left - 1 {
            0 => Stance::Ground,
            ticks_left => Stance::Mantle { to, ticks_left },
        };
    }
}
