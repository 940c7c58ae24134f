//! The arena's floor, its food, and its map.

use super::Picture;
use super::cells::VIRUS;
use crate::gfx::theme::{AMBER, CYAN, GREEN, GROUND, MUTED, VIOLET, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, centred, inset};
use crate::scenes::agar::bodies::Role;
use crate::scenes::agar::seats::Kind;
use glam::Vec2;

const GRID: Color = Color::from_hex(0x4A78C0);
const GRID_STEP: f32 = 50.0;
const SWEETS: [Color; 5] = [CYAN, GREEN, AMBER, VIOLET, Color::from_hex(0xFF6FB5)];

/// A number from 0 to 1 that is always the same for a place.
fn grain(place: Vec2) -> f32 {
    ((place.x.to_bits() ^ place.y.to_bits()).wrapping_mul(0x9E37_79B9) >> 24) as f32 / 255.0
}

impl Picture<'_> {
    /// The least and greatest corners of the part of the arena that is on the canvas.
    fn in_view(&self, canvas: &Canvas) -> [Vec2; 2] {
        [Vec2::ZERO, canvas.size]
            .map(|corner| self.camera.to_world(corner).clamp(Vec2::ZERO, self.game.rules.size))
    }

    pub fn ground(&self, canvas: &mut Canvas) {
        let [min, max] = self.in_view(canvas);
        let strength = if self.sensed.is_some() { 0.5 } else { 1.0 };
        for (across, along) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            let line = |place: f32, width| {
                let [from, to] =
                    [min, max].map(|end| self.camera.to_canvas(across * place + along * end));
                Shape::line(from, to, width)
            };
            for n in
                (min.dot(across) / GRID_STEP).ceil() as u32..=(max.dot(across) / GRID_STEP) as u32
            {
                let alpha = if n % 4 == 0 { 0.2 } else { 0.085 };
                canvas.draw(line(n as f32 * GRID_STEP, 1.1).fill(GRID.faded(alpha * strength)));
            }
            for wall in [0.0, self.game.rules.size.dot(across)] {
                if (min.dot(across)..=max.dot(across)).contains(&wall) && min.cmplt(max).all() {
                    canvas.draw(line(wall, 3.0).fill(GRID.faded(0.85 * strength)).glow(26.0));
                }
            }
        }
    }

    pub fn pellets(&self, canvas: &mut Canvas) {
        let [min, max] = self.in_view(canvas);
        let size = self.camera.zoom().sqrt().clamp(0.7, 1.4);
        for pellet in self.game.pellets.within((min + max) / 2.0, min.distance(max) / 2.0 + 10.0) {
            let (at, grain) = (self.camera.to_canvas(pellet), grain(pellet));
            let pulse = 1.0 + 0.08 * libm::sinf(self.view.time * 3.0 + grain * 40.0);
            let radius = 5.6 * size * pulse;
            let color = SWEETS[(grain * 255.0) as usize % SWEETS.len()];
            let opacity =
                self.visibility(pellet, 0.0) * if self.sensed.is_some() { 0.6 } else { 0.95 };
            canvas.draw(Shape::circle(at, radius).fill(color.faded(opacity)));
            canvas.draw(
                Shape::circle(at - radius * 0.3, radius * 0.25).fill(WHITE.faded(0.55 * opacity)),
            );
        }
    }

    pub fn map(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let size = self.game.rules.size;
        let scale = (inset(area, 10.0).size() / size).min_element();
        let place = |position: Vec2| area.center() + (position - size / 2.0) * scale;
        let [min, max] = self.in_view(canvas).map(place);
        let window = centred((min + max) / 2.0, max - min);
        canvas.draw(Shape::rect(window, 3.0).fill(CYAN.faded(0.06)).stroke(1.0, MUTED.faded(0.8)));
        for thing in &self.game.index.things {
            let color = match thing.role {
                Role::Virus => VIRUS.faded(0.35),
                Role::Cell { seat, .. } if self.game.seats[seat as usize].kind == Kind::Drifter => {
                    MUTED.faded(0.6)
                }
                _ => continue,
            };
            canvas.draw(
                Shape::circle(place(thing.body.position), (thing.body.radius() * scale).max(1.2))
                    .fill(color),
            );
        }
        for seat in self.game.seats.iter().rev().filter(|seat| seat.kind != Kind::Drifter) {
            let Some(whole) = seat.whole else { continue };
            let (at, radius) =
                (place(whole.lead.position), (whole.lead.radius() * scale).clamp(6.0, 11.0));
            canvas.draw(Shape::circle(at, radius).fill(GROUND.faded(0.7)));
            canvas.badge(seat.who.badge, at, radius);
        }
    }
}
