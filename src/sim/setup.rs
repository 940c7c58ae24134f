//! Everything that decides a round, apart from its inputs.

use super::level::AnyLevel;
use super::{Game, Random};
use crate::common::params::ParamValues;
use crate::common::typed_params::TypedParams;
use crate::mind::brain::BrainFile;

use rand::SeedableRng;
use std::sync::Arc;

/// The set-up of a round of any game, as menus and commands build it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub params: ParamValues,
    /// The scene's own, and then any guests.
    pub brains: Vec<Arc<BrainFile>>,

    /// The level's place among the scene's modes.
    pub mode: usize,
    pub level: AnyLevel,
    /// How often a person has asked for the round's creation to start again from nothing.
    pub resets: u32,
    pub seed: u64,
    /// How many seats people hold. With none, the bots have the round to themselves.
    pub players: usize,
}

impl Setup {
    /// The brain files and programs that someone has brought, each with its place in `brains`.
    pub fn guests(&self) -> impl Iterator<Item = (usize, &BrainFile)> {
        self.brains.iter().map(|brain| &**brain).enumerate().filter(|(_, brain)| !brain.shipped)
    }

    /// Whether a round would go the same under both.
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        self.params.plays_like(&other.params)
            && *self == Self { params: self.params.clone(), ..other.clone() }
    }

    /// About how much memory it takes, with what a round builds from it.
    pub(super) fn bytes(&self) -> usize {
        1024 + self.brains.iter().map(|brain| brain.bytes()).sum::<usize>()
    }
}

/// A set-up in its own game's types.
pub struct Settings<'a, G: Game> {
    pub params: G::Params,
    pub level: &'a G::Level,
    /// For the rest: the seed, the players, the mode and the brains.
    pub setup: &'a Setup,
}

impl<'a, G: Game> Settings<'a, G> {
    /// `setup` must be for the scene whose game is `G`.
    pub fn of(setup: &'a Setup) -> Self {
        Self { params: G::Params::read(&setup.params), level: setup.level.get(), setup }
    }

    /// The parameters as they are for one brain's bots, which may have some values of their own.
    pub fn params_for(&self, brain: &BrainFile) -> G::Params {
        G::Params::read(&brain.params(&self.setup.params))
    }

    /// The generator as it is at the start of a round.
    pub fn seeded_rng(&self) -> Random {
        Random::seed_from_u64(self.setup.seed)
    }
}
