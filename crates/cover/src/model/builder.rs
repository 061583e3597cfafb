//! Assembles a puzzle from its parts, and checks once that they fit.

use std::sync::Arc;

use super::error::{PuzzleError, check_number, check_sum};
use super::{About, Group, Layout, Numbers, Puzzle};

/// A puzzle under construction. See [`Puzzle::builder`] and [`Puzzle::edit`].
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    pub(super) draft: Puzzle,
    has_cells: bool,
}

impl Puzzle {
    /// Starts a puzzle with one blank cell for each number, and no groups.
    pub fn builder(name: impl Into<String>, numbers: Numbers) -> PuzzleBuilder {
        let draft = Self {
            name: name.into(),
            numbers,
            cells: Arc::default(),
            givens: None,
            groups: Arc::default(),
            super_groups: Vec::new(),
            layout: None,
            about: About::default(),
            other_keys: serde_json::Map::new(),
        };
        PuzzleBuilder { draft, has_cells: false }
    }

    /// Starts a changed copy of this puzzle.
    pub fn edit(&self) -> PuzzleBuilder {
        PuzzleBuilder { draft: self.clone(), has_cells: true }
    }

    /// The same puzzle with another common sum, or with that sum left to be found.
    ///
    /// The common sum is that of the groups which state none or, failing those, the one that all
    /// groups state. A puzzle whose groups state different sums has none, which is an error.
    pub fn with_common_sum(&self, sum: Option<i64>) -> Result<Self, PuzzleError> {
        if let Some(sum) = sum {
            check_sum(sum, || "the common sum".into())?;
        }
        let has_open_group = self.groups.iter().any(|group| group.sum.is_none());
        if !has_open_group && self.groups.windows(2).any(|pair| pair[0].sum != pair[1].sum) {
            let cause = "they state different sums, so there is no common sum";
            return Err(PuzzleError::invalid("groups", cause));
        }
        let mut changed = self.clone();
        for group in Arc::make_mut(&mut changed.groups) {
            if group.sum.is_none() || !has_open_group {
                group.sum = sum;
            }
        }
        Ok(changed)
    }
}

impl PuzzleBuilder {
    /// Sets the name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.draft.name = name.into();
        self
    }

    /// Sets each cell's number, or `None` for a blank.
    pub fn cells(mut self, cells: Vec<Option<i64>>) -> Self {
        self.draft.cells = Arc::new(cells);
        self.has_cells = true;
        self
    }

    /// Lists the `(cell, number)` pairs that were given. Without a list, every filled cell is.
    pub fn givens(mut self, givens: Option<Vec<(usize, i64)>>) -> Self {
        self.draft.givens = givens.map(Arc::new);
        self
    }

    /// Sets the groups.
    pub fn groups(mut self, groups: Vec<Group>) -> Self {
        self.draft.groups = Arc::new(groups);
        self
    }

    /// Sets the tower above the groups. See [`Puzzle::super_groups`].
    pub fn super_groups(mut self, sizes: Vec<usize>) -> Self {
        self.draft.super_groups = sizes;
        self
    }

    /// Sets or removes the layout.
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.draft.layout = layout.into().map(Arc::new);
        self
    }

    /// Sets the other names and the origin.
    pub fn about(mut self, about: About) -> Self {
        self.draft.about = about;
        self
    }

    /// Checks that the parts fit together and keep the [limits](crate::limits).
    pub fn build(self) -> Result<Puzzle, PuzzleError> {
        let mut puzzle = self.draft;
        if !self.has_cells {
            puzzle.cells = Arc::new(vec![None; puzzle.numbers.count()]);
        }
        check_cells(&puzzle)?;
        check_givens(&puzzle)?;
        check_groups(&puzzle)?;
        check_tower(&puzzle)?;
        if let Some(layout) = puzzle.layout() {
            layout.check(puzzle.cells.len(), puzzle.groups.len())?;
        }
        Ok(puzzle)
    }
}

fn check_cells(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let (cells, numbers) = (puzzle.cells.len(), puzzle.numbers.count());
    if cells != numbers {
        let cause = format!("there are {cells} cells for {numbers} numbers; they must be as many");
        return Err(PuzzleError::invalid("cells", cause));
    }
    for (index, value) in puzzle.cells.iter().enumerate() {
        check_number(value.unwrap_or(0), || format!("cells[{index}]"))?;
    }
    Ok(())
}

fn check_givens(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let Some(givens) = puzzle.givens() else { return Ok(()) };
    let mut members = Members::among(puzzle.cells.len());
    for (index, &(cell, value)) in givens.iter().enumerate() {
        let place = || format!("givens[{index}]");
        members.add(cell).map_err(|cause| PuzzleError::invalid(place(), cause))?;
        check_number(value, place)?;
    }
    Ok(())
}

fn check_groups(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let mut members = Members::among(puzzle.cells.len());
    for (index, group) in puzzle.groups.iter().enumerate() {
        let place = |key: &str| format!("groups[{index}].{key}");
        if group.cells.is_empty() {
            return Err(PuzzleError::invalid(place("cells"), "a group needs at least one cell"));
        }
        for (position, &cell) in group.cells.iter().enumerate() {
            let place = || place(&format!("cells[{position}]"));
            members.add(cell).map_err(|cause| PuzzleError::invalid(place(), cause))?;
        }
        members.remove(&group.cells);
        check_sum(group.sum.unwrap_or(0), || place("sum"))?;
        if let Some(center) = group.center.filter(|center| !group.cells.contains(center)) {
            let cause = format!("cell {center} is not one of the group's cells");
            return Err(PuzzleError::invalid(place("center"), cause));
        }
    }
    Ok(())
}

fn check_tower(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let mut members = puzzle.groups.len();
    for (level, &size) in puzzle.super_groups.iter().enumerate() {
        if size == 0 || size > members || !members.is_multiple_of(size) {
            let kind = if level == 0 { "groups" } else { "super-groups" };
            let cause = format!("{members} {kind} do not divide into sets of {size}");
            return Err(PuzzleError::invalid(format!("super_groups[{level}]"), cause));
        }
        members /= size;
    }
    Ok(())
}

/// A set of cells that refuses an index out of range or listed twice.
struct Members(Vec<bool>);

impl Members {
    fn among(cells: usize) -> Self {
        Self(vec![false; cells])
    }

    fn add(&mut self, cell: usize) -> Result<(), String> {
        let last = self.0.len() - 1;
        match self.0.get_mut(cell).map(|listed| std::mem::replace(listed, true)) {
            None => Err(format!("cell {cell} is out of range: the cells are 0 to {last}")),
            Some(true) => Err(format!("cell {cell} is listed twice")),
            Some(false) => Ok(()),
        }
    }

    fn remove(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.0[cell] = false;
        }
    }
}
