//! `chilja analyze`.
