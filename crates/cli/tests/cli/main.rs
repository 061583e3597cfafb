//! Tests that drive the `chilja` binary, one module a topic and all in one executable.
#![allow(dead_code, unused_imports, unused_macros)]

mod analyze;
mod count;
mod generate;
mod harness;
mod list;
mod polytope;
mod repair;
mod tables;
