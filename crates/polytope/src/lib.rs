#![doc = include_str!("../README.md")]

mod construct;
mod error;
mod figure;
mod off;
mod points;
mod projection;
pub mod rotation;

pub use nalgebra;

pub use construct::six_hundred_cell::{self, Partition};
pub use error::{Error, MAX_DIMENSION, MAX_ELEMENTS};
pub use figure::{Elements, Polytope};
pub use points::{compact_groups, spread};
pub use projection::{Orthographic, Perspective, Stereographic};
