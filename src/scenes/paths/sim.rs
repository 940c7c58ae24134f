//! A round of the game, or of the lab.

use super::course::{Course, REVEAL_TICKS};
use super::lab::Lab;
use super::layout::Layout;
use super::maps::STYLES;
use super::race::{A_STAR, SEARCHERS, Trace};
use super::rules::{GAME, RACE, Rules};
use super::{maps, race};
use crate::common::identity::{Badge, Identity};
use crate::common::words::counted;
use crate::files::tiles::{TileMap, places};
use crate::mind::thought::Tone;
use crate::sim::cursor::Handling;
use crate::sim::hash::StateHash;
use crate::sim::input::{Hold, Input};
use crate::sim::metric::Owner;
use crate::sim::report::{Report, Standing};
use crate::sim::{Agent, AgentId, Output, Random, Revision, Scratch, Setup, Sim, shortened};
use glam::{Vec2, Vec3};
use rand::{RngExt, SeedableRng};
use std::cell::OnceCell;

/// The walker, or in the lab the painter. The searches count from 1.
pub const HERO: AgentId = 0;
pub const WALKER: Identity =
    Identity { kind: "walker", label: "WALKER", title: "Trusts its eyes", badge: Badge::Guest(4) };
pub const PAINTER: Identity = Identity {
    kind: "painter",
    label: "PAINTER",
    title: "Gets in the way",
    badge: Badge::Guest(4),
};

#[derive(Clone)]
pub enum Activity {
    Game(Course),
    Lab(Lab),
}

#[derive(Clone)]
pub struct Paths {
    pub(super) rules: Rules,
    pub(super) tick: u32,
    pub(super) rng: Random,
    /// If the level has no map of its own.
    generator: Option<usize>,
    pub(super) map: TileMap,
    race: Scratch<OnceCell<[Trace; SEARCHERS.len()]>>,
    /// How many expansions of each search are on show.
    pub(super) turns: f32,
    /// It is only away while a tick works on it.
    activity: Option<Activity>,
    pub(super) is_over: bool,
    has_player: bool,
    /// The agent through which a player has the controls.
    held: Option<AgentId>,
}

fn style(generator: usize, map: u32) -> usize {
    generator.checked_sub(1).unwrap_or(map as usize % STYLES)
}

impl Paths {
    pub fn new(setup: &Setup) -> Self {
        let mut rng = Random::seed_from_u64(setup.seed);
        let generator = if let super::level::Level::Generated(index) = *setup.level.get() {
            Some(index)
        } else {
            None
        };
        let style = style(generator.unwrap_or(0), 0);
        let map = match setup.level.get() {
            super::level::Level::Drawn(map) => TileMap::clone(map),
            _ => maps::generate(style, setup.mode == GAME, &mut rng),
        };
        let activity = match setup.mode {
            GAME => Activity::Game(Course::new(map.ends[0])),
            mode => Activity::Lab(Lab::new(mode == RACE, style)),
        };
        Self {
            rules: Rules::new(setup),
            tick: 0,
            rng,
            generator,
            map,
            race: Scratch::default(),
            turns: 0.0,
            activity: Some(activity),
            is_over: false,
            has_player: setup.players > 0,
            held: None,
        }
    }

    pub(super) fn activity(&self) -> &Activity {
        self.activity.as_ref().expect("it is back after each tick")
    }

    pub(super) fn race(&self) -> &[Trace; SEARCHERS.len()] {
        self.race.0.get_or_init(|| race::run(&self.map, self.rules.method))
    }

    pub(super) fn forget_race(&mut self) {
        self.race = Scratch::default();
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::whole(self.map.grid.size())
    }

    pub(super) fn map_count(&self) -> u32 {
        self.generator.map_or(1, |_| self.rules.maps)
    }

    /// Each is chosen from more than the last, for how well it fools the eye.
    pub(super) fn next_map(&mut self, number: u32) {
        let style = style(self.generator.unwrap_or(0), number);
        (self.map, self.turns) = (maps::deceptive(style, (4 * number).min(16), &mut self.rng), 0.0);
        self.forget_race();
    }

    pub(super) fn bot(&self) -> Identity {
        if matches!(self.activity(), Activity::Game(_)) { WALKER } else { PAINTER }
    }

    pub(super) fn position(&self, id: AgentId) -> Vec2 {
        match (id.checked_sub(1), self.activity()) {
            (None, Activity::Game(course)) => course.position(&self.layout(), 1.0),
            (None, Activity::Lab(lab)) => lab.cursor.at,
            (Some(index), _) => {
                let latest = self.race()[index as usize].latest(self.turns as u32);
                self.layout().centre(latest.map_or(self.map.ends[0], |node| node.at))
            }
        }
    }
}

impl Sim for Paths {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        // A search has no body, so whoever takes one over gets the walker or the brush.
        let taken = input.holds.iter().find_map(|hold| match *hold {
            Hold::Bot(id) => self.who(id).map(|_| id),
            _ => None,
        });
        let holding = |id, is_own| Some((id, Handling::holding(input, id, is_own)?));
        let held = holding(HERO, self.has_player).or_else(|| holding(taken?, false));
        self.held = held.map(|held| held.0);
        let mut activity = self.activity.take().expect("it is back after each tick");
        match &mut activity {
            Activity::Game(course) => {
                let handling = held.map_or_else(|| self.walker_wish(course), |held| held.1);
                self.play(course, handling, out);
            }
            Activity::Lab(lab) => {
                // While a player is busy with a panel, their map is left alone.
                let handling = match held {
                    None if !self.has_player => self.painter_wish(lab),
                    held => held.map(|held| held.1).unwrap_or_default(),
                };
                lab.was_held |= held.is_some();
                self.experiment(lab, handling, out);
                self.is_over = self.tick + 1 >= self.rules.lab_ticks;
            }
        }
        self.activity = Some(activity);
        self.tick += 1;
        out.thought = out.watch.and_then(|id| self.thought(id)).or(out.thought.take());
    }

    fn retune(&mut self, setup: &Setup) {
        let rules = Rules::new(setup);
        self.rules = Rules {
            lab_ticks: shortened(self.rules.lab_ticks, rules.lab_ticks, self.tick),
            ..rules
        };
        self.forget_race();
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        let each = self.rules.map_ticks + REVEAL_TICKS;
        Some(match self.activity() {
            Activity::Game(_) => (self.map_count() * each).max(self.tick),
            Activity::Lab(_) => self.rules.lab_ticks,
        })
    }

    fn revision(&self) -> Revision {
        match self.activity() {
            Activity::Lab(lab) if lab.was_held => {
                Revision { restarts: lab.generated, changes: lab.edits_to_this_map() }
            }
            _ => Revision::default(),
        }
    }

    fn creation(&self) -> Option<String> {
        let is_lab = matches!(self.activity(), Activity::Lab(_));
        is_lab.then(|| self.map.write())
    }

    fn finished(&self) -> bool {
        self.is_over
    }

    #[cfg(test)]
    fn contains(&self, position: Vec3) -> bool {
        position.clamp(Vec3::ZERO, crate::sim::cursor::BOARD.extend(0.0)) == position
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        match id.checked_sub(1) {
            None => Some(if self.has_player { Identity::PLAYER } else { self.bot() }),
            Some(index) => SEARCHERS.get(index as usize).map(|searcher| searcher.1),
        }
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |id: AgentId| {
            let trace = id.checked_sub(1).map(|index| &self.race()[index as usize]);
            let (doing, tone) = match trace {
                _ if self.held == Some(id) => ("play", Tone::Player),
                None if self.bot() == WALKER => ("walk", Tone::Own),
                None => ("paint", Tone::Own),
                Some(trace) if trace.cost().is_none() => ("no_path", Tone::Danger),
                Some(trace) if trace.path(self.turns as u32).is_some() => ("found", Tone::Reward),
                Some(_) => ("search", Tone::Own),
            };
            let (position, player) =
                (self.position(id).extend(0.0), (id == HERO && self.has_player).then_some(0));
            Some(Agent {
                id,
                who: self.who(id)?,
                player,
                position,
                velocity: Vec3::ZERO,
                radius: 9.0,
                doing,
                tone,
            })
        };
        (0..=SEARCHERS.len() as AgentId).filter_map(agent).collect()
    }

    fn favourite(&self) -> Option<AgentId> {
        let index = if let Activity::Lab(lab) = self.activity() { lab.searcher } else { A_STAR };
        Some(index as AgentId + 1)
    }

    fn standings(&self) -> Vec<Standing> {
        let who = self.who(HERO).unwrap_or(WALKER);
        let standing = |who, score: u32, note: String| Standing { who, score: score as f32, note };
        let mut standings = match self.activity() {
            Activity::Game(course) => vec![
                standing(
                    who,
                    course.points[0],
                    format!("Perfect on {} of {}", course.perfect, counted(course.done, "map")),
                ),
                standing(SEARCHERS[A_STAR].1, course.points[1], "100 for a cheapest route".into()),
            ],
            Activity::Lab(lab) => {
                vec![standing(who, lab.best, "The most tiles that A* tried".into())]
            }
        };
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let hero = Owner::Only(self.who(HERO).unwrap_or(WALKER));
        let metrics = match self.activity() {
            Activity::Game(course) => vec![
                hero.count("score", "Points", course.points[0]),
                Owner::Only(SEARCHERS[A_STAR].1).count("astar_score", "Points", course.points[1]),
                hero.count("maps", "Maps played", course.done),
                hero.count("perfect_maps", "Perfect maps", course.perfect),
            ],
            Activity::Lab(lab) => vec![
                hero.count("score", "Most tiles forced on A*", lab.best),
                hero.count("edits", "Edits", lab.edits),
            ],
        };
        let standings = self.standings();
        let has_rival = standings.len() > 1 || !standings[0].who.is_player();
        let has_winner = self.is_over
            && has_rival
            && standings[0].score > standings.get(1).map_or(0.0, |it| it.score);
        Report { winner: has_winner.then(|| standings[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let (mut hash, grid) = (StateHash::new(), &self.map.grid);
        let tiles = places(grid.size()).map(|at| grid.tile(at) as u32);
        let ends = self.map.ends.into_iter().flat_map(|end| end.to_array());
        [self.tick, self.rng.clone().random()]
            .into_iter()
            .chain(tiles)
            .chain(ends)
            .for_each(|word| hash.word(word));
        self.standings().iter().for_each(|standing| hash.number(standing.score));
        (0..=SEARCHERS.len() as AgentId).for_each(|id| hash.point(self.position(id)));
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let own = match self.activity() {
            Activity::Game(course) => course.trail.len(),
            Activity::Lab(lab) => lab.hand.clicks.len(),
        };
        // Three bytes a tile are the grid's own, and the rest allows for its regions.
        size_of::<Self>()
            + 64
            + 5 * self.map.grid.size().element_product() as usize
            + own * size_of::<Vec2>()
    }
}
