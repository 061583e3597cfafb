//! From independent unbiased estimates to their mean and its confidence interval.

use std::f64::consts::LN_10;
use std::fmt;

use crate::tuning::interval::LEAST_MARGIN;

/// A number that may be far too large for an `f64`. It displays as `2.407e10`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Magnitude {
    ln: f64,
}

impl Magnitude {
    pub(super) const ZERO: Self = Self { ln: f64::NEG_INFINITY };

    /// The logarithm to base 10, which is minus infinity for 0.
    pub fn log10(self) -> f64 {
        self.ln / LN_10
    }
}

impl fmt::Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ZERO {
            return f.pad("0");
        }
        // A mantissa that would round up to 10 belongs to the next power.
        let exponent = (self.log10() - 0.99995_f64.log10()).floor();
        f.pad(&format!("{:.3}e{}", 10_f64.powf(self.log10() - exponent), exponent as i64))
    }
}

/// An estimate with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The unbiased estimate.
    pub mean: Magnitude,
    /// The interval's lower end.
    pub low: Magnitude,
    /// The interval's upper end.
    pub high: Magnitude,
}

impl Interval {
    pub(super) const ZERO: Self =
        Self { mean: Magnitude::ZERO, low: Magnitude::ZERO, high: Magnitude::ZERO };
}

/// Student's interval for the mean of eight or more runs, given as natural logarithms, and the
/// runs' standard deviation as a multiple of that mean.
pub(super) fn summarise(runs: &[f64]) -> (Interval, f64) {
    let count = runs.len() as f64;
    let ln_mean = ln_sum(runs.iter().copied()) - count.ln();
    if ln_mean == f64::NEG_INFINITY {
        return (Interval::ZERO, f64::INFINITY);
    }
    let squares: f64 = runs.iter().map(|run| ((run - ln_mean).exp() - 1.0).powi(2)).sum();
    let spread = (squares / (count - 1.0)).sqrt();
    let margin = (student_975(count - 1.0) * spread / count.sqrt()).max(LEAST_MARGIN);
    // Runs that spread are skewed: those that missed the rare large values look surest.
    let upper_margin = margin * (1.0 + spread);
    let scaled = |factor: f64| Magnitude { ln: ln_mean + factor.max(0.0).ln() };
    (
        Interval { mean: scaled(1.0), low: scaled(1.0 - margin), high: scaled(1.0 + upper_margin) },
        spread,
    )
}

/// The logarithm of the total of numbers that are given as logarithms.
pub(super) fn ln_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let greatest = terms.clone().fold(f64::NEG_INFINITY, f64::max);
    if greatest == f64::NEG_INFINITY {
        return greatest;
    }
    greatest + terms.map(|term| (term - greatest).exp()).sum::<f64>().ln()
}

/// The 97.5% point of Student's t, by Fisher's expansion: within 0.1% from 7 degrees of freedom.
fn student_975(freedom: f64) -> f64 {
    1.959_964 + 2.372_272 / freedom + 2.822_5 / freedom.powi(2) + 2.555_9 / freedom.powi(3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn magnitudes_round_into_the_next_power() {
        let shown = |value: f64| Magnitude { ln: value.ln() }.to_string();
        assert_eq!([0.0, 44.0, 999.99, 1000.0].map(shown), ["0", "4.400e1", "1.000e3", "1.000e3"]);
    }

    #[test]
    fn student_matches_the_tables() {
        assert!((student_975(7.0) - 2.365).abs() < 0.002);
        assert!((student_975(30.0) - 2.042).abs() < 0.001);
    }
}
