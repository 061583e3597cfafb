//! `chilja polytope`.
