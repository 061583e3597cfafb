//! Complete search for any problem, a blank at a step, with propagation between steps.
//!
//! It tries a number in the blank that has the fewest left for the failures its sums have caused,
//! and on a conflict removes that number instead.

use std::sync::Arc;

use super::Propagator;
use super::constraints::Constraints;
use super::domains::Conflict;
use crate::problem::Problem;
use crate::runtime::{Budget, Meter, Restarts, Rng, Searcher, Stop, Verdict};
use crate::tuning::branching::RESTART_FAILURES;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The rules must run, even if no blank has changed.
    Starting,
    Searching,
    AtFilling,
    Exhausted,
}

#[derive(Clone)]
pub(crate) struct Branching {
    constraints: Arc<Constraints>,
    propagator: Propagator,
    decisions: Vec<Decision>,
    /// Where one filling is enough, numbers are tried at random and the search restarts. That
    /// keeps the failure weights, and whatever was removed at the root.
    randomness: Option<(Rng, Restarts)>,
    stage: Stage,
}

#[derive(Clone)]
struct Decision {
    blank: usize,
    rank: usize,
    mark: usize,
}

/// What the rules leave of some assumptions.
pub(crate) enum Fork {
    Dead,
    Filled,
    /// The blank to decide next, and the ranks that it may take.
    On(usize, Vec<usize>),
}

impl Branching {
    /// A search that meets every placement once, in a fixed order.
    pub fn new(constraints: Arc<Constraints>) -> Self {
        let mut propagator = Propagator::new(&constraints);
        let mut barred = constraints.barred.iter().cloned();
        let is_alive = barred.all(|(it, ranks)| propagator.domains.remove_range(it, ranks).is_ok());
        let stage = if is_alive { Stage::Starting } else { Stage::Exhausted };
        Self { constraints, propagator, decisions: Vec::new(), randomness: None, stage }
    }

    /// A search for any one solution of a problem.
    pub fn for_any(problem: &Problem, seed: u64) -> Result<Self, Stop> {
        let classes = problem.twin_classes();
        let constraints = Constraints::new(problem)?
            .with_implied_sums(problem, &mut Meter::new(u64::MAX))
            .with_twins_ascending(classes.iter().map(|class| &class.blanks));
        Ok(Self::new(Arc::new(constraints)).at_random(seed))
    }

    /// The first `most` placements of a problem that have their twins ascending.
    pub fn some(
        problem: &Problem,
        most: usize,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Vec<Vec<i64>>, Stop> {
        let classes = problem.twin_classes();
        let twins = classes.iter().map(|class| &class.blanks);
        Self::new(Arc::new(Constraints::new(problem)?.with_twins_ascending(twins)))
            .next_fillings(most, meter, budget)
    }

    /// The next `most` fillings, or all that are left.
    pub fn next_fillings(
        &mut self,
        most: usize,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Vec<Vec<i64>>, Stop> {
        let mut found = Vec::new();
        while found.len() < most && meter.run(budget, |meter| self.next_filling(meter))? {
            found.push(self.values());
        }
        Ok(found)
    }

    /// Tries numbers at random and restarts, so only the first filling counts.
    pub fn at_random(self, seed: u64) -> Self {
        Self { randomness: Some((Rng::with_seed(seed), Restarts::after(RESTART_FAILURES))), ..self }
    }

    /// Keeps to the placements that have this rank in this blank. Call it before the search.
    pub fn assume(&mut self, (blank, rank): (usize, usize)) {
        if self.propagator.domains.keep_range(blank, rank..rank + 1).is_err() {
            self.stage = Stage::Exhausted;
        }
    }

    /// Runs the rules on the assumptions, unless the work runs out first.
    pub fn fork(&mut self, meter: &mut Meter) -> Option<Fork> {
        while self.stage != Stage::Exhausted && !self.is_at_rest() {
            if meter.is_empty() {
                return None;
            }
            self.sweep(meter);
        }
        self.propagator.domains.commit();
        Some(match self.most_urgent_blank() {
            _ if self.stage == Stage::Exhausted => Fork::Dead,
            Some(blank) => Fork::On(blank, self.propagator.domains.ranks(blank).collect()),
            None => Fork::Filled,
        })
    }

    /// The numbers that the rules leave to some blank, as far as they get with the work allowed.
    /// `None` if they leave no filling.
    pub fn usable_numbers(mut self, meter: &mut Meter) -> Option<Vec<i64>> {
        if let Some(Fork::Dead) = self.fork(meter) {
            return None;
        }
        let Self { constraints, propagator: Propagator { domains, .. }, .. } = &self;
        let is_usable =
            |&rank: &usize| (0..constraints.blanks()).any(|it| domains.contains(it, rank));
        Some(
            (0..constraints.numbers.len())
                .filter(is_usable)
                .map(|it| constraints.numbers[it])
                .collect(),
        )
    }

    /// Searches on: `Some(true)` at the next filling, `Some(false)` if there is none, and `None`
    /// when the work runs out.
    pub fn next_filling(&mut self, meter: &mut Meter) -> Option<bool> {
        if self.stage == Stage::AtFilling {
            self.retreat();
        }
        while self.stage != Stage::Exhausted {
            if meter.is_empty() {
                return None;
            } else if !self.is_at_rest() {
                self.sweep(meter);
            } else if let Some((blank, rank)) = self.choice() {
                meter.nodes += 1;
                let domains = &mut self.propagator.domains;
                self.decisions.push(Decision { blank, rank, mark: domains.mark() });
                self.assume((blank, rank));
            } else {
                debug_assert!(self.propagator.domains.is_consistent());
                debug_assert_eq!(self.propagator.domains.open(), 0);
                self.stage = Stage::AtFilling;
                self.propagator.note_filling();
                return Some(true);
            }
        }
        Some(false)
    }

    /// At a filling, the number in each blank.
    pub fn values(&self) -> Vec<i64> {
        let number = |blank| self.constraints.numbers[self.propagator.domains.lowest(blank)];
        (0..self.constraints.blanks()).map(number).collect()
    }

    fn is_at_rest(&self) -> bool {
        self.stage != Stage::Starting && self.propagator.is_at_rest()
    }

    fn sweep(&mut self, meter: &mut Meter) {
        self.stage = Stage::Searching;
        if let Err(Conflict) = self.propagator.sweep(&self.constraints, meter) {
            self.retreat();
        }
    }

    fn most_urgent_blank(&self) -> Option<usize> {
        let Propagator { domains, weights, .. } = &self.propagator;
        let open = (0..weights.len()).filter(|&blank| domains.size(blank) > 1);
        let urgencies = open.map(|blank| (domains.size(blank) as f32 / weights[blank], blank));
        urgencies.min_by(|a, b| a.0.total_cmp(&b.0)).map(|urgent| urgent.1)
    }

    fn choice(&mut self) -> Option<(usize, usize)> {
        if self.propagator.advice.is_some() {
            return self.propagator.advice;
        }
        let (blank, domains) = (self.most_urgent_blank()?, &self.propagator.domains);
        let position =
            self.randomness.as_mut().map_or(0, |(rng, _)| rng.usize(..domains.size(blank)));
        Some((blank, domains.ranks(blank).nth(position)?))
    }

    /// Takes back the last decision and rules it out.
    fn retreat(&mut self) {
        let domains = &mut self.propagator.domains;
        self.stage = Stage::Searching;
        while let Some(Decision { blank, rank, mark }) = self.decisions.pop() {
            if let (Some(root), Some((_, restarts))) =
                (self.decisions.first(), &mut self.randomness)
                && restarts.is_due_after(1)
            {
                domains.restore(root.mark);
                return self.decisions.clear();
            }
            domains.restore(mark);
            if domains.remove(blank, rank).is_ok() {
                return;
            }
        }
        self.stage = Stage::Exhausted;
    }
}

impl Searcher for Branching {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        let is_found = self.next_filling(meter)?;
        Some(if is_found { Verdict::Found(self.values()) } else { Verdict::exhausted() })
    }
}
