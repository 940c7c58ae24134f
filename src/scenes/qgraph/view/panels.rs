//! The scores and what is going on, and in X-ray the other matrices and the learning curve.

use super::Picture;
use crate::gfx::theme::{AMBER, CYAN, DANGER, EDGE, GAP, MARGIN, MUTED, TEXT, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, grouped};
use crate::scenes::qgraph::cave::EXIT_REWARD;
use crate::scenes::qgraph::explain::shades;
use crate::scenes::qgraph::sim::Phase;
use glam::vec2;

pub const STRIP: f32 = 140.0;
/// A player's time for trying is long, so only this much of it is counted down.
const HURRY_SECONDS: f32 = 60.0;

impl Picture<'_> {
    pub(super) fn panels(&self, canvas: &mut Canvas) {
        let (game, area) = (self.game, self.framing.area);
        if !self.framing.has_captions() {
            return;
        }
        let (right, bottom) = (self.framing.corner(canvas).x, self.framing.foot(canvas));
        let player = game.player.iter().map(|it| ("YOU", it.best.0.to_string(), CYAN));
        // Beside the player's, the numbers are plainly scores, and the oil needs the room.
        let unit = if game.player.is_some() { "" } else { "'S POINTS" };
        let names: Vec<_> =
            game.pupils.iter().map(|it| format!("{}{unit}", it.learner.who.label)).collect();
        let pupils = game.pupils.iter().zip(&names).map(|(it, name)| {
            (&**name, game.result(it)[0].to_string(), badge_color(it.learner.who.badge))
        });
        let episode = [("EPISODE", grouped(self.own.learner.episodes as f32 + 1.0), TEXT)];
        canvas.readouts(
            vec2(right, MARGIN),
            &episode.into_iter().chain(player).chain(pupils).collect::<Vec<_>>(),
        );
        if self.framing.sight.is_some() {
            return self.strip(canvas, Rect::new(area.x, bottom - STRIP, area.w, STRIP));
        }
        if let Some(player) = game.player.as_ref().filter(|_| game.phase == Phase::Tries) {
            let (bar, (left, oil)) =
                (Rect::new(area.center().x - 150.0, MARGIN + 32.0, 280.0, 16.0), self.oil(player));
            canvas.text("LAMP OIL", vec2(bar.x, MARGIN + 6.0), Type::caption());
            canvas.text(
                &left.to_string(),
                vec2(bar.right(), MARGIN + 6.0),
                Type::mono(26.0).right(),
            );
            canvas.bar(bar, oil, if oil < 0.25 { DANGER } else { AMBER });
        }
        let (words, color) = self.caption();
        canvas.text(
            &words,
            vec2(area.center().x, bottom - 22.0),
            Type::bold(25.0).color(color).centred().fit(area.w - 2.0 * MARGIN),
        );
    }

    fn caption(&self) -> (String, Color) {
        let (game, left) = (self.game, self.game.seconds_left().ceil());
        let words = match (game.phase, &game.player) {
            _ if !game.has_way_out => {
                return (
                    "This cave has no way out, so there is no reward to learn from".into(),
                    DANGER,
                );
            }
            (Phase::Tries, Some(_)) if left <= HURRY_SECONDS => {
                return (format!("Your tries end in {left} s"), DANGER);
            }
            (Phase::Tries, Some(player)) => {
                let (number, all) = (player.tries + 1, game.schooling.tries);
                format!(
                    "Try {number} of {all}: find the exit. Each tunnel burns as much oil as its number"
                )
            }
            (Phase::Tries, None) => "Its first tries: it knows nothing, so it guesses".into(),
            (Phase::Practice, _) => {
                format!("It practises, and value spreads back from the exit: {left} s")
            }
            (_, Some(_)) => format!(
                "Scores are in. Now move the exit or cut a tunnel, and watch it learn again: {left} s"
            ),
            (_, None) => format!("The exit has moved, so it must learn again: {left} s"),
        };
        (words, TEXT)
    }

    fn strip(&self, canvas: &mut Canvas, area: Rect) {
        let (cave, learner, side) = (&self.game.cave, &self.own.learner, area.h - 46.0);
        canvas.panel(area);
        canvas.reserve(area);
        let matrices =
            [("REWARD", &cave.rewards, 1.0), ("ENVIRONMENT", &learner.environment, EXIT_REWARD)];
        for (x, (title, matrix, scale)) in
            [area.x + GAP, area.x + side + 2.0 * GAP].into_iter().zip(matrices)
        {
            canvas.text(title, vec2(x, area.y + 19.0), Type::caption());
            canvas.matrix(
                Rect::new(x, area.y + 36.0, side, side),
                matrix.ncols(),
                &shades(matrix, scale, cave),
            );
        }
        let x = area.x + 290.0;
        self.curve(canvas, Rect::new(x, area.y + 40.0, area.right() - x - 214.0, side - 8.0));

        let route = learner.route(cave.start, cave, &self.game.schooling);
        let is_secret = self.game.phase == Phase::Tries;
        let costs = [(route.at() == cave.exit).then_some(route.spent), cave.distances[cave.start]];
        let x = area.right() - 190.0;
        canvas.text("ROUTE COST", vec2(x, area.y + 19.0), Type::caption());
        for (row, (name, cost)) in ["greedy", "Dijkstra"].into_iter().zip(costs).enumerate() {
            let (from, to) = (
                vec2(x, area.y + 60.0 + 40.0 * row as f32),
                vec2(x + 30.0, area.y + 60.0 + 40.0 * row as f32),
            );
            match row {
                0 => canvas.draw(Shape::line(from, to, 3.5).fill(badge_color(learner.who.badge))),
                _ => canvas.dashed(from, to, 2.2, WHITE),
            }
            canvas.text(name, to + vec2(12.0, 0.0), Type::mono(18.0).color(MUTED));
            let cost = if is_secret && row == 1 {
                "?".into()
            } else {
                cost.map_or("none".into(), |it| it.to_string())
            };
            canvas.text(&cost, vec2(area.right() - GAP, from.y), Type::mono(21.0).right());
        }
    }

    /// Episodes go by their square root, since most is learned in the first.
    fn curve(&self, canvas: &mut Canvas, plot: Rect) {
        let used = canvas.text("LEARNING CURVE", vec2(plot.x, plot.y - 21.0), Type::caption());
        let share = self.own.curve.last().map_or(0.0, |it| it.1 * 100.0);
        let style = Type::regular(16.0).color(MUTED).right().fit(plot.w - used - 10.0);
        canvas.text(
            &format!("{share:.0}% of chambers solved"),
            vec2(plot.right(), plot.y - 21.0),
            style,
        );
        canvas.draw(Shape::rect(plot, 3.0).stroke(1.2, EDGE));
        for pupil in &self.game.pupils {
            let most = pupil.learner.episodes.max(100) as f32;
            let place = |(episodes, share): (u32, f32)| {
                plot.point() + plot.size() * vec2((episodes as f32 / most).sqrt(), 1.0 - share)
            };
            let color = badge_color(pupil.learner.who.badge)
                .faded(if std::ptr::eq(pupil, self.own) { 1.0 } else { 0.45 });
            pupil.curve.windows(2).for_each(|pair| {
                canvas.draw(Shape::line(place(pair[0]), place(pair[1]), 2.4).fill(color))
            });
        }
    }
}
