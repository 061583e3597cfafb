//! The rules of deduction, one for each grade, and the loop that always tries the easiest first.

mod claim;
mod contradiction;
mod matching;
mod only_group;
pub(super) mod only_set;

use super::board::Board;
use super::deduction::{Deduction, Difficulty};
use super::effort::Effort;
use super::fills::Confinement;
use super::survey::Survey;
use crate::search::Stop;

/// Applies rules to a board, and keeps the deductions that it makes.
pub(super) struct Reasoner<'a> {
    pub board: Board<'a>,
    pub deductions: Vec<Deduction>,
    /// Whether an easier rule may have been missed because a group had too many fills to list.
    pub has_skimmed: bool,
}

impl<'a> Reasoner<'a> {
    pub fn new(board: Board<'a>) -> Self {
        Self { board, deductions: Vec::new(), has_skimmed: false }
    }

    /// Deduces with the rules up to `grade` until none applies.
    pub fn run(&mut self, grade: Difficulty, effort: &Effort) -> Result<(), Stop> {
        self.run_with(grade, false, effort)
    }

    /// Deduces with every rule, and spends the time to cut each deduction to what it needs.
    pub fn explain(&mut self, effort: &Effort) -> Result<(), Stop> {
        self.run_with(Difficulty::Expert, true, effort)
    }

    pub fn make(&mut self, deduction: Deduction) {
        self.board.apply(&deduction.placements);
        self.deductions.push(deduction);
    }

    fn run_with(&mut self, grade: Difficulty, tidy: bool, effort: &Effort) -> Result<(), Stop> {
        loop {
            let is_alive = only_set::exhaust(&mut self.board, &mut self.deductions, effort)?;
            if !is_alive || self.board.free.is_empty() || grade == Difficulty::Easy {
                return Ok(());
            }
            let board = &self.board;
            let survey = Survey::take(board, Confinement::NONE, effort)?;
            self.has_skimmed |= !survey.is_whole;
            let mut found = only_group::find(board, &survey);
            if found.is_none() && grade >= Difficulty::Hard {
                found = claim::find(board, &survey, tidy, effort)?;
            }
            if found.is_none() && grade >= Difficulty::Expert {
                found = contradiction::find(board, &survey, effort)?;
            }
            let Some(deduction) = found else { return Ok(()) };
            self.make(deduction);
        }
    }
}
