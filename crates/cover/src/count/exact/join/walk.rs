//! Goes through the fillings of a half, and hands them on in batches.

use super::half::{Allowance, Half, Lack, State, Step, opposite, up_to};
use super::tally::WIDTH;
use crate::collections::word_ones;
use crate::runtime::{Budget, Stop};
use crate::simd::Kernels;

/// So many fillings are handed on together.
const BATCH: usize = 512;
/// A batch, and all that one step can add to it.
const ROOM: usize = BATCH + WIDTH as usize;
/// The clock is read after so many steps.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

impl Half {
    /// Gives `visit` the numbers that each filling leaves over, many fillings at a time.
    pub fn fill(
        &self,
        state: &State,
        budget: &Budget,
        visit: &mut dyn FnMut(&[u64]),
    ) -> Result<(), Stop> {
        let mut walk = Walk {
            endings: [Ending::default(); ROOM],
            waiting: 0,
            numbers: state.numbers,
            found: [0; ROOM],
            count: 0,
            steps: 0,
            kernels: Kernels::detect(budget.options().simd),
            budget,
            visit,
        };
        walk.descend(&self.steps, state.free, self.allowance(state))?;
        (walk.visit)(&walk.found[..walk.count]);
        walk.take_endings();
        Ok(())
    }
}

/// A filling that lacks only the last cell, and that cell's partners.
#[derive(Clone, Copy, Default)]
struct Ending {
    free: u64,
    choices: u64,
    lacks: [u32; 2],
}

/// A half's fillings come either all by way of `endings`, or all straight into `found`.
struct Walk<'a> {
    endings: [Ending; ROOM],
    waiting: usize,
    numbers: [u8; 64],
    found: [u64; ROOM],
    count: usize,
    steps: u64,
    kernels: Kernels,
    budget: &'a Budget,
    visit: &'a mut dyn FnMut(&[u64]),
}

impl Walk<'_> {
    fn descend(&mut self, steps: &[Step], free: u64, allowance: Allowance) -> Result<(), Stop> {
        let Some((step, rest)) = steps.split_first() else { return Ok(()) };
        if rest.is_empty() {
            self.finish(step, free, allowance);
            return Ok(());
        }
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            self.budget.spend(STEPS_BETWEEN_CHECKS)?;
        }
        if let [last] = rest {
            let closed = self.kernels.vectorized(
                #[inline(always)]
                || self.close([step, last], free, allowance),
            );
            if closed.is_some() {
                return Ok(());
            }
        }
        for number in word_ones(step.choices(&self.numbers, free, allowance)) {
            if let Some(left) = step.take(number, &mut self.numbers, free) {
                self.descend(rest, left, allowance.after(step, number))?;
            }
        }
        Ok(())
    }

    /// The last two steps in one, where the last cell has a partner on either side, as in a ring, or
    /// a twin, as at a chain's end. Nearly all the time is spent here.
    #[inline(always)]
    fn close(&mut self, [step, last]: [&Step; 2], free: u64, allowance: Allowance) -> Option<()> {
        let [(lack, None)] = &step.partners[..] else { return None };
        let (one, other, has_twin) = match &last.partners[..] {
            [(one, None), (other, None)] => (one, other, false),
            [(only, Some(above))] if *above == last.position => (only, only, true),
            _ => return None,
        };
        (last.closed.is_empty() && last.above.is_none_or(|at| at < step.position)).then_some(())?;
        let (pair, above) = (lack.given(&self.numbers), last.exceeding(&self.numbers));
        // What each of the last groups lacks is linear in the number that is chosen before.
        let linear = |lack: &Lack| {
            let holds = |at: usize| i64::from(lack.1.contains(&at));
            let earlier = lack.1.iter().filter(|&&at| at < step.position);
            let base = earlier.fold(lack.0, |lack, &at| lack - i64::from(self.numbers[at % 64]));
            let has_partner = holds(step.position + 1);
            (base - has_partner * pair, has_partner - holds(step.position))
        };
        let (one, other) = (linear(one), linear(other));
        let (reversed, mut count) = (free.reverse_bits(), self.waiting);
        let (most, is_shared) = (allowance.most(last, free), step.shared_after.is_some());
        // No number is its own partner.
        let but_half = |sum: i64| !((!sum as u64 & 1).wrapping_shl((sum >> 1) as u32));
        for chosen in word_ones(step.choices(&self.numbers, free, allowance) & but_half(pair)) {
            let partner = (pair - chosen as i64) as usize % 64;
            let free = free ^ 1 << chosen ^ 1 << partner;
            let reversed = reversed ^ 1 << (63 - chosen) ^ 1 << (63 - partner);
            let (one, other) = (one.0 + one.1 * chosen as i64, other.0 + other.1 * chosen as i64);
            let partnered = opposite(reversed, one) & opposite(reversed, other);
            let most = most - i64::from(is_shared) * chosen as i64;
            let allowed = above & up_to(if has_twin { most.min((one - 1) >> 1) } else { most });
            let choices = free & allowed & partnered & but_half(one) & but_half(other);
            self.endings[count] = Ending { free, choices, lacks: [one as u32, other as u32] };
            count += usize::from((choices != 0) & (has_twin | (one != other)));
        }
        self.waiting = count;
        if count >= BATCH {
            self.take_endings();
        }
        Some(())
    }

    /// Takes one choice of each ending, round after round. A loop over each one's few choices would
    /// end at a branch that no processor can foresee.
    #[inline(always)]
    fn take_endings(&mut self) {
        while self.waiting > 0 {
            let (mut kept, all) = (0, self.waiting);
            for index in 0..all {
                let mut ending = self.endings[index];
                let (number, [one, other]) = (ending.choices.trailing_zeros(), ending.lacks);
                let bit = |lack: u32| 1_u64.wrapping_shl(lack.wrapping_sub(number));
                self.found[index] =
                    ending.free & !(1_u64.wrapping_shl(number) | bit(one) | bit(other));
                ending.choices &= ending.choices.wrapping_sub(1);
                self.endings[kept] = ending;
                kept += usize::from(ending.choices != 0);
            }
            (self.visit)(&self.found[..all]);
            self.waiting = kept;
        }
    }

    #[inline(always)]
    fn finish(&mut self, step: &Step, free: u64, allowance: Allowance) {
        for number in word_ones(step.choices(&self.numbers, free, allowance)) {
            let left = step.take(number, &mut self.numbers, free);
            self.found[self.count] = left.unwrap_or(0);
            self.count += usize::from(left.is_some());
        }
        if self.count >= BATCH {
            (self.visit)(&self.found[..std::mem::take(&mut self.count)]);
        }
    }
}
