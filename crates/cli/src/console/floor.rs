//! Who gives the answer: the command, or the backstop of its time limit, but never both.

use std::sync::{Arc, OnceLock};
use std::thread;

/// The right to answer, which goes to whoever asks first. Clones share it.
#[derive(Clone, Default)]
pub struct Floor(Arc<OnceLock<Speaker>>);

#[derive(PartialEq)]
enum Speaker {
    Command,
    Backstop,
}

impl Floor {
    /// Called before the command prints an answer or writes a file. If the backstop came first,
    /// it is about to end the process, and this never returns.
    pub fn take(&self) {
        while *self.0.get_or_init(|| Speaker::Command) == Speaker::Backstop {
            thread::park();
        }
    }

    /// Whether the backstop came first.
    pub(super) fn seize(&self) -> bool {
        self.0.set(Speaker::Backstop).is_ok()
    }
}
