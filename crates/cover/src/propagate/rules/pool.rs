//! The rule that each number is used at most as often as the pool has it.
//!
//! A number that is used up fits no other blank. Where none is spare, a number goes to the blanks
//! that can take it as soon as they are no more than its copies.

use crate::collections::ones;
use crate::propagate::constraints::Constraints;
use crate::propagate::domains::{Conflict, Domains};
use crate::runtime::Meter;

const BITS: usize = u64::BITS as usize;

/// The numbers that were left for the open blanks when the rule last ran.
#[derive(Clone, Default)]
pub(in crate::propagate) struct Free {
    /// With their copies.
    pub count: usize,
    words: Vec<u64>,
    /// For each rank, where numbers repeat: the copies left, and the open blanks that can take it.
    tally: Vec<(u32, u32)>,
    listed: Vec<usize>,
}

impl Free {
    /// Their ranks, ascending, each as often as it is left.
    pub fn ranks(&mut self, constraints: &Constraints) -> &[usize] {
        if self.listed.is_empty() {
            let copies =
                |rank: usize| if constraints.copies.is_empty() { 1 } else { self.tally[rank].0 };
            let ranks =
                ones(&self.words).flat_map(|it| std::iter::repeat_n(it, copies(it) as usize));
            self.listed.extend(ranks);
        }
        &self.listed
    }
}

pub(in crate::propagate) fn prune(
    constraints: &Constraints,
    domains: &mut Domains,
    free: &mut Free,
    meter: &mut Meter,
) -> Result<(), Conflict> {
    free.listed.clear();
    free.words.clear();
    free.words.resize(domains.width(), 0);
    if constraints.copies.is_empty() {
        prune_distinct(constraints, domains, free)
    } else {
        meter.burn(2 * (0..constraints.blanks()).map(|blank| domains.size(blank)).sum::<usize>());
        prune_repeated(constraints, domains, free)
    }
}

/// Looks at 64 numbers at a time.
fn prune_distinct(
    constraints: &Constraints,
    domains: &mut Domains,
    free: &mut Free,
) -> Result<(), Conflict> {
    let (blanks, mut homed) = (constraints.blanks(), 0);
    free.count = 0;
    for index in 0..domains.width() {
        let (mut settled, mut once, mut twice) = (0, 0, 0);
        for blank in 0..blanks {
            let word = domains.words(blank)[index];
            if domains.size(blank) > 1 {
                twice |= once & word;
                once |= word;
            } else if settled & word == 0 {
                settled |= word;
            } else {
                return Err(Conflict);
            }
        }
        homed += (settled | once).count_ones() as usize;
        let lonely = if constraints.spare == 0 { once & !twice & !settled } else { 0 };
        for blank in (0..blanks).filter(|_| once & (settled | lonely) != 0) {
            let claimed = domains.words(blank)[index] & lonely;
            if domains.size(blank) == 1 {
                continue;
            } else if claimed == 0 {
                domains.remove_bits(blank, index, settled)?;
            } else {
                // A second claim loses its last home, which the next pass reports.
                let rank = index * BITS + claimed.trailing_zeros() as usize;
                domains.keep_range(blank, rank..rank + 1)?;
            }
        }
        free.words[index] = once & !settled;
        free.count += free.words[index].count_ones() as usize;
    }
    if homed >= blanks { Ok(()) } else { Err(Conflict) }
}

fn prune_repeated(
    constraints: &Constraints,
    domains: &mut Domains,
    Free { count, words, tally, .. }: &mut Free,
) -> Result<(), Conflict> {
    tally.clear();
    tally.extend(constraints.copies.iter().map(|&copies| (copies, 0)));
    let mut open = 0;
    for blank in 0..constraints.blanks() {
        if domains.size(blank) == 1 {
            let left = &mut tally[domains.lowest(blank)].0;
            *left = left.checked_sub(1).ok_or(Conflict)?;
        } else {
            open += 1;
            domains.ranks(blank).for_each(|rank| tally[rank].1 += 1);
        }
    }
    let usable: usize = tally.iter().map(|&(left, homes)| left.min(homes) as usize).sum();
    if usable < open {
        return Err(Conflict);
    }
    *count = 0;
    for (rank, &(left, homes)) in tally.iter().enumerate() {
        words[rank / BITS] |= u64::from(left.min(homes) > 0) << (rank % BITS);
        *count += if homes > 0 { left as usize } else { 0 };
    }
    for blank in 0..constraints.blanks() {
        if domains.size(blank) == 1 {
            continue;
        }
        let needs_it = |&rank: &usize| tally[rank].1 <= tally[rank].0;
        let claimed = (usable == open).then(|| domains.ranks(blank).find(needs_it)).flatten();
        match claimed {
            Some(rank) => domains.keep_range(blank, rank..rank + 1)?,
            None => {
                (0..words.len()).try_for_each(|at| domains.remove_bits(blank, at, !words[at]))?
            }
        }
    }
    Ok(())
}
