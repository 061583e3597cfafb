//! Looks for a small repair by swaps, for when the complete search runs out of time.
//!
//! Simulated annealing on the changed cells plus a price for each wrong group. The price starts
//! low, when only swaps that undo real slips pay, and rises until every group is right.

use super::damage::Damage;
use super::ties::Ties;
use crate::runtime::{Budget, Rng, Stop};
use crate::swaps::{Arrangement, IndexSet, accepts};

const WORK_PER_STEP: u64 = 80;
const STEPS_BETWEEN_CHECKS: u64 = 4096;
const TEMPERATURE: f32 = 0.36;
const FIRST_PRICE: f32 = 0.7;
const LAST_PRICE: f32 = 3.5;

/// One run of about `effort` units from `start`, which holds each rank once.
pub(super) fn anneal(
    damage: &Damage,
    (start, common_sum): (&[usize], i64),
    effort: u64,
    rng: &mut Rng,
    ties: &mut Ties,
    budget: &Budget,
) -> Result<(), Stop> {
    let mut filling = Filling::new(damage, start, common_sum);
    let rounds = (effort / WORK_PER_STEP).div_ceil(STEPS_BETWEEN_CHECKS);
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let price = FIRST_PRICE + (LAST_PRICE - FIRST_PRICE) * progress * progress;
        let energy = |filling: &Filling| {
            filling.changed.items().len() as f32 + price * filling.wrong.items().len() as f32
        };
        for _ in 0..STEPS_BETWEEN_CHECKS {
            let Some((a, b)) = filling.propose(rng) else { continue };
            let before = energy(&filling);
            filling.swap(a, b);
            let rise = energy(&filling) - before;
            let is_record = ties.size().is_none_or(|size| filling.changed.items().len() < size);
            if is_record && filling.wrong.items().is_empty() {
                ties.offer_filling(filling.arrangement.rank_of.iter().copied());
            } else if !accepts(rise / TEMPERATURE, rng) {
                filling.swap(a, b);
            }
        }
        budget.spend(STEPS_BETWEEN_CHECKS)?;
    }
    Ok(())
}

struct Filling<'a> {
    damage: &'a Damage<'a>,
    /// Every cell counts as a blank.
    arrangement: Arrangement,
    lacks: Vec<i128>,
    wrong: IndexSet,
    changed: IndexSet,
}

impl<'a> Filling<'a> {
    fn new(damage: &'a Damage<'a>, ranks: &[usize], common_sum: i64) -> Self {
        let lack = |group| damage.lack(group, common_sum, |cell| Some(ranks[cell]));
        let mut filling = Self {
            damage,
            arrangement: Arrangement::of_ranks(ranks.to_vec()),
            lacks: (0..damage.group_count()).map(lack).collect(),
            wrong: IndexSet::new(damage.group_count()),
            changed: IndexSet::new(ranks.len()),
        };
        (0..ranks.len()).for_each(|cell| filling.note_gain(cell, 0));
        filling
    }

    /// A swap that puts a wrong group right, restores a cell, or stays among the changed cells.
    fn propose(&self, rng: &mut Rng) -> Option<(usize, usize)> {
        let (damage, Arrangement { blank_at, rank_of }) = (self.damage, &self.arrangement);
        let (a, b) = match rng.u8(..4) {
            0 => {
                let cell = *rng.choice(self.changed.items())?;
                (cell, blank_at[damage.written[cell]?])
            }
            1 => (*rng.choice(self.changed.items())?, *rng.choice(self.changed.items())?),
            _ => {
                let group = *rng.choice(self.wrong.items())?;
                let cell = *rng.choice(damage.cells_of(group))?;
                let wanted = i128::from(damage.values[rank_of[cell]]) + self.lacks[group];
                let rank = damage.rank(wanted).unwrap_or_else(|| rng.usize(..rank_of.len()));
                (cell, blank_at[rank])
            }
        };
        (a != b && damage.pinned[a].is_none() && damage.pinned[b].is_none()).then_some((a, b))
    }

    fn swap(&mut self, a: usize, b: usize) {
        let (rank_a, rank_b) = (self.arrangement.rank_of[a], self.arrangement.rank_of[b]);
        let gain = self.damage.values[rank_b] - self.damage.values[rank_a];
        self.arrangement.swap(rank_a, rank_b);
        self.note_gain(a, gain);
        self.note_gain(b, -gain);
    }

    fn note_gain(&mut self, cell: usize, gain: i64) {
        let damage = self.damage;
        self.changed.set(cell, damage.written[cell] != Some(self.arrangement.rank_of[cell]));
        for &group in &damage.groups_of[cell] {
            self.lacks[group] -= i128::from(gain);
            self.wrong.set(group, self.lacks[group] != 0);
        }
    }
}
