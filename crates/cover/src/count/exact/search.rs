//! Counts by branching on the shared propagator. It takes every problem, in little memory.
//!
//! A subtree is named by its path, the choices that lead to it, so threads and machines share the
//! tree without sharing any state.

use std::hash::Hash;
use std::sync::Arc;

use num_bigint::BigUint;

use super::cut::Cut;
use super::ledger::{Divisible, pieces_wanted};
use super::share::Share;
use crate::problem::{Interchange, Problem};
use crate::propagate::{Branching, Constraints, Fork};
use crate::runtime::{Budget, Meter, Rng, Stop};
use crate::symmetry::Symmetry;
use crate::tuning::search::{
    BRANCHES_SAMPLED, COUNTLESS, DEEPEST_CUT, MOST_PIECES, MOST_WORK_SAMPLED, SERIAL_WORK,
    WORK_ON_SYMMETRY,
};

/// The (blank, rank) choices from the root to a subtree.
type Path = Vec<(usize, usize)>;

pub(in crate::count) struct Search {
    root: Branching,
    bytes: u64,
    /// How many partitions each filling of the tree stands for.
    multiplicity: BigUint,
    work: f64,
    /// The digest of the rules that pick one filling of each symmetric set.
    orders: u64,
}

impl Search {
    /// The search for the partitions of a problem without repeats, which meets one of each symmetric
    /// set. It samples its work, spending little of that or of a `rival` method's. `None` if the
    /// problem is too large.
    pub fn for_partitions(
        problem: &Problem,
        rival: f64,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let Ok(constraints) = Constraints::new(problem) else { return Ok(None) };
        let interchange = Interchange::widest(problem);
        let symmetry =
            Symmetry::of(problem, &interchange, &mut Meter::new(WORK_ON_SYMMETRY), budget)?;
        let constraints = constraints.normal(&interchange).with_ascending(symmetry.ascending());
        let search = Self::new(problem, constraints, rival, budget)?;
        Ok(Some(Self { multiplicity: interchange.group_orders() * symmetry.order(), ..search }))
    }

    /// The search that meets the normal placement of each solution.
    pub fn for_solutions(
        problem: &Problem,
        interchange: &Interchange,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        Self::new(problem, Constraints::new(problem)?.normal(interchange), f64::INFINITY, budget)
    }

    fn new(
        problem: &Problem,
        constraints: Constraints,
        rival: f64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut meter = Meter::new(u64::MAX);
        let constraints = constraints.with_implied_sums(problem, &mut meter);
        let bytes = constraints.search_bytes();
        let orders = Cut::of(&constraints.orderings()).value();
        let mut root = Branching::new(Arc::new(constraints));
        meter.run(budget, |meter| root.fork(meter))?;
        let (mut rng, start) = (Rng::with_seed(0), meter.left());
        let (mut total, mut probes) = (0.0, 0.0);
        loop {
            total += probe(root.clone(), &mut rng, &mut meter, budget)?;
            probes += 1.0;
            let (work, spent) = (total / probes, (start - meter.left()) as f64);
            if spent > MOST_WORK_SAMPLED || (probes >= 16.0 && spent >= work.min(rival) / 50.0) {
                return Ok(Self { root, bytes, multiplicity: 1_u8.into(), work, orders });
            }
        }
    }

    /// The total `weight` of the fillings in one share.
    pub fn weighed(
        &self,
        share: Share,
        cut: &Cut,
        budget: &Budget,
        weight: impl Fn(&[i64]) -> BigUint + Sync,
    ) -> Result<BigUint, Stop> {
        let paths = self.pieces(share, cut, budget)?.1.collect::<Result<Vec<_>, _>>()?;
        let weigh = |path| {
            let mut total = BigUint::ZERO;
            self.walk(path, budget, |search| total += weight(&search.values())).map(|()| total)
        };
        match self.work < SERIAL_WORK {
            true => paths.into_iter().map(weigh).sum(),
            false => budget.map(paths, weigh).into_iter().sum(),
        }
    }

    fn follow(&self, path: &Path) -> Branching {
        let mut search = self.root.clone();
        path.iter().for_each(|&choice| search.assume(choice));
        search
    }

    fn walk(
        &self,
        path: Path,
        budget: &Budget,
        mut visit: impl FnMut(&Branching),
    ) -> Result<(), Stop> {
        budget.check()?;
        budget.require(self.bytes)?;
        let (mut search, mut meter) = (self.follow(&path), Meter::new(u64::MAX));
        while meter.run(budget, |meter| search.next_filling(meter))? {
            visit(&search);
        }
        budget.spend(meter.nodes)
    }
}

/// An unbiased estimate of the whole tree's work, from one random descent (Knuth, 1975).
fn probe(
    mut node: Branching,
    rng: &mut Rng,
    meter: &mut Meter,
    budget: &Budget,
) -> Result<f64, Stop> {
    let (mut work, mut peers) = (1.0, 1.0);
    meter.burn(100);
    while let Fork::On(blank, mut ranks) = meter.run(budget, |meter| node.fork(meter))? {
        rng.shuffle(&mut ranks);
        let (before, sampled) = (meter.left(), ranks.len().min(BRANCHES_SAMPLED));
        let mut living = Vec::new();
        for &rank in &ranks[..sampled] {
            let mut child = node.clone();
            child.assume((blank, rank));
            if !matches!(meter.run(budget, |meter| child.fork(meter))?, Fork::Dead) {
                living.push(child);
            }
        }
        peers *= ranks.len() as f64 / sampled as f64;
        // Ruling a number out afterwards costs about as much as trying it.
        work += 2.0 * peers * (before - meter.left()) as f64;
        peers *= living.len() as f64;
        match living.pop() {
            Some(child) if peers <= COUNTLESS => node = child,
            _ => break,
        }
    }
    Ok(work)
}

impl Divisible for Search {
    type Piece = Path;

    fn outline(&self) -> impl Hash {
        (self.orders, &self.multiplicity)
    }

    fn work(&self) -> f64 {
        self.work
    }

    fn multiplicity(&self) -> &BigUint {
        &self.multiplicity
    }

    fn pieces<'a>(
        &'a self,
        share: Share,
        cut: &'a Cut,
        budget: &'a Budget,
    ) -> Result<(f64, impl Iterator<Item = Result<Path, Stop>>), Stop> {
        let wanted = pieces_wanted(self.work, share, MOST_PIECES);
        let (mut paths, mut meter) = (vec![Path::new()], Meter::new(u64::MAX));
        for _ in 0..DEEPEST_CUT {
            if paths.len() >= wanted {
                break;
            }
            for path in std::mem::take(&mut paths) {
                let mut search = self.follow(&path);
                match meter.run(budget, |meter| search.fork(meter))? {
                    Fork::Dead => {}
                    Fork::Filled => paths.push(path),
                    Fork::On(blank, ranks) => paths.extend(
                        ranks.into_iter().map(|rank| [&path, &[(blank, rank)][..]].concat()),
                    ),
                }
            }
        }
        cut.note(&paths);
        Ok((paths.len() as f64 / f64::from(share.of()), share.pick(paths.into_iter().map(Ok))))
    }

    fn fillings(&self, path: Path, budget: &Budget) -> Result<u128, Stop> {
        let mut fillings = 0;
        self.walk(path, budget, |_| fillings += 1).map(|()| fillings)
    }
}
