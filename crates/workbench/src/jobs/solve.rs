//! One solution.

use cover::{Engine, Options, Outcome, Puzzle, Solution, Stop};
use messages::{Message, message};
use serde::{Serialize, Serializer};

use crate::advice::Advice;
use crate::failure::{Failure, Result};
use crate::report::Report;
use crate::spelling::with_commas;
use crate::stats::Stats;

/// A verified solution. Serde writes it as its puzzle file, with `status` and `stats`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// The solution.
    pub solution: Solution,
    /// What it took.
    pub stats: Stats,
}

/// Solves a puzzle, holding its givens fixed.
pub fn solve(puzzle: &Puzzle, engine: Engine, options: &Options) -> Result<Solved> {
    let run = cover::solve(puzzle, engine, options)?;
    let stats = Stats::from(run.stats);
    let failure = match run.outcome {
        Outcome::Solved(solution) => return Ok(Solved { solution, stats }),
        Outcome::Impossible(proof) => {
            Failure::impossible(puzzle, proof).advising(is_copy(puzzle).then_some(Advice::Repair))
        }
        Outcome::Unknown(stop) => stopped(stop, stats.fewest_wrong),
        _ => Failure::stopped(Stop::Effort),
    };
    Err(failure.with_stats(stats))
}

/// A puzzle that is mostly filled and impossible is most likely a copy with a slip in it. A repair
/// keeps the givens that a solution lists, so it cannot help with those.
fn is_copy(puzzle: &Puzzle) -> bool {
    puzzle.givens().is_none() && 2 * puzzle.cells().iter().flatten().count() > puzzle.cells().len()
}

fn stopped(stop: Stop, fewest_wrong: Option<usize>) -> Failure {
    let Some(wrong) = fewest_wrong else { return Failure::stopped(stop) };
    let wrong = with_commas(wrong);
    Failure::stopped(stop).and(&message!(jobs.closest, wrong))
}

impl Report for Solved {
    fn message(&self) -> Message {
        message!(jobs.solved)
    }
}

impl Serialize for Solved {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Document<'a> {
            #[serde(flatten)]
            solution: &'a Puzzle,
            status: &'static str,
            stats: Stats,
        }
        let (solution, stats) = (self.solution.puzzle(), self.stats);
        Document { solution, status: "solved", stats }.serialize(output)
    }
}
