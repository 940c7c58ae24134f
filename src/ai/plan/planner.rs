//! GOAP is A\* on a graph whose nodes are states of the world, and whose edges are actions.

use super::{Conditions, State};
use crate::ai::graph::{self, Cost, Progress, Query, Search, Visit};

/// Something that can be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound(deserialize = "S: State + serde::Deserialize<'de>")))]
pub struct Action<S = u32> {
    /// Its preconditions: what must hold first.
    pub needs: Conditions<S>,
    /// Its effects: what holds after.
    pub makes: Conditions<S>,
    /// In any unit.
    pub cost: u16,
}

impl<S> Action<S> {
    /// An action.
    pub fn new(needs: Conditions<S>, makes: Conditions<S>, cost: u16) -> Self {
        Self { needs, makes, cost }
    }
}

/// The cheapest way to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// A `u32` has been asked to hold a fact above 31. Use a `BTreeSet`.
    #[error("a fact is beyond what this type of state can hold")]
    TooManyFacts,
}

/// Goal-oriented action planning: the cheapest actions that lead from `start` to where `goal` holds.
///
/// It expands no more than `most` states.
#[doc(alias = "GOAP", alias = "STRIPS")]
pub fn find<S: State>(
    start: S,
    goal: Conditions<S>,
    actions: &[Action<S>],
    most: usize,
) -> Result<Plan, NoPlan> {
    find_observed(start, goal, actions, most, |_| {})
}

/// As [`find`], telling `observer` of each state that is opened or closed.
pub fn find_observed<S: State>(
    start: S,
    goal: Conditions<S>,
    actions: &[Action<S>],
    most: usize,
    observer: impl FnMut(Visit<S, u32>),
) -> Result<Plan, NoPlan> {
    let has_overflowed =
        |action: &Action<S>| action.needs.has_overflowed || action.makes.has_overflowed;
    if goal.has_overflowed || actions.iter().any(has_overflowed) {
        return Err(NoPlan::TooManyFacts);
    }
    let world = graph::from_fn(|state: &S| {
        let possible = actions.iter().filter(|action| action.needs.hold_in(state));
        let edge =
            |action: &Action<S>| (action.makes.applied_to(state.clone()), u32::from(action.cost));
        possible.map(edge).collect::<Vec<_>>()
    });
    let query = Query::astar(|state| goal.hold_in(state), |state| heuristic(state, &goal, actions));

    let mut search = Search::new();
    // The goal is taken from the open set too, though it is not expanded.
    let budget = most.saturating_add(1);
    let started = search.start(&world, [start], &query);
    match started.and_then(|()| search.advance_observed(&world, &query, budget, observer)) {
        Ok(Progress::Found(path)) => {
            let steps = path.nodes.windows(2).filter_map(|pair| cheapest_between(pair, actions));
            Ok(Plan { steps: steps.collect(), cost: path.cost, expanded: search.expanded() - 1 })
        }
        Ok(Progress::NoPath) => Err(NoPlan::Impossible),
        Ok(Progress::Searching) | Err(_) => Err(NoPlan::GaveUp),
    }
}

/// The action that the search took from one state to the next.
fn cheapest_between<S: State>(pair: &[S], actions: &[Action<S>]) -> Option<usize> {
    let [before, after] = pair else { return None };
    let leads_there = |&index: &usize| {
        let action = &actions[index];
        action.needs.hold_in(before) && action.makes.applied_to(before.clone()) == *after
    };
    (0..actions.len()).filter(leads_there).min_by_key(|&index| actions[index].cost)
}

/// What the goal would cost if no action undid anything, and all could run at once.
///
/// That is never too much. If even so the goal is out of reach, there is no need to search from this
/// state at all. It is the h-max heuristic of Bonet and Geffner, "Planning as Heuristic Search" (2001).
fn heuristic<S: State>(state: &S, goal: &Conditions<S>, actions: &[Action<S>]) -> u32 {
    let mut relaxed = Relaxed { can_be_true: state.clone(), must_be_true: state.clone() };
    let mut now = 0;
    // For each action that has been started, the time at which it ends.
    let mut ends = vec![u32::INFINITE; actions.len()];
    while !relaxed.allows(goal) {
        let mut soonest: Option<(u32, &Action<S>)> = None;
        for (action, end) in actions.iter().zip(&mut ends) {
            let adds_anything = !relaxed.allows(&action.makes);
            if relaxed.allows(&action.needs) && adds_anything {
                *end = (*end).min(u32::saturating_add(now, action.cost.into()));
                if soonest.is_none_or(|(time, _)| *end < time) {
                    soonest = Some((*end, action));
                }
            }
        }
        let Some((time, action)) = soonest else { return u32::INFINITE };
        now = time;
        relaxed.can_be_true.add(&action.makes.trues);
        relaxed.must_be_true.remove(&action.makes.falses);
    }
    now
}

/// A world in which a fact that has been both true and false counts as either.
struct Relaxed<S> {
    can_be_true: S,
    must_be_true: S,
}

impl<S: State> Relaxed<S> {
    fn allows(&self, conditions: &Conditions<S>) -> bool {
        self.can_be_true.has_all(&conditions.trues)
            && !self.must_be_true.has_any(&conditions.falses)
    }
}
