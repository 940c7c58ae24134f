//! Utility: turning what a bot senses into scores from 0 to 1, by response curves.
//!
//! Score each thing that it could do, and let [`most_useful`](super::plan::most_useful) or a tree's
//! [utility selector](super::tree::Node::UtilitySelector) take the best.
//!
//! ```
//! use mindcade::ai::utility::{Consideration, Curve, combine};
//!
//! // It wants to heal more and more sharply as its health falls, and only if the enemy is far off.
//! let hurt = Consideration { from: 100.0, to: 0.0, curve: Curve::Power { exponent: 2.0 } };
//! let safe = Consideration { from: 0.0, to: 20.0, curve: Curve::Step { threshold: 0.5 } };
//! assert_eq!(hurt.score(50.0)?, 0.25);
//! assert_eq!(combine([hurt.score(50.0)?, safe.score(15.0)?])?, 0.5);
//! assert_eq!(combine([hurt.score(1.0)?, safe.score(3.0)?])?, 0.0);
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```
//!
//! See Dave Mark, *Behavioral Mathematics for Game AI* (2009).

use super::invalid::{Invalid, require};

/// A response curve: how a share from 0 to 1 becomes a score from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub enum Curve {
    /// The score is the share.
    Linear,
    /// The share to some power.
    Power {
        /// Above 1, it cares little until the end. Below 1, it cares at once. It must be above 0.
        exponent: f32,
    },
    /// An S: it cares little, then quickly more, and then no more.
    Logistic {
        /// The share at which it scores a half.
        midpoint: f32,
        /// About 10 gives a clear S.
        steepness: f32,
    },
    /// Nothing, and then all.
    Step {
        /// The least share that scores 1.
        threshold: f32,
    },
    /// Straight lines through two or more scores, which are evenly spaced from a share of 0 to one of 1.
    Table(Vec<f32>),
}

impl Curve {
    /// The score for a share. One that is outside 0 to 1 counts as the nearer end.
    pub fn at(&self, share: f32) -> Result<f32, Invalid> {
        require(!share.is_nan(), "a curve's input", "a number")?;
        let share = share.clamp(0.0, 1.0);
        match *self {
            Self::Linear => Ok(share),
            Self::Power { exponent } => {
                require(exponent > 0.0, "a curve's exponent", "above 0")?;
                Ok(libm::powf(share, exponent))
            }
            Self::Logistic { midpoint, steepness } => {
                let is_finite = midpoint.is_finite() && steepness.is_finite();
                require(is_finite, "a curve's midpoint and steepness", "finite")?;
                Ok(1.0 / (1.0 + libm::expf(steepness * (midpoint - share))))
            }
            Self::Step { threshold } => {
                require(!threshold.is_nan(), "a curve's threshold", "a number")?;
                Ok(if share >= threshold { 1.0 } else { 0.0 })
            }
            Self::Table(ref scores) => {
                let is_sound = scores.len() > 1 && scores.iter().all(is_a_score);
                require(is_sound, "a curve's table", "two or more scores from 0 to 1")?;
                let place = share * (scores.len() - 1) as f32;
                let left = (place as usize).min(scores.len() - 2);
                Ok(scores[left] + (scores[left + 1] - scores[left]) * (place - left as f32))
            }
        }
    }
}

/// One thing that bears on a choice, such as health or distance, and how much the bot minds it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Consideration {
    /// The value at which the curve starts.
    pub from: f32,
    /// The value at which it ends. That may be the lower, for something of which less means more.
    pub to: f32,
    /// Its shape between those.
    pub curve: Curve,
}

impl Consideration {
    /// From 0 to 1.
    pub fn score(&self, value: f32) -> Result<f32, Invalid> {
        let span = self.to - self.from;
        require(span.is_finite() && span != 0.0, "a consideration's ends", "finite and different")?;
        self.curve.at((value - self.from) / span)
    }
}

/// The geometric mean of some scores, or 1 for none.
///
/// Multiplying lets any one consideration veto a choice. The trap is that a plain product shrinks with
/// each one that is added, so a choice would lose just for being better thought out. The root undoes that.
pub fn combine(scores: impl IntoIterator<Item = f32>) -> Result<f32, Invalid> {
    let mut product = 1.0;
    let mut count = 0;
    for score in scores {
        require(is_a_score(&score), "a score", "from 0 to 1")?;
        product *= f64::from(score);
        count += 1;
    }
    Ok(libm::pow(product, 1.0 / f64::from(count.max(1))) as f32)
}

fn is_a_score(score: &f32) -> bool {
    (0.0..=1.0).contains(score)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_curve_matches_a_worked_example() {
        for (curve, wanted) in [
            (Curve::Linear, [0.0, 0.25, 1.0]),
            (Curve::Power { exponent: 0.5 }, [0.0, 0.5, 1.0]),
            (Curve::Logistic { midpoint: 0.25, steepness: 4.0 }, [0.268_94, 0.5, 0.952_57]),
            (Curve::Step { threshold: 0.25 }, [0.0, 1.0, 1.0]),
            (Curve::Table(vec![0.2, 1.0, 0.0]), [0.2, 0.6, 0.0]),
        ] {
            for (share, wanted) in [-3.0, 0.25, f32::INFINITY].into_iter().zip(wanted) {
                assert!((curve.at(share).unwrap() - wanted).abs() < 1e-5, "{curve:?} at {share}");
            }
        }
    }

    #[test]
    fn more_considerations_that_are_as_good_leave_a_score_as_it_was() {
        for count in 1..40 {
            assert!((combine(vec![0.6; count]).unwrap() - 0.6).abs() < 1e-6);
        }
    }

    #[test]
    fn numbers_that_mean_nothing_are_errors() {
        assert!(Curve::Linear.at(f32::NAN).is_err());
        assert!(Curve::Power { exponent: -1.0 }.at(0.0).is_err());
        assert!(Curve::Table(vec![1.0]).at(0.5).is_err());
        assert!(Consideration { from: 2.0, to: 2.0, curve: Curve::Linear }.score(3.0).is_err());
        assert!(combine([0.5, 1.5]).is_err());
    }
}
