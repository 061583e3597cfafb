//! Fills a blank square, cube or rectangle whose cells lie row by row.
//!
//! No name is trusted, and no shape need be recognised: each construction that suits the number
//! of cells is tried, and one is kept only if it gives every group its sum.

use rustc_hash::FxHashMap;

use super::{bordered, franklin, lattice, rectangle};
use crate::runtime::Rng;
use model::{Puzzle, Target};

/// For each cell, the rank of its number in the pool.
pub(super) type CellRanks = Vec<u32>;

/// A number for each cell of a blank puzzle, if a construction fits it.
pub(super) fn fill(puzzle: &Puzzle, seed: u64) -> Option<Vec<i64>> {
    let (cells, groups) = (puzzle.cells().len(), puzzle.groups());
    let side = groups.iter().map(|group| group.cells().len()).max().filter(|&side| side > 2)?;
    let dimension = cells.ilog(side) as usize;
    let is_cube = dimension >= 2 && side.pow(dimension as u32) == cells;
    let has_lines = cells.is_multiple_of(side) && groups.len() >= side + cells / side;
    if !has_lines || !is_blank(puzzle) {
        return None;
    }
    let rng = &mut Rng::with_seed(seed);
    let fitting = |ranks: Option<CellRanks>| {
        let values: Vec<_> =
            ranks?.iter().map(|&rank| puzzle.numbers().at(rank as usize)).collect();
        has_its_sums(puzzle, &values).then_some(values)
    };
    if !is_cube {
        let is_wide = groups
            .iter()
            .any(|it| it.cells().len() == side && it.cells()[0].abs_diff(it.cells()[1]) == 1);
        let is_rectangle = groups.len() == side + cells / side;
        return fitting(is_rectangle.then(|| rectangle::fill(cells / side, side, is_wide, rng))?);
    }
    if dimension > 2 {
        return fitting(lattice::cube(side, dimension, rng));
    }
    let squares = [
        lattice::symmetric_square,
        lattice::most_perfect,
        lattice::franklin,
        bordered::fill,
        franklin::fill,
    ];
    squares.into_iter().find_map(|fill| fitting(fill(side, rng)))
}

/// Whether the sums alone constrain the cells.
fn is_blank(puzzle: &Puzzle) -> bool {
    let has_no_given = match puzzle.givens() {
        Some(givens) => givens.is_empty(),
        None => puzzle.cells().iter().all(Option::is_none),
    };
    has_no_given
        && puzzle.allowed().is_empty()
        && puzzle.groups().iter().all(|group| group.residues().is_none())
}

fn has_its_sums(puzzle: &Puzzle, values: &[i64]) -> bool {
    let mut found = FxHashMap::default();
    puzzle.groups().iter().all(|group| {
        let total: i128 = group.cells().iter().map(|&cell| i128::from(values[cell])).sum();
        match group.target() {
            Target::Exact(sum) => total == sum.into(),
            Target::Range { from, to } => (from.into()..=to.into()).contains(&total),
            open => *found.entry(open).or_insert(total) == total,
        }
    })
}
