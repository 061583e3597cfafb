//! The sum that the numbers force on groups, where plain counting shows it.

use super::Group;

/// The one sum that the `unknown` groups can have when `cells` cells hold numbers of this `total`,
/// if it is whole. `stated` are groups whose sums are known.
///
/// It is found where the groups cover every cell equally often, as the lines of a star do, or
/// where some of them cover every cell once, as the rows of a square do.
pub fn forced_sum(
    unknown: &[&Group],
    stated: &[&Group],
    cells: usize,
    total: i128,
) -> Option<i128> {
    /// A square's two diagonals may come first, and neither starts a partition.
    const STARTS: usize = 4;
    let (held, groups) =
        even_cover(unknown, cells).map(|times| (total * times, unknown.len())).or_else(|| {
            let mut starts = 0..unknown.len().min(STARTS);
            starts.find_map(|start| partition(&unknown[start..], stated, cells, total))
        })?;
    sum_of_each(held, groups)
}

/// The one sum of so many groups that hold this total between them, if it is whole.
pub(crate) fn sum_of_each(total: i128, groups: usize) -> Option<i128> {
    (total % groups as i128 == 0).then(|| total / groups as i128)
}

/// In how many groups each cell lies, if that is the same for all.
fn even_cover(groups: &[&Group], cells: usize) -> Option<i128> {
    let mut times = vec![0_u32; cells];
    groups.iter().flat_map(|group| group.cells()).for_each(|&cell| times[cell] += 1);
    (times[0] > 0 && times.iter().all(|&other| other == times[0])).then(|| times[0].into())
}

/// Takes each group that meets none taken before. If they cover the cells, returns what is left
/// of the total for the unknown ones, and how many those are.
fn partition(
    unknown: &[&Group],
    stated: &[&Group],
    cells: usize,
    total: i128,
) -> Option<(i128, usize)> {
    let mut is_covered = vec![false; cells];
    let mut take = |group: &&&Group| {
        let is_apart = group.cells().iter().all(|&cell| !is_covered[cell]);
        if is_apart {
            group.cells().iter().for_each(|&cell| is_covered[cell] = true);
        }
        is_apart
    };
    let taken = unknown.iter().filter(&mut take).count();
    let known: i128 = stated.iter().filter(take).filter_map(|it| it.sum()).map(i128::from).sum();
    is_covered.iter().all(|&is_covered| is_covered).then_some((total - known, taken))
}
