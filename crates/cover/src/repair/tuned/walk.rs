//! A depth-first walk through the partial repairs of one size.
//!
//! It keeps its own stack, so that it can pause after a counted amount of work and hand part of
//! what is left to another walk.

use super::branch::{Question, Survey};
use super::state::{State, Status};
use crate::repair::levels::WORK_PER_REPAIR;

/// The work of a node, and of each group or blank that its survey reads, in about nanoseconds.
const WORK_PER_NODE: u64 = 100;
const WORK_PER_ITEM: u64 = 5;

/// When a group has failed this often, all counts are halved, so that recent failures weigh most.
const MOST_FAILURES: u32 = 500;

pub(super) struct Walk<'a> {
    state: State<'a>,
    /// The most changes that a repair may make.
    level: usize,
    /// The questions on the way to the current node, each with the mark before its answer.
    stack: Vec<(Question, usize)>,
    /// How often each needy group could not be put right. Asking about those first fails early.
    pub failures: Vec<u32>,
    /// The needy group that was last asked about, until its question is over.
    last_needy: Option<usize>,
    /// The repairs that were met and not yet collected, as `(blank, number)` pairs.
    pub found: Vec<Vec<(usize, i64)>>,
}

/// What a stretch of a walk took.
#[derive(Default)]
pub(super) struct Spent {
    pub nodes: u64,
    pub work: u64,
}

impl<'a> Walk<'a> {
    /// Starts at `state`. Also gives the least level above this one at which it may lead anywhere.
    pub fn new(state: State<'a>, level: usize, failures: Vec<u32>) -> (Self, usize) {
        let survey = state.survey(level, &failures);
        let rise = if let Survey::Short(by) = survey { by } else { 1 };
        let mut walk =
            Self { state, level, stack: Vec::new(), failures, last_needy: None, found: Vec::new() };
        walk.follow(survey);
        (walk, level + rise)
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn run(&mut self, effort: u64) -> Spent {
        let mut spent = Spent::default();
        while spent.work + WORK_PER_REPAIR * (self.found.len() as u64) < effort {
            let state = &mut self.state;
            let Some((question, mark)) = self.stack.last_mut() else { break };
            state.undo_to(*mark);
            let items = state.active.len() + state.changed.len() + state.status.len() / 64;
            spent.nodes += 1;
            spent.work += WORK_PER_NODE + WORK_PER_ITEM * items as u64;
            match state.answer(question) {
                Some(Ok(())) => self.follow(self.state.survey(self.level, &self.failures)),
                Some(Err(_)) => {}
                None => self.retreat(),
            }
        }
        spent
    }

    /// Hands the untried answers of the earliest question to a new walk.
    pub fn split(&mut self) -> Option<Self> {
        (self.stack.len() > 1).then(|| Self {
            state: self.state.clone(),
            level: self.level,
            stack: vec![self.stack.remove(0)],
            failures: self.failures.clone(),
            last_needy: None,
            found: Vec::new(),
        })
    }

    fn follow(&mut self, survey: Survey) {
        let state = &self.state;
        match survey {
            Survey::Ask(question) => {
                self.last_needy = question.needy_group().or(self.last_needy);
                self.stack.push((question, state.mark()));
            }
            Survey::Whole => {
                let filled = state.changed.iter().filter_map(|&blank| match state.status[blank] {
                    Status::Filled(rank) => Some((blank, state.damage.numbers[rank])),
                    _ => None,
                });
                self.found.push(filled.collect());
            }
            Survey::Short(_) | Survey::Impossible => {}
        }
    }

    fn retreat(&mut self) {
        let needy = self.stack.pop().and_then(|(question, _)| question.needy_group());
        // A group has failed if no answer got as far as another needy group.
        if let Some(group) = needy.filter(|_| self.last_needy.take() == needy) {
            self.failures[group] += 1;
            if self.failures[group] > MOST_FAILURES {
                self.failures.iter_mut().for_each(|count| *count /= 2);
            }
        }
    }
}
