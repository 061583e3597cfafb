//! The cover crate.
