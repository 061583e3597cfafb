//! A puzzle file is refused or read, and what is read can be verified, saved and read again.
#![no_main]

use cover::Puzzle;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(puzzle) = Puzzle::from_json(text) {
        cover::verify(&puzzle);
        assert_eq!(Puzzle::from_json(&puzzle.to_json()).as_ref(), Ok(&puzzle));
    }
});
