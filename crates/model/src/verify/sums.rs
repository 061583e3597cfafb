//! Checks the groups: their sums and their residues.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Fault, Report};
use crate::{Group, Puzzle, Residues, Target, forced_sum};

pub(super) fn check(puzzle: &Puzzle) -> Report {
    let mut report = Report { faults: Vec::new(), common_sum: None, named_sums: BTreeMap::new() };
    let mut has_common = false;
    for (target, sum) in open_sums(puzzle) {
        match target {
            Target::Named(name) => {
                report.named_sums.extend(sum.map(|sum| (name.to_owned(), sum)));
            }
            _ => (report.common_sum, has_common) = (sum, true),
        }
    }
    if !has_common && puzzle.sum_names().len() == 1 {
        report.common_sum = report.named_sums.values().next().copied();
    }
    report.faults = wrong_sums(puzzle, &report);
    for (index, group) in puzzle.groups().iter().enumerate() {
        if let Target::Range { from, to } = group.target()
            && let Some(actual) = total(puzzle, group)
            && !(from.into()..=to.into()).contains(&actual)
        {
            report.faults.push(Fault::SumOutOfRange { group: index, from, to, actual });
        }
        if let Some(quota) = group.residues() {
            check_residues(puzzle, index, quota, &mut report.faults);
        }
    }
    report
}

fn total(puzzle: &Puzzle, group: &Group) -> Option<i128> {
    group.cells().iter().map(|&cell| puzzle.cells()[cell].map(i128::from)).sum()
}

/// What each sum that is to be found is held to, once one of its groups is full.
fn open_sums(puzzle: &Puzzle) -> Vec<(Target<'_>, Option<i128>)> {
    /// Each look for a forced sum reads the whole puzzle.
    const MOST_LOOKED_FOR: usize = 16;
    let mut sharers: BTreeMap<Target, Vec<&Group>> = BTreeMap::new();
    for group in puzzle.groups() {
        if let target @ (Target::Common | Target::Named(_)) = group.target() {
            sharers.entry(target).or_default().push(group);
        }
    }
    let (cells, numbers) = (puzzle.cells().len(), puzzle.numbers());
    let may_be_forced = numbers.count() == cells && sharers.len() <= MOST_LOOKED_FOR;
    let held_to = |groups: &[&Group]| {
        let (commonest, times) = commonest(groups.iter().filter_map(|it| total(puzzle, it)))?;
        if times == groups.len() || !may_be_forced {
            return Some(commonest);
        }
        let stated: Vec<_> = puzzle.groups().iter().filter(|it| it.sum().is_some()).collect();
        forced_sum(groups, &stated, cells, numbers.total()).or(Some(commonest))
    };
    sharers.iter().map(|(&target, groups)| (target, held_to(groups))).collect()
}

/// The value seen most often, and how often; of several, the one seen first.
fn commonest(values: impl Iterator<Item = i128>) -> Option<(i128, usize)> {
    let mut tally = BTreeMap::new();
    for (position, value) in values.enumerate() {
        tally.entry(value).or_insert((0, Reverse(position))).0 += 1;
    }
    tally
        .into_iter()
        .max_by_key(|&(_, standing)| standing)
        .map(|(value, (times, _))| (value, times))
}

fn wrong_sums(puzzle: &Puzzle, report: &Report) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut span = 1;
    for (level, size) in [1].iter().chain(puzzle.super_groups()).enumerate() {
        span *= size;
        for (group, members) in puzzle.groups().chunks(span).enumerate() {
            let sums = members.iter().try_fold((0, 0), |(actual, expected), group| {
                Some((actual + total(puzzle, group)?, expected + report.sum_of(group)?))
            });
            if let Some((actual, expected)) = sums.filter(|(actual, expected)| actual != expected) {
                let difference = actual - expected;
                faults.push(Fault::WrongSum { level, group, expected, actual, difference });
            }
        }
    }
    faults
}

/// A class is too rare only once the group is full. No more rare classes are listed than the
/// group has cells, since a large modulus would make far more.
fn check_residues(puzzle: &Puzzle, group: usize, quota: Residues, faults: &mut Vec<Fault>) {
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
