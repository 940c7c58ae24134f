//! One pilot in one situation.

use super::super::fleets::Fleet;
use super::super::guns::Round;
use super::super::pilots::{LineOfFire, Task};
use super::*;
use crate::files::text::Source;
use crate::mind::thought::{Mark, Solid, Tone};

const AHEAD: Vec3 = Vec3::NEG_Z;

/// Ship 1 has the enemy dead ahead. That and the ally are players, who fly straight on.
fn behind(ally: (Vec3, Vec3), settings: &[(&str, &str)]) -> Dogfight {
    let mut game =
        staged(1, settings, &[ally, (Vec3::Z * 120.0, AHEAD), (Vec3::Z * -120.0, AHEAD)]);
    game.seats.push(super::super::fleets::Seat::In(2));
    game.play(1, Intent::default());
    game
}

#[test]
fn a_ship_behind_an_ally_holds_fire_and_sidesteps_even_if_that_is_dead_centre() {
    for offset in [Vec3::ZERO, Vec3::X * 3.0, Vec3::NEG_Y * 3.0] {
        let mut game = behind((offset, AHEAD), &[]);
        let thought = game.think(1);
        let solids = || {
            thought
                .marks
                .iter()
                .filter_map(|mark| if let Mark::Solid(it) = mark { Some(it) } else { None })
        };
        let step = solids()
            .find_map(|it| if let Solid::Push { way, .. } = it { Some(*way) } else { None })
            .unwrap();
        assert!(thought.headline == "Holding fire" && game.metric("shots") == 0.0);
        assert!(
            step.dot(AHEAD).abs() < 0.01 && step.dot(offset) <= -0.9 * offset.length(),
            "{step}"
        );
        assert!(solids().any(|it| matches!(it, Solid::Sphere { tone: Tone::Danger, .. })));
        game.play(10, Intent::default());
        assert!(game.ship(1).unwrap().nose().dot(step) > 0.02);
        game.play(240, Intent::default());
        assert!(game.metric("hits") > 0.0 && game.metric("friendly_hits") == 0.0, "{offset}");
    }
}

#[test]
fn it_fires_through_the_ally_with_the_check_off_and_past_one_who_is_behind_it() {
    let mut reckless = behind((Vec3::ZERO, AHEAD), &[("blue.fire_check", "false")]);
    reckless.play(45, Intent::default());
    assert!(reckless.metric("friendly_hits") > 0.0);
    assert_eq!(behind((Vec3::Z * 150.0, AHEAD), &[]).think(1).headline, "Firing at #2");
}

#[test]
fn it_allows_for_where_an_ally_will_be() {
    // The round gets there in 0.375 s, in which the ally flies 26 m.
    let [crossing, leaving] =
        [Vec3::X, Vec3::NEG_X].map(|way| behind((Vec3::X * -27.0, way), &[]).think(1).headline);
    assert_eq!([crossing, leaving], ["Holding fire", "Firing at #2"]);
}

#[test]
fn the_line_of_fire_finds_every_ally_that_stepping_a_round_along_it_would_hit() {
    let (mut game, mut blocked) = (game(3, 0, &[]), 0);
    for _ in 0..50 {
        game.play(12, Intent::default());
        for ship in game.world.query::<&Ship>().iter() {
            let line = LineOfFire::test(ship, ship.nose(), 0.0, &game.radar, &game.rules, false);
            let mut allies = game.radar.fleet(ship.team).filter(|ally| ally.id != ship.id);
            let hit = allies.any(|ally| {
                let times = (1..=600).map(|step| step as f32 * game.rules.flight_time() / 600.0);
                let gaps = times.map(|t| {
                    (ship.position + ship.nose() * game.rules.round_speed * t)
                        .distance(ally.position + ally.velocity * t)
                });
                gaps.fold(f32::MAX, f32::min) < super::super::rules::SHIP_RADIUS
            });
            assert!(!hit || line.blocker.is_some());
            blocked += u32::from(hit);
        }
    }
    assert!(blocked > 10, "{blocked}");
}

#[test]
fn it_dodges_a_round_that_would_have_hit_from_any_side() {
    for from in [Vec3::X, Vec3::Y, Vec3::Z, AHEAD, vec3(0.6, 0.64, 0.48)] {
        let hits = ["true", "false"].map(|dodge| {
            let mut game = staged(
                0,
                &[("blue.dodge", dodge), ("tree.fire_range", "50")],
                &[(Vec3::Z * 200.0, AHEAD), (Vec3::Z * -60.0, AHEAD)],
            );
            let (velocity, meeting) = (from * -320.0, Vec3::Z * (200.0 - 70.0 * 0.7));
            let position = meeting - velocity * 0.7;
            game.world.spawn((Round {
                position,
                velocity,
                shooter: 1,
                team: Team::Orange,
                holder: None,
                locked_on: None,
                is_linked: false,
                fired_at: 0,
                spent_at: 90,
            },));
            game.ship_mut(0).unwrap().boost = 0.0;
            game.play(60, Intent::default());
            game.metric("hits")
        });
        assert_eq!(hits, [0.0, 1.0], "from {from}");
    }
}

#[test]
fn two_ships_exactly_head_on_pass_each_other() {
    let mut game = staged(
        0,
        &[("tree.fire_range", "50"), ("tree.break_range", "0")],
        &[(Vec3::Z * 150.0, AHEAD), (Vec3::Z * -150.0, Vec3::Z)],
    );
    game.play(180, Intent::default());
    assert_eq!(game.metric("collisions"), 0.0);
}

#[test]
fn a_dead_ships_entries_go_with_it() {
    let mut game = game(1, 0, &[]);
    game.play(2, Intent::default());
    for Fleet { board, .. } in &game.fleets {
        assert_eq!([Task::Attack, Task::Support].map(|task| board.total(task)), [25, 25]);
    }
    game.remove(7);
    assert!(
        game.fleets
            .iter()
            .flat_map(|fleet| fleet.board.entries())
            .all(|(by, _, on)| by != 7 && on != 7)
    );
}

#[test]
fn however_many_branches_steer_a_ship_turns_once_and_a_state_machine_can_fly_too() {
    let mut launch = launch(&[("ships", "8")]);
    for body in [
        "name = 'all'\ntree = { parallel = ['pick_target', 'chase', 'chase', 'turn_back', 'break_off', 'fire'] }",
        "name = 'machine'\nstart = 'engage'\ntransitions = [{ from = 'engage', to = 'swerve', when = 'crash_ahead' }, { from = 'swerve', to = 'engage', when = 'all_clear' }]",
    ] {
        launch
            .add_brain(
                &Source::decode(body, format!("format = 1\nscene = 'dogfight'\n{body}").as_bytes())
                    .unwrap(),
            )
            .unwrap();
    }
    let (mut game, mut fastest) = (Dogfight::new(&launch.setup(1, 0)), 0.0f32);
    while !game.finished() {
        game.play(1, Intent::default());
        let turn = |ship: &Ship| ship.nose().distance(ship.previous.1 * AHEAD) * 60.0;
        fastest = game.world.query::<&Ship>().iter().map(turn).fold(fastest, f32::max);
    }
    assert!((0.98..1.001).contains(&(fastest / game.rules.turn_rate)), "{fastest}");
    assert_eq!(game.report().winner, Some("machine"));
}
