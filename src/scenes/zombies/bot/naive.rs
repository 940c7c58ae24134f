//! The actions of the baseline, none of which reads memory.

use super::{Board, Doing};
use crate::scenes::zombies::town::somewhere_in;
use crate::survivor::{Area, Hands, REACH};

/// How far off each place that it wanders to may be.
const STROLL: f32 = 20.0;

impl Board<'_> {
    pub(super) fn wander(&mut self) -> Option<()> {
        let here = self.senses.position;
        let goal = self.plans.stroll.filter(|&goal| self.gap(goal) > 2.0).unwrap_or_else(|| {
            let place = somewhere_in(Area { min: here, max: here }.grown(STROLL), self.rng);
            self.senses.bounds.grown(-1.0).nearest(place)
        });
        self.plans.stroll = Some(goal);
        self.walk_to(goal);
        self.does(Doing::Wander, "it has picked a place at random")
    }

    pub(super) fn grab(&mut self) -> Option<()> {
        let loot = self.senses.items.first().filter(|_| self.senses.inventory.contains(&None))?;
        // If a door frame hides it for a moment, wandering carries on towards it.
        self.plans.stroll = Some(loot.position);
        self.walk_to(loot.position);
        self.action.hands = (self.gap(loot.position) <= REACH).then_some(Hands::Grab(loot.item.id));
        self.does(Doing::Fetch, "it can see one, and has room for it")
    }

    pub(super) fn fire_ahead(&mut self) -> Option<()> {
        self.fire_at(self.senses.zombies.first()?);
        self.does(Doing::Shoot, "there is a zombie ahead")
    }
}
