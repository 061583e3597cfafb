//! Complete search of a figure whose numbers are so scattered that each group has few fillings.
//!
//! It chooses a whole group's numbers at a step, and leaves their order to the groups that cross it:
//! a row and a column with one cell in common must have one number in common. A search by cells
//! would try every order of a row before it learns that.

use super::subsets::{Next, Subsets};
use crate::collections::word_ones;
use crate::problem::views::ExactSums;
use crate::problem::{Problem, Sum};
use crate::runtime::{Budget, Meter, Rng, Searcher, Stop, Verdict};
use crate::simd::Kernels;
use crate::symmetry::{Symmetry, effort_on_symmetry};
use crate::tuning::crossings::{EFFORT_ON_LISTING, LEAST_GAP, MOST_FILLINGS, WORK_PER_GROUP};

/// Blanks, or the ranks of numbers, a bit each.
type Set = u64;

pub(super) struct Crossings<'a> {
    problem: &'a Problem,
    groups: Vec<Set>,
    /// For each group, those whose filling is to be a word no less than its own, and no greater. Of
    /// the solutions that the symmetries map onto each other, one has them so.
    order: Vec<[Set; 2]>,
    /// One for each group that has been chosen, and one for none. The rest are kept for their memory.
    levels: Vec<Level>,
    depth: usize,
}

#[derive(Clone, Default)]
struct Level {
    /// The blanks that the chosen groups do not tell apart, and their numbers.
    classes: Vec<(Set, Set)>,
    /// The groups that are not chosen yet.
    open: Set,
    /// For each of those, the fillings that suit the choices.
    fillings: Vec<Vec<Set>>,
    /// The one that is being tried. Its fillings are taken off its list.
    group: usize,
}

impl<'a> Crossings<'a> {
    pub fn suits(view: ExactSums) -> bool {
        let problem = view.problem();
        let (Some(least), Some(greatest)) = (problem.numbers.first(), problem.numbers.last())
        else {
            return false;
        };
        view.unknown().is_none()
            && problem.numbers.len().max(problem.sums.len()) <= Set::BITS as usize
            && greatest - least >= LEAST_GAP * problem.numbers.len() as i64
            && problem.domains.is_empty()
            && !problem.has_repeats()
    }

    pub fn new(
        view: ExactSums<'a>,
        kernels: Kernels,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let problem = view.problem();
        let groups: Vec<Set> = problem.sums.iter().map(|it| set_of(it.blanks.clone())).collect();
        let fillings =
            meter.within(EFFORT_ON_LISTING, |it| fillings(problem, kernels, it, budget))?;
        let holders =
            |blank| (0..groups.len()).filter(|&it| groups[it] >> blank & 1 == 1).collect();
        let blanks: Vec<_> = (0..problem.cells.len()).map(|it| ((), holders(it))).collect();
        let needs: Vec<i64> = problem.sums.iter().map(|sum| sum.need).collect();
        let symmetry = meter.within(effort_on_symmetry(blanks.len()), |it| {
            Symmetry::find(&needs, &blanks, it, budget)
        })?;
        let mut order = vec![[0; 2]; groups.len()];
        for (lower, higher) in symmetry.ascending() {
            order[lower][0] |= 1 << higher;
            order[higher][1] |= 1 << lower;
        }
        let classes = vec![(set_of(0..blanks.len()), set_of(0..problem.numbers.len()))];
        let mut levels = vec![Level { classes, open: set_of(0..groups.len()), fillings, group: 0 }];
        levels[0].choose_group();
        let unused = Level { fillings: vec![Vec::new(); groups.len()], ..Level::default() };
        levels.resize(groups.len() + 1, unused);
        Ok(Self { problem, groups, order, levels, depth: 0 })
    }

    /// Works out the next level, and says whether every group still has a filling.
    fn take(&mut self, filling: Set, meter: &mut Meter) -> bool {
        let [level, next, ..] = &mut self.levels[self.depth..] else { return false };
        let (own, [higher, lower]) = (self.groups[level.group], self.order[level.group]);
        let parts = |cells: Set, numbers: Set| {
            let parts = level.classes.iter().map(move |it| (it.0 & cells, it.1 & numbers));
            parts.filter(|it| it.0 != 0)
        };
        next.classes.clear();
        next.classes.extend(parts(own, filling));
        next.open = level.open & !(1 << level.group);
        for group in word_ones(next.open) {
            let (cells, before, after) =
                (self.groups[group], &level.fillings[group], &mut next.fillings[group]);
            let crossed = next.classes.iter().filter(|it| it.0 & cells != 0);
            let barred = crossed.clone().fold(filling, |barred, it| barred & !it.1);
            let least = if higher >> group & 1 == 1 { filling } else { 0 };
            let most = if lower >> group & 1 == 1 { filling } else { Set::MAX };
            keep(before, after, |it| (it & barred == 0) & (least <= it) & (it <= most));
            meter.burn(WORK_PER_GROUP + before.len() + 2 * after.len());
            for &(blanks, numbers) in crossed {
                after.retain(|it| (it & numbers).count_ones() == (blanks & cells).count_ones());
            }
            if after.is_empty() {
                return false;
            }
        }
        next.classes.extend(parts(!own, !filling));
        next.choose_group();
        true
    }

    fn values(&self) -> Vec<i64> {
        let mut values = vec![0; self.problem.cells.len()];
        for &(blanks, numbers) in &self.levels[self.depth].classes {
            let pairs = word_ones(blanks).zip(word_ones(numbers));
            pairs.for_each(|(blank, rank)| values[blank] = self.problem.numbers[rank]);
        }
        values
    }
}

impl Level {
    fn choose_group(&mut self) {
        self.group = word_ones(self.open).min_by_key(|&it| self.fillings[it].len()).unwrap_or(0);
    }
}

impl Searcher for Crossings<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        while !meter.is_empty() {
            let level = &mut self.levels[self.depth];
            if level.open == 0 {
                return Some(Verdict::Found(self.values()));
            }
            meter.nodes += 1;
            match level.fillings[level.group].pop() {
                Some(filling) => self.depth += usize::from(self.take(filling, meter)),
                None if self.depth == 0 => return Some(Verdict::exhausted()),
                None => self.depth -= 1,
            }
        }
        None
    }
}

fn set_of(members: impl IntoIterator<Item = usize>) -> Set {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}

/// A filter without a branch, which no processor could foresee.
#[inline]
fn keep(all: &[Set], kept: &mut Vec<Set>, suits: impl Fn(Set) -> bool) {
    kept.resize(all.len(), 0);
    let mut count = 0;
    for &set in all {
        kept[count] = set;
        count += usize::from(suits(set));
    }
    kept.truncate(count);
}

/// Each group's fillings, unless they are too many.
fn fillings(
    problem: &Problem,
    kernels: Kernels,
    meter: &mut Meter,
    budget: &Budget,
) -> Result<Vec<Vec<Set>>, Stop> {
    let (mut subsets, rng) = (Subsets::new(kernels), &mut Rng::with_seed(0));
    subsets.load(problem.numbers.iter().copied());
    let mut all: Vec<Vec<Set>> = Vec::new();
    for sum in &problem.sums {
        let is_like = |it: &Sum| (it.blanks.len(), it.need) == (sum.blanks.len(), sum.need);
        if let Some(like) = problem.sums[..all.len()].iter().position(is_like) {
            all.push(all[like].clone());
            continue;
        }
        let mut own = Vec::new();
        subsets.start(sum.blanks.len(), sum.need, rng, meter);
        let mut next = |meter: &mut Meter| match subsets.next(rng, meter) {
            Next::Found => Some(Some(set_of(subsets.members()))),
            Next::Done => Some(None),
            Next::Paused => None,
        };
        while let Some(filling) = meter.run(budget, &mut next)? {
            own.push(filling);
            (own.len() <= MOST_FILLINGS).then_some(()).ok_or(Stop::Effort)?;
        }
        all.push(own);
    }
    Ok(all)
}
