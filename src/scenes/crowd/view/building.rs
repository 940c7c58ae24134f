//! The floor, the walls, the doors and the gates.

use super::figures::stream_color;
use crate::ai::crowd::Wall;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, DANGER, EDGE, GREEN, GROUND, PANEL, TEXT};
use crate::gfx::{Canvas, Color, Shape, Tint, Type};
use crate::scenes::crowd::barriers::{Barriers, POST_RADIUS};
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::gates::{GATE_NAMES, Gates, MAIN_GATE, open_ticks, ticks_between_trains};
use crate::scenes::crowd::hall::{CIRCLE_RADIUS, Hall, Layout, MIDDLE};
use crate::sim::cursor::BOARD;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const STONE: Color = Color::from_hex(0x6F98DC);
/// A pillar is drawn as a clock, or else as an information desk, if its radius is more than this.
const CLOCK_RADIUS: f32 = 50.0;
const DESK_RADIUS: f32 = 30.0;
/// A gate's sign turns amber with this share of its time left.
const CLOSING_SHARE: f32 = 0.25;

pub fn floor(canvas: &mut Canvas, camera: &Camera, hall: &Hall) {
    let area = camera.rect_to_canvas(Vec2::ZERO, BOARD);
    canvas.draw(Shape::rect(area, 0.0).fill(PANEL.faded(0.75)));
    canvas.grid(area, 64.0 * camera.zoom());
    if hall.layout == Layout::Circle {
        let ring =
            Shape::dashes(camera.to_canvas(MIDDLE), CIRCLE_RADIUS * camera.zoom(), 90.0, 0.4);
        canvas.draw(ring.stroke(2.0, EDGE.towards(STONE, 0.4)));
    }
}

fn ends_on_canvas(camera: &Camera, wall: &Wall) -> [Vec2; 2] {
    wall.ends.map(|end| camera.to_canvas(end))
}

pub fn walls(canvas: &mut Canvas, camera: &Camera, game: &RushHour, age: u32) {
    for wall in &game.hall.walls {
        let [from, to] = ends_on_canvas(camera, wall);
        let radius = wall.radius * camera.zoom();
        let shape = Shape::line(from, to, (2.0 * radius).max(1.0));
        canvas.draw(shape.fill(GROUND.towards(STONE, 0.12)).stroke(3.0, STONE));

        let is_pillar = from == to;
        if is_pillar {
            canvas.draw(Shape::circle(from, radius * 0.8).stroke(1.2, STONE.faded(0.4)));
            if wall.radius > CLOCK_RADIUS {
                let interval = ticks_between_trains(&game.tuning);
                clock_face(canvas, from, radius, (age % interval) as f32 / interval as f32);
            } else if wall.radius > DESK_RADIUS {
                canvas.text("i", from, Type::bold(radius).centred());
            }
        }
    }
}

/// The direction that is some turns clockwise from straight up.
fn clockwise_from_top(turns: f32) -> Vec2 {
    Vec2::from_angle(TAU * (turns - 0.25))
}

/// Its long hand comes round to the top as a train leaves.
fn clock_face(canvas: &mut Canvas, centre: Vec2, radius: f32, long_hand_turns: f32) {
    canvas.draw(Shape::dashes(centre, radius * 0.7, 12.0, 0.07).stroke(radius * 0.14, STONE));
    let hand = |turns: f32, length: f32| {
        Shape::line(centre, centre + clockwise_from_top(turns) * radius * length, 3.0)
    };
    canvas.draw(hand(0.68, 0.42).fill(TEXT));
    canvas.draw(hand(long_hand_turns, 0.66).fill(AMBER));
}

pub fn posts(canvas: &mut Canvas, camera: &Camera, barriers: &Barriers) {
    for post in &barriers.posts {
        let shape =
            Shape::circle(camera.to_canvas(post.position), POST_RADIUS * camera.zoom() * 0.9);
        canvas.draw(if post.is_up {
            shape.fill(GROUND.towards(AMBER, 0.4)).stroke(2.0, AMBER)
        } else {
            shape.stroke(1.5, AMBER.faded(0.5))
        });
    }
}

/// Each is a gap in the wall, with darts that point in.
pub fn entrances(canvas: &mut Canvas, camera: &Camera, hall: &Hall) {
    for door in &hall.entrances {
        let [from, to] = ends_on_canvas(camera, &door.line);
        canvas.draw(Shape::line(from, to, 6.0).fill(GROUND));
        let darts = (door.width() / 44.0).ceil();
        for dart in 0..darts as u32 {
            let place = from.lerp(to, (dart as f32 + 0.5) / darts) - door.inward() * 7.0;
            canvas.draw(Shape::dart(place, door.inward(), 6.0).fill(stream_color(door.stream)));
        }
    }
}

pub fn exits(canvas: &mut Canvas, camera: &Camera, hall: &Hall, gates: &Gates) {
    for (exit, door) in hall.exits.iter().enumerate() {
        let is_open = gates.is_open(exit);
        let color = if !gates.is_gate(exit) {
            stream_color(door.stream)
        } else if is_open {
            GREEN
        } else {
            DANGER
        };
        let [from, to] = ends_on_canvas(camera, &door.line);
        canvas.draw(Shape::line(from, to, 6.0).fill(if is_open { GROUND } else { DANGER }));
        canvas.dashed(from, to, 2.0, color);
        let across = door.inward() * 6.0;
        for doorpost in [from, to] {
            canvas.draw(Shape::line(doorpost - across, doorpost + across, 6.0).fill(color));
        }
    }
}

pub fn gate_signs(canvas: &mut Canvas, camera: &Camera, game: &RushHour) {
    let radius = (19.0 * camera.zoom()).max(12.0);
    for (number, gate) in game.gates.all.iter().enumerate() {
        let centre = camera.to_canvas(game.hall.exits[number].middle()) + vec2(radius + 12.0, 0.0);
        let share_left = match number {
            MAIN_GATE => 1.0,
            _ => gate.ticks_until_shut as f32 / open_ticks(&game.tuning) as f32,
        };
        gate_sign(canvas, centre, radius, GATE_NAMES[number], share_left);
    }
}

/// A gate's letter, on a dial that runs down until it shuts.
fn gate_sign(canvas: &mut Canvas, centre: Vec2, radius: f32, name: &str, share_left: f32) {
    let is_open = share_left > 0.0;
    let color = if !is_open {
        DANGER
    } else if share_left < CLOSING_SHARE {
        AMBER
    } else {
        GREEN
    };
    canvas.draw(Shape::circle(centre, radius).fill(GROUND).stroke(1.2, color.faded(0.5)));
    if is_open {
        let dial = Shape::sector(centre, radius, share_left * TAU / 2.0);
        canvas.draw(dial.facing(clockwise_from_top(share_left / 2.0)).fill(color.faded(0.55)));
    }
    let style = Type::bold(radius * 1.15).centred().color(if is_open { TEXT } else { color });
    canvas.text(name, centre, style);
}
