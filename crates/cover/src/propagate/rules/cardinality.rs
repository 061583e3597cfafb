//! The rule that each class of numbers occurs among some blanks within its quota.
//!
//! A class that has reached its most fits no further blank. When the classes that are short need
//! all the open blanks between them, no other fits.

use std::sync::Arc;

use crate::problem::Quota;
use crate::propagate::domains::{Conflict, Domains};
use crate::runtime::Meter;

#[derive(Clone)]
pub(in crate::propagate) struct Tally {
    pub quota: Quota,
    /// The class of each rank.
    pub classes: Arc<[u32]>,
}

/// `counts` is scratch space.
pub(in crate::propagate) fn prune(
    Tally { quota, classes }: &Tally,
    blanks: &[usize],
    domains: &mut Domains,
    counts: &mut Vec<u32>,
    meter: &mut Meter,
) -> Result<(), Conflict> {
    quota.tally_givens(counts);
    let mut open = 0;
    for &blank in blanks {
        match domains.size(blank) {
            1 => counts[classes[domains.lowest(blank)] as usize] += 1,
            _ => open += 1,
        }
    }
    meter.burn(2 * counts.len() + 4 * blanks.len());
    let (from, to) = (quota.from, quota.to);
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
            domains.retain(blank, |_, rank| counts[classes[rank] as usize] < full)?;
        }
    }
    Ok(())
}
