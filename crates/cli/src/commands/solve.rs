//! `chilja solve`.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::PathBuf;

use cover::{Engine, Puzzle, Solution, Stats};
use serde::Serialize;

use super::{solve_all, solve_trace};
use crate::console::style::{dim, good};
use crate::console::words::{counted, duration};
use crate::console::{Columns, Console};
use crate::failure::{Exit, Failure, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::file::PuzzleFile;
use crate::output::folder::{Folder, Saved};
use crate::output::format::FormatArgs;
use crate::output::picture::PictureArgs;
use crate::output::summary;
use crate::search::SearchArgs;

const DEFAULT_FOLDER: &str = "chilja-out";

/// A solution with more cells is only saved, since it would scroll the summary away.
const MOST_CELLS_SHOWN: usize = 100;

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.required(false).default_value("pogun")))]
pub struct Args {
    /// How to search
    #[arg(long, default_value = "auto")]
    engine: EngineChoice,
    /// The folder for the solution and its viewer [default: chilja-out]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Save one file instead: .json, .csv, .md, .txt, .html, .svg or .png
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: FormatArgs,
    /// Print every solution, one JSON document a line
    #[arg(long, conflicts_with_all = ["output", "format"])]
    all: bool,
    /// With --all, stop after so many solutions
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,
    /// Save a page that replays a backtracking search step by step, in the file that -o names
    #[arg(long, requires = "output", conflicts_with_all = ["out", "format", "all"])]
    trace: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_wrong: Option<usize>,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    // Freeing millions of groups one by one would only delay the exit.
    let puzzle = ManuallyDrop::new(args.puzzle.load(console, files)?);
    if args.all {
        if args.out.is_some() || Engine::from(args.engine) != Engine::Auto {
            console.note("--all has its own search and only prints: --engine and --out are unused");
        }
        return solve_all::run(&puzzle, args.limit, &args.search, console);
    }
    if let Some(page) = args.output.as_ref().filter(|_| args.trace) {
        return solve_trace::run(&puzzle, page, &args.search, console, files);
    }
    let file = args.output.as_ref().map(|path| PuzzleFile::at(path, files)).transpose()?;
    if let Some(PuzzleFile::Picture(picture)) = &file {
        picture.check_size(&puzzle)?;
    }
    let folder = args.folder(console).map(|path| Folder::at(path, files)).transpose()?;

    let (answer, stats) = args.search.attempt(&puzzle, args.engine.into(), console)?;
    let solution = match answer {
        Ok(solution) => solution,
        Err(failure) => {
            let failure = with_advice(failure, &puzzle, stats);
            return Ok(console.report_with_stats(&failure, Some(StatsDocument::from(stats))));
        }
    };

    let (solved, options) = (solution.puzzle(), args.search.options(console));
    let mut saved = Vec::new();
    if let Some((file, path)) = file.zip(args.output.clone()) {
        file.save(solved, &args.picture, &options, files)?;
        saved.push(Saved { what: "saved", path });
    }
    if let Some(folder) = folder {
        saved.extend(folder.save(solved, &args.picture, &options, console, files)?);
    }

    if args.format.is_given() {
        args.format.print(solved, console)?;
    } else {
        let document = Document { solution: solved, status: "solved", stats: stats.into() };
        console.answer(&document, |out| write_text(out, &solution, stats, &saved))?;
    }
    Ok(Exit::Success)
}

/// Adds what helps with the next step to the reason why there is no solution.
fn with_advice(failure: Failure, puzzle: &Puzzle, stats: Stats) -> Failure {
    // A puzzle that is mostly filled and impossible is most likely a copy with a slip in it.
    let is_copy = || 2 * puzzle.unsolved().cells().iter().flatten().count() > puzzle.cells().len();
    match (failure, stats.fewest_wrong) {
        (Failure::Impossible(reason), _) if is_copy() => Failure::Impossible(format!(
            "{}. If a number was miscopied, `chilja repair` finds the fewest changes.",
            reason.trim_end_matches('.')
        )),
        (Failure::Unknown(reason), Some(wrong)) => Failure::Unknown(format!(
            "{reason} The closest filling had {} wrong.",
            counted(wrong, "sum")
        )),
        (other, _) => other,
    }
}

impl Args {
    /// The default folder is for those who have asked for the answer in no other way.
    fn folder(&self, console: &Console) -> Option<PathBuf> {
        let goes_elsewhere =
            self.output.is_some() || self.format.is_given() || console.wants_json();
        self.out.clone().or_else(|| (!goes_elsewhere).then(|| DEFAULT_FOLDER.into()))
    }
}

fn write_text(
    out: &mut dyn Write,
    solution: &Solution,
    stats: Stats,
    saved: &[Saved],
) -> io::Result<()> {
    let puzzle = solution.puzzle();
    summary::write(out, puzzle, solution.common_sum())?;
    if puzzle.cells().len() <= MOST_CELLS_SHOWN {
        writeln!(out)?;
        summary::write_rows(out, puzzle)?;
        writeln!(out)?;
    }
    writeln!(
        out,
        "{} in {}: {} engine, {}, {}, {}.",
        good("Solved and verified"),
        duration(stats.elapsed),
        stats.engine,
        if stats.avx2 { "AVX2" } else { "scalar" },
        counted(stats.threads, "thread"),
        counted(stats.nodes as usize, "node"),
    )?;
    let mut lines = Columns::default();
    for Saved { what, path } in saved {
        lines.row([dim(what).to_string(), path.display().to_string()]);
    }
    write!(out, "{lines}")
}

impl From<Stats> for StatsDocument {
    fn from(stats: Stats) -> Self {
        Self {
            seconds: stats.elapsed.as_secs_f64(),
            nodes: stats.nodes,
            engine: stats.engine.to_string(),
            simd: if stats.avx2 { "avx2" } else { "scalar" },
            threads: stats.threads,
            fewest_wrong: stats.fewest_wrong,
        }
    }
}
