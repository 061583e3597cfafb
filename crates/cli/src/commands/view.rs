//! `chilja view`.

use std::path::PathBuf;

use cover::Engine;
use serde_json::json;

use crate::console::Console;
use crate::console::style::good;
use crate::failure::{Exit, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::picture::{Picture, PictureArgs};
use crate::search::SearchArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The picture to write: .html, .svg or .png. A page of a puzzle with blanks can be played
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let mut puzzle = args.puzzle.load_recorded(console, files)?;
    let picture = Picture::at(&args.output, files)?;
    picture.check_size(&puzzle)?;
    if !args.puzzle.is_file() && !puzzle.is_filled() {
        puzzle = args.search.solve(&puzzle, Engine::Auto, console)?.0.into_puzzle();
    }
    picture.draw(&puzzle, &args.picture, &args.search.options(console), files)?;
    let file = args.output.to_string_lossy();
    console.answer(&json!({"file": file}), |out| writeln!(out, "{} {file}", good("Drew")))?;
    Ok(Exit::Success)
}
