//! What evolution achieves. Run with `--nocapture` to see the figures.

use super::{launch, play_to, watched};
use crate::scenes::racers::course::Course;
use crate::scenes::racers::game::Racers;
use crate::scenes::racers::population::{Transfer, race_alone};
use crate::scenes::racers::racer::Racer;
use crate::scenes::tests::trials::{Trial, for_seeds, share};
use crate::sim::input::{Hold, Input};
use crate::sim::model_player::Model;
use crate::sim::{Happening, Output, Round, Sim, seconds};

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Returns the share of seeds with a lap in 15 generations, and the median best lap over the driver's in 60.
fn evolve(seeds: u64) -> (f64, f64) {
    let outcomes = for_seeds(seeds, |seed| {
        let mut round = watched(&launch(&[]), seed, 15);
        let has_lapped = round.report().metric("best_lap_s").is_some();
        play_to(&mut round, 60, &Input::default());
        let report = round.report();
        assert!(round.finished() && report.metric("generation") == Some(60.0));
        let lap = report.metric("best_lap_s").unwrap_or(f64::INFINITY);

        let champion =
            Racer::evolved(round.game.population.champion.genes, None, &round.game.course);
        let laps_elsewhere = |other| {
            race_alone(&champion, &Course::random(100 * seed + other, 66.0)).lap_seconds().is_some()
        };
        (
            has_lapped,
            lap / report.metric("driver_lap_s").unwrap(),
            share((0..10).map(laps_elsewhere)),
        )
    });
    let lapped = share(outcomes.iter().map(|&(has_lapped, ..)| has_lapped));
    let ratio = median(outcomes.iter().map(|&(_, ratio, _)| ratio).collect());
    let elsewhere = outcomes.iter().map(|&(.., share)| share).sum::<f64>() / seeds as f64;
    println!(
        "{lapped:.2} lap within 15 generations; within 60, the median is {ratio:.3} of the driver's lap"
    );
    println!("a champion of 60 generations laps {elsewhere:.2} of new tracks");
    (lapped, ratio)
}

fn share_that_lap_by_luck(seeds: u64, generations: usize) -> f64 {
    let random = launch(&[("evolution", "false")]);
    share(for_seeds(seeds, |seed| {
        watched(&random, seed, generations).game.population.champion.lap_seconds.is_some()
    }))
}

#[test]
fn evolution_laps_the_track_and_nears_the_driver_where_luck_does_not() {
    let (lapped, ratio) = evolve(3);
    assert!(lapped == 1.0 && ratio < 1.1);
    assert_eq!(share_that_lap_by_luck(4, 15), 0.0);
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn it_does_so_over_a_hundred_seeds() {
    let (lapped, ratio) = evolve(100);
    let lucky = share_that_lap_by_luck(100, 60);
    println!("with new random cars in each of 60 generations, {lucky:.2} lap");
    assert!(lapped >= 0.9 && ratio <= 1.05 && lucky < 0.1);
}

#[test]
fn the_beginner_is_ahead_at_first_and_is_overtaken_within_the_round() {
    let trial = Trial::of("racers").played_by(Model::Beginner);
    let overtaken = for_seeds(20, |seed| {
        let mut when = f64::INFINITY;
        trial.play(seed, |sim, out| {
            if out.events.iter().any(|event| matches!(event.what, Happening::Caught { .. })) {
                when = seconds(sim.tick()).into();
            }
        });
        when
    });
    let in_time = share(overtaken.iter().map(|when| when.is_finite()));
    let typical = median(overtaken);
    println!(
        "the beginner is overtaken in {in_time:.2} of rounds, after a median of {typical:.0} s"
    );
    assert!(in_time >= 0.8 && (40.0..120.0).contains(&typical));
}

#[test]
fn with_elites_the_best_never_gets_worse_and_the_champion_repeats_its_lap_alone() {
    let round = watched(&launch(&[]), 1, 12);
    let Racers { population, course, .. } = &round.game;
    assert!(population.history.iter().map(|generation| generation.best_fitness()).is_sorted());
    let champion = Racer::evolved(population.champion.genes.clone(), None, course);
    assert!(population.champion.lap_seconds.is_some());
    assert_eq!(race_alone(&champion, course).lap_seconds(), population.champion.lap_seconds);
}

#[test]
fn a_lap_that_is_on_the_scoreboard_is_the_saved_champions_at_every_tick() {
    let mut round = watched(&launch(&[]), 1, 5);
    let mut shown = round.report().metric("best_lap_s");
    let mut improvements = 0;
    while round.game.population.generation < 10 {
        round.step(&Input::default(), &mut Output::default());
        let lap = round.report().metric("best_lap_s");
        if std::mem::replace(&mut shown, lap) != lap {
            let Racers { population, course, .. } = &round.game;
            let saved = Racer::evolved(population.champion.genes.clone(), None, course);
            assert_eq!(race_alone(&saved, course).lap_seconds().map(f64::from), lap);
            improvements += 1;
        }
    }
    assert!(improvements > 0);
}

#[test]
fn neither_hurrying_nor_a_person_at_the_wheel_changes_what_is_bred() {
    let plain = watched(&launch(&[]), 2, 5).game.population;

    let mut hurried = Round::<Racers>::new(&launch(&[]).setup(2, 1));
    let mut skipping = Input::default();
    skipping.players[0].b = true;
    play_to(&mut hurried, 5, &skipping);
    assert_eq!(hurried.game.population.history, plain.history);
    assert!(seconds(hurried.tick()) < 22.0, "{}", hurried.tick());

    let mut helped = Round::<Racers>::new(&launch(&[]).setup(2, 0));
    let mut holding = Input::default();
    holding.holds[0] = Hold::Bot(helped.game.first_evolved_id());
    play_to(&mut helped, 5, &holding);
    assert_eq!(helped.game.population.history, plain.history);
}

#[test]
fn on_a_new_track_the_lap_times_start_again_and_the_champions_first_try_is_reported() {
    let mut round = watched(&launch(&[("elitism", "0")]), 1, 12);
    let genes = round.game.population.champion.genes.clone();
    round.retune(&launch(&[("elitism", "0"), ("track", "1")]).setup(1, 0));
    assert!(round.standings().iter().all(|standing| standing.score == 0.0));
    assert_eq!(round.game.population.transfer, Transfer::Pending);
    assert_eq!(round.revision().restarts, 1, "the old champion keeps its draft");

    play_to(&mut round, 12, &Input::default());
    let course = &round.game.course;
    let alone = race_alone(&Racer::evolved(genes, None, course), course).fitness(course).min(1.0);
    assert_eq!(round.report().metric("transfer_share"), Some(alone.into()));
}
