//! Point sets that are not figures: even spreads on spheres, and compact groups.

mod groups;
mod nearest;
mod random;
pub mod spread;
mod thomson;

pub use groups::compact_groups;
