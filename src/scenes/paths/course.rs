//! The game: walk a map, and then see the search cross it.

use super::layout::Layout;
use super::race::{A_STAR, DIJKSTRA, GREEDY};
use super::rules::{excess, points};
use super::sim::{HERO, Paths};
use crate::ai::grid::{Algorithm, Grid, Method, Search};
use crate::sim::cursor::{Handling, compass};
use crate::sim::input::{Intent, Stick};
use crate::sim::{Happening, Output, ticks};
use glam::{IVec2, UVec2, Vec2, ivec2};

/// Ticks for a straight step on ground.
const STRIDE: f32 = 9.0;
/// The search floods the map for the first of these, and the verdict stays until the second.
pub const FLOOD_TICKS: u32 = ticks(2.2);
pub const REVEAL_TICKS: u32 = ticks(5.5);

#[derive(Clone)]
pub struct Course {
    /// How many maps have been scored.
    pub done: u32,
    /// Every tile on the walker's route, from the start.
    pub trail: Vec<UVec2>,
    /// The tile that it is leaving, and the ticks that the step takes and has left.
    stride: (UVec2, u32, u32),
    /// A tile that was clicked.
    target: Option<UVec2>,
    /// Ticks since the walk began, or since it ended.
    pub clock: u32,
    pub verdict: Option<Verdict>,
    /// The walker's, and A*'s.
    pub points: [u32; 2],
    pub perfect: u32,
    was_pressed: bool,
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub arrived: bool,
    /// What it was charged for its route, and for any of the way that it left.
    pub cost: f64,
    /// In percent, over the best route.
    pub excess: f64,
    pub points: u32,
}

impl Course {
    pub fn new(start: UVec2) -> Self {
        let (trail, stride) = (vec![start], (start, 1, 0));
        Self {
            done: 0,
            trail,
            stride,
            target: None,
            clock: 0,
            verdict: None,
            points: [0; 2],
            perfect: 0,
            was_pressed: true,
        }
    }

    pub fn tile(&self) -> UVec2 {
        self.trail[self.trail.len() - 1]
    }

    /// Where the walker is, `blend` of a tick after the last but one.
    pub fn position(&self, layout: &Layout, blend: f32) -> Vec2 {
        let (from, whole, left) = self.stride;
        let left = if left == 0 { 0.0 } else { (left as f32 - blend) / whole as f32 };
        layout.centre(self.tile()).lerp(layout.centre(from), left)
    }

    pub fn heading(&self) -> Vec2 {
        (self.tile().as_vec2() - self.stride.0.as_vec2()).normalize_or(Vec2::X)
    }

    pub fn cost(&self, grid: &Grid) -> f64 {
        let steps = self.trail.windows(2).filter_map(|step| grid.line_cost(step[0], step[1]));
        steps.fold(0.0, |sum, cost| sum + cost)
    }

    fn walk(&mut self, handling: Handling, grid: &Grid, diagonals: bool) {
        let (here, push) = (self.tile(), handling.intent.movement.get());
        let clicked = handling.pointer.filter(|_| handling.intent.a);
        let layout = Layout::whole(grid.size());
        let clicked = clicked.filter(|&at| layout.contains(at)).map(|at| layout.tile_at(at));
        self.target =
            clicked.or(self.target).filter(|_| compass(push) == Vec2::ZERO && !handling.intent.b);
        self.stride.2 = self.stride.2.saturating_sub(1);
        if self.stride.2 > 0 {
            return;
        }
        if handling.intent.b && self.trail.len() > 1 {
            self.trail.pop();
            self.stride = (here, STRIDE as u32, STRIDE as u32);
            return;
        }
        let (wish, way) = match self.target {
            Some(target) => {
                (target.as_vec2() - here.as_vec2(), (target.as_ivec2() - here.as_ivec2()).signum())
            }
            None => (push, compass(push).as_ivec2()),
        };
        // If the way is blocked, it slides along the wall.
        let mut ways = [way * i32::from(diagonals), ivec2(way.x, 0), ivec2(0, way.y)];
        if wish.y.abs() > wish.x.abs() {
            ways.swap(1, 2);
        }
        let step = |way: IVec2| {
            let next = (here.as_ivec2() + way).as_uvec2();
            Some((next, grid.line_cost(here, next).filter(|_| next != here)?))
        };
        let Some((next, cost)) = ways.into_iter().find_map(step) else { return self.target = None };
        // Stepping back on to its own route takes the loop off the bill.
        self.trail.truncate(self.trail.iter().position(|&at| at == next).unwrap_or(usize::MAX));
        self.trail.push(next);
        let ticks = (STRIDE * cost.min(2.4) as f32) as u32;
        self.stride = (here, ticks, ticks);
    }
}

impl Paths {
    /// With nobody playing, the walker follows greedy search, which is how the eye goes wrong too.
    pub(super) fn walker_wish(&self, course: &Course) -> Handling {
        let route = self.race()[GREEDY].path(u32::MAX).map_or(&[][..], |path| &path.points);
        let mut intent = Intent::default();
        match route.iter().position(|&at| at == course.tile()).and_then(|at| route.get(at + 1)) {
            Some(next) => intent.movement = Stick::new(next.as_vec2() - course.tile().as_vec2()),
            None => intent.b = true,
        }
        Handling { intent, pointer: None }
    }

    pub(super) fn play(&mut self, course: &mut Course, handling: Handling, out: &mut Output) {
        let is_pressed = handling.intent.a && !std::mem::replace(&mut course.was_pressed, true);
        course.was_pressed = handling.intent.a;
        course.clock += 1;
        if course.verdict.is_none() {
            course.walk(handling, &self.map.grid, self.rules.method.diagonals);
            self.turns += self.rules.speed / 2.0 * crate::sim::DT;
            let arrived = course.tile() == self.map.ends[1] && course.stride.2 <= 1;
            if arrived || course.clock >= self.rules.map_ticks {
                self.judge(course, out);
            }
            return;
        }
        self.turns =
            self.race()[A_STAR].expanded() as f32 * course.clock as f32 / FLOOD_TICKS as f32;
        if course.clock >= REVEAL_TICKS || is_pressed && course.clock > FLOOD_TICKS {
            self.is_over = course.done >= self.map_count();
            if !self.is_over {
                self.next_map(course.done);
                let Course { done, points, perfect, .. } = *course;
                *course = Course { done, points, perfect, ..Course::new(self.map.ends[0]) };
            }
        }
    }

    /// If time runs out, the rest of the way costs double.
    fn judge(&mut self, course: &mut Course, out: &mut Output) {
        let (grid, goal, mut method) =
            (self.map.grid.clone(), self.map.ends[1], Method::new(Algorithm::Dijkstra));
        method.diagonals = self.rules.method.diagonals;
        let rest = Search::default().find(&grid, method, course.tile(), goal).ok().flatten();
        let cost = rest.map(|rest| course.cost(&grid) + 2.0 * rest.cost);
        let best = self.race()[DIJKSTRA].cost().unwrap_or_default();
        let earned =
            [cost, self.race()[A_STAR].cost()].map(|cost| cost.map_or(0, |it| points(it, best)));
        let cost = cost.unwrap_or_else(|| course.cost(&grid));
        let excess = excess(cost, best);
        course.verdict =
            Some(Verdict { arrived: course.tile() == goal, cost, excess, points: earned[0] });
        course.points = [0, 1].map(|side| course.points[side] + earned[side]);
        course.perfect += u32::from(earned[0] == 100);
        (course.done, course.clock, course.stride.2, self.turns) = (course.done + 1, 0, 0, 0.0);
        out.emit(Happening::Collected, HERO, self.layout().centre(course.tile()), earned[0] as f32);
    }
}
