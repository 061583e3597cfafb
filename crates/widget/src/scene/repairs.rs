//! A repaired puzzle, among the other repairs that tie with it.

use cover::Puzzle;
use cover::repair::Report;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Scene;
use crate::{Error, Options};

/// A cell that a repair changed.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Change {
    pub(crate) cell: usize,
    pub(crate) old: Option<i64>,
    pub(crate) new: i64,
    /// Whether some repair that is as good may not make it.
    pub(crate) disputed: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Repairs {
    /// The changes of each repair that was listed.
    pub(crate) listed: Vec<Vec<Change>>,
    /// The one that the scene shows.
    pub(crate) chosen: usize,
    /// How many repairs tie, if the search met them all.
    #[serde(skip)]
    pub(crate) tied: Option<u128>,
}

impl Scene {
    /// Lays out a puzzle filled with `repaired`, and shows each change as old → new.
    ///
    /// # Errors
    ///
    /// As [`Scene::new`], and if `repaired` does not hold one number for each cell.
    pub fn of_repair(damaged: &Puzzle, repaired: &[i64], options: &Options) -> Result<Self, Error> {
        let changes = changes(damaged, repaired, |_| false)?;
        let cells = repaired.iter().copied().map(Some).collect();
        let mut scene = Self::new(&damaged.edit().cells(cells).givens(None).build()?, options)?;
        scene.in_each_view(|scene| scene.changes.clone_from(&changes));
        Ok(scene)
    }

    /// Like [`Scene::of_repair`] for the repair at index `chosen` of a report. It says how many
    /// others tie and marks the changes on which they differ, and its page steps through them.
    ///
    /// # Errors
    ///
    /// As [`Scene::of_repair`], and if the report lists no such repair.
    pub fn of_repairs(
        damaged: &Puzzle,
        report: &Report,
        chosen: usize,
        options: &Options,
    ) -> Result<Self, Error> {
        let all = &report.repairs;
        let repair = all.get(chosen).ok_or(Error::NoSuchRepair { chosen, listed: all.len() })?;
        let agreed: FxHashSet<usize> = report.agreed.iter().flatten().map(|it| it.cell).collect();
        let listed = all.iter().map(|it| changes(damaged, &it.cells, |at| !agreed.contains(&at)));
        let repairs =
            Repairs { listed: listed.collect::<Result<_, _>>()?, chosen, tied: report.ties };

        let mut scene = Self::of_repair(damaged, &repair.cells, options)?;
        scene.in_each_view(|scene| {
            // A sum that is to be found may be another in each repair.
            for group in &mut scene.groups {
                let total =
                    |cells: &[i64]| group.cells.iter().map(|&at| i128::from(cells[at])).sum();
                group.sum = group.sum.filter(|&sum| all.iter().all(|it| sum == total(&it.cells)));
            }
            scene.model.unknowns.iter_mut().for_each(|unknown| unknown.value = None);
            scene.changes.clone_from(&repairs.listed[chosen]);
        });
        Ok(Self { repairs: Some(repairs), ..scene })
    }
}

fn changes(
    damaged: &Puzzle,
    repaired: &[i64],
    is_disputed: impl Fn(usize) -> bool,
) -> Result<Vec<Change>, Error> {
    let cells = damaged.cells();
    if repaired.len() != cells.len() {
        return Err(Error::WrongLength { numbers: repaired.len(), cells: cells.len() });
    }
    let changed = (0..cells.len()).filter(|&cell| cells[cell] != Some(repaired[cell]));
    let change =
        |cell| Change { cell, old: cells[cell], new: repaired[cell], disputed: is_disputed(cell) };
    Ok(changed.map(change).collect())
}
