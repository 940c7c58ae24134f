//! Greedy knows where the runner is, but not the walls between them.
//!
//! It looks one square ahead, so a wall can hold it in a loop for ever: a local minimum.

use super::{Basis, Feelers, Plan};
use crate::scenes::maze::layout::DIRECTIONS;
use glam::Vec2;

/// Takes the step that ends nearest to `prey` in a straight line, or when it is afraid, farthest.
pub fn decide(feelers: &Feelers, prey: Vec2, is_afraid: bool) -> Plan {
    let back = -feelers.heading;
    // If it could turn back anywhere, it would only dither beside the first wall in its way.
    let is_dead_end = !(feelers.is_left_free || feelers.is_ahead_free || feelers.is_right_free);

    let mut distances = [None; 4];
    let mut best_direction = back;
    let mut best_cost = f32::INFINITY;
    for (index, direction) in DIRECTIONS.into_iter().enumerate() {
        if !feelers.is_free(direction) || (direction == back && !is_dead_end) {
            continue;
        }
        let distance = (feelers.square + direction).as_vec2().distance(prey);
        distances[index] = Some(distance);
        let cost = if is_afraid { -distance } else { distance };
        if cost < best_cost {
            best_cost = cost;
            best_direction = direction;
        }
    }
    Plan {
        direction: best_direction,
        from: feelers.square,
        target: Some(prey.round().as_ivec2()),
        basis: Basis::StraightLine { distances },
        ..Plan::default()
    }
}
