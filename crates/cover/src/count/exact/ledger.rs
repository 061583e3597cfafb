//! Runs a count's jobs piece by piece on all threads, and keeps the checkpoint.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use num_bigint::BigUint;

use super::checkpoint::Checkpoint;
use super::share::Share;
use crate::count::error::CountError;
use crate::runtime::{Budget, Stop};

const SAVE_INTERVAL: Duration = Duration::from_secs(10);
/// The work that each thread is given between two entries in the checkpoint: about a second.
const WORK_PER_BATCH: f64 = 1e9;
/// Less work than this is done before other threads have started.
const SERIAL_WORK: f64 = 1e6;

/// A count that falls into independent pieces. They depend on the puzzle and the share alone,
/// never on the threads, the memory or the seed.
pub(in crate::count) trait Divisible: Sync {
    type Piece: Send;

    /// The expected work of all shares together, in units of about a nanosecond.
    fn work(&self) -> f64;

    /// How many partitions each filling stands for.
    fn multiplicity(&self) -> &BigUint;

    /// About how many pieces the share has, and those pieces. Each should take well under a minute.
    fn pieces<'a>(
        &'a self,
        share: Share,
        budget: &'a Budget,
    ) -> Result<(f64, impl Iterator<Item = Result<Self::Piece, Stop>>), Stop>;

    fn fillings(&self, piece: Self::Piece, budget: &Budget) -> Result<u128, Stop>;
}

pub(super) type Save<'a> = &'a mut dyn FnMut(&Checkpoint) -> ControlFlow<()>;

#[derive(Default)]
pub(in crate::count) struct Ledger<'a> {
    /// `None` if nobody wants checkpoints.
    kept: Option<(Checkpoint, Save<'a>)>,
    jobs: usize,
    saved_at: Duration,
}

impl<'a> Ledger<'a> {
    pub(super) fn keeping(checkpoint: Checkpoint, save: Save<'a>) -> Self {
        Self { kept: Some((checkpoint, save)), ..Self::default() }
    }

    /// How many jobs have been asked for, which is the same in every share.
    pub(super) fn jobs(&self) -> usize {
        self.jobs
    }

    pub(super) fn is_kept(&self) -> bool {
        self.kept.is_some()
    }

    /// Whether an earlier run counted some pieces of the current job.
    pub(super) fn is_begun(&self) -> bool {
        self.kept.as_ref().is_some_and(|(checkpoint, _)| checkpoint.is_begun())
    }

    /// The result of the count's next job: that of an earlier run, or else of `count`.
    pub fn job(
        &mut self,
        budget: &Budget,
        count: impl FnOnce(&mut Self) -> Result<BigUint, CountError>,
    ) -> Result<BigUint, CountError> {
        self.jobs += 1;
        if let Some((checkpoint, _)) = &self.kept
            && let Some(result) = checkpoint.result(self.jobs - 1)?
        {
            return Ok(result);
        }
        let result = count(self)?;
        self.note(budget, |checkpoint| checkpoint.finish(&result))?;
        Ok(result)
    }

    /// The partitions in one share of the current job.
    pub fn in_pieces(
        &mut self,
        job: &impl Divisible,
        share: Share,
        budget: &Budget,
    ) -> Result<BigUint, CountError> {
        // The sampled work is as good as a digest of the plan.
        let cut = job.work().to_bits();
        let (mut done, mut fillings) = match &self.kept {
            Some((checkpoint, _)) => checkpoint.progress(cut)?,
            None => (0, 0),
        };
        let (expected, mut pieces) = job.pieces(share, budget)?;
        for (_, piece) in (0..done).zip(&mut pieces) {
            piece?;
        }
        let work = job.work() / f64::from(share.of());
        let threads = if work < SERIAL_WORK { 1 } else { budget.threads() };
        let batch_size = threads * ((expected * WORK_PER_BATCH / work) as usize).clamp(8, 256);
        let counted = AtomicU64::new(done);
        let count = |piece| {
            // A short piece never looks at the clock itself.
            budget.check()?;
            let fillings = job.fillings(piece, budget)?;
            let counted = (counted.fetch_add(1, Relaxed) + 1) as f64;
            budget.set_fraction(counted / expected.max(counted + 1.0));
            Ok::<_, Stop>(fillings)
        };
        loop {
            let batch = pieces.by_ref().take(batch_size).collect::<Result<Vec<_>, _>>()?;
            if batch.is_empty() {
                return Ok(job.multiplicity() * fillings);
            }
            let results = if threads > 1 {
                budget.map(batch, count)
            } else {
                batch.into_iter().map(count).collect()
            };
            let outcome = results.into_iter().try_for_each(|result| {
                result.map(|more| (done, fillings) = (done + 1, fillings + more))
            });
            self.note(budget, |checkpoint| checkpoint.advance(cut, done, fillings))?;
            outcome?;
        }
    }

    fn note(&mut self, budget: &Budget, enter: impl FnOnce(&mut Checkpoint)) -> Result<(), Stop> {
        let Some((checkpoint, _)) = &mut self.kept else { return Ok(()) };
        enter(checkpoint);
        if budget.elapsed() < self.saved_at + SAVE_INTERVAL {
            return Ok(());
        }
        self.saved_at = budget.elapsed();
        self.save()
    }

    pub(super) fn save(&mut self) -> Result<(), Stop> {
        match self.kept.as_mut().map(|(checkpoint, save)| save(checkpoint.sealed())) {
            Some(ControlFlow::Break(())) => Err(Stop::Cancelled),
            _ => Ok(()),
        }
    }
}
