//! Backtracking over whole clusters.
//!
//! The largest free number must go somewhere. Each level tries it in every open cluster, with
//! every completion of that cluster. Clusters of the same size and need are tried as one, so no
//! solution is met twice. A level is cut off when the clusters that lack least could not be
//! filled even with the smallest numbers, or those that lack most with the largest.

use crate::collections::BitSet;
use crate::problem::Sum;
use crate::problem::views::Clusters;
use crate::runtime::{Meter, Restarts, Rng, Searcher, Stop, Verdict, with_leftovers};
use crate::simd::Kernels;
use crate::solve::subsets::{Next, Subsets};
use crate::tuning::clusters::{MOST_LISTED, RESTART_WORK, RESTART_WORK_PER_NUMBER};

/// The search of one pool. It can be loaded again and again without allocating.
pub(in crate::solve) struct ClusterSearch<'a> {
    kernels: Kernels,
    rng: Rng,
    numbers: Vec<i64>,
    /// In descending order of need per blank.
    clusters: Vec<Cluster<'a>>,
    free: BitSet,
    /// How many of the free numbers go to blanks in no group.
    spare: usize,
    levels: Vec<Level>,
    depth: usize,
    restarts: Restarts,
}

struct Cluster<'a> {
    sum: &'a Sum,
    is_open: bool,
}

struct Level {
    /// The ranks of the numbers that were free here, ascending. The last is being placed.
    ranks: Vec<usize>,
    completions: Subsets,
    /// The cluster that is being tried; one past the last stands for a blank in no group.
    cluster: Option<usize>,
}

impl<'a> ClusterSearch<'a> {
    pub fn new(kernels: Kernels) -> Self {
        Self {
            kernels,
            rng: Rng::with_seed(0),
            numbers: Vec::new(),
            clusters: Vec::new(),
            free: BitSet::default(),
            spare: 0,
            levels: Vec::new(),
            depth: 0,
            restarts: Restarts::after(RESTART_WORK),
        }
    }

    /// The search of a whole problem with separate groups, if it fits in memory.
    pub fn of(view: Clusters<'a>, seed: u64, kernels: Kernels) -> Result<Self, Stop> {
        let problem = view.problem();
        let grouped: usize = problem.sums.iter().map(|sum| sum.blanks.len()).sum();
        let levels = problem.sums.len() + problem.numbers.len() - grouped;
        if levels.saturating_mul(problem.numbers.len()) / 2 > MOST_LISTED {
            return Err(Stop::Memory);
        }
        let mut search = Self::new(kernels);
        search.load(problem.numbers.iter().copied(), &problem.sums, seed);
        Ok(search)
    }

    pub fn load(
        &mut self,
        numbers: impl Iterator<Item = i64>,
        sums: impl IntoIterator<Item = &'a Sum>,
        seed: u64,
    ) {
        self.rng = Rng::with_seed(seed);
        self.numbers.clear();
        self.numbers.extend(numbers);
        self.numbers.sort_unstable();
        self.clusters.clear();
        self.clusters.extend(sums.into_iter().map(|sum| Cluster { sum, is_open: true }));
        self.clusters.sort_by(|a, b| b.sum.cmp_by_mean(a.sum));
        let descent = (self.numbers.len() * self.clusters.len()) as u64 * RESTART_WORK_PER_NUMBER;
        self.restarts = Restarts::after(RESTART_WORK + descent);
        self.restart();
    }

    /// Searches on: `Some(true)` at a solution, `Some(false)` if there is none.
    pub fn run(&mut self, meter: &mut Meter) -> Option<bool> {
        if self.depth == 0 && !self.descend(meter) {
            return Some(self.is_solved());
        }
        while !meter.is_empty() {
            let before = meter.left();
            if let Some(is_solved) = self.step(meter) {
                return Some(is_solved);
            }
            if self.restarts.is_due_after(before.abs_diff(meter.left())) {
                self.restart();
                self.descend(meter);
            }
        }
        None
    }

    /// After a solution, each grouped blank with its number.
    pub fn placements(&self) -> impl Iterator<Item = (usize, i64)> + '_ {
        self.levels[..self.depth].iter().flat_map(|level| {
            let cluster = level.cluster.and_then(|index| self.clusters.get(index));
            let blanks = cluster.map_or(&[][..], |cluster| &cluster.sum.blanks);
            blanks.iter().rev().copied().zip(level.taken().map(|rank| self.numbers[rank]))
        })
    }

    fn restart(&mut self) {
        self.free.fill(self.numbers.len());
        self.spare = self.numbers.len();
        for cluster in &mut self.clusters {
            cluster.is_open = true;
            self.spare -= cluster.sum.blanks.len();
        }
        self.depth = 0;
    }

    fn is_solved(&self) -> bool {
        self.clusters.iter().all(|cluster| !cluster.is_open)
    }

    /// Makes the deepest level's next choice, or leaves the level.
    fn step(&mut self, meter: &mut Meter) -> Option<bool> {
        let level = &mut self.levels[self.depth - 1];
        match level.completions.next(&mut self.rng, meter) {
            Next::Paused => return None,
            Next::Found => {
                self.apply_choice(true);
                if self.descend(meter) {
                    return None;
                } else if self.is_solved() {
                    return Some(true);
                }
            }
            Next::Done if self.try_next_cluster(meter) => return None,
            Next::Done if self.depth == 1 => return Some(false),
            Next::Done => self.depth -= 1,
        }
        self.apply_choice(false);
        None
    }

    /// Makes or takes back the deepest level's choice.
    fn apply_choice(&mut self, is_made: bool) {
        let level = &self.levels[self.depth - 1];
        for rank in level.taken() {
            if is_made { self.free.remove(rank) } else { self.free.insert(rank) }
        }
        match level.cluster.and_then(|index| self.clusters.get_mut(index)) {
            Some(cluster) => cluster.is_open = !is_made,
            None if is_made => self.spare -= 1,
            None => self.spare += 1,
        }
    }

    /// Opens a level, unless nothing is left to fill or the bounds rule it out.
    fn descend(&mut self, meter: &mut Meter) -> bool {
        if self.depth == self.levels.len() {
            let completions = Subsets::new(self.kernels);
            self.levels.push(Level { ranks: Vec::new(), completions, cluster: None });
        }
        let ranks = &mut self.levels[self.depth].ranks;
        ranks.clear();
        self.free.iter().for_each(|rank| ranks.push(rank));
        meter.burn(40 + 4 * ranks.len() + 2 * self.clusters.len());
        if self.is_solved() || !self.is_within_bounds(&self.levels[self.depth].ranks) {
            return false;
        }
        let level = &mut self.levels[self.depth];
        let rest = &level.ranks[..level.ranks.len() - 1];
        level.completions.load(rest.iter().map(|&rank| self.numbers[rank]));
        level.cluster = None;
        self.depth += 1;
        true
    }

    fn is_within_bounds(&self, free: &[usize]) -> bool {
        let open = || self.clusters.iter().filter(|it| it.is_open).map(|it| it.sum);
        let numbers = || free.iter().map(|&rank| self.numbers[rank]);
        // With no number to spare, each of the two bounds implies the other.
        surpluses(open(), numbers().rev()).all(|surplus| surplus >= 0)
            && (self.spare == 0 || surpluses(open().rev(), numbers()).all(|surplus| surplus <= 0))
    }

    fn try_next_cluster(&mut self, meter: &mut Meter) -> bool {
        let level = &mut self.levels[self.depth - 1];
        let shape = |cluster: &Cluster| (cluster.sum.blanks.len(), cluster.sum.need);
        let tried = level.cluster.and_then(|index| self.clusters.get(index)).map(shape);
        let from = level.cluster.map_or(0, |index| index + 1);
        let is_new = |&index: &usize| match self.clusters.get(index) {
            Some(cluster) => cluster.is_open && Some(shape(cluster)) != tried,
            None => self.spare > 0,
        };
        let Some(index) = (from..=self.clusters.len()).find(is_new) else { return false };
        let largest = self.numbers[level.ranks[level.ranks.len() - 1]];
        let (size, need) = self.clusters.get(index).map_or((1, largest), shape);
        level.cluster = Some(index);
        level.completions.start(size - 1, need - largest, &mut self.rng, meter);
        meter.burn(30);
        true
    }
}

impl Level {
    /// The ranks that the current choice takes.
    fn taken(&self) -> impl Iterator<Item = usize> + '_ {
        let positions = std::iter::once(self.ranks.len() - 1).chain(self.completions.members());
        positions.map(|position| self.ranks[position])
    }
}

/// Hands out `numbers` in turn; after each sum, how far they exceed the needs so far.
fn surpluses<'a>(
    sums: impl Iterator<Item = &'a Sum>,
    mut numbers: impl Iterator<Item = i64>,
) -> impl Iterator<Item = i128> {
    sums.scan(0, move |surplus, sum| {
        *surplus += i128::from(numbers.by_ref().take(sum.blanks.len()).sum::<i64>() - sum.need);
        Some(*surplus)
    })
}

impl Searcher for ClusterSearch<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        Some(match self.run(meter)? {
            true => Verdict::Found(with_leftovers(&self.numbers, self.placements())),
            false => Verdict::exhausted(),
        })
    }
}
