//! The rule that a weighted sum holds, by its bounds.
//!
//! No term can rise above its least, or fall below its greatest, by more than the others leave
//! room for. A table need not be monotone, so each number is looked at.

use model::lowered::Weight;

use crate::propagate::domains::{Conflict, Domains};
use crate::runtime::Meter;

#[derive(Clone)]
pub(in crate::propagate) struct Weighted {
    pub terms: Vec<(usize, Weight)>,
    pub total: i64,
    /// How much more than `total` they may add up to.
    pub slack: i64,
}

impl Weighted {
    pub fn prune(
        &self,
        numbers: &[i64],
        domains: &mut Domains,
        meter: &mut Meter,
    ) -> Result<(), Conflict> {
        let extremes = |&(blank, weight): &(usize, Weight)| {
            meter.burn(8 * domains.size(blank));
            let values = domains.ranks(blank).map(|rank| weight.of(numbers[rank]));
            values.fold((i128::MAX, i128::MIN), |(low, high), it| (low.min(it), high.max(it)))
        };
        let extremes: Vec<_> = self.terms.iter().map(extremes).collect();
        let (least, greatest) =
            extremes.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let rise = i128::from(self.total) + i128::from(self.slack) - least;
        let fall = greatest - i128::from(self.total);
        if rise < 0 || fall < 0 {
            return Err(Conflict);
        }
        for (&(blank, weight), (low, high)) in self.terms.iter().zip(extremes) {
            let within = high - fall..=low + rise;
            domains.retain(blank, |_, rank| within.contains(&weight.of(numbers[rank])))?;
        }
        Ok(())
    }

    /// Whether it holds with these numbers; `None` if a blank has none.
    pub fn holds(&self, number: impl Fn(usize) -> Option<i64>) -> Option<bool> {
        let terms = self.terms.iter().map(|&(blank, weight)| Some(weight.of(number(blank)?)));
        let excess = terms.sum::<Option<i128>>()? - i128::from(self.total);
        Some((0..=self.slack.into()).contains(&excess))
    }
}
