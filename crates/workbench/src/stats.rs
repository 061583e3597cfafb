//! What a search took.

use cover::{Engine, Search};
use serde::{Serialize, Serializer};

/// What a search took.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The time of the search, without the verifier's.
    pub seconds: f64,
    /// The numbers, fillings or swaps that were tried.
    pub nodes: u64,
    /// The engine that gave the answer.
    #[serde(serialize_with = "by_name")]
    pub engine: Engine,
    /// Which of its searches did.
    pub search: Search,
    /// The instruction set of the kernels, or `scalar`.
    pub simd: &'static str,
    /// The threads that were used.
    pub threads: usize,
    /// Where the search was stopped, the fewest wrong sums in any filling that it tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fewest_wrong: Option<usize>,
}

impl From<cover::Stats> for Stats {
    fn from(stats: cover::Stats) -> Self {
        Self {
            seconds: stats.elapsed.as_secs_f64(),
            nodes: stats.nodes,
            engine: stats.engine,
            search: stats.search,
            simd: stats.simd,
            threads: stats.threads,
            fewest_wrong: stats.fewest_wrong,
        }
    }
}

fn by_name<S: Serializer>(engine: &Engine, output: S) -> Result<S::Ok, S::Error> {
    output.collect_str(engine)
}
