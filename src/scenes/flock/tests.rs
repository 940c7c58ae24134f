//! Claims about whole flocks. Run with `--nocapture` to see the figures.

use super::sim::Flocking;
use crate::launch::Launch;
use crate::mind::thought::{Mark, Panel};
use crate::sim::input::Input;
use crate::sim::{DT, Output, Sim};

fn flown(level: &str, seed: u64, settings: &[(&str, &str)], ticks: u32) -> Flocking {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    let mut game = Flocking::new(&launch.setup(seed, 0));
    (0..ticks).for_each(|_| game.step(&Input::default(), &mut Output::default()));
    game
}

#[test]
fn fifty_boids_line_up_within_thirty_seconds_but_not_without_velocity_matching() {
    let all = |settings| {
        (1..=50).map(move |seed| flown("open", seed, settings, 1800).flock.polarisation())
    };
    let (least, without) =
        (all(&[]).fold(1.0, f32::min), all(&[("matching", "0")]).sum::<f32>() / 50.0);
    println!(
        "polarisation at 30 s: at least {least:.3}, and without matching {without:.3} on average"
    );
    assert!(least > 0.9 && without < 0.4);
}

#[test]
fn the_hash_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| flown("hawk", 1, &[("boids", "9000")], 90).hash())
    });
    assert_eq!(one, three);
}

#[test]
fn a_tick_allocates_nothing() {
    let (mut game, mut out) = (flown("hawk", 1, &[], 5), Output::default());
    out.events.reserve(999);
    let counted = allocation_counter::measure(|| {
        (0..300).for_each(|_| game.step(&Input::default(), &mut out))
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn the_grid_saves_tests_and_finds_as_many_and_too_many_boids_without_it_are_refused() {
    let [with, without] = ["true", "false"]
        .map(|on| flown("open", 1, &[("boids", "2000"), ("partition", on)], 1).work);
    assert!(
        with.neighbours == without.neighbours
            && without.tests == 2000 * 2000
            && with.tests < 2000 * 20
    );
    let mut launch = Launch::new(&super::SCENE);
    [("boids", "3001"), ("partition", "false")]
        .into_iter()
        .for_each(|(name, value)| launch.set(name, value).unwrap());
    assert!(launch.check().unwrap_err().contains("9 million tests a tick"));
}

#[test]
fn evasion_saves_boids_from_the_hawk() {
    let [wary, careless] =
        ["1", "0"].map(|evasion| flown("hawk", 1, &[("evasion", evasion)], 1800).points);
    assert!(wary > 5 && careless > 2 * wary, "{wary} {careless}");
}

#[test]
fn the_x_ray_shows_the_neighbours_and_the_force_that_really_moved_the_boid() {
    let mut game = flown("hawk", 1, &[], 200);
    for id in (1..=24).cycle().take(240) {
        let (mut out, (position, velocity)) =
            (Output::watching(Some(id)), game.position(id).unwrap());
        game.step(&Input::default(), &mut out);
        let thought = out.thought.unwrap();
        let Panel::Forces(forces) = thought.panel else { panic!() };
        let moved = game.rules.flock.advance(
            crate::ai::flock::Boid::new(id, position, velocity),
            forces.total,
            DT,
        );
        assert!(moved.velocity.abs_diff_eq(game.position(id).unwrap().1, 1e-3));
        assert!(
            forces
                .each
                .iter()
                .map(|force| force.used)
                .sum::<glam::Vec2>()
                .abs_diff_eq(forces.total, 0.1)
        );
        let kept = thought
            .marks
            .iter()
            .filter(|mark| matches!(mark, Mark::Neighbour { kept: true, .. }))
            .count();
        assert_eq!(thought.blackboard[2].1, kept.to_string());
    }
}
