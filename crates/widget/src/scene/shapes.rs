//! Reads each group's shape (a line, a ring, a star) from where its cells were put.

use rustc_hash::FxHashSet;

use super::Shape;
use crate::layout::incidence::Incidence;
use crate::layout::placement::Placement;
use crate::math::{Flat, bounds, centroid};

/// A group's shape, and the order in which its cells are joined.
pub(super) type Traced = (Shape, Vec<usize>);

pub(super) struct Tracer<'a> {
    placement: &'a Placement,
    incidence: &'a Incidence,
    overlaps: bool,
    /// The figure's edges from each vertex, where groups lie on its faces.
    neighbours: Vec<Vec<usize>>,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(placement: &'a Placement, incidence: &'a Incidence) -> Self {
        let overlaps = incidence.overlaps();
        let mut neighbours = vec![Vec::new(); placement.space.points.len()];
        for &[a, b] in placement.space.edges.iter().filter(|_| overlaps) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        Self { placement, incidence, overlaps, neighbours }
    }

    pub(super) fn trace(&self, group: &cover::Group) -> Traced {
        let cells = group.cells();
        let traced = match group.center() {
            Some(_) if !self.overlaps => Some((Shape::Star, cells.to_vec())),
            _ if self.overlaps && self.placement.space.dimension > 2 => self.face(cells),
            None => self.line(cells).or_else(|| self.ring(cells, 0.5)),
            Some(center) => self.line(cells).or_else(|| {
                // Rings round a common centre would be lost among each other's spokes.
                let outer: Vec<usize> =
                    cells.iter().copied().filter(|&cell| cell != center).collect();
                self.ring(&outer, 0.65).filter(|_| self.incidence.groups_of[center].len() > 1)
            }),
        };
        traced.unwrap_or_else(|| (Shape::Hull, cells.to_vec()))
    }

    /// If the groups are all the rows and columns of a grid and at most two more lines, those
    /// further lines.
    pub(super) fn diagonals_of_grid(&self, traced: &[Traced]) -> Option<Vec<usize>> {
        if self.placement.space.dimension > 2
            || traced.iter().any(|(shape, _)| *shape != Shape::Line)
        {
            return None;
        }
        let cells = self.incidence.cell_count();
        let (low, high) = bounds((0..cells).map(|cell| self.at(cell)));
        let size = (high - low).add_scalar(1.0);
        let slants = |group: &usize| {
            let path = &traced[*group].1;
            (self.at(path[0]) - self.at(path[path.len() - 1])).amin() > 0.01
        };
        let diagonals: Vec<usize> = (0..traced.len()).filter(slants).collect();
        let straight = (traced.len() - diagonals.len()) as f64;
        let is_grid =
            (size.product() - cells as f64).abs() < 0.01 && (size.sum() - straight).abs() < 0.01;
        (is_grid && self.overlaps && diagonals.len() <= 2).then_some(diagonals)
    }

    fn at(&self, cell: usize) -> Flat {
        let placement = self.placement;
        placement.space.points[placement.anchor_of[cell]].xy()
            + placement.offsets[cell] * placement.radius
    }

    fn line(&self, cells: &[usize]) -> Option<Traced> {
        let first = self.at(*cells.first()?);
        let from_first = |cell: &usize| self.at(*cell) - first;
        let longest = cells.iter().map(from_first).max_by(|a, b| a.norm().total_cmp(&b.norm()))?;
        let mut along = longest.try_normalize(1e-12).unwrap_or_else(Flat::x);
        // Lines run downwards, or else to the right, so that their sums stand at like ends.
        if along.y + along.x * 0.01 < 0.0 {
            along = -along;
        }
        if cells
            .iter()
            .any(|cell| from_first(cell).perp(&along).abs() > 0.3 * self.placement.radius)
        {
            return None;
        }
        let mut path = cells.to_vec();
        path.sort_by(|a, b| from_first(a).dot(&along).total_cmp(&from_first(b).dot(&along)));
        Some((Shape::Line, path))
    }

    /// The cells in turn round their middle, if the nearest is at least `roundness` as far from it
    /// as the furthest.
    fn ring(&self, cells: &[usize], roundness: f64) -> Option<Traced> {
        let middle = centroid(&cells.iter().map(|&cell| self.at(cell)).collect::<Vec<_>>());
        let spoke = |cell: &usize| self.at(*cell) - middle;
        let lengths = || cells.iter().map(|cell| spoke(cell).norm());
        if cells.len() > 24
            || lengths().reduce(f64::min)? < roundness * lengths().reduce(f64::max)?
        {
            return None;
        }
        let mut path = cells.to_vec();
        let angle = |cell: &usize| spoke(cell).y.atan2(spoke(cell).x);
        path.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        let start = path.iter().position(|&cell| cell == cells[0])?;
        path.rotate_left(start);
        Some((Shape::Ring, path))
    }

    /// The cells as a cycle of the figure's edges, if they are one.
    fn face(&self, cells: &[usize]) -> Option<Traced> {
        let members: FxHashSet<usize> = cells.iter().copied().collect();
        let mut path = vec![*cells.first()?];
        let mut before = None;
        for _ in cells {
            let here = *path.last()?;
            let within: Vec<usize> = self.neighbours[here]
                .iter()
                .copied()
                .filter(|cell| members.contains(cell))
                .collect();
            let [a, b] = within[..] else { return None };
            let next = if before == Some(a) { b } else { a };
            if next == path[0] {
                break;
            }
            before = Some(here);
            path.push(next);
        }
        (path.len() == cells.len()).then_some((Shape::Ring, path))
    }
}
