use super::{run, start, wait_out};
use crate::ai::learn::Update;
use crate::scenes::qgraph::cave::Part;
use crate::scenes::qgraph::game::Phase;
use crate::scenes::tests::hashes::assert_hash_notices;
use crate::sim::input::Input;
use rand::RngExt;
use std::sync::Arc;

#[test]
fn the_hash_notices_a_learners_generator_and_memory_a_tunnel_and_the_phases_start() {
    let mut round = start("cave", 1, 0, &[]);
    wait_out(&mut round, Phase::Tries);
    run(&mut round, &Input::default(), 60);

    assert_hash_notices(&round, "its generator", |round| {
        _ = round.game.bots[0].learner.rng.random::<u32>();
    });
    assert_hash_notices(&round, "a value", |round| {
        let start = round.game.cave.start;
        let next = round.game.cave.passages[start][0].to;
        let windfall = Update { reward: 1000.0, next: 0.0, discount: 0.0, rate: 1.0 };
        round.game.bots[0].learner.memory.learn(start, next, windfall);
    });
    assert_hash_notices(&round, "the environment matrix", |round| {
        round.game.bots[0].learner.memory.environment.fill_upper_triangle(-1.0, 1);
    });
    assert_hash_notices(&round, "a cut tunnel", |round| {
        let cave = Arc::make_mut(&mut round.game.cave);
        Part::Tunnel(0).change(cave);
        cave.survey();
    });
    assert_hash_notices(&round, "when the phase began", |round| round.game.phase_began += 30);
}
