//! Walks through the points of a lattice whose entries can all be drawn from their multisets.
//!
//! Places are below 128, so a multiset is one word of bits. A derived position that rises or falls
//! one for one with the choice narrows the candidates by a single shift and mask.

use crate::linear::Lattice;
use crate::runtime::{Meter, Rng};

pub(super) const MOST_PLACES: usize = u128::BITS as usize;

/// The places that some positions divide between them.
#[derive(Clone)]
pub(super) struct Multiset {
    counts: [u16; MOST_PLACES],
    /// The places with a count, as bits from the lowest and from the highest.
    rising: u128,
    falling: u128,
}

impl Multiset {
    pub fn of(places: impl Iterator<Item = usize>) -> Self {
        let mut multiset = Self { counts: [0; MOST_PLACES], rising: 0, falling: 0 };
        places.for_each(|place| multiset.put_back(place as i64));
        multiset
    }

    fn take(&mut self, place: i64) -> bool {
        let count = usize::try_from(place).ok().and_then(|place| self.counts.get_mut(place));
        let Some(count @ 1..) = count else { return false };
        *count -= 1;
        if *count == 0 {
            self.rising &= !(1 << place);
            self.falling &= !(1 << 127 >> place);
        }
        true
    }

    fn put_back(&mut self, place: i64) {
        self.counts[place as usize] += 1;
        self.rising |= 1 << place;
        self.falling |= 1 << 127 >> place;
    }
}

pub(super) struct Enumeration {
    lattice: Lattice,
    /// For each basis vector, its entries that are not zero.
    moves: Vec<Vec<(usize, i64)>>,
    multisets: Vec<Multiset>,
    multiset_at: Vec<usize>,
    /// For each position, an earlier one whose place its own must exceed.
    floors: Vec<Option<usize>>,
    /// For each level, the positions that must exceed its choice, if with it they have a sum that
    /// the earlier levels settle. The choice is then below their average.
    higher: Vec<Vec<usize>>,
    /// For each level entered, the choices that are yet to be tried.
    untried: Vec<u128>,
    /// Choices are tried at random with this, and otherwise from the lowest.
    randomness: Option<Rng>,
}

impl Enumeration {
    /// `multiset_of` gives each blank's multiset. In each of the `ascending` pairs of positions, the
    /// first must come earlier, and is given the lower place.
    pub fn new(
        lattice: Lattice,
        multisets: Vec<Multiset>,
        multiset_of: impl Fn(usize) -> usize,
        ascending: &[(usize, usize)],
        randomness: Option<Rng>,
    ) -> Self {
        let sparse = |entries: &[i64]| {
            entries.iter().copied().enumerate().filter(|entry| entry.1 != 0).collect()
        };
        let mut floors = vec![None; lattice.sequence.len()];
        for &(lower, higher) in ascending {
            floors[higher] = floors[higher].max(Some(lower));
        }
        let higher = (0..lattice.basis.len()).map(|level| {
            let lead = lattice.basis[level].lead;
            let pairs = ascending.iter().filter(|pair| pair.0 == lead);
            let higher: Vec<usize> = pairs.map(|pair| pair.1).collect();
            let is_settled = lattice.basis[level..].iter().all(|vector| {
                higher.iter().chain([&lead]).map(|&at| vector.entries[at]).sum::<i64>() == 0
            });
            if is_settled { higher } else { Vec::new() }
        });
        let mut search = Self {
            higher: higher.collect(),
            moves: lattice.basis.iter().map(|vector| sparse(&vector.entries)).collect(),
            multiset_at: lattice.sequence.iter().map(|&blank| multiset_of(blank)).collect(),
            lattice,
            multisets,
            floors,
            untried: Vec::new(),
            randomness,
        };
        if search.take(0, search.start_of(0), |search, at| search.lattice.origin[at]) {
            search.enter();
        }
        search
    }

    /// Searches on. At the end it gives a place for each blank, or else `None` if there is none.
    pub fn advance(&mut self, meter: &mut Meter) -> Option<Option<Vec<usize>>> {
        while let Some(level) = self.untried.len().checked_sub(1) {
            if level == self.moves.len() {
                let places = self.lattice.positions.iter().map(|&at| self.lattice.origin[at]);
                return Some(Some(places.map(|place| place as usize).collect()));
            } else if meter.is_empty() {
                return None;
            }
            let (start, untried) = (self.start_of(level), self.untried[level]);
            if untried == 0 {
                self.untried.pop();
                for at in level.checked_sub(1).map_or(start, |above| self.start_of(above))..start {
                    self.multisets[self.multiset_at[at]].put_back(self.lattice.origin[at]);
                }
                continue;
            }
            let choice = self.randomness.as_mut().map_or(untried.trailing_zeros(), |rng| {
                let turn = rng.u32(..=untried.ilog2());
                turn + (untried >> turn).trailing_zeros()
            });
            self.untried[level] &= !(1 << choice);
            let end = self.start_of(level + 1);
            let (change, step) =
                (i64::from(choice) - self.lattice.origin[start], self.moves[level][0].1);
            meter.burn(12);
            if step.abs() > 1 && change % step != 0 {
                continue;
            }
            let times = if step.abs() > 1 { change / step } else { change * step };
            let place = |search: &Self, at: usize| {
                search.lattice.origin[at] + times * search.lattice.basis[level].entries[at]
            };
            if self.take(start, end, place) {
                // The origin may stay where this leaves it: any point with this prefix will do.
                self.moves[level]
                    .iter()
                    .for_each(|&(at, by)| self.lattice.origin[at] += times * by);
                self.enter();
                meter.nodes += 1;
                meter.burn(20 + self.moves[level].len() + 10 * (end - start));
            }
        }
        Some(None)
    }

    /// The first position that a level settles.
    fn start_of(&self, level: usize) -> usize {
        self.lattice.basis.get(level).map_or(self.floors.len(), |vector| vector.lead)
    }

    /// Takes a place for each position from `start` to `end`, or else none.
    fn take(&mut self, start: usize, end: usize, place: impl Fn(&Self, usize) -> i64) -> bool {
        for at in start..end {
            let own = place(self, at);
            let is_high_enough = self.floors[at].is_none_or(|lower| place(self, lower) < own);
            if !is_high_enough || !self.multisets[self.multiset_at[at]].take(own) {
                for undone in start..at {
                    let place = place(self, undone);
                    self.multisets[self.multiset_at[undone]].put_back(place);
                }
                return false;
            }
        }
        true
    }

    /// Lists the next level's choices, leaving out most of those that would fail at once.
    fn enter(&mut self) {
        let level = self.untried.len();
        let (start, origin) = (self.start_of(level), &self.lattice.origin);
        let Some(vector) = self.lattice.basis.get(level) else { return self.untried.push(0) };
        let shifted = |bits: u128, up: i64| {
            let distance = up.unsigned_abs().min(128) as u32;
            if up >= 0 { bits.unbounded_shl(distance) } else { bits.unbounded_shr(distance) }
        };
        let mut choices =
            self.floors[start].map_or(u128::MAX, |at| shifted(u128::MAX, origin[at] + 1));
        if let count @ 1.. = self.higher[level].len() as i64 {
            let sum = origin[start] + self.higher[level].iter().map(|&at| origin[at]).sum::<i64>();
            let highest = (sum - count * (count + 1) / 2).div_euclid(count + 1);
            choices &= shifted(u128::MAX, highest.min(127) - 127);
        }
        for at in start..self.start_of(level + 1) {
            let multiset = &self.multisets[self.multiset_at[at]];
            if vector.entries[at] == vector.entries[start] {
                choices &= shifted(multiset.rising, origin[start] - origin[at]);
            } else if vector.entries[at] == -vector.entries[start] {
                choices &= shifted(multiset.falling, origin[start] + origin[at] - 127);
            }
        }
        self.untried.push(choices);
    }
}
