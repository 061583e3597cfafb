//! Many short lists in one allocation.

use std::ops::Index;

#[derive(Clone, Debug)]
pub(crate) struct Lists {
    starts: Vec<usize>,
    items: Vec<usize>,
}

impl Lists {
    /// `pairs` gives each item after the index of its list.
    pub fn new<I: Iterator<Item = (usize, usize)>>(count: usize, pairs: impl Fn() -> I) -> Self {
        let mut starts = vec![0; count + 2];
        pairs().for_each(|(list, _)| starts[list + 2] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut items = vec![0; starts[count + 1]];
        for (list, item) in pairs() {
            items[starts[list + 1]] = item;
            starts[list + 1] += 1;
        }
        Self { starts, items }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 2
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[usize]> {
        (0..self.len()).map(|list| &self[list])
    }
}

impl Index<usize> for Lists {
    type Output = [usize];

    #[inline]
    fn index(&self, list: usize) -> &[usize] {
        &self.items[self.starts[list]..self.starts[list + 1]]
    }
}
