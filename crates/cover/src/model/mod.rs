//! What a puzzle is, and its JSON file.

mod about;
mod builder;
mod error;
mod group;
mod json;
mod layout;
pub mod limits;
mod numbers;
mod pi;
mod puzzle;

pub use about::*;
pub use builder::PuzzleBuilder;
pub use error::PuzzleError;
pub(crate) use error::check_cell_count;
pub use group::Group;
pub use layout::*;
pub use numbers::Numbers;
pub use pi::Pi;
pub use puzzle::Puzzle;
