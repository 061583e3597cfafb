//! Looks for a small repair by swaps, for when the complete search runs out of time.
//!
//! Simulated annealing on the changed blanks plus a price for each wrong group. The price starts
//! low, when only swaps that undo real slips pay, and rises until every group is right.

use super::damage::Damage;
use super::ties::Ties;
use crate::problem::views::Permutation;
use crate::runtime::{Budget, Rng, Stop};
use crate::swaps::{IndexSet, Swaps, accepts};

/// The work of a step, in about nanoseconds.
const WORK_PER_STEP: u64 = 80;
/// The clock is read, and the price raised, after a third of a millisecond.
const STEPS_BETWEEN_CHECKS: u64 = 4096;
/// One more changed blank is accepted about once in 20 times.
const TEMPERATURE: f32 = 0.36;
/// Below 1, so that a swap of two kept blanks pays only if it rights three groups or more.
const FIRST_PRICE: f32 = 0.7;
/// Above the two changes of a swap, so that in the end any swap pays that rights a group.
const LAST_PRICE: f32 = 3.5;

/// One run of about `effort` units. `start` has a rank for each blank, and the unknown sum, if
/// there is one, is held to `common_sum`. The sums must fit in 64 bits.
pub(super) fn anneal(
    damage: &Damage,
    (view, common_sum): (Permutation, i64),
    start: &[usize],
    effort: u64,
    rng: &mut Rng,
    ties: &mut Ties,
    budget: &Budget,
) -> Result<(), Stop> {
    let mut filling = Filling::new(damage, view, start, common_sum);
    let rounds = (effort / WORK_PER_STEP).div_ceil(STEPS_BETWEEN_CHECKS);
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let price = FIRST_PRICE + (LAST_PRICE - FIRST_PRICE) * progress * progress;
        let energy = |Filling { changed, state, .. }: &Filling| {
            changed.items().len() as f32 + price * state.wrong.items().len() as f32
        };
        for _ in 0..STEPS_BETWEEN_CHECKS {
            let Some(blanks) = filling.propose(rng) else { continue };
            let before = energy(&filling);
            filling.swap(blanks);
            let rise = energy(&filling) - before;
            let is_record = ties.size().is_none_or(|size| filling.changed.items().len() < size);
            if is_record && filling.state.wrong.items().is_empty() {
                ties.offer(damage.changed_by(&filling.state.values(start.len())));
            } else if !accepts(rise / TEMPERATURE, rng) {
                filling.swap(blanks);
            }
        }
        budget.spend(STEPS_BETWEEN_CHECKS)?;
    }
    Ok(())
}

struct Filling<'a> {
    damage: &'a Damage<'a>,
    state: Swaps<'a>,
    changed: IndexSet,
}

impl<'a> Filling<'a> {
    fn new(damage: &'a Damage<'a>, view: Permutation<'a>, ranks: &[usize], common: i64) -> Self {
        let (problem, mut place_of) = (view.problem(), vec![0; ranks.len()]);
        ranks.iter().enumerate().for_each(|(blank, &rank)| place_of[rank] = blank);
        let mut state = Swaps::new(&problem.numbers, place_of, problem.sums.len());
        for (index, sum) in problem.sums.iter().enumerate() {
            let need = sum.need + sum.unknown.map_or(0, |_| common);
            state.errors[index] = state.total(sum.blanks.iter().map(|&it| (it, 1))) - need;
        }
        let mut changed = IndexSet::new(ranks.len());
        for (blank, &rank) in ranks.iter().enumerate() {
            changed.set(blank, damage.written[blank] != Some(rank));
            damage.sums_of[blank].iter().for_each(|&sum| state.add_error(sum, 0));
        }
        Self { damage, state, changed }
    }

    /// A swap that puts a wrong group right, restores a blank, or stays among the changed ones.
    fn propose(&self, rng: &mut Rng) -> Option<[usize; 2]> {
        let Self { damage, state, changed } = self;
        let [a, b] = match rng.u8(..4) {
            0 => {
                let blank = *rng.choice(changed.items())?;
                [blank, state.place_of[damage.written[blank]?]]
            }
            1 => [*rng.choice(changed.items())?, *rng.choice(changed.items())?],
            _ => {
                let sum = *rng.choice(state.wrong.items())?;
                let blank = *rng.choice(&damage.problem.sums[sum].blanks)?;
                let wanted = damage.rank((state.number_at(blank) - state.errors[sum]).into());
                [blank, state.place_of[wanted.unwrap_or_else(|| rng.usize(..damage.blanks()))]]
            }
        };
        (a != b).then_some([a, b])
    }

    fn swap(&mut self, [a, b]: [usize; 2]) {
        let Self { damage, state, changed } = self;
        let sums = |blank: usize, sign| damage.sums_of[blank].iter().map(move |&sum| (sum, sign));
        state.swap([state.rank_at[a], state.rank_at[b]], sums(a, 1).chain(sums(b, -1)));
        for blank in [a, b] {
            changed.set(blank, damage.written[blank] != Some(state.rank_at[blank]));
        }
    }
}
