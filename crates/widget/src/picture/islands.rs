//! Draws each super-group's clusters together, on an island of their own.
//!
//! A compact patch of the 3-sphere is no longer compact on paper: several patches lie one behind
//! another, and their clusters mingle. So the clusters of each super-group are dealt on to a
//! rosette by where their images fall, and the islands are then dealt in the same way.

use crate::layout::flower;
use crate::math::{Flat, centroid};

/// The room between neighbours on a rosette, as a multiple of their size.
const CHANNEL: f64 = 1.025;

/// A disc that holds some of the things being packed.
#[derive(Clone, Copy)]
pub(crate) struct Island {
    pub(crate) at: Flat,
    pub(crate) radius: f64,
}

/// Packs equal `discs` level by level of the `tower`, and returns each level's islands, lowest
/// first. The last level is the one island that holds everything.
pub(super) fn pack(discs: &mut [Island], tower: &[usize]) -> Vec<Vec<Island>> {
    let Some((&size, higher)) = tower.split_first().filter(|&(&size, _)| size < discs.len()) else {
        return vec![vec![form_rosette(discs)]];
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

/// Deals the discs on to rings round their middle: the nearest inmost, each ring by bearing.
fn form_rosette(discs: &mut [Island]) -> Island {
    let at = centroid(&discs.iter().map(|disc| disc.at).collect::<Vec<_>>());
    let half_pitch = discs[0].radius * CHANNEL;
    let mut places: Vec<Flat> =
        flower::rosette(discs.len()).iter().map(|place| place * 2.0).collect();
    let radius = flower::reach(&places) * half_pitch;

    let mut ways: Vec<(usize, Flat)> = discs.iter().map(|disc| disc.at - at).enumerate().collect();
    ways.sort_by(|a, b| a.1.norm().total_cmp(&b.1.norm()));
    let mut ways = ways.into_iter();
    let bearing = |way: &Flat| way.y.atan2(way.x);
    for ring in places.chunk_by_mut(|a, b| (a.norm() - b.norm()).abs() < 0.1) {
        let mut members: Vec<_> = ways.by_ref().take(ring.len()).collect();
        members.sort_by(|a, b| bearing(&a.1).total_cmp(&bearing(&b.1)));
        ring.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        for ((disc, _), place) in members.into_iter().zip(ring) {
            discs[disc].at = at + *place * half_pitch;
        }
    }
    Island { at, radius }
}
