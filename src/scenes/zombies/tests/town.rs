//! The town: that all of it can be reached, and what blocks a line of sight.

use super::*;
use crate::scenes::zombies::town::{Area, BOUNDS, Town, next_point};
use crate::sim::Random;
use rand::SeedableRng;
use std::collections::BTreeSet;

/// Walks a real body to `goal`, by the only help that a mind gets.
fn can_walk(town: &Town, mut here: Vec2, goal: Vec2) -> bool {
    const STEP_METRES: f32 = 0.25;
    for _ in 0..200 {
        let point = next_point(&town.mesh, here, goal);
        for _ in 0..(here.distance(point) / STEP_METRES) as u32 + 2 {
            here = town.settle(here + (point - here).clamp_length_max(STEP_METRES));
        }
        if here.distance(goal) < 0.1 {
            return true;
        }
    }
    false
}

#[test]
fn on_a_thousand_seeds_a_body_can_walk_to_every_room_and_item() {
    let launch = launch(&[]);
    let mut layouts = BTreeSet::new();
    for seed in 1..=1000 {
        let game = Survival::new(&launch.setup(seed, 0)).game;
        let town = &game.town;
        let life = &game.hero().life;
        let rooms = town.houses.iter().flat_map(|house| house.rooms.iter().map(Area::centre));
        let mut goals: Vec<_> = rooms.chain(life.loot().iter().map(|loot| loot.position)).collect();
        // Each walk starts where the last ended, and sorting by lot keeps them short.
        goals.sort_by_key(|goal| (goal.as_uvec2() / 27).to_array());
        goals.insert(0, life.position());
        assert!(goals.windows(2).all(|leg| can_walk(town, leg[0], leg[1])), "seed {seed}");
        assert_eq!((town.houses.len(), life.loot().len(), life.zombies().len()), (15, 40, 20));
        layouts.insert(town.houses[0].area.min.to_array().map(f32::to_bits));
    }
    assert_eq!(layouts.len(), 1000);
}

#[test]
fn a_raycast_stops_where_small_steps_first_meet_something_solid() {
    let rng = &mut Random::seed_from_u64(1);
    let town = Town::new(rng);
    let trunks = town.trees.iter().map(|&tree| Area::around(tree, 0.6));
    let walls = town.houses.iter().flat_map(|house| &house.walls).chain(&town.cars);
    let solids: Vec<Area> = walls.copied().chain(trunks).collect();
    for ray in 0..300 {
        let from = BOUNDS.random_point(rng);
        // One ray in ten runs along an axis, where the slab method divides by zero.
        let direction =
            if ray % 10 == 0 { Vec2::AXES[ray / 10 % 2] } else { Vec2::from_angle(ray as f32) };
        let is_solid = |place| solids.iter().any(|solid| solid.contains(place));
        let mut steps = (0..2000).map(|step| step as f32 / 100.0);
        let met = steps.find(|&metres| is_solid(from + direction * metres)).unwrap_or(20.0);
        assert!((town.raycast(from, direction, 20.0) - met).abs() < 0.02, "{from} {direction}");
    }
}
