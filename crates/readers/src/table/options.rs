//! What a caller can settle about a table, and what the reader says it assumed.

use std::fmt;

use messages::Message;
use model::{Number, Numbers, Pool, PuzzleError, Scale};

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
    /// The pool, in place of 1..N. It may repeat numbers, have more than there are cells, or no end.
    pub numbers: Option<Pool>,
    /// Every group's sum, in place of the table's own or the one that the pool forces.
    pub sum: Option<Number>,
    /// Whether the last column holds the rows' sums.
    pub sum_column: Option<bool>,
    /// Whether a first column of numbers only names the rows.
    pub row_names: Option<bool>,
    /// Which sheet of a workbook to read, by name.
    pub sheet: Option<String>,
}

/// The options with their numbers held at the table's scale, as its cells are.
#[derive(Clone)]
pub(super) struct Stated {
    pub name: String,
    pub shape: Option<Shape>,
    pub shared: bool,
    pub numbers: Option<Pool>,
    pub sum: Option<i64>,
    pub sum_column: Option<bool>,
    pub row_names: Option<bool>,
    pub scale: Scale,
}

impl ReadOptions {
    /// The least scale that serves for the pool and the sum.
    pub(super) fn scale(&self) -> Result<Scale, PuzzleError> {
        Scale::of(self.sum)?.with(self.numbers.as_ref().map_or(Scale::WHOLE, Pool::scale))
    }

    pub(super) fn at_scale(&self, scale: Scale) -> Result<Stated, PuzzleError> {
        Ok(Stated {
            name: self.name.clone(),
            shape: self.shape,
            shared: self.shared,
            numbers: self.numbers.as_ref().map(|pool| pool.at_scale(scale)).transpose()?,
            sum: self.sum.map(|sum| scale.hold(sum)).transpose()?,
            sum_column: self.sum_column,
            row_names: self.row_names,
            scale,
        })
    }
}

impl Stated {
    /// The pool, if it is a list of numbers to place once each.
    pub fn listed(&self) -> Option<&Numbers> {
        self.numbers.as_ref()?.listed()
    }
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

impl Shape {
    /// Each shape, after the word for it.
    pub const NAMED: [(&str, Self); 4] = [
        ("clusters", Self::Clusters),
        ("square", Self::Square),
        ("semimagic", Self::Semimagic),
        ("hexagon", Self::Hexagon),
    ];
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
    /// [`ListOptions::column`](super::ListOptions::column)
    Column,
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
