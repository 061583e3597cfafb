//! Drops the sums that exclude nothing, and spells the others in one way.

use rustc_hash::FxHashMap;

use super::arithmetic::Reach;
use super::blanks::Problem;
use super::constraints::{Sum, saturate};

impl Problem {
    /// Drops each unknown sum that only one group has, since any filling gives it a value.
    ///
    /// One stays if it is the only such, and its blanks are all those that nothing else holds.
    /// They are twins with it or without it, and the numbers may force its value.
    pub fn drop_lone_unknowns(&mut self) {
        let mut sharers = FxHashMap::<u32, usize>::default();
        self.all_sums()
            .flat_map(|sum| sum.unknown)
            .for_each(|it| *sharers.entry(it).or_default() += 1);
        // A group of givens alone states its sum, which is soon seen to be forced.
        let full = self.all_sums().filter(|sum| sum.blanks.is_empty());
        full.flat_map(|sum| sum.unknown).for_each(|it| _ = sharers.remove(&it));
        sharers.retain(|_, count| *count == 1);
        if sharers.is_empty() {
            return;
        }
        let is_lone = |unknown: Option<u32>| unknown.is_some_and(|it| sharers.contains_key(&it));
        let mut is_held = vec![false; self.cells.len()];
        for sum in self.sums.iter().filter(|sum| !is_lone(sum.unknown)) {
            sum.blanks.iter().for_each(|&blank| is_held[blank] = true);
        }
        let loose = is_held.iter().filter(|&&is_held| !is_held).count();
        let is_the_rest =
            |blanks: &[usize]| blanks.len() == loose && blanks.iter().all(|&it| !is_held[it]);
        self.sums
            .retain(|sum| !is_lone(sum.unknown) || sharers.len() == 1 && is_the_rest(&sum.blanks));
        self.constraints
            .retain(|constraint| !constraint.sum().is_some_and(|it| is_lone(it.unknown)));
    }

    /// Narrows each range to what the free numbers reach, and drops a sum that repeats another or
    /// only says what all the numbers add up to.
    pub fn drop_repeats(&mut self) {
        let reach = Reach::of(self);
        for sum in self.sums.iter_mut().filter(|sum| sum.slack > 0) {
            let (least, greatest) = reach.of_any(sum.blanks.len());
            let from = sum.need.max(saturate(least));
            let to = sum.need.saturating_add(sum.slack).min(saturate(greatest));
            (sum.need, sum.slack) = (from, to.saturating_sub(from).max(0));
        }
        let all = self.numbers.len();
        let is_total =
            |sum: &Sum| sum.blanks.len() == all && reach.of_any(all).0 == sum.need.into();
        let (mut kept, mut place_of) = (Vec::<Sum>::new(), FxHashMap::default());
        for sum in self.sums.drain(..).filter(|sum| !(sum.is_exact() && is_total(sum))) {
            let mut blanks = sum.blanks.clone();
            blanks.sort_unstable();
            let asks = (blanks, sum.need, sum.slack, sum.unknown);
            let place = *place_of.entry(asks).or_insert(kept.len());
            match kept.get_mut(place) {
                Some(first) => first.peers = first.peers.min(sum.peers),
                None => kept.push(sum),
            }
        }
        self.sums = kept;
    }
}
