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
