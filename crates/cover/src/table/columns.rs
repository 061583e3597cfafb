//! Decides what each column holds, from its heading and its content.

use super::error::quote;
use super::header::{Label, is_our_own, label};
use super::options::{Assumption, Choice, ReadOptions, Shape};
use super::split::Record;
use super::token::{Tally, comma_number, lone_number, pieces};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Name,
    Center,
    Numbers,
    Size,
    Sum,
    Ignored,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Column {
    pub role: Role,
    /// Where its numbers go in a row: the centre first, and `n1` before `n2` wherever they stand.
    pub place: usize,
    /// Whether some field is plainly a list, so that `12,5` in another is a list too.
    pub has_lists: bool,
    /// Whether some field is one plain number, so that `1,234` in another is one number too.
    pub has_plain: bool,
    pub is_constant: bool,
}

/// What a header says of columns that hold numbers, where it does not settle their role.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Hints {
    pub has_center: bool,
    /// Whether it is known which column holds the centres.
    pub center_is_placed: bool,
    pub first_is_name: bool,
    pub last_is_sum: bool,
    /// What the rows are, where the table was written by this crate and says so.
    pub shape: Option<Shape>,
}

pub(super) struct Columns {
    pub columns: Vec<Column>,
    pub hints: Hints,
    /// Whether the line above the rows was taken as their header.
    pub has_header: bool,
}

impl Columns {
    pub fn of(
        above: Option<&Record>,
        rows: &[Record],
        options: &ReadOptions,
        notes: &mut Vec<Assumption>,
    ) -> Self {
        let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        let header = above.filter(|header| lines_up(header, rows));
        let heading = |index: usize| header?.fields.get(index).filter(|text| !text.is_empty());
        let label_at = |index: usize| heading(index).and_then(|text| label(text));

        let mut hints = above.map(loose_hints).unwrap_or_default();
        let mut columns: Vec<Column> = Vec::with_capacity(width);
        let mut is_leading = true;
        for index in 0..width {
            let content = Content::of(rows, index);
            let mut role = match label_at(index) {
                _ if content.written == 0 && heading(index).is_none() => Role::Ignored,
                Some(Label::Center) => Role::Center,
                Some(Label::Sum) if options.sum_column != Some(false) => Role::Sum,
                Some(Label::Size) => Role::Size,
                Some(Label::Name) => Role::Name,
                Some(Label::Group | Label::Remark) if content.lists * 2 <= rows.len() => Role::Name,
                _ if content.is_text(rows.len(), is_leading, heading(index).is_some()) => {
                    Role::Name
                }
                _ => Role::Numbers,
            };
            // A column headed `cluster` may hold the centres, which only the numbers can tell.
            let may_be_centers = index == 0 && content.plain == rows.len() && !hints.has_center;
            if label_at(index) == Some(Label::Group) && may_be_centers {
                (role, hints.first_is_name) = (Role::Numbers, true);
            }
            let is_second = |role| columns.iter().any(|column| column.role == role);
            if (role == Role::Name && !is_leading) || (role == Role::Sum && is_second(Role::Sum)) {
                role = Role::Ignored;
                let heading = heading(index).map(|text| format!(", {},", quote(text)));
                let text =
                    format!("column {}{} is left out", index + 1, heading.unwrap_or_default());
                notes.push(Assumption::new(text, None));
            }
            hints.center_is_placed |= role == Role::Center;
            is_leading &= matches!(role, Role::Name | Role::Ignored);
            columns.push(Column {
                role,
                place: if role == Role::Center { 0 } else { index + 1 },
                has_lists: content.lists > 0,
                has_plain: content.plain > 0,
                is_constant: content.is_constant,
            });
        }
        keep_unreadable_columns(&mut columns, rows, options, notes);
        header.inspect(|header| follow_numbering(&mut columns, header));
        Self { columns, hints, has_header: header.is_some() }
    }
}

fn lines_up(header: &Record, rows: &[Record]) -> bool {
    let written = header.written_width();
    let is_alike = |row: &&Record| row.fields.len() == written || row.written_width() == written;
    // A title in a spreadsheet is followed by empty cells, and a header by at most a few.
    let headings = header.fields.iter().filter(|field| !field.is_empty());
    let known = headings.clone().filter_map(|field| label(field)).count();
    let is_padded = known > 0 && header.fields.len() == rows[0].fields.len();
    (headings.count() >= 2 || is_our_own(header.fields.iter().map(AsRef::as_ref)))
        && (is_padded || rows.iter().filter(is_alike).count() * 2 >= rows.len())
}

/// Puts the number columns in the order of their headings, if those differ only in a number.
fn follow_numbering(columns: &mut [Column], header: &Record) {
    let numbered = |index: usize| {
        let heading = header.fields.get(index)?;
        let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem, heading[stem.len()..].parse::<usize>().ok()?, index))
    };
    let series = (0..columns.len()).filter(|&index| columns[index].role == Role::Numbers);
    let Some(mut series) = series.map(numbered).collect::<Option<Vec<_>>>() else { return };
    if series.iter().all(|(stem, ..)| *stem == series[0].0) {
        series.sort_unstable();
        for (place, (.., index)) in (1..).zip(series) {
            columns[index].place = place;
        }
    }
}

/// What a header says even if it does not line up, as `centre numbers sum` above nine columns.
fn loose_hints(header: &Record) -> Hints {
    let mut labels = header.fields.iter().filter(|field| !field.is_empty()).map(|text| label(text));
    Hints {
        has_center: labels.clone().any(|label| label == Some(Label::Center)),
        center_is_placed: false,
        first_is_name: false,
        shape: is_our_own(header.fields.iter().map(AsRef::as_ref)).then_some(Shape::Clusters),
        last_is_sum: labels.next_back() == Some(Some(Label::Sum)),
    }
}

/// How many of a column's fields are of each kind.
#[derive(Default)]
struct Content {
    written: usize,
    plain: usize,
    lists: usize,
    /// Fields with a word and at most one number: `top`, `Cluster 3`.
    texts: usize,
    is_constant: bool,
}

impl Content {
    fn of(rows: &[Record], index: usize) -> Self {
        let mut fields = rows.iter().filter_map(|row| row.fields.get(index));
        let first = fields.clone().next();
        let mut content = Self::default();
        for field in fields.clone().filter(|field| !field.is_empty()) {
            content.written += 1;
            if lone_number(field).is_some() {
                content.plain += 1;
                continue;
            }
            let Tally { numbers, words } = Tally::of(field);
            if words > 0 && words >= numbers {
                content.texts += 1;
            } else if pieces(field).nth(1).is_some() && comma_number(field).is_none() {
                content.lists += 1;
            }
        }
        content.is_constant = fields.all(|field| Some(field) == first);
        content
    }

    /// A stray word does not make a column of text: it is an error, found when its row is read.
    fn is_text(&self, rows: usize, is_leading: bool, has_heading: bool) -> bool {
        let is_usual = self.texts * 2 > rows && (rows > 1 || is_leading);
        let is_all = self.texts == self.written && self.texts > 0;
        (is_leading && is_usual) || (is_all && (is_usual || (has_heading && rows > 1)))
    }
}

/// An empty column without a heading is a margin, unless the numbers need its cells.
fn keep_unreadable_columns(
    columns: &mut [Column],
    rows: &[Record],
    options: &ReadOptions,
    notes: &mut Vec<Assumption>,
) {
    let holds_numbers = |column: &Column| matches!(column.role, Role::Center | Role::Numbers);
    let Some(first) = columns.iter().position(holds_numbers) else { return };
    let is_empty = |index: usize| {
        rows.iter().all(|row| row.fields.get(index).is_some_and(|field| field.is_empty()))
    };
    let empty: Vec<usize> = (first..columns.len()).filter(|&index| is_empty(index)).collect();
    let empty: Vec<usize> =
        empty.into_iter().filter(|&index| columns[index].role == Role::Ignored).collect();
    let Some(&first_empty) = empty.first() else { return };

    let numbered = |row| written_numbers(row, columns).count();
    let width = rows.iter().map(numbered).max().unwrap_or(0);
    let (without, with) = (rows.len() * width, rows.len() * (width + empty.len()));
    let needs_them = match &options.numbers {
        Some(numbers) => numbers.count() == with,
        None => {
            let beyond = |number: &i64| (without as i64 + 1..=with as i64).contains(number);
            let all = rows.iter().flat_map(|row| written_numbers(row, columns));
            let mut beyond: Vec<i64> = all.filter(beyond).collect();
            beyond.sort_unstable();
            beyond.dedup();
            width == 1 || beyond.len() * 2 >= rows.len().max(3)
        }
    };
    let reading = if needs_them { "read as unreadable numbers" } else { "left out" };
    let subject = match empty.len() {
        1 => format!("column {} is", first_empty + 1),
        count => format!("{count} columns, from column {}, are", first_empty + 1),
    };
    notes.push(Assumption::new(format!("{subject} empty, and {reading}"), Choice::Numbers));
    if needs_them {
        empty.into_iter().for_each(|index| columns[index].role = Role::Numbers);
    }
}

/// A row's numbers, with 0 for whatever else stands among them.
fn written_numbers<'a>(row: &'a Record, columns: &'a [Column]) -> impl Iterator<Item = i64> + 'a {
    let fields = row.fields.iter().zip(columns);
    let fields = fields.filter(|(_, column)| matches!(column.role, Role::Center | Role::Numbers));
    fields.flat_map(|(field, _)| pieces(field)).map(|piece| lone_number(piece).unwrap_or(0))
}
