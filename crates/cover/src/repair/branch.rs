//! The lower bound on a partial repair, and the question that splits it.
//!
//! A group is *needy* if one of its undecided cells must change: it has no open cell and the wrong
//! sum, or one open cell that cannot take what it lacks. The groups of a packing share no cell, so
//! each needy one costs a change of its own. Where those use up all the changes that are left, the
//! packing is *tight*, and no cell outside its needy groups may change.
//!
//! Each question's answers exclude one another and leave nothing out, so every repair is met once.

use super::damage::PACKINGS;
use super::state::{Conflict, State, Status, Tally};

/// What a partial repair needs next.
pub(super) enum Survey {
    /// Nothing: it is a repair.
    Whole,
    /// More changes than are left, by at least so many.
    Short(usize),
    Impossible,
    Ask(Question),
}

/// A question, and how far its answers have been tried.
pub(super) struct Question {
    topic: Topic,
    next: usize,
    spare: usize,
    /// A bit for each tight packing.
    tight: u32,
}

impl Question {
    pub fn needy_group(&self) -> Option<usize> {
        match self.topic {
            Topic::Group { group, is_needy: true } => Some(group),
            _ => None,
        }
    }
}

/// The order in which groups are asked about. Following a lone open cell decides the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    OneOpen(u64),
    Needy(u64),
    SeveralOpen(u64),
    Closed(u32),
}

enum Topic {
    /// Is this copy of a repeated number kept?
    Copy(usize),
    /// Which undecided cell of this group is the first to change, if any?
    Group { group: usize, is_needy: bool },
    /// Which number, of ranks below `end`, does this open cell take?
    Number { cell: usize, end: usize },
}

impl State<'_> {
    /// Bounds the changes that are still needed, given that `limit` may be made in all.
    /// Of the needy groups, it asks about one with few cells and many `failures`.
    pub fn survey(&self, limit: usize, failures: &[u32]) -> Survey {
        let mut needs = [0; PACKINGS];
        let mut all_needs = 0_usize;
        let mut best = None;
        for &group in &self.active {
            let tally = &self.groups[group];
            if tally.open == 0 && tally.lack == 0 {
                continue;
            }
            let is_needy = self.is_needy(tally);
            if is_needy {
                all_needs += 1;
                self.damage.packing[group].inspect(|&packing| needs[packing] += 1);
            }
            let undecided = u64::from(tally.undecided);
            let urgency = match tally.open {
                open if undecided == 0 => Urgency::Closed(open),
                _ if is_needy => Urgency::Needy((undecided << 16) / u64::from(failures[group] + 1)),
                1 => Urgency::OneOpen(undecided),
                _ => Urgency::SeveralOpen(undecided),
            };
            if best.is_none_or(|(most, _)| urgency < most) {
                best = Some((urgency, group));
            }
        }
        let by_cells = all_needs.div_ceil(self.damage.most_groups).max(self.surplus);
        let least = self.changed.len() + needs.into_iter().fold(by_cells, usize::max);
        if least > limit {
            return Survey::Short(least - limit);
        }
        let spare = limit - self.changed.len();
        let tight = (0..PACKINGS).filter(|&packing| needs[packing] == spare);
        let tight = tight.fold(0, |mask, packing| mask | 1 << packing);
        let ask = |topic, next| Survey::Ask(Question { topic, next, spare, tight });
        if let Some(cell) = self.undecided_copy() {
            return ask(Topic::Copy(cell), 0);
        }
        let is_open = |cell: &usize| self.status[*cell] == Status::Open;
        let (cell, ranks) = match best {
            Some((Urgency::Closed(_), group)) => match self.next_number(group, spare) {
                Some(choice) => choice,
                None => return Survey::Impossible,
            },
            Some((urgency, group)) => {
                let is_needy = matches!(urgency, Urgency::Needy(_));
                return ask(Topic::Group { group, is_needy }, 0);
            }
            None => match self.changed.iter().copied().find(is_open) {
                Some(cell) => (cell, 0..self.status.len()),
                None => return Survey::Whole,
            },
        };
        ask(Topic::Number { cell, end: ranks.end }, ranks.start)
    }

    /// Applies the question's next answer. Gives `None` when all have been tried.
    pub fn answer(&mut self, question: &mut Question) -> Option<Result<(), Conflict>> {
        let step = self.next_answer(question)?;
        question.next = step + 1;
        match question.topic {
            Topic::Copy(cell) if step == 0 => self.keep(cell),
            Topic::Copy(cell) => self.open(cell),
            Topic::Group { group, .. } => {
                let cells = self.damage.cells_of(group);
                let first_changed = step.checked_sub(1);
                // No number is repeated by now, so keeping one cell opens no other.
                for &cell in &cells[..first_changed.unwrap_or(cells.len())] {
                    if self.status[cell] == Status::Undecided {
                        self.keep(cell);
                    }
                }
                first_changed.inspect(|&position| self.open(cells[position]));
            }
            Topic::Number { cell, .. } => {
                return Some(self.fill_least(cell, step).and_then(|()| self.propagate()));
            }
        }
        Some(self.propagate())
    }

    fn next_answer(&self, question: &Question) -> Option<usize> {
        let Question { next, spare, .. } = *question;
        match question.topic {
            Topic::Copy(_) => (next < 2).then_some(next),
            Topic::Group { group, .. } if next == 0 && self.may_close(group, question) => Some(0),
            Topic::Group { group, .. } => {
                let cells = self.damage.cells_of(group);
                (next.max(1)..=cells.len()).find(|step| self.may_open(cells[step - 1], question))
            }
            Topic::Number { cell, end } if self.only_free_numbers_serve(spare) => {
                let mut ranks = self.free_ranks(next).take_while(|&rank| rank < end);
                ranks.find(|&rank| self.may_fill(cell, rank))
            }
            Topic::Number { cell, end } => (next..end).find(|&rank| self.may_fill(cell, rank)),
        }
    }

    fn is_needy(&self, tally: &Tally) -> bool {
        match tally.open {
            0 => tally.lack != 0,
            1 => !self
                .damage
                .rank(tally.lack)
                .is_some_and(|rank| self.may_fill(tally.open_cell, rank)),
            _ => false,
        }
    }

    fn may_open(&self, cell: usize, question: &Question) -> bool {
        if question.spare == 0 || self.status[cell] != Status::Undecided {
            return false;
        }
        let helped = self.damage.groups_of[cell].iter().filter_map(|&group| {
            let packing =
                self.damage.packing[group].filter(|packing| question.tight >> packing & 1 == 1);
            packing.filter(|_| self.is_needy(&self.groups[group]))
        });
        helped.fold(0, |mask, packing| mask | 1 << packing) == question.tight
    }

    /// Whether the group may keep all its undecided cells.
    fn may_close(&self, group: usize, question: &Question) -> bool {
        let tally = &self.groups[group];
        let can_be_had = |rank: usize| {
            let mut holders = self.damage.holders[rank].iter();
            self.copies[rank] == 0 || holders.any(|&holder| self.may_open(holder, question))
        };
        !self.is_needy(tally)
            && (tally.open > 1 || self.damage.rank(tally.lack).is_some_and(can_be_had))
    }

    fn undecided_copy(&self) -> Option<usize> {
        if self.surplus == 0 {
            return None;
        }
        let rank = *self.damage.repeated.iter().find(|&&rank| self.copies[rank] > 1)?;
        let mut holders = self.damage.holders[rank].iter().copied();
        holders.find(|&holder| self.status[holder] == Status::Undecided)
    }

    /// Once numbers are chosen, undecided cells lie only in groups that are right, and taking a
    /// number from such a group changes two of its cells.
    fn only_free_numbers_serve(&self, spare: usize) -> bool {
        spare == 0 || (spare == 1 && !self.damage.has_loose_cells)
    }

    /// An open cell of a closed group, and the ranks that it may take.
    fn next_number(&self, group: usize, spare: usize) -> Option<(usize, std::ops::Range<usize>)> {
        let damage = self.damage;
        let cells = damage.cells_of(group).iter().copied();
        let open = cells.filter(|&cell| self.status[cell] == Status::Open);
        // A cell in many groups tells the most.
        let cell = open.clone().max_by_key(|&cell| damage.groups_of[cell].len())?;
        let twins = open.filter(|&other| damage.class[other] == damage.class[cell]).count();

        let free: Vec<i64>;
        let numbers = if self.only_free_numbers_serve(spare) {
            free = self.free_ranks(0).map(|rank| damage.values[rank]).collect();
            &free
        } else {
            &damage.values
        };
        let total = |numbers: &[i64]| numbers.iter().copied().map(i128::from).sum::<i128>();
        let least = |count: usize| total(&numbers[..count]);
        let greatest = |count: usize| total(&numbers[numbers.len() - count..]);
        let is_in_reach = |&group: &usize| {
            let Tally { open, lack, .. } = self.groups[group];
            (least(open as usize)..=greatest(open as usize)).contains(&lack)
        };
        if !self.active.iter().all(is_in_reach) {
            return None;
        }
        let (lack, open) = (self.groups[group].lack, self.groups[group].open as usize);
        let low = lack - greatest(open - 1);
        let high = (lack - least(open - twins)).div_euclid(twins as i128);
        let ranks_below = |bound| damage.values.partition_point(|&value| i128::from(value) < bound);
        Some((cell, ranks_below(low)..ranks_below(high + 1)))
    }
}
