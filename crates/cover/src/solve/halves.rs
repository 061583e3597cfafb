//! Fills a few large groups of scattered numbers by meeting in the middle (Horowitz and Sahni, 1974).
//!
//! Two handfuls are drawn from the free numbers. The sums of the first's subsets go in a table, in
//! which each subset of the second looks up what it lacks. So 2n steps try n² fillings of a group.
//! A group that fails starts everything afresh, which proves nothing.

use rustc_hash::FxHashMap;

use crate::problem::views::Clusters;
use crate::problem::{Problem, Sum};
use crate::runtime::{Meter, Rng, Searcher, Verdict, with_leftovers};
use crate::tuning::halves::{FEWEST_BLANKS, LEAST_GAP, MOST_GROUPS, SIZES, WORK_PER_SUBSET};

pub(super) struct Halves<'a> {
    problem: &'a Problem,
    rng: Rng,
    /// The numbers that the groups filled so far have left, and those that they took.
    free: Vec<i64>,
    placed: Vec<(usize, i64)>,
    filled: usize,
    /// For each group, how many numbers a handful has. It grows when that group fails.
    sizes: Vec<usize>,
    table: FxHashMap<i64, u32>,
}

impl<'a> Halves<'a> {
    /// Whether the groups are few and large, and exact sums rare.
    pub fn suits(view: Clusters) -> bool {
        let Problem { numbers, sums, .. } = view.problem();
        (1..=MOST_GROUPS).contains(&sums.len())
            && sums.iter().all(|sum| sum.blanks.len() >= FEWEST_BLANKS)
            && numbers[numbers.len() - 1] - numbers[0] >= LEAST_GAP * numbers.len() as i64
    }

    pub fn new(view: Clusters<'a>, seed: u64) -> Self {
        let problem = view.problem();
        Self {
            problem,
            rng: Rng::with_seed(seed),
            free: problem.numbers.clone(),
            placed: Vec::new(),
            filled: 0,
            sizes: vec![*SIZES.start(); problem.sums.len()],
            table: FxHashMap::default(),
        }
    }

    /// Takes a filling of the group out of the free numbers, if the handfuls hold one.
    fn fill(&mut self, sum: &Sum, meter: &mut Meter) -> Option<Vec<i64>> {
        let (free, count) = (&mut self.free, sum.blanks.len());
        self.rng.shuffle(free);
        let size = self.sizes[self.filled];
        let handfuls = free.len().min(2 * size);
        let (drawn, others) = free.split_at_mut(handfuls);
        // The handfuls give half their numbers where they can, which leaves the most subsets.
        let from_handfuls = (handfuls / 2).clamp(count.saturating_sub(others.len()), count);
        let expected = drawn.iter().sum::<i64>() / handfuls as i64 * from_handfuls as i64;
        let (fixed, spare) = others.split_at_mut(count - from_handfuls);
        let mut lack = sum.need - fixed.iter().sum::<i64>();
        for (own, other) in fixed.iter_mut().zip(spare) {
            if (lack + *own - *other - expected).abs() < (lack - expected).abs() {
                lack += *own - *other;
                std::mem::swap(own, other);
            }
        }
        let (first, second) = drawn.split_at(handfuls / 2);
        let from_first = (from_handfuls / 2).min(first.len());
        self.table.clear();
        let mut tried = 0;
        subsets(first, from_first, 0, 0, &mut |total, members| {
            tried += 1;
            self.table.insert(total, members);
            None::<()>
        });
        let members = subsets(second, from_handfuls - from_first, 0, 0, &mut |total, members| {
            tried += 1;
            Some(u64::from(*self.table.get(&(lack - total))?) | u64::from(members) << first.len())
        });
        meter.nodes += tried as u64;
        meter.burn(10 * free.len() + WORK_PER_SUBSET * tried);
        let (members, mut places) = (members?, 0..);
        let fixed = handfuls..handfuls + count - from_handfuls;
        let is_taken = |at: usize| fixed.contains(&at) || at < handfuls && members >> at & 1 == 1;
        Some(free.extract_if(.., |_| places.next().is_some_and(is_taken)).collect())
    }
}

/// Visits the total and the members, as bits, of each subset of so many numbers, until it answers.
fn subsets<T>(
    numbers: &[i64],
    count: usize,
    total: i64,
    members: u32,
    visit: &mut impl FnMut(i64, u32) -> Option<T>,
) -> Option<T> {
    let Some(fewer) = count.checked_sub(1) else { return visit(total, members) };
    (fewer..numbers.len()).find_map(|last| {
        subsets(&numbers[..last], fewer, total + numbers[last], members | 1 << last, visit)
    })
}

impl Searcher for Halves<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        let problem = self.problem;
        while let Some(sum) = problem.sums.get(self.filled) {
            if meter.is_empty() {
                return None;
            } else if let Some(numbers) = self.fill(sum, meter) {
                self.placed.extend(sum.blanks.iter().copied().zip(numbers));
                self.filled += 1;
            } else {
                self.sizes[self.filled] = (self.sizes[self.filled] + 1).min(*SIZES.end());
                self.free.clone_from(&problem.numbers);
                (self.placed, self.filled) = (Vec::new(), 0);
            }
        }
        Some(Verdict::Found(with_leftovers(&problem.numbers, self.placed.drain(..))))
    }
}
