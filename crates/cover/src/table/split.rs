//! Finds the separator and cuts each row into fields.

use std::borrow::Cow;

use super::frame::Line;
use super::header::is_our_own;
use super::labels::Labels;
use super::token::{CommaNumber, Tally, comma_number, pieces};

type Field<'a> = Cow<'a, str>;

/// A row as text.
#[derive(Debug)]
pub(super) struct Record<'a> {
    pub line: usize,
    pub fields: Vec<Field<'a>>,
    /// The other side of `a + b + c = sum`.
    pub equals: Option<String>,
}

impl<'a> Record<'a> {
    pub fn new(line: usize, fields: Vec<Field<'a>>) -> Self {
        Self { line, fields, equals: None }
    }

    /// The number of fields, without empty ones at the end.
    pub fn written_width(&self) -> usize {
        self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }
}

/// Cuts a table that this crate wrote. Nothing is guessed, so that any name reads back.
pub(super) fn split_our_own<'a>(lines: &[Line<'a>]) -> Option<(Record<'a>, Vec<Record<'a>>)> {
    let (first, rows) = lines.split_first()?;
    let is_ours =
        |&separator: &char| is_our_own(cut(first.text, separator).iter().map(AsRef::as_ref));
    let separator = [',', '|', ' '].into_iter().find(is_ours)?;
    let record = |line: &Line<'a>| Record::new(line.number, cut(line.text, separator));
    let (header, records) = (record(first), rows.iter().map(record).collect::<Vec<_>>());
    // Somebody may have typed more below it.
    let has_asides = rows.iter().any(|row| row.is_aside() && !rows[0].is_aside());
    let fits = |(row, line): (&Record, &Line)| {
        line.has_numbers() && row.written_width() == header.fields.len()
    };
    (!has_asides && records.iter().zip(rows).all(fits)).then_some((header, records))
}

/// Cuts the rows, and the line above them in the same way.
pub(super) fn split<'a>(
    above: Option<&Line<'a>>,
    rows: &[Line<'a>],
) -> (Option<Record<'a>>, Vec<Record<'a>>) {
    let separator = separator(rows);
    let header = above.map(|line| Record::new(line.number, cut(line.text, separator)));
    let labels = Labels::of(rows.iter().map(|line| line.text));
    let cut_rows = |cut: &dyn for<'t> Fn(&'t str) -> Vec<Field<'t>>| -> Vec<Record<'a>> {
        rows.iter().map(|line| record(line, &labels, cut)).collect()
    };

    let plain = cut_rows(&|text| cut(text, separator));
    let fits_header = |header: &Record| {
        let fitting = plain.iter().filter(|row| row.fields.len() == header.fields.len());
        fitting.count() == plain.len()
    };
    if header.as_ref().is_some_and(fits_header) {
        return (header, plain);
    }
    drop(plain);
    let named = cut_rows(&|text| cut_after_name(text, separator));
    if is_even(&named) {
        return (header, named);
    }
    // Separators are mixed, or tabs only align the columns.
    let loose = cut_rows(&|text| join_leading_words(pieces(text).map(Cow::from).collect()));
    let has_quotes = rows.iter().any(|line| line.text.contains('"'));
    let has_comma_numbers =
        named.iter().flat_map(|row| &row.fields).any(|field| comma_number(field).is_some());
    let is_safe = !has_quotes && !has_comma_numbers;
    (header, if is_safe && is_even(&loose) { loose } else { named })
}

fn is_even(rows: &[Record]) -> bool {
    rows.iter().all(|row| row.fields.len() == rows[0].fields.len())
        || rows.iter().all(|row| row.written_width() == rows[0].written_width())
}

/// The strongest mark that most rows have outside quotes; a space if there is none.
fn separator(rows: &[Line]) -> char {
    let has = |text: &str, mark: char| {
        let mut outside = text.split('"').step_by(2);
        outside.any(|part| part.contains(mark)) && (mark != ',' || !commas_are_in_numbers(text))
    };
    let is_usual = |&mark: &char| {
        let inner = |line: &&Line| has(line.text.trim_start(), mark);
        rows.iter().filter(inner).count() * 2 > rows.len()
    };
    ['|', '\t', ';', ','].into_iter().find(is_usual).unwrap_or(' ')
}

/// `1 474 475 2,919` and `12,0 13,0` are separated by their spaces.
fn commas_are_in_numbers(text: &str) -> bool {
    let is_number = |word| {
        matches!(comma_number(word), Some(CommaNumber::Whole(_) | CommaNumber::Thousands(_)))
    };
    text.split_whitespace().count() > 2
        && text.split_whitespace().filter(|word| word.contains(',')).all(is_number)
}

fn record<'a>(
    line: &Line<'a>,
    labels: &Labels,
    cut: &dyn for<'t> Fn(&'t str) -> Vec<Field<'t>>,
) -> Record<'a> {
    let text = without_comment(line.text);
    let unlabelled = labels.remove(text);
    let equation = take_equation(unlabelled.as_deref().unwrap_or(text));
    let equals = equation.as_ref().map(|&(_, sum)| sum.to_owned());
    let fields = match equation.as_ref().map(|(rest, _)| rest).or(unlabelled.as_ref()) {
        Some(rest) => cut(rest).into_iter().map(|field| field.into_owned().into()).collect(),
        None => cut(text),
    };
    Record { line: line.number, fields, equals }
}

fn without_comment(text: &str) -> &str {
    match text.split_once(" # ") {
        Some((row, _)) if !text.contains(['"', '|']) && Tally::of(row).numbers > 1 => row,
        _ => text,
    }
}

/// Takes `= sum` from the end of the numbers, or `sum =` from their start.
fn take_equation(text: &str) -> Option<(String, &str)> {
    let (left, right) = text.rsplit_once('=')?;
    let right = right.trim_start();
    let end = right.find([' ', '\t', '|', ';', '"', ')']).unwrap_or(right.len());
    let (sum, after) = right.split_at(right[..end].trim_end_matches(',').len());
    let is_number = |text: &str| {
        comma_number(text).is_some() || matches!(Tally::of(text), Tally { numbers: 1, words: 0 })
    };
    if Tally::of(left).numbers > 1 && is_number(sum) && Tally::of(after).numbers == 0 {
        Some((format!("{}{after}", left.trim_end_matches(' ')), sum))
    } else if is_number(left.trim()) && Tally::of(right).numbers > 1 {
        Some((right.to_owned(), left.trim()))
    } else {
        None
    }
}

fn cut(text: &str, separator: char) -> Vec<Field<'_>> {
    if separator == '|' {
        return cut_at_pipes(text);
    }
    let text = if separator == ' ' { text.trim() } else { without_brackets(text) };
    let mut fields: Vec<Field> = if text.contains('"') {
        cut_quoted(text, separator)
    } else if separator == ' ' {
        text.split_whitespace().map(Cow::from).collect()
    } else {
        text.split(separator).map(|field| field.trim().into()).collect()
    };
    if separator == ' ' {
        let is_sign =
            |field: &str| field.len() == 1 && field.starts_with(|c| "+,;|&/[]()".contains(c));
        fields.retain(|field| !is_sign(field));
    }
    fields
}

/// `[1, 8, 9],` as one line of a program.
fn without_brackets(text: &str) -> &str {
    let inner = text.trim().trim_end_matches(',').strip_prefix(['[', '(', '{']);
    inner.and_then(|inner| inner.strip_suffix([']', ')', '}'])).unwrap_or(text)
}

fn cut_quoted(text: &str, separator: char) -> Vec<Field<'static>> {
    // CSV knows a quote only right after the separator, but people type a space before it.
    let mut tight = String::new();
    for (index, part) in text.split('"').enumerate() {
        tight.extend((index > 0).then_some('"'));
        match (index % 2, separator) {
            (1, _) => tight.push_str(part),
            (_, ' ') => {
                let mut chars: Vec<char> = part.replace('\t', " ").chars().collect();
                chars.dedup_by(|a, b| *a == ' ' && *b == ' ');
                tight.extend(chars);
            }
            _ => tight.push_str(part.trim_matches(' ')),
        }
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator as u8)
        .buffer_capacity(tight.len().max(1))
        .from_reader(tight.as_bytes());
    // Text in memory cannot fail to be read.
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|field| field.trim().to_owned().into()).collect()
}

/// A Markdown row, in which a backslash keeps the next mark as text.
fn cut_at_pipes(text: &str) -> Vec<Field<'static>> {
    let text = text.trim();
    let mut fields = Vec::new();
    let mut field = String::new();
    let mut chars = text.strip_prefix('|').unwrap_or(text).chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => field.extend(chars.next()),
            '|' => fields.push(std::mem::take(&mut field).trim().to_owned().into()),
            _ => field.push(c),
        }
    }
    fields.extend((!field.is_empty()).then(|| field.trim().to_owned().into()));
    fields
}

/// Like [`cut`], where a row opens with `Cluster 1:`, `3.`, a bullet or several words.
fn cut_after_name(text: &str, separator: char) -> Vec<Field<'_>> {
    if separator == '|' {
        return cut(text, separator);
    }
    let text = ["- ", "* ", "• ", "> "]
        .iter()
        .find_map(|bullet| text.trim_start().strip_prefix(bullet))
        .unwrap_or(text);
    let Some((name, rest)) = opening_name(text) else {
        let fields = cut(text, separator);
        return if separator == ' ' { join_leading_words(fields) } else { fields };
    };
    let rest = rest.trim_start_matches(' ');
    let rest = rest.strip_prefix(separator).unwrap_or(rest);
    std::iter::once(name.trim().into()).chain(cut(rest, separator)).collect()
}

fn opening_name(text: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| !name.contains([',', ';', '"']) && Tally::of(name).numbers <= 1;
    if let Some(parts) = text.split_once(':').filter(|(name, _)| is_name(name)) {
        return Some(parts);
    }
    let (marker, rest) = text.trim_start().split_once(' ')?;
    let is_marker = marker.strip_suffix(['.', ')'])?.trim_start_matches('(').parse::<u32>().is_ok();
    // NumPy writes every whole number as `12.`.
    (is_marker && !rest.contains(". ")).then_some((marker, rest))
}

fn join_leading_words(mut fields: Vec<Field<'_>>) -> Vec<Field<'_>> {
    let is_word = |field: &&Field| matches!(Tally::of(field), Tally { numbers: 0, words: 1.. });
    let words = fields.iter().take_while(is_word).count();
    if words > 1 {
        let name = fields[..words].join(" ");
        fields.splice(..words, [name.into()]);
    }
    fields
}
