//! Groups, conditions and the objective as formulas, which puzzle text reads back.

use messages::{Message, message};

use super::condition::{Condition, Objective, Operand, Quantity, Relation, Sense};
use super::family::family_name;
use super::group::{Group, Measure, Target};
use super::number::Shown;
use super::puzzle::Puzzle;

/// Writes a puzzle's formulas, with the caller's words for its cells, sums and families.
#[derive(Clone, Copy)]
pub struct Formulas<'a> {
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// What stands for a cell: its name, or its number in a worked sum.
    pub cell: &'a dyn Fn(usize) -> String,
    /// What stands for a sum's name.
    pub sum: &'a dyn Fn(&str) -> String,
    /// What stands for a family's name.
    pub family: &'a dyn Fn(&str) -> String,
}

impl Formulas<'_> {
    /// What a group works out, such as `a + b`, `a^2 + b^2` or `a * b`.
    pub fn group(&self, group: &Group) -> String {
        let each = |spell: &dyn Fn(usize) -> String, sign| {
            group.cells().iter().map(|&cell| spell(cell)).collect::<Vec<_>>().join(sign)
        };
        match group.measure() {
            Measure::Sum => each(self.cell, " + "),
            Measure::Product => each(self.cell, " * "),
            &Measure::Power(power) => {
                each(&|cell| self.operand(Operand::Power(cell, power)), " + ")
            }
            Measure::Weighted { weights, constant } => {
                let terms = group.cells().iter().zip(weights);
                let terms =
                    terms.map(|(&cell, &(times, power))| (times, Operand::Power(cell, power)));
                self.side(terms, *constant, |it| self.puzzle.show_total(group, it))
            }
        }
    }

    /// What a group must come to, such as `15`, `S`, `10..20`, or `..` if that is free.
    pub fn target(&self, group: &Group) -> String {
        let show = |total: i64| self.puzzle.show_total(group, total);
        match group.target() {
            Target::Common => "?".to_owned(),
            Target::Exact(sum) => show(sum).to_string(),
            Target::Named(name) => (self.sum)(name),
            Target::Range { from, to } => format!("{}..{}", show(from), show(to)),
            Target::Cell(cell) => (self.cell)(cell),
            Target::Free => "..".to_owned(),
        }
    }

    /// A condition's line.
    pub fn condition(&self, condition: &Condition) -> String {
        match condition {
            Condition::Compare(quantity, relation, value) => {
                let show = |value| self.puzzle.show_value(quantity, value);
                let (left, right) = match quantity {
                    // `a < b` reads better than `a - b < 0`.
                    Quantity::Terms(terms) if terms.iter().any(|term| term.0 > 0) => {
                        let added = terms.iter().copied().filter(|term| term.0 > 0);
                        let moved = terms.iter().filter(|term| term.0 < 0).map(|it| (-it.0, it.1));
                        (self.side(added, 0, show), self.side(moved, *value, show))
                    }
                    _ => (self.quantity(quantity), show(*value).to_string()),
                };
                // `S = 15` would give a number to a cell.
                let is_sum = matches!(quantity, Quantity::Terms(terms) if matches!(terms[..], [(1, Operand::Sum(_))]));
                let left =
                    if is_sum && *relation == Relation::Equal { format!("({left})") } else { left };
                format!("{left} {} {right}", relation.sign())
            }
            Condition::Different(cells) => {
                let cells: Vec<_> = cells.iter().map(|&cell| (self.cell)(cell)).collect();
                format!("different: {}", cells.join(" "))
            }
            Condition::DifferentWithin(families) => {
                format!("different: {}", self.families(families))
            }
            Condition::DifferentSums(it) => format!("different sums: {}", self.families(it)),
            Condition::ConsecutiveSums(it) => format!("consecutive sums: {}", self.families(it)),
            Condition::Use(numbers) => format!("use: {}", self.puzzle.show_all(numbers)),
        }
    }

    /// What an objective measures.
    pub fn objective(&self, Objective { quantity, constant, .. }: &Objective) -> String {
        let show = |value| self.puzzle.show_value(quantity, value);
        self.quantity(quantity) + &constant_after(*constant, show)
    }

    fn quantity(&self, quantity: &Quantity) -> String {
        match quantity {
            Quantity::Terms(terms) => {
                self.side(terms.iter().copied(), 0, |it| self.puzzle.scale().show(it))
            }
            Quantity::Product(cells) => {
                cells.iter().map(|&cell| (self.cell)(cell)).collect::<Vec<_>>().join(" * ")
            }
            Quantity::Spread(families) => format!("spread({})", self.families(families)),
        }
    }

    fn families(&self, families: &[String]) -> String {
        match families {
            [] => "groups".to_owned(),
            _ => families.iter().map(|name| (self.family)(name)).collect::<Vec<_>>().join(", "),
        }
    }

    fn side(
        &self,
        terms: impl Iterator<Item = (i64, Operand)>,
        constant: i64,
        show: impl Fn(i64) -> Shown,
    ) -> String {
        let mut text = String::new();
        for (times, operand) in terms {
            text += match (text.is_empty(), times < 0) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            if times.abs() != 1 {
                text += &format!("{}*", times.abs());
            }
            text += &self.operand(operand);
        }
        if text.is_empty() {
            show(constant).to_string()
        } else {
            text + &constant_after(constant, show)
        }
    }

    fn operand(&self, operand: Operand) -> String {
        match operand {
            Operand::Power(cell, 1) => (self.cell)(cell),
            Operand::Power(cell, exponent) => format!("{}^{exponent}", (self.cell)(cell)),
            Operand::Distance(cell, from) => {
                let rest = constant_after(-from, |it| self.puzzle.scale().show(it));
                format!("|{}{rest}|", (self.cell)(cell))
            }
            Operand::Sum(index) => {
                let group = &self.puzzle.groups()[index];
                match group.target() {
                    Target::Named(name) => (self.sum)(name),
                    Target::Common => "?".to_owned(),
                    _ => format!("({})", self.group(group)),
                }
            }
        }
    }
}

fn constant_after(constant: i64, show: impl Fn(i64) -> Shown) -> String {
    match constant {
        0 => String::new(),
        1.. => format!(" + {}", show(constant)),
        _ => format!(" - {}", show(-constant)),
    }
}

impl Puzzle {
    /// Calls `write` with the formulas in the puzzle's own names, in each language.
    pub fn formula(&self, write: impl Fn(&Formulas) -> String) -> Message {
        Message::from_fn(|language| {
            write(&Formulas {
                puzzle: self,
                cell: &|cell| self.cell_name(cell).map_or_else(|| format!("c{cell}"), Into::into),
                sum: &|name| name.to_owned(),
                family: &|name| family_name(name).worded(language).to_owned(),
            })
        })
    }

    /// A condition in words, or as its formula where that is plainer.
    pub fn condition_label(&self, condition: &Condition) -> Message {
        let of = |families: &[String]| match families {
            [] => family_name("group"),
            [one] => self.formula(|it| (it.family)(one)),
            [most @ .., last] => {
                let most = self.formula(|it| it.families(most));
                message!(conditions.families, most, last = self.formula(|it| (it.family)(last)))
            }
        };
        match condition {
            Condition::Compare(Quantity::Spread(families), relation, value) => {
                let value = self.show_value(&Quantity::Spread(families.clone()), *value);
                message!(conditions.spread, families = of(families), sign = relation.sign(), value)
            }
            Condition::Compare(..) => self.formula(|it| it.condition(condition)),
            Condition::Different(cells) => {
                let cells = self.formula(|it| {
                    cells.iter().map(|&cell| (it.cell)(cell)).collect::<Vec<_>>().join(", ")
                });
                message!(conditions.different, cells)
            }
            Condition::DifferentWithin(it) => {
                message!(conditions.different_within, families = of(it))
            }
            Condition::DifferentSums(it) => message!(conditions.different_sums, families = of(it)),
            Condition::ConsecutiveSums(it) => {
                message!(conditions.consecutive_sums, families = of(it))
            }
            Condition::Use(numbers) => message!(conditions.used, numbers = self.show_all(numbers)),
        }
    }

    /// The objective in words, such as "the least b + d".
    pub fn objective_label(&self) -> Option<Message> {
        let objective = self.objective()?;
        let what = match &objective.quantity {
            Quantity::Terms(terms)
                if let [(1, Operand::Sum(group))] = terms[..]
                    && objective.constant == 0
                    && !matches!(self.groups[group].target(), Target::Named(_)) =>
            {
                match self.groups[group].measure() {
                    Measure::Product => message!(conditions.common_product),
                    _ => message!(conditions.common_sum),
                }
            }
            _ => self.formula(|it| it.objective(objective)),
        };
        Some(match objective.sense {
            Sense::Minimize => message!(conditions.least, what),
            Sense::Maximize => message!(conditions.greatest, what),
        })
    }

    fn show_all(&self, numbers: &[i64]) -> String {
        numbers.iter().map(|&it| self.scale().show(it).to_string()).collect::<Vec<_>>().join(", ")
    }
}
