//! Counts the equal pairs between two long lists of sets.
//!
//! The sets are first dealt into buckets, so that each bucket's table stays in the cache.

use crate::runtime::{Budget, Stop};

/// A set has so many bits: those that name its bucket, and 32 that are stored.
pub(super) const WIDTH: u8 = 42;
pub(super) const BUCKETS: usize = 1 << (WIDTH - 32);

/// Sets are stored so many at a time.
const BLOCK: usize = 64;

/// The indices of its full blocks.
type Bucket = Vec<u32>;

#[derive(Default)]
pub(super) struct Tally {
    /// For each bucket, that of the first list and that of the second.
    buckets: Vec<Bucket>,
    /// Each one's unfinished block, and how full that is.
    latest: Vec<[u32; BLOCK]>,
    lengths: Vec<u8>,
    /// The full blocks of all buckets. Writing to one place is far quicker than to thousands.
    blocks: Vec<[u32; BLOCK]>,
    /// The buckets of this pass.
    first: usize,
    count: usize,
    matcher: Matcher,
}

impl Tally {
    /// Starts afresh, on the sets that fall to one of so many passes.
    pub fn begin(&mut self, pass: usize, passes: usize) {
        self.first = pass * BUCKETS / passes;
        self.count = (pass + 1) * BUCKETS / passes - self.first;
        self.buckets.resize(2 * self.count, Vec::new());
        self.buckets.iter_mut().for_each(Vec::clear);
        self.latest.resize(2 * self.count, [0; BLOCK]);
        self.lengths = vec![0; 2 * self.count];
        self.blocks.clear();
    }

    /// Adds sets, each after whether it belongs to the second list.
    #[inline(always)]
    pub fn add(&mut self, sets: impl Iterator<Item = (bool, u64)>) {
        let (latest, lengths, first) = (&mut self.latest[..], &mut self.lengths[..], self.first);
        for (is_second, set) in sets {
            // An odd factor takes different sets to different words.
            let mixed = set.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << WIDTH) - 1);
            let bucket = ((mixed >> 32) as usize).wrapping_sub(first) << 1 | usize::from(is_second);
            let Some((block, length)) = latest.get_mut(bucket).zip(lengths.get_mut(bucket)) else {
                continue;
            };
            let at = usize::from(*length) % BLOCK;
            (block[at], *length) = (mixed as u32, ((at + 1) % BLOCK) as u8);
            if at == BLOCK - 1 {
                self.buckets[bucket].push(self.blocks.len() as u32);
                self.blocks.push(*block);
            }
        }
    }

    pub fn pairs(&mut self, budget: &Budget) -> Result<u128, Stop> {
        let mut pairs = 0;
        let mut lists = [Vec::new(), Vec::new()];
        for bucket in 0..self.count {
            for (list, at) in lists.iter_mut().zip(2 * bucket..) {
                list.clear();
                self.buckets[at].iter().for_each(|&it| list.extend(&self.blocks[it as usize]));
                list.extend(&self.latest[at][..self.lengths[at].into()]);
            }
            if lists[0].len() > 1000 {
                budget.check()?;
            }
            pairs += u128::from(self.matcher.pairs(&mut lists));
        }
        Ok(pairs)
    }
}

/// Memory for matching the two lists of one bucket.
#[derive(Default)]
struct Matcher {
    sieve: Vec<u64>,
    /// Sets of the first list, each with how often it occurs.
    table: Vec<(u32, u32)>,
}

impl Matcher {
    fn pairs(&mut self, [firsts, seconds]: &mut [Vec<u32>; 2]) -> u64 {
        if firsts.is_empty() || seconds.is_empty() {
            return 0;
        }
        self.sift(firsts, seconds);
        self.sift(seconds, firsts);
        // A sparse table seldom has to look at a second entry.
        let size = (4 * firsts.len() + 2).next_power_of_two();
        self.table.clear();
        self.table.resize(size, (0, 0));
        let table = &mut self.table[..];
        let entry = |table: &[(u32, u32)], set: u32| {
            let mut at = (set >> (32 - size.ilog2().min(32))) as usize;
            while table[at].1.min(table[at].0 ^ set) != 0 {
                at = (at + 1) & (size - 1);
            }
            at
        };
        for &set in firsts.iter() {
            let at = entry(table, set);
            table[at] = (set, table[at].1 + 1);
        }
        seconds.iter().map(|&set| u64::from(table[entry(table, set)].1)).sum()
    }

    /// Drops nearly all the `sets` that are not among the `others`, as most are not. A bit for each
    /// costs far less than a place in the table.
    fn sift(&mut self, sets: &mut Vec<u32>, others: &[u32]) {
        let words = (others.len() / 4 + 2).next_power_of_two().min(1 << 26);
        self.sieve.clear();
        self.sieve.resize(words, 0);
        let (sieve, shift) = (&mut self.sieve[..], 26 - words.ilog2());
        let place = |set: u32| ((set >> shift) as usize / 64, 1 << ((set >> shift) % 64));
        others.iter().map(|&it| place(it)).for_each(|(word, bit)| sieve[word] |= bit);
        let mut kept = 0;
        for index in 0..sets.len() {
            let (word, bit) = place(sets[index]);
            sets[kept] = sets[index];
            kept += usize::from(sieve[word] & bit != 0);
        }
        sets.truncate(kept);
    }
}
