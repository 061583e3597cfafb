//! One pass down a schedule, which keeps at each level the partial fillings with the most promise.
//!
//! Every arrangement of the pool lies on one sphere around the pool's mean, and the sums cut a
//! flat through it. The fraction of the arrangements of the free numbers that lie in the flat grows
//! with the *room*, the squared radius of that cut, and falls with the *spread* of those numbers.
//! That fraction is the score. So the beam spends the extreme numbers first, keeps each group's lack
//! near the average, and reaches the last blanks, which have no choice left, with numbers that lie
//! close together and are likely to fit.

mod plan;

pub(super) use self::plan::{Goal, Plan};
use crate::collections::{BitSet, word_ones};
use crate::runtime::{Meter, Rng, mix};
use crate::simd::Kernels;
use crate::tuning::beam::{GUESSES_COMPARED, NOISE};

pub(super) struct Beam {
    plan: Plan,
    /// The width at the last levels, which are the narrowest straits.
    width: usize,
    level: usize,
    kept: Generation,
    spare: Generation,
    /// How many of the kept fillings have had their children scored.
    parents_done: usize,
    children: Vec<Child>,
    /// The score that a child must beat to be kept.
    bar: f32,
    /// For each level, the parent and the chosen rank of each filling that was kept.
    history: Vec<Vec<(u32, u16)>>,
    /// The ranks that the child at hand takes.
    taken: Vec<usize>,
}

#[derive(Default)]
struct Generation {
    measures: Vec<Measures>,
    /// For each filling, the real completion nearest to the mean: an entry an unsettled position.
    guesses: Vec<f32>,
    /// For each filling, the free ranks as bits.
    free: Vec<u64>,
}

/// What the score is made of. `sum` and `squares` are of the free places less the pool's mean.
#[derive(Clone, Copy, Default)]
struct Measures {
    room: f64,
    squares: f64,
    sum: f32,
    /// The [`Goal::credits`] of the places that are taken.
    credit: f32,
}

#[derive(Clone, Copy)]
struct Child {
    score: f32,
    parent: u32,
    rank: u16,
    measures: Measures,
}

impl Beam {
    pub fn new(mut plan: Plan, width: usize) -> Self {
        Self {
            kept: std::mem::take(&mut plan.start),
            plan,
            width,
            level: 0,
            spare: Generation::default(),
            parents_done: 0,
            children: Vec::new(),
            bar: f32::MIN,
            history: Vec::new(),
            taken: Vec::new(),
        }
    }

    /// Searches on. At the end it gives a place for each blank, or else `None`.
    pub fn advance(
        &mut self,
        goal: &Goal,
        rng: &mut Rng,
        kernels: Kernels,
        meter: &mut Meter,
    ) -> Option<Option<Vec<usize>>> {
        while self.level < self.plan.stages.len() && !self.kept.measures.is_empty() {
            if meter.is_empty() {
                return None;
            }
            kernels.vectorized(
                #[inline(always)]
                || {
                    let width = self.plan.stages[self.level].width(self.width);
                    while self.parents_done < self.kept.measures.len() && !meter.is_empty() {
                        self.score_children(goal, width, rng, meter);
                        self.parents_done += 1;
                    }
                    if self.parents_done == self.kept.measures.len() {
                        self.descend(goal, width, meter);
                    }
                },
            );
        }
        let mut fillings = (0..self.kept.measures.len()).map(|last| self.retrace(goal, last));
        Some(fillings.find(|places| goal.is_met(places)))
    }

    #[inline(always)]
    fn score_children(&mut self, goal: &Goal, width: usize, rng: &mut Rng, meter: &mut Meter) {
        let (stage, parent) = (&self.plan.stages[self.level], self.parents_done);
        let end = stage.slopes.len();
        let guesses = &self.kept.guesses[parent * end..][stage.left..end];
        let free = &self.kept.free[parent * goal.words()..][..goal.words()];
        let measures = self.kept.measures[parent];
        let Some((&guess, derived)) = guesses.split_last() else { return };
        let slopes = &stage.slopes[stage.left..end - 1];

        // The choices that leave some room, and keep the derived places within the pool.
        let reach = (measures.room as f32 * stage.variance).sqrt();
        let (mut low, mut high) = (guess - reach, guess + reach);
        for (&other, run) in derived.iter().zip(&stage.runs) {
            let (a, b) = (guess - (0.5 + other) * run, guess + (goal.top + 0.5 - other) * run);
            (low, high) = (low.max(a.min(b)), high.min(a.max(b)));
        }
        let (first, past) = (goal.ranks_below(low), goal.ranks_below(high + 1.0));
        let mut work = 25 + 3 * derived.len();
        for word in first / 64..past.div_ceil(64) {
            let from_first = u64::MAX << first.saturating_sub(64 * word);
            let before_past = u64::MAX >> (64 * word + 64).saturating_sub(past);
            'choices: for rank in word_ones(free[word] & from_first & before_past) {
                let rank = 64 * word + rank;
                let change = goal.places[rank] - guess;
                work += 3 + derived.len().min(4);
                self.taken.clear();
                for (other, slope) in derived.iter().zip(slopes) {
                    let Some(next) = goal.rank_at(other + slope * change) else {
                        continue 'choices;
                    };
                    let clashes = |&old: &usize| old == next || old == goal.partner(next);
                    if free[next / 64] >> (next % 64) & 1 == 0
                        || clashes(&rank)
                        || self.taken.iter().any(clashes)
                    {
                        continue 'choices;
                    }
                    self.taken.push(next);
                }
                let is_barred = |(at, mask): &(usize, BitSet)| {
                    !mask.contains(*self.taken.get(*at).unwrap_or(&rank))
                };
                if stage.masks.iter().any(is_barred) {
                    continue;
                }
                let mut measures = measures;
                measures.room -= f64::from(change) * f64::from(change) * stage.precision;
                goal.take(rank, &mut measures);
                self.taken.iter().for_each(|&next| goal.take(next, &mut measures));
                let score = stage.score(&measures);
                work += 6;
                if measures.room > 0.0 && score + NOISE > self.bar {
                    let (score, parent) = (score + NOISE * rng.f32(), parent as u32);
                    self.children.push(Child { score, parent, rank: rank as u16, measures });
                    work += 20;
                }
            }
        }
        if self.children.len() > 2 * width {
            self.keep_best(width);
        }
        meter.burn(work);
    }

    fn keep_best(&mut self, width: usize) {
        if self.children.len() > width {
            let by_score = |a: &Child, b: &Child| b.score.total_cmp(&a.score);
            self.bar = self.children.select_nth_unstable_by(width, by_score).1.score;
            self.children.truncate(width);
        }
    }

    /// Makes the best children the next generation, but for those that repeat another.
    #[inline(always)]
    fn descend(&mut self, goal: &Goal, width: usize, meter: &mut Meter) {
        self.keep_best(width);
        let (stage, words) = (&self.plan.stages[self.level], goal.words());
        let (end, next) = (stage.slopes.len(), &mut self.spare);
        next.measures.clear();
        next.guesses.clear();
        next.free.clear();
        let mut seen = vec![0; (2 * self.children.len()).next_power_of_two()];
        let mut steps = Vec::with_capacity(self.children.len());
        for child in &self.children {
            let parent = child.parent as usize;
            let guesses = &self.kept.guesses[parent * end..][..end];
            let change = goal.places[usize::from(child.rank)] - guesses[end - 1];
            let (guesses_at, free_at) = (next.guesses.len(), next.free.len());
            let moved = guesses.iter().zip(&stage.slopes);
            next.guesses.extend(moved.map(|(guess, slope)| guess + slope * change));
            next.free.extend_from_slice(&self.kept.free[parent * words..][..words]);
            for &place in &next.guesses[guesses_at + stage.left..] {
                goal.strike(goal.ranks_below(place + 0.5), &mut next.free[free_at..]);
            }
            next.guesses.truncate(guesses_at + stage.left);

            let compared = next.guesses[guesses_at..].iter().rev().take(GUESSES_COMPARED);
            let compared = compared.map(|guess| (8.0 * guess + 0.371) as i32 as u64);
            let parts = next.free[free_at..].iter().copied().chain(compared);
            let key =
                mix(parts.fold(0, |key: u64, part| key.rotate_left(23).wrapping_mul(5) ^ part));
            let slot = (key % seen.len() as u64) as usize;
            if std::mem::replace(&mut seen[slot], key) == key && stage.left > 0 {
                next.guesses.truncate(guesses_at);
                next.free.truncate(free_at);
            } else {
                next.measures.push(child.measures);
                steps.push((child.parent, child.rank));
            }
        }
        meter.burn(100 + self.children.len() * (45 + end / 5));
        meter.nodes += steps.len() as u64;
        self.history.push(steps);
        std::mem::swap(&mut self.kept, &mut self.spare);
        self.children.clear();
        (self.level, self.parents_done, self.bar) = (self.level + 1, 0, f32::MIN);
    }

    /// The place of each blank in one of the last generation's fillings.
    fn retrace(&self, goal: &Goal, mut filling: usize) -> Vec<usize> {
        let mut choices = Vec::new();
        for steps in self.history.iter().rev() {
            choices.push(goal.places[usize::from(steps[filling].1)]);
            filling = steps[filling].0 as usize;
        }
        self.plan.follow(choices.into_iter().rev())
    }
}
