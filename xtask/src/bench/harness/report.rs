//! Markdown tables of measurements, and of measurements against their targets.

/// A Markdown table that prints each row as it comes, so that a long run shows its progress.
pub struct Table(());

impl Table {
    /// Prints the header. The first column holds names and the others hold figures.
    pub fn new(header: &[&str]) -> Self {
        println!("| {} |\n|---|{}", header.join(" | "), "--:|".repeat(header.len() - 1));
        Self(())
    }

    pub fn row(&self, cells: &[String]) {
        println!("| {} |", cells.join(" | "));
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        println!();
    }
}

/// The bound that a measurement should keep.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

/// A table of measurements, each beside its target and marked as met or missed.
pub struct Targets(Table);

impl Targets {
    pub fn start() -> Self {
        Self(Table::new(&["What", "Measured", "Target", "Result"]))
    }

    pub fn ratio(&self, what: &str, measured: f64, target: Target) {
        self.compare(what, measured, target, format_ratio);
    }

    pub fn seconds(&self, what: &str, measured: f64, target: Target) {
        self.compare(what, measured, target, format_seconds);
    }

    pub fn bytes(&self, what: &str, measured: u64, target: Target) {
        self.compare(what, measured as f64, target, |bytes| format_bytes(bytes as u64));
    }

    /// A row whose target is not a number.
    pub fn row(&self, what: &str, measured: &str, target: &str, met: bool) {
        let result = if met { "met" } else { "**missed**" };
        self.0.row(&[what, measured, target, result].map(String::from));
    }

    fn compare(&self, what: &str, measured: f64, target: Target, format: fn(f64) -> String) {
        let (target, met) = match target {
            Target::AtLeast(least) => (format!("≥ {}", format(least)), measured >= least),
            Target::AtMost(most) => (format!("≤ {}", format(most)), measured <= most),
        };
        self.row(what, &format(measured), &target, met);
    }
}

pub fn format_ratio(ratio: f64) -> String {
    format!("{}×", three_digits(ratio))
}

pub fn format_seconds(seconds: f64) -> String {
    match seconds.abs() {
        ..1e-3 => format!("{} µs", three_digits(seconds * 1e6)),
        ..1.0 => format!("{} ms", three_digits(seconds * 1e3)),
        _ => format!("{} s", three_digits(seconds)),
    }
}

pub fn format_bytes(bytes: u64) -> String {
    match bytes as f64 {
        bytes @ ..1e6 => format!("{} kB", three_digits(bytes / 1e3)),
        bytes @ ..1e9 => format!("{} MB", three_digits(bytes / 1e6)),
        bytes => format!("{} GB", three_digits(bytes / 1e9)),
    }
}

fn three_digits(value: f64) -> String {
    match value.abs() {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ => format!("{value:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_three_digits() {
        assert_eq!(format_seconds(0.000_412), "412 µs");
        assert_eq!(format_seconds(0.012_34), "12.3 ms");
        assert_eq!(format_bytes(4_560_000), "4.56 MB");
        assert_eq!(format_ratio(1234.4), "1234×");
    }
}
