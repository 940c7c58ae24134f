//! The ladder, and the shares of time beside the cards.

use super::*;
use crate::app::workshop::heats::{Heats, Score};
use crate::mind::brain::blueprint::Part;

fn scores_of(mut heats: Heats, count: usize) -> Vec<Score> {
    let mut scores = Vec::new();
    while scores.len() < count {
        scores.extend(heats.poll());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    scores.sort_by_key(|score| (score.round, score.contestant));
    scores
}

#[test]
fn threads_and_a_pages_slices_give_the_same_scores_and_ours_beat_the_starting_bot() {
    for scene in scenes_with_kits() {
        let starter = scene.example(scene.kit.unwrap().examples[0]);
        let ladder = open(scene, starter, &mut Shared::default()).ladder;
        let heats = || (0..2).flat_map(|round| ladder.heats_of(round));
        let count = heats().map(|heat| heat.entries.len()).sum();
        let [scores, sliced] = [Pace::Threads, Pace::Slices]
            .map(|pace| scores_of(Heats::start(heats().collect(), pace), count));
        assert_eq!(scores, sliced);
        let total = |contestant| {
            scores
                .iter()
                .filter(|score| score.contestant == contestant)
                .map(|score| score.value)
                .sum::<f32>()
        };
        assert!(total(0) > total(count / 2 - 1), "{}: {scores:?}", scene.name);
    }
}

#[test]
fn a_cards_share_is_that_of_the_ticks_in_which_it_decided() {
    let logic = "tree = { selector = [{ sequence = ['seconds_left > 89', 'stop'] }, 'wander'] }";
    let mut workshop = open(arena(), brain(arena(), "mine", logic), &mut Shared::default());
    for _ in 0..240 {
        workshop.live.update(crate::sim::DT, vec2(600.0, 400.0));
    }
    // The first of four seconds. A bot reads the clock only when it looks round.
    let [still, wandering] =
        [0, 1].map(|card| workshop.live.share(&Part::Node(vec![card])).unwrap());
    assert!((0.24..0.32).contains(&still) && (still + wandering - 1.0).abs() < 1e-6, "{still}");
}
