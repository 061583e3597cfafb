//! The verifier. It uses plain loops over the model and shares no code with any search, so that
//! a mistake would have to be made twice to go unseen.

mod fault;
mod sums;
mod wording;

use std::collections::BTreeMap;

pub use fault::Fault;

use crate::{Group, Puzzle, Target};

/// What [`verify`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Every broken rule: sums first, then numbers, givens and blanks.
    pub faults: Vec<Fault>,
    /// The sum that groups without a stated one were held to, once one of them is full: the one
    /// that the numbers force, or else the commonest. Without such groups, the only named sum.
    pub common_sum: Option<i128>,
    /// What each named sum was held to, in the same way.
    pub named_sums: BTreeMap<String, i128>,
}

impl Report {
    /// Whether the cells are a solution.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }

    /// The one sum that a group of the puzzle was held to. A group with a range has none.
    pub fn sum_of(&self, group: &Group) -> Option<i128> {
        match group.target() {
            Target::Exact(sum) => Some(sum.into()),
            Target::Common => self.common_sum,
            Target::Named(name) => self.named_sums.get(name).copied(),
            Target::Range { .. } => None,
        }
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
    let mut report = sums::check(puzzle);
    let faults = &mut report.faults;
    check_numbers(puzzle, faults);
    for &(cell, ref allowed) in puzzle.allowed() {
        if let Some(number) = puzzle.cells()[cell].filter(|&number| !allowed.contains(number)) {
            faults.push(Fault::NotAllowed { cell, number });
        }
    }
    for &(cell, given) in puzzle.givens().unwrap_or_default() {
        let found = puzzle.cells()[cell];
        if found != Some(given) {
            faults.push(Fault::ChangedGiven { cell, given, found });
        }
    }
    let blanks = puzzle.cells().iter().enumerate().filter(|(_, value)| value.is_none());
    faults.extend(blanks.map(|(cell, _)| Fault::Blank { cell }));
    report
}

fn check_numbers(puzzle: &Puzzle, faults: &mut Vec<Fault>) {
    let numbers = puzzle.numbers();
    let filled = || {
        let numbered = puzzle.cells().iter().enumerate();
        numbered.filter_map(|(cell, value)| Some((cell, (*value)?)))
    };
    // A number's first use is marked at the rank of its first copy, and further uses are counted.
    let mut is_used = vec![false; numbers.count()];
    let mut further: BTreeMap<i64, usize> = BTreeMap::new();
    for (cell, number) in filled() {
        match numbers.rank(number) {
            None => faults.push(Fault::Foreign { cell, number }),
            Some(rank) if is_used[rank] => *further.entry(number).or_default() += 1,
            Some(rank) => is_used[rank] = true,
        }
    }
    let mut overused: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
    for (&number, &uses) in &further {
        let (first, copies) = (numbers.rank(number).unwrap_or_default(), numbers.copies(number));
        is_used[first..first + copies.min(1 + uses)].fill(true);
        if uses >= copies {
            overused.insert(number, Vec::new());
        }
    }
    if !overused.is_empty() {
        for (cell, number) in filled() {
            overused.entry(number).and_modify(|cells| cells.push(cell));
        }
    }
    faults.extend(overused.into_iter().map(|(number, cells)| match numbers.copies(number) {
        1 => Fault::Repeated { number, cells },
        copies => Fault::Overused { number, cells, copies },
    }));
    if !puzzle.has_spare_numbers() {
        let unused = numbers.iter().zip(is_used).filter(|&(_, is_used)| !is_used);
        faults.extend(unused.map(|(number, _)| Fault::Missing { number }));
    }
}
