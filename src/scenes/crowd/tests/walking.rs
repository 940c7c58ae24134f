use super::{depth_in_bodies, depth_in_walls, run, start};
use crate::scenes::crowd::SCENE;
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::hall::Layout;
use crate::scenes::crowd::systems::{leaving, walking};
use crate::sim::{Output, Sim};

#[test]
fn on_every_level_all_arrive_and_nobody_enters_a_wall_or_another_body() {
    for level in SCENE.levels() {
        let mut round = start(&level.id, &[], 1, 0);
        while !round.finished() {
            run(&mut round, 15);
            let in_body = depth_in_bodies(&round.game);
            let in_wall = depth_in_walls(&round.game);
            assert!(in_body < 0.01, "{} at {}: {in_body}", level.id, round.tick());
            assert!(in_wall <= 0.0, "{} at {}: {in_wall}", level.id, round.tick());
        }
        let tally = round.game.tally;
        let agents = round.game.tuning.agents;
        assert!(tally.arrived * 100 >= agents * 99, "{}: {}", level.id, tally.arrived);
        assert!(tally.worst_overlap < 0.01);
        assert_eq!(tally.worst_in_wall, 0.0);
    }
}

#[test]
fn a_head_on_pair_and_a_perfectly_symmetric_circle_both_clear() {
    for count in [2, 4, 60, 240] {
        let mut game =
            start("circle", &[("variety", "0"), ("agents", &count.to_string())], 1, 0).game;
        // The runners would break the symmetry.
        game.travellers.retain(|traveller| !traveller.is_runner());
        for age in 0..1200 {
            walking::take_snapshot(&mut game);
            walking::walk(&mut game, &[]);
            leaving::let_out(&mut game, age, &mut Output::default());
        }
        assert_eq!(game.tally.arrived, count);
    }
}

#[test]
fn without_avoiding_they_walk_through_each_other_and_the_metric_says_so() {
    let mut round = start("lanes", &[("avoid", "false")], 1, 0);
    run(&mut round, 120);
    assert!(round.game.tally.worst_overlap > 1.5);
    assert!(depth_in_bodies(&round.game) > 1.0);
    assert!(depth_in_walls(&round.game) <= 0.0);
}

/// Of the pairs who are within a metre of each other, the share who are going the same way.
fn share_in_step(game: &RushHour) -> f32 {
    let mut pairs = 0;
    let mut in_step = 0;
    for (index, one) in game.travellers.iter().enumerate() {
        for other in &game.travellers[index + 1..] {
            if one.walker.position.distance(other.walker.position) < game.tuning.metre {
                pairs += 1;
                if one.stream == other.stream {
                    in_step += 1;
                }
            }
        }
    }
    in_step as f32 / pairs as f32
}

#[test]
fn opposing_streams_sort_themselves_into_lanes() {
    let mut round = start("lanes", &[], 2, 0);
    assert_eq!(round.game.hall.layout, Layout::Lanes);
    let before = share_in_step(&round.game);
    run(&mut round, 900);
    let after = share_in_step(&round.game);
    assert!(before < 0.6 && after > 0.85, "{before} {after}");
}
