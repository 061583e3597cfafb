//! What follows from a puzzle's numbers, and was not stated.

use std::ops::Range;

/// The parts of a shape or a named puzzle that nobody stated: they follow from its numbers.
#[derive(Clone, Debug, Default)]
pub struct Derived {
    /// The sums.
    pub sums: Vec<DerivedSum>,
    /// Whether each given centre is "the k-th smallest number".
    pub centers: bool,
}

/// Groups with one sum, which keeps its name while it has a value.
#[derive(Clone, Debug)]
pub struct DerivedSum {
    /// Their indices, in runs. The value is worked out from the first run.
    pub groups: Vec<Range<usize>>,
    /// What the sum is called, unless it is the common one.
    pub name: Option<String>,
    /// Where its value comes from.
    pub source: Source,
}

/// Where a [`DerivedSum`] gets its value from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The shape is known to make it so many times the mean of all cells.
    Mean,
    /// Counting may show that the numbers force it.
    Counting,
    /// It was set, and stays as it is whatever the numbers.
    Set,
}

impl DerivedSum {
    /// The sum of one run of groups.
    pub fn new(run: Range<usize>, name: Option<&str>, source: Source) -> Self {
        Self { groups: Vec::from([run]), name: name.map(String::from), source }
    }
}
