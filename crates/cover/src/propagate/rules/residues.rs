//! The rule that a group has each residue within its quota.
//!
//! A residue that has reached its most fits no further blank of the group. When the residues that
//! are short need all the open blanks between them, no other fits.

use std::sync::Arc;

use crate::problem::Quota;
use crate::propagate::domains::{Conflict, Domains};
use crate::runtime::Meter;

#[derive(Clone)]
pub(in crate::propagate) struct Tally {
    pub blanks: Vec<usize>,
    pub quota: Quota,
    /// The residue of each rank.
    pub residues: Arc<[u16]>,
}

/// `counts` is scratch space.
pub(in crate::propagate) fn prune(
    Tally { blanks, quota, residues }: &Tally,
    domains: &mut Domains,
    counts: &mut Vec<u32>,
    meter: &mut Meter,
) -> Result<(), Conflict> {
    quota.tally_givens(counts);
    let mut open = 0;
    for &blank in blanks {
        match domains.size(blank) {
            1 => counts[usize::from(residues[domains.lowest(blank)])] += 1,
            _ => open += 1,
        }
    }
    meter.burn(2 * counts.len() + 4 * blanks.len());
    let (from, to) = (quota.residues.from, quota.residues.to);
    let short: u64 = counts.iter().map(|&count| u64::from(from.saturating_sub(count))).sum();
    if short > open || counts.iter().any(|&count| count > to) {
        return Err(Conflict);
    }
    let full = if short == open { from } else { to };
    if counts.iter().all(|&count| count < full) {
        return Ok(());
    }
    for &blank in blanks {
        if domains.size(blank) > 1 {
            meter.burn(2 * domains.size(blank));
            domains.retain(blank, |_, rank| counts[usize::from(residues[rank])] < full)?;
        }
    }
    Ok(())
}
