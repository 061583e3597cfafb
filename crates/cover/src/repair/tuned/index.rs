//! What the tuned search looks up about a copy and its sums.

use rustc_hash::FxHashMap;

use crate::problem::views::Permutation;
use crate::repair::damage::Damage;

/// Packings are bits of a mask. Sums that fit in none of them only weaken the bound.
pub(super) const PACKINGS: usize = 16;

pub(in crate::repair) struct Index<'a> {
    pub view: Permutation<'a>,
    /// The ranks that are written more than once.
    pub repeated: Vec<usize>,
    /// Each sum's packing. The sums of a packing have no blank in common, as the rows of a square.
    pub packing: Vec<Option<usize>>,
    /// Blanks that lie in exactly the same sums are twins, and have the first of them as their
    /// class.
    pub class: Vec<usize>,
    /// The most sums that hold one blank.
    pub most_sums: usize,
    /// Whether some blank lies in no sum.
    pub has_loose_blanks: bool,
}

impl<'a> Index<'a> {
    pub fn new(view: Permutation<'a>, damage: &Damage) -> Self {
        let Damage { written_in, sums_of, .. } = damage;
        let mut used = vec![0_u16; damage.blanks()];
        let first_packing_with_room = |blanks: &[usize]| {
            let taken = blanks.iter().fold(0, |mask, &blank| mask | used[blank]);
            let packing = Some(taken.trailing_ones() as usize).filter(|&it| it < PACKINGS)?;
            blanks.iter().for_each(|&blank| used[blank] |= 1 << packing);
            Some(packing)
        };
        // Blanks in no sum stay apart, since the search relies on a sum being closed to know that
        // no more twins will change.
        let mut first_with = FxHashMap::default();
        let class = |blank: usize| match &sums_of[blank] {
            [] => blank,
            sums => *first_with.entry(sums).or_insert(blank),
        };
        let sums = view.problem().sums.iter();
        Self {
            view,
            repeated: (0..written_in.len()).filter(|&rank| written_in[rank].len() > 1).collect(),
            packing: sums.map(|sum| &sum.blanks[..]).map(first_packing_with_room).collect(),
            class: (0..damage.blanks()).map(class).collect(),
            most_sums: sums_of.iter().map(<[_]>::len).max().unwrap_or(0).max(1),
            has_loose_blanks: sums_of.iter().any(<[_]>::is_empty),
        }
    }
}
