//! A partial repair, its forced consequences, and the trail that undoes them.
//!
//! A blank is first undecided. It is then kept, or emptied: known to change, though not yet to
//! what. An emptied blank is later filled. A group without undecided blanks is closed. Two rules
//! propagate: a number that is kept or filled in empties every other blank that holds it, and the
//! one emptied blank of a closed group takes what the group lacks.

use super::index::Index;
use crate::collections::BitSet;
use crate::problem::Sum;
use crate::repair::damage::Damage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Undecided,
    Kept,
    Emptied,
    Filled(usize),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// The sum, less the numbers in the blanks that are not emptied.
    pub lack: i128,
    pub emptied: u32,
    pub undecided: u32,
    /// The emptied blanks' indices, combined by exclusive or: with one emptied blank, that blank.
    pub emptied_blank: usize,
    is_active: bool,
}

/// The partial repair cannot be completed.
pub(super) struct Conflict;

#[derive(Clone, Copy)]
enum Step {
    Kept(usize),
    Emptied(usize),
    Filled { blank: usize, rank: usize, floor: usize },
    Activated,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    pub damage: &'a Damage<'a>,
    pub index: &'a Index<'a>,
    pub status: Vec<Status>,
    pub groups: Vec<Tally>,
    /// The groups that were wrong or have been touched. All others are right as they stand.
    pub active: Vec<usize>,
    /// The blanks that are emptied or filled.
    pub changed: Vec<usize>,
    /// Whether a rank is kept or filled in.
    pub is_taken: Vec<bool>,
    /// How many undecided or kept blanks hold each rank.
    pub copies: Vec<u32>,
    /// The copies beyond the first, over all ranks.
    pub surplus: usize,
    /// The ranks that are neither taken nor held.
    free: BitSet,
    /// The least rank that each class may still take, since twins are filled in ascending order.
    floors: Vec<usize>,
    trail: Vec<Step>,
    closed: Vec<usize>,
}

impl<'a> State<'a> {
    /// The copy as it stands, with the blanks emptied that hold nothing.
    pub fn new(
        damage: &'a Damage<'a>,
        index: &'a Index<'a>,
        common_sum: i64,
    ) -> Result<Self, Conflict> {
        let count = damage.blanks();
        let copies: Vec<u32> =
            (0..count).map(|rank| damage.written_in[rank].len() as u32).collect();
        let tally = |sum: &Sum| Tally {
            lack: damage.lack(sum, common_sum),
            undecided: sum.blanks.len() as u32,
            ..Tally::default()
        };
        let mut state = Self {
            damage,
            index,
            status: vec![Status::Undecided; count],
            groups: damage.problem.sums.iter().map(tally).collect(),
            active: Vec::new(),
            changed: Vec::new(),
            is_taken: vec![false; count],
            surplus: copies.iter().map(|&copies| copies.saturating_sub(1) as usize).sum(),
            copies,
            free: BitSet::full(count),
            floors: vec![0; count],
            trail: Vec::new(),
            closed: Vec::new(),
        };
        (0..count).for_each(|rank| state.refresh_free(rank));
        for group in 0..damage.problem.sums.len() {
            if state.groups[group].lack != 0 {
                state.activate(group);
            }
        }
        (0..count).filter(|&it| damage.written[it].is_none()).for_each(|it| state.empty(it));
        state.propagate().map(|()| state)
    }

    /// A group goes by the index of its sum in the problem.
    pub fn blanks_of(&self, group: usize) -> &'a [usize] {
        &self.damage.problem.sums[group].blanks
    }

    pub fn keep(&mut self, blank: usize) {
        let damage = self.damage;
        self.status[blank] = Status::Kept;
        self.trail.push(Step::Kept(blank));
        for &group in &damage.sums_of[blank] {
            self.groups[group].undecided -= 1;
            self.note_if_closed(group);
        }
        if let Some(rank) = damage.written[blank] {
            self.is_taken[rank] = true;
            if self.copies[rank] > 1 {
                self.empty_holders(rank);
            }
        }
    }

    pub fn empty(&mut self, blank: usize) {
        let damage = self.damage;
        self.status[blank] = Status::Emptied;
        self.changed.push(blank);
        self.trail.push(Step::Emptied(blank));
        let mut value = 0;
        if let Some(rank) = damage.written[blank] {
            value = damage.numbers[rank].into();
            self.copies[rank] -= 1;
            self.surplus -= usize::from(self.copies[rank] > 0);
            self.refresh_free(rank);
        }
        for &group in &damage.sums_of[blank] {
            let tally = &mut self.groups[group];
            tally.lack += value;
            tally.emptied += 1;
            tally.undecided -= 1;
            tally.emptied_blank ^= blank;
            self.activate(group);
            self.note_if_closed(group);
        }
    }

    pub fn may_fill(&self, blank: usize, rank: usize) -> bool {
        !self.is_taken[rank]
            && self.damage.written[blank] != Some(rank)
            && rank >= self.floors[self.index.class[blank]]
    }

    pub fn fill(&mut self, blank: usize, rank: usize) -> Result<(), Conflict> {
        if !self.may_fill(blank, rank) {
            return Err(Conflict);
        }
        let damage = self.damage;
        let floor = self.floors[self.index.class[blank]];
        self.status[blank] = Status::Filled(rank);
        self.trail.push(Step::Filled { blank, rank, floor });
        for &group in &damage.sums_of[blank] {
            let tally = &mut self.groups[group];
            tally.lack -= i128::from(damage.numbers[rank]);
            tally.emptied -= 1;
            tally.emptied_blank ^= blank;
            self.note_if_closed(group);
        }
        self.is_taken[rank] = true;
        self.refresh_free(rank);
        self.empty_holders(rank);
        Ok(())
    }

    /// Fills a blank with the least of the numbers that it and its emptied twins will hold.
    pub fn fill_least(&mut self, blank: usize, rank: usize) -> Result<(), Conflict> {
        self.fill(blank, rank)?;
        self.floors[self.index.class[blank]] = rank + 1;
        Ok(())
    }

    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(group) = self.closed.pop() {
            match self.groups[group] {
                Tally { emptied: 0, lack, .. } if lack != 0 => return Err(Conflict),
                Tally { emptied: 1, lack, emptied_blank, .. } => {
                    self.fill(emptied_blank, self.damage.rank(lack).ok_or(Conflict)?)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The ranks from `from` upwards that no blank holds.
    pub fn free_ranks(&self, from: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.free.at_or_above(from), |rank| self.free.at_or_above(rank + 1))
    }

    /// A point to which [`Self::undo_to`] returns.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo_to(&mut self, mark: usize) {
        self.closed.clear();
        while self.trail.len() > mark {
            match self.trail.pop() {
                Some(Step::Kept(blank)) => self.undo_keep(blank),
                Some(Step::Emptied(blank)) => self.undo_empty(blank),
                Some(Step::Filled { blank, rank, floor }) => self.undo_fill(blank, rank, floor),
                Some(Step::Activated) | None => {
                    self.active.pop().inspect(|&group| self.groups[group].is_active = false);
                }
            }
        }
    }

    fn undo_keep(&mut self, blank: usize) {
        self.status[blank] = Status::Undecided;
        for &group in &self.damage.sums_of[blank] {
            self.groups[group].undecided += 1;
        }
        self.damage.written[blank].inspect(|&rank| self.is_taken[rank] = false);
    }

    fn undo_empty(&mut self, blank: usize) {
        let damage = self.damage;
        self.status[blank] = Status::Undecided;
        self.changed.pop();
        let mut value = 0;
        if let Some(rank) = damage.written[blank] {
            value = damage.numbers[rank].into();
            self.surplus += usize::from(self.copies[rank] > 0);
            self.copies[rank] += 1;
            self.refresh_free(rank);
        }
        for &group in &damage.sums_of[blank] {
            let tally = &mut self.groups[group];
            tally.lack -= value;
            tally.emptied -= 1;
            tally.undecided += 1;
            tally.emptied_blank ^= blank;
        }
    }

    fn undo_fill(&mut self, blank: usize, rank: usize, floor: usize) {
        let damage = self.damage;
        self.status[blank] = Status::Emptied;
        self.floors[self.index.class[blank]] = floor;
        for &group in &damage.sums_of[blank] {
            let tally = &mut self.groups[group];
            tally.lack += i128::from(damage.numbers[rank]);
            tally.emptied += 1;
            tally.emptied_blank ^= blank;
        }
        self.is_taken[rank] = false;
        self.refresh_free(rank);
    }

    fn empty_holders(&mut self, rank: usize) {
        for &holder in &self.damage.written_in[rank] {
            if self.status[holder] == Status::Undecided {
                self.empty(holder);
            }
        }
    }

    fn refresh_free(&mut self, rank: usize) {
        let is_free = !self.is_taken[rank] && self.copies[rank] == 0;
        if is_free { self.free.insert(rank) } else { self.free.remove(rank) }
    }

    fn activate(&mut self, group: usize) {
        if !std::mem::replace(&mut self.groups[group].is_active, true) {
            self.active.push(group);
            self.trail.push(Step::Activated);
        }
    }

    fn note_if_closed(&mut self, group: usize) {
        if self.groups[group].undecided == 0 && self.groups[group].emptied <= 1 {
            self.closed.push(group);
        }
    }
}
