//! Drawing cells, viruses and ejected mass.

use super::{Painter, WOBBLE_RATE};
use crate::gfx::theme::{DANGER, GREEN, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::agar::components::{Mass, Position, Role};
use crate::scenes::agar::rules::PROTECTION_TICKS;
use crate::scenes::agar::seats::Seat;
use glam::Vec2;
use hecs::Entity;

pub const VIRUS: Color = Color::from_hex(0xE8629C);
const VIRUS_SPIKES: u8 = 16;
/// How far a body's rings and labels reach beyond its edge, on the canvas.
const DECORATION_REACH: f32 = 60.0;

/// What a cell is to the person whom the camera is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Threat,
    Prey,
}

/// A body, placed on the canvas.
pub struct Sprite {
    entity: Entity,
    pub role: Role,
    pub mass: f32,
    pub world_position: Vec2,
    pub at: Vec2,
    pub radius: f32,
    pub opacity: f32,
}

impl Sprite {
    /// An angle of its own, so that no two bodies wobble or turn in step.
    fn phase(&self) -> f32 {
        self.entity.id() as f32 * 2.4
    }
}

impl Painter<'_> {
    /// Lightest first, so that an eater covers its meal and a virus hides small cells.
    pub fn visible_bodies(&self, canvas: &Canvas) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (entity, position, &Mass(mass), &role) in
            &mut self.game.world.query::<(Entity, &Position, &Mass, &Role)>()
        {
            let place = position.previous.lerp(position.current, self.framing.blend);
            let radius = self.view.drawn.get(&entity).map_or(0.0, |drawn| drawn.radius).max(1.0);
            let sprite = Sprite {
                entity,
                role,
                mass,
                world_position: position.current,
                at: self.camera.to_canvas(place),
                radius: radius * self.camera.zoom(),
                opacity: self.opacity_of(place, radius),
            };
            if canvas.is_visible(sprite.at, sprite.radius + DECORATION_REACH) {
                sprites.push(sprite);
            }
        }
        sprites.sort_by(|a, b| a.mass.total_cmp(&b.mass));
        sprites
    }

    pub fn draw_bodies(&self, canvas: &mut Canvas, sprites: &[Sprite]) {
        for sprite in sprites {
            canvas.opacity = sprite.opacity;
            match sprite.role {
                Role::Virus => self.draw_virus(canvas, sprite),
                Role::Morsel { seat, .. } => {
                    let color = badge_color(self.game.seat(seat).who.badge);
                    canvas.draw(Shape::circle(sprite.at, sprite.radius * 0.7).fill(color));
                }
                Role::Cell { seat, .. } => self.draw_cell(canvas, sprite, self.game.seat(seat)),
            }
        }
    }

    fn draw_virus(&self, canvas: &mut Canvas, sprite: &Sprite) {
        let facing = Vec2::from_angle(sprite.phase() + self.view.time * 0.2);
        let shell = Shape::blob(sprite.at, sprite.radius, 0.0, VIRUS_SPIKES).facing(facing);
        canvas.draw(shell.fill(VIRUS.faded(0.7)).stroke(2.2, VIRUS.faded(0.8)));
        let core = Shape::dashes(sprite.at, sprite.radius * 0.3, 3.0, 0.7).facing(facing);
        canvas.draw(core.stroke(sprite.radius * 0.07, VIRUS.faded(0.55)));
    }

    fn draw_cell(&self, canvas: &mut Canvas, sprite: &Sprite, seat: &Seat) {
        let &Sprite { at, radius, .. } = sprite;
        let time = self.view.time;
        let color = badge_color(seat.who.badge);
        if let Some(drawn) = self.view.drawn.get(&sprite.entity) {
            drawn.trail.draw(canvas, self.camera, drawn.radius * 1.6, color.faded(0.06));
        }
        canvas.cell(seat.who.badge, at, radius, sprite.phase() + time * WOBBLE_RATE);
        draw_specks(canvas, sprite, color, time);
        match self.relation(sprite) {
            Some(Relation::Threat) => {
                let ring = Shape::dashes(at, radius * 1.04 + 9.0, 8.0 + radius / 5.0, 0.62);
                canvas.draw(Shape::circle(at, radius).fill(DANGER.faded(0.16)));
                canvas.draw(ring.facing(Vec2::from_angle(time * 0.3)).stroke(4.0, DANGER));
            }
            Some(Relation::Prey) => canvas.brackets(at, radius + 8.0, GREEN),
            None => {}
        }
        if seat.is_protected() {
            draw_bubble(canvas, sprite, seat);
        }
    }

    pub fn relation(&self, sprite: &Sprite) -> Option<Relation> {
        let subject = self.framing.subject?;
        let player = self.game.seats.get(subject as usize).filter(|seat| seat.is_held)?;
        let player_mass = player.cells?.biggest.mass;
        let owner = sprite.role.owner().filter(|&owner| owner != subject)?;
        let rules = &self.game.rules;
        if rules.can_eat(sprite.mass, player_mass) {
            Some(Relation::Threat)
        } else if rules.can_eat(player_mass, sprite.mass) && !self.game.seat(owner).is_protected() {
            Some(Relation::Prey)
        } else {
            None
        }
    }
}

/// Specks circle inside a cell. The formulas have no meaning, beyond making each speck different.
fn draw_specks(canvas: &mut Canvas, sprite: &Sprite, color: Color, time: f32) {
    let count = (sprite.radius / 6.0).min(16.0) as u32;
    for speck in 0..count {
        let speck = speck as f32;
        let spin = (0.25 - 0.05 * speck).clamp(-0.2, 0.2);
        let angle = sprite.phase() + speck * speck * 0.9 + time * spin;
        let orbit = 0.68 + 0.1 * libm::sinf(speck * 5.0);
        let at = sprite.at + Vec2::from_angle(angle) * sprite.radius * orbit;
        canvas.draw(Shape::circle(at, 1.4 + (speck * 0.7) % 1.8).fill(color.faded(0.38)));
    }
}

/// The bubble round a protected cell. Its rim runs out as the protection does.
fn draw_bubble(canvas: &mut Canvas, sprite: &Sprite, seat: &Seat) {
    let share_left = (seat.protection_ticks as f32 / PROTECTION_TICKS as f32).min(1.0);
    let radius = sprite.radius * 1.15 + 12.0;
    let opacity = if seat.who.is_extra() { 0.3 } else { 0.9 };
    canvas.draw(Shape::circle(sprite.at, radius).fill(WHITE.faded(0.08 * opacity)));
    canvas
        .draw(Shape::dashes(sprite.at, radius, 6.0, share_left).stroke(3.0, WHITE.faded(opacity)));
}
