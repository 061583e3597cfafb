//! Which kinds of magic square a filling is, whatever its puzzle asks for.

use serde::Serialize;

use crate::catalogue::SquareKind;
use model::Puzzle;
use model::square::Part;

/// The properties of a filled square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SquareAnalysis {
    /// The cells on a side.
    pub order: usize,
    /// Whether its rows, its columns and both diagonals have one sum.
    pub magic: bool,
    /// The kinds that it is of. It is called semimagic only if it is not magic, and bordered only
    /// from order 5, where it first has a square inside.
    pub properties: Vec<SquareKind>,
}

pub(super) fn analyze(puzzle: &Puzzle) -> Option<SquareAnalysis> {
    let n = puzzle
        .grid_columns()
        .filter(|&n| n > 1 && n.checked_mul(n) == Some(puzzle.cells().len()))?;
    let cells: Vec<i64> = puzzle.cells().iter().copied().collect::<Option<_>>()?;
    let share_a_sum = |parts: &[Part]| {
        let groups = parts.iter().flat_map(|part| part.groups(n));
        all_equal(groups.map(|group| group.map(|cell| cells[cell]).sum()))
    };
    let semimagic = share_a_sum(&[Part::Rows, Part::Columns]);
    let magic = semimagic && share_a_sum(&[Part::Rows, Part::Diagonals]);
    let is_compact = semimagic && n.is_multiple_of(2) && share_a_sum(&[Part::Blocks]);
    let kinds = [
        (SquareKind::Semimagic, semimagic && !magic),
        (SquareKind::Pandiagonal, magic && share_a_sum(&[Part::Rows, Part::BrokenDiagonals])),
        (SquareKind::Associative, magic && share_a_sum(&[Part::OppositePairs])),
        (SquareKind::Bordered, magic && n >= 5 && is_bordered(&cells, n)),
        (SquareKind::MostPerfect, is_compact && share_a_sum(&[Part::DiagonalPairs])),
        (
            SquareKind::Franklin,
            is_compact
                && share_a_sum(&[Part::HalfRows, Part::HalfColumns])
                && share_a_sum(&[Part::Rows, Part::BentDiagonals]),
        ),
    ];
    let properties = kinds.into_iter().filter_map(|(kind, holds)| holds.then_some(kind)).collect();
    Some(SquareAnalysis { order: n, magic, properties })
}

/// A magic square stays magic without its border if the two ends of each line that crosses the
/// inner square have one sum.
fn is_bordered(cells: &[i64], n: usize) -> bool {
    (0..(n - 3) / 2).all(|first| {
        let last = n - 1 - first;
        let ends = |a: usize, b: usize| cells[first * n + a] + cells[last * n + b];
        let across = (first + 1..last).map(|row| cells[row * n + first] + cells[row * n + last]);
        let down = (first + 1..last).map(|column| ends(column, column));
        all_equal(down.chain(across).chain([ends(first, last), ends(last, first)]))
    })
}

fn all_equal(mut sums: impl Iterator<Item = i64>) -> bool {
    let first = sums.next();
    sums.all(|sum| Some(sum) == first)
}
