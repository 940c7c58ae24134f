use super::*;
use crate::ai::tree::Status;
use crate::mind::thought::{Panel, Thought};
use crate::sim::input::Stick;

fn thought(game: &mut Agar) -> Thought {
    let mut out = Output::watching(Some(game.seats.len() as u32 - 1));
    game.step(&Input::default(), &mut out);
    out.thought.unwrap()
}

#[test]
fn evading_beats_pursuing_which_beats_food() {
    let (threat, prey, bot) =
        ((vec2(-150.0, 0.0), 300.0), (vec2(0.0, 170.0), 40.0), (Vec2::ZERO, 60.0));
    for mind in MINDS {
        for (cells, doing, way) in [
            (&[threat, prey, bot][..], "evade", Vec2::X),
            (&[prey, bot], "pursue", Vec2::Y),
            (&[bot], "seek_food", Vec2::NEG_Y),
        ] {
            let mut game = staged(&[(mind, "1")], cells);
            game.pellets.add(MIDDLE + vec2(0.0, -150.0));
            game.wait(25);
            assert_eq!(game.doing(), doing, "{mind}");
            assert!(
                game.whole(cells.len() - 1).lead.velocity.normalize().dot(way) > 0.9,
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
            let mut game = staged(&[(mind, "1")], &[(vec2(700.0, 0.0), mass), (Vec2::ZERO, 60.0)]);
            game.wait(30);
            thought(&mut game)
        });
        assert_eq!(with_giant, with_snack);
    }
}

#[test]
fn difficulty_changes_reaction_and_sight_and_only_on_easy_do_bots_hold_back() {
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(|difficulty| {
        let mut game = staged(&[("fsm", "1"), ("difficulty", difficulty)], &[(Vec2::ZERO, 60.0)]);
        game.wait(1);
        game.pellets.add(MIDDLE + vec2(0.0, 90.0));
        let delay = (0..60).position(|_| thought(&mut game).headline == "Eating").unwrap();
        let fastest = (0..600).map(|_| {
            game.wait(1);
            game.whole(0).lead.velocity.length()
        });
        (fastest.fold(0.0, f32::max), delay, thought(&mut game).sight)
    });
    assert!(easy.1 > normal.1 && normal.1 > hard.1 && easy.2 < normal.2 && normal.2 < hard.2);
    assert!((normal.0 - hard.0).abs() < 1.5 && (easy.0 - 0.62 * hard.0).abs() < 1.5, "{easy:?}");
}

#[test]
fn seek_food_re_enters_itself_when_closer_food_appears() {
    let mut game = staged(&[("fsm", "1")], &[(Vec2::ZERO, 20.0)]);
    game.pellets.add(MIDDLE + vec2(300.0, 0.0));
    game.wait(5);
    game.pellets.add(MIDDLE + vec2(30.0, 90.0));
    let fired: Vec<_> = (0..16)
        .flat_map(|_| {
            let Panel::States(graph) = thought(&mut game).panel else { panic!("not a graph") };
            let fired = graph.edges.iter().find(|edge| edge.held == Some(true));
            fired.map(|edge| (graph.states[edge.from], edge.when, graph.states[edge.to]))
        })
        .collect();
    assert_eq!(fired, [("seek_food", "closer_food", "seek_food")]);
}

#[test]
fn only_the_tree_ignores_prey_too_small_to_be_worth_it() {
    for (mind, doing) in [("tree", "wander"), ("fsm", "pursue")] {
        let mut game = staged(&[(mind, "1")], &[(vec2(300.0, 0.0), 10.0), (Vec2::ZERO, 900.0)]);
        game.wait(3);
        assert_eq!(game.doing(), doing);
    }
    let mut game = staged(&[("tree", "1")], &[(vec2(300.0, 0.0), 10.0), (Vec2::ZERO, 900.0)]);
    game.pellets.add(MIDDLE - 150.0);
    assert_eq!(thought(&mut game).reason, "the nearest smaller cell is not worth a chase");
}

#[test]
fn a_bot_between_two_threats_slips_out_sideways() {
    for mind in MINDS {
        let mut game = staged(
            &[(mind, "1")],
            &[(vec2(-140.0, 0.0), 200.0), (vec2(140.0, 0.0), 200.0), (Vec2::ZERO, 20.0)],
        );
        game.wait(60);
        assert!((game.whole(2).lead.position.y - MIDDLE.y).abs() > 100.0, "{mind}");
    }
}

#[test]
fn the_x_ray_of_a_hunting_tree_shows_what_failed_what_runs_and_why() {
    let mut game = staged(&[("tree", "1")], &[(vec2(200.0, 0.0), 62.0), (Vec2::ZERO, 100.0)]);
    let thought = thought(&mut game);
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
    let (prey, bot, rival) =
        ((vec2(220.0, 0.0), 50.0), (Vec2::ZERO, 300.0), (vec2(-300.0, 0.0), 290.0));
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
        let mut game = staged(&[(mind, "1")], &[(vec2(-95.0, 0.0), 110.0), (Vec2::ZERO, 80.0)]);
        let events = game.play(30, Intent { movement: Stick::new(Vec2::X), ..Intent::default() });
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
            small.whole(1).lead.position.distance(MIDDLE + vec2(90.0, 70.0)) < 25.0
        });
        assert!(sheltered, "{mind}");
    }
}

#[test]
fn a_cornered_bot_gets_out_of_every_corner() {
    for mind in MINDS {
        for side in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            let cells = [((MIDDLE - 150.0) * side, 200.0), ((MIDDLE - 20.0) * side, 20.0)];
            let mut game = staged(&[(mind, "1")], &cells);
            game.wait(180);
            assert!(
                game.whole(1).lead.position.distance(MIDDLE + MIDDLE * side) > 250.0,
                "{mind} {side}"
            );
        }
    }
}
