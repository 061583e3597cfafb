//! A running search's clock, progress and threads.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::options::{Options, Progress};

const PROGRESS_INTERVAL_MS: u64 = 100;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

/// Why a search ended without an answer. None of these means that there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    #[error("out of time")]
    Time,
    /// Going on would take more memory than allowed.
    #[error("out of memory")]
    Memory,
    /// The search used up the effort that it was allotted.
    #[error("gave up after the effort allotted")]
    Effort,
    /// [`Options::cancel`] was set.
    #[error("interrupted")]
    Cancelled,
}

/// Shared by all the threads of one search.
pub(crate) struct Budget {
    options: Options,
    started: Instant,
    nodes: AtomicU64,
    fewest_wrong: AtomicUsize,
    /// The bits of an `f64`, which is NaN while the fraction is unknown.
    fraction: AtomicU64,
    next_report_ms: AtomicU64,
    threads: OnceLock<usize>,
    /// Started on first use, so that a small search starts no thread.
    pool: OnceLock<Option<rayon::ThreadPool>>,
}

impl Budget {
    pub fn start(options: &Options) -> Self {
        Self {
            options: options.clone(),
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            fewest_wrong: AtomicUsize::new(usize::MAX),
            fraction: AtomicU64::new(f64::NAN.to_bits()),
            next_report_ms: AtomicU64::new(PROGRESS_INTERVAL_MS),
            threads: OnceLock::new(),
            pool: OnceLock::new(),
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// Counts `nodes` steps, then [checks](Self::check).
    pub fn spend(&self, nodes: u64) -> Result<(), Stop> {
        self.count(nodes);
        self.check()
    }

    /// Reads the clock and reports progress. Every thread calls this each millisecond or so.
    pub fn check(&self) -> Result<(), Stop> {
        let elapsed = self.elapsed();
        if self.options.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stop::Cancelled);
        }
        if self.options.time_limit.is_some_and(|limit| elapsed >= limit) {
            return Err(Stop::Time);
        }
        if let Some(on_progress) = &self.options.on_progress {
            let now = elapsed.as_millis() as u64;
            let claim = |due| (now >= due).then_some(now + PROGRESS_INTERVAL_MS);
            if self.next_report_ms.fetch_update(Relaxed, Relaxed, claim).is_ok() {
                let fraction = Some(f64::from_bits(self.fraction.load(Relaxed)));
                let fraction = fraction.filter(|fraction| !fraction.is_nan());
                on_progress(Progress { elapsed, nodes: self.nodes(), fraction });
            }
        }
        Ok(())
    }

    /// Records that some filling had only so many wrong sums.
    pub fn note_wrong(&self, sums: usize) {
        self.fewest_wrong.fetch_min(sums, Relaxed);
    }

    pub fn fewest_wrong(&self) -> Option<usize> {
        Some(self.fewest_wrong.load(Relaxed)).filter(|&sums| sums < usize::MAX)
    }

    /// Records which part of the work is done, from 0 to 1.
    pub fn set_fraction(&self, fraction: f64) {
        self.fraction.store(fraction.to_bits(), Relaxed);
    }

    /// How many threads the search may use.
    pub fn threads(&self) -> usize {
        *self.threads.get_or_init(|| {
            let threads =
                self.options.threads.or_else(|| std::thread::available_parallelism().ok());
            threads.map_or(1, NonZeroUsize::get).min(MAX_THREADS)
        })
    }

    /// How many threads the search has used.
    pub fn threads_used(&self) -> usize {
        self.pool.get().and_then(Option::as_ref).map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// Runs `work`, and the rayon calls within it, on this search's threads.
    pub fn in_parallel<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match self.pool() {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Maps `items` in order, as rayon tasks if there are several items and several threads.
    pub fn map<I: Send, T: Send>(&self, items: Vec<I>, task: impl Fn(I) -> T + Sync) -> Vec<T> {
        match (items.len() > 1 && self.threads() > 1).then(|| self.pool()).flatten() {
            Some(pool) => pool.install(|| items.into_par_iter().map(&task).collect()),
            None => items.into_iter().map(task).collect(),
        }
    }

    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let of_size = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads);
        // Where the system refuses new threads, the caller's own will do.
        let build = || {
            of_size(self.threads())
                .build()
                .or_else(|_| of_size(1).use_current_thread().build())
                .ok()
        };
        self.pool.get_or_init(build).as_ref()
    }
}
