//! What a caller can settle about a table, and what the reader says it assumed.

use std::fmt;

use messages::Message;
use model::Numbers;

/// What is known about a table beforehand. Whatever is left out is worked out from the table.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The puzzle's name.
    pub name: String,
    /// What the rows are.
    pub shape: Option<Shape>,
    /// Reads a number that stands in several rows as one cell.
    pub shared: bool,
    /// The pool, in place of 1..N. It may repeat numbers, and have more than there are cells.
    pub numbers: Option<Numbers>,
    /// Every group's sum, in place of the table's own or the one that the pool forces.
    pub sum: Option<i64>,
    /// Whether the last column holds the rows' sums.
    pub sum_column: Option<bool>,
    /// Whether a first column of numbers only names the rows.
    pub row_names: Option<bool>,
    /// Which sheet of a workbook to read, by name.
    pub sheet: Option<String>,
}

/// What a table's rows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Each row is a group, centre first.
    Clusters,
    /// A magic square: its rows, columns and both diagonals are groups.
    Square,
    /// A square whose rows and columns are groups, but not its diagonals.
    Semimagic,
    /// A magic hexagon: rows of 3, 4, 5, 4 and 3, or more, and its lines in all three directions.
    Hexagon,
}

/// One of the [`ReadOptions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// [`ReadOptions::shape`]
    Shape,
    /// [`ReadOptions::shared`]
    Shared,
    /// [`ReadOptions::numbers`]
    Numbers,
    /// [`ReadOptions::sum`]
    Sum,
    /// [`ReadOptions::sum_column`]
    SumColumn,
    /// [`ReadOptions::row_names`]
    RowNames,
    /// [`ReadOptions::sheet`]
    Sheet,
}

/// Something that the reader decided or left out, as a sentence to show the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    text: Message,
    choice: Option<Choice>,
}

impl Assumption {
    pub(super) fn new(text: Message, choice: impl Into<Option<Choice>>) -> Self {
        Self { text, choice: choice.into() }
    }

    /// The sentence in `language`.
    pub fn message(&self) -> &Message {
        &self.text
    }

    /// The option that would decide otherwise.
    pub fn choice(&self) -> Option<Choice> {
        self.choice
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
