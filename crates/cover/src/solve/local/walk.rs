//! A walk of exact swaps, for separate groups.

use fastrand::Rng;

use crate::search::Problem;
use crate::solve::knob;
use crate::solve::searcher::{Fuel, Searcher, Verdict};

const NO_GROUP: usize = usize::MAX;

pub(in crate::solve) struct Walk<'a> {
    problem: &'a Problem,
    rng: Rng,
    rank_of: Vec<usize>,
    blank_at: Vec<usize>,
    group_of: Vec<usize>,
    errors: Vec<i64>,
    wrong: Vec<usize>,
    wrong_at: Vec<usize>,
    buckets: Vec<u32>,
    shift: u32,
    k: [f32; 8],
    scale: f32,
    stalled: u32,
}

impl<'a> Walk<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        let numbers = &problem.numbers;
        let n = numbers.len();
        let mut rng = Rng::with_seed(seed);
        let mut blank_at: Vec<usize> = (0..n).collect();
        rng.shuffle(&mut blank_at);
        let mut rank_of = vec![0; n];
        for (rank, &blank) in blank_at.iter().enumerate() {
            rank_of[blank] = rank
        }
        let mut group_of = vec![NO_GROUP; n];
        let span = numbers[n - 1] - numbers[0];
        let shift = (span / (8 * n as i64)).checked_ilog2().map_or(0, |x| x + 1);
        let mut buckets = Vec::new();
        for (rank, number) in numbers.iter().enumerate() {
            buckets.resize(((number - numbers[0]) >> shift) as usize + 1, rank as u32)
        }
        let k = [
            knob("WA", 0.5),
            knob("WOPEN", 1.0),
            knob("WSLOPE", 10.0),
            knob("WFLOOR", 3.0),
            knob("WPAT", 50.0),
            knob("WOPEN2", 0.0),
            0.0,
            0.0,
        ]
        .map(|x| x as f32);
        for (g, demand) in problem.demands.iter().enumerate() {
            demand.blanks.iter().for_each(|&b| group_of[b] = g)
        }
        let m = problem.demands.len();
        let mut walk = Self {
            problem,
            rng,
            rank_of,
            blank_at,
            group_of,
            errors: vec![0; m],
            wrong: Vec::new(),
            wrong_at: vec![0; m],
            buckets,
            shift,
            k,
            scale: k[2] / span.max(1) as f32,
            stalled: 0,
        };
        for (g, demand) in problem.demands.iter().enumerate() {
            let error =
                demand.blanks.iter().map(|&b| numbers[walk.rank_of[b]]).sum::<i64>() - demand.need;
            walk.shift(g, error);
        }
        walk
    }

    fn shift(&mut self, e: usize, by: i64) {
        if e == NO_GROUP {
            return;
        }
        let was = self.errors[e];
        self.errors[e] += by;
        if was == 0 && by != 0 {
            self.wrong_at[e] = self.wrong.len();
            self.wrong.push(e);
        } else if was != 0 && self.errors[e] == 0 {
            let at = self.wrong_at[e];
            self.wrong.swap_remove(at);
            if let Some(&moved) = self.wrong.get(at) {
                self.wrong_at[moved] = at
            }
        }
    }

    fn rank_near(&self, value: i64) -> usize {
        let numbers = &self.problem.numbers;
        let value = value.clamp(numbers[0], numbers[numbers.len() - 1]);
        let mut rank = self.buckets[((value - numbers[0]) >> self.shift) as usize] as usize;
        while numbers[rank] < value {
            rank += 1
        }
        rank
    }

    fn pick(&mut self) -> (usize, usize) {
        let g = self.wrong[self.rng.usize(..self.wrong.len())];
        let blanks = &self.problem.demands[g].blanks;
        (g, self.rank_of[blanks[self.rng.usize(..blanks.len())]])
    }
}

impl Searcher for Walk<'_> {
    fn advance(&mut self, fuel: &mut Fuel) -> Option<Verdict> {
        let numbers = &self.problem.numbers;
        while !self.wrong.is_empty() {
            if fuel.is_empty() {
                return None;
            }
            fuel.nodes += 1;
            fuel.burn(25);
            self.stalled += 1;
            let (g, r) = self.pick();
            let kick = self.stalled as f32 > self.k[4] * self.wrong.len() as f32;
            let mut s = if self.rng.f32() < self.k[0] || kick {
                self.rank_near(numbers[r] - self.errors[g])
            } else {
                self.pick().1
            };
            if kick {
                s = (s + self.rng.usize(..5)).saturating_sub(2).min(numbers.len() - 1)
            }
            let h = self.group_of[self.blank_at[s]];
            if h == g {
                continue;
            }
            let delta = numbers[s] - numbers[r];
            let (eg, eh) = (self.errors[g], if h == NO_GROUP { delta } else { self.errors[h] });
            let before = if h == NO_GROUP { 0 } else { eh };
            let opened =
                (eg + delta != 0) as i32 + (eh - delta != 0) as i32 - 1 - (before != 0) as i32;
            let growth = ((eg + delta).abs() + (eh - delta).abs() - eg.abs() - before.abs()) as f32
                * self.scale;
            let accept = if opened > 0 {
                kick || (self.wrong.len() as f32) < self.k[3] && self.rng.f32() < self.k[5]
                    || growth < -self.k[1]
            } else {
                opened < 0 || growth <= 0.0 || growth < -self.rng.f32().ln()
            };
            if !accept {
                continue;
            }
            if opened != 0 {
                self.stalled = 0
            }
            self.shift(g, delta);
            self.shift(h, -delta);
            self.blank_at.swap(r, s);
            self.rank_of[self.blank_at[r]] = r;
            self.rank_of[self.blank_at[s]] = s;
        }
        Some(Verdict::Found(self.rank_of.iter().map(|&rank| numbers[rank]).collect()))
    }
}
