//! Numbers divided into groups whose totals lie as close together as they can.
//!
//! ```
//! use cover::split::{Request, best, count};
//!
//! let (ratings, options) = ([1210, 1475, 990, 1630, 1105, 1340], cover::Options::default());
//! let split = best(&Request::new(&ratings, 2), &options)?;
//! assert_eq!((split.spread, split.is_optimal()), (90, true));
//! let parcels = Request::new(&[1, 3, 4, 6, 8, 11, 12, 15], 3).of_any_size();
//! assert_eq!(count(&parcels, &options)?, 1_u32.into());
//! # Ok::<(), cover::split::SplitError>(())
//! ```

mod bounds;
mod complete;
mod count;
mod driver;
mod fractional;
mod groups;
mod neighbours;
mod request;
mod subsets;
mod sweep;
mod work;

pub use count::count;
pub use driver::{Split, best};
pub use request::{MAX_ITEMS, Request, SplitError};

#[cfg(test)]
mod tests;
