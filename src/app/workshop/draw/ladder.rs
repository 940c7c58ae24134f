//! The ladder's panel.

use crate::app::ui::Ui;
use crate::app::workshop::Workshop;
use crate::app::workshop::ladder::{ROUNDS, Rung};
use crate::gfx::theme::{CYAN, DANGER, GREEN, MUTED, TEXT, WHITE, badge_color};
use crate::gfx::{Rect, Shape, Tint, Type};
use glam::vec2;

/// The ratings at the two ends of a bar.
const SCALE: [f64; 2] = [600.0, 2100.0];

impl Workshop {
    pub(super) fn draw_ladder(&self, ui: &mut Ui) {
        let area = self.layout.ladder;
        let ladder = &self.ladder;
        ui.panel(area);
        ui.text("THE LADDER", vec2(area.x + 26.0, area.y + 28.0), Type::caption());
        let progress = match ladder.is_complete() {
            true => format!("{ROUNDS} rounds, just played"),
            false => format!("playing round {} of {ROUNDS}", ladder.rounds + 1),
        };
        ui.text(
            &progress,
            vec2(area.right() - 26.0, area.y + 28.0),
            Type::regular(17.0).color(MUTED).right(),
        );
        if !ladder.is_complete() {
            ui.bar(
                Rect::new(area.x + 26.0, area.y + 44.0, area.w - 52.0, 3.0),
                ladder.rounds as f32 / ROUNDS as f32,
                CYAN,
            );
        }
        let foot = vec2(area.x + 26.0, area.bottom() - 20.0);
        ui.text(&self.verdict(), foot, Type::regular(17.0).color(MUTED).fit(area.w - 52.0));
        let step = ((area.h - 92.0) / ladder.rungs.len() as f32).min(52.0);
        ui.opacity = if ladder.is_current() { 1.0 } else { 0.35 };
        for (place, rung) in ladder.rungs.iter().enumerate() {
            self.draw_rung(
                ui,
                Rect::new(area.x + 12.0, area.y + 54.0 + step * place as f32, area.w - 24.0, step),
                place,
                rung,
            );
        }
        ui.opacity = 1.0;
    }

    /// What the last change did, or else how to read the ladder.
    fn verdict(&self) -> String {
        if self.ladder.rungs.is_empty() {
            return "Your bot is playing against the others. Ratings will follow.".into();
        }
        let Some([before, now]) = self.ladder.before_and_now() else {
            return "Higher is better. A white line shows how far off a rating may be.".into();
        };
        let [low, high] = now.rating.interval;
        let verdict = match before.rating.interval {
            [_, earlier_high] if low > earlier_high => "it is clearly better now",
            [earlier_low, _] if high < earlier_low => "it is clearly worse now",
            _ => "the difference may be luck",
        };
        format!("Yours had {:.0} before: {verdict}.", before.rating.points)
    }

    fn draw_rung(&self, ui: &mut Ui, row: Rect, place: usize, rung: &Rung) {
        let y = row.center().y;
        let color = if rung.is_yours { self.color() } else { badge_color(rung.who.badge) };
        if rung.is_yours {
            ui.draw(Shape::rect(row, 8.0).fill(color.faded(0.12)).stroke(1.4, color));
        }
        ui.text(
            &(place + 1).to_string(),
            vec2(row.x + 22.0, y),
            Type::mono(19.0).color(MUTED).centred(),
        );
        let bar = Rect::new(row.x + row.w * 0.44, y - 7.0, row.w * 0.56 - 92.0, 14.0);
        let mut room = bar.x - row.x - 54.0;
        if let Some(climb) = self.ladder.climb().filter(|&climb| climb != 0 && rung.is_yours) {
            let (words, ink) = if climb > 0 {
                (format!("up {climb}"), GREEN)
            } else {
                (format!("down {}", -climb), DANGER)
            };
            room -=
                ui.text(&words, vec2(bar.x - 10.0, y), Type::bold(18.0).color(ink).right()) + 8.0;
        }
        let style = if rung.is_yours { Type::bold(22.0).color(color) } else { Type::regular(22.0) };
        ui.text(rung.who.title, vec2(row.x + 44.0, y), style.fit(room));

        let [least, most] = SCALE;
        let x = |points: f64| {
            bar.x + bar.w * ((points - least) / (most - least)).clamp(0.02, 1.0) as f32
        };
        ui.draw(
            Shape::rect(Rect { w: (x(rung.rating.points) - bar.x).max(bar.h), ..bar }, 7.0)
                .fill(color),
        );
        let [low, high] = rung.rating.interval.map(x);
        ui.draw(Shape::line(vec2(low, y), vec2(high.max(low + 1.0), y), 2.0).fill(WHITE));
        ui.text(
            &format!("{:.0}", rung.rating.points),
            vec2(row.right() - 14.0, y),
            Type::mono(21.0).color(TEXT).right(),
        );
    }
}
