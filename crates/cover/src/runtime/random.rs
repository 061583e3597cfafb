//! The one source of random numbers.
//!
//! xoshiro256++ keeps its values from version to version, and every draw here is made in 64 bits
//! whatever the width of `usize`, so a seed takes the same course on every machine.

use std::ops::{Bound, RangeBounds};

use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

/// Scrambles the bits of a value, for seeds and for colours.
#[inline]
pub(crate) fn mix(value: u64) -> u64 {
    SplitMix64::seed_from_u64(value).next_u64()
}

macro_rules! integer_draws {
    ($($integer:ident)*) => {$(
        /// A value in a range, which must not be empty.
        #[inline]
        pub fn $integer(&mut self, range: impl RangeBounds<$integer>) -> $integer {
            let low = match range.start_bound() {
                Bound::Included(&low) => low,
                Bound::Excluded(&low) => low + 1,
                Bound::Unbounded => $integer::MIN,
            };
            let high = match range.end_bound() {
                Bound::Included(&high) => high,
                Bound::Excluded(&high) => high - 1,
                Bound::Unbounded => $integer::MAX,
            };
            let count = u128::from(high.abs_diff(low) as u64) + 1;
            low.wrapping_add(((u128::from(self.0.next_u64()) * count) >> 64) as $integer)
        }
    )*};
}

impl Rng {
    pub fn with_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Another generator, seeded from this one.
    pub fn fork(&mut self) -> Self {
        Self::with_seed(self.0.next_u64())
    }

    integer_draws!(u8 u32 u64 usize i32 i64);

    #[inline]
    pub fn bool(&mut self) -> bool {
        self.0.next_u64() >> 63 == 1
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub fn f32(&mut self) -> f32 {
        (self.0.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub fn f64(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    #[inline]
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.usize(..items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.usize(..=index));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_published_values() {
        // The first value of Vigna's splitmix64 from a state of 0.
        assert_eq!(mix(0), 0xe220_a839_7b1d_cdaf);
        assert_eq!(Rng::with_seed(0).u64(..), 0x5317_5d61_490b_23df);
    }

    #[test]
    fn draws_fill_their_range_whatever_the_width() {
        let (mut narrow, mut wide) = (Rng::with_seed(1), Rng::with_seed(1));
        let mut seen = [false; 7];
        for _ in 0..200 {
            let value = narrow.i32(-3..=3);
            assert_eq!(wide.usize(..7) as i32, value + 3);
            seen[(value + 3) as usize] = true;
        }
        assert_eq!(seen, [true; 7]);
    }
}
