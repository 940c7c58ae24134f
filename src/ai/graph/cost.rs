//! The kinds of number that a step can cost.

use std::fmt::Debug;

/// A number from 0 up. Whole numbers are quickest, since equal routes then tie exactly.
pub trait Cost: Copy + PartialOrd + Debug {
    /// What it costs to stay where you are.
    const ZERO: Self;
    /// As the cost of a step, it is a wall. As a heuristic, it says that no goal can be reached.
    const INFINITE: Self;

    #[doc(hidden)]
    const IS_WHOLE: bool;

    /// A rank and a tie-break in one integer, so that the open set compares them in one instruction.
    #[doc(hidden)]
    type Key: Copy + Ord + Debug;

    /// The sum, or `None` if `other` is negative or not a number, or the sum is too large to hold.
    fn plus(self, other: Self) -> Option<Self>;

    /// An integer that sorts as the cost does.
    #[doc(hidden)]
    fn rank(self) -> u64;

    #[doc(hidden)]
    fn key(rank: u64, tie_break: u32) -> Self::Key;

    /// The rank and the tie-break that a key was made from.
    #[doc(hidden)]
    fn split(key: Self::Key) -> (u64, u32);
}

macro_rules! cost {
    ($type:ty, $key:ty, is_whole: $is_whole:expr, infinite: $infinite:expr, bits: $bits:expr, sum: $sum:expr) => {
        impl Cost for $type {
            const ZERO: Self = 0 as $type;
            const INFINITE: Self = $infinite;
            const IS_WHOLE: bool = $is_whole;
            type Key = $key;

            #[inline(always)]
            fn plus(self, other: Self) -> Option<Self> {
                let sum: Self = $sum(self, other);
                (other >= Self::ZERO && sum < Self::INFINITE).then_some(sum)
            }

            #[inline(always)]
            fn rank(self) -> u64 {
                u64::from($bits(self))
            }

            #[inline(always)]
            fn key(rank: u64, tie_break: u32) -> $key {
                <$key>::from(rank) << u32::BITS | <$key>::from(tie_break)
            }

            #[inline(always)]
            fn split(key: $key) -> (u64, u32) {
                ((key >> u32::BITS) as u64, key as u32)
            }
        }
    };
}

cost!(u32, u64, is_whole: true, infinite: u32::MAX, bits: std::convert::identity, sum: u32::saturating_add);
cost!(u64, u128, is_whole: true, infinite: u64::MAX, bits: std::convert::identity, sum: u64::saturating_add);
// Floats from 0 up sort as their bits do.
cost!(f32, u64, is_whole: false, infinite: f32::INFINITY, bits: f32::to_bits, sum: std::ops::Add::add);
cost!(f64, u128, is_whole: false, infinite: f64::INFINITY, bits: f64::to_bits, sum: std::ops::Add::add);
