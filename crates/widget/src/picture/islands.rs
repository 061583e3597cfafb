//! Draws each super-group's clusters together, on an island of their own.
//!
//! A compact patch of the 3-sphere is no longer compact on paper: several patches lie one behind
//! another, and their clusters mingle. So the clusters of each super-group close ranks round their
//! common middle, keeping their bearings, and the islands are then packed in the same way.

use std::f64::consts::TAU;

use crate::layout::flower;
use crate::math::{Flat, centroid, on_circle, separate};

/// A disc that holds some of the things being packed.
#[derive(Clone, Copy)]
pub(crate) struct Island {
    pub(crate) at: Flat,
    pub(crate) radius: f64,
}

/// Packs `discs` level by level of the `tower`, and returns each level's islands, lowest first.
/// The last level is the one island that holds everything.
pub(super) fn pack(discs: &mut [Island], tower: &[usize]) -> Vec<Vec<Island>> {
    let Some((&size, higher)) = tower.split_first().filter(|&(&size, _)| size < discs.len()) else {
        return vec![vec![roundest_crowd(discs)]];
    };
    let before: Vec<Island> = discs.chunks_mut(size).map(form_rosette).collect();
    let mut islands = before.clone();
    let mut levels = pack(&mut islands, higher);
    for ((members, old), new) in discs.chunks_mut(size).zip(&before).zip(&islands) {
        members.iter_mut().for_each(|member| member.at += new.at - old.at);
    }
    levels.insert(0, islands);
    levels
}

/// Deals the discs on to a rosette by their bearings. The first, most central, takes its middle.
fn form_rosette(discs: &mut [Island]) -> Island {
    let at = centroid(&discs.iter().map(|disc| disc.at).collect::<Vec<_>>());
    let half_pitch = discs.iter().map(|disc| disc.radius).fold(0.0, f64::max) * 1.01;
    let mut places: Vec<Flat> =
        flower::rosette(discs.len()).iter().map(|place| place * 2.0).collect();
    let radius = flower::reach(&places) * half_pitch;
    let fixed = usize::from(places[0] == Flat::zeros());
    let bearing = |way: Flat| way.y.atan2(way.x);
    let mut order: Vec<usize> = (0..discs.len()).collect();
    order[fixed..]
        .sort_by(|&a, &b| bearing(discs[a].at - at).total_cmp(&bearing(discs[b].at - at)));
    places[fixed..].sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));
    for (disc, place) in order.into_iter().zip(places) {
        discs[disc].at = at + place * half_pitch;
    }
    Island { at, radius }
}

/// Closes ranks from several slightly shaken starts, and keeps the smallest island.
fn roundest_crowd(discs: &mut [Island]) -> Island {
    let mut random = fastrand::Rng::with_seed(17);
    let start = discs.to_vec();
    let mut best = close_ranks(discs);
    for _ in 0..(600 / discs.len()).min(40) {
        let mut shaken = start.clone();
        for disc in &mut shaken {
            disc.at += on_circle(random.f64() * TAU) * disc.radius * 0.6;
        }
        let island = close_ranks(&mut shaken);
        if island.radius < best.radius {
            best = island;
            discs.copy_from_slice(&shaken);
        }
    }
    best
}

/// Pulls the discs as close as they go, and returns the island round them.
fn close_ranks(discs: &mut [Island]) -> Island {
    const CHANNEL: f64 = 1.03;
    let radii: Vec<f64> = discs.iter().map(|disc| disc.radius * CHANNEL).collect();
    let mut middles: Vec<Flat> = discs.iter().map(|disc| disc.at).collect();
    let home = centroid(&middles);
    for round in 0..150 {
        // A hard pull at first, and hardest on the outermost, shakes the crowd into a round one.
        let pull = 0.25 * 0.97_f64.powi(round);
        let widest = middles.iter().map(|middle| (middle - home).norm()).fold(1e-12, f64::max);
        for middle in &mut middles {
            *middle = middle.lerp(&home, pull * ((*middle - home).norm() / widest).powi(2));
        }
        separate(&mut middles, &radii, 8);
    }
    separate(&mut middles, &radii, 500);

    // Stepping ever less towards the furthest rim closes in on the smallest disc round them all.
    let furthest = |from: Flat| {
        let rims = middles
            .iter()
            .zip(&radii)
            .map(|(&middle, radius)| (middle, (middle - from).norm() + radius));
        rims.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((from, 0.0))
    };
    let at = (3..100)
        .fold(centroid(&middles), |at, step| at.lerp(&furthest(at).0, 1.0 / f64::from(step)));
    let radius = furthest(at).1;
    discs.iter_mut().zip(&middles).for_each(|(disc, middle)| disc.at = middle + home - at);
    Island { at: home, radius }
}
