//! Walks through the points of a lattice whose entries can all be drawn from their multisets.
//!
//! A multiset is a few words of bits. A derived position that rises or falls one for one with the
//! choice narrows the candidates by a shift and a mask.

use std::hash::Hash;

use crate::collections::BitSet;
use crate::linear::{Lattice, Vector};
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

#[derive(Clone)]
pub(crate) struct Enumeration {
    lattice: Lattice,
    /// For each basis vector, its entries that are not zero.
    moves: Vec<Vec<(usize, i64)>>,
    multisets: Vec<Multiset>,
    multiset_at: Vec<usize>,
    /// For each position, an earlier one whose place its own must exceed by the `gap`.
    floors: Vec<Option<usize>>,
    /// 1, or 0 where places repeat.
    gap: i64,
    /// Whether every position could take the same place.
    is_ample: bool,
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
    pub(super) fn new(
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
            is_ample: counts.iter().all(|&count| count == 0 || count as usize >= floors.len()),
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
        let is_found = self.reach(self.levels(), meter)?;
        let places = self.lattice.positions.iter().map(|&at| self.lattice.origin[at] as usize);
        Some(is_found.then(|| places.collect()))
    }

    /// Adds the fillings that are left to the `count`. `None` when the work runs out.
    pub fn count(&mut self, count: &mut u128, meter: &mut Meter) -> Option<()> {
        let last = self.levels() - usize::from(self.is_last_level_exact());
        while self.reach(last, meter)? {
            let choices = self.untried[last * self.words..][..self.words].iter();
            let choices: u32 = choices.map(|word| word.count_ones()).sum();
            *count += u128::from(if last == self.levels() { 1 } else { choices });
            self.leave();
        }
        Some(())
    }

    /// What decides the fillings below a choice, beside the problem.
    pub fn outline(&self) -> impl Hash {
        (&self.lattice.sequence, &self.floors)
    }

    /// How many choices make a filling.
    pub fn levels(&self) -> usize {
        self.moves.len()
    }

    /// The choices that the next level can make. There are none at a filling.
    pub fn choices(&self, meter: &mut Meter) -> Vec<usize> {
        let (mut search, mut choices) = (self.clone(), Vec::new());
        let Some(level) = self.depth.checked_sub(1) else { return choices };
        while let Some(choice) = search.next_choice(level) {
            if search.choose(level, choice, meter) {
                choices.push(choice);
                search.leave();
            }
        }
        choices
    }

    /// Keeps only what lies below one of the [`choices`](Self::choices).
    pub fn assume(&mut self, choice: usize, meter: &mut Meter) {
        let level = self.depth - 1;
        self.untried[level * self.words..][..self.words].fill(0);
        self.choose(level, choice, meter);
    }

    /// Searches on until so many choices stand, and says whether they do.
    fn reach(&mut self, choices: usize, meter: &mut Meter) -> Option<bool> {
        while let Some(level) = self.depth.checked_sub(1) {
            if level == choices {
                return Some(true);
            } else if meter.is_empty() {
                return None;
            }
            match self.next_choice(level) {
                Some(choice) => _ = self.choose(level, choice, meter),
                None => self.leave(),
            }
        }
        Some(false)
    }

    /// Makes a choice and enters the next level, if the places that follow from it are free.
    #[inline(always)]
    fn choose(&mut self, level: usize, choice: usize, meter: &mut Meter) -> bool {
        let (start, end) = (self.start_of(level), self.start_of(level + 1));
        let (change, step) = (choice as i64 - self.lattice.origin[start], self.moves[level][0].1);
        meter.burn(12);
        if step.abs() > 1 && change % step != 0 {
            return false;
        }
        let times = if step.abs() > 1 { change / step } else { change * step };
        let place = |search: &Self, at: usize| {
            search.lattice.origin[at] + times * search.lattice.basis[level].entries[at]
        };
        let is_taken = self.take(start, end, place);
        if is_taken {
            // The origin may stay where this leaves it: any point with this prefix will do.
            self.moves[level].iter().for_each(|&(at, by)| self.lattice.origin[at] += times * by);
            self.enter();
            meter.nodes += 1;
            meter.burn(20 + self.moves[level].len() + (8 + 2 * self.words) * (end - start));
        }
        is_taken
    }

    /// Leaves the deepest level, and takes back the choice that led to it.
    #[inline(always)]
    fn leave(&mut self) {
        self.depth -= 1;
        let end = self.start_of(self.depth);
        for at in self.depth.checked_sub(1).map_or(end, |above| self.start_of(above))..end {
            self.multisets[self.multiset_at[at]].put_back(self.lattice.origin[at]);
        }
    }

    /// Whether each choice that is listed for the last level gives a filling, as no place runs out.
    fn is_last_level_exact(&self) -> bool {
        let Some(Vector { lead, entries }) = self.lattice.basis.last() else { return false };
        let is_listed_exactly = |at: usize| {
            entries[at].abs() == 1 && self.floors[at].is_none() && self.masks[at].is_none()
        };
        self.depth <= self.levels()
            && self.is_ample
            && (*lead..entries.len()).all(is_listed_exactly)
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
