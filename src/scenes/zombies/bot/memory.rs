//! The town as the bot believes it to be. Only its senses ever write here.

use super::Doctrine;
use super::danger::CHASING;
use crate::sim::{DT, ticks};
use crate::survivor::{Area, Loot, Purge, Senses, Zombie};
use glam::{UVec2, Vec2, uvec2, vec2};

/// The side of a square of the explorer's map.
pub const CELL: f32 = 10.0;
/// A house that has just been searched is not swept again on the way out.
pub const FRESH_TICKS: u32 = ticks(20.0);
/// Once out of sight, a zombie is taken to keep its course for the first, or its chase for the second.
const RECKONING_TICKS: [u32; 2] = [ticks(1.2), ticks(2.5)];
const ALL_SWEPT: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct Sighting<T> {
    pub what: T,
    pub tick: u32,
}

#[derive(Clone, Copy)]
pub struct KnownHouse {
    pub id: u32,
    pub area: Area,
    pub searched_at: Option<u32>,
    pub unsafe_until: u32,
}

#[derive(Clone, Copy)]
pub struct KnownRoom {
    pub area: Area,
    /// A bit for each of its marks that has been looked at.
    swept: u8,
}

impl KnownRoom {
    /// Its corners and the middles of its walls. To have looked at all is to have seen the room.
    fn marks(&self) -> impl Iterator<Item = (u8, Vec2)> + use<> {
        let (inside, share) =
            (self.area.grown(-0.8), |n: u8| vec2((n % 3).into(), (n / 3).into()) / 2.0);
        (0..8).map(move |bit| (1 << bit, inside.at(share(bit + bit / 4))))
    }

    pub fn unswept(&self) -> impl Iterator<Item = Vec2> {
        self.marks().filter(|mark| self.swept & mark.0 == 0).map(|mark| mark.1)
    }
}

#[derive(Clone, Default)]
pub struct Memory {
    pub houses: Vec<KnownHouse>,
    pub rooms: Vec<KnownRoom>,
    pub items: Vec<Sighting<Loot>>,
    /// Each where it is reckoned to be now.
    pub zombies: Vec<Sighting<Zombie>>,
    pub purges: Vec<Purge>,
    /// Places that it was going to when a purge barred the way, and when each purge strikes.
    pub barred: Vec<(Vec2, u32)>,
    /// The middles of the squares that it has not yet looked at.
    pub unmapped: Vec<Vec2>,
    pub squares: usize,
}

impl Memory {
    /// `shot_at` is the zombie that it fired at in the last tick.
    pub fn update(&mut self, senses: &Senses, doctrine: &Doctrine, shot_at: Option<u32>) {
        let (here, tick) = (senses.position, senses.tick);
        if self.squares == 0 {
            let count: UVec2 = ((senses.bounds.max - senses.bounds.min) / CELL).round().as_uvec2();
            let middle = |n| {
                senses
                    .bounds
                    .at((uvec2(n % count.x, n / count.x).as_vec2() + 0.5) / count.as_vec2())
            };
            self.unmapped = (0..count.element_product()).map(middle).collect();
            self.squares = self.unmapped.len();
        }
        self.unmapped.retain(|&place| !has_seen(senses, place));

        self.zombies.retain_mut(|known| {
            let age = tick - known.tick;
            reckon(&mut known.what, age, here);
            let is_dead = Some(known.what.id) == shot_at && known.what.health == 1;
            age < doctrine.zombie_ticks
                && !is_dead
                && senses.zombies.iter().all(|it| it.id != known.what.id)
        });
        self.zombies.extend(senses.zombies.iter().map(|&what| Sighting { what, tick }));

        // Nothing in a room hides anything, so what it looks at there and does not see has gone.
        let room = senses.rooms.iter().find(|room| room.contains(here));
        self.items.retain(|known| {
            let place = known.what.position;
            let is_checked = place.distance_squared(here) < 0.8
                || room.is_some_and(|room| room.contains(place)) && senses.in_cone(place);
            let is_seen = senses.items.iter().any(|it| it.position == place);
            !is_checked && !is_seen && (doctrine.item_memory || tick < known.tick + ticks(3.0))
        });
        self.items.retain(|known| {
            senses.inventory.iter().flatten().all(|it| it.id != known.what.item.id)
        });
        self.items.extend(senses.items.iter().map(|&what| Sighting { what, tick }));

        self.purges.retain(|purge| purge.at_tick >= tick && !senses.purges.contains(purge));
        self.purges.extend(&senses.purges);
        self.barred.retain(|barred| barred.1 >= tick);
        self.note_buildings(senses);
    }

    fn note_buildings(&mut self, senses: &Senses) {
        for house in &senses.houses {
            if self.houses.iter().all(|known| known.id != house.id) {
                self.houses.push(KnownHouse {
                    id: house.id,
                    area: house.area,
                    searched_at: None,
                    unsafe_until: 0,
                });
            }
        }
        for &area in &senses.rooms {
            if self.rooms.iter().all(|known| known.area != area) {
                self.rooms.push(KnownRoom { area, swept: 0 });
            }
        }
        let is_due =
            |house: &KnownHouse| house.searched_at.is_none_or(|at| senses.tick > at + FRESH_TICKS);
        let Some(index) = self.house_at(senses.position).filter(|&it| is_due(&self.houses[it]))
        else {
            return;
        };
        for room in self.rooms.iter_mut().filter(|room| room.area.contains(senses.position)) {
            room.marks()
                .filter(|mark| has_seen(senses, mark.1))
                .for_each(|mark| room.swept |= mark.0);
        }
        let area = self.houses[index].area;
        if self.unsearched(area).next().is_none() {
            self.houses[index].searched_at = Some(senses.tick);
            let rooms = self.rooms.iter_mut();
            rooms.filter(|room| area.contains(room.area.centre())).for_each(|room| room.swept = 0);
        }
    }

    pub fn house_at(&self, place: Vec2) -> Option<usize> {
        self.houses.iter().position(|house| house.area.contains(place))
    }

    /// A waypoint in each room of a house that is still to be swept. Every room has one of the
    /// house's corners, which stands in for a room that it has not found.
    pub fn unsearched(&self, house: Area) -> impl Iterator<Item = Vec2> {
        house.grown(-2.0).corners().into_iter().filter_map(|corner| {
            match self.rooms.iter().find(|room| room.area.contains(corner)) {
                Some(room) => (room.swept != ALL_SWEPT).then(|| room.area.centre()),
                None => Some(corner),
            }
        })
    }

    /// Whether a purge is about to strike there or on the way, or a zombie has lately driven it from that house.
    pub fn is_unsafe(&self, place: Vec2, tick: u32) -> bool {
        self.purges.iter().any(|purge| purge.centre.distance(place) < purge.radius + 3.0)
            || self.barred.iter().any(|barred| barred.0.distance(place) < 1.5 * CELL)
            || self.house_at(place).is_some_and(|house| tick < self.houses[house].unsafe_until)
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.houses[..])
            + size_of_val(&self.rooms[..])
            + size_of_val(&self.items[..])
            + size_of_val(&self.zombies[..])
            + size_of_val(&self.purges[..])
            + size_of_val(&self.barred[..])
            + size_of_val(&self.unmapped[..])
    }
}

fn has_seen(senses: &Senses, place: Vec2) -> bool {
    place.distance_squared(senses.position) < 2.0 || senses.in_cone(place)
}

/// Moves a zombie that has not been seen for `age` ticks on by one more.
fn reckon(zombie: &mut Zombie, age: u32, survivor: Vec2) {
    let offset = survivor - zombie.position;
    let is_chasing = zombie.velocity.dot(offset.normalize_or_zero()) > CHASING;
    if is_chasing {
        zombie.velocity = offset.normalize_or_zero() * zombie.velocity.length();
    }
    // If it were any nearer than this, it would have bitten.
    if age < RECKONING_TICKS[usize::from(is_chasing)] && offset.length() > 2.0 {
        zombie.position += zombie.velocity * DT;
    }
}
