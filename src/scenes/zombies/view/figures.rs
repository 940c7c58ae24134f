//! The scene's icon, and drawings for its "how it works" page.

use super::{UNSEEN_OPACITY_IN_XRAY, bodies};
use crate::common::identity::Identity;
use crate::gfx::theme::{DANGER, FOOD, GREEN, GROUND, WHITE, badge_color};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, centred};
use crate::scenes::zombies::TREE;
use crate::scenes::zombies::brain::{Breed, ItemKind};
use crate::sim::angle;
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_4, TAU};

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let eye = at - vec2(24.0, 0.0);
    canvas.draw(Shape::sector(eye, 56.0, 0.48).fill(GREEN.faded(0.2)));
    bodies::survivor(canvas, TREE, eye, Vec2::X, 9.0, true);
    bodies::zombie(canvas, Breed::Normal, at + vec2(19.0, -4.0), Vec2::NEG_X, 8.0, 1.0);
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let facing = Vec2::from_angle(0.5 * libm::sinf(seconds));
    let cone = Shape::sector(at, radius * 1.3, FRAC_PI_4).facing(facing);
    canvas.draw(cone.fill(badge_color(who.badge).faded(0.2)));
    bodies::survivor(canvas, who, at, facing, radius * 0.5, true);
}

/// A cone that sweeps round, leaving memories behind it.
pub fn memory(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const RADIANS_A_SECOND: f32 = 0.7;
    const HALF_CONE: f32 = FRAC_PI_4;
    const ZOMBIE_MEMORY_SECONDS: f32 = 4.0;
    let eye = area.center();
    let reach = area.size().min_element() * 0.48;
    let gaze = seconds * RADIANS_A_SECOND;
    let facing = Vec2::from_angle(gaze);
    canvas.draw(Shape::sector(eye, reach, HALF_CONE).facing(facing).fill(GREEN.faded(0.16)));
    bodies::survivor(canvas, TREE, eye, facing, 15.0, true);

    // The thing that is no item is a zombie.
    for (bearing, item) in [(0.4, Some(ItemKind::Medkit)), (2.4, Some(ItemKind::Food)), (4.2, None)]
    {
        let at = eye + Vec2::from_angle(bearing) * reach * 0.75;
        // This is the seconds since the cone left it, or less than 0 while it is in the cone.
        let age =
            ((gaze - bearing + HALF_CONE).rem_euclid(TAU) - 2.0 * HALF_CONE) / RADIANS_A_SECOND;
        let color = if item.is_some() { FOOD } else { DANGER };
        let strength = if item.is_some() { 1.0 } else { 1.0 - age / ZOMBIE_MEMORY_SECONDS };
        if age > 0.0 && strength > 0.0 {
            canvas.draw(Shape::dashes(at, 26.0, 12.0, 0.55).stroke(2.0, color.faded(strength)));
            let style = Type::mono(16.0).color(color.faded(strength)).centred();
            canvas.text(&format!("{age:.0} s ago"), at + vec2(0.0, 40.0), style);
        }
        let opacity = canvas.opacity;
        if age > 0.0 {
            canvas.opacity *= UNSEEN_OPACITY_IN_XRAY;
        }
        let inward = (eye - at).normalize();
        match item {
            Some(kind) => bodies::item(canvas, kind, at, 15.0, bodies::item_color(kind)),
            None => bodies::zombie(canvas, Breed::Normal, at, inward, 13.0, seconds * 3.0),
        }
        canvas.opacity = opacity;
    }
}

/// A wavering aim, and the angle within which a shot would hit a zombie that comes and goes.
pub fn aim(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const SIZE: f32 = 24.0;
    let place = |x: f32, y: f32| area.point() + area.size() * vec2(x, y);
    let eye = place(0.1, 0.55);
    let zombie = place(0.65 + 0.22 * libm::sinf(seconds * 0.6), 0.55);
    let facing = Vec2::from_angle(0.25 * libm::sinf(seconds * 1.5));
    let distance = eye.distance(zombie);
    let margin = libm::atan2f(SIZE, distance);
    let is_on_target = angle(facing, zombie - eye).abs() < margin;
    let color = if is_on_target { GREEN } else { DANGER };
    let words = if is_on_target { "FIRE" } else { "WAIT" };
    canvas.draw(Shape::sector(eye, distance, margin).fill(color.faded(0.2)));
    canvas.draw(Shape::line(eye, eye + facing * area.w * 0.85, 2.0).fill(WHITE.faded(0.7)));
    bodies::zombie(canvas, Breed::Heavy, zombie, Vec2::NEG_X, SIZE, seconds * 3.0);
    bodies::survivor(canvas, TREE, eye, facing, 17.0, true);
    let sign = centred(place(0.16, 0.12), vec2(90.0, 32.0));
    canvas.draw(Shape::rect(sign, 7.0).fill(color));
    canvas.text(words, sign.center(), Type::bold(18.0).color(GROUND).centred());
    let within = format!("within {:.1} degrees", margin.to_degrees());
    canvas.text(&within, vec2(sign.right() + 14.0, sign.center().y), Type::mono(17.0));
}
