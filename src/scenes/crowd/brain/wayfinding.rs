//! Which way a traveller would go if it had the hall to itself.

use super::flow::{CELL, FlowFields, snap_to_cell};
use crate::ai::crowd::FlowField;
use crate::ai::geometry::Towards;
use crate::scenes::crowd::barriers::Barriers;
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::hall::Hall;
use crate::scenes::crowd::params::Tuning;
use crate::scenes::crowd::people::Traveller;
use glam::{Vec2, ivec2};

/// A traveller with no arrow to follow heads for an exit that is this near, in board units.
const EXIT_SIGHT: f32 = 24.0;
/// One who is in a blocked cell looks this many cells away for an open one.
const SEARCH_CELLS: i32 = 2;
/// In that search distance counts double, so that it leaves a barrier by the nearer side.
const DETOUR_WEIGHT: f32 = 2.0;
/// A straight walk is tested at this many points, for this much room in a traveller's radii.
const WALK_SAMPLES: u32 = 8;
const WALK_CLEARANCE_RADII: f32 = 0.8;

/// All that travellers find their way by. It tells them nothing of each other but their density.
pub struct Wayfinder<'a> {
    flow: &'a FlowFields,
    barriers: &'a Barriers,
    hall: &'a Hall,
    tuning: &'a Tuning,
}

impl<'a> Wayfinder<'a> {
    pub fn of(game: &'a RushHour) -> Self {
        Self { flow: &game.flow, barriers: &game.barriers, hall: &game.hall, tuning: &game.tuning }
    }

    #[inline]
    pub fn preferred_velocity(&self, traveller: &Traveller) -> Vec2 {
        let position = traveller.walker.position;
        let mut direction = match (traveller.target, self.flow.field(traveller.stream)) {
            (Some(target), _) => (target - position).normalize_or_zero(),
            (None, Some(field)) => self.follow_field(position, field),
            (None, None) => Vec2::ZERO,
        };
        // In the last cell the field has no arrow.
        if direction == Vec2::ZERO {
            direction = self.towards_nearby_exit(traveller);
        }
        traveller.pace * direction
    }

    #[inline]
    fn follow_field(&self, position: Vec2, field: &FlowField) -> Vec2 {
        let post = self.barriers.post_under(position, &self.tuning.orca);
        if post.is_none() && field.cost_to_go(position).is_finite() {
            return field.direction(position);
        }
        // In a blocked cell, the arrow may point at the far side of a barrier.
        if let Some(centre) = self.nearby_open_cell(position, field) {
            return (centre - position).normalize_or_zero();
        }
        match post {
            Some(post) => (position - post.position).normalize_or(Vec2::X),
            None => Vec2::ZERO,
        }
    }

    fn nearby_open_cell(&self, position: Vec2, field: &FlowField) -> Option<Vec2> {
        (1..=SEARCH_CELLS).find_map(|reach| self.best_cell_within(reach, position, field))
    }

    /// The centre of the cheapest cell that has a way on, and that a straight walk reaches.
    fn best_cell_within(&self, reach: i32, position: Vec2, field: &FlowField) -> Option<Vec2> {
        let own_centre = snap_to_cell(position);
        let mut best = None;
        let mut least_cost = f32::INFINITY;
        for x in -reach..=reach {
            for y in -reach..=reach {
                let centre = own_centre + ivec2(x, y).as_vec2() * CELL;
                let cost = field.cost_to_go(centre) + DETOUR_WEIGHT * position.distance(centre);
                if cost < least_cost
                    && self.barriers.post_under(centre, &self.tuning.orca).is_none()
                    && self.can_walk_straight(position, centre)
                {
                    best = Some(centre);
                    least_cost = cost;
                }
            }
        }
        best
    }

    fn can_walk_straight(&self, from: Vec2, to: Vec2) -> bool {
        let clearance = WALK_CLEARANCE_RADII * self.tuning.orca.radius;
        (1..=WALK_SAMPLES).all(|sample| {
            self.barriers.is_clear(from.towards(to, sample as f32 / WALK_SAMPLES as f32), clearance)
        })
    }

    /// It is zero if none of its stream's exits is near.
    fn towards_nearby_exit(&self, traveller: &Traveller) -> Vec2 {
        let position = traveller.walker.position;
        for exit in self.hall.exits.iter().filter(|exit| exit.stream == traveller.stream) {
            let offset = exit.line.nearest(position) - position;
            if offset.length() < EXIT_SIGHT {
                return offset.normalize_or_zero();
            }
        }
        Vec2::ZERO
    }
}
