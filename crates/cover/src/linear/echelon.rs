//! Gaussian elimination. The caller chooses the pivots, and reads what it needs from the rows.

use num_integer::Integer;

use super::row::{Row, Step};
use crate::runtime::Meter;

/// Equations, some of them solved for a column of their own. Every row is a combination of the
/// first ones, so it holds wherever those do.
#[derive(Clone)]
pub(crate) struct Echelon {
    rows: Vec<Row>,
    /// The column that each row is solved for, and the other way round.
    column_of: Vec<Option<usize>>,
    row_of: Vec<Option<usize>>,
    arithmetic: Arithmetic,
}

#[derive(Clone)]
enum Arithmetic {
    Whole,
    /// Whole numbers, with each step taken, after its row and its pivot. Multipliers are worked out
    /// from these when they are asked for, so that elimination costs no more for having them.
    Tracked(Vec<(usize, usize, Step)>),
    /// Modulo [`PRIME`](super::PRIME), which never overflows.
    Modular,
}

impl Echelon {
    /// In whole numbers.
    pub fn new(columns: usize, rows: Vec<Row>) -> Self {
        let (column_of, row_of) = (vec![None; rows.len()], vec![None; columns]);
        Self { rows, column_of, row_of, arithmetic: Arithmetic::Whole }
    }

    /// In whole numbers, and with [multipliers](Self::multipliers).
    pub fn tracked(columns: usize, rows: Vec<Row>) -> Self {
        Self { arithmetic: Arithmetic::Tracked(Vec::new()), ..Self::new(columns, rows) }
    }

    /// Modulo the prime, with rows still to be [pushed](Self::push).
    pub fn modular(columns: usize) -> Self {
        Self { arithmetic: Arithmetic::Modular, ..Self::new(columns, Vec::new()) }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The row that is solved for a column.
    #[inline]
    pub fn row_of(&self, column: usize) -> Option<usize> {
        self.row_of[column]
    }

    /// Solves a row for a column that it has, in place of any other, by clearing the column from
    /// all other rows. `None` here and below if the entries outgrow their words.
    pub fn solve_for(&mut self, pivot: usize, column: usize) -> Option<()> {
        self.make_pivot(pivot, column);
        for row in 0..self.rows.len() {
            if row != pivot && self.rows[row].coefficients[column] != 0 {
                self.cancel(row, pivot, column)?;
            }
        }
        Some(())
    }

    /// Adds a row, clears the solved columns from it, and solves it for its first column, if it has
    /// one left. Earlier rows keep that column, which halves the work where only the last matters.
    pub fn push(&mut self, mut new: Row, meter: &mut Meter) -> Option<&Row> {
        if let Arithmetic::Modular = self.arithmetic {
            new.take_modulo();
        }
        let row = self.rows.len();
        self.rows.push(new);
        self.column_of.push(None);
        for pivot in 0..row {
            let column = self.column_of[pivot].filter(|&it| self.rows[row].coefficients[it] != 0);
            if let Some(column) = column {
                self.cancel(row, pivot, column)?;
                meter.burn(self.row_of.len() - 1);
            }
        }
        let first = self.rows[row].terms().next();
        first.inspect(|&(column, _)| self.make_pivot(row, column));
        self.rows.last()
    }

    /// The multiple of each first row that goes into a combination of the present ones, which is
    /// given as `(row, multiple)`. They are whole and in lowest terms, so they may add up to a
    /// multiple of that combination.
    pub fn multipliers(&self, combination: &[(usize, i64)]) -> Option<Vec<i128>> {
        let Arithmetic::Tracked(steps) = &self.arithmetic else { return None };
        let mut times = vec![0_i128; self.rows.len()];
        combination.iter().for_each(|&(row, multiple)| times[row] = multiple.into());
        // Each step is undone: a multiple of its result is one of the two rows that went into it.
        for &(row, pivot, Step { keep, take, divisor }) in steps.iter().rev() {
            let own = times[row];
            if own == 0 {
                continue;
            } else if divisor > 1 {
                for entry in &mut times {
                    *entry = entry.checked_mul(divisor.into())?;
                }
            }
            times[row] = own.checked_mul(keep.into())?;
            times[pivot] = times[pivot].checked_sub(own.checked_mul(take.into())?)?;
            if divisor > 1 || keep.abs() > 1 {
                let common = times.iter().fold(0, |common: i128, entry| common.gcd(entry));
                times.iter_mut().for_each(|entry| *entry /= common);
            }
        }
        Some(times)
    }

    fn make_pivot(&mut self, row: usize, column: usize) {
        if let Some(old) = self.column_of[row].replace(column) {
            self.row_of[old] = None;
        }
        self.row_of[column] = Some(row);
        if let Arithmetic::Modular = self.arithmetic {
            self.rows[row].divide_modulo(column);
        }
    }

    fn cancel(&mut self, row: usize, pivot: usize, column: usize) -> Option<()> {
        let [own, other] = self.rows.get_disjoint_mut([row, pivot]).ok()?;
        match &mut self.arithmetic {
            Arithmetic::Whole => _ = own.cancel(other, column)?,
            Arithmetic::Tracked(steps) => steps.push((row, pivot, own.cancel(other, column)?)),
            Arithmetic::Modular => own.cancel_modulo(other, column),
        }
        Some(())
    }
}
