//! A bordered square of any order from 3, border by border from the outside in.
//!
//! A border of order k takes the 2k - 2 smallest numbers that are left and the 2k - 2 largest,
//! each opposite its complement. Here +i is the i-th smallest, and -i the i-th largest.

use super::digits::CellRanks;
use super::digits::{Digits, cancelling};
use super::lattice::symmetric_square;
use crate::runtime::Rng;

/// The top corners, and the cells between the corners of the top row and of the left column.
struct Border {
    corners: [i32; 2],
    top: Digits,
    left: Digits,
}

pub(super) fn fill(n: usize, rng: &mut Rng) -> Option<CellRanks> {
    let core = if n % 2 == 1 { 1 } else { 4 };
    let mut ranks = vec![0; n * n];
    // How many of the smallest numbers the borders have taken.
    let mut taken = 0;
    for order in (core + 2..=n).rev().step_by(2) {
        let Border { corners, mut top, mut left } = Border::of(order);
        rng.shuffle(&mut top);
        rng.shuffle(&mut left);
        let (first, last) = ((n - order) / 2, (n + order) / 2 - 1);
        let mut place = |signed: i32, (row, column), (far_row, far_column)| {
            let low = taken + signed.unsigned_abs() - 1;
            let high = (n * n) as u32 - 1 - low;
            let (near, far) = if signed > 0 { (low, high) } else { (high, low) };
            let [cell, opposite]: [usize; 2] = [row * n + column, far_row * n + far_column];
            (ranks[cell], ranks[opposite]) = (near, far);
        };
        place(corners[0], (first, first), (last, last));
        place(corners[1], (first, last), (last, first));
        for ((at, top), left) in (first + 1..last).zip(top).zip(left) {
            place(top, (first, at), (last, at));
            place(left, (at, first), (at, last));
        }
        taken += 2 * order as u32 - 2;
    }
    let margin = (n - core) / 2;
    for (cell, rank) in symmetric_square(core, rng)?.into_iter().enumerate() {
        ranks[(margin + cell / core) * n + margin + cell % core] = taken + rank;
    }
    Some(ranks)
}

impl Border {
    fn of(order: usize) -> Self {
        if order % 2 == 1 {
            let middle = order as i32 - 1;
            let negated = |from| (from..=middle - 1).step_by(2).map(|low| -low);
            let top = negated(1).chain((middle + 3..2 * middle).step_by(2));
            let highs = (middle + 4..=2 * middle).step_by(2).chain([middle + 1]);
            let left = (2..middle).step_by(2).chain(highs.map(|high| -high));
            return Self {
                corners: [middle, middle + 2],
                top: top.collect(),
                left: left.collect(),
            };
        }
        // The borders of orders 6 and 8, lengthened by fours that cancel.
        let (corners, top, left): (_, &[i32], &[i32]) = match order % 4 {
            2 => ([1, 6], &[5, -2, -3, -7], &[8, 10, -4, -9]),
            _ => ([1, 2], &[6, 10, -3, -4, -5, -7], &[9, 11, 14, -8, -12, -13]),
        };
        let (next, more) = (2 * top.len() as i32 + 3, (order - 2 - top.len()) as i32);
        let top = cancelling(top, next, 1, order - 2);
        Self { corners, top, left: cancelling(left, next + more, 1, order - 2) }
    }
}
