//! Scatter: sharing the enemy out through the team's blackboard, with nobody in charge.

use super::{Cockpit, Doing};
use crate::scenes::dogfight::guns::lead;
use crate::scenes::dogfight::radar::Contact;
use crate::sim::ticks;

/// A pilot looks for a better target this often, unless it has its own in its sights.
const REVIEW_TICKS: u32 = ticks(4.0);

/// The kinds of entry on a team's blackboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    Attack,
}

impl Cockpit<'_> {
    pub fn enemies(&self) -> usize {
        self.radar.alive(self.ship.team.other())
    }

    pub fn read_target(&mut self) {
        let target = self
            .board
            .targets(self.ship.id, Task::Attack)
            .first()
            .and_then(|&id| self.radar.ship(id));
        (self.target, self.line) =
            (target.map(|target| (*target, lead(self.ship.position, target, self.rules))), None);
    }

    pub fn needs_target(&self) -> bool {
        let Some((target, _)) = self.target else { return self.enemies() > 0 };
        // Choosing well is not enough: as allies die, an even share becomes an uneven one.
        let fair_share = self.board.total(Task::Attack).div_ceil(self.enemies());
        let crowded =
            self.doctrine.scatter && self.board.count(Task::Attack, target.id) > fair_share;
        let is_due = self.memory.chose_at.is_none_or(|at| self.tick >= at + REVIEW_TICKS);
        crowded || (is_due && !self.is_on_target())
    }

    /// What makes an enemy a worse choice: its attackers if the team scatters, and then its distance.
    pub fn cost(&self, enemy: &Contact) -> (usize, u32) {
        let attackers =
            if self.doctrine.scatter { self.board.count(Task::Attack, enemy.id) } else { 0 };
        (attackers, self.distance(enemy))
    }

    fn distance(&self, enemy: &Contact) -> u32 {
        enemy.position.distance(self.ship.position) as u32
    }

    pub fn pick_target(&mut self) -> Option<()> {
        self.board.withdraw(self.ship.id, Task::Attack);
        let mut best: Option<((usize, u32), &Contact)> = None;
        for enemy in self.radar.fleet(self.ship.team.other()) {
            // Reading the board is the dear part, and one who is farther than a free enemy cannot win.
            if best.is_none_or(|(least, _)| {
                (0, self.distance(enemy)) < least && self.cost(enemy) < least
            }) {
                best = Some((self.cost(enemy), enemy));
            }
        }
        let (_, best) = best?;
        self.board.replace(self.ship.id, Task::Attack, best.id);
        (self.memory.chose_at, self.doing) = (Some(self.tick), Doing::Choose);
        self.read_target();
        Some(())
    }
}
