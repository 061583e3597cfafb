//! Closed ranges of sums.

use std::ops::RangeInclusive;

/// The integers from `low` to `high`; none if `low` is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Span {
    /// Far enough from the ends of `i64` that a sum may be added to or taken from its bounds.
    pub(crate) const EMPTY: Self = Self { low: 1 << 62, high: -(1 << 61) };

    pub(crate) fn point(value: i64) -> Self {
        Self { low: value, high: value }
    }

    /// The totals of `count` numbers out of a rising run of them, given by its prefix sums.
    pub(crate) fn of_choices(prefix: &[i64], count: usize) -> Self {
        let last = prefix.len() - 1;
        if count > last {
            return Self::EMPTY;
        }
        Self { low: prefix[count] - prefix[0], high: prefix[last] - prefix[last - count] }
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.low > self.high
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        if self.is_empty() { 0 } else { (self.high - self.low) as usize + 1 }
    }

    #[inline]
    pub(crate) fn contains(self, value: i64) -> bool {
        self.low <= value && value <= self.high
    }

    #[inline]
    pub(crate) fn values(self) -> RangeInclusive<i64> {
        self.low..=self.high
    }

    pub(crate) fn shifted(self, by: i64) -> Self {
        Self { low: self.low + by, high: self.high + by }
    }

    #[inline]
    pub(crate) fn at_least(self, least: i64) -> Self {
        Self { low: self.low.max(least), high: self.high }
    }

    #[inline]
    pub(crate) fn at_most(self, most: i64) -> Self {
        Self { low: self.low, high: self.high.min(most) }
    }

    /// What is left of `total` when one of these is taken from it.
    #[inline]
    pub(crate) fn taken_from(self, total: i64) -> Self {
        Self { low: total - self.high, high: total - self.low }
    }

    #[inline]
    pub(crate) fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The least span that holds both.
    pub(crate) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// The totals of the first 0, 1, 2, ... numbers.
pub(crate) fn prefix_sums(numbers: &[i64]) -> Vec<i64> {
    let totals = numbers.iter().scan(0, |total, number| {
        *total += number;
        Some(*total)
    });
    std::iter::once(0).chain(totals).collect()
}
