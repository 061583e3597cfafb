//! The fewest changes that make a damaged copy valid, with proof, and every tie.
//!
//! A complete search (`exact`) decides which cells change before it decides what they become, and
//! allows one more change each time it has failed. If it is slow, it takes turns with searches that
//! prove nothing (`fallback`). Turns are measured in work and never in time, so the answer does not
//! depend on the machine. Puzzles beyond format 1 go to the shared propagator (`conditions`).
//!
//! ```
//! use cover::repair::{Outcome, Request, repair};
//! use cover::table::{self, ReadOptions};
//!
//! let copy = table::read("1 5 9\n2 6 7\n3 4 6\n", &ReadOptions::default())?.puzzle;
//! let Outcome::Searched(report) = repair(&copy, &Request::default(), &Default::default())? else {
//!     unreachable!()
//! };
//! let change = report.repairs[0].changes[0];
//! assert_eq!((change.old, change.new), (Some(6), 8));
//! assert!(report.is_minimal() && report.is_complete());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod branch;
mod conditions;
mod damage;
mod exact;
mod fallback;
mod outcome;
mod slips;
mod state;
mod sums;
mod ties;
mod walk;

pub use outcome::{Outcome, Repair, RepairError, Report, Request};
pub use slips::{Change, Slip};

use crate::problem::{Problem, Proof, Reason, Solution};
use crate::runtime::{Budget, Options, Stop, Verdict};
use crate::solve::solve_problem;
use damage::{Damage, problem_with};
use exact::Exact;
use fallback::Fallback;
use model::Puzzle;
use sums::CommonSums;
use ties::Ties;

/// The work of the first and of the longest turn, in units of about a nanosecond.
const FIRST_TURN: u64 = 10_000_000;
const LONGEST_TURN: u64 = 4_000_000_000;

/// Once the list is full, so much more work goes into counting and ranking the other ties.
const WORK_BEYOND_LIMIT: u64 = 300_000_000;

/// The listed repairs hold no more cells than this in all, whatever the limit.
const MOST_CELLS_LISTED: usize = 20_000_000;

/// Finds the smallest repairs of `puzzle`. A blank cell counts as a change.
pub fn repair(
    puzzle: &Puzzle,
    request: &Request,
    options: &Options,
) -> Result<Outcome, RepairError> {
    let budget = Budget::start(options);
    let pins = pins(puzzle, &request.keep)?;
    let limit = request.limit.min(MOST_CELLS_LISTED / pins.len()).max(1);
    let searched = problem_with(puzzle, pins.clone())
        .and_then(|problem| search(&Damage::new(puzzle, &pins), &problem, limit, &budget));
    let mut report = match searched {
        Ok(report) => report,
        Err(reason) => {
            return Ok(Outcome::Impossible {
                reason,
                working_sum: working_sum(puzzle, &pins, &budget),
            });
        }
    };
    for repair in &mut report.repairs {
        let mut cells = puzzle.cells().to_vec();
        repair.changes.iter().for_each(|change| cells[change.cell] = Some(change.new));
        let rules = puzzle.edit().givens(None).cells(pins.clone()).build();
        let solution = Solution::verified(&rules.expect("the pins are the puzzle's own"), cells)?;
        repair.cells = solution.puzzle().cells().iter().flatten().copied().collect();
    }
    Ok(Outcome::Searched(report))
}

/// The number that each cell must end with, where that is fixed.
fn pins(puzzle: &Puzzle, keep: &[usize]) -> Result<Vec<Option<i64>>, RepairError> {
    let cells = puzzle.cells();
    let mut pins = vec![None; cells.len()];
    for &(cell, given) in puzzle.givens().unwrap_or_default() {
        pins[cell] = Some(given);
    }
    for &cell in keep {
        let number =
            cells.get(cell).ok_or(RepairError::NoSuchCell { cell, last: cells.len() - 1 })?;
        let number = number.ok_or(RepairError::KeptBlank(cell))?;
        if *pins[cell].get_or_insert(number) != number {
            return Err(RepairError::KeptAgainstGiven(cell));
        }
    }
    Ok(pins)
}

/// How the turns ended.
enum End {
    /// Every smallest repair was met.
    Exhausted,
    /// More were met than can be listed.
    Enough,
    Impossible(Reason),
}

/// What the complete search has shown.
#[derive(Default)]
struct Proved {
    /// No repair has fewer changes.
    lower_bound: usize,
    /// How many repairs of that size it has met.
    found: u128,
}

/// The report, with each repair's changes but not yet its cells.
fn search(
    damage: &Damage,
    problem: &Problem,
    limit: usize,
    budget: &Budget,
) -> Result<Report, Reason> {
    let (mut ties, mut proved) = (Ties::new(damage, limit), Proved::default());
    let end = if damage.is_plain {
        let sums = CommonSums::new(damage, problem)?;
        let mut exact = Exact::new(damage, &sums);
        let end = take_turns(damage, &sums, &mut exact, &mut ties, budget);
        proved = Proved { lower_bound: exact.lower_bound(), found: exact.found() };
        end
    } else {
        conditions::search(damage, problem, &mut proved, &mut ties, budget)
    };
    let (is_exhausted, stop) = match end {
        Ok(End::Exhausted) if proved.found == 0 => return Err(Proof::Exhausted.into()),
        Ok(End::Impossible(reason)) => return Err(reason),
        Ok(End::Exhausted) => (true, None),
        Ok(End::Enough) => (false, None),
        Err(stop) => (false, Some(stop)),
    };
    let (repairs, agreed) = ties.finish();
    Ok(Report {
        repairs: repairs.into_iter().map(|changes| Repair { cells: Vec::new(), changes }).collect(),
        lower_bound: proved.lower_bound,
        ties: Some(proved.found).filter(|&count| is_exhausted && count < u128::MAX),
        agreed: is_exhausted.then_some(agreed),
        stop,
        nodes: budget.nodes(),
        elapsed: budget.elapsed(),
    })
}

fn take_turns(
    damage: &Damage,
    sums: &CommonSums,
    exact: &mut Exact,
    ties: &mut Ties,
    budget: &Budget,
) -> Result<End, Stop> {
    let mut fallback = None;
    let mut turn = FIRST_TURN;
    while !exact.run(turn, ties, budget)? {
        if ties.overflows() && ties.size() == Some(exact.lower_bound()) {
            // The answer stands already, so running out of time here loses nothing that is owed.
            return match exact.run(WORK_BEYOND_LIMIT, ties, budget) {
                Ok(true) => Ok(End::Exhausted),
                Ok(false) | Err(Stop::Time) => Ok(End::Enough),
                Err(stop) => Err(stop),
            };
        }
        if exact.found() == 0 || ties.size() == Some(damage.blank_count()) {
            let start = || Fallback::new(damage, sums.most_likely(), budget.options().seed);
            let fallback = fallback.get_or_insert_with(start);
            if let Some(reason) = fallback.run(turn / 3, exact.lower_bound(), ties, budget)? {
                return Ok(End::Impossible(reason));
            }
        }
        turn = (2 * turn).min(LONGEST_TURN);
    }
    Ok(End::Exhausted)
}

/// A common sum, other than the stated one, for which the solver finds a filling.
fn working_sum(puzzle: &Puzzle, pins: &[Option<i64>], budget: &Budget) -> Option<i64> {
    let groups = puzzle.groups().iter().map(|group| group.clone().with_sum(None)).collect();
    let open =
        puzzle.edit().groups(groups).build().ok().filter(|_| Damage::new(puzzle, pins).is_plain)?;
    let problem = problem_with(&open, pins.to_vec()).ok()?;
    let sum = CommonSums::new(&Damage::new(&open, pins), &problem).ok()?.most_likely();
    if puzzle.groups().iter().all(|group| group.sum().is_none_or(|stated| stated == sum)) {
        return None;
    }
    let verdict = solve_problem(&problem.with_sum(0, sum).ok()?, 0, LONGEST_TURN / 4, budget);
    matches!(verdict, Verdict::Found(_)).then_some(sum)
}
