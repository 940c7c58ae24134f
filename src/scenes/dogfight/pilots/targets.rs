//! Scatter: sharing the enemy out through the team's blackboard, with nobody in charge.

use super::{Cockpit, Doing};
use crate::scenes::dogfight::guns::lead;
use crate::scenes::dogfight::radar::Contact;
use crate::sim::{AgentId, ticks};
use glam::Vec3;

/// A pilot looks for a better target this often, unless it has its own in its sights.
const REVIEW_TICKS: u32 = ticks(4.0);

/// The kinds of entry on a team's blackboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    Attack,
    /// Attacking its partner's target. A pair counts as one attacker.
    Support,
}

impl Cockpit<'_> {
    pub fn enemies(&self) -> usize {
        self.radar.alive(self.ship.team.other())
    }

    fn entry(&self, author: AgentId, task: Task) -> Option<AgentId> {
        self.board.targets(author, task).first().copied()
    }

    pub fn read_target(&mut self) {
        let own = |task| self.entry(self.ship.id, task);
        let target = own(Task::Attack).or(own(Task::Support)).and_then(|id| self.radar.ship(id));
        self.target = target.map(|target| (*target, lead(self.ship.position, target, self.rules)));
        self.line = None;
    }

    /// Replaces whatever it had written on the blackboard.
    pub fn write_target(&mut self, task: Task, target: Option<AgentId>) {
        self.board.withdraw(self.ship.id, Task::Attack);
        self.board.withdraw(self.ship.id, Task::Support);
        if let Some(target) = target {
            self.board.add(self.ship.id, task, target);
        }
        self.memory.chose_at = Some(self.tick);
        self.read_target();
    }

    fn partners_target(&self) -> Option<AgentId> {
        self.entry(self.orders?.partner?, Task::Attack)
    }

    pub fn needs_target(&self) -> bool {
        let Some((target, _)) = self.target else { return self.enemies() > 0 };
        if self.has_players_target {
            return false;
        } else if self.entry(self.ship.id, Task::Support).is_some() {
            return self.partners_target() != Some(target.id);
        }
        // Choosing well is not enough: as allies die, an even share becomes an uneven one.
        let fair_share = self.board.total(Task::Attack).div_ceil(self.enemies());
        let crowded =
            self.doctrine.scatter && self.board.count(Task::Attack, target.id) > fair_share;
        let is_due = self.memory.chose_at.is_none_or(|at| self.tick >= at + REVIEW_TICKS);
        crowded || (is_due && !self.is_on_target())
    }

    /// What makes an enemy a worse choice: its attackers if the team scatters, and then its distance.
    pub fn cost(&self, enemy: &Contact, from: Vec3) -> (usize, u32) {
        let attackers =
            if self.doctrine.scatter { self.board.count(Task::Attack, enemy.id) } else { 0 };
        (attackers, enemy.position.distance(from) as u32)
    }

    pub fn pick_target(&mut self) -> Option<()> {
        self.take_target_near(self.ship.position)
    }

    /// A wing attacks together: the second of a pair takes the first's target, and the second pair takes
    /// a neighbour of the first pair's.
    pub fn join_attack(&mut self) -> Option<()> {
        let orders = self.orders?;
        if orders.partner.is_some() {
            // A partner who has just lost its target will have another in a tick.
            self.write_target(Task::Support, self.partners_target());
            self.doing = Doing::Choose;
        } else {
            let leaders_target = self.radar.ship(self.entry(orders.leader, Task::Attack)?)?;
            self.take_target_near(leaders_target.position)?;
        }
        self.has_joined = true;
        Some(())
    }

    fn take_target_near(&mut self, place: Vec3) -> Option<()> {
        self.board.withdraw(self.ship.id, Task::Attack);
        let mut best: Option<((usize, u32), &Contact)> = None;
        for enemy in self.radar.fleet(self.ship.team.other()) {
            // Reading the board is the dear part, and one who is farther than a free enemy cannot win.
            let least_cost = (0, enemy.position.distance(place) as u32);
            if best.is_none_or(|(cost, _)| least_cost < cost && self.cost(enemy, place) < cost) {
                best = Some((self.cost(enemy, place), enemy));
            }
        }
        let (_, best) = best?;
        self.write_target(Task::Attack, Some(best.id));
        self.doing = Doing::Choose;
        Some(())
    }
}
