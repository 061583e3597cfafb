//! Shapes whose groups share cells: tortoise shells, honeycombs, magic squares and magic stars.

use std::f64::consts::{PI, TAU};

use rustc_hash::FxHashMap;

use crate::model::{Group, Layout, Numbers, Puzzle, PuzzleError, check_cell_count};

/// An n × n diamond of hexagons, in rows of 1, 2, .., n, .., 2, 1.
pub(super) fn tortoise(n: u64) -> Result<Puzzle, PuzzleError> {
    let cells = cell_count("tortoise", n, 1, |n| 2 * n * (n + 2))?;
    hexagon_rows(format!("tortoise({n})"), cells, (1..n).chain((1..=n).rev()))
}

/// A hexagon of hexagons with n on each side.
pub(super) fn honeycomb(n: u64) -> Result<Puzzle, PuzzleError> {
    let cells = cell_count("honeycomb", n, 1, |n| 6 * n * n)?;
    hexagon_rows(format!("honeycomb({n})"), cells, (n..2 * n - 1).chain((n..2 * n).rev()))
}

/// An n × n magic square: rows, columns, then both diagonals.
pub(super) fn square(n: u64) -> Result<Puzzle, PuzzleError> {
    let cells = cell_count("square", n, 1, |n| n * n)?;
    let side = n as usize;
    let sum = (n * (n * n + 1) / 2) as i64;
    let line = |start: usize, step: usize| {
        Group::new((0..side).map(|index| start + index * step)).with_sum(sum)
    };
    let rows = (0..side).map(|row| line(row * side, 1));
    let columns = (0..side).map(|column| line(column, side));
    let groups = rows.chain(columns).chain([line(0, side + 1), line(side - 1, side - 1)]);
    blank(format!("square({n})"), cells, groups.collect(), Layout::Grid { columns: side })
}

/// A star of n points, whose n lines each cross two points and two inner corners.
pub(super) fn star(n: u64) -> Result<Puzzle, PuzzleError> {
    let cells = cell_count("star", n, 5, |n| 2 * n)?;
    let tips = n as usize;
    // Tip k is cell 2k, and the corner after it cell 2k + 1.
    let line = |tip: usize| {
        Group::new([0, 1, 3, 4].map(|offset| (2 * tip + offset) % cells)).with_sum(4 * n as i64 + 2)
    };
    let half_turn = PI / tips as f64;
    let corner_radius = (2.0 * half_turn).cos() / half_turn.cos();
    let scale = 1.0 / (corner_radius * half_turn.sin());
    let point = |cell: usize| {
        let radius = scale * if cell.is_multiple_of(2) { 1.0 } else { corner_radius };
        let (sin, cos) = (TAU * cell as f64 / cells as f64).sin_cos();
        [radius * sin, -radius * cos].map(rounded)
    };
    let layout = Layout::Flat { points: (0..cells).map(point).collect() };
    blank(format!("star({n})"), cells, (0..tips).map(line).collect(), layout)
}

fn cell_count(
    shape: &str,
    size: u64,
    least: u64,
    cells: fn(u128) -> u128,
) -> Result<usize, PuzzleError> {
    if size < least {
        let cause = format!("the size must be at least {least}");
        return Err(PuzzleError::invalid(format!("{shape}({size})"), cause));
    }
    // The cap is far past the limit, and keeps the formula within 128 bits.
    check_cell_count(cells(size.min(1 << 60).into()))
}

/// Centred rows of point-up hexagons that share their edges.
fn hexagon_rows(
    name: String,
    cells: usize,
    row_lengths: impl Iterator<Item = u64>,
) -> Result<Puzzle, PuzzleError> {
    /// Clockwise from the top, in units of half a hexagon's width and half its side.
    const CORNERS: [(i32, i32); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
    let half_width = 3_f64.sqrt() / 2.0;
    let mut cell_at = FxHashMap::default();
    let mut points = Vec::with_capacity(cells);
    let mut groups = Vec::new();
    for (length, y) in row_lengths.map(|length| length as i32).zip((0..).step_by(3)) {
        cell_at.retain(|&(_, corner_y), _| corner_y >= y - 2);
        for x in (1 - length..length).step_by(2) {
            groups.push(Group::new(CORNERS.map(|(dx, dy)| {
                *cell_at.entry((x + dx, y + dy)).or_insert_with(|| {
                    points.push([rounded(f64::from(x + dx) * half_width), f64::from(y + dy) / 2.0]);
                    points.len() - 1
                })
            })));
        }
    }
    blank(name, cells, groups, Layout::Flat { points })
}

fn blank(
    name: String,
    cells: usize,
    groups: Vec<Group>,
    layout: Layout,
) -> Result<Puzzle, PuzzleError> {
    Puzzle::builder(name, Numbers::range(1, cells as i64)?).groups(groups).layout(layout).build()
}

/// Three decimals keep saved files short, and the same on every platform.
fn rounded(coordinate: f64) -> f64 {
    (coordinate * 1000.0).round() / 1000.0 + 0.0
}
