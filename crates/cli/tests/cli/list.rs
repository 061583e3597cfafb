//! `chilja list`.
