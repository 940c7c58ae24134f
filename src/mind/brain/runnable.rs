//! From a brain file to something that ticks, and from a tick to a panel for the X-ray.

use super::outline::Outline;
use super::{Diagram, Leaf, Logic};
use crate::ai::fsm::{Cursor, Machine, States};
use crate::ai::tree::{Actions, Kind, Memory, Node, Tree};
use crate::mind::thought::{Edge, Panel, StateGraph, TreeRow};

/// A brain's logic, which all its bots share. `L` is the scene's own type of leaf.
pub enum Runnable<L> {
    Tree {
        /// `None` if all of it is switched off.
        tree: Option<Tree<L>>,
        rows: Vec<TreeRow>,
        /// The row of each node of `tree`.
        row_of: Vec<usize>,
    },
    Machine {
        machine: Machine<L, L>,
        states: Vec<L>,
        graph: StateGraph,
    },
}

/// How far one bot has got in a [`Runnable`]. The default has not started.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Progress<L> {
    /// For a tree.
    memory: Option<Memory>,
    /// For a machine: its state, and the transition that led there.
    cursor: Cursor<L>,
    entered_by: Option<usize>,
}

impl<L> Default for Progress<L> {
    fn default() -> Self {
        Self { memory: None, cursor: Cursor::default(), entered_by: None }
    }
}

impl<L: Copy + PartialEq> Runnable<L> {
    /// `leaf` gives the scene's own value for an index in `leaves`.
    pub fn new(logic: &Logic, leaves: &[Leaf], leaf: impl Fn(usize) -> L) -> Self {
        match logic {
            Logic::Tree(outline) => Self::from_outline(outline, leaf),
            Logic::Machine(diagram) => Self::from_diagram(diagram, leaves, leaf),
            Logic::Rules(_) => unreachable!("only a scene that runs rules can read them"),
        }
    }

    fn from_outline(outline: &Outline, leaf: impl Fn(usize) -> L) -> Self {
        let mut row_of = Vec::new();
        let root = node(outline, 0, &leaf, &mut row_of);
        let tree = root.map(|root| Tree::new(root).expect("it was checked when it was read"));
        Self::Tree { tree, rows: outline.untried(), row_of }
    }

    fn from_diagram(diagram: &Diagram, leaves: &[Leaf], leaf: impl Fn(usize) -> L) -> Self {
        let states = diagram.states();
        let index_of = |state| states.partition_point(|&other| other < state);
        let mut machine = Machine::new(leaf(diagram.start));
        let mut edges = Vec::new();
        for transition in &diagram.transitions {
            machine = machine.on(leaf(transition.from), leaf(transition.when), leaf(transition.to));
            edges.push(Edge {
                from: index_of(transition.from),
                to: index_of(transition.to),
                when: leaves[transition.when].name,
                held: None,
            });
        }
        let names = states.iter().map(|&state| leaves[state].name).collect();
        let graph = StateGraph { states: names, current: 0, edges, entered_by: None };
        Self::Machine { machine, states: states.into_iter().map(leaf).collect(), graph }
    }

    /// Runs one tick, and if `watched`, says how each node or transition fared.
    pub fn tick(
        &self,
        progress: &mut Progress<L>,
        bot: &mut (impl Actions<L, State = ()> + States<L, L>),
        now: u32,
        watched: bool,
    ) -> Option<Panel> {
        match self {
            Self::Tree { tree, rows, row_of } => {
                let mut rows = watched.then(|| rows.clone());
                if let Some(tree) = tree {
                    let memory = progress.memory.get_or_insert_with(|| tree.memory());
                    match &mut rows {
                        None => tree.tick(memory, bot, now),
                        Some(rows) => tree.tick_observed(memory, bot, now, |answer| {
                            rows[row_of[answer.id]].status = Some(answer.status);
                        }),
                    };
                }
                rows.map(Panel::Tree)
            }
            Self::Machine { machine, states, graph } => {
                let mut graph = watched.then(|| graph.clone());
                let fired = machine.tick_observed(&mut progress.cursor, bot, |test| {
                    if let Some(graph) = &mut graph {
                        graph.edges[test.transition].held = Some(test.held);
                    }
                });
                progress.entered_by = fired.or(progress.entered_by);
                let mut graph = graph?;
                let current = progress.cursor.state()?;
                graph.current = states.iter().position(|&state| state == current)?;
                graph.entered_by = progress.entered_by;
                Some(Panel::States(graph))
            }
        }
    }

    /// The memory that one bot's progress takes beyond its own size.
    pub fn progress_bytes(&self) -> usize {
        const BYTES_A_NODE: usize = 16;
        match self {
            Self::Tree { row_of, .. } => BYTES_A_NODE * row_of.len(),
            Self::Machine { .. } => 0,
        }
    }
}

/// Builds the branch at `row`, unless it is switched off or so is everything below it. The row of
/// each node that is built is added to `row_of`.
fn node<L>(
    outline: &Outline,
    row: usize,
    leaf: &impl Fn(usize) -> L,
    row_of: &mut Vec<usize>,
) -> Option<Node<L>> {
    let rows = outline.rows();
    if rows[row].off {
        return None;
    }
    row_of.push(row);
    let below = outline.branch(row).filter(|&child| rows[child].depth == rows[row].depth + 1);
    let mut children: Vec<_> = below.filter_map(|row| node(outline, row, leaf, row_of)).collect();
    Some(match rows[row].kind {
        Kind::Leaf(index) => Node::leaf(leaf(index)),
        _ if children.is_empty() => {
            row_of.pop();
            return None;
        }
        Kind::Selector => Node::selector(children),
        Kind::Sequence => Node::sequence(children),
        Kind::MemorySelector => Node::memory_selector(children),
        Kind::MemorySequence => Node::memory_sequence(children),
        Kind::RandomSelector | Kind::UtilitySelector => {
            unreachable!("no brain file can name these")
        }
        Kind::Parallel(need) => Node::parallel(need.min(children.len() as u32), children),
        Kind::Invert => children.pop()?.invert(),
        Kind::Cooldown(time) => children.pop()?.cooldown(time),
        Kind::Timeout(time) => children.pop()?.timeout(time),
        Kind::Repeat(times) => children.pop()?.repeat(times),
    })
}
