//! Claims about the rules, with players standing in for everyone.

use super::*;
use crate::scenes::agar::rules::LONGEST_PROTECTION_TICKS;

fn splitting() -> Intent {
    Intent { aim: Stick::new(Vec2::X), a: true, ..Intent::default() }
}

fn ejecting() -> Intent {
    Intent { aim: Stick::new(Vec2::X), b: true, ..Intent::default() }
}

#[test]
fn eating_needs_one_and_a_quarter_times_the_mass_and_the_eaten_respawn() {
    let mut even = staged(&[], &[(Vec2::ZERO, 124.9), (Vec2::X, 100.0)]);
    assert_eq!(even.wait(10), []);
    let mut round = staged(&[], &[(Vec2::ZERO, 125.0), (Vec2::X, 100.0)]);
    assert_eq!(round.wait(1), [Happening::Caught { victim: 1, out: true }]);
    assert_eq!((round.cells(0).total_mass, round.game.seats[1].record.deaths), (225.0, 1));
    assert_eq!(round.wait(90), [Happening::Spawned]);
    assert_eq!(round.cells(1).total_mass, 20.0);
}

#[test]
fn two_eaters_cannot_share_one_meal() {
    let mut round = staged(&[], &[(Vec2::X, 100.0), (Vec2::NEG_X, 100.0), (Vec2::ZERO, 20.0)]);
    round.wait(1);
    assert_eq!(round.game.seats[0].mass() + round.game.seats[1].mass(), 220.0);
}

#[test]
fn size_speed_and_decay_follow_their_laws() {
    let run = |mass| {
        let mut round = staged(&[], &[(Vec2::ZERO, mass)]);
        round.play(120, pushing(Vec2::X));
        round.cells(0).biggest
    };
    let small = run(25.0);
    let large = run(400.0);
    assert_eq!(large.radius() / small.radius(), 4.0);
    // 16^-0.16
    assert!((large.velocity.x / small.velocity.x - 0.641_713).abs() < 1e-4);

    let mut round = staged(&[("mass_decay", "0.002")], &[(Vec2::ZERO, 1000.0)]);
    round.wait(600);
    // 1000 × e^-0.02
    assert!((round.cells(0).total_mass - 980.2).abs() < 0.05);
}

#[test]
fn splitting_starts_at_mass_35_once_a_press_and_the_halves_merge_later() {
    let mut light = staged(&[], &[(Vec2::ZERO, 34.9)]);
    assert_eq!(light.play(5, splitting()), []);
    let mut round = staged(&[], &[(Vec2::ZERO, 400.0)]);
    round.play(400, splitting());
    assert_eq!((round.cells(0).count, round.cells(0).biggest.mass), (2, 200.0));
    round.wait(300);
    assert_eq!((round.cells(0).count, round.cells(0).total_mass), (1, 400.0));
}

#[test]
fn neither_splitting_nor_bursting_makes_more_than_sixteen_cells() {
    let mut round = staged(&[], &[(Vec2::ZERO, 6400.0)]);
    for press in 0..14 {
        round.play(1, Intent { a: press % 2 == 0, ..splitting() });
    }
    round.put(round.cells(0).biggest.position - MIDDLE, 100.0, Role::Virus);
    assert_eq!(round.wait(1), [Happening::Hurt("burst on a virus")]);
    assert_eq!((round.cells(0).count, round.cells(0).total_mass), (16, 6400.0));
}

#[test]
fn ejecting_moves_mass_backwards_and_the_cell_forwards() {
    let mut round = staged(&[], &[(Vec2::ZERO, 200.0)]);
    round.play(1, ejecting());
    round.wait(60);
    let [cell, morsel] = round.bodies()[..] else { panic!("there should be two bodies") };
    assert_eq!((cell.mass, morsel.mass), (194.0, 6.0));
    assert!(cell.position.x > MIDDLE.x + 25.0 && morsel.position.x < MIDDLE.x - 150.0);
}

#[test]
fn a_virus_bursts_a_big_cell_and_spares_a_small_one() {
    for (mass, cells) in [(120.0, 1), (300.0, 8)] {
        let mut round = staged(&[], &[(Vec2::ZERO, mass)]);
        round.put(Vec2::X, 100.0, Role::Virus);
        round.wait(2);
        assert_eq!((round.cells(0).count, round.cells(0).total_mass.round()), (cells, mass));
        assert_eq!(round.roles().into_iter().filter(|&role| role == Role::Virus).count(), 1);
    }
}

#[test]
fn classic_has_no_splitting_ejecting_or_viruses() {
    let mut round = start("classic", 1, 1, &[]);
    let events = round.play(3600, Intent { b: true, ..splitting() });
    assert!(
        !events.contains(&Happening::Launched)
            && !events.contains(&Happening::Hurt("burst on a virus"))
    );
    assert!(round.roles().iter().all(|role| matches!(role, Role::Cell { .. })));
}

#[test]
fn a_corner_is_no_hiding_place() {
    let mut round = staged(&[], &[(-MIDDLE + 600.0, 3000.0), (-MIDDLE, 8.0)]);
    let events = round.play(600, pushing(Vec2::NEG_ONE));
    assert_eq!(events[0], Happening::Caught { victim: 1, out: true });
}

#[test]
fn a_protected_cell_neither_eats_nor_is_eaten_until_three_seconds_after_it_first_moves() {
    let nudge = pushing(Vec2::X * 0.02);
    for (masses, intent, wanted) in [
        ([20.0, 900.0], Intent::default(), 9 * 60),
        ([20.0, 900.0], nudge, 3 * 60),
        ([900.0, 20.0], nudge, 3 * 60),
    ] {
        let mut round = staged(&[], &masses.map(|mass| (Vec2::ZERO, mass)));
        round.game.seats[0].protection_ticks = LONGEST_PROTECTION_TICKS;
        let spared = (0..999).take_while(|_| round.play(1, intent).is_empty()).count();
        assert_eq!(spared, wanted);
    }
}
