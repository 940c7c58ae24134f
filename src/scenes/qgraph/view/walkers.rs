//! The bots and the player, with the player's lamp and cursor.

use super::{Frame, OCHRE, figures};
use crate::gfx::theme::{CYAN, WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::mind::thought::Tone;
use crate::scenes::qgraph::cave::Part;
use crate::scenes::qgraph::contestants::PLAYER;
use crate::scenes::qgraph::scores;
use crate::scenes::qgraph::systems::learning::practice_speed;
use glam::{Vec2, vec2};

/// Above this many steps a tick a bot is only a faint flicker, and its values are the show.
const BLUR_SPEED: f32 = 0.4;

impl Frame<'_> {
    pub(super) fn draw_walkers(&self, canvas: &mut Canvas) {
        let is_blur = !self.is_trying()
            && !self.is_xray()
            && practice_speed(self.game, self.now) > BLUR_SPEED;
        for agent in scores::agents(self.game) {
            let is_player = agent.id == PLAYER;
            if is_player && !self.is_trying() {
                continue;
            }
            let place = self.camera.to_canvas(agent.position.truncate());
            let color = badge_color(agent.who.badge);
            let radius = self.radius.max(12.0) * if is_player { 0.85 } else { 0.7 };
            canvas.opacity = if is_blur && agent.tone != Tone::Player { 0.25 } else { 1.0 };
            canvas.draw(Shape::halo(place, Vec2::splat(radius * 5.0), color.faded(0.25)));
            figures::portrait(canvas, agent.who, place, radius, self.seconds());

            if self.is_trying() {
                let offset = vec2(0.0, radius + 26.0);
                let label_place = if is_player { place - offset } else { place + offset };
                canvas.layer = Layer::Labels;
                canvas.pill(agent.who.label, &[label_place], Type::bold(17.0), color, true);
                canvas.layer = Layer::World;
            }
        }
        canvas.opacity = 1.0;
    }

    /// The pool of light shrinks with the oil. In a chamber, a dart points down each tunnel.
    pub(super) fn draw_lamplight(&self, canvas: &mut Canvas) {
        let Some(player) = self.walking_player() else { return };
        let place = self.camera.to_canvas(player.trip.position(self.cave));
        let flicker = 0.2 * libm::sinf(9.0 * self.seconds());
        let reach = self.radius * (6.0 + 6.0 * self.share_of_oil_left(player) + flicker);
        canvas.draw(Shape::halo(place, Vec2::splat(reach), OCHRE.faded(0.4)));

        let here = player.trip.here();
        let is_in_chamber = place.distance(self.place(here)) < 1.0;
        if is_in_chamber {
            let distance = self.radius * (1.65 + 0.12 * libm::sinf(6.0 * self.seconds()));
            for passage in &self.cave.passages[here] {
                let direction = (self.place(passage.to) - place).normalize_or_zero();
                let dart = Shape::dart(place + direction * distance, direction, self.radius * 0.5);
                canvas.draw(dart.fill(CYAN).glow(8.0));
            }
        }
    }

    /// The cursor, and what a press would do to the part of the cave that is nearest to it.
    pub(super) fn draw_cursor(&self, canvas: &mut Canvas) {
        let controls = &self.game.controls;
        let part = controls.picked_part(self.cave);
        let words = match part {
            Part::Chamber(_) => "Move the exit here",
            Part::Tunnel(tunnel) if self.cave.tunnels[tunnel].is_cut => "Mend",
            Part::Tunnel(_) => "Cut",
        };
        let place = self.camera.to_canvas(part.position(self.cave));
        let reach = self.radius * 1.3;
        let offset = vec2(0.0, reach + 22.0);
        let cursor = Shape::circle(self.camera.to_canvas(controls.cursor), 5.0);

        canvas.layer = Layer::Labels;
        canvas.brackets(place, reach, CYAN);
        canvas.draw(cursor.fill(WHITE).stroke(2.0, CYAN));
        canvas.pill(words, &[place + offset, place - offset], Type::bold(18.0), CYAN, true);
        canvas.layer = Layer::World;
    }
}
