//! All that the learner senses: how near each kind of thing is, in each sector of a fan.

use super::field::{Creature, Field, RADIUS, SIZE};
use crate::sim::angle;
use glam::Vec2;

pub const SECTORS: usize = 16;
pub const FAN: f32 = std::f32::consts::FRAC_PI_3;
pub const RANGE: f32 = 300.0;
pub const SENSES: [&str; 4] = ["food", "wall", "poison", "hunter"];
pub const INPUTS: usize = SENSES.len() * SECTORS;
/// A thing lights the sectors within this many of its own.
const SPILL: f32 = 5.0;

/// The distance to the nearest of each kind in each sector, from left to right, or else [`RANGE`].
#[derive(Clone, Copy, PartialEq)]
pub struct Sight(pub [[f32; SECTORS]; SENSES.len()]);

/// The way that the middle of a sector points, for a creature that heads along +x.
pub fn bearing(sector: usize) -> Vec2 {
    Vec2::from_angle(FAN * ((sector as f32 + 0.5) / SECTORS as f32 - 0.5))
}

impl Sight {
    pub fn of(field: &Field, creature: &Creature) -> Self {
        let Creature { position, heading, .. } = *creature;
        let mut distances = [[RANGE; SECTORS]; SENSES.len()];
        let mut note = |sense: usize, place: Vec2| {
            let offset = place - position;
            if offset.length_squared() < RANGE * RANGE && offset.dot(heading) > 0.0 {
                let across = angle(heading, offset) / FAN + 0.5;
                if (0.0..1.0).contains(&across) {
                    let nearest = &mut distances[sense][(across * SECTORS as f32) as usize];
                    *nearest = nearest.min(offset.length());
                }
            }
        };
        field.foods.iter().for_each(|&food| note(0, food));
        field.poisons.iter().for_each(|&poison| note(2, poison));
        field.hunters.iter().for_each(|hunter| note(3, hunter.position));
        if position.min(SIZE - position).min_element() < RANGE {
            distances[1] = std::array::from_fn(|sector| {
                let way = bearing(sector).rotate(heading);
                let gap = Vec2::select(way.cmpgt(Vec2::ZERO), SIZE - position, position);
                (gap / way.abs()).min_element().clamp(RADIUS, RANGE)
            });
        }
        Self(distances)
    }

    /// The sector and the distance of the nearest thing of a kind.
    pub fn nearest(&self, sense: usize) -> Option<(usize, f32)> {
        let seen = self.0[sense].into_iter().enumerate().filter(|it| it.1 < RANGE);
        seen.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// What the weights are multiplied by. Nearer things are brighter, and outshine the rest of their
    /// kind. Each spills into the next sectors, so that a lesson about one carries over to those.
    pub fn inputs(&self) -> [f32; INPUTS] {
        let mut inputs = [0.0; INPUTS];
        for (sense, inputs) in inputs.chunks_mut(SECTORS).enumerate() {
            let Some((_, nearest)) = self.nearest(sense) else { continue };
            for (sector, &distance) in self.0[sense].iter().enumerate().filter(|it| *it.1 < RANGE) {
                let brightness = (nearest / distance) * (nearest / distance) * (nearest / distance);
                for (other, input) in inputs.iter_mut().enumerate() {
                    *input += brightness * (1.0 - sector.abs_diff(other) as f32 / SPILL).max(0.0);
                }
            }
            let length = inputs.iter().map(|it| it * it).sum::<f32>().sqrt();
            // Food is worth heading for even from afar.
            let floor = if sense == 0 { 0.2 } else { 0.0 };
            let scale = (floor + (1.0 - floor) * (1.0 - nearest / RANGE)) / length;
            inputs.iter_mut().for_each(|input| *input *= scale);
        }
        inputs
    }
}
