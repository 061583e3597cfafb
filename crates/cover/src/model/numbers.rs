//! The pool of numbers that a puzzle places.

use std::sync::Arc;

use super::error::{PuzzleError, check_cell_count, check_number};

/// The distinct integers to place, one in each cell.
///
/// ```
/// let primes = cover::Numbers::list(vec![7, 2, 5, 3])?;
/// assert_eq!(primes.iter().collect::<Vec<_>>(), [2, 3, 5, 7]);
/// assert_eq!(primes.rank(5), Some(2));
/// # Ok::<(), cover::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers(pub(super) Form);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Range {
        from: i64,
        len: usize,
    },
    /// `written` keeps the user's order, so that a saved file lists what was read.
    List {
        ascending: Arc<[i64]>,
        written: Arc<[i64]>,
    },
}

impl Numbers {
    /// The integers from `from` to `to`, both included.
    pub fn range(from: i64, to: i64) -> Result<Self, PuzzleError> {
        if to < from {
            let cause = format!("the range from {from} to {to} is empty");
            return Err(PuzzleError::invalid("numbers", cause));
        }
        let len = check_cell_count(u128::from(to.abs_diff(from)) + 1)?;
        check_number(from, || "numbers.from".into())?;
        check_number(to, || "numbers.to".into())?;
        Ok(Self(Form::Range { from, len }))
    }

    /// Any distinct integers, in any order.
    pub fn list(values: Vec<i64>) -> Result<Self, PuzzleError> {
        if check_cell_count(values.len() as u128)? == 0 {
            return Err(PuzzleError::invalid("numbers", "the list is empty"));
        }
        for (index, &value) in values.iter().enumerate() {
            check_number(value, || format!("numbers[{index}]"))?;
        }
        let written: Arc<[i64]> = values.into();
        let mut ascending = Arc::clone(&written);
        if !written.is_sorted() {
            Arc::make_mut(&mut ascending).sort_unstable();
        }
        if let Some(&[repeated, _]) = ascending.windows(2).find(|pair| pair[0] == pair[1]) {
            let index = written.iter().rposition(|&value| value == repeated).unwrap_or_default();
            let cause = format!("{repeated} is repeated; the numbers must be distinct");
            return Err(PuzzleError::invalid(format!("numbers[{index}]"), cause));
        }
        Ok(Self(Form::List { ascending, written }))
    }

    /// How many numbers there are: at least one.
    pub fn count(&self) -> usize {
        match &self.0 {
            Form::Range { len, .. } => *len,
            Form::List { ascending, .. } => ascending.len(),
        }
    }

    /// The numbers in ascending order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator + '_ {
        (0..self.count()).map(|rank| self.at(rank))
    }

    /// How many of the numbers are smaller than `value`, if it is one of them.
    pub fn rank(&self, value: i64) -> Option<usize> {
        match &self.0 {
            Form::Range { from, len } => {
                usize::try_from(value.checked_sub(*from)?).ok().filter(|rank| rank < len)
            }
            Form::List { ascending, .. } => ascending.binary_search(&value).ok(),
        }
    }

    /// The smallest number.
    pub fn least(&self) -> i64 {
        self.at(0)
    }

    /// The largest number.
    pub fn greatest(&self) -> i64 {
        self.at(self.count() - 1)
    }

    /// The sum of all the numbers.
    pub fn total(&self) -> i128 {
        self.iter().map(i128::from).sum()
    }

    /// Whether the numbers follow one another without a gap.
    pub fn is_consecutive(&self) -> bool {
        self.greatest() - self.least() == self.count() as i64 - 1
    }

    pub(crate) fn at(&self, rank: usize) -> i64 {
        match &self.0 {
            Form::Range { from, .. } => from + rank as i64,
            Form::List { ascending, .. } => ascending[rank],
        }
    }
}
