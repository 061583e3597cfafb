//! The order of a figure's symmetry group, measured from its vertices and edges.
//!
//! A diagram's group can be smaller than the figure's (`o3x3o` is an octahedron), and a file has no
//! diagram. So take a frame: one vertex and enough of its neighbours to span space. A symmetry is
//! known by where it sends the frame, and by the orbit-stabiliser theorem the group's order is the
//! product, over the frame, of how many places a vertex can go while those before it stay put.
//! Each symmetry found merges orbits, so only a handful are ever checked in full.

use nalgebra::{DMatrix, DVector};

use super::{Elements, Polytope};

impl Polytope {
    /// How many rotations and reflections carry the figure's vertices and edges onto themselves.
    ///
    /// Places are compared to one part in 10,000 of the figure's size, or finer where edges are
    /// short. Gives `None` for a file's figure that is flat or has an edge of no length.
    ///
    /// ```
    /// let figure: polytope::Polytope = "600-cell".parse()?;
    /// assert_eq!(figure.symmetry_order(), Some(14_400));
    /// # Ok::<(), polytope::Error>(())
    /// ```
    pub fn symmetry_order(&self) -> Option<u64> {
        if self.dimension() == 1 {
            return Some(2);
        }
        let search = Search::new(self)?;
        let mut orbits = Orbits((0..self.vertex_count()).collect());
        // Backwards, so that every symmetry found so far fixes the vertices that must stay put.
        let levels = (0..self.dimension()).rev();
        Some(levels.map(|level| search.orbit_size(level, &mut orbits)).product())
    }
}

struct Search {
    vertices: Vec<DVector<f64>>,
    neighbours: Elements,
    tolerance: f64,
    frame: Vec<usize>,
    /// The inverse of the matrix whose columns are the frame's vertices.
    frame_inverse: DMatrix<f64>,
    /// A direction along which a figure's vertices seldom lie level.
    slant: DVector<f64>,
    /// Each vertex after its height along `slant`, sorted: an index for finding one by its place.
    by_height: Vec<(f64, usize)>,
}

impl Search {
    fn new(figure: &Polytope) -> Option<Self> {
        let vertices = figure.centred_vertices();
        let neighbours = figure.neighbours();
        let lengths =
            figure.edges().iter().map(|&[a, b]| vertices[a].metric_distance(&vertices[b]));
        let tolerance = lengths.fold(1e-2, f64::min) / 100.0;
        if tolerance < 1e-12 {
            return None;
        }
        let mut corners: Vec<_> = (0..vertices.len()).collect();
        corners.sort_by_key(|&corner| neighbours[corner].len());
        let frame = (corners.iter())
            .find_map(|&corner| frame_at(corner, &neighbours[corner], &vertices, tolerance))?;
        let frame_inverse = columns(&frame, &vertices).try_inverse()?;
        let slant = DVector::from_fn(figure.dimension(), |axis, _| (axis as f64 + 1.0).sin());
        let slant = slant.normalize();
        let mut by_height: Vec<_> = vertices.iter().map(|v| v.dot(&slant)).zip(0..).collect();
        by_height.sort_by(|a, b| a.0.total_cmp(&b.0));
        Some(Self { vertices, neighbours, tolerance, frame, frame_inverse, slant, by_height })
    }

    /// How many places the frame's vertex `level` can go to while those before it stay put.
    fn orbit_size(&self, level: usize, orbits: &mut Orbits) -> u64 {
        let vertex = self.frame[level];
        let candidates = match level {
            0 => (0..self.vertices.len()).collect(),
            _ => self.neighbours[self.frame[0]].to_vec(),
        };
        let mut is_out_of_reach = vec![false; self.vertices.len()];
        let mut size = 0;
        for candidate in candidates {
            let root = orbits.root(candidate);
            if root == orbits.root(vertex) {
                size += 1;
            } else if !is_out_of_reach[root] {
                match self.extend(&mut self.frame[..level].to_vec(), candidate) {
                    Some(symmetry) => {
                        orbits.merge_along(&symmetry);
                        size += 1;
                    }
                    None => is_out_of_reach[root] = true,
                }
            }
        }
        size
    }

    /// A symmetry that sends the start of the frame to `images` and its next vertex to `next`.
    fn extend(&self, images: &mut Vec<usize>, next: usize) -> Option<Vec<usize>> {
        let source = self.frame[images.len()];
        let (from, to) = (&self.vertices[source], &self.vertices[next]);
        let agree = |a: f64, b: f64| (a - b).abs() < self.tolerance;
        let keeps_distance = |(&old, &new): (&usize, &usize)| {
            agree(
                from.metric_distance(&self.vertices[old]),
                to.metric_distance(&self.vertices[new]),
            )
        };
        if self.neighbours[source].len() != self.neighbours[next].len()
            || !agree(from.norm(), to.norm())
            || !self.frame.iter().zip(images.iter()).all(keeps_distance)
        {
            return None;
        }
        images.push(next);
        let symmetry = if images.len() == self.frame.len() {
            self.permutation(images)
        } else {
            self.neighbours[images[0]].iter().find_map(|&further| self.extend(images, further))
        };
        images.pop();
        symmetry
    }

    /// Where each vertex goes under the map that sends the frame to `images`, if it is a symmetry.
    fn permutation(&self, images: &[usize]) -> Option<Vec<usize>> {
        let map = columns(images, &self.vertices) * &self.frame_inverse;
        let moved: Vec<_> =
            self.vertices.iter().map(|v| self.vertex_at(&(&map * v))).collect::<Option<_>>()?;
        let keeps_edges = self.neighbours.iter().zip(&moved).all(|(ends, &image)| {
            ends.iter().all(|&end| self.neighbours[image].binary_search(&moved[end]).is_ok())
        });
        keeps_edges.then_some(moved)
    }

    fn vertex_at(&self, place: &DVector<f64>) -> Option<usize> {
        let height = place.dot(&self.slant);
        let first = self.by_height.partition_point(|entry| entry.0 < height - self.tolerance);
        (self.by_height[first..].iter())
            .take_while(|entry| entry.0 <= height + self.tolerance)
            .map(|entry| entry.1)
            .find(|&vertex| self.vertices[vertex].metric_distance(place) < self.tolerance)
    }
}

/// A corner and those of its neighbours that span space best, by Gram-Schmidt with pivoting.
fn frame_at(
    corner: usize,
    neighbours: &[usize],
    vertices: &[DVector<f64>],
    tolerance: f64,
) -> Option<Vec<usize>> {
    let mut frame = vec![corner];
    let mut axis = vertices[corner].try_normalize(tolerance)?;
    let mut remainders: Vec<_> = neighbours.iter().map(|&at| (at, vertices[at].clone())).collect();
    while frame.len() < axis.len() {
        for (_, remainder) in &mut remainders {
            *remainder -= &axis * axis.dot(remainder);
        }
        let (vertex, longest) =
            remainders.iter().max_by(|a, b| a.1.norm().total_cmp(&b.1.norm()))?;
        // Where a figure is nearly round, neighbours rise from one another by an edge squared.
        axis = longest.try_normalize(tolerance * tolerance)?;
        frame.push(*vertex);
    }
    Some(frame)
}

fn columns(chosen: &[usize], vertices: &[DVector<f64>]) -> DMatrix<f64> {
    DMatrix::from_fn(chosen.len(), chosen.len(), |axis, column| vertices[chosen[column]][axis])
}

/// A union-find forest over the vertices.
struct Orbits(Vec<usize>);

impl Orbits {
    fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    fn merge_along(&mut self, symmetry: &[usize]) {
        for (vertex, &image) in symmetry.iter().enumerate() {
            let (a, b) = (self.root(vertex), self.root(image));
            self.0[a.max(b)] = a.min(b);
        }
    }
}
