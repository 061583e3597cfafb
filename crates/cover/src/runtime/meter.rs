//! The one meter of work.

use super::budget::{Budget, Stop};

/// The clock is read after about a millisecond of work.
const WORK_BETWEEN_CHECKS: i64 = 1_000_000;

/// One thread's allowance of work. A unit is about a nanosecond, but units are counted and never
/// timed, and counted alike on every processor, so every run of a search takes the same course.
#[derive(Debug)]
pub(crate) struct Meter {
    left: i64,
    /// What was left when the clock was last read.
    checked_at: i64,
    /// The steps taken that no budget has been told of, for the statistics.
    pub nodes: u64,
    /// The fewest wrong sums that a local search had on this allowance.
    pub fewest_wrong: usize,
}

impl Meter {
    pub fn new(units: u64) -> Self {
        let left = units.try_into().unwrap_or(i64::MAX);
        Self { left, checked_at: left, nodes: 0, fewest_wrong: usize::MAX }
    }

    #[inline]
    pub fn burn(&mut self, units: usize) {
        self.left -= units as i64;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.left <= 0
    }

    pub fn left(&self) -> i64 {
        self.left
    }

    /// Burns `units`, for a search that is not paused from outside: it fails once the allowance
    /// is used up, and asks the budget whether to go on every so often.
    #[inline]
    pub fn spend(&mut self, units: usize, budget: &Budget) -> Result<(), Stop> {
        self.burn(units);
        if self.checked_at - self.left >= WORK_BETWEEN_CHECKS {
            self.checked_at = self.left;
            budget.spend(std::mem::take(&mut self.nodes))?;
        }
        if self.is_empty() { Err(Stop::Effort) } else { Ok(()) }
    }

    /// Runs a step that cannot be paused on an allowance of its own, and burns what it used.
    pub fn within<T>(&mut self, units: u64, step: impl FnOnce(&mut Self) -> T) -> T {
        let mut own = Self::new(units);
        let (allowed, answer) = (own.left, step(&mut own));
        self.left -= allowed - own.left;
        self.nodes += own.nodes;
        answer
    }

    /// Runs a search that can be paused until it has an answer, looking at the clock in between.
    pub fn run<T>(
        &mut self,
        budget: &Budget,
        mut advance: impl FnMut(&mut Self) -> Option<T>,
    ) -> Result<T, Stop> {
        loop {
            let units = self.left.clamp(1, WORK_BETWEEN_CHECKS);
            let mut slice = Self::new(units.unsigned_abs());
            let answer = advance(&mut slice);
            self.nodes += slice.nodes;
            match (answer, self.spend((units - slice.left) as usize, budget)) {
                (Some(answer), Ok(()) | Err(Stop::Effort)) => return Ok(answer),
                (_, spent) => spent?,
            }
        }
    }
}
