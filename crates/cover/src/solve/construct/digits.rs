//! Orders of the n digits along an axis in which chosen sets of them cancel.
//!
//! A digit is measured from the mean: -(n - 1)/2 to (n - 1)/2 for odd n, and for even n, doubled,
//! the odd numbers from 1 - n to n - 1.

use crate::runtime::Rng;

pub(super) type Digits = Vec<i32>;

/// For each cell, the rank of its number in the pool.
pub(super) type CellRanks = Vec<u32>;

/// For odd n, a digit for each residue modulo n, with f(-x) = -f(x). If 3 divides n > 3, each
/// class modulo 3 cancels, since a diagonal may then meet just one.
pub(super) fn odd_function(n: usize, rng: &mut Rng) -> Digits {
    let third = n / 3;
    let mut balanced = match third % 4 {
        _ if !n.is_multiple_of(3) || n == 3 => Vec::new(),
        3 => cancelling(&[1, 2, -3], 4, 1, third),
        _ => cancelling(&[1, 2, 6, -4, -5], 7, 1, third),
    };
    let mut is_taken = vec![false; n / 2 + 1];
    balanced.iter().for_each(|digit| is_taken[digit.unsigned_abs() as usize] = true);
    let others = (1..=n / 2).filter(|&digit| !is_taken[digit]).map(|digit| digit as i32);
    let mut others = any_signs(others, rng);
    rng.shuffle(&mut balanced);
    let mut table = vec![0; n];
    let places = (1..n).step_by(3).zip(balanced);
    places.for_each(|(at, digit)| (table[at], table[n - at]) = (digit, -digit));
    for at in 1..=n / 2 {
        if table[at] == 0 {
            table[at] = others.pop().unwrap_or_default();
            table[n - at] = -table[at];
        }
    }
    table
}

/// For 4 | n: each digit mirrors its negative, and past order 4 those at places 4k and 4k + 1
/// cancel.
pub(super) fn mirrored(n: usize, rng: &mut Rng) -> Digits {
    let mut half = match n % 8 {
        _ if n == 4 => any_signs([1, 3].into_iter(), rng),
        0 => cancelling(&[], 1, 2, n / 2),
        _ => cancelling(&[1, 3, 5, 9, -7, -11], 13, 2, n / 2),
    };
    rng.shuffle(&mut half);
    let mut digits = vec![0; n];
    let places = (0..n).filter(|at| at % 4 < 2).zip(half);
    places.for_each(|(at, digit)| (digits[at], digits[n - 1 - at]) = (digit, -digit));
    digits
}

/// For 4 | n: the second half negates the first. If 8 divides n > 8, the even places of a half
/// cancel, and so do the odd ones.
pub(super) fn opposed_halves(n: usize, rng: &mut Rng) -> Digits {
    let quarter = n / 4;
    let mut half = if n.is_multiple_of(8) && n > 8 {
        let starts: [&[i32]; 2] = match quarter % 4 {
            0 => [&[], &[]],
            _ => [&[1, 5, 15, -3, -7, -11], &[9, 19, 23, -13, -17, -21]],
        };
        let (used, more) = (starts[0].len() as i32, (quarter - starts[0].len()) as i32);
        let [even, odd] = [0, 1].map(|at| {
            let mut set = cancelling(starts[at], 4 * used + 1 + 2 * more * at as i32, 2, quarter);
            rng.shuffle(&mut set);
            set
        });
        even.into_iter().zip(odd).flat_map(<[i32; 2]>::from).collect()
    } else {
        any_signs((1..n as i32).step_by(2), rng)
    };
    half.extend(half.clone().into_iter().map(|digit| -digit));
    half
}

/// For 4 | n: runs of a, b, -a, -b.
pub(super) fn opposed_in_fours(n: usize, rng: &mut Rng) -> Digits {
    let half = any_signs((1..n as i32).step_by(2), rng);
    half.chunks(2).flat_map(|two| [two[0], two[1], -two[0], -two[1]]).collect()
}

/// `start`, then magnitudes from `next` on, `step` apart and signed + - - +, up to `count` in all.
pub(super) fn cancelling(start: &[i32], next: i32, step: i32, count: usize) -> Digits {
    let signed = (0..).map(|at| (next + at * step) * [1, -1, -1, 1][at as usize % 4]);
    start.iter().copied().chain(signed).take(count).collect()
}

fn any_signs(magnitudes: impl Iterator<Item = i32>, rng: &mut Rng) -> Digits {
    let mut digits: Digits =
        magnitudes.map(|digit| if rng.bool() { digit } else { -digit }).collect();
    rng.shuffle(&mut digits);
    digits
}
