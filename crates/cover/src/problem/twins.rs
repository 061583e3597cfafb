//! A problem's classes of interchangeable blanks, indexed from both sides.

use super::sums::{Problem, TwinClass};
use crate::collections::Lists;

pub(crate) struct Twins {
    pub classes: Vec<TwinClass>,
    /// The class of each blank.
    pub class_of: Vec<usize>,
    /// The classes that each sum holds, ascending.
    pub of_sum: Lists,
}

impl Problem {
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

    /// The problem with its unknown sums as a solution has them. Every sum keeps its index, so
    /// the twins stay as they are.
    pub fn closed_by(&self, solution: &[i64]) -> Self {
        let mut closed = self.clone();
        for sum in closed.sums.iter_mut().filter(|sum| sum.is_open) {
            sum.need = sum.blanks.iter().map(|&blank| solution[blank]).sum();
            (sum.is_open, sum.shares) = (false, 0);
        }
        closed
    }
}
