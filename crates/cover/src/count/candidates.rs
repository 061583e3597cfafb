//! The common sums that are worth trying for a puzzle that leaves its sum open.

use std::ops::RangeInclusive;

use super::error::{CountError, within_limit};
use crate::problem::Problem;
use crate::runtime::{Budget, Stop};

/// So few sums are tried without further thought.
const FEW: usize = 1 << 10;
const MAX_CANDIDATES: usize = 1 << 18;

/// The sums within `range`, ascending, less some that no filling has.
///
/// In a sparse pool the range may hold billions, of which the smallest group can make only few.
pub(super) fn candidate_sums(
    problem: &Problem,
    range: RangeInclusive<i64>,
    budget: &Budget,
) -> Result<Vec<i64>, CountError> {
    let span = range.end().abs_diff(*range.start()).saturating_add(1);
    let span = usize::try_from(span).unwrap_or(usize::MAX);
    let open = problem.sums.iter().filter(|sum| sum.is_open && sum.shares == 0);
    if span > FEW
        && is_sparse(&problem.numbers)
        && let Some(smallest) = open.min_by_key(|sum| sum.blanks.len())
        && let Some(totals) = totals_of(&problem.numbers, smallest.blanks.len(), budget)?
    {
        let sums = totals.into_iter().map(|total| total.saturating_sub(smallest.need));
        return Ok(sums.filter(|sum| range.contains(sum)).collect());
    }
    within_limit(span, MAX_CANDIDATES, "common sums to try")?;
    Ok(range.collect())
}

/// The middle sums have the most fillings. So a time limit leaves the fewest sums unsettled, and a
/// hopeless count is refused before any time is spent on it.
pub(super) fn middle_first(mut sums: Vec<i64>) -> Vec<i64> {
    let middle = sums.get(sums.len() / 2).copied().unwrap_or(0);
    sums.sort_by_key(|sum| sum.abs_diff(middle));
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
