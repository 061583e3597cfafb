//! Tabu search over swaps, for any equations.
//!
//! The cost is the sum of the squared errors. Swapping two numbers δ apart changes it by δ times
//! the difference of the two blanks' slopes plus δ² times a curvature that depends only on which
//! equations hold them. Slopes are kept up to date by rank of number, so one pass of SIMD lanes
//! scores a blank against every partner. Scores are floats and only steer; errors are exact.

use fastrand::Rng;

use crate::simd::{Kernels, Mover, Partners, SWAP_LANES};
use crate::solve::knob;
use crate::solve::searcher::{Fuel, Searcher, Verdict};
use crate::solve::system::{self, Equation};

const NOISE_OFFSETS: usize = 1024;

pub(in crate::solve) struct Tabu<'a> {
    kernels: Kernels,
    rng: Rng,
    numbers: &'a [i64],
    equations: Vec<Equation>,
    columns: Vec<Vec<(usize, i64)>>,
    overlaps: Vec<Vec<(u32, f32)>>,
    is_mirrored: bool,
    rank_of: Vec<usize>,
    blank_at: Vec<usize>,
    errors: Vec<i64>,
    bias: Vec<f32>,
    wrong: Vec<usize>,
    wrong_at: Vec<usize>,
    values: Vec<f32>,
    slopes: Vec<f32>,
    curvatures: Vec<f32>,
    frozen_until: Vec<i32>,
    noise: Vec<f32>,
    now: i32,
    k: [f32; 8],
    pub best: usize,
}

impl<'a> Tabu<'a> {
    pub fn new(
        numbers: &'a [i64],
        equations: Vec<Equation>,
        mates: Option<&[usize]>,
        seed: u64,
        kernels: Kernels,
    ) -> Self {
        let n = numbers.len();
        let mut rng = Rng::with_seed(seed);
        let mut blank_at: Vec<usize> = (0..n).collect();
        rng.shuffle(&mut blank_at);
        if let Some(mates) = mates {
            let low: Vec<usize> = blank_at.iter().copied().filter(|&b| b < mates[b]).collect();
            for (rank, blank) in low.into_iter().enumerate() {
                let blank = if rng.bool() { blank } else { mates[blank] };
                blank_at[rank] = blank;
                blank_at[n - 1 - rank] = mates[blank];
            }
        }
        let mut rank_of = vec![0; n];
        for (rank, &blank) in blank_at.iter().enumerate() {
            rank_of[blank] = rank
        }
        let columns = system::columns(&equations, n);
        let overlaps = (0..n)
            .map(|a| {
                let terms = columns[a]
                    .iter()
                    .flat_map(|&(e, c)| equations[e].terms.iter().map(move |&(b, d)| (b, c * d)));
                Equation::new(terms, 0)
                    .terms
                    .into_iter()
                    .map(|(b, x)| (b as u32, x as f32))
                    .collect()
            })
            .collect();
        let padded = n.next_multiple_of(SWAP_LANES);
        let mut values: Vec<f32> = numbers.iter().map(|&x| (x - numbers[0]) as f32).collect();
        values.resize(padded, 0.0);
        let mut frozen_until = vec![0; n];
        frozen_until.resize(padded, i32::MAX);
        let mut curvatures: Vec<f32> =
            blank_at.iter().map(|&b| columns[b].iter().map(|t| (t.1 * t.1) as f32).sum()).collect();
        curvatures.resize(padded, 0.0);
        let temp = knob("TEMP", 0.3) as f32;
        let noise = (0..padded + NOISE_OFFSETS)
            .map(|_| temp * (-(rng.f32() + 1e-9).ln()).max(1e-9).ln())
            .collect();
        let k = [
            knob("TEN", 2.0),
            knob("TENR", 3.0),
            knob("MOVERS", 6.0),
            knob("ETA", 0.0),
            knob("DECAY", 0.0),
            knob("MAXUP", 1e9),
            knob("PER", 1.0),
            0.0,
        ]
        .map(|x| x as f32);
        let m = equations.len();
        let mut search = Self {
            kernels,
            rng,
            numbers,
            columns,
            overlaps,
            is_mirrored: mates.is_some(),
            rank_of,
            blank_at,
            errors: vec![0; m],
            bias: vec![0.0; m],
            wrong: Vec::new(),
            wrong_at: vec![usize::MAX; m],
            values,
            slopes: vec![0.0; padded],
            curvatures,
            frozen_until,
            noise,
            now: 0,
            k,
            equations,
            best: usize::MAX,
        };
        for e in 0..m {
            let eq = &search.equations[e];
            let error = eq.terms.iter().map(|&(b, c)| c * numbers[search.rank_of[b]]).sum::<i64>()
                - eq.total;
            search.shift(e, error);
        }
        search.refresh();
        search
    }

    fn factor(&self) -> f32 {
        if self.is_mirrored { 1.0 } else { 2.0 }
    }

    fn refresh(&mut self) {
        for rank in 0..self.blank_at.len() {
            self.slopes[rank] = self.factor()
                * self.columns[self.blank_at[rank]]
                    .iter()
                    .map(|&(e, c)| c as f32 * (self.errors[e] as f32 + self.bias[e]))
                    .sum::<f32>();
        }
    }

    fn shift(&mut self, e: usize, by: i64) {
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

    fn swap(&mut self, r: usize, s: usize, fuel: &mut Fuel) {
        let delta = self.numbers[s] - self.numbers[r];
        for (blank, by) in [(self.blank_at[r], delta), (self.blank_at[s], -delta)] {
            for i in 0..self.columns[blank].len() {
                let (e, c) = self.columns[blank][i];
                self.shift(e, c * by);
            }
            let f = self.factor() * by as f32;
            for &(b, x) in &self.overlaps[blank] {
                self.slopes[self.rank_of[b as usize]] += f * x
            }
            fuel.burn(20 + self.overlaps[blank].len());
        }
        self.blank_at.swap(r, s);
        self.slopes.swap(r, s);
        self.curvatures.swap(r, s);
        self.rank_of[self.blank_at[r]] = r;
        self.rank_of[self.blank_at[s]] = s;
        for x in [r, s] {
            self.frozen_until[x] =
                self.now + 1 + self.k[0] as i32 + self.rng.i32(0..=self.k[1] as i32)
        }
    }

    fn best_partner(&mut self, blank: usize, fuel: &mut Fuel) -> Option<(f32, usize)> {
        let rank = self.rank_of[blank];
        let mover = Mover {
            value: self.values[rank],
            slope: self.slopes[rank],
            curvature: self.curvatures[rank],
            now: self.now,
        };
        for &(b, x) in &self.overlaps[blank] {
            self.curvatures[self.rank_of[b as usize]] -= 2.0 * x
        }
        let mirror = self.numbers.len() - 1 - rank;
        if self.is_mirrored {
            self.curvatures[mirror] -= 2.0 * mover.curvature
        }
        let noise = &self.noise[self.rng.usize(..NOISE_OFFSETS)..];
        let best = self.kernels.best_swap(
            mover,
            Partners {
                values: &self.values,
                slopes: &self.slopes,
                curvatures: &self.curvatures,
                noise,
                frozen_until: &self.frozen_until,
            },
        );
        if self.is_mirrored {
            self.curvatures[mirror] += 2.0 * mover.curvature
        }
        for &(b, x) in &self.overlaps[blank] {
            self.curvatures[self.rank_of[b as usize]] += 2.0 * x
        }
        fuel.burn(20 + 2 * self.overlaps[blank].len() + self.values.len() / 5);
        best
    }
}

impl Searcher for Tabu<'_> {
    fn advance(&mut self, fuel: &mut Fuel) -> Option<Verdict> {
        while !self.wrong.is_empty() {
            if fuel.is_empty() {
                return None;
            }
            self.now += 1;
            self.best = self.best.min(self.wrong.len());
            fuel.nodes += 1;
            fuel.burn(20);
            let mut best = (f32::INFINITY, 0, 0);
            for _ in 0..self.k[2] as usize {
                let terms = &self.equations[self.wrong[self.rng.usize(..self.wrong.len())]].terms;
                if terms.is_empty() {
                    return Some(Verdict::Stopped(crate::search::Stop::Effort));
                }
                let blank = terms[self.rng.usize(..terms.len())].0;
                if self.frozen_until[self.rank_of[blank]] > self.now {
                    continue;
                }
                if let Some((score, s)) = self.best_partner(blank, fuel)
                    && score < best.0
                {
                    best = (score, self.rank_of[blank], s)
                }
            }
            if best.0 < self.k[5] {
                let (_, r, s) = best;
                self.swap(r, s, fuel);
                let last = self.numbers.len() - 1;
                if self.is_mirrored && r + s != last {
                    self.swap(last - r, last - s, fuel)
                }
            }
            if self.k[3] > 0.0 && best.0 >= 0.0 {
                for &e in &self.wrong {
                    let step = self.k[3] * self.errors[e].signum() as f32;
                    self.bias[e] += step;
                    let f = if self.is_mirrored { 1.0 } else { 2.0 } * step;
                    for &(b, c) in &self.equations[e].terms {
                        self.slopes[self.rank_of[b]] += f * c as f32
                    }
                    fuel.burn(self.equations[e].terms.len() + 3);
                }
            }
            if self.now % 64 == 0 && (self.k[3] > 0.0 || self.now % 4096 == 0) {
                self.bias.iter_mut().for_each(|b| *b *= 1.0 - self.k[4]);
                self.refresh();
                fuel.burn(5 * self.values.len());
            }
        }
        Some(Verdict::Found(self.rank_of.iter().map(|&rank| self.numbers[rank]).collect()))
    }
}
