//! Which sums a set of clusters can hold when only the smallest numbers have been placed.
//!
//! Some clusters that hold `k` of the `n` smallest numbers between them have at least the `k`
//! least of those and at most the `k` greatest. And the larger numbers must still be able to
//! bring them to their targets. A state outside these bounds has no filling or no continuation,
//! so leaving it out changes no count.

use std::collections::BTreeMap;

use crate::count::span::{Span, prefix_sums};
use crate::count::system::Cluster;

pub(super) struct Bounds {
    /// `prefix[i]` is the total of the `i` smallest numbers.
    prefix: Vec<i64>,
    /// For each number of clusters: their possible total sizes, with the span of their targets.
    targets: Vec<BTreeMap<usize, Span>>,
}

impl Bounds {
    pub(super) fn new(numbers: &[i64], clusters: &[Cluster]) -> Self {
        let mut targets = vec![BTreeMap::new(); clusters.len() + 1];
        targets[0].insert(0, Span::point(0));
        for cluster in clusters {
            for taken in (0..clusters.len()).rev() {
                for (size, span) in targets[taken].clone() {
                    let span = span.shifted(cluster.sum);
                    let known = targets[taken + 1].entry(size + cluster.size).or_insert(span);
                    *known = known.hull(span);
                }
            }
        }
        Self { prefix: prefix_sums(numbers), targets }
    }

    /// The total of the `placed` smallest numbers.
    pub(super) fn total(&self, placed: usize) -> i64 {
        self.prefix[placed]
    }

    /// The totals open to any `clusters` clusters that hold `held` of the `placed` numbers.
    pub(super) fn span(&self, placed: usize, clusters: usize, held: usize) -> Span {
        let all = self.prefix.len() - 1;
        let continuable = self.targets[clusters]
            .range(held..=held + all - placed)
            .map(|(&size, target)| {
                let rest = Span::of_choices(&self.prefix[placed..], size - held);
                Span { low: target.low - rest.high, high: target.high - rest.low }
            })
            .fold(Span::EMPTY, Span::hull);
        Span::of_choices(&self.prefix[..=placed], held).meet(continuable)
    }
}
