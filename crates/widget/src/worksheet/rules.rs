//! What a worksheet asks of the pupil. Paper cannot light a group up, so where the diagram does
//! not show at a glance which cells make each sum, the sums are written out.

use cover::{Group, Numbers, Puzzle, Residues, Target};
use messages::{Message, message};

use crate::Scene;
use crate::numerals::{signed, span};
use crate::scene::Shape;

pub(super) struct Rules {
    pub instruction: Message,
    /// Sums and conditions, in which the blanks go by their labels.
    pub lines: Vec<String>,
    /// The blanks that those lines speak of, and their labels.
    pub labels: Vec<(usize, String)>,
}

impl Rules {
    pub fn of(puzzle: &Puzzle, scene: &Scene) -> Self {
        let groups = puzzle.groups();
        let shared_residues = shared(groups, Group::residues);
        let in_sight = kind_in_sight(puzzle, scene).filter(|_| shared_residues.is_some());
        let mut sentences = vec![task(puzzle, in_sight.as_ref())];
        if in_sight.is_some() && groups.iter().any(|group| group.center().is_some()) {
            sentences.push(message!(worksheet.centre));
        }
        sentences.extend(shared_residues.flatten().map(|residues| {
            let Residues { modulus, from, to } = residues;
            message!(worksheet.residues, modulus, times = span(from.into(), to.into()), most = to)
        }));

        let is_blank = |cell: usize| puzzle.cells()[cell].is_none();
        let limited: Vec<_> = puzzle.allowed().iter().filter(|(cell, _)| is_blank(*cell)).collect();
        let mut spoken_of: Vec<usize> = match in_sight {
            Some(_) => limited.iter().map(|(cell, _)| *cell).collect(),
            None => (0..puzzle.cells().len()).filter(|&cell| is_blank(cell)).collect(),
        };
        spoken_of.sort_unstable();
        let label = |cell: usize| match (puzzle.cells()[cell], puzzle.cell_names()) {
            (Some(value), _) => signed(value),
            (None, Some(names)) => names[cell].clone(),
            (None, None) => letters(spoken_of.partition_point(|&other| other < cell)),
        };

        let mut lines = Vec::new();
        if in_sight.is_none() {
            let open = groups.iter().filter(|group| group.cells().iter().any(|&at| is_blank(at)));
            lines.extend(open.map(|group| equation(group, label, shared_residues.is_none())));
        }
        if lines.iter().any(|line| line.ends_with('×')) {
            sentences.push(message!(worksheet.residues_key));
        }
        if !limited.is_empty() {
            sentences.push(message!(worksheet.allowed_key));
        }
        lines
            .extend(limited.iter().map(|(cell, some)| format!("{} ∈ {}", label(*cell), set(some))));

        let labels = spoken_of.iter().map(|&cell| (cell, label(cell))).collect();
        Self { instruction: Message::join(sentences, " "), lines, labels }
    }
}

/// What the groups are called, if the diagram shows plainly which they are and what they add up to.
fn kind_in_sight(puzzle: &Puzzle, scene: &Scene) -> Option<Message> {
    let groups = puzzle.groups();
    let is_tagged = groups.iter().all(|group| group.sum().is_some());
    let has_one_sum = shared(groups, Group::target).is_some();
    if !scene.groups_overlap() {
        return (is_tagged || has_one_sum).then(|| message!(worksheet.cluster));
    }
    if !has_one_sum || scene.dim > 2 || scene.groups.iter().any(|group| group.shape != Shape::Line)
    {
        return None;
    }
    if !scene.view.tiles {
        return Some(message!(worksheet.line));
    }
    let families: Vec<_> = puzzle.families().iter().map(|family| &*family.name).collect();
    match families[..] {
        ["row", "column"] => Some(message!(worksheet.row_and_column)),
        ["row", "column", "diagonal"] if puzzle.families()[2].groups.len() == 2 => {
            Some(message!(worksheet.with_diagonals))
        }
        _ => None,
    }
}

fn task(puzzle: &Puzzle, in_sight: Option<&Message>) -> Message {
    let fill = match puzzle.has_spare_numbers() {
        false => message!(worksheet.fill),
        true => message!(worksheet.fill_with_spares),
    };
    let Some(what) = in_sight else { return message!(worksheet.sums_below, fill) };
    match shared(puzzle.groups(), Group::target) {
        Some(Target::Exact(sum)) => message!(worksheet.exact, fill, what, sum = signed(sum)),
        Some(Target::Range { from, to }) => {
            message!(worksheet.within, fill, what, from = signed(from), to = signed(to))
        }
        Some(_) => message!(worksheet.same, fill, what),
        None => message!(worksheet.beside, fill, what),
    }
}

/// Such as `20 + A + B + 2 = 42`.
fn equation(group: &Group, label: impl Fn(usize) -> String, with_residues: bool) -> String {
    let term = |&cell: &usize| match label(cell) {
        negative if negative.starts_with('−') => format!("({negative})"),
        other => other,
    };
    let terms = group.cells().iter().map(term).collect::<Vec<_>>().join(" + ");
    let sum = match group.target() {
        Target::Exact(sum) => format!("{terms} = {}", signed(sum)),
        Target::Range { from, to } => format!("{} ≤ {terms} ≤ {}", signed(from), signed(to)),
        Target::Named(name) => format!("{terms} = {name}"),
        _ => format!("{terms} = ★"),
    };
    match group.residues().filter(|_| with_residues) {
        Some(Residues { modulus, from, to }) => {
            format!("{sum}; mod {modulus}: {}×", span(from.into(), to.into()))
        }
        None => sum,
    }
}

/// What all the groups have in common, if they do.
fn shared<'a, T: PartialEq>(groups: &'a [Group], of: impl Fn(&'a Group) -> T) -> Option<T> {
    let first = of(groups.first()?);
    groups.iter().all(|group| of(group) == first).then_some(first)
}

fn set(numbers: &Numbers) -> String {
    let run = |(from, to): (i64, i64)| match to - from {
        0 => signed(from),
        1 => format!("{}, {}", signed(from), signed(to)),
        _ => format!("{}, …, {}", signed(from), signed(to)),
    };
    format!("{{{}}}", numbers.runs().into_iter().map(run).collect::<Vec<_>>().join(", "))
}

/// A, B, …, Z, AA, AB, …, without I and O, which look like digits.
fn letters(index: usize) -> String {
    const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
    let head = (index / ALPHABET.len()).checked_sub(1).map(letters).unwrap_or_default();
    format!("{head}{}", char::from(ALPHABET[index % ALPHABET.len()]))
}
