//! Claims about whole runs. Run with `--include-ignored --nocapture` to see the figures.

use super::super::life::Fate;
use super::*;
use crate::sim::{seconds, ticks};
use rayon::prelude::*;

/// A run to the death, with the most seconds for which it stayed within a metre of one place.
fn run(seed: u64, survivor: &str) -> (Life, f32) {
    let mut game = game(seed, 0, &[("survivor", survivor)]);
    let (mut anchor, mut longest) = ((game.hero().position, 0), 0);
    while !game.finished() {
        game.play(1);
        let life = game.hero();
        assert!(life.tick < ticks(3600.0), "seed {seed} does not end");
        if life.position.distance(anchor.0) > 1.0 {
            anchor = (life.position, life.tick);
        }
        longest = longest.max(life.tick - anchor.1);
    }
    (game.hero().clone(), seconds(longest))
}

fn assert_claims(seeds: u64) {
    let [tree, naive] = ["tree", "naive"].map(|survivor| {
        let mut runs: Vec<_> =
            (1..=seeds).into_par_iter().map(|seed| run(seed, survivor)).collect();
        runs.sort_by_key(|run| run.0.tick);
        runs
    });
    let median = |runs: &[(Life, f32)]| {
        seconds(runs[runs.len() / 2].0.tick + runs[(runs.len() - 1) / 2].0.tick) / 2.0
    };
    let total = |count: fn(&Life) -> u32| tree.iter().map(|run| count(&run.0)).sum::<u32>() as f32;
    let (accuracy, illegal) = (
        total(|it| it.tally.hits) / total(|it| it.tally.shots),
        total(|it| it.tally.illegal_actions),
    );
    let found = total(|it| it.tally.houses_seen.count_ones()) / (15 * seeds) as f32;
    let still = tree.iter().map(|run| run.1).fold(0.0, f32::max);
    let fates = [Fate::Bitten, Fate::Starved, Fate::Purged]
        .map(|fate| (fate, tree.iter().filter(|run| run.0.fate == Some(fate)).count()));
    let [least, most] = [&tree[0], &tree[tree.len() - 1]].map(|run| seconds(run.0.tick));
    println!(
        "median life {:.0} s ({least:.0} to {most:.0}), and naive {:.0} s",
        median(&tree),
        median(&naive)
    );
    println!(
        "hits {accuracy:.3}, houses {found:.3}, illegal {illegal}, longest still {still:.1} s, {fates:?}"
    );
    assert!(median(&tree) >= 600.0 && median(&tree) >= 5.0 * median(&naive));
    assert!(accuracy >= 0.9 && found >= 0.9 && illegal == 0.0 && still < 5.0);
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
    let mut game = game(1, 0, &[("zombies", "0"), ("hunger", "0"), ("stage_seconds", "10")]);
    game.play(ticks(900.0));
    assert_eq!(game.hero().fate, Some(Fate::Purged));
}
