//! Splits points into compact groups of equal size.
//!
//! The aim is the least sum of squared distances from each point to the mean of its group. Halving
//! the set again and again across its longest direction gives a fair start. Annealing then swaps
//! nearby points between groups, which keeps the sizes equal.

use nalgebra::SVector;

use super::nearest::nearest_neighbours;
use super::random::Random;
use crate::{Elements, Error};

/// How many near neighbours a point looks to for a swap.
const NEIGHBOURS: usize = 12;
/// Annealing cools in this many sweeps over the points, between which the two bounds apply.
const SWAPS_TRIED: usize = 2_000_000;
const FEWEST_SWEEPS: usize = 20;
const MOST_SWEEPS: usize = 400;

/// Splits points into compact groups of `size`, as lists of indices. Each list starts with its most
/// central point. The cost is near-linear, and the same points always give the same groups.
///
/// ```
/// let points = polytope::spread::on_sphere(35);
/// let groups = polytope::compact_groups(&points, 7)?;
/// assert_eq!(groups.len(), 5);
/// assert!(groups.iter().all(|group| group.len() == 7));
/// # Ok::<(), polytope::Error>(())
/// ```
pub fn compact_groups<const D: usize>(
    points: &[SVector<f64, D>],
    size: usize,
) -> Result<Vec<Vec<usize>>, Error> {
    if size == 0 || !points.len().is_multiple_of(size) {
        return Err(Error::UnevenGroups { points: points.len(), size });
    }
    // Sixteen times a squared length bounds every squared distance, with room to spare.
    if D == 0 || !points.iter().all(|point| (16.0 * point.norm_squared()).is_finite()) {
        return Err(Error::Degenerate);
    }
    let mut order: Vec<_> = (0..points.len()).collect();
    bisect(points, &mut order, size);
    if 1 < size && size < points.len() {
        // In this order near points are near in memory too.
        let sorted: Vec<_> = order.iter().map(|&point| points[point]).collect();
        order = anneal(&sorted, size).into_iter().map(|place| order[place]).collect();
    }
    Ok(order.chunks(size).map(|group| central_first(points, group)).collect())
}

fn mean<const D: usize>(points: &[SVector<f64, D>], members: &[usize]) -> SVector<f64, D> {
    members.iter().map(|&point| points[point]).sum::<SVector<f64, D>>() / members.len() as f64
}

fn central_first<const D: usize>(points: &[SVector<f64, D>], group: &[usize]) -> Vec<usize> {
    let centre = mean(points, group);
    let remoteness = |&point: &usize| (points[point] - centre).norm_squared();
    let mut group = group.to_vec();
    group.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)).then(a.cmp(b)));
    group
}

/// Reorders `members` so that each run of `size` is fairly compact.
fn bisect<const D: usize>(points: &[SVector<f64, D>], members: &mut [usize], size: usize) {
    if members.len() <= size {
        return;
    }
    let centre = mean(points, members);
    let offsets = || members.iter().map(|&point| points[point] - centre);
    let farthest = offsets().max_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared()));
    let mut axis = farthest.and_then(|offset| offset.try_normalize(0.0)).unwrap_or(centre);
    // A few rounds of power iteration turn the axis towards the direction of most spread.
    for _ in 0..3 {
        let pull: SVector<f64, D> = offsets().map(|offset| offset * offset.dot(&axis)).sum();
        axis = pull.try_normalize(0.0).unwrap_or(axis);
    }
    let height = |&point: &usize| points[point].dot(&axis);
    members.sort_unstable_by(|a, b| height(a).total_cmp(&height(b)).then(a.cmp(b)));
    let (lower, upper) = members.split_at_mut(members.len() / size / 2 * size);
    bisect(points, lower, size);
    bisect(points, upper, size);
}

/// Improves the grouping of the points by runs of `size`, and gives their new order.
fn anneal<const D: usize>(points: &[SVector<f64, D>], size: usize) -> Vec<usize> {
    let neighbours = nearest_neighbours(points, NEIGHBOURS);
    let mut group_of: Vec<_> = (0..points.len()).map(|point| point / size).collect();
    let mut sums: Vec<SVector<f64, D>> = points.chunks(size).map(|run| run.iter().sum()).collect();
    let mut random = Random::default();
    let sweeps = (SWAPS_TRIED / points.len()).clamp(FEWEST_SWEEPS, MOST_SWEEPS);
    for sweep in 0..sweeps {
        // The last tenth is cold, to come to rest.
        let warmth = (0.9 - sweep as f64 / sweeps as f64).max(0.0) * WARMTH * size as f64;
        for a in 0..points.len() {
            let b = stroll(a, &neighbours, &mut random);
            let (home, away) = (group_of[a], group_of[b]);
            if home == away {
                continue;
            }
            // With sizes fixed, the spread falls exactly as the squares of the groups' sums rise.
            let shift = points[b] - points[a];
            let gain = shift.dot(&(sums[home] - sums[away] + shift));
            let spacing = (points[neighbours[a][0]] - points[a]).norm_squared();
            if gain > -warmth * spacing * random.fraction() {
                group_of.swap(a, b);
                sums[home] += shift;
                sums[away] -= shift;
            }
        }
    }
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by_key(|&point| group_of[point]);
    order
}

/// The worst swap allowed at the start, in squared spacings for each member of a group.
const WARMTH: f64 = 0.45;

/// A point one or two steps from `start`.
fn stroll(start: usize, neighbours: &Elements, random: &mut Random) -> usize {
    let steps = 1 + random.below(2);
    (0..steps).fold(start, |point, _| neighbours[point][random.below(neighbours[point].len())])
}
