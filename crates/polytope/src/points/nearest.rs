//! Each point's nearest neighbours, by a k-d tree, in O(n log n).

use nalgebra::SVector;

use crate::Elements;

/// Below this many points, looking at all of them beats splitting.
const LEAF: usize = 16;

/// For each point its `count` nearest others, nearest first. Of equally near points some are taken,
/// always the same ones.
pub(super) fn nearest_neighbours<const D: usize>(
    points: &[SVector<f64, D>],
    count: usize,
) -> Elements {
    let mut order: Vec<_> = (0..points.len()).collect();
    let mut axes = vec![0; points.len()];
    arrange(points, &mut order, &mut axes);
    let mut neighbours = Elements::new();
    let mut query = Query { points, centre: 0, count, found: Vec::new() };
    for centre in 0..points.len() {
        query.centre = centre;
        query.search(&order, &axes);
        neighbours.push(query.found.drain(..).map(|(_, point)| point));
    }
    neighbours
}

/// Puts the median along the widest axis in the middle, and arranges each side likewise.
fn arrange<const D: usize>(points: &[SVector<f64, D>], order: &mut [usize], axes: &mut [usize]) {
    if order.len() <= LEAF {
        return;
    }
    let first = points[order[0]];
    let (low, high) = (order.iter().map(|&at| &points[at]))
        .fold((first, first), |(low, high), point| (low.inf(point), high.sup(point)));
    let axis = (high - low).imax();
    order.sort_unstable_by(|&a, &b| points[a][axis].total_cmp(&points[b][axis]).then(a.cmp(&b)));
    let middle = order.len() / 2;
    axes[middle] = axis;
    arrange(points, &mut order[..middle], &mut axes[..middle]);
    arrange(points, &mut order[middle + 1..], &mut axes[middle + 1..]);
}

struct Query<'a, const D: usize> {
    points: &'a [SVector<f64, D>],
    centre: usize,
    count: usize,
    /// The best so far after their squared distances, nearest first.
    found: Vec<(f64, usize)>,
}

impl<const D: usize> Query<'_, D> {
    fn search(&mut self, order: &[usize], axes: &[usize]) {
        if order.len() <= LEAF {
            return order.iter().for_each(|&point| self.offer(point));
        }
        let middle = order.len() / 2;
        let (pivot, axis) = (order[middle], axes[middle]);
        let offset = self.points[self.centre][axis] - self.points[pivot][axis];
        let (lower, upper) = (0..middle, middle + 1..order.len());
        let (near, far) = if offset < 0.0 { (lower, upper) } else { (upper, lower) };
        self.search(&order[near.clone()], &axes[near]);
        self.offer(pivot);
        if offset * offset < self.reach() {
            self.search(&order[far.clone()], &axes[far]);
        }
    }

    fn offer(&mut self, point: usize) {
        let square = (self.points[point] - self.points[self.centre]).norm_squared();
        if point != self.centre && square < self.reach() {
            self.found.truncate(self.count - 1);
            let place = self.found.partition_point(|entry| entry.0 <= square);
            self.found.insert(place, (square, point));
        }
    }

    /// The squared distance that a point must beat.
    fn reach(&self) -> f64 {
        self.found.get(self.count - 1).map_or(f64::INFINITY, |entry| entry.0)
    }
}
