//! Looks for a small repair by swaps, for when the complete search runs out of time.
//!
//! Simulated annealing on the changed cells plus a price for each wrong group. The price starts
//! low, when only swaps that undo real slips pay, and rises until every group is right.

use fastrand::Rng;

use super::damage::Damage;
use super::ties::Ties;
use crate::search::{Budget, Stop};

const WORK_PER_STEP: u64 = 80;
const STEPS_BETWEEN_CHECKS: u64 = 4096;
const TEMPERATURE: f64 = 0.3;
const FIRST_PRICE: f64 = 0.7;
const LAST_PRICE: f64 = 3.5;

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
        let progress = round as f64 / rounds as f64;
        let price = FIRST_PRICE + (LAST_PRICE - FIRST_PRICE) * progress * progress;
        let energy = |filling: &Filling| {
            filling.changed.items.len() as f64 + price * filling.wrong.items.len() as f64
        };
        for _ in 0..STEPS_BETWEEN_CHECKS {
            let Some((a, b)) = filling.propose(rng) else { continue };
            let before = energy(&filling);
            filling.swap(a, b);
            let rise = energy(&filling) - before;
            let is_record = ties.size().is_none_or(|size| filling.changed.items.len() < size);
            if is_record && filling.wrong.items.is_empty() {
                ties.offer_filling(filling.ranks.iter().copied());
            } else if rise > 0.0 && rng.f64() >= (-rise / TEMPERATURE).exp() {
                filling.swap(a, b);
            }
        }
        budget.spend(STEPS_BETWEEN_CHECKS)?;
    }
    Ok(())
}

struct Filling<'a> {
    damage: &'a Damage<'a>,
    ranks: Vec<usize>,
    /// The cell that holds each rank.
    places: Vec<usize>,
    lacks: Vec<i128>,
    wrong: IndexSet,
    changed: IndexSet,
}

impl<'a> Filling<'a> {
    fn new(damage: &'a Damage<'a>, ranks: &[usize], common_sum: i64) -> Self {
        let lack = |group| damage.lack(group, common_sum, |cell| Some(ranks[cell]));
        let mut filling = Self {
            damage,
            ranks: ranks.to_vec(),
            places: vec![0; ranks.len()],
            lacks: (0..damage.group_count()).map(lack).collect(),
            wrong: IndexSet::new(damage.group_count()),
            changed: IndexSet::new(ranks.len()),
        };
        ranks.iter().enumerate().for_each(|(cell, &rank)| filling.put(cell, rank));
        filling
    }

    /// A swap that puts a wrong group right, restores a cell, or stays among the changed cells.
    fn propose(&self, rng: &mut Rng) -> Option<(usize, usize)> {
        let damage = self.damage;
        let (a, b) = match rng.u8(..4) {
            0 => {
                let cell = *rng.choice(&self.changed.items)?;
                (cell, self.places[damage.written[cell]?])
            }
            1 => (*rng.choice(&self.changed.items)?, *rng.choice(&self.changed.items)?),
            _ => {
                let group = *rng.choice(&self.wrong.items)?;
                let cell = *rng.choice(damage.cells_of(group))?;
                let wanted = i128::from(damage.values[self.ranks[cell]]) + self.lacks[group];
                let rank = damage.rank(wanted).unwrap_or_else(|| rng.usize(..self.ranks.len()));
                (cell, self.places[rank])
            }
        };
        (a != b && damage.pinned[a].is_none() && damage.pinned[b].is_none()).then_some((a, b))
    }

    fn swap(&mut self, a: usize, b: usize) {
        let (rank_a, rank_b) = (self.ranks[a], self.ranks[b]);
        self.put(a, rank_b);
        self.put(b, rank_a);
    }

    fn put(&mut self, cell: usize, rank: usize) {
        let damage = self.damage;
        let gain = i128::from(damage.values[rank] - damage.values[self.ranks[cell]]);
        (self.ranks[cell], self.places[rank]) = (rank, cell);
        self.changed.set(cell, damage.written[cell] != Some(rank));
        for &group in damage.groups_of.get(cell) {
            self.lacks[group] -= gain;
            self.wrong.set(group, self.lacks[group] != 0);
        }
    }
}

/// A set of small integers from which one can be drawn at random.
struct IndexSet {
    items: Vec<usize>,
    positions: Vec<Option<u32>>,
}

impl IndexSet {
    fn new(bound: usize) -> Self {
        Self { items: Vec::new(), positions: vec![None; bound] }
    }

    fn set(&mut self, item: usize, is_member: bool) {
        match (self.positions[item], is_member) {
            (None, true) => {
                self.positions[item] = Some(self.items.len() as u32);
                self.items.push(item);
            }
            (Some(position), false) => {
                self.items.swap_remove(position as usize);
                if let Some(&moved) = self.items.get(position as usize) {
                    self.positions[moved] = Some(position);
                }
                self.positions[item] = None;
            }
            _ => {}
        }
    }
}
