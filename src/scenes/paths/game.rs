//! A round of the game, or of the lab. The searches themselves are in `ai::grid`.

use super::layout::Layout;
use super::level::Level;
use super::maps::{self, MapSource};
use super::params::{Params, PathsMode};
use super::race::{Race, Searcher};
use super::systems::course::{Course, REVEAL_TICKS};
use super::systems::lab::Lab;
use super::xray::{self, RaceBoard};
use super::{PAINTER, WALKER, brain, scores};
use crate::common::identity::Identity;
use crate::files::tiles::TileMap;
use crate::sim::cursor::Handling;
use crate::sim::input::{Hold, Input};
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Revision, Settings, Tick, Verdict, ticks};
use glam::Vec2;
use serde::Serialize;

/// The walker, or in the lab the painter.
pub const HERO: AgentId = 0;

#[derive(Clone, Serialize)]
pub enum Activity {
    Game(Course),
    Lab(Lab),
}

#[derive(Clone, Serialize)]
pub struct Paths {
    pub race: Race,
    pub activity: Activity,
    /// The agent through which a player has the controls.
    pub held: Option<AgentId>,
    pub has_player: bool,
    #[serde(skip)]
    pub params: Params,
}

impl Paths {
    pub fn layout(&self) -> Layout {
        Layout::whole(self.race.map().grid.size())
    }

    pub fn bot(&self) -> Identity {
        match self.activity {
            Activity::Game(_) => WALKER,
            Activity::Lab(_) => PAINTER,
        }
    }

    pub fn hero(&self) -> Identity {
        if self.has_player { Identity::PLAYER } else { self.bot() }
    }

    /// A search is said to be at the tile that it has just expanded.
    pub fn position(&self, id: AgentId) -> Vec2 {
        match (Searcher::with_id(id), &self.activity) {
            (None, Activity::Game(course)) => course.walker.position(&self.layout(), 1.0),
            (None, Activity::Lab(lab)) => lab.cursor.at,
            (Some(searcher), _) => {
                let [start, _] = self.race.map().ends;
                let latest = self.race.of(searcher).latest_by(self.race.steps());
                self.layout().centre(latest.map_or(start, |node| node.at))
            }
        }
    }

    /// A search has no body, so whoever takes one over gets the walker or the brush.
    fn held_agent(&self, input: &Input) -> Option<AgentId> {
        if Handling::holding(input, HERO, self.has_player).is_some() {
            return Some(HERO);
        }
        input.holds.iter().find_map(|&hold| match hold {
            Hold::Bot(id) => Searcher::with_id(id).map(Searcher::id),
            _ => None,
        })
    }
}

impl Game for Paths {
    type Params = Params;
    type Level = Level;
    type Trace = RaceBoard;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let mode = PathsMode::of(settings.setup);
        let source = match *settings.level {
            Level::Drawn(_) => MapSource::Drawn,
            Level::Generated(index) => MapSource::of_generator(index),
        };
        let map = match settings.level {
            Level::Drawn(map) => TileMap::clone(map),
            Level::Generated(_) => maps::generate(source.style(0), mode == PathsMode::Game, rng),
        };
        let activity = match mode {
            PathsMode::Game => Activity::Game(Course::new(&map, source)),
            PathsMode::Lab | PathsMode::Race => {
                Activity::Lab(Lab::new(mode == PathsMode::Race, source.style(0)))
            }
        };
        Self {
            race: Race::new(map, settings.params.method()),
            activity,
            held: None,
            has_player: settings.setup.players > 0,
            params: settings.params,
        }
    }

    fn step(&mut self, tick: &mut Tick) {
        self.held = self.held_agent(tick.input);
        let persons = self
            .held
            .and_then(|id| Handling::holding(tick.input, id, id == HERO && self.has_player));
        match &mut self.activity {
            Activity::Game(course) => {
                let handling = persons.unwrap_or_else(|| brain::walker(&self.race, &course.walker));
                course.play(&mut self.race, handling, &self.params, tick);
            }
            Activity::Lab(lab) => {
                lab.has_been_held |= persons.is_some();
                let handling = match persons {
                    Some(handling) => handling,
                    // While a player is busy with a panel, their map is left alone.
                    None if self.has_player => Handling::default(),
                    None => brain::painter(&self.race, lab, &self.params, tick.rng),
                };
                lab.work(&mut self.race, handling, &self.params, tick);
            }
        }
        xray::record(self, tick.out);
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, _: &mut Random) {
        self.params = settings.params;
        self.race.set_method(self.params.method());
    }

    /// A game can take this long at most. It ends with its last map.
    fn time_limit(&self) -> Option<u32> {
        Some(match &self.activity {
            Activity::Game(course) => {
                course.map_count(&self.params) * (self.params.map_ticks() + REVEAL_TICKS)
            }
            Activity::Lab(_) => ticks(self.params.lab_seconds as f32),
        })
    }

    fn is_over(&self, clock: Clock) -> bool {
        match &self.activity {
            Activity::Game(course) => course.is_over,
            Activity::Lab(_) => clock.is_up(),
        }
    }

    fn verdict(&self) -> Verdict {
        match self.activity {
            Activity::Lab(_) if self.has_player => Verdict::NoContest,
            _ => Verdict::HighestScore,
        }
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        if id == HERO { Some(self.hero()) } else { Searcher::with_id(id).map(Searcher::who) }
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        scores::agents(self)
    }

    fn favourite(&self, _: Clock) -> Option<AgentId> {
        match &self.activity {
            Activity::Game(_) => Some(Searcher::AStar.id()),
            Activity::Lab(lab) => Some(lab.searcher.id()),
        }
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(self)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn creation(&self) -> Option<String> {
        matches!(self.activity, Activity::Lab(_)).then(|| self.race.map().write())
    }

    fn revision(&self, _: Clock) -> Revision {
        match &self.activity {
            Activity::Lab(lab) if lab.has_been_held => {
                Revision { restarts: lab.maps_generated, changes: lab.edits_to_this_map }
            }
            _ => Revision::default(),
        }
    }

    fn heap_bytes(&self) -> usize {
        /// Three are the grid's own, and the rest allows for its regions.
        const BYTES_A_TILE: usize = 5;
        let points = match &self.activity {
            Activity::Game(course) => course.walker.trail.len(),
            Activity::Lab(lab) => lab.hand.clicks.len(),
        };
        let tiles = self.race.map().grid.size().element_product() as usize;
        64 + BYTES_A_TILE * tiles + points * size_of::<Vec2>()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, crate::sim::cursor::BOARD.extend(0.0)) == position
    }
}
