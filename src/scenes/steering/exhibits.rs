//! What each mode puts on the field.

use super::roles::Role;
use super::roles::Role::*;
use super::rules::{RADIUS, SIZE};
use crate::ai::steering::Obstacle;
use crate::sim::Random;
use crate::sim::level::Mode;
use glam::{Vec2, vec2};
use rand::RngExt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scenery {
    Bare,
    Rocks,
    Walls,
    Path,
    Boundary,
    Doorway,
}

macro_rules! exhibits {
    ($($name:literal $scenery:ident $cast:expr, $goal:literal,)*) => {
        pub const MODES: &[Mode] = &[$(Mode { name: $name, goal: $goal }),*];
        pub const EXHIBITS: &[(Scenery, &[Role])] = &[$((Scenery::$scenery, &$cast)),*];
    };
}

/// The mode that is a game. Its cast comes in waves, which `tag.rs` has.
pub const TAG: usize = 0;

exhibits! {
    "tag" Rocks [], "Collect sparks and catch the green runners. Do not get tagged.",
    "seek" Bare [Seek, KinematicSeek], "When the target stands still, the kinematic seeker stops dead, and the dynamic one overshoots.",
    "flee" Bare [Fleer, Fleer, Fleer], "Come close, and they push straight away from you.",
    "arrive" Bare [Slides, Good, Overshoots, Braking], "Move, then stand still, and see who manages to stop on you.",
    "align" Bare [Align, Align, Align, Align, Align, Align], "They turn to point the way that you do, and always the short way round.",
    "face" Bare [Face, Face, Face, Face, Face, Face], "They turn to point at you.",
    "look" Bare [Look, Blind], "Both steer the same. Only one turns to look where it is going.",
    "match" Bare [Match, Match, Match, Match], "They take your velocity, without caring where you are.",
    "pursue" Bare [Pursuer, Seeker], "Cross in front of them. The pursuer aims ahead of you, and gets there first.",
    "evade" Bare [Evader, Fleer], "Run past them. The evader leaves your path, and the fleer only backs away.",
    "interpose" Bare [Interpose, Wander], "The guard keeps between you and the wanderer.",
    "hide" Rocks [Hider, Hider, Hider], "They put an obstacle between themselves and you.",
    "formation" Bare [Wingman, Wingman, Wingman, Wingman], "Each pursues its own offset from you, and together they make a V.",
    "path" Path [Follow, Follow, Follow], "Each chases a point that slides along the path ahead of it.",
    "patrol" Boundary [Patrol, KinematicPatrol], "Round the boundary: one snaps round each corner, and one has to swing.",
    "wander" Bare [Wander, Weave, KinematicWander], "Three ways to go nowhere. Tune the circle's offset, radius and rate.",
    "walls" Walls [Wander, Wander, Wander, Wander], "They wander, but a wall that is coming up pushes them off.",
    "obstacles" Rocks [Seeker, Wander, Wander, Wander], "Each feels ahead, and swerves round the first obstacle in its way.",
    "agents" Bare [Commuter; 10], "They step aside from whoever they will meet, and not from whoever is nearest.",
    "blend" Doorway [Blend, Priority], "The blender's two wishes cancel at the door. Priority obeys one, and gets through.",
}

/// The parts of a level that never move.
#[derive(Default)]
pub struct Field {
    pub rocks: Vec<Obstacle>,
    /// The rocks as a body's centre must avoid them.
    pub roomy_rocks: Vec<Obstacle>,
    /// The four edges, and then any others.
    pub walls: Vec<[Vec2; 2]>,
    /// A closed path, or else nothing.
    pub path: Vec<Vec2>,
}

/// How far a bot keeps its centre from anything solid.
pub const CLEARANCE: f32 = RADIUS + 7.0;
pub const EDGES: usize = 4;

fn corners(inset: f32) -> [Vec2; 4] {
    [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)]
        .map(|corner| inset + corner * (SIZE - 2.0 * inset))
}

impl Field {
    pub fn new(scenery: Scenery, rng: &mut Random) -> Self {
        let edge = |n: usize| [corners(0.0)[n], corners(0.0)[(n + 1) % EDGES]];
        let mut field = Self { walls: (0..EDGES).map(edge).collect(), ..Self::default() };
        match scenery {
            Scenery::Bare => {}
            Scenery::Rocks => {
                for (x, y) in [
                    (0.14, 0.3),
                    (0.2, 0.73),
                    (0.35, 0.42),
                    (0.5, 0.77),
                    (0.53, 0.23),
                    (0.68, 0.55),
                    (0.83, 0.27),
                    (0.86, 0.73),
                ] {
                    let centre =
                        vec2(x, y) * SIZE + (vec2(rng.random(), rng.random()) - 0.5) * 30.0;
                    field.rocks.push(Obstacle::new(centre, rng.random_range(30.0..58.0)));
                }
            }
            Scenery::Walls => {
                let walls = [
                    [0.22, 0.25, 0.22, 0.75],
                    [0.4, 0.28, 0.6, 0.28],
                    [0.4, 0.72, 0.6, 0.72],
                    [0.72, 0.75, 0.84, 0.25],
                ];
                field.walls.extend(
                    walls.map(|[x0, y0, x1, y1]| [vec2(x0, y0) * SIZE, vec2(x1, y1) * SIZE]),
                );
            }
            Scenery::Path => {
                let point = |n: u32| {
                    let angle = n as f32 * std::f32::consts::TAU / 40.0;
                    SIZE / 2.0
                        + Vec2::from_angle(angle)
                            * vec2(540.0, 205.0)
                            * (1.0 + 0.24 * libm::sinf(3.0 * angle))
                };
                field.path = (0..40).map(point).collect();
            }
            Scenery::Boundary => field.path = corners(90.0).into(),
            Scenery::Doorway => {
                field.rocks =
                    [-108.0, 108.0].map(|y| Obstacle::new(SIZE / 2.0 + vec2(0.0, y), 60.0)).into()
            }
        }
        field.roomy_rocks = field
            .rocks
            .iter()
            .map(|rock| Obstacle::new(rock.centre, rock.radius + CLEARANCE))
            .collect();
        field
    }

    /// A random place with room round it.
    pub fn open_place(&self, rng: &mut Random) -> Vec2 {
        let has_room = |place: &Vec2| {
            self.roomy_rocks.iter().all(|rock| rock.centre.distance(*place) > rock.radius + 20.0)
                && self.walls.iter().all(|wall| nearest(*wall, *place).distance(*place) > 50.0)
        };
        std::iter::repeat_with(|| vec2(rng.random(), rng.random()) * SIZE)
            .find(has_room)
            .expect("the search never ends without one")
    }
}

/// The point of a wall that is nearest to `place`.
pub fn nearest(wall: [Vec2; 2], place: Vec2) -> Vec2 {
    crate::ai::steering::along_path(place, &wall, 0.0).unwrap_or(place)
}
