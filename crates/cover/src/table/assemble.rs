//! Makes the puzzle from a table's rows: its cells, its pool and its sums.

use rustc_hash::FxHashMap;

use super::error::TableError;
use super::options::{Assumption, Choice, ReadOptions, Shape};
use super::rows::Row;
use crate::catalogue::square_lines;
use crate::model::{Group, Layout, Numbers, Puzzle};

pub(super) fn assemble(
    rows: &[Row],
    shape: Shape,
    has_centers: bool,
    options: &ReadOptions,
    notes: &mut Vec<Assumption>,
) -> Result<Puzzle, TableError> {
    let is_grid = shape != Shape::Clusters;
    let (cells, mut groups) = lay_out(rows, options.shared && !is_grid);
    if is_grid {
        groups = grid_lines(rows, shape)?;
    } else if has_centers {
        groups = groups.into_iter().map(centered).collect();
    }
    let numbers = pool(&cells, options, notes)?;
    let sums = sums(rows, &groups, is_grid, &numbers, options, notes);
    let groups = groups.into_iter().zip(sums).map(|(group, sum)| group.with_sum(sum)).collect();
    let layout = is_grid.then_some(Layout::Grid { columns: rows.len() });
    let puzzle = Puzzle::builder(options.name.as_str(), numbers).cells(cells).groups(groups);
    Ok(puzzle.layout(layout).build()?)
}

fn centered(group: Group) -> Group {
    let center = group.cells()[0];
    group.with_center(center)
}

/// A group for each row. With `shared`, a number met in an earlier row is that row's cell.
fn lay_out(rows: &[Row], shared: bool) -> (Vec<Option<i64>>, Vec<Group>) {
    let mut cells = Vec::new();
    // Each number's cell, and the last row that took it: a row cannot hold one cell twice.
    let mut homes: FxHashMap<i64, (usize, usize)> = FxHashMap::default();
    let mut groups = Vec::with_capacity(rows.len());
    for (index, row) in rows.iter().enumerate() {
        let group = Group::new(row.cells.iter().map(|&value| {
            if let Some(number) = value.filter(|_| shared) {
                let (home, last_row) = homes.entry(number).or_insert((cells.len(), index));
                if std::mem::replace(last_row, index) != index {
                    return *home;
                }
            }
            cells.push(value);
            cells.len() - 1
        }));
        groups.push(if row.name.is_empty() { group } else { group.with_name(&row.name) });
    }
    (cells, groups)
}

fn grid_lines(rows: &[Row], shape: Shape) -> Result<Vec<Group>, TableError> {
    let side = rows.len();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != side) {
        let cause = format!("{side} rows of {} numbers are not a square", row.cells.len());
        return Err(TableError::Mismatch { cause, choice: Choice::Shape });
    }
    Ok(square_lines(side, shape == Shape::Square))
}

fn pool(
    cells: &[Option<i64>],
    options: &ReadOptions,
    notes: &mut Vec<Assumption>,
) -> Result<Numbers, TableError> {
    let count = cells.len();
    if let Some(numbers) = &options.numbers {
        if numbers.count() != count {
            let cause = format!("the table has {count} cells for {} numbers", numbers.count());
            return Err(TableError::Mismatch { cause, choice: Choice::Numbers });
        }
        return Ok(numbers.clone());
    }
    let mut text = format!("the numbers are taken to be 1..{count}");
    let written = || cells.iter().flatten().copied();
    if let (Some(least), Some(greatest)) = (written().min(), written().max())
        && least != 1
        && greatest - least == count as i64 - 1
    {
        text += &format!(", though the table runs {least}..{greatest}");
    }
    notes.push(Assumption::new(text, Choice::Numbers));
    Ok(Numbers::range(1, count as i64)?)
}

/// Each group's sum: the caller's, else the table's own, else the one that the pool forces.
fn sums(
    rows: &[Row],
    groups: &[Group],
    is_grid: bool,
    numbers: &Numbers,
    options: &ReadOptions,
    notes: &mut Vec<Assumption>,
) -> Vec<Option<i64>> {
    if options.sum.is_some() {
        return vec![options.sum; groups.len()];
    }
    let mut note = |text: String| notes.push(Assumption::new(text, Choice::Sum));
    let places: usize = rows.iter().map(|row| row.cells.len()).sum();
    let (total, count) = (numbers.total(), rows.len() as i128);
    let forced = (places == numbers.count() && total % count == 0).then_some(total / count);
    let forced = forced.and_then(|sum| i64::try_from(sum).ok());
    let though = |stated: Option<i64>| match forced.filter(|_| forced != stated) {
        Some(sum) => format!("; the only common sum that those numbers allow is {sum}"),
        None => String::new(),
    };
    let mut stated = rows.iter().filter_map(|row| row.sum);
    match stated.next() {
        Some(sum) if stated.all(|other| other == sum) => {
            note(format!("the sum is {sum}, as the table states{}", though(Some(sum))));
            return vec![Some(sum); groups.len()];
        }
        Some(_) if !is_grid => {
            note(format!("each row is held to its own sum, as the table states{}", though(None)));
            return rows.iter().map(|row| row.sum).collect();
        }
        Some(_) => note("the sums beside the rows differ, and are left out".into()),
        None => {}
    }
    note(match forced {
        Some(sum) => format!("the sum is taken to be {sum}, which those numbers force"),
        None if places == numbers.count() => {
            format!(
                "no sum is forced: the numbers add up to {total}, which {count} does not divide"
            )
        }
        None => "the rows share one sum, which is to be found".into(),
    });
    vec![forced; groups.len()]
}
