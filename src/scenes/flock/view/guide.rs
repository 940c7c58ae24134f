//! A drawing for the "how it works" page. It runs the real search.

use crate::ai::flock::{Boid, Flock, Rules};
use crate::gfx::theme::{AMBER, GREEN, IDLE, WHITE};
use crate::gfx::{Canvas, Rect, Shape, Tint};
use glam::{Vec2, uvec2, vec2};

const BOIDS: u32 = 110;
/// The boid whose search is shown.
const SEARCHER_ID: u32 = 0;
/// On the canvas, in a second.
const DRIFT_SPEED: f32 = 22.0;
/// The fractional parts of multiples of this are spread evenly over a square (the R2 sequence).
const SCATTER_STEP: Vec2 = vec2(0.754_877, 0.569_84);

pub fn grid(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let rules = Rules { radius: (area.h / 5.0).floor(), view_cosine: -1.0, ..Rules::default() };
    let mut flock = Flock::new(area.size(), rules.radius);
    flock.replace(&drifting_boids(area.size(), seconds));
    let Some(slot) = flock.ids().iter().position(|&id| id == SEARCHER_ID) else { return };
    let Some(Boid { position: searcher, .. }) = flock.boid(slot) else { return };

    let mut colors = vec![IDLE; flock.len()];
    let searched = flock.neighbourhood_observed(slot, &rules, |other| {
        colors[other.slot] = if other.is_seen { GREEN } else { AMBER };
    });
    if searched.is_err() {
        // The window is too small to leave the drawing any room.
        return;
    }
    colors[slot] = WHITE;

    draw_cells(canvas, &flock, searcher, area.point());
    let sight = Shape::circle(area.point() + searcher, rules.radius);
    canvas.draw(sight.fill(GREEN.faded(0.1)).stroke(2.0, GREEN));
    for (boid, color) in flock.boids().zip(colors) {
        let heading = boid.velocity.normalize_or(Vec2::X);
        canvas.draw(Shape::dart(area.point() + boid.position, heading, 8.0).fill(color));
    }
}

/// The searcher swings from side to side, and the rest drift in straight lines.
fn drifting_boids(size: Vec2, seconds: f32) -> Vec<Boid> {
    let mut boids = Vec::new();
    for id in 0..BOIDS {
        let velocity = Vec2::from_angle(id as f32 * 0.02 - 0.9) * DRIFT_SPEED;
        let position = if id == SEARCHER_ID {
            size * vec2(0.5 + 0.25 * libm::sinf(seconds * 0.3), 0.5)
        } else {
            (id as f32 * SCATTER_STEP).fract() * size + velocity * seconds
        };
        boids.push(Boid::new(id, position, velocity));
    }
    boids
}

/// The cells that a search from `searcher` reads. `origin` is the world's corner on the canvas.
fn draw_cells(canvas: &mut Canvas, flock: &Flock, searcher: Vec2, origin: Vec2) {
    let (first_corner, cell_size, count) = flock.cells_round(searcher);
    for row in 0..count.y {
        for column in 0..count.x {
            let corner = origin + first_corner + uvec2(column, row).as_vec2() * cell_size;
            let cell = Shape::rect(Rect::new(corner.x, corner.y, cell_size.x, cell_size.y), 0.0);
            canvas.draw(cell.fill(AMBER.faded(0.07)).stroke(1.2, AMBER.faded(0.5)));
        }
    }
}
