//! Alpha-beta with iterative deepening, move ordering and a transposition table.
//!
//! It searches one move deep, then two, and so on, and so always has an answer. Each pass tries first
//! what the last found best, which lets it prune far more. It keeps its own stack in place of
//! recursing, so that it can stop after any node and go on later.

use super::table::{Bound, Entry, Table};
use super::{LARGEST_ESTIMATE, Position, WIN, bounded_estimate};
use std::ops::Range;

const MOST_TABLE_SLOTS: u32 = 1 << 24;

/// How an [`AlphaBeta`] searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// It stops after the pass that looks this many moves ahead.
    pub most_depth: u8,
    /// How much deeper each pass is. Use 2 if an estimate is fair only once both sides have moved.
    pub stride: u8,
    /// Without pruning it finds the same values, from many more nodes.
    pub prunes: bool,
    /// How many positions it can remember. It never uses more than 16 million.
    pub table_slots: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { most_depth: 100, stride: 1, prunes: true, table_slots: 1 << 15 }
    }
}

/// What a search tells an observer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<'a, M> {
    /// A pass that looks this many moves ahead is starting from the root.
    Deepen(u8),
    /// It has gone down by this move.
    Down(M),
    /// It is going back up.
    Up {
        /// That of the position that it leaves, for the side to move there.
        value: i32,
        /// The moves there that it never had to try.
        pruned: &'a [M],
    },
}

/// A position whose moves are being tried.
#[derive(Clone)]
struct Frame<P: Position> {
    position: P,
    key: u64,
    depth: u8,
    /// It is sure of `alpha` by some line, and the other side can hold it to `beta`.
    alpha: i32,
    beta: i32,
    /// `alpha`, before any of its own moves raised it.
    first_alpha: i32,
    best_value: i32,
    best: P::Move,
    /// Where its moves start in the search's list, and which of them are still to try.
    first_move: usize,
    untried: Range<usize>,
}

/// A search from one position.
#[derive(Clone)]
pub struct AlphaBeta<P: Position> {
    root: P,
    options: Options,
    table: Table<P::Move>,
    stack: Vec<Frame<P>>,
    /// The moves of every frame on the stack, end to end.
    moves: Vec<P::Move>,
    /// For each ply, the move that last caused pruning there. It will often do so again.
    killers: Vec<Option<P::Move>>,
    /// The depth of the pass that is under way, and whether it has had to estimate anything.
    pass: u8,
    has_estimated: bool,
    depth: u8,
    best: Option<(P::Move, i32)>,
    nodes: u64,
    is_done: bool,
}

impl<P: Position> AlphaBeta<P> {
    /// It has looked at nothing yet.
    pub fn new(root: P, options: Options) -> Self {
        Self {
            root,
            options,
            table: Table::new(options.table_slots.min(MOST_TABLE_SLOTS)),
            stack: Vec::new(),
            moves: Vec::new(),
            killers: vec![None; usize::from(options.most_depth)],
            pass: 0,
            has_estimated: false,
            depth: 0,
            best: None,
            nodes: 0,
            is_done: options.most_depth == 0,
        }
    }

    /// `None` until it has a value for one move.
    pub fn best_move(&self) -> Option<P::Move> {
        self.best.map(|(best, _)| best)
    }

    /// The value of that move.
    pub fn value(&self) -> Option<i32> {
        self.best.map(|(_, value)| value)
    }

    /// The depth of the last pass that it has finished.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// How many positions it has looked at, in all its passes.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether it has reached its greatest depth, or seen how the game ends.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Its best move, the best reply to that, and so on, as far as its table remembers.
    pub fn best_line(&self) -> Vec<P::Move> {
        let mut position = self.root.clone();
        let mut line = Vec::new();
        let mut next = self.best_move();
        while let Some(chosen) = next.filter(|_| line.len() < usize::from(self.pass)) {
            line.push(chosen);
            position.play(chosen);
            next = self.table.get(position.key(), 0).map(|entry| entry.best);
        }
        line
    }

    /// Looks at this many more positions, unless it is done sooner.
    pub fn advance(&mut self, nodes: u64) {
        self.advance_observed(nodes, |_| {});
    }

    /// The same, while telling `observe` of each step.
    pub fn advance_observed(&mut self, nodes: u64, mut observe: impl FnMut(Step<P::Move>)) {
        for _ in 0..nodes {
            if self.is_done {
                return;
            }
            self.nodes += 1;
            let value = if let Some(frame) = self.stack.last_mut() {
                let chosen = self.moves[frame.untried.start];
                frame.untried.start += 1;
                let mut next = frame.position.clone();
                next.play(chosen);
                observe(Step::Down(chosen));
                let (depth, window) = (frame.depth - 1, [-frame.beta, -frame.alpha]);
                self.enter(next, depth, window)
            } else {
                self.pass = self
                    .pass
                    .saturating_add(self.options.stride.max(1))
                    .min(self.options.most_depth);
                self.has_estimated = false;
                observe(Step::Deepen(self.pass));
                self.enter(self.root.clone(), self.pass, [-WIN, WIN])
            };
            if let Some(value) = value {
                observe(Step::Up { value, pruned: &[] });
                self.back_up(value, &mut observe);
            }
        }
    }

    /// Returns the position's value if that needs no deeper look, and otherwise puts it on the stack.
    fn enter(&mut self, position: P, depth: u8, window: [i32; 2]) -> Option<i32> {
        let ply = self.stack.len();
        if let Some(outcome) = position.outcome() {
            return Some(outcome.value(ply as u32));
        } else if depth == 0 {
            self.has_estimated = true;
            return Some(bounded_estimate(&position));
        }

        let [alpha, beta] = if self.options.prunes { window } else { [-WIN, WIN] };
        let key = position.key();
        let known = self.table.get(key, ply as u32);
        if let Some(Entry { value, bound, .. }) =
            known.filter(|known| known.depth >= depth && ply > 0)
        {
            let is_enough = match bound {
                Bound::Exact => true,
                Bound::AtLeast => value >= beta,
                Bound::AtMost => value <= alpha,
            };
            if is_enough {
                // For all that it knows, that value came from estimates.
                self.has_estimated = true;
                return Some(value);
            }
        }

        let first_move = self.moves.len();
        position.moves(&mut self.moves);
        let own = &mut self.moves[first_move..];
        if own.is_empty() {
            return Some(0);
        }
        // The root must start with its best move so far, or a pass that is cut short would mislead.
        let favourite =
            if ply == 0 { self.best.map(|(best, _)| best) } else { known.map(|known| known.best) };
        for promising in [self.killers[ply], favourite].into_iter().flatten() {
            bring_to_front(own, promising);
        }
        let (best, untried) = (own[0], first_move..self.moves.len());
        self.stack.push(Frame {
            position,
            key,
            depth,
            alpha,
            beta,
            first_alpha: alpha,
            best_value: -WIN - 1,
            best,
            first_move,
            untried,
        });
        None
    }

    /// Hands a position's value to its parent, and so on up for as long as that finishes the parent.
    fn back_up(&mut self, mut value: i32, observe: &mut impl FnMut(Step<P::Move>)) {
        while let Some(ply) = self.stack.len().checked_sub(1) {
            let frame = &mut self.stack[ply];
            if -value > frame.best_value {
                frame.best_value = -value;
                frame.best = self.moves[frame.untried.start - 1];
                frame.alpha = frame.alpha.max(frame.best_value);
                if ply == 0 {
                    self.best = Some((frame.best, frame.best_value));
                }
            }
            let bound = if frame.best_value >= frame.beta {
                self.killers[ply] = Some(frame.best);
                Bound::AtLeast
            } else if !frame.untried.is_empty() {
                return;
            } else if frame.best_value <= frame.first_alpha {
                Bound::AtMost
            } else {
                Bound::Exact
            };

            value = frame.best_value;
            let Frame { key, depth, best, .. } = *frame;
            self.table.put(Entry { key, value, bound, depth, best }, ply as u32);
            observe(Step::Up { value, pruned: &self.moves[frame.untried.clone()] });
            self.moves.truncate(frame.first_move);
            self.stack.pop();
        }
        self.depth = self.pass;
        let is_certain = value.abs() > LARGEST_ESTIMATE || !self.has_estimated;
        self.is_done = is_certain || self.pass == self.options.most_depth;
    }
}

/// The other moves keep their order. On so short a list, swaps are quicker than `rotate_right`.
fn bring_to_front<M: PartialEq>(moves: &mut [M], promising: M) {
    let Some(place) = moves.iter().position(|other| *other == promising) else { return };
    for index in (0..place).rev() {
        moves.swap(index, index + 1);
    }
}
