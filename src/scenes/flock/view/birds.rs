//! The shapes and colours of birds.

use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, CYAN, GREEN, GROUND, VIOLET, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::flock::BOID;
use glam::{Vec2, vec2};

const PINK: u32 = 0xFF7EB6;
/// Turning by about this many radians for each, as a sunflower's seeds do, spreads boids evenly.
const GOLDEN_ANGLE: f32 = 2.4;
const WHEELING_BOIDS: u32 = 16;

/// A colour for each heading, blended from four without any trigonometry.
pub fn hue(heading: Vec2) -> Color {
    let horizontal = if heading.x > 0.0 { CYAN } else { Color::from_hex(PINK) };
    let vertical = if heading.y > 0.0 {
        GREEN.towards(AMBER, (0.3 - heading.x).clamp(0.0, 1.0))
    } else {
        VIOLET.towards(CYAN, 0.2)
    };
    horizontal.towards(vertical, heading.y * heading.y)
}

/// `tuck` is how far its wings are swept back, from 0 to 1.
pub fn hawk(canvas: &mut Canvas, at: Vec2, heading: Vec2, size: f32, color: Color, tuck: f32) {
    let beak = vec2(0.85, 0.0);
    let shoulder = vec2(0.42, 0.17);
    let wrist = vec2(0.4, 0.55 - 0.2 * tuck);
    let wing_tip = vec2(-0.3, 1.3).lerp(vec2(-0.95, 0.7), tuck);
    let hip = vec2(-0.2, 0.2);
    let tail_tip = vec2(-0.9, 0.3);
    let tail_notch = vec2(-0.65, 0.0);
    let half_outline = [beak, shoulder, wrist, wing_tip, hip, tail_tip, tail_notch];

    let mut edges = Vec::new();
    for mirror in [1.0, -1.0] {
        let points =
            half_outline.map(|point| at + heading.rotate(point * vec2(size, size * mirror)));
        edges.extend(points.windows(2).map(|edge| [edge[0], edge[1]]));
    }
    canvas.draw(Shape::halo(at, Vec2::splat(size * 3.0), color.faded(0.45)));
    for &[from, to] in &edges {
        canvas.draw(Shape::triangle([at, from, to]).fill(GROUND.towards(color, 0.35)));
    }
    for &[from, to] in &edges {
        canvas.draw(Shape::line(from, to, 2.6).fill(WHITE.towards(color, 0.3)));
    }
}

/// A few boids wheeling about a point.
fn wheel(canvas: &mut Canvas, centre: Vec2, radius: f32, seconds: f32) {
    for index in 0..WHEELING_BOIDS {
        let outwards = Vec2::from_angle(index as f32 * GOLDEN_ANGLE + seconds);
        let at = centre + outwards * radius * (0.15 + index as f32 / 18.0).sqrt();
        let heading = outwards.perp();
        canvas.draw(Shape::dart(at, heading, radius * 0.2).fill(hue(heading)));
    }
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    if who.badge == BOID.badge {
        wheel(canvas, at, radius, seconds);
    } else {
        let tuck = 0.2 + 0.2 * libm::sinf(seconds * 3.0);
        hawk(canvas, at, Vec2::from_angle(-0.7), radius * 0.7, badge_color(who.badge), tuck);
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    wheel(canvas, at, 28.0, 0.0);
}
