//! Lists the ways to complete one group.
//!
//! A *fill* gives each of the group's blanks a different free number so that the group reaches its
//! sum. Within a spot the numbers ascend, so each fill is met once.

use std::ops::ControlFlow;

use super::board::Board;
use super::deduction::Placement;
use super::effort::Effort;
use crate::search::Stop;

/// No person goes through more sets than this, so no rule does.
const MOST_STEPS: usize = 40_000;
/// What it costs to start a listing, in steps.
const OVERHEAD: usize = 8;

/// For each blank, its spot and the position of its number among the free ones.
pub(super) type Fill = [(usize, usize)];

/// The spots to which claims have confined each free number, by its position.
#[derive(Clone, Default)]
pub(super) struct Confinement(Vec<Option<Vec<usize>>>);

impl Confinement {
    pub const NONE: &Self = &Self(Vec::new());

    pub fn allows(&self, spot: usize, position: usize) -> bool {
        self.0.get(position).and_then(Option::as_ref).is_none_or(|spots| spots.contains(&spot))
    }

    pub fn confine(&mut self, position: usize, spots: &[usize]) {
        self.0.resize(self.0.len().max(position + 1), None);
        self.0[position].get_or_insert_with(|| spots.to_vec()).retain(|spot| spots.contains(spot));
    }
}

/// Shows `visit` each fill until it breaks off. Says whether it has seen them all.
pub(super) fn for_each(
    board: &Board,
    confinement: &Confinement,
    group: usize,
    effort: &Effort,
    visit: impl FnMut(&Fill) -> ControlFlow<()>,
) -> Result<bool, Stop> {
    let blanks =
        board.open_spots_of(group).flat_map(|spot| std::iter::repeat_n(spot, board.room[spot]));
    let fill = blanks.map(|spot| (spot, 0)).collect();
    let mut lister = Lister { free: &board.free, confinement, fill, steps: 0, visit };
    let is_whole = lister.extend(0, board.lacks[group]).is_continue();
    effort.spend(OVERHEAD + lister.steps)?;
    Ok(is_whole)
}

/// All the fills of a group, unless there are more than `most` or they take too long to list.
pub(super) fn at_most(
    most: usize,
    board: &Board,
    confinement: &Confinement,
    group: usize,
    effort: &Effort,
) -> Result<Option<Vec<Vec<Placement>>>, Stop> {
    let (mut blanks, mut count) = (Vec::new(), 0);
    let is_whole = for_each(board, confinement, group, effort, |fill| {
        count += 1;
        if count > most {
            return ControlFlow::Break(());
        }
        blanks.extend_from_slice(fill);
        ControlFlow::Continue(())
    })?;
    let size = board.blanks[group];
    let placement = |&(spot, at): &(usize, usize)| board.diagram.placement(spot, board.free[at]);
    let fill = |index: usize| blanks[index * size..][..size].iter().map(placement).collect();
    Ok(is_whole.then(|| (0..count).map(fill).collect()))
}

struct Lister<'a, V> {
    free: &'a [i64],
    confinement: &'a Confinement,
    fill: Vec<(usize, usize)>,
    steps: usize,
    visit: V,
}

impl<V: FnMut(&Fill) -> ControlFlow<()>> Lister<'_, V> {
    /// Tries each number in the blank at `depth`, given that it and the later ones lack so much.
    fn extend(&mut self, depth: usize, lacks: i64) -> ControlFlow<()> {
        let Some(&(spot, _)) = self.fill.get(depth) else {
            return if lacks == 0 { (self.visit)(&self.fill) } else { ControlFlow::Continue(()) };
        };
        let free = self.free;
        let later = self.fill.len() - depth - 1;
        let is_last_spot = self.fill[depth + later].0 == spot;
        let greatest: i64 = free[free.len() - later..].iter().sum();
        let mut first = free.partition_point(|&number| number < lacks - greatest);
        if depth > 0 && self.fill[depth - 1].0 == spot {
            first = first.max(self.fill[depth - 1].1 + 1);
        }
        for position in first..free.len() {
            self.steps += 1 + later / 4;
            if self.steps > MOST_STEPS {
                return ControlFlow::Break(());
            }
            let smallest = if is_last_spot { &free[position + 1..] } else { free };
            let Some(least) = smallest.get(..later) else { break };
            if free[position] + least.iter().sum::<i64>() > lacks {
                break;
            }
            let is_taken = self.fill[..depth].iter().any(|blank| blank.1 == position);
            if !is_taken && self.confinement.allows(spot, position) {
                self.fill[depth].1 = position;
                self.extend(depth + 1, lacks - free[position])?;
            }
        }
        ControlFlow::Continue(())
    }
}
