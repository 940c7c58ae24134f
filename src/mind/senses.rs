//! Declaring once all that a scene's minds can know.
//!
//! A brain is handed its `Senses` and nothing else, so it is the compiler that keeps a bot honest.

use super::brain::Readings;
use std::collections::BTreeMap;

/// One thing that a mind can sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sense {
    pub name: &'static str,
    pub help: &'static str,
}

/// Each reading by its name, as a program is told them. One that is not sensed is `None`.
pub type NamedReadings = BTreeMap<&'static str, Option<f32>>;

pub fn read_all(declared: &[Sense], bot: &mut impl Readings) -> NamedReadings {
    declared.iter().enumerate().map(|(index, sense)| (sense.name, bot.read(index))).collect()
}

/// Senses and readings together, which are written as one object.
#[derive(serde::Serialize)]
pub struct WithReadings<S> {
    #[serde(flatten)]
    pub readings: NamedReadings,
    #[serde(flatten)]
    pub senses: S,
}

/// Declares a struct of senses, with a doc comment of plain help on each field.
///
/// The struct can be serialised, and its `DECLARED` lists the fields for the reference page. It may
/// borrow, so that a long list need not be copied for each bot. Whatever it borrows must show no more
/// than the bot could sense. Any `pub(crate)` fields come last: they are not senses, but what the
/// struct's own methods need.
macro_rules! senses {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$lifetime:lifetime>)? {$(
            $(#[doc = $help:literal])+
            $(#[serde($($option:tt)*)])?
            pub $field:ident: $type:ty,
        )* $(
            pub(crate) $hidden:ident: $hidden_type:ty,
        )*}
    ) => {
        #[derive(serde::Serialize)]
        $(#[$attribute])*
        $visibility struct $name $(<$lifetime>)? {$(
            $(#[doc = $help])+
            $(#[serde($($option)*)])?
            pub $field: $type,
        )* $(
            #[serde(skip)]
            pub(crate) $hidden: $hidden_type,
        )*}

        impl $(<$lifetime>)? $name $(<$lifetime>)? {
            pub(crate) const DECLARED: &'static [$crate::mind::senses::Sense] = &[$(
                $crate::mind::senses::Sense {
                    name: stringify!($field),
                    help: concat!($($help),+).trim_ascii(),
                }
            ),*];
        }
    };
}
pub(crate) use senses;

/// Declares the numbers that a scene's brain files can use in expressions, as an enum `Reading` and a
/// list `READINGS` in the same order. A bot works each out from its senses when it is asked.
///
/// ```text
/// readings! {
///     Mass "mass" "The mass of all its cells",
/// }
/// ```
macro_rules! readings {
    ($($variant:ident $name:literal $help:literal,)*) => {
        #[derive(Clone, Copy)]
        enum Reading { $($variant),* }

        pub const READINGS: &[$crate::mind::senses::Sense] =
            &[$($crate::mind::senses::Sense { name: $name, help: $help }),*];

        impl Reading {
            fn at(index: usize) -> Self {
                [$(Self::$variant),*][index]
            }
        }
    };
}
pub(crate) use readings;
