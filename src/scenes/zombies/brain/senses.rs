//! What a survivor knows in one tick.

use super::{House, Item, Loot, Purge, SLOTS, Zombie};
use crate::ai::navmesh::NavMesh;
use crate::mind::senses::senses;
use crate::scenes::zombies::town::{Area, next_point};
use glam::Vec2;
use std::sync::Arc;

senses! {
    /// Its own state, and what is in its view cone. Walls, cars and trees hide what is behind them.
    #[derive(Clone, Debug)]
    #[non_exhaustive]
    pub struct Senses {
        /// The number of this tick, from 0.
        pub tick: u32,
        /// The stage of the round, from 1.
        pub stage: u32,
        /// The town, which nobody can leave.
        pub bounds: Area,
        /// Where it stands.
        #[serde(rename = "pos")]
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
        /// The zombies in sight, nearest first.
        pub zombies: Vec<Zombie>,
        /// The items in sight or at its feet, nearest first.
        pub items: Vec<Loot>,
        /// The houses that it is in, or can see a wall of.
        pub houses: Vec<House>,
        /// The rooms that it is in, or can see a doorway of.
        pub rooms: Vec<Area>,
        /// The purge zones that it is in, or that reach into its cone. They show over walls.
        pub purges: Vec<Purge>,
        // A mind may ask the way through `next_point`, but may not read the map.
        pub(crate) mesh: Arc<NavMesh>,
    }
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
