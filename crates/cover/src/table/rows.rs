//! Reads each row's fields as numbers, and refuses what is not one.

use super::columns::{Column, Role};
use super::error::{TableError, quote};
use super::split::Record;
use super::token::{CommaNumber, Token, classify, comma_number, pieces};
use crate::model::check_cell_count;
use crate::model::limits::MAX_NUMBER;

/// A row as numbers, its centre first.
#[derive(Debug, Clone)]
pub(super) struct Row {
    pub name: String,
    pub cells: Vec<Option<i64>>,
    pub sum: Option<i64>,
}

/// All rows must be equally long, unless a column states each one's size.
pub(super) fn read(records: &[Record], columns: &[Column]) -> Result<Vec<Row>, TableError> {
    check_widths(records, columns)?;
    let mut rows = Vec::with_capacity(records.len());
    let mut cells = 0;
    for record in records {
        let row = read_row(record, columns)?;
        cells += row.cells.len() as u128;
        check_cell_count(cells)?;
        rows.push(row);
    }
    if columns.iter().all(|column| column.role != Role::Size) {
        let lengths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        if let Some((odd, usual)) = odd_one_out(&lengths) {
            let list = columns.iter().position(|column| column.has_lists && is_cells(column));
            let place = list.unwrap_or(records[odd].fields.len().saturating_sub(1));
            return Err(ragged(records, place, (odd, lengths[odd]), (usual, lengths[usual])));
        }
    }
    Ok(rows)
}

/// Refuses a row so much wider than the rest that surveying its columns would take too long.
pub(super) fn check_spread(records: &[Record]) -> Result<(), TableError> {
    const MOST_SURVEYED: usize = 1 << 20;
    let widths: Vec<usize> = records.iter().map(|record| record.fields.len()).collect();
    let (widest, all) = (widths.iter().copied().max().unwrap_or(0), widths.iter().sum::<usize>());
    if widest.saturating_mul(widths.len()) <= MOST_SURVEYED + 4 * all {
        return Ok(());
    }
    odd_one_out(&widths).map_or(Ok(()), |(odd, usual)| {
        let place = widths[odd].min(widths[usual]);
        Err(ragged(records, place, (odd, widths[odd]), (usual, widths[usual])))
    })
}

fn is_cells(column: &Column) -> bool {
    matches!(column.role, Role::Center | Role::Numbers)
}

/// A field too few or too many shifts every later one, so this is checked before any is read.
fn check_widths(records: &[Record], columns: &[Column]) -> Result<(), TableError> {
    let counted = |record: &Record| {
        let is_counted = |column: &&Column| !matches!(column.role, Role::Name | Role::Ignored);
        columns[..record.fields.len()].iter().filter(is_counted).count()
    };
    let widths: Vec<usize> = records.iter().map(counted).collect();
    let Some((odd, usual)) = odd_one_out(&widths) else { return Ok(()) };
    let place = records[odd].fields.len().min(records[usual].fields.len());
    // A stray word is a better cause than the length that it gives its row.
    read_row(&records[odd], columns)?;
    let numbers = |index: usize| {
        let fields = records[index].fields.iter().zip(columns);
        let fields =
            fields.filter(|(_, column)| !matches!(column.role, Role::Name | Role::Ignored));
        fields.map(|(field, _)| pieces(field).count().max(1)).sum()
    };
    Err(ragged(records, place, (odd, numbers(odd)), (usual, numbers(usual))))
}

/// The first value that differs from the most usual one, and the first that has it.
fn odd_one_out(values: &[usize]) -> Option<(usize, usize)> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a == b);
    let usual = runs.max_by_key(|run| (run.len(), run[0] == values[0]))?[0];
    let odd = values.iter().position(|&value| value != usual)?;
    Some((odd, values.iter().position(|&value| value == usual)?))
}

fn ragged(
    records: &[Record],
    place: usize,
    (odd, has): (usize, usize),
    (usual, wanted): (usize, usize),
) -> TableError {
    let other = records[usual].line;
    let cause = if has == wanted {
        format!("this row is ragged: it is not separated as line {other} is")
    } else {
        let numbers = if has == 1 { "number" } else { "numbers" };
        let advice = if has < wanted { "; write ? for one that is unreadable" } else { "" };
        format!("this row is ragged: it has {has} {numbers} and line {other} has {wanted}{advice}")
    };
    TableError::at(records[odd].line, place, cause)
}

fn read_row(record: &Record, columns: &[Column]) -> Result<Row, TableError> {
    let mut row = Row { name: String::new(), cells: Vec::with_capacity(columns.len()), sum: None };
    let mut places = Vec::with_capacity(columns.len());
    let mut size = None;
    let mut is_written = false;
    for (index, (field, column)) in record.fields.iter().zip(columns).enumerate() {
        let at = |cause| TableError::at(record.line, index, cause);
        is_written |= is_cells(column) && !field.is_empty();
        match column.role {
            Role::Name => push_name(&mut row.name, field),
            Role::Center | Role::Numbers => {
                push_cells(&mut row.cells, field, column).map_err(at)?;
                places.resize(row.cells.len(), column.place);
            }
            Role::Size => size = single(field).map_err(at)?.map(|size| (index, size)),
            Role::Sum => row.sum = single(field).map_err(at)?,
            Role::Ignored => {}
        }
    }
    if !places.is_sorted() {
        let mut placed: Vec<_> = places.into_iter().zip(row.cells).collect();
        placed.sort_by_key(|&(place, _)| place);
        row.cells = placed.into_iter().map(|(_, cell)| cell).collect();
    }
    let at = |index, cause: String| TableError::at(record.line, index, cause);
    if let Some(sum) = &record.equals {
        row.sum = single(sum).map_err(|cause| at(record.fields.len(), cause))?;
    }
    if !is_written {
        return Err(at(0, "this row has no numbers; write ? for each that is unreadable".into()));
    }
    match size {
        Some((index, size)) if size != row.cells.len() as i64 => {
            Err(at(index, format!("the size is {size}, but the row has {}", row.cells.len())))
        }
        _ => Ok(row),
    }
}

fn push_name(name: &mut String, field: &str) {
    // Spreadsheets keep a formula as text by an apostrophe before it.
    let guarded = field.strip_prefix('\'').filter(|rest| rest.starts_with(super::write::is_risky));
    let bold = field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let part = guarded.or(bold).unwrap_or(field);
    if !name.is_empty() && !part.is_empty() {
        name.push(' ');
    }
    name.push_str(part);
}

fn push_cells(cells: &mut Vec<Option<i64>>, field: &str, column: &Column) -> Result<(), String> {
    let as_one = match comma_number(field).filter(|_| !column.has_lists) {
        Some(CommaNumber::Whole(number)) => Some(number),
        Some(CommaNumber::Thousands(number)) if column.has_plain || column.is_constant => {
            Some(number)
        }
        Some(CommaNumber::Thousands(number)) => {
            return Err(format!(
                "{} can be read two ways, as {number} or as a list; remove the comma, or put a \
                 space after it",
                quote(field)
            ));
        }
        Some(CommaNumber::Fraction) if column.has_plain => return Err(decimal(field)),
        _ => None,
    };
    let start = cells.len();
    match as_one {
        Some(number) => cells.push(Some(number)),
        None => {
            for piece in pieces(field) {
                cells.push(value(piece)?);
            }
        }
    }
    if cells.len() == start {
        cells.push(None);
    }
    // A sum column without a heading is not yet told from the others, and may pass the limit.
    let size = |cell: &Option<i64>| cell.map_or(MAX_NUMBER as u64, i64::unsigned_abs);
    let could_be_sum =
        |at: usize| size(&cells[at]) <= cells[..at].iter().map(size).fold(0, u64::saturating_add);
    let fits = |at: usize| size(&cells[at]) <= MAX_NUMBER as u64 || could_be_sum(at);
    if (start..cells.len()).all(fits) { Ok(()) } else { Err(too_large(field)) }
}

/// A field that holds one number, so that its commas and spaces only group digits.
fn single(field: &str) -> Result<Option<i64>, String> {
    match comma_number(&field.replace(' ', ",")) {
        Some(CommaNumber::Whole(number) | CommaNumber::Thousands(number)) => Ok(Some(number)),
        Some(CommaNumber::Fraction) if field.contains(',') => Err(decimal(field)),
        _ => match pieces(field.trim_start_matches('=')).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [piece] => value(piece),
            _ => Err(format!("{} is not one number", quote(field))),
        },
    }
}

fn value(piece: &str) -> Result<Option<i64>, String> {
    match classify(piece) {
        Token::Number(number) => Ok(Some(number)),
        Token::Unreadable => Ok(None),
        Token::Decimal => Err(decimal(piece)),
        Token::TooLarge => Err(too_large(piece)),
        Token::Word => {
            Err(format!("{} is not a number; write ? for one that is unreadable", quote(piece)))
        }
    }
}

fn decimal(text: &str) -> String {
    format!("{} is a decimal, not a whole number", quote(text))
}

fn too_large(text: &str) -> String {
    format!("{} is past the limit of ±10^{} for a number", quote(text), MAX_NUMBER.ilog10())
}
