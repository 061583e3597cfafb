//! The fewest changes that restore a damaged filling.
