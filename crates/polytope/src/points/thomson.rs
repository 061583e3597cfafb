//! Lowers the energy of equal charges on a unit sphere.
//!
//! Gradient descent with the step of Barzilai and Borwein, which estimates the curvature from the
//! last two gradients and needs no line search. The energy has local minima, so what remains of the
//! budget goes on further descents from shaken copies of the best.

use nalgebra::SVector;

use super::random::Random;
use crate::rotation::between;

type Points<const D: usize> = Vec<SVector<f64, D>>;

/// How many pairs of points may be visited in all.
const PAIR_BUDGET: usize = 12_000_000;
const MOST_STEPS: usize = 400;
/// Fewer points than this have only one minimum on the sphere.
const FEWEST_WITH_RIVALS: usize = 16;
const MOST_DESCENTS: usize = 3;
/// The mean squared force on a point at rest.
const AT_REST: f64 = 1e-14;

/// The most even arrangement found from `start`, with its first point on the last axis.
pub(super) fn settle<const D: usize>(start: Points<D>) -> Points<D> {
    let count = start.len();
    let spacing = (count as f64).sqrt().recip();
    let mut random = Random::default();
    let mut steps_left = PAIR_BUDGET / (count * count / 2).max(1);
    // Sines differ in their last digit between platforms, and a descent would magnify that.
    let start: Points<D> = start.iter().map(|p| p.map(|x| (x * 1e6).round() / 1e6)).collect();
    // A slight shake breaks the spiral's symmetry, which could hold it on a saddle.
    let mut best = descend(shaken(&start, 0.05 * spacing, &mut random), &mut steps_left);
    let descents = if count < FEWEST_WITH_RIVALS { 1 } else { MOST_DESCENTS };
    for _ in 1..descents {
        if steps_left < MOST_STEPS {
            break;
        }
        let rival = descend(shaken(&best.1, 4.0 * spacing, &mut random), &mut steps_left);
        if rival.0 < best.0 - 1e-7 {
            best = rival;
        }
    }
    upright(best.1)
}

fn shaken<const D: usize>(points: &Points<D>, reach: f64, random: &mut Random) -> Points<D> {
    let mut nudge = || SVector::<f64, D>::from_fn(|_, _| reach * (random.fraction() - 0.5));
    points.iter().map(|point| (point + nudge()).normalize()).collect()
}

/// The lowest energy met on the way down, and its points.
fn descend<const D: usize>(mut points: Points<D>, steps_left: &mut usize) -> (f64, Points<D>) {
    let count = points.len() as f64;
    let longest_move = 0.5 / count.sqrt();
    let (energy, mut forces) = repel(&points);
    let mut best = (energy, points.clone());
    let mut rate = 1.0 / count;
    for step in 0..MOST_STEPS.min(*steps_left) {
        let squares = forces.iter().map(SVector::norm_squared);
        if squares.clone().sum::<f64>() < AT_REST * count {
            break;
        }
        *steps_left -= 1;
        rate = rate.min(longest_move / squares.fold(0.0, f64::max).sqrt());
        points.iter_mut().zip(&forces).for_each(|(p, force)| *p = (*p + force * rate).normalize());

        let (energy, new_forces) = repel(&points);
        let (mut moved, mut crossed, mut changed) = (0.0, 0.0, 0.0);
        for (old, new) in forces.iter().zip(&new_forces) {
            moved += old.norm_squared();
            crossed += old.dot(&(old - new));
            changed += (old - new).norm_squared();
        }
        // The long and the short estimate by turns; where the slope steepens, just speed up.
        rate *= match step % 2 {
            _ if crossed <= 0.0 => 4.0,
            0 => moved / crossed,
            _ => crossed / changed,
        };
        forces = new_forces;
        if energy < best.0 {
            best.0 = energy;
            best.1.clone_from(&points);
        }
    }
    best
}

/// The energy, and the force on each point along the sphere.
fn repel<const D: usize>(points: &Points<D>) -> (f64, Points<D>) {
    let mut energy = 0.0;
    let mut forces: Points<D> = Vec::with_capacity(points.len());
    for point in points {
        let mut total = SVector::zeros();
        for (earlier, force) in points.iter().zip(&mut forces) {
            let gap = point - earlier;
            let nearness = gap.norm().recip();
            let push = gap * (nearness * nearness * nearness);
            energy += nearness;
            total += push;
            *force -= push;
        }
        forces.push(total);
    }
    forces.iter_mut().zip(points).for_each(|(force, point)| *force -= point * point.dot(force));
    (energy, forces)
}

fn upright<const D: usize>(points: Points<D>) -> Points<D> {
    let last_axis = SVector::from_fn(|axis, _| f64::from(axis + 1 == D));
    match points.first().and_then(|first| between(first, &last_axis).ok()) {
        Some(turn) => points.iter().map(|point| turn * point).collect(),
        None => points,
    }
}
