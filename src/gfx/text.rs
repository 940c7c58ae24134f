//! Setting text.

use super::font::{Face, SPAN};
use super::{Canvas, Color, Rect, Shape, theme};
use glam::Vec2;

/// The height of a capital, in ems.
const CAP_HEIGHT: f32 = 0.7;

/// A style of text.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Type {
    face: Face,
    pub size: f32,
    color: Color,
    /// Extra space between letters, in ems.
    tracking: f32,
    /// Where the anchor is along the text: 0 at its left, 1 at its right.
    align: f32,
    max_width: f32,
}

impl Type {
    pub fn regular(size: f32) -> Self {
        Self {
            face: Face::Regular,
            size,
            color: theme::TEXT,
            tracking: 0.0,
            align: 0.0,
            max_width: f32::MAX,
        }
    }

    pub fn bold(size: f32) -> Self {
        Self { face: Face::Bold, ..Self::regular(size) }
    }

    pub fn mono(size: f32) -> Self {
        Self { face: Face::Mono, ..Self::regular(size) }
    }

    /// For headings in spaced capitals.
    pub fn caption() -> Self {
        Self::bold(16.0).color(theme::MUTED).tracking(0.13)
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn tracking(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Shrinks the text if it would be wider than this.
    pub fn fit(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

impl Canvas {
    pub fn measure(&self, text: &str, style: Type) -> f32 {
        (self.ems(text, style) * self.size_of(style)).min(style.max_width)
    }

    /// Draws one line with its capitals centred on `anchor.y`, and returns its width.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: Type) -> f32 {
        let ems = self.ems(text, style);
        let size = self.size_of(style).min(style.max_width / ems);
        let mut pen = anchor + Vec2::new(-ems * style.align, CAP_HEIGHT / 2.0) * size;
        #[cfg(test)]
        if self.layer == super::Layer::Interface {
            let rect = Rect::new(pen.x, pen.y - CAP_HEIGHT * size, ems * size, CAP_HEIGHT * size);
            self.printed.push((rect, text.to_owned()));
        }
        for character in text.chars() {
            if let Some(glyph) = self.font.glyph(style.face, character) {
                let corner = pen + glyph.quad.point() * size;
                let extent = glyph.quad.size() * size;
                let quad = Rect::new(corner.x, corner.y, extent.x, extent.y);
                self.draw(Shape::glyph(quad, glyph.atlas_corners, SPAN * size).fill(style.color));
            }
            pen.x += (self.font.advance(style.face, character) + style.tracking) * size;
        }
        ems * size
    }

    /// Flows `spans` as one paragraph, centred on `area`'s height and shrunk if it would not fit.
    pub fn paragraph(&mut self, spans: &[(&str, Type)], area: Rect) {
        const LEADING: f32 = 1.27;
        const SMALLEST: f32 = 0.45;
        let tallest = spans.iter().map(|&(_, style)| self.size_of(style)).fold(0.0, f32::max);
        for scale in [1.0, 0.93, 0.86, 0.8, 0.7, 0.6, SMALLEST] {
            let mut words = Vec::new();
            let mut pen = Vec2::ZERO;
            let line = tallest * scale * LEADING;
            for &(text, style) in spans {
                let style = Type { size: style.size * scale, ..style }.fit(area.w);
                for word in text.split_whitespace() {
                    let width = self.measure(word, style);
                    if pen.x > 0.0 && pen.x + width > area.w {
                        pen = Vec2::new(0.0, pen.y + line);
                    }
                    words.push((word, pen, style));
                    pen.x += width + self.measure(" ", style);
                }
            }
            if pen.y + line <= area.h || scale == SMALLEST {
                let origin = Vec2::new(area.x, area.center().y - pen.y / 2.0);
                for (word, at, style) in words {
                    self.text(word, origin + at, style);
                }
                return;
            }
        }
    }

    /// Large text makes small words larger. Headings are large enough already.
    fn size_of(&self, style: Type) -> f32 {
        let larger = (style.size * 1.18).min(26.0);
        if self.style.has_large_text { style.size.max(larger) } else { style.size }
    }

    fn ems(&self, text: &str, style: Type) -> f32 {
        let advances = text.chars().map(|c| self.font.advance(style.face, c) + style.tracking);
        (advances.sum::<f32>() - style.tracking).max(0.0)
    }
}
