//! All that is solid in the hall: its own walls, and the posts that the stationmaster puts up.

use super::hall::{Hall, pillar};
use super::people::Traveller;
use crate::ai::crowd::{Rules, Walls};
use crate::sim::cursor::BOARD;
use glam::Vec2;
use serde::Serialize;
use std::sync::Arc;

pub const POST_RADIUS: f32 = 9.5;
/// In a traveller's radii: it steps away until it is this far from a post that is waiting to rise.
const STEP_OFF_RADII: f32 = 1.5;
/// And the post rises once everyone is this far from it.
const RISE_RADII: f32 = 1.01;
/// Walls are indexed for this much farther than a traveller can heed them, in board units.
const SPARE_REACH: f32 = 4.0;

/// One piece of a barrier. It is not solid until those who stood there have stepped off.
#[derive(Clone, Copy, Serialize)]
pub struct Post {
    pub position: Vec2,
    pub is_up: bool,
}

#[derive(Clone, Serialize)]
pub struct Barriers {
    pub posts: Vec<Post>,
    /// The hall's walls, and then the posts that are up.
    #[serde(skip)]
    pub walls: Arc<Walls>,
}

impl Barriers {
    pub fn new(hall: &Hall, orca: &Rules) -> Self {
        let mut barriers = Self { posts: Vec::new(), walls: Arc::default() };
        barriers.rebuild_walls(hall, orca);
        barriers
    }

    pub fn rebuild_walls(&mut self, hall: &Hall, orca: &Rules) {
        let mut walls = hall.walls.clone();
        for post in self.posts.iter().filter(|post| post.is_up) {
            walls.push(pillar(post.position, POST_RADIUS));
        }
        let reach = 2.0 * orca.radius + orca.max_speed * orca.wall_horizon + SPARE_REACH;
        self.walls = Arc::new(Walls::new(walls, BOARD, reach));
    }

    /// Whether everything solid is more than `clearance` from `point`.
    pub fn is_clear(&self, point: Vec2, clearance: f32) -> bool {
        self.walls.near(point).all(|(_, wall)| wall.clearance(point) > clearance)
    }

    /// The post that a traveller at `point` must step off, if any.
    pub fn post_under(&self, point: Vec2, orca: &Rules) -> Option<&Post> {
        let reach = POST_RADIUS + STEP_OFF_RADII * orca.radius;
        let is_under = |post: &Post| post.position.distance_squared(point) < reach * reach;
        self.posts.iter().find(|post| !post.is_up && is_under(post))
    }

    /// Raises each post that nobody is standing on.
    pub fn raise_posts(&mut self, travellers: &[Traveller], hall: &Hall, orca: &Rules) {
        let reach = POST_RADIUS + RISE_RADII * orca.radius;
        let mut has_any_risen = false;
        for post in self.posts.iter_mut().filter(|post| !post.is_up) {
            post.is_up = travellers.iter().all(|traveller| {
                traveller.walker.position.distance_squared(post.position) > reach * reach
            });
            has_any_risen |= post.is_up;
        }
        if has_any_risen {
            self.rebuild_walls(hall, orca);
        }
    }
}
