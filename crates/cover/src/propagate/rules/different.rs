//! The rule that some blanks hold different numbers, and have their sum, in a small pool.
//!
//! Where few numbers are left among them, every way to hand those out is tried, all sets of numbers at
//! once: which blanks took which does not matter to the rest. A number stays only if some way uses
//! it there. That is all that can be known of a Kakuro's run or a Sudoku's cage.

use std::array::from_fn;

use crate::collections::word_ones;
use crate::propagate::domains::{Conflict, Domains};
use crate::runtime::Meter;

/// The most numbers whose sets are all tried.
const FEW: usize = 10;

#[derive(Clone)]
pub(in crate::propagate) struct Different {
    /// The ranks that the givens hold. The pool has at most 64 different numbers.
    pub given: u64,
    /// The least and the greatest that the blanks may add up to.
    pub sum: Option<(i64, i64)>,
}

impl Different {
    pub fn prune(
        &self,
        blanks: &[usize],
        numbers: &[i64],
        domains: &mut Domains,
        meter: &mut Meter,
    ) -> Result<(), Conflict> {
        meter.burn(10 + 6 * blanks.len());
        let (mut taken, mut total, mut left, mut open) = (self.given, 0, 0, 0);
        for &blank in blanks {
            let word = domains.words(blank)[0];
            if domains.size(blank) > 1 {
                (left, open) = (left | word, open + 1);
            } else if taken & word == 0 {
                (taken, total) = (taken | word, total + numbers[domains.lowest(blank)]);
            } else {
                return Err(Conflict);
            }
        }
        left &= !taken;
        let count = left.count_ones() as usize;
        if count < open {
            return Err(Conflict);
        } else if count > FEW {
            let mut each = blanks.iter();
            return each.try_for_each(|&it| {
                if domains.size(it) > 1 { domains.remove_bits(it, 0, taken) } else { Ok(()) }
            });
        }
        let (mut values, mut options) = ([0; FEW], [0; FEW]);
        let mut ranks = [0; FEW];
        for (place, rank) in word_ones(left).enumerate() {
            (ranks[place], values[place]) = (rank, numbers[rank]);
        }
        let mut opens = [0; FEW];
        for (entry, &blank) in
            opens.iter_mut().zip(blanks.iter().filter(|&&it| domains.size(it) > 1))
        {
            *entry = blank;
        }
        for (options, &blank) in options.iter_mut().zip(&opens[..open]) {
            let has = |&place: &usize| domains.contains(blank, ranks[place]);
            *options = (0..count).filter(has).fold(0, |set, place| set | 1 << place);
        }
        let options = &mut options[..open];
        let is_loose = options.iter().all(|it: &u16| it.count_ones() as usize >= open);
        meter.burn(2 * count * open);
        if self.sum.is_some() || !is_loose {
            let wanted = self.sum.map(|(from, to)| (from - total, to - total));
            match count {
                ..=6 => keep_used::<1>(options, &values, wanted, meter),
                7..=8 => keep_used::<4>(options, &values, wanted, meter),
                9 => keep_used::<8>(options, &values, wanted, meter),
                _ => keep_used::<16>(options, &values, wanted, meter),
            }?;
        }
        for (&used, &blank) in options.iter().zip(&opens[..open]) {
            let kept = word_ones(used.into()).fold(0_u64, |word, place| word | 1 << ranks[place]);
            domains.remove_bits(blank, 0, !kept)?;
        }
        Ok(())
    }
}

/// Narrows each blank's `options` to the numbers that some way gives it. Numbers are named by their
/// places among the `values`.
fn keep_used<const WORDS: usize>(
    options: &mut [u16],
    values: &[i64; FEW],
    wanted: Option<(i64, i64)>,
    meter: &mut Meter,
) -> Result<(), Conflict> {
    // The sets that the blanks before each one can hold.
    let mut reached = [Sets([0; WORDS]); FEW + 1];
    reached[0].0[0] = 1;
    for (blank, &own) in options.iter().enumerate() {
        meter.burn((4 + WORDS) * own.count_ones() as usize);
        let each = word_ones(own.into()).map(|place| reached[blank].with(place));
        reached[blank + 1] = each.fold(Sets([0; WORDS]), Sets::or);
    }
    let mut completing = reached[options.len()];
    if let Some((from, to)) = wanted {
        let total = |set: usize| word_ones(set as u64).map(|place| values[place]).sum::<i64>();
        for (index, word) in completing.0.iter_mut().enumerate() {
            let high = total(index << 6);
            meter.burn(4 * word.count_ones() as usize);
            let wrong = word_ones(*word).filter(|&low| !(from..=to).contains(&(high + total(low))));
            wrong.for_each(|low| *word ^= 1 << low);
        }
    }
    completing.is_some().then_some(()).ok_or(Conflict)?;
    for (own, &before) in options.iter_mut().zip(&reached).rev() {
        let after = std::mem::replace(&mut completing, Sets([0; WORDS]));
        for place in word_ones((*own).into()) {
            let sets = after.without(place).and(before);
            *own &= !(u16::from(!sets.is_some()) << place);
            completing = completing.or(sets);
        }
    }
    Ok(())
}

/// Some sets of places. A set is read as a number, and that bit stands for it.
#[derive(Clone, Copy)]
struct Sets<const WORDS: usize>([u64; WORDS]);

/// For each place that a word tells apart, the sets that lack it.
const LACKING: [u64; 6] = {
    let (mut masks, mut place) = ([0; 6], 0);
    while place < 6 {
        masks[place] = u64::MAX / ((1 << (1 << place)) + 1);
        place += 1;
    }
    masks
};

impl<const WORDS: usize> Sets<WORDS> {
    /// Those that lack a place, with it.
    #[inline(always)]
    fn with(self, place: usize) -> Self {
        match LACKING.get(place) {
            Some(lacking) => Self(self.0.map(|word| (word & lacking) << (1 << place))),
            None => self.across_words(1 << (place - 6), true),
        }
    }

    /// Those that hold a place, without it.
    #[inline(always)]
    fn without(self, place: usize) -> Self {
        match LACKING.get(place) {
            Some(lacking) => Self(self.0.map(|word| word >> (1 << place) & lacking)),
            None => self.across_words(1 << (place - 6), false),
        }
    }

    #[inline(always)]
    fn across_words(self, bit: usize, is_set: bool) -> Self {
        Self(from_fn(|at| if (at & bit != 0) == is_set { self.0[(at ^ bit) % WORDS] } else { 0 }))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & other.0[at]))
    }

    #[inline(always)]
    fn is_some(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }
}
