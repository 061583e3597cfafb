//! What elimination in whole numbers shows about the groups and the sum of all blanks.
//!
//! A row can be absurd in four ways: no terms but a total, a total that its coefficients' common
//! divisor does not divide (parity is the case of 2), two blanks that must be equal, or a blank
//! that must hold a number which is not free.

use num_integer::Integer;
use rustc_hash::FxHashMap;

use crate::linear::{Echelon, Row};
use crate::problem::{Equation, Multipliers, Problem, Proof, equation};
use crate::runtime::Meter;
use model::limits::MAX_SUM;

/// Clearing a column cannot be paused, and takes a few milliseconds in a matrix of this size.
const MOST_ENTRIES: usize = 1_000_000;

pub(super) struct Elimination<'a> {
    problem: &'a Problem,
    echelon: Echelon,
    next_pivot: usize,
}

/// Rows that cannot hold, each with its multiple, and why.
pub(super) struct Absurdity(Vec<(usize, i64)>, Flaw);

enum Flaw {
    NoTerms,
    Fractional,
    Equal([usize; 2]),
    NotFree { blank: usize, number: i128 },
}

impl<'a> Elimination<'a> {
    /// `None` if the matrix would be too large.
    pub fn new(problem: &'a Problem, equations: &[Equation]) -> Option<Self> {
        let blanks = problem.cells.len();
        (blanks.saturating_mul(equations.len()) <= MOST_ENTRIES).then(|| {
            let dense = |it: &Equation| Row::new(blanks, it.terms.iter().copied(), it.total.into());
            let rows = equations.iter().map(dense).chain(Row::of_pool(problem, blanks)).collect();
            Self { problem, echelon: Echelon::tracked(blanks, rows), next_pivot: 0 }
        })
    }

    /// Clears one column, and says whether there is more to do.
    pub fn step(&mut self, meter: &mut Meter) -> Result<bool, Absurdity> {
        let (pivot, rows, blanks) =
            (self.next_pivot, self.echelon.rows(), self.problem.cells.len());
        let Some(row) = rows.get(pivot) else { return Ok(false) };
        self.next_pivot += 1;
        self.check(pivot)?;
        meter.burn(3 * blanks + rows.len() - 1);
        let Some((column, _)) = row.terms().min_by_key(|term| term.1.abs()) else {
            return Ok(true);
        };
        let changes = |&it: &usize| it != pivot && rows[it].coefficients[column] != 0;
        let changed: Vec<usize> = (0..rows.len()).filter(changes).collect();
        let has_room = self.echelon.solve_for(pivot, column).is_some();
        meter.burn(5 * blanks * changed.len());
        changed.into_iter().try_for_each(|row| self.check(row))?;
        Ok(has_room)
    }

    fn check(&self, index: usize) -> Result<(), Absurdity> {
        let row = &self.echelon.rows()[index];
        let mut terms = row.terms();
        let flaw = match (terms.next(), terms.next(), terms.next()) {
            (None, ..) if row.total != 0 => Flaw::NoTerms,
            // The row is in lowest terms, so its total has no such divisor.
            _ if row.divisor() > 1 => Flaw::Fractional,
            (Some(a), Some(b), None)
                if row.total == 0 && a.1 == -b.1 && !self.problem.has_repeats() =>
            {
                Flaw::Equal([a.0, b.0])
            }
            _ => return Ok(()),
        };
        Err(Absurdity(vec![(index, 1)], flaw))
    }

    /// After the last step, looks at each blank's *form*: what its row makes it in terms of others.
    pub fn check_forms(&self, meter: &mut Meter) -> Result<(), Absurdity> {
        let (numbers, may_repeat) = (&self.problem.numbers, self.problem.has_repeats());
        let mut first_with = FxHashMap::default();
        for blank in 0..self.problem.cells.len() {
            let Some(index) = self.echelon.row_of(blank) else { continue };
            let row = &self.echelon.rows()[index];
            meter.burn(row.coefficients.len());
            let (own, sign) = (row.coefficients[blank].abs(), row.coefficients[blank].signum());
            let others = row.terms().filter(|term| term.0 != blank);
            let others: Vec<_> = others.map(|(other, times)| (other, sign * times)).collect();
            let total = row.total * i128::from(sign);
            let is_free = || numbers.binary_search_by_key(&total, |&it| it.into()).is_ok();
            if own == 1 && others.is_empty() && !is_free() {
                return Err(Absurdity(vec![(index, 1)], Flaw::NotFree { blank, number: total }));
            }
            let earlier = first_with.insert((own, others, total), (blank, index, sign));
            if let Some((other, other_index, other_sign)) = earlier.filter(|_| !may_repeat) {
                let rows = vec![(index, sign), (other_index, -other_sign)];
                return Err(Absurdity(rows, Flaw::Equal([other, blank])));
            }
        }
        Ok(())
    }

    /// The proof, if it was given one equation for each sum. `None` if the multipliers are too
    /// large.
    pub fn proof(&self, Absurdity(rows, flaw): Absurdity) -> Option<Proof> {
        let Problem { numbers, cells, sums, .. } = self.problem;
        let times = self.echelon.multipliers(&rows)?;
        let small = |&times: &i128| i64::try_from(times).ok();
        let pool = times.get(sums.len()).map_or(Some(0), small)?;
        let by_sum = equation::multipliers_of_sums(self.problem, &times);
        let by_sum: Vec<i64> = by_sum.iter().map(small).collect::<Option<_>>()?;
        let used = || sums.iter().zip(by_sum.iter().copied()).filter(|it| it.1 != 0);
        let groups = used().map(|(sum, times)| (sum.group, times)).collect();
        let multipliers = Multipliers { groups, pool };
        Some(match flaw {
            Flaw::NoTerms => Proof::Inconsistent { multipliers },
            Flaw::Equal(blanks) => {
                Proof::ForcedEqual { cells: blanks.map(|blank| cells[blank]), multipliers }
            }
            Flaw::NotFree { blank, number } => {
                Proof::ForcedNumber { cell: cells[blank], number, multipliers }
            }
            // Its figures are those of the whole multipliers, which may be a multiple of the row's.
            Flaw::Fractional => {
                let all: i128 = numbers.iter().map(|&number| i128::from(number)).sum();
                let mut need = all.checked_mul(pool.into())?;
                let mut coefficients = vec![i128::from(pool); cells.len()];
                for (sum, times) in used() {
                    need = need.checked_add(i128::from(times) * i128::from(sum.need))?;
                    sum.blanks.iter().for_each(|&blank| coefficients[blank] += i128::from(times));
                }
                let modulus = coefficients.iter().fold(0, |common: i128, it| common.gcd(it));
                Proof::Fractional { need: need.abs(), modulus, multipliers }
            }
        })
    }

    /// The rows as they stand.
    pub fn equations(&self) -> impl Iterator<Item = Equation> + '_ {
        let rows = self.echelon.rows().iter().filter(|row| row.total.abs() <= MAX_SUM.into());
        rows.map(|row| Equation::new(row.terms(), row.total as i64))
    }
}
