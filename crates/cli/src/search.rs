//! What the searching commands share: their flags, their progress, and the words for no answer.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cover::{
    Engine, Options, Outcome, Progress, Puzzle, Reason, Solution, SolveError, Stats, Stop,
};

use crate::console::Console;
use crate::console::words::{duration, with_commas};
use crate::failure::{Failure, Result};

/// A search that ends sooner shows no progress.
const QUIET_FOR: Duration = Duration::from_secs(1);

// The flags of every command that searches.
#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// Chooses among the answers; the same seed gives the same one
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Whether to use AVX2 where the processor has it
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    simd: Simd,
    /// Stop after so long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// The limit is on the whole command, so reading the puzzle counts too.
    #[arg(skip = Instant::now())]
    started: Instant,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Simd {
    Auto,
    Off,
}

impl SearchArgs {
    /// The options for a search that starts now, with what is left of the time limit.
    pub fn options(&self, console: &Console) -> Options {
        let mut options = Options::default();
        options.seed = self.seed;
        options.threads = self.threads;
        options.simd = match self.simd {
            Simd::Auto => cover::Simd::Auto,
            Simd::Off => cover::Simd::Off,
        };
        let started = self.started;
        options.time_limit = self.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
        if let Some(line) = console.progress() {
            options.on_progress = Some(Arc::new(move |progress| {
                if started.elapsed() >= QUIET_FOR {
                    line.show(&progress_text(started.elapsed(), progress));
                }
            }));
        }
        options
    }

    /// Solves `puzzle`. Any other outcome is the failure that says so.
    pub fn solve(
        &self,
        puzzle: &Puzzle,
        engine: Engine,
        console: &Console,
    ) -> Result<(Solution, Stats)> {
        let (answer, stats) = self.attempt(puzzle, engine, console)?;
        Ok((answer?, stats))
    }

    /// As [`Self::solve`], but tells what the search took even if it found no solution.
    pub fn attempt(
        &self,
        puzzle: &Puzzle,
        engine: Engine,
        console: &Console,
    ) -> Result<(Result<Solution>, Stats)> {
        let run = cover::solve(puzzle, engine, &self.options(console)).map_err(not_run)?;
        let answer = match run.outcome {
            Outcome::Solved(solution) => Ok(solution),
            Outcome::Impossible(reason) => Err(impossible(puzzle, &reason)),
            Outcome::Unknown(stop) => Err(self.stopped(stop)),
            _ => Err(Failure::unknown("the search gave no answer")),
        };
        Ok((answer, run.stats))
    }

    /// The failure of a search that ended without an answer.
    pub fn stopped(&self, stop: Stop) -> Failure {
        let elapsed = duration(self.started.elapsed());
        let advice = match stop {
            Stop::Time => " A longer --time-limit may settle it.",
            _ => "",
        };
        Failure::Unknown(format!("{stop} after {elapsed}; nothing is proved either way.{advice}"))
    }
}

/// The failure of a puzzle without a solution: the proof, and the nearest puzzle that works.
pub fn impossible(puzzle: &Puzzle, reason: &Reason) -> Failure {
    match cover::catalogue::advice(puzzle) {
        Some(advice) => Failure::Impossible(format!("{reason}. {advice}")),
        None => Failure::impossible(reason),
    }
}

/// The failure of a search that could not be run.
pub fn not_run(error: SolveError) -> Failure {
    match error {
        SolveError::Unsuited { .. } => {
            Failure::BadInput(format!("{error}. Without --engine, any puzzle is taken."))
        }
        _ => Failure::unknown(error),
    }
}

fn progress_text(elapsed: Duration, progress: Progress) -> String {
    let done = progress.fraction.map(|fraction| format!(", {:.0}% done", fraction * 100.0));
    let (elapsed, nodes) = (duration(elapsed), with_commas(progress.nodes));
    format!("searching: {elapsed}, {nodes} nodes{}", done.unwrap_or_default())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
