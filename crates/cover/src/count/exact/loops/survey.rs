//! Tries an order of the cells on a random sample, to size its loops and choose their checks.
//!
//! The sample goes through the loops as a whole, and is thinned to its size before each. Work is
//! in units of about a nanosecond with vectors, whatever the processor, so all choose alike.

use super::checks::{Check, Needs, Outlook};
use super::figure::Figure;
use super::forms::{Form, Forms};
use super::lanes::{Field, LANES, Lanes, Mask};
use super::plan::{Plan, Step};
use super::program::{Loop, Program};
use super::relations::{Relation, pairs};
use crate::runtime::Rng;
use crate::simd::Kernels;
use crate::tuning::survey::{CANDIDATE, MOVE, PASS, ROUND, UNSEEN_GROWTH, WORD_MOVE};

pub(super) struct Survey {
    /// See [`Plan::is_void`].
    pub is_void: bool,
    pub program: Program,
    /// For each loop, about how many fillings enter it, and its own work.
    pub entering: Vec<f64>,
    pub works: Vec<f64>,
    /// What the work may be beyond that, where few of the sample lived to show it.
    pub doubt: f64,
    /// The relations that some loop checks.
    pub used: Vec<Relation>,
}

/// What a survey is made of, and has cost.
pub(super) struct Surveyor<'a> {
    pub figure: &'a Figure<'a>,
    pub kernels: Kernels,
    pub rng: Rng,
    pub spent: f64,
}

/// 64 fillings of the sample.
struct Block<M> {
    free: Lanes<M>,
    candidates: Lanes<M>,
    /// The number that each step has chosen.
    numbers: Vec<Lanes<u32>>,
    outlook: Outlook<M>,
}

impl Surveyor<'_> {
    /// `None` if the work is seen to pass `limit`, or the forms are too large.
    pub fn survey<M: Mask>(
        &mut self,
        forms: &Forms,
        relations: &[Relation],
        size: usize,
        limit: f64,
    ) -> Option<Survey> {
        let (mut plan, order) = (Plan::new::<M>(self.figure, forms)?, forms.order());
        let mut root = Block::<M>::empty(1);
        root.free[0] = M::from_wide(self.figure.pool());
        root.candidates[0] = (!M::NONE).only_if(!plan.is_void);
        // Each lane of the sample stands for `weight` fillings.
        let (mut sample, mut weight) = (vec![root], 1.0);
        let (mut tried, mut entering) = (vec![1.0], vec![1.0]);
        let (mut variances, mut unseen) = (vec![0.0], 0.0);
        let mut is_used = vec![false; relations.len()];
        for at in 1..plan.steps.len() {
            let open = &order[order.partition_point(|&cell| forms.cells[cell].step() < at)..];
            let reaches = relations.iter().enumerate();
            let mut extras: Vec<_> = reaches
                .filter_map(|(index, relation)| {
                    Some((relation.reach::<M>(forms, open)?, Some(index)))
                })
                .collect();
            extras.extend(pairs(forms, open, at).into_iter().map(|pair| (pair, None)));
            let checks: Vec<_> = extras.iter().map(|extra| &extra.0).collect();
            let passes =
                plan.steps[at - 1].derived.len() + plan.steps[at].checks.len() + 3 * checks.len();
            self.spent += (sample.len() * LANES) as f64 * (25.0 + M::COST * passes as f64 * 0.5)
                + 400.0 * (checks.len() + open.len()) as f64;
            let lanes = tried[at - 1] / weight;
            for index in self.kernels.vectorized(
                #[inline(always)]
                || sift(&mut sample, &plan.steps[at - 1..=at], &checks, lanes),
            ) {
                let (check, relation) = &extras[index];
                plan.steps[at].checks.push(check.clone());
                relation.iter().for_each(|&relation| is_used[relation] = true);
            }
            let sets = || sample.iter().flat_map(|block| block.candidates);
            let children: u32 = sets().map(M::len).sum();
            let living = sets().filter(|&set| set != M::NONE).count() as f64;
            let chance = (1.0 - 1.0 / weight) * (1.0 / living.max(1.0) - 1.0 / lanes.max(1.0));
            variances.push(variances[at - 1] + chance.max(0.0));
            if living == 0.0 && lanes > 0.0 {
                unseen =
                    (at..plan.steps.len()).fold(weight - 1.0, |nodes, _| nodes * UNSEEN_GROWTH);
            }
            entering.push(weight * living);
            tried.push(weight * f64::from(children));
            if tried.iter().sum::<f64>() * M::COST * (ROUND + 4.0 * PASS) > limit {
                return None;
            }
            let kept = children.min((size * LANES) as u32);
            weight *= f64::from(children.max(1)) / f64::from(kept.max(1));
            sample = thinned(&sample, children, kept, &mut self.rng);
        }
        let program = Program::new(&plan, self.figure.greatest())?;
        let work = |(at, body): (usize, &Loop)| {
            let checks: f64 = body.checks.iter().map(|(_, check)| passes(check)).sum();
            let passes = checks + rows(body.needs) + body.derived.len() as f64;
            let round = M::COST * (ROUND + PASS * passes) + PASS / 2.0 * body.factors.len() as f64;
            let moved = entering.get(at + 1).unwrap_or(&0.0);
            tried[at] * round + moved * (MOVE + WORD_MOVE * body.handed_on as f64)
        };
        let works: Vec<f64> = program.loops.iter().enumerate().map(work).collect();
        if works.iter().sum::<f64>() > limit {
            return None;
        }
        let doubts = works.iter().zip(variances).map(|(work, it)| work * (it.sqrt() + 8.0 * it));
        let doubt = unseen + doubts.sum::<f64>();
        let used = relations.iter().zip(is_used).filter(|pair| pair.1).map(|pair| pair.0.clone());
        Some(Survey {
            is_void: plan.is_void,
            program,
            entering,
            works,
            doubt,
            used: used.collect(),
        })
    }
}

impl Survey {
    pub fn work(&self) -> f64 {
        self.works.iter().sum()
    }

    pub fn feared(&self) -> f64 {
        self.work() + self.doubt
    }
}

fn passes(check: &Check) -> f64 {
    match check {
        Check::Reach(reach) => 2.0 + 0.5 * reach.terms.len() as f64,
        _ => 1.0,
    }
}

fn rows(needs: Needs) -> f64 {
    (needs.totals[0] + needs.totals[1] + usize::from(needs.mirror)) as f64
}

/// Ends one step and finds the candidates of the next, in a sample that fills so many `lanes`.
/// Also applies those of the `extras` that save more than they cost, and returns their indices.
#[inline(always)]
fn sift<M: Mask>(
    sample: &mut [Block<M>],
    steps: &[Step],
    extras: &[&(Form, Check)],
    lanes: f64,
) -> Vec<usize> {
    let mut needs =
        steps[1].checks.iter().fold(Needs::default(), |needs, (_, check)| needs.with(check));
    let all_needs = extras.iter().fold(needs, |needs, (_, check)| needs.with(check));
    let mut passing = vec![Vec::new(); extras.len()];
    for block in sample.iter_mut() {
        for (form, derivation) in &steps[0].derived {
            let sums = (&block.values(form), Field::WHOLE_WORD);
            derivation.place(sums, &mut block.free, &mut block.candidates);
        }
        for lane in 0..LANES {
            block.candidates[lane] = block.candidates[lane] & block.free[lane];
        }
        block.outlook.update(&block.free, all_needs);
        for check in &steps[1].checks {
            block.candidates = block.passing(check);
        }
        for (passing, check) in passing.iter_mut().zip(extras) {
            passing.push(block.passing(check));
        }
    }
    let mut by_gain = Vec::new();
    for (index, passing) in passing.iter().enumerate() {
        by_gain.push((removed(sample, passing), index));
    }
    by_gain.sort_unstable_by(|a, b| b.cmp(a));
    let mut taken = Vec::new();
    for (_, index) in by_gain {
        let check = &extras[index].1;
        // One pass more stands for the check's field, which all outer loops must carry.
        let cost = PASS * (passes(check) + 1.0 + rows(needs.with(check)) - rows(needs));
        if f64::from(removed(sample, &passing[index])) * CANDIDATE > lanes * cost {
            for (block, passing) in sample.iter_mut().zip(&passing[index]) {
                for (set, &passing) in block.candidates.iter_mut().zip(passing) {
                    *set = *set & passing;
                }
            }
            needs = needs.with(check);
            taken.push(index);
        }
    }
    taken
}

#[inline(always)]
fn removed<M: Mask>(sample: &[Block<M>], passing: &[Lanes<M>]) -> u32 {
    let mut removed = 0_u32;
    for (block, passing) in sample.iter().zip(passing) {
        for (&set, &passing) in block.candidates.iter().zip(passing) {
            removed = removed.wrapping_add((set & !passing).len());
        }
    }
    removed
}

/// Places `kept` of the sample's `children` candidates, one from each equal stretch of them.
fn thinned<M: Mask>(sample: &[Block<M>], children: u32, kept: u32, rng: &mut Rng) -> Vec<Block<M>> {
    let steps = sample.first().map_or(0, |block| block.numbers.len());
    let mut next: Vec<_> =
        (0..(kept as usize).div_ceil(LANES)).map(|_| Block::empty(steps + 1)).collect();
    let stretch = f64::from(children) / f64::from(kept);
    let (mut from, mut passed) = (0, 0);
    for to in 0..kept {
        let place = (((f64::from(to) + f64::from(rng.f32())) * stretch) as u32).min(children - 1);
        let set = |at: usize| sample[at / LANES].candidates[at % LANES];
        while passed + set(from).len() <= place {
            (passed, from) = (passed + set(from).len(), from + 1);
        }
        let number = (passed..place).fold(set(from), |set, _| set.without_least()).least();
        let (parent, child) = (&sample[from / LANES], &mut next[to as usize / LANES]);
        let (from, to) = (from % LANES, to as usize % LANES);
        (child.free[to], child.candidates[to]) = (parent.free[from] ^ M::only(number), !M::NONE);
        for (own, inherited) in child.numbers.iter_mut().zip(&parent.numbers) {
            own[to] = inherited[from];
        }
        child.numbers[steps][to] = number as u32;
    }
    next
}

impl<M: Mask> Block<M> {
    fn empty(steps: usize) -> Self {
        let none = [M::NONE; LANES];
        Self {
            free: none,
            candidates: none,
            numbers: vec![[0; LANES]; steps],
            outlook: Outlook::new(),
        }
    }

    /// The form's terms so far.
    #[inline(always)]
    fn values(&self, form: &Form) -> Lanes<u32> {
        let mut values = [form.0[0] as u32; LANES];
        for (&term, numbers) in form.0.iter().zip(&self.numbers).skip(1) {
            if term != 0 {
                for (value, number) in values.iter_mut().zip(numbers) {
                    *value = value.wrapping_add(number.wrapping_mul(term as u32));
                }
            }
        }
        values
    }

    #[inline(always)]
    fn passing(&self, (form, check): &(Form, Check)) -> Lanes<M> {
        let mut passing = self.candidates;
        check.narrow(
            (&self.values(form), Field::WHOLE_WORD),
            (&self.free, &self.outlook),
            &mut passing,
        );
        passing
    }
}
