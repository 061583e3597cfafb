//! `chilja count --checkpoint`.

use std::fs::File;
use std::io::{BufReader, ErrorKind, Write};
use std::path::Path;

use workbench::cover::count::Checkpoint;
use workbench::{Count, Counting, Failure, Options, Puzzle, Result};

use crate::console::Console;
use crate::console::words::cause;
use crate::exit::{At, refusal};
use crate::files::Files;
use crate::interrupt;

/// Counts on from the checkpoint at `path`, and keeps that up to date, also when interrupted.
pub fn count(
    puzzle: &Puzzle,
    counting: &Counting,
    options: &Options,
    path: &Path,
    console: &Console,
    files: &Files,
) -> Result<Count> {
    files.check_writable(path)?;
    let earlier = read(path).at(path.display())?;
    let save = |checkpoint: &Checkpoint| {
        files.write_with(path, |out| {
            serde_json::to_writer(&mut *out, checkpoint)?;
            writeln!(out)?;
            out.flush()?;
            // Days of work must outlast a power cut too.
            out.get_ref().sync_data()
        })
    };
    let is_about_it = |failure: &Failure| failure.place().setting == Some("checkpoint");
    let resume = |options: &Options| {
        workbench::resume(puzzle, counting, options, earlier.as_ref(), save).map_err(|failure| {
            if is_about_it(&failure) { failure.at(path.display()) } else { failure }
        })
    };
    interrupt::deferred(options, resume, |outcome| {
        if let Err(failure) = outcome {
            console.report(failure);
        }
    })
}

/// Nothing for a file that is missing, or empty as `mktemp` leaves it.
fn read(path: &Path) -> Result<Option<Checkpoint>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(|error| refusal(cause(&error)))?,
    };
    if file.metadata().is_ok_and(|it| it.is_file() && it.len() == 0) {
        return Ok(None);
    }
    serde_json::from_reader(BufReader::new(file)).map(Some).map_err(|error| {
        refusal(format!("this is not a checkpoint, so it is left as it is: {error}"))
    })
}
