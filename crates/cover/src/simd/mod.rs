//! The search's inner loops, each over lanes and as a scalar twin that gives the same answer.
//!
//! The lanes are AVX2's, NEON's or WebAssembly's. The processor is examined once per search.

mod lanes;
mod scalar;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

use fearless_simd::{Level, Simd as _};

use crate::runtime::Simd;

cfg_select! {
    any(target_arch = "x86", target_arch = "x86_64") => {
        type Lanes = fearless_simd::Avx2;
        const LANES: (&str, fn(Level) -> Option<Lanes>) = ("avx2", Level::as_avx2);
    }
    target_arch = "aarch64" => {
        type Lanes = fearless_simd::Neon;
        const LANES: (&str, fn(Level) -> Option<Lanes>) = ("neon", Level::as_neon);
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        type Lanes = fearless_simd::WasmSimd128;
        const LANES: (&str, fn(Level) -> Option<Lanes>) = ("simd128", Level::as_wasm_simd128);
    }
    _ => {
        type Lanes = fearless_simd::Fallback;
        const LANES: (&str, fn(Level) -> Option<Lanes>) = ("scalar", |_| None);
    }
}

/// How many entries a table of sums must have to spare at its end. Kernels work in whole
/// vectors, so they read and write up to this far past the entries that they are asked about.
pub(crate) const SPARE_SUMS: usize = 64;

/// The swap kernel works on a multiple of this many places.
pub(crate) const SWAP_LANES: usize = 8;

/// The implementation that a search runs on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kernels(Option<Lanes>);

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
        Self(if simd == Simd::Off || *IS_FORBIDDEN { None } else { LANES.1(Level::new()) })
    }

    /// The name of the instruction set.
    pub fn name(self) -> &'static str {
        self.0.map_or("scalar", |_| LANES.0)
    }

    /// Runs `work` compiled for the lanes, and for the bit instructions that come with them. That
    /// holds for what is inlined into it, so mark it and its callees `#[inline(always)]`.
    #[inline]
    pub fn vectorized<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Some(simd) => simd.vectorize(work),
            None => work(),
        }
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
        match self.0 {
            Some(simd) => simd.vectorize(
                #[inline(always)]
                || lanes::extend_sums(simd, longer, shorter, addends, run_lengths),
            ),
            None => scalar::extend_sums(longer, shorter, addends, run_lengths),
        }
    }

    /// The first position in `range` at which `sums` holds `wanted`.
    #[inline]
    pub fn find_sum(self, sums: &[u16], range: Range<usize>, wanted: u16) -> Option<usize> {
        match self.0 {
            Some(simd) => simd.vectorize(
                #[inline(always)]
                || lanes::find_sum(simd, sums, range, wanted),
            ),
            None => scalar::find_sum(sums, range, wanted),
        }
    }

    /// The least score of a swap and the first place that has it.
    ///
    /// With δ the partner's value less the mover's, the score is δ × the difference of their
    /// slopes + δ² × the sum of their curvatures + noise. Frozen places are passed over, and so
    /// are swaps that change no sum, which have no second term.
    #[inline]
    pub fn best_swap(self, mover: Mover, partners: Partners<'_>) -> Option<(f32, usize)> {
        match self.0 {
            Some(simd) => simd.vectorize(
                #[inline(always)]
                || lanes::best_swap(simd, mover, partners),
            ),
            None => scalar::best_swap(mover, partners),
        }
    }
}
