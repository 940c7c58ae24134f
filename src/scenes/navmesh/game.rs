//! The rules: a commander sends a squad across a navigation mesh, to hold beacons against patrols.

use super::components::{Route, Side, Unit, sightings};
use super::field::{self, Field};
use super::level::Level;
use super::params::{Params, is_workshop};
use super::systems::beacons::{self, Beacon};
use super::systems::command::{self, Commander};
use super::systems::{combat, movement, patrols, spawning};
use super::xray::{self, Stages};
use super::{COMMANDER_BOT, brain, components, scores};
use crate::ai::navmesh::Navigator;
use crate::common::identity::Identity;
use crate::files::polygons;
use crate::sim::cursor::BOARD;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::world::World;
use crate::sim::{
    Agent, AgentId, Clock, Game, Random, Revision, Scratch, Settings, Tick, Verdict, ticks,
};
use glam::{DVec2, dvec2};
use serde::Serialize;

/// The agent that is the cursor.
pub const COMMANDER: AgentId = 0;

#[derive(Clone, Serialize)]
pub struct Navmesh {
    /// The units, in order of id.
    pub world: World,
    pub field: Field,
    pub navigator: Scratch<Navigator>,
    pub beacons: Vec<Beacon>,
    pub commander: Commander,
    pub squad: Team,
    pub patrols: Team,
    #[serde(skip)]
    pub params: Params,
    /// In the workshop there are no patrols, and any obstacle can be moved.
    pub is_workshop: bool,
    pub has_player: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Team {
    /// Where its units start, and come back.
    pub base: DVec2,
    pub points: u32,
    pub captures: u32,
    pub units_lost: u32,
}

impl Navmesh {
    pub fn team(&mut self, side: Side) -> &mut Team {
        match side {
            Side::Squad => &mut self.squad,
            Side::Patrols => &mut self.patrols,
        }
    }

    pub fn commanders_identity(&self) -> Identity {
        if self.has_player { Identity::PLAYER } else { COMMANDER_BOT }
    }
}

impl Game for Navmesh {
    type Params = Params;
    type Level = Level;
    type Trace = Stages;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let field = Field::new(settings.level, settings.params.radius.into(), rng);
        let team_at = |across: f64| Team {
            base: field.nearest(dvec2(across, 0.5) * BOARD.as_dvec2()),
            ..Team::default()
        };
        let mut game = Self {
            world: components::empty_world(),
            squad: team_at(0.07),
            patrols: team_at(0.93),
            field,
            navigator: Scratch::default(),
            beacons: Vec::new(),
            commander: Commander::default(),
            params: settings.params,
            is_workshop: is_workshop(settings.setup),
            has_player: settings.setup.players > 0,
        };
        beacons::place_first(&mut game, rng);
        spawning::muster(&mut game);
        game
    }

    fn step(&mut self, tick: &mut Tick) {
        command::work_cursor(self, tick);
        patrols::give_orders(self, tick);
        movement::steer(self, tick.now());
        xray::record(self, tick);
        movement::obey_players(&mut self.world, tick);
        movement::advance(&mut self.world, &self.field, tick.now());
        combat::exchange_fire(self, tick);
        combat::respawn_and_heal(self, tick);
        beacons::contest(self, tick);
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, _: &mut Random) {
        self.field.edit(|floor| floor.radius = settings.params.radius.into());
        if settings.params.method() != self.params.method() {
            for route in self.world.query_mut::<&mut Route>() {
                route.field_version = None;
            }
        }
        self.params = settings.params;
        spawning::muster(self);
        movement::put_back_on_mesh(&mut self.world, &self.field);
    }

    fn check_level(params: &Params, level: &Level) -> Result<(), String> {
        match level {
            Level::Drawn(floor) => field::check_radius(floor, params.radius),
            Level::Rubble => Ok(()),
        }
    }

    fn time_limit(&self) -> Option<u32> {
        Some(ticks(self.params.round_seconds as f32))
    }

    fn verdict(&self) -> Verdict {
        if self.is_workshop && self.has_player { Verdict::NoContest } else { Verdict::HighestScore }
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        if id == COMMANDER {
            return Some(self.commanders_identity());
        }
        self.world.query::<&Unit>().iter().find(|unit| unit.id == id).map(|unit| unit.side.who())
    }

    fn agents(&self, clock: Clock) -> Vec<Agent> {
        scores::agents(self, clock.now)
    }

    /// The leader of those who are selected.
    fn favourite(&self, clock: Clock) -> Option<AgentId> {
        let units = sightings(&self.world, clock.now);
        let selected = units.iter().find(|seen| seen.unit.is_selected)?;
        Some(brain::formation::leader_of(selected, &units).unit.id)
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(self)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn creation(&self) -> Option<String> {
        self.is_workshop.then(|| polygons::write(&self.field.floor))
    }

    fn revision(&self, _: Clock) -> Revision {
        Revision { restarts: 0, changes: if self.is_workshop { self.commander.edits } else { 0 } }
    }

    fn heap_bytes(&self) -> usize {
        let corners: usize = self
            .world
            .query::<&Route>()
            .iter()
            .flat_map(|route| &route.corners)
            .map(Vec::len)
            .sum();
        self.world.bytes() + self.field.heap_bytes() + corners * size_of::<DVec2>()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, BOARD.extend(0.0)) == position
    }
}
