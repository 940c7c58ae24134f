//! Units, and pictures for the menu, the cards and the "how it works" page.

use super::ground;
use super::ground::Solids;
use crate::ai::navmesh::Floor;
use crate::common::identity::Identity;
use crate::gfx::theme::{GREEN, GROUND, IDLE, MUTED, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::scenes::navmesh::field::{Built, rect};
use crate::scenes::navmesh::rules::Method;
use crate::scenes::navmesh::stages::{NAMES, Query, sketch};
use crate::scenes::navmesh::unit::PATROL;
use glam::{DVec2, Vec2, dvec2, vec2};

/// The squad are arrowheads, and patrols are diamonds with a gun.
pub fn unit(canvas: &mut Canvas, is_patrol: bool, at: Vec2, way: Vec2, radius: f32, color: Color) {
    let (point, dark) = (|x, y| at + way.rotate(vec2(x, y)) * radius, GROUND.towards(color, 0.3));
    canvas.draw(Shape::halo(at, Vec2::splat(radius * 2.8), color.faded(0.3)));
    if is_patrol {
        canvas.draw(Shape::polygon(at, radius * 1.1, 4).facing(way).fill(dark).stroke(2.2, color));
        return canvas.draw(Shape::line(at, point(1.6, 0.0), radius * 0.3).fill(color));
    }
    for side in [-1.0, 1.0] {
        let [nose, wing, tail] = [point(1.35, 0.0), point(-1.0, 0.95 * side), point(-0.45, 0.0)];
        canvas.draw(Shape::triangle([nose, wing, tail]).fill(dark));
        [nose, tail]
            .into_iter()
            .for_each(|end| canvas.draw(Shape::line(wing, end, 2.2).fill(color)));
    }
}

/// `COUNT` stages from `FIRST`, over and over, on a small floor.
pub fn stages<const FIRST: usize, const COUNT: usize>(
    canvas: &mut Canvas,
    area: Rect,
    seconds: f32,
) {
    let polygon = |points: &[[f64; 2]]| points.iter().copied().map(DVec2::from).collect();
    let obstacles = vec![
        polygon(&[[90.0, 90.0], [160.0, 70.0], [180.0, 170.0], [120.0, 200.0]]),
        polygon(&[[230.0, 0.0], [300.0, 0.0], [290.0, 120.0], [250.0, 130.0]]),
        polygon(&[[270.0, 190.0], [350.0, 160.0], [330.0, 230.0]]),
    ];
    let (size, ends) = (dvec2(420.0, 260.0), [dvec2(40.0, 215.0), dvec2(370.0, 40.0)]);
    let mut floor = Floor::new(rect(DVec2::ZERO, size), obstacles);
    (floor.radius, floor.corner_sides) = (8.0, 1);
    let Some(built) = Built::new(&floor) else { return };
    let scale = ((area.size() - vec2(0.0, 34.0)) / size.as_vec2()).min_element();
    let place = |at: Vec2| area.center() - vec2(0.0, 17.0) + (at - size.as_vec2() / 2.0) * scale;
    ground::floor(canvas, &floor, &built.mesh, false, |at| place(at.as_vec2()));
    Solids::new(&floor).draw(canvas, usize::MAX, |at| place(at.as_vec2()));
    let time = (seconds + 1.5) / 4.0;
    let stage = FIRST + time as usize % COUNT;
    let sketches = sketch(
        &built,
        &Query::new(&built, ends),
        Method::Funnel,
        NAMES[stage],
        (time.fract() * 1.3).min(1.0),
    );
    let is_drawn = |sketch: &&crate::mind::thought::Sketch| {
        !matches!(sketch.figure, crate::mind::thought::Figure::Label(..))
    };
    sketches.iter().filter(is_drawn).for_each(|it| canvas.sketch(it, GREEN, place));
    unit(canvas, false, place(ends[0].as_vec2()), vec2(0.8, -0.6), 9.0, WHITE);
    canvas.draw(Shape::polygon(place(ends[1].as_vec2()), 9.0, 4).fill(GREEN));
    canvas.text(
        NAMES[stage],
        vec2(area.center().x, area.bottom() - 8.0),
        Type::mono(19.0).color(MUTED).centred(),
    );
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let way = Vec2::from_angle(-0.6 + 0.3 * libm::sinf(seconds));
    for place in [vec2(0.45, 0.0), vec2(-0.35, 0.55), vec2(-0.35, -0.55)] {
        unit(
            canvas,
            who.kind == PATROL.kind,
            at + way.rotate(place) * radius,
            way,
            radius * 0.28,
            badge_color(who.badge),
        );
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let points =
        [[-30.0, 22.0], [-24.0, -20.0], [0.0, 2.0], [8.0, -23.0], [30.0, -14.0], [22.0, 22.0]];
    let points = points.map(|point| at + Vec2::from(point));
    for [a, b] in [[0, 1], [1, 2], [0, 2], [1, 3], [2, 3], [3, 4], [2, 4], [4, 5], [2, 5], [0, 5]] {
        canvas.draw(Shape::line(points[a], points[b], 1.5).fill(IDLE.towards(MUTED, 0.5)));
    }
    let path = [vec2(-21.0, 9.0), vec2(0.0, 2.0), vec2(15.0, -13.0)].map(|point| at + point);
    path.windows(2).for_each(|leg| canvas.draw(Shape::line(leg[0], leg[1], 3.0).fill(GREEN)));
    canvas.draw(Shape::polygon(path[2], 7.0, 4).fill(GREEN));
}
