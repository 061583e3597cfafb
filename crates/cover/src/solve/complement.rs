//! Pools that are their own mirror image.

/// What a number and its complement add up to, if each of the ascending `pool` has one.
pub(super) fn pair_sum(pool: &[i64]) -> Option<i64> {
    let sum = pool.first()? + pool.last()?;
    pool.iter().zip(pool.iter().rev()).all(|(low, high)| low + high == sum).then_some(sum)
}
