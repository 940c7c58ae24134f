//! How a runner moves. Players, bots, and the jumps that bots only imagine all go through here.

use super::skyline::Skyline;
use crate::sim::input::Intent;
use crate::sim::{DT, ticks};
use glam::{Vec2, vec2};

pub const RUN_SPEED: f32 = 7.0;
/// Half a runner's width.
pub const HALF: f32 = 0.3;
/// On the ground, and in the air.
const ACCELERATIONS: [f32; 2] = [45.0, 28.0];
const CLIMB_SPEED: f32 = 4.0;
/// A ledge this far above its feet can be grabbed.
const GRAB: f32 = 1.4;
const MANTLE_TICKS: u32 = ticks(0.3);
/// A jump still works this long after leaving an edge, and is remembered this long before landing.
const COYOTE_TICKS: u32 = ticks(0.1);
const BUFFER_TICKS: u32 = ticks(0.12);
/// Once the button is let go, gravity is this much stronger until the top of the jump.
const CUT: f32 = 2.6;

#[derive(Clone, Copy, PartialEq)]
pub struct Physics {
    pub gravity: f32,
    pub jump_speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Ground,
    Air,
    Ladder,
    /// Pulling itself over a ledge: to where, and the ticks left.
    Mantle(Vec2, u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub feet: Vec2,
    pub velocity: Vec2,
    pub stance: Stance,
    /// 1 or -1.
    pub facing: f32,
    coyote: u32,
    buffer: u32,
    held_jump: bool,
}

impl Body {
    pub fn new(feet: Vec2, speed: f32) -> Self {
        let (velocity, facing) = (vec2(speed, 0.0), speed.signum());
        Self {
            feet,
            velocity,
            stance: Stance::Ground,
            facing,
            coyote: 0,
            buffer: 0,
            held_jump: false,
        }
    }

    pub fn roof(&self, skyline: &Skyline) -> usize {
        skyline.under(self.feet.x, HALF)
    }

    pub fn step(&mut self, intent: Intent, physics: Physics, skyline: &Skyline) {
        let is_press = intent.a && !self.held_jump;
        self.held_jump = intent.a;
        self.buffer = if is_press { BUFFER_TICKS } else { self.buffer.saturating_sub(1) };
        let has_footing = matches!(self.stance, Stance::Ground | Stance::Ladder);
        self.coyote = if has_footing { COYOTE_TICKS } else { self.coyote.saturating_sub(1) };
        if let Stance::Mantle(to, left) = self.stance {
            return self.mantle(to, left);
        }
        if self.buffer > 0 && self.coyote > 0 {
            (self.velocity.y, self.stance, self.buffer, self.coyote) =
                (-physics.jump_speed, Stance::Air, 0, 0);
        }
        let push = intent.movement.get();
        self.run(push.x, skyline);
        if self.climb(push, skyline) {
            return;
        }
        let is_cut = self.velocity.y < 0.0 && !intent.a;
        self.velocity.y += physics.gravity * if is_cut { CUT } else { 1.0 } * DT;
        let floor = skyline.0[self.roof(skyline)].top;
        self.feet.y = (self.feet.y + self.velocity.y * DT).min(floor);
        self.stance = if self.feet.y == floor { Stance::Ground } else { Stance::Air };
        self.velocity.y *= f32::from(self.stance == Stance::Air);
    }

    fn run(&mut self, push: f32, skyline: &Skyline) {
        // A diagonal on the keys is still a full run.
        let wanted =
            if push.abs() > 0.7 && push.abs() < 0.72 { push.signum() } else { push } * RUN_SPEED;
        let most = ACCELERATIONS[usize::from(self.stance != Stance::Ground)] * DT;
        self.velocity.x += (wanted - self.velocity.x).clamp(-most, most);
        self.facing = if push.abs() > 0.1 { push.signum() } else { self.facing };
        let free = self.feet.x + self.velocity.x * DT;
        let (mut x, ahead) =
            (free.clamp(HALF, skyline.width() - HALF), skyline.0[skyline.under(free, HALF)]);
        if ahead.top < self.feet.y {
            x = if self.feet.x < ahead.left {
                ahead.left - HALF - 0.01
            } else {
                ahead.right + HALF + 0.01
            };
        }
        (self.feet.x, self.velocity.x) = (x, if x == free { self.velocity.x } else { 0.0 });
    }

    /// Returns whether it has hold of a wall, which it takes by pushing at that, or up.
    fn climb(&mut self, push: Vec2, skyline: &Skyline) -> bool {
        let (own, beside) =
            (self.roof(skyline), skyline.under(self.feet.x + 0.05 * self.facing, HALF));
        let (rise, is_pushing) =
            (self.feet.y - skyline.0[beside].top, push.x.abs() > 0.1 || push.y < -0.5);
        let is_hanging = self.stance == Stance::Ladder && push.y < 0.5;
        if rise <= 0.0 || self.velocity.y < -CLIMB_SPEED || !is_pushing && !is_hanging {
            return false;
        }
        if rise <= GRAB {
            self.stance =
                Stance::Mantle(self.feet + vec2(2.0 * HALF * self.facing, -rise), MANTLE_TICKS);
        } else if skyline.has_ladder(own.min(beside)) {
            (self.stance, self.velocity.y) = (Stance::Ladder, -CLIMB_SPEED * f32::from(is_pushing));
            self.feet.y += self.velocity.y * DT;
        }
        matches!(self.stance, Stance::Mantle(..)) || skyline.has_ladder(own.min(beside))
    }

    /// Up for two thirds of the time, and then over.
    fn mantle(&mut self, to: Vec2, left: u32) {
        let (before, rising) = (self.feet, left.saturating_sub(MANTLE_TICKS / 3));
        if rising > 0 {
            self.feet.y += (to.y - self.feet.y) / rising as f32;
        } else {
            self.feet.x += (to.x - self.feet.x) / left as f32;
        }
        self.velocity = (self.feet - before) / DT;
        self.stance = if left > 1 { Stance::Mantle(to, left - 1) } else { Stance::Ground };
    }
}
