//! The settings that all searches share.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How to search. The answer depends on the seed, and never on the threads or on SIMD.
///
/// ```
/// let mut options = cover::Options::default();
/// options.seed = 7;
/// options.time_limit = Some(std::time::Duration::from_secs(5));
/// ```
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Chooses among the answers.
    pub seed: u64,
    /// The most threads to use; by default, one a core.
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
    /// AVX2 where the processor has it, unless the environment sets `CHILJA_SIMD=off`.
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
