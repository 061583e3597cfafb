//! `chilja sums`.

use std::io::{self, Write};

use cover::count::{self, Sums};
use cover::{Puzzle, Stop};
use serde::Serialize;

use super::count::no_answer;
use crate::console::Console;
use crate::console::style::{bad, good, warn};
use crate::console::words::runs;
use crate::failure::{Exit, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::summary;
use crate::search::SearchArgs;

/// The text shows so many proofs; `--json` has them all.
const MOST_PROOFS_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    possible: Vec<i64>,
    unknown: &'a [i64],
    /// Arithmetic rules out every sum beyond these two.
    bounds: Option<[i64; 2]>,
    fillings: Vec<Filling<'a>>,
    proofs: Vec<Proof>,
}

#[derive(Serialize)]
struct Filling<'a> {
    sum: i64,
    cells: &'a [Option<i64>],
}

#[derive(Serialize)]
struct Proof {
    sum: i64,
    reason: String,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let (puzzle, only) = (args.puzzle.load(console, files)?, args.puzzle.sum());
    let sums = count::sums(&puzzle, only, &args.search.options(console))
        .map_err(|error| no_answer(error, &args.search))?;
    let (exit, status, reason) = match sums.stop {
        Some(stop) => (Exit::Unknown, Some("unknown"), Some(stop.to_string())),
        None if sums.possible.is_empty() => {
            let reason = sums.reason.as_ref().map(ToString::to_string);
            (Exit::No, Some("impossible"), reason.or(Some("every sum is ruled out".into())))
        }
        None => (Exit::Success, None, None),
    };
    let fillings = sums
        .possible
        .iter()
        .map(|(sum, filling)| Filling { sum: *sum, cells: filling.puzzle().cells() });
    let proofs =
        sums.impossible.iter().map(|(sum, reason)| Proof { sum: *sum, reason: reason.to_string() });
    let document = Document {
        status,
        reason,
        possible: sums.possible.iter().map(|&(sum, _)| sum).collect(),
        unknown: &sums.unknown,
        bounds: sums.bounds.as_ref().map(|bounds| [*bounds.start(), *bounds.end()]),
        fillings: fillings.collect(),
        proofs: proofs.collect(),
    };
    console.answer(&document, |out| write_sums(out, &puzzle, &sums, &document))?;
    Ok(exit)
}

fn write_sums(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    sums: &Sums,
    document: &Document,
) -> io::Result<()> {
    writeln!(out, "{}", summary::title(puzzle))?;
    if let Some(reason) = &sums.reason {
        return writeln!(out, "{} {reason}.", bad("Impossible:"));
    }
    if !document.possible.is_empty() {
        let possible = runs(&document.possible);
        writeln!(out, "  {}    {possible}: a filling was found and verified", good("possible"))?;
    }
    if !sums.unknown.is_empty() {
        writeln!(out, "  {}     {}", warn("unknown"), runs(&sums.unknown))?;
    }
    let mut by_reason: Vec<(&str, Vec<i64>)> = Vec::new();
    let mut not_shown = 0;
    for Proof { sum, reason } in &document.proofs {
        match by_reason.iter().position(|(known, _)| known == reason) {
            Some(index) => by_reason[index].1.push(*sum),
            None if by_reason.len() < MOST_PROOFS_SHOWN => by_reason.push((reason, vec![*sum])),
            None => not_shown += 1,
        }
    }
    let impossible = bad("impossible");
    for (reason, sums) in by_reason {
        writeln!(out, "  {impossible}  {}: {reason}", runs(&sums))?;
    }
    if not_shown > 0 {
        writeln!(out, "  {impossible}  {not_shown} more, whose proofs --json lists")?;
    }
    if let Some([low, high]) = document.bounds {
        writeln!(
            out,
            "  {impossible}  below {low} and above {high}: adding up the groups shows it"
        )?;
    }
    match sums.stop {
        Some(Stop::Effort) => writeln!(out, "With --time-limit, the search goes on for that long."),
        Some(Stop::Time) => writeln!(out, "A longer --time-limit may settle the rest."),
        _ => Ok(()),
    }
}
