//! A cluster as a flower: petals in rings round a middle, measured in node radii.

use std::f64::consts::{PI, TAU};

use crate::math::{Flat, on_circle};

/// More petals than this no longer read as one ring.
const ONE_RING: usize = 14;

/// Places for `count` petals, clockwise from the top, with neighbours `pitch` apart.
/// `hollow` flowers have nothing in the middle, so a small ring may close in on it.
pub(crate) fn petals(count: usize, pitch: f64, hollow: bool) -> Vec<Flat> {
    if count == 1 && hollow {
        return vec![Flat::zeros()];
    }
    if count <= ONE_RING {
        let snug = pitch / 2.0 / (PI / count.max(2) as f64).sin();
        return ring(count, if hollow { snug } else { snug.max(pitch) }).collect();
    }
    let mut places = Vec::with_capacity(count);
    for level in 1.. {
        let left = count - places.len();
        if left == 0 {
            break;
        }
        places.extend(ring(left.min(6 * level), pitch * level as f64));
    }
    places
}

/// Places one unit apart that fill a disc.
pub(crate) fn rosette(count: usize) -> Vec<Flat> {
    if count < 7 {
        return petals(count, 1.0, true);
    }
    [vec![Flat::zeros()], petals(count - 1, 1.0, false)].concat()
}

/// The radius of the disc that holds nodes of radius one at these places.
pub(crate) fn reach(places: &[Flat]) -> f64 {
    places.iter().map(Flat::norm).fold(0.0, f64::max) + 1.0
}

fn ring(count: usize, radius: f64) -> impl Iterator<Item = Flat> {
    // Two petals read best side by side.
    let start = if count == 2 { -PI / 2.0 } else { 0.0 };
    (0..count).map(move |i| on_circle(start + TAU * i as f64 / count as f64) * radius)
}
