//! Finds, in the layer before, the states that lack the newest number in one given cluster.

use std::ops::Range;

use super::index::{Cursor, Index};
use super::layer::Layer;
use crate::tuning::ranked::MAX_CLUSTERS;

/// A state's sums by position, followed by two sentinels that lie below and above every sum.
pub(super) type Sums = [i64; MAX_CLUSTERS + 2];
const BELOW: usize = MAX_CLUSTERS;
const ABOVE: usize = MAX_CLUSTERS + 1;

/// Sums that are all still to be chosen; until then they lie above every real one.
pub(super) fn unknown_sums() -> Sums {
    let mut sums = [i64::MAX; MAX_CLUSTERS + 2];
    sums[BELOW] = i64::MIN;
    sums
}

pub(super) struct Source<'a> {
    /// The position, in our states, of the cluster that gives up the number.
    pub(super) position: usize,
    /// How many numbers that cluster holds without it.
    pub(super) count: usize,
    pub(super) index: &'a Index,
    pub(super) limbs: &'a [u32],
    /// The first position that the cluster can be sorted to.
    pub(super) first_moved: usize,
    /// For each position, the two of our sums that clamp the cluster's reduced sum to the
    /// source's sum there. This sorts it in among its equals without a branch.
    clamps: [(usize, usize); MAX_CLUSTERS],
}

impl<'a> Source<'a> {
    /// `None` if no state of `previous` has one number fewer than `counts` at `position`.
    pub(super) fn new(counts: &[usize], position: usize, previous: &'a Layer) -> Option<Self> {
        let count = counts[position].checked_sub(1)?;
        let others: Vec<usize> = (0..counts.len()).filter(|&other| other != position).collect();
        let first_moved = others.partition_point(|&other| counts[other] < count);
        let last_moved = others.partition_point(|&other| counts[other] <= count);
        let mut clamps = [(BELOW, ABOVE); MAX_CLUSTERS];
        for (at, clamp) in clamps.iter_mut().enumerate().take(counts.len()) {
            *clamp = if at < first_moved {
                (others[at], others[at])
            } else if at > last_moved {
                (others[at - 1], others[at - 1])
            } else {
                let below = if at > first_moved { others[at - 1] } else { BELOW };
                (below, if at < last_moved { others[at] } else { ABOVE })
            };
        }
        let mut reduced = counts.to_vec();
        reduced[position] = count;
        reduced.sort_unstable();
        let (index, limbs) = previous.find(&reduced)?;
        Some(Self { position, count, index, limbs, first_moved, clamps })
    }

    /// Reads `positions` of the state that is `sums` with the cluster's sum set to `reduced`.
    #[inline(always)]
    pub(super) fn walk(
        &self,
        mut at: Cursor,
        positions: Range<usize>,
        sums: &Sums,
        reduced: i64,
    ) -> Option<Cursor> {
        let levels = &self.index.levels[positions.clone()];
        for (level, &(below, above)) in levels.iter().zip(&self.clamps[positions]) {
            at = level.step(at, reduced.max(sums[below]).min(sums[above]))?;
        }
        Some(at)
    }
}
