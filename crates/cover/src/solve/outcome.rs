//! What a caller asks of the solver, and what comes back.

use std::fmt;
use std::time::Duration;

use messages::{Message, message};
use serde::Serialize;

use crate::problem::{Solution, Unverified};
use crate::prove::Reason;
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

/// One of the methods that the engines are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Search {
    /// Adding the groups up, which comes before any search.
    Arithmetic,
    /// A solution that is written down, or a theorem that there is none.
    Construction,
    /// The pool dealt into subpools, each searched by clusters.
    Dealing,
    /// Backtracking over separate groups, a whole cluster at a step.
    Clusters,
    /// Branching on the propagator.
    Propagation,
    /// Proofs by adding and subtracting sums.
    ImpliedSums,
    /// Every choice of the few cells that decide the rest.
    Exhaustion,
    /// Every choice of each group's numbers, whose order the groups that cross it settle.
    Crossings,
    /// Exact cover.
    ExactCover,
    /// Swaps for the very number that rights a group.
    Walk,
    /// Swaps under which a blank of each group's own follows, so that no sum breaks.
    Followers,
    /// Tabu search over swaps.
    Tabu,
    /// Swaps under conditions whose weights grow while they stay broken.
    WeightedSwaps,
    /// A beam over the cells that decide the rest.
    Beam,
    /// The beam on pairs of cells that hold complementary numbers.
    Mirror,
    /// The numbers found a digit at a time.
    Digits,
    /// An image of a solution that was found without the allowed numbers.
    Images,
    /// A selection from a pool with numbers to spare, solved as a puzzle without any.
    Selection,
    /// An unknown sum, tried at a likely value.
    TrialSums,
    /// Meeting in the middle, for a few large groups of scattered numbers.
    Halves,
    /// Plain backtracking, smallest number first.
    First,
}

impl Search {
    /// Those that [`Engine::Auto`] chooses among.
    pub const AUTO: [Self; 19] = [
        Self::Construction,
        Self::Dealing,
        Self::Clusters,
        Self::Propagation,
        Self::ImpliedSums,
        Self::Exhaustion,
        Self::Crossings,
        Self::ExactCover,
        Self::Walk,
        Self::Followers,
        Self::Tabu,
        Self::WeightedSwaps,
        Self::Beam,
        Self::Mirror,
        Self::Digits,
        Self::Images,
        Self::Selection,
        Self::TrialSums,
        Self::Halves,
    ];

    /// The engine that it belongs to.
    pub fn engine(self) -> Engine {
        match self {
            Self::Construction => Engine::Construct,
            Self::Arithmetic
            | Self::Dealing
            | Self::Clusters
            | Self::Propagation
            | Self::ImpliedSums
            | Self::Exhaustion
            | Self::Crossings => Engine::Backtrack,
            Self::ExactCover => Engine::Dlx,
            Self::Walk
            | Self::Followers
            | Self::Tabu
            | Self::WeightedSwaps
            | Self::Beam
            | Self::Mirror
            | Self::Digits
            | Self::Images
            | Self::Selection
            | Self::TrialSums
            | Self::Halves => Engine::Local,
            Self::First => Engine::First,
        }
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
    /// How good the solution is, where the puzzle has an objective.
    pub objective: Option<Standing>,
}

/// How a solution stands by the puzzle's objective. The values are held as its quantity's are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The solution's value.
    pub value: i128,
    /// No solution is better than this. An endless pool may leave it unknown.
    pub bound: Option<i128>,
    /// Why the search ended before the bound met the value. Without it, the solution is the best.
    pub stop: Option<Stop>,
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
    /// The time of the search.
    pub elapsed: Duration,
    /// The numbers, fillings or swaps that were tried.
    pub nodes: u64,
    /// The engine that gave the answer. It is never [`Engine::Auto`].
    pub engine: Engine,
    /// Which of its searches did.
    pub search: Search,
    /// The instructions that the kernels ran on: `avx2`, `neon`, `simd128` or `scalar`.
    pub simd: &'static str,
    /// The threads that were used.
    pub threads: usize,
    /// Where the outcome is unknown, the fewest wrong sums in any filling that local search tried.
    pub fewest_wrong: Option<usize>,
}

/// Why a search could not be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum SolveError {
    /// The chosen engine does not take this puzzle. [`Engine::Auto`] takes every puzzle.
    #[non_exhaustive]
    Unsuited {
        /// The engine.
        engine: Engine,
        /// What it needs that the puzzle lacks.
        why: Message,
    },
    /// Every solution has a better one.
    NoBest,
    /// The verifier rejected the answer.
    Unverified(#[from] Unverified),
}

impl SolveError {
    /// What is wrong, in each language.
    pub fn message(&self) -> Message {
        match self {
            Self::Unsuited { engine, why } => {
                message!(search.engine_unsuited, why, engine = engine.to_string())
            }
            Self::NoBest => message!(conditions.no_best),
            Self::Unverified(error) => error.message(),
        }
    }
}
