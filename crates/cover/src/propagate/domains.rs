//! The numbers that each blank may still take, as bitsets of ranks that can be restored.

use std::ops::Range;

use crate::collections::{BitSet, ones, word_ones};

const BITS: usize = u64::BITS as usize;

/// A blank has no number left, or a sum cannot be met.
#[derive(Debug)]
pub(super) struct Conflict;

#[derive(Clone)]
pub(super) struct Domains {
    /// The words in one blank's set.
    width: usize,
    words: Vec<u64>,
    extents: Vec<Extent>,
    /// How many blanks have several ranks.
    open: usize,
    /// Each change: the blank, the word within its set, and the bits that were taken out.
    trail: Vec<(u32, u32, u64)>,
    /// The blanks changed since they were last taken, each once.
    changed: Vec<usize>,
    is_changed: Vec<bool>,
}

/// What the rules ask most often of a set: its size, and its lowest and highest rank.
#[derive(Clone, Copy)]
struct Extent {
    size: u32,
    lowest: u32,
    highest: u32,
}

impl Extent {
    /// From the first and the last word that hold a rank, each with its index.
    fn within(size: u32, first: (usize, u64), last: (usize, u64)) -> Self {
        let lowest = (first.0 * BITS) as u32 + first.1.trailing_zeros();
        Self { size, lowest, highest: (last.0 * BITS) as u32 + last.1.ilog2() }
    }
}

impl Domains {
    /// So many blanks that may each take any of so many ranks, all marked as changed.
    pub fn new(blanks: usize, ranks: usize) -> Self {
        let (width, size) = (ranks.div_ceil(BITS), ranks as u32);
        Self {
            width,
            words: BitSet::full(ranks).words()[..width].repeat(blanks),
            extents: vec![Extent { size, lowest: 0, highest: size.saturating_sub(1) }; blanks],
            open: if ranks > 1 { blanks } else { 0 },
            trail: Vec::new(),
            changed: (0..blanks).collect(),
            is_changed: vec![true; blanks],
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn open(&self) -> usize {
        self.open
    }

    pub fn words(&self, blank: usize) -> &[u64] {
        &self.words[blank * self.width..][..self.width]
    }

    pub fn size(&self, blank: usize) -> usize {
        self.extents[blank].size as usize
    }

    pub fn ranks(&self, blank: usize) -> impl Iterator<Item = usize> + '_ {
        ones(self.words(blank))
    }

    pub fn contains(&self, blank: usize, rank: usize) -> bool {
        self.words[blank * self.width + rank / BITS] >> (rank % BITS) & 1 == 1
    }

    pub fn lowest(&self, blank: usize) -> usize {
        self.extents[blank].lowest as usize
    }

    pub fn highest(&self, blank: usize) -> usize {
        self.extents[blank].highest as usize
    }

    pub fn remove(&mut self, blank: usize, rank: usize) -> Result<(), Conflict> {
        self.remove_bits(blank, rank / BITS, 1 << (rank % BITS))
    }

    /// Most calls change nothing, which the extent shows.
    #[inline(always)]
    pub fn keep_range(&mut self, blank: usize, ranks: Range<usize>) -> Result<(), Conflict> {
        let is_within = ranks.start <= self.lowest(blank) && self.highest(blank) < ranks.end;
        if is_within { Ok(()) } else { self.cut_to(blank, ranks) }
    }

    fn cut_to(&mut self, blank: usize, ranks: Range<usize>) -> Result<(), Conflict> {
        let mut words = self.words_in_use(blank);
        words.try_for_each(|index| self.remove_bits(blank, index, !bits(&ranks, index)))
    }

    fn words_in_use(&self, blank: usize) -> Range<usize> {
        self.lowest(blank) / BITS..self.highest(blank) / BITS + 1
    }

    pub fn remove_range(&mut self, blank: usize, ranks: Range<usize>) -> Result<(), Conflict> {
        let mut words = ranks.start / BITS..ranks.end.div_ceil(BITS);
        words.try_for_each(|index| self.remove_bits(blank, index, bits(&ranks, index)))
    }

    /// Keeps the ranks that `is_supported` accepts.
    pub fn retain(
        &mut self,
        blank: usize,
        mut is_supported: impl FnMut(&Self, usize) -> bool,
    ) -> Result<(), Conflict> {
        for index in self.words_in_use(blank) {
            let mut unsupported = 0;
            for bit in word_ones(self.words(blank)[index]) {
                unsupported |= u64::from(!is_supported(self, index * BITS + bit)) << bit;
            }
            self.remove_bits(blank, index, unsupported)?;
        }
        Ok(())
    }

    /// Takes out some of the ranks in one word. Each set keeps at least one rank.
    #[inline]
    pub fn remove_bits(&mut self, blank: usize, index: usize, bits: u64) -> Result<(), Conflict> {
        match self.words[blank * self.width + index] & bits {
            0 => Ok(()),
            removed => self.take_out(blank, index, removed),
        }
    }

    fn take_out(&mut self, blank: usize, index: usize, removed: u64) -> Result<(), Conflict> {
        let words = &mut self.words[blank * self.width..][..self.width];
        let Extent { size, lowest, highest } = self.extents[blank];
        let size = size - removed.count_ones();
        if size == 0 {
            return Err(Conflict);
        }
        words[index] &= !removed;
        self.open -= usize::from(size == 1);
        let (mut first, mut last) = (lowest as usize / BITS, highest as usize / BITS);
        while words[first] == 0 {
            first += 1;
        }
        while words[last] == 0 {
            last -= 1;
        }
        self.extents[blank] = Extent::within(size, (first, words[first]), (last, words[last]));
        self.trail.push((blank as u32, index as u32, removed));
        if !std::mem::replace(&mut self.is_changed[blank], true) {
            self.changed.push(blank);
        }
        Ok(())
    }

    /// Whether the extents and the count of undecided blanks are those of the sets.
    pub fn is_consistent(&self) -> bool {
        let blanks = || 0..self.extents.len();
        let has_extent = |blank| {
            let ranks = || self.ranks(blank);
            (ranks().count(), ranks().next(), ranks().last())
                == (self.size(blank), Some(self.lowest(blank)), Some(self.highest(blank)))
        };
        blanks().all(has_extent) && blanks().filter(|&it| self.size(it) > 1).count() == self.open
    }

    pub fn has_changed(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn take_changed(&mut self) -> Option<usize> {
        self.changed.pop().inspect(|&blank| self.is_changed[blank] = false)
    }

    /// Makes every change so far final.
    pub fn commit(&mut self) {
        self.trail.clear();
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Goes back to a [`Self::mark`], at which nothing was waiting to be taken.
    pub fn restore(&mut self, mark: usize) {
        while self.take_changed().is_some() {}
        for (blank, index, removed) in self.trail.drain(mark..) {
            self.words[blank as usize * self.width + index as usize] |= removed;
            let (old, word) = (&mut self.extents[blank as usize], (index as usize, removed));
            let back = Extent::within(old.size + removed.count_ones(), word, word);
            self.open += usize::from(old.size == 1);
            old.size = back.size;
            (old.lowest, old.highest) =
                (old.lowest.min(back.lowest), old.highest.max(back.highest));
        }
    }
}

/// The bits of one word that stand for `ranks`.
#[inline]
fn bits(ranks: &Range<usize>, index: usize) -> u64 {
    let from = |rank: usize| u64::MAX.unbounded_shl(rank.saturating_sub(index * BITS) as u32);
    from(ranks.start) & !from(ranks.end)
}
