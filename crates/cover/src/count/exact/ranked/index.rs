//! A perfect index of the states in which the clusters hold given counts of numbers.
//!
//! A state lists each cluster's sum, by rising count and, among equal counts, by rising sum. Its
//! rank is the number of admissible states that are lexicographically greater. That is a sum of
//! one table entry for each position, looked up by the sum at that position and the total that
//! is left for the later ones. The last two clusters need no table: with the total fixed, they
//! run through a *row* of consecutive states.

use super::bounds::Bounds;
use crate::count::span::Span;
use crate::tuning::ranked_index::MAX_TABLE;

/// The states, or the tables that rank them, would not fit their 32-bit indices.
pub(super) struct TooLarge;

/// A place part of the way through a state.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// The rank of the first state that starts with the sums read so far.
    pub(super) rank: usize,
    /// The total of the sums not yet read.
    pub(super) left: i64,
}

/// The table of one position before the row.
pub(super) struct Level {
    sums: Span,
    lefts: Span,
    /// By total left and then by `sum - sums.low`: the ways to finish with that sum or more here.
    at_least: Vec<u32>,
    stride: usize,
}

impl Level {
    /// Reads `sum` at this position; `None` if no state goes on that way.
    #[inline(always)]
    pub(super) fn step(&self, at: Cursor, sum: i64) -> Option<Cursor> {
        if !(self.sums.contains(sum) && self.lefts.contains(at.left)) {
            return None;
        }
        let greater = self.at_least[self.slot(at.left, sum + 1)];
        Some(Cursor { rank: at.rank + greater as usize, left: at.left - sum })
    }

    /// The ways to finish with a sum of `least` or more at this position.
    pub(super) fn ways(&self, left: i64, least: i64) -> usize {
        if !self.lefts.contains(left) || least > self.sums.high {
            return 0;
        }
        self.at_least[self.slot(left, least.max(self.sums.low))] as usize
    }

    pub(super) fn sums(&self) -> Span {
        self.sums
    }

    #[inline(always)]
    fn slot(&self, left: i64, sum: i64) -> usize {
        (left - self.lefts.low) as usize * self.stride + (sum - self.sums.low) as usize
    }
}

/// The last two positions.
#[derive(Clone, Copy)]
pub(super) struct Row {
    first: Span,
    second: Span,
    lefts: Span,
    equal_counts: bool,
}

impl Row {
    /// The sums that the first of the two can have, when together they have `left`.
    #[inline(always)]
    pub(super) fn span(&self, left: i64) -> Span {
        if !self.lefts.contains(left) {
            return Span::EMPTY;
        }
        let half = if self.equal_counts { left >> 1 } else { left };
        Span {
            low: self.first.low.max(left - self.second.high),
            high: self.first.high.min(left - self.second.low).min(half),
        }
    }
}

pub(super) struct Index {
    /// How many numbers each cluster holds, in rising order.
    pub(super) counts: Vec<usize>,
    pub(super) levels: Vec<Level>,
    pub(super) row: Row,
    total: i64,
    len: usize,
}

impl Index {
    /// Indexes the states of three or more clusters that hold `counts` of the smallest numbers.
    pub(super) fn new(bounds: &Bounds, counts: Vec<usize>) -> Result<Self, TooLarge> {
        let total = bounds.total(counts.iter().sum());
        let (sums, lefts) = spans(bounds, &counts);
        let row_at = counts.len() - 2;
        let row = Row {
            first: sums[row_at],
            second: sums[row_at + 1],
            lefts: lefts[row_at],
            equal_counts: counts[row_at] == counts[row_at + 1],
        };
        let mut index = Self { counts, levels: Vec::new(), row, total, len: 0 };
        if sums.iter().chain(&lefts).any(|span| span.is_empty()) {
            return Ok(index);
        }
        // Each table is built from the next, which is meanwhile the first of `levels`.
        for position in (0..row_at).rev() {
            let level = index.tabulate(position, sums[position], lefts[position])?;
            index.levels.insert(0, level);
        }
        index.len = index.ways_from_first_level(total, 0);
        Ok(index)
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn table_entries(&self) -> usize {
        self.levels.iter().map(|level| level.at_least.len()).sum()
    }

    pub(super) fn start(&self) -> Cursor {
        Cursor { rank: 0, left: self.total }
    }

    /// The least sum that may follow `sum` at `position`.
    pub(super) fn least_after(&self, position: usize, sum: i64) -> i64 {
        if self.counts[position] == self.counts[position + 1] { sum } else { 0 }
    }

    fn ways_from_first_level(&self, left: i64, least: i64) -> usize {
        match self.levels.first() {
            Some(level) => level.ways(left, least),
            None => self.row.span(left).at_least(least).len(),
        }
    }

    fn tabulate(&self, position: usize, sums: Span, lefts: Span) -> Result<Level, TooLarge> {
        let stride = sums.len() + 1;
        let entries = stride.checked_mul(lefts.len()).filter(|&n| n <= MAX_TABLE);
        let mut at_least = vec![0_u32; entries.ok_or(TooLarge)?];
        for (ways, left) in at_least.chunks_mut(stride).zip(lefts.values()) {
            for sum in sums.values().rev() {
                let slot = (sum - sums.low) as usize;
                let here = self.ways_from_first_level(left - sum, self.least_after(position, sum));
                ways[slot] = u32::try_from(here + ways[slot + 1] as usize).or(Err(TooLarge))?;
            }
        }
        Ok(Level { sums, lefts, at_least, stride })
    }
}

/// For each position, the span of its own sum and the span of the total from there on.
fn spans(bounds: &Bounds, counts: &[usize]) -> (Vec<Span>, Vec<Span>) {
    let placed = counts.iter().sum();
    let total = bounds.total(placed);
    let own_sum = |position: usize| {
        let count = counts[position];
        // Among equal counts a sum is the greatest of those up to it, the least of those from it.
        let up_to = counts[..=position].iter().filter(|&&other| other == count).count();
        let from = counts[position..].iter().filter(|&&other| other == count).count();
        let lower = bounds.span(placed, up_to, up_to * count);
        let upper = bounds.span(placed, from, from * count);
        let ordered = Span {
            low: (lower.low + up_to as i64 - 1).div_euclid(up_to as i64),
            high: upper.high.div_euclid(from as i64),
        };
        bounds.span(placed, 1, count).meet(ordered)
    };
    let left_from = |position: usize| {
        let held: usize = counts[..position].iter().sum();
        let before = bounds.span(placed, position, held);
        let after = bounds.span(placed, counts.len() - position, placed - held);
        after.meet(before.taken_from(total))
    };
    ((0..counts.len()).map(own_sum).collect(), (0..counts.len()).map(left_from).collect())
}
