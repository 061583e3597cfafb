//! The kernels in AVX2. [`Kernels`](super::Kernels) says what each one does.
//!
//! Finding the numbers that complete a cluster compares sixteen sums an instruction:
//!
//! ```text
//! sums    | 212 | 340 | 275 | 401 | 198 | ... | 275 |   sixteen 16-bit lanes
//! wanted  | 275 | 275 | 275 | 275 | 275 | ... | 275 |   _mm256_set1_epi16
//! equal   |  0  |  0  | ~0  |  0  |  0  | ... | ~0  |   _mm256_cmpeq_epi16
//! mask      00    00    11    00    00    ...   11      _mm256_movemask_epi8
//! ```
//!
//! The mask's trailing zeros, halved, give the first lane that matches.

use std::arch::x86_64::*;
use std::ops::Range;

use super::{Mover, Partners, SPARE_SUMS, SWAP_LANES};

const SUM_LANES: usize = 16;

/// Proof that the processor has AVX2: [`Self::detect`] is the only way to get one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline]
    pub(super) fn extend_sums(
        self,
        longer: &mut [u16],
        shorter: &[u16],
        addends: &[i64],
        run_lengths: &[usize],
    ) {
        // SAFETY: `self` exists, so the processor has AVX2.
        unsafe { extend_sums(longer, shorter, addends, run_lengths) }
    }

    #[inline]
    pub(super) fn find_sum(self, sums: &[u16], range: Range<usize>, wanted: u16) -> Option<usize> {
        // SAFETY: `self` exists, so the processor has AVX2.
        unsafe { find_sum(sums, range, wanted) }
    }

    #[inline]
    pub(super) fn best_swap(self, mover: Mover, partners: Partners<'_>) -> Option<(f32, usize)> {
        // SAFETY: `self` exists, so the processor has AVX2.
        unsafe { best_swap(mover, partners) }
    }
}

#[target_feature(enable = "avx2")]
fn extend_sums(longer: &mut [u16], shorter: &[u16], addends: &[i64], run_lengths: &[usize]) {
    let (sources, _) = shorter.as_chunks::<SUM_LANES>();
    let mut start = 0;
    for (&addend, &length) in addends.iter().zip(run_lengths) {
        let addend = _mm256_set1_epi16(addend as i16);
        // What the last vector writes past this run, the next run overwrites.
        let (targets, _) = longer[start..start + length + SUM_LANES - 1].as_chunks_mut();
        for (to, from) in targets.iter_mut().zip(sources) {
            *to = lanes(_mm256_add_epi16(vector(from), addend));
        }
        start += length;
    }
}

#[target_feature(enable = "avx2")]
fn find_sum(sums: &[u16], range: Range<usize>, wanted: u16) -> Option<usize> {
    let wanted = _mm256_set1_epi16(wanted as i16);
    let (blocks, _) = sums[range.start..range.end + SPARE_SUMS - 1].as_chunks::<SPARE_SUMS>();
    for (index, block) in blocks.iter().enumerate() {
        let (vectors, _) = block.as_chunks::<SUM_LANES>();
        let equal = |at: usize| _mm256_cmpeq_epi16(vector(&vectors[at]), wanted);
        let (a, b, c, d) = (equal(0), equal(1), equal(2), equal(3));
        let any = _mm256_or_si256(_mm256_or_si256(a, b), _mm256_or_si256(c, d));
        if _mm256_movemask_epi8(any) != 0 {
            let mask = |equal| u128::from(_mm256_movemask_epi8(equal) as u32);
            let matches = mask(a) | mask(b) << 32 | mask(c) << 64 | mask(d) << 96;
            let position = range.start + index * SPARE_SUMS + matches.trailing_zeros() as usize / 2;
            return (position < range.end).then_some(position);
        }
    }
    None
}

/// The same operations as the scalar twin in the same order, so that each rounds alike.
#[target_feature(enable = "avx2")]
fn best_swap(mover: Mover, partners: Partners<'_>) -> Option<(f32, usize)> {
    let values = partners.values.as_chunks::<SWAP_LANES>().0;
    let slopes = &partners.slopes.as_chunks().0[..values.len()];
    let curvatures = &partners.curvatures.as_chunks().0[..values.len()];
    let noise = &partners.noise.as_chunks().0[..values.len()];
    let frozen_until = &partners.frozen_until.as_chunks().0[..values.len()];
    let (value, slope) = (_mm256_set1_ps(mover.value), _mm256_set1_ps(mover.slope));
    let (curvature, now) = (_mm256_set1_ps(mover.curvature), _mm256_set1_epi32(mover.now));
    let never = _mm256_set1_ps(f32::INFINITY);

    // Each lane keeps its own least score and the place that had it.
    let (mut least, mut best) = (never, _mm256_setzero_si256());
    let mut places = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    for at in 0..values.len() {
        let delta = _mm256_sub_ps(floats(&values[at]), value);
        let bend = _mm256_mul_ps(delta, _mm256_add_ps(curvature, floats(&curvatures[at])));
        let gain = _mm256_add_ps(_mm256_sub_ps(slope, floats(&slopes[at])), bend);
        let score = _mm256_add_ps(_mm256_mul_ps(delta, gain), floats(&noise[at]));
        let is_frozen = _mm256_castsi256_ps(_mm256_cmpgt_epi32(integers(&frozen_until[at]), now));
        let is_idle = _mm256_cmp_ps::<_CMP_EQ_OQ>(bend, _mm256_setzero_ps());
        // A barred lane becomes all ones, a NaN, which both the comparison and `min` ignore.
        let score = _mm256_or_ps(score, _mm256_or_ps(is_frozen, is_idle));
        let is_better = _mm256_castps_si256(_mm256_cmp_ps::<_CMP_LT_OQ>(score, least));
        best = _mm256_max_epi32(best, _mm256_and_si256(is_better, places));
        least = _mm256_min_ps(score, least);
        places = _mm256_add_epi32(places, _mm256_set1_epi32(SWAP_LANES as i32));
    }

    let mut overall = _mm256_min_ps(least, _mm256_permute2f128_ps::<1>(least, least));
    overall = _mm256_min_ps(overall, _mm256_permute_ps::<0b01_00_11_10>(overall));
    overall = _mm256_min_ps(overall, _mm256_permute_ps::<0b10_11_00_01>(overall));
    let is_worse = _mm256_castps_si256(_mm256_cmp_ps::<_CMP_GT_OQ>(least, overall));
    let mut first = _mm256_or_si256(best, is_worse);
    first = _mm256_min_epu32(first, _mm256_permute2x128_si256::<1>(first, first));
    first = _mm256_min_epu32(first, _mm256_shuffle_epi32::<0b01_00_11_10>(first));
    first = _mm256_min_epu32(first, _mm256_shuffle_epi32::<0b10_11_00_01>(first));
    let score = _mm256_cvtss_f32(overall);
    (score < f32::INFINITY).then(|| (score, _mm256_cvtsi256_si32(first) as usize))
}

#[inline]
fn vector(lanes: &[u16; SUM_LANES]) -> __m256i {
    // SAFETY: both types are 32 bytes of plain data, valid for any bits.
    unsafe { std::mem::transmute(*lanes) }
}

#[inline]
fn lanes(vector: __m256i) -> [u16; SUM_LANES] {
    // SAFETY: both types are 32 bytes of plain data, valid for any bits.
    unsafe { std::mem::transmute(vector) }
}

#[inline]
fn floats(lanes: &[f32; SWAP_LANES]) -> __m256 {
    // SAFETY: both types are 32 bytes of plain data, valid for any bits.
    unsafe { std::mem::transmute(*lanes) }
}

#[inline]
fn integers(lanes: &[i32; SWAP_LANES]) -> __m256i {
    // SAFETY: both types are 32 bytes of plain data, valid for any bits.
    unsafe { std::mem::transmute(*lanes) }
}
