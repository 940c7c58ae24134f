//! From a brain file to something that ticks, and from a tick to a panel for the X-ray.

use super::evaluator::{Evaluator, Readings, Worked};
use super::expression::{Expression, show};
use super::outline::{Outline, Row};
use super::{Diagram, Leaf, Logic, Word};
use crate::ai::fsm::{Cursor, Machine, States};
use crate::ai::tree::{Actions, Kind, Memory, Node, Tree};
use crate::mind::thought::{Edge, Panel, StateGraph, TreeRow};

/// A brain's logic, which all its bots share. `L` is the scene's own type of leaf.
pub struct Runnable<L> {
    shape: Shape<L>,
    expressions: Vec<Expression>,
    /// The scene's own value for each of its leaves.
    leaves: Vec<L>,
}

enum Shape<L> {
    Tree(RunnableTree<L>),
    Machine(RunnableMachine<L>),
    /// A program decides, so there is nothing to run.
    Outside,
}

struct RunnableTree<L> {
    /// `None` if all of it is switched off.
    tree: Option<Tree<Word<L>>>,
    outline: Outline,
    untried: Vec<TreeRow>,
    /// The row of each node of `tree`.
    row_of: Vec<usize>,
}

struct RunnableMachine<L> {
    machine: Machine<L, Word<L>>,
    states: Vec<L>,
    graph: StateGraph,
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

/// All that a scene's bot must be able to do.
pub trait Bot<L>: Actions<L, State = ()> + States<L, L> + Readings {}

impl<L, B: Actions<L, State = ()> + States<L, L> + Readings> Bot<L> for B {}

impl<L: Copy + PartialEq> Runnable<L> {
    /// `leaf` gives the scene's own value for an index in `leaves`.
    pub fn new(logic: &Logic, leaves: &[Leaf], leaf: impl Fn(usize) -> L) -> Self {
        let (shape, expressions) = match logic {
            Logic::Tree(outline) => {
                (Shape::Tree(RunnableTree::new(outline, &leaf)), outline.expressions())
            }
            Logic::Machine(diagram) => (
                Shape::Machine(RunnableMachine::new(diagram, leaves, &leaf)),
                &diagram.expressions[..],
            ),
            Logic::Outside => (Shape::Outside, &[][..]),
            Logic::Rules(_) => unreachable!("only a scene that runs rules can read them"),
        };
        Self {
            shape,
            expressions: expressions.to_vec(),
            leaves: (0..leaves.len()).map(leaf).collect(),
        }
    }

    /// Runs one tick, and if `watched`, says how each node or transition fared.
    pub fn tick(
        &self,
        progress: &mut Progress<L>,
        bot: &mut impl Bot<L>,
        now: u32,
        watched: bool,
    ) -> Option<Panel> {
        let record = watched.then(Vec::new);
        let evaluator =
            Evaluator { bot, expressions: &self.expressions, leaves: &self.leaves, record };
        match &self.shape {
            Shape::Tree(tree) => tree.tick(progress, evaluator, now).map(Panel::Tree),
            Shape::Machine(machine) => machine.tick(progress, evaluator).map(Panel::States),
            Shape::Outside => None,
        }
    }

    /// The memory that one bot's progress takes beyond its own size.
    pub fn progress_bytes(&self) -> usize {
        const BYTES_A_NODE: usize = 24;
        match &self.shape {
            Shape::Tree(tree) => BYTES_A_NODE * tree.row_of.len(),
            Shape::Machine(_) | Shape::Outside => 0,
        }
    }
}

impl<L: Copy> RunnableTree<L> {
    fn new(outline: &Outline, leaf: &impl Fn(usize) -> L) -> Self {
        let mut row_of = Vec::new();
        let root = node(outline, 0, leaf, &mut row_of);
        let tree = root.map(|root| Tree::new(root).expect("it was checked when it was read"));
        Self { tree, outline: outline.clone(), untried: outline.untried(), row_of }
    }

    fn tick<B: Bot<L>>(
        &self,
        progress: &mut Progress<L>,
        mut evaluator: Evaluator<L, B>,
        now: u32,
    ) -> Option<Vec<TreeRow>> {
        let mut rows = evaluator.record.is_some().then(|| self.untried.clone());
        let Some(tree) = &self.tree else { return rows };
        let memory = progress.memory.get_or_insert_with(|| {
            let draws_lots = self.outline.rows().iter().any(|row| row.kind == Kind::RandomSelector);
            if draws_lots { tree.memory().seeded(evaluator.bot.draw_seed()) } else { tree.memory() }
        });
        let Some(shown) = &mut rows else {
            tree.tick(memory, &mut evaluator, now);
            return None;
        };
        tree.tick_observed(memory, &mut evaluator, now, |answer| {
            shown[self.row_of[answer.id]].status = Some(answer.status);
        });

        let worked = by_expression(evaluator.record?, evaluator.expressions.len());
        for (row, shown) in self.outline.rows().iter().zip(shown) {
            if let Kind::Leaf(Word::Expression(test)) = row.kind
                && let Some(worked) = &worked[test]
            {
                shown.test = Some(worked.working.clone());
                shown.reading = worked.reading;
            }
            if let Some(score) = &mut shown.score
                && let Some(worked) = row.score.and_then(|index| worked[index].as_ref())
            {
                score.working.clone_from(&worked.working);
                score.value = Some(show(worked.value));
            }
        }
        rows
    }
}

impl<L: Copy + PartialEq> RunnableMachine<L> {
    fn new(diagram: &Diagram, leaves: &[Leaf], leaf: &impl Fn(usize) -> L) -> Self {
        let states = diagram.states();
        let index_of = |state| states.partition_point(|&other| other < state);
        let mut machine = Machine::new(leaf(diagram.start));
        let mut edges = Vec::new();
        for transition in &diagram.transitions {
            let when = transition.when.map(leaf);
            machine = match transition.from {
                Some(from) => machine.on(leaf(from), when, leaf(transition.to)),
                None => machine.on_any(when, leaf(transition.to)),
            };
            edges.push(Edge {
                from: transition.from.map(index_of),
                to: index_of(transition.to),
                when: diagram.text_of(transition.when, leaves),
                reading: None,
                held: None,
            });
        }
        let names = states.iter().map(|&state| leaves[state].name).collect();
        let start = index_of(diagram.start);
        let graph =
            StateGraph { states: names, began_in: start, current: start, edges, entered_by: None };
        Self { machine, states: states.into_iter().map(leaf).collect(), graph }
    }

    fn tick<B: Bot<L>>(
        &self,
        progress: &mut Progress<L>,
        mut evaluator: Evaluator<L, B>,
    ) -> Option<StateGraph> {
        let before = progress.cursor.state();
        let mut graph = evaluator.record.is_some().then(|| self.graph.clone());
        let fired = self.machine.tick_observed(&mut progress.cursor, &mut evaluator, |test| {
            if let Some(graph) = &mut graph {
                graph.edges[test.transition].held = Some(test.held);
            }
        });
        progress.entered_by = fired.or(progress.entered_by);

        let mut graph = graph?;
        let place_of =
            |state: Option<L>| self.states.iter().position(|&other| Some(other) == state);
        graph.began_in = place_of(before).unwrap_or(graph.began_in);
        graph.current = place_of(progress.cursor.state())?;
        graph.entered_by = progress.entered_by;
        let worked = by_expression(evaluator.record?, evaluator.expressions.len());
        for (edge, transition) in graph.edges.iter_mut().zip(self.machine.transitions()) {
            if let Word::Expression(test) = transition.when
                && let Some(worked) = &worked[test]
            {
                edge.when.clone_from(&worked.working);
                edge.reading = worked.reading;
            }
        }
        Some(graph)
    }
}

/// For each of a brain's expressions, how it was worked out in this tick, if it was.
fn by_expression(record: Vec<Worked>, count: usize) -> Vec<Option<Worked>> {
    let mut places: Vec<_> = (0..count).map(|_| None).collect();
    for worked in record {
        let place = worked.expression;
        places[place] = Some(worked);
    }
    places
}

/// Builds the branch at `row`, unless it is switched off or so is everything below it. The row of
/// each node that is built is added to `row_of`.
fn node<L>(
    outline: &Outline,
    row: usize,
    leaf: &impl Fn(usize) -> L,
    row_of: &mut Vec<usize>,
) -> Option<Node<Word<L>>> {
    let rows = outline.rows();
    if rows[row].off {
        return None;
    }
    row_of.push(row);
    let mut child_rows: Vec<&Row> = Vec::new();
    let mut children = Vec::new();
    for child in outline.children(row) {
        if let Some(built) = node(outline, child, leaf, row_of) {
            child_rows.push(&rows[child]);
            children.push(built);
        }
    }
    Some(match rows[row].kind {
        Kind::Leaf(word) => Node::leaf(word.map(leaf)),
        _ if children.is_empty() => {
            row_of.pop();
            return None;
        }
        Kind::Selector => Node::selector(children),
        Kind::Sequence => Node::sequence(children),
        Kind::MemorySelector => Node::memory_selector(children),
        Kind::MemorySequence => Node::memory_sequence(children),
        Kind::RandomSelector => {
            Node::random_selector(child_rows.iter().map(|child| child.tickets).zip(children))
        }
        Kind::UtilitySelector => {
            let scores =
                child_rows.iter().map(|child| child.score.expect("each was read with one"));
            Node::utility_selector(scores.map(Word::Expression).zip(children))
        }
        Kind::Parallel(need) => Node::parallel(need.min(children.len() as u32), children),
        Kind::Invert => children.pop()?.invert(),
        Kind::Cooldown(time) => children.pop()?.cooldown(time),
        Kind::Timeout(time) => children.pop()?.timeout(time),
        Kind::Repeat(times) => children.pop()?.repeat(times),
    })
}
