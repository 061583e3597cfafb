//! Solutions that are written down, not searched for, and proofs that some shapes have none.

mod bimagic;
mod bordered;
mod digits;
mod franklin;
mod lattice;
mod pi;
mod rectangle;
mod shape;
mod shuffled;
mod theorems;

pub(super) use pi::{construct, is_blank};
pub(super) use shape::{Grid, fill};
pub(super) use shuffled::Shuffled;
pub(super) use theorems::theorem;

use messages::{Message, message};

/// What the engine says of a puzzle that it declines.
pub(super) fn needs() -> Message {
    message!(search.not_constructed)
}
