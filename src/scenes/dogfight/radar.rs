//! The radar: a spatial index of what anyone could see of each ship and bullet.

use super::components::{Bullet, Motion, Pose, Ship, Trajectory};
use super::team::{PerTeam, Team};
use crate::ai::geometry::intercept;
use crate::ai::spatial::Grid;
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::Vec3;
use serde::Serialize;

/// The side of a grid's cubes, in metres.
const CUBE: f32 = 150.0;

/// A list that can be searched by place. Unlike a bare `Grid`, it is centred on the origin.
#[derive(Clone, Debug, Serialize)]
pub struct SpatialList<T> {
    all: Vec<T>,
    #[serde(skip)]
    grid: Grid<Vec3>,
    #[serde(skip)]
    arena_radius: f32,
}

impl<T> SpatialList<T> {
    pub fn new(arena_radius: f32) -> Self {
        Self {
            all: Vec::new(),
            grid: Grid::new(Vec3::splat(2.0 * arena_radius), CUBE),
            arena_radius,
        }
    }

    pub fn refill(&mut self, things: impl Iterator<Item = T>, position: impl Fn(&T) -> Vec3) {
        self.all.clear();
        self.all.extend(things);
        let shift = self.arena_radius;
        self.grid.rebuild(self.all.iter().map(|thing| position(thing) + shift));
    }

    pub fn all(&self) -> &[T] {
        &self.all
    }

    pub fn near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = &T> {
        self.grid.within(centre + self.arena_radius, radius).map(|index| &self.all[index])
    }

    fn heap_bytes(&self) -> usize {
        /// The grid keeps an id and three coordinates for each point, and a little padding.
        const GRID_BYTES_PER_POINT: usize = 16;
        const GRID_PADDING_BYTES: usize = 56;
        let side = (2.0 * self.arena_radius / CUBE) as usize + 1;
        let cubes = side.pow(3) * size_of::<u32>() + GRID_PADDING_BYTES;
        cubes + self.all.len() * (size_of::<T>() + GRID_BYTES_PER_POINT)
    }
}

/// What anyone can see of a ship.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Contact {
    pub id: AgentId,
    pub team: Team,
    pub position: Vec3,
    pub velocity: Vec3,
}

impl Contact {
    /// Where to aim from `from`, for a bullet to meet this ship if it flies straight on.
    pub fn lead_point(&self, from: Vec3, bullet_speed: f32) -> Vec3 {
        let seconds = intercept(self.position - from, self.velocity, bullet_speed);
        self.position + self.velocity * seconds.unwrap_or(0.0)
    }
}

/// What anyone can see of a bullet.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tracer {
    pub position: Vec3,
    pub velocity: Vec3,
    pub shooter: AgentId,
    pub spent_at: u32,
}

/// Where a ship is in the radar's lists.
#[derive(Clone, Copy, Debug)]
struct Listing {
    team: Team,
    index: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Radar {
    /// By team, since most questions are about only one.
    ships: PerTeam<SpatialList<Contact>>,
    bullets: SpatialList<Tracer>,
    #[serde(skip)]
    by_id: Vec<Option<Listing>>,
}

impl Radar {
    pub fn new(arena_radius: f32) -> Self {
        Self {
            ships: PerTeam::from_fn(|_| SpatialList::new(arena_radius)),
            bullets: SpatialList::new(arena_radius),
            by_id: Vec::new(),
        }
    }

    pub fn sweep_ships(&mut self, world: &mut World, ids_given_out: usize) {
        self.by_id.clear();
        self.by_id.resize(ids_given_out, None);
        for team in Team::BOTH {
            let ships = world.query_mut::<(&Ship, &Pose, &Motion)>().into_iter();
            let contacts =
                ships.filter(|(ship, ..)| ship.team == team).map(|(ship, pose, motion)| Contact {
                    id: ship.id,
                    team,
                    position: pose.position,
                    velocity: motion.velocity(pose),
                });
            self.ships[team].refill(contacts, |contact| contact.position);
            for (index, contact) in (0..).zip(self.ships[team].all()) {
                self.by_id[contact.id as usize] = Some(Listing { team, index });
            }
        }
    }

    pub fn sweep_bullets(&mut self, world: &mut World) {
        let bullets = world.query_mut::<(&Bullet, &Trajectory)>().into_iter();
        let tracers = bullets.map(|(bullet, &Trajectory { position, velocity })| Tracer {
            position,
            velocity,
            shooter: bullet.shooter.id,
            spent_at: bullet.spent_at,
        });
        self.bullets.refill(tracers, |tracer| tracer.position);
    }

    pub fn ship(&self, id: AgentId) -> Option<&Contact> {
        let listing = self.by_id.get(id as usize)?.as_ref()?;
        Some(&self.ships[listing.team].all()[listing.index as usize])
    }

    pub fn ships(&self) -> impl Iterator<Item = &Contact> {
        self.fleet(Team::Blue).chain(self.fleet(Team::Orange))
    }

    pub fn ships_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = &Contact> {
        self.ships.blue.near(centre, radius).chain(self.ships.orange.near(centre, radius))
    }

    pub fn fleet(&self, team: Team) -> impl Iterator<Item = &Contact> {
        self.ships[team].all().iter()
    }

    pub fn fleet_near(
        &self,
        team: Team,
        centre: Vec3,
        radius: f32,
    ) -> impl Iterator<Item = &Contact> {
        self.ships[team].near(centre, radius)
    }

    /// How many ships a team has in flight.
    pub fn count(&self, team: Team) -> usize {
        self.ships[team].all().len()
    }

    pub fn bullets(&self) -> &[Tracer] {
        self.bullets.all()
    }

    pub fn bullets_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = &Tracer> {
        self.bullets.near(centre, radius)
    }

    pub fn heap_bytes(&self) -> usize {
        let ships = self.ships.blue.heap_bytes() + self.ships.orange.heap_bytes();
        ships + self.bullets.heap_bytes() + size_of_val(&self.by_id[..])
    }
}
