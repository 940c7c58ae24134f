//! The town as the bot believes it to be. It learns only from its senses, and it can be wrong.

mod houses;

pub use houses::{KnownHouse, KnownRoom};

use super::Tuning;
use super::danger::CHASING_SPEED;
use crate::ai::sense::FadingMemory;
use crate::scenes::zombies::brain::{Loot, Purge, Senses, Zombie};
use crate::scenes::zombies::town::Area;
use crate::sim::{DT, ticks};
use glam::{Vec2, uvec2};
use serde::Serialize;

/// The side of a square of the explorer's map.
pub const SQUARE_METRES: f32 = 10.0;
/// A place counts as seen, whichever way the bot faces, at this distance squared.
const UNDERFOOT_SQUARED: f32 = 2.0;
/// An item at this distance squared would be at its feet, and so in sight, if it were still there.
const AT_FEET_SQUARED: f32 = 0.8;
/// Without `tree.item_memory`, it forgets an item after this long.
const SHORT_ITEM_MEMORY_TICKS: u32 = ticks(3.0);

/// Once out of sight, a zombie is taken to keep its course, or its chase, for this long.
const RECKON_COURSE_TICKS: u32 = ticks(1.2);
const RECKON_CHASE_TICKS: u32 = ticks(2.5);
/// It is never reckoned to come nearer than this, since then it would have bitten.
const NEAREST_RECKONING_METRES: f32 = 2.0;

/// It goes to no place this near to a purge zone, or to a goal that a purge has cut off.
const PURGE_BERTH_METRES: f32 = 3.0;
const CUT_OFF_METRES: f32 = 1.5 * SQUARE_METRES;

/// A place that it was going to when a purge zone got in the way.
#[derive(Clone, Copy, Serialize)]
pub struct CutOff {
    pub goal: Vec2,
    pub until: u32,
}

#[derive(Clone, Default, Serialize)]
pub struct Memory {
    pub houses: Vec<KnownHouse>,
    pub rooms: Vec<KnownRoom>,
    pub items: FadingMemory<Loot>,
    /// Each is where it is reckoned to be now.
    pub zombies: FadingMemory<Zombie>,
    pub purges: Vec<Purge>,
    pub cut_off: Vec<CutOff>,
    /// The middles of the squares that it has not yet looked at.
    pub unmapped: Vec<Vec2>,
    /// It is 0 until the bot has first been told how large the town is.
    square_count: usize,
}

impl Memory {
    /// `shot_at` is the id of the zombie that it fired at in the last tick.
    pub fn update(&mut self, senses: &Senses, tuning: &Tuning, shot_at: Option<u32>) {
        self.update_map(senses);
        self.update_zombies(senses, tuning.zombie_memory_ticks, shot_at);
        self.update_items(senses, tuning.remembers_items);
        self.update_purges(senses);
        self.note_buildings(senses);
        self.sweep_rooms(senses);
    }

    fn update_map(&mut self, senses: &Senses) {
        if self.square_count == 0 {
            self.unmapped = square_middles(senses.bounds);
            self.square_count = self.unmapped.len();
        }
        self.unmapped.retain(|&middle| !is_looking_at(senses, middle));
    }

    fn update_zombies(&mut self, senses: &Senses, memory_ticks: u32, shot_at: Option<u32>) {
        self.zombies.fade(senses.tick, memory_ticks);
        self.zombies.revise(|known| {
            let age = known.age(senses.tick);
            dead_reckon(&mut known.what, age, senses.position);
            let is_presumed_dead = Some(known.what.id) == shot_at && known.what.health == 1;
            !is_presumed_dead
        });
        self.zombies.note(&senses.zombies, senses.tick, |a, b| a.id == b.id);
    }

    fn update_items(&mut self, senses: &Senses, remembers_items: bool) {
        let room = senses.rooms.iter().find(|room| room.contains(senses.position));
        if !remembers_items {
            self.items.fade(senses.tick, SHORT_ITEM_MEMORY_TICKS);
        }
        self.items.revise(|known| {
            let Loot { item, position } = known.what;
            // Nothing in a room hides anything, so what it looks at there and does not see has gone.
            let would_see = position.distance_squared(senses.position) < AT_FEET_SQUARED
                || (room.is_some_and(|room| room.contains(position)) && senses.in_cone(position));
            let is_carried = senses.inventory.iter().flatten().any(|held| held.id == item.id);
            !(would_see || is_carried)
        });
        self.items.note(&senses.items, senses.tick, |a, b| a.position == b.position);
    }

    fn update_purges(&mut self, senses: &Senses) {
        self.purges.retain(|purge| purge.at_tick >= senses.tick && !senses.purges.contains(purge));
        self.purges.extend(&senses.purges);
        self.cut_off.retain(|cut_off| cut_off.until >= senses.tick);
    }

    /// Whether a purge is about to strike there or on the way, or a zombie has lately driven it from that house.
    pub fn is_unsafe(&self, place: Vec2, now: u32) -> bool {
        let is_near =
            |purge: &Purge| purge.centre.distance(place) < purge.radius + PURGE_BERTH_METRES;
        self.purges.iter().any(is_near)
            || self.cut_off.iter().any(|cut_off| cut_off.goal.distance(place) < CUT_OFF_METRES)
            || self.house_at(place).is_some_and(|house| now < self.houses[house].unsafe_until)
    }

    /// How much of the town it has looked at, from 0 to 1.
    pub fn mapped_share(&self) -> f32 {
        1.0 - self.unmapped.len() as f32 / self.square_count as f32
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.houses[..])
            + size_of_val(&self.rooms[..])
            + size_of_val(&self.items[..])
            + size_of_val(&self.zombies[..])
            + size_of_val(&self.purges[..])
            + size_of_val(&self.cut_off[..])
            + size_of_val(&self.unmapped[..])
    }
}

fn square_middles(town: Area) -> Vec<Vec2> {
    let count = ((town.max - town.min) / SQUARE_METRES).round().as_uvec2();
    let mut middles = Vec::new();
    for row in 0..count.y {
        for column in 0..count.x {
            middles.push(town.at((uvec2(column, row).as_vec2() + 0.5) / count.as_vec2()));
        }
    }
    middles
}

fn is_looking_at(senses: &Senses, place: Vec2) -> bool {
    place.distance_squared(senses.position) < UNDERFOOT_SQUARED || senses.in_cone(place)
}

/// Dead reckoning: moves a zombie that has not been seen for `age` ticks on by one more tick.
fn dead_reckon(zombie: &mut Zombie, age: u32, survivor: Vec2) {
    let offset = survivor - zombie.position;
    let towards_survivor = offset.normalize_or_zero();
    let mut trusted_ticks = RECKON_COURSE_TICKS;
    if zombie.velocity.dot(towards_survivor) > CHASING_SPEED {
        zombie.velocity = towards_survivor * zombie.velocity.length();
        trusted_ticks = RECKON_CHASE_TICKS;
    }
    if age < trusted_ticks && offset.length() > NEAREST_RECKONING_METRES {
        zombie.position += zombie.velocity * DT;
    }
}
