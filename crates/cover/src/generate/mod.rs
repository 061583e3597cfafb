//! Puzzles to play.
