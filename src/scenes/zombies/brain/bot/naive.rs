//! The actions of the baseline, none of which reads memory.

use super::{Blackboard, Doing};
use crate::ai::tree::Status;
use crate::scenes::zombies::brain::{Hands, REACH, bag};
use crate::scenes::zombies::town::Area;

/// How far off each place that it wanders to may be, and how near it goes before it picks the next.
const WANDER_METRES: f32 = 20.0;
const ARRIVED_METRES: f32 = 2.0;

impl Blackboard<'_> {
    pub(super) fn wander(&mut self) -> Status {
        let goal = match self.plans.wander_goal {
            Some(goal) if self.distance_to(goal) > ARRIVED_METRES => goal,
            _ => {
                let place =
                    Area::around(self.senses.position, WANDER_METRES).random_point(self.rng);
                self.senses.bounds.grown(-1.0).nearest(place)
            }
        };
        self.plans.wander_goal = Some(goal);
        self.walk_to(goal);
        self.keep_doing(Doing::Wander, "it has picked a place at random")
    }

    pub(super) fn grab(&mut self) -> Status {
        let Some(loot) = self.senses.items.first() else { return Status::Failure };
        if !bag::has_room(self.senses) {
            return Status::Failure;
        }
        // If a door frame hides the item for a moment, wandering carries on towards it.
        self.plans.wander_goal = Some(loot.position);
        self.fetching = Some(loot.item.kind);
        self.walk_to(loot.position);
        let is_in_reach = self.distance_to(loot.position) <= REACH;
        self.action.hands = is_in_reach.then_some(Hands::Grab(loot.item.id));
        self.keep_doing(Doing::Fetch, "it can see one, and has room for it")
    }

    pub(super) fn fire_ahead(&mut self) -> Status {
        let Some(zombie) = self.senses.zombies.first() else { return Status::Failure };
        self.fire_at(zombie);
        self.keep_doing(Doing::Shoot, "there is a zombie ahead")
    }
}
