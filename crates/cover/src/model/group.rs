//! A set of cells with a sum.

/// Cells whose numbers add up to a sum: a cluster, a row, a hexagon.
///
/// ```
/// let cluster = cover::Group::new([0, 1, 2]).with_sum(15).with_center(0);
/// assert_eq!(cluster.sum(), Some(15));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub(super) cells: Box<[usize]>,
    pub(super) sum: Option<i64>,
    pub(super) center: Option<usize>,
    pub(super) name: Option<Box<str>>,
}

impl Group {
    /// A group of these cells. Until it is given a sum, it shares the puzzle's common sum.
    pub fn new(cells: impl IntoIterator<Item = usize>) -> Self {
        Self { cells: cells.into_iter().collect(), sum: None, center: None, name: None }
    }

    /// Sets the sum that the cells must reach.
    #[must_use]
    pub fn with_sum(self, sum: impl Into<Option<i64>>) -> Self {
        Self { sum: sum.into(), ..self }
    }

    /// Marks one of the group's cells, by its index in the puzzle, as the centre.
    #[must_use]
    pub fn with_center(self, cell: usize) -> Self {
        Self { center: Some(cell), ..self }
    }

    /// Names the group.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into().into()), ..self }
    }

    /// The indices of the group's cells.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The stated sum. Groups without one share a sum that is to be found.
    pub fn sum(&self) -> Option<i64> {
        self.sum
    }

    /// The index in the puzzle of the centre cell.
    pub fn center(&self) -> Option<usize> {
        self.center
    }

    /// The group's name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}
