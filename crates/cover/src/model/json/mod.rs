//! The puzzle file.

mod read;
mod values;
mod write;
