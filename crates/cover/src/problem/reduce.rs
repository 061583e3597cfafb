//! From a puzzle to its problem, and from a problem to smaller ones.

use rustc_hash::FxHashMap;

use super::arithmetic::check_total;
use super::conditions::{Allowed, Conditions, Quota};
use super::reason::{Amount, Proof, Reason};
use super::sums::{Problem, Sum, saturate};
use model::{Puzzle, Target};

impl Problem {
    /// Takes out the fixed cells, or says how arithmetic alone rules the puzzle out.
    ///
    /// Open sums stay open: see [`Self::common_sums`] and [`Self::with_common_sum`].
    pub fn new(puzzle: &Puzzle) -> Result<Self, Reason> {
        let fixed = puzzle.fixed_cells();
        let numbers = free_numbers(puzzle, &fixed)?;
        for &(cell, ref allowed) in puzzle.allowed() {
            if let Some(number) = fixed[cell].filter(|&number| !allowed.contains(number)) {
                return Err(Proof::NotAllowed { cell, number }.into());
            }
        }
        check_total(puzzle)?;
        let mut problem = Self { numbers, ..Self::unchecked(puzzle, &fixed) };
        for sum in problem.sums.iter().filter(|it| it.blanks.is_empty() && !it.is_open) {
            let cells = puzzle.groups()[sum.group].cells().iter();
            sum.check_full(cells.filter_map(|&cell| fixed[cell]).map(i128::from).sum())?;
        }
        problem.check_residues()?;
        problem.drop_full_groups();
        problem.check_reach()?;
        Ok(problem)
    }

    /// The blanks among `fixed` and a sum for every group, full or not, without the numbers.
    pub fn unchecked(puzzle: &Puzzle, fixed: &[Option<i64>]) -> Self {
        let mut cells = Vec::with_capacity(fixed.len());
        let mut blank_of = vec![0_u32; fixed.len()];
        for cell in (0..fixed.len()).filter(|&cell| fixed[cell].is_none()) {
            blank_of[cell] = cells.len() as u32;
            cells.push(cell);
        }
        let mut unknowns = FxHashMap::default();
        if puzzle.groups().iter().any(|group| group.target() == Target::Common) {
            unknowns.insert(Target::Common, 0);
        }
        let mut conditions = Conditions::default();
        let mut sums = Vec::with_capacity(puzzle.groups().len());
        for (index, group) in puzzle.groups().iter().enumerate() {
            let mut sum = Sum::new(index, Vec::with_capacity(group.cells().len()), 0);
            match group.target() {
                Target::Exact(value) => sum.need = value,
                Target::Range { from, to } => (sum.need, sum.slack) = (from, to - from),
                unknown => {
                    let next = unknowns.len() as u32;
                    (sum.is_open, sum.shares) = (true, *unknowns.entry(unknown).or_insert(next));
                }
            }
            let mut need = i128::from(sum.need);
            for &cell in group.cells() {
                match fixed[cell] {
                    Some(value) => need -= i128::from(value),
                    None => sum.blanks.push(blank_of[cell] as usize),
                }
            }
            sums.push(Sum { need: saturate(need), ..sum });
            if let Some(mut quota) = group.residues().map(Quota::new) {
                quota.add_givens(group.cells().iter().filter_map(|&cell| fixed[cell]));
                conditions.quotas.insert(index, quota);
            }
        }
        if !puzzle.allowed().is_empty() {
            let pool: Vec<i64> = puzzle.numbers().iter().collect();
            let blank = puzzle.allowed().iter().filter(|(cell, _)| fixed[*cell].is_none());
            let narrowed = blank.filter_map(|(cell, set)| Some((*cell, Allowed::of(set, &pool)?)));
            conditions.allowed.extend(narrowed);
        }
        Self { numbers: Vec::new(), cells, sums, conditions }
    }

    /// The problem with the common sum stated.
    pub fn with_common_sum(&self, value: i64) -> Result<Self, Reason> {
        self.with_sum(0, value)
    }

    /// The problem with one unknown sum stated. The later ones move down a place.
    pub fn with_sum(&self, unknown: u32, value: i64) -> Result<Self, Reason> {
        let mut closed = self.clone();
        for sum in closed.sums.iter_mut().filter(|sum| sum.is_open) {
            if sum.shares == unknown {
                let given = -i128::from(sum.need);
                sum.need = sum.need.saturating_add(value);
                (sum.is_open, sum.shares) = (false, 0);
                if sum.blanks.is_empty() {
                    sum.check_full(given)?;
                }
            } else if sum.shares > unknown {
                sum.shares -= 1;
            }
        }
        closed.drop_full_groups();
        closed.check_reach()?;
        closed.check_residues()?;
        Ok(closed)
    }

    /// The problem with every unknown sum stated that arithmetic leaves only one value; `None` if
    /// there is no such sum.
    pub fn with_evident_sums(&self) -> Result<Option<Self>, Reason> {
        /// Each look at a sum reads the whole problem.
        const MOST_LOOKED_AT: u32 = 32;
        let (mut closed, mut unknown) = (None::<Self>, 0);
        for _ in 0..MOST_LOOKED_AT {
            let problem = closed.as_ref().unwrap_or(self);
            if unknown >= problem.unknowns() {
                break;
            }
            match problem.sums_of(unknown)?.into_inner() {
                (low, high) if low == high => {
                    (closed, unknown) = (Some(problem.with_sum(unknown, low)?), 0);
                }
                _ => unknown += 1,
            }
        }
        Ok(closed)
    }

    /// For each blank the number that it must hold, as the last blank of some group, if there is
    /// one. `None` if such a number is not free.
    pub fn forced_numbers(&self) -> Option<Vec<Option<i64>>> {
        let holders = self.holders();
        let mut lacks: Vec<_> = self.sums.iter().map(|it| (it.blanks.len(), it.need)).collect();
        let is_ready = |&index: &usize| lacks[index].0 == 1 && self.sums[index].is_exact();
        let mut ready: Vec<usize> = (0..lacks.len()).filter(is_ready).collect();
        let mut values = vec![None; self.cells.len()];
        let mut taken = FxHashMap::<i64, usize>::default();
        while let Some(index) = ready.pop() {
            let mut blanks = self.sums[index].blanks.iter();
            let Some(&blank) = blanks.find(|&&blank| values[blank].is_none()) else { continue };
            let number = lacks[index].1;
            let copies = taken.entry(number).or_default();
            let rank = self.numbers.partition_point(|&smaller| smaller < number) + *copies;
            self.numbers.get(rank).filter(|&&free| free == number)?;
            (*copies, values[blank]) = (*copies + 1, Some(number));
            for &holder in holders[blank].iter().filter(|&&it| self.sums[it].is_exact()) {
                let (blanks, need) = &mut lacks[holder];
                (*blanks, *need) = (*blanks - 1, need.saturating_sub(number));
                match blanks {
                    0 if *need != 0 => return None,
                    1 => ready.push(holder),
                    _ => {}
                }
            }
        }
        Some(values)
    }

    /// What is left when some blanks hold `values`, which break no condition.
    pub fn remainder(&self, values: &[Option<i64>]) -> Self {
        let mut taken: Vec<i64> = values.iter().flatten().copied().collect();
        taken.sort_unstable();
        let mut taken = taken.into_iter().peekable();
        let numbers = self.numbers.iter().filter(|&number| taken.next_if_eq(number).is_none());

        let mut conditions = self.conditions.clone();
        let (mut cells, mut renumbered) = (Vec::new(), Vec::with_capacity(values.len()));
        for (&cell, value) in self.cells.iter().zip(values) {
            renumbered.push(cells.len());
            match value {
                Some(_) => drop(conditions.allowed.remove(&cell)),
                None => cells.push(cell),
            }
        }
        let reduce = |sum: &Sum| {
            let filled = sum.blanks.iter().filter_map(|&blank| values[blank]);
            let open = sum.blanks.iter().filter(|&&blank| values[blank].is_none());
            if let Some(quota) = conditions.quotas.get_mut(&sum.group) {
                quota.add_givens(filled.clone());
            }
            let need = filled.fold(sum.need, i64::saturating_sub);
            Sum { blanks: open.map(|&blank| renumbered[blank]).collect(), need, ..*sum }
        };
        let sums = self.sums.iter().map(reduce).collect();
        let mut rest = Self { numbers: numbers.copied().collect(), cells, sums, conditions };
        rest.drop_full_groups();
        rest
    }

    /// A plain problem that every filling of this one solves: the spare numbers go to further
    /// blanks in no group, and what format 1 cannot state is dropped. `None` if numbers repeat.
    pub fn relaxed(&self) -> Option<Self> {
        let is_plain = |sum: &&Sum| sum.slack == 0 && sum.shares == 0;
        let beyond = usize::MAX - self.spare()..usize::MAX;
        (!self.has_repeats()).then(|| {
            let cells = self.cells.iter().copied().chain(beyond).collect();
            Self::plain(
                self.numbers.clone(),
                cells,
                self.sums.iter().filter(is_plain).cloned().collect(),
            )
        })
    }

    fn drop_full_groups(&mut self) {
        let quotas = &mut self.conditions.quotas;
        self.sums.retain(|sum| {
            if sum.blanks.is_empty() {
                quotas.remove(&sum.group);
            }
            sum.is_open || !sum.blanks.is_empty()
        });
    }
}

impl Sum {
    /// Checks a closed sum without blanks, whose givens add up to `total`.
    fn check_full(&self, total: i128) -> Result<(), Proof> {
        if (-self.slack..=0).contains(&self.need) {
            return Ok(());
        }
        let sum = Amount::up_from(total + i128::from(self.need), self.slack.into());
        Err(Proof::FullGroup { group: self.group, total, sum })
    }
}

fn free_numbers(puzzle: &Puzzle, fixed: &[Option<i64>]) -> Result<Vec<i64>, Proof> {
    let numbers = puzzle.numbers();
    let mut is_given = vec![false; numbers.count()];
    let mut repeats = FxHashMap::<i64, usize>::default();
    for (cell, value) in fixed.iter().enumerate() {
        let Some(number) = *value else { continue };
        let rank = numbers.rank(number).ok_or(Proof::ForeignGiven { cell, number })?;
        if std::mem::replace(&mut is_given[rank], true) {
            let (copies, earlier) = (numbers.copies(number), repeats.entry(number).or_default());
            *earlier += 1;
            if *earlier == copies {
                return Err(Proof::RepeatedGiven { cell, number, copies });
            }
            is_given[rank + *earlier] = true;
        }
    }
    let mut free = Vec::with_capacity(numbers.count());
    free.extend(numbers.iter().zip(is_given).filter(|pair| !pair.1).map(|pair| pair.0));
    Ok(free)
}
