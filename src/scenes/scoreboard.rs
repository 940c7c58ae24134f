//! The one scoreboard: named numbers at the top right. A view says which, and this draws them.

use super::Framing;
use crate::common::words::time_left;
use crate::gfx::theme::{DANGER, GROUND, MARGIN, TEXT};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Type};
use crate::sim::TICKS_PER_SECOND;
use glam::{Vec2, vec2};

/// A countdown turns red with this many seconds left.
const LAST_SECONDS: u32 = 10;
/// The gap between two readouts, and the height of the row, on the canvas.
const GAP: f32 = 34.0;
const HEIGHT: f32 = 70.0;
const VALUE_SIZE: f32 = 42.0;
/// Where a caption starts, clear of the player's own score.
const CAPTION_LEFT: f32 = MARGIN + 350.0;

#[derive(Clone, Debug)]
pub struct Readout {
    pub label: String,
    pub value: String,
    pub color: Color,
}

impl Readout {
    pub fn new(label: &str, value: impl ToString, color: Color) -> Self {
        Self { label: label.to_owned(), value: value.to_string(), color }
    }

    fn width(&self, canvas: &Canvas) -> f32 {
        let label_width = canvas.measure(&self.label, Type::caption());
        label_width.max(canvas.measure(&self.value, Type::mono(VALUE_SIZE)))
    }

    pub fn countdown(label: &str, ticks_left: u32) -> Self {
        let seconds = ticks_left.div_ceil(TICKS_PER_SECOND);
        Self::new(label, time_left(seconds), if seconds <= LAST_SECONDS { DANGER } else { TEXT })
    }
}

/// The default shows nothing.
#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    /// From left to right.
    pub readouts: Vec<Readout>,
    /// A line of words beside them, which is left out when there is no room.
    pub caption: String,
    /// Its top right, if that is not the usual [`Framing::corner`].
    pub corner: Option<Vec2>,
}

impl Scoreboard {
    pub fn of(readouts: impl Into<Vec<Readout>>) -> Self {
        Self { readouts: readouts.into(), ..Self::default() }
    }

    pub fn with_caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Where the room to the left of the readouts ends, for a view that puts words of its own there.
    pub fn left_edge(&self, canvas: &Canvas, framing: &Framing) -> f32 {
        let right = self.corner.unwrap_or(framing.corner(canvas)).x;
        self.readouts.iter().rev().fold(right, |edge, readout| edge - (readout.width(canvas) + GAP))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, framing: &Framing) {
        if self.readouts.is_empty() {
            return;
        }
        let layer = std::mem::replace(&mut canvas.layer, Layer::Interface);
        let left_edge = self.draw_readouts(canvas, self.corner.unwrap_or(framing.corner(canvas)));
        if framing.area.x == 0.0 && !self.caption.is_empty() {
            let area = Rect::new(CAPTION_LEFT, MARGIN - 4.0, left_edge - CAPTION_LEFT, HEIGHT);
            canvas.paragraph(&[(&self.caption, Type::regular(24.0))], area);
        }
        canvas.layer = layer;
    }

    /// Returns how far left they reach.
    fn draw_readouts(&self, canvas: &mut Canvas, corner: Vec2) -> f32 {
        let label_style = Type::caption().right();
        let value_style = Type::mono(VALUE_SIZE).right();

        let total: f32 = self.readouts.iter().map(|readout| readout.width(canvas) + GAP).sum();
        let shade_centre = corner + vec2((GAP - total) / 2.0, 24.0);
        canvas.draw(Shape::halo(shade_centre, vec2(0.8 * total + 90.0, 150.0), GROUND));

        let mut right = corner.x;
        for readout in self.readouts.iter().rev() {
            let width = readout.width(canvas);
            canvas.text(&readout.label, vec2(right, corner.y + 6.0), label_style);
            canvas.text(
                &readout.value,
                vec2(right, corner.y + 42.0),
                value_style.color(readout.color),
            );
            canvas.reserve(Rect::new(right - width, corner.y - 6.0, width, HEIGHT));
            right -= width + GAP;
        }
        right
    }
}
