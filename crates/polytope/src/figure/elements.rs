//! Lists of indices, stored end to end.

use std::ops::Index;

/// One list of indices for each element of a rank: the vertices of each face, say.
///
/// ```
/// let cube: polytope::Polytope = "cube".parse()?;
/// assert_eq!(cube.faces().len(), 6);
/// assert!(cube.faces().iter().all(|face| face.len() == 4));
/// assert!(cube.faces()[0].contains(&0));
/// # Ok::<(), polytope::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Elements {
    indices: Vec<usize>,
    /// Where each list ends in `indices`.
    ends: Vec<usize>,
}

impl Elements {
    pub(crate) const fn new() -> Self {
        Self { indices: Vec::new(), ends: Vec::new() }
    }

    /// How many lists there are.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there is no list.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// One element's list, or `None` past the end.
    pub fn get(&self, element: usize) -> Option<&[usize]> {
        (element < self.len()).then(|| &self[element])
    }

    /// The lists in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[usize]> + Clone {
        (0..self.len()).map(|element| &self[element])
    }

    pub(crate) fn from_lists<L: IntoIterator<Item = usize>>(
        lists: impl IntoIterator<Item = L>,
    ) -> Self {
        let mut elements = Self::new();
        lists.into_iter().for_each(|list| elements.push(list));
        elements
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = usize>) {
        self.indices.extend(list);
        self.ends.push(self.indices.len());
    }

    pub(crate) fn flat(&self) -> &[usize] {
        &self.indices
    }

    /// For each index below `count`, the lists that hold it, in rising order.
    pub(crate) fn transposed(&self, count: usize) -> Self {
        let mut cursors = vec![0; count];
        self.indices.iter().for_each(|&index| cursors[index] += 1);
        let mut total = 0;
        for cursor in &mut cursors {
            total += std::mem::replace(cursor, total);
        }
        let mut indices = vec![0; total];
        for (element, list) in self.iter().enumerate() {
            for &index in list {
                indices[cursors[index]] = element;
                cursors[index] += 1;
            }
        }
        Self { indices, ends: cursors }
    }

    /// For each list, the sorted union of the lists of `parts` that it names.
    pub(crate) fn expanded(&self, parts: &Self) -> Self {
        let mut unions = Self::new();
        let mut union = Vec::new();
        for list in self.iter() {
            union.extend(list.iter().flat_map(|&part| &parts[part]));
            union.sort_unstable();
            union.dedup();
            unions.push(union.drain(..));
        }
        unions
    }
}

impl Index<usize> for Elements {
    type Output = [usize];

    fn index(&self, element: usize) -> &[usize] {
        let start = element.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.indices[start..self.ends[element]]
    }
}
