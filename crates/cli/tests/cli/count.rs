//! `chilja count`, `chilja sums` and `chilja solve --all`.
