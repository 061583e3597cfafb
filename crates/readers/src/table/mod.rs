//! Plain tables, a group a row, as people type them and as programs and spreadsheets save them.
//!
//! A table passes three stages. `grid` cuts text or a sheet into fields. `block` finds the numbers
//! among titles, headings and names. `reading` lists the few things that those numbers could mean,
//! and keeps the one that they bear out. Whatever is decided or left out becomes an [`Assumption`].
//!
//! ```
//! use cover::table::{self, ReadOptions};
//!
//! let text = "중심;주변;합\n1;5, 9;15\n2;6, ?;15\n3;4, 8;15\n";
//! let table = table::read(text, &ReadOptions::default())?;
//! assert_eq!(table.puzzle.cells()[3..6], [Some(2), Some(6), None]);
//! assert_eq!(table.assumptions[1].to_string(), "the numbers are taken to be 1..9");
//! # Ok::<(), table::TableError>(())
//! ```

mod block;
mod error;
mod grid;
mod label;
mod omission;
mod options;
mod reading;
mod token;
mod write;

pub use error::TableError;
pub use grid::{DecodeError, MAX_UNPACKED_BYTES, decode};
pub use omission::{Omission, omissions};
pub use options::{Assumption, Choice, ReadOptions, Shape};
pub use write::{Format, write};

use block::{Block, Frame};
use grid::{Grid, Workbook};
use model::Puzzle;
use reading::Reading;

/// A table that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Table {
    /// The puzzle that it stands for.
    pub puzzle: Puzzle,
    /// What the reader decided or left out. Show these to the user.
    pub assumptions: Vec<Assumption>,
    /// Whether the table repeats numbers, and would be valid with [`ReadOptions::shared`].
    pub is_valid_if_shared: bool,
    /// Set where the table has blanks and speaks against 1..N, so that its pool is only a guess.
    /// A solution still stands. If a search finds none, report this in place of "impossible".
    pub doubt: Option<TableError>,
}

/// Reads a table. See [`decode`] for getting the text from a file's bytes.
pub fn read(text: &str, options: &ReadOptions) -> Result<Table, TableError> {
    read_grid(&Grid::of_text(text)?, options)
}

/// Reads [`ReadOptions::sheet`] of an `.xlsx`, `.xls` or `.ods` file, or else the first sheet
/// with numbers. [`decode`] tells such a file by [`DecodeError::Workbook`].
pub fn read_workbook(bytes: &[u8], options: &ReadOptions) -> Result<Table, TableError> {
    let mut workbook = Workbook::open(bytes)?;
    for name in workbook.sheets(options.sheet.as_deref())? {
        let grid = workbook.grid(&name)?;
        if options.sheet.is_none() && !grid.has_numbers() {
            continue;
        }
        let mut table = read_grid(&grid, options)?;
        if options.sheet.is_none() && workbook.has_several_sheets() {
            let text = format!("this is sheet {}, the first with numbers", error::quote(&name));
            table.assumptions.insert(1, Assumption::new(text, Choice::Sheet));
        }
        return Ok(table);
    }
    Err(TableError::Workbook { cause: "no sheet holds a row of numbers".into() })
}

fn read_grid(grid: &Grid, options: &ReadOptions) -> Result<Table, TableError> {
    let frame = Frame::of(grid, options)?;
    let read = |header| Reading::of(Block::of(&frame, header, options)?, options);
    let headed = read(frame.header());
    // `Magic square sum` over three columns names none of them, as the numbers will show.
    if frame.header().is_some_and(label::may_be_title)
        && !headed.as_ref().is_ok_and(Reading::is_borne_out)
        && let Ok(bare) = read(None)
        && bare.beats(headed.as_ref().ok(), grid.is_spaced)
    {
        return bare.into_table(options);
    }
    headed?.into_table(options)
}
