//! The chambers, with what they hold and their names.

use super::{Frame, figures};
use crate::gfx::theme::{AMBER, FOOD, GROUND, IDLE, MUTED, TEXT};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type, heat};
use crate::scenes::qgraph::cave::Contents;
use crate::scenes::qgraph::xray::shade;
use glam::{Vec2, vec2};

impl Frame<'_> {
    pub(super) fn draw_chambers(&self, canvas: &mut Canvas) {
        for chamber in 0..self.cave.chambers.len() {
            if self.is_lit(chamber) {
                self.draw_contents(canvas, chamber);
            }
            canvas.layer = Layer::Labels;
            if self.has_room_for_words() {
                self.draw_name(canvas, chamber);
            }
            if self.is_lit(chamber) {
                self.draw_signpost(canvas, chamber);
            }
            canvas.layer = Layer::World;
        }
    }

    fn draw_contents(&self, canvas: &mut Canvas, chamber: usize) {
        let place = self.place(chamber);
        let radius = self.radius;
        if chamber == self.cave.exit {
            figures::exit(canvas, place, radius * 1.2, self.seconds());
            return;
        }
        match self.cave.chambers[chamber].contents {
            Contents::Nothing => self.draw_empty_chamber(canvas, chamber),
            Contents::Treasure => {
                let is_taken =
                    self.walking_player().is_some_and(|player| player.trip.path.contains(&chamber));
                figures::gem(canvas, place, radius, if is_taken { IDLE } else { AMBER });
            }
            Contents::Monster => {
                figures::monster(canvas, place, radius, self.seconds() + chamber as f32)
            }
            Contents::Pit => figures::pit(canvas, place, radius * 1.2),
        }
    }

    /// It glows with the value of its best tunnel.
    fn draw_empty_chamber(&self, canvas: &mut Canvas, chamber: usize) {
        let place = self.place(chamber);
        let value = self.subject.learner.memory.best_value(chamber, &self.cave.passages[chamber]);
        let color = if value > 0.0 { heat::color(shade(value)) } else { MUTED.faded(0.7) };
        let glow = color.faded(0.3 * shade(value).max(0.0));
        canvas.draw(Shape::halo(place, Vec2::splat(self.radius * 3.0), glow));
        let ring = Shape::circle(place, self.radius * 0.85);
        canvas.draw(ring.fill(GROUND.towards(color, 0.15)).stroke(2.4, color));
    }

    /// One that holds something is named only in X-ray, and to one side.
    fn draw_name(&self, canvas: &mut Canvas, chamber: usize) {
        let place = self.place(chamber);
        let style = Type::mono((self.radius * 0.85).max(15.0)).centred();
        let is_empty =
            chamber != self.cave.exit && self.cave.chambers[chamber].contents == Contents::Nothing;
        if !self.is_lit(chamber) {
            canvas.text("?", place, style.color(MUTED));
        } else if is_empty {
            canvas.text(&self.cave.name(chamber), place, style.color(TEXT));
        } else if self.is_xray() {
            let beside = place + self.radius * vec2(1.55, -1.1);
            canvas.text(&self.cave.name(chamber), beside, style.color(TEXT));
        }
    }

    fn draw_signpost(&self, canvas: &mut Canvas, chamber: usize) {
        let offset = vec2(0.0, self.radius * 1.3 + 18.0);
        let places = [self.place(chamber) - offset, self.place(chamber) + offset];
        if chamber == self.cave.exit {
            canvas.pill("EXIT", &places, Type::bold(16.0), AMBER, true);
        } else if chamber == self.cave.start && !self.is_trying() {
            canvas.pill("START", &places, Type::bold(16.0), FOOD, false);
        }
    }
}
