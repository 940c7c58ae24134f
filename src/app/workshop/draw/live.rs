//! The picture of the round, with the deciding card over the bot and any distance that is being set.

use crate::app::ui::Ui;
use crate::app::workshop::Workshop;
use crate::app::workshop::clause::Clause;
use crate::app::workshop::lines::Look;
use crate::gfx::eye::Lens;
use crate::gfx::theme::{AMBER, CYAN, DANGER, EDGE, GROUND, RADIUS, WHITE};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type, clock};
use crate::mind::brain::blueprint::Part;
use crate::mind::thought::Mark;
use crate::scenes::kit::{Comparison, Unit};
use crate::sim::TICKS_PER_SECOND;
use glam::vec2;

impl Workshop {
    pub(super) fn draw_live(&self, ui: &mut Ui) {
        let area = self.layout.live;
        ui.pane(area, area.size(), |canvas| {
            canvas.layer = Layer::World;
            canvas.is_hushed = true;
            self.live.stage.draw(canvas);
            canvas.opacity = 1.0;
            canvas.distance = 0.0;
            self.draw_over_bot(canvas);
        });
        ui.layer = Layer::Interface;
        ui.opacity = 1.0;
        let is_stopped = self.live.is_stopped;
        ui.draw(
            Shape::rect(area, RADIUS / 2.0)
                .stroke(if is_stopped { 2.5 } else { 1.4 }, if is_stopped { DANGER } else { EDGE }),
        );
        let time = clock(self.live.stage.sim().tick() / TICKS_PER_SECOND);
        let (words, color) =
            if is_stopped { (format!("STOPPED AT {time}"), DANGER) } else { ("LIVE".into(), CYAN) };
        let style = Type::bold(18.0).tracking(0.1).color(color);
        let tag = Rect::new(area.x + 10.0, area.y + 10.0, ui.measure(&words, style) + 48.0, 34.0);
        ui.draw(Shape::rect(tag, 17.0).fill(GROUND.faded(0.9)));
        ui.draw(Shape::circle(vec2(tag.x + 18.0, tag.center().y), 6.0).fill(color));
        ui.text(&words, vec2(tag.x + 32.0, tag.center().y), style);
        if let Some(thought) = self.live.thought.as_ref().filter(|_| is_stopped) {
            let band = Rect::new(area.x + 2.0, area.bottom() - 72.0, area.w - 4.0, 70.0);
            ui.draw(Shape::rect(band, 0.0).fill(GROUND.faded(0.92)));
            let headline = format!("{}:", thought.headline);
            let spans = [
                (&*headline, Type::bold(22.0).color(self.color())),
                (&thought.reason, Type::regular(22.0)),
            ];
            ui.paragraph(&spans, Rect { x: band.x + 16.0, w: band.w - 32.0, ..band });
        }
    }

    /// The clause under the cursor, if it compares a reading with a number.
    pub(super) fn comparison(&self) -> Option<Clause> {
        let text = self.bench.blueprint().get(self.chip().place()?)?;
        Some(Clause::read(&text, self.bench.kit))
            .filter(|clause| matches!(clause, Clause::Compare { .. }))
    }

    fn draw_over_bot(&self, canvas: &mut Canvas) {
        let Some(agent) = self.live.agent() else { return };
        let lens = self.live.stage.view.lens();
        let Some((centre, scale)) = lens.project(agent.position) else { return };
        canvas.layer = Layer::Labels;
        if let Some(Clause::Compare {
            gauge,
            comparison: Comparison::Under(limit) | Comparison::Over(limit),
            ..
        }) = self.comparison()
            && matches!(gauge.unit, Unit::Range | Unit::Gap)
        {
            let radius = scale * (limit + if gauge.unit == Unit::Gap { agent.radius } else { 0.0 });
            canvas.draw(Shape::circle(centre, radius).fill(AMBER.faded(0.05)));
            canvas.draw(
                Shape::dashes(centre, radius, (radius / 5.0).clamp(8.0, 90.0).round(), 0.55)
                    .stroke(2.0, AMBER),
            );
            let y = (centre.y + radius).min(canvas.size.y - 24.0);
            let x = centre.x.clamp(canvas.size.x * 0.35, canvas.size.x * 0.65);
            canvas.with_free_labels(|canvas| {
                _ = canvas.pill(
                    &format!("a distance of {limit}"),
                    &[vec2(x, y)],
                    Type::regular(17.0),
                    AMBER,
                    false,
                )
            });
        }
        let marks = self.live.thought.iter().flat_map(|thought| &thought.marks);
        for mark in marks {
            if let (&Mark::Arrow { from, to }, Lens::Flat(camera)) = (mark, lens) {
                let direction = (camera.to_canvas(to) - centre).normalize_or_zero();
                let start = centre + direction * (from * scale + 3.0);
                canvas.arrow(start, start + direction * 46.0, 3.0, WHITE);
            }
        }
        if let Some(words) = self.decision() {
            let above = centre - vec2(0.0, (agent.radius * scale).min(80.0) + 28.0);
            canvas.with_free_labels(|canvas| {
                _ = canvas.pill(&words, &[above], Type::regular(18.0), self.color(), true)
            });
        }
    }

    /// The action or the state that is running, after the number of its card if it has one.
    fn decision(&self) -> Option<String> {
        let blueprint = self.bench.blueprint();
        let word = self.live.running.iter().rev().find_map(|part| match part {
            Part::State(state) => Some(state.as_str()),
            Part::Node(path) => blueprint
                .node(path)?
                .word()
                .filter(|word| !crate::app::workshop::clause::is_condition(self.bench.scene, word)),
            Part::Transition(_) => None,
        })?;
        let phrase = Clause::read(word, self.bench.kit).words();
        let card = self
            .lines
            .iter()
            .find(|line| line.part.as_ref().is_some_and(|part| self.live.running.contains(part)));
        let number = card
            .map(|line| &line.chips[0])
            .filter(|handle| handle.look == Look::Handle && self.are_cards());
        Some(number.map_or(phrase.clone(), |handle| format!("card {}: {phrase}", handle.words)))
    }
}
