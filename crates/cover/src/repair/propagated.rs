//! The search of a level for any problem: the common propagator, with its rule on distance.

use std::sync::Arc;

use super::damage::Damage;
use super::levels::{LevelSearch, STRETCH, Stretch, WORK_PER_REPAIR};
use crate::propagate::{Branching, Constraints};
use crate::runtime::{Budget, Meter, Stop};

pub(super) struct Propagated<'a> {
    damage: &'a Damage<'a>,
    level: usize,
    search: Option<Branching>,
}

impl<'a> Propagated<'a> {
    pub fn new(damage: &'a Damage<'a>) -> Self {
        Self { damage, level: 0, search: None }
    }
}

impl LevelSearch for Propagated<'_> {
    fn start(&mut self, level: usize) {
        (self.level, self.search) = (level, None);
    }

    fn advance(&mut self, _: u64, budget: &Budget) -> Result<Stretch, Stop> {
        let Damage { puzzle, problem, .. } = self.damage;
        let search = match &mut self.search {
            Some(search) => search,
            None if !problem.fits_in_64_bits() => return Err(Stop::Memory),
            None => {
                let copy: Vec<_> = problem.cells.iter().map(|&it| puzzle.cells()[it]).collect();
                let constraints = Constraints::new(problem)?.within(self.level, &copy);
                self.search.insert(Branching::new(Arc::new(constraints)))
            }
        };
        let (mut meter, mut repairs) = (Meter::new(STRETCH), Vec::new());
        let is_over = loop {
            match search.next_filling(&mut meter) {
                Some(true) => repairs.push(self.damage.changed_by(&search.values())),
                end => break end.is_some(),
            }
            meter.burn(WORK_PER_REPAIR as usize);
        };
        budget.spend(meter.nodes)?;
        let work = STRETCH.saturating_add_signed(-meter.left());
        Ok(Stretch { work, repairs, next_level: is_over.then_some(self.level + 1) })
    }
}
