//! Twins: blanks that every constraint treats alike, so that they are interchangeable.

use rustc_hash::FxHashMap;

use super::blanks::Problem;
use crate::collections::Lists;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TwinClass {
    /// Ascending.
    pub blanks: Vec<usize>,
    /// Indices into [`Problem::sums`], ascending; none for blanks in no group.
    pub sums: Vec<usize>,
}

/// The classes, indexed from both sides.
pub(crate) struct Twins {
    pub classes: Vec<TwinClass>,
    /// The class of each blank.
    pub class_of: Vec<usize>,
    /// The classes that each sum holds, ascending.
    pub of_sum: Lists,
}

impl Problem {
    /// The classes of twins, in order of their first blank.
    pub fn twin_classes(&self) -> Vec<TwinClass> {
        let (holders, roles) = (self.holders(), self.roles());
        let mut classes: Vec<TwinClass> = Vec::new();
        let mut class_of = FxHashMap::default();
        for (blank, sums) in holders.iter().enumerate() {
            let treatment = (sums, self.domain(blank), roles.get(blank));
            let class = *class_of.entry(treatment).or_insert_with(|| {
                classes.push(TwinClass { blanks: Vec::new(), sums: sums.to_vec() });
                classes.len() - 1
            });
            classes[class].blanks.push(blank);
        }
        classes
    }

    pub fn twins(&self) -> Twins {
        let classes = self.twin_classes();
        let mut class_of = vec![0; self.cells.len()];
        for (index, class) in classes.iter().enumerate() {
            class.blanks.iter().for_each(|&blank| class_of[blank] = index);
        }
        let of_sum = Lists::new(self.sums.len(), || {
            let classes = classes.iter().enumerate();
            classes.flat_map(|(index, it)| it.sums.iter().map(move |&sum| (sum, index)))
        });
        Twins { classes, class_of, of_sum }
    }
}
