//! A\* as a textbook has it. It is for reading, and tests hold the quicker searches to its answers.

use super::{Cost, Graph, Path};
use crate::ai::Invalid;

/// What is known of one node that has been reached.
struct NodeRecord<N, C> {
    node: N,
    /// The record that the cheapest way so far comes from.
    parent: Option<usize>,
    /// The cost of that way: g.
    cost_so_far: C,
    /// That, plus the heuristic's estimate of what is left: f = g + h.
    estimated_total: C,
    /// An open node is waiting to be expanded. A closed one has been.
    is_open: bool,
}

type PathIn<G> = Path<<G as Graph>::Node, <G as Graph>::Cost>;

/// The cheapest path to a goal, so long as `heuristic` never overestimates what is left.
///
/// It always expands the open node through which the whole trip looks cheapest. The trap is to stop
/// when a goal is first *reached*. A cheaper way to it may still be open, so stop when it is *chosen*.
pub fn astar<G: Graph>(
    graph: &G,
    start: G::Node,
    is_goal: impl Fn(&G::Node) -> bool,
    heuristic: impl Fn(&G::Node) -> G::Cost,
) -> Result<Option<PathIn<G>>, Invalid> {
    let mut records = vec![NodeRecord {
        estimated_total: heuristic(&start),
        node: start,
        parent: None,
        cost_so_far: G::Cost::ZERO,
        is_open: true,
    }];

    while let Some(current) = most_promising(&records) {
        if is_goal(&records[current].node) {
            return Ok(Some(path_to(current, &records)));
        }
        records[current].is_open = false;

        let mut steps = Vec::new();
        graph.neighbours(&records[current].node, |node, cost| steps.push((node, cost)));
        for (node, step_cost) in steps {
            let estimate = heuristic(&node);
            if step_cost == G::Cost::INFINITE || estimate == G::Cost::INFINITE {
                continue;
            }
            let cost_so_far = add(records[current].cost_so_far, step_cost)?;
            let estimated_total = add(cost_so_far, estimate)?;
            let known = records.iter().position(|record| record.node == node);
            let parent = Some(current);
            let record = NodeRecord { node, parent, cost_so_far, estimated_total, is_open: true };
            match known {
                None => records.push(record),
                Some(old) if cost_so_far < records[old].cost_so_far => records[old] = record,
                Some(_) => {}
            }
        }
    }
    Ok(None)
}

/// The open node with the least f. A quicker search keeps a heap, in place of looking at them all.
fn most_promising<N, C: Cost>(records: &[NodeRecord<N, C>]) -> Option<usize> {
    let mut best: Option<usize> = None;
    for (index, record) in records.iter().enumerate() {
        let is_better =
            best.is_none_or(|best| record.estimated_total < records[best].estimated_total);
        if record.is_open && is_better {
            best = Some(index);
        }
    }
    best
}

/// Follows the parents back to the start.
fn path_to<N: Clone, C: Cost>(goal: usize, records: &[NodeRecord<N, C>]) -> Path<N, C> {
    let mut nodes = Vec::new();
    let mut next = Some(goal);
    while let Some(index) = next {
        nodes.push(records[index].node.clone());
        next = records[index].parent;
    }
    nodes.reverse();
    Path { nodes, cost: records[goal].cost_so_far }
}

fn add<C: Cost>(so_far: C, more: C) -> Result<C, Invalid> {
    let must_be = "a number from 0, with a sum that its type can hold";
    so_far.plus(more).ok_or(Invalid { what: "each cost and heuristic", must_be })
}
