//! Counts the fillings of disjoint clusters from a close-set pool, in dense arrays.
//!
//! Place the numbers from the smallest up. How many ways lead to a state depends only on the
//! multiset of each cluster's (numbers held, their sum), so that multiset is the state. With a
//! close-set pool nearly every state within the [`bounds`] occurs. So no state is stored: each
//! has a rank that is computed ([`index`]), a [`layer`] is one array of counts, and every count
//! is read off the layer before ([`pull`]), which needs no hashing, sorting or locking.
//!
//! The size of every layer is known beforehand, and with it the work and the least memory.

mod bounds;
mod index;
mod layer;
mod plane;
mod pull;
mod source;

use num_bigint::BigUint;
use rayon::prelude::*;

use self::bounds::Bounds;
use self::index::{Index, TooLarge};
use self::layer::{LIMB_BITS, Layer};
use self::pull::Pull;
use crate::count::system::Cluster;
use crate::runtime::{Budget, Stop};
use crate::tuning::ranked::{
    MAX_CLUSTERS, MAX_INDICES, MAX_NUMBERS, MAX_TABLE_ENTRIES, WORK_PER_STATE,
};

/// A count that is sized up and ready to run.
pub(super) struct Ranked<'a> {
    numbers: &'a [i64],
    /// By size, then by sum.
    clusters: Vec<Cluster>,
    bounds: Bounds,
    memory: u64,
    states: u64,
    largest_layer: usize,
    largest_tables: usize,
}

impl<'a> Ranked<'a> {
    /// Sizes up the count for clusters that use every number. `None` if this method does not
    /// suit it, or is sure to need more than `memory` bytes.
    pub(super) fn plan(
        numbers: &'a [i64],
        mut clusters: Vec<Cluster>,
        memory: u64,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        if clusters.len() > MAX_CLUSTERS || numbers.len() > MAX_NUMBERS {
            return Ok(None);
        }
        // A plane takes three clusters; empty ones change no count.
        clusters.resize(clusters.len().max(3), Cluster { size: 0, sum: 0 });
        clusters.sort_unstable();
        let bounds = Bounds::new(numbers, &clusters);
        let mut plan = Self {
            numbers,
            clusters,
            bounds,
            memory,
            states: 0,
            largest_layer: 0,
            largest_tables: 0,
        };
        for placed in 0..=numbers.len() {
            let Some(indices) = plan.indices(placed, budget)? else { return Ok(None) };
            let states: usize = indices.iter().map(Index::len).sum();
            let tables = indices.iter().map(Index::table_entries).sum();
            plan.states += states as u64;
            plan.largest_layer = plan.largest_layer.max(states);
            plan.largest_tables = plan.largest_tables.max(tables);
            if plan.bytes(2 * plan.largest_layer) > memory {
                return Ok(None);
            }
        }
        Ok(Some(plan))
    }

    pub(super) fn work(&self) -> f64 {
        self.states as f64 * WORK_PER_STATE
    }

    /// The ways to partition the numbers among the clusters.
    pub(super) fn count(&self, budget: &Budget) -> Result<BigUint, Stop> {
        budget.in_parallel(|| self.run(budget))
    }

    fn run(&self, budget: &Budget) -> Result<BigUint, Stop> {
        let mut nothing_placed = self.allocate(0, 0, budget)?;
        nothing_placed[0] = 1;
        let mut layer = Layer::new(self.planned_indices(0, budget)?, 1, nothing_placed);
        let mut spare = Vec::new();
        let mut done = 0;
        for (placed, &number) in (1..).zip(self.numbers) {
            let indices = self.planned_indices(placed, budget)?;
            let limbs = layer.width() * indices.iter().map(Index::len).sum::<usize>();
            spare = self.enlarged(spare, limbs, &layer, budget)?;
            let mut next = Layer::new(indices, layer.width(), spare);
            let top_bits = next
                .parts_mut()
                .into_par_iter()
                .map(|(index, out)| Pull::new(index, &layer, number).run(out, budget))
                .try_reduce(|| 0, |a, b| Ok(a | b))?;
            spare = std::mem::replace(&mut layer, next).into_limbs();
            if top_bits >> LIMB_BITS != 0 {
                let limbs = layer.states() * (layer.width() + 1);
                spare = layer.widen(self.enlarged(spare, limbs, &layer, budget)?, budget)?;
            }
            done += layer.states();
            budget.set_fraction(done as f64 / self.states as f64);
        }
        let (sizes, sums): (Vec<_>, Vec<_>) = self.clusters.iter().map(|c| (c.size, c.sum)).unzip();
        Ok(layer.count_of(&sizes, &sums).unwrap_or_default())
    }

    /// The memory of two layers' tables and so many limbs.
    fn bytes(&self, limbs: usize) -> u64 {
        (limbs + 2 * self.largest_tables) as u64 * size_of::<u32>() as u64
    }

    fn enlarged(
        &self,
        spare: Vec<u32>,
        limbs: usize,
        in_use: &Layer,
        budget: &Budget,
    ) -> Result<Vec<u32>, Stop> {
        if spare.len() >= limbs {
            return Ok(spare);
        }
        drop(spare);
        self.allocate(limbs, in_use.capacity(), budget)
    }

    /// Arrays are made for the largest layer and reused, as fresh pages are slow to touch.
    fn allocate(&self, limbs: usize, in_use: usize, budget: &Budget) -> Result<Vec<u32>, Stop> {
        let limbs = limbs.max(self.largest_layer).max(1);
        budget.require(self.bytes(limbs + in_use))?;
        Ok(vec![0; limbs])
    }

    fn planned_indices(&self, placed: usize, budget: &Budget) -> Result<Vec<Index>, Stop> {
        self.indices(placed, budget)?.ok_or(Stop::Memory)
    }

    /// The indices of the layer after `placed` numbers; `None` if they are too large.
    fn indices(&self, placed: usize, budget: &Budget) -> Result<Option<Vec<Index>>, Stop> {
        let mut spreads = Vec::new();
        self.spread(placed, placed, &mut Vec::new(), &mut spreads);
        if spreads.len() > MAX_INDICES {
            return Ok(None);
        }
        let (mut indices, mut entries) = (Vec::new(), 0);
        for counts in spreads {
            budget.check()?;
            let index = match Index::new(&self.bounds, counts) {
                Ok(index) if index.len() == 0 => continue,
                Ok(index) => index,
                Err(TooLarge) => return Ok(None),
            };
            entries += index.table_entries();
            if entries > MAX_TABLE_ENTRIES || (2 * entries * size_of::<u32>()) as u64 > self.memory
            {
                return Ok(None);
            }
            indices.push(index);
        }
        Ok(Some(indices))
    }

    /// Lists in order the rising `counts` that go on to hold `left` more of the `placed` numbers.
    fn spread(
        &self,
        placed: usize,
        left: usize,
        counts: &mut Vec<usize>,
        all: &mut Vec<Vec<usize>>,
    ) {
        let Some((cluster, later)) = self.clusters[counts.len()..].split_first() else {
            return all.push(counts.clone());
        };
        let room: usize = later.iter().map(|cluster| cluster.size).sum();
        let least = counts.last().map_or(0, |&count| count).max(left.saturating_sub(room));
        for count in least..=cluster.size.min(left / (later.len() + 1)) {
            if all.len() <= MAX_INDICES && !self.bounds.span(placed, 1, count).is_empty() {
                counts.push(count);
                self.spread(placed, left - count, counts, all);
                counts.pop();
            }
        }
    }
}
