//! Recognises rows and columns, in any order of cells and groups.
//!
//! Two groups through one cell are tried as a row and a column. The rows are then the groups that
//! cross that column and miss that row, and the other way about.

use crate::layout::incidence::Incidence;
use crate::math::Flat;

pub(super) fn recognise(incidence: &Incidence) -> Option<Vec<Flat>> {
    let through = incidence.groups_of.iter().min_by_key(|groups| groups.len())?;
    let through = &through[..through.len().min(4)];
    let mut pairs = through
        .iter()
        .enumerate()
        .flat_map(|(i, &a)| through[i + 1..].iter().map(move |&b| (a, b)));
    pairs.find_map(|(a, b)| with_axes(incidence, a, b))
}

fn with_axes(incidence: &Incidence, a: usize, b: usize) -> Option<Vec<Flat>> {
    let (mut rows, mut columns) = (Family::of(incidence, a, b)?, Family::of(incidence, b, a)?);
    // Cells are usually numbered along the rows.
    if rows.line_of.get(1) > columns.line_of.get(1) {
        std::mem::swap(&mut rows, &mut columns);
    }
    let mut taken = vec![false; incidence.cell_count()];
    for (row, column) in rows.line_of.iter().zip(&columns.line_of) {
        if std::mem::replace(taken.get_mut(row * columns.count + column)?, true) {
            return None;
        }
    }
    let (y, x) = straighten_diagonals(incidence, &rows, &columns)
        .unwrap_or_else(|| ((0..rows.count).collect(), (0..columns.count).collect()));
    let places = rows.line_of.iter().zip(&columns.line_of);
    Some(places.map(|(&row, &column)| Flat::new(x[column] as f64, y[row] as f64)).collect())
}

/// Parallel lines that hold every cell once, numbered by their first cells.
struct Family {
    line_of: Vec<usize>,
    count: usize,
}

impl Family {
    fn of(incidence: &Incidence, line: usize, across: usize) -> Option<Self> {
        let length = incidence.groups[line].len();
        if length * incidence.groups[across].len() != incidence.cell_count() {
            return None;
        }
        let crossing = incidence.meetings(line);
        let parallel = |group: &&usize| {
            incidence.groups[**group].len() == length
                && crossing.binary_search_by_key(*group, |meeting| meeting.0).is_err()
        };
        let mut lines: Vec<usize> = incidence.groups[across]
            .iter()
            .map(|&cell| {
                incidence.groups_of[cell].iter().filter(|&&g| g != across).find(parallel).copied()
            })
            .collect::<Option<_>>()?;
        lines.sort_by_cached_key(|&group| incidence.groups[group].iter().min());
        let mut line_of = vec![None; incidence.cell_count()];
        for (index, &group) in lines.iter().enumerate() {
            for &cell in &incidence.groups[group] {
                line_of[cell] = Some(index);
            }
        }
        Some(Self { line_of: line_of.into_iter().collect::<Option<_>>()?, count: lines.len() })
    }
}

/// Positions for the rows and the columns that put a square's diagonals corner to corner.
fn straighten_diagonals(
    incidence: &Incidence,
    rows: &Family,
    columns: &Family,
) -> Option<(Vec<usize>, Vec<usize>)> {
    let side = rows.count;
    // A diagonal gives each row a column of its own.
    let as_diagonal = |cells: &Vec<usize>| {
        if cells.len() != side || columns.count != side {
            return None;
        }
        let (mut column_of, mut row_of) = (vec![None; side], vec![None; side]);
        for &cell in cells {
            column_of[rows.line_of[cell]] = Some(columns.line_of[cell]);
            row_of[columns.line_of[cell]] = Some(rows.line_of[cell]);
        }
        let whole = |map: Vec<Option<usize>>| map.into_iter().collect::<Option<Vec<usize>>>();
        Some((whole(column_of)?, whole(row_of)?))
    };
    let mut diagonals: Vec<_> = incidence.groups.iter().filter_map(as_diagonal).collect();
    diagonals.sort();
    let [(falling, _), (_, rising_row)] = &diagonals[..] else { return None };

    // The rising diagonal meets a row's own column in the mirror image of that row.
    let mirror = |row: usize| rising_row[falling[row]];
    let own_mirrors = (0..side).filter(|&row| mirror(row) == row).count();
    if own_mirrors != side % 2 || (0..side).any(|row| mirror(mirror(row)) != row) {
        return None;
    }
    let mut y = vec![side / 2; side];
    for (place, row) in (0..side).filter(|&row| row < mirror(row)).enumerate() {
        y[row] = place;
        y[mirror(row)] = side - 1 - place;
    }
    let mut x = vec![0; side];
    for row in 0..side {
        x[falling[row]] = y[row];
    }
    Some((y, x))
}
