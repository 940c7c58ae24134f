//! A round: the hero's life, and beside it a rival's, who shows as a ghost in the hero's town.
//!
//! The rules of one life are in `Life::step`.

use super::contestant::{self, Contestant, Mind};
use super::life::{FIRST_SPAWNED_ID, HUNGER_ID, Life, PURGE_ID};
use super::params::Params;
use super::systems::sight;
use super::town::Town;
use super::{HUNGER, PURGE, ZOMBIE, scores, xray};
use crate::common::identity::Identity;
use crate::mind::trace::NoTrace;
use crate::sim::metric::Metric;
use crate::sim::outside::Control;
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId, Clock, Game, Output, Random, Settings, Tick, Verdict, ticks};
use serde::Serialize;
use std::sync::Arc;

/// A player is left to see how they died for this long.
const LINGER_TICKS: u32 = ticks(1.5);
/// Nobody wants to wait for a ghost. Once the hero's life is over, it plays this many ticks in each.
const HURRY_TICKS: u32 = 120;

const HERO: usize = 0;
const RIVAL: usize = 1;

#[derive(Clone, Serialize)]
pub struct LastSurvivor {
    /// The hero, and any rival. Their ids are their indices here.
    pub contestants: Vec<Contestant>,
    has_ended: bool,
    #[serde(skip)]
    pub town: Arc<Town>,
    #[serde(skip)]
    pub params: Params,
}

impl LastSurvivor {
    pub fn hero(&self) -> &Contestant {
        &self.contestants[HERO]
    }

    pub fn rival(&self) -> Option<&Contestant> {
        self.contestants.get(RIVAL)
    }

    /// Whether only the rival is still going.
    pub fn is_hurrying(&self, clock: Clock) -> bool {
        self.hero().is_done(clock) && self.rival().is_some_and(|rival| !rival.is_done(clock))
    }

    /// Plays all but one of the rival's ticks, unseen and unheard.
    fn hurry_rival(&mut self, tick: &Tick) {
        let rival = &mut self.contestants[RIVAL];
        for _ in 1..HURRY_TICKS {
            if !rival.is_done(tick.clock) {
                rival.step(tick.input, &self.town, &self.params, &mut Output::default());
            }
        }
    }

    /// Whether the round ends with the tick that has just been played. `clock` is from before it.
    fn should_end(&self, clock: Clock) -> bool {
        let hero = self.hero();
        let mut last_tick = hero.life.tick;
        if hero.is_players() && hero.life.fate.is_some() {
            last_tick += LINGER_TICKS;
        }
        let ticks_played = clock.now + 1;
        let has_waited = ticks_played >= last_tick.min(clock.limit.unwrap_or(u32::MAX));
        has_waited && self.contestants.iter().all(|contestant| contestant.is_done(clock))
    }

    /// The hero stays on show when it is dead, and a ghost does not.
    fn survivor_agents(&self) -> impl Iterator<Item = Agent> {
        let living_rival = self.rival().filter(|rival| rival.life.fate.is_none());
        std::iter::once(self.hero()).chain(living_rival).map(scores::survivor_agent)
    }
}

impl Game for LastSurvivor {
    type Params = Params;
    type Level = ();
    type Trace = NoTrace;
    const CONTROLS: &'static [Control] = super::brain::outside::CONTROLS;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let params = settings.params;
        let town = Town::new(rng);
        let mut contestants = Vec::new();
        for (mind, id) in contestant::choose_minds(settings).into_iter().zip(0..) {
            // With copies of one generator, both start among the same zombies and items.
            contestants.push(Contestant::new(mind, Life::new(id, &town, &params, rng.clone())));
        }
        Self { contestants, has_ended: false, town: Arc::new(town), params }
    }

    fn step(&mut self, tick: &mut Tick) {
        if self.is_hurrying(tick.clock) && !self.wants_haste(tick.clock) {
            self.hurry_rival(tick);
        }
        xray::explain_watched_zombie(&self.hero().life, tick.out);
        for contestant in &mut self.contestants {
            if !contestant.is_done(tick.clock) {
                contestant.step(tick.input, &self.town, &self.params, tick.out);
            }
        }
        self.has_ended = self.should_end(tick.clock);
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, _: &mut Random) {
        self.params = settings.params;
        for contestant in &mut self.contestants {
            contestant.mind.retune(settings);
        }
    }

    fn time_limit(&self) -> Option<u32> {
        let seconds = self.params.round_seconds;
        (seconds > 0).then(|| ticks(seconds as f32))
    }

    fn is_over(&self, _: Clock) -> bool {
        self.has_ended
    }

    /// A program is asked between ticks, so only the arcade can hurry one.
    fn wants_haste(&self, clock: Clock) -> bool {
        let is_program = |rival: &Contestant| matches!(rival.mind, Mind::Outside { .. });
        self.is_hurrying(clock) && self.rival().is_some_and(is_program)
    }

    fn sight_of(&self, bot: AgentId) -> f32 {
        sight::sense(&self.contestants[bot as usize].life, &self.town, &self.params).view_range
    }

    fn verdict(&self) -> Verdict {
        match self.rival() {
            Some(_) => Verdict::HighestScore,
            None => Verdict::WonBy(self.hero().who()),
        }
    }

    fn ticks_played(&self, who: Identity, clock: Clock) -> u32 {
        let contestant = self.contestants.iter().find(|contestant| contestant.who() == who);
        contestant.map_or(clock.now, |contestant| contestant.life.tick)
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        match id {
            HUNGER_ID => Some(HUNGER),
            PURGE_ID => Some(PURGE),
            FIRST_SPAWNED_ID.. => Some(ZOMBIE),
            _ => self.contestants.get(id as usize).map(Contestant::who),
        }
    }

    fn agents(&self, clock: Clock) -> Vec<Agent> {
        // A player can open the mind of whatever bit them.
        if self.hero().is_players() {
            self.everyone(clock)
        } else {
            self.survivor_agents().collect()
        }
    }

    fn everyone(&self, _: Clock) -> Vec<Agent> {
        self.survivor_agents().chain(scores::zombie_agents(&self.hero().life)).collect()
    }

    fn favourite(&self, _: Clock) -> Option<AgentId> {
        self.survivor_agents().find(|agent| agent.player.is_none()).map(|agent| agent.id)
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        self.contestants.iter().map(scores::standing).collect()
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn heap_bytes(&self) -> usize {
        self.contestants.iter().map(Contestant::bytes).sum()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        super::town::BOUNDS.contains(position.truncate())
    }
}
