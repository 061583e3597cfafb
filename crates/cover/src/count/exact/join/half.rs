//! The steps that fill one half of a figure, with the free numbers as bits.

use crate::collections::word_ones;
use crate::count::system::System;
use crate::runtime::Rng;

/// Cells go by their *position*: the seam's first, and then in the order in which they are filled.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Half {
    pub steps: Vec<Step>,
    /// What the groups' sums exceed the pool's total by. The cells that lie in several make that up.
    excess: i64,
    /// Whether all of those but the seam's exceed the seam's first.
    are_above: bool,
}

/// One cell takes a number, and so decides its partners, which come at the next positions.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Step {
    pub position: usize,
    /// The position whose number this cell must exceed.
    pub above: Option<usize>,
    /// The groups of which it is the last cell.
    pub closed: Vec<Lack>,
    /// The groups in which it leaves one cell, and the position that this partner must exceed.
    pub partners: Vec<(Lack, Option<usize>)>,
    /// If it lies in several groups, how many more such cells are empty, in either half.
    pub shared_after: Option<usize>,
}

/// A group's sum, less the numbers at some positions.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Lack(pub i64, pub Vec<usize>);

pub(super) struct State {
    pub free: u64,
    pub numbers: [u8; 64],
    seam_total: i64,
}

impl State {
    pub fn new(pool: u64, seam: &[u8]) -> Self {
        let mut numbers = [0; 64];
        numbers[..seam.len()].copy_from_slice(seam);
        let free = seam.iter().fold(pool, |free, number| free & !(1 << number));
        Self { free, numbers, seam_total: seam.iter().map(|&number| i64::from(number)).sum() }
    }
}

/// What is left for the empty cells that lie in several groups. Where the sums are low, that is little.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    total: i64,
    numbers: u64,
}

impl Allowance {
    /// The greatest number that a step's cell can take, if the later ones take the least.
    #[inline(always)]
    pub fn most(self, step: &Step, free: u64) -> i64 {
        let least = |count| word_ones(free & self.numbers).take(count).sum::<usize>();
        step.shared_after.map_or(i64::from(i32::MAX), |count| self.total - least(count) as i64)
    }

    #[inline(always)]
    pub fn after(self, step: &Step, number: usize) -> Self {
        Self { total: self.total - step.shared_after.map_or(0, |_| number as i64), ..self }
    }
}

#[inline(always)]
pub(super) fn up_to(most: i64) -> u64 {
    (1 << (most + 1).clamp(0, 63)) - 1
}

impl Lack {
    #[inline(always)]
    pub fn given(&self, numbers: &[u8; 64]) -> i64 {
        self.1.iter().fold(self.0, |lack, &position| lack - i64::from(numbers[position % 64]))
    }
}

impl Half {
    /// The half with these groups. The cells of `orbit` but its first, which is the seam's first,
    /// must exceed that one; and twins ascend.
    pub fn new(
        system: &System,
        has: &dyn Fn(usize) -> bool,
        seam: &[usize],
        orbit: &[usize],
    ) -> Self {
        let own = (0..system.groups.len()).filter(|&group| has(group));
        let mut open: Vec<(i64, Vec<usize>)> = own
            .map(|it| (system.groups[it].sum, system.blanks_of(&system.groups[it].classes)))
            .collect();
        let (mut order, mut steps) = (system.blanks_of(seam), Vec::new());
        let class_of = |cell| system.classes.iter().position(|it| it.blanks.contains(&cell));
        let above = |order: &[usize], cell: usize| {
            let twin = order.iter().rposition(|&it| class_of(it) == class_of(cell));
            twin.or(class_of(cell).filter(|class| orbit.contains(class)).map(|_| 0))
        };
        let blanks = |order: &[usize], cells: &[usize]| -> Vec<usize> {
            cells.iter().copied().filter(|cell| !order.contains(cell)).collect()
        };
        let lack = |order: &[usize], (sum, cells): &(i64, Vec<usize>)| {
            Lack(*sum, (0..order.len()).filter(|&at| cells.contains(&order[at])).collect())
        };
        // The group nearest to full comes next, and among those the one that was reached last. In
        // it a shared cell is chosen, so that a cell of its own can follow.
        let urgency = |order: &[usize], group: &(i64, Vec<usize>)| {
            let latest = lack(order, group)
                .1
                .pop()
                .map(|at| if at < seam.len() { seam.len() - at } else { at + 1 });
            (blanks(order, &group.1).len(), std::cmp::Reverse(latest))
        };
        let is_shared = |class: &usize| system.classes[*class].sums.len() > 1;
        let shared = (0..system.classes.len()).filter(|it| is_shared(it) && !seam.contains(it));
        let mut empty = system.blanks_of(&Vec::from_iter(shared.clone()));
        while let Some(group) = open.iter().min_by_key(|group| urgency(&order, group)) {
            let holders = |cell: &usize| open.iter().filter(|it| it.1.contains(cell)).count();
            let cell = blanks(&order, &group.1).into_iter().max_by_key(holders);
            let Some(cell) = cell else { break };
            let (before, own_above) = (order.clone(), above(&order, cell));
            order.push(cell);
            let closed = open.extract_if(.., |it| blanks(&order, &it.1).is_empty());
            let closed = closed.map(|group| lack(&before, &group)).collect();
            let mut partners = Vec::new();
            for index in (0..open.len()).rev() {
                // A partner of two groups is left to a step of its own, which can check both.
                if let [partner] = blanks(&order, &open[index].1)[..]
                    && blanks(&before, &open[index].1).len() == 2
                    && open[index].1.contains(&cell)
                    && open.iter().filter(|it| it.1.contains(&partner)).count() == 1
                {
                    partners.push((lack(&before, &open.remove(index)), partner));
                }
            }
            partners.sort_by(|a, b| (a.0.0, &a.0.1).cmp(&(b.0.0, &b.0.1)));
            let placed = |(lack, partner): (Lack, usize)| {
                let above = above(&order, partner);
                order.push(partner);
                (lack, above)
            };
            let partners = partners.into_iter().map(placed).collect();
            let was_shared = empty.contains(&cell);
            empty.retain(|it| !order.contains(it));
            let (position, shared_after) = (before.len(), was_shared.then_some(empty.len()));
            steps.push(Step { position, above: own_above, closed, partners, shared_after });
        }
        let sums: i64 = system.groups.iter().map(|group| group.sum).sum();
        let excess = sums - system.numbers.iter().sum::<i64>();
        Self { steps, excess, are_above: shared.into_iter().all(|it| orbit.contains(&it)) }
    }

    /// What the shared cells outside the seam hold at most, and the numbers that they may take.
    pub fn allowance(&self, state: &State) -> Allowance {
        let numbers = u64::MAX << if self.are_above { state.numbers[0] } else { 0 };
        Allowance { total: self.excess - state.seam_total, numbers }
    }

    /// An unbiased estimate of the number of fillings, from one random way down (Knuth, 1975).
    pub fn probe(&self, state: State, rng: &mut Rng) -> f64 {
        let (mut ways, mut allowance) = (1.0, self.allowance(&state));
        let State { mut free, mut numbers, .. } = state;
        for step in &self.steps {
            let choices = step.choices(&numbers, free, allowance);
            let chosen = word_ones(choices).nth(rng.usize(..choices.count_ones().max(1) as usize));
            let Some(left) = chosen.and_then(|it| step.take(it, &mut numbers, free)) else {
                return 0.0;
            };
            allowance = allowance.after(step, chosen.unwrap_or(0));
            (free, ways) = (left, ways * f64::from(choices.count_ones()));
        }
        ways
    }
}

impl Step {
    #[inline(always)]
    pub fn exceeding(&self, numbers: &[u8; 64]) -> u64 {
        self.above.map_or(u64::MAX, |at| u64::MAX << numbers[at % 64])
    }

    /// The free numbers that close the step's groups and leave a free number for each partner.
    #[inline(always)]
    pub fn choices(&self, numbers: &[u8; 64], free: u64, allowance: Allowance) -> u64 {
        let mut choices = free & self.exceeding(numbers) & up_to(allowance.most(self, free));
        for lack in &self.closed {
            choices &= 1_u64.unbounded_shl(lack.given(numbers).try_into().unwrap_or(u32::MAX));
        }
        let reversed = free.reverse_bits();
        for (lack, _) in &self.partners {
            choices &= opposite(reversed, lack.given(numbers));
        }
        choices
    }

    /// Writes one of the [choices](Self::choices) and its partners, and gives what stays free.
    #[inline(always)]
    pub fn take(&self, number: usize, numbers: &mut [u8; 64], free: u64) -> Option<u64> {
        numbers[self.position % 64] = number as u8;
        let (mut left, mut fits) = (free ^ 1 << number, true);
        for ((lack, above), position) in self.partners.iter().zip(self.position + 1..) {
            let partner = (lack.given(numbers) - number as i64) as u8 % 64;
            fits &= left >> partner & 1 == 1 && above.is_none_or(|at| partner > numbers[at % 64]);
            (numbers[position % 64], left) = (partner, left ^ 1 << partner);
        }
        fits.then_some(left)
    }
}

/// The numbers that make `sum` with one of those whose bits are `reversed`.
#[inline(always)]
pub(super) fn opposite(reversed: u64, sum: i64) -> u64 {
    // A negative distance becomes a great one.
    reversed.unbounded_shr((63 - sum) as u32) | reversed.unbounded_shl((sum - 63) as u32)
}
