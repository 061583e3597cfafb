//! Whether any puzzle has exactly one solution, and if so the deductions that lead to it.

use serde::Serialize;

use super::board::{Board, MAX_BLANKS, STEP};
use super::deduction::{self, Deduction, Difficulty, Rule};
use super::rules::Reasoner;
use crate::problem::views::Groups;
use crate::problem::{Problem, Solution, Twins};
use crate::propagate::Branching;
use crate::runtime::{Budget, Meter, Options, Stop, Verdict};
use crate::solve::solve_problem;
use model::Puzzle;

/// For each of the solver's attempts.
const SOLVER_WORK: u64 = 60_000_000;
/// For the rules, and again for the complete search: about a second each.
const WORK: u64 = 60_000_000 * STEP;

/// How many solutions a puzzle has. The order of blanks that lie in the same groups, and allow
/// the same numbers, is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Uniqueness {
    /// Exactly one.
    Unique,
    /// At least two.
    Several,
    /// None.
    None,
    /// The effort or the time ran out first.
    Unknown,
}

/// All that a player can be told about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hints {
    /// How many solutions there are.
    pub verdict: Uniqueness,
    /// Each cell's number in the solution, if that is unique. The verifier has accepted it.
    pub solution: Option<Vec<i64>>,
    /// The way to that solution, easiest step first. Together they fill each blank once.
    pub deductions: Vec<Deduction>,
}

impl Hints {
    /// The puzzle's grade, if the rules alone solve it.
    pub fn difficulty(&self) -> Option<Difficulty> {
        deduction::hardest(&self.deductions)
    }

    fn bare(verdict: Uniqueness) -> Self {
        Self { verdict, solution: None, deductions: Vec::new() }
    }
}

/// Works out the hints for a puzzle with its cells as they stand, within a fixed effort.
pub fn hints(puzzle: &Puzzle, options: &Options) -> Hints {
    let budget = Budget::start(options);
    let Ok(puzzle) = puzzle.edit().givens(None).build() else {
        return Hints::bare(Uniqueness::Unknown);
    };
    let Ok(problem) = Problem::new(&puzzle) else { return Hints::bare(Uniqueness::None) };
    let advisor = Advisor { puzzle: &puzzle, twins: &problem.twins(), budget: &budget };
    advisor.hints(&problem).unwrap_or(Hints::bare(Uniqueness::Unknown))
}

struct Advisor<'a> {
    puzzle: &'a Puzzle,
    twins: &'a Twins,
    budget: &'a Budget,
}

impl Advisor<'_> {
    fn hints(&self, problem: &Problem) -> Result<Hints, Stop> {
        let is_small = problem.cells.len() <= MAX_BLANKS;
        let groups = Groups::of(problem).ok_or(Stop::Effort)?;
        let mut reasoner = Reasoner::new(Board::new(&groups, self.twins, self.budget));
        let mut meter = Meter::new(WORK);
        let can_reason = is_small && !problem.has_unknown();
        // A generated puzzle is solved by the rules with little work. A loose one would waste more.
        if can_reason {
            affordable(reasoner.explain(&mut Meter::new(WORK / 20)))?;
        }
        if can_reason && reasoner.board.is_solved() {
            return Ok(self.conclude(reasoner));
        }
        match self.sample(problem) {
            Some(verdict) => return Ok(Hints::bare(verdict)),
            None if !is_small => return Err(Stop::Effort),
            None if can_reason => affordable(reasoner.explain(&mut meter))?,
            None => {}
        }

        if can_reason {
            // Where the work ran out, the last deduction may have broken a group unseen.
            reasoner.run(Difficulty::Easy, &mut Meter::new(WORK))?;
        }
        if reasoner.is_dead {
            return Ok(Hints::bare(Uniqueness::None));
        }
        let mut held = self.values(&reasoner);
        let rest = problem.remainder(&held);
        let found = match &Branching::some(&rest, 2, &mut Meter::new(WORK), self.budget)?[..] {
            [] => return Ok(Hints::bare(Uniqueness::None)),
            [found] => found.clone(),
            _ => return Ok(Hints::bare(Uniqueness::Several)),
        };
        let blanks: Vec<_> = (0..held.len()).filter(|&blank| held[blank].is_none()).collect();
        blanks.into_iter().zip(found).for_each(|(blank, number)| held[blank] = Some(number));
        let solution: Vec<_> = held.into_iter().flatten().collect();
        // The deductions take the sums of the one solution as known.
        let known = problem.with_sums_of(&solution);
        let known = Groups::of(&known).ok_or(Stop::Effort)?;
        if !can_reason {
            reasoner = Reasoner::new(Board::new(&known, self.twins, self.budget));
        }
        self.finish(&mut reasoner, &solution, &mut meter)?;
        Ok(self.conclude(reasoner))
    }

    /// Settles a loose or an impossible puzzle at once, by solving it with two seeds.
    fn sample(&self, problem: &Problem) -> Option<Uniqueness> {
        let mut answers = Vec::new();
        for seed in 0..2 {
            match solve_problem(problem, seed, SOLVER_WORK, self.budget) {
                Verdict::Found(values) => {
                    let mut answer: Vec<_> = values.into_iter().zip(&self.twins.class_of).collect();
                    answer.sort_unstable();
                    answers.push(answer);
                }
                Verdict::Impossible(_) => return Some(Uniqueness::None),
                Verdict::Stopped(_) => return None,
            }
        }
        (answers[0] != answers[1]).then_some(Uniqueness::Several)
    }

    /// Gives away one number of the solution whenever the rules are stuck.
    fn finish(
        &self,
        reasoner: &mut Reasoner,
        solution: &[i64],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        loop {
            reasoner.run(Difficulty::Easy, &mut Meter::new(u64::MAX))?;
            affordable(reasoner.explain(meter))?;
            let Some(class) = reasoner.board.open_classes().next() else { return Ok(()) };
            let (blanks, values) = (&self.twins.classes[class].blanks, self.values(reasoner));
            let mut owed: Vec<_> = blanks.iter().map(|&blank| solution[blank]).collect();
            for placed in blanks.iter().filter_map(|&blank| values[blank]) {
                owed.iter().position(|&number| number == placed).map(|at| owed.remove(at));
            }
            let groups = reasoner.board.groups_through(&[class]);
            let placements = vec![reasoner.board.placement(class, owed[0])];
            reasoner.make(Deduction { rule: Rule::Search, groups, placements });
        }
    }

    /// The number that the deductions have put in each blank.
    fn values(&self, reasoner: &Reasoner) -> Vec<Option<i64>> {
        let mut values = vec![None; self.twins.class_of.len()];
        let mut unfilled: Vec<_> = self.twins.classes.iter().map(|it| it.blanks.iter()).collect();
        for placement in reasoner.deductions.iter().flat_map(|step| &step.placements) {
            if let Some(&blank) = unfilled[placement.class].next() {
                values[blank] = Some(placement.number);
            }
        }
        values
    }

    fn conclude(&self, reasoner: Reasoner) -> Hints {
        let values: Vec<_> = self.values(&reasoner).into_iter().flatten().collect();
        let Ok(solution) = Solution::of(self.puzzle, reasoner.board.problem, &values) else {
            return Hints::bare(Uniqueness::Unknown);
        };
        let solution = Some(solution.puzzle().cells().iter().flatten().copied().collect());
        Hints { verdict: Uniqueness::Unique, solution, deductions: reasoner.deductions }
    }
}

/// Running out of work only ends the explaining: the deductions made so far stand.
fn affordable(outcome: Result<(), Stop>) -> Result<(), Stop> {
    outcome.or_else(|stop| if stop == Stop::Effort { Ok(()) } else { Err(stop) })
}
