//! Exact counts: over each common sum, the product of the independent blocks.
//!
//! A method counts *partitions*: the ways to hand the numbers to the classes of twin cells.
//! Placements and solutions are fixed multiples of that.

mod checkpoint;
mod choice;
mod conditions;
mod cut;
mod fingerprint;
mod ledger;
mod loops;
mod ranked;
mod search;
mod share;
mod sweep;

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use self::choice::Job;
use self::ledger::Ledger;
use super::candidates::{candidate_sums, middle_first};
use super::error::{CountError, within_limit};
use super::system::{MAX_BLANKS, System};
use crate::implied::forced_sum;
use crate::problem::{Interchange, Problem, Reason};
use crate::runtime::{Budget, Options};
use model::Puzzle;

pub use checkpoint::{Checkpoint, Mismatch};
pub use choice::Method;
pub(super) use cut::Cut;
pub use fingerprint::{fingerprint, has_fingerprint};
pub(super) use loops::ListedLoops;
pub(super) use search::Search;
pub use share::{BadShare, Share};

/// How to count exactly.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The most bytes for the process to hold. By default, most of what the machine and the
    /// process's limits allow; never more than they allow.
    pub memory: Option<u64>,
    /// The method. Two of them on one puzzle check each other.
    pub method: Method,
    /// The part to count. All the shares of one count must be given the same method.
    pub share: Share,
}

/// An exact count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The fillings that really differ: see the [module](super).
    pub solutions: BigUint,
    /// Every way to fill the cells.
    pub placements: BigUint,
    /// Where the common sum is open, each one that has a filling, ascending.
    pub by_sum: Vec<CountAtSum>,
    /// Why the count is 0, where arithmetic alone shows it.
    pub reason: Option<Reason>,
    /// For one of several shares, the digest of how the count was cut. Shares add up only if their
    /// plans are equal, and their puzzles' [`fingerprint`]s.
    pub plan: Option<String>,
}

impl Count {
    fn of_partitions(partitions: BigUint, interchange: &Interchange) -> Self {
        let solutions = &partitions / interchange.group_orders();
        Self { solutions, placements: partitions * interchange.twin_orders(), ..Self::default() }
    }
}

/// The part of a [`Count`] that has one common sum.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountAtSum {
    /// The common sum.
    pub sum: i64,
    /// The solutions with that sum.
    pub solutions: BigUint,
    /// The placements with that sum.
    pub placements: BigUint,
}

/// Counts the puzzle's solutions and placements exactly.
pub fn exact(puzzle: &Puzzle, settings: &Settings, options: &Options) -> Result<Count, CountError> {
    Counter::new(puzzle, settings, Ledger::new(settings.share)).planned_count(options)
}

/// Counts as [`exact`] does, going on `from` the checkpoint of an earlier run if there is one.
///
/// `save` is given a checkpoint on the calling thread: at the start, every ten seconds or so, and
/// at the end, also when a limit or [`Options::cancel`] ends the run. Breaking cancels the count.
/// It is given none until all of `from` is seen to fit, so one that is refused is never replaced.
///
/// ```
/// use std::ops::ControlFlow::Continue;
/// use cover::count::{Settings, resumable};
///
/// let (puzzle, options) = (cover::catalogue::lookup("star(7)")?, cover::Options::default());
/// let mut last = None;
/// let count = resumable(&puzzle, &Settings::default(), &options, None, |checkpoint| {
///     last = Some(checkpoint.clone());
///     Continue(())
/// })?;
/// let again = resumable(&puzzle, &Settings::default(), &options, last.as_ref(), |_| Continue(()))?;
/// assert_eq!(again, count);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn resumable(
    puzzle: &Puzzle,
    settings: &Settings,
    options: &Options,
    from: Option<&Checkpoint>,
    mut save: impl FnMut(&Checkpoint) -> ControlFlow<()>,
) -> Result<Count, CountError> {
    let ledger = Ledger::keeping(puzzle, settings.share, from, &mut save)?;
    let mut counter = Counter::new(puzzle, settings, ledger);
    let count = counter.planned_count(options);
    // Nothing is left to cancel.
    let _ = counter.ledger.save();
    count
}

struct Counter<'a> {
    puzzle: &'a Puzzle,
    settings: Settings,
    ledger: Ledger<'a>,
    /// The partitions of systems counted in this call: blocks repeat, and sums mirror one another.
    known: FxHashMap<(System, Share), BigUint>,
}

impl<'a> Counter<'a> {
    fn new(puzzle: &'a Puzzle, settings: &Settings, ledger: Ledger<'a>) -> Self {
        Self { puzzle, settings: *settings, ledger, known: FxHashMap::default() }
    }

    fn planned_count(&mut self, options: &Options) -> Result<Count, CountError> {
        let (count, plan) = (self.count(options)?, self.ledger.close()?);
        Ok(Count { plan: (self.settings.share != Share::WHOLE).then_some(plan), ..count })
    }

    fn count(&mut self, options: &Options) -> Result<Count, CountError> {
        let budget = Budget::start(options).within_memory(self.settings.memory);
        let none = |reason| Ok(Count { reason: Some(reason), ..Count::default() });
        let blanks = self.puzzle.fixed_cells().iter().filter(|cell| cell.is_none()).count();
        within_limit(blanks, MAX_BLANKS, "blanks for a count")?;
        let problem = match Problem::new(self.puzzle) {
            Ok(problem) => problem,
            Err(reason) => return none(reason),
        };
        // Of several named sums, none is the common one.
        if !problem.is_open() || self.puzzle.with_common_sum(None).is_err() {
            return self.closed(&problem, &budget);
        }
        let forced = problem.is_plain().then(|| forced_sum(&problem)).flatten();
        let sums = match (problem.common_sums(), forced) {
            (Ok(_), Some(sum)) => vec![sum],
            (Ok(range), None) => middle_first(candidate_sums(&problem, range, &budget)?),
            (Err(reason), _) => return none(reason),
        };
        let mut total = Count::default();
        for (index, &sum) in sums.iter().enumerate() {
            budget.check()?;
            let Ok(closed) = problem.with_common_sum(sum) else { continue };
            let Count { solutions, placements, .. } =
                self.closed(&closed, &budget.part(index, sums.len()))?;
            if solutions != BigUint::ZERO {
                total.solutions += &solutions;
                total.placements += &placements;
                total.by_sum.push(CountAtSum { sum, solutions, placements });
            }
        }
        total.by_sum.sort_by_key(|part| part.sum);
        Ok(total)
    }

    fn closed(&mut self, problem: &Problem, budget: &Budget) -> Result<Count, CountError> {
        if !problem.is_plain() || problem.is_open() {
            return self.with_conditions(problem, budget);
        }
        let Some(mut blocks) = System::blocks_of(problem) else { return Ok(Count::default()) };
        // Small blocks first: one without a filling spares counting the large ones.
        blocks.sort_by(|a, b| (a.numbers.len(), a).cmp(&(b.numbers.len(), b)));
        // A share of a product is a share of one factor, times the whole of the others.
        let largest = blocks.pop();
        let runs: Vec<_> = blocks.chunk_by(System::eq).collect();
        let mut partitions = BigUint::from(1_u8);
        for (index, run) in runs.iter().enumerate() {
            let ways =
                self.partitions(&run[0], Share::WHOLE, &budget.part(index, runs.len() + 1))?;
            if ways == BigUint::ZERO {
                return Ok(Count::default());
            }
            partitions *= ways.pow(run.len() as u32);
        }
        let share = self.settings.share;
        partitions *= match largest {
            Some(block) => {
                self.partitions(&block, share, &budget.part(runs.len(), runs.len() + 1))?
            }
            None => u8::from(share.takes(0)).into(),
        };
        Ok(Count::of_partitions(partitions, &Interchange::of(self.puzzle, problem)))
    }

    fn partitions(
        &mut self,
        system: &System,
        share: Share,
        budget: &Budget,
    ) -> Result<BigUint, CountError> {
        const MOST_REMEMBERED: usize = 256;
        let key = (system.clone(), share);
        if let Some(partitions) =
            self.known.get(&key).or_else(|| self.known.get(&(system.mirrored(), share)))
        {
            return Ok(partitions.clone());
        }
        let job = Job { system, share, is_ours: share.takes(self.ledger.jobs() as u64), budget };
        let partitions = self
            .ledger
            .job(system, share, budget, |ledger| job.partitions(self.settings.method, ledger))?;
        if self.known.len() < MOST_REMEMBERED {
            self.known.insert(key, partitions.clone());
        }
        Ok(partitions)
    }
}
