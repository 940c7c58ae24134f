//! Drawing the screen at the end of a round.

use super::{Button, Results};
use crate::app::Shared;
use crate::app::controls::Action;
use crate::app::play::chart::Chart;
use crate::app::play::hud::shortlist;
use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{FOOD, FOOTER, GAP, MARGIN, MUTED, WHITE, badge_color};
use crate::gfx::{Layer, Rect, Shape, Tint, Type, grouped};
use crate::sim::metric::{Metric, Unit};
use crate::sim::report::Standing;
use glam::{Vec2, vec2};

/// How long the bars and the chart take to fill.
const REVEAL_SECONDS: f32 = 1.2;
const TOP: f32 = 236.0;
const MOST_ROWS: usize = 7;

/// The height of a row of buttons, with the gap above it.
fn button_step(ui: &Ui) -> f32 {
    ui.finger.max(68.0) + GAP
}

impl Results {
    pub fn draw(&self, ui: &mut Ui, chart: &Chart, shared: &Shared) {
        let size = ui.size;
        let scene = self.scene;
        let left = 1.0 - (self.age / REVEAL_SECONDS).min(1.0);
        let shown = 1.0 - left * left;
        self.podium(ui, shown);

        ui.layer = Layer::Interface;
        ui.text(&self.caption, vec2(MARGIN, 50.0), Type::caption().fit(size.x / 2.0));
        let [name, verb] = self.headline;
        let color = self.winner.map_or(MUTED, |who| badge_color(who.badge));
        let style =
            Type::bold(if name.len() > 5 { 72.0 } else { 84.0 }).tracking(0.06).fit(size.x - 900.0);
        let width = ui.text(name, vec2(MARGIN - 2.0, 118.0), style.color(WHITE));
        ui.text(verb, vec2(MARGIN + width + 30.0, 118.0), style.color(color));
        let sentence = format!("{} {}", self.sentence, self.record.words);
        let style = Type::regular(26.0).color(FOOD).fit(size.x - 2.0 * MARGIN);
        ui.text(sentence.trim(), vec2(MARGIN, 188.0), style);

        let bottom = size.y - FOOTER;
        let split = MARGIN + size.x * 0.385;
        let shown_rows = shortlist(&self.standings, MOST_ROWS, |standing| standing.who.is_player());
        let step = ((bottom - TOP + 12.0) / shown_rows.len() as f32).min(170.0);
        for (line, &(place, standing)) in shown_rows.iter().enumerate() {
            self.row(
                ui,
                Rect::new(MARGIN, TOP + step * line as f32, split - MARGIN, step - 12.0),
                place,
                standing,
                shown,
            );
        }
        let below = TOP + step * shown_rows.len() as f32;
        self.totals(ui, Rect::new(MARGIN, below, split - MARGIN, bottom - below), shown);
        let buttons_height = button_step(ui) * if self.has_lost { 2.0 } else { 1.0 };
        let area = Rect::new(
            split + GAP,
            TOP,
            size.x - MARGIN - split - GAP,
            bottom - TOP - buttons_height,
        );
        if self.record.is_open() {
            return self.record.draw(ui, Rect { h: bottom - TOP, ..area }, shared);
        } else if self.shows_scores && self.record.has_place() {
            self.record.draw(ui, area, shared);
        } else {
            ui.panel(area);
            let title = format!("{} OVER TIME", scene.unit.to_uppercase());
            ui.text(&title, area.point() + vec2(28.0, 31.0), Type::caption());
            chart.draw(ui, area, scene.verb, shown);
        }
        self.draw_buttons(ui, area, shared);
        let other = if self.shows_scores { "Chart" } else { "High scores" };
        let mut left = vec![(&[Action::Confirm][..], "Confirm"), (&[], "Choose")];
        if self.record.has_place() {
            left.push((&[Action::XRay], other));
        }
        if self.can_save_replay {
            left.push((&[Action::TakeOver], "Save a replay"));
        }
        ui.footer(&left, &[(&[Action::Pause], shared.way_out())], Action::Confirm);
    }

    fn face(&self, button: Button, shared: &Shared) -> (Icon, &'static str) {
        match button {
            Button::Why => (Icon::Spark, "Why did I lose?"),
            Button::TryAgain => (Icon::Previous, "Try again from just before"),
            Button::Again => (Icon::Again, "Again"),
            Button::Replay => (Icon::Previous, "Replay"),
            Button::Swap => (Icon::Play, if self.players > 0 { "Watch" } else { "Play" }),
            Button::Save | Button::SaveReplay => (Icon::Down, "Save"),
            Button::Leave => (Icon::Menu, shared.way_out()),
        }
    }

    /// In one row or two, below `area`.
    fn draw_buttons(&self, ui: &mut Ui, area: Rect, shared: &Shared) {
        let buttons = self.buttons();
        let (upper, lower) = buttons.split_at(self.upper_row().len());
        let mut item = 0;
        let mut top = area.bottom() + GAP;
        for row in [upper, lower].into_iter().filter(|row| !row.is_empty()) {
            let step = (area.w + GAP) / row.len() as f32;
            for (column, &button) in row.iter().enumerate() {
                let (icon, label) = self.face(button, shared);
                let rect = Rect::new(
                    area.x + step * column as f32,
                    top,
                    step - GAP,
                    button_step(ui) - GAP,
                );
                ui.button(rect, icon, label, item == self.focus);
                ui.item(item, rect, rect);
                item += 1;
            }
            top += button_step(ui);
        }
    }

    /// Two by two, if the standings leave room.
    fn totals(&self, ui: &mut Ui, area: Rect, shown: f32) {
        let step = (area.size() + 12.0) / 2.0;
        for (index, metric) in self.totals.iter().enumerate().filter(|_| area.h > 180.0) {
            let corner = area.point() + step * vec2((index % 2) as f32, (index / 2) as f32);
            let tile = Rect::new(corner.x, corner.y, step.x - 12.0, step.y - 12.0);
            ui.panel(tile);
            let middle = tile.center();
            let room = tile.w - 24.0;
            let growing = metric.value * f64::from(shown);
            let value = if metric.unit == Unit::Count { growing } else { metric.value };
            let reading = Metric { value, ..*metric }.reading();
            let caption = Type::caption().centred().fit(room);
            ui.text(&reading, middle - vec2(0.0, 18.0), Type::mono(38.0).centred().fit(room));
            let words = format!("{}: {}", metric.owner.label(), metric.label).to_uppercase();
            ui.text(&words, middle + vec2(0.0, 24.0), caption);
        }
    }

    /// The first four, sized by their scores.
    fn podium(&self, ui: &mut Ui, shown: f32) {
        let mut x = ui.size.x - 570.0;
        ui.light = vec2(x + 100.0, 110.0);
        for (place, standing) in self.standings.iter().take(4).enumerate() {
            let radius = 22.0
                + 54.0
                    * shown
                    * (standing.score / self.standings[0].score.max(1.0)).sqrt()
                    * if place == 0 { 1.0 } else { 0.65 };
            let at =
                vec2(x + radius, 122.0 + 5.0 * libm::sinf(self.age * 1.3 + place as f32 * 2.0));
            ui.layer = Layer::World;
            (self.scene.portrait)(ui, standing.who, at, radius, self.age + place as f32);
            if Some(standing.who) == self.winner {
                for n in (0..44).map(|n| n as f32) {
                    let direction = Vec2::from_angle(n * 2.4);
                    let out = (self.age * 0.5 + n * 0.37).fract();
                    let from = at + direction * (radius + 10.0 + 55.0 * out);
                    let color = badge_color(standing.who.badge);
                    ui.draw(
                        Shape::line(from, from + direction * 11.0, 2.0)
                            .fill(color.faded(1.0 - out)),
                    );
                }
                x += 20.0;
            }

            x += 2.0 * radius + 24.0;
        }
    }

    fn row(&self, ui: &mut Ui, rect: Rect, place: usize, standing: &Standing, shown: f32) {
        let who = standing.who;
        let color = badge_color(standing.who.badge);
        let y = rect.center().y;
        let lit = who.is_player() || (self.players == 0 && place == 0);
        ui.lit_tile(rect, lit, color);
        ui.text(
            &(place + 1).to_string(),
            vec2(rect.x + 36.0, y),
            Type::mono(42.0).color(if lit { WHITE } else { MUTED }).centred(),
        );
        ui.badge(who.badge, vec2(rect.x + 90.0, y), 17.0);
        ui.text(who.title, vec2(rect.x + 128.0, y - 14.0), Type::bold(26.0).fit(rect.w - 290.0));
        let right = rect.right() - 24.0;
        let width = rect.w * 0.26;
        let note = Type::regular(18.0).color(MUTED).fit(rect.w - width - 164.0);
        ui.text(&standing.note, vec2(rect.x + 128.0, y + 18.0), note);
        ui.text(
            &grouped(standing.score * shown),
            vec2(right, y - 9.0),
            Type::mono(42.0).color(color).right(),
        );
        let share = standing.score * shown / self.standings[0].score.max(1.0);
        ui.bar(Rect::new(right - width, y + 19.0, width, 6.0), share, color);
    }
}
