//! Folds the fillings that a symmetry of the diagram maps to one another.
//!
//! A symmetry permutes the classes of cells so that groups go to groups with the same sum. Take a
//! class and its orbit. All numbers differ, so the orbit's smallest number lies in exactly one of
//! its classes, and equally often in each: count the fillings that have it in the first, and
//! multiply by the orbit's size. The symmetries that fix that class keep this condition, so the
//! same is done again with those (Puget, 2005). Stopping after any orbit is sound.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use num_bigint::BigUint;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::count::system::System;

/// Larger diagrams are out of the search's reach, unless their givens leave no symmetry anyway.
const MAX_CLASSES: usize = 128;
/// The most images to try in all, which takes a few milliseconds.
const MAX_STEPS: usize = 500_000;

pub(super) struct Symmetry {
    /// Pairs of classes, of which the first is to hold the smaller least number.
    pub(super) ordered: Vec<(usize, usize)>,
    /// How many fillings each one in that order stands for.
    pub(super) multiplicity: BigUint,
}

impl Symmetry {
    pub(super) fn of(system: &System) -> Self {
        let mut symmetry = Self { ordered: Vec::new(), multiplicity: 1_u8.into() };
        let (mut equal_clusters, mut linked) = (BTreeMap::<_, Vec<usize>>::new(), Vec::new());
        for class in 0..system.classes.len() {
            match system.cluster(class) {
                Some(cluster) => equal_clusters.entry(cluster).or_default().push(class),
                None => linked.push(class),
            }
        }
        for family in equal_clusters.values() {
            for (pair, members) in family.windows(2).zip(2_usize..) {
                symmetry.ordered.push((pair[0], pair[1]));
                symmetry.multiplicity *= members;
            }
        }
        if linked.len() <= MAX_CLASSES {
            let mut finder = Finder::new(system, linked);
            for base in 0..finder.classes.len() {
                let Some(others) = finder.orbit(base) else { break };
                symmetry.multiplicity *= others.len() + 1;
                let classes = &finder.classes;
                symmetry
                    .ordered
                    .extend(others.iter().map(|&other| (classes[base], classes[other])));
            }
        }
        symmetry
    }
}

/// Searches for symmetries. It calls a class by its place in `classes`.
struct Finder {
    classes: Vec<usize>,
    sizes: Vec<usize>,
    /// A digest of the groups that hold both of two classes, which any symmetry keeps.
    shared: Vec<Vec<u64>>,
    /// Each group's classes as a mask, with its sum.
    groups: FxHashSet<(u128, i64)>,
    steps: usize,
}

impl Finder {
    fn new(system: &System, mut classes: Vec<usize>) -> Self {
        // The search starts from the most constrained cells, where an order prunes soonest.
        classes.sort_by_key(|&class| std::cmp::Reverse(system.classes[class].groups.len()));
        let mut shared = vec![vec![0_u64; classes.len()]; classes.len()];
        let mut groups = FxHashSet::default();
        for group in &system.groups {
            let place = |class: &usize| classes.iter().position(|other| other == class);
            let members: Vec<usize> = group.classes.iter().filter_map(place).collect();
            let mask = members.iter().fold(0, |mask, member| mask | 1 << member);
            if groups.insert((mask, group.sum)) {
                let digest = FxBuildHasher.hash_one((group.size, group.sum));
                for &a in &members {
                    members.iter().for_each(|&b| shared[a][b] = shared[a][b].wrapping_add(digest));
                }
            }
        }
        let sizes = classes.iter().map(|&class| system.classes[class].size).collect();
        Self { classes, sizes, shared, groups, steps: 0 }
    }

    /// Where else the symmetries that fix all earlier classes take `base`. `None` if out of steps.
    fn orbit(&mut self, base: usize) -> Option<Vec<usize>> {
        let mut others = Vec::new();
        for image in base + 1..self.classes.len() {
            if self.extends(&mut (0..base).collect(), image)? {
                others.push(image);
            }
        }
        Some(others)
    }

    /// Whether a symmetry takes the first classes to `images`, and the next one to `image`.
    fn extends(&mut self, images: &mut Vec<usize>, image: usize) -> Option<bool> {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return None;
        }
        let (ours, theirs) = (&self.shared[images.len()], &self.shared[image]);
        let agrees = self.sizes[images.len()] == self.sizes[image]
            && ours[images.len()] == theirs[image]
            && images
                .iter()
                .zip(ours)
                .all(|(&other, &digest)| other != image && theirs[other] == digest);
        if !agrees {
            return Some(false);
        }
        images.push(image);
        let mut found = images.len() == self.classes.len() && self.keeps_groups(images);
        if images.len() < self.classes.len() {
            for next in 0..self.classes.len() {
                found = found || self.extends(images, next)?;
            }
        }
        images.pop();
        Some(found)
    }

    fn keeps_groups(&mut self, images: &[usize]) -> bool {
        self.steps += self.groups.len();
        self.groups.iter().all(|&(mask, sum)| {
            let members = images.iter().enumerate().filter(|(class, _)| mask >> class & 1 == 1);
            self.groups.contains(&(members.fold(0, |moved, (_, image)| moved | 1 << image), sum))
        })
    }
}
