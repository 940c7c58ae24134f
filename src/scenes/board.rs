//! The camera, toolbar and cursor of a scene that is played by pointing at a board.

use super::Framing;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{CYAN, EDGE, GROUND, PANEL, TEXT, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred};
use crate::sim::cursor::{BOARD, Cursor, TOOLBAR_BOTTOM, TOOLBAR_TOP, tool_place};
use glam::{Vec2, vec2};

const TOOL_HEIGHT: f32 = TOOLBAR_BOTTOM - TOOLBAR_TOP;

/// Eases the camera to hold the whole board and its toolbar, under the scores.
pub fn frame(camera: &mut Camera, framing: &Framing, seconds: f32) {
    let size = vec2(BOARD.x, TOOLBAR_BOTTOM);
    // On a phone the camera shrinks the toolbar's own room a little, though never to this share.
    let spare = (framing.least_tool_height - 0.8 * TOOL_HEIGHT).max(0.0);
    camera.fit(size / 2.0, size, framing.under_captions(spare), seconds);
}

/// Each tool's name, and whether it is in use.
pub fn toolbar(
    canvas: &mut Canvas,
    framing: &Framing,
    camera: &Camera,
    cursor: &Cursor,
    tools: &[(&str, bool)],
) {
    if !framing.has_tools {
        return;
    }
    canvas.layer = Layer::Labels;
    let usual = vec2(BOARD.x / tools.len() as f32 - 8.0, TOOL_HEIGHT) * camera.zoom();
    let size = usual.max(vec2(0.0, framing.least_tool_height));
    for (index, &(name, is_lit)) in tools.iter().enumerate() {
        let rect = centred(camera.to_canvas(tool_place(index, tools.len())), usual);
        let rect = Rect { h: size.y, ..rect };
        let shape =
            Shape::rect(rect, 8.0).fill(if is_lit { CYAN.towards(PANEL, 0.15) } else { PANEL });
        let is_focused = cursor.is_on_toolbar && cursor.tool == index;
        canvas.draw(if is_focused {
            shape.stroke(3.0, WHITE).glow(12.0)
        } else {
            shape.stroke(1.2, EDGE)
        });
        let style = Type::bold((size.y * 0.48).min(21.0).max(size.y * 0.26)).color(if is_lit {
            GROUND
        } else {
            TEXT
        });
        canvas.text(name, rect.center(), style.centred().fit(size.x - 12.0));
        canvas.reserve(rect);
    }
}

pub fn crosshair(canvas: &mut Canvas, at: Vec2, color: Color) {
    canvas.layer = Layer::Labels;
    canvas.draw(Shape::dashes(at, 13.0, 4.0, 0.6).facing(Vec2::ONE).stroke(2.5, color));
    canvas.draw(Shape::circle(at, 2.5).fill(WHITE).glow(8.0));
}
