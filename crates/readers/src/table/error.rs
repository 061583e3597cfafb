//! Why a text is not a table, or not just one.

use super::options::Choice;
use messages::{Message, message};
use model::PuzzleError;

/// Why a table could not be read. Lines and columns count from 1, columns as a spreadsheet does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum TableError {
    /// No line is a row of numbers.
    Empty,
    /// One place in the table cannot be read.
    #[non_exhaustive]
    Cell {
        /// The line of the file.
        line: usize,
        /// The field within that line.
        column: usize,
        /// What is wrong there.
        cause: Message,
    },
    /// A matrix in brackets is malformed.
    #[non_exhaustive]
    Array {
        /// The line of the file.
        line: usize,
        /// What is wrong there.
        cause: Message,
    },
    /// The table can be read in two ways, and its numbers do not say which is meant.
    #[non_exhaustive]
    Ambiguous {
        /// Both readings.
        readings: Message,
        /// The option that settles it.
        choice: Choice,
    },
    /// The table does not have the shape or size that an option states.
    #[non_exhaustive]
    Mismatch {
        /// What does not fit.
        cause: Message,
        /// The option.
        choice: Choice,
    },
    /// The table, or one place in it, does not say plainly enough what it means.
    #[non_exhaustive]
    Unclear {
        /// The line of the file and the field within it, if one place is at fault.
        place: Option<(usize, usize)>,
        /// What is unclear, and what to do.
        cause: Message,
        /// The option that helps.
        choice: Option<Choice>,
    },
    /// The text is in a form that is not read, such as a web page.
    Foreign(Message),
    /// A workbook is damaged, too large or without numbers.
    #[non_exhaustive]
    Workbook {
        /// What is wrong with it.
        cause: Message,
    },
    /// The puzzle would be past a limit.
    Puzzle(#[from] PuzzleError),
}

impl TableError {
    /// The place and the cause, in each language.
    pub fn message(&self) -> Message {
        let place = match self.place() {
            (Some(line), Some(column)) => message!(common.line_and_column, line, column),
            (Some(line), None) => message!(common.line, line),
            _ => return self.cause(),
        };
        message!(common.at, place, cause = self.cause())
    }

    /// The line and the column, as far as one place is at fault.
    pub fn place(&self) -> (Option<usize>, Option<usize>) {
        match *self {
            Self::Empty => (Some(1), None),
            Self::Cell { line, column, .. } => (Some(line), Some(column)),
            Self::Array { line, .. } => (Some(line), None),
            Self::Unclear { place, .. } => place.unzip(),
            _ => (None, None),
        }
    }

    /// The message without its place.
    pub fn cause(&self) -> Message {
        match self {
            Self::Empty => message!(table.empty),
            Self::Ambiguous { readings, .. } => message!(table.ambiguous, readings),
            Self::Foreign(form) => message!(table.foreign, form),
            Self::Cell { cause, .. }
            | Self::Array { cause, .. }
            | Self::Mismatch { cause, .. }
            | Self::Unclear { cause, .. }
            | Self::Workbook { cause } => cause.clone(),
            Self::Puzzle(error) => error.message(),
        }
    }

    /// The option that would settle the matter, if there is one.
    pub fn choice(&self) -> Option<Choice> {
        match self {
            Self::Ambiguous { choice, .. } | Self::Mismatch { choice, .. } => Some(*choice),
            Self::Unclear { choice, .. } => *choice,
            _ => None,
        }
    }

    /// `index` counts the line's fields from 0.
    pub(super) fn at(line: usize, index: usize, cause: Message) -> Self {
        Self::Cell { line, column: index + 1, cause }
    }

    pub(super) fn unclear(cause: Message, choice: Choice) -> Self {
        Self::Unclear { place: None, cause, choice: Some(choice) }
    }

    /// `index` counts the line's fields from 0.
    pub(super) fn unclear_at(line: usize, index: usize, cause: Message) -> Self {
        Self::Unclear { place: Some((line, index + 1)), cause, choice: None }
    }
}

/// The user's text in a message: short, and without control characters.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let is_override = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut chars =
        text.trim().chars().map(|c| if c.is_control() || is_override(c) { ' ' } else { c });
    let start: String = chars.by_ref().take(LONGEST).collect();
    format!("`{start}{}`", if chars.next().is_some() { "…" } else { "" })
}
