//! A linear Coxeter diagram of a finite group, and the arithmetic of its subgroups.

use std::ops::Range;

use crate::{Error, MAX_DIMENSION};

/// A set of nodes: bit `i` stands for node `i`.
pub(super) type Nodes = u32;

/// A row of mirrors. Neighbours meet at π over their mark, and all others at right angles.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    /// `marks[i]` joins nodes `i` and `i + 1`; 2 means that no branch does.
    marks: Vec<usize>,
    /// The mirrors that the first vertex lies off.
    rings: Nodes,
}

impl Diagram {
    /// Accepts a finite group with a ring in each connected part. Marks are at least 2.
    pub(super) fn new(marks: Vec<usize>, rings: Nodes) -> Result<Self, Error> {
        if marks.len() >= MAX_DIMENSION {
            return Err(Error::TooManyDimensions);
        }
        let diagram = Self { marks, rings };
        diagram.group_order(diagram.all()).ok_or(Error::Infinite)?;
        if diagram.spans_element(diagram.all()) { Ok(diagram) } else { Err(Error::NoRing) }
    }

    pub(super) fn dimension(&self) -> usize {
        self.marks.len() + 1
    }

    pub(super) fn all(&self) -> Nodes {
        (1 << self.dimension()) - 1
    }

    pub(super) fn is_ringed(&self, node: usize) -> bool {
        self.rings & 1 << node != 0
    }

    /// The order of the product of two different mirrors.
    pub(super) fn mark(&self, a: usize, b: usize) -> usize {
        if a.abs_diff(b) == 1 { self.marks[a.min(b)] } else { 2 }
    }

    /// The marks inside a connected part.
    pub(super) fn marks(&self, part: &Range<usize>) -> &[usize] {
        &self.marks[part.start..part.end - 1]
    }

    /// The connected parts of a set of nodes, from left to right.
    pub(super) fn parts(&self, mut nodes: Nodes) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let start = members(nodes).next()?;
            let mut end = start + 1;
            while nodes & 1 << end != 0 && self.marks[end - 1] > 2 {
                end += 1;
            }
            nodes &= Nodes::MAX << end;
            Some(start..end)
        })
    }

    /// Whether these mirrors sweep the first vertex through as many dimensions as they number.
    pub(super) fn spans_element(&self, nodes: Nodes) -> bool {
        self.parts(nodes).all(|mut part| part.any(|node| self.is_ringed(node)))
    }

    /// The mirrors that carry the element which `nodes` spans onto itself: its own, and the
    /// unringed ones at right angles to all of those.
    pub(super) fn stabiliser(&self, nodes: Nodes) -> Nodes {
        let is_apart = |&other: &usize| members(nodes).all(|node| self.mark(node, other) == 2);
        let idle = members(self.all() & !self.rings).filter(is_apart);
        idle.fold(nodes, |set, node| set | 1 << node)
    }

    /// How many copies of the element that `nodes` spans the figure has.
    pub(super) fn copies(&self, nodes: Nodes) -> f64 {
        let orders = self.group_order(self.all()).zip(self.group_order(self.stabiliser(nodes)));
        orders.map_or(f64::INFINITY, |(group, stabiliser)| (group / stabiliser).round())
    }

    /// The order of the group that these mirrors generate, by Coxeter's list of the finite ones.
    /// It is a float because it only meets a limit, and may be far beyond any integer type.
    fn group_order(&self, nodes: Nodes) -> Option<f64> {
        let factorial = |n: usize| (1..=n).map(|factor| factor as f64).product::<f64>();
        let all_threes = |marks: &[usize]| marks.iter().all(|&mark| mark == 3);
        let order = |part: Range<usize>| match self.marks(&part) {
            [mark] => Some(2.0 * *mark as f64),
            [5, 3] | [3, 5] => Some(120.0),
            [5, 3, 3] | [3, 3, 5] => Some(14_400.0),
            [3, 4, 3] => Some(1152.0),
            marks if all_threes(marks) => Some(factorial(part.len() + 1)),
            [4, rest @ ..] | [rest @ .., 4] if all_threes(rest) => {
                Some(factorial(part.len()) * f64::from(1 << part.len()))
            }
            _ => None,
        };
        self.parts(nodes).map(order).product()
    }
}

/// The nodes of a set, from left to right.
pub(super) fn members(mut nodes: Nodes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let node = (nodes != 0).then(|| nodes.trailing_zeros() as usize)?;
        nodes &= nodes - 1;
        Some(node)
    })
}
