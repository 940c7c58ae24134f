//! Feature encoding: turning distances into the inputs that the learner's weights multiply.

use super::senses::{SECTORS, SIGHT_RANGE};
use super::{Senses, Thing};

/// There is an input for each kind of thing in each sector.
pub const INPUTS: usize = Thing::ALL.len() * SECTORS;
/// A thing lights the sectors within this many of its own.
const SPILL_SECTORS: f32 = 5.0;
/// Food is worth heading for even from afar, so its inputs never fade below this strength.
const FAINTEST_FOOD: f32 = 0.2;

/// Where the inputs for one kind of thing start, and so where its columns of weights do.
pub fn first_input(thing: Thing) -> usize {
    thing as usize * SECTORS
}

pub fn encode(senses: &Senses) -> [f32; INPUTS] {
    let mut inputs = [0.0; INPUTS];
    for thing in Thing::ALL {
        inputs[first_input(thing)..][..SECTORS].copy_from_slice(&encode_one(senses, thing));
    }
    inputs
}

/// The inputs for one kind of thing. Nearer things are brighter, and outshine the rest of their kind.
pub fn encode_one(senses: &Senses, thing: Thing) -> [f32; SECTORS] {
    let mut inputs = [0.0; SECTORS];
    let Some(nearest) = senses.nearest(thing) else { return inputs };
    for sighting in senses.sightings(thing) {
        let nearness = nearest.distance / sighting.distance;
        light_up(&mut inputs, sighting.sector, nearness * nearness * nearness);
    }

    // As a vector, the inputs get a length that depends only on the nearest thing.
    let faintest = if thing == Thing::Food { FAINTEST_FOOD } else { 0.0 };
    let strength = faintest + (1.0 - faintest) * (1.0 - nearest.distance / SIGHT_RANGE);
    let length = inputs.iter().map(|input| input * input).sum::<f32>().sqrt();
    let scale = strength / length;
    inputs.map(|input| input * scale)
}

/// The light spills into nearby sectors, so that a lesson about one carries over to those.
fn light_up(inputs: &mut [f32; SECTORS], lit_sector: usize, brightness: f32) {
    for (sector, input) in inputs.iter_mut().enumerate() {
        let sectors_away = sector.abs_diff(lit_sector) as f32;
        *input += brightness * (1.0 - sectors_away / SPILL_SECTORS).max(0.0);
    }
}
