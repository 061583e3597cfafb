//! Fills a blank square, cube or rectangle whose cells lie row by row.
//!
//! No name is trusted, and no shape need be recognised: each construction that suits the number
//! of cells is tried, and one is kept only if it meets every constraint.

use super::digits::CellRanks;
use super::{bimagic, bordered, franklin, lattice, rectangle};
use crate::runtime::Rng;
use model::{Measure, Puzzle};

/// What the counts of a blank puzzle's cells and groups let it be.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Grid {
    pub side: usize,
    /// `None` for a rectangle.
    pub dimension: Option<usize>,
}

impl Grid {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let (cells, groups) = (puzzle.cells().len(), puzzle.groups());
        let side = groups.iter().map(|group| group.cells().len()).max().filter(|&side| side > 2)?;
        let dimension = Some(cells.ilog(side)).filter(|&it| it >= 2 && side.pow(it) == cells);
        let has_lines = cells.is_multiple_of(side) && groups.len() >= side + cells / side;
        (has_lines && puzzle.fixed_cells().iter().all(Option::is_none))
            .then_some(Self { side, dimension: dimension.map(|it| it as usize) })
    }
}

/// A number for each cell of a blank puzzle, if a construction fits it.
pub(in crate::solve) fn fill(puzzle: &Puzzle, seed: u64) -> Option<Vec<i64>> {
    fill_as(puzzle, Grid::of(puzzle)?, |cell| cell, seed)
}

/// The same, given the `place` of each cell when they lie row by row.
pub(super) fn fill_as(
    puzzle: &Puzzle,
    Grid { side, dimension }: Grid,
    place: impl Fn(usize) -> usize,
    seed: u64,
) -> Option<Vec<i64>> {
    let (cells, groups) = (puzzle.cells().len(), puzzle.groups());
    let rng = &mut Rng::with_seed(seed);
    let fitting = |ranks: Option<CellRanks>| {
        let ranks = ranks?;
        let values: Vec<_> =
            (0..cells).map(|cell| puzzle.numbers().at(ranks[place(cell)] as usize)).collect();
        puzzle.lower().holds(&values).then_some(values)
    };
    let Some(dimension) = dimension else {
        let is_wide = groups
            .iter()
            .any(|it| it.cells().len() == side && it.cells()[0].abs_diff(it.cells()[1]) == 1);
        let is_rectangle = groups.len() == side + cells / side;
        return fitting(is_rectangle.then(|| rectangle::fill(cells / side, side, is_wide, rng))?);
    };
    if dimension > 2 {
        return fitting(lattice::cube(side, dimension, rng));
    }
    if groups.iter().any(|group| *group.measure() == Measure::Power(2)) {
        return fitting(bimagic::fill(side, rng));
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
