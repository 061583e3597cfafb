//! Counts overlapping groups by nested loops over the null space of their sums.
//!
//! A few cells are chosen, and the others follow from them ([`forms`]). The [`planner`] looks for
//! the order that makes the least work. Its [`plan`] visits one filling of each symmetric set, and
//! finds each loop's candidates as a mask, by [`checks`] on running sums. A [`walk`] runs the loops
//! in vector [`lanes`].

mod checks;
mod figure;
mod forms;
mod lanes;
mod listed;
mod plan;
mod planner;
mod program;
mod relations;
mod survey;
mod walk;

use std::hash::Hash;
use std::iter;
use std::ops::Range;

use num_bigint::BigUint;

use self::figure::Figure;
use self::forms::Forms;
pub(in crate::count) use self::listed::ListedLoops;
use self::survey::Survey;
use self::walk::{Node, Nodes, Walk};
use super::cut::Cut;
use super::ledger::Divisible;
use super::share::Share;
use crate::count::system::System;
use crate::runtime::{Budget, Stop};
use crate::tuning::loops::{MAX_GROUPS, MAX_PIECE, NODES_PER_SHARE, PIECE_WORK, PIECES};

/// Evaluates `work` with `M` as the narrowest mask that holds the `pool`.
macro_rules! in_narrowest {
    ($pool:expr, $M:ident => $work:expr) => {
        if u32::try_from($pool).is_ok() {
            type $M = u32;
            $work
        } else if u64::try_from($pool).is_ok() {
            type $M = u64;
            $work
        } else {
            type $M = u128;
            $work
        }
    };
}

/// A count that is planned and ready to run.
pub(super) struct Loops {
    survey: Survey,
    forms: Forms,
    pool: u128,
    multiplicity: BigUint,
}

/// Nodes that enter the loop `at`.
#[derive(Hash)]
pub(super) struct Piece {
    at: usize,
    nodes: Vec<Node>,
}

impl Loops {
    /// Plans the count, spending little of its work or of a `rival` method's. `None` if the
    /// numbers do not fit a mask, or the sums lead to large coefficients.
    pub(super) fn plan(
        system: &System,
        share: Share,
        rival: f64,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        if !Self::may_suit(system) {
            return Ok(None);
        }
        let Some(figure) = Figure::new(system, budget)? else { return Ok(None) };
        Self::of(&figure, share, rival, budget)
    }

    fn may_suit(system: &System) -> bool {
        system.numbers[system.numbers.len() - 1] < i64::from(u128::BITS)
            && system.groups.len() <= MAX_GROUPS
    }

    fn of(
        figure: &Figure,
        share: Share,
        rival: f64,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let (pool, multiplicity) = (figure.pool(), figure.symmetries().clone());
        let planned =
            in_narrowest!(pool, M => planner::plan::<M>(figure, share.of(), rival, budget)?);
        Ok(planned.map(|(survey, forms)| Self { survey, forms, pool, multiplicity }))
    }

    /// The work that the count may take, which is more than expected where the sample was thin.
    pub(super) fn feared_work(&self) -> f64 {
        self.survey.feared()
    }

    /// The first loop from `from` on that so many `nodes` enter, or else the one that most do.
    fn cut(&self, from: usize, nodes: f64) -> usize {
        let entering = &self.survey.entering;
        let most = entering[from..].iter().fold(0.0, |most, &count| count.max(most));
        (from..entering.len()).find(|&at| entering[at] >= nodes.min(most)).unwrap_or(from)
    }

    /// The stages in which a share picks its nodes, each with the loops that run before it.
    fn stages(&self, share: Share) -> Vec<(Share, Range<usize>)> {
        let (mut from, mut shares) = (0, 1.0);
        let stage = |stage: Share| {
            shares *= f64::from(stage.of());
            let loops = from..self.cut(from, NODES_PER_SHARE * shares);
            from = loops.end;
            (stage, loops)
        };
        share.in_two_stages().into_iter().filter(|&it| it != Share::WHOLE).map(stage).collect()
    }

    /// What enters the outermost loop.
    fn root(&self) -> Nodes<'_> {
        let Survey { is_void, program, .. } = &self.survey;
        let root = Node { free: self.pool, candidates: 1, words: program.start.clone() };
        Box::new((!is_void).then_some(Ok(root)).into_iter())
    }

    fn through<'a>(
        &'a self,
        loops: Range<usize>,
        nodes: Nodes<'a>,
        budget: &'a Budget,
    ) -> Nodes<'a> {
        if loops.is_empty() {
            return nodes;
        }
        in_narrowest!(self.pool, M => Box::new(Walk::<M>::new(&self.survey.program, loops, nodes, budget)))
    }
}

impl Divisible for Loops {
    type Piece = Piece;

    fn outline(&self) -> impl Hash {
        (&self.survey.program, self.pool, &self.multiplicity)
    }

    fn work(&self) -> f64 {
        self.survey.work()
    }

    fn multiplicity(&self) -> &BigUint {
        &self.multiplicity
    }

    /// Every share runs the outermost loops and keeps its own nodes, then cuts those finer.
    fn pieces<'a>(
        &'a self,
        share: Share,
        cut: &'a Cut,
        budget: &'a Budget,
    ) -> Result<(f64, impl Iterator<Item = Result<Piece, Stop>>), Stop> {
        let entering = &self.survey.entering;
        let (shares, work) = (f64::from(share.of()), self.work());
        let pieces = work / (work / shares / PIECES).clamp(PIECE_WORK.0, PIECE_WORK.1);
        let (mut own, mut shared_at) = (self.root(), 0);
        cut.note(&share.sample().map(|share| self.stages(share)));
        for (index, (stage, loops)) in self.stages(share).into_iter().enumerate() {
            shared_at = loops.end;
            // Only the nodes of the first stage are seen by every share.
            let nodes = self.through(loops, own, budget).inspect(move |node| {
                node.iter().filter(|_| index == 0).for_each(|node| cut.note(node));
            });
            own = Box::new(stage.pick(nodes));
        }
        let at = self.cut(shared_at, pieces);
        let size = (entering[at] / pieces).ceil().clamp(1.0, MAX_PIECE);
        let mut nodes = self.through(shared_at..at, own, budget);
        let piece = move || match nodes.by_ref().take(size as usize).collect::<Result<Vec<_>, _>>()
        {
            Ok(nodes) if nodes.is_empty() => None,
            nodes => Some(nodes.map(|nodes| Piece { at, nodes })),
        };
        Ok((entering[at] / size / shares, iter::from_fn(piece)))
    }

    fn fillings(&self, Piece { at, nodes }: Piece, budget: &Budget) -> Result<u128, Stop> {
        let (program, nodes) = (&self.survey.program, Box::new(nodes.into_iter().map(Ok)));
        in_narrowest!(self.pool, M => Walk::<M>::new(program, at..program.loops.len(), nodes, budget).count(program))
    }
}
