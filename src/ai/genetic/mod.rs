//! A genetic algorithm: breeding lists of numbers, so that each generation is fitter than the last.
//!
//! You say how fit each genome is, and [`breed`] does the rest. It never learns why one is fitter, so it
//! suits problems where you can tell a good answer but cannot work one out.
//!
//! ```
//! use mindcade::ai::genetic::{Breeding, Parent, breed};
//! use mindcade::ai::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! // Find two numbers that add up to 10.
//! let fitness = |genes: &[f32]| -(genes[0] + genes[1] - 10.0).abs();
//! let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
//! let mut genomes = vec![vec![0.0, 0.0]; 50];
//! for _generation in 0..80 {
//!     let parents: Vec<_> = genomes.iter().map(|genes| Parent { genes, fitness: fitness(genes) }).collect();
//!     let children = breed(&parents, 50, &Breeding::default(), &mut rng)?;
//!     genomes = children.into_iter().map(|child| child.genes).collect();
//! }
//! assert!(fitness(&genomes[0]) > -0.05);
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```
//!
//! See Eiben and Smith, *Introduction to Evolutionary Computing* (2015), chapters 4 and 5.

#[cfg(test)]
mod tests;

use super::invalid::{Invalid, require, require_share};
use rand::{Rng, RngExt};

/// How one generation is made from the last.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct Breeding {
    /// Selection: each parent is the fittest of this many, drawn at random. At 1, fitness counts for
    /// nothing. Too many, and all are soon alike.
    pub tournament: u32,
    /// The chance that a child has two parents, and not one.
    pub crossover: f32,
    /// The chance that each gene of a child is changed.
    pub mutation_rate: f32,
    /// The most that it is changed by.
    pub mutation_size: f32,
    /// Elitism: this many of the fittest go on unchanged, so that the best is never lost.
    pub elites: u32,
}

impl Default for Breeding {
    fn default() -> Self {
        Self { tournament: 15, crossover: 0.5, mutation_rate: 0.25, mutation_size: 1.0, elites: 2 }
    }
}

/// A genome that has been tried.
#[derive(Clone, Copy, Debug)]
pub struct Parent<'a> {
    /// All parents have the same number.
    pub genes: &'a [f32],
    /// More is better. Only its order matters.
    pub fitness: f32,
}

/// A genome that has yet to be.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Child {
    /// As many as its parents have.
    pub genes: Vec<f32>,
    /// Where they came from.
    pub origin: Origin,
}

/// Each number is a place in the list of parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Origin {
    /// It is that parent, unchanged.
    Elite(u32),
    /// It is a copy, which may have mutated.
    Copy(u32),
    /// It is a mix of two, which may have mutated.
    Cross(u32, u32),
}

impl Origin {
    /// Its one or two parents.
    pub fn parents(self) -> impl Iterator<Item = u32> {
        let (first, second) = match self {
            Self::Elite(parent) | Self::Copy(parent) => (parent, None),
            Self::Cross(mother, father) => (mother, Some(father)),
        };
        [first].into_iter().chain(second)
    }
}

/// Makes `count` children. The elites come first, from the fittest down.
pub fn breed(
    parents: &[Parent],
    count: usize,
    breeding: &Breeding,
    rng: &mut impl Rng,
) -> Result<Vec<Child>, Invalid> {
    check(parents, breeding)?;
    let genes_of = |parent: u32| parents[parent as usize].genes;
    let mut children = Vec::new();
    for elite in ranking(parents).into_iter().take(count.min(breeding.elites as usize)) {
        children.push(Child { genes: genes_of(elite).to_vec(), origin: Origin::Elite(elite) });
    }
    while children.len() < count {
        let mother = select(parents, breeding.tournament, rng);
        let mut child = Child { genes: genes_of(mother).to_vec(), origin: Origin::Copy(mother) };
        if rng.random::<f32>() < breeding.crossover {
            let father = select(parents, breeding.tournament, rng);
            cross(&mut child.genes, genes_of(father), rng);
            child.origin = Origin::Cross(mother, father);
        }
        mutate(&mut child.genes, breeding, rng);
        children.push(child);
    }
    Ok(children)
}

fn check(parents: &[Parent], breeding: &Breeding) -> Result<(), Invalid> {
    require(!parents.is_empty(), "the number of parents", "at least 1")?;
    for parent in parents {
        require(parent.genes.len() == parents[0].genes.len(), "the genomes", "of one length")?;
        require(!parent.fitness.is_nan(), "each fitness", "a number")?;
    }
    require(breeding.tournament > 0, "the size of a tournament", "at least 1")?;
    require_share(breeding.crossover, "the chance of crossover")?;
    require_share(breeding.mutation_rate, "the rate of mutation")?;
    require(breeding.mutation_size.is_finite(), "the size of a mutation", "finite")
}

/// The parents' places, from the fittest down.
fn ranking(parents: &[Parent]) -> Vec<u32> {
    let mut places: Vec<u32> = (0..parents.len() as u32).collect();
    places.sort_by(|&a, &b| parents[b as usize].fitness.total_cmp(&parents[a as usize].fitness));
    places
}

/// Tournament selection. Even a poor parent has some chance, which keeps the population varied.
fn select(parents: &[Parent], tournament: u32, rng: &mut impl Rng) -> u32 {
    let mut winner = rng.random_range(0..parents.len() as u32);
    for _ in 1..tournament {
        let rival = rng.random_range(0..parents.len() as u32);
        if parents[rival as usize].fitness > parents[winner as usize].fitness {
            winner = rival;
        }
    }
    winner
}

/// Uniform crossover: each gene is as likely to come from either parent.
fn cross(genes: &mut [f32], other: &[f32], rng: &mut impl Rng) {
    for (gene, &theirs) in genes.iter_mut().zip(other) {
        if rng.random() {
            *gene = theirs;
        }
    }
}

/// Mutation is the only source of new numbers. The others only choose among those that there are.
fn mutate(genes: &mut [f32], breeding: &Breeding, rng: &mut impl Rng) {
    for gene in genes {
        if rng.random::<f32>() < breeding.mutation_rate {
            // The gap between two random numbers is more often small than large.
            *gene += breeding.mutation_size * (rng.random::<f32>() - rng.random::<f32>());
        }
    }
}
