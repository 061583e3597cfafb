//! Partial fillings side by side, one a lane, so that every step is a loop over whole vectors.
//!
//! ```text
//!              lane 0   lane 1   ...  lane 63
//! free         the numbers not yet placed, a bit each
//! candidates   those still to be tried in the next chosen cell
//! words[0]     | sum | sum | sum |    running sums, several to a word; the last to be read
//! words[1]     | sum | sum |          lie in the first word, so deep loops carry few
//! ```
//!
//! A lane without candidates is dead. It computes rubbish, so all arithmetic on lanes wraps.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// As many as a `u64` has bits, which is then a set of lanes.
pub(super) const LANES: usize = 64;

pub(super) type Lanes<T> = [T; LANES];

/// A set of numbers in one machine word.
pub(super) trait Mask:
    Copy
    + Eq
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The greatest number that fits.
    const TOP: i32;
    const NONE: Self;
    /// What an operation on lanes of this width takes, against one on the narrowest.
    const COST: f64;

    /// The set of `number` alone; empty if it does not fit.
    fn only(number: i32) -> Self;
    fn from_wide(set: u128) -> Self;
    fn len(self) -> u32;
    /// Anything at all for the empty set.
    fn least(self) -> i32;
    fn without_least(self) -> Self;
    /// Each number taken from [`Self::TOP`].
    fn mirrored(self) -> Self;
    /// Each number less `amount`, which may be negative, as far as that fits.
    fn lowered(self, amount: i32) -> Self;
    /// All numbers from `least` on.
    fn from_on(least: i32) -> Self;

    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

macro_rules! mask {
    ($word:ty, $cost:expr, $least:expr) => {
        impl Mask for $word {
            const TOP: i32 = Self::BITS as i32 - 1;
            const NONE: Self = 0;
            const COST: f64 = $cost;

            #[inline(always)]
            fn only(number: i32) -> Self {
                Self::unbounded_shl(1, number as u32)
            }

            fn from_wide(set: u128) -> Self {
                set as Self
            }

            #[inline(always)]
            fn len(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn least(self) -> i32 {
                $least(self) as i32
            }

            #[inline(always)]
            fn without_least(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn mirrored(self) -> Self {
                self.reverse_bits()
            }

            #[inline(always)]
            fn lowered(self, amount: i32) -> Self {
                self.unbounded_shr(amount as u32) | self.unbounded_shl(amount.wrapping_neg() as u32)
            }

            #[inline(always)]
            fn from_on(least: i32) -> Self {
                Self::MAX.unbounded_shl(least.max(0) as u32)
            }
        }
    };
}

mask!(u32, 1.0, exponent_of_lowest_bit);
mask!(u64, 2.0, u64::trailing_zeros);
mask!(u128, 6.0, u128::trailing_zeros);

/// Vectors cannot count trailing zeros, but they can convert to floating point.
#[inline(always)]
fn exponent_of_lowest_bit(bits: u32) -> u32 {
    let lowest = (bits & bits.wrapping_neg()) as i32 as f32;
    (lowest.to_bits() >> 23 & 0xff).wrapping_sub(127)
}

/// The lanes whose set is not empty.
#[inline(always)]
pub(super) fn occupied<M: Mask>(sets: &Lanes<M>) -> u64 {
    let mut flags = [0_u8; LANES];
    for lane in 0..LANES {
        flags[lane] = u8::from(sets[lane] != M::NONE);
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather =
        |bytes: [u8; 8]| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let mut lanes = 0;
    for (index, &bytes) in flags.as_chunks().0.iter().enumerate() {
        lanes |= gather(bytes) << (8 * index);
    }
    lanes
}

/// Where a running sum lies in a lane's words, and how to read it.
#[derive(Clone, Copy, Hash)]
pub(super) struct Field {
    pub word: usize,
    pub shift: u32,
    pub mask: u32,
    /// All ones to read the field's complement, so that a sum and its negative share a field.
    pub flip: i32,
    pub offset: i32,
}

impl Field {
    pub const WHOLE_WORD: Self = Self { word: 0, shift: 0, mask: u32::MAX, flip: 0, offset: 0 };

    #[inline(always)]
    pub fn read(self, word: u32) -> i32 {
        ((word.wrapping_shr(self.shift) & self.mask) as i32 ^ self.flip).wrapping_add(self.offset)
    }
}

/// Sets `sums` to `words` plus `factor` times `numbers`.
#[inline(always)]
pub(super) fn add_multiple(
    sums: &mut Lanes<u32>,
    words: &Lanes<u32>,
    factor: u32,
    numbers: &Lanes<u32>,
) {
    for lane in 0..LANES {
        sums[lane] = words[lane].wrapping_add(factor.wrapping_mul(numbers[lane]));
    }
}
