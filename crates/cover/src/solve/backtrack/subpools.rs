//! Solves a large puzzle by dealing its pool into subpools and searching each subpool on its own.
//!
//! This finds solutions and never proves anything: a subpool can fail where the puzzle would not.

use super::clusters::ClusterSearch;
use super::deal::Dealer;
use crate::problem::views::Clusters;
use crate::problem::{Problem, Sum};
use crate::runtime::{Meter, Stop};
use crate::solve::context::Context;
use crate::tuning::subpools::{
    BATCH, FEWEST_BLANKS, NEIGHBOURS_LEFT_OVER, SUBPOOL_SIZES, TASKS, USUAL_SUBPOOL_SIZE,
    WORK_PER_SUBPOOL,
};

/// A problem's clusters, gathered into those that are searched together.
pub(in crate::solve) struct Subpools<'a> {
    view: Clusters<'a>,
    clusters: Vec<&'a Sum>,
    size: usize,
}

/// What came of one deal.
pub(in crate::solve) struct Deal {
    /// A number for each blank that is not left over.
    pub values: Vec<i64>,
    /// The part still to be solved, if some subpool failed.
    pub leftover: Option<Problem>,
}

type Subpool<'a> = &'a [&'a Sum];

impl<'a> Subpools<'a> {
    /// `None` if the problem does not lend itself to dealing.
    pub fn of(view: Clusters<'a>, super_group: Option<usize>) -> Option<Self> {
        let problem = view.problem();
        let size = super_group.filter(|size| SUBPOOL_SIZES.contains(size));
        let blanks = || problem.sums.iter().map(|sum| sum.blanks.len());
        if problem.sums.len() < 2 * size.unwrap_or(USUAL_SUBPOOL_SIZE)
            || blanks().any(|blanks| blanks < FEWEST_BLANKS)
            || blanks().sum::<usize>() < problem.numbers.len()
        {
            return None;
        }
        let mut clusters: Vec<&Sum> = problem.sums.iter().collect();
        if size.is_none() {
            clusters.sort_by(|a, b| b.cmp_by_mean(a));
        }
        Some(Self { view, clusters, size: size.unwrap_or(USUAL_SUBPOOL_SIZE) })
    }

    pub fn deal_and_search(&self, context: &Context) -> Result<Deal, Stop> {
        let (even, last) =
            self.clusters.split_at((self.clusters.len() / self.size - 1) * self.size);
        let subpools: Vec<Subpool> = even.chunks(self.size).chain([last]).collect();
        let mut dealer = Dealer::new(&self.view.problem().numbers, context.seed);
        let mut filling =
            Filling { values: vec![0; self.view.problem().numbers.len()], is_solved: Vec::new() };
        let mut batches = subpools.chunks(BATCH);
        let mut deal_batch = || -> Result<Vec<_>, Stop> {
            let batch = batches.next().unwrap_or_default().iter();
            batch
                .map(|&subpool| context.budget.check().map(|()| (subpool, dealer.subpool(subpool))))
                .collect()
        };
        let (mut dealt, mut searched) = (deal_batch()?, Vec::new());
        while !dealt.is_empty() {
            context.budget.set_fraction(filling.is_solved.len() as f64 / subpools.len() as f64);
            let tasks: Vec<_> = dealt.chunks(dealt.len().div_ceil(TASKS)).collect();
            let search = || context.for_each_part(tasks, |task| search_subpools(task, context));
            // What one thread must do alone is done during a search, so that no other waits.
            let chores = || filling.record(searched).and_then(|()| deal_batch());
            let (next, results) = context.both(chores, search);
            (dealt, searched) = (next?, results);
        }
        filling.record(searched)?;
        let Filling { values, is_solved } = filling;
        let leftover =
            is_solved.contains(&false).then(|| self.leftover(&subpools, &is_solved, &values));
        Ok(Deal { values, leftover })
    }

    fn leftover(&self, subpools: &[Subpool], is_solved: &[bool], values: &[i64]) -> Problem {
        let around = |index: usize| {
            index.saturating_sub(NEIGHBOURS_LEFT_OVER)
                ..subpools.len().min(index + NEIGHBOURS_LEFT_OVER + 1)
        };
        let is_kept: Vec<bool> =
            (0..subpools.len()).map(|index| !is_solved[around(index)].contains(&false)).collect();
        let clusters = |kept: bool| {
            let chosen =
                subpools.iter().zip(&is_kept).filter(move |(_, is_kept)| **is_kept == kept);
            chosen.flat_map(|(subpool, _)| subpool.iter().copied())
        };
        let mut used: Vec<i64> =
            clusters(true).flat_map(|it| &it.blanks).map(|&blank| values[blank]).collect();
        used.sort_unstable();
        let mut used = used.iter().peekable();
        let unused =
            self.view.problem().numbers.iter().filter(|number| used.next_if_eq(number).is_none());
        self.view.part(&clusters(false).collect::<Vec<_>>(), unused.copied().collect())
    }
}

/// What the subpools searched so far have given.
struct Filling {
    values: Vec<i64>,
    is_solved: Vec<bool>,
}

impl Filling {
    fn record(&mut self, tasks: Vec<Result<Searched, Stop>>) -> Result<(), Stop> {
        for task in tasks {
            let Searched { is_solved, placements } = task?;
            self.is_solved.extend(is_solved);
            placements.into_iter().for_each(|(blank, value)| self.values[blank] = value);
        }
        Ok(())
    }
}

/// Which of a task's subpools were solved, and a number for each blank of those.
#[derive(Default)]
struct Searched {
    is_solved: Vec<bool>,
    placements: Vec<(usize, i64)>,
}

fn search_subpools(
    dealt: &[(Subpool, Option<Vec<i64>>)],
    context: &Context,
) -> Result<Searched, Stop> {
    let mut search = ClusterSearch::new(context.kernels);
    let mut searched = Searched::default();
    for (subpool, numbers) in dealt {
        let mut meter = Meter::new(WORK_PER_SUBPOOL);
        let is_solved = numbers.as_ref().is_some_and(|numbers| {
            let seed = context.seed_for(subpool[0].group as u64);
            search.load(numbers.iter().copied(), subpool.iter().copied(), seed);
            search.run(&mut meter) == Some(true)
        });
        context.budget.spend(meter.nodes)?;
        searched.is_solved.push(is_solved);
        if is_solved {
            searched.placements.extend(search.placements());
        }
    }
    Ok(searched)
}
