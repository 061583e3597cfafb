//! The dual of a figure, by reciprocation in a sphere about its centre.
//!
//! The facet in the hyperplane `n · x = 1` becomes the vertex `n`, and the lattice turns over.

use nalgebra::{DMatrix, DVector};

use super::{Elements, Polytope, chain_into_cycle, tidy};
use crate::Error;

/// How far `n · x` may stray from 1 on a flat facet. Files often keep only six decimals.
const FLATNESS: f64 = 1e-4;

impl Polytope {
    /// The dual figure: its vertex `i` stands over this figure's facet `i`, and its farthest
    /// vertex lies on the unit sphere.
    ///
    /// ```
    /// let figure: polytope::Polytope = "cuboctahedron".parse()?;
    /// let rhombic_dodecahedron = figure.dual()?;
    /// assert_eq!(rhombic_dodecahedron.counts(), [14, 24, 12]);
    /// # Ok::<(), polytope::Error>(())
    /// ```
    pub fn dual(&self) -> Result<Self, Error> {
        self.check_closed()?;
        let facet_rank = self.dimension() - 1;
        let mut higher = Vec::new();
        if let Some(ridge_rank) = facet_rank.checked_sub(1) {
            let ridges = self.cofaces(ridge_rank);
            let mut edges: Vec<_> = ridges.iter().collect();
            edges.sort_unstable();
            higher.push(Elements::from_lists(edges.iter().map(|edge| edge.iter().copied())));
            if let Some(peak_rank) = ridge_rank.checked_sub(1) {
                higher.push(facets_round(&self.cofaces(peak_rank), &ridges)?);
                higher.extend((0..peak_rank).rev().map(|rank| self.cofaces(rank)));
            }
        }

        let vertices = self.centred_vertices();
        let poles = (self.vertex_sets(facet_rank).iter())
            .map(|facet| pole(facet, &vertices).ok_or(Error::NoDual))
            .collect::<Result<Vec<_>, _>>()?;
        let radius = poles.iter().map(DVector::norm).fold(0.0, f64::max);
        Ok(Self::new(poles.iter().flatten().map(|x| tidy(x / radius)).collect(), higher))
    }
}

/// The facets round each peak in cyclic order, from each peak's ridges and each ridge's facets.
fn facets_round(peaks: &Elements, ridges: &Elements) -> Result<Elements, Error> {
    let mut faces = Elements::new();
    for peak in peaks.iter() {
        let links: Vec<_> = peak.iter().map(|&at| [ridges[at][0], ridges[at][1]]).collect();
        faces.push(chain_into_cycle(&links).ok_or(Error::NoDual)?);
    }
    Ok(faces)
}

/// The vector whose product with each of the facet's vertices is 1, by least squares.
fn pole(facet: &[usize], vertices: &[DVector<f64>]) -> Option<DVector<f64>> {
    let dimension = vertices[0].len();
    if facet.len() < dimension {
        return None;
    }
    let rows = DMatrix::from_fn(facet.len(), dimension, |row, axis| vertices[facet[row]][axis]);
    let (q, r) = rows.qr().unpack();
    let pole = r.solve_upper_triangular(&q.row_sum_tr())?;
    let is_flat = facet.iter().all(|&at| (vertices[at].dot(&pole) - 1.0).abs() < FLATNESS);
    is_flat.then_some(pole)
}
