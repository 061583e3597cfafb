//! One unbiased estimate of a system's placements, by sequential Monte Carlo.
//!
//! A population of partial fillings grows cell by cell. Each takes a random number among those
//! that its groups allow, and its weight is multiplied by how many there were, so the expected
//! total weight is the number of partial fillings. When the weights grow uneven the population
//! is redrawn in proportion to them, which keeps that expectation.
//!
//! Weights also carry an *outlook*: the chance, by a normal approximation, that the remaining
//! numbers meet the remaining sums. It steers the population and is divided out at the end, so a
//! poor outlook never biases. But where a few numbers lie far from the rest it can be wrong by any
//! factor, and would starve out fillings that matter in every run alike. So no outlook is let fall
//! far below the population's best, and a poor one shows in the spread of the runs.

use super::interval::ln_sum;
use super::order::{Step, steps};
use crate::collections::Ranks;
use crate::count::system::System;
use crate::runtime::{Budget, Rng, Stop};
use crate::tuning::particles::{MAX_CHECKED, MAX_HANDICAP};

pub(super) struct Sampler<'a> {
    numbers: &'a [i64],
    ranks: Ranks<'a>,
    /// The numbers' mean. Moments are taken about it, to keep their precision.
    centre: f64,
    steps: Vec<Step>,
    start: Particle,
}

#[derive(Clone)]
struct Particle {
    /// The ranks of the unused numbers, ascending.
    free: Vec<u16>,
    is_free: Vec<bool>,
    lacks: Vec<i64>,
    moments: Moments,
    /// The outlook that its weight now carries.
    ln_outlook: f64,
}

#[derive(Clone, Copy, Default)]
struct Moments {
    /// The total of the unused numbers, and of their squares.
    pool: [f64; 2],
    /// Over the unfinished groups, the total of what they lack, and of its square per open cell.
    lacks: [f64; 2],
}

impl Moments {
    fn add_group(&mut self, lack: i64, open: usize, centre: f64, sign: f64) {
        if open > 0 {
            let excess = lack as f64 - open as f64 * centre;
            self.lacks[0] += sign * excess;
            self.lacks[1] += sign * excess * excess / open as f64;
        }
    }

    /// The outlook's logarithm, up to a constant, with `unused` numbers left after `step`.
    fn ln_outlook(&self, step: &Step, unused: usize) -> f64 {
        let unused = unused.max(1) as f64;
        let mean = self.pool[0] / unused;
        let variance = (self.pool[1] / unused - mean * mean).max(0.0) + 1.0;
        let misfit = self.lacks[1] - 2.0 * mean * self.lacks[0] + mean * mean * step.open_places;
        -0.5 * (misfit / variance + step.open_groups * variance.ln())
    }
}

impl<'a> Sampler<'a> {
    /// The system has at most 65,536 numbers.
    pub(super) fn new(system: &'a System) -> Self {
        let numbers = &system.numbers[..];
        let centre = numbers.iter().sum::<i64>() as f64 / numbers.len() as f64;
        let mut moments = Moments::default();
        moments.pool[1] = numbers.iter().map(|&number| (number as f64 - centre).powi(2)).sum();
        for group in &system.groups {
            moments.add_group(group.sum, group.size, centre, 1.0);
        }
        let start = Particle {
            free: (0..numbers.len()).map(|rank| rank as u16).collect(),
            is_free: vec![true; numbers.len()],
            lacks: system.groups.iter().map(|group| group.sum).collect(),
            moments,
            ln_outlook: 0.0,
        };
        Self { numbers, ranks: Ranks::new(numbers), centre, steps: steps(system, centre), start }
    }

    /// The natural logarithm of an unbiased estimate, from a population of `size`.
    pub(super) fn run(&self, size: usize, rng: &mut Rng, budget: &Budget) -> Result<f64, Stop> {
        let mut population = vec![self.start.clone(); size];
        let mut weights = vec![1.0; size];
        let mut outlooks = vec![0.0; size];
        let mut ln_scale = -(size as f64).ln();
        for step in &self.steps {
            for (index, particle) in population.iter_mut().enumerate() {
                if index % 1024 == 0 {
                    budget.spend((size - index).min(1024) as u64)?;
                }
                let advanced = (weights[index] > 0.0).then(|| self.advance(particle, step, rng));
                let (choices, outlook) = advanced.flatten().unwrap_or((0.0, f64::NEG_INFINITY));
                (weights[index], outlooks[index]) = (weights[index] * choices, outlook);
            }
            let best = outlooks.iter().copied().fold(f64::NEG_INFINITY, f64::max);
            if best == f64::NEG_INFINITY {
                return Ok(best);
            }
            for ((particle, weight), outlook) in
                population.iter_mut().zip(&mut weights).zip(&outlooks)
            {
                let outlook = (outlook - best).max(-MAX_HANDICAP);
                *weight *= (outlook - std::mem::replace(&mut particle.ln_outlook, outlook)).exp();
            }
            let mean = weights.iter().sum::<f64>() / size as f64;
            ln_scale += mean.ln();
            weights.iter_mut().for_each(|weight| *weight /= mean);
            if weights.iter().map(|weight| weight * weight).sum::<f64>() > 1.5 * size as f64 {
                redraw(&mut population, &mut weights, rng);
            }
        }
        let finals = population.iter().zip(&weights);
        Ok(ln_scale + ln_sum(finals.map(|(particle, weight)| weight.ln() - particle.ln_outlook)))
    }

    /// Fills one cell, and returns among how many numbers it chose and the outlook's
    /// logarithm. `None` if no number fits.
    fn advance(&self, particle: &mut Particle, step: &Step, rng: &mut Rng) -> Option<(f64, f64)> {
        let (place, choices) = self.choose(particle, step, rng)?;
        let rank = usize::from(particle.free.remove(place));
        particle.is_free[rank] = false;
        let (number, moments) = (self.numbers[rank], &mut particle.moments);
        moments.pool[0] -= number as f64 - self.centre;
        moments.pool[1] -= (number as f64 - self.centre).powi(2);
        for &(group, open) in &step.groups {
            let lack = &mut particle.lacks[group];
            moments.add_group(*lack, open + 1, self.centre, -1.0);
            *lack -= number;
            moments.add_group(*lack, open, self.centre, 1.0);
        }
        Some((choices as f64, moments.ln_outlook(step, particle.free.len())))
    }

    /// A place in the list of free numbers, and for how many places it stands.
    fn choose(&self, particle: &Particle, step: &Step, rng: &mut Rng) -> Option<(usize, usize)> {
        let number = |&rank: &u16| self.numbers[usize::from(rank)];
        let free = &particle.free;
        let (mut least, mut most) = (0, i64::MAX);
        for &(group, open) in &step.groups {
            let lack = particle.lacks[group];
            least = least.max(lack - free[free.len() - open..].iter().map(number).sum::<i64>());
            most = most.min(lack - free[..open].iter().map(number).sum::<i64>());
        }
        let from = free.partition_point(|rank| number(rank) < least);
        let to = free.partition_point(|rank| number(rank) <= most);
        if from >= to {
            return None;
        }
        let nearly_full = || step.groups.iter().filter(|&&(_, open)| open == 1);
        if nearly_full().next().is_none() {
            return Some((rng.usize(from..to), to - from));
        }
        // Every `stride`th number from a random one stands for all of them.
        let stride = (to - from).div_ceil(MAX_CHECKED);
        let (mut fitting, mut found) = ([0; MAX_CHECKED], 0);
        for place in (from + rng.usize(..stride)..to).step_by(stride) {
            let has_partner = |&(group, _): &(usize, usize)| {
                let partner = self.ranks.of(particle.lacks[group] - number(&free[place]));
                partner
                    .is_some_and(|rank| particle.is_free[rank] & (rank != usize::from(free[place])))
            };
            fitting[found] = place;
            found += usize::from(nearly_full().all(has_partner));
        }
        (found > 0).then(|| (fitting[rng.usize(..found)], found * stride))
    }
}

/// Systematic resampling: each particle gets as many copies as its weight, on average.
fn redraw(population: &mut [Particle], weights: &mut [f64], rng: &mut Rng) {
    let (mut dropped, mut repeated) = (Vec::new(), Vec::new());
    let mut reached = rng.f64();
    for (index, weight) in weights.iter_mut().enumerate() {
        let copies = (reached + *weight) as usize;
        reached = (reached + *weight).fract();
        *weight = copies.min(1) as f64;
        match copies {
            0 => dropped.push(index),
            _ => repeated.extend(std::iter::repeat_n(index, copies - 1)),
        }
    }
    for (place, original) in dropped.into_iter().zip(repeated) {
        if let Ok([copy, original]) = population.get_disjoint_mut([place, original]) {
            weights[place] = 1.0;
            copy.free.clone_from(&original.free);
            copy.is_free.copy_from_slice(&original.is_free);
            copy.lacks.copy_from_slice(&original.lacks);
            (copy.moments, copy.ln_outlook) = (original.moments, original.ln_outlook);
        }
    }
}
