//! The runner and the chasers at any size, and the scene's icon.

use crate::common::identity::Identity;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{FOOD, GROUND, IDLE, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::maze::{AMBUSHER, RUNNER};
use glam::{Vec2, vec2};

pub fn runner(canvas: &mut Canvas, who: Identity, at: Vec2, heading: Vec2, radius: f32) {
    canvas.cell(who.badge, at, radius, 0.0);
    canvas.draw(Shape::circle(at + heading * radius * 0.25, radius * 0.35).fill(WHITE));
}

/// A chaser is its badge, with one eye. In `fear`, it goes grey and trembles by those seconds.
pub fn chaser(
    canvas: &mut Canvas,
    who: Identity,
    at: Vec2,
    heading: Vec2,
    radius: f32,
    fear: Option<f32>,
) {
    let color = fear.map_or(badge_color(who.badge), |_| IDLE.towards(FOOD, 0.4));
    let at = at + Vec2::X * fear.map_or(0.0, |seconds| 0.08 * radius * libm::sinf(seconds * 50.0));
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 3.0), color.faded(0.3)));
    canvas.icon(Icon::Badge(who.badge), at, radius * 1.15, color);
    canvas.icon(Icon::Badge(who.badge), at, radius * 0.9, GROUND.towards(color, 0.25));
    let eye = at + vec2(0.0, 0.08 * radius);
    canvas.draw(Shape::circle(eye, radius * 0.38).fill(WHITE));
    let pupil = radius * if fear.is_some() { 0.1 } else { 0.2 };
    canvas.draw(Shape::circle(eye + heading * radius * 0.15, pupil).fill(GROUND));
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let heading = Vec2::from_angle(seconds);
    if who.is_player() || who.badge == RUNNER.badge {
        runner(canvas, who, at, heading, radius * 0.8);
    } else {
        chaser(canvas, who, at, heading, radius * 0.8, None);
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let neon = Color::from_hex(super::board::WALL_COLORS[0]);
    for [left, right, y] in [[-32.0, 32.0, -18.0], [-32.0, -6.0, 18.0], [14.0, 32.0, 18.0]] {
        canvas.draw(Shape::line(at + vec2(left, y), at + vec2(right, y), 3.0).fill(neon));
    }
    chaser(canvas, AMBUSHER, at - vec2(20.0, 0.0), Vec2::X, 10.0, None);
    canvas.badge(Identity::PLAYER.badge, at + vec2(8.0, 0.0), 9.0);
    canvas.draw(Shape::circle(at + vec2(27.0, 0.0), 2.5).fill(FOOD));
}
