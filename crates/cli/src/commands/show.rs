//! `chilja show`.

use std::io::{self, Write};

use cover::Puzzle;

use crate::console::{Columns, Console};
use crate::failure::{Exit, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::format::FormatArgs;
use crate::output::summary;

#[derive(clap::Args)]
pub struct Args {
    /// Show a catalogue diagram with its recorded filling, and not as the puzzle that it poses
    #[arg(long)]
    recorded: bool,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let load = if args.recorded { PuzzleArgs::load_recorded } else { PuzzleArgs::load };
    let puzzle = load(&args.puzzle, console, files)?;
    if console.wants_json() {
        console.data(|out| puzzle.write_json(out))?;
    } else if args.format.is_given() {
        args.format.print(&puzzle, console)?;
    } else {
        console.text(|out| write_text(out, &puzzle))?;
    }
    Ok(Exit::Success)
}

fn write_text(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    summary::write(out, puzzle, None)?;
    summary::write_origin(out, puzzle)?;
    writeln!(out)?;
    // Rows of question marks would hide all there is to see: which cells the groups share.
    if puzzle.cells().iter().all(Option::is_none) && puzzle.has_shared_cells() {
        write_memberships(out, puzzle)
    } else {
        summary::write_rows(out, puzzle)
    }
}

fn write_memberships(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let mut lines = Columns::right_aligning([1]);
    lines.row(["group", "sum", "cells"]);
    for (index, group) in puzzle.groups().iter().enumerate() {
        let name = group.name().map_or((index + 1).to_string(), summary::printable);
        let sum = group.sum().map_or("?".to_owned(), |sum| sum.to_string());
        let cells: Vec<_> = group.cells().iter().map(usize::to_string).collect();
        lines.row([name, sum, cells.join(" ")]);
    }
    write!(out, "{lines}")
}
