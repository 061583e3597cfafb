//! The order in which samples fill the cells.
//!
//! Groups are finished one after another, always the one nearest to full, so that a wrong turn
//! shows soon. Among equals the one with the most extreme sum goes first, while numbers are many.

use crate::count::system::System;

/// The filling of one cell.
pub(super) struct Step {
    /// The cell's groups, each with how many open cells it has afterwards.
    pub(super) groups: Vec<(usize, usize)>,
    /// How many groups are unfinished afterwards, and the total of their open cells.
    pub(super) open_groups: f64,
    pub(super) open_places: f64,
}

/// A step for each cell. `centre` is the mean of the numbers.
pub(super) fn steps(system: &System, centre: f64) -> Vec<Step> {
    let extremity = |group: usize| {
        let group = &system.groups[group];
        (group.sum as f64 / group.size as f64 - centre).abs()
    };
    let mut unfinished: Vec<usize> = (0..system.groups.len()).collect();
    unfinished.sort_by(|&a, &b| extremity(b).total_cmp(&extremity(a)));
    let mut open: Vec<usize> = system.groups.iter().map(|group| group.size).collect();
    let (mut open_groups, mut open_places) = (open.len(), open.iter().sum::<usize>());
    let mut is_filled = vec![false; system.classes.len()];
    let mut steps = Vec::new();
    while let Some(&group) = unfinished.iter().min_by_key(|&&group| open[group]) {
        let mut classes = system.groups[group].classes.clone();
        classes.retain(|&class| !std::mem::replace(&mut is_filled[class], true));
        // The group's last cell has no choice, so it should matter to the fewest others.
        classes.sort_by_key(|&class| std::cmp::Reverse(system.classes[class].sums.len()));
        for class in classes.into_iter().map(|class| &system.classes[class]) {
            for _ in &class.blanks {
                class.sums.iter().for_each(|&group| open[group] -= 1);
                open_groups -= class.sums.iter().filter(|&&group| open[group] == 0).count();
                open_places -= class.sums.len();
                steps.push(Step {
                    groups: class.sums.iter().map(|&group| (group, open[group])).collect(),
                    open_groups: open_groups as f64,
                    open_places: open_places as f64,
                });
            }
        }
        unfinished.retain(|&group| open[group] > 0);
    }
    let in_no_group = || Step { groups: Vec::new(), open_groups: 0.0, open_places: 0.0 };
    steps.resize_with(system.numbers.len(), in_no_group);
    steps
}
