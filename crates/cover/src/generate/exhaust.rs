//! A complete search of a board, for when the rules do not settle how many solutions it has.
//!
//! It branches on the group with the fewest fills. A fill never differs from another by order
//! within a spot alone, so each solution is met once.

use super::board::Board;
use super::deduction::Placement;
use super::effort::Effort;
use super::fills::{self, Confinement};
use super::rules::only_set;
use crate::search::Stop;

/// A search that would go deeper or wider than this would not end within its effort anyway.
const MOST_DEPTH: usize = 200;
const MOST_BRANCHES: usize = 5000;

/// The board's solutions, each as its placements: all of them, or the first `most`.
pub(super) fn solutions(
    board: &Board,
    most: usize,
    effort: &Effort,
) -> Result<Vec<Vec<Placement>>, Stop> {
    let mut search = Search { most, effort, path: Vec::new(), found: Vec::new() };
    search.descend(board.clone(), 0)?;
    Ok(search.found)
}

struct Search<'a> {
    most: usize,
    effort: &'a Effort<'a>,
    path: Vec<Placement>,
    found: Vec<Vec<Placement>>,
}

impl Search<'_> {
    fn descend(&mut self, mut board: Board, depth: usize) -> Result<(), Stop> {
        if depth > MOST_DEPTH {
            return Err(Stop::Effort);
        }
        let mut forced = Vec::new();
        if !only_set::exhaust(&mut board, &mut forced, self.effort)? {
            return Ok(());
        }
        self.path.extend(forced.into_iter().flat_map(|step| step.placements));
        let groups = board.open_groups();
        if groups.is_empty() {
            // Whatever is left goes to the cells that lie in no group.
            let spare =
                board.open_spots().flat_map(|spot| board.free.iter().map(move |n| (spot, n)));
            let spare = spare.map(|(spot, &number)| board.diagram.placement(spot, number));
            self.found.push(self.path.iter().cloned().chain(spare).collect());
            return Ok(());
        }
        let length = self.path.len();
        for fill in self.fewest_fills(&board, &groups)? {
            let mut next = board.clone();
            next.apply(&fill);
            self.path.truncate(length);
            self.path.extend(fill);
            self.descend(next, depth + 1)?;
            if self.found.len() == self.most {
                break;
            }
        }
        Ok(())
    }

    fn fewest_fills(&self, board: &Board, groups: &[usize]) -> Result<Vec<Vec<Placement>>, Stop> {
        let mut fewest: Option<Vec<_>> = None;
        for &group in groups {
            let most = fewest.as_ref().map_or(MOST_BRANCHES, |fills| fills.len().saturating_sub(1));
            fewest = fills::at_most(most, board, Confinement::NONE, group, self.effort)?.or(fewest);
        }
        fewest.ok_or(Stop::Effort)
    }
}
