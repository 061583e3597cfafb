//! A permutation that knows its sums, as counting sees it: numbers to deal to classes of twin cells.
//!
//! The numbers are shifted to start at 0 and divided by their common step. That changes no count,
//! makes every sum positive and small, and shows blocks that differ by a shift to be the same.

use num_integer::Integer;

use super::span::{Span, prefix_sums};
use crate::problem::views::{Clusters, Permutation};
use crate::problem::{Problem, Sum, TwinClass};

/// The most blanks of a system. It keeps every total far inside 64 bits.
pub(super) const MAX_BLANKS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct System {
    /// Ascending from 0.
    pub(super) numbers: Vec<i64>,
    /// In the order of [`Problem::twin_classes`], with the blanks numbered class by class.
    pub(super) classes: Vec<TwinClass>,
    pub(super) groups: Vec<GroupSum>,
}

/// A group: the classes that it is made of, and what their `size` numbers must add up to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct GroupSum {
    pub(super) classes: Vec<usize>,
    pub(super) size: usize,
    pub(super) sum: i64,
}

/// A group that shares no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cluster {
    pub(super) size: usize,
    pub(super) sum: i64,
}

impl System {
    /// The independent systems of a problem that knows its sums, once its forced blanks are
    /// filled. `None` if that shows there to be no filling.
    pub(super) fn blocks_of(view: Permutation) -> Option<Vec<Self>> {
        let rest = view.problem().remainder(&view.problem().forced_numbers()?);
        if rest.numbers.is_empty() {
            return Some(Vec::new());
        }
        let clusters = Permutation::of(&rest)?.clusters();
        let blocks =
            clusters.map_or(Ok(None), Clusters::blocks).ok()?.unwrap_or_else(|| vec![rest]);
        blocks.iter().map(|block| Self::new(Permutation::of(block)?)).collect()
    }

    /// `None` if some sum is out of the numbers' reach. The problem knows its sums and has a blank.
    pub(super) fn new(view: Permutation) -> Option<Self> {
        let problem = view.problem();
        let least = problem.numbers[0];
        let step =
            problem.numbers.iter().fold(0, |step, number| step.gcd(&(number - least))).max(1);
        let numbers: Vec<i64> = problem.numbers.iter().map(|n| (n - least) / step).collect();
        let prefix = prefix_sums(&numbers);
        let mut groups = Vec::with_capacity(problem.sums.len());
        for sum in &problem.sums {
            let size = sum.blanks.len();
            let (total, excess) = sum.need.checked_sub(least * size as i64)?.div_rem(&step);
            if excess != 0 || !Span::of_choices(&prefix, size).contains(total) {
                return None;
            }
            groups.push(GroupSum { classes: Vec::new(), size, sum: total });
        }
        let (mut classes, mut blanks) = (Vec::new(), 0..);
        for twins in problem.twin_classes() {
            for &group in &twins.sums {
                groups[group].classes.push(classes.len());
            }
            let blanks = blanks.by_ref().take(twins.blanks.len()).collect();
            classes.push(TwinClass { blanks, ..twins });
        }
        Some(Self { numbers, classes, groups })
    }

    /// The same as a problem.
    pub(super) fn problem(&self) -> Problem {
        let sums = self
            .groups
            .iter()
            .enumerate()
            .map(|(index, group)| Sum::new(index, self.blanks_of(&group.classes), group.sum));
        Problem::of_sums(self.numbers.clone(), (0..self.numbers.len()).collect(), sums.collect())
    }

    /// The system with each number counted down from the greatest, which has as many fillings.
    pub(super) fn mirrored(&self) -> Self {
        let greatest = self.numbers[self.numbers.len() - 1];
        let mut mirror = self.clone();
        mirror.numbers = self.numbers.iter().rev().map(|number| greatest - number).collect();
        for group in &mut mirror.groups {
            group.sum = greatest * group.size as i64 - group.sum;
        }
        mirror
    }

    /// The group that is exactly this class, if no other group holds it.
    pub(super) fn cluster(&self, class: usize) -> Option<Cluster> {
        let [group] = self.classes[class].sums[..] else { return None };
        let GroupSum { ref classes, size, sum } = self.groups[group];
        (classes.len() == 1).then_some(Cluster { size, sum })
    }

    /// Every class as a cluster, if no groups overlap. The cells in no group get what is left.
    pub(super) fn clusters(&self) -> Option<Vec<Cluster>> {
        let as_cluster = |(index, class): (usize, &TwinClass)| match class.sums[..] {
            [] => {
                let claimed =
                    self.groups.iter().map(|group| group.sum).fold(0, i64::saturating_add);
                Some(Cluster {
                    size: class.blanks.len(),
                    sum: self.numbers.iter().sum::<i64>() - claimed,
                })
            }
            _ => self.cluster(index),
        };
        self.classes.iter().enumerate().map(as_cluster).collect()
    }

    pub(super) fn blanks_of(&self, classes: &[usize]) -> Vec<usize> {
        classes.iter().flat_map(|&class| &self.classes[class].blanks).copied().collect()
    }
}
