//! A car at any size, the scene's icon, and its picture of breeding.

use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, CYAN, DANGER, GREEN, GROUND, MUTED, VIOLET, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, centred};
use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};

/// `size` is half of its length, and `wheel` is from -1 to 1.
pub fn car(canvas: &mut Canvas, at: Vec2, heading: Vec2, wheel: f32, size: f32, color: Color) {
    let place = |along: f32, across: f32| at + heading.rotate(vec2(along, across)) * size;
    let steered = heading.rotate(Vec2::from_angle(0.5 * wheel));
    for side in [-1.0, 1.0] {
        for (along, way) in [(0.5, steered), (-0.6, heading)] {
            let tyre = centred(place(along, 0.52 * side), vec2(0.52, 0.28) * size);
            canvas.draw(Shape::rect(tyre, 0.08 * size).facing(way).fill(color));
        }
    }
    let body = [place(1.25, 0.0), place(-0.95, 0.48), place(-0.95, -0.48)];
    canvas.draw(Shape::triangle(body).fill(GROUND.towards(color, 0.3)).stroke(0.17 * size, color));
}

pub fn cross(canvas: &mut Canvas, at: Vec2, size: f32) {
    for arm in [vec2(size, size), vec2(size, -size)] {
        canvas.draw(Shape::line(at - arm, at + arm, 0.4 * size).fill(DANGER.faded(0.85)));
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    car(canvas, at + vec2(-15.0, 12.0), Vec2::from_angle(-0.2), 0.0, 15.0, CYAN);
    car(canvas, at + vec2(13.0, -9.0), Vec2::from_angle(-0.5), -0.5, 17.0, GREEN);
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let wheel = libm::sinf(2.0 * seconds);
    let heading = Vec2::from_angle(-0.4 - 0.2 * libm::cosf(2.0 * seconds));
    car(canvas, at, heading, wheel, 0.85 * radius, badge_color(who.badge));
}

/// Two parents' genes, and a child's, which are filled in one at a time.
pub fn breeding(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const GENES: u32 = 10;
    const CYCLE_SECONDS: f32 = 5.0;
    let rng = &mut Random::seed_from_u64((seconds / CYCLE_SECONDS) as u64);
    let filled = (seconds % CYCLE_SECONDS * 4.0) as u32;
    let step = vec2(area.w / GENES as f32, area.h / 3.0);
    for (row, name) in
        (0u8..).zip(["ONE PARENT", "THEIR CHILD, WITH MUTATIONS IN RED", "THE OTHER"])
    {
        let style = Type::caption().color(MUTED).fit(area.w);
        canvas.text(name, area.point() + vec2(0.0, 10.0 + step.y * f32::from(row)), style);
    }
    for gene in 0..GENES {
        let parents = [AMBER, VIOLET].map(|color| (rng.random_range(0.25..1.0), color));
        let inherited = parents[usize::from(rng.random::<bool>())];
        let child =
            if rng.random_bool(0.2) { (rng.random_range(0.25..1.0), DANGER) } else { inherited };
        let rows = [Some(parents[0]), (gene < filled).then_some(child), Some(parents[1])];
        for (row, bar) in (1u8..).zip(rows) {
            let Some((value, color)) = bar else { continue };
            let height = value * (step.y - 34.0);
            let foot = area.point() + step * vec2(gene as f32, f32::from(row)) - vec2(0.0, 8.0);
            let rect = Rect::new(foot.x, foot.y - height, step.x - 6.0, height);
            canvas.draw(Shape::rect(rect, 3.0).fill(color));
        }
    }
}
