//! The verifier. It uses plain loops over the model and shares no code with any search, so that
//! a mistake would have to be made twice to go unseen.

mod fault;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use fault::Fault;

use crate::model::Puzzle;

/// What [`verify`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Every broken rule: sums first, then numbers, givens and blanks.
    pub faults: Vec<Fault>,
    /// The sum that groups without a stated one were held to: the one that most of them have.
    pub common_sum: Option<i128>,
}

impl Report {
    /// Whether the cells are a solution.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }
}

/// Lists every rule that the puzzle's cells break. A group with a blank has no sum to check.
///
/// ```
/// use cover::{Group, Numbers, Puzzle};
///
/// let copied = Puzzle::builder("copied", Numbers::range(1, 2)?)
///     .cells(vec![Some(1), Some(1)])
///     .groups(vec![Group::new([0, 1]).with_sum(3)])
///     .build()?;
/// let faults = cover::verify(&copied).faults;
/// assert_eq!(faults[0].to_string(), "group 1 sums to 2, not 3: 1 short");
/// # Ok::<(), cover::PuzzleError>(())
/// ```
pub fn verify(puzzle: &Puzzle) -> Report {
    let mut faults = Vec::new();
    let common_sum = check_sums(puzzle, &mut faults);
    check_numbers(puzzle, &mut faults);
    for &(cell, given) in puzzle.givens().unwrap_or_default() {
        let found = puzzle.cells()[cell];
        if found != Some(given) {
            faults.push(Fault::ChangedGiven { cell, given, found });
        }
    }
    let blanks = puzzle.cells().iter().enumerate().filter(|(_, value)| value.is_none());
    faults.extend(blanks.map(|(cell, _)| Fault::Blank { cell }));
    Report { faults, common_sum }
}

fn check_sums(puzzle: &Puzzle, faults: &mut Vec<Fault>) -> Option<i128> {
    let total = |cells: &[usize]| -> Option<i128> {
        cells.iter().map(|&cell| puzzle.cells()[cell].map(i128::from)).sum()
    };
    let groups = puzzle.groups();
    let open_groups = groups.iter().filter(|group| group.sum().is_none());
    let common_sum = most_frequent(open_groups.filter_map(|group| total(group.cells())));

    let mut check = |level, group, (actual, expected): (i128, i128)| {
        if actual != expected {
            let difference = actual - expected;
            faults.push(Fault::WrongSum { level, group, expected, actual, difference });
        }
    };
    let mut span = 1;
    for (level, size) in [1].iter().chain(puzzle.super_groups()).enumerate() {
        span *= size;
        for (index, members) in groups.chunks(span).enumerate() {
            let sums = members.iter().try_fold((0, 0), |(actual, expected), group| {
                let sum = group.sum().map(i128::from).or(common_sum)?;
                Some((actual + total(group.cells())?, expected + sum))
            });
            if let Some(sums) = sums {
                check(level, index, sums);
            }
        }
    }
    common_sum
}

/// The value seen most often; of several, the one seen first.
fn most_frequent(values: impl Iterator<Item = i128>) -> Option<i128> {
    let mut tally = BTreeMap::new();
    for (position, value) in values.enumerate() {
        tally.entry(value).or_insert((0, Reverse(position))).0 += 1;
    }
    tally.into_iter().max_by_key(|&(_, standing)| standing).map(|(value, _)| value)
}

fn check_numbers(puzzle: &Puzzle, faults: &mut Vec<Fault>) {
    let numbers = puzzle.numbers();
    let filled = || {
        let numbered = puzzle.cells().iter().enumerate();
        numbered.filter_map(|(cell, value)| Some((cell, (*value)?)))
    };
    let mut is_used = vec![false; numbers.count()];
    let mut repeats: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
    for (cell, number) in filled() {
        match numbers.rank(number) {
            None => faults.push(Fault::Foreign { cell, number }),
            Some(rank) if is_used[rank] => drop(repeats.insert(number, Vec::new())),
            Some(rank) => is_used[rank] = true,
        }
    }
    if !repeats.is_empty() {
        for (cell, number) in filled() {
            repeats.entry(number).and_modify(|cells| cells.push(cell));
        }
    }
    faults.extend(repeats.into_iter().map(|(number, cells)| Fault::Repeated { number, cells }));
    let unused = numbers.iter().zip(is_used).filter(|&(_, is_used)| !is_used);
    faults.extend(unused.map(|(number, _)| Fault::Missing { number }));
}
