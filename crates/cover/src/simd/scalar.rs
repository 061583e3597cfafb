//! The kernels for any processor. [`Kernels`](super::Kernels) says what each one does.

use std::ops::Range;

use super::{Mover, Partners};

pub(super) fn extend_sums(
    longer: &mut [u16],
    shorter: &[u16],
    addends: &[i64],
    run_lengths: &[usize],
) {
    let mut start = 0;
    for (&addend, &length) in addends.iter().zip(run_lengths) {
        for (to, from) in longer[start..start + length].iter_mut().zip(shorter) {
            *to = from.wrapping_add(addend as u16);
        }
        start += length;
    }
}

/// Compares four sums at a time as one 64-bit word, and two words a turn.
pub(super) fn find_sum(sums: &[u16], range: Range<usize>, wanted: u16) -> Option<usize> {
    const LOW_BITS: u64 = 0x0001_0001_0001_0001;
    const HIGH_BITS: u64 = LOW_BITS << 15;
    let pattern = u64::from(wanted) * LOW_BITS;
    // Subtracting one borrows through a field's high bit only if the field is zero.
    let zero_fields = |fields: &[u16]| {
        let word = fields.iter().rev().fold(0, |word, &field| word << 16 | u64::from(field));
        let differences = word ^ pattern;
        differences.wrapping_sub(LOW_BITS) & !differences
    };
    let (blocks, _) = sums[range.start..range.end + 7].as_chunks::<8>();
    let has_match =
        |block: &[u16; 8]| (zero_fields(&block[..4]) | zero_fields(&block[4..])) & HIGH_BITS != 0;
    let block = blocks.iter().position(has_match)?;
    let lane = blocks[block].iter().position(|&sum| sum == wanted)?;
    Some(range.start + 8 * block + lane).filter(|&position| position < range.end)
}

pub(super) fn best_swap(mover: Mover, partners: Partners<'_>) -> Option<(f32, usize)> {
    let count = partners.values.len();
    let (slopes, curvatures) = (&partners.slopes[..count], &partners.curvatures[..count]);
    let (noise, frozen_until) = (&partners.noise[..count], &partners.frozen_until[..count]);
    let (mut least, mut best) = (f32::INFINITY, None);
    for (place, value) in partners.values.iter().enumerate() {
        let delta = value - mover.value;
        let bend = delta * (mover.curvature + curvatures[place]);
        let score = delta * (mover.slope - slopes[place] + bend) + noise[place];
        if score < least && bend != 0.0 && frozen_until[place] <= mover.now {
            (least, best) = (score, Some(place));
        }
    }
    Some((least, best?))
}
