//! `--keep`: the ways to name the cells that the reader is sure of.

use std::ops::RangeInclusive;
use std::str::FromStr;

use cover::{Group, Puzzle};

#[derive(Clone)]
pub enum Keep {
    /// `12` or `0..6`, counting from 0 as the puzzle file and `verify` do.
    Cells(RangeInclusive<usize>),
    /// `r2` or `r2c5`, counting from 1 as a table does.
    Row {
        row: usize,
        column: Option<usize>,
    },
    /// `=24`
    Number(i64),
    Centers,
}

impl FromStr for Keep {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(&text.trim().to_lowercase()).ok_or(
            "expected a cell (12), cells (0..6), a row (r2), a place in a row (r2c5), \
             a number (=24) or `centres`",
        )
    }
}

fn parse(text: &str) -> Option<Keep> {
    if matches!(text, "centres" | "centers" | "중심") {
        return Some(Keep::Centers);
    }
    if let Some(number) = text.strip_prefix('=') {
        return number.parse().ok().map(Keep::Number);
    }
    if let Some(place) = text.strip_prefix('r') {
        let (row, column) = match place.split_once('c') {
            Some((row, column)) => (row, Some(column.parse().ok()?)),
            None => (place, None),
        };
        return Some(Keep::Row { row: row.parse().ok()?, column });
    }
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    Some(first.parse().ok()?..=last.parse().ok()?)
        .filter(|cells| !cells.is_empty())
        .map(Keep::Cells)
}

impl Keep {
    /// The cells that are meant. Of a row or the centres, only those that hold a number.
    pub fn cells(&self, puzzle: &Puzzle) -> Result<Vec<usize>, String> {
        let is_filled = |cell: &usize| puzzle.cells()[*cell].is_some();
        let count = puzzle.cells().len();
        match *self {
            // One cell too many is enough for the repair to refuse.
            Self::Cells(ref cells) => Ok(cells.clone().take(count + 1).collect()),
            Self::Row { row, column } => {
                let rows = puzzle.groups();
                let group = rows.get(row.wrapping_sub(1));
                let cells =
                    group.ok_or(format!("the rows are 1 to {}, not {row}", rows.len()))?.cells();
                let Some(column) = column else {
                    return Ok(cells.iter().copied().filter(is_filled).collect());
                };
                let cell = cells.get(column.wrapping_sub(1)).map(|&cell| vec![cell]);
                cell.ok_or(format!("row {row} has places 1 to {}, not {column}", cells.len()))
            }
            Self::Number(number) => {
                let cells: Vec<_> =
                    (0..count).filter(|&cell| puzzle.cells()[cell] == Some(number)).collect();
                match cells[..] {
                    [] => Err(format!("no cell holds {number}")),
                    [_] => Ok(cells),
                    [a, b, ..] => Err(format!("cells {a} and {b} both hold {number}; name one")),
                }
            }
            Self::Centers => {
                let centers: Vec<_> = puzzle.groups().iter().filter_map(Group::center).collect();
                if centers.is_empty() {
                    return Err("this puzzle has no centres".into());
                }
                Ok(centers.into_iter().filter(is_filled).collect())
            }
        }
    }
}
