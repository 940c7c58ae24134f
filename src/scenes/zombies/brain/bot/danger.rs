//! Fight or flight: it runs from zombies while it can, and shoots when it is cornered.

use super::plans::{Chase, Surprise};
use super::{Blackboard, Doing, cheapest};
use crate::ai::tree::Status;
use crate::scenes::zombies::brain::player::is_on_target;
use crate::scenes::zombies::brain::{Breed, ItemKind, Loot, Zombie, bag};
use crate::sim::ticks;

/// A zombie that closes at this many metres a second is coming for it.
pub(super) const CHASING_SPEED: f32 = 1.5;
/// One that closes faster than this is a threat from further off, in proportion.
const FAST_SPEED: f32 = 4.0;
/// A zombie this near is a threat whatever it is doing.
const TOO_NEAR_METRES: f32 = 3.0;
const ABOUT_TO_BITE_METRES: f32 = 1.7;
/// Once it is running it wants more room, or it would stop and start at the edge of its range.
const FLEEING_RANGE_FACTOR: f32 = 1.3;
/// Of several threats, the worst is the one that could be nearest after this long.
const THREAT_LOOK_AHEAD_SECONDS: f32 = 0.5;

/// A chase is over after this long with no threat.
const CALM_TICKS: u32 = ticks(2.5);
/// After a chase of this length, it shoots.
const LONG_CHASE_TICKS: u32 = ticks(3.0);
/// After a chase of this length, it gives up a house that a zombie guards, for a while.
const HOPELESS_CHASE_TICKS: u32 = ticks(7.5);
const AVOID_HOUSE_TICKS: u32 = ticks(15.0);
/// While fleeing, it looks back once it has not seen the threat for this long.
const LOOK_BACK_TICKS: u32 = ticks(1.5);

/// A bite is a surprise for this long, unless it sees a zombie this near that can be blamed.
const SURPRISE_TICKS: u32 = ticks(1.1);
const CULPRIT_METRES: f32 = 5.0;
/// How far ahead it aims to run while it turns round.
const BOLT_METRES: f32 = 5.0;

/// It keeps these rounds for runners, and this stamina for a close call.
const SAVED_ROUNDS: u32 = 2;
const SAVED_STAMINA: f32 = 6.4;
/// A close call is a runner, or any other zombie, within this.
const CLOSE_RUNNER_METRES: f32 = 5.5;
const CLOSE_WALKER_METRES: f32 = 2.4;
/// It risks a bite for a vital item within this.
const DASH_METRES: f32 = 5.0;

impl Blackboard<'_> {
    /// Works out what threatens it, before the brain is asked.
    pub(super) fn assess_danger(&mut self) {
        self.threat = self.worst_threat();
        self.update_chase();
        self.update_surprise();
    }

    fn worst_threat(&self) -> Option<Zombie> {
        let zombies = self.memory.zombies.iter().map(|known| known.what);
        cheapest(zombies.filter(|zombie| self.is_a_threat(zombie)), |zombie| {
            self.distance_to(zombie.position) - THREAT_LOOK_AHEAD_SECONDS * zombie.velocity.length()
        })
    }

    fn is_a_threat(&self, zombie: &Zombie) -> bool {
        let mut range = self.tuning.flee_range;
        if self.plans.chase.is_some_and(|chase| chase.last_threatened_at + 1 == self.senses.tick) {
            range *= FLEEING_RANGE_FACTOR;
        }
        let closing_speed = zombie.velocity.dot(-self.direction_to(zombie.position));
        if closing_speed > CHASING_SPEED {
            range *= (closing_speed / FAST_SPEED).max(1.0);
        } else {
            range = range.min(TOO_NEAR_METRES);
        }
        self.distance_to(zombie.position) < range
    }

    fn update_chase(&mut self) {
        let now = self.senses.tick;
        if self.threat.is_some() {
            let began_at = self.plans.chase.map_or(now, |chase| chase.began_at);
            self.plans.chase = Some(Chase { began_at, last_threatened_at: now });
        } else {
            self.plans.chase.take_if(|chase| now >= chase.last_threatened_at + CALM_TICKS);
        }
    }

    fn update_surprise(&mut self) {
        let senses = self.senses;
        if senses.bitten && self.plans.surprise.is_none() {
            self.plans.surprise = Some(Surprise { facing: senses.facing, tick: senses.tick });
        }
        let nearest = senses.zombies.first();
        let sees_culprit =
            nearest.is_some_and(|zombie| self.distance_to(zombie.position) < CULPRIT_METRES);
        self.plans
            .surprise
            .take_if(|bite| sees_culprit || senses.tick > bite.tick + SURPRISE_TICKS);
    }

    /// Why it should shoot and not run, if it should.
    pub(super) fn why_cornered(&self) -> Option<&'static str> {
        let threat = self.threat?;
        if threat.breed == Breed::Runner {
            Some("a runner is too fast to walk away from")
        } else if !self.can_spare_rounds_for(&threat) {
            None
        } else if self.distance_to(threat.position) < ABOUT_TO_BITE_METRES {
            Some("that zombie is too near to slip past")
        } else if self.is_indoors() {
            Some("indoors, there is no room to run")
        } else if threat.breed != Breed::Heavy && self.has_been_chased_for(LONG_CHASE_TICKS) {
            Some("it has tried, and cannot shake them off")
        } else if self.is_hemmed_in() {
            Some("every way out passes a zombie")
        } else {
            None
        }
    }

    fn can_spare_rounds_for(&self, zombie: &Zombie) -> bool {
        bag::supply(self.senses, ItemKind::Gun) >= zombie.health + SAVED_ROUNDS
    }

    pub(super) fn is_indoors(&self) -> bool {
        self.memory.house_at(self.senses.position).is_some()
    }

    fn has_been_chased_for(&self, ticks: u32) -> bool {
        self.plans.chase.is_some_and(|chase| chase.last_threatened_at > chase.began_at + ticks)
    }

    fn is_hemmed_in(&self) -> bool {
        self.plans.escape.is_some_and(|escape| escape.is_poor)
    }

    pub(super) fn turn_round(&mut self) -> Status {
        let Some(surprise) = self.plans.surprise else { return Status::Failure };
        self.walk_to(self.senses.position + surprise.facing * BOLT_METRES);
        self.action.facing = self.senses.facing.perp();
        self.action.run = true;
        self.keep_doing(Doing::Turn, "something that it cannot see has bitten it")
    }

    pub(super) fn shoot(&mut self) -> Status {
        let Some(threat) = self.threat else { return Status::Failure };
        let why = self.why_cornered().unwrap_or("a zombie is near, and its brain chose to fight");
        self.retreat(&threat);
        if self.distance_to(threat.position) >= TOO_NEAR_METRES {
            self.action.run = false;
        }
        self.fire_at(&threat);
        self.keep_doing(Doing::Shoot, why)
    }

    /// Turns to a zombie, and fires if it is in sight and the aim is good.
    pub(super) fn fire_at(&mut self, zombie: &Zombie) {
        self.action.facing = zombie.position - self.senses.position;
        if self.senses.zombies.contains(zombie) && is_on_target(self.senses, zombie) {
            self.action.hands = bag::fire(self.senses);
            self.plans.shot_at = self.action.hands.is_some().then_some(zombie.id);
        }
    }

    pub(super) fn flee(&mut self) -> Status {
        let Some(threat) = self.threat else { return Status::Failure };
        let heading_for = self.retreat(&threat);
        // It must keep its eyes on an item in order to grab it.
        let is_grabbing =
            heading_for.is_some_and(|loot| self.distance_to(loot.position) < TOO_NEAR_METRES);
        if !is_grabbing && self.should_look_back(&threat) {
            self.action.facing = threat.position - self.senses.position;
        }
        self.give_up_guarded_house(&threat);
        let why = if bag::supply(self.senses, ItemKind::Gun) == 0 {
            "a zombie is near, and it has no gun"
        } else if !self.can_spare_rounds_for(&threat) {
            "a zombie is near, and it has no rounds to spare"
        } else {
            "a zombie is near, and a shot would bring more"
        };
        self.keep_doing(Doing::Flee, why)
    }

    fn should_look_back(&self, threat: &Zombie) -> bool {
        let sighting = self.memory.zombies.iter().find(|known| known.what.id == threat.id);
        let is_stale = sighting.is_some_and(|seen| self.senses.tick > seen.tick + LOOK_BACK_TICKS);
        is_stale || self.distance_to(threat.position) < TOO_NEAR_METRES
    }

    /// Marks a house as unsafe, if a slow zombie inside has long kept the bot from getting in.
    fn give_up_guarded_house(&mut self, threat: &Zombie) {
        if let Some(house) = self.memory.house_at(threat.position)
            && threat.breed != Breed::Runner
            && !self.is_indoors()
            && self.is_hemmed_in()
            && self.has_been_chased_for(HOPELESS_CHASE_TICKS)
        {
            self.memory.houses[house].unsafe_until = self.senses.tick + AVOID_HOUSE_TICKS;
        }
    }

    /// Gets away, towards its errand if it can. Returns any item that it is still heading for.
    fn retreat(&mut self, threat: &Zombie) -> Option<Loot> {
        let loot = self.set_out_on_errand();
        let escape = self.choose_escape();
        // With no gun, fleeing a runner would never end.
        let dashes_for_item = loot.is_some_and(|loot| {
            self.is_vital(&loot) && self.distance_to(loot.position) < DASH_METRES
        });
        let errand_is_escape = self.going.is_some_and(|errand| errand.goal == escape.course.goal);
        let keeps_to_errand = dashes_for_item || errand_is_escape;
        if !keeps_to_errand {
            self.walk_to(escape.course.goal);
        }

        let close_call =
            if threat.breed == Breed::Runner { CLOSE_RUNNER_METRES } else { CLOSE_WALKER_METRES };
        let is_pressed = escape.is_poor || self.distance_to(threat.position) < close_call;
        let saved_stamina = if is_pressed { 0.0 } else { SAVED_STAMINA };
        self.action.run = self.senses.stamina > saved_stamina;
        if keeps_to_errand { loot } else { None }
    }

    /// Picks an errand to flee towards. Returns the item, if that is to fetch one.
    ///
    /// This is part of the one leaf `flee`, so its order is its own, and does not follow the tree's.
    fn set_out_on_errand(&mut self) -> Option<Loot> {
        if self.fetch() != Status::Failure {
            return self.wanted_item();
        }
        if self.search() == Status::Failure && self.explore() == Status::Failure {
            self.make_round();
        }
        None
    }
}
