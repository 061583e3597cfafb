//! The one indexed system of sums: a puzzle with its givens taken out, which every search reads.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::conditions::{Allowed, Conditions, Quota};
use crate::collections::Lists;

/// Free numbers to place in blanks so that each sum is met. Blanks are numbered from 0.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    /// The free numbers, ascending, at least one for each blank.
    pub numbers: Vec<i64>,
    /// The puzzle's cell for each blank, ascending.
    pub cells: Vec<usize>,
    /// One for each group that is not yet settled, in the puzzle's order.
    pub sums: Vec<Sum>,
    pub conditions: Conditions,
}

/// What one group asks of its blanks.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    /// The group's index in the puzzle.
    pub group: usize,
    /// In the group's order. Only an open sum can have none.
    pub blanks: Vec<usize>,
    /// What the blanks must add up to; in an open sum, that less its unknown sum.
    pub need: i64,
    /// How much more than `need` they may add up to.
    pub slack: i64,
    /// Whether the group shares a sum that is to be found.
    pub is_open: bool,
    /// Which of the unknown sums an open sum shares. The common sum is 0.
    pub shares: u32,
}

impl Sum {
    /// A sum for exactly `need`.
    pub fn new(group: usize, blanks: Vec<usize>, need: i64) -> Self {
        Self { group, blanks, need, slack: 0, is_open: false, shares: 0 }
    }

    /// The unknown sum that it waits for.
    pub fn unknown(&self) -> Option<u32> {
        self.is_open.then_some(self.shares)
    }

    /// Whether its blanks must add up to `need` and nothing else.
    pub fn is_exact(&self) -> bool {
        !self.is_open && self.slack == 0
    }

    /// Orders sums by what they lack per blank. Equal sums end up side by side.
    pub fn cmp_by_mean(&self, other: &Self) -> Ordering {
        let scaled =
            |a: &Self, b: &Self| (i128::from(a.need) * b.blanks.len() as i128, a.blanks.len());
        scaled(self, other).cmp(&scaled(other, self))
    }
}

/// Blanks that lie in exactly the same groups and allow the same numbers: they are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TwinClass {
    /// Ascending.
    pub blanks: Vec<usize>,
    /// Indices into [`Problem::sums`], ascending; none for blanks in no group.
    pub sums: Vec<usize>,
}

impl Problem {
    /// A problem with no condition but its sums.
    pub fn plain(numbers: Vec<i64>, cells: Vec<usize>, sums: Vec<Sum>) -> Self {
        Self { numbers, cells, sums, conditions: Conditions::default() }
    }

    /// Whether format 1 could state it: distinct numbers, one for each blank, and sums that are
    /// exact or common. The tuned engines take no other.
    pub fn is_plain(&self) -> bool {
        self.spare() == 0 && self.is_plain_but_for_spares()
    }

    pub fn is_plain_but_for_spares(&self) -> bool {
        self.conditions.is_empty()
            && self.sums.iter().all(|sum| sum.slack == 0 && sum.shares == 0)
            && !self.has_repeats()
    }

    pub fn has_repeats(&self) -> bool {
        self.numbers.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// How many numbers are left over by a filling.
    pub fn spare(&self) -> usize {
        self.numbers.len() - self.cells.len()
    }

    /// The numbers that a blank takes, unless it takes any.
    pub fn allowed(&self, blank: usize) -> Option<&Allowed> {
        self.conditions.allowed.get(&self.cells[blank])
    }

    pub fn quota(&self, sum: &Sum) -> Option<&Quota> {
        self.conditions.quotas.get(&sum.group)
    }

    /// Whether some sum waits for an unknown sum.
    pub fn is_open(&self) -> bool {
        self.sums.iter().any(|sum| sum.is_open)
    }

    /// How many unknown sums there are.
    pub fn unknowns(&self) -> u32 {
        self.sums.iter().filter_map(Sum::unknown).max().map_or(0, |last| last + 1)
    }

    /// How many sums hold each blank.
    pub fn degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.cells.len()];
        for &blank in self.sums.iter().flat_map(|sum| &sum.blanks) {
            degrees[blank] += 1;
        }
        degrees
    }

    /// Whether no blank lies in two sums.
    pub fn is_disjoint(&self) -> bool {
        self.degrees().iter().all(|&degree| degree <= 1)
    }

    /// For each blank, the sums that hold it, ascending.
    pub fn holders(&self) -> Lists {
        Lists::new(self.cells.len(), || {
            let sums = self.sums.iter().enumerate();
            sums.flat_map(|(index, it)| it.blanks.iter().map(move |&blank| (blank, index)))
        })
    }

    /// The classes of interchangeable blanks, in order of their first blank.
    pub fn twin_classes(&self) -> Vec<TwinClass> {
        let holders = self.holders();
        let mut classes: Vec<TwinClass> = Vec::new();
        let mut class_of = FxHashMap::default();
        for (blank, sums) in holders.iter().enumerate() {
            let class = *class_of.entry((sums, self.allowed(blank))).or_insert_with(|| {
                classes.push(TwinClass { blanks: Vec::new(), sums: sums.to_vec() });
                classes.len() - 1
            });
            classes[class].blanks.push(blank);
        }
        classes
    }

    /// Writes `values`, one for each blank, into the puzzle's `cells`.
    pub fn place(&self, values: &[i64], cells: &mut [Option<i64>]) {
        for (&cell, &value) in self.cells.iter().zip(values) {
            cells[cell] = Some(value);
        }
    }
}

/// Only a group of millions of huge numbers leaves 64 bits, and no engine takes those on.
pub(super) fn saturate(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}
