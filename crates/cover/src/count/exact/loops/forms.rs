//! The null space of the sums: a few cells are chosen, and every other follows from those.

use num_integer::Integer;

use crate::linear::{Echelon, Row};

/// Keeps every form, and every weighted total of forms, far inside 64 bits.
const MAX_ENTRY: u64 = 1 << 24;

/// The cells chosen so far, and the sums, each solved for a cell that is not chosen. Cells are
/// numbered class by class.
#[derive(Clone)]
pub(super) struct Choices {
    echelon: Echelon,
    chosen: Vec<usize>,
    is_chosen: Vec<bool>,
    is_consistent: bool,
}

impl Choices {
    /// `None` here and below if the coefficients outgrow their words.
    pub fn new(rows: Vec<Row>, cells: usize) -> Option<Self> {
        let (mut order, mut next): (Vec<usize>, _) = ((0..rows.len()).collect(), 0);
        let (echelon, is_chosen) = (Echelon::new(cells, rows), vec![false; cells]);
        let mut choices = Self { echelon, chosen: Vec::new(), is_chosen, is_consistent: true };
        while let Some(&row) = order.get(next) {
            if let Some(cell) = choices.open_cell(row) {
                choices.echelon.solve_for(row, cell)?;
                next += 1;
            } else {
                choices.is_consistent &= choices.echelon.rows()[order.swap_remove(next)].total == 0;
            }
        }
        Some(choices)
    }

    /// The same sums with no cell chosen.
    pub fn afresh(&self) -> Self {
        Self { chosen: Vec::new(), is_chosen: vec![false; self.is_chosen.len()], ..self.clone() }
    }

    /// Whether the cell is chosen or follows from those that are.
    pub fn is_known(&self, cell: usize) -> bool {
        self.is_chosen[cell]
            || self.echelon.row_of(cell).is_some_and(|row| self.open_cell(row).is_none())
    }

    /// Makes the cell the next chosen one, unless it is known.
    pub fn choose(&mut self, cell: usize) -> Option<()> {
        if self.is_known(cell) {
            return Some(());
        }
        if let Some(row) = self.echelon.row_of(cell) {
            self.echelon.solve_for(row, self.open_cell(row)?)?;
        }
        self.is_chosen[cell] = true;
        self.chosen.push(cell);
        Some(())
    }

    /// A cell of the row that is neither chosen nor solved for.
    fn open_cell(&self, row: usize) -> Option<usize> {
        let mut cells = self.echelon.rows()[row].terms().map(|term| term.0);
        cells.find(|&cell| !self.is_chosen[cell] && self.echelon.row_of(cell).is_none())
    }

    /// Every cell in terms of the chosen ones, once all are known.
    pub fn forms(&self) -> Option<Forms> {
        let solved = (0..self.is_chosen.len())
            .filter_map(|cell| Some((cell, &self.echelon.rows()[self.echelon.row_of(cell)?])));
        let small =
            |value: i128| (value.unsigned_abs() <= MAX_ENTRY.into()).then_some(value as i64);
        let mut scale = 1_i64;
        for (cell, row) in solved.clone() {
            scale = small(scale.lcm(&small(row.coefficients[cell].into())?).into())?;
        }
        let mut cells = vec![Form(vec![0; self.chosen.len() + 1]); self.is_chosen.len()];
        for (step, &cell) in (1..).zip(&self.chosen) {
            cells[cell].0[step] = scale;
        }
        for (cell, row) in solved {
            let factor = i128::from(scale / row.coefficients[cell]);
            cells[cell].0[0] = small(row.total.checked_mul(factor)?)?;
            for (step, &chosen) in (1..).zip(&self.chosen) {
                cells[cell].0[step] = small(-factor * i128::from(row.coefficients[chosen]))?;
            }
        }
        Some(Forms { chosen: self.chosen.clone(), cells, scale, is_consistent: self.is_consistent })
    }
}

/// A constant, then a coefficient for the cell that each step chooses. Step 0 chooses none.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Form(pub Vec<i64>);

impl Form {
    /// The step after which the form's value is known.
    pub fn step(&self) -> usize {
        self.0.iter().rposition(|&coefficient| coefficient != 0).unwrap_or(0)
    }

    pub fn add(&mut self, factor: i64, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own += factor * other;
        }
    }

    /// Divides the form and `scale` by all that they have in common, and returns the new scale.
    pub fn reduce(&mut self, scale: i64) -> i64 {
        if scale == 1 {
            return 1;
        }
        let common = self.0.iter().fold(scale, |common, entry| common.gcd(entry));
        self.0.iter_mut().for_each(|entry| *entry /= common);
        scale / common
    }
}

pub(super) struct Forms {
    /// The cells of steps 1, 2, ...
    pub chosen: Vec<usize>,
    /// Each cell's number times `scale`.
    pub cells: Vec<Form>,
    pub scale: i64,
    /// `false` if the sums contradict one another.
    pub is_consistent: bool,
}

impl Forms {
    /// `constant` plus the weighted cells, times the scale.
    pub fn total(&self, constant: i64, terms: impl IntoIterator<Item = (usize, i64)>) -> Form {
        let mut total = Form(vec![0; self.chosen.len() + 1]);
        total.0[0] = constant * self.scale;
        for (cell, weight) in terms.into_iter().filter(|term| term.1 != 0) {
            total.add(weight, &self.cells[cell]);
        }
        total
    }

    /// The cells as they become known, each step's chosen one first.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.cells.len()).collect();
        order.sort_by_cached_key(|&cell| (self.cells[cell].step(), !self.chosen.contains(&cell)));
        order
    }
}
