//! A plan as the lanes run it, with its forms packed into words of running sums.
//!
//! A field is as wide as its form can ever need, so one multiplication and addition updates all
//! the fields of a word, and none carries into the next.

use super::checks::{Check, Derivation, Needs};
use super::forms::Form;
use super::lanes::Field;
use super::plan::Plan;

/// Leaves the checks room to work in 32 bits.
const MAX_SUM: u64 = 1 << 24;

/// One loop, with the checks that give the next its candidates.
#[derive(Default, Hash)]
pub(super) struct Loop {
    /// What the chosen number is multiplied by, for each word that is still read.
    pub factors: Vec<u32>,
    pub derived: Vec<(Field, Derivation)>,
    pub checks: Vec<(Field, Check)>,
    pub needs: Needs,
    /// How many words the next loop takes over.
    pub handed_on: usize,
}

#[derive(Hash)]
pub(super) struct Program {
    pub loops: Vec<Loop>,
    /// The words before any number is chosen.
    pub start: Vec<u32>,
    /// See [`Plan::balance`].
    pub balance: Option<Field>,
    /// See [`Plan::reported`].
    pub reported: Vec<Field>,
}

impl Program {
    /// `None` if some form is too large. No number is above `greatest`.
    pub fn new(plan: &Plan, greatest: i64) -> Option<Self> {
        let steps = plan.steps.len();
        let mut packer = Packer { greatest, fields: Vec::new(), words: Vec::new(), steps };
        let balance = match &plan.balance {
            Some(form) => Some(packer.field(form, steps - 1)?),
            None => None,
        };
        let reported = plan.reported.iter().map(|form| packer.field(form, steps - 1));
        let reported = reported.collect::<Option<_>>()?;
        let mut loops: Vec<Loop> = (0..steps).map(|_| Loop::default()).collect();
        // From the innermost loop out, so that the words which it reads come first.
        let mut handed_on = packer.words.len();
        for (at, current) in loops.iter_mut().enumerate().rev() {
            for (form, derivation) in &plan.steps[at].derived {
                current.derived.push((packer.field(form, at)?, *derivation));
            }
            for (form, check) in plan.steps.get(at + 1).into_iter().flat_map(|next| &next.checks) {
                current.checks.push((packer.field(form, at)?, check.clone()));
                current.needs = current.needs.with(check);
            }
            current.handed_on = std::mem::replace(&mut handed_on, packer.words.len());
            current.factors = packer.words.iter().map(|word| word.factors[at]).collect();
        }
        let start = packer.words.iter().map(|word| word.start).collect();
        Some(Self { loops, start, balance, reported })
    }
}

struct Packer<'a> {
    greatest: i64,
    steps: usize,
    /// Each with its coefficients from step 1 on, and the least that they can make.
    fields: Vec<(Field, &'a [i64], i64)>,
    words: Vec<Word>,
}

struct Word {
    bits: u32,
    start: u32,
    factors: Vec<u32>,
}

impl<'a> Packer<'a> {
    /// The field that holds the form's terms up to step `at`, when it is read after that step.
    fn field(&mut self, form: &'a Form, at: usize) -> Option<Field> {
        let (constant, terms) = (form.0[0], &form.0[1..=at]);
        if constant.unsigned_abs() > MAX_SUM {
            return None;
        }
        for &(field, held, least) in &self.fields {
            if held[..at] == *terms {
                return Some(Field { offset: (constant + least) as i32, ..field });
            }
            if held.iter().zip(terms).all(|(&held, &term)| held == -term) {
                return Some(Field { flip: -1, offset: (constant - least + 1) as i32, ..field });
            }
        }
        let least = self.greatest * terms.iter().filter(|&&term| term < 0).sum::<i64>();
        let spread =
            self.greatest as u64 * terms.iter().map(|term| term.unsigned_abs()).sum::<u64>();
        if spread > MAX_SUM {
            return None;
        }
        let bits = spread.max(1).ilog2() + 1;
        let word = self.words.iter().position(|word| word.bits + bits <= u32::BITS);
        let word = word.unwrap_or_else(|| {
            self.words.push(Word { bits: 0, start: 0, factors: vec![0; self.steps] });
            self.words.len() - 1
        });
        let Word { bits: used, start, factors } = &mut self.words[word];
        let shift = std::mem::replace(used, *used + bits);
        *start += (-least as u32) << shift;
        for (factor, &term) in factors[1..].iter_mut().zip(terms) {
            *factor = factor.wrapping_add((term as u32) << shift);
        }
        let field = Field { word, shift, mask: (1 << bits) - 1, flip: 0, offset: 0 };
        self.fields.push((field, terms, least));
        Some(Field { offset: (constant + least) as i32, ..field })
    }
}
