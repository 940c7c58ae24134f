//! The rules: a crowd passes through a hall, while a stationmaster helps it or two runners race in it.

use super::barriers::Barriers;
use super::brain::FlowFields;
use super::gates::Gates;
use super::hall::{Hall, Layout, MIDDLE};
use super::params::{Params, Tuning};
use super::people::{
    FIRST_TRAVELLER, LEAD, Runner, SECOND_RUNNER, Stationmaster, Stream, Traveller,
};
use super::scores::{self, Tally};
use super::systems::{controls, entering, leaving, racing, routing, station, walking};
use super::xray::{self, velocities::VelocitySpace};
use super::{MASTER, RIVAL, RUNNER, TRAVELLER};
use crate::ai::crowd::{Choice, Crowd};
use crate::common::identity::Identity;
use crate::sim::input::MAX_PLAYERS;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Scratch, Settings, Tick};
use glam::vec2;
use serde::Serialize;
use std::sync::Arc;

/// About this many of a round's travellers wear a ring, and can be picked, followed and taken over.
const RINGED: u32 = 40;
/// More than the gates, the runners and the stationmaster's clicks take.
const SMALL_LISTS_BYTES: usize = 256;

#[derive(Clone, Serialize)]
pub struct RushHour {
    /// In order of id, so any runners come first.
    pub travellers: Vec<Traveller>,
    /// The station has a stationmaster, and every other hall has two runners.
    pub master: Option<Stationmaster>,
    pub runners: Vec<Runner>,
    pub gates: Gates,
    pub barriers: Barriers,
    pub flow: FlowFields,
    pub tally: Tally,
    /// The tick at which this crowd set out.
    started_at: u32,
    /// Whom each player had in the last tick.
    pub held: [Option<AgentId>; MAX_PLAYERS],
    /// Where everyone was before this tick's step. All choices are made from it.
    pub snapshot: Scratch<Crowd>,
    /// For each of the snapshot's slots.
    pub choices: Scratch<Vec<Choice>>,
    #[serde(skip)]
    pub hall: Arc<Hall>,
    #[serde(skip)]
    pub tuning: Tuning,
    #[serde(skip)]
    pub has_player: bool,
}

impl RushHour {
    /// Ticks since this crowd set out. The doors and the trains keep time by it.
    pub fn age(&self, clock: Clock) -> u32 {
        clock.now - self.started_at
    }

    /// A traveller's place in the array, while it is in the hall.
    pub fn index_of(&self, id: AgentId) -> Option<usize> {
        self.travellers.binary_search_by_key(&id, |traveller| traveller.id).ok()
    }

    pub fn is_ringed(&self, traveller: &Traveller) -> bool {
        let spacing = self.tuning.agents.div_ceil(RINGED);
        traveller.is_runner() || (traveller.id - FIRST_TRAVELLER).is_multiple_of(spacing)
    }

    pub fn has_trains_for(&self, stream: Stream) -> bool {
        self.hall.layout == Layout::Station && stream == Stream::Blue
    }

    pub fn is_held(&self, id: AgentId) -> bool {
        self.held.contains(&Some(id))
    }

    /// The player whose own seat this is.
    pub fn owner(&self, id: AgentId) -> Option<usize> {
        (id == LEAD && self.has_player).then_some(0)
    }

    /// Who an agent is when no player has its seat.
    pub fn bot(&self, id: AgentId) -> Identity {
        match id {
            LEAD if self.master.is_some() => MASTER,
            LEAD => RUNNER,
            SECOND_RUNNER => RIVAL,
            _ => TRAVELLER,
        }
    }

    pub fn identity(&self, id: AgentId) -> Identity {
        if self.owner(id).is_some() { Identity::PLAYER } else { self.bot(id) }
    }
}

impl Game for RushHour {
    type Params = Params;
    type Level = ();
    type Trace = VelocitySpace;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let layout = Layout::of(settings.setup);
        let tuning = Tuning::new(&settings.params, layout);
        let hall = Hall::new(layout);
        let is_station = layout == Layout::Station;
        let mut game = Self {
            travellers: Vec::new(),
            master: is_station.then(Stationmaster::new),
            runners: if is_station { Vec::new() } else { vec![Runner::FRESH; 2] },
            gates: Gates::new(&hall),
            barriers: Barriers::new(&hall, &tuning.orca),
            flow: FlowFields::new(),
            tally: Tally::default(),
            started_at: 0,
            held: Default::default(),
            snapshot: Scratch::default(),
            choices: Scratch::default(),
            hall: Arc::new(hall),
            tuning,
            has_player: settings.setup.players > 0,
        };
        entering::populate(&mut game, rng);
        routing::build_all_fields(&mut game);
        game
    }

    fn step(&mut self, tick: &mut Tick) {
        let age = self.age(tick.clock);
        controls::note_holds(self, tick.input);
        station::work(self, age, tick);
        walking::take_snapshot(self);
        let orders = controls::give_orders(self, tick);
        xray::record_walker(self, &orders, tick.out);
        walking::walk(self, &orders);
        self.barriers.raise_posts(&self.travellers, &self.hall, &self.tuning.orca);
        racing::touch_flags(self, tick.out);
        leaving::let_out(self, age, tick.out);
        entering::let_in(self, age, tick.rng);
        routing::refresh_fields(self, age);
    }

    fn retune(&mut self, settings: &Settings<Self>, clock: Clock, rng: &mut Random) {
        if settings.params.agents == self.tuning.agents {
            self.tuning = Tuning::new(&settings.params, self.hall.layout);
            return;
        }
        // Another number of people needs another size of hall, so a new crowd sets out.
        let fresh = Self::new(settings, rng);
        *self =
            Self { started_at: clock.now, master: self.master.take(), held: self.held, ..fresh };
    }

    fn time_limit(&self) -> Option<u32> {
        Some(self.started_at + self.tuning.round_ticks)
    }

    fn is_over(&self, clock: Clock) -> bool {
        clock.is_up() || self.tally.arrived == self.tuning.agents
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.identity(id))
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        scores::agents(self, self.travellers.iter().filter(|traveller| self.is_ringed(traveller)))
    }

    fn everyone(&self, _: Clock) -> Vec<Agent> {
        scores::agents(self, self.travellers.iter())
    }

    /// It is the ringed traveller who is nearest to a place a little left of the middle.
    fn favourite(&self, _: Clock) -> Option<AgentId> {
        let place = MIDDLE * vec2(0.6, 1.0);
        self.travellers
            .iter()
            .filter(|traveller| !traveller.is_runner() && self.is_ringed(traveller))
            .min_by_key(|traveller| traveller.walker.position.distance(place) as u32)
            .map(|traveller| traveller.id)
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(self)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn heap_bytes(&self) -> usize {
        let lists = size_of_val(&self.travellers[..]) + size_of_val(&self.barriers.posts[..]);
        self.flow.heap_bytes() + lists + SMALL_LISTS_BYTES
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, crate::sim::cursor::BOARD.extend(0.0)) == position
    }
}
