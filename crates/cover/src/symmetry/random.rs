//! Draws symmetries at random.

use num_integer::Integer;
use rustc_hash::FxHashSet;

use super::{Map, Symmetry};
use crate::runtime::{Meter, Rng};
use crate::tuning::random_symmetries::{
    DESCENTS, DRAWS, MOST, PRODUCTS, SPARE_MAPS, STIRS_PER_MAP,
};

/// The work worth spending to find the symmetries of so many points.
pub(crate) fn effort_on_symmetry(points: usize) -> u64 {
    let points = points as u64;
    (100 * points).saturating_mul(200 + points)
}

/// Random symmetries, by product replacement: each draw multiplies one of a few by another.
pub(crate) struct RandomSymmetries {
    mixture: Vec<Map>,
}

impl RandomSymmetries {
    /// `None` if only the identity is a symmetry.
    pub fn new(symmetry: &Symmetry, rng: &mut Rng, meter: &mut Meter) -> Option<Self> {
        let generators: Vec<&Map> = symmetry.generators().collect();
        let count = generators.first().map(|_| generators.len() + SPARE_MAPS)?;
        let mixture = generators.into_iter().cycle().take(count).cloned().collect();
        let mut symmetries = Self { mixture };
        for _ in 0..STIRS_PER_MAP * count {
            symmetries.stir(rng, meter);
        }
        Some(symmetries)
    }

    /// A random symmetry.
    pub fn stir(&mut self, rng: &mut Rng, meter: &mut Meter) -> &Map {
        let count = self.mixture.len();
        let first = rng.usize(..count);
        let second = (first + rng.usize(1..count)) % count;
        self.mixture[first] = product(&self.mixture[first], &self.mixture[second]);
        meter.burn(30 + self.mixture[first].len());
        &self.mixture[first]
    }

    /// The power of a random symmetry whose order is `prime`, if it has one.
    pub fn draw(&mut self, prime: usize, rng: &mut Rng, meter: &mut Meter) -> Option<Map> {
        let map = self.stir(rng, meter);
        meter.burn(5 * map.len());
        // All the cycles end to end, and where each one ends.
        let (mut points, mut ends) = (Vec::with_capacity(map.len()), vec![0]);
        let mut is_seen = vec![false; map.len()];
        for mut point in 0..map.len() {
            while !std::mem::replace(&mut is_seen[point], true) {
                points.push(point);
                point = map[point];
            }
            ends.extend((ends.last() != Some(&points.len())).then_some(points.len()));
        }
        let cycles = || ends.windows(2).map(|ends| &points[ends[0]..ends[1]]);
        let order = cycles().try_fold(1_u64, |order, cycle| {
            order.checked_mul(cycle.len() as u64 / order.gcd(&(cycle.len() as u64)))
        });
        let exponent = order.filter(|order| order % prime as u64 == 0)? / prime as u64;
        let mut power = vec![0; map.len()];
        for cycle in cycles() {
            let images = cycle.iter().cycle().skip((exponent % cycle.len() as u64) as usize);
            cycle.iter().zip(images).for_each(|(&point, &image)| power[point] = image);
        }
        Some(power)
    }

    /// Various symmetries of order two.
    pub fn involutions(&mut self, rng: &mut Rng, meter: &mut Meter) -> Vec<Map> {
        let mut seen = FxHashSet::default();
        let mut is_new = |map: &Map| fixed_points(map) < map.len() && seen.insert(map.clone());
        let drawn = (0..DRAWS).filter_map(|_| self.draw(2, rng, meter));
        let mut found: Vec<Map> = drawn.filter(&mut is_new).collect();
        // Powers favour some kinds. Products of those that commute reach the others.
        let mut both = |a: &Map, b: &Map| {
            let both = commute(a, b).then(|| product(a, b));
            meter.burn(30 + 4 * both.as_ref().map_or(0, Vec::len));
            both
        };
        for _ in 0..PRODUCTS.min(found.len().pow(2)) {
            let (a, b) = (rng.usize(..found.len()), rng.usize(..found.len()));
            if found.len() < MOST {
                found.extend(both(&found[a], &found[b]).filter(&mut is_new));
            }
        }
        // Those that leave the fewest points alone are rare, and are looked for on purpose.
        for start in 0..DESCENTS.min(found.len()) {
            let end = found.iter().fold(found[start].clone(), |map, other| {
                both(&map, other).filter(|it| fixed_points(it) < fixed_points(&map)).unwrap_or(map)
            });
            found.extend(Some(end).filter(&mut is_new));
        }
        found
    }
}

pub(crate) fn product(first: &Map, second: &Map) -> Map {
    first.iter().map(|&point| second[point]).collect()
}

pub(crate) fn commute(a: &Map, b: &Map) -> bool {
    a.iter().zip(b).all(|(&by_a, &by_b)| b[by_a] == a[by_b])
}

pub(crate) fn fixed_points(map: &Map) -> usize {
    map.iter().enumerate().filter(|&(point, &image)| point == image).count()
}
