//! Searches for the order of the cells that makes the least work.
//!
//! Orders differ a thousandfold. Fresh ones finish groups early; others move a few cells of the
//! best so far. Each is surveyed on a small sample, and again on a large one if it looks better.

use super::figure::Figure;
use super::forms::{Choices, Forms};
use super::lanes::Mask;
use super::relations::Relation;
use super::survey::{Survey, Surveyor};
use crate::runtime::{Budget, Rng, Stop};
use crate::simd::Kernels;
use crate::tuning::planner::{LOOSE, MOST_SURVEYS, NEW_RELATIONS, PART_OF_RIVAL, SLIGHT};

/// The best order so far.
struct Leader {
    survey: Survey,
    choices: Choices,
    forms: Forms,
    /// The total of its surveys' work and doubt, and how many there were.
    feared: (f64, f64),
}

impl Leader {
    fn feared(&self) -> f64 {
        self.feared.0 / self.feared.1
    }
}

struct Planner<'a> {
    figure: &'a Figure<'a>,
    surveyor: Surveyor<'a>,
    rng: Rng,
    groups: Vec<Relation>,
    /// The groups from which tight relations are still to be sought, and those that were found.
    untightened: Vec<Relation>,
    tight: Vec<Relation>,
    leader: Option<Leader>,
}

/// The best plan that is worth looking for, when another method takes the work of `rival`.
pub(super) fn plan<M: Mask>(
    figure: &Figure,
    shares: u32,
    rival: f64,
    budget: &Budget,
) -> Result<Option<(Survey, Forms)>, Stop> {
    let Some(start) = Choices::new(figure.equations(), figure.cells()) else { return Ok(None) };
    let kernels = Kernels::detect(budget.options().simd);
    let groups = Relation::of_groups(figure);
    let mut planner = Planner {
        figure,
        surveyor: Surveyor { figure, kernels, rng: Rng::with_seed(0), spent: 0.0 },
        rng: Rng::with_seed(1),
        untightened: groups.iter().filter(|it| it.tightness(figure) > 0.0).cloned().collect(),
        groups,
        tight: Vec::new(),
        leader: None,
    };
    for trial in 0_u32.. {
        budget.check()?;
        let work = planner.leader.as_ref().map_or(f64::INFINITY, Leader::feared);
        let effort = effort(work.min(rival), shares).min(rival * PART_OF_RIVAL);
        // The less of the effort is left, the less can still be gained on the rival.
        let hope = effort / planner.surveyor.spent;
        if (trial > 0 && hope < 1.0) || (trial >= 16 && work >= rival * hope * hope) {
            break;
        }
        if trial > 0 {
            planner.tighten();
        }
        planner.try_an_order::<M>(&start, effort);
    }
    Ok(planner.leader.map(|leader| (leader.survey, leader.forms)))
}

/// What to spend on planning a count of so much work. Each of the `shares` pays it again.
fn effort(work: f64, shares: u32) -> f64 {
    (work / 3.0 / f64::from(shares)).min(4000.0 * work.sqrt()).min(3e9)
}

impl Planner<'_> {
    fn tighten(&mut self) {
        let figure = self.figure;
        let Some(group) = self.untightened.pop() else { return };
        let found = group.tightened(figure);
        self.surveyor.spent += (found.len() * figure.groups.len() * figure.cells() * 30) as f64;
        self.tight.extend(found.into_iter().filter(|it| it.tightness(figure) > LOOSE));
        self.tight.sort_unstable();
        self.tight.dedup();
    }

    /// The leader's relations, and a few more.
    fn relations(&mut self) -> Vec<Relation> {
        let mut tried =
            self.leader.as_ref().map_or(Vec::new(), |leader| leader.survey.used.clone());
        let rng = &mut self.rng;
        for _ in 0..NEW_RELATIONS {
            let new = match (rng.u8(..5), rng.choice(&self.tight), rng.choice(&tried)) {
                (0..=1, Some(tight), _) => Some(tight.clone()),
                (2..=3, Some(_), Some(used)) => Some(used.varied(self.figure, rng)),
                _ => rng.choice(&self.groups).cloned(),
            };
            tried.extend(new.filter(|new| !tried.contains(new)));
        }
        tried
    }

    /// `None` unless the order takes the lead.
    fn try_an_order<M: Mask>(&mut self, start: &Choices, effort: f64) -> Option<()> {
        let relations = self.relations();
        let Self { figure, surveyor, rng, leader, .. } = self;
        let mut choices = leader.as_ref().map_or(start, |leader| &leader.choices).afresh();
        let fresh_in_16 = if surveyor.spent < effort / 8.0 { 8 } else { 1 };
        surveyor.spent += (figure.cells() * figure.cells() * 40) as f64;
        match leader {
            Some(leader) if rng.u8(..16) >= fresh_in_16 => {
                let order = varied(&leader.forms.order(), figure, rng);
                order.into_iter().try_for_each(|cell| choices.choose(cell))?;
            }
            _ => choose_afresh(&mut choices, figure, rng.choice(&self.tight), rng)?,
        }
        let forms = choices.forms()?;
        let size = (effort / 2e8).clamp(2.0, 4.0) as usize;
        let to_beat = leader.as_ref().map_or(f64::INFINITY, Leader::feared);
        let mut survey = surveyor.survey::<M>(&forms, &relations, size, to_beat)?;
        if survey.feared() > SLIGHT || (to_beat.is_finite() && to_beat > 16.0 * SLIGHT) {
            survey = surveyor.survey::<M>(&forms, &relations, 8 * size, to_beat)?;
        }
        // A lucky sample must not keep the lead for good, so the leader is surveyed again.
        if let Some(leader) =
            leader.as_mut().filter(|it| it.feared.1 < MOST_SURVEYS && to_beat > SLIGHT)
            && let Some(again) =
                surveyor.survey::<M>(&leader.forms, &leader.survey.used, 8 * size, f64::INFINITY)
        {
            leader.feared = (leader.feared.0 + again.feared(), leader.feared.1 + 1.0);
        }
        if leader.as_ref().is_some_and(|leader| leader.feared() < survey.feared()) {
            return None;
        }
        *leader = Some(Leader { feared: (survey.feared(), 1.0), survey, choices, forms });
        Some(())
    }
}

/// Chooses cells one by one from the groups that are nearest to full, and from those that a
/// `tight` relation holds to the ends of the pool.
fn choose_afresh(
    choices: &mut Choices,
    figure: &Figure,
    tight: Option<&Relation>,
    rng: &mut Rng,
) -> Option<()> {
    let mut leanings: Vec<f64> = (0..figure.cells()).map(|_| 1.0 + rng.f64()).collect();
    if let Some(Relation { weights, .. }) = tight {
        let mean = weights.iter().sum::<i64>() as f64 / weights.len() as f64;
        let strength = 8.0 * rng.f64();
        for (leaning, &weight) in leanings.iter_mut().zip(weights) {
            *leaning *= 1.0 + strength * (weight as f64 - mean) * (weight as f64 - mean);
        }
    }
    loop {
        let is_open: Vec<bool> = (0..figure.cells()).map(|cell| !choices.is_known(cell)).collect();
        let mut pulls = vec![0.0; figure.cells()];
        for cells in &figure.groups {
            let pull = cells.iter().filter(|&&cell| is_open[cell]).fold(1.0, |pull, _| pull / 3.0);
            cells.iter().for_each(|&cell| pulls[cell] += pull * leanings[cell]);
        }
        let open = (0..figure.cells()).filter(|&cell| is_open[cell]);
        match open.max_by(|&a, &b| f64::total_cmp(&pulls[a], &pulls[b])) {
            Some(cell) => choices.choose(cell)?,
            None => return Some(()),
        }
    }
}

/// The order with a cell, a run of cells or the cells of a group moved elsewhere.
fn varied(order: &[usize], figure: &Figure, rng: &mut Rng) -> Vec<usize> {
    let from = rng.usize(..order.len());
    let moved = match (rng.u8(..4), rng.choice(&figure.groups)) {
        (0, Some(group)) => group,
        (1, _) => &order[from..order.len().min(from + rng.usize(2..=5))],
        _ => &order[from..=from],
    };
    let to = rng.usize(..=order.len());
    let (before, after) = order.split_at(to);
    let before = before.iter().filter(|cell| !moved.contains(cell));
    let after_moved = after.iter().filter(|cell| !moved.contains(cell));
    before
        .chain(order.iter().filter(|cell| moved.contains(cell)))
        .chain(after_moved)
        .copied()
        .collect()
}
