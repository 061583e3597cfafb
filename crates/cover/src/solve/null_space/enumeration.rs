//! Walks through the points of a lattice whose entries can all be drawn from their multisets.
//!
//! A multiset is a few words of bits. A derived position that rises or falls one for one with the
//! choice narrows the candidates by a shift and a mask.

use crate::linear::Lattice;
use crate::collections::BitSet;
use crate::runtime::{Meter, Rng};

const BITS: usize = u64::BITS as usize;

/// The places that some positions divide between them.
#[derive(Clone)]
pub(super) struct Multiset {
    counts: Vec<u32>,
    /// The places with a count, as bits from the lowest and from the highest.
    rising: Vec<u64>,
    falling: Vec<u64>,
}

impl Multiset {
    /// The `places` all lie below `end`.
    pub fn of(places: impl Iterator<Item = usize>, end: usize) -> Self {
        let none = vec![0; end.div_ceil(BITS)];
        let mut multiset = Self { counts: vec![0; end], rising: none.clone(), falling: none };
        places.for_each(|place| multiset.put_back(place as i64));
        multiset
    }

    fn take(&mut self, place: i64) -> bool {
        let Some(count @ 1..) = self.counts.get_mut(place as usize) else { return false };
        *count -= 1;
        if *count == 0 {
            self.flip(place as usize);
        }
        true
    }

    fn put_back(&mut self, place: i64) {
        self.counts[place as usize] += 1;
        if self.counts[place as usize] == 1 {
            self.flip(place as usize);
        }
    }

    fn flip(&mut self, place: usize) {
        let from_top = self.counts.len() - 1 - place;
        self.rising[place / BITS] ^= 1 << (place % BITS);
        self.falling[from_top / BITS] ^= 1 << (from_top % BITS);
    }
}

/// The word of `bits` that starts at any bit, with zeros outside them.
#[inline(always)]
fn window(bits: &[u64], from: i64) -> u64 {
    let word = |index: i64| u128::from(bits.get(index as usize).copied().unwrap_or(0));
    ((word((from >> 6) + 1) << BITS | word(from >> 6)) >> (from & 63)) as u64
}

pub(super) struct Enumeration {
    lattice: Lattice,
    /// For each basis vector, its entries that are not zero.
    moves: Vec<Vec<(usize, i64)>>,
    multisets: Vec<Multiset>,
    multiset_at: Vec<usize>,
    /// For each position, an earlier one whose place its own must exceed by the `gap`.
    floors: Vec<Option<usize>>,
    /// 1, or 0 where places repeat.
    gap: i64,
    /// For each position, the places that it may take, unless it may take any.
    masks: Vec<Option<BitSet>>,
    /// For each level, the positions that must exceed its choice, if with it they have a sum that
    /// the earlier levels settle. The choice is then below their average.
    higher: Vec<Vec<usize>>,
    /// For each level, so many `words` of the choices that are yet to be tried.
    untried: Vec<u64>,
    words: usize,
    /// How many levels have been entered.
    depth: usize,
    /// Choices are tried at random with this, and otherwise from the lowest.
    randomness: Option<Rng>,
}

impl Enumeration {
    /// `places_of` gives each blank's multiset, and its mask if it has one. In each of the
    /// `ascending` pairs of positions, the first must come earlier, and is given the lower place.
    pub fn new(
        lattice: Lattice,
        multisets: Vec<Multiset>,
        places_of: impl Fn(usize) -> (usize, Option<BitSet>),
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
        let (multiset_at, masks) = lattice.sequence.iter().map(|&blank| places_of(blank)).unzip();
        let (words, counts) = (multisets[0].rising.len(), &multisets[0].counts);
        let mut search = Self {
            gap: counts.iter().all(|&count| count <= 1).into(),
            untried: vec![0; words * (lattice.basis.len() + 1)],
            words,
            depth: 0,
            masks,
            higher: higher.collect(),
            moves: lattice.basis.iter().map(|vector| sparse(&vector.entries)).collect(),
            multiset_at,
            lattice,
            multisets,
            floors,
            randomness,
        };
        if search.take(0, search.start_of(0), |search, at| search.lattice.origin[at]) {
            search.enter();
        }
        search
    }

    /// Searches on. At the end it gives a place for each blank, or else `None` if there is none.
    pub fn advance(&mut self, meter: &mut Meter) -> Option<Option<Vec<usize>>> {
        while let Some(level) = self.depth.checked_sub(1) {
            if level == self.moves.len() {
                let places = self.lattice.positions.iter().map(|&at| self.lattice.origin[at]);
                return Some(Some(places.map(|place| place as usize).collect()));
            } else if meter.is_empty() {
                return None;
            }
            let start = self.start_of(level);
            let Some(choice) = self.next_choice(level) else {
                self.depth -= 1;
                for at in level.checked_sub(1).map_or(start, |above| self.start_of(above))..start {
                    self.multisets[self.multiset_at[at]].put_back(self.lattice.origin[at]);
                }
                continue;
            };
            let end = self.start_of(level + 1);
            let (change, step) =
                (choice as i64 - self.lattice.origin[start], self.moves[level][0].1);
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
                meter.burn(20 + self.moves[level].len() + (8 + 2 * self.words) * (end - start));
            }
        }
        Some(None)
    }

    fn next_choice(&mut self, level: usize) -> Option<usize> {
        let untried = &mut self.untried[level * self.words..][..self.words];
        let (index, word) = untried.iter_mut().enumerate().find(|word| *word.1 != 0)?;
        let turn = self.randomness.as_mut().map_or(0, |rng| rng.u32(..=word.ilog2()));
        let bit = turn + (*word >> turn).trailing_zeros();
        *word &= !(1 << bit);
        Some(index * BITS + bit as usize)
    }

    /// The first position that a level settles.
    fn start_of(&self, level: usize) -> usize {
        self.lattice.basis.get(level).map_or(self.floors.len(), |vector| vector.lead)
    }

    /// Takes a place for each position from `start` to `end`, or else none.
    fn take(&mut self, start: usize, end: usize, place: impl Fn(&Self, usize) -> i64) -> bool {
        for at in start..end {
            let own = place(self, at);
            let is_allowed = self.floors[at].is_none_or(|it| place(self, it) + self.gap <= own)
                && self.masks[at].as_ref().is_none_or(|it| window(it.words(), own) & 1 == 1);
            if !is_allowed || !self.multisets[self.multiset_at[at]].take(own) {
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
        let level = self.depth;
        self.depth += 1;
        let (start, end, origin) =
            (self.start_of(level), self.start_of(level + 1), &self.lattice.origin);
        let Some(vector) = self.lattice.basis.get(level) else { return };
        let lowest = self.floors[start].map_or(0, |at| origin[at] + self.gap);
        let mut highest = i64::from(i32::MAX);
        if let count @ 1.. = self.higher[level].len() as i64 {
            let sum = origin[start] + self.higher[level].iter().map(|&at| origin[at]).sum::<i64>();
            highest = (sum - self.gap * count * (count + 1) / 2).div_euclid(count + 1);
        }
        for (word, from) in (0..self.words).zip((0..).step_by(BITS)) {
            let at_least = |place: i64| u64::MAX.unbounded_shl((place - from).clamp(0, 64) as u32);
            let mut choices = at_least(lowest) & !at_least(highest + 1);
            for at in start..end {
                let Multiset { counts, rising, falling } = &self.multisets[self.multiset_at[at]];
                if choices == 0 {
                    break;
                } else if vector.entries[at] == vector.entries[start] {
                    choices &= window(rising, from + origin[at] - origin[start]);
                } else if vector.entries[at] == -vector.entries[start] {
                    let top = counts.len() as i64 - 1;
                    choices &= window(falling, from + top - origin[start] - origin[at]);
                }
            }
            self.untried[level * self.words + word] = choices;
        }
    }
}
