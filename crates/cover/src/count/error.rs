//! Why there is no count.

use crate::search::{Stop, Unverified};
use crate::solve::SolveError;

/// Why a count, an estimate or a listing has no answer. None of these means "no solution".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// Time or memory ran out.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// Every method would take weeks, or more memory than there is.
    #[error("too large to count exactly")]
    OutOfReach,
    /// The puzzle is past a limit.
    #[error("past the limit of {limit} {what}")]
    #[non_exhaustive]
    PastLimit {
        /// What there is too much of.
        what: &'static str,
        /// How many are taken.
        limit: usize,
    },
    /// The chosen method does not take this puzzle.
    #[error("this method takes only {0}")]
    Unsuited(&'static str),
    /// Common sums were asked of a puzzle whose groups state different sums.
    #[error(
        "the groups state different sums, or there is no group, so there is no common sum to find"
    )]
    NoCommonSum,
    /// The solver could not be run, or the verifier rejected a solution.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl From<Unverified> for CountError {
    fn from(error: Unverified) -> Self {
        Self::Solve(error.into())
    }
}

/// Refuses `count` things where only `limit` are taken.
pub(super) fn within_limit(
    count: usize,
    limit: usize,
    what: &'static str,
) -> Result<(), CountError> {
    if count > limit { Err(CountError::PastLimit { what, limit }) } else { Ok(()) }
}
