//! How a command ends: the exit codes, and the refusals that are the command line's own.

use std::fmt::Display;

use workbench::{Failure, Message, Result, Verdict};

/// The four exit codes that scripts rely on, and for a bug that of a panic.
pub fn code(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Yes => 0,
        Verdict::No => 1,
        Verdict::BadInput => 2,
        Verdict::Unknown => 3,
        _ => 101,
    }
}

/// Bad input or usage.
pub fn refusal(cause: impl Display) -> Failure {
    Failure::bad_input(Message::verbatim(cause))
}

/// Names the file that a failure is about.
pub trait At {
    fn at(self, file: impl Display) -> Self;
}

impl<T> At for Result<T> {
    fn at(self, file: impl Display) -> Self {
        self.map_err(|failure| failure.at(file))
    }
}
