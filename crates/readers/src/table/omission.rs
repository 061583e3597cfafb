//! The conditions of a puzzle that a table has no place for.

use std::fmt;

use super::write::square_side;
use messages::{Message, message};
use model::{Puzzle, Target};

/// A kind of condition that is lost when a puzzle is written as a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// That the pool repeats numbers, or has some to spare.
    Pool,
    /// The numbers that a cell allows.
    Allowed,
    /// Which groups share a named sum.
    NamedSums,
    /// That a sum may lie in a range.
    SumRanges,
    /// How often each residue occurs in a group.
    Residues,
    /// That a blank stands in several groups, outside a square.
    SharedBlanks,
    /// Anything else that rows of numbers leave unsaid, such as a cell that is in no group. Only
    /// [`export`](super::export()) finds it.
    Structure,
}

/// What [`write`](super::write()) would lose of the puzzle's conditions.
///
/// ```
/// use cover::table::{Omission, omissions};
///
/// assert_eq!(omissions(&cover::catalogue::lookup("square(4)")?), []);
/// assert_eq!(omissions(&cover::catalogue::lookup("star(6)")?), [Omission::SharedBlanks]);
/// # Ok::<(), cover::catalogue::LookupError>(())
/// ```
pub fn omissions(puzzle: &Puzzle) -> Vec<Omission> {
    let groups = puzzle.groups();
    let mut is_seen = vec![false; puzzle.cells().len()];
    let mut places = groups.iter().flat_map(|group| group.cells());
    let shares_blank = places
        .any(|&cell| std::mem::replace(&mut is_seen[cell], true) && puzzle.cells()[cell].is_none());
    let kinds = [
        (Omission::Pool, puzzle.numbers().has_repeats() || puzzle.has_spare_numbers()),
        (Omission::Allowed, !puzzle.allowed().is_empty()),
        (Omission::NamedSums, groups.iter().any(|g| matches!(g.target(), Target::Named(_)))),
        (Omission::SumRanges, groups.iter().any(|g| matches!(g.target(), Target::Range { .. }))),
        (Omission::Residues, groups.iter().any(|group| group.residues().is_some())),
        (Omission::SharedBlanks, shares_blank && square_side(puzzle).is_none()),
    ];
    kinds.into_iter().filter_map(|(kind, is_lost)| is_lost.then_some(kind)).collect()
}

impl Omission {
    /// What is omitted, in each language.
    pub fn message(self) -> Message {
        match self {
            Self::Pool => message!(table.omits_pool),
            Self::Allowed => message!(table.omits_allowed),
            Self::NamedSums => message!(table.omits_named_sums),
            Self::SumRanges => message!(table.omits_sum_ranges),
            Self::Residues => message!(table.omits_residues),
            Self::SharedBlanks => message!(table.omits_shared_blanks),
            Self::Structure => message!(table.omits_structure),
        }
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
