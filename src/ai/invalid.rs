//! The error for a number or an index that cannot be used.

/// An argument that is out of its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be {must_be}")]
pub struct Invalid {
    /// Which argument: `a tile's cost`.
    pub what: &'static str,
    /// What would have been right: `finite, and above 0`.
    pub must_be: &'static str,
}

/// Refuses `what`, unless `holds`.
pub(super) fn require(
    holds: bool,
    what: &'static str,
    must_be: &'static str,
) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid { what, must_be }) }
}

/// Refuses a number that is not from 0 to 1.
pub(super) fn require_share(share: impl Into<f64>, what: &'static str) -> Result<(), Invalid> {
    require((0.0..=1.0).contains(&share.into()), what, "from 0 to 1")
}

/// For a type that derives serde's traits with `remote = "Self"`. It then loads only if its `check`
/// passes, so a damaged save is an error now, and not a panic later.
#[cfg(feature = "serde")]
macro_rules! checked_when_loaded {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let loaded = Self::deserialize(from)?;
                loaded.check().map_err(serde::de::Error::custom)?;
                Ok(loaded)
            }
        }
    };
}
#[cfg(feature = "serde")]
pub(super) use checked_when_loaded;
