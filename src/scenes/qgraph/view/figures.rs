//! What a chamber may hold, the scene's icon, and drawings for its "how it works" page.

use crate::ai::learn::{QTable, Update};
use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, DANGER, GROUND, IDLE, MUTED, TEXT, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, heat};
use crate::scenes::qgraph::{Q, SARSA};
use glam::{Vec2, vec2};

pub fn gem(canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
    let corners = [
        [-0.5, -0.65],
        [0.5, -0.65],
        [0.95, -0.15],
        [0.0, 0.9],
        [-0.95, -0.15],
        [-0.3, -0.15],
        [0.3, -0.15],
    ];
    let corners = corners.map(|corner| at + Vec2::from(corner) * radius);
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 2.8), color.faded(0.3)));
    canvas.draw(Shape::circle(at, radius * 0.9).fill(GROUND.towards(color, 0.1)));
    for [from, to] in
        [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0], [4, 2], [0, 5], [5, 3], [1, 6], [6, 3]]
    {
        canvas.draw(Shape::line(corners[from], corners[to], (radius * 0.08).max(1.2)).fill(color));
    }
}

pub fn monster(canvas: &mut Canvas, at: Vec2, radius: f32, seconds: f32) {
    canvas.draw(Shape::circle(at, radius).fill(GROUND));
    canvas.draw(
        Shape::blob(at, radius * 1.1, seconds, 11)
            .fill(DANGER.faded(0.9))
            .stroke(2.4, DANGER)
            .glow(18.0),
    );
    for side in [1.0, -1.0] {
        let corners =
            [[0.6, -0.4], [0.12, -0.05], [0.5, 0.05]].map(|[x, y]| at + vec2(x * side, y) * radius);
        canvas.draw(Shape::triangle(corners).fill(WHITE));
    }
    let tooth = |n: u32| at + vec2(-0.42 + 0.14 * n as f32, 0.36 + 0.16 * (n % 2) as f32) * radius;
    (0..6).for_each(|n| canvas.draw(Shape::line(tooth(n), tooth(n + 1), 1.5).fill(DANGER)));
}

pub fn pit(canvas: &mut Canvas, at: Vec2, radius: f32) {
    for (share, opacity) in [(1.0, 1.0), (0.68, 0.55), (0.38, 0.3)] {
        let rim = Shape::polygon(at, radius * share, 6).facing(Vec2::from_angle(share * 2.0));
        canvas.draw(rim.fill(GROUND).stroke(2.0, DANGER.faded(opacity)));
    }
}

pub fn exit(canvas: &mut Canvas, at: Vec2, radius: f32, seconds: f32) {
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 4.0), AMBER.faded(0.45)));
    canvas.draw(
        Shape::dashes(at, radius * 1.15, 12.0, 0.5)
            .facing(Vec2::from_angle(seconds * 0.5))
            .stroke(3.0, AMBER),
    );
    canvas.draw(Shape::circle(at, radius * 0.85).fill(AMBER));
    canvas.arrow(
        at + vec2(0.0, radius * 0.45),
        at - vec2(0.0, radius * 0.55),
        radius * 0.17,
        GROUND,
    );
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let color = badge_color(who.badge);
    canvas.draw(
        Shape::circle(at, radius).fill(GROUND.towards(color, 0.2)).stroke(radius * 0.13, color),
    );
    canvas.draw(
        Shape::dashes(at, radius * 1.25, 3.0, 0.6)
            .facing(Vec2::from_angle(seconds))
            .stroke(2.0, color),
    );
    canvas.badge(who.badge, at, radius * 0.5);
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let places =
        [[-28.0, 12.0], [-14.0, -14.0], [4.0, 12.0], [27.0, -10.0]].map(|it| at + Vec2::from(it));
    for (index, shade) in [0.3, 0.55, 0.8, 1.0].into_iter().enumerate() {
        canvas.draw(
            Shape::line(places[index], places[(index + 1).min(3)], 3.0).fill(heat::color(shade)),
        );
        canvas.draw(
            Shape::circle(places[index], 4.0 + 4.0 * shade)
                .fill(GROUND)
                .stroke(2.4, heat::color(shade)),
        );
    }
}

/// A real table, as it learns a corridor.
pub fn spreading(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const ROOMS: usize = 4;
    let (mut table, steps) =
        (QTable::new(ROOMS + 1, 1), (seconds * 1.8).rem_euclid(5.0 * ROOMS as f32));
    for room in (0..steps as usize).map(|step| step % ROOMS) {
        let reward = if room + 1 == ROOMS { 100.0 } else { 0.0 };
        table.learn(
            room,
            0,
            Update { reward, next: table.get(room + 1, 0), discount: 0.8, rate: 1.0 },
        );
    }
    let place =
        |room: f32| area.point() + area.size() * vec2(0.07 + 0.84 * room / ROOMS as f32, 0.55);
    for room in 0..ROOMS {
        let (value, [from, to]) =
            (table.get(room, 0), [0.0, 1.0].map(|on| place(room as f32 + on)));
        let color = if value > 0.0 { heat::color(value as f32 / 100.0) } else { IDLE };
        canvas.draw(Shape::line(from, to, 5.0).fill(color));
        canvas.draw(Shape::circle(from, 13.0).fill(GROUND).stroke(2.4, color));
        let style = Type::mono(24.0).color(if value > 0.0 { TEXT } else { MUTED }).centred();
        canvas.text(&format!("{value:.0}"), from.midpoint(to) - vec2(0.0, 38.0), style);
    }
    exit(canvas, place(ROOMS as f32), 20.0, seconds);
    portrait(canvas, Q, place(steps % ROOMS as f32), 14.0, seconds);
    let trip = format!("trip {}", steps as usize / ROOMS + 1);
    canvas.text(&trip, area.center() + vec2(0.0, 70.0), Type::mono(19.0).color(MUTED).centred());
}

pub fn cliff(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let place =
        |[x, y]: [f32; 2]| area.point() + area.size() * vec2(0.08 + 0.168 * x, 0.16 + 0.22 * y);
    for [x, y] in (0..24).map(|n| [(n % 6) as f32, (n / 6) as f32]) {
        match (x < 5.0, y < 3.0) {
            (_, true) => canvas.draw(Shape::circle(place([x, y]), 4.0).fill(IDLE)),
            (true, _) => pit(canvas, place([x, y]), 19.0),
            _ => exit(canvas, place([x, y]), 17.0, seconds),
        }
    }
    for (who, y) in [(SARSA, 0.0), (Q, 2.0)] {
        let corners = [[0.0, 2.0], [0.0, y], [5.0, y], [5.0, 2.6]].map(place);
        corners.windows(2).for_each(|leg| {
            canvas.draw(Shape::line(leg[0], leg[1], 3.0).fill(badge_color(who.badge)))
        });
        portrait(canvas, who, corners[1].lerp(corners[2], (seconds * 0.2).fract()), 13.0, seconds);
    }
}
