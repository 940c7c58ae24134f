//! Two states that go on to behave differently must have different hashes.

use super::{mashing, run_to};
use crate::sim::{Game, Output, Round, Sim};

/// How long a change has to show itself in play.
const PATIENCE_TICKS: u32 = 3600;

/// Makes a change to a copy of `round`. The hash must differ at once, and play must differ later.
pub fn assert_hash_notices<G: Game>(
    round: &Round<G>,
    what: &str,
    change: impl FnOnce(&mut Round<G>),
) {
    let mut original = round.clone();
    let mut changed = round.clone();
    change(&mut changed);
    assert_ne!(changed.hash(), original.hash(), "the hash misses {what}");

    for _ in 0..PATIENCE_TICKS {
        let input = mashing(original.tick());
        original.step(&input, &mut Output::default());
        changed.step(&input, &mut Output::default());
        if changed.agents() != original.agents() || changed.standings() != original.standings() {
            return;
        }
    }
    panic!("{what} made no difference to play, so it tests nothing");
}

/// A round of bots on a scene's default level, after some ticks.
pub fn under_way<G: Game>(scene: &'static crate::scenes::Scene, ticks: u32) -> Round<G> {
    let mut round = Round::new(&crate::launch::Launch::new(scene).setup(1, 0));
    run_to(&mut round, ticks);
    round
}
