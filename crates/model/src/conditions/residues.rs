//! `residues row: mod 5, 1..2`: each residue class occurs so often in a group, which is its scope.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use messages::{Message, message};

use crate::fault::Fault;
use crate::group::Residues;
use crate::lowered::{Cardinality, Constraint, Table};
use crate::puzzle::Puzzle;

pub(super) fn lower(puzzle: &Puzzle) -> impl Iterator<Item = Constraint<'_>> {
    puzzle.groups().iter().enumerate().filter_map(|(group, stated)| {
        let Residues { modulus, from, to } = stated.residues()?;
        let (cells, table) = (stated.cells(), Table::Residue(modulus));
        Some(Constraint::Cardinality(Cardinality { group, cells, table, from, to }))
    })
}

pub(crate) fn check(puzzle: &Puzzle, faults: &mut Vec<Fault>) {
    for (index, group) in puzzle.groups().iter().enumerate() {
        if let Some(quota) = group.residues() {
            check_group(puzzle, index, quota, faults);
        }
    }
}

/// A class is too rare only once the group is full. No more rare classes are listed than the
/// group has cells, since a large modulus would make far more.
fn check_group(puzzle: &Puzzle, group: usize, quota: Residues, faults: &mut Vec<Fault>) {
    let Residues { modulus, from, to } = quota;
    let cells = puzzle.groups()[group].cells();
    let mut tally: BTreeMap<u32, u32> = BTreeMap::new();
    for number in cells.iter().filter_map(|&cell| puzzle.cells()[cell]) {
        *tally.entry(number.rem_euclid(modulus.into()) as u32).or_default() += 1;
    }
    let fault = |(residue, count)| Fault::Residue { group, modulus, residue, count, from, to };
    faults.extend(tally.iter().map(|(&r, &count)| (r, count)).filter(|it| it.1 > to).map(fault));
    if from > 0 && tally.values().sum::<u32>() as usize == cells.len() {
        let counts = (0..modulus).map(|r| (r, tally.get(&r).copied().unwrap_or(0)));
        faults.extend(counts.filter(|it| it.1 < from).take(cells.len()).map(fault));
    }
}

pub(crate) fn missed(
    group: Message,
    modulus: u32,
    residue: u32,
    count: u32,
    quota: RangeInclusive<u32>,
) -> Message {
    let (from, to) = quota.into_inner();
    if count > to {
        return message!(faults.residue_too_often, group, count, residue, modulus, to);
    }
    message!(faults.residue_too_seldom, group, count, residue, modulus, from)
}
