//! Units, and pictures for the menu, the cards and the "how it works" page.

use super::ground::{Solids, draw_floor};
use crate::ai::navmesh::Floor;
use crate::common::identity::Identity;
use crate::gfx::theme::{GREEN, GROUND, IDLE, MUTED, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::thought::Figure;
use crate::scenes::navmesh::PATROL;
use crate::scenes::navmesh::components::Side;
use crate::scenes::navmesh::field::{Built, rectangle, with_clearance};
use crate::scenes::navmesh::params::Method;
use crate::scenes::navmesh::xray::{Query, Stage, sketch};
use glam::{DVec2, Vec2, dvec2, vec2};

/// The squad are arrowheads, and patrols are diamonds with a gun.
pub fn unit(canvas: &mut Canvas, side: Side, at: Vec2, heading: Vec2, radius: f32, color: Color) {
    let point = |ahead, aside| at + heading.rotate(vec2(ahead, aside)) * radius;
    let dark = GROUND.towards(color, 0.3);
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 2.8), color.faded(0.3)));
    if side == Side::Patrols {
        canvas.draw(
            Shape::polygon(at, radius * 1.1, 4).facing(heading).fill(dark).stroke(2.2, color),
        );
        canvas.draw(Shape::line(at, point(1.6, 0.0), radius * 0.3).fill(color));
        return;
    }
    let nose = point(1.35, 0.0);
    let tail = point(-0.45, 0.0);
    for wing in [point(-1.0, -0.95), point(-1.0, 0.95)] {
        canvas.draw(Shape::triangle([nose, wing, tail]).fill(dark));
        canvas.draw(Shape::line(wing, nose, 2.2).fill(color));
        canvas.draw(Shape::line(wing, tail, 2.2).fill(color));
    }
}

const SAMPLE_SIZE: DVec2 = dvec2(420.0, 260.0);
const SAMPLE_START: DVec2 = dvec2(40.0, 215.0);
const SAMPLE_GOAL: DVec2 = dvec2(370.0, 40.0);

fn sample_floor() -> Floor {
    let obstacles = vec![
        vec![dvec2(90.0, 90.0), dvec2(160.0, 70.0), dvec2(180.0, 170.0), dvec2(120.0, 200.0)],
        vec![dvec2(230.0, 0.0), dvec2(300.0, 0.0), dvec2(290.0, 120.0), dvec2(250.0, 130.0)],
        vec![dvec2(270.0, 190.0), dvec2(350.0, 160.0), dvec2(330.0, 230.0)],
    ];
    with_clearance(Floor::new(rectangle(DVec2::ZERO, SAMPLE_SIZE), obstacles), 8.0)
}

/// Some stages, over and over, on a small floor.
pub fn stages(canvas: &mut Canvas, area: Rect, seconds: f32, stages: &[Stage]) {
    let floor = sample_floor();
    let built = Built::new(&floor).expect("the sample has room to stand");
    let size = SAMPLE_SIZE.as_vec2();
    let scale = ((area.size() - vec2(0.0, 34.0)) / size).min_element();
    let place = |at: Vec2| area.center() - vec2(0.0, 17.0) + (at - size / 2.0) * scale;
    draw_floor(canvas, &floor, &built.mesh, false, |at| place(at.as_vec2()));
    Solids::new(&floor).draw(canvas, floor.obstacles.len(), |at| place(at.as_vec2()));

    let turns = (seconds + 1.5) / 4.0;
    let stage = stages[turns as usize % stages.len()];
    let progress = (turns.fract() * 1.3).min(1.0);
    let query = Query::new(&built.mesh, SAMPLE_START, SAMPLE_GOAL);
    for sketch in sketch::draw(&built, &query, Method::Funnel, stage, progress) {
        if !matches!(sketch.figure, Figure::Label(..)) {
            canvas.sketch(&sketch, GREEN, place);
        }
    }
    unit(canvas, Side::Squad, place(SAMPLE_START.as_vec2()), vec2(0.8, -0.6), 9.0, WHITE);
    canvas.draw(Shape::polygon(place(SAMPLE_GOAL.as_vec2()), 9.0, 4).fill(GREEN));
    let below = vec2(area.center().x, area.bottom() - 8.0);
    canvas.text(stage.name(), below, Type::mono(19.0).color(MUTED).centred());
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let side = if who == PATROL { Side::Patrols } else { Side::Squad };
    let heading = Vec2::from_angle(-0.6 + 0.3 * libm::sinf(seconds));
    for slot in [vec2(0.45, 0.0), vec2(-0.35, 0.55), vec2(-0.35, -0.55)] {
        unit(
            canvas,
            side,
            at + heading.rotate(slot) * radius,
            heading,
            radius * 0.28,
            badge_color(who.badge),
        );
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let corners =
        [[-30.0, 22.0], [-24.0, -20.0], [0.0, 2.0], [8.0, -23.0], [30.0, -14.0], [22.0, 22.0]];
    let corners = corners.map(|corner| at + Vec2::from(corner));
    for [from, to] in
        [[0, 1], [1, 2], [0, 2], [1, 3], [2, 3], [3, 4], [2, 4], [4, 5], [2, 5], [0, 5]]
    {
        canvas.draw(Shape::line(corners[from], corners[to], 1.5).fill(IDLE.towards(MUTED, 0.5)));
    }
    let [start, bend, goal] =
        [vec2(-21.0, 9.0), vec2(0.0, 2.0), vec2(15.0, -13.0)].map(|point| at + point);
    canvas.draw(Shape::line(start, bend, 3.0).fill(GREEN));
    canvas.draw(Shape::line(bend, goal, 3.0).fill(GREEN));
    canvas.draw(Shape::polygon(goal, 7.0, 4).fill(GREEN));
}
