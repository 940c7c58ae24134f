//! The words along the top: Tag's latest wave, or what an exhibit shows.

use super::Painter;
use crate::gfx::theme::{MARGIN, badge_color};
use crate::gfx::{Canvas, Type, centred};
use crate::scenes::steering::systems::waves::WAVES;
use crate::sim::seconds;
use glam::{Vec2, vec2};

/// The arcade's own heading takes this much of the left.
const HEADING_WIDTH: f32 = 380.0;
/// A wave is announced for this long, and then dims.
const BANNER_SECONDS: f32 = 4.0;

impl Painter<'_> {
    /// It goes between the arcade's heading and the readouts.
    pub fn draw_caption(&self, canvas: &mut Canvas, readouts_left: f32) {
        let width = readouts_left - HEADING_WIDTH;
        let at = vec2(HEADING_WIDTH + width / 2.0, MARGIN + 16.0);
        let exhibit = self.game.stage.exhibit;
        if exhibit.is_tag() {
            self.draw_wave_banner(canvas, at, width);
        } else {
            let area = centred(at + vec2(0.0, 20.0), vec2(width, 70.0));
            canvas.paragraph(&[(exhibit.goal, Type::regular(25.0))], area);
        }
    }

    fn draw_wave_banner(&self, canvas: &mut Canvas, at: Vec2, width: f32) {
        let Some(wave) = WAVES.iter().rfind(|wave| wave.tick <= self.now) else { return };
        let color = badge_color(wave.cast[0].identity().badge);
        let seconds_left = BANNER_SECONDS - seconds(self.now - wave.tick);
        canvas.opacity = (seconds_left * 2.0).clamp(0.45, 1.0);
        canvas.text(
            wave.title,
            at,
            Type::bold(34.0).tracking(0.08).color(color).centred().fit(width),
        );
        canvas.text(wave.words, at + vec2(0.0, 40.0), Type::regular(21.0).centred().fit(width));
        canvas.opacity = 1.0;
    }
}
