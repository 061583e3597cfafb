//! Counts a figure that one or two cells cut into halves, as they do a chain or a ring of groups.
//!
//! With numbers in the cells of that *seam*, the halves meet only in the pool. So each is filled by
//! itself, and a filling of one goes with those of the other that take just the numbers it leaves.
//! That is about the square root of the work of filling both together.

mod half;
mod tally;
mod walk;

use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use num_bigint::BigUint;

use self::half::{Half, State};
use self::tally::{Tally, WIDTH};
use super::cut::Cut;
use super::ledger::Divisible;
use super::share::Share;
use crate::count::system::System;
use crate::runtime::{Budget, Meter, Rng, Stop};
use crate::symmetry::Symmetry;
use crate::tuning::figure::SYMMETRY_WORK;
use crate::tuning::join::{
    BYTES_PER_FILLING, MODEST_BYTES, MOST_SEAM, PROBES, WORK_PER_FILLING, WORK_PER_PIECE,
};

pub(super) struct Join {
    pool: u64,
    /// The seam's cells, and whether each must exceed the first.
    seam: Vec<bool>,
    halves: [Half; 2],
    multiplicity: BigUint,
    work: f64,
    /// Tallies that are not in use. Their memory costs more to get than to clear.
    idle: Mutex<Vec<Tally>>,
}

impl Join {
    /// `None` if the numbers lie too far apart, or no seam cuts the figure evenly.
    pub(super) fn plan(system: &System, budget: &Budget) -> Result<Option<Self>, Stop> {
        let greatest = system.numbers[system.numbers.len() - 1];
        let is_loose =
            |class: usize| system.classes[class].sums.is_empty() || system.cluster(class).is_some();
        if greatest >= i64::from(WIDTH) || (0..system.classes.len()).any(is_loose) {
            return Ok(None);
        }
        let Some((is_left, seam)) = narrowest_cut(system) else { return Ok(None) };
        // The first cell of the seam is to hold the least number of its orbit, which cuts off most
        // where the sums are low.
        let excess: i64 =
            system.groups.iter().map(|it| 2 * it.sum - greatest * it.size as i64).sum();
        let system = &if excess > 0 { system.mirrored() } else { system.clone() };
        let sizes: Vec<usize> = system.classes.iter().map(|class| class.blanks.len()).collect();
        let sums: Vec<_> = system.groups.iter().map(|it| (it.sum, it.classes.clone())).collect();
        let symmetry = Symmetry::find(&sizes, &sums, &mut Meter::new(SYMMETRY_WORK), budget)?;
        let orbit = symmetry.chains().orbit(seam[0]);
        let half = |side: bool| Half::new(system, &|group| is_left[group] == side, &seam, &orbit);
        let mut join = Self {
            pool: system.numbers.iter().fold(0, |pool, number| pool | 1 << number),
            seam: seam.iter().map(|class| orbit[1..].contains(class)).collect(),
            halves: [true, false].map(half),
            multiplicity: orbit.len().into(),
            work: 0.0,
            idle: Mutex::default(),
        };
        let seams = join.seams();
        let probes = PROBES.div_ceil(seams.len().max(1));
        let fillings: f64 = seams.iter().map(|seam| join.expected(seam, probes)).sum();
        join.work = WORK_PER_FILLING * fillings + WORK_PER_PIECE * seams.len() as f64;
        Ok(Some(join))
    }

    /// Every way to fill the seam.
    fn seams(&self) -> Vec<Vec<u8>> {
        self.seam.iter().fold(vec![Vec::new()], |partial, &must_exceed| {
            let extended = |start: Vec<u8>| {
                let least = if must_exceed { start[0] } else { 0 };
                let numbers =
                    (least..WIDTH).filter(|it| self.pool >> it & 1 == 1 && !start.contains(it));
                numbers.map(|number| [&start[..], &[number]].concat()).collect::<Vec<_>>()
            };
            partial.into_iter().flat_map(extended).collect()
        })
    }

    /// The halves that need filling: one, if the other is its like.
    fn different_halves(&self) -> &[Half] {
        &self.halves[..if self.halves[0] == self.halves[1] { 1 } else { 2 }]
    }

    /// About how many fillings those have.
    fn expected(&self, seam: &[u8], probes: usize) -> f64 {
        let mut rng = Rng::with_seed(Cut::of(&seam).value());
        let mut probe = |half: &Half| half.probe(State::new(self.pool, seam), &mut rng);
        self.different_halves()
            .iter()
            .cycle()
            .take(probes * self.different_halves().len())
            .map(&mut probe)
            .sum::<f64>()
            / probes as f64
    }
}

impl Divisible for Join {
    type Piece = Vec<u8>;

    fn outline(&self) -> impl Hash {
        (self.pool, &self.seam, &self.halves, &self.multiplicity)
    }

    fn work(&self) -> f64 {
        self.work
    }

    fn multiplicity(&self) -> &BigUint {
        &self.multiplicity
    }

    fn pieces<'a>(
        &'a self,
        share: Share,
        cut: &'a Cut,
        _: &'a Budget,
    ) -> Result<(f64, impl Iterator<Item = Result<Vec<u8>, Stop>>), Stop> {
        let seams = self.seams();
        cut.note(&seams);
        Ok((seams.len() as f64 / f64::from(share.of()), share.pick(seams.into_iter().map(Ok))))
    }

    fn fillings(&self, seam: Vec<u8>, budget: &Budget) -> Result<u128, Stop> {
        // What does not fit in memory at once is tallied in several passes.
        let is_small = self.work * BYTES_PER_FILLING / WORK_PER_FILLING < MODEST_BYTES;
        let room = || budget.memory() as f64 / budget.threads() as f64;
        let load =
            if is_small { 0.0 } else { self.expected(&seam, 256) * BYTES_PER_FILLING / room() };
        let passes = (load.ceil() as usize).max(1);
        if passes > tally::BUCKETS {
            return Err(Stop::Memory);
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut tally, mut pairs) = (idle().pop().unwrap_or_default(), 0);
        let state = State::new(self.pool, &seam);
        let (all, lowest) = (state.free, state.free & state.free.wrapping_neg());
        let is_one = self.different_halves().len() == 1;
        for pass in 0..passes {
            tally.begin(pass, passes);
            for (index, half) in self.different_halves().iter().enumerate() {
                half.fill(&state, budget, &mut |leftovers| {
                    // Of two like halves, the one that leaves the lowest number counts as the second.
                    let sign = if is_one { lowest } else { all * index as u64 };
                    tally.add(leftovers.iter().map(|&left| {
                        let is_second = left & sign != 0;
                        (is_second, left ^ all & u64::from(is_second).wrapping_sub(1))
                    }));
                })?;
            }
            pairs += tally.pairs(budget)? << u8::from(is_one);
        }
        idle().push(tally);
        Ok(pairs)
    }
}

/// Which groups make one half, and the classes that they share with the other: each a single cell.
fn narrowest_cut(system: &System) -> Option<(Vec<bool>, Vec<usize>)> {
    let groups = &system.groups;
    let grown_from = |start: usize| {
        let (mut is_left, mut is_held) =
            (vec![false; groups.len()], vec![false; system.classes.len()]);
        let mut next = start;
        for _ in 0..groups.len() / 2 {
            is_left[next] = true;
            groups[next].classes.iter().for_each(|&class| is_held[class] = true);
            let held =
                |&group: &usize| groups[group].classes.iter().filter(|&&it| is_held[it]).count();
            next = (0..groups.len()).filter(|&it| !is_left[it]).max_by_key(held)?;
        }
        let is_shared = |&class: &usize| {
            is_held[class] && system.classes[class].sums.iter().any(|&it| !is_left[it])
        };
        let seam: Vec<usize> = (0..is_held.len()).filter(is_shared).collect();
        let are_single = seam.iter().all(|&class| system.classes[class].blanks.len() == 1);
        // Every group must have a cell that a half fills, or its sum would go unchecked.
        let all_stick_out = groups.iter().all(|it| it.classes.iter().any(|it| !seam.contains(it)));
        (are_single && all_stick_out && (1..=MOST_SEAM).contains(&seam.len()))
            .then_some((is_left, seam))
    };
    let is_small = groups.len() <= system.numbers.len();
    (0..groups.len()).filter(|_| is_small).filter_map(grown_from).min_by_key(|cut| cut.1.len())
}
