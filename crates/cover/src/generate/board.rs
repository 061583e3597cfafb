//! A puzzle part way through being played.
//!
//! The order of twins never matters, so numbers are placed in twin classes and not in cells. A
//! cluster is one class; where groups cross, a class is often a single cell.

use super::deduction::Placement;
use crate::problem::views::Groups;
use crate::problem::{Problem, Twins};
use crate::runtime::{Budget, Meter, Stop};

/// The most blank cells that the generator and the hints reason about.
pub(super) const MAX_BLANKS: usize = 5000;

/// The rules count in steps: one number tried in one blank, or work of that size.
pub(super) const STEP: u64 = 16;

/// Groups are numbered as the problem's sums.
#[derive(Clone)]
pub(super) struct Board<'a> {
    pub problem: &'a Problem,
    groups: &'a Groups<'a>,
    pub twins: &'a Twins,
    pub budget: &'a Budget,
    /// The numbers not yet placed, ascending.
    pub free: Vec<i64>,
    /// How many blanks each class has left.
    pub room: Vec<usize>,
    /// How many blanks each group has left.
    pub blanks: Vec<usize>,
    /// The least that each group's blanks must add up to.
    pub lacks: Vec<i64>,
    /// The numbers placed in each group, if any group has a quota.
    placed: Vec<Vec<i64>>,
}

impl<'a> Board<'a> {
    /// The start of a problem that knows its sums.
    pub fn new(groups: &'a Groups<'a>, twins: &'a Twins, budget: &'a Budget) -> Self {
        let problem = groups.problem();
        Self {
            problem,
            groups,
            twins,
            budget,
            free: problem.numbers.clone(),
            room: twins.classes.iter().map(|class| class.blanks.len()).collect(),
            blanks: problem.sums.iter().map(|sum| sum.blanks.len()).collect(),
            lacks: problem.sums.iter().map(|sum| sum.need).collect(),
            placed: vec![Vec::new(); if groups.has_quotas() { problem.sums.len() } else { 0 }],
        }
    }

    /// The board filled with a solution.
    pub fn finished(mut self, values: &[i64]) -> Self {
        self.twins
            .class_of
            .iter()
            .zip(values)
            .for_each(|(&class, &value)| self.place(class, value));
        self
    }

    pub fn spend(&self, steps: usize, meter: &mut Meter) -> Result<(), Stop> {
        meter.nodes += steps as u64;
        meter.spend(steps * STEP as usize, self.budget)
    }

    /// Whether some free numbers will be left over, so that none has to go anywhere.
    pub fn has_spares(&self) -> bool {
        self.problem.spare() > 0
    }

    pub fn is_full(&self) -> bool {
        self.free.len() == self.problem.spare()
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.open_groups().is_empty()
    }

    /// Whether a class allows a number.
    pub fn allows(&self, class: usize) -> impl Fn(i64) -> bool + use<'a> {
        let allowed = self.problem.domain(self.twins.classes[class].blanks[0]);
        move |number| allowed.is_none_or(|allowed| allowed.contains(number))
    }

    /// Whether a group would keep to its quota with these numbers in its blanks.
    pub fn keeps_quota(&self, group: usize, numbers: impl Iterator<Item = i64>) -> bool {
        let quota = self.groups.quota(group);
        quota.is_none_or(|it| it.is_kept_by(self.placed[group].iter().copied().chain(numbers)))
    }

    /// The groups that have a blank or break a condition, those with the fewest blanks first.
    pub fn open_groups(&self) -> Vec<usize> {
        let is_open = |&group: &usize| {
            let lacks = self.lacks[group];
            self.blanks[group] > 0
                || (lacks != 0 && !(-self.problem.sums[group].slack..0).contains(&lacks))
                || (!self.placed.is_empty() && !self.keeps_quota(group, std::iter::empty()))
        };
        let mut groups: Vec<_> = (0..self.blanks.len()).filter(is_open).collect();
        groups.sort_by_key(|&group| self.blanks[group]);
        groups
    }

    pub fn open_classes(&self) -> impl Iterator<Item = usize> {
        (0..self.room.len()).filter(|&class| self.room[class] > 0)
    }

    /// A group's classes that still have room.
    pub fn open_classes_of(&self, group: usize) -> impl Iterator<Item = usize> {
        self.twins.of_sum[group].iter().copied().filter(|&class| self.room[class] > 0)
    }

    /// Where the copies of a number stand, or would stand, in [`Self::free`].
    pub fn copies(&self, number: i64) -> std::ops::Range<usize> {
        let first = self.free.partition_point(|&free| free < number);
        first..first + self.free[first..].iter().take_while(|&&free| free == number).count()
    }

    /// The puzzle's cells of a class.
    pub fn cells_of(&self, class: usize) -> impl Iterator<Item = usize> {
        self.twins.classes[class].blanks.iter().map(|&blank| self.problem.cells[blank])
    }

    /// The puzzle's index of a group.
    pub fn index_of(&self, group: usize) -> usize {
        self.problem.sums[group].group
    }

    /// The puzzle's indices of the groups that pass through any of these classes.
    pub fn groups_through(&self, classes: &[usize]) -> Vec<usize> {
        let groups = classes.iter().flat_map(|&class| &self.twins.classes[class].sums);
        let mut indices: Vec<_> = groups.map(|&group| self.index_of(group)).collect();
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    pub fn placement(&self, class: usize, number: i64) -> Placement {
        Placement { number, cells: self.cells_of(class).collect(), class }
    }

    pub fn apply(&mut self, placements: &[Placement]) {
        placements.iter().for_each(|placement| self.place(placement.class, placement.number));
    }

    pub fn place(&mut self, class: usize, number: i64) {
        self.free.remove(self.copies(number).start);
        self.room[class] -= 1;
        for &group in &self.twins.classes[class].sums {
            self.blanks[group] -= 1;
            self.lacks[group] -= number;
            if let Some(placed) = self.placed.get_mut(group) {
                placed.push(number);
            }
        }
    }

    pub fn take_back(&mut self, class: usize, number: i64) {
        self.free.insert(self.copies(number).start, number);
        self.room[class] += 1;
        for &group in &self.twins.classes[class].sums {
            self.blanks[group] += 1;
            self.lacks[group] += number;
            if let Some(placed) = self.placed.get_mut(group)
                && let Some(at) = placed.iter().position(|&other| other == number)
            {
                placed.swap_remove(at);
            }
        }
    }
}
