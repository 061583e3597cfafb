//! What a problem asks beyond its sums. They are kept by cell and by group, so that a part of the
//! problem needs no renumbering.

use std::collections::BTreeMap;

use model::{Numbers, Residues};

#[derive(Clone, Debug, Default)]
pub(crate) struct Conditions {
    /// For blank cells that do not take every number.
    pub allowed: BTreeMap<usize, Allowed>,
    /// For groups with blanks.
    pub quotas: BTreeMap<usize, Quota>,
}

impl Conditions {
    pub fn is_empty(&self) -> bool {
        self.allowed.is_empty() && self.quotas.is_empty()
    }
}

/// Some of the pool's numbers, as the ends of their longest runs in it. Equal sets are equal,
/// however they were written.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Allowed(pub Vec<(i64, i64)>);

impl Allowed {
    /// Those of the ascending `pool` that are `stated`; `None` if that is all of them.
    pub fn of(stated: &Numbers, pool: &[i64]) -> Option<Self> {
        let mut stated = stated.runs();
        stated.sort_unstable();
        let mut ranks: Vec<(usize, usize)> = Vec::new();
        for (from, to) in stated {
            let start = pool.partition_point(|&number| number < from);
            let end = pool.partition_point(|&number| number <= to);
            match ranks.last_mut() {
                Some(last) if start <= last.1 => last.1 = last.1.max(end),
                _ if start < end => ranks.push((start, end)),
                _ => {}
            }
        }
        let runs = ranks.iter().map(|&(start, end)| (pool[start], pool[end - 1]));
        (ranks != [(0, pool.len())]).then(|| Self(runs.collect()))
    }

    /// Whether a number of the pool is one of these.
    pub fn contains(&self, number: i64) -> bool {
        let run = self.0.partition_point(|run| run.1 < number);
        self.0.get(run).is_some_and(|run| run.0 <= number)
    }
}

/// How often each residue may occur in a group, and how often it does in the group's givens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Quota {
    pub residues: Residues,
    /// The residues of the givens, ascending.
    given: Vec<u32>,
}

impl Quota {
    pub fn new(residues: Residues) -> Self {
        Self { residues, given: Vec::new() }
    }

    pub fn residue(&self, number: i64) -> usize {
        number.rem_euclid(self.residues.modulus.into()) as usize
    }

    pub fn add_givens(&mut self, numbers: impl Iterator<Item = i64>) {
        let residues: Vec<u32> = numbers.map(|number| self.residue(number) as u32).collect();
        self.given.extend(residues);
        self.given.sort_unstable();
    }

    /// Makes `tally` say how many givens have each residue.
    pub fn tally_givens(&self, tally: &mut Vec<u32>) {
        tally.clear();
        tally.resize(self.residues.modulus as usize, 0);
        self.given.iter().for_each(|&residue| tally[residue as usize] += 1);
    }

    /// For each residue, the fewest and the most blanks that may have it. `None` if the givens
    /// have too many already.
    pub fn bounds(&self) -> Option<Vec<(u32, u32)>> {
        let (mut tally, Residues { from, to, .. }) = (Vec::new(), self.residues);
        self.tally_givens(&mut tally);
        tally
            .iter()
            .map(|&given| Some((from.saturating_sub(given), to.checked_sub(given)?)))
            .collect()
    }
}
