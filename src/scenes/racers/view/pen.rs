//! The loop that a player is drawing, and the tools under the board.

use super::road;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{CYAN, GROUND};
use crate::gfx::{Canvas, Shape, Tint};
use crate::scenes::racers::systems::drawing::{Pen, TOOLS};
use crate::scenes::racers::track::HALF_WIDTH;
use crate::scenes::{Framing, board};

pub fn draw(canvas: &mut Canvas, camera: &Camera, pen: &Pen, framing: &Framing) {
    let width = 2.0 * HALF_WIDTH * camera.zoom();
    let stroke = [&pen.stroke[..], &[pen.cursor.at]].concat();
    road::draw_path(canvas, camera, &stroke, width, GROUND.towards(CYAN, 0.18));
    road::draw_path(canvas, camera, &stroke, 3.0, CYAN);
    if let Some(&start) = pen.stroke.first() {
        canvas.draw(Shape::circle(camera.to_canvas(start), width / 2.0).stroke(2.5, CYAN));
    }
    if !pen.cursor.is_on_toolbar {
        board::crosshair(canvas, camera.to_canvas(pen.cursor.at), CYAN);
    }
    board::toolbar(canvas, framing, camera, &pen.cursor, &TOOLS.map(|(name, _)| (name, false)));
}
