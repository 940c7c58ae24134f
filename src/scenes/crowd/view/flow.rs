//! Where the hall is crowded, and in X-ray the arrows of a flow field.

use super::figures::stream_color;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{DANGER, TEXT};
use crate::gfx::{Canvas, Shape, Tint, Type};
use crate::scenes::crowd::brain::flow::{CELL, CELLS, FlowFields, cell_centres};
use crate::scenes::crowd::people::Stream;
use glam::{Vec2, vec2};

/// People to a square metre at which a place starts to glow, and at which it is called a jam.
const BUSY_DENSITY: f32 = 1.3;
const JAM_DENSITY: f32 = 2.6;
/// A smaller jam than this is not labelled.
const LEAST_JAM_CELLS: usize = 12;

pub fn density(canvas: &mut Canvas, camera: &Camera, flow: &FlowFields, is_xray: bool) {
    let glows_from = if is_xray { 0.6 * BUSY_DENSITY } else { BUSY_DENSITY };
    let size = Vec2::splat(2.0 * CELL * camera.zoom());
    for (cell, centre) in cell_centres().enumerate() {
        let heat = (flow.density(cell) - glows_from) / JAM_DENSITY;
        if heat > 0.03 {
            let color = DANGER.faded(0.4 * heat.min(1.0));
            canvas.draw(Shape::halo(camera.to_canvas(centre), size, color));
        }
    }
}

/// The label goes beside the jammed cell that is nearest to the middle of them all.
pub fn jam_label(canvas: &mut Canvas, camera: &Camera, flow: &FlowFields) {
    let mut jammed = Vec::new();
    for (cell, centre) in cell_centres().enumerate() {
        if flow.density(cell) > JAM_DENSITY {
            jammed.push(centre);
        }
    }
    if jammed.len() < LEAST_JAM_CELLS {
        return;
    }
    let middle = jammed.iter().sum::<Vec2>() / jammed.len() as f32;
    if let Some(&nearest) = jammed.iter().min_by_key(|centre| centre.distance(middle) as u32) {
        let place = camera.to_canvas(nearest - vec2(60.0, 0.0));
        canvas.pill("jam", &[place], Type::bold(18.0), DANGER, true);
    }
}

/// Only every fourth column and every third row has an arrow, so that they can be read.
pub fn arrows(canvas: &mut Canvas, camera: &Camera, flow: &FlowFields, stream: Stream) {
    let Some(field) = flow.field(stream) else { return };
    let color = stream_color(stream).towards(TEXT, 0.5).faded(0.85);
    for row in (1..CELLS.y).step_by(3) {
        for column in (2..CELLS.x).step_by(4) {
            let centre = (vec2(column as f32, row as f32) + 0.5) * CELL;
            if field.cost_to_go(centre).is_finite() {
                let half = field.direction(centre) * 17.0;
                let tail = camera.to_canvas(centre - half);
                canvas.arrow(tail, camera.to_canvas(centre + half), 1.8, color);
            }
        }
    }
}
