//! Shapes that go round a centre: stars, polygons and Yang Hui's circles.

use std::f64::consts::{PI, TAU};

use super::{Sketch, at_least, rounded};
use messages::message;
use model::{Layout, Puzzle, PuzzleError, check_cell_count};

/// A star of n points, whose n lines each cross two points and two inner corners.
pub fn star(n: u64) -> Result<Puzzle, PuzzleError> {
    let name = format!("star({n})");
    let cells = check_cell_count(2 * at_least(&name, n, 5)?)?;
    let tips = n as usize;
    let mut sketch = Sketch::format_1();
    // Tip k is cell 2k, and the corner after it cell 2k + 1.
    sketch.add("line", (0..tips).map(|tip| [0, 1, 3, 4].map(|offset| (2 * tip + offset) % cells)));
    sketch.share_mean(None);
    let half_turn = PI / tips as f64;
    let corner_radius = (2.0 * half_turn).cos() / half_turn.cos();
    let scale = 1.0 / (corner_radius * half_turn.sin());
    let point = |cell: usize| {
        let radius = scale * if cell.is_multiple_of(2) { 1.0 } else { corner_radius };
        clockwise(radius, TAU * cell as f64 / cells as f64).map(rounded)
    };
    let layout = Layout::Flat { points: (0..cells).map(point).collect() };
    sketch.finish(name, cells, layout, |_| String::new())
}

/// k sides of n numbers, which share their corners. Cells run clockwise from a corner.
pub fn polygon(k: u64, n: u64) -> Result<Puzzle, PuzzleError> {
    let name = if k == 3 { format!("triangle({n})") } else { format!("polygon({k}, {n})") };
    if k < 3 {
        let cause = message!(catalogue.too_few_sides);
        return Err(PuzzleError::invalid(name, cause));
    }
    let count = u128::from(k) * (at_least(&name, n, 2)? - 1);
    let cells = check_cell_count(count)?;
    let (sides, steps) = (k as usize, n as usize - 1);
    let mut sketch = Sketch::default();
    let side = |side: usize| (0..=steps).map(move |step| (side * steps + step) % cells);
    sketch.add("side", (0..sides).map(side));
    sketch.share_sum();
    let turn = TAU / sides as f64;
    let radius = steps as f64 / 2.0 / (turn / 2.0).sin();
    // A square and an octagon stand on a side; the others have a corner at the top.
    let first = if sides.is_multiple_of(4) { -turn / 2.0 } else { 0.0 };
    let point = |cell: usize| {
        let [from, to] =
            [0, 1].map(|end| clockwise(radius, first + turn * (cell / steps + end) as f64));
        let along = (cell % steps) as f64 / steps as f64;
        [0, 1].map(|axis| rounded(from[axis] + (to[axis] - from[axis]) * along))
    };
    let layout = Layout::Flat { points: (0..cells).map(point).collect() };
    sketch.finish(name, cells, layout, |cell| match (cell / steps + 1, cell % steps) {
        (corner, 0) => format!("v{corner}"),
        (side, step) => format!("s{side}n{step}"),
    })
}

/// A centre, n rings of 2n and n diameters. Cell 0 is the centre; then each ring, from the top.
pub fn circles(n: u64) -> Result<Puzzle, PuzzleError> {
    let name = format!("circles({n})");
    let cells = check_cell_count(2 * at_least(&name, n, 1)?.pow(2) + 1)?;
    let (rings, spokes) = (n as usize, 2 * n as usize);
    let cell = move |ring: usize, spoke: usize| 1 + ring * spokes + spoke;
    let mut sketch = Sketch::default();
    sketch.add(
        "ring",
        (0..rings).map(|ring| [0].into_iter().chain(cell(ring, 0)..cell(ring + 1, 0))),
    );
    sketch.groups = sketch.groups.into_iter().map(|ring| ring.with_center(0)).collect();
    let diameter = |spoke: usize| {
        let inwards = (0..rings).rev().map(move |ring| cell(ring, spoke));
        inwards.chain([0]).chain((0..rings).map(move |ring| cell(ring, spoke + rings)))
    };
    sketch.add("diameter", (0..rings).map(diameter));
    sketch.share_sum();
    let turn = TAU / spokes as f64;
    let innermost = (0.5 / (turn / 2.0).sin()).max(1.0);
    let ring_and_spoke = |cell: usize| cell.checked_sub(1).map(|at| (at / spokes, at % spokes));
    let point = |cell| match ring_and_spoke(cell) {
        Some((ring, spoke)) => clockwise(innermost + ring as f64, turn * spoke as f64).map(rounded),
        None => [0.0, 0.0],
    };
    let layout = Layout::Flat { points: (0..cells).map(point).collect() };
    sketch.finish(name, cells, layout, |cell| match ring_and_spoke(cell) {
        Some((ring, spoke)) => format!("r{}s{}", ring + 1, spoke + 1),
        None => "o".into(),
    })
}

/// The point at an angle from the top.
fn clockwise(radius: f64, angle: f64) -> [f64; 2] {
    let (sin, cos) = angle.sin_cos();
    [radius * sin, -radius * cos]
}
