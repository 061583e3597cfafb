//! Finds a number's place in the pool in about one step.

use std::borrow::Cow;

/// An index of an ascending pool, in buckets of equal width: one value wide if the pool is dense.
#[derive(Clone)]
pub(crate) struct Ranks<'a> {
    numbers: Cow<'a, [i64]>,
    least: i64,
    bucket_bits: u32,
    /// For each bucket, and for one more, how many numbers lie below it.
    starts: Vec<u32>,
}

impl<'a> Ranks<'a> {
    pub fn new(numbers: &'a [i64]) -> Self {
        const BUCKETS_PER_NUMBER: usize = 8;
        const FEWEST_BUCKETS: usize = 4096;
        let least = numbers.first().copied().unwrap_or(0);
        let span = numbers.last().map_or(0, |greatest| greatest - least);
        let buckets = (BUCKETS_PER_NUMBER * numbers.len()).max(FEWEST_BUCKETS);
        let bucket_bits = (span / buckets as i64).checked_ilog2().map_or(0, |bits| bits + 1);
        let mut starts = Vec::with_capacity((span >> bucket_bits) as usize + 2);
        for (number, rank) in numbers.iter().zip(0..) {
            starts.resize(((number - least) >> bucket_bits) as usize + 1, rank);
        }
        starts.push(numbers.len() as u32);
        Self { numbers: numbers.into(), least, bucket_bits, starts }
    }

    pub fn into_owned(self) -> Ranks<'static> {
        Ranks { numbers: self.numbers.into_owned().into(), ..self }
    }

    /// How many numbers are smaller than `value`.
    #[inline]
    pub fn below(&self, value: i64) -> usize {
        let bucket = (value.saturating_sub(self.least).max(0) >> self.bucket_bits) as u64;
        let bucket = bucket.min(self.starts.len() as u64 - 1) as usize;
        let start = self.starts[bucket] as usize;
        if self.bucket_bits == 0 {
            return start;
        }
        let end = self.starts.get(bucket + 1).map_or(start, |&end| end as usize);
        start + self.numbers[start..end].partition_point(|&number| number < value)
    }

    /// The rank of `value`, if it is one of the numbers.
    #[inline]
    pub fn of(&self, value: i64) -> Option<usize> {
        let rank = self.below(value);
        (self.numbers.get(rank) == Some(&value)).then_some(rank)
    }

    /// The rank of the least number that is at least `value`, or else the last rank.
    #[inline]
    pub fn near(&self, value: i64) -> usize {
        self.below(value).min(self.numbers.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_counting_in_dense_and_sparse_pools() {
        let pools: [&[i64]; 4] = [&[], &[-2, -1, 0, 3], &[-9, 1, 2, 40_000, 40_001], &[5, 1 << 40]];
        for numbers in pools {
            let ranks = Ranks::new(numbers);
            let around = numbers.iter().flat_map(|&number| number - 20..number + 20);
            for value in around.chain([i64::MIN, i64::MAX]) {
                let smaller = numbers.iter().filter(|&&number| number < value).count();
                assert_eq!(ranks.below(value), smaller, "{value} in {numbers:?}");
            }
        }
    }
}
