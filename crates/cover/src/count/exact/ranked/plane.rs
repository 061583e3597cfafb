//! The inner loop: adds the layer before to a *plane*, the states that differ only in their
//! last three sums.
//!
//! Call those sums `lead`, `first` and `second`. A plane has a row for each `lead`, in which
//! `first` falls as `second` rises. Wherever the newest number is taken from, two of these three
//! clusters are still the last two of the state, and the third picks out a line of the plane. So
//! every line receives a run of consecutive counts, and a rank is computed once for each line:
//!
//! | The number leaves | and the cluster is sorted | The line |
//! |---|---|---|
//! | `lead`, or an earlier cluster | before the last two | a row |
//! | `first` or `second` | after `lead` | a row |
//! | `first` or `second` | before `lead` | a column, with that sum fixed |

use std::cmp::Ordering;

use super::index::{Cursor, Index};
use super::source::{Source, Sums};
use crate::count::span::Span;

/// One row of a plane.
#[derive(Clone, Copy)]
pub(super) struct Line {
    firsts: Span,
    /// Less `first`, a state's place in the plane.
    origin: i64,
}

/// Some consecutive rows of a plane, with their counts of `width` limbs each.
pub(super) struct Plane<'a> {
    index: &'a Index,
    /// The position of `lead`.
    at: usize,
    /// The total of the three sums.
    left: i64,
    leads: Span,
    /// From the greatest `lead` down.
    rows: &'a [Line],
    firsts: Span,
    seconds: Span,
    number: i64,
    width: usize,
    out: &'a mut [u32],
}

impl<'a> Plane<'a> {
    /// The rows from `top` down that `out` has room for; `rows` is scratch space.
    #[inline(always)]
    pub(super) fn new(
        index: &'a Index,
        (left, top): (i64, i64),
        number: i64,
        width: usize,
        rows: &'a mut Vec<Line>,
        out: &'a mut [u32],
    ) -> Self {
        let at = index.levels.len() - 1;
        let (mut firsts, mut seconds) = (Span::EMPTY, Span::EMPTY);
        let (mut leads, mut states) = (Span { low: top + 1, high: top }, 0);
        rows.clear();
        while states * width < out.len() {
            let lead = leads.low - 1;
            let row = index.row.span(left - lead).at_least(index.least_after(at, lead));
            leads.low = lead;
            if row.is_empty() && rows.is_empty() {
                leads.high = lead - 1;
                continue;
            }
            rows.push(Line { firsts: row, origin: states as i64 + row.high });
            if !row.is_empty() {
                firsts = firsts.hull(row);
                seconds = seconds.hull(row.taken_from(left - lead));
                states += row.len();
            }
        }
        Self { index, at, left, leads, rows, firsts, seconds, number, width, out }
    }

    /// Adds the counts of `source`. Of `sums`, only those before `lead` are known.
    #[inline(always)]
    pub(super) fn add(&mut self, source: &Source, sums: &Sums) {
        let (at, number, start) = (self.at, self.number, source.index.start());
        let lead_level = &source.index.levels[at];
        if source.position < at {
            let reduced = sums[source.position] - number;
            if let Some(plane) = source.walk(start, 0..at, sums, reduced) {
                self.add_whole_rows(source, |lead| lead_level.step(plane, lead));
            }
            return;
        }
        let moved = source.first_moved.min(at);
        let Some(unmoved) = source.walk(start, 0..moved, sums, 0) else { return };
        let sorted_in = |sum: i64| source.walk(unmoved, moved..at + 1, sums, sum - number);
        if source.position == at {
            return self.add_whole_rows(source, sorted_in);
        }
        let order = source.count.cmp(&self.index.counts[at]);
        if order.is_le() {
            self.add_columns(source, order, sorted_in);
        }
        if order.is_ge()
            && let Some(plane) = source.walk(unmoved, moved..at, sums, i64::MAX)
        {
            self.add_shifted_rows(source, order, |lead| lead_level.step(plane, lead));
        }
    }

    /// The last two clusters are as they were.
    #[inline(always)]
    fn add_whole_rows(&mut self, source: &Source, find: impl Fn(i64) -> Option<Cursor>) {
        for (row, lead) in self.rows.iter().zip(self.leads.values().rev()) {
            if let Some(theirs) = find(lead) {
                self.add_run(row, row.firsts, source, theirs, 0);
            }
        }
    }

    /// One of the last two clusters gives up the number and stays after `lead`, with whose count
    /// its new one compares as `order`.
    #[inline(always)]
    fn add_shifted_rows(
        &mut self,
        source: &Source,
        order: Ordering,
        find: impl Fn(i64) -> Option<Cursor>,
    ) {
        for (row, lead) in self.rows.iter().zip(self.leads.values().rev()) {
            let Some(theirs) = find(lead) else { continue };
            let least_reduced = if order.is_eq() { lead + 1 } else { 0 };
            if source.position == self.at + 1 {
                let firsts = row.firsts.at_least(least_reduced + self.number);
                self.add_run(row, firsts, source, theirs, self.number);
                continue;
            }
            let firsts = row.firsts.at_most(theirs.left - least_reduced);
            // Above this `first`, the reduced `second` is sorted before it.
            let last_in_order = match source.count.cmp(&self.index.counts[self.at + 1]) {
                Ordering::Less => -1,
                Ordering::Equal => theirs.left >> 1,
                Ordering::Greater => theirs.left,
            };
            self.add_run(row, firsts.at_most(last_in_order), source, theirs, 0);
            self.add_reversed_run(row, firsts.at_least(last_in_order + 1), source, theirs);
        }
    }

    /// One of the last two clusters gives up the number and is sorted before `lead`.
    #[inline(always)]
    fn add_columns(
        &mut self,
        source: &Source,
        order: Ordering,
        find: impl Fn(i64) -> Option<Cursor>,
    ) {
        let (counts, width) = (&self.index.counts[self.at..], self.width);
        let (lead_ties, last_tie) = (counts[0] == counts[1], counts[1] == counts[2]);
        let from_first = source.position == self.at + 1;
        let mut columns = if from_first { self.firsts } else { self.seconds };
        if order.is_eq() {
            columns = columns.at_most(self.leads.high + self.number);
        }
        for sum in columns.values() {
            let Some(theirs) = find(sum) else { continue };
            let (rest, run) = (self.left - sum, source.index.row.span(theirs.left));
            let others = if from_first { self.seconds } else { self.firsts };
            let mut leads = self.leads.meet(run).meet(others.taken_from(rest));
            if order.is_eq() {
                leads = leads.at_least(sum - self.number);
            }
            if lead_ties {
                leads = leads.at_most(if from_first { sum } else { rest >> 1 });
            }
            if last_tie {
                leads =
                    if from_first { leads.at_most(rest - sum) } else { leads.at_least(rest - sum) };
            }
            if leads.is_empty() {
                continue;
            }
            let from = (theirs.rank + (run.high - leads.high) as usize) * width;
            let terms = source.limbs[from..][..leads.len() * width].chunks_exact(width);
            let rows = &self.rows[(self.leads.high - leads.high) as usize..];
            let (mut first, rise) = if from_first { (sum, 0) } else { (rest - leads.high, 1) };
            for (row, term) in rows.iter().zip(terms) {
                let to = row.origin.wrapping_sub(first) as usize;
                add(&mut self.out[to.wrapping_mul(width)..][..width], term);
                first = first.wrapping_add(rise);
            }
        }
    }

    /// Adds to each of `firsts` the count in their row whose own first sum is `shift` less.
    #[inline(always)]
    fn add_run(&mut self, row: &Line, firsts: Span, source: &Source, theirs: Cursor, shift: i64) {
        let run = source.index.row.span(theirs.left).shifted(shift);
        let firsts = firsts.meet(run);
        if !firsts.is_empty() {
            let limbs = firsts.len() * self.width;
            let from = (theirs.rank + (run.high - firsts.high) as usize) * self.width;
            let to = (row.origin - firsts.high) as usize * self.width;
            add(&mut self.out[to..][..limbs], &source.limbs[from..][..limbs]);
        }
    }

    /// Adds to each of `firsts` the count in their row that has it as its second sum.
    #[inline(always)]
    fn add_reversed_run(&mut self, row: &Line, firsts: Span, source: &Source, theirs: Cursor) {
        let run = source.index.row.span(theirs.left).taken_from(theirs.left);
        let firsts = firsts.meet(run);
        if !firsts.is_empty() {
            let (width, limbs) = (self.width, firsts.len() * self.width);
            let from = (theirs.rank + (firsts.low - run.low) as usize) * width;
            let to = (row.origin - firsts.high) as usize * width;
            let terms = source.limbs[from..][..limbs].chunks_exact(width).rev();
            for (count, term) in self.out[to..][..limbs].chunks_exact_mut(width).zip(terms) {
                add(count, term);
            }
        }
    }
}

/// Limbs keep enough spare bits for one term from every cluster, so this never wraps.
#[inline(always)]
fn add(out: &mut [u32], terms: &[u32]) {
    for (limb, term) in out.iter_mut().zip(terms) {
        *limb = limb.wrapping_add(*term);
    }
}
