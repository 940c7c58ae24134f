//! What a person can tune.

use super::controls::Scheme;
use crate::ai::genetic::Breeding;
use crate::common::typed_params::params;

params! {
    pub struct Params {
        /// Point the way to go, or steer sideways and press up to drive
        controls: Scheme = Scheme::Point;
        /// Whether each generation is bred from the last. If not, it is random again
        evolution: bool = true;
        /// Each parent is the fittest of this many cars, drawn at random
        selection: u32 = 15, 1..=50;
        /// The chance that a child has two parents
        crossover: f32 = 0.5, 0.0..=1.0;
        /// The chance that each weight of a child is changed
        mutation: f32 = 0.25, 0.0..=1.0;
        /// The most that a mutation changes a weight by
        mutation_size: f32 = 1.0, 0.0..=4.0;
        /// How many of the fittest go on unchanged
        elitism: u32 = 2, 0..=20;
        /// Cars in each generation
        cars: u32 = 100, 2..=200;
        /// Generations that are hurried through between two of your races
        practice: u32 = 2, 0..=10;
        /// Another number moves the cars to another random track. Your own is 0
        track: u32 = 0, 0..=99;
        /// The most that tyres can push sideways, in metres a second each second
        grip: f32 = 66.0, 30.0..=120.0;
        /// The share of the racing line's speed that it dares
        driver_pace as "driver.pace": f32 = 1.0, 0.3..=1.5;
        /// Whether it keeps a danger map, as well as an interest map
        driver_danger as "driver.danger": bool = true;
        /// Length of a round that a person or a program plays
        round_seconds: u32 = 150, 10..=3600;
        /// Length of a round that only bots play, in generations
        generations: u32 = 60, 1..=500;
    }
}

impl Params {
    pub fn breeding(&self) -> Breeding {
        Breeding {
            tournament: self.selection,
            crossover: self.crossover,
            mutation_rate: self.mutation,
            mutation_size: self.mutation_size,
            elites: self.elitism,
        }
    }
}
