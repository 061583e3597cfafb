//! `a + b + c = 15`, `= S` or `= 30..40`: a group, which is its scope, has its sum. A super-group
//! then has the sum of its groups, so that is checked but needs no lowering.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use messages::{Message, message};
use rustc_hash::FxHashMap;

use crate::fault::Fault;
use crate::forced::forced_sum;
use crate::group::{Group, Target};
use crate::labels::Names;
use crate::lowered::{Constraint, Sum, Terms};
use crate::puzzle::Puzzle;
use crate::report::Report;

/// The unknown sums, and a constraint for each group.
pub(super) fn lower(puzzle: &Puzzle) -> (Vec<Target<'_>>, impl Iterator<Item = Constraint<'_>>) {
    let has_common = puzzle.groups().iter().any(|group| group.target() == Target::Common);
    let named = puzzle.sum_names().into_iter().map(Target::Named);
    let unknowns: Vec<_> = has_common.then_some(Target::Common).into_iter().chain(named).collect();
    let indices: FxHashMap<Target, u32> = unknowns.iter().copied().zip(0..).collect();
    let sums = puzzle.groups().iter().enumerate().map(move |(group, stated)| {
        let (unknown, from, to) = match stated.target() {
            Target::Exact(sum) => (None, sum, sum),
            Target::Range { from, to } => (None, from, to),
            target @ (Target::Common | Target::Named(_)) => (Some(indices[&target]), 0, 0),
        };
        Constraint::Sum(Sum { group, terms: Terms::Unit(stated.cells()), unknown, from, to })
    });
    (unknowns, sums)
}

pub(crate) fn check(puzzle: &Puzzle) -> Report {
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

pub(crate) fn wrong(
    names: Names,
    level: usize,
    group: usize,
    expected: i128,
    actual: i128,
) -> Message {
    let (number, by) = (group + 1, actual.abs_diff(expected));
    let subject = match level {
        0 => names.group(group),
        1 => message!(faults.super_group, number),
        _ => message!(faults.higher_super_group, level, number),
    };
    if actual > expected {
        return message!(faults.sum_over, subject, actual, expected, by);
    }
    message!(faults.sum_short, subject, actual, expected, by)
}

pub(crate) fn out_of_range(group: Message, from: i64, to: i64, actual: i128) -> Message {
    message!(faults.sum_out_of_range, group, actual, from, to)
}
