//! Small containers that the searches' inner loops need.

mod bitset;
mod lists;
mod ranks;

pub(crate) use bitset::{BitSet, ones, word_ones};
pub(crate) use lists::Lists;
pub(crate) use ranks::Ranks;
