//! What the bot remembers of houses: where they are, and how much of each it has searched.

use super::{Memory, is_looking_at};
use crate::scenes::zombies::brain::Senses;
use crate::scenes::zombies::town::Area;
use crate::sim::ticks;
use glam::{Vec2, vec2};
use serde::Serialize;

/// A house that has just been searched is not swept again on the way out.
const JUST_SEARCHED_TICKS: u32 = ticks(20.0);

/// A room's corners and the middles of its walls, as shares of the way across and down it. To have
/// looked at all of these is to have seen the room.
const CHECKPOINTS: [Vec2; 8] = [
    vec2(0.0, 0.0),
    vec2(0.5, 0.0),
    vec2(1.0, 0.0),
    vec2(0.0, 0.5),
    vec2(1.0, 0.5),
    vec2(0.0, 1.0),
    vec2(0.5, 1.0),
    vec2(1.0, 1.0),
];
/// How far in from the walls a room's checkpoints are, and the corners that stand for its rooms.
const CHECKPOINT_MARGIN_METRES: f32 = 0.8;
const CORNER_MARGIN_METRES: f32 = 2.0;

#[derive(Clone, Copy, Serialize)]
pub struct KnownHouse {
    pub id: u32,
    pub area: Area,
    pub searched_at: Option<u32>,
    pub unsafe_until: u32,
}

impl KnownHouse {
    pub fn was_just_searched(&self, now: u32) -> bool {
        self.searched_at.is_some_and(|tick| now <= tick + JUST_SEARCHED_TICKS)
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct KnownRoom {
    pub area: Area,
    /// For each checkpoint, whether it has been looked at in the present search.
    checked: [bool; CHECKPOINTS.len()],
}

impl KnownRoom {
    fn unsearched(area: Area) -> Self {
        Self { area, checked: [false; CHECKPOINTS.len()] }
    }

    fn checkpoint(&self, index: usize) -> Vec2 {
        self.area.grown(-CHECKPOINT_MARGIN_METRES).at(CHECKPOINTS[index])
    }

    /// The checkpoints that it has yet to look at.
    pub fn unchecked(&self) -> impl Iterator<Item = Vec2> {
        let indices = (0..CHECKPOINTS.len()).filter(|&index| !self.checked[index]);
        indices.map(|index| self.checkpoint(index))
    }

    fn look_round(&mut self, senses: &Senses) {
        for index in 0..CHECKPOINTS.len() {
            self.checked[index] |= is_looking_at(senses, self.checkpoint(index));
        }
    }
}

impl Memory {
    pub(super) fn note_buildings(&mut self, senses: &Senses) {
        for house in &senses.houses {
            if self.houses.iter().all(|known| known.id != house.id) {
                let area = house.area;
                self.houses.push(KnownHouse {
                    id: house.id,
                    area,
                    searched_at: None,
                    unsafe_until: 0,
                });
            }
        }
        for &area in &senses.rooms {
            if self.rooms.iter().all(|known| known.area != area) {
                self.rooms.push(KnownRoom::unsearched(area));
            }
        }
    }

    /// Ticks off what it sees of the room that it is in. With the last room, the house has been searched.
    pub(super) fn sweep_rooms(&mut self, senses: &Senses) {
        let Some(index) = self.house_at(senses.position) else { return };
        let house = self.houses[index];
        if house.was_just_searched(senses.tick) {
            return;
        }
        for room in &mut self.rooms {
            if room.area.contains(senses.position) {
                room.look_round(senses);
            }
        }
        if self.search_waypoints(house.area).next().is_none() {
            self.houses[index].searched_at = Some(senses.tick);
            // They are made ready for the next search.
            for room in &mut self.rooms {
                if house.area.contains(room.area.centre()) {
                    *room = KnownRoom::unsearched(room.area);
                }
            }
        }
    }

    /// The index of the house that a place is in, if it knows of one.
    pub fn house_at(&self, place: Vec2) -> Option<usize> {
        self.houses.iter().position(|house| house.area.contains(place))
    }

    /// A waypoint in each room of a house that is still to be swept. Every room has one of the
    /// house's corners, which stands in for a room that it has not found.
    pub fn search_waypoints(&self, house: Area) -> impl Iterator<Item = Vec2> {
        house.grown(-CORNER_MARGIN_METRES).corners().into_iter().filter_map(|corner| {
            match self.rooms.iter().find(|room| room.area.contains(corner)) {
                Some(room) => room.checked.contains(&false).then(|| room.area.centre()),
                None => Some(corner),
            }
        })
    }
}
