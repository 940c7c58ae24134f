//! An evolved car's mind: a neural network from its rays and its speed to its wheel and its pedals.
//! Nothing here says how to drive. That is all in the weights.

use super::{RAYS, Senses};
use crate::ai::neural;
use crate::scenes::racers::car::{Controls, TOP_SPEED};
use crate::scenes::racers::track::METRE;
use crate::sim::Random;
use nalgebra::SVector;
use rand::RngExt;

pub const INPUTS: usize = RAYS + 1;
pub const HIDDEN: usize = 6;
pub const OUTPUTS: usize = 2;
/// The place of the speed among the inputs, and of each control among the outputs.
pub const SPEED: usize = RAYS;
pub const STEER: usize = 0;
pub const GAS: usize = 1;

pub type Network = neural::Network<INPUTS, HIDDEN, OUTPUTS>;
pub type Activations = neural::Activations<INPUTS, HIDDEN, OUTPUTS>;

/// Small weights keep a neuron off the flat ends of its curve, where a mutation would change nothing.
/// The usual size is about one over the square root of the number of inputs.
const LARGEST_FIRST_WEIGHT: f32 = 0.4;
/// A ray of this length gives an input of 0.
const MIDDLING_METRES: f32 = 15.0;

pub fn random_genes(rng: &mut Random) -> Vec<f32> {
    let weights = -LARGEST_FIRST_WEIGHT..LARGEST_FIRST_WEIGHT;
    (0..Network::GENES).map(|_| rng.random_range(weights.clone())).collect()
}

/// Each is above 0 for a wall that is near or a car that is fast, and below 0 for the opposite. Were they
/// all positive, every change of a weight would also shift a bias, and the cars would learn far more slowly.
pub fn inputs(senses: &Senses) -> SVector<f32, INPUTS> {
    let mut inputs = SVector::zeros();
    for (ray, metres) in senses.rays.into_iter().enumerate() {
        inputs[ray] = (MIDDLING_METRES - metres) / (MIDDLING_METRES + metres);
    }
    inputs[SPEED] = 2.0 * senses.speed * METRE / TOP_SPEED - 1.0;
    inputs
}

pub fn controls(activations: &Activations) -> Controls {
    Controls { steer: activations.outputs[STEER], gas: activations.outputs[GAS], handbrake: false }
}
