//! What a caller asks of the solver, and what comes back.

use std::fmt;
use std::time::Duration;

use crate::problem::{Reason, Solution, Unverified};
use crate::runtime::Stop;

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Chooses among the others from the puzzle's structure, and races them where none is sure.
    #[default]
    Auto,
    /// A complete search, for any puzzle.
    Backtrack,
    /// A construction in linear time, for blank Π puzzles, squares, cubes and rectangles.
    Construct,
    /// Exact cover, for separate groups whose fillings are few enough to list.
    Dlx,
    /// Local search by swaps, for any puzzle. It cannot prove that there is no solution.
    Local,
    /// The lexicographically first solution, as in the original programs.
    First,
}

impl Engine {
    /// This engine, or `fallback` in place of `Auto`.
    pub(super) fn or(self, fallback: Self) -> Self {
        if self == Self::Auto { fallback } else { self }
    }
}

/// The engine's name on the command line.
impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Backtrack => "backtrack",
            Self::Construct => "construct",
            Self::Dlx => "dlx",
            Self::Local => "local",
            Self::First => "first",
        })
    }
}

/// One finished search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The answer.
    pub outcome: Outcome,
    /// What it took.
    pub stats: Stats,
}

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "there is one for a whole search")]
pub enum Outcome {
    /// A verified solution.
    Solved(Solution),
    /// Arithmetic or a complete search proved that there is none.
    Impossible(Reason),
    /// The search stopped first. There may or may not be a solution.
    Unknown(Stop),
}

/// What a search took.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stats {
    /// The time of the search, without the verifier's.
    pub elapsed: Duration,
    /// The numbers, fillings or swaps that were tried.
    pub nodes: u64,
    /// The engine that gave the answer. It is never [`Engine::Auto`].
    pub engine: Engine,
    /// The instructions that the kernels ran on: `avx2`, `neon`, `simd128` or `scalar`.
    pub simd: &'static str,
    /// The threads that were used.
    pub threads: usize,
    /// Where the outcome is unknown, the fewest wrong sums in any filling that local search tried.
    pub fewest_wrong: Option<usize>,
}

/// Why a search could not be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The chosen engine does not take this puzzle. [`Engine::Auto`] takes every puzzle.
    #[error("the {engine} engine cannot take this puzzle: {why}")]
    #[non_exhaustive]
    Unsuited {
        /// The engine.
        engine: Engine,
        /// What it needs that the puzzle lacks.
        why: String,
    },
    /// The verifier rejected the answer.
    #[error(transparent)]
    Unverified(#[from] Unverified),
}
