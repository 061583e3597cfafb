//! A damaged copy beside the index of its blank puzzle. Numbers are named by their rank in the pool.

use rustc_hash::FxHashMap;

use crate::collections::Lists;
use crate::problem::views::Permutation;
use crate::problem::{Problem, Reason};
use model::{Group, Numbers, Puzzle, Target};

/// Packings are bits of a mask. Groups that fit in none of them only weaken the bound.
pub(super) const PACKINGS: usize = 16;

pub(super) struct Damage<'a> {
    pub puzzle: &'a Puzzle,
    /// Whether the tuned searches take it. Only they know of twins.
    pub is_plain: bool,
    /// The pool, ascending.
    pub values: Vec<i64>,
    /// The rank that each cell holds; none if it is blank or holds a foreign number.
    pub written: Vec<Option<usize>>,
    /// The rank that a cell must end with, because it is kept or was given.
    pub pinned: Vec<Option<usize>>,
    pub groups_of: Lists,
    /// The cells in which each rank is written.
    pub holders: Lists,
    /// The ranks that are written more than once.
    pub repeated: Vec<usize>,
    /// Each group's packing. The groups of a packing share no cell, as the rows of a square.
    pub packing: Vec<Option<usize>>,
    /// Unpinned cells that lie in exactly the same groups have one class.
    pub class: Vec<usize>,
    /// The most groups that hold one cell.
    pub most_groups: usize,
    /// Whether some cell lies in no group.
    pub has_loose_cells: bool,
}

impl<'a> Damage<'a> {
    /// `pins` must hold distinct numbers of the pool.
    pub fn new(puzzle: &'a Puzzle, pins: &[Option<i64>]) -> Self {
        let ranks = |cells: &[Option<i64>]| -> Vec<Option<usize>> {
            cells.iter().map(|&value| puzzle.numbers().rank(value?)).collect()
        };
        let (written, pinned) = (ranks(puzzle.cells()), ranks(pins));
        let count = written.len();
        let blank = Problem::blank(puzzle.lower());
        let (groups_of, pool) = (blank.holders(), puzzle.numbers().count());
        let has_range = |group: &Group| matches!(group.target(), Target::Range { .. });
        let is_plain = !puzzle.groups().iter().any(has_range) && Permutation::of(&blank).is_some();
        let holders = Lists::new(pool, || {
            written.iter().enumerate().filter_map(|(cell, &rank)| Some((rank?, cell)))
        });
        let degrees = || (0..count).map(|cell| groups_of[cell].len());
        Self {
            puzzle,
            values: puzzle.numbers().iter().collect(),
            is_plain,
            repeated: (0..pool).filter(|&rank| holders[rank].len() > 1).collect(),
            packing: packings(puzzle),
            class: if is_plain { classes(&groups_of, &pinned) } else { (0..count).collect() },
            most_groups: degrees().max().unwrap_or(0).max(1),
            has_loose_cells: degrees().any(|degree| degree == 0),
            written,
            pinned,
            groups_of,
            holders,
        }
    }

    pub fn numbers(&self) -> &Numbers {
        self.puzzle.numbers()
    }

    pub fn cell_count(&self) -> usize {
        self.written.len()
    }

    /// The cells that are blank or hold a foreign number, and so change in every repair.
    pub fn blank_count(&self) -> usize {
        self.written.iter().filter(|rank| rank.is_none()).count()
    }

    pub fn group_count(&self) -> usize {
        self.packing.len()
    }

    pub fn cells_of(&self, group: usize) -> &'a [usize] {
        self.puzzle.groups()[group].cells()
    }

    pub fn rank(&self, value: i128) -> Option<usize> {
        self.numbers().rank(value.try_into().ok()?)
    }

    /// What a group lacks when its cells hold `ranks`, and groups without a sum have `common`.
    pub fn lack(&self, group: usize, common: i64, ranks: impl Fn(usize) -> Option<usize>) -> i128 {
        let held = self.cells_of(group).iter().filter_map(|&cell| ranks(cell));
        let target = self.puzzle.groups()[group].sum().unwrap_or(common);
        i128::from(target) - held.map(|rank| i128::from(self.values[rank])).sum::<i128>()
    }

    /// The groups of each packing.
    pub fn packings(&self) -> Vec<Vec<usize>> {
        let mut packings = vec![Vec::new(); PACKINGS];
        for (group, packing) in self.packing.iter().enumerate() {
            packing.inspect(|&packing| packings[packing].push(group));
        }
        packings.retain(|groups| !groups.is_empty());
        packings
    }
}

/// The problem of filling `puzzle` around `cells`, whatever it held or listed as given.
pub(super) fn problem_with(puzzle: &Puzzle, cells: Vec<Option<i64>>) -> Result<Problem, Reason> {
    let puzzle = puzzle.edit().givens(None).cells(cells).build();
    Problem::new(&puzzle.expect("the numbers are the puzzle's own"))
}

/// Puts each group in the first packing that has none of its cells.
fn packings(puzzle: &Puzzle) -> Vec<Option<usize>> {
    let mut used = vec![0_u16; puzzle.cells().len()];
    let place = |cells: &[usize]| {
        let taken = cells.iter().fold(0, |mask, &cell| mask | used[cell]);
        let packing = Some(taken.trailing_ones() as usize).filter(|&packing| packing < PACKINGS)?;
        cells.iter().for_each(|&cell| used[cell] |= 1 << packing);
        Some(packing)
    };
    puzzle.groups().iter().map(|group| group.cells()).map(place).collect()
}

/// Names each class by its first cell. Cells in no group stay apart, since the search relies on
/// a group being closed to know that no more twins will change.
fn classes(groups_of: &Lists, pinned: &[Option<usize>]) -> Vec<usize> {
    let mut first_with = FxHashMap::default();
    let class = |cell: usize| match &groups_of[cell] {
        groups if groups.is_empty() || pinned[cell].is_some() => cell,
        groups => *first_with.entry(groups).or_insert(cell),
    };
    (0..pinned.len()).map(class).collect()
}
