//! What a running sum says about the next cells, worked out in all lanes at once.

use super::lanes::{Field, LANES, Lanes, Mask};

/// Narrows the candidates for the next chosen cell, by a sum of the cells that are filled.
#[derive(Clone, Hash)]
pub(super) enum Check {
    /// Another cell will hold the sum plus the candidate, or with `opposed`, less it.
    Partner { opposed: bool },
    /// Two later cells are related in that way, so some two free numbers must be.
    Pair { opposed: bool },
    /// The candidate is at most the sum over the divisor.
    AtMost(Divisor),
    /// [`Mask::TOP`] less the candidate is at most the sum over the divisor.
    AtLeast(Divisor),
    /// The sum is no less than what the free numbers make of it at the least.
    Reach(Reach),
}

/// The open cells, weighted, add up to a known sum. That is least when the heaviest cells take the
/// smallest numbers, and the sum's excess over the least limits how far any one can stray.
#[derive(Clone, Hash)]
pub(super) struct Reach {
    pub terms: Vec<Term>,
    /// The innermost term that holds the next chosen cell.
    pub next: Option<(Term, Divisor)>,
}

/// `weight` times the total of `cells` cells, whose numbers count from one end of the pool.
#[derive(Clone, Copy, Hash)]
pub(super) struct Term {
    pub from_top: bool,
    pub cells: usize,
    pub weight: i32,
}

/// Division by a small constant, as a multiplication.
#[derive(Clone, Copy, Hash)]
pub(super) struct Divisor {
    /// The least dividend whose quotient is past every mask.
    limit: i32,
    reciprocal: i32,
}

impl Divisor {
    const SCALE: u32 = 23;

    /// `None` if the product would not be exact.
    pub fn new(divisor: i64) -> Option<Self> {
        let divisor = i32::from(u8::try_from(divisor).ok()?);
        Some(Self { limit: 128 * divisor, reciprocal: ((1 << Self::SCALE) - 1) / divisor + 1 })
    }

    /// Rounds down, and stops at -1 and at 128.
    #[inline(always)]
    fn quotient(self, dividend: i32) -> i32 {
        dividend.max(-1).min(self.limit).wrapping_mul(self.reciprocal) >> Self::SCALE
    }
}

/// What the checks of one step need to know of the free numbers.
#[derive(Clone, Copy, Default, Hash)]
pub(super) struct Needs {
    pub mirror: bool,
    /// How many numbers are added up from the bottom, and from the top.
    pub totals: [usize; 2],
}

impl Needs {
    pub fn with(mut self, check: &Check) -> Self {
        match check {
            Check::Partner { opposed } | Check::Pair { opposed } => self.mirror |= opposed,
            Check::AtMost(_) | Check::AtLeast(_) => {}
            Check::Reach(reach) => {
                for term in &reach.terms {
                    let depth = &mut self.totals[usize::from(term.from_top)];
                    *depth = term.cells.max(*depth);
                    self.mirror |= term.from_top;
                }
            }
        }
        self
    }
}

/// What is worked out once from the free numbers, for all checks.
pub(super) struct Outlook<M> {
    mirrored: Lanes<M>,
    /// The totals of the 0, 1, 2, ... least free numbers, and of the least mirrored ones.
    totals: [Vec<Lanes<i32>>; 2],
}

impl<M: Mask> Outlook<M> {
    pub fn new() -> Self {
        Self { mirrored: [M::NONE; LANES], totals: [Vec::new(), Vec::new()] }
    }

    #[inline(always)]
    pub fn update(&mut self, free: &Lanes<M>, needs: Needs) {
        if needs.mirror {
            for (mirrored, free) in self.mirrored.iter_mut().zip(free) {
                *mirrored = free.mirrored();
            }
        }
        for end in 0..2 {
            let (totals, depth) = (&mut self.totals[end], needs.totals[end]);
            if depth == 0 {
                continue;
            }
            if totals.len() <= depth {
                totals.resize(depth + 1, [0; LANES]);
            }
            let (mut rest, mut total) = (if end == 0 { *free } else { self.mirrored }, [0; LANES]);
            for row in &mut totals[1..=depth] {
                for lane in 0..LANES {
                    total[lane] = rest[lane].least().wrapping_add(total[lane]);
                    rest[lane] = rest[lane].without_least();
                }
                *row = total;
            }
        }
    }

    /// The free numbers from which another free one is `sum` away, or which make `sum` with one.
    #[inline(always)]
    fn partnered(&self, free: &Lanes<M>, lane: usize, sum: i32, opposed: bool) -> M {
        if opposed {
            let half = M::only((sum as u32).rotate_right(1) as i32);
            self.mirrored[lane].lowered(M::TOP.wrapping_sub(sum)) & !half
        } else {
            free[lane].lowered(sum)
        }
    }
}

impl Check {
    /// Keeps the `candidates` that pass. The sum is `field` of `words`.
    #[inline(always)]
    pub fn narrow<M: Mask>(
        &self,
        (words, field): (&Lanes<u32>, Field),
        (free, outlook): (&Lanes<M>, &Outlook<M>),
        candidates: &mut Lanes<M>,
    ) {
        // Each arm is a loop of its own without a branch, which the compiler turns into vectors.
        macro_rules! keep {
            (|$lane:ident, $sum:ident| $passing:expr) => {
                for $lane in 0..LANES {
                    let $sum = field.read(words[$lane]);
                    candidates[$lane] = candidates[$lane] & $passing;
                }
            };
        }
        let all_if_any = |set: M| (!M::NONE).only_if(set != M::NONE);
        match *self {
            Self::Partner { opposed: true } => {
                keep!(|at, sum| outlook.partnered(free, at, sum, true))
            }
            Self::Partner { .. } => keep!(|at, sum| outlook.partnered(free, at, sum, false)),
            Self::Pair { opposed: true } => {
                keep!(|at, sum| all_if_any(free[at] & outlook.partnered(free, at, sum, true)));
            }
            Self::Pair { .. } => {
                keep!(|at, sum| all_if_any(free[at] & outlook.partnered(free, at, sum, false)));
            }
            Self::AtMost(divisor) => keep!(|at, sum| up_to(divisor.quotient(sum), false)),
            Self::AtLeast(divisor) => keep!(|at, sum| up_to(divisor.quotient(sum), true)),
            Self::Reach(ref reach) => reach.narrow(words, field, outlook, candidates),
        }
    }
}

impl Reach {
    #[inline(always)]
    fn narrow<M: Mask>(
        &self,
        words: &Lanes<u32>,
        field: Field,
        outlook: &Outlook<M>,
        candidates: &mut Lanes<M>,
    ) {
        let mut excess = [0; LANES];
        for lane in 0..LANES {
            excess[lane] = field.read(words[lane]);
        }
        for term in &self.terms {
            let least = &outlook.totals[usize::from(term.from_top)][term.cells];
            for lane in 0..LANES {
                excess[lane] = excess[lane].wrapping_sub(term.weight.wrapping_mul(least[lane]));
            }
        }
        for lane in 0..LANES {
            candidates[lane] = candidates[lane].only_if(excess[lane] >= 0);
        }
        let Some((term, divisor)) = self.next else { return };
        let totals = &outlook.totals[usize::from(term.from_top)];
        let (all, but_last) = (&totals[term.cells], &totals[term.cells - 1]);
        for lane in 0..LANES {
            let most =
                all[lane].wrapping_sub(but_last[lane]).wrapping_add(divisor.quotient(excess[lane]));
            candidates[lane] = candidates[lane] & up_to(most, term.from_top);
        }
    }
}

/// The numbers that are at most `most` from the bottom of a mask, or from its top.
#[inline(always)]
fn up_to<M: Mask>(most: i32, from_top: bool) -> M {
    if from_top { M::from_on(M::TOP.wrapping_sub(most)) } else { !M::from_on(most.wrapping_add(1)) }
}

/// A cell that follows from the chosen ones: it holds a sum over a divisor.
#[derive(Clone, Copy, Hash)]
pub(super) struct Derivation {
    /// The inverse of the divisor's odd part, modulo 2^32.
    inverse: u32,
    twos: u32,
}

impl Derivation {
    pub fn new(divisor: u32) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // Each round of Newton's method doubles the bits that are right.
        let refine = |near: u32, _| near.wrapping_mul(2_u32.wrapping_sub(odd.wrapping_mul(near)));
        Self { inverse: (0..4).fold(odd, refine), twos }
    }

    /// Takes the cell's number out of `free`, and empties `alive` where it is not there.
    #[inline(always)]
    pub fn place<M: Mask>(
        self,
        (words, field): (&Lanes<u32>, Field),
        free: &mut Lanes<M>,
        alive: &mut Lanes<M>,
    ) {
        let mut take = |lane: usize, number: i32| {
            let found = free[lane] & M::only(number);
            free[lane] = free[lane] ^ found;
            alive[lane] = alive[lane].only_if(found != M::NONE);
        };
        if (self.inverse, self.twos) == (1, 0) {
            for (lane, &word) in words.iter().enumerate() {
                take(lane, field.read(word));
            }
        } else {
            // A sum that the divisor does not divide comes out huge (Granlund and Montgomery).
            for (lane, &word) in words.iter().enumerate() {
                let sum = field.read(word) as u32;
                take(lane, sum.wrapping_mul(self.inverse).rotate_right(self.twos) as i32);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_quotient_is_exact() {
        for divisor in 1..=255 {
            let by = Divisor::new(divisor.into()).unwrap();
            for dividend in -300..130 * divisor {
                assert_eq!(by.quotient(dividend), dividend.div_euclid(divisor).clamp(-1, 128));
            }
        }
    }
}
