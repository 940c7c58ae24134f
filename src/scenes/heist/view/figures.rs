//! People, jewels, and the pictures on the "how it works" page.

use crate::ai::sense::Belief;
use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, CYAN, GROUND, IDLE, MUTED, TEXT, VIOLET, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, centred};
use glam::{IVec2, Vec2, ivec2, vec2};

pub fn person(
    canvas: &mut Canvas,
    who: Identity,
    at: Vec2,
    facing: Vec2,
    radius: f32,
    color: Color,
) {
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 3.0), color.faded(0.3)));
    canvas.draw(
        Shape::line(at + facing * radius, at + facing * radius * 1.55, radius * 0.35).fill(color),
    );
    canvas.draw(Shape::circle(at, radius).fill(GROUND).stroke(radius * 0.24, color));
    canvas.badge(who.badge, at, radius * 0.45);
}

pub fn jewel(canvas: &mut Canvas, at: Vec2, radius: f32) {
    let point = |x: f32, y: f32| at + vec2(x, y) * radius;
    let top_left = point(-0.5, -0.75);
    let top_right = point(0.5, -0.75);
    let left = point(-1.0, -0.2);
    let centre = point(0.0, -0.2);
    let right = point(1.0, -0.2);
    let tip = point(0.0, 0.95);
    let shaded_facets = [
        ([left, right, tip], 0.3),
        ([top_left, left, centre], 0.55),
        ([top_right, right, centre], 0.4),
        ([top_left, top_right, centre], 0.8),
        ([point(-0.35, -0.2), point(0.35, -0.2), tip], 0.6),
    ];
    for (facet, shade) in shaded_facets {
        canvas.draw(
            Shape::triangle(facet)
                .fill(GROUND.towards(CYAN, shade))
                .stroke(1.4, CYAN.towards(WHITE, 0.4)),
        );
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    canvas.draw(
        Shape::sector(at - vec2(32.0, 16.0), 46.0, 0.45)
            .facing(vec2(1.0, 0.15))
            .fill(AMBER.faded(0.35)),
    );
    canvas.draw(Shape::circle(at - vec2(30.0, 16.0), 5.0).fill(AMBER));
    jewel(canvas, at + vec2(12.0, 12.0), 17.0);
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, time: f32) {
    let facing = Vec2::from_angle(0.5 * libm::sinf(time) - 0.5);
    let color = badge_color(who.badge);
    canvas.draw(Shape::sector(at, radius * 1.2, 0.6).facing(facing).fill(color.faded(0.2)));
    person(canvas, who, at, facing, radius * 0.55, color);
}

/// A real map, spreading round a wall from where a thief was lost.
pub fn belief(canvas: &mut Canvas, area: Rect, time: f32) {
    let size = ivec2(15, 9);
    let start = ivec2(3, 2);
    let is_wall = |at: IVec2| at.x == 7 && at.y != 6 || at.y == 4 && at.x < 5;
    let mut belief = Belief::new(size, |at| !is_wall(at));
    belief.hint(start, Vec2::X, 1.0).expect("that is a share");
    let spreads = (time * 5.0 + 12.0) as u32 % 36;
    for _ in 0..spreads {
        belief.spread(|_| Some(0.25)).expect("that is a chance");
    }
    let side = (area.size() / size.as_vec2()).min_element();
    for at in (0..size.element_product()).map(|n| ivec2(n % size.x, n / size.x)) {
        let color = if is_wall(at) {
            IDLE
        } else {
            VIOLET.faded(0.04 + (belief.chance(at) * 12.0).sqrt().min(0.9))
        };
        let middle = area.center() + (at.as_vec2() + 0.5 - size.as_vec2() / 2.0) * side;
        canvas.draw(Shape::rect(centred(middle, Vec2::splat(side * 0.9)), 3.0).fill(color));
    }
}

/// An example, with one line lit after another.
pub fn reasoning(canvas: &mut Canvas, area: Rect, time: f32) {
    let lines = [
        ("FACT", "a door is open"),
        ("RULE", "no guard did: intruder"),
        ("GOAL", "look in that room"),
        ("PLAN", "key, unlock, look"),
    ];
    let step = (area.h / 4.0).min(70.0);
    for (n, (kind, words)) in lines.into_iter().enumerate() {
        let row = centred(
            area.center() + vec2(0.0, (n as f32 - 1.5) * step),
            vec2(area.w - 20.0, step - 14.0),
        );
        let is_lit = time as usize % lines.len() == n;
        canvas.tile(row, if is_lit { 1.0 } else { 0.0 }, AMBER);
        canvas.text(kind, vec2(row.x + 14.0, row.center().y), Type::caption().color(MUTED));
        canvas.text(
            words,
            vec2(row.x + 84.0, row.center().y),
            Type::mono(19.0).color(TEXT).fit(row.w - 94.0),
        );
    }
}
