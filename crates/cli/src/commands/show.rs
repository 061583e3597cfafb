//! `chilja show`.

use crate::console::Console;
use crate::failure::{Exit, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::format::FormatArgs;
use crate::output::summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let puzzle = args.puzzle.load(console, files)?;
    if console.wants_json() {
        console.data(|out| puzzle.write_json(out))?;
        return Ok(Exit::Success);
    }
    if !args.format.is_given() {
        console.text(|out| {
            summary::write(out, &puzzle, None)?;
            summary::write_origin(out, &puzzle)?;
            writeln!(out)
        })?;
    }
    args.format.print(&puzzle, console)?;
    Ok(Exit::Success)
}
