//! The two convex uniform 4-polytopes that mirrors do not give: 600-cells with vertices cut away.
//!
//! Cutting a vertex away replaces its twenty tetrahedra by the icosahedron round it. Where two
//! neighbours both go, their icosahedra each lose a cap and meet in the pentagon round that edge.

use std::collections::BTreeMap;

use super::six_hundred_cell::{self, Partition, partition, quaternions};
use super::wythoff;
use crate::figure::{chain_into_cycle, edges_of};
use crate::{Elements, Polytope};

/// The 600-cell without an inscribed 24-cell.
pub(super) fn snub_24_cell() -> Polytope {
    without(&partition(Partition::TwentyFourCells)[0])
}

/// The 600-cell without two decagons in perpendicular planes.
pub(super) fn grand_antiprism() -> Polytope {
    let (rings, vertices) = (partition(Partition::Decagons), quaternions());
    let is_perpendicular = |vertex: usize| {
        rings[0]
            .iter()
            .all(|&other| vertices[vertex].coords.dot(&vertices[other].coords).abs() < 0.1)
    };
    let far_ring = (0..vertices.len()).filter(|&vertex| is_perpendicular(vertex));
    without(&far_ring.chain(rings[0].iter().copied()).collect::<Vec<_>>())
}

/// The hull of the 600-cell's other vertices. No three removed vertices may share a face.
fn without(removed: &[usize]) -> Polytope {
    let whole = wythoff::build(&six_hundred_cell::diagram()).expect("the 600-cell is small");
    let is_kept = |vertex: &usize| !removed.contains(vertex);
    let renumbered = |&vertex: &usize| vertex - removed.iter().filter(|&&at| at < vertex).count();

    let mut faces = Elements::new();
    let mut new_face = vec![None; whole.faces().len()];
    for (old, face) in whole.faces().iter().enumerate() {
        if face.iter().all(is_kept) {
            new_face[old] = Some(faces.len());
            faces.push(face.iter().map(renumbered));
        }
    }

    let mut cells = Elements::new();
    let mut round_vertex: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut round_edge: BTreeMap<[usize; 2], Vec<[usize; 2]>> = BTreeMap::new();
    for (cell, corners) in whole.cells().iter().zip(whole.vertex_sets(3).iter()) {
        let kept_faces = cell.iter().filter_map(|&face| new_face[face]);
        let (kept, gone): (Vec<usize>, Vec<usize>) = corners.iter().copied().partition(is_kept);
        match (&gone[..], &kept[..]) {
            (&[vertex], _) => round_vertex.entry(vertex).or_default().extend(kept_faces),
            (&[a, b], [c, d]) => round_edge.entry([a, b]).or_default().push([c, d].map(renumbered)),
            _ => cells.push(kept_faces),
        }
    }
    for (ends, sides) in round_edge {
        ends.iter().for_each(|&end| round_vertex.entry(end).or_default().push(faces.len()));
        faces.push(chain_into_cycle(&sides).expect("five tetrahedra close round an edge"));
    }
    round_vertex.into_values().for_each(|cell| cells.push(cell));

    let kept = whole.vertices().enumerate().filter(|(vertex, _)| is_kept(vertex));
    let coordinates = kept.flat_map(|(_, place)| place).copied().collect();
    Polytope::new(coordinates, vec![edges_of(&faces), faces, cells])
}
