//! A runner and the flag at any size, the scene's icon, and a drawing for its "how it works" page.

use crate::common::identity::Identity;
use crate::gfx::theme::{CYAN, DANGER, FOOD, GREEN, GROUND, IDLE, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::scenes::rooftops::animation::clips;
use crate::scenes::rooftops::animation::pose::{Chain, Skeleton};
use crate::scenes::rooftops::links::{JUMP_HOLD_TICKS, Maneuver, TAKE_OFF_METRES};
use crate::scenes::rooftops::physics::{Body, Physics, RUN_SPEED};
use crate::scenes::rooftops::skyline::{Roof, Skyline};
use glam::{Vec2, vec2};

/// `zoom` is the size of a metre on the canvas.
pub fn runner(canvas: &mut Canvas, skeleton: &Skeleton, feet: Vec2, zoom: f32, color: Color) {
    let place = |joint: Vec2| feet + joint * zoom;
    let limb = |canvas: &mut Canvas, chain: Chain, color: Color| {
        for &[from, to] in chain.array_windows() {
            canvas.draw(Shape::line(place(from), place(to), (0.115 * zoom).max(2.0)).fill(color));
        }
    };
    let shaded = color.towards(GROUND, 0.35);
    limb(canvas, skeleton.far_leg, shaded);
    limb(canvas, skeleton.far_arm, shaded);
    canvas.draw(
        Shape::line(place(skeleton.hip), place(skeleton.neck), (0.17 * zoom).max(2.0)).fill(color),
    );
    limb(canvas, skeleton.near_leg, color);
    limb(canvas, skeleton.near_arm, color);
    let head = Shape::circle(place(skeleton.head), 0.16 * zoom);
    canvas.draw(head.fill(GROUND).stroke((0.08 * zoom).max(2.0), color));
}

pub fn flag(canvas: &mut Canvas, foot: Vec2, zoom: f32, seconds: f32) {
    let top = foot - vec2(0.0, 2.1 * zoom);
    let flutter = 0.1 * libm::sinf(seconds * 7.0);
    let cloth = [vec2(0.0, 0.0), vec2(1.0, 0.35 + flutter), vec2(0.0, 0.7)];
    canvas.draw(Shape::halo(top, Vec2::splat(2.4 * zoom), CYAN.faded(0.3)));
    canvas.draw(Shape::triangle(cloth.map(|corner| top + corner * zoom)).fill(CYAN));
    canvas.draw(Shape::line(foot, top, 3.0).fill(WHITE));
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let skeleton = clips::run(1.2 + 8.0 * seconds).skeleton(1.0);
    runner(canvas, &skeleton, at + vec2(0.0, radius), radius * 1.25, badge_color(who.badge));
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    for building in [Rect::new(-32.0, 14.0, 18.0, 8.0), Rect::new(14.0, 8.0, 18.0, 14.0)] {
        canvas.draw(Shape::rect(building.offset(at), 1.0).stroke(2.0, FOOD));
    }
    runner(canvas, &clips::jump(0.5).skeleton(1.0), at + vec2(0.0, 12.0), 21.0, GREEN);
}

/// The real trials from one edge, as gravity rises and falls. Each has the colour of its landing.
pub fn trials(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let roof = |left, right, top| Roof { left, right, top, is_alley: false, has_ladder: false };
    let roofs =
        vec![roof(0.0, 4.0, 0.0), roof(4.0, 8.5, 1.9), roof(8.5, 12.0, 0.0), roof(12.0, 17.0, 1.0)];
    let roof_colors = [DANGER, FOOD, GREEN, CYAN];
    let skyline = Skyline::with_ladders(roofs);
    let physics = Physics { gravity: 26.0 - 13.0 * libm::sinf(seconds * 0.7), jump_speed: 11.0 };
    let zoom = (area.w / skyline.width()).min(area.h / 7.5);
    let place = |at: Vec2| area.center() + (at - vec2(8.5, -0.8)) * zoom;

    for roof in &skyline.roofs {
        let corner = place(vec2(roof.left, roof.top));
        let size = vec2(roof.right - roof.left, 2.8 - roof.top) * zoom;
        canvas.draw(
            Shape::rect(Rect::new(corner.x, corner.y, size.x, size.y), 0.0).stroke(2.0, IDLE),
        );
    }
    for before_edge in TAKE_OFF_METRES {
        for jump_ticks in JUMP_HOLD_TICKS {
            let maneuver =
                Maneuver { direction: 1.0, jump_ticks, steer_ticks: Maneuver::THROUGHOUT };
            let body = Body::new(vec2(skyline.roofs[0].right - before_edge, 0.0), RUN_SPEED);
            let Some(flight) = maneuver.simulate(body, physics, &skyline) else { continue };
            for &point in flight.arc.iter().step_by(2) {
                canvas.draw(Shape::circle(place(point), 2.2).fill(roof_colors[flight.lands_on]));
            }
        }
    }
    runner(canvas, &clips::idle(seconds).skeleton(1.0), place(vec2(0.7, 0.0)), zoom, GREEN);
    let words = format!("gravity {:.0}", physics.gravity);
    canvas.text(&words, vec2(area.right(), area.y + 10.0), Type::mono(19.0).right());
}
