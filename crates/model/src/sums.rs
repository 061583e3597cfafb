//! Changes a puzzle's sums and its pool, on which the sums of a shape depend.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::check::check_pool;
use super::error::{PuzzleError, check_sum};
use super::forced::forced_sum;
use super::limits::MAX_SUM;
use super::{Group, Numbers, Puzzle, Target, words};

/// The parts of a shape or a named puzzle that nobody stated: they follow from its numbers.
#[derive(Clone, Debug, Default)]
pub struct Derived {
    /// The sums.
    pub sums: Vec<DerivedSum>,
    /// Whether each given centre is "the k-th smallest number".
    pub centers: bool,
}

/// A run of groups with one sum.
#[derive(Clone, Debug)]
pub struct DerivedSum {
    /// Their indices.
    pub groups: Range<usize>,
    /// What the sum is called where the numbers force none.
    pub name: Option<String>,
    /// Whether the shape is known to make the sum so many times the mean of all cells.
    pub is_at_mean: bool,
}

impl Puzzle {
    /// The names of the sums that are to be found, in order of first appearance.
    pub fn sum_names(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let names = self.groups.iter().filter_map(|group| match group.target() {
            Target::Named(name) => Some(name),
            _ => None,
        });
        names.filter(|name| seen.insert(*name)).collect()
    }

    /// The same puzzle with another common sum, or with that sum left to be found.
    ///
    /// The common sum is that of the groups which state none; failing those, the only named one;
    /// failing that, the one number that all groups without a range state. A puzzle may have
    /// none, which is an error.
    pub fn with_common_sum(&self, sum: Option<i64>) -> Result<Self, PuzzleError> {
        check_sum(sum.unwrap_or(0), || "the common sum".into())?;
        let common = self.common_target()?;
        Ok(match (common, sum) {
            (Target::Named(_), None) => self.clone(),
            _ => self.retargeted(common, sum.map_or(Target::Common, Target::Exact)),
        })
    }

    /// The same puzzle with the sum of this name set.
    pub fn with_named_sum(&self, name: &str, sum: i64) -> Result<Self, PuzzleError> {
        check_sum(sum, || format!("the sum {name}"))?;
        let cause = match self.sum_names() {
            names if names.contains(&name) => {
                return Ok(self.retargeted(Target::Named(name), Target::Exact(sum)));
            }
            names if names.is_empty() => words!(
                "no sum is called `{name}`; none has a name",
                "이름이 `{name}`인 합은 없습니다. 이름 붙은 합이 하나도 없습니다"
            ),
            names => {
                let names = listed(&names);
                words!(
                    "no sum is called `{name}`; the names are {names}",
                    "이름이 `{name}`인 합은 없습니다. 있는 이름: {names}"
                )
            }
        };
        Err(PuzzleError::invalid("groups", cause))
    }

    /// The same puzzle on another pool, which may repeat numbers and have some to spare.
    ///
    /// What was stated stays: a file's sums and givens, and the T of Π(p, q, T). The sum of a
    /// shape, an expression or a name becomes the one that the new numbers force, and is open
    /// where they force none. Their given centres keep their places in the order of the numbers.
    ///
    /// ```
    /// use cover::{Numbers, catalogue::lookup};
    ///
    /// let square = lookup("square(3)")?;
    /// assert_eq!(square.with_numbers(Numbers::range(2, 10)?)?.groups()[0].sum(), Some(18));
    /// assert_eq!(square.with_numbers(Numbers::range(1, 12)?)?.groups()[0].sum(), None);
    /// # Ok::<(), cover::catalogue::LookupError>(())
    /// ```
    pub fn with_numbers(&self, numbers: Numbers) -> Result<Self, PuzzleError> {
        let mut changed = Self { numbers, ..self.clone() };
        check_pool(&changed, true)?;
        if !changed.numbers.iter().eq(self.numbers.iter()) {
            changed.move_centers(&self.numbers);
            changed.derive_sums();
        }
        changed.set_own_keys_aside();
        Ok(changed)
    }

    /// Marks the groups' one sum, and any given centres, as following from the numbers and not
    /// stated, so that [`Self::with_numbers`] works them out again. No file records the mark.
    #[must_use]
    pub fn following_its_numbers(self) -> Self {
        let sum = DerivedSum { groups: 0..self.groups.len(), name: None, is_at_mean: false };
        self.with_derived(Derived { sums: vec![sum], centers: true })
    }

    /// What follows from the numbers, and was not stated.
    pub fn derived(&self) -> &Derived {
        &self.unsaved.derived
    }

    /// Marks what follows from the numbers.
    pub fn with_derived(mut self, derived: Derived) -> Self {
        self.unsaved.derived = derived;
        self
    }

    /// Gives each derived sum the value that the numbers force, or leaves it open.
    pub fn derive_sums(&mut self) {
        let (cells, total) = (self.cells.len(), self.numbers.total());
        let uses_all = self.numbers.count() == cells;
        for DerivedSum { groups, name, is_at_mean } in &self.unsaved.derived.sums {
            let groups = &mut Arc::make_mut(&mut self.groups)[groups.clone()];
            let forced = match groups.first().filter(|_| uses_all) {
                Some(group) if *is_at_mean => {
                    let scaled = total * group.cells.len() as i128;
                    (scaled % cells as i128 == 0).then(|| scaled / cells as i128)
                }
                Some(_) => forced_sum(&groups.iter().collect::<Vec<_>>(), &[], cells, total),
                None => None,
            };
            let forced = forced.filter(|sum| sum.abs() <= MAX_SUM.into());
            let open = name.as_deref().map_or(Target::Common, Target::Named);
            set_targets(groups.iter_mut(), forced.map_or(open, |sum| Target::Exact(sum as i64)));
        }
    }

    fn move_centers(&mut self, old: &Numbers) {
        if !self.unsaved.derived.centers || self.givens.is_some() {
            return;
        }
        let before = Arc::clone(&self.cells);
        for center in self.groups.iter().filter_map(Group::center) {
            let rank = before[center].and_then(|value| old.rank(value));
            if let Some(rank) = rank.filter(|&rank| rank < self.numbers.count()) {
                Arc::make_mut(&mut self.cells)[center] = Some(self.numbers.at(rank));
            }
        }
    }

    fn common_target(&self) -> Result<Target<'_>, PuzzleError> {
        if self.groups.is_empty() || self.groups.iter().any(|it| it.target() == Target::Common) {
            return Ok(Target::Common);
        }
        // A shape's lines have the unnamed sum, also where its numbers force that.
        let lines = self.derived().sums.iter().find(|sum| sum.name.is_none());
        if let Some(line) = lines.and_then(|lines| self.groups.get(lines.groups.start)) {
            return Ok(line.target());
        }
        let mut stated = self.groups.iter().filter_map(Group::sum);
        let cause = match (&self.sum_names()[..], stated.next()) {
            (&[name], _) => return Ok(Target::Named(name)),
            ([], Some(sum)) if stated.all(|other| other == sum) => return Ok(Target::Exact(sum)),
            ([], Some(_)) => words!(
                "they state different sums, so there is no common sum",
                "묶음마다 합이 달라서 공통인 합이 없습니다"
            ),
            ([], None) => words!(
                "each states a range, so there is no common sum",
                "묶음마다 합이 범위여서 공통인 합이 없습니다"
            ),
            (names, _) => {
                let (first, names) = (names[0], listed(names));
                words!(
                    "the sums are {names}; say which, as in {first}=40",
                    "합이 여럿입니다({names}). {first}=40처럼 하나를 골라 주세요"
                )
            }
        };
        Err(PuzzleError::invalid("groups", cause))
    }

    fn retargeted(&self, old: Target, new: Target) -> Self {
        let mut changed = self.clone();
        let is_changed = |group: &Group| group.target() == old;
        changed
            .unsaved
            .derived
            .sums
            .retain(|it| !self.groups[it.groups.clone()].iter().any(is_changed));
        set_targets(Arc::make_mut(&mut changed.groups).iter_mut().filter(|it| is_changed(it)), new);
        changed
    }
}

/// Groups that shared their extras go on sharing them.
fn set_targets<'a>(groups: impl Iterator<Item = &'a mut Group>, target: Target) {
    let (mut before, mut after) = (None, Group::new([]));
    after.set_target(target);
    for group in groups {
        if group.extras != before {
            before.clone_from(&group.extras);
            after = group.like([]);
            after.set_target(target);
        }
        group.sum = after.sum;
        group.extras.clone_from(&after.extras);
    }
}

fn listed(names: &[&str]) -> String {
    const MOST_LISTED: usize = 8;
    let more = if names.len() > MOST_LISTED { ", …" } else { "" };
    format!("{}{more}", names[..names.len().min(MOST_LISTED)].join(", "))
}
