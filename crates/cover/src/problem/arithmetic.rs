//! Short proofs that a puzzle is impossible, by adding groups up.
//!
//! Adding several groups counts each cell once for each of them that holds it. That total is
//! least when the most counted cells take the smallest numbers, and greatest the other way round.

use std::ops::RangeInclusive;

use num_integer::Integer;

use super::reason::{Amount, Proof, Reason, Sums};
use super::sums::{Problem, Sum, saturate};
use model::{Puzzle, Target};

/// Where every cell lies in equally many groups, the pool fixes what their sums add up to.
pub(super) fn check_total(puzzle: &Puzzle) -> Result<(), Proof> {
    let groups = puzzle.groups();
    let mut unknowns = groups.iter().filter(|it| it.sum().is_none()).map(|it| it.target());
    let first = unknowns.next();
    if puzzle.has_spare_numbers()
        || matches!(first, Some(Target::Range { .. }))
        || unknowns.any(|other| Some(other) != first)
    {
        return Ok(());
    }
    let mut degrees = vec![0_u32; puzzle.cells().len()];
    for &cell in groups.iter().flat_map(|group| group.cells()) {
        degrees[cell] += 1;
    }
    if degrees.iter().any(|&degree| degree != degrees[0]) {
        return Ok(());
    }
    let (total, times) = (puzzle.numbers().total(), degrees[0] as usize);
    let stated: i128 = groups.iter().filter_map(|group| group.sum()).map(i128::from).sum();
    let left = total * times as i128 - stated;
    match groups.iter().filter(|group| group.sum().is_none()).count() {
        0 if left != 0 => {
            let sums = match groups[0].sum() {
                Some(sum) if groups.iter().all(|group| group.sum() == Some(sum)) => {
                    Sums::Equal { groups: groups.len(), sum }
                }
                _ => Sums::Mixed(stated),
            };
            Err(Proof::Total { total, times, sums })
        }
        open @ 1.. if left % open as i128 != 0 => {
            Err(Proof::Indivisible { total, times, left, groups: open })
        }
        _ => Ok(()),
    }
}

impl Problem {
    /// The common sums that arithmetic leaves possible, in a problem with open sums.
    pub fn common_sums(&self) -> Result<RangeInclusive<i64>, Reason> {
        self.sums_of(0)
    }

    /// The values that arithmetic leaves possible for one of the unknown sums.
    pub fn sums_of(&self, unknown: u32) -> Result<RangeInclusive<i64>, Reason> {
        let reach = Reach::of(self);
        let (mut low, mut high) = (i128::MIN, i128::MAX);
        let known = self.sums.iter().filter(|it| !it.is_open || it.shares == unknown);
        let open: Vec<_> = known.clone().filter(|sum| sum.is_open).collect();
        for sum in &open {
            let (least, greatest) = reach.of_any(sum.blanks.len());
            low = low.max(least - i128::from(sum.need));
            high = high.min(greatest - i128::from(sum.need));
        }
        let count = open.len().max(1) as i128;
        for sums in [open, known.collect()] {
            let joint = Joint::of(self, &sums);
            low = low.max(Integer::div_ceil(&(joint.least - joint.need.to), &count));
            high = high.min(Integer::div_floor(&(joint.greatest - joint.need.from), &count));
        }
        if low > high {
            return Err(Proof::NoCommonSum.into());
        }
        Ok(saturate(low)..=saturate(high))
    }

    /// Checks each closed sum, and all of them together, against the free numbers.
    pub fn check_reach(&self) -> Result<(), Proof> {
        let reach = Reach::of(self);
        let closed: Vec<_> = self.sums.iter().filter(|sum| !sum.is_open).collect();
        for sum in &closed {
            let (group, blanks) = (sum.group, sum.blanks.len());
            let need = Amount::up_from(sum.need.into(), sum.slack.into());
            let (least, greatest) = reach.of_any(blanks);
            if !need.meets(saturate(least).into(), saturate(greatest).into()) {
                return Err(Proof::OutOfReach { group, blanks, need, least, greatest });
            }
        }
        if closed.iter().any(|sum| [i64::MIN, i64::MAX].contains(&sum.need)) {
            return Ok(());
        }
        self.check_together(&closed)
    }

    /// Checks the total of some closed sums for its size and its residue.
    pub fn check_together(&self, sums: &[&Sum]) -> Result<(), Proof> {
        let Joint { need, least, greatest, step } = Joint::of(self, sums);
        let groups = || sums.iter().map(|sum| sum.group).collect();
        if !need.meets(least, greatest) {
            return Err(Proof::JointReach { groups: groups(), need, least, greatest });
        }
        if step > 1 && (least - need.from).rem_euclid(step) > need.to - need.from {
            let remainder = least.rem_euclid(step);
            return Err(Proof::Residue { groups: groups(), need, modulus: step, remainder });
        }
        Ok(())
    }
}

/// The least and greatest sums of so many free numbers.
struct Reach(Vec<(i128, i128)>);

impl Reach {
    fn of(problem: &Problem) -> Self {
        let most = problem.sums.iter().map(|sum| sum.blanks.len()).max().unwrap_or(0);
        let mut sums = vec![(0, 0)];
        let ends = problem.numbers.iter().zip(problem.numbers.iter().rev());
        for (count, (&small, &large)) in ends.take(most).enumerate() {
            sums.push((sums[count].0 + i128::from(small), sums[count].1 + i128::from(large)));
        }
        Self(sums)
    }

    fn of_any(&self, count: usize) -> (i128, i128) {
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
