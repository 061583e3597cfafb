//! The catalogue as a list.

use serde::Serialize;

use super::diagrams::{DIAGRAMS, Diagram};
use super::family::{MEMBERS, Member};
use super::{YUKGODO, shapes, spelling_key};
use model::{Puzzle, PuzzleError};

/// One named puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, with its recorded filling if it has one.
    pub puzzle: Puzzle,
    /// The part of the catalogue in which it stands.
    pub kind: Kind,
    /// Its names besides the three that the puzzle carries.
    pub aliases: Vec<String>,
    /// How a diagram of the Gusuryak is traditionally drawn.
    pub arrangement: Option<String>,
}

/// A part of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// `gakdeuk` and its extensions to the sphere and to four dimensions.
    Family,
    /// A diagram of the Gusuryak whose groups share no cell.
    Separate,
    /// A diagram of the Gusuryak whose groups share cells.
    Shared,
    /// A square of the Gusuryak.
    Square,
}

impl Entry {
    /// Whether `text` is part of one of its names, whatever the letter case and spacing.
    pub fn matches(&self, text: &str) -> bool {
        let (key, about) = (spelling_key(text), self.puzzle.about());
        let others = about.hangul.iter().chain(&about.hanja).chain(&self.aliases);
        let mut names = others.map(String::as_str).chain([self.puzzle.name()]);
        names.any(|name| spelling_key(name).contains(&key))
    }
}

/// Every named puzzle once, kind by kind.
///
/// ```
/// let entries = cover::catalogue::entries();
/// assert!(entries.iter().any(|entry| entry.matches("지수귀문")));
/// ```
pub fn entries() -> Vec<Entry> {
    let in_family = |diagram: &&Diagram| MEMBERS.iter().any(|member| member.name == diagram.name);
    let diagrams = DIAGRAMS.iter().filter(|diagram| !in_family(diagram)).map(of_diagram);
    let entries: Result<Vec<_>, _> =
        MEMBERS.iter().map(of_member).chain(diagrams).chain([yukgodo()]).collect();
    let mut entries = entries.expect("a test builds every entry");
    entries.sort_by_key(|entry| entry.kind);
    entries
}

fn of_member(member: &Member) -> Result<Entry, PuzzleError> {
    let entry = match DIAGRAMS.iter().find(|diagram| diagram.name == member.name) {
        Some(diagram) => Entry { kind: Kind::Family, ..of_diagram(diagram)? },
        None => {
            let puzzle = member.puzzle()?;
            Entry { puzzle, kind: Kind::Family, aliases: Vec::new(), arrangement: None }
        }
    };
    Ok(entry)
}

fn yukgodo() -> Result<Entry, PuzzleError> {
    let aliases = vec![YUKGODO[1].into()];
    Ok(Entry { puzzle: shapes::yukgodo()?, kind: Kind::Shared, aliases, arrangement: None })
}

fn of_diagram(diagram: &Diagram) -> Result<Entry, PuzzleError> {
    let puzzle = diagram.recorded()?;
    let kind = match (diagram.is_square(), puzzle.has_shared_cells()) {
        (true, _) => Kind::Square,
        (false, true) => Kind::Shared,
        (false, false) => Kind::Separate,
    };
    let arrangement = Some(diagram.arrangement.clone());
    Ok(Entry { puzzle, kind, aliases: diagram.aliases.clone(), arrangement })
}
