//! A body, which is a circle with a pointed nose.

use super::{Painter, Sprite};
use crate::common::identity::{Badge, Identity};
use crate::gfx::theme::{AMBER, CYAN, GROUND, MUTED, WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::scenes::steering::components::RADIUS;
use crate::scenes::steering::systems::motion::DASH_COOLDOWN_TICKS;
use crate::scenes::steering::systems::tag::is_in_grace;
use glam::{Vec2, vec2};

impl Painter<'_> {
    /// Its body, a ring while it is safe or its dash recharges, and its name if it is the first of its role.
    pub(super) fn draw_mover(&self, canvas: &mut Canvas, sprite: &Sprite) {
        let stage = &self.game.stage;
        let at = sprite.at;
        let who = sprite.actor.identity(stage.players);
        let color = badge_color(who.badge);
        let radius = RADIUS * self.camera.zoom();
        canvas.layer = Layer::World;
        draw_body(canvas, who.badge, at, sprite.facing.direction(), radius);

        if stage.exhibit.is_tag() && is_in_grace(sprite.presence, self.now) {
            let spin = Vec2::from_angle(self.now as f32 * 0.05);
            canvas.draw(Shape::dashes(at, radius * 2.6, 10.0, 0.5).facing(spin).stroke(2.0, color));
        } else if let Some(dashed_at) = sprite.dash.started_at
            && self.now < dashed_at + DASH_COOLDOWN_TICKS
        {
            let recharged = (self.now - dashed_at) as f32 / DASH_COOLDOWN_TICKS as f32;
            canvas.draw(Shape::dashes(at, radius * 2.3, 1.0, recharged).stroke(2.0, MUTED));
        }

        if (sprite.actor.rank == 0 || who.is_player()) && canvas.is_free(at) {
            let offset = vec2(0.0, radius * 1.9 + 17.0);
            canvas.layer = Layer::Labels;
            canvas.pill(
                who.label,
                &[at + offset, at - offset],
                Type::bold(16.0),
                color,
                sprite.controls.is_held,
            );
        }
    }
}

fn draw_body(canvas: &mut Canvas, badge: Badge, at: Vec2, facing: Vec2, radius: f32) {
    let color = badge_color(badge);
    let outline = if badge == Badge::Player { WHITE } else { color };
    let half_width = facing.perp() * 0.82;
    let nose = [facing * 1.85, facing * 0.5 + half_width, facing * 0.5 - half_width];
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 3.4), color.faded(0.4)));
    canvas.draw(Shape::triangle(nose.map(|corner| at + corner * radius)).fill(outline));
    let disc = Shape::circle(at, radius * 0.92).fill(GROUND.towards(color, 0.2));
    canvas.draw(disc.stroke(radius * 0.18, outline));
    canvas.badge(badge, at, radius * 0.42);
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let facing = Vec2::from_angle(-0.6 + 0.4 * libm::sinf(seconds));
    draw_body(canvas, who.badge, at, facing, radius * 0.55);
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let hunter = at + vec2(-14.0, 12.0);
    let target = at + vec2(22.0, -18.0);
    canvas.dashed(hunter, target, 2.0, AMBER);
    canvas.draw(Shape::dashes(target, 8.0, 4.0, 0.7).stroke(2.2, CYAN));
    draw_body(canvas, Badge::Square, hunter, vec2(0.77, -0.64), 11.0);
}
