//! Rules problems out by adding groups up.
//!
//! Adding several groups counts each cell once for each of them that holds it. That total is
//! least when the most counted cells take the smallest numbers, and greatest the other way round.

use std::ops::RangeInclusive;

use num_integer::Integer;

use model::lowered::{Constraint, Model};

use super::blanks::Problem;
use super::constraints::{Sum, saturate};
use super::refuted::Refuted;

/// The most blanks, and groups, whose differences are checked. Each blank is then one bit.
const MOST_COMPARED: usize = u32::BITS as usize;

/// Where every cell lies in equally many groups, the pool fixes what their sums add up to.
pub(super) fn check_total(model: Model) -> Result<(), Refuted> {
    if model.numbers.count() > model.givens.len() || model.unknowns.len() > 1 {
        return Ok(());
    }
    let mut degrees = vec![0_u32; model.givens.len()];
    let (mut stated, mut sharing) = (0_i128, 0_i128);
    for constraint in model.constraints.filter(|it| matches!(it, Constraint::Sum(_))) {
        let Some(equation) = constraint.as_unit_equation() else { return Ok(()) };
        equation.cells.iter().for_each(|&cell| degrees[cell] += 1);
        let (unknown, sum) = equation.total;
        stated += i128::from(sum);
        sharing += i128::from(unknown.is_some());
    }
    if degrees.iter().any(|&degree| degree != degrees[0]) {
        return Ok(());
    }
    let left = model.numbers.total() * i128::from(degrees[0]) - stated;
    if left.checked_rem(sharing).unwrap_or(left) == 0 { Ok(()) } else { Err(Refuted::Arithmetic) }
}

impl Problem {
    /// The values that arithmetic leaves possible for one of the unknown sums.
    pub fn sums_of(&self, unknown: u32) -> Result<RangeInclusive<i64>, Refuted> {
        let reach = Reach::of(self);
        let (mut low, mut high) = (i128::MIN, i128::MAX);
        let known = self.sums.iter().filter(|it| it.unknown.is_none_or(|own| own == unknown));
        let sharing: Vec<_> = known.clone().filter(|sum| sum.unknown.is_some()).collect();
        if sharing.is_empty() {
            return Ok(i64::MIN..=i64::MAX);
        }
        for sum in &sharing {
            let (least, greatest) = reach.of_any(sum.blanks.len());
            low = low.max(least - i128::from(sum.need));
            high = high.min(greatest - i128::from(sum.need));
        }
        let count = sharing.len() as i128;
        for sums in [sharing, known.collect()] {
            let joint = Joint::of(self, &sums);
            low = low.max(Integer::div_ceil(&(joint.least - joint.need.to), &count));
            high = high.min(Integer::div_floor(&(joint.greatest - joint.need.from), &count));
        }
        if low > high {
            return Err(Refuted::Arithmetic);
        }
        Ok(saturate(low)..=saturate(high))
    }

    /// Checks each known sum, and all of them together, against the free numbers.
    pub fn check_reach(&self) -> Result<(), Refuted> {
        let reach = Reach::of(self);
        let known: Vec<_> = self.sums.iter().filter(|sum| sum.unknown.is_none()).collect();
        for sum in &known {
            let (group, blanks) = (sum.group, sum.blanks.len());
            let need = Amount::up_from(sum.need.into(), sum.slack.into());
            let (least, greatest) = reach.of_any(blanks);
            if !need.meets(saturate(least).into(), saturate(greatest).into()) {
                return Err(Refuted::by_groups([group]));
            }
        }
        if known.iter().any(|sum| [i64::MIN, i64::MAX].contains(&sum.need)) {
            return Ok(());
        }
        self.check_together(&known)
    }

    /// Checks the difference of each two groups that share an unknown sum, in a small problem. It
    /// rules out nearly every graph of a census, at a small part of what a race costs to start.
    pub fn check_differences(&self) -> Result<(), Refuted> {
        if self.cells.len().max(self.sums.len()) > MOST_COMPARED || !self.has_unknown() {
            return Ok(());
        }
        let (reach, may_repeat) = (Reach::of(self), self.has_repeats());
        let bits = |sum: &Sum| sum.blanks.iter().fold(0_u32, |bits, blank| bits | 1 << blank);
        let sharers = self.sums.iter().filter(|sum| sum.unknown.is_some());
        let sharers: Vec<_> = sharers.map(|sum| (sum, bits(sum))).collect();
        let pairs = sharers.iter().flat_map(|one| sharers.iter().map(move |other| (one, other)));
        let clashes = pairs.filter_map(|(&(one, ones), &(other, others))| {
            let [added, taken] =
                [ones & !others, others & !ones].map(|it| it.count_ones() as usize);
            let need = i128::from(one.need) - i128::from(other.need);
            let is_absurd = reach.of_any(added).0 - reach.of_any(taken).1 > need
                || (added, taken, need, may_repeat) == (1, 1, 0, false);
            (is_absurd && one.unknown == other.unknown).then_some((
                added + taken,
                one.group,
                other.group,
            ))
        });
        clashes.min().map_or(Ok(()), |it| Err(Refuted::Sums([(it.1, 1), (it.2, -1)].into())))
    }

    /// Checks the total of some known sums for its size and its residue.
    pub fn check_together(&self, sums: &[&Sum]) -> Result<(), Refuted> {
        let Joint { need, least, greatest, step } = Joint::of(self, sums);
        let has_wrong_residue =
            step > 1 && (least - need.from).rem_euclid(step) > need.to - need.from;
        if has_wrong_residue || !need.meets(least, greatest) {
            return Err(Refuted::by_groups(sums.iter().map(|sum| sum.group)));
        }
        Ok(())
    }
}

/// A number, or any in a range.
#[derive(Clone, Copy)]
struct Amount {
    from: i128,
    to: i128,
}

impl Amount {
    fn up_from(from: i128, slack: i128) -> Self {
        Self { from, to: from + slack }
    }

    /// Whether one of these lies from `least` to `greatest`.
    fn meets(self, least: i128, greatest: i128) -> bool {
        self.from <= greatest && least <= self.to
    }
}

/// The least and greatest sums of so many free numbers.
pub(super) struct Reach(Vec<(i128, i128)>);

impl Reach {
    pub fn of(problem: &Problem) -> Self {
        let most = problem.sums.iter().map(|sum| sum.blanks.len()).max().unwrap_or(0);
        let mut sums = vec![(0, 0)];
        let ends = problem.numbers.iter().zip(problem.numbers.iter().rev());
        for (count, (&small, &large)) in ends.take(most).enumerate() {
            sums.push((sums[count].0 + i128::from(small), sums[count].1 + i128::from(large)));
        }
        Self(sums)
    }

    pub fn of_any(&self, count: usize) -> (i128, i128) {
        self.0[count]
    }
}

/// Some sums added up, and what the free numbers can make of that total.
struct Joint {
    need: Amount,
    least: i128,
    greatest: i128,
    /// Every swap of two numbers changes the total by a multiple of this.
    step: i128,
}

impl Joint {
    fn of(problem: &Problem, sums: &[&Sum]) -> Self {
        // Spare numbers count for nothing, as if they stood in blanks of no group.
        let mut weights = vec![0_u32; problem.numbers.len()];
        for &blank in sums.iter().flat_map(|sum| &sum.blanks) {
            weights[blank] += 1;
        }
        weights.sort_unstable();
        let numbers = &problem.numbers;
        let product = |(&weight, &number): (&u32, &i64)| i128::from(weight) * i128::from(number);
        Self {
            need: Amount::up_from(
                sums.iter().map(|sum| i128::from(sum.need)).sum(),
                sums.iter().map(|sum| i128::from(sum.slack)).sum(),
            ),
            least: weights.iter().rev().zip(numbers).map(product).sum(),
            greatest: weights.iter().zip(numbers).map(product).sum(),
            step: common_step(weights.iter().map(|&weight| weight.into()))
                * common_step(numbers.iter().copied()),
        }
    }
}

/// The greatest common divisor of the differences between the values.
fn common_step(mut values: impl Iterator<Item = i64>) -> i128 {
    let first = values.next().unwrap_or(0);
    let mut step = 0;
    for value in values {
        step = step.gcd(&(value - first));
        if step == 1 {
            break;
        }
    }
    step.into()
}
