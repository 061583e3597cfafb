//! What the searches by swaps share, in solving and in repairing.

use crate::runtime::Rng;

/// Which blank holds the number of which rank, both ways round.
pub(crate) struct Arrangement {
    pub blank_at: Vec<usize>,
    pub rank_of: Vec<usize>,
}

impl Arrangement {
    pub fn new(blank_at: Vec<usize>) -> Self {
        Self { rank_of: inverse(&blank_at), blank_at }
    }

    pub fn of_ranks(rank_of: Vec<usize>) -> Self {
        Self { blank_at: inverse(&rank_of), rank_of }
    }

    pub fn random(blanks: usize, rng: &mut Rng) -> Self {
        let mut blank_at: Vec<usize> = (0..blanks).collect();
        rng.shuffle(&mut blank_at);
        Self::new(blank_at)
    }

    /// Exchanges the numbers of two ranks.
    pub fn swap(&mut self, first: usize, second: usize) {
        self.blank_at.swap(first, second);
        self.rank_of[self.blank_at[first]] = first;
        self.rank_of[self.blank_at[second]] = second;
    }

    /// The number in each blank.
    pub fn values(&self, numbers: &[i64]) -> Vec<i64> {
        self.rank_of.iter().map(|&rank| numbers[rank]).collect()
    }
}

fn inverse(permutation: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; permutation.len()];
    for (from, &to) in permutation.iter().enumerate() {
        inverse[to] = from;
    }
    inverse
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
