//! The nearest thing of each kind that a bot knows of, and going towards it or away from it.
//!
//! These moves take no care of their own. It is for the brain file to say when they are wise.

use super::{Blackboard, Doing, cheapest};
use crate::ai::tree::Status;
use glam::Vec2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    Zombie,
    Item,
    House,
    Purge,
}

pub struct Sighting {
    position: Vec2,
    /// To its rim, if it has one.
    pub metres: f32,
}

impl Blackboard<'_> {
    pub(super) fn nearest(&self, landmark: Landmark) -> Option<Sighting> {
        let at = |position: Vec2, radius: f32| Sighting {
            position,
            metres: (self.distance_to(position) - radius).max(0.0),
        };
        let metres = |sighting: &Sighting| sighting.metres;
        let senses = self.senses;
        let memory = &self.memory;
        match landmark {
            Landmark::Zombie => {
                let known =
                    senses.zombies.iter().chain(memory.zombies.iter().map(|known| &known.what));
                cheapest(known.map(|zombie| at(zombie.position, 0.0)), metres)
            }
            Landmark::Item => {
                let known = senses.items.iter().chain(memory.items.iter().map(|known| &known.what));
                cheapest(known.map(|loot| at(loot.position, 0.0)), metres)
            }
            Landmark::House => {
                cheapest(memory.houses.iter().map(|house| at(house.area.centre(), 0.0)), metres)
            }
            Landmark::Purge => {
                cheapest(memory.purges.iter().map(|purge| at(purge.centre, purge.radius)), metres)
            }
        }
    }

    pub(super) fn approach(&mut self, landmark: Landmark, why: &'static str) -> Status {
        let Some(sighting) = self.nearest(landmark) else { return Status::Failure };
        self.walk_to(sighting.position);
        self.keep_doing(Doing::Approach, why)
    }

    /// It goes straight, and runs from anything that can hurt it.
    pub(super) fn retreat_from(&mut self, landmark: Landmark, why: &'static str) -> Status {
        let Some(sighting) = self.nearest(landmark) else { return Status::Failure };
        let away = (self.senses.position - sighting.position).normalize_or(self.senses.facing);
        self.action.movement = away;
        self.action.facing = away;
        self.action.run = matches!(landmark, Landmark::Zombie | Landmark::Purge);
        self.keep_doing(Doing::Retreat, why)
    }

    pub(super) fn look_round(&mut self) -> Status {
        self.action.facing = self.senses.facing.perp();
        self.keep_doing(Doing::Idle, "its brain chose to stand and look round")
    }
}
