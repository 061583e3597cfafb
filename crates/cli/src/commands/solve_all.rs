//! `chilja solve --all`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use cover::count::{Listed, for_each_solution};
use cover::{Puzzle, Solution};

use super::count::no_answer;
use crate::console::words::counted;
use crate::console::{Console, output_failure};
use crate::failure::{Exit, Failure, Result};
use crate::search::{self, SearchArgs};

/// Prints each solution as a line of JSON, at most `limit` of them.
pub fn run(
    puzzle: &Puzzle,
    limit: Option<u64>,
    search: &SearchArgs,
    console: &Console,
) -> Result<Exit> {
    if limit == Some(0) {
        return Ok(Exit::Success);
    }
    let mut options = search.options(console);
    // The lines are the progress, and a progress line would be drawn across them.
    options.on_progress = None;
    let (mut out, mut written, mut lines) = (console.stream(), Ok(()), 0);
    let listed = for_each_solution(puzzle, &options, |solution| {
        written = write_line(&mut out, &solution);
        lines += 1;
        if written.is_ok() && Some(lines) != limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    written.map_err(output_failure)?;
    match listed {
        Ok(Listed::Impossible(reason)) => Err(search::impossible(puzzle, &reason)),
        Ok(_) => Ok(Exit::Success),
        Err(error) if lines == 0 => Err(no_answer(error, search)),
        Err(error) => {
            let lines = counted(lines as usize, "solution");
            Err(Failure::Unknown(format!("{error} after {lines}; there may be more.")))
        }
    }
}

/// The next solution may be long in coming, so each line goes out at once.
fn write_line(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    serde_json::to_writer(&mut *out, solution.puzzle())?;
    writeln!(out)?;
    out.flush()
}
