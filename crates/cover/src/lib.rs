//! Equal-sum number puzzles: place each number once so that every group of cells has its sum.
//!
//! ```
//! use cover::{Engine, Options, Outcome};
//!
//! let puzzle = cover::catalogue::lookup("gaeryeon")?;
//! let run = cover::solve(&puzzle, Engine::Auto, &Options::default())?;
//! let Outcome::Solved(solution) = run.outcome else { unreachable!() };
//! assert!(cover::verify(solution.puzzle()).is_valid());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analyze;
pub mod catalogue;
pub mod count;
pub mod generate;
mod model;
pub mod repair;
mod search;
mod simd;
mod solve;
pub mod table;
mod verify;

pub use model::*;
pub use search::{Options, Progress, Reason, Simd, Solution, Stop, Unverified};
pub use solve::*;
pub use verify::{Fault, Report, verify};
