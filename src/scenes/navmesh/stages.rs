//! Sketching each stage from a floor to a path, out of the steps that the builder and the search report.

use super::field::Built;
use super::rules::Method;
use crate::ai::navmesh::{BuildStep, Navigator, SearchStep};
use crate::mind::thought::{Figure, Sketch, Tone};
use glam::{DVec2, Vec2};
use std::collections::BTreeMap;

pub const NAMES: &[&str] =
    &["ears", "triangles", "graph", "corridor", "portals", "raw path", "funnel", "result"];

/// Polyanya has no corridor to pull a string through.
pub const EXACT_NAMES: &[&str] = &["ears", "triangles", "cones", "result"];

/// All that two searches did, for one query.
#[derive(Default)]
pub struct Query {
    pub visits: Vec<[DVec2; 2]>,
    pub corridor: Vec<[DVec2; 3]>,
    portals: Vec<[DVec2; 2]>,
    funnels: Vec<[DVec2; 3]>,
    pub cones: Vec<[DVec2; 3]>,
    /// Through the midpoints, from the funnel, and from Polyanya. Empty if there is no path.
    pub paths: [Vec<DVec2>; 3],
}

impl Query {
    pub fn new(built: &Built, [from, to]: [DVec2; 2]) -> Self {
        let (mut query, mut navigator) = (Self::default(), Navigator::default());
        let mut observer = |step| match step {
            SearchStep::Visit(hop) => query.visits.push(hop),
            SearchStep::Corridor(triangle) => query.corridor.push(triangle),
            SearchStep::Portal(ends) => query.portals.push(ends),
            SearchStep::Funnel(funnel) => query.funnels.push(funnel),
            SearchStep::Cone(cone) => query.cones.push(cone),
        };
        let funnel = navigator.observe_funnel(&built.mesh, from, to, &mut observer);
        if let Some((funnel, exact)) =
            funnel.zip(navigator.observe_exact(&built.mesh, from, to, observer))
        {
            let middles = query.portals.iter().map(|&[a, b]| (a + b) / 2.0);
            query.paths = [
                [from].into_iter().chain(middles).chain([to]).collect(),
                funnel.points,
                exact.points,
            ];
        }
        query
    }

    pub fn lengths(&self) -> [f32; 3] {
        let length =
            |path: &Vec<DVec2>| path.windows(2).fold(0.0, |sum, leg| sum + leg[0].distance(leg[1]));
        self.paths.each_ref().map(|path| length(path) as f32)
    }
}

struct Pad {
    sketches: Vec<Sketch>,
    progress: f32,
}

fn flat<const N: usize>(points: [DVec2; N]) -> [Vec2; N] {
    points.map(|point| point.as_vec2())
}

impl Pad {
    fn add(&mut self, figure: Figure, tone: Tone, strength: f32) {
        self.sketches.push(Sketch { figure, tone, strength });
    }

    fn line(&mut self, ends: [DVec2; 2], width: f32, tone: Tone, strength: f32) {
        self.add(Figure::Line(flat(ends), width), tone, strength);
    }

    /// As many of `all` as have been reached, if this is the stage that is going on.
    fn so_far<'a, T>(&self, all: &'a [T], is_current: bool) -> &'a [T] {
        let share = if is_current { self.progress } else { 1.0 };
        &all[..((all.len() as f32 * share).ceil() as usize).min(all.len())]
    }

    fn building(&mut self, steps: &[BuildStep], is_flipping: bool) {
        let (cuts, flips) =
            steps.split_at(steps.partition_point(|it| !matches!(it, BuildStep::Flip(..))));
        let key = |ends: [DVec2; 2]| {
            let [a, b] = ends.map(|at| at.to_array().map(f64::to_bits));
            [a.min(b), a.max(b)]
        };
        let mut edges = BTreeMap::new();
        let done = self
            .so_far(cuts, !is_flipping)
            .iter()
            .chain(self.so_far(flips, true).iter().filter(|_| is_flipping));
        for step in done.clone() {
            match *step {
                BuildStep::Bridge(ends) if !is_flipping => self.line(ends, 2.0, Tone::Warning, 0.8),
                BuildStep::Bridge(_) => {}
                BuildStep::Ear(ear @ [a, b, c]) => {
                    edges.extend([[a, b], [b, c], [c, a]].map(|ends| (key(ends), ends)));
                    self.add(
                        Figure::Face(flat(ear)),
                        Tone::Own,
                        if is_flipping { 0.05 } else { 0.12 },
                    );
                }
                BuildStep::Flip(old, new) => {
                    edges.remove(&key(old));
                    edges.insert(key(new), new);
                }
            }
        }
        edges.into_values().for_each(|ends| self.line(ends, 1.3, Tone::Own, 0.55));
        match done.last().copied().filter(|_| self.progress < 1.0) {
            Some(BuildStep::Ear(ear)) => self.add(Figure::Face(flat(ear)), Tone::Own, 0.7),
            Some(BuildStep::Flip(old, new)) => {
                self.add(Figure::Dashes(flat(old)), Tone::Danger, 1.0);
                self.line(new, 4.0, Tone::Own, 1.0);
            }
            _ => {}
        }
    }

    fn hops(&mut self, hops: impl Iterator<Item = [DVec2; 2]>, strength: f32) {
        for hop in hops {
            self.add(Figure::Dashes(flat(hop)), Tone::Food, strength);
            self.add(Figure::Dot(hop[1].as_vec2()), Tone::Food, strength);
        }
    }

    fn funnel(&mut self, funnels: &[[DVec2; 3]]) {
        funnels
            .windows(2)
            .for_each(|pair| self.line([pair[0][0], pair[1][0]], 4.5, Tone::Own, 1.0));
        let Some(&funnel @ [apex, left, right]) = funnels.last() else { return };
        self.add(Figure::Face(flat(funnel)), Tone::Food, 0.4);
        // A funnel that has shut has no sides to tell apart.
        let (is_open, middle) = (left != right, (left + right) / 2.0);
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

/// The stage called `name`, at `progress` from 0 to 1.
pub fn sketch(
    built: &Built,
    query: &Query,
    method: Method,
    name: &str,
    progress: f32,
) -> Vec<Sketch> {
    let mut pad = Pad { sketches: Vec::new(), progress };
    let legs = |path: &[DVec2]| path.windows(2).map(|leg| [leg[0], leg[1]]).collect::<Vec<_>>();
    if name == "ears" || name == "triangles" {
        pad.building(&built.steps, name == "triangles");
        return pad.sketches;
    }
    for [a, b, c] in built.mesh.triangles() {
        [[a, b], [b, c], [c, a]]
            .into_iter()
            .for_each(|ends| pad.line(ends, 1.2, Tone::Quiet, 0.22));
    }
    if method == Method::Exact {
        for &cone in pad.so_far(&query.cones, name == "cones") {
            pad.add(
                Figure::Face(flat(cone)),
                Tone::Warning,
                if name == "cones" { 0.1 } else { 0.03 },
            );
        }
        for leg in legs(&query.paths[method as usize]).into_iter().filter(|_| name == "result") {
            pad.line(leg, 5.0, Tone::Own, 1.0);
        }
        return pad.sketches;
    }
    let stage = NAMES.iter().position(|&it| it == name).unwrap_or_default();
    if name == "graph" {
        pad.hops(pad.so_far(&query.visits, true).iter().copied(), 1.0);
        return pad.sketches;
    }
    for &triangle in pad.so_far(&query.corridor, name == "corridor") {
        pad.add(
            Figure::Face(flat(triangle)),
            Tone::Own,
            if name == "corridor" { 0.22 } else { 0.1 },
        );
    }
    for &portal in pad.so_far(&query.portals, name == "portals").iter().filter(|_| stage >= 4) {
        pad.line(portal, 2.0, Tone::Own, if name == "portals" { 0.9 } else { 0.45 });
        pad.add(Figure::Dot(portal[0].as_vec2()), Tone::Warning, 1.0);
        pad.add(Figure::Dot(portal[1].as_vec2()), Tone::Player, 1.0);
    }
    if stage >= 5 {
        let raw = legs(&query.paths[0]);
        pad.hops(
            pad.so_far(&raw, name == "raw path").iter().copied(),
            if name == "raw path" { 1.0 } else { 0.55 },
        );
    }
    match name {
        "funnel" => pad.funnel(pad.so_far(&query.funnels, true)),
        "result" => legs(&query.paths[method as usize])
            .into_iter()
            .for_each(|leg| pad.line(leg, 5.0, Tone::Own, 1.0)),
        _ => {}
    }
    pad.sketches
}

#[test]
fn a_funnels_names_face_outwards_and_go_when_it_shuts() {
    let labels = |funnel: [[f64; 2]; 3]| {
        let mut pad = Pad { sketches: Vec::new(), progress: 1.0 };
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
