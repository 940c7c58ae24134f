//! Making one acceleration out of several. Each function leaves in `forces` the part of each that
//! was used, so that a debugger can show what lost.

use super::Vector;

fn sum<V: Vector>(forces: &[V]) -> V {
    forces.iter().fold(V::default(), |sum, &force| sum + force)
}

/// Weighted blending: the sum, scaled down if it is over `most`.
///
/// The trap: two strong wishes can cancel, and leave the body stuck between them.
pub fn blend<V: Vector>(forces: &mut [V], weights: &[f32], most: f32) -> V {
    forces.iter_mut().zip(weights).for_each(|(force, &weight)| *force = *force * weight);
    let length = sum(forces).magnitude();
    if length > most {
        forces.iter_mut().for_each(|force| *force = *force * (most / length));
    }
    sum(forces)
}

/// Priority steering: the first force that is stronger than `threshold`, or else the last, alone.
pub fn priority<V: Vector>(forces: &mut [V], threshold: f32) -> V {
    let chosen = forces
        .iter()
        .position(|force| force.magnitude() > threshold)
        .or(forces.len().checked_sub(1));
    forces
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| Some(*index) != chosen)
        .for_each(|(_, force)| *force = V::default());
    sum(forces)
}

/// Between the two: each force in turn takes what it needs of `most`, until that is spent.
pub fn ration<V: Vector>(forces: &mut [V], mut most: f32) -> V {
    for force in forces.iter_mut() {
        *force = force.limited(most);
        most = (most - force.magnitude()).max(0.0);
    }
    sum(forces)
}
