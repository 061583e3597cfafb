//! Scenes, still pictures and worksheets, through the public API.

mod automatic;
mod layouts;
mod pictures;
mod support;
mod worksheets;
