//! The ways in which a filling can break the rules.

use std::fmt;

use serde::Serialize;

/// One broken rule. Fields count cells and groups from 0, as the puzzle file does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// A group or super-group does not reach its sum.
    #[non_exhaustive]
    WrongSum {
        /// 0 for a group, 1 for a super-group, and so on up the tower.
        level: usize,
        /// The index within that level.
        group: usize,
        /// The sum that it should have.
        expected: i128,
        /// The sum that it has.
        actual: i128,
        /// `actual - expected`.
        difference: i128,
    },
    /// A number stands in several cells.
    #[non_exhaustive]
    Repeated {
        /// The number.
        number: i64,
        /// The cells that hold it.
        cells: Vec<usize>,
    },
    /// A number of the pool stands in no cell.
    #[non_exhaustive]
    Missing {
        /// The number.
        number: i64,
    },
    /// A cell holds a number from outside the pool.
    #[non_exhaustive]
    Foreign {
        /// The cell.
        cell: usize,
        /// What it holds.
        number: i64,
    },
    /// A cell no longer holds the number that was given.
    #[non_exhaustive]
    ChangedGiven {
        /// The cell.
        cell: usize,
        /// What was given.
        given: i64,
        /// What it holds.
        found: Option<i64>,
    },
    /// A cell holds no number.
    #[non_exhaustive]
    Blank {
        /// The cell.
        cell: usize,
    },
}

/// A sentence for people, who count groups from 1 like the rows of a table.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongSum { level, group, expected, actual, difference } => {
                match level {
                    0 => write!(f, "group {}", group + 1)?,
                    1 => write!(f, "super-group {}", group + 1)?,
                    _ => write!(f, "level-{level} super-group {}", group + 1)?,
                }
                let side = if *difference > 0 { "over" } else { "short" };
                write!(f, " sums to {actual}, not {expected}: {} {side}", difference.abs())
            }
            Self::Repeated { number, cells } => {
                let cells: Vec<_> = cells.iter().map(usize::to_string).collect();
                write!(f, "{number} is repeated, in cells {}", cells.join(", "))
            }
            Self::Missing { number } => write!(f, "{number} is missing"),
            Self::Foreign { cell, number } => {
                write!(f, "{number}, in cell {cell}, is not one of the puzzle's numbers")
            }
            Self::ChangedGiven { cell, given, found: Some(found) } => {
                write!(f, "cell {cell} was given as {given} but holds {found}")
            }
            Self::ChangedGiven { cell, given, found: None } => {
                write!(f, "cell {cell} was given as {given} but is blank")
            }
            Self::Blank { cell } => write!(f, "cell {cell} is blank"),
        }
    }
}
