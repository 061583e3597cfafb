//! A running search's clock, progress, memory and threads.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use messages::{Message, message};
use rayon::prelude::*;
use web_time::Instant;

use super::memory::Memory;
use super::options::{Options, Progress};
use model::Language;

const PROGRESS_INTERVAL_MS: u64 = 100;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

/// So few bytes are granted without asking the system.
const MODEST_BYTES: u64 = 1 << 22;

/// Why a search ended without an answer. None of these means that there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[error("{}", self.message())]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    Time,
    /// Going on would take more memory than allowed.
    Memory,
    /// The search used up the effort that it was allotted.
    Effort,
    /// [`Options::cancel`] was set.
    Cancelled,
}

impl Stop {
    /// A few words in a language.
    pub fn describe(self, language: Language) -> String {
        self.message().worded(language).to_owned()
    }

    /// The same in each language.
    pub fn message(self) -> Message {
        match self {
            Self::Time => message!(search.out_of_time),
            Self::Memory => message!(search.out_of_memory),
            Self::Effort => message!(search.out_of_effort),
            Self::Cancelled => message!(search.interrupted),
        }
    }
}

/// Shared by all the threads of one search.
pub(crate) struct Budget {
    shared: Arc<Shared>,
    /// The stretch of the whole job's progress that is this part's.
    start: f64,
    extent: f64,
    /// The most bytes for the process to hold, if the caller said.
    wanted_memory: Option<u64>,
}

struct Shared {
    options: Options,
    started: Instant,
    nodes: AtomicU64,
    fewest_wrong: AtomicUsize,
    /// The bits of an `f64`, which is NaN while the fraction is unknown.
    fraction: AtomicU64,
    next_report_ms: AtomicU64,
    threads_used: AtomicUsize,
    /// These two are found on first use, so that a small search asks the system nothing.
    memory: OnceLock<Memory>,
    own_pool: OnceLock<Option<rayon::ThreadPool>>,
}

impl Budget {
    pub fn start(options: &Options) -> Self {
        let shared = Shared {
            options: options.clone(),
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            fewest_wrong: AtomicUsize::new(usize::MAX),
            fraction: AtomicU64::new(f64::NAN.to_bits()),
            next_report_ms: AtomicU64::new(PROGRESS_INTERVAL_MS),
            threads_used: AtomicUsize::new(1),
            memory: OnceLock::new(),
            own_pool: OnceLock::new(),
        };
        Self { shared: Arc::new(shared), start: 0.0, extent: 1.0, wanted_memory: None }
    }

    pub fn within_memory(self, wanted_memory: Option<u64>) -> Self {
        Self { wanted_memory, ..self }
    }

    /// The budget of one of several equal parts of the work.
    pub fn part(&self, index: usize, parts: usize) -> Self {
        let extent = self.extent / parts as f64;
        let start = self.start + extent * index as f64;
        Self { shared: Arc::clone(&self.shared), start, extent, ..*self }
    }

    pub fn options(&self) -> &Options {
        &self.shared.options
    }

    pub fn elapsed(&self) -> Duration {
        self.shared.started.elapsed()
    }

    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    pub fn count(&self, nodes: u64) {
        self.shared.nodes.fetch_add(nodes, Relaxed);
    }

    /// Counts `nodes` steps, then [checks](Self::check).
    pub fn spend(&self, nodes: u64) -> Result<(), Stop> {
        self.count(nodes);
        self.check()
    }

    /// Reads the clock and reports progress. Every thread calls this each millisecond or so.
    pub fn check(&self) -> Result<(), Stop> {
        let (elapsed, options) = (self.elapsed(), self.options());
        if options.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stop::Cancelled);
        }
        if options.time_limit.is_some_and(|limit| elapsed >= limit) {
            return Err(Stop::Time);
        }
        if let Some(on_progress) = &options.on_progress {
            let now = elapsed.as_millis() as u64;
            let claim = |due| (now >= due).then_some(now + PROGRESS_INTERVAL_MS);
            if self.shared.next_report_ms.fetch_update(Relaxed, Relaxed, claim).is_ok() {
                let fraction = Some(f64::from_bits(self.shared.fraction.load(Relaxed)));
                let fraction = fraction.filter(|fraction| !fraction.is_nan());
                on_progress(Progress { elapsed, nodes: self.nodes(), fraction });
            }
        }
        Ok(())
    }

    /// Counts `states` that now take memory. Giving memory back takes a fiftieth or so of the time
    /// that filling it took, so this stops that much before the time limit.
    pub fn store(&self, states: usize) -> Result<(), Stop> {
        self.spend(states as u64)?;
        match self.options().time_limit {
            Some(limit) if self.elapsed() >= limit - limit / 50 => Err(Stop::Time),
            _ => Ok(()),
        }
    }

    /// The bytes that may be held at once.
    pub fn memory(&self) -> u64 {
        self.shared.memory.get_or_init(Memory::now).allowance(self.wanted_memory)
    }

    /// Asks to hold `bytes` in all.
    pub fn require(&self, bytes: u64) -> Result<(), Stop> {
        let is_modest = bytes <= MODEST_BYTES && self.wanted_memory.is_none();
        if is_modest || bytes <= self.memory() { Ok(()) } else { Err(Stop::Memory) }
    }

    /// Records that some filling had only so many wrong sums.
    pub fn note_wrong(&self, sums: usize) {
        self.shared.fewest_wrong.fetch_min(sums, Relaxed);
    }

    pub fn fewest_wrong(&self) -> Option<usize> {
        Some(self.shared.fewest_wrong.load(Relaxed)).filter(|&sums| sums < usize::MAX)
    }

    /// Records how much of this part is done, from 0 to 1.
    pub fn set_fraction(&self, fraction: f64) {
        self.shared.fraction.store((self.start + self.extent * fraction).to_bits(), Relaxed);
    }

    /// How many threads the search may use. Asking may start the caller's pool.
    pub fn threads(&self) -> usize {
        let asked = self.options().threads.map(NonZeroUsize::get);
        asked.unwrap_or_else(rayon::current_num_threads).min(MAX_THREADS)
    }

    /// How many threads the search has used.
    pub fn threads_used(&self) -> usize {
        self.shared.threads_used.load(Relaxed)
    }

    /// Runs `work`, and the rayon calls within it, on this search's threads: those of the
    /// caller's pool, unless a number was asked for.
    pub fn in_parallel<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let noted = || {
            self.shared.threads_used.store(rayon::current_num_threads(), Relaxed);
            work()
        };
        match self.options().threads.and_then(|_| self.own_pool()) {
            Some(pool) => pool.install(noted),
            None => noted(),
        }
    }

    /// Maps `items` in order, as rayon tasks if there are several items and several threads.
    pub fn map<I: Send, T: Send>(&self, items: Vec<I>, task: impl Fn(I) -> T + Sync) -> Vec<T> {
        if items.len() > 1 && self.threads() > 1 {
            self.in_parallel(|| items.into_par_iter().with_max_len(1).map(&task).collect())
        } else {
            items.into_iter().map(task).collect()
        }
    }

    /// `None` where the system refuses new threads; the caller's own will then do.
    fn own_pool(&self) -> Option<&rayon::ThreadPool> {
        let build = || rayon::ThreadPoolBuilder::new().num_threads(self.threads()).build().ok();
        self.shared.own_pool.get_or_init(build).as_ref()
    }
}
