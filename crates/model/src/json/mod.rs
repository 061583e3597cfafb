//! The puzzle file.

mod groups;
mod meant;
mod own;
mod read;
pub(super) mod values;
mod write;

pub(crate) use own::{FORMAT_2_KEYS, OwnKeys};
