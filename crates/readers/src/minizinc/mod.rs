//! A puzzle as a [MiniZinc](https://www.minizinc.org) model, for a second opinion on an answer, or
//! as the start of a model with conditions that a puzzle cannot state.

mod reach;
mod syntax;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter};

use model::lowered::{Cardinality, Constraint, Model, Sum, Table, Terms, Weight};
use model::{Numbers, Puzzle, Target};

pub use self::reach::fits_gecode;
use self::reach::reach;
use self::syntax::{Comment, Quoted, is_word, list, set, wrapped};

/// A longer sum is written as `sum([…])`, which MiniZinc reads without recursion.
const MOST_TERMS_IN_A_ROW: usize = 16;

/// The puzzle as a model that runs as it stands. `minizinc -a` prints each placement once.
///
/// Every variable has bounds, so a solver whose integers are too small refuses the model, and
/// never miscounts it: see [`fits_gecode`].
///
/// ```
/// let model = cover::minizinc::write(&cover::catalogue::lookup("square(3)")?);
/// assert!(model.contains("constraint r1c1 + r1c2 + r1c3 = 15;  % row 1"));
/// # Ok::<(), cover::catalogue::LookupError>(())
/// ```
pub fn write(puzzle: &Puzzle) -> String {
    Writer { puzzle, lower: &|| puzzle.lower() }.to_string()
}

struct Writer<'a> {
    /// For its names. What it asks is read from the model.
    puzzle: &'a Puzzle,
    /// A model's constraints can be read only once.
    lower: &'a dyn Fn() -> Model<'a>,
}

impl Display for Writer<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Model { numbers, givens, unknowns, constraints } = (self.lower)();
        if !self.puzzle.name().is_empty() {
            writeln!(f, "{}", Comment(self.puzzle.name()))?;
        }
        writeln!(f, "% Written by chilja. `minizinc -a` prints each placement once.")?;
        if !fits_gecode(self.puzzle) {
            writeln!(f, "% Gecode may refuse numbers as large as these. CP-SAT takes them.")?;
        }
        writeln!(f, "\ninclude \"all_different.mzn\";\n")?;
        self.declare_cells(f, numbers, givens.len())?;
        self.declare_unknowns(f)?;
        writeln!(f)?;
        pool(f, numbers, givens.len())?;
        for (cell, given) in givens.iter().enumerate() {
            if let Some(given) = given {
                writeln!(f, "constraint {} = {given};  % given", self.cell(cell))?;
            }
        }
        writeln!(f)?;
        for constraint in constraints {
            f.write_str("constraint ")?;
            let group = match constraint {
                Constraint::Sum(sum) => {
                    self.sum(f, &sum, numbers, &unknowns)?;
                    Some(sum.group)
                }
                Constraint::Cardinality(cardinality) => {
                    self.cardinality(f, &cardinality, numbers)?;
                    Some(cardinality.group)
                }
                Constraint::Domain { cell, numbers } => {
                    write!(f, "{} in {}", self.cell(cell), set(numbers))?;
                    None
                }
            };
            match group {
                Some(group) => writeln!(f, ";  {}", Comment(self.puzzle.group_label(group)))?,
                None => writeln!(f, ";")?,
            }
        }
        writeln!(f, "\nsolve :: int_search(cells, first_fail, indomain_min) satisfy;\n")?;
        let names = (0..givens.len()).map(|cell| Quoted(self.puzzle.cell_label(cell)));
        writeln!(f, "array[int] of string: names = {};", list(names))?;
        f.write_str(r#"output [names[at] ++ " = \(cells[at])\n" | at in index_set(cells)];"#)?;
        writeln!(f)
    }
}

impl Writer<'_> {
    /// A cell's variable. A name such as `a` or `r1c1` is none of MiniZinc's own, and stays as it is.
    fn cell(&self, cell: usize) -> String {
        match self.puzzle.cell_name(cell).filter(|name| is_word(name)) {
            Some(name) if name.as_bytes().get(1).is_none_or(u8::is_ascii_digit) => name.into(),
            Some(name) => format!("cell_{name}"),
            None => format!("cell_{cell}"),
        }
    }

    fn declare_cells(&self, f: &mut Formatter<'_>, pool: &Numbers, count: usize) -> fmt::Result {
        writeln!(f, "set of int: Numbers = {};\n", set(pool))?;
        for cell in 0..count {
            write!(f, "var Numbers: {};", self.cell(cell))?;
            match self.puzzle.cell_name(cell).filter(|name| !is_word(name)) {
                Some(name) => writeln!(f, "  {}", Comment(name))?,
                None => writeln!(f)?,
            }
        }
        writeln!(f, "array[int] of var int: cells = {};", list((0..count).map(|it| self.cell(it))))
    }

    /// Each takes its bounds from its first equation. Without any, Gecode would give it those of
    /// its own integers, and lose in silence the solutions that lie past them.
    fn declare_unknowns(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Model { numbers, givens: _, unknowns, constraints } = (self.lower)();
        let mut is_declared = vec![false; unknowns.len()];
        for constraint in constraints {
            if let Constraint::Sum(Sum { terms, unknown: Some(index), from, .. }) = constraint
                && !std::mem::replace(&mut is_declared[index as usize], true)
            {
                let [least, greatest] = reach(&terms, numbers).map(|it| it - i128::from(from));
                write!(f, "var {least}..{greatest}: {};", unknown(&unknowns, index))?;
                match unknowns[index as usize] {
                    Target::Named(name) if !is_word(name) => writeln!(f, "  {}", Comment(name))?,
                    _ => writeln!(f)?,
                }
            }
        }
        Ok(())
    }

    fn sum(
        &self,
        f: &mut Formatter<'_>,
        &Sum { group: _, ref terms, unknown: index, from, to }: &Sum,
        pool: &Numbers,
        unknowns: &[Target],
    ) -> fmt::Result {
        let terms: Vec<String> = match terms {
            Terms::Unit(cells) => cells.iter().map(|&cell| self.cell(cell)).collect(),
            Terms::Weighted(terms) => {
                terms.iter().map(|&(cell, weight)| term(&self.cell(cell), weight, pool)).collect()
            }
        };
        match terms.len() {
            1..=MOST_TERMS_IN_A_ROW => f.write_str(&wrapped(terms, " +"))?,
            _ => write!(f, "sum({})", list(terms))?,
        }
        match index.map(|index| unknown(unknowns, index)) {
            Some(unknown) if from == 0 => write!(f, " = {unknown}"),
            Some(unknown) => write!(f, " = {unknown} + {from}"),
            None if from == to => write!(f, " = {from}"),
            None => write!(f, " in {from}..{to}"),
        }
    }

    fn cardinality(
        &self,
        f: &mut Formatter<'_>,
        &Cardinality { group: _, cells, table, from, to }: &Cardinality,
        pool: &Numbers,
    ) -> fmt::Result {
        let cells = list(cells.iter().map(|&cell| self.cell(cell)));
        let values = match table {
            Table::Identity if (from, to) == (0, 1) => return write!(f, "all_different({cells})"),
            Table::Identity => "Numbers".to_owned(),
            Table::Residue(modulus) => format!("0..{}", modulus - 1),
        };
        let counted = format!("count(number in {cells})({} = value)", value("number", table, pool));
        write!(f, "forall(value in {values})(\n  {counted} in {from}..{to})")
    }
}

/// The variable of an unknown sum.
fn unknown(unknowns: &[Target], index: u32) -> String {
    match unknowns[index as usize] {
        Target::Named(name) if is_word(name) => format!("sum_{name}"),
        Target::Common => "common_sum".to_owned(),
        Target::Named(_) | Target::Exact(_) | Target::Range { .. } => format!("sum_{index}"),
    }
}

/// No number is taken more often than it is listed. Debian's Gecode lacks the
/// `global_cardinality` that says so in a word.
fn pool(f: &mut Formatter<'_>, pool: &Numbers, cells: usize) -> fmt::Result {
    if !pool.has_repeats() {
        return writeln!(f, "constraint all_different(cells);");
    }
    let values = Table::Identity.values(pool);
    writeln!(f, "array[int] of int: values = {};", list(&values))?;
    writeln!(f, "array[int] of int: copies = {};", list(values.iter().map(|&it| pool.copies(it))))?;
    let relation = if pool.count() > cells { "<=" } else { "=" };
    writeln!(f, "constraint forall(at in index_set(values))(")?;
    writeln!(f, "  count(number in cells)(number = values[at]) {relation} copies[at]);")
}

fn term(variable: &str, Weight { coefficient, table }: Weight, pool: &Numbers) -> String {
    let value = value(variable, table, pool);
    match (coefficient, table) {
        (1, _) => value,
        (_, Table::Identity) => format!("{coefficient} * {value}"),
        (_, Table::Residue(_)) => format!("{coefficient} * ({value})"),
    }
}

/// What a table makes of a variable.
fn value(variable: &str, table: Table, pool: &Numbers) -> String {
    match table {
        Table::Identity => variable.to_owned(),
        Table::Residue(modulus) if pool.least() >= 0 => format!("{variable} mod {modulus}"),
        // MiniZinc's `mod` keeps the sign of a negative number.
        Table::Residue(modulus) => format!("({variable} mod {modulus} + {modulus}) mod {modulus}"),
    }
}
