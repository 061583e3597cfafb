//! A group's chain of orbits along any base, for a search that tries many orders of its cells.
//!
//! A few random symmetries almost surely generate the group. Each is then corrected to fix the
//! base point, which makes it a random one of those that do, and so on down the base.

use num_bigint::BigUint;

use super::{Map, Symmetry, orbit_of};
use crate::runtime::Rng;

/// Random symmetries beyond those that the chain uses up. Each halves the chance of a failure.
const SPARE: usize = 12;

pub(crate) struct Chains {
    random: Vec<Map>,
    order: BigUint,
}

impl Symmetry {
    pub fn chains(&self) -> Chains {
        let (order, mut rng) = (self.order(), Rng::with_seed(0));
        let generators: Vec<&Map> = self.generators.iter().flatten().collect();
        let count = (order.bits() as usize + SPARE).max(generators.len());
        let mut random: Vec<Map> = generators.into_iter().cycle().take(count).cloned().collect();
        // Product replacement (Celler and others, 1995).
        for _ in 0..12 * random.len() {
            let changed = rng.usize(..count);
            let other = (changed + rng.usize(1..count)) % count;
            random[changed] = after(&random[other], &random[changed]);
        }
        Chains { random, order }
    }
}

impl Chains {
    pub fn order(&self) -> &BigUint {
        &self.order
    }

    /// The point's orbit under the whole group.
    pub fn orbit(&self, point: usize) -> Vec<usize> {
        orbit_of(point, &self.random)
    }

    /// As [`Symmetry::orbits`], for a `base` of all points. `None` if the random symmetries fell
    /// short, which is rare.
    pub fn along(&self, base: &[usize]) -> Option<Vec<Vec<usize>>> {
        let (mut maps, mut orbits) = (self.random.clone(), Vec::new());
        for &point in base {
            if maps.iter().all(|map| map[point] == point) {
                continue;
            }
            // For each point of the orbit, a symmetry that takes the base point there.
            let mut ways: Vec<Option<Map>> = vec![None; base.len()];
            ways[point] = Some((0..base.len()).collect());
            let (mut orbit, mut used) = (vec![point], Vec::new());
            while let Some(index) =
                maps.iter().position(|map| orbit.iter().any(|&from| ways[map[from]].is_none()))
            {
                used.push(maps.swap_remove(index));
                let mut next = 0;
                while let Some(&from) = orbit.get(next) {
                    for map in &used {
                        if ways[map[from]].is_none() {
                            ways[map[from]] = Some(after(map, ways[from].as_ref()?));
                            orbit.push(map[from]);
                        }
                    }
                    next += 1;
                }
            }
            for map in &mut maps {
                *map = after(&inverse(ways[map[point]].as_ref()?), map);
            }
            orbits.push(orbit);
        }
        (orbits.iter().map(Vec::len).product::<BigUint>() == self.order).then_some(orbits)
    }
}

fn after(second: &Map, first: &Map) -> Map {
    first.iter().map(|&point| second[point]).collect()
}

fn inverse(map: &Map) -> Map {
    let mut inverse = vec![0; map.len()];
    map.iter().enumerate().for_each(|(from, &to)| inverse[to] = from);
    inverse
}
