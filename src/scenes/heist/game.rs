//! The rules: the thief has until dawn, and a few lives, to take every jewel and get out.

use super::brain::guard::GuardBrain;
use super::brain::guard::blackboard::Blackboards;
use super::brain::guard::goals::Goal;
use super::brain::thief::ThiefBrain;
use super::components::{Body, Controls, Seat, Vision};
use super::house::House;
use super::level::{Level, Museum, tile_of};
use super::params::{Params, THINK_TICKS};
use super::systems::endings::{CURTAIN_TICKS, Ending, Outcome};
use super::systems::hunts::Hunts;
use super::systems::{
    actions, controls, decisions, endings, fixtures, perception, spawning, zones,
};
use super::xray::Reasoning;
use super::{SECURITY, THIEF, components, scores, xray};
use crate::ai::crowd::Crowd;
use crate::ai::plan::Zone;
use crate::mind::brain::{Logic, Rulebook};
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::world::World;
use crate::sim::{
    Agent, AgentId, Clock, Game, Random, Scratch, Settings, Setup, Tick, Verdict, ticks,
};
use hecs::{Component, Entity, Ref};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Serialize)]
pub struct Heist {
    pub world: World,
    pub thief: Entity,
    /// The guards and porters, in order of id.
    pub staff: Vec<Entity>,
    pub house: House,
    pub blackboards: Blackboards,
    /// Who has which role in each of the museum's smart zones.
    pub zones: Vec<Zone>,
    /// Whether any of the staff saw anything of the thief at the last look.
    pub is_thief_seen: bool,
    /// For how long some guard has had hold of the thief.
    pub grabbed_ticks: u32,
    /// How the thief's present try has ended, if it has.
    pub ending: Option<Ending>,

    pub catches: u32,
    pub hunts: Hunts,
    /// For each room, whether the thief has been in it.
    pub rooms_entered: Vec<bool>,
    /// Why the guards' rules could not be run.
    pub failure: Option<String>,

    pub crowd: Scratch<Crowd>,
    #[serde(skip)]
    pub params: Params,
    #[serde(skip)]
    pub rulebook: Arc<Rulebook>,
    #[serde(skip)]
    has_player: bool,
}

impl Game for Heist {
    type Params = Params;
    type Level = Level;
    type Trace = Reasoning;

    fn new(settings: &Settings<Self>, _: &mut Random) -> Self {
        let setup = settings.setup;
        Self::at_dusk(&settings.level.museum, settings.params, rulebook(setup), setup.players > 0)
    }

    fn step(&mut self, tick: &mut Tick) {
        // The clock as it will be when this tick has been played.
        let after = Clock { now: tick.now() + 1, ..tick.clock };
        match self.ending {
            None => self.play(tick, after),
            Some(ending) if ending.has_been_shown(after) && self.outcome(after).is_none() => {
                self.start_again()
            }
            Some(_) => {}
        }
        if let Some(thought) = tick.out.watch.and_then(|id| xray::thought(self, id, after.now)) {
            tick.out.thought = Some(thought);
        }
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, _: &mut Random) {
        self.params = settings.params;
        self.blackboards.issue_radios(self.params.has_radio, self.staff.len());
        let rulebook = rulebook(settings.setup);
        if rulebook != self.rulebook {
            for brain in self.world.query_mut::<&mut GuardBrain>() {
                brain.retrain(&rulebook);
            }
            self.rulebook = rulebook;
        }
    }

    fn time_limit(&self) -> Option<u32> {
        Some(ticks(self.params.round_seconds as f32))
    }

    fn is_over(&self, clock: Clock) -> bool {
        self.ending.is_some_and(|ending| ending.has_been_shown(clock))
    }

    fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Under a player's hand it is still the thief that wins.
    fn verdict(&self) -> Verdict {
        match self.ending.map(|ending| ending.outcome) {
            Some(Outcome::Escaped) => Verdict::WonBy(THIEF),
            Some(Outcome::Caught | Outcome::Morning) => Verdict::WonBy(SECURITY),
            None => Verdict::NoContest,
        }
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        scores::agents(self)
    }

    /// Of the guards with the most urgent goal, the nearest to the thief.
    fn favourite(&self, _: Clock) -> Option<AgentId> {
        let thief = self.thief_has::<Body>().position;
        let mut staff = self.world.query::<(&Seat, &Body, &GuardBrain)>();
        let guards = staff.iter().filter(|(seat, ..)| !seat.is_porter());
        let rank = |body: &Body, goal: Goal| (goal, body.position.distance(thief) as u32);
        let first = guards.min_by_key(|(_, body, brain)| rank(body, brain.intention.goal));
        first.map(|(seat, ..)| seat.id)
    }

    fn standings(&self, clock: Clock) -> Vec<Standing> {
        let sides = scores::sides(self, clock);
        vec![sides.security, sides.thief]
    }

    fn metrics(&self, clock: Clock) -> Vec<Metric> {
        scores::metrics(self, clock)
    }

    fn heap_bytes(&self) -> usize {
        /// A zone has two short lists.
        const ZONE_BYTES: usize = 512;
        let mut bytes = self.world.bytes() + self.house.heap_bytes();
        for (vision, brain) in &mut self.world.query::<(&Vision, &GuardBrain)>() {
            bytes += size_of_val(&vision.tiles[..]) + brain.heap_bytes();
        }
        bytes += self.thief_has::<ThiefBrain>().heap_bytes();
        bytes += self.blackboards.heap_bytes(&self.house.museum) + ZONE_BYTES * self.zones.len();
        bytes + size_of_val(&self.staff[..]) + self.rooms_entered.len()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        !self.house.museum.is_solid(tile_of(position.truncate()))
    }
}

impl Heist {
    /// Everything is in its place, and the thief is at the door.
    fn at_dusk(
        museum: &Arc<Museum>,
        params: Params,
        rulebook: Arc<Rulebook>,
        has_player: bool,
    ) -> Self {
        let mut world = components::empty_world();
        let thief = spawning::spawn_thief(&mut world, museum, has_player);
        let staff = spawning::spawn_staff(&mut world, museum, &rulebook);
        let mut rooms_entered = vec![false; museum.rooms.len()];
        rooms_entered[museum.room(museum.exit)] = true;
        Self {
            blackboards: Blackboards::new(museum, params.has_radio, staff.len()),
            world,
            thief,
            staff,
            house: House::new(museum.clone()),
            zones: zones::empty_zones(museum),
            is_thief_seen: false,
            grabbed_ticks: 0,
            ending: None,
            catches: 0,
            hunts: Hunts::default(),
            rooms_entered,
            failure: None,
            crowd: Scratch::default(),
            params,
            rulebook,
            has_player,
        }
    }

    fn play(&mut self, tick: &mut Tick, after: Clock) {
        if tick.now().is_multiple_of(THINK_TICKS) {
            perception::staff_sense(self, tick.now());
            zones::advance(self, tick.now());
            decisions::staff_think(self, tick);
            decisions::thief_thinks(self, tick.clock);
            self.hunts.keep_count(&self.blackboards, self.thief_position(), tick);
        }
        controls::work(self, tick);
        actions::thief_acts(&mut self.world, &mut self.house, tick);
        actions::staff_act(&mut self.world, &mut self.house, tick);

        let thief = self.thief_position();
        fixtures::advance(&mut self.house, &mut self.world, thief, after.now, tick.out);
        self.rooms_entered[self.house.museum.room(tile_of(thief))] = true;
        endings::check(self, after, tick.out);
    }

    /// Puts the jewels and the staff back, and the thief at the door. The clock runs on.
    fn start_again(&mut self) {
        let mut fresh =
            Self::at_dusk(&self.house.museum, self.params, self.rulebook.clone(), self.has_player);
        let old_controls = self.world.query_mut::<&Controls>();
        for (new, old) in fresh.world.query_mut::<&mut Controls>().into_iter().zip(old_controls) {
            new.is_held = old.is_held;
        }
        *self = Self {
            catches: self.catches,
            hunts: Hunts { last_seen: None, ..self.hunts },
            rooms_entered: self.rooms_entered.clone(),
            ..fresh
        };
    }

    /// How the whole round has ended, if it has. A thief who is caught may have another try.
    pub fn outcome(&self, clock: Clock) -> Option<Outcome> {
        let ending = self.ending?;
        let has_time = clock.limit.is_none_or(|dawn| ending.tick + 2 * CURTAIN_TICKS < dawn);
        let has_another_try =
            ending.outcome == Outcome::Caught && self.catches < self.params.lives && has_time;
        (!has_another_try).then_some(ending.outcome)
    }

    /// One of the components that the thief always has.
    pub fn thief_has<T: Component>(&self) -> Ref<'_, T> {
        self.world.get::<&T>(self.thief).expect("the thief has this component")
    }

    pub fn thief_position(&self) -> glam::Vec2 {
        self.thief_has::<Body>().position
    }

    /// The guard or porter who has this id.
    pub fn staff_member(&self, id: AgentId) -> Option<Entity> {
        self.staff.get((id as usize).checked_sub(1)?).copied()
    }
}

/// A guest's rules, or else ours.
fn rulebook(setup: &Setup) -> Arc<Rulebook> {
    for brain in setup.brains.iter().rev() {
        if let Logic::Rules(rulebook) = &brain.logic {
            return rulebook.clone();
        }
    }
    unreachable!("a rulebook is shipped")
}
