//! From a puzzle to what the user gets: a summary, a table, a picture or a saved file.

pub mod summary;
