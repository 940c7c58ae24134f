//! The floor, the walls and the doors, and in X-ray the field and the density.

use super::super::explain::GATE_NAMES;
use super::super::hall::{CIRCLE_RADIUS, Layout, MAIN_GATE, MIDDLE};
use super::super::rush::{POST_RADIUS, Rush};
use super::super::signs::{CELL, CELLS, middles};
use super::figures::STREAMS;
use crate::ai::crowd::Wall;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, DANGER, EDGE, GREEN, GROUND, PANEL, TEXT};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::sim::cursor::BOARD;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const STONE: Color = Color::from_hex(0x6F98DC);
/// People to a square metre at which a place starts to glow, and at which it is called a jam.
const BUSY: f32 = 1.3;
const JAM: f32 = 2.6;

pub fn floor(canvas: &mut Canvas, camera: &Camera, rush: &Rush, is_xray: bool) {
    let (area, zoom) = (camera.rect_to_canvas(Vec2::ZERO, BOARD), camera.zoom());
    canvas.draw(Shape::rect(area, 0.0).fill(PANEL.faded(0.75)));
    canvas.grid(area, 64.0 * zoom);
    if rush.rules.layout == Layout::Circle {
        canvas.draw(
            Shape::dashes(camera.to_canvas(MIDDLE), CIRCLE_RADIUS * zoom, 90.0, 0.4)
                .stroke(2.0, EDGE.towards(STONE, 0.4)),
        );
    }
    for (cell, at) in middles().enumerate() {
        let heat = (rush.signs.density(cell) - BUSY * if is_xray { 0.6 } else { 1.0 }) / JAM;
        if heat > 0.03 {
            canvas.draw(Shape::halo(
                camera.to_canvas(at),
                Vec2::splat(2.0 * CELL * zoom),
                DANGER.faded(0.4 * heat.min(1.0)),
            ));
        }
    }
}

/// Names the most crowded place, if it is a jam.
pub fn jam(canvas: &mut Canvas, camera: &Camera, rush: &Rush) {
    let crowded =
        || middles().enumerate().filter(|it| rush.signs.density(it.0) > JAM).map(|it| it.1);
    if let count @ 12.. = crowded().count() {
        let middle = crowded().sum::<Vec2>() / count as f32;
        let at = crowded().min_by_key(|at| at.distance(middle) as u32).unwrap_or(middle);
        canvas.pill(
            "jam",
            &[camera.to_canvas(at - vec2(60.0, 0.0))],
            Type::bold(18.0),
            DANGER,
            true,
        );
    }
}

pub fn arrows(canvas: &mut Canvas, camera: &Camera, rush: &Rush, stream: usize) {
    let Some(field) = rush.signs.fields.get(stream) else { return };
    let is_shown = |&(n, at): &(usize, Vec2)| {
        n % CELLS.x as usize % 4 == 2
            && n / CELLS.x as usize % 3 == 1
            && field.cost_to_go(at).is_finite()
    };
    for (_, at) in middles().enumerate().filter(is_shown) {
        let half = field.direction(at) * 17.0;
        canvas.arrow(
            camera.to_canvas(at - half),
            camera.to_canvas(at + half),
            1.8,
            STREAMS[stream].towards(TEXT, 0.5).faded(0.85),
        );
    }
}

/// A pillar of some size has a face: the largest a clock, whose hand comes round as a train leaves.
fn pillar(canvas: &mut Canvas, at: Vec2, radius: f32, wall: &Wall, rush: &Rush) {
    canvas.draw(Shape::circle(at, radius * 0.8).stroke(1.2, STONE.faded(0.4)));
    if wall.radius > 50.0 {
        let share = (rush.age % rush.train_ticks()) as f32 / rush.train_ticks() as f32;
        canvas.draw(Shape::dashes(at, radius * 0.7, 12.0, 0.07).stroke(radius * 0.14, STONE));
        for (turns, length, color) in [(0.68, 0.42, TEXT), (share, 0.66, AMBER)] {
            canvas.draw(
                Shape::line(at, at + Vec2::from_angle(TAU * (turns - 0.25)) * radius * length, 3.0)
                    .fill(color),
            );
        }
    } else if wall.radius > 30.0 {
        canvas.text("i", at, Type::bold(radius).centred());
    }
}

pub fn walls(canvas: &mut Canvas, camera: &Camera, rush: &Rush) {
    let zoom = camera.zoom();
    for wall in &rush.hall.walls {
        let [from, to] = wall.ends.map(|end| camera.to_canvas(end));
        canvas.draw(
            Shape::line(from, to, (2.0 * wall.radius * zoom).max(1.0))
                .fill(GROUND.towards(STONE, 0.12))
                .stroke(3.0, STONE),
        );
        if from == to {
            pillar(canvas, from, wall.radius * zoom, wall, rush);
        }
    }
    for post in &rush.posts {
        let shape = Shape::circle(camera.to_canvas(post.at), POST_RADIUS * zoom * 0.9);
        canvas.draw(if post.is_up {
            shape.fill(GROUND.towards(AMBER, 0.4)).stroke(2.0, AMBER)
        } else {
            shape.stroke(1.5, AMBER.faded(0.5))
        });
    }
    for door in &rush.hall.entrances {
        let ([from, to], inward) = (door.line.ends.map(|end| camera.to_canvas(end)), door.inward());
        canvas.draw(Shape::line(from, to, 6.0).fill(GROUND));
        let count = (door.width() / 44.0).ceil();
        for n in 0..count as u32 {
            let at = from.lerp(to, (n as f32 + 0.5) / count) - inward * 7.0;
            canvas.draw(Shape::dart(at, inward, 6.0).fill(STREAMS[door.stream]));
        }
    }
    for (exit, door) in rush.hall.exits.iter().enumerate() {
        let ([from, to], across) =
            (door.line.ends.map(|end| camera.to_canvas(end)), door.inward() * 6.0);
        let color = if !rush.is_gate(exit) {
            STREAMS[door.stream]
        } else if rush.is_open(exit) {
            GREEN
        } else {
            DANGER
        };
        canvas.draw(Shape::line(from, to, 6.0).fill(if rush.is_open(exit) {
            GROUND
        } else {
            DANGER
        }));
        canvas.dashed(from, to, 2.0, color);
        [from, to]
            .into_iter()
            .for_each(|end| canvas.draw(Shape::line(end - across, end + across, 6.0).fill(color)));
    }
}

/// Each gate's letter, inside a ring that runs down until it shuts.
pub fn gate_signs(canvas: &mut Canvas, camera: &Camera, rush: &Rush) {
    let radius = (19.0 * camera.zoom()).max(12.0);
    canvas.layer = Layer::Labels;
    for (gate, name) in GATE_NAMES.into_iter().enumerate().filter(|it| rush.is_gate(it.0)) {
        let at = camera.to_canvas(rush.hall.exits[gate].middle()) + vec2(radius + 12.0, 0.0);
        let left = if gate == MAIN_GATE {
            1.0
        } else {
            rush.gates[gate].open_for as f32 / rush.open_ticks() as f32
        };
        let color = if left == 0.0 {
            DANGER
        } else if left < 0.25 {
            AMBER
        } else {
            GREEN
        };
        canvas.draw(Shape::circle(at, radius).fill(GROUND).stroke(1.2, color.faded(0.5)));
        if left > 0.0 {
            canvas.draw(
                Shape::sector(at, radius, left * TAU / 2.0)
                    .facing(Vec2::from_angle(TAU * (left / 2.0 - 0.25)))
                    .fill(color.faded(0.55)),
            );
        }
        canvas.text(
            name,
            at,
            Type::bold(radius * 1.15).centred().color(if left > 0.0 { TEXT } else { color }),
        );
    }
}
