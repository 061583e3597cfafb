//! What a method of counting may spend, and how it tells its progress.

use crate::search::{Budget, Stop};

#[derive(Clone, Copy)]
pub(super) struct Meter<'a> {
    budget: &'a Budget,
    memory: u64,
    /// The stretch of the whole count's progress that is this part's.
    start: f64,
    share: f64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget, memory: u64) -> Self {
        Self { budget, memory, start: 0.0, share: 1.0 }
    }

    /// The meter of one of several equal parts of the work.
    pub(super) fn part(self, index: usize, parts: usize) -> Self {
        let share = self.share / parts as f64;
        Self { start: self.start + share * index as f64, share, ..self }
    }

    pub(super) fn budget(&self) -> &'a Budget {
        self.budget
    }

    pub(super) fn check(&self) -> Result<(), Stop> {
        self.budget.check()
    }

    /// Counts `states` that now take memory. Giving memory back takes a fiftieth or so of the time
    /// that filling it took, so this stops that much before the time limit.
    pub(super) fn store(&self, states: usize) -> Result<(), Stop> {
        self.budget.spend(states as u64)?;
        match self.budget.options().time_limit {
            Some(limit) if self.budget.elapsed() >= limit - limit / 50 => Err(Stop::Time),
            _ => Ok(()),
        }
    }

    /// The bytes that may be held at once.
    pub(super) fn memory(&self) -> u64 {
        self.memory
    }

    /// Asks to hold `bytes` in all.
    pub(super) fn require(&self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.memory { Err(Stop::Memory) } else { Ok(()) }
    }

    /// Records which fraction of this part is done.
    pub(super) fn report(&self, fraction: f64) {
        self.budget.set_fraction(self.start + self.share * fraction);
    }
}
