//! Survivors, zombies and items, at any size.

use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, DANGER, GROUND, MUTED, REWARD, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint, centred};
use crate::scenes::zombies::brain::{Breed, ItemKind};
use glam::{Vec2, vec2};

pub fn survivor(
    canvas: &mut Canvas,
    who: Identity,
    at: Vec2,
    facing: Vec2,
    radius: f32,
    is_armed: bool,
) {
    let color = badge_color(who.badge);
    let reach = if is_armed { 1.9 } else { 1.25 };
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 3.0), color.faded(0.25)));
    canvas.draw(Shape::line(at, at + facing * radius * reach, radius * 0.36).fill(color));
    canvas.draw(
        Shape::circle(at, radius).fill(GROUND.towards(color, 0.15)).stroke(radius * 0.18, color),
    );
    canvas.badge(who.badge, at, radius * 0.5);
}

/// Its arms swing as `phase` grows.
pub fn zombie(canvas: &mut Canvas, breed: Breed, at: Vec2, heading: Vec2, radius: f32, phase: f32) {
    let flesh = GROUND.towards(DANGER, 0.25);
    let line = (radius * 0.16).max(1.6);
    // A runner's arms trail behind it, like streaks of speed.
    let is_runner = breed == Breed::Runner;
    let reach = if is_runner { -2.4 } else { 1.7 };
    let width = if is_runner { 0.12 } else { 0.3 };
    for side in [1.0, -1.0] {
        let shoulder = at + heading.perp() * side * radius * 0.68;
        let swing = side * libm::sinf(phase);
        let hand = shoulder + heading * radius * (reach + 0.25 * swing);
        canvas.draw(Shape::line(shoulder, hand, radius * width).fill(DANGER.faded(0.9)));
    }
    let body = match breed {
        Breed::Normal => Shape::circle(at, radius),
        Breed::Runner => Shape::polygon(at, radius * 1.45, 3).facing(heading),
        Breed::Heavy => Shape::polygon(at, radius * 1.08, 8).facing(heading),
    };
    canvas.draw(body.fill(flesh).stroke(line, DANGER));
    canvas.draw(Shape::circle(at + heading * radius * 0.2, radius * 0.4).fill(DANGER.faded(0.6)));
}

pub fn item_color(kind: ItemKind) -> Color {
    match kind {
        ItemKind::Gun => WHITE,
        ItemKind::Medkit => REWARD,
        ItemKind::Food => AMBER,
        ItemKind::Garbage => MUTED,
    }
}

/// `size` is about half its width.
pub fn item(canvas: &mut Canvas, kind: ItemKind, at: Vec2, size: f32, color: Color) {
    let mut bar = |from: [f32; 2], to: [f32; 2], width: f32| {
        let [from, to] = [from, to].map(|end| at + Vec2::from(end) * size);
        canvas.draw(Shape::line(from, to, width * size).fill(color));
    };
    let outline = match kind {
        ItemKind::Gun => {
            bar([-0.75, -0.35], [0.9, -0.35], 0.44);
            bar([-0.45, -0.3], [-0.7, 0.6], 0.46);
            bar([-0.4, 0.2], [0.15, 0.05], 0.14);
            return;
        }
        ItemKind::Medkit => {
            bar([-0.4, 0.0], [0.4, 0.0], 0.24);
            bar([0.0, -0.4], [0.0, 0.4], 0.24);
            Shape::rect(centred(at, vec2(1.9, 1.6) * size), size * 0.3)
        }
        ItemKind::Food => {
            bar([-0.55, -0.35], [0.55, -0.35], 0.14);
            bar([-0.55, 0.35], [0.55, 0.35], 0.14);
            Shape::rect(centred(at, vec2(1.3, 1.8) * size), size * 0.35)
        }
        ItemKind::Garbage => {
            bar([0.0, -0.6], [-0.3, -0.95], 0.14);
            bar([0.0, -0.6], [0.3, -0.95], 0.14);
            Shape::polygon(at + vec2(0.0, size * 0.1), size * 0.75, 5).facing(Vec2::NEG_Y)
        }
    };
    canvas.draw(outline.stroke(size * 0.15, color));
}
