//! Animation blending: how much of each clip to play, and how to mix their poses.
//!
//! There are three kinds of blend here. A [blend space](blend_space) mixes idle, walk and run by
//! speed. A [cross-fade](cross_fade) goes from one state to the next. An [`overlay`] puts one pose,
//! such as a reach, on top of whatever else is playing.
//!
//! ```
//! use mindcade::ai::animation::{blend_space, cross_fade, mix};
//!
//! // Here a pose is one number: how far the body leans when it is idle, walks and runs.
//! let weights = blend_space([0.0, 2.0, 6.0], 4.0)?;
//! assert_eq!(weights, [0.0, 0.5, 0.5]);
//! assert_eq!(mix([0.0f32, 4.0, 12.0].into_iter().zip(weights)), 8.0);
//!
//! // It leaves the ground, and a quarter of the fade's time goes by.
//! let mut moving_and_jumping = [1.0, 0.0];
//! cross_fade(&mut moving_and_jumping, 1, 0.25)?;
//! assert_eq!(moving_and_jumping, [0.75, 0.25]);
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```

#[cfg(test)]
mod tests;

use super::invalid::{Invalid, require};

/// A pose that can be mixed with others. Its default is all zeros.
///
/// The trap: mixing the places of joints makes bones shrink. Mix their angles.
pub trait Blendable: Copy + Default {
    /// Each of its numbers, plus `weight` times the same one of `other`.
    fn plus(self, other: Self, weight: f32) -> Self;
}

impl Blendable for f32 {
    fn plus(self, other: Self, weight: f32) -> Self {
        self + other * weight
    }
}

/// The sum of some poses, each times its weight. The weights should add up to 1.
pub fn mix<P: Blendable>(layers: impl IntoIterator<Item = (P, f32)>) -> P {
    let mut mixed = P::default();
    for (pose, weight) in layers {
        mixed = mixed.plus(pose, weight);
    }
    mixed
}

/// `base` at a weight of 0, and `on_top` at 1. Joints on which the two agree do not move.
#[doc(alias = "layer")]
pub fn overlay<P: Blendable>(base: P, on_top: P, weight: f32) -> P {
    base.plus(on_top, weight).plus(base, -weight)
}

/// The weights of clips that stand along a line at `marks`, such as the speeds that they were made
/// for. The two on either side of `value` share all the weight.
#[doc(alias = "blend tree")]
pub fn blend_space<const N: usize>(marks: [f32; N], value: f32) -> Result<[f32; N], Invalid> {
    let is_rising = marks.is_sorted_by(|a, b| a < b) && marks.iter().all(|mark| mark.is_finite());
    require(N > 0 && is_rising, "the marks", "at least one, finite, and rising")?;
    require(!value.is_nan(), "the value to blend by", "a number")?;
    let mut weights = [0.0; N];
    match marks.iter().position(|&mark| value < mark) {
        None => weights[N - 1] = 1.0,
        Some(0) => weights[0] = 1.0,
        Some(above) => {
            let below = above - 1;
            weights[above] = (value - marks[below]) / (marks[above] - marks[below]);
            weights[below] = 1.0 - weights[above];
        }
    }
    Ok(weights)
}

/// Raises the weight of the `current` state by `step`, which is the tick's length over the fade's.
///
/// The rest fall in proportion. So they still add up to 1, and one fade can interrupt another.
pub fn cross_fade(weights: &mut [f32], current: usize, step: f32) -> Result<(), Invalid> {
    require(current < weights.len(), "the current state", "the index of a weight")?;
    require(step >= 0.0, "a fade's step", "at least 0")?;
    let others = 1.0 - weights[current];
    let kept = if others > step { 1.0 - step / others } else { 0.0 };
    for weight in weights.iter_mut() {
        *weight *= kept;
    }
    weights[current] = 1.0 - others * kept;
    Ok(())
}
