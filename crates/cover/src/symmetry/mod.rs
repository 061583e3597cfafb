//! The symmetries of a structure of points and sets, and what they do for a search.
//!
//! Points are told apart by colour refinement. Singling out one point after another, the *base*,
//! leaves each with a colour of its own. From the last base point back to the first, a search then
//! finds where else the symmetries that fix the earlier ones can take it (McKay, 1981). That gives
//! a chain of orbits, whose sizes multiply to the number of symmetries.

mod chain;
mod graph;
mod problem;
mod random;
mod statement;
#[cfg(test)]
mod tests;

use std::hash::Hash;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

pub(crate) use self::chain::Chains;
pub(crate) use self::graph::Map;
use self::graph::{Colouring, Graph};
pub(crate) use self::problem::coloured_sets;
pub(crate) use self::random::{
    RandomSymmetries, commute, effort_on_symmetry, fixed_points, product,
};
pub(crate) use self::statement::Statement;
use crate::runtime::{Budget, Meter, Stop};

/// Each base point costs a level of recursion.
const LONGEST_BASE: usize = 512;

/// A group of symmetries. Where the work ran out it is a subgroup, which is as sound to use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Symmetry {
    points: usize,
    /// The orbits of more than one point, each starting with its base point, in the base's order.
    pub orbits: Vec<Vec<usize>>,
    /// For each orbit, the symmetries that it adds to those of the later orbits.
    generators: Vec<Vec<Map>>,
    /// Whether no symmetry was missed.
    pub is_whole: bool,
}

impl Symmetry {
    /// The maps of the points that keep their colours and take sets to sets of the same colour.
    ///
    /// Sets are numbered after the points, and may hold earlier sets. The base takes the points
    /// in their order.
    pub fn find<P: Hash + Eq, S: Hash + Eq>(
        points: &[P],
        sets: &[(S, Vec<usize>)],
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut symmetry = Self { points: points.len(), ..Self::default() };
        match symmetry.grow(&Graph::new(points, sets, budget), meter) {
            Err(stop) if stop != Stop::Effort => Err(stop),
            grown => Ok(Self { is_whole: grown.is_ok(), ..symmetry }),
        }
    }

    fn grow(&mut self, graph: &Graph, meter: &mut Meter) -> Result<(), Stop> {
        let (path, points) = (Path::down(graph, meter)?, self.points);
        let mut known: Vec<Map> = Vec::new();
        for level in (0..path.base.len()).rev().filter(|&level| path.base[level] < points) {
            let (base, colours) = (path.base[level], &path.colourings[level]);
            let (mut orbit, mut refuted, old) = (vec![base], FxHashSet::default(), known.len());
            for image in colours.like(base) {
                if orbit.contains(&image) || refuted.contains(&image) {
                    continue;
                }
                match path.follow(level, colours, image, meter)? {
                    Some(map) => {
                        known.push(map[..points].to_vec());
                        orbit = orbit_of(base, &known);
                    }
                    None => refuted.extend(orbit_of(image, &known)),
                }
            }
            if orbit.len() > 1 {
                self.orbits.insert(0, orbit);
                self.generators.insert(0, known[old..].to_vec());
            }
        }
        Ok(())
    }

    /// Symmetries of which every other is a product.
    pub fn generators(&self) -> impl Iterator<Item = &Map> {
        self.generators.iter().flatten()
    }

    /// How many symmetries there are.
    pub fn order(&self) -> BigUint {
        self.orbits.iter().map(Vec::len).product()
    }

    /// Every symmetry, the identity first; of more than `most`, a subgroup that has no more.
    pub fn elements(&self, most: usize) -> Vec<Map> {
        let mut elements: Vec<Map> = vec![(0..self.points).collect()];
        for (level, orbit) in self.orbits.iter().enumerate().rev() {
            if elements.len().saturating_mul(orbit.len()) > most {
                break;
            }
            // One coset of the smaller group for each point that the base point goes to.
            let size = elements.len();
            let (mut reached, mut coset) = (FxHashSet::from_iter([orbit[0]]), 0);
            while coset < reached.len() {
                for generator in self.generators[level..].iter().flatten() {
                    if reached.insert(generator[elements[coset * size][orbit[0]]]) {
                        for index in coset * size..(coset + 1) * size {
                            elements
                                .push(elements[index].iter().map(|&it| generator[it]).collect());
                        }
                    }
                }
                coset += 1;
            }
        }
        elements
    }

    /// Pairs of points of which the first may be taken to hold the smaller number.
    ///
    /// Where all numbers differ, an orbit's smallest lies at each of its points equally often, and
    /// the symmetries that fix the base point keep it there. So exactly one filling in every
    /// [`Self::order`] meets all the pairs (Puget, 2005).
    pub fn ascending(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.orbits.iter().flat_map(|orbit| orbit[1..].iter().map(|&other| (orbit[0], other)))
    }
}

fn orbit_of(point: usize, generators: &[Map]) -> Vec<usize> {
    let (mut orbit, mut seen, mut next) = (vec![point], FxHashSet::from_iter([point]), 0);
    while let Some(&from) = orbit.get(next) {
        orbit.extend(generators.iter().map(|map| map[from]).filter(|&to| seen.insert(to)));
        next += 1;
    }
    orbit
}

/// The base, and the colouring before each of its points is singled out and after the last.
struct Path<'a> {
    graph: &'a Graph<'a>,
    base: Vec<usize>,
    colourings: Vec<Colouring>,
}

impl<'a> Path<'a> {
    fn down(graph: &'a Graph<'a>, meter: &mut Meter) -> Result<Self, Stop> {
        let mut path = Self { graph, base: Vec::new(), colourings: vec![graph.coloured(meter)?] };
        while let Some(vertex) = path.colourings[path.base.len()].first_ambiguous() {
            if path.base.len() == LONGEST_BASE {
                return Err(Stop::Effort);
            }
            let refined =
                graph.single_out(&path.colourings[path.base.len()], vertex, None, meter)?;
            path.colourings.push(refined);
            path.base.push(vertex);
        }
        Ok(path)
    }

    /// A symmetry that takes the colouring of `level` to `colours`, and its base point to `image`.
    fn follow(
        &self,
        level: usize,
        colours: &Colouring,
        image: usize,
        meter: &mut Meter,
    ) -> Result<Option<Map>, Stop> {
        let own = &self.colourings[level + 1];
        let other = self.graph.single_out(colours, image, Some(own), meter)?;
        if !other.resembles(own) {
            return Ok(None);
        }
        let Some(&next) = self.base.get(level + 1) else {
            return Ok(own.map_onto(&other).filter(|map| self.graph.is_kept_by(map)));
        };
        let mut images = other.with_colour_of(own, next);
        images
            .find_map(|image| self.follow(level + 1, &other, image, meter).transpose())
            .transpose()
    }
}
