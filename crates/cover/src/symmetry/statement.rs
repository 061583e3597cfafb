//! A puzzle as it was stated, givens and all, which its symmetries must keep.

use std::collections::BTreeSet;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Symmetry;
use crate::problem::{Interchange, Problem};
use crate::runtime::{Budget, Meter, Stop};
use model::Puzzle;

/// The work allowed to find a structure's symmetries: some seconds.
const MOST_WORK: u64 = 5_000_000_000;

pub(crate) struct Statement {
    givens: Vec<Option<i64>>,
    /// The puzzle with every cell blank.
    blank: Problem,
}

impl Statement {
    pub fn of(puzzle: &Puzzle) -> Self {
        let blank = Problem::unchecked(puzzle, &vec![None; puzzle.cells().len()]);
        Self { givens: puzzle.fixed_cells().into_owned(), blank }
    }

    /// What a cell was given and what it allows.
    pub fn cell(&self, cell: usize) -> impl Ord + Hash + '_ {
        (self.givens[cell], self.blank.allowed(cell))
    }

    /// The groups with their cells renumbered, gathered by the unknown sum that they share.
    pub fn groups(&self, map: &[usize]) -> BTreeSet<BTreeSet<(impl Ord + Hash + '_, Vec<usize>)>> {
        let mut by_sum = vec![BTreeSet::new(); self.blank.unknowns() as usize + 1];
        for sum in &self.blank.sums {
            let mut cells: Vec<usize> = sum.blanks.iter().map(|&cell| map[cell]).collect();
            cells.sort_unstable();
            cells.dedup();
            let asks = (sum.need, sum.slack, sum.is_open, self.blank.quota(sum));
            by_sum[sum.unknown().map_or(0, |it| it as usize + 1)].insert((asks, cells));
        }
        by_sum.into_iter().collect()
    }

    /// The symmetries of the structure in which twins are one point, and exchangeable groups one
    /// group.
    pub fn symmetry(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Symmetry, Stop> {
        let problem = Problem::unchecked(puzzle, &self.givens);
        let mut lists: Vec<(usize, Vec<usize>)> = Vec::new();
        for kind in Interchange::of(puzzle, &problem).kinds {
            lists.extend((0..kind[0].len()).map(|class| {
                let blanks = kind.iter().flat_map(|unit| &unit[class]);
                (kind.len(), blanks.map(|&blank| problem.cells[blank]).collect())
            }));
        }
        let (holders, mut list_of) = (self.blank.holders(), FxHashMap::default());
        for cell in (0..self.givens.len()).filter(|&cell| self.givens[cell].is_some()) {
            let list = *list_of.entry((self.cell(cell), &holders[cell])).or_insert(lists.len());
            lists.resize(lists.len().max(list + 1), (1, Vec::new()));
            lists[list].1.push(cell);
        }
        let mut point_of = vec![0; self.givens.len()];
        for (point, (_, cells)) in lists.iter().enumerate() {
            cells.iter().for_each(|&cell| point_of[cell] = point);
        }
        let points: Vec<_> =
            lists.iter().map(|(units, cells)| (*units, cells.len(), self.cell(cells[0]))).collect();
        let mut sets = Vec::new();
        for sharing in self.groups(&point_of) {
            let first = points.len() + sets.len();
            sets.extend(sharing.into_iter().map(|(asks, held)| (Some(asks), held)));
            sets.push((None, (first..points.len() + sets.len()).collect()));
        }
        let symmetry = Symmetry::find(&points, &sets, &mut Meter::new(MOST_WORK), budget)?;
        if !symmetry.is_whole {
            return Err(Stop::Effort);
        }
        let lists: Vec<_> = lists.into_iter().map(|list| list.1).collect();
        Ok(symmetry.spread(&lists, self.givens.len()))
    }
}
