//! The keys of the user's own, which are saved as they were read.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::Puzzle;

/// The top-level keys that format 2 took. In a format 1 file they are the user's, unless
/// their values have our form.
pub(super) const FORMAT_2_KEYS: [&str; 2] = ["cell_names", "allowed"];

pub(crate) type OwnKeys = BTreeMap<String, OwnValue>;

/// JSON as text, since a parsed number would lose its digits past the seventeenth.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(transparent)]
pub(crate) struct OwnValue(Box<RawValue>);

impl PartialEq for OwnValue {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl OwnValue {
    /// Puts the value on one line, as JSON Lines need it. A line break is never inside a string.
    pub(super) fn new(raw: &RawValue) -> serde_json::Result<Self> {
        let line = raw.get().split(['\n', '\r']).map(|line| line.trim_matches([' ', '\t']));
        RawValue::from_string(line.collect()).map(Self)
    }

    pub(super) fn json(&self) -> &str {
        self.0.get()
    }
}

impl Puzzle {
    /// Renames the user's keys that would gain a meaning now that the puzzle needs format 2.
    pub(crate) fn set_own_keys_aside(&mut self) {
        for key in FORMAT_2_KEYS {
            if self.own_keys.contains_key(key)
                && self.format() > 1
                && let Some(value) = self.own_keys.remove(key)
            {
                let mut free = format!("own_{key}");
                while self.own_keys.contains_key(&free) {
                    free.insert_str(0, "own_");
                }
                self.own_keys.insert(free, value);
            }
        }
    }
}
