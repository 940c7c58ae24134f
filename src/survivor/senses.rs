//! What a survivor knows in one tick.

use super::SLOTS;
use crate::ai::navmesh::{NavMesh, Navigator};
use glam::Vec2;
use std::cell::RefCell;
use std::sync::Arc;

/// Its own state, and what is in its view cone. Walls, cars and trees hide what is behind them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Senses {
    /// From 0.
    pub tick: u32,
    /// From 1.
    pub stage: u32,
    /// The town, which nobody can leave.
    pub bounds: Area,
    /// Where it stands.
    pub position: Vec2,
    /// A unit vector: the middle of its view, and its aim.
    pub facing: Vec2,
    /// How far it sees.
    pub view_range: f32,
    /// The whole width of its view, in radians.
    pub view_angle: f32,
    /// Up to 10. At 0 it dies.
    pub health: f32,
    /// Up to 10. At 0, hunger costs health.
    pub energy: f32,
    /// Up to 10. It comes back while the survivor is not trying to run.
    pub stamina: f32,
    /// Whether it was bitten in the last tick.
    pub bitten: bool,
    /// Whether enough time has passed since its last shot.
    pub can_fire: bool,
    /// What it carries. A gun is gone with its last round.
    pub inventory: [Option<Item>; SLOTS],
    /// Nearest first.
    pub zombies: Vec<Zombie>,
    /// Nearest first, with any at its feet.
    pub items: Vec<Loot>,
    /// Those that it is in, or can see a wall of.
    pub houses: Vec<House>,
    /// Those that it is in, or can see a doorway of.
    pub rooms: Vec<Area>,
    /// Those that it is in, or that reach into its cone. They show over walls.
    pub purges: Vec<Purge>,
    pub(crate) mesh: Arc<NavMesh>,
}

impl Senses {
    /// Where to walk next on the way to `place`. That is `place` itself if nothing is between.
    pub fn next_point(&self, place: Vec2) -> Vec2 {
        next_point(&self.mesh, self.position, place)
    }

    /// Whether `place` is within its cone, walls aside.
    pub fn in_cone(&self, place: Vec2) -> bool {
        let offset = place - self.position;
        offset.length_squared() <= self.view_range * self.view_range
            && offset.dot(self.facing) >= offset.length() * libm::cosf(self.view_angle / 2.0)
    }
}

/// A place off the mesh stands for the nearest on it.
pub(crate) fn next_point(mesh: &NavMesh, from: Vec2, to: Vec2) -> Vec2 {
    /// A corner as near as this has been reached.
    const REACHED: f64 = 0.2;
    thread_local!(static NAVIGATOR: RefCell<Navigator> = RefCell::default());
    let on_mesh = |place: Vec2| place.is_finite().then(|| mesh.nearest(place.as_dvec2()))?;
    let Some((start, goal)) = on_mesh(from).zip(on_mesh(to)) else { return from };
    if mesh.is_clear(start, goal) {
        return goal.as_vec2();
    }
    // Only the shortest path is sure to stay the same when it is asked for again further along.
    let path = NAVIGATOR.with_borrow_mut(|navigator| navigator.exact(mesh, start, goal));
    let corner =
        path.and_then(|path| path.points.into_iter().find(|it| it.distance(start) > REACHED));
    corner.unwrap_or(goal).as_vec2()
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// Its top left corner.
    pub min: Vec2,
    /// Its bottom right corner.
    pub max: Vec2,
}

impl Area {
    /// Its middle.
    pub fn centre(&self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Whether `place` is inside it, or on its edge.
    pub fn contains(&self, place: Vec2) -> bool {
        self.nearest(place) == place
    }

    pub(crate) fn nearest(&self, place: Vec2) -> Vec2 {
        place.max(self.min).min(self.max)
    }

    pub(crate) fn grown(&self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// The place that is `share` of the way across and down.
    pub(crate) fn at(&self, share: Vec2) -> Vec2 {
        self.min + (self.max - self.min) * share
    }

    pub(crate) fn corners(&self) -> [Vec2; 4] {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| self.at(share))
    }

    /// How far along a unit vector from `from` it begins, if that ray meets it.
    pub(crate) fn entry(&self, from: Vec2, way: Vec2) -> Option<f32> {
        let [one, other] = [self.min, self.max].map(|corner| (corner - from) / way);
        let (near, far) = (one.min(other).max_element().max(0.0), one.max(other).min_element());
        (near <= far).then_some(near)
    }
}

/// What an item is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemKind {
    /// Each round takes 1 from the health of the first zombie in line.
    Gun,
    /// It restores health.
    Medkit,
    /// It restores energy. Left lying, it turns to garbage.
    Food,
    /// It is useless, and until it is destroyed, nothing better can appear in its place.
    Garbage,
}

impl ItemKind {
    pub(crate) fn name(self) -> &'static str {
        ["gun", "medkit", "food", "garbage"][self as usize]
    }
}

/// Something that can be carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// No other item in the round has it.
    pub id: u32,
    /// What it is.
    pub kind: ItemKind,
    /// Its rounds, or the health or energy that it gives.
    pub strength: u32,
}

/// An item on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loot {
    /// What it is.
    pub item: Item,
    /// Where it lies.
    pub position: Vec2,
}

/// A kind of zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breed {
    /// Slower than a walk, at first.
    Normal,
    /// Faster than a walk, and frail.
    Runner,
    /// Slow and tough, with a deep bite.
    Heavy,
}

impl Breed {
    pub(crate) fn name(self) -> &'static str {
        ["normal", "runner", "heavy"][self as usize]
    }
}

/// A zombie, as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zombie {
    /// No other zombie in the round has it.
    pub id: u32,
    /// What kind it is.
    pub breed: Breed,
    /// Its middle.
    pub position: Vec2,
    /// In metres a second.
    pub velocity: Vec2,
    /// Half its size.
    pub radius: f32,
    /// The hits that it would take to kill.
    pub health: u32,
}

/// A house, as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct House {
    /// No other house in the town has it.
    pub id: u32,
    /// The ground that it covers.
    pub area: Area,
}

/// A circle in which all will soon be destroyed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Purge {
    /// Its middle.
    pub centre: Vec2,
    /// How far it reaches.
    pub radius: f32,
    /// The tick in which it strikes.
    pub at_tick: u32,
}
