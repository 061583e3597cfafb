//! Draws each super-group's clusters together, on an island of their own.
//!
//! A compact patch of the 3-sphere is no longer compact on paper: several patches lie one behind
//! another, and their clusters mingle. So the clusters of each super-group close ranks round their
//! common middle, keeping their bearings, and the islands are then packed in the same way.

use crate::math::{Flat, centroid, separate};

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
        return vec![vec![close_ranks(discs)]];
    };
    let before: Vec<Island> = discs.chunks_mut(size).map(close_ranks).collect();
    let mut islands = before.clone();
    let mut levels = pack(&mut islands, higher);
    for ((members, old), new) in discs.chunks_mut(size).zip(&before).zip(&islands) {
        members.iter_mut().for_each(|member| member.at += new.at - old.at);
    }
    levels.insert(0, islands);
    levels
}

/// Pulls the discs as close as they go, and returns the island round them.
fn close_ranks(discs: &mut [Island]) -> Island {
    const CHANNEL: f64 = 1.05;
    let radii: Vec<f64> = discs.iter().map(|disc| disc.radius * CHANNEL).collect();
    let mut middles: Vec<Flat> = discs.iter().map(|disc| disc.at).collect();
    let home = centroid(&middles);
    for _ in 0..60 {
        middles.iter_mut().for_each(|middle| *middle = middle.lerp(&home, 0.04));
        separate(&mut middles, &radii, 8);
    }
    separate(&mut middles, &radii, 500);

    // Stepping ever less towards the furthest rim closes in on the smallest disc round them all.
    let furthest = |from: Flat| {
        let rims = middles.iter().zip(&radii).map(|(&middle, radius)| (middle, (middle - from).norm() + radius));
        rims.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((from, 0.0))
    };
    let at = (3..100).fold(centroid(&middles), |at, step| at.lerp(&furthest(at).0, 1.0 / f64::from(step)));
    let radius = furthest(at).1;
    discs.iter_mut().zip(&middles).for_each(|(disc, middle)| disc.at = middle + home - at);
    Island { at: home, radius }
}
