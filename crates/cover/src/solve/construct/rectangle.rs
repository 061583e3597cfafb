//! A magic rectangle. A Kotzig array gives the short lines their sum; exchanges within those
//! lines then give the long lines theirs, one after another, each in expected linear time.

use rustc_hash::FxHashMap;

use super::digits::CellRanks;
use super::pi::kotzig_offset;
use crate::runtime::Rng;
use crate::tuning::rectangle::{FRESH_STARTS, MOST_GAINS, TRIES_PER_LINE};

/// `short` long lines of `long` cells, which are the rows if the rectangle `is_wide`.
pub(super) fn fill(short: usize, long: usize, is_wide: bool, rng: &mut Rng) -> Option<CellRanks> {
    if short < 2 || short % 2 != long % 2 {
        return None;
    }
    let lines = (0..FRESH_STARTS).find_map(|_| balanced_lines(short, long, rng))?;
    let rank = |cell: usize| match is_wide {
        true => lines[cell / long][cell % long] as u32,
        false => lines[cell % short][cell / short] as u32,
    };
    Some((0..short * long).map(rank).collect())
}

fn balanced_lines(short: usize, long: usize, rng: &mut Rng) -> Option<Vec<Vec<i64>>> {
    let mut lines = vec![Vec::with_capacity(long); short];
    let mut bands: Vec<usize> = (0..short).collect();
    for place in 0..long as i64 {
        rng.shuffle(&mut bands);
        for (line, &band) in lines.iter_mut().zip(&bands) {
            line.push((band * long) as i64 + kotzig_offset(band, short, place, long as i64));
        }
    }
    let sum = long as i64 * ((short * long) as i64 - 1) / 2;
    for done in 1..short {
        let (settled, later) = lines.split_at_mut(done);
        let mut tries = 0..TRIES_PER_LINE;
        let line = &mut settled[done - 1];
        tries.find(|_| settle(line, &mut later[rng.usize(..short - done)], sum, rng))?;
    }
    Some(lines)
}

/// Exchanges with `other` until `line` is near its sum, then looks for two exchanges that reach it.
fn settle(line: &mut [i64], other: &mut [i64], sum: i64, rng: &mut Rng) -> bool {
    let shaken = rng.usize(..line.len());
    std::mem::swap(&mut line[shaken], &mut other[shaken]);
    let mut lack = sum - line.iter().sum::<i64>();
    for at in (shaken + 1..line.len()).chain(0..shaken) {
        if (lack - (other[at] - line[at])).abs() < lack.abs() {
            lack -= other[at] - line[at];
            std::mem::swap(&mut line[at], &mut other[at]);
        }
    }
    let mut gains = FxHashMap::default();
    for at in (shaken..line.len()).chain(0..shaken).take(MOST_GAINS) {
        if lack == 0 {
            break;
        }
        let gain = other[at] - line[at];
        if let Some(&earlier) = gains.get(&(lack - gain)) {
            [at, earlier]
                .into_iter()
                .for_each(|at: usize| std::mem::swap(&mut line[at], &mut other[at]));
            lack = 0;
        }
        gains.insert(gain, at);
    }
    lack == 0
}
