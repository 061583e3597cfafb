//! Puzzles on figures: `magic(FIGURE, faces)` and `--on FIGURE`.

use cover::Puzzle;

use crate::failure::Result;
use crate::files::Files;

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct FigureArgs {}

/// The puzzle that `text` describes, or `None` if it is no `magic(..)` expression.
pub fn magic(_text: &str, _files: &mut Files) -> Result<Option<Puzzle>> {
    Ok(None)
}

/// The puzzle laid on the figure that `--on` names, or as it is without that flag.
pub fn lay_on(puzzle: Puzzle, _args: &FigureArgs, _files: &mut Files) -> Result<Puzzle> {
    Ok(puzzle)
}
