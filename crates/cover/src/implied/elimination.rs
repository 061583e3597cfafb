//! Gauss-Jordan elimination in whole numbers, over the groups and the sum of all blanks.
//!
//! Every row is a whole multiple of a combination of true equations, so it is true. A row can
//! then be absurd in three ways: no terms but a total, a total that its coefficients' common
//! divisor does not divide (parity is the case of 2), or two blanks that must be equal.

use num_integer::Integer;

use crate::problem::{Equation, Problem, Proof};
use crate::runtime::Meter;
use model::limits::MAX_SUM;

const MOST_ENTRIES: usize = 1_000_000;
/// Past this a product of two entries could overflow, and elimination stops where it is.
const GREATEST_COEFFICIENT: u64 = 1 << 30;

pub(super) struct Elimination {
    rows: Vec<Row>,
    next_pivot: usize,
}

/// An equation with a coefficient for every blank.
#[derive(Clone)]
pub(crate) struct Row {
    pub coefficients: Vec<i64>,
    pub total: i128,
}

impl Elimination {
    /// `None` if the matrix would be too large.
    pub fn new(problem: &Problem, equations: &[Equation]) -> Option<Self> {
        let blanks = problem.cells.len();
        if blanks.saturating_mul(equations.len()) > MOST_ENTRIES {
            return None;
        }
        let dense = |equation: &Equation| {
            let mut coefficients = vec![0; blanks];
            for &(blank, coefficient) in &equation.terms {
                coefficients[blank] = coefficient;
            }
            Row { coefficients, total: equation.total.into() }
        };
        let total = problem.numbers.iter().map(|&number| i128::from(number)).sum();
        let all_blanks =
            (problem.spare() == 0).then(|| Row { coefficients: vec![1; blanks], total });
        Some(Self { rows: equations.iter().map(dense).chain(all_blanks).collect(), next_pivot: 0 })
    }

    /// Clears one column, and says whether there is more to do.
    pub fn step(&mut self, problem: &Problem, meter: &mut Meter) -> Result<bool, Proof> {
        let (before, rest) = self.rows.split_at_mut(self.next_pivot);
        let Some((pivot, after)) = rest.split_first_mut() else { return Ok(false) };
        self.next_pivot += 1;
        pivot.reduce(problem)?;
        meter.burn(3 * pivot.coefficients.len() + before.len() + after.len());
        let Some((column, _)) = pivot.terms().min_by_key(|term| term.1.abs()) else {
            return Ok(true);
        };
        for row in before.iter_mut().chain(after).filter(|row| row.coefficients[column] != 0) {
            if row.cancel(pivot, column).is_none() {
                return Ok(false);
            }
            row.reduce(problem)?;
            meter.burn(5 * row.coefficients.len());
        }
        Ok(true)
    }

    /// The rows as they stand.
    pub fn equations(&self) -> impl Iterator<Item = Equation> + '_ {
        let within_limits = self.rows.iter().filter(|row| row.total.abs() <= MAX_SUM.into());
        within_limits.map(|row| Equation::new(row.terms(), row.total as i64))
    }
}

impl Row {
    /// Clears `column` with a multiple of `pivot`. `None`, and no change, if that could overflow.
    pub fn cancel(&mut self, pivot: &Self, column: usize) -> Option<()> {
        if !self.is_small() || !pivot.is_small() {
            return None;
        }
        let (keep, take) = (pivot.coefficients[column], self.coefficients[column]);
        for (own, other) in self.coefficients.iter_mut().zip(&pivot.coefficients) {
            *own = *own * keep - other * take;
        }
        self.total = self.total * i128::from(keep) - pivot.total * i128::from(take);
        Some(())
    }

    fn terms(&self) -> impl Iterator<Item = (usize, i64)> + '_ {
        self.coefficients.iter().copied().enumerate().filter(|term| term.1 != 0)
    }

    fn is_small(&self) -> bool {
        self.total.unsigned_abs() < 1 << 90
            && self.coefficients.iter().all(|it| it.unsigned_abs() <= GREATEST_COEFFICIENT)
    }

    /// Divides by the coefficients' common divisor, and checks that the row is not absurd.
    fn reduce(&mut self, problem: &Problem) -> Result<(), Proof> {
        let divisor = self
            .terms()
            .try_fold(0, |divisor: i64, term| Some(divisor.gcd(&term.1)).filter(|&it| it != 1));
        match divisor {
            Some(0) if self.total != 0 => return Err(Proof::Inconsistent),
            Some(modulus @ 2..) if self.total % i128::from(modulus) != 0 => {
                return Err(Proof::Fractional { need: self.total.abs(), modulus });
            }
            Some(divisor @ 2..) => {
                self.coefficients.iter_mut().for_each(|coefficient| *coefficient /= divisor);
                self.total /= i128::from(divisor);
            }
            _ => {}
        }
        let mut terms = self.terms();
        match (terms.next(), terms.next(), terms.next()) {
            (Some(a), Some(b), None)
                if self.total == 0 && a.1 == -b.1 && !problem.has_repeats() =>
            {
                Err(Proof::ForcedEqual { cells: [problem.cells[a.0], problem.cells[b.0]] })
            }
            _ => Ok(()),
        }
    }
}
