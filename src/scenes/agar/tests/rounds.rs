//! Claims about whole rounds.

use super::*;
use crate::sim::Agent;

const LEVELS: [&str; 2] = ["arena", "classic"];

fn mean_mass(round: &Round<CellArena>, kind: &str) -> f64 {
    round.report().metric(&format!("mass.{kind}")).unwrap()
}

fn assert_balanced(level: &str) {
    const ROUNDS: u32 = 100;
    let mut wins = [0; MINDS.len()];
    let mut masses = [0.0; MINDS.len()];
    let mut drifter_mass = 0.0;
    for seed in 1..=ROUNDS {
        let mut round = start(level, seed.into(), 0, &[]);
        round.wait(round.game.rules.round_ticks);
        drifter_mass += mean_mass(&round, "drifter") / f64::from(ROUNDS);
        for (index, mind) in MINDS.into_iter().enumerate() {
            masses[index] += mean_mass(&round, mind) / f64::from(ROUNDS);
            if round.report().winner == Some(mind) {
                wins[index] += 1;
            }
        }
    }
    println!(
        "{level}: {MINDS:?} win {wins:?}; mean mass is {masses:.1?}, and {drifter_mass:.1} for drifters"
    );
    assert!(wins.iter().all(|wins| (15..=55).contains(wins)), "{wins:?}");
    assert!(masses.iter().all(|&mass| mass >= 3.0 * drifter_mass), "{masses:?}");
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
    for level in LEVELS {
        for seed in 1..=3 {
            let mut round = start(level, seed, 1, &[("difficulty", "easy")]);
            round.wait(round.game.rules.round_ticks);
            assert!(MINDS.contains(&round.report().winner.unwrap()));
            for mind in MINDS {
                assert!(mean_mass(&round, mind) > mean_mass(&round, "player"));
            }
        }
    }
}

/// Plays a round out, and returns each life of each of its six minds, tick by tick.
fn lives_of_minds(mut round: Round<CellArena>) -> Vec<Vec<Agent>> {
    let mut lives = Vec::new();
    let mut current_lives = vec![Vec::new(); 6];
    while !round.finished() {
        round.wait(1);
        let agents = round.agents();
        for (id, life) in (0..).zip(&mut current_lives) {
            match agents.iter().find(|agent| agent.id == id) {
                Some(agent) => life.push(agent.clone()),
                None => lives.push(std::mem::take(life)),
            }
        }
    }
    lives.extend(current_lives);
    lives
}

/// Whether it stays within 40 units of one place.
fn is_stuck(span: &[Agent]) -> bool {
    span.iter().all(|agent| agent.position.distance(span[0].position) < 40.0)
}

/// Whether it goes back and forth between two choices three times over.
fn wavers(span: &[Agent]) -> bool {
    let choices: Vec<_> =
        span.chunk_by(|a, b| a.doing == b.doing).map(|run| run[0].doing).collect();
    choices.windows(7).any(|run| run[2..] == run[..5])
}

/// Whether it reverses direction four times.
fn shakes(span: &[Agent]) -> bool {
    let headings: Vec<_> = span.iter().step_by(8).map(|agent| agent.velocity).collect();
    headings.windows(2).filter(|pair| pair[0].dot(pair[1]) < 0.0).count() >= 4
}

#[test]
fn no_mind_gets_stuck_or_dithers() {
    let mut faults = Vec::new();
    let mut seconds = 0;
    for level in LEVELS {
        for seed in 1..=40 {
            for life in lives_of_minds(start(level, seed, 0, &[])) {
                for three_seconds in life.chunks_exact(180) {
                    assert!(!is_stuck(three_seconds), "{level} {seed} {:?}", three_seconds[0]);
                }
                for second in life.chunks_exact(60) {
                    if wavers(second) {
                        faults.push(format!("wavers: {level} {seed} {:?}", second[0]));
                    }
                    if shakes(second) {
                        faults.push(format!("shakes: {level} {seed} {:?}", second[0]));
                    }
                    seconds += 1;
                }
            }
        }
    }
    println!("{} faults in {seconds} bot-seconds: {faults:#?}", faults.len());
    // A crowd can give a bot good cause for four turns in a second, but only very rarely.
    assert!(faults.len() * 20_000 < seconds);
}

#[test]
fn tuning_leaves_players_their_numbers() {
    let mut round = start("arena", 1, 2, &[]);
    round.retune(&Launch::new(&crate::scenes::agar::SCENE).setup(1, 2));
    let labels = [0, 1].map(|id| round.who(id).unwrap().label);
    assert_eq!(labels, ["P1", "P2"]);
}

#[test]
fn a_stand_in_shows_the_sight_that_it_uses_at_every_difficulty() {
    let rings_at = |difficulty| {
        let mut round = start("arena", 1, 1, &[("difficulty", difficulty)]);
        let mut out = Output::watching(Some(0));
        let mut input = Input::default();
        input.holds[0] = crate::sim::input::Hold::Nothing;
        round.step(&input, &mut out);
        let thought = out.thought.expect("the stand-in is thinking");
        let is_ring = |mark: &&_| matches!(mark, crate::mind::thought::Mark::Ring { .. });
        (thought.sight, thought.marks.iter().filter(is_ring).cloned().collect::<Vec<_>>())
    };
    assert_eq!(rings_at("easy"), rings_at("normal"));
    assert_eq!(rings_at("hard"), rings_at("normal"));
}
