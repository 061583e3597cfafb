//! The state that every search by swaps works on, in solving and in repairing.

use crate::runtime::{Meter, Rng};

/// Every number in a place, and how far each sum is from right. The places are the blanks, and
/// after them one for each spare number. A number's *rank* is its index in `numbers`.
pub(crate) struct Swaps<'a> {
    pub numbers: &'a [i64],
    pub place_of: Vec<usize>,
    pub rank_at: Vec<usize>,
    /// By how much each sum is over.
    pub errors: Vec<i64>,
    pub wrong: IndexSet,
}

impl<'a> Swaps<'a> {
    /// The numbers in these places, with so many sums that are taken to be right.
    pub fn new(numbers: &'a [i64], place_of: Vec<usize>, sums: usize) -> Self {
        let mut rank_at = vec![0; place_of.len()];
        place_of.iter().enumerate().for_each(|(rank, &place)| rank_at[place] = rank);
        Self { numbers, place_of, rank_at, errors: vec![0; sums], wrong: IndexSet::new(sums) }
    }

    pub fn random(numbers: &'a [i64], sums: usize, rng: &mut Rng) -> Self {
        let mut place_of: Vec<usize> = (0..numbers.len()).collect();
        rng.shuffle(&mut place_of);
        Self::new(numbers, place_of, sums)
    }

    #[inline]
    pub fn number_at(&self, place: usize) -> i64 {
        self.numbers[self.rank_at[place]]
    }

    /// What some terms, as `(place, coefficient)`, add up to.
    pub fn total(&self, terms: impl Iterator<Item = (usize, i64)>) -> i64 {
        terms.map(|(place, coefficient)| coefficient * self.number_at(place)).sum()
    }

    #[inline]
    pub fn add_error(&mut self, sum: usize, change: i64) {
        self.errors[sum] += change;
        self.wrong.set(sum, self.errors[sum] != 0);
    }

    /// Exchanges the numbers of two ranks. `changed` gives the sums that this changes, with the
    /// multiple of the first place's gain by which it does.
    #[inline(always)]
    pub fn swap(&mut self, ranks: [usize; 2], changed: impl Iterator<Item = (usize, i64)>) {
        let gain = self.numbers[ranks[1]] - self.numbers[ranks[0]];
        changed.for_each(|(sum, times)| self.add_error(sum, times * gain));
        self.exchange(ranks);
    }

    /// The same for a search that works out the errors itself.
    #[inline]
    pub fn exchange(&mut self, [first, second]: [usize; 2]) {
        self.place_of.swap(first, second);
        self.rank_at[self.place_of[first]] = first;
        self.rank_at[self.place_of[second]] = second;
    }

    /// Counts a step in the statistics.
    #[inline]
    pub fn count_step(&self, meter: &mut Meter) {
        meter.nodes += 1;
        meter.fewest_wrong = meter.fewest_wrong.min(self.wrong.items().len());
    }

    /// The numbers in so many blanks.
    pub fn values(&self, blanks: usize) -> Vec<i64> {
        (0..blanks).map(|blank| self.number_at(blank)).collect()
    }
}

/// A set of small integers from which one can be drawn at random.
pub(crate) struct IndexSet {
    items: Vec<usize>,
    /// Where each member stands in `items`.
    positions: Vec<Option<u32>>,
}

impl IndexSet {
    pub fn new(bound: usize) -> Self {
        Self { items: Vec::new(), positions: vec![None; bound] }
    }

    pub fn items(&self) -> &[usize] {
        &self.items
    }

    pub fn set(&mut self, item: usize, is_member: bool) {
        match (self.positions[item], is_member) {
            (None, true) => {
                self.positions[item] = Some(self.items.len() as u32);
                self.items.push(item);
            }
            (Some(position), false) => {
                self.items.swap_remove(position as usize);
                if let Some(&moved) = self.items.get(position as usize) {
                    self.positions[moved] = Some(position);
                }
                self.positions[item] = None;
            }
            _ => {}
        }
    }
}

/// Metropolis's rule: accepts a `cost` with a chance of about e to the minus cost.
///
/// The exponential is a plain product, since libraries round theirs differently and a seed must
/// give the same answer everywhere.
pub(crate) fn accepts(cost: f32, rng: &mut Rng) -> bool {
    let square = |x: f32| x * x;
    cost <= 0.0 || rng.f32() < square(square(square(square((1.0 - cost / 16.0).max(0.0)))))
}
