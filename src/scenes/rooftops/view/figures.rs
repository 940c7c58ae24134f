//! A runner and the flag at any size, the scene's icon, and a drawing for its "how it works" page.

use crate::common::identity::Identity;
use crate::gfx::theme::{CYAN, DANGER, FOOD, GREEN, GROUND, IDLE, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::scenes::rooftops::links::{HOLDS, Move, TAKE_OFFS};
use crate::scenes::rooftops::physics::{Body, Physics, RUN_SPEED};
use crate::scenes::rooftops::poses;
use crate::scenes::rooftops::poses::{BONES, HEAD, JOINTS};
use crate::scenes::rooftops::skyline::{Roof, Skyline};
use glam::{Vec2, vec2};

pub fn skeleton(canvas: &mut Canvas, joints: [Vec2; JOINTS], feet: Vec2, zoom: f32, color: Color) {
    let joints = joints.map(|joint| feet + joint * zoom);
    // The far limbs first, and darker.
    for bone in [3, 4, 5, 6, 0, 1, 2, 7, 8] {
        let ([from, to], shade) = (BONES[bone], if (3..7).contains(&bone) { 0.35 } else { 0.0 });
        let width = zoom * if bone == 0 { 0.17 } else { 0.115 };
        canvas.draw(
            Shape::line(joints[from], joints[to], width.max(2.0))
                .fill(color.towards(GROUND, shade)),
        );
    }
    canvas.draw(
        Shape::circle(joints[HEAD], 0.16 * zoom).fill(GROUND).stroke((0.08 * zoom).max(2.0), color),
    );
}

pub fn flag(canvas: &mut Canvas, foot: Vec2, zoom: f32, seconds: f32) {
    let (top, flutter) = (foot - vec2(0.0, 2.1 * zoom), 0.1 * libm::sinf(seconds * 7.0));
    canvas.draw(Shape::halo(top, Vec2::splat(2.4 * zoom), CYAN.faded(0.3)));
    canvas.draw(
        Shape::triangle(
            [vec2(0.0, 0.0), vec2(1.0, 0.35 + flutter), vec2(0.0, 0.7)].map(|it| top + it * zoom),
        )
        .fill(CYAN),
    );
    canvas.draw(Shape::line(foot, top, 3.0).fill(WHITE));
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    skeleton(
        canvas,
        poses::run(1.2 + 8.0 * seconds).joints(),
        at + vec2(0.0, radius),
        radius * 1.25,
        badge_color(who.badge),
    );
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    for [left, right, top] in [[-32.0, -14.0, 14.0], [14.0, 32.0, 8.0]] {
        canvas.draw(
            Shape::rect(Rect::new(at.x + left, at.y + top, right - left, 22.0 - top), 1.0)
                .stroke(2.0, FOOD),
        );
    }
    skeleton(canvas, poses::jump(0.5).joints(), at + vec2(0.0, 12.0), 21.0, GREEN);
}

/// The real trials from one edge, as gravity rises and falls.
pub fn trials(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let roof = |[left, right, top]: [f32; 3]| Roof {
        left,
        right,
        top,
        is_alley: false,
        has_ladder: false,
    };
    let skyline = Skyline::with_ladders(
        [[0.0, 4.0, 0.0], [4.0, 8.5, 1.9], [8.5, 12.0, 0.0], [12.0, 17.0, 1.0]].map(roof).into(),
    );
    let physics = Physics { gravity: 26.0 - 13.0 * libm::sinf(seconds * 0.7), jump_speed: 11.0 };
    let zoom = (area.w / 17.0).min(area.h / 7.5);
    let place = |at: Vec2| area.center() + (at - vec2(8.5, -0.8)) * zoom;
    for roof in &skyline.0 {
        let corner = place(vec2(roof.left, roof.top));
        canvas.draw(
            Shape::rect(
                Rect::new(
                    corner.x,
                    corner.y,
                    (roof.right - roof.left) * zoom,
                    (2.8 - roof.top) * zoom,
                ),
                0.0,
            )
            .stroke(2.0, IDLE),
        );
    }
    for (before, hold) in TAKE_OFFS.into_iter().flat_map(|before| HOLDS.map(|hold| (before, hold)))
    {
        let action = Move { way: 1.0, hold, steer: u32::MAX };
        let Some(flight) =
            action.rehearse(Body::new(vec2(4.0 - before, 0.0), RUN_SPEED), physics, &skyline)
        else {
            continue;
        };
        let color = [DANGER, FOOD, GREEN, CYAN][flight.lands_on];
        flight
            .arc
            .iter()
            .step_by(2)
            .for_each(|&at| canvas.draw(Shape::circle(place(at), 2.2).fill(color)));
    }
    skeleton(canvas, poses::idle(seconds).joints(), place(vec2(0.7, 0.0)), zoom, GREEN);
    canvas.text(
        &format!("gravity {:.0}", physics.gravity),
        vec2(area.right(), area.y + 10.0),
        Type::mono(19.0).right(),
    );
}
