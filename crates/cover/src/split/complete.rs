//! The complete search: one group after another, each a subset whose sum suits the others'.
//!
//! It asks for a spread just above the bound, and then for ever wider ones, so that each failure
//! raises the bound. Where the subsets in reach are few they are listed once, and the search is an
//! exact cover, as in Schreiber and Korf's cached iterative weakening. Among many small groups, a
//! [cover in fractions](super::fractional) guides and prunes it.

use rustc_hash::FxHashSet;

use super::bounds::{Extremes, Sizes, ceiling, floor};
use super::fractional::Basis;
use super::subsets::{Candidate, MOST_MEMBERS, Set, Subsets, Wanted, Window, all, first, members};
use super::work::Work;
use crate::runtime::Stop;
use crate::tuning::split::complete::*;

pub(super) struct Search<'a> {
    /// Descending, and at most [`MOST_MEMBERS`].
    numbers: &'a [i64],
    groups: usize,
    sizes: Sizes,
    /// Where every total must lie.
    allowed: Window,
    /// The numbers that equal the one before.
    ties: Set,
    room: usize,
    /// Whether a cover in fractions guides it.
    pub in_fractions: bool,
    /// No split has a smaller spread.
    pub bound: i64,
    /// The widest spread that is being looked for.
    widest: i64,
    /// The best split that was found.
    pub best: Option<Vec<Set>>,
    chosen: Vec<Set>,
    /// What is left, for how many groups and within which window, where that has failed.
    failed: FxHashSet<(Set, usize, i64, i64)>,
}

/// What is left to split.
#[derive(Clone, Copy)]
struct Rest {
    set: Set,
    total: i64,
    groups: usize,
    /// Of the totals so far.
    extremes: Option<Extremes>,
    /// Where every total must lie.
    allowed: Window,
}

/// The groups that are in reach, and where a cover in fractions got to with them.
#[derive(Clone, Copy)]
struct Listed<'a> {
    groups: &'a [Candidate],
    basis: Option<&'a Basis>,
}

impl<'a> Search<'a> {
    pub fn new(numbers: &'a [i64], groups: usize, sizes: Sizes, allowed: Window) -> Self {
        let ties = (1..numbers.len()).filter(|&at| numbers[at] == numbers[at - 1]);
        Self {
            numbers,
            groups,
            sizes,
            allowed,
            ties: ties.fold(0, |set, at| set | 1 << at),
            room: 0,
            in_fractions: groups >= FEWEST_IN_FRACTIONS
                && numbers.len() as f64 <= LARGEST_IN_FRACTIONS * groups as f64,
            bound: Extremes::of(numbers, groups, sizes).spread(),
            widest: 0,
            best: None,
            chosen: Vec::new(),
            failed: FxHashSet::default(),
        }
    }

    /// Looks for the best split with a spread under `known`. If it ends by itself, the bound is the
    /// least spread, or else `known`.
    pub fn run(&mut self, known: i64, work: &mut Work) -> Result<(), Stop> {
        self.room = (work.left() / WORK_PER_SUM).clamp(LEAST_ROOM, MOST_ROOM) as usize;
        let (set, total) = (all(self.numbers.len()), self.numbers.iter().sum());
        let whole = Rest { set, total, groups: self.groups, extremes: None, allowed: self.allowed };
        self.widest = known - 1;
        let Some(reach) = self.narrowed(whole, self.window(whole)) else {
            self.bound = known;
            return Ok(());
        };
        let mut subsets = None;
        if self.groups > 2 {
            let (sizes, highest) = (self.sizes_in(whole), self.for_group(whole, reach).high);
            let wanted = Wanted { held: 0, free: set, sizes, highest, skips_ties: false };
            subsets = work.within(work.left() / 2, |work| {
                Subsets::new(self.numbers, wanted, self.room, work)
            })?;
        }
        subsets.take_if(|subsets| !subsets.is_listed());
        let in_fractions = self.in_fractions && subsets.is_some();
        let mut step = (known - self.bound)
            >> match self.groups {
                // One pass finds the best.
                ..=2 => 0,
                _ if in_fractions => FIRST_STEP_BITS_IN_FRACTIONS,
                _ => FIRST_STEP_BITS,
            };
        while self.bound < known && self.best.is_none() {
            self.widest = (self.bound + step).min(known - 1);
            self.failed.clear();
            let listed = subsets.as_ref().map(|it| self.candidates(it, whole, work));
            let listed = listed.transpose()?.flatten();
            subsets.take_if(|_| listed.is_none());
            let before = work.left();
            let basis = in_fractions
                .then(|| Basis::new(self.numbers.len(), floor(total, self.groups), self.widest));
            let listed = listed.as_deref().map(|groups| Listed { groups, basis: basis.as_ref() });
            self.descend(whole, listed, work)?;
            self.bound = self.widest + 1;
            let is_cheap =
                in_fractions || (before - work.left()) * CHEAP_SHARE < before.min(CHEAP_WORK);
            step =
                step.saturating_add(if is_cheap { step * 3 + 1 } else { step / 2 + 1 }).min(known);
        }
        Ok(())
    }

    /// Every group that a split within the widest spread could have, the most even first. `None` if
    /// there are too many.
    fn candidates(
        &self,
        subsets: &Subsets,
        whole: Rest,
        work: &mut Work,
    ) -> Result<Option<Vec<Candidate>>, Stop> {
        let window = self.narrowed(whole, self.window(whole));
        let window = window.map_or(Window::EMPTY, |window| self.for_group(whole, window));
        let (mut listed, most) = (Vec::new(), self.room.min(MOST_CANDIDATES));
        subsets.visit(window, work, |set, sum, window: &mut Window, _: &mut Work| {
            listed.push((set, sum));
            if listed.len() > most {
                *window = Window::EMPTY;
            }
            Ok(())
        })?;
        if listed.len() > most {
            return Ok(None);
        }
        let mean = floor(whole.total, whole.groups);
        listed.sort_by_key(|&(_, sum)| sum.abs_diff(mean));
        work.spend(SORTING_WORK * listed.len()).map(|()| Some(listed))
    }

    /// Where the totals that are left must lie, by those so far.
    fn window(&self, rest: Rest) -> Window {
        let near = |it: Extremes| Window { low: it.high - self.widest, high: it.low + self.widest };
        match rest.extremes {
            Some(so_far) if so_far.spread() > self.widest => Window::EMPTY,
            Some(so_far) => rest.allowed.and(near(so_far)),
            None => rest.allowed,
        }
    }

    /// The window as arithmetic on the rest narrows it, unless that rules the rest out.
    fn narrowed(&self, rest: Rest, window: Window) -> Option<Window> {
        let numbers: Vec<i64> = members(rest.set).map(|member| self.numbers[member]).collect();
        let Extremes { low, high } = Extremes::of(&numbers, rest.groups, self.sizes);
        let window = window.and(Window { low: high - self.widest, high: low + self.widest });
        (window.contains(low) && window.contains(high)).then_some(window)
    }

    /// Where one total must lie for the others to stay in the window, and near it.
    fn for_group(&self, Rest { total, groups, .. }: Rest, window: Window) -> Window {
        if window.is_empty() {
            return window;
        }
        let others = groups as i64 - 1;
        let left = Window { low: total - others * window.high, high: total - others * window.low };
        let slack = others * self.widest;
        let near =
            Window { low: ceiling(total - slack, groups), high: floor(total + slack, groups) };
        window.and(left).and(near)
    }

    fn sizes_in(&self, rest: Rest) -> std::ops::RangeInclusive<usize> {
        self.sizes.of(1, rest.groups, rest.set.count_ones() as usize)
    }

    fn descend(&mut self, rest: Rest, listed: Option<Listed>, work: &mut Work) -> Result<(), Stop> {
        work.spend(NODE_WORK)?;
        let window = self.window(rest);
        if self.widest < self.bound || self.for_group(rest, window).is_empty() {
            return Ok(());
        }
        if rest.groups == 1 {
            let Extremes { low, high } = rest.without((rest.set, rest.total)).1;
            self.best = Some(self.chosen.iter().copied().chain([rest.set]).collect());
            self.widest = high - low - 1;
            return Ok(());
        }
        let key = (rest.set, rest.groups, window.low, window.high);
        if self.failed.contains(&key) {
            return Ok(());
        }
        let (widest, before) = (self.widest, work.left());
        match listed {
            Some(listed) => self.cover(rest, listed, work)?,
            None => self.enumerate(rest, work)?,
        }
        let is_worth_keeping =
            before - work.left() > WORTH_KEEPING && self.failed.len() < MOST_KEPT;
        if widest == self.widest && is_worth_keeping {
            self.failed.insert(key);
        }
        Ok(())
    }

    /// Tries each listed group of the number that has the fewest.
    fn cover(&mut self, rest: Rest, listed: Listed, work: &mut Work) -> Result<(), Stop> {
        let (window, sizes) = (self.for_group(rest, self.window(rest)), self.sizes_in(rest));
        let fits = |&(set, sum): &Candidate| {
            set & !rest.set == 0
                && window.contains(sum)
                && sizes.contains(&(set.count_ones() as usize))
        };
        let fitting: Vec<Candidate> = listed.groups.iter().copied().filter(fits).collect();
        let mut counts = [0_u32; MOST_MEMBERS];
        fitting.iter().flat_map(|it| members(it.0)).for_each(|member| counts[member] += 1);
        let places: u32 = counts.iter().sum();
        work.spend(FILTERING_WORK * (listed.groups.len() + places as usize + self.numbers.len()))?;
        // Of equal numbers the first that are left are taken, so that each multiset comes once.
        let is_first = |set: Set| (set & self.ties) >> 1 & rest.set & !set == 0;
        let firsts = members(rest.set).filter(|&member| is_first(1 << member));
        let Some(scarcest) = firsts.min_by_key(|&member| counts[member]) else { return Ok(()) };
        let mut basis = listed.basis.filter(|_| counts[scarcest] > 1 && rest.groups > 3).cloned();
        let cover = |it: &mut Basis| it.cover((rest.set, rest.groups), &fitting, fits, work);
        let Some(shares) = basis.as_mut().map_or(Ok(Some(Vec::new())), cover)? else {
            return Ok(());
        };
        let basis = basis.as_ref().or(listed.basis);
        if let Some(halves) = self.either_side(rest, shares.iter().map(|it| it.0.1)) {
            let listed = Some(Listed { groups: &fitting, basis });
            return halves.into_iter().try_for_each(|half| self.descend(half, listed, work));
        }
        let (mut own, others): (Vec<Candidate>, Vec<Candidate>) =
            fitting.into_iter().partition(|it| it.0 >> scarcest & 1 == 1);
        own.retain(|it| is_first(it.0));
        let share =
            |group: &Candidate| shares.iter().find(|it| it.0 == *group).map_or(0.0, |it| it.1);
        own.sort_by(|one, other| share(other).total_cmp(&share(one)));
        let listed = Some(Listed { groups: &others, basis });
        own.into_iter().try_for_each(|group| self.take(rest, group, listed, work))
    }

    /// Where these totals lie too far apart, two narrower windows that have every split between
    /// them, and neither all the totals.
    fn either_side(
        &self,
        rest: Rest,
        totals: impl Iterator<Item = i64> + Clone,
    ) -> Option<[Rest; 2]> {
        let (low, past) = (totals.clone().min()?, totals.max()? - self.widest);
        let least = low.midpoint(past - 1);
        let [lower, upper] = [
            Window { high: least + self.widest, ..rest.allowed },
            Window { low: least + 1, ..rest.allowed },
        ];
        (low < past)
            .then(|| [lower, upper].map(|it| Rest { allowed: rest.allowed.and(it), ..rest }))
    }

    /// Tries each group of the greatest number.
    fn enumerate(&mut self, rest: Rest, work: &mut Work) -> Result<(), Stop> {
        work.spend(BOUNDING_WORK * rest.set.count_ones() as usize)?;
        let Some(narrowed) = self.narrowed(rest, self.window(rest)) else { return Ok(()) };
        let (window, held) = (self.for_group(rest, narrowed), first(rest.set));
        let (free, sizes, highest) = (rest.set ^ held, self.sizes_in(rest), window.high);
        let wanted = Wanted { held, free, sizes, highest, skips_ties: true };
        // The lists of all the levels together stay within a few times the room.
        let room =
            (self.room >> self.chosen.len().saturating_sub(1).min(16)).max(LEAST_ROOM as usize);
        let subsets = Subsets::new(self.numbers, wanted, room, work)?;
        subsets.visit(window, work, |set, sum, window: &mut Window, work: &mut Work| {
            self.take(rest, (set, sum), None, work)?;
            *window = match self.widest < self.bound {
                true => Window::EMPTY,
                false => window.and(self.for_group(rest, narrowed.and(self.window(rest)))),
            };
            Ok(())
        })
    }

    fn take(
        &mut self,
        rest: Rest,
        group: Candidate,
        listed: Option<Listed>,
        work: &mut Work,
    ) -> Result<(), Stop> {
        self.chosen.push(group.0);
        let searched = self.descend(rest.without(group).0, listed, work);
        self.chosen.pop();
        searched
    }
}

impl Rest {
    /// What is left after a group, and the extremes of the totals with its own.
    fn without(self, (set, sum): Candidate) -> (Self, Extremes) {
        let Extremes { low, high } = self.extremes.unwrap_or(Extremes { low: sum, high: sum });
        let extremes = Extremes { low: low.min(sum), high: high.max(sum) };
        let (set, total, groups) = (self.set ^ set, self.total - sum, self.groups - 1);
        (Self { set, total, groups, extremes: Some(extremes), ..self }, extremes)
    }
}
