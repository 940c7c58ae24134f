//! What the thief works out before it chooses: the safest ways, what to fetch next, and the danger.

use super::gazes::GazeMap;
use super::{SeenGuard, Senses, Tactic};
use crate::ai::sense::{Alertness, Spread};
use crate::scenes::heist::components::THIEF_ID;
use crate::scenes::heist::level::{HIDE, Museum, middle, tile_of};
use crate::scenes::heist::params::{GUARD_SPEEDS, THIEF_SPEEDS};
use crate::sim::ticks;
use glam::IVec2;

/// What a tile costs on top of one step: if always watched, if watched now, for each unit of crowding,
/// for a lock that must be picked, and for a beam or plate that is always on.
const GAZE_COST: f32 = 10.0;
const WATCHED_COST: f32 = 5.0;
const CROWDING_COST: f32 = 2.0;
const LOCK_COST: f32 = 12.0;
const TRIPWIRE_COST: f32 = 6.0;
/// The cost of a tile that it has no way to.
const UNREACHABLE_COST: f32 = 1e4;
/// The tile that it is heading for seems this much cheaper, so that it does not dither.
const COMMITMENT: f32 = 4.0;
/// Costs are compared in steps of one part in this many. Among equals, the first tile wins.
const COST_STEPS: f32 = 16.0;

/// A guard crowds the tiles within this distance: while all is quiet, and during a hunt.
const QUIET_BERTH: f32 = 2.2;
const HUNTED_BERTH: f32 = 2.5;
/// It lies low while a hunter is within this many steps.
const SAFE_LEAD: f32 = 20.0;
/// It walks more slowly than a guard runs, so it keeps running until every alarmed one is this far off.
const ESCAPED_DISTANCE: f32 = 12.0;
/// Within this distance of a hunter, it runs whether or not it has been seen.
const CORNERED_DISTANCE: f32 = 1.7;
/// It flees to somewhere at least this far off.
const LEAST_FLIGHT: f32 = 4.0;
/// In choosing where to hide, a step of lead is worth this much cost.
const REFUGE_LEAD_WEIGHT: f32 = 0.3;
/// In choosing where to flee, a unit of cost is worth this much lead.
const FLIGHT_COST_WEIGHT: f32 = 0.25;
/// A guard who moves faster than this is running.
const RUNNING_SPEED: f32 = GUARD_SPEEDS.walk + 0.2;

/// It looks this many tiles ahead for a guard's gaze.
const LOOK_AHEAD: usize = 3;
/// It does not step into a beam that will come on within this many ticks.
const BEAM_WARNING_TICKS: u32 = 40;

pub struct Situation<'a> {
    senses: &'a Senses<'a>,
    museum: &'a Museum,
    gazes: &'a GazeMap,
    here: IVec2,
    heading_for: Option<IVec2>,
    /// The guards who are searching for it or chasing it, and the ways from each of them.
    hunters: Vec<&'a SeenGuard<'a>>,
    hunters_ways: Vec<Spread>,
    /// The cheapest ways from here, where risk is what costs.
    ways: Spread,
    /// The next thing to fetch.
    prize: IVec2,
}

impl<'a> Situation<'a> {
    pub fn assess(senses: &'a Senses<'a>, gazes: &'a GazeMap, heading_for: Option<IVec2>) -> Self {
        let museum = &*senses.house.museum;
        let here = tile_of(senses.body.position);
        let hunters: Vec<_> =
            senses.guards.iter().filter(|guard| !guard.is_porter && guard.is_searching()).collect();
        let hunters_ways =
            hunters.iter().map(|hunter| museum.ways_to(tile_of(hunter.body.position))).collect();
        let berth = if hunters.is_empty() { QUIET_BERTH } else { HUNTED_BERTH };
        let ways = safest_ways(senses, gazes, berth);

        let prize = museum.exit;
        let mut situation =
            Self { senses, museum, gazes, here, heading_for, hunters, hunters_ways, ways, prize };
        situation.prize = situation.next_prize();
        situation
    }

    /// The key if that is on the way, then each jewel, and then the exit.
    fn next_prize(&self) -> IVec2 {
        let house = self.senses.house;
        let jewels = house.jewels.iter().filter(|jewel| !jewel.is_taken).map(|jewel| jewel.tile);
        let prize = self.cheapest(jewels, |tile| self.cost(tile)).unwrap_or(self.museum.exit);
        let is_key_of_use = house.key_holder.is_none() && house.locked_door().is_some();
        match self.museum.key {
            Some(key) if is_key_of_use && self.cost(key) < self.cost(prize) => key,
            _ => prize,
        }
    }

    pub fn is_seen_by_alarmed_guard(&self) -> bool {
        let mut alarmed = self.hunters.iter().filter(|guard| guard.alertness == Alertness::Alarmed);
        alarmed.any(|guard| guard.vision.sees(self.here))
    }

    /// Whether a hunter could grab it, or it was fleeing and has not yet left the alarmed ones behind.
    pub fn is_pursued(&self, was_fleeing: bool) -> bool {
        self.hunters.iter().any(|hunter| {
            let is_giving_chase = was_fleeing && hunter.alertness == Alertness::Alarmed;
            let too_near = if is_giving_chase { ESCAPED_DISTANCE } else { CORNERED_DISTANCE };
            hunter.body.position.distance(self.senses.body.position) < too_near
        })
    }

    pub fn should_hide(&self, was_hiding: bool) -> bool {
        let is_any_running =
            self.hunters.iter().any(|hunter| hunter.body.velocity.length() > RUNNING_SPEED);
        let is_lying_low = was_hiding && !self.hunters.is_empty();
        let is_hunter_near = self.lead(self.here) < SAFE_LEAD;
        (is_any_running || is_lying_low || is_hunter_near) && !self.can_get_out_first()
    }

    fn can_get_out_first(&self) -> bool {
        let exit = self.museum.exit;
        self.prize == exit && self.lead(exit) > self.ways.way_back(exit).count() as f32
    }

    pub fn can_hide(&self) -> bool {
        self.refuge().is_some() && !self.is_short_of_time()
    }

    pub fn is_short_of_time(&self) -> bool {
        ticks(self.cost(self.prize) / THIEF_SPEEDS.walk) > self.senses.clock.ticks_left()
    }

    pub fn is_watched_here(&self) -> bool {
        self.is_watched(self.here)
    }

    /// Whether a guard's gaze, or a blinking beam, lies on the next few steps to the prize.
    pub fn is_way_barred(&self) -> bool {
        let route = self.route_to(self.prize);
        let ahead = &route[1..];
        ahead.iter().take(LOOK_AHEAD).any(|&tile| self.is_watched(tile))
            || ahead.first().is_some_and(|&tile| self.has_blinking_beam(tile))
    }

    fn has_blinking_beam(&self, tile: IVec2) -> bool {
        let now = self.senses.clock.now;
        self.museum.triggers.iter().any(|trigger| {
            let is_on_soon = trigger.is_armed(now) || trigger.is_armed(now + BEAM_WARNING_TICKS);
            trigger.blinks() && trigger.block.contains(tile) && is_on_soon
        })
    }

    /// Where a tactic would take it.
    pub fn destination(&self, tactic: Tactic) -> IVec2 {
        let tile = match tactic {
            Tactic::Flee if self.prize == self.museum.exit => Some(self.prize),
            Tactic::Flee => self.place_to_flee_to(),
            Tactic::Hide => self.refuge(),
            Tactic::BackOff => {
                let unwatched = self.museum.floor().filter(|&tile| !self.is_watched(tile));
                self.cheapest(unwatched, |tile| self.cost(tile))
            }
            Tactic::Wait | Tactic::Sneak => Some(self.prize),
        };
        tile.unwrap_or(self.here)
    }

    fn place_to_flee_to(&self) -> Option<IVec2> {
        let position = self.senses.body.position;
        let far =
            self.museum.floor().filter(|&tile| middle(tile).distance(position) > LEAST_FLIGHT);
        self.cheapest(far, |tile| FLIGHT_COST_WEIGHT * self.cost(tile) - self.lead(tile))
    }

    fn refuge(&self) -> Option<IVec2> {
        let hiding_places = self.museum.tiles().filter(|&tile| self.museum.letter(tile) == HIDE);
        self.cheapest(hiding_places, |tile| self.cost(tile) - REFUGE_LEAD_WEIGHT * self.lead(tile))
    }

    /// From here to a tile, with both ends.
    pub fn route_to(&self, end: IVec2) -> Vec<IVec2> {
        let mut route = vec![end];
        route.extend(self.ways.way_back(end));
        route.reverse();
        route
    }

    fn cheapest(
        &self,
        tiles: impl Iterator<Item = IVec2>,
        cost: impl Fn(IVec2) -> f32,
    ) -> Option<IVec2> {
        tiles.min_by_key(|&tile| {
            let discount = if self.heading_for == Some(tile) { COMMITMENT } else { 0.0 };
            (COST_STEPS * (cost(tile) - discount)) as i32
        })
    }

    fn cost(&self, tile: IVec2) -> f32 {
        self.ways.cost(tile).unwrap_or(UNREACHABLE_COST)
    }

    /// How many steps the nearest hunter is from a tile, up to `SAFE_LEAD`.
    fn lead(&self, tile: IVec2) -> f32 {
        self.hunters_ways.iter().filter_map(|ways| ways.cost(tile)).fold(SAFE_LEAD, f32::min)
    }

    fn is_watched(&self, tile: IVec2) -> bool {
        self.gazes.is_watched[self.museum.index(tile)]
    }
}

/// Dijkstra's search from where it stands, with each tile priced by its risk.
fn safest_ways(senses: &Senses, gazes: &GazeMap, berth: f32) -> Spread {
    let house = senses.house;
    let museum = &house.museum;
    let lock_to_pick = if house.key_holder == Some(THIEF_ID) { None } else { house.locked_door() };
    let price = |tile: IVec2| {
        if museum.is_solid(tile) {
            return f32::INFINITY;
        }
        let mut price = 1.0 + GAZE_COST * gazes.share[museum.index(tile)];
        if gazes.is_watched[museum.index(tile)] {
            price += WATCHED_COST;
        }
        price += CROWDING_COST * crowding(tile, senses.guards, berth);
        if lock_to_pick == Some(tile) {
            price += LOCK_COST;
        }
        if museum.triggers.iter().any(|trigger| !trigger.blinks() && trigger.block.contains(tile)) {
            price += TRIPWIRE_COST;
        }
        price
    };
    museum.spread(tile_of(senses.body.position), f32::MAX, &price)
}

/// It is 0 beyond `berth` of every guard, and grows towards each.
fn crowding(tile: IVec2, guards: &[SeenGuard], berth: f32) -> f32 {
    let from_one = |guard: &SeenGuard| {
        (berth * berth - guard.body.position.distance_squared(middle(tile))).max(0.0)
    };
    guards.iter().map(from_one).sum()
}
