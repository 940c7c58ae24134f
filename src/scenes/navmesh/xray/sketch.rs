//! Sketching a stage on the ground, out of the steps that the builder and the search reported.

use super::{Query, Stage};
use crate::ai::navmesh::BuildStep;
use crate::mind::thought::{Figure, Sketch, Tone};
use crate::scenes::navmesh::field::{Built, edges};
use crate::scenes::navmesh::params::Method;
use glam::{DVec2, Vec2};
use std::collections::BTreeMap;

/// `progress` is how far through the stage it is, from 0 to 1.
pub fn draw(
    built: &Built,
    query: &Query,
    method: Method,
    stage: Stage,
    progress: f32,
) -> Vec<Sketch> {
    let mut pad = Sketchpad { sketches: Vec::new(), stage, progress };
    if stage <= Stage::Triangles {
        pad.triangulation(&built.steps);
        return pad.sketches;
    }
    for triangle in built.mesh.triangles() {
        for edge in edges(&triangle) {
            pad.line(edge, 1.2, Tone::Quiet, 0.22);
        }
    }
    match method {
        Method::Exact => pad.cones(query),
        _ if stage == Stage::Graph => pad.hops(pad.so_far(&query.visits, Stage::Graph), 1.0),
        _ => pad.string_pulling(query),
    }
    if stage == Stage::Result {
        for leg in query.legs(method) {
            pad.line(leg, 5.0, Tone::Own, 1.0);
        }
    }
    pad.sketches
}

struct Sketchpad {
    sketches: Vec<Sketch>,
    stage: Stage,
    progress: f32,
}

fn flat<const N: usize>(points: [DVec2; N]) -> [Vec2; N] {
    points.map(|point| point.as_vec2())
}

/// The same for an edge in either direction.
fn edge_key(edge: [DVec2; 2]) -> impl Ord {
    let [a, b] = edge.map(|point| point.to_array().map(f64::to_bits));
    [a.min(b), a.max(b)]
}

impl Sketchpad {
    fn add(&mut self, figure: Figure, tone: Tone, strength: f32) {
        self.sketches.push(Sketch { figure, tone, strength });
    }

    fn line(&mut self, ends: [DVec2; 2], width: f32, tone: Tone, strength: f32) {
        self.add(Figure::Line(flat(ends), width), tone, strength);
    }

    /// Of the steps that make up a stage: none before it, some while it is on show, and all after.
    fn so_far<'a, T>(&self, steps: &'a [T], stage: Stage) -> &'a [T] {
        let share = match self.stage.cmp(&stage) {
            std::cmp::Ordering::Less => 0.0,
            std::cmp::Ordering::Equal => self.progress,
            std::cmp::Ordering::Greater => 1.0,
        };
        &steps[..((steps.len() as f32 * share).ceil() as usize).min(steps.len())]
    }

    /// A stage is drawn strongly while it is on show, and faintly after.
    fn strength(&self, stage: Stage, on_show: f32, after: f32) -> f32 {
        if self.stage == stage { on_show } else { after }
    }

    fn triangulation(&mut self, steps: &[BuildStep]) {
        let (cuts, flips) =
            steps.split_at(steps.partition_point(|step| !matches!(step, BuildStep::Flip(..))));
        let done = [self.so_far(cuts, Stage::Ears), self.so_far(flips, Stage::Triangles)].concat();
        let mut standing_edges = BTreeMap::new();
        for &step in &done {
            match step {
                BuildStep::Bridge(ends) if self.stage == Stage::Ears => {
                    self.line(ends, 2.0, Tone::Warning, 0.8)
                }
                BuildStep::Bridge(_) => {}
                BuildStep::Ear(ear) => {
                    standing_edges.extend(edges(&ear).map(|edge| (edge_key(edge), edge)));
                    self.add(
                        Figure::Face(flat(ear)),
                        Tone::Own,
                        self.strength(Stage::Ears, 0.12, 0.05),
                    );
                }
                BuildStep::Flip(old, new) => {
                    standing_edges.remove(&edge_key(old));
                    standing_edges.insert(edge_key(new), new);
                }
            }
        }
        for edge in standing_edges.into_values() {
            self.line(edge, 1.3, Tone::Own, 0.55);
        }
        if let Some(&latest) = done.last().filter(|_| self.progress < 1.0) {
            self.highlight(latest);
        }
    }

    fn highlight(&mut self, step: BuildStep) {
        match step {
            BuildStep::Ear(ear) => self.add(Figure::Face(flat(ear)), Tone::Own, 0.7),
            BuildStep::Flip(old, new) => {
                self.add(Figure::Dashes(flat(old)), Tone::Danger, 1.0);
                self.line(new, 4.0, Tone::Own, 1.0);
            }
            BuildStep::Bridge(_) => {}
        }
    }

    fn cones(&mut self, query: &Query) {
        for &cone in self.so_far(&query.cones, Stage::Cones) {
            self.add(
                Figure::Face(flat(cone)),
                Tone::Warning,
                self.strength(Stage::Cones, 0.1, 0.03),
            );
        }
    }

    fn string_pulling(&mut self, query: &Query) {
        for &triangle in self.so_far(&query.corridor, Stage::Corridor) {
            self.add(
                Figure::Face(flat(triangle)),
                Tone::Own,
                self.strength(Stage::Corridor, 0.22, 0.1),
            );
        }
        for &[left, right] in self.so_far(&query.portals, Stage::Portals) {
            self.line([left, right], 2.0, Tone::Own, self.strength(Stage::Portals, 0.9, 0.45));
            self.add(Figure::Dot(left.as_vec2()), Tone::Warning, 1.0);
            self.add(Figure::Dot(right.as_vec2()), Tone::Player, 1.0);
        }
        let zigzag = query.legs(Method::Midpoints);
        self.hops(self.so_far(&zigzag, Stage::RawPath), self.strength(Stage::RawPath, 1.0, 0.55));
        if self.stage == Stage::Funnel {
            self.funnel(self.so_far(&query.funnels, Stage::Funnel));
        }
    }

    fn hops(&mut self, hops: &[[DVec2; 2]], strength: f32) {
        for &[from, to] in hops {
            self.add(Figure::Dashes(flat([from, to])), Tone::Food, strength);
            self.add(Figure::Dot(to.as_vec2()), Tone::Food, strength);
        }
    }

    /// The path of the apex so far, and the funnel as it now stands.
    fn funnel(&mut self, funnels: &[[DVec2; 3]]) {
        for &[[apex, ..], [next_apex, ..]] in funnels.array_windows() {
            self.line([apex, next_apex], 4.5, Tone::Own, 1.0);
        }
        let Some(&[apex, left, right]) = funnels.last() else { return };
        self.add(Figure::Face(flat([apex, left, right])), Tone::Food, 0.4);
        // A funnel that has shut has no sides to tell apart.
        let is_open = left != right;
        let middle = (left + right) / 2.0;
        let label = |at: DVec2, name| Figure::Label(at.as_vec2(), (at - middle).as_vec2(), name);
        // The screen has y down, so its left is the mesh's right.
        for (side, tone, name) in [(left, Tone::Warning, "right"), (right, Tone::Player, "left")] {
            self.line([apex, side], 3.5, tone, 1.0);
            if is_open && side != apex {
                self.add(label(side, name), tone, 1.0);
            }
        }
        if is_open {
            self.add(label(apex, "apex"), Tone::Own, 1.0);
        }
    }
}

#[test]
fn a_funnels_names_face_outwards_and_go_when_it_shuts() {
    let labels = |funnel: [[f64; 2]; 3]| {
        let mut pad = Sketchpad { sketches: Vec::new(), stage: Stage::Funnel, progress: 1.0 };
        pad.funnel(&[funnel.map(DVec2::from)]);
        let label = |sketch: Sketch| match sketch.figure {
            Figure::Label(_, side, name) => Some((name, side.to_array())),
            _ => None,
        };
        pad.sketches.into_iter().filter_map(label).collect::<Vec<_>>()
    };
    assert_eq!(
        labels([[0.0, 0.0], [9.0, 2.0], [9.0, -2.0]]),
        [("right", [0.0, 2.0]), ("left", [0.0, -2.0]), ("apex", [-9.0, 0.0])]
    );
    assert_eq!(labels([[0.0, 0.0], [9.0, 2.0], [9.0, 2.0]]), []);
}
