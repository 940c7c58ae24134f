//! Flat copies of the world, searchable by place. It is all that pilots know of it.

use super::flight::Ship;
use super::guns::Round;
use super::rules::Team;
use crate::ai::spatial::Grid;
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::Vec3;

/// The side of a grid's cubes.
const CUBE: f32 = 150.0;

/// Things in an arena, which unlike a `Grid` is centred on the origin.
#[derive(Clone, Debug)]
pub struct Volume<T> {
    pub all: Vec<T>,
    grid: Grid<Vec3>,
    radius: f32,
}

impl<T> Volume<T> {
    pub fn new(radius: f32) -> Self {
        Self { all: Vec::new(), grid: Grid::new(Vec3::splat(2.0 * radius), CUBE), radius }
    }

    pub fn fill(&mut self, things: impl Iterator<Item = T>, position: impl Fn(&T) -> Vec3) {
        self.all.clear();
        self.all.extend(things);
        let shift = self.radius;
        self.grid.rebuild(self.all.iter().map(|thing| position(thing) + shift));
    }

    pub fn near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = &T> {
        self.grid.within(centre + self.radius, radius).map(|index| &self.all[index])
    }

    fn bytes(&self) -> usize {
        let side = (2.0 * self.radius / CUBE) as usize + 1;
        4 * side.pow(3) + 56 + self.all.len() * (size_of::<T>() + 16)
    }
}

/// What anyone can see of a ship.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: AgentId,
    pub team: Team,
    pub position: Vec3,
    pub velocity: Vec3,
}

#[derive(Clone, Debug)]
pub struct Radar {
    /// By team, since most questions are about only one.
    fleets: [Volume<Contact>; 2],
    pub rounds: Volume<Round>,
    /// For each id, its team and its place in that.
    places: Vec<Option<(Team, u32)>>,
}

impl Radar {
    pub fn new(radius: f32) -> Self {
        Self {
            fleets: Team::BOTH.map(|_| Volume::new(radius)),
            rounds: Volume::new(radius),
            places: Vec::new(),
        }
    }

    pub fn sweep_ships(&mut self, world: &mut World, ids: usize) {
        let contact = |ship: &Ship| Contact {
            id: ship.id,
            team: ship.team,
            position: ship.position,
            velocity: ship.velocity(),
        };
        self.places.clear();
        self.places.resize(ids, None);
        for (team, fleet) in Team::BOTH.into_iter().zip(&mut self.fleets) {
            let ships = world.query_mut::<&Ship>().into_iter().filter(|ship| ship.team == team);
            fleet.fill(ships.map(contact), |ship| ship.position);
            fleet
                .all
                .iter()
                .zip(0..)
                .for_each(|(ship, place)| self.places[ship.id as usize] = Some((team, place)));
        }
    }

    pub fn sweep_rounds(&mut self, world: &mut World) {
        self.rounds.fill(world.query_mut::<&Round>().into_iter().copied(), |round| round.position);
    }

    pub fn ship(&self, id: AgentId) -> Option<&Contact> {
        let (team, place) = (*self.places.get(id as usize)?)?;
        Some(&self.fleets[team as usize].all[place as usize])
    }

    pub fn ships(&self) -> impl Iterator<Item = &Contact> {
        self.fleets.iter().flat_map(|fleet| &fleet.all)
    }

    pub fn ships_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = &Contact> {
        self.fleets[0].near(centre, radius).chain(self.fleets[1].near(centre, radius))
    }

    pub fn fleet(&self, team: Team) -> impl Iterator<Item = &Contact> {
        self.fleets[team as usize].all.iter()
    }

    pub fn fleet_near(
        &self,
        team: Team,
        centre: Vec3,
        radius: f32,
    ) -> impl Iterator<Item = &Contact> {
        self.fleets[team as usize].near(centre, radius)
    }

    pub fn alive(&self, team: Team) -> usize {
        self.fleets[team as usize].all.len()
    }

    pub fn bytes(&self) -> usize {
        self.fleets.iter().map(Volume::bytes).sum::<usize>()
            + self.rounds.bytes()
            + size_of_val(&self.places[..])
    }
}
