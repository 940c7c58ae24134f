//! The X-ray's panel: how every search is doing, and the sum by which the open one chose its node.

use crate::ai::grid::Algorithm;
use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, GROUND, IDLE, MUTED, TEXT, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::trace::Trace;
use crate::scenes::paths::race::{Race, Searcher};
use glam::vec2;

const SUM_HEIGHT: f32 = 62.0;
/// From the panel's right edge to that of each column of figures.
const COST_INSET: f32 = 10.0;
const COUNT_INSET: f32 = 96.0;

#[derive(Debug, PartialEq)]
pub struct RaceBoard {
    rows: [Row; Searcher::ALL.len()],
    /// The g and h of the node that the open search has just expanded.
    pub costs: Option<[f32; 2]>,
    /// Which of g, h and f chose that node, if any did.
    priority: Option<Term>,
}

#[derive(Debug, PartialEq)]
struct Row {
    who: Identity,
    is_open: bool,
    expanded: u32,
    /// Once it has found a path.
    cost: Option<f32>,
    is_optimal: bool,
    excuse: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Term {
    CostSoFar,
    Heuristic,
    Total,
}

impl Trace for RaceBoard {
    fn technique(&self) -> &'static str {
        "Grid search"
    }
}

impl RaceBoard {
    pub fn new(race: &Race, open: Searcher) -> Self {
        let row = |searcher: Searcher| {
            let search = race.of(searcher);
            Row {
                who: search.who,
                is_open: searcher == open,
                expanded: search.expanded_by(race.steps()),
                cost: search.path_by(race.steps()).map(|path| path.cost as f32),
                is_optimal: search.method.is_optimal(),
                excuse: search.excuse(),
            }
        };
        let priority = match race.of(open).method.algorithm {
            Algorithm::BreadthFirst => None,
            Algorithm::Dijkstra => Some(Term::CostSoFar),
            Algorithm::Greedy => Some(Term::Heuristic),
            _ => Some(Term::Total),
        };
        let costs = race.of(open).latest_by(race.steps()).map(|node| [node.g, node.h]);
        Self { rows: Searcher::ALL.map(row), costs, priority }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let note = Type::regular(15.0).color(MUTED).right();
        canvas.text("THE RACE", vec2(area.x, area.y + 6.0), Type::caption());
        canvas.text("tiles expanded", vec2(area.right() - COUNT_INSET, area.y + 6.0), note);
        canvas.text("cost", vec2(area.right() - COST_INSET, area.y + 6.0), note);

        let row_height = (area.h - SUM_HEIGHT - 48.0) / self.rows.len() as f32;
        let most_expanded = self.rows.iter().map(|row| row.expanded).fold(1, u32::max);
        for (index, row) in self.rows.iter().enumerate() {
            let top = area.y + 22.0 + row_height * index as f32;
            row.draw(canvas, Rect { y: top, h: row_height - 3.0, ..area }, most_expanded);
        }
        let sum_top = area.bottom() - SUM_HEIGHT;
        let legend_at = vec2(area.right() - COST_INSET, sum_top - 16.0);
        canvas.text("an amber cost may not be the best", legend_at, note.color(AMBER));
        self.draw_sum(canvas, Rect { y: sum_top, h: SUM_HEIGHT, ..area }, color);
    }

    /// g + h = f, with the term that the search goes by lit.
    fn draw_sum(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let width = (area.w - 64.0) / 3.0;
        let terms = [
            (Term::CostSoFar, "g so far", self.costs.map(|[g, _]| g), "+"),
            (Term::Heuristic, "h guess", self.costs.map(|[_, h]| h), "="),
            (Term::Total, "f total", self.costs.map(|[g, h]| g + h), ""),
        ];
        for (index, (term, name, value, sign)) in terms.into_iter().enumerate() {
            let rect = Rect { x: area.x + (width + 32.0) * index as f32, w: width, ..area };
            let is_lit = self.priority == Some(term);
            let shape = Shape::rect(rect, 8.0);
            canvas.draw(if is_lit { shape.fill(color) } else { shape.stroke(1.4, IDLE) });
            let [ink, faint] = if is_lit { [GROUND; 2] } else { [TEXT, MUTED] };
            let value = value.map_or("-".into(), |value| format!("{value:.1}"));
            canvas.text(
                &value,
                rect.center() - vec2(0.0, 9.0),
                Type::mono(32.0).color(ink).centred(),
            );
            canvas.text(
                name,
                rect.center() + vec2(0.0, 18.0),
                Type::mono(16.0).color(faint).centred(),
            );
            let after = vec2(rect.right() + 16.0, rect.center().y);
            canvas.text(sign, after, Type::mono(24.0).color(MUTED).centred());
        }
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, area: Rect, most_expanded: u32) {
        let y = area.center().y;
        let color = badge_color(self.who.badge);
        if self.is_open {
            canvas.draw(Shape::rect(area, 7.0).fill(color.faded(0.14)).stroke(1.5, color));
        }
        canvas.text(self.who.label, vec2(area.x + 10.0, y), Type::mono(19.0).color(color));
        let bar = Rect::new(area.x + 112.0, y - 5.0, area.w - COUNT_INSET - 172.0, 10.0);
        if let Some(excuse) = self.excuse {
            canvas.text(excuse, vec2(bar.x, y), Type::regular(17.0).color(MUTED));
            return;
        }
        canvas.bar(bar, self.expanded as f32 / most_expanded as f32, color.faded(0.85));
        canvas.text(
            &self.expanded.to_string(),
            vec2(area.right() - COUNT_INSET, y),
            Type::mono(18.0).right(),
        );
        let cost = self.cost.map_or("-".into(), |cost| format!("{cost:.1}"));
        let style = Type::mono(20.0).color(if self.is_optimal { TEXT } else { AMBER });
        canvas.text(&cost, vec2(area.right() - COST_INSET, y), style.right().fit(78.0));
    }
}
