//! Any number of evenly spread points on the unit sphere and the unit 3-sphere.
//!
//! Up to 1,000 points start on a spiral and then repel one another like equal charges (Thomson's
//! problem), within a fixed budget of work. More than that stay on the spiral, in linear time.
//! The same count always gives the same points, and the first lies on the last axis if they were
//! relaxed.
//!
//! ```
//! use polytope::spread;
//!
//! let points = spread::on_sphere(7);
//! assert!((spread::energy(&points) - 14.452_977_414).abs() < 1e-8);
//! assert_eq!(spread::on_three_sphere(100_000).len(), 100_000);
//! ```

use std::f64::consts::{GOLDEN_RATIO, SQRT_2, TAU};

use nalgebra::{SVector, Vector3, Vector4};

use super::thomson::settle;

/// The most points that are relaxed. A step costs the square of their number.
const MOST_RELAXED: usize = 1000;

/// Evenly spread points on the unit sphere in three dimensions.
pub fn on_sphere(count: usize) -> Vec<Vector3<f64>> {
    let spiral = spiral_on_sphere(count);
    if count <= MOST_RELAXED { settle(spiral) } else { spiral }
}

/// Evenly spread points on the unit 3-sphere in four dimensions.
pub fn on_three_sphere(count: usize) -> Vec<Vector4<f64>> {
    let spiral = spiral_on_three_sphere(count);
    if count <= MOST_RELAXED { settle(spiral) } else { spiral }
}

/// The Fibonacci spiral: equal steps in height, and the golden angle between neighbours.
pub fn spiral_on_sphere(count: usize) -> Vec<Vector3<f64>> {
    let point = |step: f64| {
        let height = 1.0 - 2.0 * step / count as f64;
        let [x, y] = on_circle((1.0 - height * height).sqrt(), step / GOLDEN_RATIO);
        Vector3::new(x, y, height)
    };
    (0..count).map(|index| point(index as f64 + 0.5)).collect()
}

/// Alexa's super-Fibonacci spiral: equal steps in volume, and two unrelated angles.
pub fn spiral_on_three_sphere(count: usize) -> Vec<Vector4<f64>> {
    /// The root above 1 of ψ⁴ = ψ + 4.
    const PSI: f64 = 1.533_751_168_755_204_3;
    let point = |step: f64| {
        let share = step / count as f64;
        let [x, y] = on_circle(share.sqrt(), step / SQRT_2);
        let [z, w] = on_circle((1.0 - share).sqrt(), step / PSI);
        Vector4::new(x, y, z, w)
    };
    (0..count).map(|index| point(index as f64 + 0.5)).collect()
}

/// Thomson's energy: the sum of 1 / distance over all pairs. Lower is more even.
pub fn energy<const D: usize>(points: &[SVector<f64, D>]) -> f64 {
    let pairs = points.iter().enumerate().flat_map(|(i, a)| points[..i].iter().map(move |b| a - b));
    pairs.map(|gap| gap.norm().recip()).sum()
}

fn on_circle(radius: f64, turns: f64) -> [f64; 2] {
    let (sine, cosine) = (TAU * turns.fract()).sin_cos();
    [radius * cosine, radius * sine]
}
