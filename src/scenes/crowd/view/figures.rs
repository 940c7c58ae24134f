//! Travellers, runners and the small pictures of them.

use crate::ai::crowd::FlowField;
use crate::common::identity::Identity;
use crate::gfx::theme::{DANGER, FOOD, GREEN, GROUND, ORANGE, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint};
use crate::scenes::crowd::TRAVELLER;
use crate::scenes::crowd::people::Stream;
use glam::{Vec2, uvec2, vec2};

const SKY_BLUE: Color = Color::from_hex(0x6CC4F0);

pub fn stream_color(stream: Stream) -> Color {
    match stream {
        Stream::Blue => SKY_BLUE,
        Stream::Orange => ORANGE,
    }
}

/// A dot or a diamond, so that the streams differ in more than colour.
pub fn body(stream: Stream, at: Vec2, radius: f32) -> Shape {
    match stream {
        Stream::Blue => Shape::circle(at, radius * 0.9),
        Stream::Orange => Shape::polygon(at, radius * 1.15, 4),
    }
}

fn traveller(canvas: &mut Canvas, stream: Stream, at: Vec2, radius: f32) {
    canvas.draw(body(stream, at, radius).fill(stream_color(stream)));
}

pub fn runner(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32) {
    let color = badge_color(who.badge);
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 4.0), color.faded(0.4)));
    canvas.draw(Shape::circle(at, radius).fill(GROUND).stroke(3.0, color.towards(WHITE, 0.4)));
    canvas.badge(who.badge, at, radius * 0.5);
}

/// Three wavy lanes.
pub fn icon(canvas: &mut Canvas, at: Vec2) {
    for (lane, stream) in [Stream::Blue, Stream::Orange, Stream::Blue].into_iter().enumerate() {
        let left = if stream == Stream::Blue { -29.0 } else { -23.0 };
        for column in 0..5 {
            let x = left + column as f32 * 13.0;
            let y = lane as f32 * 16.0 - 16.0 + 3.0 * libm::sinf(column as f32 * 1.4);
            traveller(canvas, stream, at + vec2(x, y), 5.0);
        }
    }
}

/// A traveller is shown picking its way between three others.
pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, _: f32) {
    if who.kind != TRAVELLER.kind {
        runner(canvas, who, at, radius * 0.7);
        return;
    }
    let place = |x: f32, y: f32| at + vec2(x, y) * radius;
    canvas.draw(Shape::circle(at, radius).fill(GREEN.faded(0.08)).stroke(2.0, GREEN));
    traveller(canvas, Stream::Orange, place(0.55, 0.2), radius * 0.16);
    traveller(canvas, Stream::Orange, place(0.1, -0.62), radius * 0.16);
    traveller(canvas, Stream::Blue, place(-0.45, 0.5), radius * 0.16);
    traveller(canvas, Stream::Blue, place(-0.25, 0.0), radius * 0.2);
    canvas.arrow(place(-0.02, -0.06), place(0.7, -0.3), 3.0, GREEN);
}

/// A real field, round a jam that drifts. Its distances are in cells.
pub fn flow_field(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const ROWS: u32 = 9;
    const JAM_RADIUS: f32 = 2.8;
    let side = area.h / ROWS as f32;
    let cells = uvec2((area.w / side).max(2.0) as u32, ROWS);
    let size = cells.as_vec2();
    let centre_of = |cell: u32| uvec2(cell % cells.x, cell / cells.x).as_vec2() + 0.5;
    let centres: Vec<Vec2> = (0..cells.element_product()).map(centre_of).collect();

    let jam = size / 2.0 + vec2(0.0, 2.0 * libm::sinf(seconds * 0.7));
    let goal = vec2(size.x - 0.5, size.y / 2.0);
    let cost = |centre: &Vec2| 1.0 + 3.0 * (JAM_RADIUS - centre.distance(jam)).max(0.0);
    let costs: Vec<f32> = centres.iter().map(cost).collect();
    let Ok(field) = FlowField::new(cells, 1.0, &costs, [goal]) else { return };

    let place = |point: Vec2| area.center() + (point - size / 2.0) * side;
    canvas.draw(Shape::halo(place(jam), Vec2::splat(3.4 * side), DANGER.faded(0.7)));
    for &centre in centres.iter().filter(|&&centre| centre != goal) {
        let half = field.direction(centre) * 0.36;
        canvas.arrow(place(centre - half), place(centre + half), 1.8, FOOD);
    }
    canvas.draw(Shape::circle(place(goal), side * 0.35).fill(GREEN).glow(12.0));
}
