//! A `picture:`, which draws each name where it stands: read, and drawn again.

use unicode_width::UnicodeWidthStr;

use super::error::Slip;
use super::tokens::{continues_name, is_blank, next_token, short_enough, trimmed, without_comment};
use super::{Cause, Expected};
use model::Layout;

const TAB_COLUMNS: usize = 8;

#[derive(Default)]
pub(super) struct Picture<'a> {
    /// In reading order.
    pub names: Vec<Drawn<'a>>,
}

/// A name, and its place in a terminal's columns and lines.
pub(super) struct Drawn<'a> {
    pub name: &'a str,
    start: usize,
    width: usize,
    line: usize,
}

/// The column at which a line's text starts.
pub(super) fn indent(line: &str) -> usize {
    advance(0, &line[..line.len() - line.trim_start_matches(is_blank).len()])
}

fn advance(column: usize, text: &str) -> usize {
    let mut parts = text.split('\t');
    let first = column + parts.next().map_or(0, str::width);
    parts.fold(first, |column, part| (column + 1).next_multiple_of(TAB_COLUMNS) + part.width())
}

impl<'a> Picture<'a> {
    /// Strokes between the names, such as `-` and `/`, are passed over.
    pub fn read(rows: impl Iterator<Item = &'a str>, heading: &'a str) -> Result<Self, Slip<'a>> {
        let mut names = Vec::new();
        let is_comment = |row: &&str| trimmed(row).starts_with(['#', '＃']);
        for (line, row) in rows.filter(|row| !is_comment(row)).enumerate() {
            let (mut rest, mut column) = (without_comment(row), 0);
            while let Some(gap) = rest.find(|c| continues_name(c) && c != '_') {
                let (start, name) = (advance(column, &rest[..gap]), next_token(&rest[gap..]));
                if !name.starts_with(char::is_alphabetic) {
                    return Err(Cause::Expected(Expected::Picture).at(name));
                }
                short_enough(name).map_err(|_| Cause::LongName.at(name))?;
                names.push(Drawn { name, start, width: name.width(), line });
                (rest, column) = (&rest[gap + name.len()..], start + name.width());
            }
        }
        if names.is_empty() {
            return Err(Cause::Expected(Expected::Picture).at(heading));
        }
        Ok(Self { names })
    }

    /// The layout, given each name's cell. Every cell is drawn once.
    pub fn layout(&self, cells: &[usize]) -> Layout {
        if let Some(columns) = self.grid_columns().filter(|_| cells.is_sorted()) {
            return Layout::Grid { columns };
        }
        let left = self.names.iter().map(|it| it.start).min().unwrap_or(0);
        let mut points = vec![[0.0; 2]; cells.len()];
        for (drawn, &cell) in self.names.iter().zip(cells) {
            let middle = (drawn.start - left) as f64 + drawn.width as f64 / 2.0;
            points[cell] = [middle, (drawn.line - self.names[0].line) as f64];
        }
        Layout::Picture { points }
    }

    /// The width of the grid, if the names stand in evenly spaced rows and columns.
    fn grid_columns(&self) -> Option<usize> {
        let rows: Vec<_> = self.names.chunk_by(|a, b| a.line == b.line).collect();
        let [first, second, ..] = rows[..] else { return None };
        let pitch = first.get(1)?.start - first[0].start;
        let is_under =
            |(a, b): (&Drawn, &Drawn)| a.start < b.start + b.width && b.start < a.start + a.width;
        let is_grid =
            first.windows(2).all(|two| (two[1].start - two[0].start).abs_diff(pitch) <= 1)
                && rows
                    .windows(2)
                    .all(|two| two[1][0].line - two[0][0].line == second[0].line - first[0].line)
                && rows
                    .iter()
                    .all(|row| row.len() == first.len() && row.iter().zip(first).all(is_under));
        is_grid.then_some(first.len())
    }
}

/// Names on lines, and the cells in reading order.
pub(super) struct Drawing {
    pub lines: Vec<String>,
    pub order: Vec<usize>,
}

/// The picture that reads back as this layout, if there is one.
pub(super) fn draw(layout: &Layout, names: &[String]) -> Option<Drawing> {
    let widest = names.iter().map(|name| name.width()).max()?;
    match layout {
        &Layout::Grid { columns } if (2..names.len()).contains(&columns) => {
            let place =
                |cell: usize| ((cell / columns) as f64, (cell % columns * (widest + 1)) as f64);
            names.len().is_multiple_of(columns).then(|| typeset(names, place))?
        }
        Layout::Picture { points } => typeset(names, |cell| {
            (points[cell][1], points[cell][0] - names[cell].width() as f64 / 2.0)
        }),
        _ => None,
    }
}

/// A rough likeness of a small flat layout, by which a reader finds the cells.
pub(super) fn sketch(layout: &Layout, names: &[String]) -> Option<Drawing> {
    const MOST_CELLS: usize = 130;
    /// Points nearer in height than this share a line.
    const SAME_LINE: f64 = 0.2;
    let Layout::Flat { points } = layout else { return None };
    let widest =
        names.iter().map(|name| name.width()).max().filter(|_| names.len() <= MOST_CELLS)?;
    let mut heights: Vec<f64> = points.iter().map(|point| point[1]).collect();
    heights.sort_by(f64::total_cmp);
    heights.dedup_by(|height, kept| *height - *kept < SAME_LINE);
    let left = points.iter().map(|point| point[0]).fold(f64::INFINITY, f64::min);
    let unit = (widest + 1).next_multiple_of(2) as f64;
    typeset(names, |cell| {
        let [x, y] = points[cell];
        ((heights.partition_point(|&height| height <= y) - 1) as f64, (x - left) * unit)
    })
}

/// Sets each name at its line and column, unless two would touch or the blanks run away.
fn typeset(names: &[String], place: impl Fn(usize) -> (f64, f64)) -> Option<Drawing> {
    let whole = |x: f64| (x > -0.75).then(|| x.round() as usize);
    let placed = |cell| Some((whole(place(cell).0)?, whole(place(cell).1)?, cell));
    let mut places = (0..names.len()).map(placed).collect::<Option<Vec<_>>>()?;
    places.sort_unstable();
    let mut blanks_left = 1_000 * (names.len() as u64 + 1);
    let (mut lines, mut column) = (Vec::<String>::new(), 0);
    for &(line, start, cell) in &places {
        if line >= lines.len() {
            blanks_left = blanks_left.checked_sub((line - lines.len()) as u64)?;
            lines.resize(line + 1, String::new());
            column = 0;
        }
        let gap = start.checked_sub(column).filter(|&gap| gap > 0 || lines[line].is_empty())?;
        blanks_left = blanks_left.checked_sub(gap as u64)?;
        lines[line].extend(std::iter::repeat_n(" ", gap).chain([names[cell].as_str()]));
        column = start + names[cell].width();
    }
    Some(Drawing { lines, order: places.into_iter().map(|(.., cell)| cell).collect() })
}
