//! A walker's panel: every velocity that it could take, with those that are ruled out in red.

use crate::gfx::theme::{DANGER, EDGE, GROUND, MUTED, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, inset};
use crate::mind::trace::Trace;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The circle of top speed is drawn as a polygon with this many sides.
const CIRCLE_SIDES: u32 = 48;
const TITLE_HEIGHT: f32 = 28.0;
const HATCH_SPACING: f32 = 16.0;

/// The velocities that a walker may take, as shares of its top speed.
#[derive(Debug, PartialEq)]
pub struct VelocitySpace {
    pub constraints: Vec<Constraint>,
    pub wanted: Vec2,
    pub chosen: Vec2,
}

/// A half-plane, which allows each velocity `v` for which `v.dot(normal) >= offset`.
#[derive(Debug, PartialEq)]
pub struct Constraint {
    pub normal: Vec2,
    pub offset: f32,
    /// If not, it left no room with the more urgent ones, and was dropped.
    pub is_obeyed: bool,
    /// What it comes from, if it is what keeps the walker from the wanted velocity.
    pub label: Option<String>,
}

impl Trace for VelocitySpace {
    fn technique(&self) -> &'static str {
        "Flow field and ORCA"
    }
}

/// A convex polygon, after a half-plane has cut it.
#[derive(Default)]
struct Clipped {
    corners: Vec<Vec2>,
    /// The two ends of the cut, or none if it missed.
    cut: Vec<Vec2>,
}

/// One step of Sutherland-Hodgman clipping.
fn clip(polygon: &[Vec2], constraint: &Constraint) -> Clipped {
    let mut clipped = Clipped::default();
    for [from, to] in edges(polygon) {
        let from_slack = from.dot(constraint.normal) - constraint.offset;
        let to_slack = to.dot(constraint.normal) - constraint.offset;
        if from_slack >= 0.0 {
            clipped.corners.push(from);
        }
        if (from_slack >= 0.0) != (to_slack >= 0.0) {
            let crossing = from.lerp(to, from_slack / (from_slack - to_slack));
            clipped.corners.push(crossing);
            clipped.cut.push(crossing);
        }
    }
    clipped
}

fn edges(polygon: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    (0..polygon.len()).map(|corner| [polygon[corner], polygon[(corner + 1) % polygon.len()]])
}

/// Where velocities are on the canvas. Standing still is in the middle.
struct Plot {
    area: Rect,
    /// The length of top speed.
    scale: f32,
}

impl Plot {
    fn place(&self, velocity: Vec2) -> Vec2 {
        self.area.center() + velocity * self.scale
    }

    /// The ends of a half-plane's edge on the canvas, if that crosses the plot.
    fn edge_of(&self, constraint: &Constraint) -> Option<[Vec2; 2]> {
        let half = (self.area.size() / 2.0 - 2.0) / self.scale;
        let frame = [-half, vec2(half.x, -half.y), half, vec2(-half.x, half.y)];
        let [from, to] = clip(&frame, constraint).cut[..] else { return None };
        Some([self.place(from), self.place(to)])
    }

    /// The nearest place at which a label fits inside the plot.
    fn keep_inside(&self, place: Vec2) -> Vec2 {
        let room = Rect { x: self.area.x + 52.0, w: self.area.w - 104.0, ..inset(self.area, 18.0) };
        place.clamp(room.point(), room.point() + room.size())
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, space: &VelocitySpace, color: Color) {
    canvas.text("VELOCITY SPACE", vec2(area.x, area.y + 8.0), Type::caption());
    let key_style = Type::regular(17.0).color(DANGER).right();
    canvas.text("red: would collide", vec2(area.right(), area.y + 8.0), key_style);

    let area = Rect { y: area.y + TITLE_HEIGHT, h: area.h - TITLE_HEIGHT, ..area };
    let plot = Plot { area, scale: area.size().min_element() * 0.46 };
    canvas.draw(Shape::rect(area, 8.0).fill(GROUND.towards(DANGER, 0.13)).stroke(1.2, EDGE));
    draw_safe_region(canvas, &plot, space, color);
    for constraint in &space.constraints {
        draw_constraint(canvas, &plot, constraint);
    }
    draw_choice(canvas, &plot, space, color);
    canvas.with_free_labels(|canvas| {
        label_choice(canvas, &plot, space, color);
        label_constraints(canvas, &plot, space);
    });
}

fn draw_safe_region(canvas: &mut Canvas, plot: &Plot, space: &VelocitySpace, color: Color) {
    let on_circle = |corner: u32| Vec2::from_angle(corner as f32 * TAU / CIRCLE_SIDES as f32);
    let mut safe: Vec<Vec2> = (0..CIRCLE_SIDES).map(on_circle).collect();
    for constraint in space.constraints.iter().filter(|constraint| constraint.is_obeyed) {
        safe = clip(&safe, constraint).corners;
    }
    let corners: Vec<Vec2> = safe.into_iter().map(|corner| plot.place(corner)).collect();

    // The fill is opaque, with a stroke of the same, so that no seam shows between the triangles.
    let fill = GROUND.towards(color, 0.24);
    for pair in corners.windows(2).skip(1) {
        canvas.draw(Shape::triangle([corners[0], pair[0], pair[1]]).fill(fill).stroke(1.5, fill));
    }
    let top_speed = Shape::dashes(plot.area.center(), plot.scale, 48.0, 0.4);
    canvas.draw(top_speed.stroke(1.2, MUTED.faded(0.7)));
    for [from, to] in edges(&corners) {
        canvas.draw(Shape::line(from, to, 2.0).fill(color));
    }
}

fn draw_constraint(canvas: &mut Canvas, plot: &Plot, constraint: &Constraint) {
    let Some([from, to]) = plot.edge_of(constraint) else { return };
    if !constraint.is_obeyed {
        canvas.dashed(from, to, 1.2, MUTED.faded(0.5));
    } else if constraint.label.is_none() {
        canvas.draw(Shape::line(from, to, 1.2).fill(DANGER.faded(0.3)));
    } else {
        canvas.draw(Shape::line(from, to, 2.6).fill(DANGER));
        // Hatching shows which side is forbidden.
        let slant = (constraint.normal + constraint.normal.perp() * 0.5) * 8.0;
        let hatches = (from.distance(to) / HATCH_SPACING) as u32;
        for hatch in 1..hatches {
            let start = from.lerp(to, hatch as f32 / hatches as f32);
            canvas.draw(Shape::line(start, start - slant, 1.2).fill(DANGER.faded(0.7)));
        }
    }
}

fn draw_choice(canvas: &mut Canvas, plot: &Plot, space: &VelocitySpace, color: Color) {
    let origin = plot.area.center();
    let wanted = plot.place(space.wanted);
    canvas.dashed(origin, wanted, 2.5, WHITE);
    canvas.draw(Shape::circle(wanted, 5.0).stroke(2.0, WHITE));
    canvas.arrow(origin, plot.place(space.chosen), 5.0, color);
    canvas.draw(Shape::circle(origin, 4.5).fill(WHITE));
}

/// The two labels go on opposite sides, and neither covers the origin if that can be helped.
fn label_choice(canvas: &mut Canvas, plot: &Plot, space: &VelocitySpace, color: Color) {
    let wanted = plot.place(space.wanted);
    let chosen = plot.place(space.chosen);
    let apart = vec2(0.0, if chosen.y < wanted.y { -34.0 } else { 34.0 });

    let covers_origin = (chosen + apart).distance(plot.area.center()) < 40.0;
    let place = if covers_origin { chosen - apart } else { chosen + apart };
    canvas.pill("chosen", &[plot.keep_inside(place)], Type::bold(16.0), color, true);

    let places = [wanted - apart, wanted - 2.0 * apart, wanted + 3.0 * apart];
    let places = places.map(|place| plot.keep_inside(place));
    canvas.pill("wanted", &places, Type::mono(16.0), WHITE, false);
}

fn label_constraints(canvas: &mut Canvas, plot: &Plot, space: &VelocitySpace) {
    for constraint in &space.constraints {
        let Some(label) = &constraint.label else { continue };
        let Some([from, to]) = plot.edge_of(constraint) else { continue };
        let beside_edge = |share| plot.keep_inside(from.lerp(to, share) - constraint.normal * 26.0);
        canvas.pill(label, &[0.12, 0.88, 0.3].map(beside_edge), Type::mono(16.0), DANGER, false);
    }
}
