//! Puzzles as plain tables.
