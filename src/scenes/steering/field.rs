//! The parts of a level that never move. Distances are in world units.

use super::components::RADIUS;
use crate::ai::steering::{Obstacle, follow_path};
use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;
use serde::Serialize;
use std::f32::consts::TAU;

pub const SIZE: Vec2 = vec2(1500.0, 680.0);
/// How far a bot keeps its centre from anything solid.
pub const CLEARANCE: f32 = RADIUS + 7.0;

/// Where the rocks and the inner walls are, as shares of the field's size.
const ROCK_PLACES: [Vec2; 8] = [
    vec2(0.14, 0.3),
    vec2(0.2, 0.73),
    vec2(0.35, 0.42),
    vec2(0.5, 0.77),
    vec2(0.53, 0.23),
    vec2(0.68, 0.55),
    vec2(0.83, 0.27),
    vec2(0.86, 0.73),
];
const WALL_PLACES: [Wall; 4] = [
    [vec2(0.22, 0.25), vec2(0.22, 0.75)],
    [vec2(0.4, 0.28), vec2(0.6, 0.28)],
    [vec2(0.4, 0.72), vec2(0.6, 0.72)],
    [vec2(0.72, 0.75), vec2(0.84, 0.25)],
];
/// Each rock is moved at random, within a square of this side.
const ROCK_JITTER: f32 = 30.0;
const ROCK_RADII: std::ops::Range<f32> = 30.0..58.0;
/// The doorway's two pillars are this far above and below the middle.
const PILLAR_OFFSET: f32 = 108.0;
const PILLAR_RADIUS: f32 = 60.0;
/// How far inside the edges the patrol route runs.
const PATROL_INSET: f32 = 90.0;
/// The room that an open place has: beyond a rock's clearance, and from a wall.
const ROOM_FROM_ROCKS: f32 = 20.0;
const ROOM_FROM_WALLS: f32 = 50.0;
const EDGES: usize = 4;

/// A wall's two ends.
pub type Wall = [Vec2; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scenery {
    Bare,
    Rocks,
    Walls,
    Path,
    Boundary,
    Doorway,
}

#[derive(Default, Serialize)]
pub struct Field {
    pub rocks: Vec<Obstacle>,
    /// The rocks, each grown by `CLEARANCE`, so that a body can avoid them as if it were a point.
    pub inflated_rocks: Vec<Obstacle>,
    /// The four edges, and then the inner walls.
    pub walls: Vec<Wall>,
    /// A closed path, or else nothing.
    pub path: Vec<Vec2>,
}

impl Field {
    pub fn new(scenery: Scenery, rng: &mut Random) -> Self {
        let mut field = Self { walls: edges(), ..Self::default() };
        match scenery {
            Scenery::Bare => {}
            Scenery::Rocks => field.rocks = scattered_rocks(rng),
            Scenery::Walls => {
                field.walls.extend(WALL_PLACES.map(|[from, to]| [from * SIZE, to * SIZE]))
            }
            Scenery::Path => field.path = wavy_loop(),
            Scenery::Boundary => field.path = corners(PATROL_INSET).into(),
            Scenery::Doorway => {
                let pillar = |y| Obstacle::new(SIZE / 2.0 + vec2(0.0, y), PILLAR_RADIUS);
                field.rocks = vec![pillar(-PILLAR_OFFSET), pillar(PILLAR_OFFSET)];
            }
        }
        for rock in &field.rocks {
            field.inflated_rocks.push(Obstacle::new(rock.centre, rock.radius + CLEARANCE));
        }
        field
    }

    pub fn inner_walls(&self) -> &[Wall] {
        &self.walls[EDGES..]
    }

    /// A random place with room round it.
    pub fn open_place(&self, rng: &mut Random) -> Vec2 {
        loop {
            let place = vec2(rng.random(), rng.random()) * SIZE;
            let clears_rock =
                |rock: &Obstacle| rock.centre.distance(place) > rock.radius + ROOM_FROM_ROCKS;
            let clears_wall =
                |wall: &Wall| nearest_point(wall, place).distance(place) > ROOM_FROM_WALLS;
            if self.inflated_rocks.iter().all(clears_rock) && self.walls.iter().all(clears_wall) {
                return place;
            }
        }
    }
}

/// The point of a wall that is nearest to `place`.
pub fn nearest_point(wall: &Wall, place: Vec2) -> Vec2 {
    follow_path(place, wall, 0.0).unwrap_or(place)
}

/// Clockwise from the top left.
fn corners(inset: f32) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| inset + corner * (SIZE - 2.0 * inset))
}

fn edges() -> Vec<Wall> {
    let corners = corners(0.0);
    (0..EDGES).map(|side| [corners[side], corners[(side + 1) % EDGES]]).collect()
}

fn scattered_rocks(rng: &mut Random) -> Vec<Obstacle> {
    let mut rocks = Vec::new();
    for place in ROCK_PLACES {
        let jitter = (vec2(rng.random(), rng.random()) - 0.5) * ROCK_JITTER;
        rocks.push(Obstacle::new(place * SIZE + jitter, rng.random_range(ROCK_RADII)));
    }
    rocks
}

/// An ellipse that bulges in and out.
fn wavy_loop() -> Vec<Vec2> {
    const POINTS: u32 = 40;
    const RADII: Vec2 = vec2(540.0, 205.0);
    const BULGES: f32 = 3.0;
    const BULGE_SHARE: f32 = 0.24;
    let point = |number: u32| {
        let angle = number as f32 * TAU / POINTS as f32;
        SIZE / 2.0
            + Vec2::from_angle(angle) * RADII * (1.0 + BULGE_SHARE * libm::sinf(BULGES * angle))
    };
    (0..POINTS).map(point).collect()
}
