//! Short proofs that a kind of square does not exist, at any size.
//!
//! Each rests on groups that are found in the puzzle itself, with its cells row by row.

use messages::{Message, message};
use rustc_hash::FxHashMap;

use model::Puzzle;
use model::lowered::UnitEquation;
use model::square::Part;

/// Why the puzzle has no solution, if it holds a square of a kind that does not exist.
pub(in crate::solve) fn theorem(puzzle: &Puzzle) -> Option<Message> {
    let (cells, n) = (puzzle.cells().len(), puzzle.cells().len().isqrt());
    if n * n != cells || n < 4 || puzzle.groups().len() < 4 * n || puzzle.numbers().has_repeats() {
        return None;
    }
    two_complements(puzzle).or_else(|| (n % 4 == 2).then(|| singly_even(puzzle, n))?)
}

/// A cell in two pairs with one sum makes its two partners equal. That rules out a square that is
/// two of associative, most-perfect and, where its borders are stated as pairs, bordered.
fn two_complements(puzzle: &Puzzle) -> Option<Message> {
    let pairs = || puzzle.lower().unit_equations().filter(|equation| equation.cells.len() == 2);
    let total = pairs().next()?.total;
    let mut partners = vec![None; puzzle.cells().len()];
    for pair in pairs().filter(|pair| pair.total == total).map(|pair| pair.cells) {
        for (cell, partner) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            if let Some(other) = partners[cell].replace(partner).filter(|&other| other != partner) {
                let [cell, one, other] = [cell, other, partner].map(|cell| puzzle.cell_label(cell));
                return Some(message!(reasons.two_complements, cell, one, other));
            }
        }
    }
    None
}

/// Order 4k + 2, on evenly spaced numbers. Call those 1..n²: a line's sum is then odd.
fn singly_even(puzzle: &Puzzle, n: usize) -> Option<Message> {
    let numbers = puzzle.numbers();
    let step = numbers.at(1) - numbers.at(0);
    let mut gaps = numbers.iter().zip(numbers.iter().skip(1));
    if puzzle.has_spare_numbers() || !gaps.all(|(low, high)| high - low == step) {
        return None;
    }
    let index = Index::of(puzzle, n);
    if index.has(&[Part::HalfRows]) {
        return Some(message!(reasons.no_franklin, n));
    } else if !index.has(&[Part::Rows]) || !index.has(&[Part::Columns]) {
        return None;
    }
    // With even rows, even columns and even diagonals added up, the cells at an even row and
    // column count three times and all others once. Pairs half a diagonal apart make up diagonals.
    // In an associative square the top right and bottom left quarters are equal and complementary.
    let kind = if index.has(&[Part::Diagonals, Part::BrokenDiagonals]) {
        message!(reasons.pandiagonal)
    } else if index.has(&[Part::DiagonalPairs]) {
        message!(reasons.most_perfect)
    } else if index.has(&[Part::OppositePairs]) {
        message!(reasons.associative)
    } else {
        return None;
    };
    Some(message!(reasons.planck, kind, n))
}

/// Finds a square's groups by their cells.
struct Index<'a> {
    n: usize,
    groups: FxHashMap<u64, UnitEquation<'a>>,
}

impl<'a> Index<'a> {
    fn of(puzzle: &'a Puzzle, n: usize) -> Self {
        let groups =
            puzzle.lower().unit_equations().filter(|it| [2, n / 2, n].contains(&it.cells.len()));
        Self { n, groups: groups.map(|group| (fingerprint(group.cells), group)).collect() }
    }

    /// Whether all the groups of these parts are there, with one sum.
    fn has(&self, parts: &[Part]) -> bool {
        let (mut shared, mut wanted, mut found) = (None, Vec::new(), Vec::new());
        parts.iter().flat_map(|part| part.groups(self.n)).all(|cells| {
            wanted.splice(.., cells);
            let Some(group) = self.groups.get(&fingerprint(&wanted)) else { return false };
            found.splice(.., group.cells.iter().copied());
            wanted.sort_unstable();
            found.sort_unstable();
            wanted == found && *shared.get_or_insert(group.total) == group.total
        })
    }
}

fn fingerprint(cells: &[usize]) -> u64 {
    cells.iter().fold(0, |all, &cell| all.wrapping_add(crate::runtime::mix(cell as u64)))
}
