//! Noticing that it is getting nowhere, and stepping aside.

use super::escape::{AMPLE_CLEARANCE, directions};
use super::plans::{Anchor, Sidestep};
use super::purge::depth;
use super::{Blackboard, Doing, cheapest};
use crate::ai::tree::Status;
use crate::sim::ticks;
use glam::Vec2;

/// It is stuck if it has not gone this far in this long.
const PROGRESS_METRES: f32 = 2.0;
const STUCK_TICKS: u32 = ticks(2.5);

/// A sidestep aims this far, and ends after this long or this near to its goal.
const SIDESTEP_METRES: f32 = 5.0;
const SIDESTEP_TICKS: u32 = ticks(0.9);
const ARRIVED_METRES: f32 = 0.7;
/// How far it expects to get, for judging what zombies could do meanwhile.
const EXPECTED_METRES: f32 = 4.0;

/// The cost of a sidestep for each metre that it ends within a purge zone's berth.
const PURGE_COST: f32 = 3.0;
const PURGE_BERTH_METRES: f32 = 2.0;
/// One that a wall cuts to less than this would not count as progress.
const SHORTEST_USEFUL_METRES: f32 = PROGRESS_METRES + 0.8;
const TOO_SHORT_COST: f32 = 20.0;
const BONUS_A_METRE: f32 = 0.3;

impl Blackboard<'_> {
    /// This runs in every tick, before the brain is asked.
    pub(super) fn track_progress(&mut self) {
        let here = self.senses.position;
        let now = self.senses.tick;
        if self.distance_to(self.plans.anchor.position) > PROGRESS_METRES {
            self.plans.anchor = Anchor { position: here, tick: now };
        }
        self.plans
            .sidestep
            .take_if(|step| now >= step.ends_at || step.goal.distance(here) < ARRIVED_METRES);
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.plans.sidestep.is_some() || self.senses.tick > self.plans.anchor.tick + STUCK_TICKS
    }

    /// Keeps to a short straight walk, since changing its mind is what got it stuck.
    pub(super) fn step_aside(&mut self) -> Status {
        let sidestep = self.plans.sidestep.unwrap_or_else(|| self.choose_sidestep());
        self.plans.sidestep = Some(sidestep);
        self.plans.errand = None;
        self.plans.chosen_item = None;
        self.walk_to(sidestep.goal);
        self.keep_doing(Doing::Aside, "it was getting nowhere, so it tries another way")
    }

    fn choose_sidestep(&self) -> Sidestep {
        let senses = self.senses;
        let goals = directions()
            .map(|direction| senses.next_point(senses.position + direction * SIDESTEP_METRES));
        let goal = cheapest(goals, |&goal| self.sidestep_cost(goal))
            .expect("there are directions to choose from");
        Sidestep { goal, ends_at: senses.tick + SIDESTEP_TICKS }
    }

    fn sidestep_cost(&self, goal: Vec2) -> f32 {
        let trespass = |purge| (depth(purge, goal) + PURGE_BERTH_METRES).max(0.0);
        let mut cost = PURGE_COST * self.memory.purges.iter().map(trespass).sum::<f32>();
        let length = self.distance_to(goal);
        if length < SHORTEST_USEFUL_METRES {
            cost += TOO_SHORT_COST;
        }
        cost -= self.clearance(goal, EXPECTED_METRES).min(AMPLE_CLEARANCE);
        cost - BONUS_A_METRE * length.min(SIDESTEP_METRES)
    }
}
