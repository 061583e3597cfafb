//! `chilja show`.

use crate::console::Console;
use crate::failure::{Exit, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let puzzle = args.puzzle.load(console, files)?;
    console.answer(&puzzle, |out| summary::write(out, &puzzle, None))?;
    Ok(Exit::Success)
}
