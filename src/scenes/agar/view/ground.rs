//! The arena's floor, its food, and its minimap.

use super::Painter;
use super::cells::VIRUS;
use crate::gfx::theme::{AMBER, CYAN, GREEN, GROUND, MUTED, VIOLET, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, centred, inset};
use crate::scenes::agar::components::{Mass, Position, Role};
use crate::scenes::agar::rules::radius;
use crate::scenes::agar::seats::Kind;
use glam::Vec2;

const GRID: Color = Color::from_hex(0x4A78C0);
/// The distance between grid lines in world units, and how many there are to each bright one.
const GRID_STEP: f32 = 50.0;
const LINES_PER_MAJOR: u32 = 4;
const PELLET_COLORS: [Color; 5] = [CYAN, GREEN, AMBER, VIOLET, Color::from_hex(0xFF6FB5)];

/// A box in the world, by its least and greatest corners.
struct Bounds {
    min: Vec2,
    max: Vec2,
}

/// A random-looking number that is always the same for a place, by Fibonacci hashing.
fn hash_of_place(place: Vec2) -> u8 {
    ((place.x.to_bits() ^ place.y.to_bits()).wrapping_mul(0x9E37_79B9) >> 24) as u8
}

impl Painter<'_> {
    /// The part of the arena that is on the canvas.
    fn in_view(&self, canvas: &Canvas) -> Bounds {
        let in_arena =
            |corner| self.camera.to_world(corner).clamp(Vec2::ZERO, self.game.rules.size);
        Bounds { min: in_arena(Vec2::ZERO), max: in_arena(canvas.size) }
    }

    pub fn draw_ground(&self, canvas: &mut Canvas) {
        self.draw_grid_lines(canvas, Vec2::X, Vec2::Y);
        self.draw_grid_lines(canvas, Vec2::Y, Vec2::X);
    }

    /// Draws the lines and the two walls that run `along` one axis, spaced out `across` the other.
    fn draw_grid_lines(&self, canvas: &mut Canvas, across: Vec2, along: Vec2) {
        let Bounds { min, max } = self.in_view(canvas);
        let opacity = if self.sensed.is_some() { 0.5 } else { 1.0 };
        let line = |offset: f32, width: f32| {
            let from = self.camera.to_canvas(across * offset + along * min);
            let to = self.camera.to_canvas(across * offset + along * max);
            Shape::line(from, to, width)
        };

        let first = (min.dot(across) / GRID_STEP).ceil() as u32;
        let last = (max.dot(across) / GRID_STEP) as u32;
        for number in first..=last {
            let strength = if number % LINES_PER_MAJOR == 0 { 0.2 } else { 0.085 };
            canvas.draw(line(number as f32 * GRID_STEP, 1.1).fill(GRID.faded(strength * opacity)));
        }
        for wall in [0.0, self.game.rules.size.dot(across)] {
            if (min.dot(across)..=max.dot(across)).contains(&wall) && min.cmplt(max).all() {
                canvas.draw(line(wall, 3.0).fill(GRID.faded(0.85 * opacity)).glow(26.0));
            }
        }
    }

    pub fn draw_pellets(&self, canvas: &mut Canvas) {
        let Bounds { min, max } = self.in_view(canvas);
        // Pellets shrink less than the world does, so that they show from far out.
        let scale = self.camera.zoom().sqrt().clamp(0.7, 1.4);
        let full_opacity = if self.sensed.is_some() { 0.6 } else { 0.95 };
        for pellet in self.game.pellets.within((min + max) / 2.0, min.distance(max) / 2.0 + 10.0) {
            let hash = hash_of_place(pellet);
            let color = PELLET_COLORS[usize::from(hash) % PELLET_COLORS.len()];
            let phase = f32::from(hash) / 255.0 * 40.0;
            let pulse = 1.0 + 0.08 * libm::sinf(self.view.time * 3.0 + phase);
            let radius = 5.6 * scale * pulse;
            let opacity = self.opacity_of(pellet, 0.0) * full_opacity;

            let at = self.camera.to_canvas(pellet);
            canvas.draw(Shape::circle(at, radius).fill(color.faded(opacity)));
            let glint = Shape::circle(at - radius * 0.3, radius * 0.25);
            canvas.draw(glint.fill(WHITE.faded(0.55 * opacity)));
        }
    }

    pub fn draw_minimap(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let size = self.game.rules.size;
        let scale = (inset(area, 10.0).size() / size).min_element();
        let on_map = |position: Vec2| area.center() + (position - size / 2.0) * scale;

        let in_view = self.in_view(canvas);
        let min = on_map(in_view.min);
        let max = on_map(in_view.max);
        let window = centred((min + max) / 2.0, max - min);
        canvas.draw(Shape::rect(window, 3.0).fill(CYAN.faded(0.06)).stroke(1.0, MUTED.faded(0.8)));

        for (position, &Mass(mass), role) in
            &mut self.game.world.query::<(&Position, &Mass, &Role)>()
        {
            let color = match *role {
                Role::Virus => VIRUS.faded(0.35),
                Role::Cell { seat, .. } if self.game.seat(seat).kind == Kind::Drifter => {
                    MUTED.faded(0.6)
                }
                Role::Cell { .. } | Role::Morsel { .. } => continue,
            };
            let dot = Shape::circle(on_map(position.current), (radius(mass) * scale).max(1.2));
            canvas.draw(dot.fill(color));
        }
        // Players have the first seats, so going backwards leaves them on top.
        for seat in self.game.seats.iter().rev().filter(|seat| seat.kind != Kind::Drifter) {
            let Some(cells) = seat.cells else { continue };
            let at = on_map(cells.biggest.position);
            let radius = (cells.biggest.radius() * scale).clamp(6.0, 11.0);
            canvas.draw(Shape::circle(at, radius).fill(GROUND.faded(0.7)));
            canvas.badge(seat.who.badge, at, radius);
        }
    }
}
