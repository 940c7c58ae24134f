//! Claims about what each kind of mind does in a staged scene.

use super::*;
use crate::ai::tree::Status;
use crate::mind::thought::{Panel, Thought};

fn thought(round: &mut Round<CellArena>) -> Thought {
    let mut out = Output::watching(Some(round.game.seats.len() as u32 - 1));
    round.step(&Input::default(), &mut out);
    out.thought.unwrap()
}

#[test]
fn evading_beats_pursuing_which_beats_food() {
    let threat = (vec2(-150.0, 0.0), 300.0);
    let prey = (vec2(0.0, 170.0), 40.0);
    let bot = (Vec2::ZERO, 60.0);
    for mind in MINDS {
        for (cells, doing, way) in [
            (&[threat, prey, bot][..], "evade", Vec2::X),
            (&[prey, bot], "pursue", Vec2::Y),
            (&[bot], "seek_food", Vec2::NEG_Y),
        ] {
            let mut round = staged(&[(mind, "1")], cells);
            round.game.pellets.add(MIDDLE + vec2(0.0, -150.0));
            round.wait(25);
            assert_eq!(round.doing(), doing, "{mind}");
            assert!(
                round.cells(cells.len() - 1).biggest.velocity.normalize().dot(way) > 0.9,
                "{mind} {doing}"
            );
        }
        let mut alone = staged(&[(mind, "1")], &[bot]);
        alone.wait(25);
        assert_eq!(alone.doing(), "wander", "{mind}");
    }
}

#[test]
fn what_is_out_of_sight_makes_no_difference_to_a_bot() {
    for mind in MINDS {
        let [with_giant, with_snack] = [900.0, 10.0].map(|mass| {
            let mut round = staged(&[(mind, "1")], &[(vec2(700.0, 0.0), mass), (Vec2::ZERO, 60.0)]);
            round.wait(30);
            thought(&mut round)
        });
        assert_eq!(with_giant, with_snack);
    }
}

#[test]
fn difficulty_changes_reaction_and_sight_and_only_on_easy_do_bots_hold_back() {
    struct Measured {
        reaction_ticks: usize,
        top_speed: f32,
        sight: f32,
    }
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(|difficulty| {
        let mut round = staged(&[("fsm", "1"), ("difficulty", difficulty)], &[(Vec2::ZERO, 60.0)]);
        round.wait(1);
        round.game.pellets.add(MIDDLE + vec2(0.0, 90.0));
        let reaction_ticks =
            (0..60).position(|_| thought(&mut round).headline == "Eating").unwrap();
        let mut top_speed: f32 = 0.0;
        for _ in 0..600 {
            round.wait(1);
            top_speed = top_speed.max(round.cells(0).biggest.velocity.length());
        }
        Measured { reaction_ticks, top_speed, sight: thought(&mut round).sight }
    });
    assert!(easy.reaction_ticks > normal.reaction_ticks);
    assert!(normal.reaction_ticks > hard.reaction_ticks);
    assert!(easy.sight < normal.sight && normal.sight < hard.sight);
    assert!((normal.top_speed - hard.top_speed).abs() < 1.5);
    assert!((easy.top_speed - 0.62 * hard.top_speed).abs() < 1.5, "{}", easy.top_speed);
}

#[test]
fn seek_food_re_enters_itself_when_closer_food_appears() {
    let mut round = staged(&[("fsm", "1")], &[(Vec2::ZERO, 20.0)]);
    round.game.pellets.add(MIDDLE + vec2(300.0, 0.0));
    round.wait(5);
    round.game.pellets.add(MIDDLE + vec2(30.0, 90.0));
    let fired: Vec<_> = (0..16)
        .flat_map(|_| {
            let Panel::States(graph) = thought(&mut round).panel else { panic!("not a graph") };
            let fired = graph.edges.iter().find(|edge| edge.held == Some(true));
            fired.map(|edge| {
                format!(
                    "{} {} {}",
                    graph.states[edge.from.unwrap()],
                    edge.when,
                    graph.states[edge.to]
                )
            })
        })
        .collect();
    assert_eq!(fired, ["seek_food closer_food seek_food"]);
}

#[test]
fn only_the_tree_ignores_prey_too_small_to_be_worth_it() {
    for (mind, doing) in [("tree", "wander"), ("fsm", "pursue")] {
        let mut round = staged(&[(mind, "1")], &[(vec2(300.0, 0.0), 10.0), (Vec2::ZERO, 900.0)]);
        round.wait(3);
        assert_eq!(round.doing(), doing);
    }
    let mut round = staged(&[("tree", "1")], &[(vec2(300.0, 0.0), 10.0), (Vec2::ZERO, 900.0)]);
    round.game.pellets.add(MIDDLE - 150.0);
    assert_eq!(thought(&mut round).reason, "the nearest smaller cell is not worth a chase");
}

#[test]
fn a_bot_between_two_threats_slips_out_sideways() {
    for mind in MINDS {
        let mut round = staged(
            &[(mind, "1")],
            &[(vec2(-140.0, 0.0), 200.0), (vec2(140.0, 0.0), 200.0), (Vec2::ZERO, 20.0)],
        );
        round.wait(60);
        assert!((round.cells(2).biggest.position.y - MIDDLE.y).abs() > 100.0, "{mind}");
    }
}

#[test]
fn the_x_ray_of_a_hunting_tree_shows_what_failed_what_runs_and_why() {
    let mut round = staged(&[("tree", "1")], &[(vec2(200.0, 0.0), 62.0), (Vec2::ZERO, 100.0)]);
    let thought = thought(&mut round);
    assert_eq!(
        (&*thought.headline, &*thought.reason),
        ("Hunting YOU", "38% smaller, and no danger is close")
    );
    let Panel::Tree(rows) = thought.panel else { panic!("not a tree") };
    let with = |status| {
        rows.iter()
            .filter(|row| row.status == Some(status))
            .map(|row| &*row.label)
            .collect::<Vec<_>>()
    };
    assert_eq!(with(Status::Failure), ["Evade", "bigger_near", "pounce"]);
    assert_eq!(with(Status::Success), ["prey_near"]);
    assert_eq!(with(Status::Running), ["selector", "Hunt", "selector", "pursue"]);
}

#[test]
fn every_mind_splits_to_catch_prey_unless_that_would_feed_someone() {
    let prey = (vec2(220.0, 0.0), 50.0);
    let bot = (Vec2::ZERO, 300.0);
    let rival = (vec2(-300.0, 0.0), 290.0);
    for mind in MINDS {
        let events = staged(&[(mind, "1")], &[prey, bot]).wait(40);
        assert_eq!(
            events,
            [Happening::Launched, Happening::Caught { victim: 0, out: true }],
            "{mind}"
        );
        assert_eq!(staged(&[(mind, "1")], &[prey, rival, bot]).wait(10), [], "{mind}");
    }
}

#[test]
fn every_mind_ejects_when_about_to_be_bitten() {
    for mind in MINDS {
        let mut round = staged(&[(mind, "1")], &[(vec2(-95.0, 0.0), 110.0), (Vec2::ZERO, 80.0)]);
        let events = round.play(30, pushing(Vec2::X));
        assert_eq!(events.first(), Some(&Happening::Launched), "{mind}");
    }
}

#[test]
fn a_big_bot_goes_round_a_virus_and_a_small_one_runs_under_it() {
    for mind in MINDS {
        let mut big = staged(
            &[(mind, "1"), ("splitting", "false")],
            &[(vec2(300.0, 0.0), 60.0), (Vec2::ZERO, 200.0)],
        );
        big.put(vec2(150.0, 0.0), 100.0, Role::Virus);
        assert_eq!(
            big.wait(240).first(),
            Some(&Happening::Caught { victim: 0, out: true }),
            "{mind}"
        );

        let mut small = staged(&[(mind, "1")], &[(vec2(-130.0, 0.0), 400.0), (Vec2::ZERO, 20.0)]);
        small.put(vec2(90.0, 70.0), 100.0, Role::Virus);
        let sheltered = (0..90).any(|_| {
            small.wait(1);
            small.cells(1).biggest.position.distance(MIDDLE + vec2(90.0, 70.0)) < 25.0
        });
        assert!(sheltered, "{mind}");
    }
}

#[test]
fn a_cornered_bot_gets_out_of_every_corner() {
    for mind in MINDS {
        for side in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            let cells = [((MIDDLE - 150.0) * side, 200.0), ((MIDDLE - 20.0) * side, 20.0)];
            let mut round = staged(&[(mind, "1")], &cells);
            round.wait(180);
            assert!(
                round.cells(1).biggest.position.distance(MIDDLE + MIDDLE * side) > 250.0,
                "{mind} {side}"
            );
        }
    }
}

#[test]
fn what_a_program_is_told_before_a_tick_is_what_a_bot_senses_in_it() {
    use crate::scenes::agar::systems::sensing::next_senses;
    use crate::sim::hash::hash_of;
    let setup = crate::launch::Launch::new(&crate::scenes::agar::SCENE).setup(1, 0);
    let mut round = crate::sim::Round::<crate::scenes::agar::game::CellArena>::new(&setup);
    let mut compared = 0;
    for _ in 0..600 {
        let told = next_senses(&round.game, 1, round.clock);
        crate::sim::Sim::step(&mut round, &Default::default(), &mut Default::default());
        if told.is_some() {
            assert_eq!(hash_of(&told), hash_of(&round.game.seat(1).senses));
            compared += 1;
        }
    }
    assert!(compared > 300);
}
