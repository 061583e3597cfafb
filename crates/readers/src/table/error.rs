//! Why a text is not a table, or not just one.

use super::options::Choice;
use model::{PuzzleError, Words};

/// Why a table could not be read. Lines and columns count from 1, columns as a spreadsheet does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// No line is a row of numbers.
    #[error("line 1: there is no row of numbers, so this is neither a table nor a puzzle file")]
    Empty,
    /// One place in the table cannot be read.
    #[error("line {line}, column {column}: {cause}")]
    #[non_exhaustive]
    Cell {
        /// The line of the file.
        line: usize,
        /// The field within that line.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A matrix in brackets is malformed.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Array {
        /// The line of the file.
        line: usize,
        /// What is wrong there.
        cause: &'static str,
    },
    /// The table can be read in two ways, and its numbers do not say which is meant.
    #[error("this table can be read two ways: {readings}")]
    #[non_exhaustive]
    Ambiguous {
        /// Both readings.
        readings: String,
        /// The option that settles it.
        choice: Choice,
    },
    /// The table does not have the shape or size that an option states.
    #[error("{cause}")]
    #[non_exhaustive]
    Mismatch {
        /// What does not fit.
        cause: String,
        /// The option.
        choice: Choice,
    },
    /// The table, or one place in it, does not say plainly enough what it means.
    #[error("{}{}", position(*.place), .cause.english)]
    #[non_exhaustive]
    Unclear {
        /// The line of the file and the field within it, if one place is at fault.
        place: Option<(usize, usize)>,
        /// What is unclear, and what to do.
        cause: Words,
        /// The option that helps.
        choice: Option<Choice>,
    },
    /// The text is in a form that is not read, such as a web page.
    #[error("this is {0}, which is not read; copy the table's cells and paste them as plain text")]
    Foreign(&'static str),
    /// A workbook is damaged, too large or without numbers.
    #[error("{cause}")]
    #[non_exhaustive]
    Workbook {
        /// What is wrong with it.
        cause: String,
    },
    /// The puzzle would be past a limit.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl TableError {
    /// The option that would settle the matter, if there is one.
    pub fn choice(&self) -> Option<Choice> {
        match self {
            Self::Ambiguous { choice, .. } | Self::Mismatch { choice, .. } => Some(*choice),
            Self::Unclear { choice, .. } => *choice,
            _ => None,
        }
    }

    /// `index` counts the line's fields from 0.
    pub(super) fn at(line: usize, index: usize, cause: impl Into<String>) -> Self {
        Self::Cell { line, column: index + 1, cause: cause.into() }
    }

    pub(super) fn unclear(cause: Words, choice: Choice) -> Self {
        Self::Unclear { place: None, cause, choice: Some(choice) }
    }

    /// `index` counts the line's fields from 0.
    pub(super) fn unclear_at(line: usize, index: usize, cause: Words) -> Self {
        Self::Unclear { place: Some((line, index + 1)), cause, choice: None }
    }
}

fn position(place: Option<(usize, usize)>) -> String {
    place.map_or(String::new(), |(line, column)| format!("line {line}, column {column}: "))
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
