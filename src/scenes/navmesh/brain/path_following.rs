//! Planning a path across the mesh, and steering along it.

use super::formation::Goal;
use crate::ai::navmesh::{NavMesh, Navigator, SearchStep};
use crate::scenes::navmesh::components::{Doing, Route, Sighting, UNIT_RADIUS};
use crate::scenes::navmesh::field::Field;
use crate::scenes::navmesh::params::Method;
use glam::{DVec2, Vec2};

/// A route is planned again when its goal has moved this far, but not more often than this.
const STALE_DISTANCE: f64 = 16.0;
const REPLAN_TICKS: u32 = 8;
/// A leader goes at this share of top speed, so that the others can catch up.
const LEADER_PACE: f32 = 0.72;
/// It starts to brake this far from its goal, and is content this near.
const BRAKING_DISTANCE: f32 = 36.0;
const ARRIVAL_DISTANCE: f32 = 2.0;
/// Without the funnel, it must come this near to each midpoint.
const MIDPOINT_REACH: f64 = 12.0;
/// Units push each other apart within this distance, but never with more of the stick than this.
const PERSONAL_SPACE: f32 = 2.3 * UNIT_RADIUS;
const MOST_SEPARATION: f32 = 0.65;

pub struct Planner<'a> {
    pub navigator: &'a mut Navigator,
    pub field: &'a Field,
    pub method: Method,
    pub now: u32,
}

impl Planner<'_> {
    /// Plans a route again if the mesh has changed, the goal has moved, or the unit has been pushed
    /// out of sight of its next corner.
    pub fn refresh(&mut self, route: &mut Route, position: DVec2, goal: DVec2) {
        let is_lost = || {
            let next_corner =
                route.corners.as_ref().map(|corners| *corners.last().unwrap_or(&goal));
            next_corner.is_some_and(|corner| !self.field.mesh().is_clear(position, corner))
        };
        let has_field_changed = route.field_version != Some(self.field.version);
        let may_replan = self.now >= route.planned_at_tick + REPLAN_TICKS;
        let has_goal_moved = route.to.distance(goal) > STALE_DISTANCE;
        if has_field_changed || (may_replan && (has_goal_moved || is_lost())) {
            *route = Route {
                from: position,
                to: goal,
                field_version: Some(self.field.version),
                planned_at_tick: self.now,
                corners: self.find_corners(position, goal),
            };
        }
    }

    /// The points of a path between its two ends, with the first of them last.
    fn find_corners(&mut self, from: DVec2, to: DVec2) -> Option<Vec<DVec2>> {
        let mesh = self.field.mesh();
        let between_ends = |points: Vec<DVec2>| points[1..points.len() - 1].to_vec();
        let mut corners = match self.method {
            Method::Exact => between_ends(self.navigator.exact(mesh, from, to)?.points),
            Method::Funnel => between_ends(self.navigator.funnel(mesh, from, to)?.points),
            Method::Midpoints => portal_midpoints(self.navigator, mesh, from, to)?,
        };
        corners.reverse();
        Some(corners)
    }

    /// Drops each corner that is done with, which it is once the one after it is in sight.
    pub fn skip_corners(&self, corners: &mut Vec<DVec2>, position: DVec2, goal: DVec2) {
        while let Some((corner, later)) = corners.split_last() {
            let must_visit =
                self.method == Method::Midpoints && corner.distance(position) >= MIDPOINT_REACH;
            if must_visit || !self.field.mesh().is_clear(position, *later.last().unwrap_or(&goal)) {
                break;
            }
            corners.pop();
        }
    }
}

fn portal_midpoints(
    navigator: &mut Navigator,
    mesh: &NavMesh,
    from: DVec2,
    to: DVec2,
) -> Option<Vec<DVec2>> {
    let mut midpoints = Vec::new();
    navigator.funnel_observed(mesh, from, to, |step| {
        if let SearchStep::Portal([left, right]) = step {
            midpoints.push((left + right) / 2.0);
        }
    })?;
    Some(midpoints)
}

/// Which way to go, and at what share of top speed.
pub struct Course {
    pub direction: Vec2,
    pub pace: f32,
}

/// Seeks the next corner, or with none left, arrives at the goal.
pub fn follow(corners: &[DVec2], position: DVec2, goal: &Goal) -> Course {
    let offset = (*corners.last().unwrap_or(&goal.position) - position).as_vec2();
    let mut pace = if goal.doing == Doing::Lead { LEADER_PACE } else { 1.0 };
    if corners.is_empty() {
        pace =
            ((offset.length() - goal.gap - ARRIVAL_DISTANCE) / BRAKING_DISTANCE).clamp(0.0, pace);
    }
    Course { direction: offset.normalize_or_zero(), pace }
}

/// A push away from whoever it overlaps. It leans to one side, so that two who meet head on pass.
pub fn separation(own: &Sighting, units: &[Sighting]) -> Vec2 {
    let mut total = Vec2::ZERO;
    for other in units {
        let offset = own.body.at() - other.body.at();
        if other.entity == own.entity || offset.length_squared() >= PERSONAL_SPACE * PERSONAL_SPACE
        {
            continue;
        }
        // Two that are on the very same spot part by their ids.
        let away =
            offset.normalize_or(if own.unit.id < other.unit.id { Vec2::Y } else { Vec2::NEG_Y });
        let overlap = (1.0 - offset.length() / PERSONAL_SPACE).max(0.0);
        total += (away + away.perp() * 0.3) * overlap * 1.6;
    }
    total.clamp_length_max(MOST_SEPARATION)
}
