//! The X-ray's panel: which stage is on show, and how long each method's path is.

use super::{Query, Stage};
use crate::gfx::theme::{EDGE, GROUND, MUTED, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::trace::Trace;
use crate::scenes::navmesh::params::Method;
use glam::vec2;
use std::cmp::Ordering;

const COLUMNS: usize = 4;
const ROW_HEIGHT: f32 = 54.0;

#[derive(Debug, PartialEq)]
pub struct Stages {
    all: &'static [Stage],
    current: Stage,
    /// Through the current stage, from 0 to 1.
    progress: f32,
    /// The exact method's is last.
    pub paths: [PathLength; 3],
}

#[derive(Debug, PartialEq)]
pub struct PathLength {
    name: &'static str,
    pub length: f32,
    /// Whether it is the one that the unit is on.
    pub is_used: bool,
}

impl Trace for Stages {
    fn technique(&self) -> &'static str {
        "Navigation mesh"
    }
}

impl Stages {
    pub fn new(query: &Query, used: Method, current: Stage, progress: f32) -> Self {
        let path = |name, method| PathLength {
            name,
            length: query.length(method),
            is_used: method == used,
        };
        let paths = [
            path("midpoints", Method::Midpoints),
            path("funnel", Method::Funnel),
            path("exact", Method::Exact),
        ];
        Self { all: Stage::all_of(used), current, progress, paths }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        self.draw_stages(canvas, area, color);
        let top = area.y + 32.0 + ROW_HEIGHT * self.all.len().div_ceil(COLUMNS) as f32;
        canvas.bar(Rect::new(area.x, top - 4.0, area.w, 4.0), self.progress, color);
        canvas.text("PATH LENGTH", vec2(area.x, top + 32.0), Type::caption());
        self.draw_lengths(
            canvas,
            Rect { y: top + 46.0, h: area.bottom() - top - 46.0, ..area },
            color,
        );
    }

    fn draw_stages(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let number = self.all.iter().filter(|&&stage| stage <= self.current).count();
        let count = format!("{number} of {}", self.all.len());
        canvas.text("STAGES", vec2(area.x, area.y + 6.0), Type::caption());
        canvas.text(
            &count,
            vec2(area.right(), area.y + 6.0),
            Type::regular(15.0).color(MUTED).right(),
        );

        let cell = vec2((area.w + 8.0) / COLUMNS as f32, ROW_HEIGHT);
        for (index, stage) in self.all.iter().enumerate() {
            let in_grid = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let corner = area.point() + vec2(0.0, 26.0) + cell * in_grid;
            let rect = Rect::new(corner.x, corner.y, cell.x - 8.0, cell.y - 8.0);
            let shape = Shape::rect(rect, 7.0);
            let (shape, ink) = match stage.cmp(&self.current) {
                Ordering::Less => (shape.stroke(1.4, color.faded(0.6)), TEXT),
                Ordering::Equal => (shape.fill(color).glow(12.0), GROUND),
                Ordering::Greater => (shape.stroke(1.4, EDGE), MUTED),
            };
            canvas.draw(shape);
            canvas.text(
                stage.name(),
                rect.center(),
                Type::mono(18.0).centred().fit(rect.w - 10.0).color(ink),
            );
        }
    }

    fn draw_lengths(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let longest = self.paths.iter().map(|path| path.length).fold(1.0, f32::max);
        let row_height = (area.h / self.paths.len() as f32).min(38.0);
        for (row, path) in self.paths.iter().enumerate() {
            let y = area.y + row_height * (row as f32 + 0.5);
            let ink = if path.is_used { color } else { MUTED };
            canvas.text(path.name, vec2(area.x, y), Type::mono(19.0).color(ink));
            canvas.bar(
                Rect::new(area.x + 120.0, y - 7.0, area.w - 190.0, 14.0),
                path.length / longest,
                ink,
            );
            canvas.text(
                &format!("{:.0}", path.length),
                vec2(area.right(), y),
                Type::mono(20.0).right(),
            );
        }
    }
}
