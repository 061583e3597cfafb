//! `chilja solve --trace`.

use std::path::Path;

use cover::Puzzle;
use serde_json::json;

use crate::console::Console;
use crate::console::style::good;
use crate::console::words::counted;
use crate::failure::{At, Exit, Result};
use crate::files::Files;
use crate::output::picture::Picture;
use crate::search::{self, SearchArgs};

/// More steps than anyone would watch, and few enough to keep the page small.
const MOST_STEPS: usize = 5000;

/// Saves a page that replays the first steps of a backtracking search of `puzzle`.
pub fn run(
    puzzle: &Puzzle,
    path: &Path,
    search: &SearchArgs,
    console: &Console,
    files: &Files,
) -> Result<Exit> {
    let page = Picture::by_extension(path).filter(Picture::is_page);
    let page = page.ok_or("a trace is a page, so it ends in .html").at(path.display())?;
    files.check_writable(path)?;
    page.check_size(puzzle)?;
    let trace = cover::trace(puzzle, MOST_STEPS, &search.options(console));
    let trace = trace.map_err(search::not_run)?;
    files.write(path, widget::replay(puzzle, &trace).at(path.display())?)?;
    let (file, steps) = (path.to_string_lossy(), trace.steps.len());
    console.answer(&json!({"file": file, "steps": steps}), |out| {
        writeln!(out, "{} {} of the search in {file}", good("Traced"), counted(steps, "step"))
    })?;
    Ok(Exit::Success)
}
