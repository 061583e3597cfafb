//! A Franklin square of order n = 4m, for odd m from 5.
//!
//! Measured from the mean and doubled, the cell at (i, j) holds ±u(j) ± v(i), with the signs of i
//! even and of j even, so each 2 × 2 block cancels. Half lines and bent diagonals cancel when, in
//! u and in v, the even places of each half add up to some c and the odd places to -c. In base n
//! parity forbids that, so u and v interleave their digits: m and 4 for v, 2 and 2m for u.

use super::digits::CellRanks;
use super::digits::Digits;
use crate::runtime::Rng;
use crate::tuning::franklin::{RESTARTS, STEPS_PER_DIGIT};

pub(super) fn fill(n: usize, rng: &mut Rng) -> Option<CellRanks> {
    if n % 8 != 4 || n < 20 {
        return None;
    }
    let m = n as i32 / 4;
    let u = (1 - 2 * m..2 * m).step_by(2).flat_map(|high| [8 * high - 1, 8 * high + 1]);
    let u: Digits = u.collect();
    let u = (0..RESTARTS).find_map(|_| {
        let c = 2 * rng.usize(..n) as i32 + 1;
        dealt(u.clone(), &[c, -c, c, -c], false, rng)
    })?;
    // The second half of v negates the first, which keeps the numbers apart.
    let v = (-m / 2..=m / 2).flat_map(|low| [m + low, 3 * m + low]);
    let v = (0..RESTARTS).find_map(|_| dealt(v.clone().collect(), &[0, 0], true, rng))?;
    let v: Digits = v.iter().copied().chain(v.iter().map(|digit| -digit)).collect();
    let sign = |at: usize| if at.is_multiple_of(2) { 1 } else { -1 };
    let rank = |cell: usize| {
        let (row, column) = (cell / n, cell % n);
        (sign(row) * m * u[column] + sign(column) * 2 * v[row] + (n * n) as i32 - 1) as u32 / 2
    };
    Some((0..n * n).map(rank).collect())
}

/// Orders the digits, and negates some if it `may_negate`, until the even and the odd places of
/// each run of 2m have these sums. It is a random descent, which may get stuck.
fn dealt(mut digits: Digits, sums: &[i32], may_negate: bool, rng: &mut Rng) -> Option<Digits> {
    let count = digits.len();
    let set_of = |at: usize| at * (sums.len() / 2) / count * 2 + at % 2;
    let error = |lacks: &[i32; 4]| lacks.iter().map(|lack| lack.abs()).sum::<i32>();
    rng.shuffle(&mut digits);
    let mut lacks = [0; 4];
    lacks[..sums.len()].copy_from_slice(sums);
    digits.iter().enumerate().for_each(|(at, digit)| lacks[set_of(at)] -= digit);
    for _ in 0..STEPS_PER_DIGIT * count {
        let (a, b) = (rng.usize(..count), rng.usize(..count));
        let [to_a, to_b] =
            [b, a].map(|at| if may_negate && rng.bool() { -digits[at] } else { digits[at] });
        let mut after = lacks;
        after[set_of(a)] -= to_a - digits[a];
        after[set_of(b)] -= to_b - digits[b];
        if a != b && error(&after) <= error(&lacks) {
            (digits[a], digits[b], lacks) = (to_a, to_b, after);
        }
        if error(&lacks) == 0 {
            return Some(digits);
        }
    }
    None
}
