//! Each search as a textbook has it. These are for reading, and for testing the fast ones against.

use super::{Outcome, Position, WIN, bounded_estimate};
use rand::{Rng, RngExt};

fn moves_of<P: Position>(position: &P) -> Vec<P::Move> {
    let mut moves = Vec::new();
    if position.outcome().is_none() {
        position.moves(&mut moves);
    }
    moves
}

fn after<P: Position>(position: &P, chosen: P::Move) -> P {
    let mut next = position.clone();
    next.play(chosen);
    next
}

/// The value of a position at which the search stops, or `None` if it is to look deeper.
fn leaf_value(position: &impl Position, depth: u32, ply: u32) -> Option<i32> {
    match position.outcome() {
        Some(outcome) => Some(outcome.value(ply)),
        None if depth == 0 => Some(bounded_estimate(position)),
        None => moves_of(position).is_empty().then_some(0),
    }
}

/// A position's value, from trying everything `depth` moves ahead. It starts with a `ply` of 0, and
/// adds each position that it looks at to `visits`.
///
/// What is good for one side is just as bad for the other. So each side takes the highest of the
/// other's values with their signs changed, which is the form of minimax called negamax.
pub fn minimax(position: &impl Position, depth: u32, ply: u32, visits: &mut u64) -> i32 {
    *visits += 1;
    if let Some(value) = leaf_value(position, depth, ply) {
        return value;
    }
    let mut best = -WIN;
    for chosen in moves_of(position) {
        best = best.max(-minimax(&after(position, chosen), depth - 1, ply + 1, visits));
    }
    best
}

/// The same value from fewer visits, if the window starts as `[-WIN, WIN]`.
///
/// This side is already sure of `alpha` by some other line, and the other side can hold it to `beta`.
/// Once a move here reaches `beta`, the other side would never come this way, so the rest are pruned.
pub fn alpha_beta(
    position: &impl Position,
    depth: u32,
    ply: u32,
    [mut alpha, beta]: [i32; 2],
    visits: &mut u64,
) -> i32 {
    *visits += 1;
    if let Some(value) = leaf_value(position, depth, ply) {
        return value;
    }
    for chosen in moves_of(position) {
        let next = after(position, chosen);
        alpha = alpha.max(-alpha_beta(&next, depth - 1, ply + 1, [-beta, -alpha], visits));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// What Monte Carlo tree search has found out about one position.
#[derive(Default)]
struct Tree {
    visits: f32,
    /// For the side that moved to get here.
    wins: f32,
    /// In the order of the position's moves.
    children: Vec<Tree>,
}

/// The move that UCT tries most in so many playouts.
pub fn uct<P: Position>(position: &P, playouts: u32, rng: &mut impl Rng) -> Option<P::Move> {
    let mut root = Tree { visits: 1.0, ..Tree::default() };
    for _ in 0..playouts {
        explore(&mut root, position, rng);
    }
    let tried = moves_of(position).into_iter().zip(&root.children);
    tried.max_by(|(_, a), (_, b)| a.visits.total_cmp(&b.visits)).map(|(chosen, _)| chosen)
}

/// Plays one game on from `position`, and returns how much of a win it was for the side to move.
fn explore(tree: &mut Tree, position: &impl Position, rng: &mut impl Rng) -> f32 {
    let moves = moves_of(position);
    let share = if tree.visits == 0.0 || moves.is_empty() {
        play_at_random(position, rng)
    } else {
        tree.children.resize_with(moves.len(), Tree::default);
        // UCB1: how well a move has done, and a bonus for having been tried little.
        let promise = |index: &usize| match tree.children[*index] {
            Tree { visits: 0.0, .. } => f32::INFINITY,
            Tree { visits, wins, .. } => {
                wins / visits + (2.0 * libm::logf(tree.visits) / visits).sqrt()
            }
        };
        let best = (0..moves.len()).max_by(|a, b| promise(a).total_cmp(&promise(b))).unwrap_or(0);
        1.0 - explore(&mut tree.children[best], &after(position, moves[best]), rng)
    };
    tree.visits += 1.0;
    tree.wins += 1.0 - share;
    share
}

fn play_at_random(position: &impl Position, rng: &mut impl Rng) -> f32 {
    let moves = moves_of(position);
    if moves.is_empty() {
        return position.outcome().unwrap_or(Outcome::Draw).share();
    }
    let chosen = moves[rng.random_range(0..moves.len() as u32) as usize];
    1.0 - play_at_random(&after(position, chosen), rng)
}
