//! Shapes on the hexagonal lattice: shells of hexagons, the magic hexagon and the yukgodo.

use rustc_hash::FxHashMap;

use super::{Sketch, at_least, rounded};
use model::{About, Derived, Group, Layout, Puzzle, PuzzleError, check_cell_count};

/// The distance between rows of points that are one unit apart: √3 / 2.
const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// An n × n diamond of hexagons, in rows of 1, 2, .., n, .., 2, 1.
pub fn tortoise(n: u64) -> Result<Puzzle, PuzzleError> {
    let name = format!("tortoise({n})");
    let size = at_least(&name, n, 1)?;
    let cells = check_cell_count(2 * size * (size + 2))?;
    shell(name, cells, Sketch::format_1(), (1..n).chain((1..=n).rev()))
}

/// A triangle of hexagons with n on each side.
pub fn tortoise_triangle(n: u64) -> Result<Puzzle, PuzzleError> {
    let name = format!("tortoise({n}, triangle)");
    let size = at_least(&name, n, 1)?;
    shell(name, check_cell_count(size * (size + 4) + 1)?, Sketch::default(), 1..=n)
}

/// A hexagon of hexagons with n on each side.
pub fn honeycomb(n: u64) -> Result<Puzzle, PuzzleError> {
    let name = format!("honeycomb({n})");
    let cells = check_cell_count(6 * at_least(&name, n, 1)?.pow(2))?;
    shell(name, cells, Sketch::format_1(), (n..2 * n - 1).chain((n..2 * n).rev()))
}

/// Centred rows of point-up hexagons that share their edges.
fn shell(
    name: String,
    cells: usize,
    mut sketch: Sketch,
    row_lengths: impl Iterator<Item = u64>,
) -> Result<Puzzle, PuzzleError> {
    /// Clockwise from the top, in units of half a hexagon's width and half its side.
    const CORNERS: [(i32, i32); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
    let mut cell_at = FxHashMap::default();
    let mut points = Vec::with_capacity(cells);
    for (length, y) in row_lengths.map(|length| length as i32).zip((0..).step_by(3)) {
        cell_at.retain(|&(_, corner_y), _| corner_y >= y - 2);
        let hexagon = |x: i32| {
            CORNERS.map(|(dx, dy)| {
                *cell_at.entry((x + dx, y + dy)).or_insert_with(|| {
                    points.push([rounded(f64::from(x + dx) * ROW_HEIGHT), f64::from(y + dy) / 2.0]);
                    points.len() - 1
                })
            })
        };
        sketch.add("hexagon", (1 - length..length).step_by(2).map(hexagon));
    }
    let puzzle = sketch.finish(name, cells, Layout::Flat { points }, |cell| format!("c{cell}"))?;
    Ok(puzzle.following_its_numbers())
}

/// Cells in a hexagon of side n, row by row, and every line in the three directions.
pub fn hexagon(n: u64) -> Result<Puzzle, PuzzleError> {
    let name = format!("hexagon({n})");
    let size = at_least(&name, n, 1)?;
    let cells = check_cell_count(3 * size * (size - 1) + 1)?;
    // Axial coordinates: a cell is `(row, along)`, and `row + along` is the third of them.
    let reach = n as i32 - 1;
    let span = |at: i32| (-reach - at).max(-reach)..=(reach - at).min(reach);
    let places: Vec<(i32, i32)> =
        (-reach..=reach).flat_map(|row| span(row).map(move |along| (row, along))).collect();
    let mut sketch = Sketch::default();
    for (direction, family) in ["row", "diagonal", "antidiagonal"].into_iter().enumerate() {
        let mut lines = vec![Vec::new(); 2 * reach as usize + 1];
        for (cell, &(row, along)) in places.iter().enumerate() {
            lines[([row, along, row + along][direction] + reach) as usize].push(cell);
        }
        sketch.add(family, lines.into_iter());
    }
    sketch.share_sum();
    let layout = Layout::Flat { points: places.iter().copied().map(lattice_point).collect() };
    sketch.finish(name, cells, layout, |cell| {
        let (row, along) = places[cell];
        format!("r{}c{}", row + reach + 1, along - span(row).start() + 1)
    })
}

fn lattice_point((row, along): (i32, i32)) -> [f64; 2] {
    [f64::from(along) + f64::from(row) / 2.0, rounded(f64::from(row) * ROW_HEIGHT)]
}

/// gg582's conditions for the Gusuryak's nine hexagonal rings round an empty centre: each group
/// has the mean of the numbers, or as near as whole numbers come.
pub fn yukgodo() -> Result<Puzzle, PuzzleError> {
    const RINGS: usize = 9;
    const CELLS: usize = 3 * RINGS * (RINGS + 1);
    const CORNERS: [(i32, i32); 6] = [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)];
    let cell = |ring: usize, step: usize| 3 * ring * (ring - 1) + step % (6 * ring);
    let rings = || 1..=RINGS;
    let steps = || rings().flat_map(|ring| (0..6 * ring).map(move |step| (ring, step)));
    let ray = |corner: usize| rings().map(move |ring| cell(ring, corner * ring));
    let sector = |corner: usize| {
        rings().flat_map(move |ring| (0..ring).map(move |step| cell(ring, corner * ring + step)))
    };
    let mut sketch = Sketch::default();
    let half = steps().filter(|&(ring, step)| step < 3 * ring);
    sketch.add("pair", half.map(|(ring, step)| [cell(ring, step), cell(ring, step + 3 * ring)]));
    sketch.add("ring", rings().map(|ring| (0..6 * ring).map(move |step| cell(ring, step))));
    sketch
        .add("side", (0..6).map(|at| (0..=RINGS).map(move |step| cell(RINGS, at * RINGS + step))));
    sketch.add("axis", (0..3).map(|corner| ray(corner).rev().chain(ray(corner + 3))));
    sketch.add("sector", (0..6).map(sector));
    sketch.add("ray", (0..6).map(ray));
    let at_mean = |group: Group| match (group.cells().len() * (CELLS + 1)) as i64 {
        doubled if doubled % 2 == 0 => group.with_sum(doubled / 2),
        doubled => group.with_sum_range(doubled / 2, doubled / 2 + 1),
    };
    sketch.groups = sketch.groups.into_iter().map(at_mean).collect();

    let places: Vec<_> = steps().collect();
    let point = |&(ring, step): &(usize, usize)| {
        let (from, to) = (CORNERS[step / ring], CORNERS[(step / ring + 1) % 6]);
        let (left, gone) = ((ring - step % ring) as i32, (step % ring) as i32);
        lattice_point((from.0 * left + to.0 * gone, from.1 * left + to.1 * gone))
    };
    let layout = Layout::Flat { points: places.iter().map(point).collect() };
    let cell_name = |cell: usize| format!("r{}n{}", places[cell].0, places[cell].1 + 1);
    let about = About {
        hangul: Some("낙서육고도".into()),
        hanja: Some("洛書六觚圖".into()),
        provenance: Some("hypothesis".into()),
        credit: Some("A hypothesis of gg582 (2026), after Choi Seok-jeong".into()),
        note: Some(
            "The diagram's numbers are lost; these conditions are gg582's hypothesis.".into(),
        ),
        ..About::default()
    };
    let puzzle = sketch.finish("yukgodo".into(), CELLS, layout, cell_name)?;
    puzzle.with_derived(Derived::default()).edit().about(about).build()
}
