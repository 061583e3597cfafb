//! Computes the counts of one index from those of the layer before it.
//!
//! The newest number lies in one of the clusters, so a state's count is the total, over its
//! clusters, of the count of the state without that number there. States that share their first
//! sums are consecutive, so the array falls into parts that threads fill without meeting.

use rayon::prelude::*;

use super::index::Index;
use super::layer::{Layer, carry};
use super::plane::{Line, Plane};
use super::source::{Source, Sums, unknown_sums};
use crate::runtime::{Budget, Stop};
use crate::tuning::ranked_pull::TASK_LIMBS;

/// The states that share the sums before `position`, and have at most `top` there.
#[derive(Clone, Copy)]
struct Part {
    position: usize,
    top: i64,
    /// The total of the sums from `position` on.
    left: i64,
}

pub(super) struct Pull<'a> {
    index: &'a Index,
    sources: Vec<Source<'a>>,
    number: i64,
    /// Limbs to a count.
    width: usize,
}

impl<'a> Pull<'a> {
    /// Prepares to add `number` to the states of `previous`.
    pub(super) fn new(index: &'a Index, previous: &'a Layer, number: i64) -> Self {
        let sources = (0..index.counts.len())
            .filter_map(|position| Source::new(&index.counts, position, previous))
            .collect();
        Self { index, sources, number, width: previous.width() }
    }

    /// Overwrites `out` with the counts, and returns the bits set in any of their top limbs.
    pub(super) fn run(&self, out: &mut [u32], budget: &Budget) -> Result<u32, Stop> {
        self.split(self.part(0, self.index.start().left), unknown_sums(), out, budget)
    }

    fn part(&self, position: usize, left: i64) -> Part {
        Part { position, top: self.index.levels[position].sums().high, left }
    }

    fn is_plane(&self, part: Part) -> bool {
        part.position + 1 == self.index.levels.len()
    }

    /// Cuts `out` between sums, into pieces of `least` limbs or more, each with its top sum.
    fn cut<'o>(
        &self,
        part: Part,
        least: usize,
        mut out: &'o mut [u32],
    ) -> impl Iterator<Item = (i64, &'o mut [u32])> {
        let level = &self.index.levels[part.position];
        let limbs_of =
            move |sum| (level.ways(part.left, sum) - level.ways(part.left, sum + 1)) * self.width;
        let mut sum = part.top;
        std::iter::from_fn(move || {
            let (mut top, mut limbs) = (sum, 0);
            while limbs < least.min(out.len()) {
                top = if limbs == 0 { sum } else { top };
                limbs += limbs_of(sum);
                sum -= 1;
            }
            (limbs > 0).then(|| out.split_off_mut(..limbs).map(|piece| (top, piece)))?
        })
    }

    fn split(&self, part: Part, sums: Sums, out: &mut [u32], budget: &Budget) -> Result<u32, Stop> {
        let fill = |part, out: &mut [u32]| {
            budget.store(out.len() / self.width)?;
            out.fill(0);
            self.fill(part, &mut { sums }, &mut Vec::new(), out);
            Ok(carry(out, self.width))
        };
        if out.len() <= TASK_LIMBS {
            return fill(part, out);
        }
        let least = if self.is_plane(part) { TASK_LIMBS } else { 1 };
        let pieces: Vec<_> = self.cut(part, least, out).collect();
        let top_bits = pieces.into_par_iter().map(|(top, piece)| {
            if self.is_plane(part) {
                return fill(Part { top, ..part }, piece);
            }
            let mut sums = sums;
            sums[part.position] = top;
            self.split(self.part(part.position + 1, part.left - top), sums, piece, budget)
        });
        top_bits.try_reduce(|| 0, |a, b| Ok(a | b))
    }

    fn fill(&self, part: Part, sums: &mut Sums, rows: &mut Vec<Line>, out: &mut [u32]) {
        if self.is_plane(part) {
            // Constant widths let the compiler unroll the common cases.
            return match self.width {
                1 => self.fill_plane(part, sums, rows, out, 1),
                2 => self.fill_plane(part, sums, rows, out, 2),
                width => self.fill_plane(part, sums, rows, out, width),
            };
        }
        for (sum, piece) in self.cut(part, 1, out) {
            sums[part.position] = sum;
            self.fill(self.part(part.position + 1, part.left - sum), sums, rows, piece);
        }
    }

    #[inline(always)]
    fn fill_plane(
        &self,
        part: Part,
        sums: &Sums,
        rows: &mut Vec<Line>,
        out: &mut [u32],
        width: usize,
    ) {
        let mut plane =
            Plane::new(self.index, (part.left, part.top), self.number, width, rows, out);
        for source in &self.sources {
            plane.add(source, sums);
        }
    }
}
