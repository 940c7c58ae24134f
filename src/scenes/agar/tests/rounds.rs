//! Claims about whole rounds.

use super::*;
use crate::sim::Agent;

fn assert_balanced(level: &str) {
    let (mut wins, mut mass) = ([0; 3], [0.0; 4]);
    for seed in 1..=100 {
        let mut game = game(level, seed, 0, &[]);
        game.wait(game.rules.round_ticks);
        let report = game.report();
        for (kind, index) in MINDS.into_iter().chain(["drifter"]).zip(0..) {
            let name = format!("mass.{kind}");
            mass[index] += report.metric(&name).unwrap() / 100.0;
            if report.winner == Some(kind) {
                wins[index] += 1;
            }
        }
    }
    println!("{level}: {MINDS:?} win {wins:?}; with drifters last, mean mass is {mass:.1?}");
    assert!(wins.iter().all(|wins| (15..=55).contains(wins)), "{wins:?}");
    assert!(mass[..3].iter().all(|smart| *smart >= 3.0 * mass[3]), "{mass:?}");
}

#[test]
fn on_arena_the_minds_are_balanced_and_far_ahead_of_drifters() {
    assert_balanced("arena");
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn on_classic_the_minds_are_balanced_and_far_ahead_of_drifters() {
    assert_balanced("classic");
}

#[test]
fn a_player_who_stands_still_loses_to_every_mind_even_on_easy() {
    for (level, seed) in
        ["arena", "classic"].into_iter().flat_map(|level| (1..=3).map(move |seed| (level, seed)))
    {
        let mut game = game(level, seed, 1, &[("difficulty", "easy")]);
        game.wait(game.rules.round_ticks);
        let metric = |kind: &str| game.report().metric(&format!("mass.{kind}")).unwrap();
        assert!(MINDS.contains(&game.report().winner.unwrap()));
        assert!(MINDS.iter().all(|mind| metric(mind) > metric("player")));
    }
}

/// Stuck: within 40 units of one place for 3 s. Dithering: within 1 s, going back and forth
/// between two choices three times over, or reversing direction four times.
#[test]
fn no_mind_gets_stuck_or_dithers() {
    let (mut faults, mut seconds) = (Vec::new(), 0);
    for (level, seed) in
        ["arena", "classic"].into_iter().flat_map(|level| (1..=40).map(move |seed| (level, seed)))
    {
        let (mut game, mut lives) = (game(level, seed, 0, &[]), vec![vec![Vec::<Agent>::new()]; 6]);
        while !game.finished() {
            game.wait(1);
            let agents = game.agents();
            for (lives, id) in lives.iter_mut().zip(0..) {
                match agents.iter().find(|agent| agent.id == id) {
                    Some(agent) => lives.last_mut().unwrap().push(agent.clone()),
                    None => lives.push(Vec::new()),
                }
            }
        }
        for life in lives.iter().flatten() {
            let mut fault = |what, agent: &Agent| {
                faults.push(format!(
                    "{what} {level} {seed} {} {} {} r{}",
                    agent.who.kind, agent.doing, agent.position, agent.radius
                ))
            };
            for span in life.chunks_exact(180) {
                if span.iter().all(|agent| agent.position.distance(span[0].position) < 40.0) {
                    fault("stuck", &span[0]);
                }
            }
            for second in life.chunks_exact(60) {
                let choices: Vec<_> =
                    second.chunk_by(|a, b| a.doing == b.doing).map(|run| run[0].doing).collect();
                let headings: Vec<_> =
                    second.iter().step_by(8).map(|agent| agent.velocity).collect();
                if choices.windows(7).any(|run| run[2..] == run[..5]) {
                    fault("wavers", &second[0]);
                }
                if headings.windows(2).filter(|pair| pair[0].dot(pair[1]) < 0.0).count() >= 4 {
                    fault("shakes", &second[0]);
                }
                seconds += 1;
            }
        }
    }
    println!("{} faults in {seconds} bot-seconds: {faults:#?}", faults.len());
    assert!(!faults.iter().any(|fault| fault.starts_with("stuck")));
    // A crowd can give a bot good cause for four turns in a second, but only very rarely.
    assert!(faults.len() * 20_000 < seconds);
}
