//! Points and sets as a graph with coloured vertices, and colour refinement on it.
//!
//! Refined colours are hashes, so a map that they suggest is checked against the graph itself.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::collections::Lists;
use crate::runtime::{Budget, Meter, Stop, mix};

/// Where a symmetry takes each point.
pub(crate) type Map = Vec<usize>;

pub(super) struct Graph<'a> {
    budget: &'a Budget,
    colours: Vec<u64>,
    neighbours: Lists,
    links: usize,
}

pub(super) struct Colouring {
    colours: Vec<u64>,
    /// The rounds of refinement that it took.
    rounds: usize,
}

impl<'a> Graph<'a> {
    pub fn new<P: Hash + Eq, S: Hash + Eq>(
        points: &[P],
        sets: &[(S, Vec<usize>)],
        budget: &'a Budget,
    ) -> Self {
        let of_sets = numbered(sets.iter().map(|set| &set.0)).map(|colour| !colour);
        let colours: Vec<u64> = numbered(points.iter()).chain(of_sets).collect();
        let neighbours = Lists::new(colours.len(), || {
            let sets = sets.iter().zip(points.len()..);
            sets.flat_map(|((_, held), set)| {
                held.iter().flat_map(move |&it| [(set, it), (it, set)])
            })
        });
        Self { budget, colours, neighbours, links: sets.iter().map(|set| 2 * set.1.len()).sum() }
    }

    pub fn coloured(&self, meter: &mut Meter) -> Result<Colouring, Stop> {
        self.refined(self.colours.iter().map(|&colour| mix(colour)).collect(), None, meter)
    }

    /// Gives `vertex` a colour of its own and refines: for as many rounds as `model` took, or
    /// else until no colour splits.
    pub fn single_out(
        &self,
        colouring: &Colouring,
        vertex: usize,
        model: Option<&Colouring>,
        meter: &mut Meter,
    ) -> Result<Colouring, Stop> {
        let mut colours = colouring.colours.clone();
        colours[vertex] = mix(!colours[vertex]);
        self.refined(colours, model.map(|model| model.rounds), meter)
    }

    fn refined(
        &self,
        mut colours: Vec<u64>,
        wanted: Option<usize>,
        meter: &mut Meter,
    ) -> Result<Colouring, Stop> {
        let (mut rounds, mut distinct) = (0, 0);
        while Some(rounds) != wanted {
            let around = |vertex: usize| {
                let others = self.neighbours[vertex].iter().map(|&other| colours[other]);
                mix(others.fold(mix(colours[vertex]), u64::wrapping_add))
            };
            colours = (0..colours.len()).map(around).collect();
            rounds += 1;
            let work = self.links + colours.len() * if wanted.is_some() { 4 } else { 16 };
            meter.spend(work, self.budget)?;
            if wanted.is_none() {
                let now = colours.iter().collect::<FxHashSet<_>>().len();
                if now <= std::mem::replace(&mut distinct, now) {
                    break;
                }
            }
        }
        Ok(Colouring { colours, rounds })
    }

    /// Whether a permutation of the vertices keeps their colours and their links.
    pub fn is_kept_by(&self, map: &Map) -> bool {
        let mut linked_to = vec![usize::MAX; map.len()];
        map.iter().enumerate().all(|(vertex, &image)| {
            self.neighbours[image].iter().for_each(|&other| linked_to[other] = image);
            self.colours[vertex] == self.colours[image]
                && self.neighbours[vertex].iter().all(|&other| linked_to[map[other]] == image)
        })
    }
}

/// Numbers equal keys alike, in order of first appearance.
fn numbered<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> impl Iterator<Item = u64> {
    let mut numbers = FxHashMap::default();
    keys.map(move |key| {
        let next = numbers.len() as u64;
        *numbers.entry(key).or_insert(next)
    })
}

impl Colouring {
    /// The first vertex that shares its colour.
    pub fn first_ambiguous(&self) -> Option<usize> {
        let mut counts = FxHashMap::<u64, u32>::default();
        self.colours.iter().for_each(|&colour| *counts.entry(colour).or_default() += 1);
        self.colours.iter().position(|colour| counts[colour] > 1)
    }

    pub fn like(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.with_colour_of(self, vertex)
    }

    /// The vertices whose colour here is that of `vertex` in `other`.
    pub fn with_colour_of(
        &self,
        other: &Self,
        vertex: usize,
    ) -> impl Iterator<Item = usize> + use<'_> {
        let colour = other.colours[vertex];
        (0..self.colours.len()).filter(move |&vertex| self.colours[vertex] == colour)
    }

    /// Whether the two seem to have each colour equally often.
    pub fn resembles(&self, other: &Self) -> bool {
        let digest = |it: &Self| it.colours.iter().copied().fold(0, u64::wrapping_add);
        digest(self) == digest(other)
    }

    /// The permutation that takes these colours, which all differ, to the same in `other`.
    pub fn map_onto(&self, other: &Self) -> Option<Map> {
        let vertices: FxHashMap<u64, usize> = other.colours.iter().copied().zip(0..).collect();
        self.colours.iter().map(|colour| vertices.get(colour).copied()).collect()
    }
}
