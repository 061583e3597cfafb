//! Looks for any proof, the plain kinds first, and then makes it as short as the work allows.

use model::proof::{Argument, Multipliers, Premises, Proof};

use super::prover::{Combination, Draft, Prover, Stage};
use crate::runtime::Meter;

/// The verifier lists every blank, so in a larger puzzle it is asked only if nothing else serves.
const MOST_CELLS_VERIFIED_FIRST: usize = 100_000;
/// Every choice of so many groups is tried, each added or subtracted.
const MOST_CHOSEN: usize = 5;

/// The work for finding a proof, and then for shortening it.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub finding: u64,
    pub shortening: u64,
}

/// The simplest proof that turns up among the `usable` groups. `hint` is a combination that a search
/// has reported, which may take forced sums for granted.
pub(super) fn simplest(
    bare: Premises,
    usable: Vec<usize>,
    hint: &[(usize, i64)],
    effort: Effort,
) -> Option<Proof> {
    let mut prover = Prover { bare, usable, meter: Meter::new(effort.finding) };
    let start = prover.start();
    let givens = start.premises.givens();
    let has_givens = givens.iter().any(Option::is_some);
    // Two groups make a short enough proof where puzzles come by the thousand.
    if let ([(_, 1), (_, -1)], false) = (hint, has_givens)
        && let Some(draft) = prover.add(&start, hint.to_vec())
    {
        return Some(prover.upright(&draft).unwrap_or(draft).proof);
    }
    let is_early = givens.len() <= MOST_CELLS_VERIFIED_FIRST;
    let broken = |prover: &mut Prover<'_>| {
        has_givens.then(|| prover.argue(&prover.start(), Argument::Givens))?.map(|it| it.proof)
    };
    let mut fault = is_early.then(|| broken(&mut prover)).flatten();
    if let Some(proof) = fault.take_if(|it| it.groups().is_empty()) {
        return Some(proof);
    }
    // A wrong total is the cause of whatever else is wrong.
    let covers = prover.covers();
    let mut by_cover = None;
    for cover in &covers {
        match prover.add(&start, cover.clone()) {
            Some(draft) if draft.proof.is_total() => return Some(draft.proof),
            draft => by_cover = by_cover.or(draft),
        }
    }
    // The verifier does not say which other groups it took an unknown sum from.
    let is_shared =
        |&group: &usize| start.premises.stated(group).is_ok_and(|it| !it.unknowns.is_empty());
    if let Some(proof) = fault.take_if(|it| !it.groups().iter().any(is_shared)) {
        return Some(proof);
    }
    prover.meter = Meter::new(effort.finding);
    let stages: Vec<Stage> =
        [Some(start), prover.bounding_sums(&covers)].into_iter().flatten().collect();
    let hinted = stages.iter().find_map(|stage| prover.add(stage, hint.to_vec()));
    let found = hinted.into_iter().chain(by_cover).min_by_key(Draft::cost);
    let Some(draft) = found.or_else(|| prover.find(&stages, &covers, has_givens)) else {
        return if is_early { fault } else { broken(&mut prover) };
    };
    prover.meter = Meter::new(effort.shortening);
    let draft = prover.shorten(draft, &stages);
    Some(prover.upright(&draft).unwrap_or(draft).proof)
}

impl<'a> Prover<'a> {
    fn find(
        &mut self,
        stages: &[Stage<'a>],
        covers: &[Combination],
        has_givens: bool,
    ) -> Option<Draft<'a>> {
        let (last, usable) = (stages.last()?, self.usable.clone());
        let share = self.meter.left().max(0).unsigned_abs() / 8;
        self.within(share, |it| it.by_choosing(last, 1))
            .or_else(|| {
                stages
                    .get(1)
                    .and_then(|stage| covers.iter().find_map(|it| self.add(stage, it.clone())))
            })
            .or_else(|| self.within(share, |it| it.by_crowding(&stages[0])))
            .or_else(|| self.within(2 * share, |it| it.by_quotas(last)))
            .or_else(|| self.within(share / 4, |it| has_givens.then(|| it.by_choosing(last, 2))?))
            .or_else(|| {
                stages
                    .iter()
                    .find_map(|stage| self.within(3 * share, |it| it.combine(stage, &usable)))
            })
            .or_else(|| self.within(share, |it| it.by_outliers(last)))
            .or_else(|| self.within(share, |it| it.by_homeless(last)))
    }

    fn within<T>(&mut self, units: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.meter, Meter::new(units));
        let answer = work(self);
        let used = Meter::new(units).left() - std::mem::replace(&mut self.meter, outer).left();
        self.meter.burn(used as usize);
        answer
    }

    fn shorten(&mut self, draft: Draft<'a>, stages: &[Stage<'a>]) -> Draft<'a> {
        let half = self.meter.left().unsigned_abs() / 2;
        let mut best = self.within(half, |it| it.thinned(draft));
        for count in 1..=MOST_CHOSEN {
            for stage in stages {
                let steps = stage.steps.iter().map(|it| it.groups.len()).min().unwrap_or(0);
                let is_shorter =
                    (count.max(steps), stage.steps.len().min(1), count as u128) < best.cost();
                if let Some(draft) = is_shorter.then(|| self.by_choosing(stage, count)).flatten() {
                    let draft = self.without_idle_steps(draft);
                    best = std::cmp::min_by_key(best, draft, Draft::cost);
                }
            }
        }
        best
    }

    /// The same proof with its signs changed, if it subtracts more blanks than it adds.
    fn upright(&mut self, draft: &Draft<'a>) -> Option<Draft<'a>> {
        let (premises, multipliers) = (&draft.stage.premises, draft.proof.multipliers()?);
        let equation = premises.reduced(premises.added_up(multipliers).ok()?).ok()?;
        let balance: i64 = equation.cells.iter().map(|term| term.1.signum()).sum();
        let groups = multipliers.groups.iter().map(|&(group, times)| (group, -times)).collect();
        let opposite = Multipliers { groups, pool: -multipliers.pool };
        (balance < 0).then(|| self.argue(&draft.stage, Argument::Sums(opposite)))?
    }

    /// Drops each group, or lowers its multiple, where the others can do without.
    fn thinned(&mut self, draft: Draft<'a>) -> Draft<'a> {
        let mut best = self.without_idle_steps(draft);
        for group in best.proof.groups().to_vec().into_iter().rev() {
            if self.meter.is_empty() {
                break;
            } else if best.proof.groups().binary_search(&group).is_err() {
                continue;
            }
            let others = |groups: &[usize]| -> Vec<usize> {
                groups.iter().copied().filter(|&it| it != group).collect()
            };
            let stage = &best.stage;
            self.burn(10 * best.proof.groups().len());
            let shorter = match &best.argument {
                Argument::Sums(multipliers) => {
                    let kept = multipliers.groups.iter().copied().filter(|term| term.0 != group);
                    self.add(stage, kept.collect())
                        .or_else(|| self.combine(stage, &others(best.proof.groups())))
                }
                &Argument::Outliers { ref groups, modulus } => {
                    self.argue(stage, Argument::Outliers { groups: others(groups), modulus })
                }
                &Argument::Quota { ref groups, residue } => {
                    self.argue(stage, Argument::Quota { groups: others(groups), residue })
                }
                Argument::Givens | Argument::Crowded(_) | Argument::Homeless(_) => None,
            };
            if let Some(shorter) = shorter {
                let shorter = self.without_idle_steps(shorter);
                best = std::cmp::min_by_key(best, shorter, Draft::cost);
            }
        }
        best
    }

    fn without_idle_steps(&mut self, mut draft: Draft<'a>) -> Draft<'a> {
        for index in (0..draft.stage.steps.len()).rev() {
            let mut steps = draft.stage.steps.clone();
            steps.remove(index);
            let shorter =
                self.after(steps).and_then(|stage| self.argue(&stage, draft.argument.clone()));
            draft = shorter.unwrap_or(draft);
        }
        draft
    }

    /// Tries each choice of `count` groups, each added or subtracted.
    fn by_choosing(&mut self, stage: &Stage<'a>, count: usize) -> Option<Draft<'a>> {
        self.choose(stage, count, 0, &mut Vec::new())
    }

    fn choose(
        &mut self,
        stage: &Stage<'a>,
        count: usize,
        from: usize,
        chosen: &mut Combination,
    ) -> Option<Draft<'a>> {
        if chosen.len() == count {
            return self.add(stage, chosen.clone());
        }
        for position in from..self.usable.len() {
            for sign in [1, -1].into_iter().take(chosen.len() + 1) {
                if self.meter.is_empty() {
                    return None;
                }
                self.meter.burn(10);
                chosen.push((self.usable[position], sign));
                if let Some(draft) = self.choose(stage, count, position + 1, chosen) {
                    return Some(draft);
                }
                chosen.pop();
            }
        }
        None
    }
}
