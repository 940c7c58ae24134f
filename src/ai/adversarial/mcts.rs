//! Monte Carlo tree search, as UCT. It needs no judgement of positions: it plays many games at random,
//! and spends more of them on the moves that have done well.
//!
//! Each playout has four steps. It selects a way down its tree, expands the tree at the end of that,
//! simulates the rest of the game, and backs the result up along the way that it came.

use super::{Outcome, Position};
use rand::{Rng, RngExt};

/// How an [`Mcts`] searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// How much it favours moves that it has tried little. The textbook's is the square root of 2.
    pub exploration: f32,
    /// After this many random moves, a playout stops and takes [`Position::chance`].
    pub horizon: u32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { exploration: std::f32::consts::SQRT_2, horizon: 1000 }
    }
}

/// A move in the tree, and how the playouts that began with it went.
#[derive(Clone, Copy, Debug)]
pub struct Node<M> {
    /// `None` for the root.
    pub chosen: Option<M>,
    /// How many playouts have come this way.
    pub visits: u32,
    /// How many of them the side that makes this move won. A draw is half.
    pub wins: f32,
    /// The parts of UCB1 that change only when it is visited, kept since it is compared far more often.
    share: f32,
    root_of_visits: f32,
    /// Its children stand side by side among the search's nodes.
    first_child: u32,
    children: u32,
}

impl<M> Node<M> {
    fn new(chosen: Option<M>) -> Self {
        Self {
            chosen,
            visits: 0,
            wins: 0.0,
            share: 0.0,
            root_of_visits: 0.0,
            first_child: 0,
            children: 0,
        }
    }

    /// It is 0 until it has been tried.
    pub fn win_share(&self) -> f32 {
        self.share
    }

    /// Counts a playout, which was `result` of a win for the side that makes this move.
    fn record(&mut self, result: f32) {
        self.visits += 1;
        self.wins += result;
        self.share = self.wins / self.visits as f32;
        self.root_of_visits = (self.visits as f32).sqrt();
    }

    /// UCB1: its share of wins, and a bonus that shrinks as it is tried. `urge` is the exploration,
    /// times the square root of the logarithm of its parent's visits.
    fn promise(&self, urge: f32) -> f32 {
        if self.visits == 0 { f32::INFINITY } else { self.share + urge / self.root_of_visits }
    }
}

/// A search from one position.
#[derive(Clone)]
pub struct Mcts<P: Position> {
    root: P,
    tuning: Tuning,
    /// The root is first.
    nodes: Vec<Node<P::Move>>,
    /// Room to work in: the nodes that a playout has passed, and a position's moves.
    path: Vec<usize>,
    moves: Vec<P::Move>,
}

impl<P: Position> Mcts<P> {
    /// It has played nothing yet.
    pub fn new(root: P, tuning: Tuning) -> Self {
        let nodes = vec![Node::new(None)];
        let mut search =
            Self { root: root.clone(), tuning, nodes, path: Vec::new(), moves: Vec::new() };
        search.expand(0, &root);
        search
    }

    /// Its visits are the number of playouts so far.
    pub fn root(&self) -> &Node<P::Move> {
        &self.nodes[0]
    }

    /// The moves that follow a node of this search. There are none until it has been expanded.
    pub fn children(&self, node: &Node<P::Move>) -> &[Node<P::Move>] {
        let first = node.first_child as usize;
        self.nodes.get(first..first + node.children as usize).unwrap_or_default()
    }

    /// The child that has been tried most, which is steadier than the one with the best share.
    pub fn best_child(&self, node: &Node<P::Move>) -> Option<&Node<P::Move>> {
        let tried = self.children(node).iter().filter(|child| child.visits > 0);
        tried.max_by(|a, b| a.visits.cmp(&b.visits).then(a.wins.total_cmp(&b.wins)))
    }

    /// `None` before any playout, or if the game is over.
    pub fn best_move(&self) -> Option<P::Move> {
        self.best_child(self.root())?.chosen
    }

    /// Its best move, the best reply to that, and so on.
    pub fn best_line(&self) -> Vec<P::Move> {
        let line =
            std::iter::successors(self.best_child(self.root()), |node| self.best_child(node));
        line.filter_map(|node| node.chosen).collect()
    }

    /// The index of the child that a playout would take from `node`, and its value by UCB1.
    pub fn most_promising(&self, node: &Node<P::Move>) -> Option<(usize, f32)> {
        let urge = self.tuning.exploration * libm::logf(node.visits.max(1) as f32).sqrt();
        let mut best = None;
        for (index, child) in self.children(node).iter().enumerate() {
            let promise = child.promise(urge);
            if best.is_none_or(|(_, most)| promise > most) {
                best = Some((index, promise));
            }
        }
        best
    }

    /// Plays this many more playouts.
    pub fn advance(&mut self, playouts: u32, rng: &mut impl Rng) {
        for _ in 0..playouts {
            self.playout_observed(rng, |_| {});
        }
    }

    /// Plays one, while telling `observe` each move. Returns how much of a win it was at the root.
    pub fn playout_observed(
        &mut self,
        rng: &mut impl Rng,
        mut observe: impl FnMut(P::Move),
    ) -> f32 {
        let mut position = self.root.clone();
        let mut index = 0;
        self.path.clear();
        self.path.push(index);
        while let Some((child, _)) = self.most_promising(&self.nodes[index]) {
            index = self.nodes[index].first_child as usize + child;
            self.path.push(index);
            let Node { chosen, visits, .. } = self.nodes[index];
            let chosen = chosen.expect("only the root has no move");
            position.play(chosen);
            observe(chosen);
            // Many nodes are never visited again, so each waits for its second visit.
            if visits == 1 {
                self.expand(index, &position);
            }
        }

        let mut share = self.simulate(position, rng, observe);
        for &index in self.path.iter().rev() {
            // One side's win is the other's loss.
            share = 1.0 - share;
            self.nodes[index].record(share);
        }
        1.0 - share
    }

    fn expand(&mut self, index: usize, position: &P) {
        if position.outcome().is_none() {
            self.moves.clear();
            position.moves(&mut self.moves);
            self.nodes[index].first_child = self.nodes.len() as u32;
            self.nodes[index].children = self.moves.len() as u32;
            self.nodes.extend(self.moves.iter().map(|&chosen| Node::new(Some(chosen))));
        }
    }

    /// Plays on at random, and returns how much of a win that was for the side that moved first.
    fn simulate(
        &mut self,
        mut position: P,
        rng: &mut impl Rng,
        mut observe: impl FnMut(P::Move),
    ) -> f32 {
        let mut played = 0;
        let share = loop {
            if let Some(outcome) = position.outcome() {
                break outcome.share();
            } else if played == self.tuning.horizon {
                break position.chance();
            }
            self.moves.clear();
            position.moves(&mut self.moves);
            if self.moves.is_empty() {
                break Outcome::Draw.share();
            }
            let chosen = self.moves[rng.random_range(0..self.moves.len() as u32) as usize];
            position.play(chosen);
            observe(chosen);
            played += 1;
        };
        if played % 2 == 0 { share } else { 1.0 - share }
    }
}
