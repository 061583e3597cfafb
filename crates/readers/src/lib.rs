//! Where puzzles come from: puzzle text, tables and workbooks, and the catalogue of names and
//! shapes. Programs use it through `cover`.

pub mod analyze;
pub mod catalogue;
pub mod table;
pub mod text;
