//! In X-ray: every link of the skyline, and a key to their colours.

use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, CYAN, FOOD, MUTED, VIOLET};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type};
use crate::scenes::rooftops::links::{Graph, LinkKind};
use glam::vec2;

fn color_of(kind: LinkKind) -> Color {
    match kind {
        LinkKind::Drop => FOOD,
        LinkKind::Jump => CYAN,
        LinkKind::Ledge => AMBER,
        LinkKind::Ladder => VIOLET,
    }
}

pub fn draw(canvas: &mut Canvas, camera: &Camera, graph: &Graph) {
    for link in &graph.links {
        let color = color_of(link.flight.kind).faded(0.55);
        for &point in link.flight.arc.iter().step_by(2) {
            canvas.draw(Shape::circle(camera.to_canvas(point), 1.7).fill(color));
        }
        canvas.draw(Shape::circle(camera.to_canvas(link.landing()), 4.0).stroke(1.5, color));
    }
}

pub fn draw_key(canvas: &mut Canvas, area: Rect, plan_color: Color) {
    let style = Type::mono(18.0).color(MUTED);
    // The top row starts with the X-ray's tag and its words about time.
    let top = area.y + if area.w < 1100.0 { 56.0 } else { 0.0 };
    let key = Rect::new(area.right() - 600.0, top, 600.0, 44.0);
    canvas.layer = Layer::Interface;
    canvas.panel(key);
    canvas.reserve(key);
    let kinds = [LinkKind::Drop, LinkKind::Jump, LinkKind::Ledge, LinkKind::Ladder];
    for (index, kind) in kinds.into_iter().enumerate() {
        let at = vec2(key.x + 24.0 + 102.0 * index as f32, key.center().y);
        canvas.draw(Shape::circle(at, 5.0).fill(color_of(kind)));
        canvas.text(kind.name(), at + vec2(14.0, 0.0), style);
    }
    let at = vec2(key.right() - 140.0, key.center().y);
    canvas.draw(Shape::line(at, at + vec2(24.0, 0.0), 4.0).fill(plan_color));
    canvas.text("its plan", at + vec2(36.0, 0.0), style);
    canvas.layer = Layer::World;
}
