//! Magic cubes in any number of dimensions. A cell's index is its coordinates in base n.

use std::fmt::Write;

use super::{Sketch, at_least, check_places};
use messages::message;
use model::limits::MAX_DIMENSIONS;
use model::{Layout, Puzzle, PuzzleError, check_cell_count};

/// For each axis, fastest first: its letter in a cell's name, and the family of lines along it.
const AXES: [(char, &str); MAX_DIMENSIONS] = [
    ('c', "row"),
    ('r', "column"),
    ('l', "pillar"),
    ('b', "file"),
    ('e', "fifth-line"),
    ('f', "sixth-line"),
    ('g', "seventh-line"),
    ('h', "eighth-line"),
];

/// Every line along an axis and the longest diagonals; if perfect, every straight line of n cells.
pub fn cube(n: u64, dimension: u64, is_perfect: bool) -> Result<Puzzle, PuzzleError> {
    let dimensions = if dimension == 3 { String::new() } else { format!(", {dimension}") };
    let name = format!("cube({n}{dimensions}{})", if is_perfect { ", perfect" } else { "" });
    if !(2..=MAX_DIMENSIONS as u64).contains(&dimension) {
        let cause =
            message!(puzzle.dimensions_outside_limits, dimension, max_dimensions = MAX_DIMENSIONS);
        return Err(PuzzleError::invalid(name, cause));
    }
    let (side, d) = (at_least(&name, n, 1)?, dimension as u32);
    let cells = check_cell_count(side.saturating_pow(d))?;
    let lines = match is_perfect {
        true => ((side + 2).pow(d) - side.pow(d)) / 2,
        false => u128::from(d) * side.pow(d - 1) + (1 << (d - 1)),
    };
    check_places(&name, lines * side)?;

    let (side, dimension) = (n as usize, dimension as usize);
    let lines = |axes| cube_lines(side, dimension, axes);
    let mut sketch = Sketch::default();
    for (axis, (_, family)) in AXES[..dimension].iter().enumerate() {
        sketch.add(family, lines(1 << axis));
    }
    let all = (1_u32 << dimension) - 1;
    sketch.add("diagonal", lines(all));
    if is_perfect {
        sketch.add("short-diagonal", (1..all).filter(|axes| axes.count_ones() > 1).flat_map(lines));
    }
    sketch.share_mean(None);
    let layout = if dimension == 2 {
        Layout::Grid { columns: side }
    } else {
        Layout::Cube { side, dimension }
    };
    sketch.finish(name, cells, layout, |cell| {
        let mut name = String::new();
        for (axis, (letter, _)) in AXES[..dimension].iter().enumerate().rev() {
            _ = write!(name, "{letter}{}", cell / side.pow(axis as u32) % side + 1);
        }
        name
    })
}

/// The straight lines of `side` cells along which exactly the axes in the bit set `moving` change.
pub(crate) fn cube_lines(
    side: usize,
    dimension: usize,
    moving: u32,
) -> impl Iterator<Item = impl Iterator<Item = usize>> {
    let fixed = dimension as u32 - moving.count_ones();
    // The slowest moving axis always rises, so that no line is listed from both ends.
    let (slowest, count) = (moving.ilog2() as usize, side.pow(fixed) << (moving.count_ones() - 1));
    (0..count).map(move |mut choices| {
        let (mut start, mut step) = (0, 0);
        for axis in 0..dimension {
            let stride = side.pow(axis as u32);
            if moving >> axis & 1 == 0 {
                start += choices % side * stride;
                choices /= side;
                continue;
            }
            let falls = axis < slowest && choices % 2 == 1;
            choices /= if axis < slowest { 2 } else { 1 };
            start += if falls { (side - 1) * stride } else { 0 };
            step += if falls { -(stride as isize) } else { stride as isize };
        }
        (0..side as isize).map(move |at| start.wrapping_add_signed(at * step))
    })
}
