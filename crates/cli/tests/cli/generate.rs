//! `chilja generate`.
