//! Narrows the pool of a problem of products to the divisors that can stand in it.
//!
//! Groups that share no blank and hold them all, as a square's rows do, fix the product of all the
//! blanks. Near the least product of a figure, few sets of numbers have it, and mostly none.

use num_bigint::BigUint;
use num_integer::Integer;
use rustc_hash::FxHashSet;

use crate::problem::Total;
use crate::tuning::divisors::MOST_STATES;

/// How many numbers are still to be chosen, and their product.
type State = (usize, BigUint);

/// Those of the positive, ascending `numbers` that the blanks may hold, given these `stated` products.
pub(super) fn usable(numbers: &[i64], blanks: usize, stated: &[(&Total, i64)]) -> Vec<i64> {
    let (mut is_held, mut product) = (vec![false; blanks], BigUint::ONE);
    for (total, stated) in stated {
        if total.blanks.iter().all(|&blank| !is_held[blank]) {
            total.blanks.iter().for_each(|&blank| is_held[blank] = true);
            product *= (i128::from(*stated) / total.base).unsigned_abs();
        }
    }
    if stated.iter().flat_map(|it| &it.0.blanks).collect::<FxHashSet<_>>().len() < blanks {
        return numbers.to_vec();
    }
    let divides = |&number: &i64| stated.iter().any(|it| it.1 % number == 0);
    let divisors: Vec<i64> = numbers.iter().copied().filter(divides).collect();
    let is_fixed = !is_held.contains(&false);
    is_fixed.then(|| in_some_set(&divisors, (blanks, product))).flatten().unwrap_or(divisors)
}

/// The numbers of the sets that reach this state's size and product. `None` if that is much work.
fn in_some_set(numbers: &[i64], start: State) -> Option<Vec<i64>> {
    let taking = |(count, product): &State, number: i64| {
        let (rest, remainder) = product.div_rem(&number.unsigned_abs().into());
        (remainder == BigUint::ZERO).then_some((count.checked_sub(1)?, rest))
    };
    let (blanks, mut work) = (start.0, 0);
    let mut layers = vec![FxHashSet::from_iter([start])];
    for (index, &number) in numbers.iter().enumerate() {
        // The least product of so many of the later numbers.
        let mut least = vec![BigUint::ONE];
        for later in numbers[index + 1..].iter().take(blanks) {
            least.push(&least[least.len() - 1] * later.unsigned_abs());
        }
        let next = layers[index].iter().flat_map(|it| [Some(it.clone()), taking(it, number)]);
        let next = next.flatten().filter(|it| least.get(it.0).is_some_and(|least| *least <= it.1));
        layers.push(next.collect());
        work += least.len() + layers[index + 1].len();
        if work > MOST_STATES {
            return None;
        } else if layers[index + 1].is_empty() {
            return Some(Vec::new());
        }
    }
    let (mut ending, mut used) = (FxHashSet::from_iter([(0, BigUint::ONE)]), Vec::new());
    for (layer, &number) in layers.into_iter().zip(numbers).rev() {
        let takes = |state: &State| taking(state, number).is_some_and(|it| ending.contains(&it));
        used.extend(layer.iter().any(takes).then_some(number));
        ending = layer.into_iter().filter(|it| ending.contains(it) || takes(it)).collect();
    }
    used.reverse();
    Some(used)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collections::word_ones;
    use crate::runtime::Rng;

    #[test]
    fn just_the_numbers_of_some_set_are_kept() {
        let (mut rng, mut narrowed) = (Rng::with_seed(1), 0);
        for _ in 0..500 {
            let mut numbers: Vec<i64> = (0..9).map(|_| rng.i64(1..=24)).collect();
            numbers.sort_unstable();
            let product = |set: u64| word_ones(set).map(|at| numbers[at]).product::<i64>();
            let (size, wanted) = (rng.u32(1..6), product(rng.u64(..512)));
            let sets = (0..512_u64).filter(|&it| it.count_ones() == size && product(it) == wanted);
            let used = sets.fold(0, |used, set| used | set);
            let expected: Vec<i64> = word_ones(used).map(|at| numbers[at]).collect();
            let kept = in_some_set(&numbers, (size as usize, wanted.unsigned_abs().into()));
            narrowed += usize::from(!expected.is_empty());
            assert_eq!(kept, Some(expected), "{size} of {numbers:?} make {wanted}");
        }
        assert!(narrowed > 50, "{narrowed}");
    }
}
