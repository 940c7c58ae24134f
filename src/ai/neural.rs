//! A small neural network: inputs, one hidden layer, and outputs.
//!
//! Each neuron adds up the layer before it, each times a weight, adds its bias, and squashes the sum.
//! Nothing here trains it. Its weights can be read as one list of genes, which [`genetic`](super::genetic) breeds.
//!
//! ```
//! use mindcade::ai::nalgebra::{Vector1, Vector2};
//! use mindcade::ai::neural::Network;
//!
//! // One hidden neuron takes the second input from the first, and the output doubles that.
//! let network = Network::<2, 1, 1>::from_genes(&[1.0, -1.0, 0.0, 2.0, 0.0])?;
//! assert_eq!(network.think(Vector2::new(1.0, 0.0)).outputs, Vector1::new(1.0));
//! assert_eq!(network.think(Vector2::new(0.5, 0.5)).outputs, Vector1::new(0.0));
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```

use super::invalid::{Invalid, require};
use nalgebra::{SMatrix, SVector};

/// Neurons that each listen to all of the layer before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer<const INPUTS: usize, const NEURONS: usize> {
    /// A row for each neuron, and a column for each input.
    pub weights: SMatrix<f32, NEURONS, INPUTS>,
    /// What each neuron's sum starts from.
    pub biases: SVector<f32, NEURONS>,
}

impl<const INPUTS: usize, const NEURONS: usize> Layer<INPUTS, NEURONS> {
    const GENES: usize = NEURONS * (INPUTS + 1);

    fn from_genes(genes: &[f32]) -> Self {
        let gene = |neuron: usize, place: usize| genes[neuron * (INPUTS + 1) + place];
        Self {
            weights: SMatrix::from_fn(gene),
            biases: SVector::from_fn(|neuron, _| gene(neuron, INPUTS)),
        }
    }

    /// Weights × inputs + biases. The loop adds in the same order on every processor, where `*` may not.
    fn sums(&self, inputs: &SVector<f32, INPUTS>) -> SVector<f32, NEURONS> {
        let mut sums = self.biases;
        for input in 0..INPUTS {
            sums += self.weights.column(input) * inputs[input];
        }
        sums
    }
}

/// A feed-forward network. It has no memory, so the same inputs always give the same outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Network<const INPUTS: usize, const HIDDEN: usize, const OUTPUTS: usize> {
    /// From the inputs to the hidden neurons.
    pub hidden: Layer<INPUTS, HIDDEN>,
    /// From those to the outputs.
    pub output: Layer<HIDDEN, OUTPUTS>,
}

/// The value of every neuron, for one set of inputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activations<const INPUTS: usize, const HIDDEN: usize, const OUTPUTS: usize> {
    /// As they were given.
    pub inputs: SVector<f32, INPUTS>,
    /// Each is between -1 and 1.
    pub hidden: SVector<f32, HIDDEN>,
    /// Each is from -1 to 1.
    pub outputs: SVector<f32, OUTPUTS>,
}

/// Squashes any number to between -1 and 1. It has the shape of `tanh`, and costs far less. Without
/// some such bend, two layers could do no more than one.
pub fn softsign(sum: f32) -> f32 {
    sum / (1.0 + sum.abs())
}

impl<const INPUTS: usize, const HIDDEN: usize, const OUTPUTS: usize>
    Network<INPUTS, HIDDEN, OUTPUTS>
{
    /// How many weights and biases it has.
    pub const GENES: usize = Layer::<INPUTS, HIDDEN>::GENES + Layer::<HIDDEN, OUTPUTS>::GENES;

    /// The genes go neuron by neuron, with the hidden ones first. Each has its weights and then its bias.
    pub fn from_genes(genes: &[f32]) -> Result<Self, Invalid> {
        require(genes.len() == Self::GENES, "the genes", "one for each weight and bias")?;
        require(genes.iter().all(|gene| gene.is_finite()), "each gene", "finite")?;
        let (hidden, output) = genes.split_at(Layer::<INPUTS, HIDDEN>::GENES);
        Ok(Self { hidden: Layer::from_genes(hidden), output: Layer::from_genes(output) })
    }

    /// Feeds the inputs forward. It works best if they lie between about -1 and 1.
    pub fn think(&self, inputs: SVector<f32, INPUTS>) -> Activations<INPUTS, HIDDEN, OUTPUTS> {
        let hidden = self.hidden.sums(&inputs).map(softsign);
        // Outputs are cut off and not squashed, so that they can reach their ends.
        let outputs = self.output.sums(&hidden).map(|sum| sum.clamp(-1.0, 1.0));
        Activations { inputs, hidden, outputs }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nalgebra::Vector2;

    #[test]
    fn it_agrees_with_a_sum_worked_by_hand() {
        let hidden = [[1.0, 2.0, 0.5], [-4.0, 0.0, 1.0]];
        let output = [[0.4, 0.2, -0.1], [8.0, 0.0, 0.0]];
        let network = Network::<2, 2, 2>::from_genes([hidden, output].concat().as_flattened());
        let thought = network.unwrap().think(Vector2::new(0.5, 1.0));
        // The hidden sums are 3 and -1.
        assert_eq!(thought.hidden, Vector2::new(0.75, -0.5));
        assert!((thought.outputs[0] - 0.1).abs() < 1e-6 && thought.outputs[1] == 1.0);
    }

    #[test]
    fn genes_of_the_wrong_number_or_that_are_not_numbers_are_refused() {
        assert!(Network::<2, 1, 1>::from_genes(&[0.0; 4]).is_err());
        assert!(Network::<2, 1, 1>::from_genes(&[f32::NAN; 5]).is_err());
    }
}
