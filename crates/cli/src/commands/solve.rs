//! `chilja solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cover::{Engine, Puzzle, Solution, Stats};
use serde::Serialize;

use super::solve_all;
use crate::console::style::{dim, good};
use crate::console::words::{counted, duration};
use crate::console::{Columns, Console};
use crate::failure::{Exit, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::summary;
use crate::search::SearchArgs;

const DEFAULT_FOLDER: &str = "chilja-out";

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.required(false).default_value("pogun")))]
pub struct Args {
    /// How to search
    #[arg(long, default_value = "auto")]
    engine: EngineChoice,
    /// The folder for the solution and its viewer [default: chilja-out]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Print every solution, one JSON document a line
    #[arg(long, conflicts_with_all = ["out"])]
    all: bool,
    /// With --all, stop after so many solutions
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineChoice {
    /// Chosen from the puzzle's structure
    Auto,
    /// A complete search, for any puzzle
    Backtrack,
    /// The Kotzig construction in linear time, for Π puzzles
    Construct,
    /// Exact cover, for separate groups whose fillings are few enough to list
    Dlx,
    /// Local search by swaps; it cannot prove a puzzle impossible
    Local,
    /// The lexicographically first solution, as the original programs found it
    First,
}

impl From<EngineChoice> for Engine {
    fn from(choice: EngineChoice) -> Self {
        match choice {
            EngineChoice::Auto => Self::Auto,
            EngineChoice::Backtrack => Self::Backtrack,
            EngineChoice::Construct => Self::Construct,
            EngineChoice::Dlx => Self::Dlx,
            EngineChoice::Local => Self::Local,
            EngineChoice::First => Self::First,
        }
    }
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    solution: &'a Puzzle,
    status: &'static str,
    stats: StatsDocument,
}

#[derive(Serialize)]
struct StatsDocument {
    seconds: f64,
    nodes: u64,
    engine: String,
    simd: &'static str,
    threads: usize,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let puzzle = args.puzzle.load(console, files)?;
    if args.all {
        return solve_all::run(&puzzle, args.limit, &args.search, console);
    }
    let (solution, stats) = args.search.solve(&puzzle, args.engine.into(), console)?;
    let document = Document { solution: solution.puzzle(), status: "solved", stats: stats.into() };
    console
        .answer(&document, |out| summary::write(out, solution.puzzle(), solution.common_sum()))?;
    Ok(Exit::Success)
}

impl From<Stats> for StatsDocument {
    fn from(stats: Stats) -> Self {
        Self {
            seconds: stats.elapsed.as_secs_f64(),
            nodes: stats.nodes,
            engine: stats.engine.to_string(),
            simd: if stats.avx2 { "avx2" } else { "scalar" },
            threads: stats.threads,
        }
    }
}
