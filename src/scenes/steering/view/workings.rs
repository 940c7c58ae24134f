//! A bot's plan, drawn on the field: its forces as arrows, and what it is aiming for.

use super::{Painter, Sprite};
use crate::gfx::theme::{badge_color, tone_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::scenes::steering::brain::Marker;
use crate::scenes::steering::components::RADIUS;
use crate::scenes::steering::field::SIZE;
use crate::scenes::steering::roles::Role;
use glam::{Vec2, vec2};

/// On the canvas: the length of the shortest arrow, and what a body's whole acceleration adds to that.
const ARROW_STUB: f32 = 16.0;
const FULL_ARROW: f32 = 85.0;
/// As shares of that acceleration: the weakest force that gets an arrow, and where arrows stop growing.
const WEAKEST_FORCE: f32 = 0.04;
const STRONGEST_FORCE: f32 = 1.5;

fn role_color(sprite: &Sprite) -> Color {
    badge_color(sprite.actor.role.identity().badge)
}

impl Painter<'_> {
    /// For the bot in X-ray, everything is named.
    pub fn draw_workings(&self, canvas: &mut Canvas, sprite: &Sprite, is_in_xray: bool) {
        let color = role_color(sprite);
        if let Some(aim) = sprite.brain.plan.aim {
            match aim.marker {
                Marker::WanderCircle => self.draw_wander_circle(canvas, sprite, aim.place),
                Marker::Labelled(words) if is_in_xray || sprite.actor.rank == 0 => {
                    self.draw_aim(canvas, sprite);
                    let at = self.camera.to_canvas(within_field(sprite.body.position, aim.place));
                    draw_label(canvas, words, at, Vec2::NEG_Y, color);
                }
                Marker::Labelled(_) | Marker::Plain => self.draw_aim(canvas, sprite),
            }
        }
        if matches!(sprite.actor.role, Role::Align | Role::Face | Role::Look | Role::Blind) {
            let ahead = sprite.at + sprite.facing.direction() * 110.0 * self.camera.zoom();
            canvas.dashed(sprite.at, ahead, 1.8, color.faded(0.7));
        }
        self.draw_forces(canvas, sprite, is_in_xray);
    }

    /// A sight on the place that it is heading for, or an arrow if that is beyond the edge.
    pub fn draw_aim(&self, canvas: &mut Canvas, sprite: &Sprite) {
        let Some(aim) = sprite.brain.plan.aim else { return };
        let end = within_field(sprite.body.position, aim.place);
        let point = self.camera.to_canvas(end);
        let color = role_color(sprite);
        canvas.dashed(sprite.at, point, 1.6, color.faded(0.6));
        if end == aim.place {
            canvas.draw(Shape::dashes(point, 13.0, 4.0, 0.7).stroke(2.0, color));
            canvas.draw(Shape::circle(point, 2.5).fill(color));
        } else {
            canvas.arrow(point + (sprite.at - point).clamp_length_max(20.0), point, 2.5, color);
        }
    }

    fn draw_wander_circle(&self, canvas: &mut Canvas, sprite: &Sprite, target: Vec2) {
        let wander = &sprite.brain.memory.wander;
        let zoom = self.camera.zoom();
        let color = role_color(sprite);
        let centre = sprite.at + sprite.body.velocity.normalize_or(Vec2::X) * wander.offset * zoom;
        let circle = Shape::circle(centre, wander.radius * zoom);
        canvas.draw(circle.fill(color.faded(0.06)).stroke(1.5, color.faded(0.7)));
        // The body has moved since the target was chosen, so the point is put back on the circle.
        let outwards = (self.camera.to_canvas(target) - centre).normalize_or_zero();
        canvas.draw(Shape::circle(centre + outwards * wander.radius * zoom, 6.0).fill(color));
    }

    fn draw_forces(&self, canvas: &mut Canvas, sprite: &Sprite, is_in_xray: bool) {
        for request in &sprite.brain.plan.requests {
            let share = request.used.length() / sprite.body.max_acceleration;
            if share <= WEAKEST_FORCE {
                continue;
            }
            let direction = request.used.normalize();
            let color = tone_color(request.behaviour.tone(), role_color(sprite));
            let start = sprite.at + direction * RADIUS * 2.0 * self.camera.zoom();
            let end = start + direction * (ARROW_STUB + FULL_ARROW * share.min(STRONGEST_FORCE));
            canvas.arrow(start, end, if is_in_xray { 5.0 } else { 3.0 }, color);
            if is_in_xray {
                draw_label(canvas, request.behaviour.name(), end, direction, color);
            }
        }
    }
}

/// It goes beyond `at` in `direction` if there is room, and else to one side.
fn draw_label(canvas: &mut Canvas, words: &str, at: Vec2, direction: Vec2, color: Color) {
    canvas.layer = Layer::Labels;
    if canvas.is_free(at) {
        let places = [at + direction * vec2(58.0, 28.0), at + direction.perp() * vec2(58.0, 32.0)];
        canvas.pill(words, &places, Type::mono(17.0), color, false);
    }
    canvas.layer = Layer::World;
}

/// The end of the way from `from` to `to`, or where that way leaves the field.
fn within_field(from: Vec2, to: Vec2) -> Vec2 {
    let overshoot = (to - to.clamp(Vec2::ZERO, SIZE)).abs();
    let share_outside = overshoot / (to - from).abs().max(Vec2::ONE);
    to.lerp(from, share_outside.max_element().min(1.0))
}

#[test]
fn an_aim_beyond_the_wall_is_cut_where_it_crosses() {
    let from = vec2(100.0, 100.0);
    assert_eq!(within_field(from, vec2(100.0, 300.0)), vec2(100.0, 300.0));
    assert_eq!(within_field(from, vec2(-100.0, 300.0)), vec2(0.0, 200.0));
    assert_eq!(within_field(from, vec2(-100.0, -300.0)), vec2(50.0, 0.0));
}
