//! Looking for items: searching a house, exploring the town, and going round the houses again.

use super::memory::KnownHouse;
use super::plans::Errand;
use super::{Blackboard, Doing, cheapest};
use crate::ai::tree::Status;
use crate::scenes::zombies::brain::{ItemKind, bag};
use crate::sim::{angle, seconds};
use glam::Vec2;

/// It turns aside for a house that it has never searched, if that is within this.
const DETOUR_METRES: f32 = 20.0;
/// A house that it has searched has no appeal for this long. Then its appeal grows, at the pace of
/// a whole detour in this long, up to this share of a new house's.
const NO_APPEAL_SECONDS: f32 = 50.0;
const APPEAL_GROWTH_SECONDS: f32 = 200.0;
const MOST_APPEAL_SHARE: f32 = 0.5;

/// With this need for food, and more than this many houses known, it explores only this near.
const HUNGRY_NEED: f32 = 0.55;
const ENOUGH_HOUSES: usize = 10;
const HUNGRY_EXPLORING_METRES: f32 = 17.0;

/// A house has had time to fill again after this long.
const RESTOCKED_SECONDS: f32 = 240.0;
/// Searching a house is reckoned to cost as much as walking this far.
const SEARCHING_METRES: f32 = 20.0;

impl Blackboard<'_> {
    /// The house that it is searching already, or else the nearest that is worth turning aside for.
    pub(super) fn due_house(&self) -> Option<usize> {
        let houses = &self.memory.houses;
        if let Some(index) = self.errand_house() {
            let patience = DETOUR_METRES + self.appeal(&houses[index]).max(0.0);
            if self.distance_to_house(&houses[index]) < patience {
                return Some(index);
            }
        }
        let due = (0..houses.len()).filter(|&index| {
            let house = &houses[index];
            self.distance_to_house(house) < self.appeal(house) && self.is_worth_a_visit(house)
        });
        cheapest(due, |&index| self.distance_to_house(&houses[index]))
    }

    /// The house that its errand is to, if that still needs searching.
    fn errand_house(&self) -> Option<usize> {
        let Some(Errand::House(index)) = self.plans.errand else { return None };
        self.is_worth_a_visit(&self.memory.houses[index]).then_some(index)
    }

    fn is_worth_a_visit(&self, house: &KnownHouse) -> bool {
        !house.was_just_searched(self.senses.tick) && self.safe_waypoints(house).next().is_some()
    }

    fn safe_waypoints(&self, house: &KnownHouse) -> impl Iterator<Item = Vec2> {
        let waypoints = self.memory.search_waypoints(house.area);
        waypoints.filter(|&place| !self.memory.is_unsafe(place, self.senses.tick))
    }

    fn distance_to_house(&self, house: &KnownHouse) -> f32 {
        self.distance_to(house.area.nearest(self.senses.position))
    }

    /// The metres that it would turn aside for a house.
    fn appeal(&self, house: &KnownHouse) -> f32 {
        let Some(searched_at) = house.searched_at else { return DETOUR_METRES };
        let age = seconds(self.senses.tick - searched_at);
        DETOUR_METRES * ((age - NO_APPEAL_SECONDS) / APPEAL_GROWTH_SECONDS).min(MOST_APPEAL_SHARE)
    }

    /// The waypoint in a house to go to next. It keeps to the one that it is going to.
    fn next_waypoint(&self, house: usize) -> Option<Vec2> {
        cheapest(self.safe_waypoints(&self.memory.houses[house]), |&place| {
            let is_chosen = self.plans.course.is_some_and(|course| course.goal == place);
            if is_chosen { 0.0 } else { self.distance_to(place) }
        })
    }

    pub(super) fn search(&mut self) -> Status {
        let Some(house) = self.due_house() else { return Status::Failure };
        let Some(waypoint) = self.next_waypoint(house) else { return Status::Failure };
        self.plans.errand = Some(Errand::House(house));
        let is_inside = self.memory.house_at(self.senses.position) == Some(house);
        if is_inside && self.sweep_this_room() != Status::Failure {
            return Status::Running;
        }
        self.travel(waypoint);
        let why = match self.memory.houses[house].searched_at {
            None => "this house has a room that it has never looked in",
            Some(_) => "new things may have appeared in this house",
        };
        self.keep_doing(Doing::Search, why)
    }

    /// Turns to each part of the room that it has not looked at. It fails if there is none.
    fn sweep_this_room(&mut self) -> Status {
        let senses = self.senses;
        let here = senses.position;
        let Some(room) = self.memory.rooms.iter().find(|room| room.area.contains(here)) else {
            return Status::Failure;
        };
        let turn_to = |place: &Vec2| angle(senses.facing, *place - here).abs();
        let Some(checkpoint) = cheapest(room.unchecked(), turn_to) else { return Status::Failure };
        let middle = room.area.centre();
        if self.memory.is_unsafe(middle, senses.tick) {
            return Status::Failure;
        }
        let is_in_range = self.distance_to(checkpoint) < senses.view_range;
        self.walk_to(if is_in_range { middle } else { checkpoint });
        self.action.facing = checkpoint - here;
        self.keep_doing(Doing::Search, "it looks into every corner of this room")
    }

    /// Walks to the nearest square that it has not seen, and keeps to that one until it has.
    pub(super) fn explore(&mut self) -> Status {
        let is_hungry = bag::need(self.senses, ItemKind::Food) > HUNGRY_NEED
            && self.memory.houses.len() > ENOUGH_HOUSES;
        let squares = self.memory.unmapped.iter().copied().filter(|&square| {
            let is_too_far = is_hungry && self.distance_to(square) >= HUNGRY_EXPLORING_METRES;
            !is_too_far && !self.memory.is_unsafe(square, self.senses.tick)
        });
        let nearest = cheapest(squares, |&square| {
            let is_chosen = self.plans.errand == Some(Errand::Square(square));
            if is_chosen { 0.0 } else { self.distance_to(square) }
        });
        let Some(square) = nearest else { return Status::Failure };
        self.plans.errand = Some(Errand::Square(square));
        self.travel(square);
        self.keep_doing(Doing::Explore, "it has not yet seen that part of town")
    }

    pub(super) fn make_round(&mut self) -> Status {
        let Some(house) = self.errand_house().or_else(|| self.best_house_to_revisit()) else {
            return Status::Failure;
        };
        self.plans.errand = Some(Errand::House(house));
        let Some(waypoint) = self.next_waypoint(house) else { return Status::Failure };
        self.travel(waypoint);
        self.keep_doing(Doing::Revisit, "of the houses near by, that one has had longest to refill")
    }

    /// The longer since it searched a house, and the nearer that is, the more it is worth revisiting.
    fn best_house_to_revisit(&self) -> Option<usize> {
        let houses = &self.memory.houses;
        let candidates = (0..houses.len()).filter(|&index| self.is_worth_a_visit(&houses[index]));
        cheapest(candidates, |&index| {
            let house = &houses[index];
            let age = house
                .searched_at
                .map_or(RESTOCKED_SECONDS, |tick| seconds(self.senses.tick - tick));
            (self.distance_to_house(house) + SEARCHING_METRES) / age.min(RESTOCKED_SECONDS)
        })
    }
}
