//! The band of big words under a scene that is on show.

use crate::app::ui::Ui;
use crate::app::xray::Layout;
use crate::gfx::theme::{CYAN, EDGE, GROUND, MARGIN, WHITE};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Type};
use glam::{Vec2, vec2};
use qrcodegen::QrCode;

/// Draws the band, with its words ending at `right`, and returns its area.
pub fn band(ui: &mut Ui, [above, title, words]: [&str; 3], right: f32) -> Rect {
    let top = Layout::new(ui.size).strip.y;
    let band = Rect::new(0.0, top, ui.size.x, ui.size.y - top);
    let width = right - MARGIN;
    ui.layer = Layer::Interface;
    ui.opacity = 1.0;
    ui.draw(Shape::rect(band, 0.0).fill(GROUND));
    ui.draw(Shape::line(band.point(), vec2(band.w, top), 1.5).fill(EDGE));
    ui.text(above, vec2(MARGIN, top + 24.0), Type::bold(19.0).tracking(0.1).color(CYAN).fit(width));
    ui.text(title, vec2(MARGIN - 2.0, top + 68.0), Type::bold(56.0).color(WHITE).fit(width));
    ui.paragraph(&[(words, Type::regular(29.0))], Rect::new(MARGIN, top + 100.0, width, 76.0));
    band
}

/// Dark on light, with the clear border that a scanner needs.
pub fn qr(canvas: &mut Canvas, code: &QrCode, corner: Vec2, side: f32) {
    const BORDER: i32 = 3;
    canvas.draw(Shape::rect(Rect::new(corner.x, corner.y, side, side), 6.0).fill(WHITE));
    let step = side / (code.size() + 2 * BORDER) as f32;
    let ink = Color::from_hex(0);
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            // A little overlap, so that no seam shows.
            let at = corner + vec2((x + BORDER) as f32, (y + BORDER) as f32) * step - 0.3;
            canvas.draw(Shape::rect(Rect::new(at.x, at.y, step + 0.6, step + 0.6), 0.0).fill(ink));
        }
    }
}
