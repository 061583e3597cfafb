//! Gives each group and each cell its colour.

use cover::Puzzle;

use super::{ColorKey, Group};
use crate::Coloring;
use crate::layout::incidence::Incidence;
use crate::palette::{CATEGORIES, RAMP};

/// What colour stands for in this puzzle, and the modulus if that is a residue.
pub(super) fn key(puzzle: &Puzzle, coloring: Coloring) -> (ColorKey, Option<u32>) {
    let size = puzzle.super_groups().first();
    let several = size.is_some_and(|&size| size < puzzle.groups().len());
    match coloring {
        Coloring::Value => (ColorKey::Value, None),
        Coloring::Residue(modulus) => (ColorKey::Residue, Some(modulus.max(1))),
        Coloring::Auto if several => (ColorKey::SuperGroup, None),
        Coloring::SuperGroup if size.is_some() => (ColorKey::SuperGroup, None),
        _ => (ColorKey::Cluster, None),
    }
}

pub(super) fn of_groups(puzzle: &Puzzle, incidence: &Incidence, key: ColorKey) -> Vec<usize> {
    let groups = 0..incidence.groups.len();
    match puzzle.super_groups().first() {
        Some(size) if key == ColorKey::SuperGroup => {
            groups.map(|group| group / size % CATEGORIES.len()).collect()
        }
        _ if incidence.overlaps() => unlike_neighbours(incidence),
        _ => groups.map(|group| group % CATEGORIES.len()).collect(),
    }
}

/// Gives each group the first colour that no group meeting it has yet.
fn unlike_neighbours(incidence: &Incidence) -> Vec<usize> {
    let mut used_at = vec![0_u32; incidence.cell_count()];
    let color = |(group, cells): (usize, &Vec<usize>)| {
        let used = cells.iter().fold(0, |used, &cell| used | used_at[cell]);
        let free = Some(used.trailing_ones() as usize).filter(|&color| color < CATEGORIES.len());
        let color = free.unwrap_or(group % CATEGORIES.len());
        cells.iter().for_each(|&cell| used_at[cell] |= 1 << color);
        color
    };
    incidence.groups.iter().enumerate().map(color).collect()
}

/// The colours that depend on a cell's number, or `None` if they depend on its group.
pub(super) fn of_values(
    puzzle: &Puzzle,
    key: ColorKey,
    modulus: Option<u32>,
) -> Option<Vec<Option<usize>>> {
    let (least, greatest) = (puzzle.numbers().least(), puzzle.numbers().greatest());
    let color = |value: i64| match modulus {
        Some(modulus) => value.rem_euclid(modulus.into()) as usize % CATEGORIES.len(),
        None => {
            ((value.clamp(least, greatest) - least) * RAMP.len() as i64 / (greatest - least + 1))
                as usize
        }
    };
    let by_value = matches!(key, ColorKey::Value | ColorKey::Residue);
    by_value.then(|| puzzle.cells().iter().map(|value| value.map(color)).collect())
}

/// Peripheral numbers take their group's colour. Centres are white, and so are the cells of
/// overlapping groups, except on the `diagonals` of a grid.
pub(super) fn by_group(
    incidence: &Incidence,
    groups: &[Group],
    diagonals: Option<&[usize]>,
) -> Vec<Option<usize>> {
    let mut colors = vec![None; incidence.cell_count()];
    if !incidence.overlaps() {
        for group in groups {
            let outer = group.cells.iter().filter(|&&cell| Some(cell) != group.center);
            outer.for_each(|&cell| colors[cell] = Some(group.color));
        }
    }
    for (color, &diagonal) in diagonals.unwrap_or_default().iter().enumerate() {
        for &cell in &groups[diagonal].cells {
            // A cell on both gets a third colour.
            colors[cell] = Some(if colors[cell].is_some() { 2 } else { color });
        }
    }
    colors
}
