//! Matrices in brackets, as JSON, Python, numpy, MATLAB, Mathematica and R print them.
//!
//! Scanned here and not by `serde_json`, so that each row keeps its line for later messages and
//! `None`, a bare `?` or a trailing comma are read as everywhere else.

use messages::message;

use super::{Grid, Record};
use crate::table::error::TableError;
use crate::table::token::Tally;

/// `None` if the text is no such matrix.
pub(super) fn read(text: &str) -> Option<Result<Grid, TableError>> {
    let records = match as_r_prints(text) {
        Some(records) => Ok(records),
        None => opening(text).map(|(start, row_depth)| bracketed(text, start, row_depth))?,
    };
    Some(records.map(|records| Grid { records, ..Grid::default() }))
}

/// Rows that start with `[1,]`. R wraps a wide matrix, and then each label stands several times.
fn as_r_prints(text: &str) -> Option<Vec<Record>> {
    fn labelled(line: &str) -> Option<(usize, &str)> {
        let (index, row) = line.trim_start_matches(['#', '>', ' ']).split_once(",]")?;
        Some((index.strip_prefix('[')?.trim().parse().ok()?, row))
    }
    text.contains("[1,]").then_some(())?;
    let mut rows: Vec<Record> = Vec::new();
    let mut wraps = 0;
    for (number, line) in (1..).zip(text.lines()) {
        let Some((index, row)) = labelled(line) else {
            // A second `[,1]` starts another matrix, which must not pass for more columns.
            wraps += usize::from(line.contains("[,1]"));
            continue;
        };
        let record = Record::new(number, row.split_whitespace());
        match rows.get_mut(index.checked_sub(1)?) {
            Some(_) if wraps > 1 => return None,
            Some(earlier) => earlier.text += &format!("\n{}", record.text),
            None => rows.push(record),
        }
    }
    (!rows.is_empty()).then_some(rows)
}

/// Where a matrix opens below nothing but words, and how deep in brackets its rows lie.
fn opening(text: &str) -> Option<(usize, usize)> {
    let is_nested = |&(at, open): &(usize, &str)| {
        let next = text[at + 1..].trim_start();
        next.starts_with(open) || (open == "[" && next.starts_with(['(', '{']))
    };
    let is_flat = |&at: &usize| {
        text[at + 1..].split_once(']').is_some_and(|(body, after)| {
            body.trim().contains([';', '\n']) && !body.contains('[') && !holds_numbers(after)
        })
    };
    let nested = text.match_indices(['[', '{', '(']).find(is_nested).map(|(at, _)| (at, 2));
    let (start, depth) = nested.or_else(|| Some((text.rfind('[').filter(is_flat)?, 1)))?;
    let is_caption =
        |line: &str| matches!(Tally::of(line), tally if tally.numbers <= 2 * tally.words);
    text[..start].lines().all(is_caption).then_some((start, depth))
}

fn holds_numbers(text: &str) -> bool {
    text.lines().map(Tally::of).any(|tally| tally.numbers > tally.words)
}

fn bracketed(text: &str, start: usize, row_depth: usize) -> Result<Vec<Record>, TableError> {
    let (above, _) = text[..start].rsplit_once('\n').unwrap_or_default();
    let mut records = captions(above, 1);
    let end = scan(text, start, row_depth, &mut records)?;
    let last_line = text[..end].lines().count();
    if let Some(offset) = text[end..].lines().position(holds_numbers) {
        let cause = message!(table.after_array);
        return Err(TableError::Array { line: last_line + offset, cause });
    }
    let (_, below) = text[end..].split_once('\n').unwrap_or_default();
    records.extend(captions(below, last_line + 1));
    Ok(records)
}

fn captions(text: &str, first_line: usize) -> Vec<Record> {
    let lines = (first_line..).zip(text.lines()).filter(|(_, line)| !line.starts_with("```"));
    lines.map(|(number, line)| Record::new(number, [line])).collect()
}

/// Adds the rows of the array that opens at `start`, and says where it ends.
fn scan(
    text: &str,
    start: usize,
    row_depth: usize,
    records: &mut Vec<Record>,
) -> Result<usize, TableError> {
    let mut fields: Vec<String> = Vec::new();
    let mut line = 1 + text[..start].matches('\n').count();
    let (mut depth, mut row_line, mut field_start) = (0, line, start);
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (at, c) in text[start..].char_indices().map(|(offset, c)| (start + offset, c)) {
        let fail = move |cause| Err(TableError::Array { line, cause });
        line += usize::from(c == '\n');
        let closes = "])}".contains(c);
        let ends_row = closes || (row_depth == 1 && ";\n".contains(c));
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' if is_quoted => is_escaped = true,
            '"' if depth >= row_depth => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '{' if text[start..].starts_with('[') => {
                return fail(message!(table.object_row));
            }
            '[' | '(' | '{' if depth > row_depth => {
                return fail(message!(table.nested_array));
            }
            '[' | '(' | '{' => {
                depth += 1;
                if depth == row_depth {
                    (row_line, field_start) = (line, at + 1);
                }
            }
            _ if depth == row_depth && (c == ',' || ends_row) => {
                let field = text[std::mem::replace(&mut field_start, at + 1)..at].trim();
                match (c, fields.is_empty()) {
                    (',', _) => fields.push(unquote(field)),
                    (_, true) => fields.extend(field.split_whitespace().map(unquote)),
                    (_, false) => fields.extend((!field.is_empty()).then(|| unquote(field))),
                }
                if ends_row {
                    records.extend((!fields.is_empty()).then(|| Record::new(row_line, &fields)));
                    (row_line, fields) = (line, Vec::new());
                }
            }
            _ if depth >= row_depth || closes || c == ',' || c.is_whitespace() => {}
            '.' => return fail(message!(table.shortened_matrix)),
            _ => return fail(message!(table.bare_row)),
        }
        depth -= usize::from(closes && !is_quoted);
        if depth == 0 {
            return Ok(at + 1);
        }
    }
    let line = text.trim_end().lines().count();
    Err(TableError::Array { line, cause: message!(table.open_array) })
}

fn unquote(field: &str) -> String {
    let string = field.starts_with('"').then(|| serde_json::from_str(field).ok()).flatten();
    string.unwrap_or_else(|| field.trim_matches('\'').to_owned())
}
