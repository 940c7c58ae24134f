//! What a chamber may hold, the scene's icon, and drawings for its "how it works" page.

use crate::ai::Invalid;
use crate::ai::learn::{QTable, Update};
use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, DANGER, GROUND, IDLE, MUTED, TEXT, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, heat};
use crate::scenes::qgraph::cave::EXIT_REWARD;
use crate::scenes::qgraph::{Q, SARSA};
use glam::{Vec2, vec2};

fn polyline(canvas: &mut Canvas, corners: &[Vec2], width: f32, color: Color) {
    for pair in corners.windows(2) {
        canvas.draw(Shape::line(pair[0], pair[1], width).fill(color));
    }
}

pub fn gem(canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 2.8), color.faded(0.3)));
    canvas.draw(Shape::circle(at, radius * 0.9).fill(GROUND.towards(color, 0.1)));

    let point = |x: f32, y: f32| at + vec2(x, y) * radius;
    let top_left = point(-0.5, -0.65);
    let top_right = point(0.5, -0.65);
    let left = point(-0.95, -0.15);
    let right = point(0.95, -0.15);
    let tip = point(0.0, 0.9);
    let width = (radius * 0.08).max(1.2);
    // First comes the outline, and then the facets.
    polyline(canvas, &[top_left, top_right, right, tip, left, top_left], width, color);
    polyline(canvas, &[left, right], width, color);
    polyline(canvas, &[top_left, point(-0.3, -0.15), tip], width, color);
    polyline(canvas, &[top_right, point(0.3, -0.15), tip], width, color);
}

pub fn monster(canvas: &mut Canvas, at: Vec2, radius: f32, seconds: f32) {
    canvas.draw(Shape::circle(at, radius).fill(GROUND));
    let body = Shape::blob(at, radius * 1.1, seconds, 11);
    canvas.draw(body.fill(DANGER.faded(0.9)).stroke(2.4, DANGER).glow(18.0));

    let point = |x: f32, y: f32| at + vec2(x, y) * radius;
    for side in [1.0, -1.0] {
        let eye = [point(0.6 * side, -0.4), point(0.12 * side, -0.05), point(0.5 * side, 0.05)];
        canvas.draw(Shape::triangle(eye).fill(WHITE));
    }
    let teeth: [Vec2; 7] = std::array::from_fn(|corner| {
        point(-0.42 + 0.14 * corner as f32, 0.36 + 0.16 * (corner % 2) as f32)
    });
    polyline(canvas, &teeth, 1.5, DANGER);
}

pub fn pit(canvas: &mut Canvas, at: Vec2, radius: f32) {
    for (size, opacity) in [(1.0, 1.0), (0.68, 0.55), (0.38, 0.3)] {
        let rim = Shape::polygon(at, radius * size, 6).facing(Vec2::from_angle(size * 2.0));
        canvas.draw(rim.fill(GROUND).stroke(2.0, DANGER.faded(opacity)));
    }
}

pub fn exit(canvas: &mut Canvas, at: Vec2, radius: f32, seconds: f32) {
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 4.0), AMBER.faded(0.45)));
    let ring = Shape::dashes(at, radius * 1.15, 12.0, 0.5).facing(Vec2::from_angle(seconds * 0.5));
    canvas.draw(ring.stroke(3.0, AMBER));
    canvas.draw(Shape::circle(at, radius * 0.85).fill(AMBER));
    let tail = at + vec2(0.0, radius * 0.45);
    let head = at - vec2(0.0, radius * 0.55);
    canvas.arrow(tail, head, radius * 0.17, GROUND);
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let color = badge_color(who.badge);
    let disc = Shape::circle(at, radius).fill(GROUND.towards(color, 0.2));
    canvas.draw(disc.stroke(radius * 0.13, color));
    let ring = Shape::dashes(at, radius * 1.25, 3.0, 0.6).facing(Vec2::from_angle(seconds));
    canvas.draw(ring.stroke(2.0, color));
    canvas.badge(who.badge, at, radius * 0.5);
}

/// Four chambers in a chain, each worth more than the last.
pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let offsets = [vec2(-28.0, 12.0), vec2(-14.0, -14.0), vec2(4.0, 12.0), vec2(27.0, -10.0)];
    for (chamber, shade) in [0.3, 0.55, 0.8, 1.0].into_iter().enumerate() {
        let place = at + offsets[chamber];
        let color = heat::color(shade);
        if let Some(&next) = offsets.get(chamber + 1) {
            canvas.draw(Shape::line(place, at + next, 3.0).fill(color));
        }
        canvas.draw(Shape::circle(place, 4.0 + 4.0 * shade).fill(GROUND).stroke(2.4, color));
    }
}

/// The rooms of a corridor, before its exit.
const ROOMS: usize = 4;

/// What has been learned of the corridor after some steps along it, trip after trip.
fn corridor_table(steps: usize) -> Result<QTable, Invalid> {
    let mut table = QTable::new(ROOMS + 1, 1);
    for step in 0..steps {
        let room = step % ROOMS;
        let reward = if room + 1 == ROOMS { EXIT_REWARD } else { 0.0 };
        let next = table.get(room + 1, 0)?;
        table.learn(room, 0, Update { reward, next, discount: 0.8, rate: 1.0 })?;
    }
    Ok(table)
}

/// A real table, as it learns a corridor.
pub fn spreading(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const STEPS_A_SECOND: f32 = 1.8;
    const TRIPS: f32 = 5.0;
    let steps = (seconds * STEPS_A_SECOND).rem_euclid(TRIPS * ROOMS as f32);
    let table = corridor_table(steps as usize).expect("the table has every room");
    let place =
        |room: f32| area.point() + area.size() * vec2(0.07 + 0.84 * room / ROOMS as f32, 0.55);
    for room in 0..ROOMS {
        let value = table.matrix()[(room, 0)];
        let from = place(room as f32);
        let to = place(room as f32 + 1.0);
        let color = if value > 0.0 { heat::color(value as f32 / EXIT_REWARD as f32) } else { IDLE };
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

/// SARSA takes the far row, and Q-learning the one beside the pits.
pub fn cliff(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const LAST_COLUMN: u32 = 5;
    const LAST_ROW: u32 = 3;
    let place = |column: f32, row: f32| {
        area.point() + area.size() * vec2(0.08 + 0.168 * column, 0.16 + 0.22 * row)
    };
    for row in 0..=LAST_ROW {
        for column in 0..=LAST_COLUMN {
            let at = place(column as f32, row as f32);
            if row < LAST_ROW {
                canvas.draw(Shape::circle(at, 4.0).fill(IDLE));
            } else if column < LAST_COLUMN {
                pit(canvas, at, 19.0);
            } else {
                exit(canvas, at, 17.0, seconds);
            }
        }
    }
    for (who, row) in [(SARSA, 0.0), (Q, 2.0)] {
        let left = place(0.0, row);
        let right = place(LAST_COLUMN as f32, row);
        let route = [place(0.0, 2.0), left, right, place(LAST_COLUMN as f32, 2.6)];
        polyline(canvas, &route, 3.0, badge_color(who.badge));
        portrait(canvas, who, left.lerp(right, (seconds * 0.2).fract()), 13.0, seconds);
    }
}
