//! The rules of deduction, one for each grade, and the loop that always tries the easiest first.

mod claim;
mod contradiction;
mod matching;
mod only_group;
mod only_set;

use super::board::Board;
use super::deduction::{Deduction, Difficulty};
use super::fills::Confinement;
use super::survey::Survey;
use crate::runtime::{Meter, Stop};

/// Applies rules to a board, and keeps the deductions that it makes.
pub(super) struct Reasoner<'a> {
    pub board: Board<'a>,
    pub deductions: Vec<Deduction>,
    /// Whether an easier rule may have been missed because a group had too many fills to list.
    pub has_skimmed: bool,
    /// Whether the board has been shown to have no solution.
    pub is_dead: bool,
}

impl<'a> Reasoner<'a> {
    pub fn new(board: Board<'a>) -> Self {
        Self { board, deductions: Vec::new(), has_skimmed: false, is_dead: false }
    }

    /// Deduces with the rules up to `grade` until none applies.
    pub fn run(&mut self, grade: Difficulty, meter: &mut Meter) -> Result<(), Stop> {
        self.run_with(grade, false, meter)
    }

    /// Deduces with every rule, and spends the time to cut each deduction to what it needs.
    pub fn explain(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        self.run_with(Difficulty::Expert, true, meter)
    }

    pub fn make(&mut self, deduction: Deduction) {
        self.board.apply(&deduction.placements);
        self.deductions.push(deduction);
    }

    fn run_with(&mut self, grade: Difficulty, tidy: bool, meter: &mut Meter) -> Result<(), Stop> {
        loop {
            self.is_dead = !only_set::exhaust(&mut self.board, &mut self.deductions, meter)?;
            if self.is_dead || self.board.is_full() || grade == Difficulty::Easy {
                return Ok(());
            }
            let board = &self.board;
            let survey = Survey::take(board, Confinement::NONE, meter)?;
            self.has_skimmed |= !survey.is_whole;
            let mut found = match board.has_spares() {
                false => only_group::find(board, Confinement::NONE, &survey),
                true => claim::needed(board, &survey),
            };
            if found.is_none() && grade >= Difficulty::Hard {
                found = claim::find(board, &survey, tidy, meter)?;
            }
            if found.is_none() && grade >= Difficulty::Expert {
                found = contradiction::find(board, &survey, meter)?;
            }
            let Some(deduction) = found else { return Ok(()) };
            self.make(deduction);
        }
    }
}
