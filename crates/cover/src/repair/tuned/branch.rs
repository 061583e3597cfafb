//! The lower bound on a partial repair, and the question that splits it.
//!
//! A group is *needy* if one of its undecided blanks must change: it has no emptied blank and the
//! wrong sum, or one emptied blank that cannot take what it lacks. The groups of a packing have no
//! blank in common, so each needy one costs a change of its own. Where those use up all the changes
//! that are left, the packing is *tight*, and no blank outside its needy groups may change.
//!
//! Each question's answers exclude one another and leave nothing out, so every repair is met once.

use super::index::PACKINGS;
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

/// The order in which groups are asked about. Following a lone emptied blank decides the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    OneEmptied(u64),
    Needy(u64),
    SeveralEmptied(u64),
    Closed(u32),
}

enum Topic {
    /// Is this copy of a repeated number kept?
    Copy(usize),
    /// Which undecided blank of this group is the first to change, if any?
    Group { group: usize, is_needy: bool },
    /// Which number, of ranks below `end`, does this emptied blank take?
    Number { blank: usize, end: usize },
}

impl State<'_> {
    /// Bounds the changes that are still needed, given that `limit` may be made in all.
    /// Of the needy groups, it asks about one with few blanks and many `failures`.
    pub fn survey(&self, limit: usize, failures: &[u32]) -> Survey {
        let mut needs = [0; PACKINGS];
        let mut all_needs = 0_usize;
        let mut best = None;
        for &group in &self.active {
            let tally = &self.groups[group];
            if tally.emptied == 0 && tally.lack == 0 {
                continue;
            }
            let is_needy = self.is_needy(tally);
            if is_needy {
                all_needs += 1;
                self.index.packing[group].inspect(|&packing| needs[packing] += 1);
            }
            let undecided = u64::from(tally.undecided);
            let urgency = match tally.emptied {
                emptied if undecided == 0 => Urgency::Closed(emptied),
                _ if is_needy => Urgency::Needy((undecided << 16) / u64::from(failures[group] + 1)),
                1 => Urgency::OneEmptied(undecided),
                _ => Urgency::SeveralEmptied(undecided),
            };
            if best.is_none_or(|(most, _)| urgency < most) {
                best = Some((urgency, group));
            }
        }
        let by_blanks = all_needs.div_ceil(self.index.most_sums).max(self.surplus);
        let least = self.changed.len() + needs.into_iter().fold(by_blanks, usize::max);
        if least > limit {
            return Survey::Short(least - limit);
        }
        let spare = limit - self.changed.len();
        let tight = (0..PACKINGS).filter(|&packing| needs[packing] == spare);
        let tight = tight.fold(0, |mask, packing| mask | 1 << packing);
        let ask = |topic, next| Survey::Ask(Question { topic, next, spare, tight });
        if let Some(blank) = self.undecided_copy() {
            return ask(Topic::Copy(blank), 0);
        }
        let is_emptied = |blank: &usize| self.status[*blank] == Status::Emptied;
        let (blank, ranks) = match best {
            Some((Urgency::Closed(_), group)) => match self.next_number(group, spare) {
                Some(choice) => choice,
                None => return Survey::Impossible,
            },
            Some((urgency, group)) => {
                let is_needy = matches!(urgency, Urgency::Needy(_));
                return ask(Topic::Group { group, is_needy }, 0);
            }
            None => match self.changed.iter().copied().find(is_emptied) {
                Some(blank) => (blank, 0..self.status.len()),
                None => return Survey::Whole,
            },
        };
        ask(Topic::Number { blank, end: ranks.end }, ranks.start)
    }

    /// Applies the question's next answer. Gives `None` when all have been tried.
    pub fn answer(&mut self, question: &mut Question) -> Option<Result<(), Conflict>> {
        let step = self.next_answer(question)?;
        question.next = step + 1;
        match question.topic {
            Topic::Copy(blank) if step == 0 => self.keep(blank),
            Topic::Copy(blank) => self.empty(blank),
            Topic::Group { group, .. } => {
                let blanks = self.blanks_of(group);
                let first_changed = step.checked_sub(1);
                // No number is repeated by now, so keeping one blank empties no other.
                for &blank in &blanks[..first_changed.unwrap_or(blanks.len())] {
                    if self.status[blank] == Status::Undecided {
                        self.keep(blank);
                    }
                }
                first_changed.inspect(|&position| self.empty(blanks[position]));
            }
            Topic::Number { blank, .. } => {
                return Some(self.fill_least(blank, step).and_then(|()| self.propagate()));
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
                let blanks = self.blanks_of(group);
                (next.max(1)..=blanks.len()).find(|step| self.may_empty(blanks[step - 1], question))
            }
            Topic::Number { blank, end } if self.only_free_numbers_serve(spare) => {
                let mut ranks = self.free_ranks(next).take_while(|&rank| rank < end);
                ranks.find(|&rank| self.may_fill(blank, rank))
            }
            Topic::Number { blank, end } => (next..end).find(|&rank| self.may_fill(blank, rank)),
        }
    }

    fn is_needy(&self, tally: &Tally) -> bool {
        match tally.emptied {
            0 => tally.lack != 0,
            1 => !self
                .damage
                .rank(tally.lack)
                .is_some_and(|rank| self.may_fill(tally.emptied_blank, rank)),
            _ => false,
        }
    }

    fn may_empty(&self, blank: usize, question: &Question) -> bool {
        if question.spare == 0 || self.status[blank] != Status::Undecided {
            return false;
        }
        let helped = self.damage.sums_of[blank].iter().filter_map(|&group| {
            let packing =
                self.index.packing[group].filter(|packing| question.tight >> packing & 1 == 1);
            packing.filter(|_| self.is_needy(&self.groups[group]))
        });
        helped.fold(0, |mask, packing| mask | 1 << packing) == question.tight
    }

    /// Whether the group may keep all its undecided blanks.
    fn may_close(&self, group: usize, question: &Question) -> bool {
        let tally = &self.groups[group];
        let can_be_had = |rank: usize| {
            let mut holders = self.damage.written_in[rank].iter();
            self.copies[rank] == 0 || holders.any(|&holder| self.may_empty(holder, question))
        };
        !self.is_needy(tally)
            && (tally.emptied > 1 || self.damage.rank(tally.lack).is_some_and(can_be_had))
    }

    fn undecided_copy(&self) -> Option<usize> {
        if self.surplus == 0 {
            return None;
        }
        let rank = *self.index.repeated.iter().find(|&&rank| self.copies[rank] > 1)?;
        let mut holders = self.damage.written_in[rank].iter().copied();
        holders.find(|&holder| self.status[holder] == Status::Undecided)
    }

    /// Once numbers are chosen, undecided blanks lie only in groups that are right, and taking a
    /// number from such a group changes two of its blanks.
    fn only_free_numbers_serve(&self, spare: usize) -> bool {
        spare == 0 || (spare == 1 && !self.index.has_loose_blanks)
    }

    /// An emptied blank of a closed group, and the ranks that it may take.
    fn next_number(&self, group: usize, spare: usize) -> Option<(usize, std::ops::Range<usize>)> {
        let damage = self.damage;
        let blanks = self.blanks_of(group).iter().copied();
        let emptied = blanks.filter(|&blank| self.status[blank] == Status::Emptied);
        // A blank in many groups tells the most.
        let blank = emptied.clone().max_by_key(|&blank| damage.sums_of[blank].len())?;
        let twins =
            emptied.filter(|&other| self.index.class[other] == self.index.class[blank]).count();

        let free: Vec<i64>;
        let numbers = if self.only_free_numbers_serve(spare) {
            free = self.free_ranks(0).map(|rank| damage.numbers[rank]).collect();
            &free
        } else {
            damage.numbers
        };
        let total = |numbers: &[i64]| numbers.iter().copied().map(i128::from).sum::<i128>();
        let least = |count: usize| total(&numbers[..count]);
        let greatest = |count: usize| total(&numbers[numbers.len() - count..]);
        let is_in_reach = |&group: &usize| {
            let Tally { emptied, lack, .. } = self.groups[group];
            (least(emptied as usize)..=greatest(emptied as usize)).contains(&lack)
        };
        if !self.active.iter().all(is_in_reach) {
            return None;
        }
        let (lack, emptied) = (self.groups[group].lack, self.groups[group].emptied as usize);
        let low = lack - greatest(emptied - 1);
        let high = (lack - least(emptied - twins)).div_euclid(twins as i128);
        let ranks_below =
            |bound| damage.numbers.partition_point(|&value| i128::from(value) < bound);
        Some((blank, ranks_below(low)..ranks_below(high + 1)))
    }
}
