//! Choosing an item to go for, from all that it remembers. Worth is measured in metres of walking.

use super::{Blackboard, Doing, cheapest};
use crate::ai::tree::Status;
use crate::scenes::zombies::brain::{Hands, ItemKind, Loot, REACH, bag};

/// A need above this is vital.
const VITAL_NEED: f32 = 0.8;
/// It would walk this far for any item that it can use, and this far to clear garbage.
const USEFUL_ITEM_METRES: f32 = 7.0;
const GARBAGE_METRES: f32 = 13.0;
/// Each point of strength adds a metre, up to this many points.
const MOST_COUNTED_GAIN: f32 = 8.0;
/// At its greatest need, each point adds this many metres more.
const NEEDED_ROUND_METRES: f32 = 20.0;
const NEEDED_POINT_METRES: f32 = 15.0;

/// It stays with an item that it has chosen unless another is much better, and always once it is at hand.
const CHOSEN_BONUS_METRES: f32 = 25.0;
const AT_HAND_BONUS_METRES: f32 = 500.0;
const AT_HAND_METRES: f32 = 3.0;
/// Stopping for an item is reckoned to cost as much as walking this far.
const STOPPING_METRES: f32 = 4.0;

/// It looks at the item from this near, since only what is in sight can be grabbed.
const LOOK_METRES: f32 = 5.0;
/// It drops something only this near, when that and the new item will both be at its feet.
const SWAP_METRES: f32 = 0.9;

impl Blackboard<'_> {
    /// The item that gives the most profit for each metre of the walk.
    pub(super) fn wanted_item(&self) -> Option<Loot> {
        let known = self.memory.items.iter().map(|known| known.what);
        let wanted = known.filter(|loot| {
            self.profit(loot) > 0.0 && !self.memory.is_unsafe(loot.position, self.senses.tick)
        });
        cheapest(wanted, |loot| {
            -self.profit(loot) / (self.distance_to(loot.position) + STOPPING_METRES)
        })
    }

    /// What an item is worth, less the walk to it.
    fn profit(&self, loot: &Loot) -> f32 {
        let worth = self.worth(loot);
        if worth == 0.0 {
            return 0.0;
        }
        let distance = self.distance_to(loot.position);
        let bonus = if self.plans.chosen_item != Some(loot.item.id) {
            0.0
        } else if distance < AT_HAND_METRES {
            AT_HAND_BONUS_METRES
        } else {
            CHOSEN_BONUS_METRES
        };
        worth + bonus - distance
    }

    /// The metres that it would walk for an item.
    fn worth(&self, loot: &Loot) -> f32 {
        let kind = loot.item.kind;
        if kind == ItemKind::Garbage {
            return if self.threat.is_some() { 0.0 } else { GARBAGE_METRES };
        }
        let gain = bag::gain(self.senses, loot.item) as f32;
        if gain == 0.0 {
            return 0.0;
        }
        let need = bag::need(self.senses, kind);
        let when_needed =
            if kind == ItemKind::Gun { NEEDED_ROUND_METRES } else { NEEDED_POINT_METRES };
        USEFUL_ITEM_METRES + gain.min(MOST_COUNTED_GAIN) * (1.0 + when_needed * need * need)
    }

    pub(super) fn is_vital(&self, loot: &Loot) -> bool {
        bag::need(self.senses, loot.item.kind) > VITAL_NEED
    }

    pub(super) fn fetch(&mut self) -> Status {
        let Some(loot) = self.wanted_item() else { return Status::Failure };
        self.plans.chosen_item = Some(loot.item.id);
        self.fetching = Some(loot.item.kind);
        self.travel(loot.position);

        let distance = self.distance_to(loot.position);
        if distance < LOOK_METRES {
            self.action.facing = loot.position - self.senses.position;
        }
        if distance <= AT_HAND_METRES {
            self.action.run = false;
        }
        let hands = bag::take(self.senses, loot.item);
        let reach = if matches!(hands, Hands::Grab(_)) { REACH } else { SWAP_METRES };
        if distance < reach && self.senses.items.contains(&loot) {
            self.action.hands = Some(hands);
        }
        self.keep_doing(Doing::Fetch, self.why_fetch(&loot))
    }

    fn why_fetch(&self, loot: &Loot) -> &'static str {
        if loot.item.kind == ItemKind::Garbage {
            "clearing garbage lets something better appear"
        } else if bag::gain(self.senses, loot.item) < loot.item.strength {
            "it knows of a stronger one than it has"
        } else if self.senses.items.contains(loot) {
            "it can see one, and has room for it"
        } else if self.is_vital(loot) {
            "it badly needs one, and remembers where one was"
        } else {
            "it has room now, and remembers where one was"
        }
    }
}
