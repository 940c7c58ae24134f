//! The strip under the cave in X-ray: the other two matrices, the learning curve and the route's cost.

use super::Frame;
use crate::gfx::theme::{EDGE, GAP, MUTED, WHITE, badge_color};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type};
use crate::scenes::qgraph::cave::EXIT_REWARD;
use crate::scenes::qgraph::contestants::CurvePoint;
use crate::scenes::qgraph::xray::shades;
use glam::{Vec2, vec2};

pub const HEIGHT: f32 = 140.0;
const MATRIX_SIDE: f32 = HEIGHT - 46.0;
/// How far down the strip its titles are.
const TITLE_Y: f32 = 19.0;
/// The curve's axis runs to at least this many episodes.
const LEAST_EPISODES: u32 = 100;

impl Frame<'_> {
    pub(super) fn draw_strip(&self, canvas: &mut Canvas) {
        let area = Rect { y: self.framing.foot(canvas) - HEIGHT, h: HEIGHT, ..self.framing.area };
        canvas.panel(area);
        canvas.reserve(area);

        let rewards = shades(&self.cave.rewards, 1.0, self.cave);
        self.draw_matrix(canvas, "REWARD", vec2(area.x + GAP, area.y), &rewards);
        // Its values are only 1 and -1, so they are scaled up to full brightness.
        let environment = shades(&self.subject.learner.memory.environment, EXIT_REWARD, self.cave);
        let corner = vec2(area.x + MATRIX_SIDE + 2.0 * GAP, area.y);
        self.draw_matrix(canvas, "ENVIRONMENT", corner, &environment);

        let left = area.x + 290.0;
        let plot = Rect::new(left, area.y + 40.0, area.right() - left - 214.0, MATRIX_SIDE - 8.0);
        self.draw_learning_curves(canvas, plot);
        self.draw_route_costs(canvas, area);
    }

    fn draw_matrix(&self, canvas: &mut Canvas, title: &str, corner: Vec2, shades: &[f32]) {
        canvas.text(title, corner + vec2(0.0, TITLE_Y), Type::caption());
        let area = Rect::new(corner.x, corner.y + 36.0, MATRIX_SIDE, MATRIX_SIDE);
        canvas.matrix(area, self.cave.chambers.len(), shades);
    }

    /// Episodes go by their square root, since most is learned in the first.
    fn draw_learning_curves(&self, canvas: &mut Canvas, plot: Rect) {
        let title_y = plot.y - 21.0;
        let title_width = canvas.text("LEARNING CURVE", vec2(plot.x, title_y), Type::caption());
        let latest = self.subject.learning_curve.last().map_or(0.0, |point| point.optimal_share);
        let words = format!("{:.0}% of chambers solved", latest * 100.0);
        let style = Type::regular(16.0).color(MUTED).right().fit(plot.w - title_width - 10.0);
        canvas.text(&words, vec2(plot.right(), title_y), style);
        canvas.draw(Shape::rect(plot, 3.0).stroke(1.2, EDGE));

        for bot in &self.game.bots {
            let most_episodes = bot.learner.episodes.max(LEAST_EPISODES) as f32;
            let place = |point: CurvePoint| {
                let across = (point.episodes as f32 / most_episodes).sqrt();
                plot.point() + plot.size() * vec2(across, 1.0 - point.optimal_share)
            };
            let is_subject = bot.learner.method == self.subject.learner.method;
            let color =
                badge_color(bot.learner.who().badge).faded(if is_subject { 1.0 } else { 0.45 });
            for pair in bot.learning_curve.windows(2) {
                canvas.draw(Shape::line(place(pair[0]), place(pair[1]), 2.4).fill(color));
            }
        }
    }

    /// The learner's route beside the cheapest, each with a sample of its line.
    fn draw_route_costs(&self, canvas: &mut Canvas, strip: Rect) {
        let cave = self.cave;
        let learner = &self.subject.learner;
        let left = strip.right() - 190.0;
        let sample = vec2(30.0, 0.0);
        let write_row = |canvas: &mut Canvas, start: Vec2, name: &str, cost: &str| {
            canvas.text(name, start + sample + vec2(12.0, 0.0), Type::mono(18.0).color(MUTED));
            canvas.text(cost, vec2(strip.right() - GAP, start.y), Type::mono(21.0).right());
        };
        canvas.text("ROUTE COST", vec2(left, strip.y + TITLE_Y), Type::caption());

        let start = vec2(left, strip.y + 60.0);
        let route = learner.policy(cave, &self.game.params).greedy_route(cave.start);
        let cost = if route.here() == cave.exit { route.cost.to_string() } else { "none".into() };
        canvas.draw(Shape::line(start, start + sample, 3.5).fill(badge_color(learner.who().badge)));
        write_row(canvas, start, "greedy", &cost);

        let start = vec2(left, strip.y + 100.0);
        let cost = match cave.safe_distances[cave.start] {
            // It is a secret until the tries are over.
            _ if self.is_trying() => "?".into(),
            Some(cost) => cost.to_string(),
            None => "none".into(),
        };
        canvas.dashed(start, start + sample, 2.2, WHITE);
        write_row(canvas, start, "Dijkstra", &cost);
    }
}
