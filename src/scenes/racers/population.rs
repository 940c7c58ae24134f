//! The evolved cars: trying a generation, keeping its record, and breeding the next.

use super::brain::evolved::random_genes;

use super::course::Course;
use super::params::Params;
use super::racer::{Genome, Racer};
use crate::ai::genetic::{Breeding, Origin, Parent, breed};
use crate::sim::Random;
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Serialize)]
pub struct Population {
    /// The first is the best of the last generation, if there are elites.
    pub cars: Vec<Racer>,
    /// From 1.
    pub generation: u32,
    pub champion: Champion,
    /// How a champion from another track did in its first race on this one.
    pub transfer: Transfer,
    /// How many generations have been judged on this track.
    pub generations_here: u32,
    /// Each generation that has been judged. It is kept only to be shown.
    #[serde(skip)]
    pub history: Vec<Arc<Generation>>,
}

/// The fittest car that there has been on this track, or until one has raced here, on the last.
#[derive(Clone, Serialize)]
pub struct Champion {
    pub genes: Vec<f32>,
    /// `None` until a car has ended a race on this track.
    pub fitness: Option<f32>,
    pub lap_seconds: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Transfer {
    None,
    Pending,
    /// `share` is of the lap.
    Tried {
        share: f32,
        lap_seconds: Option<f32>,
    },
}

#[derive(Debug, PartialEq)]
pub struct Generation {
    pub cars: Vec<Outcome>,
    pub is_first_on_its_track: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub fitness: f32,
    pub origin: Option<Origin>,
}

fn genome(car: &Racer) -> &Genome {
    car.genome().expect("every car of a population is evolved")
}

fn random_cars(params: &Params, course: &Course, rng: &mut Random) -> Vec<Racer> {
    (0..params.cars).map(|_| Racer::evolved(random_genes(rng), None, course)).collect()
}

/// The same car, at the end of a race that it has driven by itself.
pub fn race_alone(car: &Racer, course: &Course) -> Racer {
    let mut car = car.restarted(course);
    while car.is_racing() {
        let controls = car.think(course);
        car.advance(controls, course);
    }
    car
}

impl Generation {
    pub fn best_fitness(&self) -> f32 {
        self.cars.iter().map(|car| car.fitness).fold(0.0, f32::max)
    }

    /// The share of its cars that did better than the one at this place.
    pub fn share_fitter_than(&self, place: u32) -> f32 {
        let own = self.cars[place as usize].fitness;
        self.cars.iter().filter(|car| car.fitness > own).count() as f32 / self.cars.len() as f32
    }
}

impl Champion {
    fn untried(genes: Vec<f32>) -> Self {
        Self { genes, fitness: None, lap_seconds: None }
    }

    /// A car that has stopped takes the title, if it is fitter and has had no help.
    pub fn challenge(&mut self, car: &Racer, course: &Course) {
        let fitness = car.fitness(course);
        if !car.was_helped && self.fitness.is_none_or(|best| fitness > best) {
            let genes = genome(car).genes.clone();
            *self = Self { genes, fitness: Some(fitness), lap_seconds: car.lap_seconds() };
        }
    }
}

impl Population {
    pub fn random(params: &Params, course: &Course, rng: &mut Random) -> Self {
        let cars = random_cars(params, course, rng);
        let champion = Champion::untried(genome(&cars[0]).genes.clone());
        Self::first(cars, champion, Transfer::None)
    }

    fn first(cars: Vec<Racer>, champion: Champion, transfer: Transfer) -> Self {
        Self { cars, generation: 1, champion, transfer, generations_here: 0, history: Vec::new() }
    }

    /// A saved champion, and mutants of it.
    pub fn of_champion(genes: &[f32], params: &Params, course: &Course, rng: &mut Random) -> Self {
        let breeding = Breeding { elites: 1, ..params.breeding() };
        let family = breed(&[Parent { genes, fitness: 0.0 }], params.cars as usize, &breeding, rng);
        let family = family.expect("the parameters are within their ranges");
        let cars = family.into_iter().map(|child| Racer::evolved(child.genes, None, course));
        Self::first(cars.collect(), Champion::untried(genes.to_vec()), Transfer::Pending)
    }

    /// Starts this generation again on another course, with the champion as its first car.
    pub fn move_to(&mut self, course: &Course) {
        // This generation may have been judged already, and it will be again.
        self.history.truncate(self.generation as usize - 1);
        if self.generations_here > 0 {
            self.transfer = Transfer::Pending;
        }
        self.generations_here = 0;
        for car in &mut self.cars {
            *car = car.restarted(course);
        }
        if genome(&self.cars[0]).genes != self.champion.genes {
            self.cars[0] = Racer::evolved(self.champion.genes.clone(), None, course);
        }

        self.champion = Champion::untried(self.champion.genes.clone());
    }

    /// Called once the last car has stopped.
    pub fn judge(&mut self, course: &Course) {
        for car in self.cars.iter_mut().filter(|car| car.was_helped) {
            *car = race_alone(car, course);
            self.champion.challenge(car, course);
        }
        if self.transfer == Transfer::Pending {
            let share = self.cars[0].fitness(course).min(1.0);
            self.transfer = Transfer::Tried { share, lap_seconds: self.cars[0].lap_seconds() };
        }
        let outcome =
            |car: &Racer| Outcome { fitness: car.fitness(course), origin: genome(car).origin };
        self.history.push(Arc::new(Generation {
            cars: self.cars.iter().map(outcome).collect(),
            is_first_on_its_track: self.generations_here == 0,
        }));
        self.generations_here += 1;
    }

    /// Replaces a generation that has been judged with the next.
    pub fn breed(&mut self, params: &Params, course: &Course, rng: &mut Random) {
        self.generation += 1;
        if !params.evolution {
            self.cars = random_cars(params, course, rng);
            return;
        }
        let parents: Vec<Parent> = (self.cars.iter())
            .map(|car| Parent { genes: &genome(car).genes, fitness: car.fitness(course) })
            .collect();
        let children = breed(&parents, params.cars as usize, &params.breeding(), rng);
        let children = children.expect("the parameters are within their ranges").into_iter();
        self.cars =
            children.map(|child| Racer::evolved(child.genes, Some(child.origin), course)).collect();
    }

    /// The largest share of a lap that any has covered by itself on this track.
    pub fn farthest(&self, course: &Course) -> f32 {
        let unaided = self.cars.iter().filter(|car| !car.was_helped);
        let fitnesses = unaided.map(|car| car.fitness(course)).chain(self.champion.fitness);
        fitnesses.fold(0.0, f32::max).min(1.0)
    }
}
