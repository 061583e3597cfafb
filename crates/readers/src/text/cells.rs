//! The cells of a text, numbered in order of first appearance.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Cause;
use super::error::Slip;
use super::tokens::normal;

#[derive(Default)]
pub(super) struct Cells<'a> {
    indices: FxHashMap<Cow<'a, str>, usize>,
    /// For each cell, where it first stands, unless a shape, a picture or `cells:` has it.
    undeclared: Vec<Option<&'a str>>,
}

impl<'a> Cells<'a> {
    pub fn of_shape(names: Vec<String>) -> Self {
        let undeclared = vec![None; names.len()];
        Self { indices: names.into_iter().map(Cow::from).zip(0..).collect(), undeclared }
    }

    pub fn len(&self) -> usize {
        self.undeclared.len()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.indices.contains_key(name)
    }

    pub fn index(&mut self, typed: &'a str) -> usize {
        *self.indices.entry(normal(typed)).or_insert_with(|| {
            self.undeclared.push(Some(typed));
            self.undeclared.len() - 1
        })
    }

    pub fn declare(&mut self, typed: &'a str) -> usize {
        let cell = self.index(typed);
        self.undeclared[cell] = None;
        cell
    }

    /// Beside a shape or a picture, a new name is more likely a slip than a new cell.
    pub fn check_declared(&self) -> Result<(), Slip<'a>> {
        const MOST_EDITS: usize = 2;
        let Some(typed) = self.undeclared.iter().find_map(|&typed| typed) else { return Ok(()) };
        let name = normal(typed).into_owned();
        let declared = self.indices.iter().filter(|&(_, &cell)| self.undeclared[cell].is_none());
        let edits = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
        let nearest = declared.map(|(other, cell)| (edits(other), cell, other)).min();
        let is_near =
            |&(edits, ..): &(usize, _, _)| edits <= MOST_EDITS.min(name.chars().count() / 2);
        let nearest = nearest.filter(is_near).map(|(.., other)| other.to_string());
        Err(Cause::UnknownCell { name, nearest }.at(typed))
    }

    pub fn into_names(self) -> Vec<String> {
        let mut names = vec![String::new(); self.len()];
        self.indices.into_iter().for_each(|(name, cell)| names[cell] = name.into_owned());
        names
    }
}
