//! One survivor's life. Each has a world of its own, with its own zombies and items, in the same town.

use super::brain::{Action, Item, Loot, Purge, Senses, Zombie};
use super::components::{Body, Facing, Health, Hunt, Lying, Route, Undead, empty_world};
use super::params::Params;
use super::scores::Tally;
use super::systems::{hands, horde, hunting, purges, spawning, survivor};
use super::town::Town;
use crate::sim::world::World;
use crate::sim::{AgentId, Output, Random, Scratch};
use glam::Vec2;
use hecs::{Component, Entity};
use serde::Serialize;

/// The survivors have the first ids. These two are blamed for deaths that no zombie caused.
pub const HUNGER_ID: AgentId = 11;
pub const PURGE_ID: AgentId = 12;
/// Zombies and items are numbered from here.
pub const FIRST_SPAWNED_ID: AgentId = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Fate {
    Bitten,
    Starved,
    Purged,
}

#[derive(Clone, Serialize)]
pub struct Life {
    #[serde(skip)]
    pub id: AgentId,
    /// How many ticks it has lasted. This is not the round's clock: it stops at death, and runs
    /// ahead in a ghost that is hurrying.
    pub tick: u32,
    /// Each life has a generator of its own, so that nothing a player does can change the ghost's.
    pub rng: Random,
    pub world: World,
    pub survivor: Entity,
    pub tally: Tally,
    pub fate: Option<Fate>,
    pub last_biter: AgentId,
    pub driven_zombie: Option<DrivenZombie>,
    last_spawned_id: AgentId,
    #[serde(skip)]
    pub last_shot: Option<Shot>,
    #[serde(skip)]
    pub last_used: Option<UsedItem>,
    /// Every zombie's body, for keeping them apart while they move.
    pub crowd: Scratch<Vec<Body>>,
}

/// A zombie that a person has taken over.
#[derive(Clone, Copy, Serialize)]
pub struct DrivenZombie {
    pub id: AgentId,
    pub push: Vec2,
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub tick: u32,
    /// Where the round ended up.
    pub end: Vec2,
}

#[derive(Clone, Copy)]
pub struct UsedItem {
    pub tick: u32,
    pub item: Item,
}

/// All about one zombie, for showing it.
pub struct ZombieReport {
    pub zombie: Zombie,
    pub heading: Vec2,
    pub goal: Vec2,
    pub hunt: Hunt,
}

impl Life {
    pub fn new(id: AgentId, town: &Town, params: &Params, rng: Random) -> Self {
        let mut world = empty_world();
        let survivor = spawning::spawn_survivor(&mut world);
        let mut life = Self {
            id,
            tick: 0,
            rng,
            world,
            survivor,
            tally: Tally::default(),
            fate: None,
            last_biter: FIRST_SPAWNED_ID,
            driven_zombie: None,
            last_spawned_id: FIRST_SPAWNED_ID,
            last_shot: None,
            last_used: None,
            crowd: Scratch::default(),
        };
        spawning::fill_town(&mut life, town, params);
        life
    }

    /// Plays one tick, in which the survivor answered `senses` with `action`.
    pub fn step(
        &mut self,
        senses: &Senses,
        action: Action,
        town: &Town,
        params: &Params,
        out: &mut Output,
    ) {
        let stage = params.stage_at(self.tick);
        self.tally.note_houses(&senses.houses);
        let action = survivor::refuse_nonsense(action, &mut self.tally);
        hands::handle(self, action.hands, senses, town, out);
        survivor::walk(self, action, town);
        survivor::grow_hungry(self, params.hunger);

        spawning::keep_horde_at_strength(self, town, &stage);
        hunting::choose_routes(self, town);
        horde::advance(self, town, stage.pace);
        horde::bite(self, out);

        spawning::restock(self, town, params, &stage);
        purges::mark(self, &stage);
        purges::strike(self, out);
        survivor::announce_death(self, out);
        self.tick += 1;
    }

    /// A copy of one of the survivor's components.
    pub fn survivor<T: Component + Copy>(&self) -> T {
        *self.world.get::<&T>(self.survivor).expect("the survivor has that component")
    }

    pub fn survivor_mut<T: Component>(&mut self) -> &mut T {
        self.world.query_one_mut::<&mut T>(self.survivor).expect("the survivor has that component")
    }

    /// Where the survivor stands.
    pub fn position(&self) -> Vec2 {
        self.survivor::<Body>().position
    }

    /// An id for a new zombie or item.
    pub fn new_id(&mut self) -> AgentId {
        self.last_spawned_id += 1;
        self.last_spawned_id
    }

    pub fn score(&self) -> i32 {
        self.tally.score(self.tick)
    }

    /// Every zombie, seen or not.
    pub fn zombies(&self) -> Vec<ZombieReport> {
        let mut query = self.world.query::<(&Undead, &Body, &Health, &Facing, &Route, &Hunt)>();
        let reports =
            query.iter().map(|(undead, body, health, facing, route, hunt)| ZombieReport {
                zombie: undead.appearance(body, health),
                heading: facing.direction,
                goal: route.goal,
                hunt: *hunt,
            });
        reports.collect()
    }

    /// Every item on the ground, seen or not.
    pub fn loot(&self) -> Vec<Loot> {
        let mut query = self.world.query::<(&Item, &Lying)>();
        query.iter().map(|(&item, lying)| Loot { item, position: lying.position }).collect()
    }

    /// Every purge zone, seen or not.
    pub fn purges(&self) -> Vec<Purge> {
        self.world.query::<&Purge>().iter().copied().collect()
    }
}
