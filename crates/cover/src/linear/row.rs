//! One dense equation, and the step of elimination in whole numbers and modulo a prime.

use num_integer::Integer;

use crate::problem::Problem;

/// Entries stay within this, so that a product of two of them cannot overflow.
pub(super) const GREATEST_ENTRY: i64 = 1 << 30;
/// A total times an entry, twice over, stays within 128 bits.
const GREATEST_TOTAL: u128 = 1 << 90;
/// Wider than the range of any sum, and a Mersenne prime, so that a product is reduced by a shift.
pub(crate) const PRIME: i64 = (1 << 61) - 1;

/// An equation with a coefficient for every column.
#[derive(Clone)]
pub(crate) struct Row {
    pub coefficients: Vec<i64>,
    pub total: i128,
}

/// A row became `keep` times itself, less `take` times another, divided by `divisor`.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub keep: i64,
    pub take: i64,
    pub divisor: i64,
}

impl Row {
    /// `terms` are `(column, coefficient)`, with no column twice.
    pub fn new(columns: usize, terms: impl IntoIterator<Item = (usize, i64)>, total: i128) -> Self {
        let mut coefficients = vec![0; columns];
        terms.into_iter().for_each(|(column, coefficient)| coefficients[column] = coefficient);
        Self { coefficients, total }
    }

    /// That a problem's blanks, which are the first columns, hold all its numbers, if they do.
    pub fn of_pool(problem: &Problem, columns: usize) -> Option<Self> {
        let total = || problem.numbers.iter().map(|&number| i128::from(number)).sum();
        let blanks = (0..problem.cells.len()).map(|blank| (blank, 1));
        (problem.spare() == 0).then(|| Self::new(columns, blanks, total()))
    }

    pub fn terms(&self) -> impl Iterator<Item = (usize, i64)> + '_ {
        self.coefficients.iter().copied().enumerate().filter(|term| term.1 != 0)
    }

    /// The greatest common divisor of the coefficients; 0 if it has none.
    pub fn divisor(&self) -> i64 {
        let gcd = |divisor: i64, term: (_, i64)| Some(divisor.gcd(&term.1)).filter(|&it| it != 1);
        self.terms().try_fold(0, gcd).unwrap_or(1)
    }

    /// Clears `column` with a multiple of `pivot`, and leaves the row in lowest terms. `None`, and
    /// no change, if that could overflow.
    pub(super) fn cancel(&mut self, pivot: &Self, column: usize) -> Option<Step> {
        if !self.is_small() || !pivot.is_small() {
            return None;
        }
        let (keep, take) = (pivot.coefficients[column], self.coefficients[column]);
        combine(&mut self.coefficients, keep, &pivot.coefficients, -take);
        self.total = self.total * i128::from(keep) - pivot.total * i128::from(take);
        let mut divisor = self.divisor().max(1);
        if divisor > 1 {
            divisor = divisor.gcd(&((self.total % i128::from(divisor)) as i64));
            self.coefficients.iter_mut().for_each(|coefficient| *coefficient /= divisor);
            self.total /= i128::from(divisor);
        }
        Some(Step { keep, take, divisor })
    }

    /// The same modulo the prime, where no entry grows, for a `pivot` that has 1 in the column.
    pub(super) fn cancel_modulo(&mut self, pivot: &Self, column: usize) {
        let factor = PRIME - self.coefficients[column];
        let pairs = self.coefficients.iter_mut().zip(&pivot.coefficients);
        for (own, &other) in pairs.filter(|pair| *pair.1 != 0) {
            *own = multiply_add(factor, other, *own);
        }
        self.total = multiply_add(factor, pivot.total as i64, self.total as i64).into();
    }

    /// Makes a row of small coefficients one of residues.
    pub(super) fn take_modulo(&mut self) {
        self.coefficients.iter_mut().filter(|it| **it < 0).for_each(|it| *it += PRIME);
        self.total = self.total.rem_euclid(PRIME.into());
    }

    /// Divides a row of residues by its entry in `column`, by Fermat's little theorem.
    pub(super) fn divide_modulo(&mut self, column: usize) {
        let inverse = (0..61).rev().fold(1, |power, bit| {
            let factor = if (PRIME - 2) >> bit & 1 == 1 { self.coefficients[column] } else { 1 };
            multiply_add(multiply_add(power, power, 0), factor, 0)
        });
        self.coefficients.iter_mut().for_each(|entry| *entry = multiply_add(*entry, inverse, 0));
        self.total = multiply_add(self.total as i64, inverse, 0).into();
    }

    fn is_small(&self) -> bool {
        self.total.unsigned_abs() < GREATEST_TOTAL
            && self.coefficients.iter().all(|it| it.unsigned_abs() <= GREATEST_ENTRY as u64)
    }
}

/// Makes `own` so many times itself plus so many times `other`, all within [`GREATEST_ENTRY`], and
/// says whether it still is.
#[inline]
pub(super) fn combine(own: &mut [i64], keep: i64, other: &[i64], take: i64) -> bool {
    let mut bits = 0;
    for (own, other) in own.iter_mut().zip(other) {
        *own = own.wrapping_mul(keep).wrapping_add(other.wrapping_mul(take));
        bits |= own.wrapping_abs();
    }
    bits < GREATEST_ENTRY
}

/// `a × b + c` for residues.
fn multiply_add(a: i64, b: i64, c: i64) -> i64 {
    let wide = u128::from(a as u64) * u128::from(b as u64) + u128::from(c as u64);
    (((wide as u64 & PRIME as u64) + (wide >> 61) as u64) % PRIME as u64) as i64
}
