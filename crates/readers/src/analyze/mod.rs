//! What researchers look for in a filling: residues, complement pairs, centres and shared cells.
//!
//! ```
//! let gakdeuk = cover::catalogue::recorded("gakdeuk")?;
//! let analysis = cover::analyze::analyze(&gakdeuk, None);
//! assert_eq!((analysis.modulus, analysis.centers.sum), (5, 15));
//! assert_eq!(analysis.pi.unwrap().to_string(), "Π(5, 6, 126)");
//! # Ok::<(), cover::catalogue::LookupError>(())
//! ```

mod family;
mod square;

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use rustc_hash::FxHashSet;
use serde::{Serialize, Serializer};

pub use family::FamilyAnalysis;
pub use square::SquareAnalysis;

use model::{Group, Pi, Puzzle};

/// The structure of a filling, valid or not. Blank cells are left out of every figure.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The puzzle's Π form, if it has one.
    #[serde(serialize_with = "as_text")]
    pub pi: Option<Pi>,
    /// The n of the residues.
    pub modulus: u32,
    /// What two complements add up to: the least number of the pool and the greatest.
    pub complement_sum: i64,
    /// Every two numbers in the diagram that are complements, the smaller first.
    pub complement_pairs: Vec<[i64; 2]>,
    /// One for each group, in order.
    pub groups: Vec<GroupAnalysis>,
    /// One for each of the puzzle's families.
    pub families: Vec<FamilyAnalysis>,
    /// The properties of the filling, if it is a full square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<SquareAnalysis>,
    /// The cells that are some group's centre.
    pub centers: Cells,
    /// The cells that lie in more than one group.
    pub shared: Cells,
    /// The cells that lie in so many groups, for each count that occurs.
    pub by_group_count: BTreeMap<usize, Cells>,
}

/// One group's part of an [`Analysis`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GroupAnalysis {
    /// What its numbers add up to.
    pub sum: i128,
    /// Its numbers in each residue class that it meets, from 0 to n − 1.
    pub residues: BTreeMap<u32, Vec<i64>>,
    /// The complement pairs that lie wholly within it.
    pub complement_pairs: Vec<[i64; 2]>,
}

/// Some cells' numbers, in the puzzle's order.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Cells {
    /// The numbers.
    pub numbers: Vec<i64>,
    /// What they add up to.
    pub sum: i128,
}

/// Analyses the puzzle's cells as they stand.
///
/// The modulus is by default the one that the puzzle states for residues; or the number of groups,
/// where those are few and separate as in the five-fold diagrams; and otherwise the size of a group.
pub fn analyze(puzzle: &Puzzle, modulus: Option<NonZeroU32>) -> Analysis {
    let modulus = modulus.map_or_else(|| natural_modulus(puzzle), NonZeroU32::get);
    let complement_sum = puzzle.numbers().least() + puzzle.numbers().greatest();
    let of_group = |group: &Group| {
        let numbers = || group.cells().iter().filter_map(|&cell| puzzle.cells()[cell]);
        let mut residues: BTreeMap<u32, Vec<i64>> = BTreeMap::new();
        for number in numbers() {
            residues.entry(number.rem_euclid(modulus.into()) as u32).or_default().push(number);
        }
        let complement_pairs = pairs(numbers(), complement_sum);
        GroupAnalysis { sum: numbers().map(i128::from).sum(), residues, complement_pairs }
    };
    let groups: Vec<_> = puzzle.groups().iter().map(of_group).collect();
    let mut analysis = Analysis {
        pi: Pi::of(puzzle),
        modulus,
        complement_sum,
        complement_pairs: pairs(puzzle.cells().iter().flatten().copied(), complement_sum),
        families: puzzle.families().iter().map(|it| family::analyze(it, &groups)).collect(),
        square: square::analyze(puzzle),
        groups,
        centers: Cells::default(),
        shared: Cells::default(),
        by_group_count: BTreeMap::new(),
    };
    analysis.sort_cells(puzzle);
    analysis
}

impl Analysis {
    fn sort_cells(&mut self, puzzle: &Puzzle) {
        let centers: FxHashSet<usize> = puzzle.groups().iter().filter_map(Group::center).collect();
        let mut group_counts = vec![0; puzzle.cells().len()];
        puzzle.groups().iter().flat_map(Group::cells).for_each(|&cell| group_counts[cell] += 1);
        for (cell, (&number, count)) in puzzle.cells().iter().zip(group_counts).enumerate() {
            let Some(number) = number else { continue };
            self.by_group_count.entry(count).or_default().push(number);
            if count > 1 {
                self.shared.push(number);
            }
            if centers.contains(&cell) {
                self.centers.push(number);
            }
        }
    }
}

impl Cells {
    fn push(&mut self, number: i64) {
        self.numbers.push(number);
        self.sum += i128::from(number);
    }
}

fn natural_modulus(puzzle: &Puzzle) -> u32 {
    if let Some(residues) = puzzle.groups().iter().find_map(Group::residues) {
        return residues.modulus;
    }
    let modulus = match puzzle.groups() {
        groups if (2..=9).contains(&groups.len()) && !puzzle.has_shared_cells() => groups.len(),
        groups => groups.first().map_or(0, |group| group.cells().len()),
    };
    modulus.clamp(2, 12) as u32
}

fn pairs(numbers: impl Iterator<Item = i64>, sum: i64) -> Vec<[i64; 2]> {
    let mut numbers: Vec<i64> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    let candidates = numbers.iter().map(|&number| [number, sum - number]);
    candidates.filter(|[a, b]| a < b && numbers.binary_search(b).is_ok()).collect()
}

fn as_text<S: Serializer>(pi: &Option<Pi>, serializer: S) -> Result<S::Ok, S::Error> {
    pi.map(|pi| pi.to_string()).serialize(serializer)
}
