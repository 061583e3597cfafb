//! The lowered model: the few primitives to which every stated condition comes down.
//!
//! Searches, exports and pages read this, and never the conditions themselves. The enums are
//! exhaustive on purpose: a new primitive does not compile until each reader has handled it.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::group::Target;
use crate::numbers::Numbers;

/// A puzzle as variables and constraints. The variables are the cells and the unknown sums.
pub struct Model<'a> {
    /// The pool: each cell takes one of these, and none is taken more often than it is listed.
    pub numbers: &'a Numbers,
    /// For each cell, the number that a search holds it to.
    pub givens: Cow<'a, [Option<i64>]>,
    /// What each unknown sum is called. The unnamed one, if there is one, comes first.
    pub unknowns: Vec<Target<'a>>,
    /// They are made as they are read, since a puzzle may have millions. Sums come first, in the
    /// order of their groups.
    pub constraints: Box<dyn Iterator<Item = Constraint<'a>> + 'a>,
}

/// A primitive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint<'a> {
    /// Terms add up to a total within a range.
    Sum(Sum<'a>),
    /// Each value occurs so often among some cells.
    Cardinality(Cardinality<'a>),
    /// A cell takes one of these numbers.
    Domain {
        /// The cell.
        cell: usize,
        /// Its numbers, of which the pool need not have all.
        numbers: &'a Numbers,
    },
}

/// `from ≤ terms − unknown ≤ to`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum<'a> {
    /// The group that it stems from.
    pub group: usize,
    /// What is added up.
    pub terms: Terms<'a>,
    /// An index into [`Model::unknowns`]. Such a sum is an equation: `from` and `to` are equal.
    pub unknown: Option<u32>,
    /// The least total.
    pub from: i64,
    /// The greatest total.
    pub to: i64,
}

/// The terms of a [`Sum`]. No cell stands in two of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Terms<'a> {
    /// These cells' numbers, as they are.
    Unit(&'a [usize]),
    /// Each cell's number under a weight.
    Weighted(Vec<(usize, Weight)>),
}

/// What a term makes of its cell's number: a coefficient times the number's value in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight {
    /// The factor.
    pub coefficient: i64,
    /// The table.
    pub table: Table,
}

/// A value for each number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Table {
    /// The number itself.
    Identity,
    /// Its residue modulo this, from 0.
    Residue(u32),
}

/// Each of a table's [values](Table::values) is that of `from` to `to` of the cells. With the
/// identity, from 0 to 1, it says that they all differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cardinality<'a> {
    /// The group that it stems from.
    pub group: usize,
    /// Its scope.
    pub cells: &'a [usize],
    /// What is counted.
    pub table: Table,
    /// The fewest cells with one value.
    pub from: u32,
    /// The most cells with one value.
    pub to: u32,
}

/// Cells whose numbers add up to `total`, plus an unknown sum if there is one.
#[derive(Clone, Copy, Debug)]
pub struct UnitEquation<'a> {
    /// The cells.
    pub cells: &'a [usize],
    /// The unknown sum and the total. Equations that agree in these have one sum.
    pub total: (Option<u32>, i64),
}

impl Table {
    /// A number's value.
    #[inline]
    pub fn of(self, number: i64) -> i64 {
        match self {
            Self::Identity => number,
            Self::Residue(modulus) => number.rem_euclid(modulus.into()),
        }
    }

    /// The values that a [`Cardinality`] counts, ascending. They include those of the whole pool.
    pub fn values(self, pool: &Numbers) -> Vec<i64> {
        let mut values: Vec<i64> = match self {
            Self::Identity => pool.iter().collect(),
            Self::Residue(modulus) => (0..modulus.into()).collect(),
        };
        values.dedup();
        values
    }
}

impl Weight {
    /// That of a cell in a unit sum.
    pub const ONE: Self = Self { coefficient: 1, table: Table::Identity };

    /// What the term comes to with this number.
    #[inline]
    pub fn of(self, number: i64) -> i128 {
        i128::from(self.coefficient) * i128::from(self.table.of(number))
    }
}

impl<'a> Constraint<'a> {
    /// The constraint as an equation of unit terms, if it is one.
    pub fn as_unit_equation(&self) -> Option<UnitEquation<'a>> {
        match *self {
            Self::Sum(Sum { group: _, terms: Terms::Unit(cells), unknown, from, to }) => {
                (from == to).then_some(UnitEquation { cells, total: (unknown, from) })
            }
            _ => None,
        }
    }
}

impl<'a> Model<'a> {
    /// The unknown that is *the* sum of the puzzle: the unnamed one, or else the only one.
    pub fn common(&self) -> Option<u32> {
        matches!(self.unknowns[..], [Target::Common, ..] | [_]).then_some(0)
    }

    /// The equations of unit terms. What they rule out is ruled out, whatever else is asked.
    pub fn unit_equations(self) -> impl Iterator<Item = UnitEquation<'a>> {
        self.constraints.filter_map(|constraint| constraint.as_unit_equation())
    }

    /// Whether every constraint holds with a number in each cell. The pool and the givens are the
    /// caller's to keep.
    pub fn holds(mut self, numbers: &[i64]) -> bool {
        let mut unknowns = vec![None; self.unknowns.len()];
        self.constraints.all(|constraint| match constraint {
            Constraint::Sum(Sum { group: _, terms, unknown, from, to }) => {
                let total: i128 = match terms {
                    Terms::Unit(cells) => cells.iter().map(|&it| i128::from(numbers[it])).sum(),
                    Terms::Weighted(terms) => terms.iter().map(|it| it.1.of(numbers[it.0])).sum(),
                };
                let excess = total - i128::from(from);
                match unknown {
                    Some(unknown) => *unknowns[unknown as usize].get_or_insert(excess) == excess,
                    None => excess >= 0 && total <= to.into(),
                }
            }
            Constraint::Cardinality(Cardinality { group: _, cells, table, from, to }) => {
                let held = cells.iter().map(|&cell| numbers[cell]);
                let (fewest, most) = extreme_counts(table, self.numbers, held);
                from as usize <= fewest && most <= to as usize
            }
            Constraint::Domain { cell, numbers: domain } => domain.contains(numbers[cell]),
        })
    }

    /// The model without the constraints that any filling from the pool meets.
    #[must_use]
    pub fn without_idle(self) -> Self {
        let (pool, mut supplies) = (self.numbers, FxHashMap::default());
        let mut is_idle = move |constraint: &Constraint| match *constraint {
            Constraint::Sum(Sum { unknown: Some(_), .. }) => false,
            Constraint::Sum(Sum { group: _, ref terms, unknown: None, from, to }) => {
                reach(terms, pool, from == to)
                    .is_some_and(|(least, greatest)| least >= from.into() && greatest <= to.into())
            }
            Constraint::Cardinality(Cardinality { group: _, cells, table, from, to }) => {
                let supply = || extreme_counts(table, pool, pool.iter());
                let (scarcest, commonest) = *supplies.entry(table).or_insert_with(supply);
                let elsewhere = pool.count() - cells.len();
                from as usize <= scarcest.saturating_sub(elsewhere)
                    && commonest.min(cells.len()) <= to as usize
            }
            Constraint::Domain { cell: _, numbers } => numbers.includes(pool),
        };
        Self { constraints: Box::new(self.constraints.filter(move |it| !is_idle(it))), ..self }
    }
}

/// How often the rarest and the commonest of a table's values occur among some numbers.
fn extreme_counts(
    table: Table,
    pool: &Numbers,
    numbers: impl Iterator<Item = i64>,
) -> (usize, usize) {
    let mut counts = FxHashMap::<i64, usize>::default();
    numbers.for_each(|number| *counts.entry(table.of(number)).or_default() += 1);
    let fewest = table.values(pool).iter().map(|it| counts.get(it).copied().unwrap_or(0)).min();
    (fewest.unwrap_or(0), counts.into_values().max().unwrap_or(0))
}

/// Bounds on what the terms can add up to. `None` where only `one_total` is of interest, and it is
/// plain that there are several.
fn reach(terms: &Terms, pool: &Numbers, one_total: bool) -> Option<(i128, i128)> {
    match terms {
        Terms::Unit(cells) if one_total && cells.len() < pool.count() && !pool.has_repeats() => {
            None
        }
        Terms::Unit(cells) => {
            let total =
                |ends: &mut dyn Iterator<Item = i64>| ends.take(cells.len()).map(i128::from).sum();
            Some((total(&mut pool.iter()), total(&mut pool.iter().rev())))
        }
        Terms::Weighted(terms) => terms.iter().try_fold((0, 0), |(least, greatest), term| {
            let values = || pool.iter().map(|number| term.1.of(number));
            Some((least + values().min()?, greatest + values().max()?))
        }),
    }
}
