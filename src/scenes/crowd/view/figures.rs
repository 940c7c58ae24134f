//! Travellers, runners and the small pictures of them.

use super::super::rules::TRAVELLER;
use crate::ai::crowd::FlowField;
use crate::common::identity::Identity;
use crate::gfx::theme::{DANGER, FOOD, GREEN, GROUND, ORANGE, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint};
use glam::{Vec2, uvec2, vec2};

pub const STREAMS: [Color; 2] = [Color::from_hex(0x6CC4F0), ORANGE];

/// A dot for the first stream, and a diamond for the second.
pub fn body(stream: u8, at: Vec2, radius: f32) -> Shape {
    if stream == 0 { Shape::circle(at, radius * 0.9) } else { Shape::polygon(at, radius * 1.15, 4) }
}

pub fn runner(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32) {
    let color = badge_color(who.badge);
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 4.0), color.faded(0.4)));
    canvas.draw(Shape::circle(at, radius).fill(GROUND).stroke(3.0, color.towards(WHITE, 0.4)));
    canvas.badge(who.badge, at, radius * 0.5);
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    for n in 0..15u8 {
        let (column, row) = (f32::from(n % 5), f32::from(n / 5));
        let place = vec2(
            column * 13.0 - 29.0 + 6.0 * f32::from(n / 5 % 2),
            row * 16.0 - 16.0 + 3.0 * libm::sinf(column * 1.4),
        );
        canvas.draw(body(n / 5 % 2, at + place, 5.0).fill(STREAMS[usize::from(n / 5 % 2)]));
    }
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, _: f32) {
    if who.kind != TRAVELLER.kind {
        return runner(canvas, who, at, radius * 0.7);
    }
    canvas.draw(Shape::circle(at, radius).fill(GREEN.faded(0.08)).stroke(2.0, GREEN));
    for (stream, offset) in [(1, vec2(0.55, 0.2)), (1, vec2(0.1, -0.62)), (0, vec2(-0.45, 0.5))] {
        canvas.draw(
            body(stream, at + offset * radius, radius * 0.16).fill(STREAMS[usize::from(stream)]),
        );
    }
    canvas.draw(body(0, at - vec2(0.25, 0.0) * radius, radius * 0.2).fill(STREAMS[0]));
    canvas.arrow(at - vec2(0.02, 0.06) * radius, at + vec2(0.7, -0.3) * radius, 3.0, GREEN);
}

/// A real field, round a jam that drifts.
pub fn field(canvas: &mut Canvas, area: Rect, time: f32) {
    let side = area.h / 9.0;
    let cells = uvec2((area.w / side).max(2.0) as u32, 9);
    let size = cells.as_vec2();
    let middles =
        || (0..cells.x * cells.y).map(|n| uvec2(n % cells.x, n / cells.x).as_vec2() + 0.5);
    let (jam, goal) =
        (size / 2.0 + vec2(0.0, 2.0 * libm::sinf(time * 0.7)), vec2(size.x - 0.5, 4.5));
    let costs: Vec<_> = middles().map(|at| 1.0 + 3.0 * (2.8 - at.distance(jam)).max(0.0)).collect();
    let (field, place) = (FlowField::new(cells, 1.0, &costs, [goal]), |at: Vec2| {
        area.center() + (at - size / 2.0) * side
    });
    canvas.draw(Shape::halo(place(jam), Vec2::splat(3.4 * side), DANGER.faded(0.7)));
    for at in middles().filter(|&at| at != goal) {
        let half = field.direction(at) * 0.36;
        canvas.arrow(place(at - half), place(at + half), 1.8, FOOD);
    }
    canvas.draw(Shape::circle(place(goal), side * 0.35).fill(GREEN).glow(12.0));
}
