//! The rules written out cell by cell as plainly as possible, and a brute force.

use std::collections::BTreeSet;

use cover::Puzzle;
use cover::generate::{Difficulty, Placement};

/// A number for each of some cells.
pub type Fill = Vec<(usize, i64)>;

#[derive(Clone)]
pub struct Position<'a> {
    puzzle: &'a Puzzle,
    pub cells: Vec<Option<i64>>,
    /// Numbers that claims have taken from cells.
    barred: BTreeSet<(usize, i64)>,
}

impl<'a> Position<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, cells: puzzle.cells().to_vec(), barred: BTreeSet::new() }
    }

    pub fn free(&self) -> Vec<i64> {
        self.puzzle.numbers().iter().filter(|&n| !self.cells.contains(&Some(n))).collect()
    }

    pub fn blanks(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect()
    }

    pub fn blanks_of(&self, group: usize) -> Vec<usize> {
        let cells = self.puzzle.groups()[group].cells().iter().copied();
        cells.filter(|&cell| self.cells[cell].is_none()).collect()
    }

    pub fn groups_of(&self, cell: usize) -> Vec<usize> {
        let groups = self.puzzle.groups();
        (0..groups.len()).filter(|&group| groups[group].cells().contains(&cell)).collect()
    }

    fn open_groups(&self) -> Vec<usize> {
        (0..self.puzzle.groups().len()).filter(|&g| !self.blanks_of(g).is_empty()).collect()
    }

    /// Every way to complete a group, in every order.
    pub fn fills(&self, group: usize) -> Vec<Fill> {
        let stated = &self.puzzle.groups()[group];
        let placed: i64 = stated.cells().iter().filter_map(|&cell| self.cells[cell]).sum();
        let (lacks, free) = (stated.sum().unwrap() - placed, self.free());
        let mut fills = Vec::new();
        self.arrange(&self.blanks_of(group), &free, lacks, &mut Vec::new(), &mut fills);
        fills
    }

    fn arrange(
        &self,
        blanks: &[usize],
        free: &[i64],
        lacks: i64,
        fill: &mut Fill,
        out: &mut Vec<Fill>,
    ) {
        let Some((&cell, rest)) = blanks.split_first() else {
            return out.extend((lacks == 0).then(|| fill.clone()));
        };
        for &number in free.iter().filter(|&&number| !rest.is_empty() || number == lacks) {
            if fill.iter().all(|used| used.1 != number) && !self.barred.contains(&(cell, number)) {
                fill.push((cell, number));
                self.arrange(rest, free, lacks - number, fill, out);
                fill.pop();
            }
        }
    }

    /// The fills that differ by more than the order of cells in the same groups.
    pub fn sets(&self, group: usize) -> Vec<Fill> {
        let mut fills = self.fills(group);
        fills.retain(|fill| {
            let is_swapped = |a: &(usize, i64), b: &(usize, i64)| {
                a.0 < b.0 && a.1 > b.1 && self.groups_of(a.0) == self.groups_of(b.0)
            };
            !fill.iter().any(|a| fill.iter().any(|b| is_swapped(a, b)))
        });
        fills
    }

    /// Each blank with each number that every group through it can put there.
    pub fn marks(&self) -> BTreeSet<(usize, i64)> {
        let free = self.free();
        let pairs = self.blanks().into_iter().flat_map(|cell| free.iter().map(move |&n| (cell, n)));
        let mut marks: BTreeSet<_> = pairs.filter(|pair| !self.barred.contains(pair)).collect();
        for group in self.open_groups() {
            let used: BTreeSet<_> = self.fills(group).concat().into_iter().collect();
            let blanks = self.blanks_of(group);
            marks.retain(|mark| !blanks.contains(&mark.0) || used.contains(mark));
        }
        marks
    }

    /// One cell for each different place that a number fits.
    pub fn places(&self, number: i64, marks: &BTreeSet<(usize, i64)>) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let cells = marks.iter().filter(|mark| mark.1 == number).map(|mark| mark.0);
        cells.filter(|&cell| seen.insert(self.groups_of(cell))).collect()
    }

    pub fn with(&self, fill: &[(usize, i64)]) -> Self {
        let mut next = self.clone();
        fill.iter().for_each(|&(cell, number)| next.cells[cell] = Some(number));
        next.barred.clear();
        next
    }

    /// Puts each number in the first blank among its cells.
    pub fn after(&self, placements: &[Placement]) -> Self {
        placements.iter().fold(self.clone(), |position, placement| {
            assert!(position.free().contains(&placement.number));
            let cell = placement.cells.iter().find(|&&cell| position.cells[cell].is_none());
            position.with(&[(*cell.unwrap(), placement.number)])
        })
    }

    /// Takes the numbers from all other blanks.
    pub fn grant(&mut self, cells: &[usize], numbers: &[i64]) {
        for cell in self.blanks().into_iter().filter(|cell| !cells.contains(cell)) {
            self.barred.extend(numbers.iter().map(|&number| (cell, number)));
        }
    }

    /// How many solutions there are, up to the order of cells in the same groups.
    pub fn count_solutions(&self) -> usize {
        let groups = 0..self.puzzle.groups().len();
        if groups.filter(|&g| self.blanks_of(g).is_empty()).any(|g| self.fills(g).is_empty()) {
            return 0;
        }
        match self.open_groups().into_iter().min_by_key(|&group| self.blanks_of(group).len()) {
            Some(group) => {
                self.sets(group).iter().map(|set| self.with(set).count_solutions()).sum()
            }
            None => 1,
        }
    }

    /// Whether the rules up to a grade, hard at most, fill every blank.
    pub fn is_solved_by(&self, grade: Difficulty) -> bool {
        let mut position = self.clone();
        while !position.blanks().is_empty() {
            let medium = || position.only_group().filter(|_| grade >= Difficulty::Medium);
            if let Some(fill) = position.only_set().or_else(medium) {
                position = position.with(&fill);
            } else if grade < Difficulty::Hard || !position.claim() {
                return false;
            }
        }
        true
    }

    fn only_set(&self) -> Option<Fill> {
        let mut sets = self.open_groups().into_iter().map(|group| self.sets(group));
        sets.find(|sets| sets.len() == 1)?.pop()
    }

    fn only_group(&self) -> Option<Fill> {
        let marks = self.marks();
        self.free().into_iter().find_map(|number| match self.places(number, &marks)[..] {
            [cell] => Some(vec![(cell, number)]),
            _ => None,
        })
    }

    /// Grants every claim, trying every union of places. Says whether that barred anything new.
    fn claim(&mut self) -> bool {
        let (before, marks, blanks) = (self.clone(), self.marks(), self.blanks());
        for group in before.open_groups() {
            let fills = before.fills(group);
            let mut common = before.free();
            common.retain(|&n| fills.iter().all(|fill| fill.iter().any(|blank| blank.1 == n)));
            self.grant(&before.blanks_of(group), &common);
        }
        let places: BTreeSet<_> = blanks.iter().map(|&cell| before.groups_of(cell)).collect();
        let bit = |cell| places.iter().position(|place| *place == before.groups_of(cell)).unwrap();
        let bits: Vec<_> = blanks.iter().map(|&cell| (cell, 1 << bit(cell))).collect();
        for union in 1..1_u32 << places.len() {
            let cells: Vec<_> = bits.iter().filter(|b| union & b.1 != 0).map(|b| b.0).collect();
            let numbers = fitting(&cells, &marks);
            if numbers.len() == cells.len() {
                self.grant(&cells, &numbers);
            }
        }
        self.barred.len() > before.barred.len()
    }
}

/// The numbers that fit any of the cells, ascending.
pub fn fitting(cells: &[usize], marks: &BTreeSet<(usize, i64)>) -> Vec<i64> {
    let numbers = marks.iter().filter(|mark| cells.contains(&mark.0)).map(|mark| mark.1);
    numbers.collect::<BTreeSet<_>>().into_iter().collect()
}
