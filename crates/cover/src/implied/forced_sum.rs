//! Finds an unknown sum where the groups leave only one, as those of a magic cube do.
//!
//! The elimination is modulo a prime, so it ends however irregular the groups are. What holds in
//! whole numbers holds modulo the prime, and the sums within reach all differ by less than it.

use std::ops::RangeInclusive;

use crate::linear::{Echelon, PRIME, Row};
use crate::problem::Problem;
use crate::runtime::Meter;

/// Every solve pays this at worst, and it is enough for the catalogue's figures. A count depends on
/// which sums are found, so neither limit may shrink.
const EFFORT: u64 = 20_000_000;
const MOST_ENTRIES: usize = 2_000_000;

/// The only value in `range` that an unknown sum can have, if that turns up with little work.
pub(crate) fn forced_sum(
    problem: &Problem,
    unknown: u32,
    range: RangeInclusive<i64>,
) -> Option<i64> {
    let mut others = problem.unknowns();
    let mut meter = Meter::new(EFFORT / others.len() as u64);
    others.retain(|&other| other != unknown);
    // There is a column for each blank and each other unknown, and this one's is the last.
    let (blanks, (low, high)) = (problem.cells.len(), range.into_inner());
    let last = blanks + others.len();
    if last.saturating_mul(problem.sums.len()) > MOST_ENTRIES
        || high.abs_diff(low) >= PRIME as u64
        || !problem.fits_in_64_bits()
    {
        return None;
    }
    let rows = problem.sums.iter().filter(|sum| sum.slack == 0).map(|sum| {
        let own = sum.unknown.map(|it| others.binary_search(&it).map_or(last, |at| blanks + at));
        let terms = sum.blanks.iter().map(|&blank| (blank, 1)).chain(own.map(|it| (it, -1)));
        Row::new(last + 1, terms, sum.need.into())
    });
    let mut echelon = Echelon::modular(last + 1);
    for row in Row::of_pool(problem, last + 1).into_iter().chain(rows) {
        let row = echelon.push(row, &mut meter)?;
        match row.terms().next() {
            Some((column, _)) if column == last => {
                let above_low = (row.total - i128::from(low)).rem_euclid(PRIME.into());
                return low.checked_add(above_low as i64).filter(|&sum| sum <= high);
            }
            Some(_) if meter.is_empty() => return None,
            _ => {}
        }
    }
    None
}
