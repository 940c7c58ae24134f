//! What can go wrong while serde fills a struct, and the words for it.

use super::text::Source;
use crate::common::error::{BadInput, advice, quoted};
use serde::de::{Expected, Unexpected};
use std::fmt::Display;
use toml::de::DeValue;

/// A struct that refuses a value knows neither its key nor its place. So a mistake starts without
/// them, and gains them from the reader of that value on its way out.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Mistake {
    UnknownKey {
        known: &'static [&'static str],
    },
    MissingKey {
        key: &'static str,
    },
    /// `wanted` completes the sentence "`key` must be ...".
    WrongValue {
        wanted: String,
    },
    Unplaced {
        cause: String,
    },
    Placed {
        offset: usize,
        cause: String,
    },
}

impl serde::de::Error for Mistake {
    fn custom<T: Display>(cause: T) -> Self {
        Self::Unplaced { cause: cause.to_string() }
    }

    /// Our types say what they are `expecting` in a whole sentence.
    fn invalid_type(_found: Unexpected, expecting: &dyn Expected) -> Self {
        Self::custom(expecting)
    }

    fn invalid_value(_found: Unexpected, wanted: &dyn Expected) -> Self {
        Self::WrongValue { wanted: wanted.to_string() }
    }

    fn unknown_field(_key: &str, known: &'static [&'static str]) -> Self {
        Self::UnknownKey { known }
    }

    fn missing_field(key: &'static str) -> Self {
        Self::MissingKey { key }
    }
}

impl Mistake {
    /// Blames the value of `key`, at byte `offset`, unless something inside it has been blamed.
    pub fn placed(self, key: &str, offset: usize) -> Self {
        if matches!(self, Self::Placed { .. }) {
            return self;
        }
        Self::Placed { offset, cause: self.cause(key) }
    }

    /// Suggests a value for a missing key, from an example of its table such as `{ width = 6 }`.
    pub fn with_example(self, table: &str) -> Self {
        if let Self::MissingKey { key } = self
            && let Ok(example) = DeValue::parse(table)
            && let Some(value) = example.get_ref().get(key)
        {
            return Self::Unplaced { cause: missing_key(key, &table[value.span()]) };
        }
        self
    }

    pub fn in_file(self, source: &Source) -> BadInput {
        let offset = if let Self::Placed { offset, .. } = self { offset } else { 0 };
        source.error_at(offset, self.cause(""))
    }

    fn cause(self, key: &str) -> String {
        match self {
            Self::UnknownKey { known } => {
                format!("unknown key {}; {}", quoted(key), advice(key, known))
            }
            Self::MissingKey { key } => format!("`{key}` is missing"),
            Self::WrongValue { wanted } => format!("{} must be {wanted}", quoted(key)),
            Self::Unplaced { cause } | Self::Placed { cause, .. } => cause,
        }
    }
}

/// `example` is a value that would do.
pub fn missing_key(key: &str, example: &str) -> String {
    format!("`{key}` is missing; write something like `{key} = {example}`")
}

/// TOML itself would let `Name` and `name` both stand.
pub fn given_twice(key: &str) -> String {
    format!("{} is given twice", quoted(key))
}

/// The error "`key` must be WANTED", for a `Deserialize` that checks its own value.
pub fn must_be<E: serde::de::Error>(wanted: &str) -> E {
    E::invalid_value(Unexpected::Other("value"), &wanted)
}
