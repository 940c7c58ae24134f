//! Claims about how boids fly, and about what the X-ray says of it.

use super::flown;
use crate::mind::thought::{Mark, Panel};
use crate::scenes::flock::game::RINGED_BOIDS;
use crate::sim::input::Input;
use crate::sim::{DT, Output, Sim, ticks};
use glam::Vec2;

/// On each of fifty seeds.
fn polarisations_after_thirty_seconds(settings: &[(&str, &str)]) -> Vec<f32> {
    let rounds = (1..=50).map(|seed| flown("open", seed, settings, ticks(30.0)));
    rounds.map(|round| round.game.flock.polarisation()).collect()
}

#[test]
fn fifty_boids_line_up_within_thirty_seconds_but_not_without_velocity_matching() {
    let least = polarisations_after_thirty_seconds(&[]).into_iter().fold(1.0, f32::min);
    let without = polarisations_after_thirty_seconds(&[("matching", "0")]);
    let mean_without = without.iter().sum::<f32>() / without.len() as f32;
    println!(
        "polarisation: at least {least:.3}, and without matching {mean_without:.3} on average"
    );
    assert!(least > 0.9);
    assert!(mean_without < 0.4);
}

#[test]
fn evasion_saves_boids_from_the_hawk() {
    let wary_caught = flown("hawk", 1, &[("evasion", "1")], ticks(30.0)).game.points;
    let careless_caught = flown("hawk", 1, &[("evasion", "0")], ticks(30.0)).game.points;
    assert!(wary_caught > 5, "{wary_caught}");
    assert!(careless_caught > 2 * wary_caught, "{wary_caught} {careless_caught}");
}

#[test]
fn no_boid_is_said_to_flee_while_evasion_is_off() {
    let fleeing = |evasion| {
        let everyone = flown("hawk", 1, &[("evasion", evasion)], 10).everyone();
        everyone.iter().filter(|agent| agent.doing == "flee").count()
    };
    assert!(fleeing("1") > 0);
    assert_eq!(fleeing("0"), 0);
}

#[test]
fn the_x_ray_shows_the_neighbours_and_the_force_that_really_moved_the_boid() {
    let mut round = flown("hawk", 1, &[], 200);
    for id in (1..=RINGED_BOIDS).cycle().take(240) {
        let before = round.game.bird(id).unwrap();
        let mut out = Output::watching(Some(id));
        round.step(&Input::default(), &mut out);
        let after = round.game.bird(id).unwrap();

        let thought = out.thought.unwrap();
        let Panel::Forces(forces) = thought.panel else { panic!("a boid's panel is of forces") };
        let as_shown = round.game.tuning.rules.advance(before, forces.total, DT);
        assert!(as_shown.velocity.abs_diff_eq(after.velocity, 1e-3));
        let sum: Vec2 = forces.each.iter().map(|force| force.used).sum();
        assert!(sum.abs_diff_eq(forces.total, 0.1));

        let is_kept = |mark: &&Mark| matches!(mark, Mark::Neighbour { kept: true, .. });
        let kept = thought.marks.iter().filter(is_kept).count();
        assert!(thought.blackboard.contains(&("neighbours", kept.to_string())));
    }
}
