//! Tells a table's rows from what frames them: titles, a header, rules, fences and a footer.
//!
//! A line counts as prose only at the top or the bottom, and only when it holds clearly fewer
//! numbers than a row does. A row with one mistyped number stays a row, and gets its error.

use rustc_hash::FxHashSet;

use super::error::TableError;
use super::header::{Label, label};
use super::token::{Tally, lone_number, pieces};
use crate::model::limits::MAX_CELLS;

/// A line of the file. A quoted cell may make it span several.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    tally: Tally,
}

impl Line<'_> {
    /// Whether it is a comment or a row of totals, which may follow any table.
    pub fn is_aside(&self) -> bool {
        is_comment(self) || is_totals(self)
    }

    pub fn has_numbers(&self) -> bool {
        self.tally.numbers > 0
    }
}

pub(super) struct Frame<'a> {
    /// The lines above the rows. The last may be a header.
    pub above: Vec<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    /// Comments among the rows, and prose or totals below them.
    pub skipped: Vec<Line<'a>>,
}

impl<'a> Frame<'a> {
    pub fn of(mut rows: Vec<Line<'a>>) -> Self {
        let usual = usual_tally(&rows);
        let mut start = 0;
        while start < rows.len() && is_heading(&rows, start, usual) {
            start += 1;
        }
        let above: Vec<Line> = rows.drain(..start).collect();
        let is_footer = |line: &Line| is_comment(line) || is_prose(line, usual) || is_totals(line);
        let end = rows.iter().rposition(|line| !is_footer(line)).map_or(0, |last| last + 1);
        let footer = rows.split_off(end);
        let is_repeated_header = |line: &Line| above.last().is_some_and(|h| h.text == line.text);
        let (mut skipped, rows): (Vec<_>, _) =
            rows.into_iter().partition(|line| is_comment(line) || is_repeated_header(line));
        skipped.extend(footer);
        Self { above, rows, skipped }
    }
}

/// The lines that say something: not empty rows, code fences or rules.
pub(super) fn written_lines(text: &str) -> Result<Vec<Line<'_>>, TableError> {
    // Besides its cells, a row may hold its own number, its size and its sum.
    const MOST_EXTRAS: usize = 3;
    let (mut lines, mut cells) = (Vec::new(), 0);
    let (mut rest, mut number) = (text, 1);
    while !rest.is_empty() {
        let (text, after) = rest.split_at(end_of_line(rest));
        let content = text.trim_end_matches('\n');
        if !is_decoration(content.trim()) {
            let tally = Tally::of(content);
            cells += tally.numbers.saturating_sub(MOST_EXTRAS).max(1);
            if cells > MAX_CELLS {
                let cause = format!(
                    "the table passes the limit of {} million cells",
                    MAX_CELLS / 1_000_000
                );
                return Err(TableError::at(number, 0, cause));
            }
            lines.push(Line { number, text: content, tally });
        }
        number += text.matches('\n').count();
        rest = after;
    }
    Ok(lines)
}

/// Where the first line ends, running on through a quoted cell if its quote is soon closed.
fn end_of_line(text: &str) -> usize {
    const LONGEST_CELL: usize = 4;
    let (mut end, mut quotes) = (0, 0);
    for line in text.split_inclusive('\n').take(LONGEST_CELL) {
        end += line.len();
        quotes += line.matches('"').count();
        if quotes % 2 == 0 {
            return end;
        }
        let before_quote = text[..end].split('"').next().unwrap_or_default();
        if !before_quote.is_empty() && !before_quote.ends_with([',', ';', '\t']) {
            break;
        }
    }
    text.split_inclusive('\n').next().map_or(0, str::len)
}

fn is_decoration(line: &str) -> bool {
    let is_ruling = |c: char| " \t,;|\"-=+:[]".contains(c) || ('─'..='╿').contains(&c);
    line.chars().all(is_ruling)
        || line.starts_with("```")
        || line.starts_with("~~~")
        || line.strip_prefix("sep=").is_some_and(|separator| separator.len() <= 1)
}

/// The median row's count of numbers, and of words.
fn usual_tally(lines: &[Line]) -> Tally {
    let mut tallies: Vec<Tally> =
        lines.iter().filter(|line| !is_comment(line)).map(|line| line.tally).collect();
    // A line of mostly words is a row only if there are no others.
    let is_row = |tally: &Tally| tally.numbers > tally.words;
    let any_row = tallies.iter().any(is_row);
    tallies.retain(|tally| if any_row { is_row(tally) } else { tally.numbers > 0 });
    if tallies.is_empty() {
        return Tally::default();
    }
    let (upper, lower) = (tallies.len() / 2, (tallies.len() - 1) / 2);
    let numbers = tallies.select_nth_unstable_by_key(upper, |tally| tally.numbers).1.numbers;
    let words = tallies.select_nth_unstable_by_key(lower, |tally| tally.words).1.words;
    Tally { numbers, words }
}

fn is_heading(lines: &[Line], index: usize, usual: Tally) -> bool {
    let line = &lines[index];
    let Tally { numbers, words } = line.tally;
    // A table has one header, so the line below a bare `0 1 2` is a row whatever it holds.
    let below_numbers = index > 0 && lines[index - 1].tally.words == 0;
    let is_numbering = || !below_numbers && numbers_its_columns(line, &lines[index + 1..], usual);
    if numbers == 0 || is_comment(line) || is_numbering() {
        return true;
    }
    let below_header = index > 0 && known_labels(&lines[index - 1]) >= 2;
    // `Table 3` above rows that have names.
    let is_caption = words > 0 && numbers * 3 <= usual.numbers && !line.text.contains(",,");
    let is_header = |line: &Line| line.tally.numbers == 0 && known_labels(line) >= 2;
    let above_header = words > usual.words && lines[index + 1..].iter().take(3).any(is_header);
    above_header || (!below_header && (is_prose(line, usual) || is_caption))
}

/// A spreadsheet's `#REF!` and a row called `#1` are not comments.
fn is_comment(line: &Line) -> bool {
    let text = line.text.trim_start();
    let is_remark =
        |rest: &str| line.tally.numbers == 0 || !rest.starts_with(char::is_alphanumeric);
    text.starts_with("//") || text.strip_prefix('#').is_some_and(is_remark)
}

fn is_prose(line: &Line, usual: Tally) -> bool {
    let Tally { numbers, words } = line.tally;
    let extra_words = words.saturating_sub(usual.words);
    let starts_as_row = pieces(line.text).next().and_then(lone_number).is_some()
        && numbers + extra_words == usual.numbers;
    let has_few_numbers = numbers * 2 < usual.numbers || extra_words >= numbers;
    let is_wordy = extra_words > 0 && numbers < usual.numbers && has_few_numbers;
    numbers == 0 || (is_wordy && !starts_as_row)
}

fn is_totals(line: &Line) -> bool {
    pieces(line.text).find(|piece| !piece.is_empty()).and_then(label) == Some(Label::Sum)
}

fn known_labels(line: &Line) -> usize {
    pieces(line.text).filter_map(label).count()
}

/// A header such as `centre,1,2,3,sum`, `ring 1,ring 2,ring 3` or a data frame's `0,1,2`.
fn numbers_its_columns(line: &Line, below: &[Line], usual: Tally) -> bool {
    let numbers: Vec<i64> = pieces(line.text).filter_map(lone_number).collect();
    let counts_up = matches!(numbers[..], [0..=2, _, ..])
        && numbers.iter().zip(numbers[0]..).all(|(&number, next)| number == next);
    if !counts_up || numbers.len() != line.tally.numbers || below.is_empty() {
        return false;
    }
    let extra_words = line.tally.words.saturating_sub(usual.words);
    if extra_words >= numbers.len() || (extra_words > 0 && known_labels(line) > 0) {
        return true;
    }
    // As a row, every number in it would be a repeat.
    let used: FxHashSet<i64> =
        below.iter().flat_map(|line| pieces(line.text)).filter_map(lone_number).collect();
    let repeats = numbers.iter().filter(|&number| *number == 0 || used.contains(number)).count();
    line.tally.words == 0 && numbers.len() >= 3 && numbers[0] <= 1 && repeats == numbers.len()
}
