//! A JSON array of rows, or the same as Python prints it.
//!
//! Scanned here and not by `serde_json`, so that each row keeps its line for later messages and
//! `None`, a bare `?` or a trailing comma are read as everywhere else.

use std::borrow::Cow;

use super::error::TableError;
use super::split::Record;
use super::token::Tally;

/// Where the array opens, if `text` is an array of arrays below nothing but words.
pub(super) fn start(text: &str) -> Option<usize> {
    let start = text.find('[')?;
    let is_caption = |line: &str| is_fence(line) || Tally::of(line).words > 0;
    let is_nested = text[start + 1..].trim_start().starts_with(['[', '{']);
    (is_nested && text[..start].lines().all(is_caption)).then_some(start)
}

pub(super) fn records(text: &str, start: usize) -> Result<Vec<Record<'_>>, TableError> {
    let (records, end) = scan(text, start)?;
    match text[end..].trim_start_matches([';', ')']).lines().position(|line| !is_fence(line)) {
        Some(offset) => Err(TableError::Array {
            line: text[..end].lines().count() + offset,
            cause: "there is more text after the array",
        }),
        None => Ok(records),
    }
}

fn is_fence(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with("```")
}

/// The rows of the array that opens at `start`, and where it ends.
fn scan(text: &str, start: usize) -> Result<(Vec<Record<'_>>, usize), TableError> {
    let mut records = Vec::new();
    let mut fields = Vec::new();
    let mut line = 1 + text[..start].matches('\n').count();
    let (mut depth, mut row_line, mut field_start) = (0_usize, line, start);
    let (mut quoted, mut escaped) = (false, false);
    for (offset, c) in text[start..].char_indices() {
        let at = start + offset;
        let fail = move |cause| Err(TableError::Array { line, cause });
        line += usize::from(c == '\n');
        match c {
            _ if escaped => escaped = false,
            '\\' if quoted => escaped = true,
            '"' if depth > 1 => quoted = !quoted,
            _ if quoted => {}
            '{' => return fail("a row must be an array of numbers, not an object"),
            '[' if depth == 3 => return fail("arrays are nested too deeply for a table"),
            '[' => {
                depth += 1;
                if depth == 2 {
                    (row_line, field_start) = (line, at + 1);
                }
            }
            ',' | ']' if depth == 2 => {
                let field = text[field_start..at].trim();
                field_start = at + 1;
                if c == ',' || !field.is_empty() {
                    fields.push(unquote(field));
                }
                if c == ']' {
                    depth = 1;
                    let fields = std::mem::take(&mut fields);
                    records.extend((!fields.is_empty()).then(|| Record::new(row_line, fields)));
                }
            }
            ']' if depth == 1 => return Ok((records, at + 1)),
            ']' => depth -= 1,
            _ if depth > 1 || c == ',' || c.is_whitespace() => {}
            _ => return fail("each row must be an array in brackets"),
        }
    }
    let line = text.trim_end().lines().count();
    Err(TableError::Array { line, cause: "the array is not closed" })
}

fn unquote(field: &str) -> Cow<'_, str> {
    if !field.starts_with('"') {
        return Cow::Borrowed(field.trim_matches('\''));
    }
    serde_json::from_str(field).map_or(Cow::Borrowed(field), Cow::Owned)
}
