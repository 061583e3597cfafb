//! Runs some of the nested loops, each on 64 partial fillings at once.
//!
//! In a *round*, every lane of one loop places its least candidate, and the results that have
//! candidates for the next loop move into its vacant lanes. A loop runs a round only when it has
//! no vacant lane, so the vectors stay full and nothing branches on a single filling.

use std::ops::Range;

use super::checks::Outlook;
use super::lanes::{LANES, Lanes, Mask, add_multiple, occupied};
use super::program::{Loop, Program};
use crate::runtime::{Budget, Stop};
use crate::simd::Kernels;
use crate::tuning::loop_walk::ROUNDS_PER_CHECK;

/// A partial filling outside the lanes.
#[derive(Hash)]
pub(super) struct Node {
    pub free: u128,
    pub candidates: u128,
    pub words: Vec<u32>,
}

pub(super) type Nodes<'a> = Box<dyn Iterator<Item = Result<Node, Stop>> + 'a>;

#[repr(align(64))]
#[derive(Clone, Copy)]
struct Words(Lanes<u32>);

#[repr(C, align(64))]
struct Block<M> {
    free: Lanes<M>,
    candidates: Lanes<M>,
    words: Vec<Words>,
}

struct Stage<'a, M> {
    parents: Block<M>,
    children: Block<M>,
    /// The parents' lanes without a candidate.
    vacant: u64,
    /// The children that wait for a lane in the next stage.
    waiting: u64,
    body: &'a Loop,
    chooses: bool,
    is_innermost: bool,
}

/// Turns the nodes that enter one loop into those that leave a later one, in a fixed order.
pub(super) struct Walk<'a, M> {
    source: Nodes<'a>,
    is_source_dry: bool,
    stages: Vec<Stage<'a, M>>,
    outlook: Outlook<M>,
    at: usize,
    /// The stages before this one have had all their nodes.
    first_busy: usize,
    rounds: u64,
    kernels: Kernels,
    budget: &'a Budget,
}

enum Pause {
    HasOutput,
    WantsInput,
    WantsClock,
    Done,
}

impl<'a, M: Mask> Walk<'a, M> {
    /// `loops` is not empty.
    pub fn new(
        program: &'a Program,
        loops: Range<usize>,
        source: Nodes<'a>,
        budget: &'a Budget,
    ) -> Self {
        let stage = |at: usize| {
            let body = &program.loops[at];
            let block = || Block {
                free: [M::NONE; LANES],
                candidates: [M::NONE; LANES],
                words: vec![Words([0; LANES]); body.factors.len()],
            };
            let (chooses, is_innermost) = (at > 0, at + 1 == program.loops.len());
            Stage {
                parents: block(),
                children: block(),
                vacant: !0,
                waiting: 0,
                body,
                chooses,
                is_innermost,
            }
        };
        Self {
            source,
            is_source_dry: false,
            stages: loops.map(stage).collect(),
            outlook: Outlook::new(),
            at: 0,
            first_busy: 0,
            rounds: 0,
            kernels: Kernels::detect(budget.options().simd),
            budget,
        }
    }

    /// The fillings that leave the program's innermost loop, weighed by their balance. The walk
    /// must end with that loop.
    pub fn count(mut self, program: &Program) -> Result<u128, Stop> {
        let mut fillings = 0;
        while let Some(stage) = self.output()? {
            let mut found = std::mem::take(&mut stage.waiting);
            fillings += u128::from(found.count_ones());
            while let Some(field) = program.balance.filter(|_| found != 0) {
                let word = stage.children.words[field.word].0[found.trailing_zeros() as usize];
                fillings += u128::from(field.read(word) > 0);
                found &= found - 1;
            }
        }
        Ok(fillings)
    }

    /// The last stage, once it has children waiting; `None` if it will have no more.
    fn output(&mut self) -> Result<Option<&mut Stage<'a, M>>, Stop> {
        loop {
            let Self { stages, outlook, at, first_busy, rounds, .. } = self;
            match advance(
                self.kernels,
                stages,
                outlook,
                (at, first_busy, rounds),
                self.is_source_dry,
            ) {
                Pause::HasOutput => return Ok(self.stages.last_mut()),
                Pause::WantsInput => self.feed()?,
                Pause::WantsClock => self.spend()?,
                Pause::Done => return self.spend().map(|()| None),
            }
        }
    }

    fn spend(&mut self) -> Result<(), Stop> {
        self.budget.spend(std::mem::take(&mut self.rounds) * LANES as u64)
    }

    fn feed(&mut self) -> Result<(), Stop> {
        let Stage { parents, vacant, .. } = &mut self.stages[0];
        while *vacant != 0 {
            let Some(node) = self.source.next().transpose()? else {
                self.is_source_dry = true;
                break;
            };
            let lane = vacant.trailing_zeros() as usize;
            *vacant &= *vacant - 1;
            parents.free[lane] = M::from_wide(node.free);
            parents.candidates[lane] = M::from_wide(node.candidates);
            for (words, word) in parents.words.iter_mut().zip(node.words) {
                words.0[lane] = word;
            }
        }
        Ok(())
    }
}

impl<M: Mask> Iterator for Walk<'_, M> {
    type Item = Result<Node, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let node = |Stage { children, waiting, body, .. }: &mut Stage<M>| {
            let lane = waiting.trailing_zeros() as usize;
            *waiting &= *waiting - 1;
            let words =
                children.words[..body.handed_on].iter().map(|words| words.0[lane]).collect();
            Node {
                free: children.free[lane].into(),
                candidates: children.candidates[lane].into(),
                words,
            }
        };
        self.output().map(|stage| stage.map(node)).transpose()
    }
}

/// Runs rounds and moves children until something is needed from outside.
fn advance<M: Mask>(
    kernels: Kernels,
    stages: &mut [Stage<M>],
    outlook: &mut Outlook<M>,
    (at, first_busy, rounds): (&mut usize, &mut usize, &mut u64),
    is_source_dry: bool,
) -> Pause {
    kernels.vectorized(
        #[inline(always)]
        || loop {
            let (above, below) = stages.split_at_mut(*at + 1);
            let stage = &mut above[*at];
            let is_draining = is_source_dry && at == first_busy;
            if stage.waiting != 0 {
                let Some(next) = below.first_mut() else { return Pause::HasOutput };
                stage.hand_on(next);
                *at += usize::from(next.vacant == 0);
            } else if stage.vacant == 0 || (is_draining && stage.vacant != !0) {
                if *rounds >= ROUNDS_PER_CHECK {
                    return Pause::WantsClock;
                }
                *rounds += 1;
                stage.round(outlook);
            } else if at > first_busy {
                *at -= 1;
            } else if !is_source_dry {
                return Pause::WantsInput;
            } else if below.is_empty() {
                return Pause::Done;
            } else {
                (*at, *first_busy) = (*at + 1, *at + 1);
            }
        },
    )
}

impl<M: Mask> Stage<'_, M> {
    #[inline(always)]
    fn round(&mut self, outlook: &mut Outlook<M>) {
        let Self { parents, children, body, .. } = self;
        let Block { free, candidates, words } = children;
        let takes = (!M::NONE).only_if(self.chooses);
        let mut numbers = [0; LANES];
        for lane in 0..LANES {
            let before = parents.candidates[lane];
            parents.candidates[lane] = before.without_least();
            numbers[lane] = before.least() as u32;
            free[lane] = parents.free[lane] ^ ((before ^ before.without_least()) & takes);
            candidates[lane] = (!M::NONE).only_if(before != M::NONE);
        }
        self.vacant = !occupied(&parents.candidates);
        for ((child, parent), &factor) in words.iter_mut().zip(&parents.words).zip(&body.factors) {
            add_multiple(&mut child.0, &parent.0, factor, &numbers);
        }
        for &(field, derivation) in &body.derived {
            derivation.place((&words[field.word].0, field), free, candidates);
        }
        if !self.is_innermost {
            for lane in 0..LANES {
                candidates[lane] = candidates[lane] & free[lane];
            }
            outlook.update(free, body.needs);
            for (field, check) in &body.checks {
                check.narrow((&words[field.word].0, *field), (free, outlook), candidates);
            }
        }
        self.waiting = occupied(candidates);
    }

    #[inline(always)]
    fn hand_on(&mut self, next: &mut Self) {
        // Constant counts let the compiler unroll the common cases.
        match self.body.handed_on {
            1 => self.move_children(next, 1),
            2 => self.move_children(next, 2),
            3 => self.move_children(next, 3),
            4 => self.move_children(next, 4),
            words => self.move_children(next, words),
        }
    }

    #[inline(always)]
    fn move_children(&mut self, next: &mut Self, words: usize) {
        let (children, parents) = (&self.children, &mut next.parents);
        let (ours, theirs) = (&children.words[..words], &mut parents.words[..words]);
        let (mut waiting, mut vacant) = (self.waiting, next.vacant);
        for _ in 0..waiting.count_ones().min(vacant.count_ones()) {
            let from = waiting.trailing_zeros() as usize % LANES;
            let to = vacant.trailing_zeros() as usize % LANES;
            (waiting, vacant) = (waiting.without_least(), vacant.without_least());
            parents.free[to] = children.free[from];
            parents.candidates[to] = children.candidates[from];
            for (theirs, ours) in theirs.iter_mut().zip(ours) {
                theirs.0[to] = ours.0[from];
            }
        }
        (self.waiting, next.vacant) = (waiting, vacant);
    }
}
