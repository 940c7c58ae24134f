//! Claims about whole lives. Run with `--include-ignored --nocapture` to see the figures.

use super::*;
use crate::scenes::zombies::scores::Tally;
use crate::sim::seconds;
use rayon::prelude::*;

/// How a life went, to its death.
struct Record {
    ticks: u32,
    fate: Option<Fate>,
    tally: Tally,
    /// The longest that it stayed within a metre of one place.
    still_ticks: u32,
}

fn live(seed: u64, survivor: &str) -> Record {
    let mut round = alone(seed, 0, &[("survivor", survivor)]);
    let mut anchor = round.hero().position();
    let mut anchored_at = 0;
    let mut still_ticks = 0;
    while !round.finished() {
        round.play(1);
        let life = round.hero();
        assert!(life.tick < ticks(3600.0), "seed {seed} does not end");
        if life.position().distance(anchor) > 1.0 {
            anchor = life.position();
            anchored_at = life.tick;
        }
        still_ticks = still_ticks.max(life.tick - anchored_at);
    }
    let life = round.hero();
    Record { ticks: life.tick, fate: life.fate, tally: life.tally, still_ticks }
}

/// One for each seed, the shortest first.
fn lives(seeds: u64, survivor: &str) -> Vec<Record> {
    let mut records: Vec<_> =
        (1..=seeds).into_par_iter().map(|seed| live(seed, survivor)).collect();
    records.sort_by_key(|record| record.ticks);
    records
}

fn median_seconds(sorted: &[Record]) -> f32 {
    seconds(sorted[sorted.len() / 2].ticks + sorted[(sorted.len() - 1) / 2].ticks) / 2.0
}

fn assert_claims(seeds: u64) {
    let tree = lives(seeds, "tree");
    let median = median_seconds(&tree);
    let naive_median = median_seconds(&lives(seeds, "naive"));
    let total = |count: fn(&Tally) -> u32| tree.iter().map(|life| count(&life.tally)).sum::<u32>();
    let accuracy = total(|tally| tally.hits) as f32 / total(|tally| tally.shots) as f32;
    let illegal = total(|tally| tally.illegal_actions);
    let found = total(Tally::houses_found) as f32 / (15 * seeds) as f32;
    let still = seconds(tree.iter().map(|life| life.still_ticks).max().unwrap());
    let fates = [Fate::Bitten, Fate::Starved, Fate::Purged]
        .map(|fate| (fate, tree.iter().filter(|life| life.fate == Some(fate)).count()));
    let least = seconds(tree[0].ticks);
    let most = seconds(tree[tree.len() - 1].ticks);
    println!("median life {median:.0} s ({least:.0} to {most:.0}), and naive {naive_median:.0} s");
    println!(
        "hits {accuracy:.3}, houses {found:.3}, illegal {illegal}, longest still {still:.1} s, {fates:?}"
    );
    assert!(median >= 600.0 && median >= 5.0 * naive_median);
    assert!(accuracy >= 0.9 && found >= 0.9 && illegal == 0 && still < 5.0);
}

#[test]
fn on_six_seeds_the_bot_lives_long_shoots_straight_and_is_never_stuck() {
    assert_claims(6);
}

#[test]
#[ignore = "takes a minute; scripts/repin runs it"]
fn on_a_hundred_seeds_too() {
    assert_claims(100);
}

#[test]
fn with_no_zombies_and_no_hunger_a_run_still_ends() {
    let mut round = alone(1, 0, &[("zombies", "0"), ("hunger", "0"), ("stage_seconds", "10")]);
    round.play(ticks(900.0));
    assert_eq!(round.hero().fate, Some(Fate::Purged));
}
