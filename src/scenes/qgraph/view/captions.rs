//! The scores, the oil in the player's lamp, and a line on what is going on.

use super::Frame;
use crate::common::words::grouped;
use crate::gfx::theme::{AMBER, CYAN, DANGER, MARGIN, TEXT, badge_color};
use crate::gfx::{Canvas, Color, Rect, Type};
use crate::scenes::qgraph::contestants::Bot;
use crate::scenes::qgraph::game::{Expedition, Phase};
use crate::scenes::qgraph::systems::phases;
use crate::scenes::{Readout, Scoreboard};
use crate::sim::TICKS_PER_SECOND;
use glam::vec2;

/// A player's time for trying is long, so only this much of it is counted down.
const HURRY_SECONDS: u32 = 60;
const LOW_OIL_SHARE: f32 = 0.25;

pub fn scoreboard(game: &Expedition, subject: &Bot) -> Scoreboard {
    let episode = subject.learner.episodes as f32 + 1.0;
    let mut readouts = vec![Readout::new("EPISODE", grouped(episode), TEXT)];
    if let Some(player) = &game.player {
        readouts.push(Readout::new("YOU", player.best_points, CYAN));
    }
    // Beside the player's, the numbers are plainly scores, and the oil needs the room.
    let suffix = if game.player.is_some() { "" } else { "'S POINTS" };
    for bot in &game.bots {
        let who = bot.learner.who();
        let points = bot.score(&game.cave, &game.params).points;
        readouts.push(Readout::new(
            &format!("{}{suffix}", who.label),
            points,
            badge_color(who.badge),
        ));
    }
    Scoreboard::of(readouts)
}

impl Frame<'_> {
    pub(super) fn draw_oil_gauge(&self, canvas: &mut Canvas) {
        let Some(player) = self.walking_player() else { return };
        let bar = Rect::new(self.framing.area.center().x - 150.0, MARGIN + 32.0, 280.0, 16.0);
        let oil = self.oil_left(player).to_string();
        let share = self.share_of_oil_left(player);
        canvas.text("LAMP OIL", vec2(bar.x, MARGIN + 6.0), Type::caption());
        canvas.text(&oil, vec2(bar.right(), MARGIN + 6.0), Type::mono(26.0).right());
        canvas.bar(bar, share, if share < LOW_OIL_SHARE { DANGER } else { AMBER });
    }

    pub(super) fn draw_caption(&self, canvas: &mut Canvas) {
        let area = self.framing.area;
        let place = vec2(area.center().x, self.framing.foot(canvas) - 22.0);
        let style =
            |color: Color| Type::bold(25.0).color(color).centred().fit(area.w - 2.0 * MARGIN);
        match self.warning() {
            Some(warning) => canvas.text(&warning, place, style(DANGER)),
            None => canvas.text(&self.commentary(), place, style(TEXT)),
        };
    }

    fn seconds_left(&self) -> u32 {
        phases::ticks_left(self.game, self.now).div_ceil(TICKS_PER_SECOND)
    }

    fn warning(&self) -> Option<String> {
        if !self.cave.has_way_out {
            Some("This cave has no way out, so there is no reward to learn from".into())
        } else if self.walking_player().is_some() && self.seconds_left() <= HURRY_SECONDS {
            Some(format!("Your tries end in {} s", self.seconds_left()))
        } else {
            None
        }
    }

    fn commentary(&self) -> String {
        let left = self.seconds_left();
        match (self.game.phase, &self.game.player) {
            (Phase::Tries, Some(player)) => format!(
                "Try {} of {}: find the exit. Each tunnel burns as much oil as its number",
                player.tries + 1,
                self.game.params.tries
            ),
            (Phase::Tries, None) => "Its first tries: it knows nothing, so it guesses".into(),
            (Phase::Practice, _) => {
                format!("It practises, and value spreads back from the exit: {left} s")
            }
            (_, Some(_)) => format!(
                "Scores are in. Now move the exit or cut a tunnel, and watch it learn again: {left} s"
            ),
            (_, None) => format!("The exit has moved, so it must learn again: {left} s"),
        }
    }
}
