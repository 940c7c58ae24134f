//! The kinds of number that a step can cost.

use std::fmt::Debug;

/// A number from 0 up. Whole numbers are quickest, since equal routes then tie exactly.
pub trait Cost: Copy + PartialOrd + Debug {
    /// What it costs to stay where you are.
    const ZERO: Self;
    /// As the cost of a step, it is a wall. As a heuristic, it says that no goal can be reached.
    const INFINITE: Self;

    /// A cost and a tie-break in one integer, so that the open set compares them in one instruction.
    #[doc(hidden)]
    type Key: Copy + Ord + Debug;

    /// The sum, or `None` if `other` is negative or not a number, or the sum is too large to hold.
    fn plus(self, other: Self) -> Option<Self>;

    #[doc(hidden)]
    fn key(self, tie_break: u32) -> Self::Key;

    #[doc(hidden)]
    fn tie_break(key: Self::Key) -> u32;
}

macro_rules! cost {
    ($type:ty, $key:ty, infinite: $infinite:expr, bits: $bits:expr, sum: $sum:expr) => {
        impl Cost for $type {
            const ZERO: Self = 0 as $type;
            const INFINITE: Self = $infinite;
            type Key = $key;

            #[inline(always)]
            fn plus(self, other: Self) -> Option<Self> {
                let sum: Self = $sum(self, other);
                (other >= Self::ZERO && sum < Self::INFINITE).then_some(sum)
            }

            #[inline(always)]
            fn key(self, tie_break: u32) -> $key {
                <$key>::from($bits(self)) << u32::BITS | <$key>::from(tie_break)
            }

            #[inline(always)]
            fn tie_break(key: $key) -> u32 {
                key as u32
            }
        }
    };
}

cost!(u32, u64, infinite: u32::MAX, bits: std::convert::identity, sum: u32::saturating_add);
cost!(u64, u128, infinite: u64::MAX, bits: std::convert::identity, sum: u64::saturating_add);
// Floats from 0 up sort as their bits do.
cost!(f32, u64, infinite: f32::INFINITY, bits: f32::to_bits, sum: std::ops::Add::add);
cost!(f64, u128, infinite: f64::INFINITY, bits: f64::to_bits, sum: std::ops::Add::add);
