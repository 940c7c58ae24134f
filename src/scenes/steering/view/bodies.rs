//! A body, which is a circle with a pointed nose, and the workings of its steering.

use crate::common::identity::{Badge, Identity};
use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, CYAN, GROUND, MUTED, WHITE, badge_color, tone_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::scenes::steering::exhibits::TAG;
use crate::scenes::steering::motion::{DASH_COOLDOWN_TICKS, Mover};
use crate::scenes::steering::roles::Role;
use crate::scenes::steering::rules::{RADIUS, SIZE};
use crate::scenes::steering::sim::Steering;
use crate::scenes::steering::tag::GRACE_TICKS;
use glam::{Vec2, vec2};

/// The length of an arrow for all the acceleration that a body has, in canvas units.
const FULL_ARROW: f32 = 85.0;

fn body(canvas: &mut Canvas, badge: Badge, at: Vec2, way: Vec2, radius: f32) {
    let color = badge_color(badge);
    let line = if badge == Badge::Player { WHITE } else { color };
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 3.4), color.faded(0.4)));
    canvas.draw(
        Shape::triangle(
            [way * 1.85, way * 0.5 + way.perp() * 0.82, way * 0.5 - way.perp() * 0.82]
                .map(|p| at + p * radius),
        )
        .fill(line),
    );
    canvas.draw(
        Shape::circle(at, radius * 0.92)
            .fill(GROUND.towards(color, 0.2))
            .stroke(radius * 0.18, line),
    );
    canvas.badge(badge, at, radius * 0.42);
}

pub fn mover(canvas: &mut Canvas, game: &Steering, mover: &Mover, at: Vec2, zoom: f32) {
    let (who, radius) = (game.identity(mover), RADIUS * zoom);
    let color = badge_color(who.badge);
    canvas.layer = Layer::World;
    body(canvas, who.badge, at, mover.facing.direction(), radius);
    if game.mode == TAG && game.tick < mover.present_from + GRACE_TICKS {
        canvas.draw(
            Shape::dashes(at, radius * 2.6, 10.0, 0.5)
                .facing(Vec2::from_angle(game.tick as f32 * 0.05))
                .stroke(2.0, color),
        );
    } else if let Some(at_tick) =
        mover.dashed_at.filter(|&tick| game.tick < tick + DASH_COOLDOWN_TICKS)
    {
        canvas.draw(
            Shape::dashes(
                at,
                radius * 2.3,
                1.0,
                (game.tick - at_tick) as f32 / DASH_COOLDOWN_TICKS as f32,
            )
            .stroke(2.0, MUTED),
        );
    }
    if (mover.rank == 0 || who.is_player()) && canvas.is_free(at) {
        let lift = vec2(0.0, radius * 1.9 + 17.0);
        canvas.layer = Layer::Labels;
        canvas.pill(who.label, &[at + lift, at - lift], Type::bold(16.0), color, mover.held);
    }
}

/// The end of the way from `from` to `to`, or where that way leaves the field.
fn within_field(from: Vec2, to: Vec2) -> Vec2 {
    let beyond = (to - to.clamp(Vec2::ZERO, SIZE)).abs() / (to - from).abs().max(Vec2::ONE);
    to.lerp(from, beyond.max_element().min(1.0))
}

/// A sight on the place that it is heading for, or an arrow if that is beyond the wall.
pub fn aim(canvas: &mut Canvas, camera: &Camera, mover: &Mover, at: Vec2) {
    let Some((place, _)) = mover.plan.aim else { return };
    let end = within_field(mover.body.position, place);
    let (point, color) = (camera.to_canvas(end), badge_color(mover.role.identity().badge));
    canvas.dashed(at, point, 1.6, color.faded(0.6));
    if end != place {
        return canvas.arrow(point + (at - point).clamp_length_max(20.0), point, 2.5, color);
    }
    canvas.draw(Shape::dashes(point, 13.0, 4.0, 0.7).stroke(2.0, color));
    canvas.draw(Shape::circle(point, 2.5).fill(color));
}

/// Its forces as arrows, and what it is aiming for. With `labelled`, each is named.
pub fn workings(canvas: &mut Canvas, camera: &Camera, mover: &Mover, at: Vec2, labelled: bool) {
    let (color, zoom) = (badge_color(mover.role.identity().badge), camera.zoom());
    let label = |canvas: &mut Canvas, words: &str, place: Vec2, away: Vec2, color: Color| {
        canvas.layer = Layer::Labels;
        if !words.is_empty() && canvas.is_free(place) {
            canvas.pill(
                words,
                &[place + away * vec2(58.0, 28.0), place + away.perp() * vec2(58.0, 32.0)],
                Type::mono(17.0),
                color,
                false,
            );
        }
        canvas.layer = Layer::World;
    };
    if let Some((place, word)) = mover.plan.aim {
        let point = camera.to_canvas(place);
        if word == "wander" {
            let centre =
                at + mover.body.velocity.normalize_or(Vec2::X) * mover.wander.offset * zoom;
            canvas.draw(
                Shape::circle(centre, mover.wander.radius * zoom)
                    .fill(color.faded(0.06))
                    .stroke(1.5, color.faded(0.7)),
            );
            canvas.draw(
                Shape::circle(
                    centre + (point - centre).normalize_or_zero() * mover.wander.radius * zoom,
                    6.0,
                )
                .fill(color),
            );
        } else {
            aim(canvas, camera, mover, at);
            label(
                canvas,
                if labelled || mover.rank == 0 { word } else { "" },
                camera.to_canvas(within_field(mover.body.position, place)),
                Vec2::NEG_Y,
                color,
            );
        }
    }
    if matches!(mover.role, Role::Align | Role::Face | Role::Look | Role::Blind) {
        canvas.dashed(at, at + mover.facing.direction() * 110.0 * zoom, 1.8, color.faded(0.7));
    }
    for force in mover
        .plan
        .forces
        .iter()
        .filter(|force| force.used.length() > 0.04 * mover.body.max_acceleration)
    {
        let (way, hue) = (force.used.normalize(), tone_color(force.tone, color));
        let start = at + way * RADIUS * 2.0 * zoom;
        let end = start
            + way
                * (16.0
                    + FULL_ARROW * (force.used.length() / mover.body.max_acceleration).min(1.5));
        canvas.arrow(start, end, if labelled { 5.0 } else { 3.0 }, hue);
        label(canvas, if labelled { force.name } else { "" }, end, way, hue);
    }
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    body(canvas, who.badge, at, Vec2::from_angle(-0.6 + 0.4 * libm::sinf(seconds)), radius * 0.55);
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    canvas.dashed(at + vec2(-14.0, 12.0), at + vec2(22.0, -18.0), 2.0, AMBER);
    canvas.draw(Shape::dashes(at + vec2(22.0, -18.0), 8.0, 4.0, 0.7).stroke(2.2, CYAN));
    body(canvas, Badge::Square, at + vec2(-14.0, 12.0), vec2(0.77, -0.64), 11.0);
}

#[test]
fn an_aim_beyond_the_wall_is_cut_where_it_crosses() {
    let from = vec2(100.0, 100.0);
    assert_eq!(within_field(from, vec2(100.0, 300.0)), vec2(100.0, 300.0));
    assert_eq!(within_field(from, vec2(-100.0, 300.0)), vec2(0.0, 200.0));
    assert_eq!(within_field(from, vec2(-100.0, -300.0)), vec2(50.0, 0.0));
}
