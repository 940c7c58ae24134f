//! Scatter: sharing the enemy out through the team's blackboard, with nobody in charge.

use super::{Activity, Bot};
use crate::ai::blackboard::Blackboard;
use crate::ai::tree::Status;
use crate::scenes::dogfight::gunsight::Target;
use crate::scenes::dogfight::radar::Contact;
use crate::sim::{AgentId, ticks};
use glam::Vec3;
use serde::Serialize;

/// A pilot looks for a better target this often, unless it has its own in its sights.
const REVIEW_TICKS: u32 = ticks(4.0);

/// Each entry is a pilot, a task, and the enemy that the task is about.
pub type TeamBlackboard = Blackboard<AgentId, Task>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Task {
    Attack,
    /// Attacking its partner's target. A pair counts as one attacker.
    Support,
}

/// What makes an enemy a worse choice. Fields are compared in order, so attackers come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub attackers: usize,
    pub metres: u32,
}

fn entry(blackboard: &TeamBlackboard, pilot: AgentId, task: Task) -> Option<AgentId> {
    blackboard.targets(pilot, task).first().copied()
}

/// The enemy that a pilot has written down, under either task.
pub fn target_of(blackboard: &TeamBlackboard, pilot: AgentId) -> Option<AgentId> {
    entry(blackboard, pilot, Task::Attack).or_else(|| entry(blackboard, pilot, Task::Support))
}

impl Bot<'_> {
    pub fn needs_target(&self) -> bool {
        let Some(target) = &self.target else { return self.senses.enemies_left() > 0 };
        if self.senses.players_target.is_some() {
            return false;
        }
        if entry(self.blackboard, self.senses.id, Task::Support).is_some() {
            return self.partners_target() != Some(target.ship.id);
        }
        let is_review_due =
            self.memory.target_chosen_at.is_none_or(|then| self.senses.now >= then + REVIEW_TICKS);
        self.is_crowded(target.ship.id) || (is_review_due && !self.is_on_target())
    }

    /// Choosing well is not enough: as allies die, an even share becomes an uneven one.
    fn is_crowded(&self, enemy: AgentId) -> bool {
        let fair_share = self.blackboard.total(Task::Attack).div_ceil(self.senses.enemies_left());
        self.doctrine.scatter && self.blackboard.count(Task::Attack, enemy) > fair_share
    }

    pub fn pick_target(&mut self) -> Status {
        self.attack_cheapest_from(self.senses.position())
    }

    /// A wing attacks together: the second of a pair takes the first's target, and the second pair
    /// takes a neighbour of the first pair's.
    pub fn join_attack(&mut self) -> Status {
        let Some(orders) = self.senses.orders else { return Status::Failure };
        let status = if orders.partner.is_some() {
            // A partner who has just lost its target will have another in a tick.
            self.write_target(Task::Support, self.partners_target());
            self.activity = Activity::Choose;
            Status::Success
        } else if let Some(id) = entry(self.blackboard, orders.leader, Task::Attack)
            && let Some(leaders_target) = self.senses.radar.ship(id)
        {
            self.attack_cheapest_from(leaders_target.position)
        } else {
            Status::Failure
        };
        if status == Status::Success {
            self.has_joined_attack = true;
        }
        status
    }

    /// Takes the enemy with the fewest attackers, and of those, the nearest to `place`.
    fn attack_cheapest_from(&mut self, place: Vec3) -> Status {
        // Its own claim must not count against the enemy that it already has.
        self.blackboard.withdraw(self.senses.id, Task::Attack);
        let mut best = None;
        let mut best_cost = Cost { attackers: usize::MAX, metres: u32::MAX };
        for enemy in self.senses.radar.fleet(self.senses.team.other()) {
            // Reading the blackboard is the slow part, so it is skipped for an enemy that cannot win.
            let cost_if_free = Cost { attackers: 0, metres: enemy.position.distance(place) as u32 };
            if cost_if_free >= best_cost {
                continue;
            }
            let cost = self.cost(enemy, place);
            if cost < best_cost {
                best = Some(enemy.id);
                best_cost = cost;
            }
        }
        if best.is_none() {
            return Status::Failure;
        }
        self.write_target(Task::Attack, best);
        self.activity = Activity::Choose;
        Status::Success
    }

    /// A team that does not scatter pays no heed to attackers.
    pub fn cost(&self, enemy: &Contact, from: Vec3) -> Cost {
        let attackers =
            if self.doctrine.scatter { self.blackboard.count(Task::Attack, enemy.id) } else { 0 };
        Cost { attackers, metres: enemy.position.distance(from) as u32 }
    }

    fn partners_target(&self) -> Option<AgentId> {
        let partner = self.senses.orders?.partner?;
        entry(self.blackboard, partner, Task::Attack)
    }

    /// Starts a tick with the target that it had. If a player is aiming its ship, it writes their
    /// target down in its place, so that their wingmen attack it too.
    pub fn recall_target(&mut self) {
        match self.senses.players_target {
            Some(enemy) => self.write_target(Task::Attack, Some(enemy)),
            None => self.read_target(),
        }
    }

    fn read_target(&mut self) {
        let enemy =
            target_of(self.blackboard, self.senses.id).and_then(|id| self.senses.radar.ship(id));
        self.target = enemy.map(|enemy| Target::new(enemy, self.senses.position(), self.rules));
        self.line_of_fire = None;
    }

    /// Replaces whatever it had written on the blackboard.
    fn write_target(&mut self, task: Task, enemy: Option<AgentId>) {
        self.blackboard.withdraw(self.senses.id, Task::Attack);
        self.blackboard.withdraw(self.senses.id, Task::Support);
        if let Some(enemy) = enemy {
            self.blackboard.add(self.senses.id, task, enemy);
        }
        self.memory.target_chosen_at = Some(self.senses.now);
        self.read_target();
    }
}
