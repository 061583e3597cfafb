//! The polytope crate.
