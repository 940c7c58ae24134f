//! The shapes and colours of birds.

use crate::common::identity::{Badge, Identity};
use crate::gfx::theme::{AMBER, CYAN, GREEN, GROUND, VIOLET, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint};
use glam::{Vec2, vec2};

/// A colour for each way of flying, blended from four without any trigonometry.
pub fn hue(way: Vec2) -> Color {
    let across = if way.x > 0.0 { CYAN } else { Color::from_hex(0xFF7EB6) };
    let upright = if way.y > 0.0 {
        GREEN.towards(AMBER, (0.3 - way.x).clamp(0.0, 1.0))
    } else {
        VIOLET.towards(CYAN, 0.2)
    };
    across.towards(upright, way.y * way.y)
}

/// `tuck` is how far its wings are swept back, from 0 to 1.
pub fn hawk(canvas: &mut Canvas, at: Vec2, way: Vec2, size: f32, color: Color, tuck: f32) {
    let tip = vec2(-0.3, 1.3).lerp(vec2(-0.95, 0.7), tuck);
    let half = [
        vec2(0.85, 0.0),
        vec2(0.42, 0.17),
        vec2(0.4, 0.55 - 0.2 * tuck),
        tip,
        vec2(-0.2, 0.2),
        vec2(-0.9, 0.3),
        vec2(-0.65, 0.0),
    ];
    canvas.draw(Shape::halo(at, Vec2::splat(size * 3.0), color.faded(0.45)));
    let sides =
        [1.0, -1.0].map(|side| half.map(|point| at + way.rotate(point * vec2(size, size * side))));
    for pair in sides.iter().flat_map(|side| side.windows(2)) {
        canvas.draw(Shape::triangle([at, pair[0], pair[1]]).fill(GROUND.towards(color, 0.35)));
    }
    for pair in sides.iter().flat_map(|side| side.windows(2)) {
        canvas.draw(Shape::line(pair[0], pair[1], 2.6).fill(WHITE.towards(color, 0.3)));
    }
}

/// A few boids wheeling about a point.
fn wheel(canvas: &mut Canvas, at: Vec2, radius: f32, seconds: f32) {
    for n in (0..16).map(|n| n as f32) {
        let out = Vec2::from_angle(n * 2.4 + seconds);
        canvas.draw(
            Shape::dart(at + out * radius * (0.15 + n / 18.0).sqrt(), out.perp(), radius * 0.2)
                .fill(hue(out.perp())),
        );
    }
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    match who.badge {
        Badge::Triangle => wheel(canvas, at, radius, seconds),
        badge => hawk(
            canvas,
            at,
            Vec2::from_angle(-0.7),
            radius * 0.7,
            badge_color(badge),
            0.2 + 0.2 * libm::sinf(seconds * 3.0),
        ),
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    wheel(canvas, at, 28.0, 0.0);
}
