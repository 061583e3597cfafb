//! How a command ends: the exit codes, and the failures that lead to them.

use std::fmt::Display;
use std::process::ExitCode;

/// The four exit codes that scripts rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Solved, valid, counted.
    Success = 0,
    /// Proved impossible, or invalid.
    No = 1,
    /// Bad input or usage.
    BadInput = 2,
    /// Out of time or memory.
    Unknown = 3,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Why a command has no answer to print. The console words it, as text or as JSON.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The message names the place and the cause.
    #[error("{0}")]
    BadInput(String),
    /// The reason is a proof.
    #[error("{0}")]
    Impossible(String),
    /// The reason says which resource ran out.
    #[error("{0}")]
    Unknown(String),
    /// The reader of standard output has left, as `head` does.
    #[error("standard output is closed")]
    ClosedPipe,
}

/// The result of a command or of one of its steps.
pub type Result<T, E = Failure> = std::result::Result<T, E>;

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }

    pub fn impossible(reason: impl Display) -> Self {
        Self::Impossible(reason.to_string())
    }

    pub fn unknown(reason: impl Display) -> Self {
        Self::Unknown(reason.to_string())
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::BadInput(_) => Exit::BadInput,
            Self::Impossible(_) => Exit::No,
            Self::Unknown(_) => Exit::Unknown,
            Self::ClosedPipe => Exit::Success,
        }
    }
}

/// Turns a library's error into bad input at a named place.
pub trait At<T> {
    /// The message reads `PLACE: CAUSE`.
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T, E: Display> At<T> for Result<T, E> {
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|cause| Failure::BadInput(format!("{place}: {cause}")))
    }
}

/// Rust reports a failed allocation and aborts. This turns that abort into [`Exit::Unknown`].
pub fn exit_when_out_of_memory() {
    #[cfg(unix)]
    {
        use signal_hook::{consts::SIGABRT, flag::register_conditional_shutdown};
        let always = std::sync::Arc::new(true.into());
        // Without the handler the abort simply stays an abort.
        let _ = register_conditional_shutdown(SIGABRT, Exit::Unknown as i32, always);
    }
}
