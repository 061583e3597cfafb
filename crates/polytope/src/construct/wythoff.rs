//! Wythoff's construction, with the whole face lattice.
//!
//! A set of `k` nodes with a ring in each connected part spans one element of rank `k`, and every
//! element is a copy of such a one. So only the first copy's boundary is worked out. Each other
//! copy is the mirror image of an earlier one, and so is its boundary: the cost is one table
//! look-up for each incidence.

use super::cosets::Cosets;
use super::diagram::{Diagram, Nodes, members};
use super::mirrors::vertex_coordinates;
use crate::{Elements, Error, MAX_ELEMENTS, Polytope};

/// All copies of the element that some nodes span.
struct Family {
    nodes: Nodes,
    /// The index of its first copy among the elements of its rank.
    first: usize,
    copies: Cosets,
}

pub(super) fn build(diagram: &Diagram) -> Result<Polytope, Error> {
    let spans = spanning_sets(diagram)?;
    let vertex_families = families(diagram, &spans[0]);
    let vertices = &vertex_families[0].copies;

    let mut higher = Vec::new();
    let mut below = Vec::new();
    for (rank, spans) in spans.iter().enumerate().skip(1) {
        let current = families(diagram, spans);
        let mut elements = Elements::new();
        for family in &current {
            let first_copy = match rank {
                1 | 2 => corners(family.nodes, &vertex_families[0]),
                _ => boundary(family.nodes, &below),
            };
            add_copies(family, &first_copy, &mut elements);
        }
        higher.push(if rank == 1 { sorted_pairs(&elements) } else { elements });
        below = current;
    }
    Ok(Polytope::new(vertex_coordinates(diagram, vertices), higher))
}

/// The sets of nodes that span an element, by rank. Refuses a large figure before building any.
fn spanning_sets(diagram: &Diagram) -> Result<Vec<Vec<Nodes>>, Error> {
    let mut spans = vec![Vec::new(); diagram.dimension()];
    let mut elements = 0.0;
    for nodes in (0..diagram.all()).filter(|&nodes| diagram.spans_element(nodes)) {
        elements += diagram.copies(nodes);
        if elements > MAX_ELEMENTS as f64 {
            return Err(Error::TooManyElements);
        }
        spans[nodes.count_ones() as usize].push(nodes);
    }
    Ok(spans)
}

fn families(diagram: &Diagram, spans: &[Nodes]) -> Vec<Family> {
    let mut count = 0;
    let family = |&nodes: &Nodes| {
        let copies = Cosets::new(diagram, diagram.stabiliser(nodes));
        let first = count;
        count += copies.len();
        Family { nodes, first, copies }
    };
    spans.iter().map(family).collect()
}

/// The vertices of the first edge or face that `nodes` spans, met by taking its mirrors in turn.
fn corners(nodes: Nodes, vertices: &Family) -> Vec<(&Family, usize)> {
    let mut orbit = vertices.copies.orbit(nodes);
    if let [a, b] = members(nodes).collect::<Vec<_>>()[..] {
        // A mirror sends a vertex across the polygon; two in a row turn it. The orbit is breadth
        // first, so its second vertex is next to the first, and turning that edge gives the rest.
        let [near, far] = if vertices.copies.image(0, a) == 0 { [b, a] } else { [a, b] };
        let turn = |vertex| vertices.copies.image(vertices.copies.image(vertex, far), near);
        let start = if vertices.copies.image(0, far) == 0 { 1 } else { 2 };
        for position in start..orbit.len() {
            orbit[position] = turn(orbit[position - start]);
        }
    }
    orbit.into_iter().map(|vertex| (vertices, vertex)).collect()
}

/// The elements one rank down that bound the first element that `nodes` spans.
fn boundary(nodes: Nodes, below: &[Family]) -> Vec<(&Family, usize)> {
    (below.iter().filter(|family| family.nodes & !nodes == 0))
        .flat_map(|family| family.copies.orbit(nodes).into_iter().map(move |copy| (family, copy)))
        .collect()
}

/// Appends every copy in a family, given the parts of the first as (their family, their copy).
fn add_copies(family: &Family, first_copy: &[(&Family, usize)], elements: &mut Elements) {
    elements.push(first_copy.iter().map(|(parts, copy)| parts.first + copy));
    let mut image = Vec::with_capacity(first_copy.len());
    for (parent, mirror) in family.copies.parents() {
        let reflected = |(&part, (parts, _)): (&usize, &(&Family, usize))| {
            parts.first + parts.copies.image(part - parts.first, mirror)
        };
        image.extend(elements[family.first + parent].iter().zip(first_copy).map(reflected));
        elements.push(image.drain(..));
    }
}

fn sorted_pairs(edges: &Elements) -> Elements {
    let mut pairs: Vec<_> = edges.iter().map(|e| [e[0].min(e[1]), e[0].max(e[1])]).collect();
    pairs.sort_unstable();
    Elements::from_lists(pairs)
}
