//! The puzzle file.

mod groups;
mod meant;
mod own;
mod read;
pub(super) mod values;
mod write;

pub(super) use own::OwnKeys;
