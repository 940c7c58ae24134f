//! Utility scores for the goals that the rules have offered, and where each goal lies.

use super::super::casebook::Note;
use super::super::rules::{Leaf, Thing};
use super::errand::Errand;
use super::senses::HUNCH_SECONDS;
use super::{Desk, Guard};
use crate::ai::plan::most_useful;
use crate::ai::rules::Fact;
use crate::ai::sense::Alertness;
use crate::scenes::heist::level::{middle, tile_of};
use crate::sim::{seconds, ticks};
use glam::{IVec2, Vec2, ivec2};
use rand::RngExt;

/// How much the goal in hand is favoured, and the place in hand in a search.
const COMMITMENT: [f32; 2] = [1.1, 1.5];
/// A place this near another guard's is left to that guard.
const CLAIM: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Catch,
    Alarm,
    Search,
    Check,
    Relight,
    Routine,
}

impl Goal {
    pub const ALL: [Self; 6] =
        [Self::Catch, Self::Alarm, Self::Search, Self::Check, Self::Relight, Self::Routine];

    pub fn name(self) -> &'static str {
        ["chase", "raise_alarm", "search", "investigate", "relight", "routine"][self as usize]
    }

    /// The least that a guard with this goal can be.
    pub fn alertness(self) -> Alertness {
        match self {
            Self::Catch => Alertness::Alarmed,
            Self::Alarm | Self::Search => Alertness::Searching,
            Self::Check | Self::Relight => Alertness::Curious,
            Self::Routine => Alertness::Calm,
        }
    }
}

impl Guard {
    /// The conclusion that offers a goal, and its place if it has one. Of several, the nearest.
    fn offer(&self, goal: Goal, desk: &Desk) -> Option<(Fact, Vec2)> {
        let (house, plan) = (desk.house, &desk.house.plan);
        let what = *[Leaf::Chase, Leaf::RaiseAlarm, Leaf::Search, Leaf::Investigate, Leaf::Relight]
            .get(goal as usize)?;
        let place = |fact: Fact| {
            let room = fact
                .things()
                .first()
                .and_then(|&it| Thing::of(it))
                .filter(|it| matches!(it.0, Thing::Room))
                .map(|it| it.1);
            let is_there = |tile| Some(plan.room(tile)) == room;
            let spot = match goal {
                Goal::Catch => Some(desk.book.sighting?.guess)
                    .filter(|&at| !plan.is_solid(tile_of(at)))
                    .unwrap_or(self.spot),
                Goal::Alarm => middle(house.alarm?),
                Goal::Relight => middle(*house.switches.iter().find(|&&it| is_there(it))?),
                Goal::Check => {
                    let mut notes = desk
                        .book
                        .notes
                        .iter()
                        .filter(|it| it.by == self.body.id || !it.is_private());
                    let latest = notes.rfind(|it| {
                        is_there(tile_of(it.at))
                            && !matches!(it.what, Leaf::Checked | Leaf::GuardOpened)
                    });
                    latest.map(|it| it.at).or_else(|| {
                        plan.tiles().find(|&it| is_there(it) && !plan.is_solid(it)).map(middle)
                    })?
                }
                Goal::Search | Goal::Routine => self.spot,
            };
            Some((fact, spot))
        };
        let offers = self.concludes(what).filter_map(place).filter(|_| !self.is_porter);
        offers
            .min_by_key(|it| (Some(it.0) != self.motive, it.1.distance(self.body.position) as u32))
    }

    pub(super) fn choose_goal(&mut self, desk: &mut Desk) {
        let offers = Goal::ALL.map(|goal| self.offer(goal, desk));
        let staleness = (seconds(desk.book.ticks_unseen(desk.house.tick)) / 30.0).min(1.0);
        self.scores = Goal::ALL.map(|goal| {
            let Some((_, spot)) = offers[goal as usize] else {
                return if goal == Goal::Routine { 0.1 } else { 0.0 };
            };
            let nearness = 1.0 / (1.0 + spot.distance(self.body.position) / 10.0);
            match goal {
                Goal::Catch => 0.8 + 0.2 * nearness,
                Goal::Alarm => 0.5 + 0.25 * nearness,
                Goal::Search => 0.75 - 0.2 * staleness,
                Goal::Check => 0.25 + 0.15 * nearness + 0.2 * self.suspicion.share(),
                Goal::Relight | Goal::Routine => 0.15 + 0.15 * nearness,
            }
        });
        let goal = most_useful(&self.scores, Some(self.goal as usize), COMMITMENT[0])
            .map_or(Goal::Routine, |it| Goal::ALL[it]);
        let (offer, is_new) = (offers[goal as usize], goal != self.goal);
        if is_new || offer.map(|it| it.0) != self.motive {
            self.errand = Errand::default();
            desk.zones.iter_mut().for_each(|zone| zone.leave(self.body.id));
        }
        (self.goal, self.motive, self.spot) =
            (goal, offer.map(|it| it.0), offer.map_or(self.spot, |it| it.1));
        if goal == Goal::Search {
            self.spot = self.place_to_search(desk, is_new || self.errand.is_done());
        }
    }

    fn place_to_search(&self, desk: &mut Desk, is_free: bool) -> Vec2 {
        let (plan, book) = (&desk.house.plan, &*desk.book);
        let floor = || plan.tiles().filter(|&it| !plan.is_solid(it));
        let is_fresh = |it: &&Note| {
            it.is_private()
                && it.by == self.body.id
                && it.until + ticks(0.2) > desk.house.tick + ticks(HUNCH_SECONDS)
        };
        if let Some(hunch) = book.notes.iter().rfind(is_fresh) {
            // However it searches, it goes to what it has just heard or glimpsed.
            return hunch.at;
        } else if !desk.rules.searches_by_map {
            let open: Vec<_> = floor()
                .filter(|&it| is_free && (book.is_unlocked || !plan.is_behind_lock(it)))
                .collect();
            return if open.is_empty() {
                self.spot
            } else {
                middle(open[desk.rng.random_range(0..open.len() as u32) as usize])
            };
        } else if !is_free && !desk.house.tick.is_multiple_of(ticks(0.5)) {
            return self.spot;
        }
        // Chance for each step of the way, counting what it would see on getting there.
        let ways = plan.ways_to(tile_of(self.body.position));
        let worth = |tile: IVec2| {
            let around = [ivec2(0, 0), ivec2(0, 0), IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
            let chance: f32 = around.into_iter().map(|it| book.belief.chance(tile + it)).sum();
            let is_claimed = desk
                .colleagues
                .iter()
                .filter_map(|it| it.claim)
                .any(|it| it.distance(middle(tile)) < CLAIM);
            let favour = if tile == tile_of(self.spot) && !is_free { COMMITMENT[1] } else { 1.0 };
            chance * favour * if is_claimed { 0.1 } else { 1.0 }
                / (ways.cost(tile).unwrap_or(f32::MAX) + 5.0)
        };
        floor().max_by_key(|&tile| worth(tile).to_bits()).map_or(self.spot, middle)
    }
}
