//! Plain tables, a group a row, as people type them and as spreadsheets save them.
//!
//! Text goes through one stage after another: `frame` sets titles and footers aside, `split` cuts
//! the rows into fields, `columns` gives each column a role, `rows` reads the numbers, `doubts`
//! settles what bare numbers leave open, and `assemble` makes the puzzle. Whatever a stage decides
//! or leaves out becomes an [`Assumption`].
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

mod assemble;
mod columns;
mod decode;
mod doubts;
mod error;
mod frame;
mod header;
mod json;
mod labels;
mod options;
mod rows;
mod split;
mod token;
mod write;

pub use decode::{DecodeError, decode};
pub use error::TableError;
pub use options::{Assumption, Choice, ReadOptions, Shape};
pub use write::{Format, write};

use crate::model::Puzzle;
use columns::Columns;
use doubts::Doubts;
use frame::{Frame, Line};
use rows::Row;
use split::Record;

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
}

/// Reads a table. See [`decode`] for getting the text from a file's bytes.
pub fn read(text: &str, options: &ReadOptions) -> Result<Table, TableError> {
    let text = token::fold(text);
    let mut notes = Vec::new();
    let (mut rows, columns) = read_rows(&text, options, &mut notes)?;
    let hints = columns.hints;
    let shape = Doubts { rows: &mut rows, hints, options, notes: &mut notes }.settle()?;

    // Groups that share cells seldom have centres.
    let has_centers = hints.has_center || !options.shared;
    notes.insert(0, Assumption::new(summary(&rows, shape, has_centers, options), None));
    let puzzle = assemble::assemble(&rows, shape, has_centers, options, &mut notes)?;
    let is_valid_if_shared = shape == Shape::Clusters && is_valid_if_shared(&rows, options);
    Ok(Table { puzzle, assumptions: notes, is_valid_if_shared })
}

fn read_rows(
    text: &str,
    options: &ReadOptions,
    notes: &mut Vec<Assumption>,
) -> Result<(Vec<Row>, Columns), TableError> {
    let Parts { above, records, mut asides } = Parts::of(text)?;
    if records.is_empty() {
        return Err(TableError::Empty);
    }
    rows::check_spread(&records)?;
    let mut columns = Columns::of(above.as_ref(), &records, options, notes);
    let rows = rows::read(&records, &columns.columns)?;
    // A header is reported only if it could be mistaken for a row.
    let header = above.filter(|_| columns.has_header).map(|header| header.line);
    asides.retain(|line| Some(line.number) != header || line.has_numbers());
    if let Some(shape) = asides.first().and_then(|line| write::captioned_shape(line.text)) {
        columns.hints.shape = Some(shape);
        asides.remove(0);
    }
    notes.extend(left_out(&asides));
    Ok((rows, columns))
}

/// A text cut into rows.
struct Parts<'a> {
    /// The line above the rows, which may be their header.
    above: Option<Record<'a>>,
    records: Vec<Record<'a>>,
    /// The lines that are not rows.
    asides: Vec<Line<'a>>,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, TableError> {
        let lines = frame::written_lines(text)?;
        if let Some((header, records)) = split::split_our_own(&lines) {
            return Ok(Self { above: Some(header), records, asides: Vec::new() });
        }
        if let Some(start) = json::start(text) {
            let (above, records) = take_header(json::records(text, start)?);
            return Ok(Self { above, records, asides: frame::written_lines(&text[..start])? });
        }
        let frame = Frame::of(lines);
        let (above, records) = split::split(frame.above.last(), &frame.rows);
        Ok(Self { above, records, asides: [frame.above, frame.skipped].concat() })
    }
}

/// A first row of words, as an array of rows may have.
fn take_header(mut records: Vec<Record<'_>>) -> (Option<Record<'_>>, Vec<Record<'_>>) {
    let is_header =
        |record: &Record| record.fields.iter().all(|field| token::Tally::of(field).numbers == 0);
    (records.first().is_some_and(is_header).then(|| records.remove(0)), records)
}

fn left_out(lines: &[Line]) -> Vec<Assumption> {
    const MOST_QUOTED: usize = 5;
    let quoted = lines.iter().take(MOST_QUOTED).map(|line| {
        let text = error::quote(line.text.trim_matches([',', ';', '\t', '|']));
        format!("line {}, {text}, is not read as a row", line.number)
    });
    let more = lines.get(MOST_QUOTED).map(|line| {
        format!("nor are {} more such lines, from line {}", lines.len() - MOST_QUOTED, line.number)
    });
    quoted.chain(more).map(|text| Assumption::new(text, None)).collect()
}

fn summary(rows: &[Row], shape: Shape, has_centers: bool, options: &ReadOptions) -> String {
    let (count, width) = (rows.len(), rows[0].cells.len());
    let groups = format!("read {count} {}", if count == 1 { "group" } else { "groups" });
    let mut text = match shape {
        Shape::Clusters if rows.iter().any(|row| row.cells.len() != width) => groups,
        Shape::Clusters if has_centers => format!("{groups} of {width}, centre first"),
        Shape::Clusters => format!("{groups} of {width}"),
        Shape::Square => format!("read a {count} × {width} square"),
        Shape::Semimagic => format!("read a {count} × {width} square without diagonals"),
    };
    if shape == Shape::Clusters && !rows[0].name.is_empty() {
        text += &format!("; the first is named {}", error::quote(&rows[0].name));
    }
    match rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.is_none()).count() {
        0 => {}
        blanks if options.shared => text += &format!("; {blanks} unreadable, none of them shared"),
        blanks => text += &format!("; {blanks} unreadable"),
    }
    text
}

fn is_valid_if_shared(rows: &[Row], options: &ReadOptions) -> bool {
    let numbers = || rows.iter().flat_map(|row| &row.cells);
    // With cells shared there are fewer of them, so the greatest number is below their count.
    let may_share = numbers().all(Option::is_some)
        && numbers().flatten().max().is_some_and(|&most| most < numbers().count() as i64);
    let shared = ReadOptions { shared: true, ..options.clone() };
    !options.shared
        && may_share
        && assemble::assemble(rows, Shape::Clusters, false, &shared, &mut Vec::new())
            .is_ok_and(|puzzle| puzzle.has_shared_cells() && crate::verify(&puzzle).is_valid())
}
