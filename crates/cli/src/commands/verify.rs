//! `chilja verify`.

use std::cell::LazyCell;
use std::fmt::Display;
use std::io::{self, Write};

use cover::{Fault, Puzzle, Report};
use serde::Serialize;

use crate::console::Console;
use crate::console::style::{bad, dim, good};
use crate::console::words::{counted, runs};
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
    let places = LazyCell::new(|| Places::of(puzzle));
    for fault in &report.faults {
        match *fault {
            Fault::Missing { number, .. } => missing.push(number),
            Fault::Blank { cell, .. } => blanks.push(cell as i64),
            Fault::WrongSum { level: 0, group, .. } if puzzle.groups()[group].name().is_some() => {
                writeln!(out, "  {fault} {}", aside([group_name(puzzle, group)]))?;
            }
            Fault::Repeated { ref cells, .. } => {
                writeln!(out, "  {fault} {}", aside(cells.iter().map(|&cell| places.name(cell))))?;
            }
            Fault::Foreign { cell, .. } | Fault::ChangedGiven { cell, .. } => {
                writeln!(out, "  {fault} {}", aside([places.name(cell)]))?;
            }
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

/// Where each cell first stands, since a person knows a cell by its row and not by its index.
struct Places<'a> {
    puzzle: &'a Puzzle,
    group_and_position: Vec<Option<(usize, usize)>>,
}

impl<'a> Places<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        let mut group_and_position = vec![None; puzzle.cells().len()];
        for (index, group) in puzzle.groups().iter().enumerate() {
            for (position, &cell) in group.cells().iter().enumerate() {
                group_and_position[cell].get_or_insert((index, position));
            }
        }
        Self { puzzle, group_and_position }
    }

    fn name(&self, cell: usize) -> String {
        self.group_and_position[cell].map_or("in no group".to_owned(), |(group, position)| {
            format!("{}, place {}", group_name(self.puzzle, group), position + 1)
        })
    }
}

fn group_name(puzzle: &Puzzle, group: usize) -> String {
    puzzle.groups()[group].name().map_or(format!("group {}", group + 1), summary::printable)
}

fn aside(parts: impl IntoIterator<Item = String>) -> impl Display {
    dim(format!("({})", parts.into_iter().collect::<Vec<_>>().join("; ")))
}
