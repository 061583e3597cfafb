//! Races several searches, with a result that does not depend on the threads.
//!
//! The race runs in rounds, in which every entrant gets a fixed amount of work. The winner is
//! the first in rank among those that finish in the earliest round, never the first by the clock.

use super::context::Context;
use super::outcome::Search;
use crate::runtime::{Budget, Meter, Searcher, Stop, Verdict};
use crate::tuning::race::{
    FADING, FIRST_ROUND, LONGEST_ROUND, MOST_SETUP, SHORTEST_PARALLEL_ROUND, SLICE,
};

type Start<'a> = Box<dyn FnOnce(&mut Meter) -> Result<Box<dyn Searcher + 'a>, Stop> + Send + 'a>;

/// One search in a race. It is set up on its first turn, so an easy puzzle never pays for it.
pub(super) struct Entrant<'a> {
    pub search: Search,
    /// Its work in a round is the round's length divided by this.
    handicap: u64,
    /// Work that its first turn has beyond the round's.
    head_start: u64,
    /// The work left before it fades.
    prime: u64,
    /// Whether its word is taken that there is no solution.
    may_refute: bool,
    start: Option<Start<'a>>,
    searcher: Result<Box<dyn Searcher + 'a>, Stop>,
    /// Work done beyond earlier allowances, by steps that could not be paused.
    debt: u64,
    /// The steps taken in its last turn.
    nodes: u64,
}

impl<'a> Entrant<'a> {
    pub fn new<S: Searcher + 'a>(
        search: Search,
        start: impl FnOnce() -> Result<S, Stop> + Send + 'a,
    ) -> Self {
        Self::metered(search, |_| start())
    }

    /// An entrant whose setting up is work to be counted.
    pub fn metered<S: Searcher + 'a>(
        search: Search,
        start: impl FnOnce(&mut Meter) -> Result<S, Stop> + Send + 'a,
    ) -> Self {
        let start: Start<'a> = Box::new(|meter| Ok(Box::new(start(meter)?)));
        Self {
            search,
            handicap: 1,
            head_start: 0,
            prime: u64::MAX,
            may_refute: true,
            start: Some(start),
            searcher: Err(Stop::Effort),
            debt: 0,
            nodes: 0,
        }
    }

    pub fn with_handicap(self, handicap: u64) -> Self {
        Self { handicap, ..self }
    }

    /// For a search that mostly succeeds within this much work, so that the others need not set up.
    pub fn with_head_start(self, head_start: u64) -> Self {
        Self { head_start, ..self }
    }

    /// For a search that seldom succeeds unless it does so within this much work.
    pub fn fading_after(self, prime: u64) -> Self {
        Self { prime, ..self }
    }

    /// Sits out this much work, so that a costly start does not hold up an easy puzzle.
    pub fn delayed_by(self, debt: u64) -> Self {
        Self { debt, ..self }
    }

    /// Drops out if there is no solution, since a later entrant may be able to say why.
    pub fn only_to_find(self) -> Self {
        Self { may_refute: false, ..self }
    }

    fn is_running(&self) -> bool {
        self.start.is_some() || self.searcher.is_ok()
    }

    /// Takes one turn. An entrant that gives up drops out; only the budget stops the race.
    fn play(&mut self, round: u64, budget: &Budget) -> Option<(Verdict, Search)> {
        let mut allowance = round / self.handicap / if self.prime == 0 { FADING } else { 1 };
        self.prime = self.prime.saturating_sub(allowance);
        allowance += std::mem::take(&mut self.head_start);
        while allowance > self.debt {
            if let Err(stop) = budget.check() {
                return Some((Verdict::Stopped(stop), self.search));
            }
            let slice = (allowance - self.debt).min(SLICE);
            let mut meter = Meter::new(slice);
            if let Some(start) = self.start.take() {
                self.searcher = meter.within(MOST_SETUP, start);
            }
            let verdict = self.searcher.as_mut().ok()?.advance(&mut meter);
            self.nodes += meter.nodes;
            budget.note_wrong(meter.fewest_wrong);
            match verdict {
                Some(Verdict::Stopped(stop)) => self.searcher = Err(stop),
                Some(Verdict::Impossible(_)) if !self.may_refute => {
                    self.searcher = Err(Stop::Effort)
                }
                Some(verdict) => return Some((verdict, self.search)),
                None => self.debt += meter.left().min(0).unsigned_abs(),
            }
            allowance -= slice;
        }
        self.debt -= allowance;
        None
    }
}

/// Some entrants, best-ranked first, and how far they have come.
pub(super) struct Race<'a> {
    entrants: Vec<Entrant<'a>>,
    round: u64,
    work: u64,
}

impl<'a> Race<'a> {
    pub fn new(entrants: Vec<Entrant<'a>>) -> Self {
        Self { entrants, round: FIRST_ROUND, work: 0 }
    }

    /// Runs until an entrant has a verdict or the context's effort is spent.
    pub fn run(mut self, context: &Context) -> (Verdict, Search) {
        let mut effort = context.effort;
        self.go_on(&mut effort, context.budget).unwrap_or_else(|| self.given_up())
    }

    /// The length of all its rounds so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn is_over(&self) -> bool {
        !self.entrants.iter().any(Entrant::is_running)
    }

    /// Plays rounds, each taken off `effort`, until that is spent or an entrant has a verdict.
    pub fn go_on(&mut self, effort: &mut u64, budget: &Budget) -> Option<(Verdict, Search)> {
        while *effort > 0 && !self.is_over() {
            let running: Vec<_> = self.entrants.iter_mut().filter(|it| it.is_running()).collect();
            let round = self.round;
            self.work += round;
            (*effort, self.round) = (effort.saturating_sub(round), (2 * round).min(LONGEST_ROUND));
            let play = |entrant: &mut Entrant| {
                (entrant.play(round, budget), std::mem::take(&mut entrant.nodes))
            };
            // Turns after the winner's are not counted, since one thread would not have played them.
            let tally = |(result, nodes)| {
                budget.count(nodes);
                result
            };
            let result = if round < SHORTEST_PARALLEL_ROUND || budget.threads() == 1 {
                running.into_iter().map(play).find_map(tally)
            } else {
                budget.map(running, play).into_iter().find_map(tally)
            };
            if result.is_some() {
                return result;
            }
        }
        None
    }

    /// The end of a race without a winner.
    pub fn given_up(&self) -> (Verdict, Search) {
        let is_too_large = |entrant: &Entrant| matches!(entrant.searcher, Err(Stop::Memory));
        // Implied sums need no room, and so say nothing of whether there was enough.
        let mut searches =
            self.entrants.iter().filter(|it| it.search != Search::ImpliedSums).peekable();
        let by = searches.peek().map_or(Search::Arithmetic, |entrant| entrant.search);
        let ran_out = searches.peek().is_some() && searches.all(is_too_large);
        (Verdict::Stopped(if ran_out { Stop::Memory } else { Stop::Effort }), by)
    }
}
