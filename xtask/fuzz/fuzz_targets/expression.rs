//! A name or an expression is refused, or gives a puzzle that can be saved and read again.
#![no_main]

use cover::Puzzle;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Three digits a number make puzzles of a million cells, which only slow the fuzzer down.
    let is_slow = |number: &str| (3..=8).contains(&number.chars().count());
    if text.split(|c: char| !c.is_numeric()).take(8).any(is_slow) {
        return;
    }
    if let Ok(puzzle) = cover::catalogue::lookup(text) {
        cover::catalogue::advice(&puzzle);
        assert_eq!(Puzzle::from_json(&puzzle.to_json()).as_ref(), Ok(&puzzle));
    }
});
