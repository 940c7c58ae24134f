//! A* over states of the world, where each step is an action.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// A bit for each of 32 atoms: things that are true or false.
pub type State = u32;

/// Values for some of the atoms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Conditions {
    /// Those that are false, and above them those that are true.
    literals: u64,
}

impl Conditions {
    /// It says nothing of any atom.
    pub const ANY: Self = Self { literals: 0 };

    /// The same, with a value for `atom`, which must be below 32.
    pub const fn with(self, atom: u32, value: bool) -> Self {
        let (when_false, when_true) = (1 << atom, 1 << (atom + 32));
        Self {
            literals: self.literals & !(when_false | when_true)
                | if value { when_true } else { when_false },
        }
    }

    /// Whether a state has all these values.
    pub fn hold_in(self, state: State) -> bool {
        self.literals & !literals(state) == 0
    }

    /// A state, changed to have them.
    pub fn applied_to(self, state: State) -> State {
        state & !(self.literals as State) | (self.literals >> 32) as State
    }
}

fn literals(state: State) -> u64 {
    u64::from(state) << 32 | u64::from(!state)
}

/// Something that can be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Action {
    /// What must hold first.
    pub needs: Conditions,
    /// What holds after.
    pub makes: Conditions,
    /// In any unit.
    pub cost: u16,
}

impl Action {
    /// An action.
    pub fn new(needs: Conditions, makes: Conditions, cost: u16) -> Self {
        Self { needs, makes, cost }
    }
}

/// The cheapest way to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// Each action's place in the list.
    pub steps: Vec<usize>,
    /// Their sum.
    pub cost: u32,
    /// How many states were looked at.
    pub expanded: usize,
}

/// Why there is no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPlan {
    /// That is certain.
    #[error("no actions lead to the goal")]
    Impossible,
    /// There may be one.
    #[error("the search was given up")]
    GaveUp,
}

/// What the goal would cost if no action undid anything and all could run at once. That is never too
/// much, and if even so it is out of reach, there is no need to search (Bonet and Geffner, 2001).
fn estimate(state: State, goal: Conditions, actions: &[Action]) -> Option<u32> {
    let (mut reached, mut now) = (literals(state), 0);
    let mut ends = vec![u32::MAX; actions.len()];
    while goal.literals & !reached != 0 {
        let mut next = None;
        for (action, end) in actions.iter().zip(&mut ends) {
            if action.needs.literals & !reached == 0 && action.makes.literals & !reached != 0 {
                *end = (*end).min(now + u32::from(action.cost));
                next = next
                    .filter(|&(soonest, _)| soonest <= *end)
                    .or(Some((*end, action.makes.literals)));
            }
        }
        let (end, made) = next?;
        (now, reached) = (end, reached | made);
    }
    Some(now)
}

/// The cheapest actions that lead from `start` to where `goal` holds, looking at no more than `most` states.
pub fn find(
    start: State,
    goal: Conditions,
    actions: &[Action],
    most: usize,
) -> Result<Plan, NoPlan> {
    // Each is a state, its cost, and the node and the action that led to it.
    let mut nodes = vec![(start, 0u32, 0, 0)];
    let (mut open, mut closed) = (BinaryHeap::new(), BTreeSet::new());
    open.extend(estimate(start, goal, actions).map(|guess| Reverse(u64::from(guess) << 32)));
    while let Some(Reverse(word)) = open.pop() {
        let node = word as u32 as usize;
        let (state, cost, ..) = nodes[node];
        if goal.hold_in(state) {
            let trail = std::iter::successors(Some(node), |&node| Some(nodes[node].2));
            let mut steps: Vec<_> =
                trail.take_while(|&node| node > 0).map(|node| nodes[node].3).collect();
            steps.reverse();
            return Ok(Plan { steps, cost, expanded: closed.len() });
        } else if !closed.insert(state) {
            continue;
        } else if closed.len() > most {
            return Err(NoPlan::GaveUp);
        }
        for (index, action) in actions.iter().enumerate().filter(|it| it.1.needs.hold_in(state)) {
            let (next, cost) =
                (action.makes.applied_to(state), cost.saturating_add(action.cost.into()));
            if !closed.contains(&next)
                && let Some(guess) = estimate(next, goal, actions)
            {
                open.push(Reverse(
                    u64::from(cost.saturating_add(guess)) << 32 | nodes.len() as u64,
                ));
                nodes.push((next, cost, node, index));
            }
        }
    }
    Err(NoPlan::Impossible)
}
