//! One of several parts of a count, which separate machines can take on.

use std::fmt;
use std::hash::Hash;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::runtime::mix;

/// Share `I` of `N`, written `I/N`. The counts of shares `1/N` to `N/N` add up to the whole.
///
/// ```
/// let share: cover::count::Share = "3/64".parse()?;
/// assert_eq!((share.index(), share.of()), (3, 64));
/// # Ok::<(), cover::count::BadShare>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Share {
    index: u32,
    of: u32,
}

/// A share that is not `I/N` with `I` from 1 to `N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a share is I/N with I from 1 to N, such as 3/64")]
#[non_exhaustive]
pub struct BadShare;

impl Share {
    /// The whole count.
    pub const WHOLE: Self = Self { index: 1, of: 1 };

    /// Share `index`, from 1, of `of`.
    pub fn new(index: u32, of: u32) -> Result<Self, BadShare> {
        if (1..=of).contains(&index) { Ok(Self { index, of }) } else { Err(BadShare) }
    }

    /// Which share it is, from 1.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many shares there are.
    pub fn of(self) -> u32 {
        self.of
    }

    /// Whether the item at `position` in a sequence is this share's.
    pub(crate) fn takes(self, position: u64) -> bool {
        self.owner(position) == u64::from(self.index)
    }

    /// The share that takes an item. Each run of `N` items gives one to every share, from a random
    /// start, so that no rhythm in the items favours a share.
    pub(crate) fn owner(self, position: u64) -> u64 {
        let of = u64::from(self.of);
        (position % of + mix(position / of) % of) % of + 1
    }

    /// The share as a team of shares, and a member of that. Dividing among a million at once would
    /// make each look through the items of all; this way it looks through those of a thousand, twice.
    pub(crate) fn in_two_stages(self) -> [Self; 2] {
        const MOST_IN_ONE_STAGE: u32 = 256;
        let teams = if self.of > MOST_IN_ONE_STAGE { self.of.isqrt() } else { 1 };
        let (team, member) = ((self.index - 1) % teams, (self.index - 1) / teams);
        let members = (self.of - team).div_ceil(teams);
        [Self { index: team + 1, of: teams }, Self { index: member + 1, of: members }]
    }

    /// A few shares of the same count, whichever this one is: the first two, a middle one and the last.
    pub(crate) fn sample(self) -> [Self; 4] {
        [1, self.of.min(2), self.of.div_ceil(2), self.of].map(|index| Self { index, ..self })
    }

    /// A sample of how the shares take turns, for the digest of the plan.
    pub(crate) fn turns(self) -> impl Hash {
        let owners: Vec<_> = (0..64).map(|root| self.owner(root * root * root * root)).collect();
        (owners, self.sample().map(Self::in_two_stages))
    }

    /// This share's items, and every error.
    pub(crate) fn pick<T, E>(
        self,
        items: impl Iterator<Item = Result<T, E>>,
    ) -> impl Iterator<Item = Result<T, E>> {
        (0..)
            .zip(items)
            .filter(move |(at, item)| item.is_err() || self.takes(*at))
            .map(|pair| pair.1)
    }
}

impl Default for Share {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}

impl FromStr for Share {
    type Err = BadShare;

    fn from_str(text: &str) -> Result<Self, BadShare> {
        let (index, of) = text.split_once('/').ok_or(BadShare)?;
        let number = |text: &str| text.trim().parse().or(Err(BadShare));
        Self::new(number(index)?, number(of)?)
    }
}

impl From<Share> for String {
    fn from(share: Share) -> Self {
        share.to_string()
    }
}

impl TryFrom<String> for Share {
    type Error = BadShare;

    fn try_from(text: String) -> Result<Self, BadShare> {
        text.parse()
    }
}
