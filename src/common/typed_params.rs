//! Declaring a scene's parameters once, as a struct with named fields.
//!
//! The scene reads the fields. Sliders, `--set`, links, files and the reference page read the list
//! of [`Param`]s that comes from the same declaration, so the two cannot disagree.

use super::params::{Param, ParamValues};

/// A struct that [`params!`] has declared.
pub trait TypedParams: Sized {
    const DECLARED: &'static [Param];

    /// `values` must be for [`Self::DECLARED`].
    fn read(values: &ParamValues) -> Self;
}

/// Declares parameters. Each has its line of help, its type, its default, and a range if it is a
/// number. A type is `u32`, `f32`, `f64`, `bool`, or an enum from [`choice!`].
///
/// ```text
/// params! {
///     pub struct Params {
///         /// Catches that end the round
///         lives: u32 = 3, 1..=9;
///         /// Whether it avoids the routes of the others
///         own_route as "ambusher.own_route": bool = true;
///         /// Whether the grid is drawn
///         show_grid: bool = false => view_only;
///     }
/// }
/// ```
macro_rules! params {
    (
        $visibility:vis struct $name:ident {$(
            #[doc = $help:literal]
            $field:ident $(as $key:literal)?: $type:ident = $default:expr $(, $range:expr)?
            $(=> $flag:ident)?;
        )*}
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        $visibility struct $name {
            $(#[doc = $help] pub $field: $type,)*
        }

        impl $crate::common::typed_params::TypedParams for $name {
            const DECLARED: &'static [$crate::common::params::Param] = &[$(
                $crate::common::typed_params::params!(
                    @declare $type,
                    $crate::common::typed_params::params!(@key $field $($key)?),
                    $help.trim_ascii(),
                    $default $(, $range)?
                )$(.$flag())?
            ),*];

            fn read(values: &$crate::common::params::ParamValues) -> Self {
                let mut values = values.iter().map(|(_, value)| value);
                Self {$(
                    $field: $crate::common::typed_params::ParamType::from_value(
                        values.next().expect("there is a value for each parameter"),
                    ),
                )*}
            }
        }
    };
    (@key $field:ident) => { stringify!($field) };
    (@key $field:ident $key:literal) => { $key };
    (@declare u32, $key:expr, $help:expr, $default:expr, $range:expr) => {
        $crate::common::params::Param::count($key, $default, [*$range.start(), *$range.end()], $help)
    };
    (@declare f32, $key:expr, $help:expr, $default:expr, $range:expr) => {
        $crate::common::params::Param::number($key, $default, [*$range.start(), *$range.end()], $help)
    };
    (@declare f64, $key:expr, $help:expr, $default:expr, $range:expr) => {
        $crate::common::params::Param::number($key, $default, [*$range.start(), *$range.end()], $help)
    };
    (@declare bool, $key:expr, $help:expr, $default:expr) => {
        $crate::common::params::Param::switch($key, $default, $help)
    };
    (@declare $choice:ident, $key:expr, $help:expr, $default:expr) => {
        $crate::common::params::Param::choice($key, $default as u32, $choice::NAMES, $help)
    };
}
pub(crate) use params;

/// Declares an enum that a parameter can be, with the word that people type for each variant.
macro_rules! choice {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$($(#[$doc:meta])* $variant:ident = $word:literal),* $(,)?}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        $visibility enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            pub const NAMES: &'static [&'static str] = &[$($word),*];
        }

        impl $crate::common::typed_params::ParamType for $name {
            fn from_value(value: f64) -> Self {
                [$(Self::$variant),*][value as usize]
            }
        }
    };
}
pub(crate) use choice;

choice! {
    pub enum Difficulty {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

/// A type that a parameter can have. Sliders and files hold every value as an `f64`.
pub trait ParamType {
    fn from_value(value: f64) -> Self;
}

impl ParamType for u32 {
    fn from_value(value: f64) -> Self {
        value as u32
    }
}

impl ParamType for f32 {
    fn from_value(value: f64) -> Self {
        value as f32
    }
}

impl ParamType for f64 {
    fn from_value(value: f64) -> Self {
        value
    }
}

impl ParamType for bool {
    fn from_value(value: f64) -> Self {
        value != 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    params! {
        struct Toy {
            /// How many bots
            bots: u32 = 2, 0..=9;
            /// How fast it fades
            decay as "map.decay": f32 = 0.1, 0.0..=1.0;
            /// Whether it is drawn
            grid: bool = true => view_only;
            /// How good they are
            skill: Difficulty = Difficulty::Normal;
        }
    }

    #[test]
    fn what_is_set_by_name_is_read_from_its_field() {
        let mut values = ParamValues::defaults(Toy::DECLARED);
        let defaults = Toy { bots: 2, decay: 0.1, grid: true, skill: Difficulty::Normal };
        assert_eq!(Toy::read(&values), defaults);

        values.set("map.decay", "0.5").unwrap();
        values.set("skill", "hard").unwrap();
        assert_eq!(Toy::read(&values), Toy { decay: 0.5, skill: Difficulty::Hard, ..defaults });
        assert_eq!(Toy::DECLARED[0], Param::count("bots", 2, [0, 9], "How many bots"));
        assert!(Toy::DECLARED[2].is_view_only);
    }
}
