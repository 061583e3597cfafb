//! A partial repair, its forced consequences, and the trail that undoes them.
//!
//! A cell is first undecided. It is then kept, or opened: known to change, though not yet to what.
//! An open cell is later filled. A group without undecided cells is closed. Two rules propagate:
//! a number that is kept or filled in opens every other cell that holds it, and the one open cell
//! of a closed group takes what the group lacks.

use super::damage::Damage;
use crate::collections::BitSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Undecided,
    Kept,
    Open,
    Filled(usize),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// The sum, less the numbers in the cells that are not open.
    pub lack: i128,
    pub open: u32,
    pub undecided: u32,
    /// The open cells' indices, combined by exclusive or: with one open cell, that cell.
    pub open_cell: usize,
    is_active: bool,
}

/// The partial repair cannot be completed.
pub(super) struct Conflict;

#[derive(Clone, Copy)]
enum Step {
    Kept(usize),
    Opened(usize),
    Filled { cell: usize, rank: usize, floor: usize },
    Activated,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    pub damage: &'a Damage<'a>,
    pub status: Vec<Status>,
    pub groups: Vec<Tally>,
    /// The groups that were wrong or have been touched. All others are right as they stand.
    pub active: Vec<usize>,
    /// The cells that are open or filled.
    pub changed: Vec<usize>,
    /// Whether a rank is kept or filled in.
    pub is_taken: Vec<bool>,
    /// How many undecided or kept cells hold each rank.
    pub copies: Vec<u32>,
    /// The copies beyond the first, over all ranks.
    pub surplus: usize,
    /// The ranks that are neither taken nor held.
    free: BitSet,
    /// The least rank that each class may still take, since twins are filled in ascending order.
    floors: Vec<usize>,
    trail: Vec<Step>,
    closed: Vec<usize>,
}

impl<'a> State<'a> {
    /// The puzzle as it stands, with its pins and blanks taken into account.
    pub fn new(damage: &'a Damage<'a>, common_sum: i64) -> Result<Self, Conflict> {
        let count = damage.cell_count();
        let copies: Vec<u32> = (0..count).map(|rank| damage.holders[rank].len() as u32).collect();
        let tally = |group| Tally {
            lack: damage.lack(group, common_sum, |cell| damage.written[cell]),
            undecided: damage.cells_of(group).len() as u32,
            ..Tally::default()
        };
        let mut state = Self {
            damage,
            status: vec![Status::Undecided; count],
            groups: (0..damage.group_count()).map(tally).collect(),
            active: Vec::new(),
            changed: Vec::new(),
            is_taken: vec![false; count],
            surplus: copies.iter().map(|&copies| copies.saturating_sub(1) as usize).sum(),
            copies,
            free: BitSet::full(count),
            floors: vec![0; count],
            trail: Vec::new(),
            closed: Vec::new(),
        };
        (0..count).for_each(|rank| state.refresh_free(rank));
        for group in 0..damage.group_count() {
            if state.groups[group].lack != 0 {
                state.activate(group);
            }
        }
        state.settle_known_cells()?;
        Ok(state)
    }

    fn settle_known_cells(&mut self) -> Result<(), Conflict> {
        let Damage { written, pinned, .. } = self.damage;
        for cell in 0..written.len() {
            if written[cell].is_none() || pinned[cell].is_some_and(|pin| Some(pin) != written[cell])
            {
                self.open(cell);
            }
        }
        for (cell, pin) in pinned.iter().enumerate() {
            match (*pin, self.status[cell]) {
                (Some(_), Status::Undecided) => self.keep(cell),
                (Some(rank), _) => self.fill(cell, rank)?,
                (None, _) => {}
            }
        }
        self.propagate()
    }

    pub fn keep(&mut self, cell: usize) {
        let damage = self.damage;
        self.status[cell] = Status::Kept;
        self.trail.push(Step::Kept(cell));
        for &group in &damage.groups_of[cell] {
            self.groups[group].undecided -= 1;
            self.note_if_closed(group);
        }
        if let Some(rank) = damage.written[cell] {
            self.is_taken[rank] = true;
            if self.copies[rank] > 1 {
                self.open_holders(rank);
            }
        }
    }

    pub fn open(&mut self, cell: usize) {
        let damage = self.damage;
        self.status[cell] = Status::Open;
        self.changed.push(cell);
        self.trail.push(Step::Opened(cell));
        let mut value = 0;
        if let Some(rank) = damage.written[cell] {
            value = damage.values[rank].into();
            self.copies[rank] -= 1;
            self.surplus -= usize::from(self.copies[rank] > 0);
            self.refresh_free(rank);
        }
        for &group in &damage.groups_of[cell] {
            let tally = &mut self.groups[group];
            tally.lack += value;
            tally.open += 1;
            tally.undecided -= 1;
            tally.open_cell ^= cell;
            self.activate(group);
            self.note_if_closed(group);
        }
    }

    pub fn may_fill(&self, cell: usize, rank: usize) -> bool {
        !self.is_taken[rank]
            && self.damage.written[cell] != Some(rank)
            && rank >= self.floors[self.damage.class[cell]]
    }

    pub fn fill(&mut self, cell: usize, rank: usize) -> Result<(), Conflict> {
        if !self.may_fill(cell, rank) {
            return Err(Conflict);
        }
        let damage = self.damage;
        let floor = self.floors[damage.class[cell]];
        self.status[cell] = Status::Filled(rank);
        self.trail.push(Step::Filled { cell, rank, floor });
        for &group in &damage.groups_of[cell] {
            let tally = &mut self.groups[group];
            tally.lack -= i128::from(damage.values[rank]);
            tally.open -= 1;
            tally.open_cell ^= cell;
            self.note_if_closed(group);
        }
        self.is_taken[rank] = true;
        self.refresh_free(rank);
        self.open_holders(rank);
        Ok(())
    }

    /// Fills a cell with the least of the numbers that it and its open twins will hold.
    pub fn fill_least(&mut self, cell: usize, rank: usize) -> Result<(), Conflict> {
        self.fill(cell, rank)?;
        self.floors[self.damage.class[cell]] = rank + 1;
        Ok(())
    }

    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(group) = self.closed.pop() {
            match self.groups[group] {
                Tally { open: 0, lack, .. } if lack != 0 => return Err(Conflict),
                Tally { open: 1, lack, open_cell, .. } => {
                    self.fill(open_cell, self.damage.rank(lack).ok_or(Conflict)?)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The ranks from `from` upwards that no cell holds.
    pub fn free_ranks(&self, from: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.free.at_or_above(from), |rank| self.free.at_or_above(rank + 1))
    }

    /// A point to which [`Self::undo_to`] returns.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo_to(&mut self, mark: usize) {
        self.closed.clear();
        while self.trail.len() > mark {
            match self.trail.pop() {
                Some(Step::Kept(cell)) => self.undo_keep(cell),
                Some(Step::Opened(cell)) => self.undo_open(cell),
                Some(Step::Filled { cell, rank, floor }) => self.undo_fill(cell, rank, floor),
                Some(Step::Activated) | None => {
                    self.active.pop().inspect(|&group| self.groups[group].is_active = false);
                }
            }
        }
    }

    fn undo_keep(&mut self, cell: usize) {
        self.status[cell] = Status::Undecided;
        for &group in &self.damage.groups_of[cell] {
            self.groups[group].undecided += 1;
        }
        self.damage.written[cell].inspect(|&rank| self.is_taken[rank] = false);
    }

    fn undo_open(&mut self, cell: usize) {
        let damage = self.damage;
        self.status[cell] = Status::Undecided;
        self.changed.pop();
        let mut value = 0;
        if let Some(rank) = damage.written[cell] {
            value = damage.values[rank].into();
            self.surplus += usize::from(self.copies[rank] > 0);
            self.copies[rank] += 1;
            self.refresh_free(rank);
        }
        for &group in &damage.groups_of[cell] {
            let tally = &mut self.groups[group];
            tally.lack -= value;
            tally.open -= 1;
            tally.undecided += 1;
            tally.open_cell ^= cell;
        }
    }

    fn undo_fill(&mut self, cell: usize, rank: usize, floor: usize) {
        let damage = self.damage;
        self.status[cell] = Status::Open;
        self.floors[damage.class[cell]] = floor;
        for &group in &damage.groups_of[cell] {
            let tally = &mut self.groups[group];
            tally.lack += i128::from(damage.values[rank]);
            tally.open += 1;
            tally.open_cell ^= cell;
        }
        self.is_taken[rank] = false;
        self.refresh_free(rank);
    }

    fn open_holders(&mut self, rank: usize) {
        for &holder in &self.damage.holders[rank] {
            if self.status[holder] == Status::Undecided {
                self.open(holder);
            }
        }
    }

    fn refresh_free(&mut self, rank: usize) {
        let is_free = !self.is_taken[rank] && self.copies[rank] == 0;
        if is_free { self.free.insert(rank) } else { self.free.remove(rank) }
    }

    fn activate(&mut self, group: usize) {
        if !std::mem::replace(&mut self.groups[group].is_active, true) {
            self.active.push(group);
            self.trail.push(Step::Activated);
        }
    }

    fn note_if_closed(&mut self, group: usize) {
        if self.groups[group].undecided == 0 && self.groups[group].open <= 1 {
            self.closed.push(group);
        }
    }
}
