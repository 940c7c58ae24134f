//! The top of a search's tree, as plain data for `view/panel.rs` to draw.

use super::turns;
use crate::ai::adversarial::{AlphaBeta, LARGEST_ESTIMATE, Mcts, Node};
use crate::common::words::counted;
use crate::mind::trace::Trace;
use crate::scenes::cycles::brain::duel::{Duel, lead_in_squares};
use crate::scenes::cycles::brain::{Line, Notes, Thinking};
use crate::scenes::cycles::params::Params;
use glam::IVec2;

/// The turns that are shown under each of its own moves.
const LEVELS: usize = 3;
/// Every line that minimax has tried is drawn alike.
const TRIED_WEIGHT: f32 = 0.08;

#[derive(Debug, PartialEq)]
pub struct SearchTree {
    technique: &'static str,
    /// How to read its lines.
    pub key: &'static str,
    /// For left, straight on and right: a name, a figure, and what follows unless that way is shut.
    pub moves: [(&'static str, String, Option<Branch>); 3],
    /// A heading, and a line under it.
    pub working: (&'static str, String),
}

#[derive(Debug, PartialEq)]
pub struct Branch {
    /// From 0 to 1.
    pub weight: f32,
    pub is_best: bool,
    pub is_pruned: bool,
    pub replies: Vec<Branch>,
}

impl Trace for SearchTree {
    fn technique(&self) -> &'static str {
        self.technique
    }
}

/// The rest of `best_line`, if it starts with `way`.
fn following(best_line: &[IVec2], way: IVec2) -> Option<&[IVec2]> {
    best_line.strip_prefix(&[way])
}

fn untried(thinking: &Thinking, way: IVec2) -> String {
    if thinking.senses.free.has(thinking.senses.head + way) { "not tried" } else { "a wall" }.into()
}

fn minimax_branch(line: &Line, best_line: &[IVec2]) -> Branch {
    let rest = following(best_line, line.way);
    Branch {
        weight: TRIED_WEIGHT,
        is_best: rest.is_some(),
        is_pruned: line.is_pruned,
        replies: line
            .replies
            .iter()
            .map(|reply| minimax_branch(reply, rest.unwrap_or_default()))
            .collect(),
    }
}

/// The line that starts this way, from the deepest pass that has got through it. When the search goes a
/// node at a time, a line that is only begun is wanted too.
fn latest_line(notes: &Notes, way: IVec2, wants_unfinished: bool) -> Option<&Line> {
    let current = notes.pass.replies.iter().find(|line| line.way == way);
    if current.is_some_and(|line| line.value.is_some() || wants_unfinished) {
        return current;
    }
    let mut earlier = notes.finished_pass.iter().flat_map(|pass| &pass.replies);
    earlier.find(|line| line.way == way).or(current)
}

/// Whether this pass has valued some moves, but not this one. Values from passes of different depths
/// cannot be compared, so only the latest are shown.
fn is_outdated(notes: &Notes, way: IVec2) -> bool {
    let mut valued = notes.pass.replies.iter().filter(|line| line.value.is_some()).peekable();
    valued.peek().is_some() && valued.all(|line| line.way != way)
}

/// A value is only a bound if the move was shown to be no better than another, and the rest of it pruned.
fn value_in_words(value: Option<i32>, is_outdated: bool, is_a_bound: bool) -> String {
    let Some(value) = value else { return "searching".into() };
    let is_a_win = value > LARGEST_ESTIMATE;
    match value {
        _ if value < -LARGEST_ESTIMATE => "loses".into(),
        _ if is_outdated => "not redone".into(),
        _ if is_a_bound && (is_a_win || value == 0) => "no better".into(),
        _ if is_a_bound => format!("{:+} at most", lead_in_squares(value)),
        _ if is_a_win => "wins".into(),
        0 => "a draw".into(),
        _ => format!("{:+}", lead_in_squares(value)),
    }
}

pub fn of_minimax(thinking: &Thinking, search: &AlphaBeta<Duel>, params: &Params) -> SearchTree {
    let notes = thinking.notes.as_ref().expect("a watched bot keeps notes");
    let best_line = search.best_line();
    let moves = turns(thinking.senses.heading).map(|(name, way)| {
        let Some(line) = latest_line(notes, way, params.node_by_node) else {
            return (name, untried(thinking, way), None);
        };
        let is_a_bound = params.pruning && search.best_move() != Some(way);
        let figure = value_in_words(line.value, is_outdated(notes, way), is_a_bound);
        (name, figure, Some(minimax_branch(line, &best_line)))
    });
    let sight = format!("{} ahead, for it and its rival", counted(search.depth() / 2, "move"));
    SearchTree {
        technique: "Alpha-beta search",
        key: "red: pruned",
        moves,
        working: ("IT HAS SEEN", sight),
    }
}

fn mcts_branch(
    search: &Mcts<Duel>,
    node: &Node<IVec2>,
    best_line: &[IVec2],
    levels: usize,
) -> Branch {
    let rest = node.chosen.and_then(|way| following(best_line, way));
    let tried = search.children(node).iter().filter(|child| child.visits > 0 && levels > 0);
    Branch {
        weight: node.visits as f32 / search.root().visits.max(1) as f32,
        is_best: rest.is_some(),
        is_pruned: false,
        replies: tried
            .map(|child| mcts_branch(search, child, rest.unwrap_or_default(), levels - 1))
            .collect(),
    }
}

pub fn of_mcts(thinking: &Thinking, search: &Mcts<Duel>, params: &Params) -> SearchTree {
    let root = search.root();
    let best_line = search.best_line();
    let moves = turns(thinking.senses.heading).map(|(name, way)| {
        match search
            .children(root)
            .iter()
            .find(|child| child.chosen == Some(way) && child.visits > 0)
        {
            None => (name, untried(thinking, way), None),
            Some(child) => {
                let figure = format!("{:.0}% of {}", 100.0 * child.win_share(), child.visits);
                (name, figure, Some(mcts_branch(search, child, &best_line, LEVELS)))
            }
        }
    });
    let sum = match search
        .most_promising(root)
        .map(|(index, promise)| (search.children(root)[index], promise))
    {
        None => "nothing".into(),
        Some((Node { visits: 0, .. }, _)) => "a move that it has not tried".into(),
        Some((child, promise)) => format!(
            "{:.2} + {:.2} × sqrt(ln {} / {}) = {promise:.2}",
            child.win_share(),
            params.exploration,
            root.visits,
            child.visits
        ),
    };
    SearchTree {
        technique: "Monte Carlo tree search",
        key: "width: visits",
        moves,
        working: ("NEXT TO TRY, BY UCB1", sum),
    }
}
