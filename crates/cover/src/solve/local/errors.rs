//! Which sums are wrong, kept up to date through a local search.

use crate::swaps::IndexSet;

/// By how much each sum is over, and a list of those that are not right.
pub(super) struct Errors {
    amounts: Vec<i64>,
    wrong: IndexSet,
}

impl Errors {
    pub fn new(amounts: impl ExactSizeIterator<Item = i64>) -> Self {
        let count = amounts.len();
        let mut errors = Self { amounts: vec![0; count], wrong: IndexSet::new(count) };
        amounts.enumerate().for_each(|(index, amount)| errors.add(index, amount));
        errors
    }

    pub fn amount(&self, index: usize) -> i64 {
        self.amounts[index]
    }

    pub fn wrong(&self) -> &[usize] {
        self.wrong.items()
    }

    pub fn add(&mut self, index: usize, change: i64) {
        self.amounts[index] += change;
        self.wrong.set(index, self.amounts[index] != 0);
    }
}
