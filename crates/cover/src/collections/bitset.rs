//! The one bitset, mostly of ranks in the pool.

const BITS: usize = u64::BITS as usize;

/// A set of ranks.
#[derive(Clone, Debug, Default)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    pub fn full(count: usize) -> Self {
        let mut set = Self::default();
        set.fill(count);
        set
    }

    /// Becomes the set of the ranks below `count`.
    pub fn fill(&mut self, count: usize) {
        self.words.clear();
        self.words.resize(count / BITS, u64::MAX);
        self.words.push((1 << (count % BITS)) - 1);
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn contains(&self, rank: usize) -> bool {
        self.words[rank / BITS] >> (rank % BITS) & 1 == 1
    }

    pub fn insert(&mut self, rank: usize) {
        self.words[rank / BITS] |= 1 << (rank % BITS);
    }

    pub fn remove(&mut self, rank: usize) {
        self.words[rank / BITS] &= !(1 << (rank % BITS));
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        ones(&self.words)
    }

    /// The least member that is at least `rank`.
    pub fn at_or_above(&self, rank: usize) -> Option<usize> {
        let mut index = rank / BITS;
        let mut word = self.words.get(index)? & u64::MAX << (rank % BITS);
        while word == 0 {
            index += 1;
            word = *self.words.get(index)?;
        }
        Some(index * BITS + word.trailing_zeros() as usize)
    }

    /// The greatest member that is less than `rank`, which is at most the set's original count.
    pub fn below(&self, rank: usize) -> Option<usize> {
        let mut index = rank / BITS;
        let mut word = self.words[index] & ((1 << (rank % BITS)) - 1);
        while word == 0 {
            index = index.checked_sub(1)?;
            word = self.words[index];
        }
        Some(index * BITS + word.ilog2() as usize)
    }
}

/// The positions of the set bits, ascending.
pub(crate) fn ones(words: &[u64]) -> impl Iterator<Item = usize> + '_ {
    words
        .iter()
        .enumerate()
        .flat_map(|(index, &word)| word_ones(word).map(move |bit| index * BITS + bit))
}

pub(crate) fn word_ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
