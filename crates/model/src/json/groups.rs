//! Reads a group of a puzzle file.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::values::{Index, List, Object, Range, Whole, WholeVisitor};
use crate::group::{Extras, LooseSum};
use crate::limits::{MAX_CELLS, MAX_MODULUS};
use crate::{Group, Residues};

/// A group, made as it is read so that a long list is held only once.
#[derive(Deserialize)]
#[serde(from = "Object<Entry>")]
pub(super) struct ReadGroup(pub Group);

/// Unknown keys are refused here, since a mistyped `sum` would silently change the puzzle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    cells: List<Index>,
    sum: Option<Sum>,
    #[serde(alias = "centre")]
    center: Option<Index>,
    name: Option<Box<str>>,
    family: Option<Box<str>>,
    residues: Option<Quota>,
}

impl From<Object<Entry>> for ReadGroup {
    fn from(Object(entry): Object<Entry>) -> Self {
        let mut group = Group::new(entry.cells.map(|cell| cell.0));
        let residues = entry.residues.map(|quota| quota.0);
        let mut extras = Extras { sum: None, family: entry.family, residues };
        match entry.sum {
            Some(Sum::Exact(sum)) => group.sum = Some(sum),
            Some(Sum::Loose(sum)) => extras.sum = Some(sum),
            None => {}
        }
        group.name = entry.name;
        group.extras = (extras != Extras::default()).then(|| Arc::new(extras));
        Self(match entry.center {
            Some(Index(center)) => group.with_center(center),
            None => group,
        })
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Object<QuotaEntry>")]
struct Quota(Residues);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct QuotaEntry {
    #[serde(rename = "mod")]
    modulus: Whole,
    from: Whole,
    to: Whole,
}

impl TryFrom<Object<QuotaEntry>> for Quota {
    type Error = String;

    fn try_from(Object(entry): Object<QuotaEntry>) -> Result<Self, String> {
        let within = |Whole(value), least, most, what| {
            let fitting = u32::try_from(value).ok().filter(|value| (least..=most).contains(value));
            fitting.ok_or_else(|| {
                format!("{value} is outside the limits of {what}, {least} to {most}")
            })
        };
        let count = |value| within(value, 0, MAX_CELLS as u32, "a count of residues");
        let modulus = within(entry.modulus, 1, MAX_MODULUS, "a modulus")?;
        Ok(Self(Residues { modulus, from: count(entry.from)?, to: count(entry.to)? }))
    }
}

enum Sum {
    Exact(i64),
    Loose(LooseSum),
}

impl<'de> Deserialize<'de> for Sum {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(SumVisitor)
    }
}

struct SumVisitor;

impl<'de> Visitor<'de> for SumVisitor {
    type Value = Sum;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a whole number, a name such as "S" or a range such as {"from": 1, "to": 9}"#)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Sum, E> {
        Ok(Sum::Exact(value))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Sum, E> {
        WholeVisitor.visit_u64(value).map(|Whole(sum)| Sum::Exact(sum))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Sum, E> {
        WholeVisitor.visit_f64(value).map(|Whole(sum)| Sum::Exact(sum))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Sum, E> {
        Ok(Sum::Loose(LooseSum::Named(name.into())))
    }

    fn visit_map<A: MapAccess<'de>>(self, input: A) -> Result<Sum, A::Error> {
        let Range { from, to } = Range::deserialize(MapAccessDeserializer::new(input))?;
        Ok(Sum::Loose(LooseSum::Range { from: from.0, to: to.0 }))
    }
}
