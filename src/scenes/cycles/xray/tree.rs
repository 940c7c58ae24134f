//! The top of a search's tree, as plain data for `view/panel.rs` to draw.

use super::turns;
use crate::ai::adversarial::{AlphaBeta, LARGEST_ESTIMATE, Mcts, Node};
use crate::common::words::counted;
use crate::mind::trace::Trace;
use crate::scenes::cycles::brain::duel::{Duel, lead_in_squares};
use crate::scenes::cycles::brain::{Line, Thinking};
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

pub fn of_minimax(thinking: &Thinking, search: &AlphaBeta<Duel>, params: &Params) -> SearchTree {
    let notes = thinking.notes.as_ref().expect("a watched bot keeps notes");
    let best_line = search.best_line();
    // A move's value comes from the deepest pass that has got through it.
    let line_of = |way: IVec2| {
        let current = notes.pass.replies.iter().find(|line| line.way == way);
        let earlier =
            notes.finished_pass.iter().flat_map(|pass| &pass.replies).find(|line| line.way == way);
        let is_shown = |line: &&Line| line.value.is_some() || params.node_by_node;
        current.filter(is_shown).or(earlier).or(current)
    };
    let valued: Vec<IVec2> = notes
        .pass
        .replies
        .iter()
        .filter(|line| line.value.is_some())
        .map(|line| line.way)
        .collect();
    let moves = turns(thinking.senses.heading).map(|(name, way)| {
        let Some(line) = line_of(way) else { return (name, untried(thinking, way), None) };
        // Once a move is shown to be no better than another, the rest of it is pruned.
        let is_a_bound = params.pruning && search.best_move() != Some(way);
        // Values from passes of different depths cannot be compared, so only the latest are shown.
        let is_outdated = !valued.is_empty() && !valued.contains(&way);
        let figure = match line.value {
            None => "searching".into(),
            Some(value) if value < -LARGEST_ESTIMATE => "loses".into(),
            Some(_) if is_outdated => "not redone".into(),
            Some(0) => if is_a_bound { "no better" } else { "a draw" }.into(),
            Some(value) if value > LARGEST_ESTIMATE => {
                if is_a_bound { "no better" } else { "wins" }.into()
            }
            Some(value) => {
                format!("{:+}{}", lead_in_squares(value), if is_a_bound { " at most" } else { "" })
            }
        };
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
