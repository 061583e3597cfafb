//! What every plan for a system starts from: its cells, groups and symmetries.

use num_bigint::BigUint;

use crate::count::system::System;
use crate::linear::Row;
use crate::runtime::{Budget, Meter, Stop};
use crate::symmetry::{Chains, Symmetry};
use crate::tuning::figure::SYMMETRY_WORK;

/// Cells are numbered class by class.
pub(super) struct Figure<'a> {
    pub system: &'a System,
    /// The cells of each group.
    pub groups: Vec<Vec<usize>>,
    /// If taking every number from the greatest keeps all sums: the cells of each orbit.
    pub balanced_orbits: Vec<Vec<usize>>,
    /// Whether the fillings themselves are wanted, and not only their number.
    pub is_listed: bool,
    class_of: Vec<usize>,
    symmetries: Chains,
}

impl<'a> Figure<'a> {
    /// `None` if the symmetries that exchange separate groups may have been missed, as a share's
    /// partitions would then be no whole number of solutions.
    pub fn new(system: &'a System, budget: &Budget) -> Result<Option<Self>, Stop> {
        let sizes: Vec<usize> = system.classes.iter().map(|class| class.blanks.len()).collect();
        let sums: Vec<_> =
            system.groups.iter().map(|group| (group.sum, group.classes.clone())).collect();
        let symmetry = Symmetry::find(&sizes, &sums, &mut Meter::new(SYMMETRY_WORK), budget)?;
        if !symmetry.is_whole && (0..sizes.len()).any(|class| system.cluster(class).is_some()) {
            return Ok(None);
        }
        let symmetries = symmetry.chains();
        let mut orbits: Vec<Vec<usize>> = Vec::new();
        if system.mirrored() == *system {
            for class in 0..sizes.len() {
                if !orbits.iter().any(|orbit| orbit.contains(&class)) {
                    orbits.push(symmetries.orbit(class));
                }
            }
        }
        let balanced_orbits = orbits.iter().map(|orbit| system.blanks_of(orbit)).collect();
        Ok(Some(Self { balanced_orbits, symmetries, is_listed: false, ..Self::listed(system) }))
    }

    /// The figure whose loops visit every partition, as it uses no symmetry.
    pub fn listed(system: &'a System) -> Self {
        let classes = system.classes.iter().enumerate();
        Self {
            system,
            groups: system.groups.iter().map(|group| system.blanks_of(&group.classes)).collect(),
            balanced_orbits: Vec::new(),
            is_listed: true,
            class_of: classes.flat_map(|(index, class)| vec![index; class.blanks.len()]).collect(),
            symmetries: Symmetry::default().chains(),
        }
    }

    pub fn cells(&self) -> usize {
        self.class_of.len()
    }

    pub fn greatest(&self) -> i64 {
        self.system.numbers[self.cells() - 1]
    }

    pub fn pool(&self) -> u128 {
        self.system.numbers.iter().fold(0, |pool, number| pool | 1 << number)
    }

    pub fn equations(&self) -> Vec<Row> {
        let row = |(cells, sum): (&Vec<usize>, i64)| {
            Row::new(self.cells(), cells.iter().map(|&cell| (cell, 1)), sum.into())
        };
        let all = (0..self.cells()).collect();
        let stated = self.groups.iter().zip(self.system.groups.iter().map(|group| group.sum));
        stated.chain([(&all, self.system.numbers.iter().sum())]).map(row).collect()
    }

    /// How many partitions each filling stands for that keeps the [`ascents`](Self::ascents).
    pub fn symmetries(&self) -> &BigUint {
        self.symmetries.order()
    }

    pub fn are_twins(&self, cell: usize, other: usize) -> bool {
        self.class_of[cell] == self.class_of[other]
    }

    /// Pairs of cells whose first is to hold the smaller number. The pairs follow `order`, and no cell is second in two.
    ///
    /// Twin cells ascend. The least number in a class's orbit lies equally often in each of its
    /// classes, so it is asked to lie in the first; and so on with the symmetries that fix that
    /// one (Puget, 2005).
    pub fn ascents(&self, order: &[usize]) -> Option<Vec<(usize, usize)>> {
        let classes = self.system.classes.len();
        let (mut heads, mut bases) = (vec![None; classes], Vec::new());
        for &cell in order {
            heads[self.class_of[cell]].get_or_insert_with(|| {
                bases.push(self.class_of[cell]);
                cell
            });
        }
        let mut below = vec![None; classes];
        for orbit in self.symmetries.along(&bases)? {
            orbit[1..].iter().for_each(|&class| below[class] = heads[orbit[0]]);
        }
        let ascent = |&cell: &usize| Some((below[self.class_of[cell]].replace(cell)?, cell));
        Some(order.iter().filter_map(ascent).collect())
    }
}
