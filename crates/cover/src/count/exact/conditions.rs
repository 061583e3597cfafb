//! Counts the problems that are not plain.

use num_bigint::BigUint;

use super::choice::{HOPELESS, UNSAVED};
use super::ledger::Divisible;
use super::search::Search;
use super::{Count, Counter, Method};
use crate::count::error::CountError;
use crate::problem::{Interchange, Problem};
use crate::runtime::Budget;

impl Counter<'_> {
    /// The problem may still have unknown sums.
    pub(super) fn with_conditions(
        &mut self,
        problem: &Problem,
        budget: &Budget,
    ) -> Result<Count, CountError> {
        match problem.with_evident_sums() {
            Ok(Some(closed)) => return self.closed(&closed, budget),
            Ok(None) => {}
            Err(_) => return Ok(Count::default()),
        }
        if problem.is_plain_but_for_spares()
            && !problem.is_open()
            && problem.spare() <= problem.cells.len()
            && let Some(padded) = problem.relaxed()
        {
            return Ok(without_spares(self.closed(&padded, budget)?, problem));
        }
        if !matches!(self.settings.method, Method::Auto | Method::Search) {
            return Err(CountError::Unsuited("puzzles that format 1 can state"));
        }
        let (interchange, share) = (Interchange::of(self.puzzle, problem), self.settings.share);
        let within_reach = |search: Option<Search>| {
            search
                .filter(|it| it.work() / f64::from(share.of()) <= HOPELESS)
                .ok_or(CountError::OutOfReach)
        };
        let sums: Vec<_> = problem.sums.iter().map(|sum| (&sum.blanks, sum.need)).collect();
        let subject = (&problem.numbers, &problem.cells, sums);
        if !problem.has_repeats() {
            let partitions = self.ledger.job(&subject, share, budget, |ledger| {
                let search = within_reach(Search::for_partitions(problem, f64::INFINITY, budget)?)?;
                ledger.in_pieces(&search, share, budget)
            })?;
            return Ok(Count::of_partitions(partitions, &interchange));
        }
        // A job has one result, so the solutions ride in the low bits of the placements.
        let both = self.ledger.job(&subject, share, budget, |ledger| {
            let search = within_reach(Some(Search::for_solutions(problem, &interchange, budget)?))?;
            if ledger.is_kept() && search.work() / f64::from(share.of()) > UNSAVED {
                return Err(CountError::Indivisible);
            }
            ledger.cut().note(&search.outline());
            Ok(search.weighed(share, ledger.cut(), budget, |it| {
                (interchange.placements(it) << u128::BITS) + 1_u8
            })?)
        })?;
        let solutions = &both & BigUint::from(u128::MAX);
        Ok(Count { solutions, placements: both >> u128::BITS, ..Count::default() })
    }
}

/// The count of a problem from that of its [relaxation](Problem::relaxed), where the spare numbers
/// stand in blanks that are twins of those in no group.
fn without_spares(padded: Count, problem: &Problem) -> Count {
    let loose = problem.degrees().into_iter().filter(|&degree| degree == 0).count();
    let spare_orders: BigUint = (1..=problem.spare()).product();
    let choices = (loose + 1..=loose + problem.spare()).product::<BigUint>() / &spare_orders;
    Count {
        solutions: padded.solutions * choices,
        placements: padded.placements / spare_orders,
        ..padded
    }
}
