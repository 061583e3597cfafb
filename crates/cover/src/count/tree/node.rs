//! A partial filling, and the deductions that narrow it.
//!
//! Each rule removes only numbers that no completion puts in that cell, so no filling is lost.

use super::rules::Rules;
use super::set::Set;
use crate::count::system::System;

/// The most pairs that are tried to see exactly which numbers three blanks can hold.
const MAX_PAIRS: usize = 1 << 14;

#[derive(Clone)]
pub(super) struct Node<const WORDS: usize> {
    /// For each cell, the ranks of the numbers that it may hold.
    options: Vec<Set<WORDS>>,
    /// For each group, what its open cells must add up to.
    lacks: Vec<i64>,
    open: Set<WORDS>,
    free: Set<WORDS>,
    /// The cells whose options have changed since their groups were last looked at.
    changed: Set<WORDS>,
    /// What the deductions since the last copy took, in units of about a nanosecond.
    pub(super) work: u64,
}

impl<const WORDS: usize> Node<WORDS> {
    /// The empty filling after all deductions; `None` if they rule it out.
    pub(super) fn root(system: &System, rules: &Rules<WORDS>) -> Option<Self> {
        let all = Set::below(system.numbers.len());
        let options = vec![all; system.numbers.len()];
        let lacks = system.groups.iter().map(|group| group.sum).collect();
        let mut root = Self { options, lacks, open: all, free: all, changed: all, work: 0 };
        root.deduce(rules).map(|()| root)
    }

    /// The rank in each cell of a full node.
    pub(super) fn ranks(&self) -> impl Iterator<Item = usize> {
        self.options.iter().map(Set::first)
    }

    /// The open cell with the fewest options for each of its groups, and its options. `None` when
    /// the node is full.
    pub(super) fn tightest(&self, rules: &Rules<WORDS>) -> Option<(usize, Set<WORDS>)> {
        let looseness = |&cell: &usize| {
            let open_in = |&group: &usize| (rules.groups[group] & self.open).len();
            let nearest = rules.groups_of[cell].iter().map(open_in).min();
            let degree = rules.groups_of[cell].len().max(1);
            ((self.options[cell].len() << 8) / degree, nearest.unwrap_or(usize::MAX))
        };
        self.open.iter().min_by_key(looseness).map(|cell| (cell, self.options[cell]))
    }

    /// Becomes `parent` with a number put in a cell. `None` if that leads nowhere.
    pub(super) fn branch(
        &mut self,
        parent: &Self,
        (cell, rank): (usize, usize),
        rules: &Rules<WORDS>,
    ) -> Option<()> {
        self.options.copy_from_slice(&parent.options);
        self.lacks.copy_from_slice(&parent.lacks);
        (self.open, self.free, self.changed) = (parent.open, parent.free, Set::EMPTY);
        self.work = (self.options.len() * WORDS) as u64;
        self.narrow(cell, Set::only(rank), rules)?;
        self.deduce(rules)
    }

    fn deduce(&mut self, rules: &Rules<WORDS>) -> Option<()> {
        while !self.changed.is_empty() {
            self.use_each_number_once(rules)?;
            let changed = std::mem::replace(&mut self.changed, Set::EMPTY);
            for (group, &cells) in rules.groups.iter().enumerate() {
                if !(cells & changed).is_empty() {
                    self.meet_sum(cells & self.open, self.lacks[group], rules)?;
                }
            }
            self.meet_implied(rules)?;
            for &(smaller, larger) in &rules.ascending {
                if changed.contains(smaller) || changed.contains(larger) {
                    self.narrow(smaller, Set::below(self.options[larger].last()), rules)?;
                    let too_small = Set::below(self.options[smaller].first() + 1);
                    self.narrow(larger, self.options[larger] - too_small, rules)?;
                }
            }
            self.work += (8 * self.open.len() + 2 * rules.groups.len()) as u64 * WORDS as u64;
        }
        Some(())
    }

    /// Keeps only the `allowed` options of a cell, and fills it if one is left.
    #[inline]
    fn narrow(&mut self, cell: usize, allowed: Set<WORDS>, rules: &Rules<WORDS>) -> Option<()> {
        let options = self.options[cell] & allowed;
        if options == self.options[cell] {
            return Some(());
        }
        if options.is_empty() {
            return None;
        }
        self.options[cell] = options;
        self.changed.insert(cell);
        let rank = options.first();
        if rank == options.last() {
            if !self.free.contains(rank) {
                return None;
            }
            self.open.remove(cell);
            self.free.remove(rank);
            for &group in rules.groups_of[cell] {
                self.lacks[group] -= rules.numbers[rank];
            }
        }
        Some(())
    }

    /// A placed number fits no other cell, and a number that fits only one cell goes there.
    fn use_each_number_once(&mut self, rules: &Rules<WORDS>) -> Option<()> {
        let (mut once, mut twice) = (Set::EMPTY, Set::EMPTY);
        for cell in self.open.iter() {
            self.narrow(cell, self.free, rules)?;
            twice = twice | (once & self.options[cell]);
            once = once | self.options[cell];
        }
        if !(self.free - once).is_empty() {
            return None;
        }
        let lone = self.free - twice;
        if !lone.is_empty() {
            for cell in self.open.iter() {
                let own = self.options[cell] & lone;
                if !own.is_empty() {
                    self.narrow(cell, Set::only(own.first()), rules)?;
                }
            }
        }
        Some(())
    }

    /// Narrows `cells` to what lets them add up to `sum`.
    fn meet_sum(&mut self, cells: Set<WORDS>, sum: i64, rules: &Rules<WORDS>) -> Option<()> {
        let mut members = cells.iter();
        match [members.next(), members.next(), members.next(), members.next()] {
            [None, ..] => (sum == 0).then_some(()),
            [Some(last), None, ..] => self.narrow(last, Set::only(rules.ranks.of(sum)?), rules),
            [Some(a), Some(b), None, _] => {
                let [for_a, for_b] = self.pairs([a, b], self.free, sum, rules);
                self.narrow(a, for_a, rules)?;
                self.narrow(b, for_b, rules)
            }
            [Some(a), Some(b), Some(c), None]
                if rules.tries_triples
                    && self.options[a].len() * self.options[b].len() <= MAX_PAIRS =>
            {
                self.meet_triple([a, b, c], sum, rules)
            }
            _ => self.meet_bounds(cells, sum, rules),
        }
    }

    /// What each of two cells can hold, of `usable`, if they add up to `sum`.
    #[inline]
    fn pairs(
        &mut self,
        [a, b]: [usize; 2],
        usable: Set<WORDS>,
        sum: i64,
        rules: &Rules<WORDS>,
    ) -> [Set<WORDS>; 2] {
        let (mut for_a, mut for_b) = (Set::EMPTY, Set::EMPTY);
        let partners = self.options[b] & usable;
        for rank in (self.options[a] & usable).iter() {
            self.work += 6;
            if let Some(partner) = rules.ranks.of(sum - rules.numbers[rank])
                && partners.contains(partner)
                && partner != rank
            {
                for_a.insert(rank);
                for_b.insert(partner);
            }
        }
        [for_a, for_b]
    }

    fn meet_triple(&mut self, [a, b, c]: [usize; 3], sum: i64, rules: &Rules<WORDS>) -> Option<()> {
        // Twins hold ascending numbers, so the first of them rules out all smaller ones too.
        let are_twins = rules.groups_of[a] == rules.groups_of[c];
        let (mut for_a, mut for_b, mut for_c) = (Set::EMPTY, Set::EMPTY, Set::EMPTY);
        for rank in (self.options[a] & self.free).iter() {
            let used = if are_twins { Set::below(rank + 1) } else { Set::only(rank) };
            let [second, third] =
                self.pairs([b, c], self.free - used, sum - rules.numbers[rank], rules);
            if !second.is_empty() {
                for_a.insert(rank);
                (for_b, for_c) = (for_b | second, for_c | third);
            }
        }
        self.narrow(a, for_a, rules)?;
        self.narrow(b, for_b, rules)?;
        self.narrow(c, for_c, rules)
    }

    /// The least and greatest number that a cell may hold.
    fn ends(&self, cell: usize, rules: &Rules<WORDS>) -> (i64, i64) {
        (rules.numbers[self.options[cell].first()], rules.numbers[self.options[cell].last()])
    }

    /// As [`Self::meet_bounds`], with weights.
    fn meet_implied(&mut self, rules: &Rules<WORDS>) -> Option<()> {
        let (terms, total) = &rules.implied;
        let (mut room_up, mut room_down) = (*total, -total);
        for &(cell, weight) in terms {
            let (least, most) = self.ends(cell, rules);
            room_up -= (weight * least).min(weight * most);
            room_down += (weight * least).max(weight * most);
            self.work += 8;
        }
        if room_up.min(room_down) < 0 {
            return None;
        }
        for &(cell, weight) in terms {
            let (least, most) = self.ends(cell, rules);
            if weight.abs() * (most - least) > room_up.min(room_down) {
                let (up, down) =
                    if weight > 0 { (room_up, room_down) } else { (room_down, room_up) };
                let allowed = rules.between(most - down / weight.abs(), least + up / weight.abs());
                self.narrow(cell, allowed, rules)?;
            }
        }
        Some(())
    }

    /// No cell can rise above its least by more than all the leasts leave over; likewise down.
    fn meet_bounds(&mut self, cells: Set<WORDS>, sum: i64, rules: &Rules<WORDS>) -> Option<()> {
        let (mut room_up, mut room_down, mut widest) = (sum, -sum, 0);
        for cell in cells.iter() {
            let (least, most) = self.ends(cell, rules);
            (room_up, room_down) = (room_up - least, room_down + most);
            widest = widest.max(most - least);
            self.work += 8;
        }
        if widest > room_up.min(room_down) {
            for cell in cells.iter() {
                let (least, most) = self.ends(cell, rules);
                self.narrow(cell, rules.between(most - room_down, least + room_up), rules)?;
            }
        }
        Some(())
    }
}
