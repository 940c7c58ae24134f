//! What a person can tune.

use crate::common::typed_params::params;

params! {
    pub struct Params {
        /// Bots that take the move with the most room
        greedy: u32 = 1, 0..=4;
        /// Bots that search by alpha-beta
        minimax: u32 = 1, 0..=4;
        /// Bots that use Monte Carlo tree search
        mcts: u32 = 1, 0..=4;
        /// Bouts that win the match
        wins: u32 = 3, 1..=9;
        /// Squares a second, early in a bout
        speed: f32 = 7.5, 2.0..=15.0;
        /// Pairs of blocks on the board
        blocks: u32 = 3, 0..=30;
        /// Whether the cycles wait while the bots think, one node in each tick
        node_by_node: bool = false;
        /// Positions that it looks at for each move
        minimax_budget as "minimax.budget": u32 = 400, 1..=10_000;
        /// Whether it skips lines that cannot change its choice
        pruning as "minimax.pruning": bool = true;
        /// Futures that it plays out for each move
        mcts_budget as "mcts.budget": u32 = 400, 1..=10_000;
        /// How much it favours moves that it has tried little
        exploration as "mcts.exploration": f32 = 0.3, 0.0..=2.0;
        /// Random moves in a future, before territory judges it
        horizon as "mcts.horizon": u32 = 2, 0..=100;
    }
}
