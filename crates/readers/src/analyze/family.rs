//! The sums and residues of each family of groups.

use std::collections::BTreeMap;

use serde::Serialize;

use super::GroupAnalysis;
use model::Family;

/// One family's part of an [`Analysis`](super::Analysis).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FamilyAnalysis {
    /// Its label.
    pub name: String,
    /// The indices of its groups.
    pub groups: Vec<usize>,
    /// What each of them adds up to.
    pub sums: Vec<i128>,
    /// For each residue class that occurs, the fewest and the most of its numbers in one group.
    pub residues: BTreeMap<u32, [usize; 2]>,
}

pub(super) fn analyze(family: &Family, groups: &[GroupAnalysis]) -> FamilyAnalysis {
    let members = || family.groups.iter().map(|&group| &groups[group]);
    let mut counts: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (&residue, numbers) in members().flat_map(|group| &group.residues) {
        counts.entry(residue).or_default().push(numbers.len());
    }
    let range = |counts: Vec<usize>| {
        let fewest = counts.iter().min().filter(|_| counts.len() == family.groups.len());
        [fewest, counts.iter().max()].map(|count| count.copied().unwrap_or(0))
    };
    FamilyAnalysis {
        name: family.name.clone(),
        groups: family.groups.clone(),
        sums: members().map(|group| group.sum).collect(),
        residues: counts.into_iter().map(|(residue, counts)| (residue, range(counts))).collect(),
    }
}
