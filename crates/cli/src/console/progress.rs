//! One line on a terminal that a long search keeps rewriting.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

use unicode_width::UnicodeWidthStr;

/// The line. It needs no thread: the search itself calls [`Self::show`] now and then.
pub struct ProgressLine {
    /// How many terminal cells the line covers now.
    covered: Mutex<usize>,
}

impl ProgressLine {
    /// `None` unless standard error is a terminal, so that logs stay clean.
    pub(super) fn on_terminal() -> Option<Self> {
        io::stderr().is_terminal().then(|| Self { covered: Mutex::new(0) })
    }

    pub fn show(&self, text: &str) {
        let Ok(mut covered) = self.covered.lock() else { return };
        if *covered > 0 || !text.is_empty() {
            // Spaces erase on any terminal, even one that knows no escape sequences.
            let line = format!("\r{}\r{text}", " ".repeat(*covered));
            let _ = io::stderr().write_all(line.as_bytes());
            *covered = text.width();
        }
    }

    pub(super) fn clear(&self) {
        self.show("");
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}
