//! The subsets whose sums lie in a window, by meeting in the middle (Horowitz and Sahni).
//!
//! The sums of two halves of the numbers are listed in order, and matched in one pass. Numbers that
//! the lists have no room for are tried in turn before each pass.

use std::ops::RangeInclusive;

use super::bounds::Sums;
use super::work::Work;
use crate::runtime::Stop;
use crate::tuning::split::subsets::{LISTING_WORK, MATCHING_WORK, VISITING_WORK};

/// Some of at most [`MOST_MEMBERS`] descending numbers, a bit each.
pub(super) type Set = u128;

/// A group that may be part of a split, and its total.
pub(super) type Candidate = (Set, i64);

pub(super) const MOST_MEMBERS: usize = Set::BITS as usize;

/// The sums that are wanted. A visitor may narrow it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub low: i64,
    pub high: i64,
}

/// Which subsets to prepare for.
pub(super) struct Wanted {
    /// The numbers that each one holds.
    pub held: Set,
    /// Those that it may hold besides.
    pub free: Set,
    pub sizes: RangeInclusive<usize>,
    /// No window will reach higher.
    pub highest: i64,
    /// Takes only the first ones of equal numbers, so that each multiset comes once.
    pub skips_ties: bool,
}

pub(super) struct Subsets<'a> {
    numbers: &'a [i64],
    wanted: Wanted,
    sums: [Sums; 2],
    /// The free numbers that are in neither half.
    unlisted: Vec<usize>,
    halves: [Half; 2],
    /// Whether the halves keep a list for each size. Where nearly any size will do, one is faster.
    by_size: bool,
}

/// A sum, and a bit for each member of its half.
type Entry = (i64, u64);

struct Half {
    members: Vec<usize>,
    /// Ascending sums.
    lists: Vec<Vec<Entry>>,
}

pub(super) trait Visit: FnMut(Set, i64, &mut Window, &mut Work) -> Result<(), Stop> {}
impl<T: FnMut(Set, i64, &mut Window, &mut Work) -> Result<(), Stop>> Visit for T {}

impl Window {
    pub const EMPTY: Self = Self { low: 1, high: 0 };

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn contains(self, sum: i64) -> bool {
        (self.low..=self.high).contains(&sum)
    }

    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

/// The first `count` numbers, of which there is at least one.
pub(super) fn all(count: usize) -> Set {
    Set::MAX >> (MOST_MEMBERS - count)
}

pub(super) fn first(set: Set) -> Set {
    set & set.wrapping_neg()
}

pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

impl<'a> Subsets<'a> {
    /// Lists about `room` sums of each half at most.
    pub fn new(
        numbers: &'a [i64],
        wanted: Wanted,
        room: usize,
        work: &mut Work,
    ) -> Result<Self, Stop> {
        let mut unlisted: Vec<usize> = members(wanted.free).collect();
        let free: Vec<i64> = unlisted.iter().map(|&member| numbers[member]).collect();
        let sums = [Sums::of(free.iter().copied()), Sums::of_negated(&free)];
        let (held, by_size) = (wanted.held.count_ones() as usize, wanted.sizes.clone().count() < 3);
        let highest = wanted.highest - members(wanted.held).map(|at| numbers[at]).sum::<i64>();
        let most = wanted.sizes.end().saturating_sub(held);
        let limit = |size: usize| match by_size {
            true => highest - sums[0].least_filling(held + size, &wanted.sizes),
            false => highest - sums[0].least_filling(0, &(0..=most)),
        };
        let mut halves = [(); 2].map(|()| Half { members: Vec::new(), lists: vec![vec![(0, 0)]] });
        while let Some(&last) = unlisted.last() {
            let is_tie = |member: &&usize| wanted.skips_ties && numbers[**member] == numbers[last];
            let run = unlisted.iter().rev().take_while(is_tie).count().max(1);
            let has_room = |half: &&mut Half| {
                half.len() * (run + 1) <= room && half.members.len() + run <= u64::BITS as usize
            };
            let Some(half) = halves.iter_mut().filter(has_room).min_by_key(|half| half.len())
            else {
                break;
            };
            for (at, member) in unlisted.drain(unlisted.len() - run..).enumerate() {
                half.add(member, numbers[member], at > 0, by_size.then_some(most), limit, work)?;
            }
        }
        Ok(Self { numbers, wanted, sums, unlisted, halves, by_size })
    }

    /// Whether one pass over the lists finds them all.
    pub fn is_listed(&self) -> bool {
        self.unlisted.is_empty()
    }

    pub fn visit(
        &self,
        mut window: Window,
        work: &mut Work,
        mut visit: impl Visit,
    ) -> Result<(), Stop> {
        let sum = members(self.wanted.held).map(|member| self.numbers[member]).sum();
        self.choose(0, (self.wanted.held, sum), &mut window, work, &mut visit)
    }

    /// Decides the unlisted numbers from `at` on.
    fn choose(
        &self,
        at: usize,
        (set, sum): (Set, i64),
        window: &mut Window,
        work: &mut Work,
        visit: &mut impl Visit,
    ) -> Result<(), Stop> {
        work.spend(VISITING_WORK)?;
        let (size, sizes) = (set.count_ones() as usize, &self.wanted.sizes);
        let [low, high] = self.sums.each_ref().map(|sums| sums.least_filling(size, sizes));
        let reach = Window { low: sum + low, high: sum - high };
        if size > *sizes.end() || window.and(reach).is_empty() {
            return Ok(());
        }
        let Some(&member) = self.unlisted.get(at) else {
            return self.join((set, sum), window, work, visit);
        };
        let number = self.numbers[member];
        let is_tie = |other: &&usize| self.wanted.skips_ties && self.numbers[**other] == number;
        let skipped = self.unlisted[at..].iter().take_while(is_tie).count().max(1);
        let mut ways = [(at + 1, (set | 1 << member, sum + number)), (at + skipped, (set, sum))];
        // First the way that keeps the subset's share of the numbers so far.
        let passed: i64 = self.unlisted[..=at].iter().map(|&it| self.numbers[it]).sum();
        let total = self.sums[0].least_filling(0, &(MOST_MEMBERS..=MOST_MEMBERS));
        if i128::from(sum) * i128::from(total) > i128::from(passed) * i128::from(window.high) {
            ways.reverse();
        }
        ways.into_iter().try_for_each(|(at, so_far)| self.choose(at, so_far, window, work, visit))
    }

    fn join(
        &self,
        (set, sum): (Set, i64),
        window: &mut Window,
        work: &mut Work,
        visit: &mut impl Visit,
    ) -> Result<(), Stop> {
        let ([left, right], sizes) = (&self.halves, &self.wanted.sizes);
        let held = set.count_ones() as usize;
        for (size, lefts) in left.lists.iter().enumerate() {
            let fits =
                |&(more, _): &(usize, _)| !self.by_size || sizes.contains(&(held + size + more));
            for (_, rights) in right.lists.iter().enumerate().filter(fits) {
                let (mut start, mut end) = (0, rights.len());
                while start < lefts.len() && end > 0 && !window.is_empty() {
                    let wanted = Window { low: window.low - sum, high: window.high - sum };
                    let before = lefts.len() - start + end;
                    let is_met = advance(lefts, rights, (&mut start, &mut end), wanted);
                    work.spend(MATCHING_WORK * (before - (lefts.len() - start + end)))?;
                    if !is_met {
                        continue;
                    }
                    let (one, ones) = lefts[start];
                    for &(other, others) in rights[..end].iter().rev() {
                        let total = sum + one + other;
                        if total < window.low || window.is_empty() {
                            break;
                        }
                        work.spend(VISITING_WORK)?;
                        let subset = set | left.set(ones) | right.set(others);
                        if total <= window.high && sizes.contains(&(subset.count_ones() as usize)) {
                            visit(subset, total, window, work)?;
                        }
                    }
                    start += 1;
                }
            }
        }
        Ok(())
    }
}

/// Moves up `lefts` and down `rights` for a while, and says whether two of them met in the window.
fn advance(
    lefts: &[Entry],
    rights: &[Entry],
    (start, end): (&mut usize, &mut usize),
    window: Window,
) -> bool {
    const STEPS_BETWEEN_CHECKS: usize = 1 << 16;
    let (mut up, mut down) = (*start, *end);
    let mut is_met = false;
    for _ in 0..STEPS_BETWEEN_CHECKS {
        let (Some(one), Some(other)) = (lefts.get(up), rights.get(down.wrapping_sub(1))) else {
            break;
        };
        let sum = one.0 + other.0;
        is_met = sum.wrapping_sub(window.low) as u64 <= window.high.abs_diff(window.low);
        if is_met {
            break;
        }
        up += usize::from(sum < window.low);
        down -= usize::from(sum >= window.low);
    }
    (*start, *end) = (up, down);
    is_met
}

impl Half {
    fn len(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }

    fn set(&self, bits: u64) -> Set {
        members(bits.into()).fold(0, |set, at| set | 1 << self.members[at])
    }

    /// Adds a member. One that `is_tie` goes only where the member before it is.
    fn add(
        &mut self,
        member: usize,
        number: i64,
        is_tie: bool,
        largest_size: Option<usize>,
        limit: impl Fn(usize) -> i64,
        work: &mut Work,
    ) -> Result<(), Stop> {
        let bit = 1 << self.members.len();
        self.members.push(member);
        if largest_size.is_some_and(|largest| self.lists.len() <= largest) {
            self.lists.push(Vec::new());
        }
        let step = usize::from(largest_size.is_some());
        for size in (step..self.lists.len()).rev() {
            let (sources, limit) = (&self.lists[size - step], limit(size) - number);
            let mut sources = &sources[..sources.partition_point(|entry| entry.0 <= limit)];
            let after_tie: Vec<Entry>;
            if is_tie {
                after_tie = sources.iter().copied().filter(|it| it.1 & bit >> 1 != 0).collect();
                sources = &after_tie;
            }
            if !sources.is_empty() {
                self.lists[size] = merged(&self.lists[size], sources, (number, bit));
            }
            work.spend(VISITING_WORK + LISTING_WORK * self.lists[size].len())?;
        }
        Ok(())
    }
}

/// The `old` entries, and the `sources` with one more member, in order.
fn merged(old: &[Entry], sources: &[Entry], (number, bit): Entry) -> Vec<Entry> {
    let grown = |&(sum, bits): &Entry| (sum + number, bits | bit);
    let mut merged = Vec::with_capacity(old.len() + sources.len());
    let (mut kept, mut taken) = (0, 0);
    while let (Some(&one), Some(other)) = (old.get(kept), sources.get(taken).map(grown)) {
        let is_old = one.0 <= other.0;
        merged.push(std::hint::select_unpredictable(is_old, one, other));
        kept += usize::from(is_old);
        taken += usize::from(!is_old);
    }
    merged.extend_from_slice(&old[kept..]);
    merged.extend(sources[taken..].iter().map(grown));
    merged
}
