//! Places a diagram's mirrors in space, and reflects the first vertex into all the others.
//!
//! The mirrors are turned so that figures get their textbook coordinates: cubes lie along the axes,
//! and the 24-cell and the 600-cell are groups of unit quaternions.

use std::f64::consts::{FRAC_1_SQRT_2, GOLDEN_RATIO, PI};

use nalgebra::{DMatrix, DVector};

use super::cosets::Cosets;
use super::diagram::Diagram;
use crate::figure::tidy;

/// The mirrors of `[5, 3, 3]`. Those of `[5, 3]` are its top left corner.
const ICOSAHEDRAL: [[f64; 4]; 4] = [
    [1.0, 0.0, 0.0, 0.0],
    [-GOLDEN_RATIO / 2.0, 0.5, 0.5 / GOLDEN_RATIO, 0.0],
    [0.0, -1.0, 0.0, 0.0],
    [0.0, 0.5, -GOLDEN_RATIO / 2.0, 0.5 / GOLDEN_RATIO],
];

/// The mirrors of `[3, 4, 3]`.
const OF_THE_24_CELL: [[f64; 4]; 4] = [
    [-0.5, -0.5, -0.5, 0.5],
    [1.0, 0.0, 0.0, 0.0],
    [-FRAC_1_SQRT_2, FRAC_1_SQRT_2, 0.0, 0.0],
    [0.0, -FRAC_1_SQRT_2, FRAC_1_SQRT_2, 0.0],
];

/// The coordinates of all vertices, end to end, on the unit sphere.
pub(super) fn vertex_coordinates(diagram: &Diagram, vertices: &Cosets) -> Vec<f64> {
    let dimension = diagram.dimension();
    let normals = normals(diagram);
    // Equally far from each ringed mirror, so that all edges are equal, and on the others.
    let distances = DVector::from_fn(dimension, |node, _| f64::from(diagram.is_ringed(node)));
    let first = (normals.clone().lu().solve(&distances))
        .expect("the mirrors of a finite group are independent")
        .normalize();

    let mut coordinates = Vec::with_capacity(vertices.len() * dimension);
    coordinates.extend(first.iter());
    for (parent, mirror) in vertices.parents() {
        let start = coordinates.len();
        coordinates.extend_from_within(parent * dimension..(parent + 1) * dimension);
        let (vertex, normal) = (&mut coordinates[start..], normals.row(mirror));
        let distance: f64 = vertex.iter().zip(&normal).map(|(x, n)| x * n).sum();
        vertex.iter_mut().zip(&normal).for_each(|(x, n)| *x -= 2.0 * distance * n);
    }
    coordinates.into_iter().map(tidy).collect()
}

/// The unit normal of each mirror, a row each. Each connected part has axes of its own.
fn normals(diagram: &Diagram) -> DMatrix<f64> {
    let mut normals = DMatrix::zeros(diagram.dimension(), diagram.dimension());
    for part in diagram.parts(diagram.all()) {
        let mut marks = diagram.marks(&part).to_vec();
        let mut rows: Vec<_> = part.clone().collect();
        if marks.first() < marks.last() {
            marks.reverse();
            rows.reverse();
        }
        let block = connected_normals(&marks);
        for (&row, normal) in rows.iter().zip(block.row_iter()) {
            normals.view_mut((row, part.start), (1, part.len())).copy_from(&normal);
        }
    }
    normals
}

/// The normals of a connected diagram that starts at its higher end.
fn connected_normals(marks: &[usize]) -> DMatrix<f64> {
    let size = marks.len() + 1;
    match marks {
        [5, 3, ..] => DMatrix::from_fn(size, size, |row, axis| ICOSAHEDRAL[row][axis]),
        [3, 4, 3] => DMatrix::from_fn(size, size, |row, axis| OF_THE_24_CELL[row][axis]),
        _ => {
            // Each mirror leans on the one before it and opens one new axis.
            let mut normals = DMatrix::identity(size, size);
            for (node, &mark) in marks.iter().enumerate() {
                let (sine, cosine) = (PI / mark as f64).sin_cos();
                let lean: f64 = -cosine / normals[(node, node)];
                normals[(node + 1, node)] = lean;
                // The sine keeps its digits in a polygon of very many sides.
                let rise = if node == 0 { sine } else { (1.0 - lean * lean).sqrt() };
                normals[(node + 1, node + 1)] = rise;
            }
            normals
        }
    }
}
