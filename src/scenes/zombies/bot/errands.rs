//! What it does when it is safe: fetching, searching, mapping, and its round of the houses.

use super::memory::{FRESH_TICKS, KnownHouse};
use super::{Board, Doing, cheapest};
use crate::scenes::zombies::pack;
use crate::sim::{angle, seconds};
use crate::survivor::{Hands, ItemKind, Loot, REACH};
use glam::Vec2;

/// It turns aside for a house that it has never searched, if that is within this.
const DETOUR: f32 = 20.0;
/// Above this, a need is vital.
const VITAL: f32 = 0.8;
/// It would walk this far for any item that it can use, and this far to clear garbage.
const HANDY: f32 = 7.0;
const TIDY: f32 = 13.0;
/// With a need for food above the first and this many houses known, it maps only within the third.
const THRIFT: (f32, usize, f32) = (0.55, 10, 17.0);
/// A house has had time to fill again after this many seconds.
const RESTOCKED: f32 = 240.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    /// By its place in memory.
    House(usize),
    Square(Vec2),
}

impl Board<'_> {
    /// The metres that it would walk for an item.
    fn worth(&self, loot: &Loot) -> f32 {
        let (gain, need) =
            (pack::gain(self.senses, loot.item) as f32, pack::need(self.senses, loot.item.kind));
        match loot.item.kind {
            ItemKind::Garbage if self.threat.is_some() => 0.0,
            ItemKind::Garbage => TIDY,
            _ if gain == 0.0 => 0.0,
            ItemKind::Gun => HANDY + gain.min(8.0) * (1.0 + 20.0 * need * need),
            _ => HANDY + gain.min(8.0) * (1.0 + 15.0 * need * need),
        }
    }

    pub(super) fn is_vital(&self, loot: &Loot) -> bool {
        pack::need(self.senses, loot.item.kind) > VITAL
    }

    /// It stays with one that it has chosen, unless another is much better.
    pub(super) fn wanted_item(&self) -> Option<Loot> {
        let known = self.memory.items.iter().map(|known| known.what);
        let margin = |loot: &Loot| {
            let (worth, is_chosen) = (self.worth(loot), self.plans.priority == Some(loot.item.id));
            let is_at_hand = is_chosen && self.gap(loot.position) < 3.0;
            let bonus = if is_at_hand { 500.0 } else { 25.0 * f32::from(is_chosen) };
            if worth > 0.0 { worth + bonus - self.gap(loot.position) } else { 0.0 }
        };
        let wanted = known
            .filter(|it| margin(it) > 0.0 && !self.memory.is_unsafe(it.position, self.senses.tick));
        cheapest(wanted, |loot| -margin(loot) / (self.gap(loot.position) + 4.0))
    }

    pub(super) fn fetch(&mut self) -> Option<()> {
        let (loot, senses) = (self.wanted_item()?, self.senses);
        let (gap, is_seen) = (self.gap(loot.position), senses.items.contains(&loot));
        self.plans.priority = Some(loot.item.id);
        self.travel(loot.position);
        if gap < 5.0 {
            self.action.facing = loot.position - senses.position;
        }
        // It drops something only when that and the new item will both be at its feet.
        let hands = pack::take(senses, loot.item);
        if is_seen && gap < if matches!(hands, Hands::Grab(_)) { REACH } else { 0.9 } {
            self.action.hands = Some(hands);
        }
        self.action.run &= gap > 3.0;
        let is_swap = pack::gain(senses, loot.item) < loot.item.strength;
        self.does(
            Doing::Fetch,
            match loot.item.kind {
                ItemKind::Garbage => "clearing garbage lets something better appear",
                _ if is_swap => "it knows of a stronger one than it has",
                _ if is_seen => "it can see one, and has room for it",
                _ if self.is_vital(&loot) => "it badly needs one, and remembers where one was",
                _ => "it has room now, and remembers where one was",
            },
        )
    }

    fn is_worth_a_visit(&self, house: &KnownHouse) -> bool {
        house.searched_at.is_none_or(|at| self.senses.tick > at + FRESH_TICKS)
            && !self
                .memory
                .unsearched(house.area)
                .all(|it| self.memory.is_unsafe(it, self.senses.tick))
    }

    fn gap_to(&self, house: &KnownHouse) -> f32 {
        self.gap(house.area.nearest(self.senses.position))
    }

    fn errand_house(&self) -> Option<usize> {
        let Some(Errand::House(index)) = self.plans.errand else { return None };
        self.is_worth_a_visit(&self.memory.houses[index]).then_some(index)
    }

    /// How far it would turn aside for a house. That grows again from a while after each search.
    fn lure(&self, house: &KnownHouse) -> f32 {
        let since = |at: u32| ((seconds(self.senses.tick - at) - 50.0) / 200.0).min(0.5);
        DETOUR * house.searched_at.map_or(1.0, since)
    }

    pub(super) fn due_house(&self) -> Option<usize> {
        let houses = &self.memory.houses;
        let is_close = |house: &KnownHouse| self.gap_to(house) < DETOUR + self.lure(house).max(0.0);
        let is_due = |house: &KnownHouse| {
            self.gap_to(house) < self.lure(house) && self.is_worth_a_visit(house)
        };
        self.errand_house().filter(|&index| is_close(&houses[index])).or_else(|| {
            let due = (0..houses.len()).filter(|&index| is_due(&houses[index]));
            cheapest(due, |&index| self.gap_to(&houses[index]))
        })
    }

    /// The waypoint in a house to go to next. It keeps to the one that it is going to.
    fn waypoint(&self, house: usize) -> Option<Vec2> {
        let all = self.memory.unsearched(self.memory.houses[house].area);
        let is_chosen = |place| self.plans.course.is_some_and(|course| course.goal == place);
        let safe = all.filter(|&it| !self.memory.is_unsafe(it, self.senses.tick));
        cheapest(safe, |&place| if is_chosen(place) { 0.0 } else { self.gap(place) })
    }

    pub(super) fn search(&mut self) -> Option<()> {
        let (house, senses) = (self.due_house()?, self.senses);
        let (waypoint, here) = (self.waypoint(house)?, senses.position);
        self.plans.errand = Some(Errand::House(house));
        let is_in_house = self.memory.house_at(here) == Some(house);
        let room = self.memory.rooms.iter().find(|room| is_in_house && room.area.contains(here));
        let marks = room.into_iter().flat_map(|room| room.unswept());
        let mark = cheapest(marks, |&mark| angle(senses.facing, mark - here).abs());
        match mark.zip(room) {
            Some((mark, room)) if !self.memory.is_unsafe(room.area.centre(), senses.tick) => {
                self.walk_to(if self.gap(mark) < senses.view_range {
                    room.area.centre()
                } else {
                    mark
                });
                self.action.facing = mark - here;
                self.does(Doing::Search, "it looks into every corner of this room")
            }
            _ => {
                self.travel(waypoint);
                let is_new = self.memory.houses[house].searched_at.is_none();
                self.does(
                    Doing::Search,
                    if is_new {
                        "this house has a room that it has never looked in"
                    } else {
                        "new things may have appeared in this house"
                    },
                )
            }
        }
    }

    pub(super) fn explore(&mut self) -> Option<()> {
        let is_hungry = pack::need(self.senses, ItemKind::Food) > THRIFT.0
            && self.memory.houses.len() > THRIFT.1;
        let squares = self
            .memory
            .unmapped
            .iter()
            .copied()
            .filter(|&it| !is_hungry || self.gap(it) < THRIFT.2);
        let squares = squares.filter(|&it| !self.memory.is_unsafe(it, self.senses.tick));
        let is_chosen = |square| self.plans.errand == Some(Errand::Square(square));
        let square = cheapest(squares, |&it| if is_chosen(it) { 0.0 } else { self.gap(it) })?;
        self.plans.errand = Some(Errand::Square(square));
        self.travel(square);
        self.does(Doing::Explore, "it has not yet seen that part of town")
    }

    /// The longer since it searched a house, and the nearer that is, the more it is worth revisiting.
    pub(super) fn make_round(&mut self) -> Option<()> {
        let (houses, tick) = (&self.memory.houses, self.senses.tick);
        let house = self.errand_house().or_else(|| {
            let candidates = (0..houses.len()).filter(|&it| self.is_worth_a_visit(&houses[it]));
            cheapest(candidates, |&index| {
                let age = houses[index].searched_at.map_or(RESTOCKED, |at| seconds(tick - at));
                (self.gap_to(&houses[index]) + 20.0) / age.min(RESTOCKED)
            })
        })?;
        self.plans.errand = Some(Errand::House(house));
        self.travel(self.waypoint(house)?);
        self.does(Doing::Revisit, "of the houses near by, that one has had longest to refill")
    }
}
