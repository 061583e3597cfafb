//! What a local search keeps up to date: where each number is, and which sums are wrong.

use fastrand::Rng;

/// Which blank holds the number of which rank, both ways round.
pub(super) struct Arrangement {
    pub blank_at: Vec<usize>,
    pub rank_of: Vec<usize>,
}

impl Arrangement {
    pub fn new(blank_at: Vec<usize>) -> Self {
        let mut rank_of = vec![0; blank_at.len()];
        for (rank, &blank) in blank_at.iter().enumerate() {
            rank_of[blank] = rank;
        }
        Self { blank_at, rank_of }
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

/// By how much each sum is over, and a list of those that are not right.
pub(super) struct Errors {
    amounts: Vec<i64>,
    wrong: Vec<usize>,
    /// Where each wrong sum stands in `wrong`.
    positions: Vec<usize>,
}

impl Errors {
    pub fn new(amounts: impl ExactSizeIterator<Item = i64>) -> Self {
        let count = amounts.len();
        let mut errors =
            Self { amounts: vec![0; count], wrong: Vec::new(), positions: vec![0; count] };
        amounts.enumerate().for_each(|(index, amount)| errors.add(index, amount));
        errors
    }

    pub fn amount(&self, index: usize) -> i64 {
        self.amounts[index]
    }

    pub fn wrong(&self) -> &[usize] {
        &self.wrong
    }

    pub fn add(&mut self, index: usize, change: i64) {
        let was_wrong = self.amounts[index] != 0;
        self.amounts[index] += change;
        match (was_wrong, self.amounts[index] != 0) {
            (false, true) => {
                self.positions[index] = self.wrong.len();
                self.wrong.push(index);
            }
            (true, false) => {
                let position = self.positions[index];
                self.wrong.swap_remove(position);
                if let Some(&moved) = self.wrong.get(position) {
                    self.positions[moved] = position;
                }
            }
            _ => {}
        }
    }
}

/// Metropolis's rule: accepts a `cost` with a chance of about e to the minus cost.
///
/// The exponential is a plain product, since libraries round theirs differently and a seed must
/// give the same answer everywhere.
pub(super) fn accepts(cost: f32, rng: &mut Rng) -> bool {
    let square = |x: f32| x * x;
    cost <= 0.0 || rng.f32() < square(square(square(square((1.0 - cost / 16.0).max(0.0)))))
}
