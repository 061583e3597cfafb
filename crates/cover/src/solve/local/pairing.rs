//! Pairs up the blanks so that folding leaves few equations, none of them short.
//!
//! A pair within one group drops out of that group's equation. The search anneals over
//! exchanges of partners between neighbours. On a patch of hexagons it finds, with no knowledge
//! of hexagons, the pattern in which two thirds of them hold three whole pairs.

use fastrand::Rng;

use crate::search::Problem;
use crate::solve::knob;
use crate::solve::searcher::Fuel;

pub(super) struct Pairing<'a> {
    problem: &'a Problem,
    /// For each blank, the demands that hold it.
    holders: Vec<Vec<usize>>,
    pub mates: Vec<usize>,
    /// For each demand, its blanks whose mates lie outside it.
    loose: Vec<usize>,
    cost: f32,
    steps: usize,
    steps_left: usize,
    k: [f32; 5],
}

impl<'a> Pairing<'a> {
    /// Starts from any pairing of an even number of blanks, to anneal it for so many steps.
    pub fn new(problem: &'a Problem, steps: usize) -> Self {
        let mut holders = vec![Vec::new(); problem.numbers.len()];
        for (index, demand) in problem.demands.iter().enumerate() {
            demand.blanks.iter().for_each(|&blank| holders[blank].push(index));
        }
        let k =
            [knob("PT0", 0.6), knob("PT1", 0.1), knob("PB", 0.0), knob("PC", 2.0), knob("P2", 3.0)]
                .map(|x| x as f32);
        let loose = problem.demands.iter().map(|demand| demand.blanks.len()).collect();
        let mut pairing = Self {
            problem,
            mates: vec![0; holders.len()],
            holders,
            loose,
            cost: 0.0,
            steps,
            steps_left: steps,
            k,
        };
        for blank in (0..problem.numbers.len()).step_by(2) {
            pairing.join(blank, blank + 1);
        }
        pairing
    }

    /// Anneals on, and says whether it has finished.
    pub fn advance(&mut self, rng: &mut Rng, fuel: &mut Fuel) -> bool {
        while self.steps_left > 0 && !fuel.is_empty() {
            self.steps_left -= 1;
            fuel.burn(90);
            let temperature =
                self.k[1] + (self.k[0] - self.k[1]) * self.steps_left as f32 / self.steps as f32;
            self.try_cycle(rng, temperature);
        }
        if self.steps_left == 0 && knob("V", 0.0) > 0.0 {
            let mut h = [0; 22];
            self.loose.iter().for_each(|&l| h[l.min(21)] += 1);
            eprintln!("loose {h:?}");
        }
        self.steps_left == 0
    }

    fn try_cycle(&mut self, rng: &mut Rng, temperature: f32) {
        let a = rng.usize(..self.mates.len());
        let Some(&demand) = rng.choice(&self.holders[a]) else { return };
        let Some(&b) = rng.choice(&self.problem.demands[demand].blanks) else { return };
        let (a_mate, b_mate) = (self.mates[a], self.mates[b]);
        if b == a || b == a_mate {
            return;
        }
        self.cost = 0.0;
        self.exchange([(a, a_mate), (b, b_mate)], [(a, b), (a_mate, b_mate)]);
        if self.cost > 0.0 && self.cost > -temperature * rng.f32().ln() {
            self.exchange([(a, b), (a_mate, b_mate)], [(a, a_mate), (b, b_mate)]);
        }
    }

    fn exchange(&mut self, old: [(usize, usize); 2], new: [(usize, usize); 2]) {
        old.into_iter().for_each(|(a, b)| self.count_pair(a, b, 2));
        new.into_iter().for_each(|(a, b)| self.join(a, b));
    }

    fn join(&mut self, a: usize, b: usize) {
        (self.mates[a], self.mates[b]) = (b, a);
        self.count_pair(a, b, -2);
    }

    fn count_pair(&mut self, a: usize, b: usize, change: isize) {
        for &demand in self.holders[a].iter().filter(|demand| self.holders[b].contains(demand)) {
            let before = self.loose[demand];
            self.loose[demand] = before.wrapping_add_signed(change);
            self.cost += difficulty(self.loose[demand], &self.k) - difficulty(before, &self.k);
        }
    }
}

fn difficulty(loose: usize, k: &[f32; 5]) -> f32 {
    match loose {
        0 => 0.0,
        1 | 2 => k[4],
        _ => 1.0 + k[2] * loose as f32 + k[3] / loose as f32,
    }
}
