//! Zombies: flight first, and shooting when that fails.

use super::{Board, Doing, cheapest};
use crate::scenes::zombies::pack;
use crate::scenes::zombies::player::is_on_target;
use crate::sim::ticks;
use crate::survivor::{Breed, ItemKind, Zombie};

/// A zombie as near as the first is a threat whatever it is doing, and at the second is about to bite.
const TOO_NEAR: f32 = 3.0;
const UPON_IT: f32 = 1.7;
/// A zombie that closes at this speed is coming for it.
pub(super) const CHASING: f32 = 1.5;
/// A chase is over after this long with no threat.
const CALM_TICKS: u32 = ticks(2.5);
/// After a chase of the first, it shoots. After the second, it gives up a house that is guarded.
const CHASE_TICKS: [u32; 2] = [ticks(3.0), ticks(7.5)];
const UNSAFE_TICKS: u32 = ticks(15.0);
/// While fleeing, it looks back once it has not seen the threat for this long.
const LOOK_BACK_TICKS: u32 = ticks(1.5);
/// Rounds that it keeps for runners, and stamina that it keeps for a close call.
const SAVED_ROUNDS: u32 = 2;
const SAVED_STAMINA: f32 = 6.4;
/// It risks a bite for a vital item within this.
const DASH: f32 = 5.0;

impl Board<'_> {
    /// Works out what threatens it, before the brain is asked.
    pub(super) fn assess(&mut self) {
        let (here, tick) = (self.senses.position, self.senses.tick);
        self.notice_rut();
        // Once it is running it wants more room, or it would stop and start at the edge.
        let is_fleeing = self.plans.chased.is_some_and(|[_, last]| last + 1 == tick);
        let range = self.doctrine.flee_range * if is_fleeing { 1.3 } else { 1.0 };
        let is_threat = |zombie: &Zombie| {
            let closing = zombie.velocity.dot((here - zombie.position).normalize_or_zero());
            let reach = if closing > CHASING {
                range * (closing / 4.0).max(1.0)
            } else {
                range.min(TOO_NEAR)
            };
            self.gap(zombie.position) < reach
        };
        let threats = self.memory.zombies.iter().map(|known| known.what).filter(is_threat);
        self.threat = cheapest(threats, |it| self.gap(it.position) - 0.5 * it.velocity.length());
        self.plans.chased = match (self.threat, self.plans.chased) {
            (Some(_), chased) => Some([chased.map_or(tick, |chased| chased[0]), tick]),
            (None, chased) => chased.filter(|chased| tick < chased[1] + CALM_TICKS),
        };
        if self.senses.bitten && self.plans.surprised.is_none() {
            self.plans.surprised = Some((self.senses.facing, tick));
        }
        let is_explained =
            self.senses.zombies.first().is_some_and(|it| self.gap(it.position) < 5.0);
        self.plans.surprised.take_if(|&mut (_, at)| is_explained || tick > at + ticks(1.1));
    }

    pub(super) fn turn_round(&mut self) -> Option<()> {
        let (faced, _) = self.plans.surprised?;
        self.walk_to(self.senses.position + faced * 5.0);
        (self.action.facing, self.action.run) = (self.senses.facing.perp(), true);
        self.does(Doing::Turn, "something that it cannot see has bitten it")
    }

    fn has_been_chased(&self, ticks: u32) -> bool {
        self.plans.chased.is_some_and(|[since, now]| now > since + ticks)
    }

    fn is_hemmed_in(&self) -> bool {
        self.plans.refuge.is_some_and(|(_, is_poor)| is_poor)
    }

    pub(super) fn why_cornered(&self) -> Option<&'static str> {
        let threat = self.threat?;
        if threat.breed == Breed::Runner {
            Some("a runner is too fast to walk away from")
        } else if pack::supply(self.senses, ItemKind::Gun) < threat.health + SAVED_ROUNDS {
            None
        } else if self.gap(threat.position) < UPON_IT {
            Some("that zombie is too near to slip past")
        } else if self.memory.house_at(self.senses.position).is_some() {
            Some("indoors, there is no room to run")
        } else if threat.breed != Breed::Heavy && self.has_been_chased(CHASE_TICKS[0]) {
            Some("it has tried, and cannot shake them off")
        } else {
            self.is_hemmed_in().then_some("every way out passes a zombie")
        }
    }

    /// Gets away, towards its errand if it can. Returns whether it is about to pick something up.
    fn retreat(&mut self, threat: &Zombie) -> bool {
        let loot = self.fetch().and_then(|()| self.wanted_item());
        if loot.is_none() {
            self.search().or_else(|| self.explore()).or_else(|| self.make_round());
        }
        let (refuge, is_poor) = self.refuge();
        // With no gun, fleeing a runner would never end.
        let dashes =
            loot.is_some_and(|loot| self.is_vital(&loot) && self.gap(loot.position) < DASH);
        let goes_on = dashes || self.going.is_some_and(|[goal, _]| goal == refuge.goal);
        if !goes_on {
            self.walk_to(refuge.goal);
        }
        let is_pressed = is_poor
            || self.gap(threat.position) < if threat.breed == Breed::Runner { 5.5 } else { 2.4 };
        self.action.run = self.senses.stamina > if is_pressed { 0.0 } else { SAVED_STAMINA };
        goes_on && loot.is_some_and(|loot| self.gap(loot.position) < TOO_NEAR)
    }

    pub(super) fn flee(&mut self) -> Option<()> {
        let (threat, here, tick) = (self.threat?, self.senses.position, self.senses.tick);
        let is_grabbing = self.retreat(&threat);
        let seen = self.memory.zombies.iter().find(|known| known.what.id == threat.id)?.tick;
        if !is_grabbing && (self.gap(threat.position) < TOO_NEAR || tick > seen + LOOK_BACK_TICKS) {
            self.action.facing = threat.position - here;
        }
        let [own, guarded] = [here, threat.position].map(|place| self.memory.house_at(place));
        if let Some(house) = guarded.filter(|_| own.is_none() && threat.breed != Breed::Runner)
            && self.is_hemmed_in()
            && self.has_been_chased(CHASE_TICKS[1])
        {
            self.memory.houses[house].unsafe_until = tick + UNSAFE_TICKS;
        }
        self.does(
            Doing::Flee,
            match pack::supply(self.senses, ItemKind::Gun) {
                0 => "a zombie is near, and it has no gun",
                rounds if rounds < threat.health + SAVED_ROUNDS => {
                    "a zombie is near, and it has no rounds to spare"
                }
                _ => "a zombie is near, and a shot would bring more",
            },
        )
    }

    pub(super) fn shoot(&mut self) -> Option<()> {
        let (threat, why) = (self.threat?, self.why_cornered());
        self.retreat(&threat);
        self.action.run &= self.gap(threat.position) < TOO_NEAR;
        self.fire_at(&threat);
        self.does(Doing::Shoot, why.unwrap_or("a zombie is near, and its brain chose to fight"))
    }

    /// Turns to it, and fires if it is in sight and the aim is good.
    pub(super) fn fire_at(&mut self, zombie: &Zombie) {
        self.action.facing = zombie.position - self.senses.position;
        if self.senses.zombies.contains(zombie) && is_on_target(self.senses, zombie) {
            self.action.hands = pack::trigger(self.senses);
            self.plans.shot_at = self.action.hands.map(|_| zombie.id);
        }
    }
}
