//! The search's inner loops, each in AVX2 and as a scalar twin that gives the same answer.
//!
//! The processor is examined once per search. This is the only module with `unsafe` code.

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod avx2;
mod scalar;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

use crate::search::Simd;

/// How many entries a table of sums must have to spare at its end. Kernels work in whole
/// vectors, so they read and write up to this far past the entries that they are asked about.
pub(crate) const SPARE_SUMS: usize = 64;

/// The swap kernel works on a multiple of this many places.
pub(crate) const SWAP_LANES: usize = 8;

/// The implementation that a search runs on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernels {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

/// The number that is to be swapped away, and its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub value: f32,
    pub slope: f32,
    pub curvature: f32,
    /// The step that the search is at.
    pub now: i32,
}

/// The places that a [`Mover`] could swap with: one entry a place in each slice.
#[derive(Clone, Copy)]
pub(crate) struct Partners<'a> {
    pub values: &'a [f32],
    pub slopes: &'a [f32],
    pub curvatures: &'a [f32],
    /// Added to the score, to break ties and shake the search.
    pub noise: &'a [f32],
    /// The first step at which the place may move again.
    pub frozen_until: &'a [i32],
}

impl Kernels {
    pub fn detect(simd: Simd) -> Self {
        static IS_FORBIDDEN: LazyLock<bool> =
            LazyLock::new(|| std::env::var_os("CHILJA_SIMD").is_some_and(|value| value == "off"));
        if simd == Simd::Off || *IS_FORBIDDEN {
            return Self::Scalar;
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Scalar
    }

    pub fn is_avx2(self) -> bool {
        !matches!(self, Self::Scalar)
    }

    /// Fills `longer` with one run for each addend: that addend plus each of the first
    /// `run_lengths[i]` entries of `shorter`, modulo 2^16.
    #[inline]
    pub fn extend_sums(
        self,
        longer: &mut [u16],
        shorter: &[u16],
        addends: &[i64],
        run_lengths: &[usize],
    ) {
        match self {
            Self::Scalar => scalar::extend_sums(longer, shorter, addends, run_lengths),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.extend_sums(longer, shorter, addends, run_lengths),
        }
    }

    /// The first position in `range` at which `sums` holds `wanted`.
    #[inline]
    pub fn find_sum(self, sums: &[u16], range: Range<usize>, wanted: u16) -> Option<usize> {
        match self {
            Self::Scalar => scalar::find_sum(sums, range, wanted),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.find_sum(sums, range, wanted),
        }
    }

    /// The least score of a swap and the first place that has it.
    ///
    /// With δ the partner's value less the mover's, the score is δ × the difference of their
    /// slopes + δ² × the sum of their curvatures + noise. Frozen places are passed over, and so
    /// are swaps that change no sum, which have no second term.
    #[inline]
    pub fn best_swap(self, mover: Mover, partners: Partners<'_>) -> Option<(f32, usize)> {
        match self {
            Self::Scalar => scalar::best_swap(mover, partners),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.best_swap(mover, partners),
        }
    }
}
