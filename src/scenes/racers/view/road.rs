//! The road, the racing line on it, and the skid marks that cars leave there.

use crate::gfx::camera::Camera;
use crate::gfx::theme::{GROUND, IDLE, TEXT};
use crate::gfx::{Canvas, Color, Shape, Tint, centred};
use crate::scenes::racers::car::Car;
use crate::scenes::racers::track::{HALF_WIDTH, Track};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

const TARMAC: Color = Color::from_hex(0x111B30);
const RIM: Color = Color::from_hex(0x3F6FD8);
const RUBBER: Color = Color::from_hex(0x8FA6D0);
/// A slide leaves a mark from the first speed, and its darkest from the second.
const SKID_SPEEDS: [f32; 2] = [14.0, 90.0];
const MOST_SKIDS: usize = 700;
/// Of the back wheels, for a car that faces along x.
const BACK_WHEELS: [Vec2; 2] = [vec2(-8.0, -6.5), vec2(-8.0, 6.5)];

pub fn draw(canvas: &mut Canvas, camera: &Camera, track: &Track) {
    let line = |from, to, width| Shape::line(camera.to_canvas(from), camera.to_canvas(to), width);
    let cells = 0..track.gates.len() as i32;
    for cell in cells.clone().step_by(2) {
        let [back, front] = [cell, cell + 2].map(|cell| track.gate(cell).middle);
        canvas.draw(line(back, front, 2.0 * HALF_WIDTH * camera.zoom()).fill(TARMAC));
    }
    for cell in cells {
        let [back, front] = [cell, cell + 1].map(|cell| track.gate(cell));
        canvas.draw(line(back.left, front.left, 3.5).fill(RIM));
        canvas.draw(line(back.right, front.right, 3.5).fill(RIM));
        if cell % 3 == 0 {
            canvas.draw(line(back.middle, front.middle, 1.6).fill(IDLE.faded(0.7)));
        }
    }
    draw_start_line(canvas, camera, track);
}

fn draw_start_line(canvas: &mut Canvas, camera: &Camera, track: &Track) {
    const SQUARES: u8 = 8;
    let gate = track.gate(0);
    let side = 2.0 * HALF_WIDTH / f32::from(SQUARES);
    for row in 0..2 {
        for square in 0..SQUARES {
            let across = gate.left.lerp(gate.right, (f32::from(square) + 0.5) / f32::from(SQUARES));
            let at = camera.to_canvas(across + gate.forward * side * (f32::from(row) - 0.5));
            let color = if (square + row) % 2 == 0 { TEXT.faded(0.55) } else { GROUND };
            let rect = centred(at, Vec2::splat(side * camera.zoom()));
            canvas.draw(Shape::rect(rect, 0.0).facing(gate.forward).fill(color));
        }
    }
    for cell in [5, 8, 11] {
        let gate = track.gate(cell);
        let arrow = Shape::dart(camera.to_canvas(gate.middle), gate.forward, 13.0 * camera.zoom());
        canvas.draw(arrow.fill(RIM.towards(TEXT, 0.25)));
    }
}

/// Joins up some places in the world.
pub fn draw_path(canvas: &mut Canvas, camera: &Camera, points: &[Vec2], width: f32, color: Color) {
    for &[from, to] in points.array_windows() {
        canvas.draw(Shape::line(camera.to_canvas(from), camera.to_canvas(to), width).fill(color));
    }
}

/// The newest last, each with how dark it is.
#[derive(Default)]
pub struct Skids(VecDeque<([Vec2; 2], f32)>);

impl Skids {
    /// Lays rubber along one move, if the car was sliding.
    pub fn lay(&mut self, before: &Car, after: &Car) {
        let [least, most] = SKID_SPEEDS;
        let darkness = ((after.slip().abs() - least) / (most - least)).min(1.0);
        if darkness <= 0.0 {
            return;
        }
        for wheel in BACK_WHEELS {
            let ends = [before, after].map(|car| car.position + car.heading.rotate(wheel));
            self.0.push_back((ends, 0.3 + 0.7 * darkness));
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_SKIDS));
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        for (age, &(ends, darkness)) in self.0.iter().rev().enumerate() {
            let left = 1.0 - age as f32 / MOST_SKIDS as f32;
            let color = TARMAC.towards(RUBBER, 0.45 * darkness * left);
            draw_path(canvas, camera, &ends, 2.6 * camera.zoom(), color);
        }
    }
}
