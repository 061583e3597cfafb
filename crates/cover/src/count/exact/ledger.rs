//! Runs a count's jobs piece by piece on all threads, and keeps its checkpoint and the digest of
//! its plan.

use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use model::Puzzle;
use num_bigint::BigUint;

use super::checkpoint::{Checkpoint, Mismatch};
use super::cut::Cut;
use super::share::Share;
use crate::count::error::CountError;
use crate::runtime::{Budget, Stop};
use crate::tuning::ledger::{
    LEAST_PIECE_WORK, PIECE_WORK, PIECES_PER_SHARE, SAVE_INTERVAL, SERIAL_WORK, WORK_PER_BATCH,
};

/// A count that falls into independent pieces. They depend on the puzzle and the share alone,
/// never on the threads, the memory or the seed.
pub(in crate::count) trait Divisible: Sync {
    type Piece: Send + Hash;

    /// All that decides which fillings a piece has, beside the piece and the job.
    fn outline(&self) -> impl Hash;

    /// The expected work of all shares together, in units of about a nanosecond.
    fn work(&self) -> f64;

    /// How many partitions each filling stands for.
    fn multiplicity(&self) -> &BigUint;

    /// About how many pieces the share has, and those pieces. Each should take well under a minute.
    ///
    /// By the last piece, `cut` has noted what was divided among the shares, alike in all of them.
    fn pieces<'a>(
        &'a self,
        share: Share,
        cut: &'a Cut,
        budget: &'a Budget,
    ) -> Result<(f64, impl Iterator<Item = Result<Self::Piece, Stop>>), Stop>;

    fn fillings(&self, piece: Self::Piece, budget: &Budget) -> Result<u128, Stop>;
}

/// How many pieces a tree of so much `work` is cut into: short ones, enough to even out the shares,
/// and no more than the `most` that can be listed.
pub(super) fn pieces_wanted(work: f64, share: Share, most: f64) -> usize {
    let for_evenness = (PIECES_PER_SHARE * f64::from(share.of())).min(work / LEAST_PIECE_WORK);
    (work / PIECE_WORK).max(for_evenness).min(most) as usize
}

pub(super) type Save<'a> = &'a mut dyn FnMut(&Checkpoint) -> ControlFlow<()>;

pub(in crate::count) struct Ledger<'a> {
    /// `None` if nobody wants checkpoints.
    kept: Option<(Checkpoint, Save<'a>)>,
    /// An earlier run's checkpoint, until all of it is seen to fit this count. Nothing is saved
    /// meanwhile, so that one which is refused stays as it is.
    earlier: Option<&'a Checkpoint>,
    jobs: usize,
    /// The digest of how the finished jobs were cut into shares.
    plan: String,
    /// The same for the current job.
    cut: Cut,
    saved_at: Duration,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(share: Share) -> Self {
        let (plan, cut) = (Cut::of(&share.turns()).to_string(), Cut::default());
        Self { kept: None, earlier: None, jobs: 0, plan, cut, saved_at: Duration::ZERO }
    }

    pub(super) fn keeping(
        puzzle: &Puzzle,
        share: Share,
        earlier: Option<&'a Checkpoint>,
        save: Save<'a>,
    ) -> Result<Self, CountError> {
        earlier.map_or(Ok(()), |earlier| earlier.check(puzzle, share))?;
        let mut ledger = Self::new(share);
        if let Some(plan) = earlier.and_then(Checkpoint::plan) {
            plan.clone_into(&mut ledger.plan);
        }
        ledger.earlier = earlier.filter(|it| it.finished_jobs() > 0 || it.pieces() > Some(0));
        ledger.kept = Some((Checkpoint::start(puzzle, share, &ledger.plan), save));
        ledger.save()?;
        Ok(ledger)
    }

    /// Refuses an earlier checkpoint that does not say what its results are for, unless they `fit`.
    pub(super) fn admit_unnamed_jobs(&self, fit: impl FnOnce() -> bool) -> Result<(), Mismatch> {
        match self.earlier {
            Some(earlier) if !earlier.names_its_jobs() && !fit() => Err(earlier.other_cut()),
            _ => Ok(()),
        }
    }

    /// Ends a count that is complete, and gives the digest of its plan.
    pub(super) fn close(&mut self) -> Result<String, Mismatch> {
        match self.earlier {
            Some(it) if it.finished_jobs() != self.jobs || it.pieces().is_some() => {
                Err(it.other_cut())
            }
            _ => {
                self.earlier = None;
                Ok(self.plan.clone())
            }
        }
    }

    /// Where a job that does not go through [`Self::in_pieces`] notes how it is cut.
    pub(super) fn cut(&self) -> &Cut {
        &self.cut
    }

    /// How many jobs have been asked for, which is the same in every share.
    pub(super) fn jobs(&self) -> usize {
        self.jobs
    }

    /// Whether an earlier run's results, if there are any, say what they are for.
    pub(super) fn names_its_jobs(&self) -> bool {
        self.earlier.is_none_or(Checkpoint::names_its_jobs)
    }

    /// Forgets a job that did not fit the earlier run, if it is the only one after so many `jobs`.
    pub(super) fn take_back_job(&mut self, jobs: usize) -> bool {
        let is_only = self.jobs == jobs + 1;
        self.jobs -= usize::from(is_only);
        is_only
    }

    pub(super) fn is_kept(&self) -> bool {
        self.kept.is_some()
    }

    /// Whether an earlier run counted some pieces of the current job.
    pub(super) fn is_begun(&self) -> bool {
        self.earlier.is_some_and(|earlier| earlier.pieces().is_some())
    }

    /// The result of the count's next job: that of an earlier run, or else of `count`.
    ///
    /// `subject` says what is counted, and `share` which part of it.
    pub fn job(
        &mut self,
        subject: &impl Hash,
        share: Share,
        budget: &Budget,
        count: impl FnOnce(&mut Self) -> Result<BigUint, CountError>,
    ) -> Result<BigUint, CountError> {
        let (index, job) = (self.jobs, Cut::of(subject));
        self.jobs += 1;
        let result = match self.earlier_result(index, &job)? {
            Some(result) => result,
            None => {
                self.cut = job.clone();
                let result = count(self)?;
                // The job was begun in pieces, and has now been counted in one go.
                if let Some(earlier) = self.earlier.filter(|it| !it.names_its_jobs()) {
                    return Err(earlier.other_cut().into());
                }
                self.earlier = None;
                // A job that every share counts whole may be planned to suit each machine.
                if share != Share::WHOLE {
                    let owner = share.owner(index as u64);
                    self.plan = Cut::of(&(&self.plan, owner, self.cut.value())).to_string();
                }
                result
            }
        };
        let plan = self.plan.clone();
        self.note(budget, |checkpoint| checkpoint.finish(&job, &result, &plan))?;
        Ok(result)
    }

    fn earlier_result(&mut self, index: usize, job: &Cut) -> Result<Option<BigUint>, CountError> {
        let Some(earlier) = self.earlier else { return Ok(None) };
        let result = earlier.result(index, job)?;
        if result.is_none() && earlier.pieces().is_none() {
            if !earlier.names_its_jobs() {
                return Err(earlier.other_cut().into());
            }
            self.earlier = None;
            self.save()?;
        }
        Ok(result)
    }

    /// The partitions in one share of the current job.
    pub fn in_pieces(
        &mut self,
        job: &impl Divisible,
        share: Share,
        budget: &Budget,
    ) -> Result<BigUint, CountError> {
        let cut = Cut::of(&(self.cut.value(), job.outline()));
        // This one notes the pieces that are done, for the checkpoint.
        let (own, mut done, mut fillings) = (cut.clone(), 0, 0);
        let (expected, mut pieces) = job.pieces(share, &cut, budget)?;
        if let Some(earlier) = self.earlier {
            for (_, piece) in (0..earlier.pieces().unwrap_or(0)).zip(&mut pieces) {
                own.note(&Cut::of(&piece?).value());
                done += 1;
            }
            fillings = earlier.fillings(&own, job.work())?;
            self.note(budget, |checkpoint| checkpoint.advance(&own, done, fillings))?;
            self.earlier = None;
            self.save()?;
        }
        let work = job.work() / f64::from(share.of());
        let threads = if work < SERIAL_WORK { 1 } else { budget.threads() };
        let batch_size = threads * ((expected * WORK_PER_BATCH / work) as usize).clamp(8, 256);
        let counted = AtomicU64::new(done);
        let count = |piece| {
            // A short piece never looks at the clock itself.
            budget.check()?;
            let digest = Cut::of(&piece).value();
            let fillings = job.fillings(piece, budget)?;
            let counted = (counted.fetch_add(1, Relaxed) + 1) as f64;
            budget.set_fraction(counted / expected.max(counted + 1.0));
            Ok::<_, Stop>((digest, fillings))
        };
        loop {
            let batch = pieces.by_ref().take(batch_size).collect::<Result<Vec<_>, _>>()?;
            if batch.is_empty() {
                self.cut = cut.clone();
                return Ok(job.multiplicity() * fillings);
            }
            let results = if threads > 1 {
                budget.map(batch, count)
            } else {
                batch.into_iter().map(count).collect()
            };
            let outcome = results.into_iter().try_for_each(|result| {
                result.map(|(digest, more)| {
                    own.note(&digest);
                    (done, fillings) = (done + 1, fillings + more);
                })
            });
            self.note(budget, |checkpoint| checkpoint.advance(&own, done, fillings))?;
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
        let kept = self.kept.as_mut().filter(|_| self.earlier.is_none());
        match kept.map(|(checkpoint, save)| save(checkpoint.sealed())) {
            Some(ControlFlow::Break(())) => Err(Stop::Cancelled),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use model::Numbers;

    use super::*;
    use crate::runtime::Options;

    /// Adds up its pieces, and is out of time at the piece `stop`.
    struct Addition {
        pieces: Vec<u128>,
        stop: u128,
        counted: AtomicU64,
    }

    impl Divisible for Addition {
        type Piece = u128;

        fn outline(&self) -> impl Hash {}

        fn work(&self) -> f64 {
            1.0
        }

        fn multiplicity(&self) -> &BigUint {
            &BigUint::ONE
        }

        fn pieces<'a>(
            &'a self,
            share: Share,
            cut: &'a Cut,
            _: &'a Budget,
        ) -> Result<(f64, impl Iterator<Item = Result<u128, Stop>>), Stop> {
            cut.note(&self.pieces);
            Ok((1.0, share.pick(self.pieces.iter().copied().map(Ok))))
        }

        fn fillings(&self, piece: u128, _: &Budget) -> Result<u128, Stop> {
            if piece >= self.stop {
                return Err(Stop::Time);
            }
            self.counted.fetch_add(1, Relaxed);
            Ok(piece)
        }
    }

    /// Runs one job, and gives its result and how many pieces it counted.
    fn run(
        pieces: impl Iterator<Item = u128>,
        stop: u128,
        saved: &mut Option<Checkpoint>,
    ) -> (Result<BigUint, CountError>, u64) {
        let puzzle = Puzzle::builder("", Numbers::range(1, 1).unwrap()).build().unwrap();
        let job = Addition { pieces: pieces.collect(), stop, counted: 0.into() };
        let (earlier, budget) = (saved.clone(), Budget::start(&Options::default()));
        let mut save = |checkpoint: &Checkpoint| {
            *saved = Some(checkpoint.clone());
            ControlFlow::Continue(())
        };
        let share = Share::WHOLE;
        let mut ledger = Ledger::keeping(&puzzle, share, earlier.as_ref(), &mut save).unwrap();
        let result = ledger.job(&0, share, &budget, |it| it.in_pieces(&job, share, &budget));
        ledger.save().unwrap();
        (result, job.counted.into_inner())
    }

    #[test]
    fn a_job_that_is_stopped_again_and_again_counts_each_piece_once() {
        let mut saved = None;
        for stop in [300, 600, 900] {
            assert_eq!(run(0..1000, stop, &mut saved), (Err(Stop::Time.into()), 300));
        }
        assert_eq!(run(0..1000, 1000, &mut saved), (Ok(499_500_u32.into()), 100));
        assert_eq!(run(0..1000, 1000, &mut saved), (Ok(499_500_u32.into()), 0));
    }

    #[test]
    fn other_pieces_are_refused_though_the_work_is_the_same() {
        let mut saved = None;
        run(0..1000, 300, &mut saved).0.unwrap_err();
        let before = saved.clone();
        assert_eq!(run((0..1000).rev(), 1000, &mut saved).0, Err(Mismatch::Method.into()));
        assert_eq!(run(0..200, 1000, &mut saved).0, Err(Mismatch::Method.into()));
        assert_eq!(saved, before);
    }

    #[test]
    fn the_plan_tells_which_items_the_shares_took() {
        let plan = |pieces: [u128; 4], index| {
            let job = Addition { pieces: pieces.into(), stop: 9, counted: 0.into() };
            let (share, budget) =
                (Share::new(index, 2).unwrap(), Budget::start(&Options::default()));
            let mut ledger = Ledger::new(share);
            ledger.job(&0, share, &budget, |it| it.in_pieces(&job, share, &budget)).unwrap();
            ledger.close().unwrap()
        };
        assert_eq!(plan([1, 2, 3, 4], 1), plan([1, 2, 3, 4], 2));
        assert_ne!(plan([1, 2, 3, 4], 1), plan([1, 2, 4, 3], 1));
    }
}
