//! The settings that all searches share.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How to search. The answer depends on the seed, and never on the threads or on SIMD.
///
/// ```
/// let five_seconds = std::time::Duration::from_secs(5);
/// let options = cover::Options::default().with_seed(7).with_time_limit(five_seconds);
/// assert_eq!((options.seed, options.time_limit), (7, Some(five_seconds)));
/// ```
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Chooses among the answers.
    pub seed: u64,
    /// The threads to start for the search. By default it runs in the caller's rayon pool.
    pub threads: Option<NonZeroUsize>,
    /// Whether vector instructions may be used.
    pub simd: Simd,
    /// How long the search may take.
    pub time_limit: Option<Duration>,
    /// Stops the search soon after it is set, from another thread or a signal handler.
    pub cancel: Option<Arc<AtomicBool>>,
    /// Called about ten times a second, from any of the search's threads.
    pub on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Options {
    /// Sets [`Self::seed`].
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets [`Self::threads`]. Zero stands for the caller's pool.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Sets [`Self::simd`].
    #[must_use]
    pub fn with_simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }

    /// Sets or lifts [`Self::time_limit`].
    #[must_use]
    pub fn with_time_limit(self, time_limit: impl Into<Option<Duration>>) -> Self {
        Self { time_limit: time_limit.into(), ..self }
    }

    /// Sets [`Self::cancel`].
    #[must_use]
    pub fn with_cancel(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Sets [`Self::on_progress`].
    #[must_use]
    pub fn with_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("seed", &self.seed)
            .field("threads", &self.threads)
            .field("simd", &self.simd)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}

/// Whether vector instructions may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Simd {
    /// AVX2, NEON or WebAssembly SIMD where the processor has it, unless the environment sets `CHILJA_SIMD=off`.
    #[default]
    Auto,
    /// The scalar code alone.
    Off,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The time since it began.
    pub elapsed: Duration,
    /// The steps taken so far.
    pub nodes: u64,
    /// The part that is done, from 0 to 1, where that can be told.
    pub fraction: Option<f64>,
}
