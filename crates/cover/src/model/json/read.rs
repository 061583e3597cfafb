//! Reads a puzzle file.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::values::{Index, List, Object, Pool, Whole};
use crate::model::error::FORMAT_VERSION;
use crate::model::{About, Group, Layout, Numbers, Puzzle, PuzzleError};

#[derive(Deserialize)]
struct Document {
    chilja: Whole,
    name: Option<String>,
    numbers: Pool,
    cells: List<Option<Whole>>,
    givens: Option<List<(Index, Whole)>>,
    groups: List<Object<GroupEntry>>,
    super_groups: Option<Vec<usize>>,
    layout: Option<Layout>,
    about: Option<About>,
    // `solve --json` adds these two. They describe one run, so they are not carried into the next.
    #[serde(rename = "status")]
    _status: Option<IgnoredAny>,
    #[serde(rename = "stats")]
    _stats: Option<IgnoredAny>,
    #[serde(flatten)]
    other_keys: serde_json::Map<String, serde_json::Value>,
}

/// Unknown keys are refused here, since a mistyped `sum` would silently change the puzzle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupEntry {
    cells: List<Index>,
    sum: Option<Whole>,
    #[serde(alias = "centre")]
    center: Option<Index>,
    name: Option<Box<str>>,
}

#[derive(Deserialize)]
struct VersionOnly {
    chilja: u64,
}

impl Puzzle {
    /// Reads a puzzle file.
    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        match serde_json::from_str::<Document>(text) {
            Ok(document) => document.into_puzzle(),
            // A newer format may have any shape, so its version is the better message.
            Err(error) => Err(match serde_json::from_str(text) {
                Ok(Object(VersionOnly { chilja })) if chilja > FORMAT_VERSION => {
                    PuzzleError::NewerFormat(chilja)
                }
                _ => syntax_error(&error),
            }),
        }
    }
}

impl Document {
    fn into_puzzle(self) -> Result<Puzzle, PuzzleError> {
        check_version(self.chilja)?;
        let numbers = match self.numbers {
            Pool::Range(range) => Numbers::range(range.from.0, range.to.0)?,
            Pool::List(list) => Numbers::list(list.map(|value| value.0))?,
        };
        let mut builder = Puzzle::builder(self.name.unwrap_or_default(), numbers)
            .cells(self.cells.map(|cell| cell.map(|value| value.0)))
            .givens(self.givens.map(|list| list.map(|(cell, value)| (cell.0, value.0))))
            .groups(self.groups.map(|Object(entry)| entry.into_group()))
            .super_groups(self.super_groups.unwrap_or_default())
            .layout(self.layout)
            .about(self.about.unwrap_or_default());
        builder.draft.other_keys = self.other_keys;
        builder.build()
    }
}

impl GroupEntry {
    fn into_group(self) -> Group {
        Group {
            cells: self.cells.map(|cell| cell.0).into(),
            sum: self.sum.map(|sum| sum.0),
            center: self.center.map(|cell| cell.0),
            name: self.name,
        }
    }
}

fn check_version(Whole(version): Whole) -> Result<(), PuzzleError> {
    match u64::try_from(version) {
        Ok(1..=FORMAT_VERSION) => Ok(()),
        Ok(newer @ 1..) => Err(PuzzleError::NewerFormat(newer)),
        _ => Err(PuzzleError::invalid("chilja", format!("{version} is not a format version"))),
    }
}

fn syntax_error(error: &serde_json::Error) -> PuzzleError {
    let (line, column) = (error.line(), error.column());
    let message = error.to_string();
    let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
    let cause = cause.replace("EOF while parsing", "the file ends in the middle of");
    PuzzleError::Syntax { line, column: column.max(1), cause }
}
