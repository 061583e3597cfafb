//! `chilja repair`.
