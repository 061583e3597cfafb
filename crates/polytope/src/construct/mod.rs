//! From text to a figure: names, diagrams, and the constructions behind them.

mod cosets;
mod diagram;
mod diminish;
mod mirrors;
mod names;
mod notation;
pub mod six_hundred_cell;
mod wythoff;

use std::str::FromStr;

use crate::{Error, Polytope};
use names::Recipe;

impl FromStr for Polytope {
    type Err = Error;

    /// Builds a figure from its name, its Coxeter diagram or its Schläfli symbol.
    fn from_str(text: &str) -> Result<Self, Error> {
        let recipe = if notation::is_notation(text) {
            Recipe::Wythoff(notation::parse(text)?)
        } else {
            names::look_up(text)?
        };
        match recipe {
            Recipe::Wythoff(diagram) => wythoff::build(&diagram),
            Recipe::Snub24Cell => Ok(diminish::snub_24_cell()),
            Recipe::GrandAntiprism => Ok(diminish::grand_antiprism()),
        }
    }
}
