//! What every engine looks like from outside: a search that can be paused and resumed.

use crate::search::{Proof, Reason, Stop};

/// What a search made of a [`Problem`](crate::search::Problem).
#[derive(Debug)]
pub(crate) enum Verdict {
    /// A number for each blank, not yet verified.
    Found(Vec<i64>),
    Impossible(Reason),
    Stopped(Stop),
}

impl Verdict {
    pub(super) fn exhausted() -> Self {
        Self::Impossible(Proof::Exhausted.into())
    }
}

pub(super) trait Searcher: Send {
    /// Searches until there is a verdict or the fuel is used up.
    fn advance(&mut self, fuel: &mut Fuel) -> Option<Verdict>;
}

/// An allowance of work. A unit is about a nanosecond, but units are counted and never timed,
/// and counted alike with and without AVX2, so every run of a search takes the same course.
#[derive(Debug)]
pub(super) struct Fuel {
    left: i64,
    /// The steps taken on this allowance, for the statistics.
    pub nodes: u64,
}

impl Fuel {
    pub fn new(units: u64) -> Self {
        Self { left: units.try_into().unwrap_or(i64::MAX), nodes: 0 }
    }

    pub fn burn(&mut self, units: usize) {
        self.left -= units as i64;
    }

    pub fn is_empty(&self) -> bool {
        self.left <= 0
    }

    pub fn left(&self) -> i64 {
        self.left
    }
}

/// When to start afresh: after 1, 1, 2, 1, 1, 2, 4, .. times a base allowance (Luby's sequence).
///
/// The allowances grow without bound, so a complete search stays complete.
#[derive(Debug)]
pub(super) struct Restarts {
    base: u64,
    /// Knuth's "reluctant doubling" pair, whose second member runs through the sequence.
    doubling: (u64, u64),
    used: u64,
}

impl Restarts {
    pub fn every(base: u64) -> Self {
        Self { base, doubling: (1, 1), used: 0 }
    }

    /// Counts `amount` against the allowance, and says whether it is time to restart.
    pub fn is_due_after(&mut self, amount: u64) -> bool {
        let (count, factor) = self.doubling;
        self.used += amount;
        if self.used < self.base.saturating_mul(factor) {
            return false;
        }
        let is_peak = count & count.wrapping_neg() == factor;
        self.doubling = if is_peak { (count + 1, 1) } else { (count, 2 * factor) };
        self.used = 0;
        true
    }
}

/// A number for each blank: those in `placed`, and the rest of `numbers` in the other blanks.
pub(super) fn with_leftovers(
    numbers: &[i64],
    placed: impl Iterator<Item = (usize, i64)>,
) -> Vec<i64> {
    let mut values = vec![None; numbers.len()];
    let mut used = Vec::new();
    for (blank, value) in placed {
        values[blank] = Some(value);
        used.push(value);
    }
    used.sort_unstable();
    let mut leftovers =
        numbers.iter().copied().filter(|number| used.binary_search(number).is_err());
    values.into_iter().filter_map(|value| value.or_else(|| leftovers.next())).collect()
}
