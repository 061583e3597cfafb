//! Squares and cubes of order n, built one digit at a time in base n.
//!
//! A filling is magic if each digit alone is, and its numbers differ if no two cells agree in all
//! digits. Digits are measured from their mean, so a line is right when they add up to zero.

use super::digits::CellRanks;
use super::digits::{self, Digits};
use crate::runtime::Rng;

/// A magic cube. It is perfect if it has three dimensions and 8 divides n, or if n is 7, or odd,
/// at least 9 and free of the factors 5 and 7.
pub(super) fn cube(n: usize, dimension: usize, rng: &mut Rng) -> Option<CellRanks> {
    if n % 2 == 1 {
        return Some(linear(n, dimension, rng));
    } else if n % 4 == 2 {
        return doubled(n, dimension, rng);
    }
    // Walsh functions of the distance from the nearer face, as independent as n lets them be.
    let bits = (n / 2).trailing_zeros() as usize;
    let axis = |axis: usize| {
        let mask = if axis < bits { 1 << axis } else { (1 << bits) - 1 };
        let flips = (0..n).map(|at| (at.min(n - 1 - at) & mask).count_ones() % 2 == 1).collect();
        Axis { digits: digits::mirrored(n, rng), flips }
    };
    Some(flipped(n, &(0..dimension).map(axis).collect::<Vec<_>>()))
}

/// An associative square, which from order 5 is pandiagonal too. None has order 4k + 2.
pub(super) fn symmetric_square(n: usize, rng: &mut Rng) -> Option<CellRanks> {
    match n % 4 {
        0 => Some(square(n, |at| matches!(at % 4, 1 | 2), || digits::mirrored(n, rng))),
        2 => None,
        _ => Some(linear(n, 2, rng)),
    }
}

/// A most-perfect square, which is a Franklin square too at orders 16, 24, 32 and so on.
pub(super) fn most_perfect(n: usize, rng: &mut Rng) -> Option<CellRanks> {
    n.is_multiple_of(4).then(|| square(n, |at| at % 2 == 1, || digits::opposed_halves(n, rng)))
}

/// A pandiagonal Franklin square.
pub(super) fn franklin(n: usize, rng: &mut Rng) -> Option<CellRanks> {
    n.is_multiple_of(8).then(|| square(n, |at| at % 2 == 1, || digits::opposed_in_fours(n, rng)))
}

/// Along an axis: its own digit, and where it negates the digits of the other axes.
struct Axis {
    digits: Digits,
    flips: Vec<bool>,
}

fn square(n: usize, flips: fn(usize) -> bool, mut digits: impl FnMut() -> Digits) -> CellRanks {
    flipped(n, &[(); 2].map(|()| Axis { digits: digits(), flips: (0..n).map(flips).collect() }))
}

/// For 4 | n. A line cancels its own axis's digits, and half of it flips each other digit. The
/// numbers differ because the two places of a digit and its negative flip alike.
fn flipped(n: usize, axes: &[Axis]) -> CellRanks {
    each_cell(n, axes.len(), |place| {
        let is_flipped =
            axes.iter().zip(place).fold(false, |all, (axis, &at)| all ^ axis.flips[at]);
        axes.iter().zip(place).fold(0, |rank, (axis, &at)| {
            let digit =
                if is_flipped == axis.flips[at] { axis.digits[at] } else { -axis.digits[at] };
            rank * n + (digit + n as i32 - 1) as usize / 2
        })
    })
}

/// For odd n. Digit k is a function of x₀ + 2x₁ + 4x₂ + … modulo n, with the terms after the k-th
/// negated, about the centre. Those forms are independent, and each takes all values on a line.
fn linear(n: usize, dimension: usize, rng: &mut Rng) -> CellRanks {
    let tables: Vec<_> = (0..dimension).map(|_| digits::odd_function(n, rng)).collect();
    let half = (n / 2) as i32;
    each_cell(n, dimension, |place| {
        let term = |axis: usize| (place[axis] as i32 - half) << axis;
        let mut form = -(0..dimension).map(term).sum::<i32>();
        tables.iter().enumerate().fold(0, |rank, (axis, table)| {
            form += 2 * term(axis);
            rank * n + (table[form.rem_euclid(n as i32) as usize] + half) as usize
        })
    })
}

/// For n = 2m with m odd: a cube of order m is mirrored into each of the 2^d corners, and the
/// images of a cell take the leading digits 0..2^d in one of m orders. A line meets each order
/// twice, in neighbouring corners.
fn doubled(n: usize, dimension: usize, rng: &mut Rng) -> Option<CellRanks> {
    let (m, corners) = (n / 2, 1_usize << dimension);
    let is_even = dimension.is_multiple_of(2);
    if is_even && m < 5 {
        return None;
    }
    let small = linear(m, dimension, rng);
    let leading = |order: usize, corner: usize| {
        // Three orders whose total is one more in an even corner than in its neighbours.
        let (index, side) = (corner / 2, corner.count_ones() as usize % 2);
        match order {
            0 => index + side * corners / 2,
            1 => index + (1 - side) * corners / 2,
            2 => corners - 1 - 2 * index - side,
            // The others cancel in pairs, and each between opposite corners.
            _ if order % 2 == 1 => corner,
            _ => corners - 1 - corner,
        }
    };
    Some(each_cell(n, dimension, |place| {
        // A long diagonal meets every order if d is odd, and otherwise order 3 alone.
        let (mut cell, mut corner, mut order) = (0, 0, 3);
        for (axis, &at) in place.iter().enumerate() {
            let folded = at.min(n - 1 - at);
            (cell, corner) = (cell * m + folded, corner * 2 + usize::from(at >= m));
            order += if axis % 2 == 0 { folded } else { m - folded };
        }
        leading(order % m, corner) * small.len() + small[cell] as usize
    }))
}

/// A rank for each cell, from its coordinates.
fn each_cell(n: usize, dimension: usize, rank: impl Fn(&[usize]) -> usize) -> CellRanks {
    let mut place = vec![0; dimension];
    let next = |_| {
        let found = rank(&place) as u32;
        for at in &mut place {
            *at = if *at + 1 == n { 0 } else { *at + 1 };
            if *at > 0 {
                break;
            }
        }
        found
    };
    (0..n.pow(dimension as u32)).map(next).collect()
}
