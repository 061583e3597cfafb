//! The lines, blocks and pairs of a square whose cells lie row by row.

/// A family of groups that a square may have. Lines and blocks wrap round its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The rows.
    Rows,
    /// The columns.
    Columns,
    /// The two main diagonals.
    Diagonals,
    /// The other diagonals.
    BrokenDiagonals,
    /// Franklin's V-shaped diagonals.
    BentDiagonals,
    /// The left and right half of each row.
    HalfRows,
    /// The upper and lower half of each column.
    HalfColumns,
    /// The 2 × 2 blocks.
    Blocks,
    /// Cells opposite through the centre.
    OppositePairs,
    /// Cells half a diagonal apart.
    DiagonalPairs,
}

impl Part {
    /// How many groups a square of order `n` has.
    pub fn count(self, n: usize) -> usize {
        match self {
            Self::Rows | Self::Columns => n,
            Self::Diagonals => 2,
            Self::BrokenDiagonals => 2 * (n - 1),
            Self::BentDiagonals => 4 * n,
            Self::HalfRows | Self::HalfColumns => 2 * n,
            Self::Blocks => n * n,
            Self::OppositePairs | Self::DiagonalPairs => n * n / 2,
        }
    }

    /// How many cells each of them has.
    pub fn size(self, n: usize) -> usize {
        match self {
            Self::HalfRows | Self::HalfColumns => n / 2,
            Self::Blocks => 4,
            Self::OppositePairs | Self::DiagonalPairs => 2,
            _ => n,
        }
    }

    /// The groups in a square of order `n`.
    pub fn groups(self, n: usize) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let group = move |index| (0..self.size(n)).map(move |step| self.cell(n, index, step));
        (0..self.count(n)).map(group)
    }

    fn cell(self, n: usize, index: usize, step: usize) -> usize {
        let half = n / 2;
        let (row, column) = match self {
            Self::Rows => return index * n + step,
            Self::Columns => return step * n + index,
            Self::Diagonals => (step, if index == 0 { step } else { n - 1 - step }),
            Self::BrokenDiagonals if index < n - 1 => (step, step + index + 1),
            Self::BrokenDiagonals => (step, index + 1 - step),
            Self::BentDiagonals => {
                let (start, depth) = (index / 2 % n, step.min(n - 1 - step));
                let across =
                    if index.is_multiple_of(2) { start + depth } else { start + n - depth };
                if index < 2 * n { (across, step) } else { (step, across) }
            }
            Self::HalfRows => (index / 2, index % 2 * half + step),
            Self::HalfColumns => (index % 2 * half + step, index / 2),
            Self::Blocks => (index / n + step / 2, index + step % 2),
            Self::OppositePairs => return if step == 0 { index } else { n * n - 1 - index },
            Self::DiagonalPairs => (index / n + step * half, index + step * half),
        };
        row % n * n + column % n
    }
}
