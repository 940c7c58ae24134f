//! Claims about what a tick costs.

use super::flown;
use crate::launch::Launch;
use crate::scenes::flock::SCENE;
use crate::sim::input::Input;
use crate::sim::{Output, Sim};

#[test]
fn a_tick_allocates_nothing() {
    let mut round = flown("hawk", 1, &[], 5);
    let mut out = Output::default();
    out.events.reserve(999);
    let counted = allocation_counter::measure(|| {
        for _ in 0..300 {
            round.step(&Input::default(), &mut out);
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn the_grid_saves_tests_and_finds_as_many_neighbours() {
    let with = flown("open", 1, &[("boids", "2000"), ("partition", "true")], 1).game;
    let without = flown("open", 1, &[("boids", "2000"), ("partition", "false")], 1).game;
    assert_eq!(with.neighbours_seen, without.neighbours_seen);
    assert_eq!(without.distance_tests(), 2000 * 2000);
    assert!(with.distance_tests() < 2000 * 20);
}

#[test]
fn too_many_boids_without_the_grid_are_refused() {
    let mut launch = Launch::new(&SCENE);
    launch.set("boids", "3001").unwrap();
    launch.set("partition", "false").unwrap();
    assert!(launch.check().unwrap_err().contains("9 million tests a tick"));
}
