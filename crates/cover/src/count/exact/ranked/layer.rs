//! All states after some numbers have been placed, with their counts in one flat array.
//!
//! A count is a few 28-bit limbs, least first, and a layer is only as wide as its greatest count
//! needs. The largest layers come half-way, where counts are still small.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::index::Index;
use crate::runtime::{Budget, Stop};
use crate::tuning::ranked_layer::TASK_STATES;

/// Leaves a 32-bit limb room for a term from each of sixteen clusters and a carry.
pub(super) const LIMB_BITS: u32 = 28;

pub(super) struct Layer {
    /// In order of their counts.
    indices: Vec<Index>,
    /// Where each index's states start, and where the last one's end.
    starts: Vec<usize>,
    width: usize,
    /// May be longer than the layer, as it is handed on from layer to layer.
    limbs: Vec<u32>,
}

impl Layer {
    pub(super) fn new(indices: Vec<Index>, width: usize, limbs: Vec<u32>) -> Self {
        let mut starts = vec![0];
        for index in &indices {
            starts.push(starts[starts.len() - 1] + index.len());
        }
        Self { indices, starts, width, limbs }
    }

    pub(super) fn states(&self) -> usize {
        self.starts[self.indices.len()]
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn capacity(&self) -> usize {
        self.limbs.len()
    }

    pub(super) fn into_limbs(self) -> Vec<u32> {
        self.limbs
    }

    /// The index and limbs of the states in which the clusters hold `counts` numbers.
    pub(super) fn find(&self, counts: &[usize]) -> Option<(&Index, &[u32])> {
        let at = self.indices.binary_search_by(|index| index.counts[..].cmp(counts)).ok()?;
        let limbs = self.starts[at] * self.width..self.starts[at + 1] * self.width;
        Some((&self.indices[at], &self.limbs[limbs]))
    }

    /// Each index with its own limbs.
    pub(super) fn parts_mut(&mut self) -> Vec<(&Index, &mut [u32])> {
        let mut rest = &mut self.limbs[..];
        let parts = self.indices.iter().map_while(|index| {
            rest.split_off_mut(..index.len() * self.width).map(|limbs| (index, limbs))
        });
        parts.collect()
    }

    /// Copies the counts into `wider` with one more limb each, and returns the old array.
    pub(super) fn widen(&mut self, mut wider: Vec<u32>, budget: &Budget) -> Result<Vec<u32>, Stop> {
        let width = self.width;
        let old = self.limbs[..self.states() * width].par_chunks(TASK_STATES * width);
        old.zip(wider.par_chunks_mut(TASK_STATES * (width + 1))).try_for_each(|(old, new)| {
            for (old, new) in old.chunks_exact(width).zip(new.chunks_exact_mut(width + 1)) {
                for (limb, &bits) in new.iter_mut().zip(old) {
                    *limb = bits & ((1 << LIMB_BITS) - 1);
                }
                new[width] = old[width - 1] >> LIMB_BITS;
            }
            budget.check()
        })?;
        self.width += 1;
        Ok(std::mem::replace(&mut self.limbs, wider))
    }

    /// The count of the state with these counts and sums, both in the index's order.
    pub(super) fn count_of(&self, counts: &[usize], sums: &[i64]) -> Option<BigUint> {
        let (index, limbs) = self.find(counts)?;
        let mut levels = index.levels.iter().zip(sums);
        let at = levels.try_fold(index.start(), |at, (level, &sum)| level.step(at, sum))?;
        let (row, sum) = (index.row.span(at.left), sums[index.levels.len()]);
        let rank = row.contains(sum).then(|| at.rank + (row.high - sum) as usize)?;
        let count = limbs[rank * self.width..][..self.width].iter().rev();
        Some(count.fold(BigUint::ZERO, |high, &limb| (high << LIMB_BITS) + limb))
    }
}

/// Moves each limb's excess into the next, and returns the bits set in any top limb.
pub(super) fn carry(limbs: &mut [u32], width: usize) -> u32 {
    if width == 1 {
        return limbs.iter().fold(0, |bits, limb| bits | limb);
    }
    limbs.chunks_exact_mut(width).fold(0, |bits, count| {
        for limb in 1..width {
            count[limb] += count[limb - 1] >> LIMB_BITS;
            count[limb - 1] &= (1 << LIMB_BITS) - 1;
        }
        bits | count[width - 1]
    })
}
