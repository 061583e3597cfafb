//! Settles what a table of bare numbers leaves open: a sum column, row numbers, a square.
//!
//! Each doubt is raised only by a pattern in the table, and weighed by how well each reading fits
//! the numbers 1..N. A clear winner is taken and reported; otherwise the reader refuses.

use std::ops::Range;

use super::columns::Hints;
use super::error::TableError;
use super::options::{Assumption, Choice, ReadOptions, Shape};
use super::rows::Row;

/// A table of numbers, and the record of what was assumed about it.
pub(super) struct Doubts<'a> {
    pub rows: &'a mut [Row],
    pub hints: Hints,
    pub options: &'a ReadOptions,
    pub notes: &'a mut Vec<Assumption>,
}

impl Doubts<'_> {
    pub fn settle(mut self) -> Result<Shape, TableError> {
        if self.rows.iter().any(|row| row.cells.len() != self.width()) {
            return Ok(self.options.shape.unwrap_or(Shape::Clusters));
        }
        if self.rows.iter().all(|row| row.sum.is_none()) && self.has_sum_column()? {
            self.rows.iter_mut().for_each(|row| row.sum = row.cells.pop().flatten());
        }
        if self.has_row_numbers()? {
            for row in self.rows.iter_mut() {
                let number = row.cells.remove(0).map(|number| number.to_string());
                row.name = format!("{} {}", row.name, number.unwrap_or_default()).trim().into();
            }
        }
        self.stated_shape().map_or_else(|| self.shape(), Ok)
    }

    fn stated_shape(&self) -> Option<Shape> {
        self.options.shape.or(self.hints.shape)
    }

    fn width(&self) -> usize {
        self.rows[0].cells.len()
    }

    fn has_sum_column(&mut self) -> Result<bool, TableError> {
        let (count, width) = (self.rows.len(), self.width());
        if width < 2 || self.options.sum_column.is_some() {
            return Ok(width >= 2 && self.options.sum_column == Some(true));
        }
        let last = |row: &Row| row.cells[width - 1];
        // The first column may yet turn out to number the rows.
        let adds_up = |row: &Row| {
            let from = |start: usize| total(row.cells[start..width - 1].iter().copied());
            last(row).is_some_and(|last| [from(0), from(1)].contains(&Some(last.into())))
        };
        let middle = median(self.rows.iter().filter_map(last));
        let is_greatest = |row: &Row| row.cells.iter().all(|&cell| cell <= last(row));
        let is_common = |row: &Row| count > 1 && last(row) == middle && is_greatest(row);
        let is_beyond = |row: &Row| last(row) > Some((count * width) as i64) && is_greatest(row);
        let mostly = |test: &dyn Fn(&Row) -> bool| {
            self.rows.iter().filter(|row| test(row)).count() * 2 > count
        };
        let is_sum_like = middle.is_some() && (mostly(&adds_up) || mostly(&is_common));
        let (as_numbers, as_sums) = (self.misfits(0..width), self.misfits(0..width - 1));
        let stands_apart = self.rows.iter().all(is_beyond) && as_sums * 2 < count * (width - 1);
        if !(is_sum_like || stands_apart || self.hints.last_is_sum) || self.pool_needs_all() {
            return Ok(false);
        }
        if as_numbers == 0 && as_sums == 0 {
            let readings = "its last column may hold each row's sum, or one more number".into();
            return Err(TableError::Ambiguous { readings, choice: Choice::SumColumn });
        }
        let text = match as_numbers {
            0 => "the last column is read as numbers, though it looks like the rows' sums",
            _ => "the last column is read as the rows' sums, not as more numbers",
        };
        self.notes.push(Assumption::new(text, Choice::SumColumn));
        Ok(as_numbers > 0)
    }

    fn has_row_numbers(&mut self) -> Result<bool, TableError> {
        let (count, width) = (self.rows.len(), self.width());
        if width < 2 || self.options.row_names.is_some() {
            return Ok(width >= 2 && self.options.row_names == Some(true));
        }
        let counts_from = |start: i64| {
            self.rows.iter().zip(start..).all(|(row, number)| row.cells[0] == Some(number))
        };
        let counts_up =
            count > 1 && !self.hints.center_is_placed && (counts_from(0) || counts_from(1));
        let is_whole_square =
            self.stated_shape().is_some_and(|shape| shape != Shape::Clusters) && count == width;
        if !(counts_up || self.hints.first_is_name) || is_whole_square || self.pool_needs_all() {
            return Ok(false);
        }
        let (as_centers, as_names) = (self.misfits(0..width), self.misfits(1..width));
        let are_centers = as_centers == 0 || as_centers < as_names;
        if are_centers && !self.hints.first_is_name {
            return Ok(false);
        }
        let are_names = as_names + count.div_ceil(2) <= as_centers
            || (self.hints.first_is_name && as_names <= as_centers)
            || self
                .options
                .numbers
                .as_ref()
                .is_some_and(|pool| pool.count() == count * (width - 1));
        if !are_names {
            let readings = "its first column may number the rows, or hold their centres".into();
            return Err(TableError::Ambiguous { readings, choice: Choice::RowNames });
        }
        if !self.hints.first_is_name {
            let text = "the first column is read as row numbers, not as centres";
            self.notes.push(Assumption::new(text, Choice::RowNames));
        }
        Ok(true)
    }

    fn shape(&mut self) -> Result<Shape, TableError> {
        let side = self.rows.len();
        if side != self.width() || side < 3 || self.options.shared || self.hints.has_center {
            return Ok(Shape::Clusters);
        }
        let cell = |row: usize, column: usize| self.rows[row].cells[column];
        let line = |at: &dyn Fn(usize) -> Option<i64>| total((0..side).map(at));
        let rows: Vec<_> = (0..side).map(|row| line(&|at| cell(row, at))).collect();
        let columns: Vec<_> = (0..side).map(|column| line(&|at| cell(at, column))).collect();
        let diagonals = [line(&|at| cell(at, at)), line(&|at| cell(at, side - 1 - at))];
        let usual = median(rows.iter().flatten().copied());
        let right = |sums: &[Option<i128>]| {
            sums.iter().filter(|sum| sum.is_some() && **sum == usual).count()
        };
        let mut firsts: Vec<i64> = (0..side).filter_map(|row| cell(row, 0)).collect();
        let unreadable = side - firsts.len();
        firsts.retain(|first| (1..=side as i64).contains(first));
        firsts.sort_unstable();
        firsts.dedup();

        let are_centers_first =
            firsts.len() * 2 > side && firsts.len() + unreadable + side / 4 >= side;

        let as_clusters = format!("{side} clusters of {side}");
        let is_perfect = right(&rows) == side && right(&columns) == side;
        let complete_columns = columns.iter().flatten().count();
        let (shape, text) = if is_perfect && right(&diagonals) == 2 {
            (
                Shape::Square,
                format!("every line adds up, so this is read as a square, not as {as_clusters}"),
            )
        } else if is_perfect {
            let text = "rows and columns add up, so this is read as a square without diagonals";
            (Shape::Semimagic, format!("{text}, not as {as_clusters}"))
        } else if are_centers_first
            || (complete_columns * 2 > side && right(&columns) <= 1 && right(&rows) * 2 > side)
        {
            (Shape::Clusters, format!("this is read as {as_clusters}, not as a square"))
        } else {
            let readings = format!("as {as_clusters}, or as a {side} × {side} magic square");
            return Err(TableError::Ambiguous { readings, choice: Choice::Shape });
        };
        self.notes.push(Assumption::new(text, Choice::Shape));
        Ok(shape)
    }

    /// Whether a stated pool has a number for every place in the table.
    fn pool_needs_all(&self) -> bool {
        let places = self.rows.len() * self.width();
        self.options.numbers.as_ref().is_some_and(|pool| pool.count() == places)
    }

    /// How many numbers in these columns are repeats or lie outside the pool that they imply.
    fn misfits(&self, columns: Range<usize>) -> usize {
        let places = self.rows.len() * columns.len();
        let cells = self.rows.iter().flat_map(|row| &row.cells[columns.clone()]);
        let mut numbers: Vec<i64> = cells.flatten().copied().collect();
        let written = numbers.len();
        numbers.sort_unstable();
        numbers.dedup();
        let repeats = written - numbers.len();
        let size = if self.options.shared { places - repeats } else { places };
        let is_foreign = |number: &&i64| match &self.options.numbers {
            Some(pool) => pool.rank(**number).is_none(),
            None => !(1..=size as i64).contains(number),
        };
        numbers.iter().filter(is_foreign).count() + if self.options.shared { 0 } else { repeats }
    }
}

fn total(cells: impl Iterator<Item = Option<i64>>) -> Option<i128> {
    cells.map(|cell| cell.map(i128::from)).sum()
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
