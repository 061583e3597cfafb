//! A running digest of whatever decides how a count is cut.

use std::cell::Cell;
use std::fmt;
use std::hash::{Hash, Hasher};

/// It is fed the plans and the pieces themselves, so any change to a planner shows in it.
#[derive(Clone, Debug, Default)]
pub(in crate::count) struct Cut(Cell<u64>);

impl Cut {
    pub fn of(value: &impl Hash) -> Self {
        let cut = Self::default();
        cut.note(value);
        cut
    }

    /// It takes `&self`, so that a lazy iterator can note what passes through it.
    pub fn note(&self, value: &impl Hash) {
        let mut words = Words(self.0.get());
        value.hash(&mut words);
        self.0.set(words.finish());
    }

    pub fn value(&self) -> u64 {
        self.0.get()
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.value())
    }
}

/// The usual hashers may change with their crates' versions, which would orphan saved counts.
struct Words(u64);

impl Words {
    #[inline]
    fn add(&mut self, word: u64) {
        // Adding 1 keeps a run of zeros from leaving no trace.
        let spread = (self.0 ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = spread ^ spread >> 32;
    }
}

impl Hasher for Words {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.add(u64::from_le_bytes(word)));
        if !rest.is_empty() {
            self.add(rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
