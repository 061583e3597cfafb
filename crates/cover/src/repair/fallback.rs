//! Repairs without proof, found beside the complete search so that there is always a best so far.
//!
//! One way is to anneal. The other is to blank the most suspect cells and solve what is left; with
//! every cell blank, that also finds out a puzzle which no repair can save.

use super::anneal::anneal;
use super::damage::{Damage, problem_with};
use super::ties::Ties;
use crate::problem::Reason;
use crate::runtime::{Budget, Rng, Stop, Verdict};
use crate::solve::solve_problem;

/// How many times the solver is called in a turn, once there is a repair to beat.
const REFILLS: u64 = 8;

pub(super) struct Fallback<'a> {
    damage: &'a Damage<'a>,
    common_sum: i64,
    /// The copy with each number once: repeats and blanks hold the missing numbers.
    start: Vec<usize>,
    /// How many wrong groups hold each cell.
    suspicion: Vec<f64>,
    rng: Rng,
}

impl<'a> Fallback<'a> {
    pub fn new(damage: &'a Damage<'a>, common_sum: i64, seed: u64) -> Self {
        let is_wrong = |group| damage.lack(group, common_sum, |cell| damage.written[cell]) != 0;
        let wrong: Vec<bool> = (0..damage.group_count()).map(is_wrong).collect();
        let suspicion: Vec<f64> = (0..damage.cell_count())
            .map(|cell| damage.groups_of[cell].iter().filter(|&&group| wrong[group]).count())
            .map(|count| count as f64)
            .collect();
        let start = each_number_once(damage, &suspicion);
        Self { damage, common_sum, start, suspicion, rng: Rng::with_seed(seed) }
    }

    /// Works for about `effort` units. Gives the reason if it finds that there is no repair.
    pub fn run(
        &mut self,
        effort: u64,
        lower_bound: usize,
        ties: &mut Ties,
        budget: &Budget,
    ) -> Result<Option<Reason>, Stop> {
        if ties.size() != Some(lower_bound) {
            let start = (self.start.as_slice(), self.common_sum);
            anneal(self.damage, start, effort * 3 / 4, &mut self.rng, ties, budget)?;
        }
        let Some(size) = ties.size() else {
            return self.find_any(effort, lower_bound, ties, budget);
        };
        for _ in 0..REFILLS {
            let blanks = self.rng.usize((size * 3 / 4).max(lower_bound)..=size);
            self.refill(blanks, effort / 4 / REFILLS, ties, budget)?;
        }
        Ok(None)
    }

    /// Blanks more and more cells, until the solver fills them or has had them all.
    fn find_any(
        &mut self,
        effort: u64,
        mut blanks: usize,
        ties: &mut Ties,
        budget: &Budget,
    ) -> Result<Option<Reason>, Stop> {
        let all = self.damage.cell_count();
        while blanks < all && ties.size().is_none() {
            self.refill(blanks, effort / REFILLS, ties, budget)?;
            blanks = 2 * blanks + 1;
        }
        if ties.size().is_some() { Ok(None) } else { self.refill(all, effort, ties, budget) }
    }

    /// Solves the copy with about so many cells blank. Gives the reason if it has no solution.
    fn refill(
        &mut self,
        blanks: usize,
        effort: u64,
        ties: &mut Ties,
        budget: &Budget,
    ) -> Result<Option<Reason>, Stop> {
        budget.check()?;
        let damage = self.damage;
        let mut cells: Vec<_> = self.start.iter().map(|&rank| Some(damage.values[rank])).collect();
        self.suspects(blanks).for_each(|cell| cells[cell] = None);
        let problem = match problem_with(damage.puzzle, cells.clone()) {
            Ok(problem) => problem,
            Err(reason) => return Ok(Some(reason)),
        };
        match solve_problem(&problem, self.rng.u64(..), effort, budget) {
            Verdict::Found(values) => {
                problem.place(&values, &mut cells);
                ties.offer_filling(cells.iter().filter_map(|&value| damage.numbers().rank(value?)));
                Ok(None)
            }
            Verdict::Impossible(reason) => Ok(Some(reason)),
            Verdict::Stopped(Stop::Effort | Stop::Memory) => Ok(None),
            Verdict::Stopped(stop) => Err(stop),
        }
    }

    /// The cells that have changed already, then those in the most wrong groups, give or take.
    fn suspects(&mut self, count: usize) -> impl Iterator<Item = usize> {
        let Damage { written, pinned, .. } = self.damage;
        let mut scored: Vec<(f64, usize)> = Vec::new();
        for cell in (0..written.len()).filter(|&cell| pinned[cell].is_none()) {
            let is_changed = written[cell] != Some(self.start[cell]);
            let score = if is_changed { f64::INFINITY } else { self.suspicion[cell] };
            scored.push((score + 1.5 * self.rng.f64(), cell));
        }
        if count < scored.len() {
            scored.select_nth_unstable_by(count, |a, b| b.0.total_cmp(&a.0));
        }
        scored.into_iter().take(count).map(|(_, cell)| cell)
    }
}

fn each_number_once(damage: &Damage, suspicion: &[f64]) -> Vec<usize> {
    let mut ranks = damage.pinned.clone();
    let mut is_placed = vec![false; ranks.len()];
    ranks.iter().flatten().for_each(|&rank| is_placed[rank] = true);
    let mut missing = Vec::new();
    for rank in (0..ranks.len()).filter(|&rank| !is_placed[rank]) {
        let holders = damage.holders[rank].iter().filter(|&&cell| ranks[cell].is_none());
        match holders.min_by(|&&a, &&b| suspicion[a].total_cmp(&suspicion[b])) {
            Some(&cell) => ranks[cell] = Some(rank),
            None => missing.push(rank),
        }
    }
    ranks.into_iter().filter_map(|rank| rank.or_else(|| missing.pop())).collect()
}
