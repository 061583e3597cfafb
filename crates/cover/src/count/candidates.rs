//! The common sums that are worth trying where that sum is unknown.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use messages::message;

use super::error::{CountError, within_limit};
use crate::presolve::Canonical;
use crate::problem::Problem;
use crate::runtime::{Budget, Stop};
use crate::tuning::candidates::{FEW, MAX_CANDIDATES};

impl Canonical {
    /// The cases that a count falls into: each value of the tried sum, ascending, or else the whole.
    pub(super) fn cases(&self, budget: &Budget) -> Result<Vec<Option<i64>>, CountError> {
        let Some(unknown) = self.tried else { return Ok(vec![None]) };
        let Ok(range) = self.problem.sums_of(unknown) else { return Ok(Vec::new()) };
        Ok(candidate_sums(&self.problem, unknown, range, budget)?.into_iter().map(Some).collect())
    }

    /// The problem of one case, unless arithmetic rules it out.
    pub(super) fn case(&self, value: Option<i64>) -> Option<Cow<'_, Problem>> {
        match self.tried.zip(value) {
            Some((unknown, value)) => self.problem.with_sum(unknown, value).ok().map(Cow::Owned),
            None => Some(Cow::Borrowed(&self.problem)),
        }
    }
}

/// The sums within `range`, ascending, less some that no filling has.
///
/// In a sparse pool the range may hold billions, of which the smallest group can make only few.
pub(super) fn candidate_sums(
    problem: &Problem,
    unknown: u32,
    range: RangeInclusive<i64>,
    budget: &Budget,
) -> Result<Vec<i64>, CountError> {
    let span = range.end().abs_diff(*range.start()).saturating_add(1);
    let span = usize::try_from(span).unwrap_or(usize::MAX);
    let sharers = problem.sums.iter().filter(|sum| sum.unknown == Some(unknown));
    if span > FEW
        && is_sparse(&problem.numbers)
        && let Some(smallest) = sharers.min_by_key(|sum| sum.blanks.len())
        && let Some(totals) = totals_of(&problem.numbers, smallest.blanks.len(), budget)?
    {
        let sums = totals.into_iter().map(|total| total.saturating_sub(smallest.need));
        return Ok(sums.filter(|sum| range.contains(sum)).collect());
    }
    within_limit(span, MAX_CANDIDATES, message!(search.sums_to_try))?;
    Ok(range.collect())
}

/// The middle sums have the most fillings. So a time limit leaves the fewest sums unsettled, and a
/// hopeless count is refused before any time is spent on it.
pub(super) fn middle_first<T: Copy + Into<Option<i64>>>(mut sums: Vec<T>) -> Vec<T> {
    let value = |sum: &T| (*sum).into().unwrap_or(0);
    let middle = sums.get(sums.len() / 2).map_or(0, value);
    sums.sort_by_key(|sum| value(sum).abs_diff(middle));
    sums
}

fn is_sparse(numbers: &[i64]) -> bool {
    numbers.windows(2).any(|pair| pair[1] - pair[0] > 1)
}

/// The totals of `count` different numbers, ascending; `None` if they are too many.
fn totals_of(numbers: &[i64], count: usize, budget: &Budget) -> Result<Option<Vec<i64>>, Stop> {
    let mut totals = vec![Vec::<i64>::new(); count + 1];
    totals[0].push(0);
    let mut kept = 1;
    for (seen, &number) in numbers.iter().enumerate() {
        let fewest_of_use = count.saturating_sub(numbers.len() - seen);
        for taken in (fewest_of_use..count.min(seen + 1)).rev() {
            budget.check()?;
            let (fewer, more) = totals.split_at_mut(taken + 1);
            let more = &mut more[0];
            kept -= more.len();
            more.extend(fewer[taken].iter().map(|total| total.saturating_add(number)));
            // Two ascending runs, which this sort merges in linear time.
            more.sort();
            more.dedup();
            kept += more.len();
            if more.len() > MAX_CANDIDATES || kept > 16 * MAX_CANDIDATES {
                return Ok(None);
            }
        }
    }
    Ok(totals.pop())
}
