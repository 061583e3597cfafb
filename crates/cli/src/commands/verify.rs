//! `chilja verify`.

use std::io::{self, Write};

use cover::{Fault, Puzzle, Report};
use serde::Serialize;

use crate::console::Console;
use crate::console::style::{bad, good};
use crate::console::words::counted;
use crate::failure::{Exit, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Document<'a> {
    valid: bool,
    faults: &'a [Fault],
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let puzzle = args.puzzle.load_recorded(console, files)?;
    let report = cover::verify(&puzzle);
    let document = Document { valid: report.is_valid(), faults: &report.faults };
    console.answer(&document, |out| write_report(out, &puzzle, &report))?;
    Ok(if report.is_valid() { Exit::Success } else { Exit::No })
}

fn write_report(out: &mut dyn Write, puzzle: &Puzzle, report: &Report) -> io::Result<()> {
    summary::write(out, puzzle, report.common_sum)?;
    if report.is_valid() {
        return writeln!(
            out,
            "{} every number stands once and every sum is right.",
            good("Valid:")
        );
    }
    writeln!(out, "{} {}.", bad("Invalid:"), counted(report.faults.len(), "fault"))?;
    // An unfinished puzzle has many of these two kinds, so each kind shares one line.
    let (mut missing, mut blanks) = (Vec::new(), Vec::new());
    for fault in &report.faults {
        match *fault {
            Fault::Missing { number, .. } => missing.push(number),
            Fault::Blank { cell, .. } => blanks.push(cell as i64),
            Fault::WrongSum { level: 0, group, .. } => match puzzle.groups()[group].name() {
                Some(name) => writeln!(out, "  {fault} ({})", summary::printable(name))?,
                None => writeln!(out, "  {fault}")?,
            },
            _ => writeln!(out, "  {fault}")?,
        }
    }
    for (label, values) in [("missing numbers", &missing), ("blank cells", &blanks)] {
        if !values.is_empty() {
            writeln!(out, "  {label}: {}", runs(values))?;
        }
    }
    let is_only_unfinished = !blanks.is_empty() && missing.len() == blanks.len();
    if is_only_unfinished && report.faults.len() == missing.len() + blanks.len() {
        writeln!(out, "The puzzle is not filled in yet; `chilja solve` fills it.")
    } else {
        writeln!(out, "`chilja repair` finds the fewest changes that put it right.")
    }
}

/// Ascending values, with each run of three or more written as `first..last`.
fn runs(values: &[i64]) -> String {
    let runs = values.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first}..{last}"),
        [first, second] => format!("{first}, {second}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
