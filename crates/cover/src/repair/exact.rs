//! The complete search: every repair of 0 changes, then of 1, and so on until there is one.
//!
//! It keeps its own stack, so that it can be paused after a counted amount of work.

use super::branch::{Question, Survey};
use super::damage::Damage;
use super::state::{State, Status};
use super::sums::CommonSums;
use super::ties::Ties;
use crate::search::{Budget, Stop};

/// Work is counted in units of about a nanosecond.
const WORK_PER_NODE: u64 = 100;
const WORK_PER_ITEM: u64 = 5;
const WORK_BETWEEN_CHECKS: u64 = 200_000;

pub(super) struct Exact<'a> {
    damage: &'a Damage<'a>,
    sums: &'a CommonSums,
    /// No repair has fewer changes than this.
    level: usize,
    /// The least level above this one that may hold a repair.
    next_level: usize,
    /// The common sums that are still to be tried at this level.
    pending: Box<dyn Iterator<Item = i64> + 'a>,
    state: Option<State<'a>>,
    /// The questions on the way to the current node, each with the mark before its answer.
    stack: Vec<(Question, usize)>,
    /// How many repairs this level has given.
    found: u128,
}

impl<'a> Exact<'a> {
    pub fn new(damage: &'a Damage<'a>, sums: &'a CommonSums) -> Self {
        let level = damage.blank_count();
        let mut search = Self {
            damage,
            sums,
            level,
            next_level: level,
            pending: Box::new(std::iter::empty()),
            state: None,
            stack: Vec::new(),
            found: 0,
        };
        search.deepen();
        search
    }

    pub fn lower_bound(&self) -> usize {
        self.level
    }

    pub fn found(&self) -> u128 {
        self.found
    }

    /// Searches on for `effort` units, and says whether the search is over.
    pub fn run(&mut self, effort: u64, ties: &mut Ties, budget: &Budget) -> Result<bool, Stop> {
        for _ in 0..effort.div_ceil(WORK_BETWEEN_CHECKS) {
            let (mut work, mut nodes) = (0, 0);
            while work < WORK_BETWEEN_CHECKS {
                match self.step(ties) {
                    Some(cost) => (work, nodes) = (work + cost, nodes + 1),
                    None => {
                        // A limit that passes now takes nothing from a finished search.
                        let _ = budget.spend(nodes);
                        return Ok(true);
                    }
                }
            }
            budget.spend(nodes)?;
        }
        Ok(false)
    }

    /// Visits one node and gives its cost, or `None` at the end.
    fn step(&mut self, ties: &mut Ties) -> Option<u64> {
        let (Some(state), Some((question, mark))) = (&mut self.state, self.stack.last_mut()) else {
            return self.start_next_sum(ties);
        };
        state.undo_to(*mark);
        let items = state.active.len() + state.changed.len() + state.status.len() / 64;
        let cost = WORK_PER_NODE + WORK_PER_ITEM * items as u64;
        match state.answer(question) {
            None => drop(self.stack.pop()),
            Some(Err(_)) => {}
            Some(Ok(())) => return Some(cost + self.visit(ties)),
        }
        Some(cost)
    }

    fn start_next_sum(&mut self, ties: &mut Ties) -> Option<u64> {
        let Some(sum) = self.pending.next() else {
            let is_over = self.found > 0 || self.next_level > self.damage.cell_count();
            return (!is_over).then(|| self.deepen()).map(|()| WORK_PER_NODE);
        };
        self.state = State::new(self.damage, sum).ok();
        let setup = WORK_PER_NODE + 4 * WORK_PER_ITEM * self.damage.cell_count() as u64;
        Some(setup + self.visit(ties))
    }

    fn deepen(&mut self) {
        self.level = self.next_level;
        self.next_level = self.sums.next_level_with_more(self.level);
        self.pending = self.sums.at_level(self.level);
    }

    /// Looks at the current node, and gives the cost of any repairs that it holds.
    fn visit(&mut self, ties: &mut Ties) -> u64 {
        let Some(state) = &self.state else { return 0 };
        let survey = state.survey(self.level);
        if self.stack.is_empty() {
            let rise = if let Survey::Short(by) = survey { by } else { 1 };
            self.next_level = self.next_level.min(self.level + rise);
        }
        match survey {
            Survey::Ask(question) => self.stack.push((question, state.mark())),
            Survey::Short(_) | Survey::Impossible => {}
            Survey::Whole => {
                let filled = state.changed.iter().filter_map(|&cell| match state.status[cell] {
                    Status::Filled(rank) => Some((cell, rank)),
                    _ => None,
                });
                let offered = ties.offer(filled.collect());
                self.found = self.found.saturating_add(offered.orders);
                return offered.work;
            }
        }
        0
    }
}
