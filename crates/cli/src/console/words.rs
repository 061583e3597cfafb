//! Counts, times and errors as a person would say them.

use std::fmt::Display;
use std::io;
use std::time::Duration;

/// "1 cell", "14,400 cells", for a noun whose plural ends in s.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", with_commas(count), if count == 1 { "" } else { "s" })
}

/// A whole number of any size with commas between its thousands.
pub fn with_commas(count: impl Display) -> String {
    let digits = count.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        let follows_a_digit = grouped.ends_with(|previous: char| previous.is_ascii_digit());
        if follows_a_digit && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// Ascending values, with each run of three or more written as `first..last`.
pub fn runs(values: &[i64]) -> String {
    let runs = values.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first}..{last}"),
        [first, second] => format!("{first}, {second}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// A time in the unit that suits it.
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..0.01 => format!("{:.2} ms", seconds * 1e3),
        seconds @ ..1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds @ ..60.0 => format!("{seconds:.1} s"),
        _ => format!("{} min {} s", time.as_secs() / 60, time.as_secs() % 60),
    }
}

/// The system's reason for an error, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(&*text, |(reason, _)| reason).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped_after_the_sign() {
        assert_eq!(with_commas(-123_456), "-123,456");
        assert_eq!(with_commas(1_000_000), "1,000,000");
        assert_eq!(counted(1, "cell"), "1 cell");
    }
}
