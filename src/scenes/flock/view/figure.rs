//! A drawing for the "how it works" page. It runs the real search.

use crate::ai::flock::{Boid, Flock, Rules};
use crate::gfx::theme::{AMBER, GREEN, IDLE, WHITE};
use crate::gfx::{Canvas, Rect, Shape, Tint};
use glam::{Vec2, vec2};

pub fn grid(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let mut rules = Rules::default();
    (rules.radius, rules.view_cosine) = ((area.h / 5.0).floor(), -1.0);
    let boid = |id: u32| {
        let (n, velocity) = (id as f32, Vec2::from_angle(id as f32 * 0.02 - 0.9) * 22.0);
        Boid::new(
            id,
            vec2((n * 0.754_877).fract(), (n * 0.569_84).fract()) * area.size()
                + velocity * seconds,
            velocity,
        )
    };
    let mut boids: Vec<_> = (0..110).map(boid).collect();
    boids[0].position = area.size() * vec2(0.5 + 0.25 * libm::sinf(seconds * 0.3), 0.5);
    let mut flock = Flock::new(area.size(), rules.radius);
    flock.replace(&boids);
    let Some(slot) = flock.ids().iter().position(|&id| id == 0) else { return };
    let (me, mut colors) = (flock.boid(slot).position, vec![IDLE; flock.len()]);
    flock.neighbourhood(slot, &rules, |other, seen| {
        colors[other] = if seen { GREEN } else { AMBER }
    });
    colors[slot] = WHITE;
    let (first, cell, count) = flock.cells_round(me);
    for n in 0..count.x * count.y {
        let corner = area.point() + first + vec2((n % count.x) as f32, (n / count.x) as f32) * cell;
        canvas.draw(
            Shape::rect(Rect::new(corner.x, corner.y, cell.x, cell.y), 0.0)
                .fill(AMBER.faded(0.07))
                .stroke(1.2, AMBER.faded(0.5)),
        );
    }
    canvas.draw(
        Shape::circle(area.point() + me, rules.radius).fill(GREEN.faded(0.1)).stroke(2.0, GREEN),
    );
    for (boid, color) in flock.boids().zip(colors) {
        canvas.draw(
            Shape::dart(area.point() + boid.position, boid.velocity.normalize_or(Vec2::X), 8.0)
                .fill(color),
        );
    }
}
