//! Ear clipping cannot see holes, so each is first joined to what is round it by a bridge.
//!
//! A line sweeps from left to right. A corner that juts into the floor from the right, as every hole's
//! leftmost does, is bridged to the last corner that the sweep met between the same two walls.

use super::sweep::{runs_right, sweep};
use glam::IVec2;

/// `walls` have the floor on their left.
pub fn bridges(walls: &[[IVec2; 2]]) -> Vec<[IVec2; 2]> {
    // For each wall, the last corner that was met between it and the next one up.
    let mut helpers = vec![IVec2::ZERO; walls.len()];
    let mut bridges = Vec::new();
    sweep(walls, |stop| {
        if let Some(wall) = stop.below.filter(|&wall| runs_right(walls[wall])) {
            if !stop.ends_an_edge {
                bridges.push([helpers[wall], stop.corner]);
            }
            helpers[wall] = stop.corner;
        }
        for &wall in stop.starting {
            helpers[wall] = stop.corner;
        }
    });
    bridges
}
