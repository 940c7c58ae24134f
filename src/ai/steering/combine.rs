//! Making one acceleration out of several. Each function leaves in `forces` the part of each that
//! was used, so that a debugger can show what lost.

use super::Vector;

fn sum<V: Vector>(forces: &[V]) -> V {
    forces.iter().fold(V::default(), |sum, &force| sum + force)
}

/// Weighted blending: the sum, scaled down if it is over `most`.
///
/// The trap: two strong forces can cancel, and leave the body stuck between them.
pub fn blend<V: Vector>(forces: &mut [V], weights: &[f32], most: f32) -> V {
    for (force, &weight) in forces.iter_mut().zip(weights) {
        *force = *force * weight;
    }
    let length = sum(forces).magnitude();
    if length > most {
        for force in forces.iter_mut() {
            *force = *force * (most / length);
        }
    }
    sum(forces)
}

/// Priority steering: the first force that is stronger than `threshold`, or else the last, alone.
pub fn priority<V: Vector>(forces: &mut [V], threshold: f32) -> V {
    let first_strong = forces.iter().position(|force| force.magnitude() > threshold);
    let chosen = first_strong.unwrap_or(forces.len().saturating_sub(1));
    for (index, force) in forces.iter_mut().enumerate() {
        if index != chosen {
            *force = V::default();
        }
    }
    sum(forces)
}

/// The prioritised truncated sum: each force in turn takes what it needs of `most`, until that is
/// spent. It is midway between [`blend`] and [`priority`].
#[doc(alias = "prioritized acceleration allocation")]
pub fn truncated_sum<V: Vector>(forces: &mut [V], mut most: f32) -> V {
    for force in forces.iter_mut() {
        *force = force.limited(most);
        most = (most - force.magnitude()).max(0.0);
    }
    sum(forces)
}
