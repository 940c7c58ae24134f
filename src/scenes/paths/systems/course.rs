//! The game: walk a map, be scored against the cheapest route, and then see A* cross it.

use super::walking::Walker;
use crate::ai::grid::{Algorithm, Method, Search};
use crate::files::tiles::TileMap;
use crate::scenes::paths::game::HERO;
use crate::scenes::paths::layout::Layout;
use crate::scenes::paths::maps::{self, MapSource};
use crate::scenes::paths::params::Params;
use crate::scenes::paths::race::{Race, Searcher};
use crate::sim::cursor::Handling;
use crate::sim::{DT, Happening, Output, Random, Tick, ticks};
use serde::Serialize;

/// After a walk, A* floods the map for the first of these, and the result stays until the second.
pub const FLOOD_TICKS: u32 = ticks(2.2);
pub const REVEAL_TICKS: u32 = ticks(5.5);
pub const PERFECT_POINTS: u32 = 100;
/// Each map is the most deceptive of this many more than the last one was, up to a limit.
const TRIES_A_MAP: u32 = 4;
const MOST_TRIES: u32 = 16;

#[derive(Clone, Serialize)]
pub struct Course {
    pub walker: Walker,
    /// Since this walk began, or once it has a result, since it ended.
    pub phase_ticks: u32,
    pub result: Option<WalkResult>,
    pub maps_done: u32,
    pub perfect_maps: u32,
    pub walkers_points: u32,
    pub a_stars_points: u32,
    pub is_over: bool,
    source: MapSource,
    was_pressed: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct WalkResult {
    pub has_arrived: bool,
    /// What it was charged for its route, and for any of the way that it left.
    pub cost: f64,
    /// In percent, over the best route.
    pub excess: f64,
    pub points: u32,
}

/// How much dearer a route is than the best, in percent.
fn excess(cost: f64, best: f64) -> f64 {
    ((cost - best) / best.max(1.0) * 100.0).max(0.0)
}

/// Two points are lost for each percent. The millionth keeps rounding from costing a perfect route one.
fn points(cost: f64, best: f64) -> u32 {
    (f64::from(PERFECT_POINTS) - 2.0 * excess(cost, best) + 1e-6) as u32
}

impl Course {
    pub fn new(map: &TileMap, source: MapSource) -> Self {
        let [start, _] = map.ends;
        Self {
            walker: Walker::new(start),
            phase_ticks: 0,
            result: None,
            maps_done: 0,
            perfect_maps: 0,
            walkers_points: 0,
            a_stars_points: 0,
            is_over: false,
            source,
            was_pressed: true,
        }
    }

    pub fn map_count(&self, params: &Params) -> u32 {
        if self.source == MapSource::Drawn { 1 } else { params.maps }
    }

    pub fn play(&mut self, race: &mut Race, handling: Handling, params: &Params, tick: &mut Tick) {
        let is_press = handling.intent.a && !self.was_pressed;
        self.was_pressed = handling.intent.a;
        self.phase_ticks += 1;
        if self.result.is_none() {
            self.walker.walk(handling, &race.map().grid, params.diagonals);
            // The X-ray can show a search while the walk goes on.
            race.playhead += params.speed / 2.0 * DT;
            let [_, goal] = race.map().ends;
            let has_arrived = self.walker.tile() == goal && self.walker.step_ticks_left <= 1;
            if has_arrived || self.phase_ticks >= params.map_ticks() {
                self.score_walk(race, params, tick.out);
            }
        } else {
            race.playhead = race.of(Searcher::AStar).length() as f32 * self.phase_ticks as f32
                / FLOOD_TICKS as f32;
            if self.phase_ticks >= REVEAL_TICKS || (is_press && self.phase_ticks > FLOOD_TICKS) {
                self.move_on(race, params, tick.rng);
            }
        }
    }

    fn score_walk(&mut self, race: &mut Race, params: &Params, out: &mut Output) {
        let map = race.map();
        let [_, goal] = map.ends;
        let best = race.of(Searcher::Dijkstra).cost().unwrap_or_default();
        let walked = self.walker.cost(&map.grid);
        // If time has run out, the rest of the way costs double.
        let charged = self.cost_of_the_rest(map, params).map(|rest| walked + 2.0 * rest);
        let cost = charged.unwrap_or(walked);
        let earned = charged.map_or(0, |cost| points(cost, best));

        self.result = Some(WalkResult {
            has_arrived: self.walker.tile() == goal,
            cost,
            excess: excess(cost, best),
            points: earned,
        });
        self.walkers_points += earned;
        self.a_stars_points += race.of(Searcher::AStar).cost().map_or(0, |cost| points(cost, best));
        self.maps_done += 1;
        if earned == PERFECT_POINTS {
            self.perfect_maps += 1;
        }
        let place = Layout::whole(map.grid.size()).centre(self.walker.tile());
        out.emit(Happening::Collected, HERO, place, earned as f32);
        self.phase_ticks = 0;
        self.walker.step_ticks_left = 0;
        race.playhead = 0.0;
    }

    /// `None` if there is no way from the walker to the goal.
    fn cost_of_the_rest(&self, map: &TileMap, params: &Params) -> Option<f64> {
        let [_, goal] = map.ends;
        let method = Method { diagonals: params.diagonals, ..Method::new(Algorithm::Dijkstra) };
        // The copy takes the tables that searching builds, so that they stay out of history.
        let path = Search::default().find(&map.grid.clone(), method, self.walker.tile(), goal);
        Some(path.ok()??.cost)
    }

    /// To the next map, unless that was the last.
    fn move_on(&mut self, race: &mut Race, params: &Params, rng: &mut Random) {
        self.is_over = self.maps_done >= self.map_count(params);
        if self.is_over {
            return;
        }
        let tries = (TRIES_A_MAP * self.maps_done).min(MOST_TRIES);
        let map = maps::deceptive(self.source.style(self.maps_done), tries, rng);
        let [start, _] = map.ends;
        *race = Race::new(map, params.method());
        self.walker = Walker::new(start);
        self.phase_ticks = 0;
        self.result = None;
        self.was_pressed = true;
    }
}
