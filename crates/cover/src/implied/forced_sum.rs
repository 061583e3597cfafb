//! Finds an unknown sum where the groups leave only one, as those of a magic cube do.
//!
//! The elimination is modulo a prime of 61 bits, so no entry grows. What holds in whole numbers
//! holds modulo the prime, and the sums within reach all differ by less than it.

use std::ops::RangeInclusive;

use crate::problem::Problem;
use crate::runtime::Meter;

const PRIME: u64 = (1 << 61) - 1;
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
    let (blanks, (low, high)) = (problem.cells.len() + others.len(), range.into_inner());
    if blanks.saturating_mul(problem.sums.len()) > MOST_ENTRIES
        || high.abs_diff(low) >= PRIME
        || !problem.fits_in_64_bits()
    {
        return None;
    }
    // A row is a coefficient for each blank and each other unknown, then this one's, then the total.
    let mut pivots = Vec::new();
    if problem.spare() == 0 && !problem.cells.is_empty() {
        let total = problem.numbers.iter().map(|&number| i128::from(number)).sum();
        let rest = vec![0; others.len() + 1];
        pivots.push((0, [vec![1; problem.cells.len()], rest, vec![residue(total)]].concat()));
    }
    for sum in problem.sums.iter().filter(|sum| sum.slack == 0) {
        let mut row = vec![0; blanks + 2];
        sum.blanks.iter().for_each(|&blank| row[blank] = 1);
        if let Some(own) = sum.unknown {
            row[others.binary_search(&own).map_or(blanks, |at| problem.cells.len() + at)] =
                PRIME - 1;
        }
        row[blanks + 1] = residue(sum.need.into());
        for (column, pivot) in &pivots {
            if row[*column] != 0 {
                let factor = PRIME - row[*column];
                for (own, &other) in row.iter_mut().zip(pivot).filter(|pair| *pair.1 != 0) {
                    *own = multiply_add(factor, other, *own);
                }
                meter.burn(blanks);
            }
        }
        let Some(column) = row[..=blanks].iter().position(|&entry| entry != 0) else { continue };
        let inverse = inverse(row[column]);
        row.iter_mut().for_each(|entry| *entry = multiply_add(*entry, inverse, 0));
        if column == blanks {
            let above_low = residue(i128::from(row[blanks + 1]) - i128::from(low));
            return low.checked_add_unsigned(above_low).filter(|&sum| sum <= high);
        } else if meter.is_empty() {
            return None;
        }
        pivots.push((column, row));
    }
    None
}

fn residue(value: i128) -> u64 {
    value.rem_euclid(PRIME.into()) as u64
}

fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(c);
    ((wide as u64 & PRIME) + (wide >> 61) as u64) % PRIME
}

/// By Fermat's little theorem.
fn inverse(value: u64) -> u64 {
    (0..61).rev().fold(1, |power, bit| {
        let factor = if (PRIME - 2) >> bit & 1 == 1 { value } else { 1 };
        multiply_add(multiply_add(power, power, 0), factor, 0)
    })
}
