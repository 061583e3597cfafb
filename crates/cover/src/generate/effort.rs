//! Counts work, so that where reasoning gives up never depends on the clock.

use std::cell::Cell;

use crate::search::{Budget, Stop};

/// About a millisecond of steps.
const CLOCK_INTERVAL: u64 = 50_000;

/// A meter for one thread. A step is one number tried in one blank, or work of that size.
pub(super) struct Effort<'a> {
    budget: &'a Budget,
    limit: u64,
    spent: Cell<u64>,
    reported: Cell<u64>,
}

impl<'a> Effort<'a> {
    pub fn new(limit: u64, budget: &'a Budget) -> Self {
        Self { budget, limit, spent: Cell::new(0), reported: Cell::new(0) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn spend(&self, steps: usize) -> Result<(), Stop> {
        let spent = self.spent.get() + steps as u64;
        self.spent.set(spent);
        if spent - self.reported.get() >= CLOCK_INTERVAL {
            self.budget.spend(spent - self.reported.replace(spent))?;
        }
        if spent > self.limit { Err(Stop::Effort) } else { Ok(()) }
    }
}
