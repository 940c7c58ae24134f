//! Run with `--nocapture` to see the figures.

mod links;
mod movement;

use super::game::Rooftops;
use super::physics::Physics;
use super::skyline::{Roof, Skyline};
use crate::launch::Launch;
use crate::sim::Round;

const USUAL: Physics = Physics { gravity: 25.0, jump_speed: 11.0 };

fn start(level: &str, seed: u64, settings: &[(&str, &str)]) -> Round<Rooftops> {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    Round::new(&launch.setup(seed, 0))
}

/// Each roof is its left, its right and its top.
fn row(roofs: &[[f32; 3]]) -> Skyline {
    let roof = |&[left, right, top]: &[f32; 3]| Roof {
        left,
        right,
        top,
        is_alley: false,
        has_ladder: false,
    };
    Skyline::with_ladders(roofs.iter().map(roof).collect())
}
