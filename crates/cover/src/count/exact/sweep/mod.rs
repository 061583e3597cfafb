//! Counts by a dynamic programme over only the states that occur.
//!
//! Place the numbers from the smallest up. What is still to be done depends only on how many
//! cells each class has free and on what each group lacks, so partial fillings that agree in that
//! are one [`state`] with a count. Groups may overlap and numbers may lie far apart. It runs the
//! other way from the ranked programme and shares no step with it, so each checks the other.

mod state;
mod table;

use std::sync::atomic::AtomicU64;

use num_bigint::BigUint;
use rayon::prelude::*;

use self::state::Rules;
use self::table::{Outbox, Shard, Table};
use crate::count::error::CountError;
use crate::count::system::System;
use crate::runtime::{Budget, Stop};
use crate::tuning::sweep::{BEYOND_MOST_MACHINES, PARALLEL_STATES, WORK_PER_FIELD};

/// The ways to partition the numbers among the classes, or [`Stop::Effort`] after `effort` units of work.
pub(super) fn sweep(system: &System, effort: f64, budget: &Budget) -> Result<BigUint, CountError> {
    let rules = Rules::new(system);
    match rules.words() {
        ..=1 => run::<1>(&rules, effort, budget),
        2 => run::<2>(&rules, effort, budget),
        3..=4 => run::<4>(&rules, effort, budget),
        5..=12 => run::<12>(&rules, effort, budget),
        13..=64 => run::<64>(&rules, effort, budget),
        _ => Err(CountError::OutOfReach),
    }
}

fn run<const WORDS: usize>(
    rules: &Rules,
    effort: f64,
    budget: &Budget,
) -> Result<BigUint, CountError> {
    let held = AtomicU64::new(0);
    let mut layer = Table::<WORDS>::new(&held, 1, budget);
    let mut outbox = Outbox::new(&layer);
    outbox.post(rules.pack(rules.start()), BigUint::from(1_u8))?;
    outbox.flush()?;
    let (mut work, mut states_before) = (0.0, 1);
    for placed in 0..rules.numbers() {
        let states = layer.len();
        work += (states * rules.start().len()) as f64 * WORK_PER_FIELD;
        if work > effort {
            return Err(Stop::Effort.into());
        }
        // Layers grow until about half-way, so an early explosion need not be sat out.
        if states * rules.start().len() > 1 << 20 && placed < rules.numbers() / 4 {
            let growth = states as f64 / states_before as f64;
            if work * growth * growth * growth > effort {
                return Err(Stop::Effort.into());
            }
            let bytes_soon = (layer.bytes() as f64 * growth.powi(3)) as u64;
            if bytes_soon > budget.memory().max(BEYOND_MOST_MACHINES) {
                return Err(CountError::OutOfReach);
            }
            budget.require(bytes_soon)?;
        }
        let next = Table::new(&held, layer.greatest_bits(), budget);
        let advance = |shard| advance(rules, placed, shard, &next, budget);
        if states < PARALLEL_STATES {
            layer.into_shards().into_iter().try_for_each(advance)?;
        } else {
            let shards = layer.into_shards();
            budget.in_parallel(|| shards.into_par_iter().try_for_each(advance))?;
        }
        (layer, states_before) = (next, states);
        budget.set_fraction(fraction_done((placed + 1) as f64 / rules.numbers() as f64));
    }
    Ok(layer.into_shards().iter().flat_map(Shard::iter).map(|(_, count)| count).sum())
}

/// Places the next number in every way open to the states of one shard.
fn advance<const WORDS: usize>(
    rules: &Rules,
    placed: usize,
    shard: Shard<WORDS>,
    next: &Table<WORDS>,
    budget: &Budget,
) -> Result<(), Stop> {
    if shard.is_empty() {
        return Ok(());
    }
    let mut outbox = Outbox::new(next);
    let (mut state, mut child) = (rules.start().to_vec(), rules.start().to_vec());
    for (seen, (key, count)) in shard.iter().enumerate() {
        if seen % (256 / WORDS) == 0 {
            budget.store(256 / WORDS)?;
        }
        rules.unpack(key, &mut state);
        if !rules.clusters_fit_together(&state, placed, &mut child) {
            continue;
        }
        for class in 0..rules.classes() {
            if let Some(ways) = rules.place(&state, placed, class, &mut child) {
                outbox.post(
                    rules.pack(&child),
                    if ways == 1 { count.clone() } else { count * ways },
                )?;
            }
        }
    }
    outbox.flush()
}

/// Most of the work lies in the middle layers.
fn fraction_done(layers_done: f64) -> f64 {
    let (done, left) = (layers_done.powi(4), (1.0 - layers_done).powi(4));
    done / (done + left)
}
