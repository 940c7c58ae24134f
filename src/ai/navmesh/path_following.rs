//! Following an open path: which corner to head for, and what to do when pushed off the path.

use super::{NavMesh, Navigator};
use glam::Vec2;

// In radii of the agent's body.
/// It may cut a corner that is this near, once it can see the one after.
const CORNER_CUT_RADII: f32 = 4.0;
/// It aims this wide of a corner, since avoidance would brake for one that it ran straight at.
const BERTH_RADII: f32 = 0.5;
/// A point that is this near has been reached.
const TOUCH_RADII: f32 = 0.2;
/// It starts to slow down when its goal is this many seconds away.
const SLOWING_SECONDS: f32 = 0.5;

/// What is left of a path.
#[derive(Clone, Debug)]
pub(super) struct Follower {
    /// The next corner first, and the goal last. It is never empty.
    pub waypoints: Vec<Vec2>,
}

impl Follower {
    /// The velocity that it would take if nobody were in the way.
    pub fn preferred_velocity(
        &mut self,
        position: Vec2,
        radius: f32,
        speed: f32,
        mesh: &NavMesh<Vec2>,
        navigator: &mut Navigator,
    ) -> Vec2 {
        while self.has_passed_corner(position, radius, mesh) {
            self.waypoints.remove(0);
        }
        self.repair(position, mesh, navigator);
        let [corner, after, ..] = self.waypoints[..] else {
            return ((self.waypoints[0] - position) / SLOWING_SECONDS).clamp_length_max(speed);
        };
        let arriving = (corner - position).normalize_or_zero();
        let leaving = (after - corner).normalize_or_zero();
        let outward = arriving.perp() * -arriving.perp_dot(leaving).signum();
        let wide = corner + outward * (radius * BERTH_RADII);
        let aim = if mesh.is_clear(position, wide) { wide } else { corner };
        (aim - position).normalize_or_zero() * speed
    }

    /// The trap: a crowd cannot all touch one corner. It is enough to be near it, or beyond it, with
    /// the next in sight. Sight alone is not enough, or it would cut across mud that the path avoids.
    fn has_passed_corner(&self, position: Vec2, radius: f32, mesh: &NavMesh<Vec2>) -> bool {
        let [corner, after, ..] = self.waypoints[..] else { return false };
        let is_near = position.distance(corner) < radius * CORNER_CUT_RADII;
        let is_beyond = position.distance(after) < corner.distance(after);
        position.distance(corner) < radius * TOUCH_RADII
            || ((is_near || is_beyond) && mesh.is_clear(position, after))
    }

    /// If others have pushed it out of sight of its next corner, it finds a way back to that.
    fn repair(&mut self, position: Vec2, mesh: &NavMesh<Vec2>, navigator: &mut Navigator) {
        if mesh.is_clear(position, self.waypoints[0]) {
            return;
        }
        if let Some(detour) = navigator.exact(mesh, position, self.waypoints[0]) {
            self.waypoints.splice(..1, detour.points.into_iter().skip(1));
        }
    }
}
