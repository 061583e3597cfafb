//! Tells a table's rows from what frames them: titles, a header, comments and a footer.
//!
//! A line counts as prose only at the top or the bottom, and only when it holds clearly fewer
//! numbers than a row does. A row with a mistyped number stays a row, and gets its error.

use rustc_hash::FxHashSet;

use crate::table::error::TableError;
use crate::table::grid::{Grid, Record};
use crate::table::label::{Label, is_our_own, label};
use crate::table::options::{ReadOptions, Shape};
use crate::table::token::{Tally, Token, classify, lone_number, pieces};

pub(in crate::table) struct Frame<'a> {
    /// The lines above the rows. The last may be a header.
    pub(super) above: Vec<&'a Record>,
    pub(super) rows: Vec<&'a Record>,
    /// The lines of the empty rows among and next to those.
    pub(super) empty_lines: Vec<usize>,
    /// Comments among the rows, and prose or totals below them.
    pub(super) skipped: Vec<&'a Record>,
    pub(super) is_spaced: bool,
}

struct Line<'a> {
    record: &'a Record,
    tally: Tally,
}

impl<'a> Frame<'a> {
    pub fn of(grid: &'a Grid, options: &ReadOptions) -> Result<Self, TableError> {
        let (mut empty, written): (Vec<_>, Vec<_>) =
            grid.records.iter().partition(|record| record.written_width() == 0);
        let mut lines: Vec<Line> = written.into_iter().map(Line::of).collect();
        let usual = usual_tally(&lines);
        count_named_blanks(&mut lines);
        // `- - -` is as good as an empty row, unless the table writes its blanks so.
        let has_marks = lines.iter().any(|line| line.tally.marks > 0 && line.tally.numbers > 0);
        let is_blanks = |line: &Line| has_marks && line.tally.marks == usual.numbers;
        let dividers = lines.extract_if(.., |line| line.is_dashes() && !is_blanks(line));
        empty.extend(dividers.map(|line| line.record));
        // Below a header that this crate wrote, a full line is a row whatever its name looks like.
        let ours = lines.first().map(|line| line.record).filter(|first| is_our_own(first.fields()));
        let is_full = |line: &Line| {
            ours.is_some_and(|header| header.width() == line.record.written_width())
                && line.tally.numbers > 0
                && !line.is_comment()
        };
        let start = (0..lines.len())
            .find(|&at| is_full(&lines[at]) || !is_heading(&lines, at, usual, options));
        let start = start.ok_or(TableError::Empty)?;
        // Rows may all be called `sum`, but one alone holds totals.
        let is_totals = |line: &Line| line.is_totals() && !lines[start].is_totals();
        let is_row = |line: &Line| {
            (is_full(line) || !line.is_prose(usual)) && !line.is_comment() && !is_totals(line)
        };
        let end = 1 + start + lines[start..].iter().rposition(is_row).unwrap_or(0);

        let header = start.checked_sub(1).map(|index| lines[index].record);
        let is_aside = |line: &&Line| {
            line.is_comment() || header.is_some_and(|header| header.text == line.record.text)
        };
        let (mut skipped, rows): (Vec<_>, Vec<_>) = lines[start..end].iter().partition(is_aside);
        skipped.extend(&lines[end..]);
        let first = header.map_or(0, |header| header.line);
        let last = lines.get(end).map_or(usize::MAX, |line| line.record.line);
        let width = rows.first().ok_or(TableError::Empty)?.record.width().max(2);
        let is_inside = |row: &&Record| (first..last).contains(&row.line) && row.width() >= width;
        Ok(Self {
            above: lines[..start].iter().map(|line| line.record).collect(),
            rows: rows.iter().map(|line| line.record).collect(),
            empty_lines: empty.into_iter().filter(is_inside).map(|row| row.line).collect(),
            skipped: skipped.iter().map(|line| line.record).collect(),
            is_spaced: grid.is_spaced,
        })
    }

    /// The line above the rows, unless it states something, as `Sum = 15` and `Name: Kim` do.
    pub fn header(&self) -> Option<&'a Record> {
        let header = self.above.last().copied()?;
        let numbers: Vec<i64> = header.fields().filter_map(lone_number).collect();
        let states = header.fields().any(|field| field.ends_with(':'));
        (!states && (numbers.is_empty() || counts_up(&numbers))).then_some(header)
    }
}

impl<'a> Line<'a> {
    /// A number within a name or a title is not counted.
    fn of(record: &'a Record) -> Self {
        let mut tally = Tally::default();
        for field in record.fields().map(Tally::of) {
            tally.words += field.words;
            if !field.is_text() {
                tally.numbers += field.numbers;
                tally.marks += field.marks;
            }
        }
        Self { record, tally }
    }

    fn pieces(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        pieces(&self.record.text).filter(|piece| !piece.is_empty())
    }

    /// A spreadsheet's `#REF!` and a row called `#1` are not comments.
    fn is_comment(&self) -> bool {
        let is_remark =
            |rest: &str| self.tally.numbers == 0 || !rest.starts_with(char::is_alphanumeric);
        let text = &self.record.text;
        text.starts_with("//") || text.strip_prefix('#').is_some_and(is_remark)
    }

    fn is_dashes(&self) -> bool {
        self.record.text.chars().all(|c| "-* \n".contains(c))
    }

    /// `3 x 3`.
    fn is_size(&self) -> bool {
        let pieces: Vec<&str> = self.pieces().take(4).collect();
        matches!(pieces[..], [rows, "x" | "×", columns] if rows == columns && self.tally.numbers == 2)
    }

    fn is_totals(&self) -> bool {
        let first = self.pieces().next().filter(|word| !word.starts_with('\''));
        first.and_then(label) == Some(Label::Sum)
    }

    fn is_prose(&self, usual: Tally) -> bool {
        let Tally { numbers, words, .. } = self.tally;
        let extra_words = words.saturating_sub(usual.words);
        if extra_words == 0 || numbers == 0 {
            return numbers == 0 && (extra_words > 0 || self.tally.marks == 0);
        }
        let is_word = |piece: &&str| classify(piece) == Token::Word;
        let is_slip = |word: &str| word.is_ascii() && word.len() <= 2;
        let is_full = self.tally.cells() + extra_words == usual.numbers
            || self.record.text.trim_matches('\n').contains("\n\n");
        let is_mistyped = is_full
            && (self.pieces().next().is_some_and(|first| !is_word(&first))
                || self.pieces().filter(is_word).skip(usual.words).all(is_slip));
        let has_few_numbers = numbers * 2 < usual.numbers || extra_words >= numbers;
        let is_sentence = extra_words > numbers
            && self.pieces().zip(self.pieces().skip(1)).all(|(a, b)| is_word(&a) || is_word(&b));
        (numbers < usual.numbers.max(2) || is_sentence) && has_few_numbers && !is_mistyped
    }

    fn known_labels(&self) -> usize {
        self.pieces().filter_map(label).count()
    }
}

/// `row 1,,,` beside `row 2,3,5,7` is a row of blanks, and no title.
fn count_named_blanks(lines: &mut [Line]) {
    let series = |record: &Record| {
        let name = record.fields().find(|field| !field.is_empty())?;
        let stem = name.strip_suffix(char::is_numeric)?.trim_end_matches(char::is_numeric);
        Tally::of(name).is_text().then(|| (stem.to_owned(), record.width()))
    };
    let Some(row) = lines.iter().find(|line| line.tally.numbers > 1) else { return };
    let (Some(wanted), tally) = (series(row.record), row.tally) else { return };
    for line in lines.iter_mut().filter(|line| line.tally.cells() == 0) {
        if line.tally.words == tally.words && series(line.record).as_ref() == Some(&wanted) {
            line.tally.marks = tally.cells();
        }
    }
}

/// The median row's count of cells, as `numbers`, and of words.
fn usual_tally(lines: &[Line]) -> Tally {
    let lines = lines.iter().filter(|line| !line.is_comment());
    let mut tallies: Vec<Tally> = lines.map(|line| line.tally).collect();
    // A line of mostly words is a row only if there are no others.
    let is_row = |tally: &Tally| tally.cells() > tally.words;
    let any_row = tallies.iter().any(is_row);
    tallies.retain(|tally| if any_row { is_row(tally) } else { tally.cells() > 0 });
    if tallies.is_empty() {
        return Tally::default();
    }
    let (upper, lower) = (tallies.len() / 2, (tallies.len() - 1) / 2);
    let numbers = tallies.select_nth_unstable_by_key(upper, |tally| tally.cells()).1.cells();
    let words = tallies.select_nth_unstable_by_key(lower, |tally| tally.words).1.words;
    Tally { numbers, words, ..Tally::default() }
}

fn is_heading(lines: &[Line], index: usize, usual: Tally, options: &ReadOptions) -> bool {
    let (line, below) = (&lines[index], &lines[index + 1..]);
    let (cells, words) = (line.tally.cells(), line.tally.words);
    let above = index.checked_sub(1).map(|index| &lines[index]);
    // A table has one header, so the line below a bare `0 1 2` is a row whatever it holds.
    let may_number = above.is_none_or(|above| above.tally.words > 0);
    let states_sum = line.is_totals() && (cells, words) == (1, 1);
    if cells == 0 || line.is_comment() || line.is_size() || states_sum {
        return true;
    }
    let is_header = |line: &Line| line.tally.numbers == 0 && line.known_labels() >= 2;
    let is_above_header = words > usual.words && below.iter().take(3).any(is_header);
    let is_below_header = above.is_some_and(|above| above.known_labels() >= 2);
    // `Table 3` above rows that have names.
    let is_caption = words.min(usual.words) > 0
        && cells * 3 <= usual.numbers
        && !line.record.text.contains("\n\n");
    (may_number && numbers_its_columns(line, below, usual, options))
        || is_above_header
        || (line.tally.numbers == 0 && words > usual.words)
        || (!is_below_header && (line.is_prose(usual) || is_caption))
}

/// A header such as `centre,1,2,3,sum`, `ring 1 ring 2 ring 3` or a data frame's `0,1,2`.
fn numbers_its_columns(line: &Line, below: &[Line], usual: Tally, options: &ReadOptions) -> bool {
    let numbers: Vec<i64> = line.pieces().filter_map(lone_number).collect();
    if !counts_up(&numbers) || numbers.len() < line.tally.numbers || below.is_empty() {
        return false;
    }
    let extra_words = line.tally.words.saturating_sub(usual.words);
    if extra_words >= numbers.len() || (extra_words > 0 && line.known_labels() > 0) {
        return true;
    }
    let is_square = options.shape.is_some_and(|shape| shape != Shape::Clusters);
    let is_needed = (is_square && below.len() < numbers.len()) || options.shared && numbers[0] > 0;
    // As a row, every number in it would be a repeat.
    let used: FxHashSet<i64> =
        below.iter().flat_map(Line::pieces).filter_map(lone_number).collect();
    let repeats = numbers.iter().all(|number| *number == 0 || used.contains(number));
    line.tally.words == 0 && numbers.len() >= 3 && numbers[0] <= 1 && !is_needed && repeats
}

fn counts_up(numbers: &[i64]) -> bool {
    matches!(numbers, [0..=2, _, ..])
        && numbers.iter().zip(numbers[0]..).all(|(&number, next)| number == next)
}
