//! Why there is no count.

use super::exact::Mismatch;
use crate::problem::Unverified;
use crate::runtime::Stop;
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
    /// The puzzle has a condition that an estimate does not know.
    #[error(
        "an estimate takes only puzzles that use each of their numbers once, and whose only \
         conditions are sums that are stated or all equal"
    )]
    NotEstimated,
    /// A share or checkpoints were asked of a long count that only a dynamic programme suits.
    #[error(
        "only a dynamic programme suits this count, and its states all feed one another: \
         each share would cost as much as the whole, and a checkpoint would be as large as its memory"
    )]
    Indivisible,
    /// The checkpoint is not this count's.
    #[error("cannot go on from the checkpoint: {0}")]
    Checkpoint(#[from] Mismatch),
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
