//! A system cell by cell: what stays the same throughout a walk of its tree.

use super::set::Set;
use crate::count::system::System;
use crate::search::Ranks;

/// Cells are numbered class by class.
pub(super) struct Rules<'a, const WORDS: usize> {
    pub(super) numbers: &'a [i64],
    pub(super) ranks: Ranks<'a>,
    pub(super) groups: Vec<Set<WORDS>>,
    pub(super) groups_of: Vec<&'a [usize]>,
    /// Pairs of cells of which the first holds the smaller number.
    pub(super) ascending: Vec<(usize, usize)>,
    /// What all groups together imply: cells with weights, and their weighted total.
    pub(super) implied: (Vec<(usize, i64)>, i64),
    /// Among many or scattered numbers, bounds say little about three blanks.
    pub(super) tries_triples: bool,
}

impl<'a, const WORDS: usize> Rules<'a, WORDS> {
    /// `ordered` pairs classes, of which the first holds the smaller least number.
    pub(super) fn new(system: &'a System, ordered: &[(usize, usize)]) -> Self {
        let firsts = system.first_cells();
        let cells_of = |class: usize| firsts[class]..firsts[class + 1];
        let twins = (0..system.classes.len()).flat_map(|class| cells_of(class).skip(1));
        let ordered = ordered.iter().map(|&(smaller, larger)| (firsts[smaller], firsts[larger]));
        let groups = system.groups.iter().map(|group| group.classes.iter().copied());
        let classes = system.classes.iter();
        let numbers = &system.numbers[..];
        Self {
            numbers,
            ranks: Ranks::new(numbers),
            groups: groups.map(|classes| classes.flat_map(cells_of).collect()).collect(),
            groups_of: classes.flat_map(|c| std::iter::repeat_n(&c.groups[..], c.size)).collect(),
            ascending: ordered.chain(twins.map(|cell| (cell - 1, cell))).collect(),
            implied: implied_equation(system).unwrap_or_default(),
            tries_triples: numbers[numbers.len() - 1] > 64,
        }
    }

    /// The ranks of the numbers from `least` to `most`.
    pub(super) fn between(&self, least: i64, most: i64) -> Set<WORDS> {
        Set::below(self.ranks.below(most + 1)) - Set::below(self.ranks.below(least))
    }
}

/// All groups added up, less all numbers as often as most cells are counted. Only the cells that
/// lie in more or fewer groups than most remain. `None` if the totals might leave 64 bits.
fn implied_equation(system: &System) -> Option<(Vec<(usize, i64)>, i64)> {
    let classes = system.classes.iter();
    let degrees: Vec<i64> = classes
        .flat_map(|class| std::iter::repeat_n(class.groups.len() as i64, class.size))
        .collect();
    let total: i64 = system.numbers.iter().sum();
    total.checked_mul(8 * degrees.len() as i64 * degrees.iter().max()?)?;
    let mut sorted = degrees.clone();
    sorted.sort_unstable();
    let usual = sorted.chunk_by(i64::eq).max_by_key(|run| run.len())?[0];
    let weights = degrees.iter().map(|degree| degree - usual).enumerate();
    let sums: i64 = system.groups.iter().map(|group| group.sum).sum();
    Some((weights.filter(|&(_, weight)| weight != 0).collect(), sums - usual * total))
}
