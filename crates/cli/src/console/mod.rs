//! The terminal: answers go to standard output, progress and messages to standard error.

mod columns;
mod floor;
mod progress;
pub mod style;
pub mod words;

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::sync::Arc;
use std::{process, thread};

use anstream::AutoStream;
use serde::Serialize;

use crate::failure::{Exit, Failure, Result};
pub use columns::Columns;
pub use floor::Floor;
pub use progress::ProgressLine;
use style::{bad, dim, warn};

/// Large enough that ten million cells take few system calls.
const BUFFER_BYTES: usize = 1 << 16;

/// All that a command prints goes through here.
pub struct Console {
    json: bool,
    progress: Option<Arc<ProgressLine>>,
    floor: Floor,
}

impl Console {
    pub fn new(json: bool, floor: Floor) -> Self {
        Self { json, progress: ProgressLine::on_terminal().map(Arc::new), floor }
    }

    /// Whether `--json` was given.
    pub fn wants_json(&self) -> bool {
        self.json
    }

    /// The line that shows a long search at work, if standard error is a terminal.
    pub fn progress(&self) -> Option<Arc<ProgressLine>> {
        self.progress.clone()
    }

    /// Prints `document` under `--json`, and otherwise what `text` writes.
    pub fn answer(
        &self,
        document: &impl Serialize,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        if self.json { self.document(document) } else { self.text(text) }
    }

    /// Prints one JSON document on one line.
    pub fn document(&self, document: &impl Serialize) -> Result<()> {
        self.data(|out| {
            serde_json::to_writer(&mut *out, document)?;
            writeln!(out)
        })
    }

    /// Prints text for a person. Its [`style`]s show only on a terminal, and not under `NO_COLOR`.
    pub fn text(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.floor.take();
        self.clear_progress();
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, AutoStream::auto(io::stdout().lock()));
        whoever_reads(write(&mut out).and_then(|()| out.flush()))
    }

    /// Prints bytes exactly as they are written.
    pub fn data(&self, write: impl FnOnce(&mut Stream) -> io::Result<()>) -> Result<()> {
        let mut out = self.stream();
        whoever_reads(write(&mut out).and_then(|()| out.flush()))
    }

    /// Standard output, for an answer of any length. Flush it, and hand its errors to
    /// [`output_failure`], which makes a closed pipe end the command quietly.
    pub fn stream(&self) -> Stream {
        self.floor.take();
        self.clear_progress();
        BufWriter::with_capacity(BUFFER_BYTES, io::stdout())
    }

    /// Tells the user something that is not the answer, such as what was assumed.
    pub fn note(&self, message: impl Display) {
        self.message(dim("note:"), message);
    }

    /// Says why a command has no answer, and gives its exit code.
    pub fn report(&self, failure: &Failure) -> Exit {
        self.report_with_stats(failure, None::<()>)
    }

    /// As [`Self::report`], and the JSON document also says what the search took.
    pub fn report_with_stats(&self, failure: &Failure, stats: Option<impl Serialize>) -> Exit {
        self.floor.take();
        let (status, label) = match failure {
            Failure::ClosedPipe => return failure.exit(),
            Failure::BadInput(_) => (None, bad("error:")),
            Failure::Impossible(_) => (Some("impossible"), bad("impossible:")),
            Failure::Unknown(_) => (Some("unknown"), warn("unknown:")),
        };
        let Some(status) = status.filter(|_| self.json) else {
            self.message(label, failure);
            return failure.exit();
        };
        match self.document(&NoAnswer { status, reason: failure.to_string(), stats }) {
            Ok(()) => failure.exit(),
            Err(unprintable) => self.report(&unprintable),
        }
    }

    /// After `wait`, reports `failure` and ends the process, unless the command has the floor.
    pub fn fail_after(&self, wait: impl FnOnce() + Send + 'static, failure: Failure) {
        let floor = self.floor.clone();
        let own = Self { json: self.json, progress: self.progress(), floor: Floor::default() };
        // If no thread can be started, the search's own watch on the clock remains.
        let _ = thread::Builder::new().spawn(move || {
            wait();
            if floor.seize() {
                process::exit(own.report(&failure) as i32);
            }
        });
    }

    fn message(&self, label: impl Display, message: impl Display) {
        self.clear_progress();
        // If standard error is gone there is nobody left to tell.
        let _ = writeln!(AutoStream::auto(io::stderr().lock()), "{label} {message}");
    }

    fn clear_progress(&self) {
        if let Some(line) = &self.progress {
            line.clear();
        }
    }
}

/// Buffered standard output.
pub type Stream = BufWriter<io::Stdout>;

#[derive(Serialize)]
struct NoAnswer<S> {
    status: &'static str,
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<S>,
}

/// What an error in writing to standard output means for the command.
pub fn output_failure(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::BadInput(format!("standard output: {}", words::cause(&error))),
    }
}

/// A reader that leaves early does not change the verdict: `verify FILE | head -1` still exits 1.
fn whoever_reads(written: io::Result<()>) -> Result<()> {
    match written.map_err(output_failure) {
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}
