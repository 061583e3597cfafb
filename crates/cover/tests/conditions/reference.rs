//! Random small puzzles that mix every condition, and their answers by brute force.

use std::collections::{BTreeMap, BTreeSet};

use cover::{Group, Numbers, Puzzle, Residues, Target};
use fastrand::Rng;

pub type Filling = Vec<i64>;
pub type Map = Vec<usize>;

/// The sums come from one planted filling, so most have solutions. Half are made symmetric.
pub fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let size = rng.usize(2..=6).max(rng.usize(2..=6));
    let (count, step) = (size + [0, 0, 1, 2][rng.usize(..4)], [1, 1, 1, 3, 1000][rng.usize(..5)]);
    let mut pool: Vec<i64> = match rng.bool() {
        true => (0..count).map(|_| rng.i64(-1..3) * step).collect(),
        false => (1..=count as i64).map(|number| number * step + rng.i64(0..step)).collect(),
    };
    rng.shuffle(&mut pool);
    let width = rng.usize(1..=size.min(3));
    let members: Vec<Vec<usize>> = match rng.u8(..3) {
        0 => Vec::from_iter(0..size).chunks_exact(width).map(<[_]>::to_vec).collect(),
        1 => {
            let starts = (0..size).step_by(rng.usize(1..=2));
            starts.map(|at| (at..at + width).map(|cell| cell % size).collect()).collect()
        }
        _ => (0..rng.usize(1..4)).map(|_| rng.choose_multiple(0..size, width)).collect(),
    };
    let conditioned = |cells: Vec<usize>, rng: &mut Rng| {
        let sum: i64 = cells.iter().map(|&cell| pool[cell]).sum();
        let group = Group::new(cells);
        let group = match rng.u8(..6) {
            0 => group,
            1 | 2 => group.with_named_sum(["S", "T"][rng.usize(..2)]),
            3 => group.with_sum(sum),
            _ => group.with_sum_range(sum - rng.i64(0..3) * step, sum + rng.i64(1..3) * step),
        };
        let (modulus, from) = (rng.u32(2..4), u32::from(rng.u8(..3) == 0));
        group.with_residues((rng.u8(..5) == 0).then_some(Residues {
            modulus,
            from,
            to: rng.u32(1..3),
        }))
    };
    let mut groups: Vec<Group> = members.into_iter().map(|it| conditioned(it, rng)).collect();
    if rng.bool() {
        groups = groups.iter().map(|group| groups[0].like(group.cells().to_vec())).collect();
    }
    let evens: Vec<i64> =
        pool.iter().copied().step_by(2).collect::<BTreeSet<_>>().into_iter().collect();
    let sets = [Numbers::list(evens).unwrap(), Numbers::between(0, 3 * step).unwrap()];
    let narrowed = if rng.bool() { 0 } else { rng.usize(1..=size) };
    let mut cells = rng.choose_multiple(0..size, narrowed);
    cells.sort_unstable();
    let allowed = cells.into_iter().map(|cell| (cell, sets[usize::from(rng.u8(..3) == 0)].clone()));
    let allowed = allowed.collect();
    let given = pool[..size].iter().map(|&number| (rng.u8(..10) == 0).then_some(number)).collect();
    let builder = Puzzle::builder("", Numbers::list(pool).unwrap()).spare_numbers();
    builder.cells(given).allowed(allowed).groups(groups).build().unwrap()
}

/// Every way to take `size` of the items in order.
pub fn arrangements<T: Copy + Ord>(items: &[T], size: usize) -> BTreeSet<Vec<T>> {
    let Some(shorter) = size.checked_sub(1) else { return BTreeSet::from([Vec::new()]) };
    let ending_with = |at: usize| {
        let rests = arrangements(&[&items[..at], &items[at + 1..]].concat(), shorter);
        rests.into_iter().map(move |rest| [rest, vec![items[at]]].concat())
    };
    (0..items.len()).flat_map(ending_with).collect()
}

/// The fillings that meet every condition but the givens.
pub fn fillings(puzzle: &Puzzle) -> BTreeSet<Filling> {
    let holds = |values: &Filling| {
        let mut unknowns = BTreeMap::new();
        puzzle.allowed().iter().all(|(cell, set)| set.contains(values[*cell]))
            && puzzle.groups().iter().all(|group| {
                let held = || group.cells().iter().map(|&cell| values[cell]);
                let within_quota = |Residues { modulus, from, to }| {
                    let count = |class| {
                        held().filter(|it| it.rem_euclid(i64::from(modulus)) == class).count()
                    };
                    (0..modulus.into()).all(|class| (from..=to).contains(&(count(class) as u32)))
                };
                let total: i64 = held().sum();
                group.residues().is_none_or(within_quota)
                    && match group.target() {
                        Target::Exact(sum) => total == sum,
                        Target::Range { from, to } => (from..=to).contains(&total),
                        unknown => *unknowns.entry(unknown).or_insert(total) == total,
                    }
            })
    };
    let pool: Vec<i64> = puzzle.numbers().iter().collect();
    arrangements(&pool, puzzle.cells().len()).into_iter().filter(holds).collect()
}

pub fn placements(puzzle: &Puzzle) -> BTreeSet<Filling> {
    let keeps = |values: &Filling| {
        puzzle.cells().iter().zip(values).all(|(given, it)| given.is_none_or(|given| given == *it))
    };
    fillings(puzzle).into_iter().filter(keeps).collect()
}

fn allowed(puzzle: &Puzzle, cell: usize) -> Vec<i64> {
    let set = puzzle.allowed().iter().find(|entry| entry.0 == cell);
    puzzle.numbers().iter().filter(|&it| set.is_none_or(|set| set.1.contains(it))).collect()
}

/// The maps of the cells that take the puzzle onto itself, whatever its sums are called.
pub fn symmetries(puzzle: &Puzzle) -> Vec<Map> {
    let statement = |map: &Map| {
        let mut by_sum = BTreeMap::<_, BTreeSet<_>>::new();
        for group in puzzle.groups() {
            let cells: BTreeSet<usize> = group.cells().iter().map(|&cell| map[cell]).collect();
            let is_unknown = matches!(group.target(), Target::Common | Target::Named(_));
            let (name, stated) =
                (is_unknown.then(|| group.target()), (!is_unknown).then(|| group.target()));
            by_sum.entry(name).or_default().insert((cells, stated, group.residues()));
        }
        by_sum.into_values().collect::<BTreeSet<_>>()
    };
    let identity: Map = (0..puzzle.cells().len()).collect();
    let kinds: Vec<_> =
        identity.iter().map(|&it| (puzzle.cells()[it], allowed(puzzle, it))).collect();
    let own = statement(&identity);
    let keeps =
        |map: &Map| identity.iter().all(|&it| kinds[it] == kinds[map[it]]) && statement(map) == own;
    arrangements(&identity, identity.len()).into_iter().filter(keeps).collect()
}

/// The symmetries that only exchange twin blanks, or separate groups with the same conditions.
pub fn exchanges(puzzle: &Puzzle, symmetries: &[Map]) -> Vec<Map> {
    let groups = puzzle.groups();
    let holders =
        |cell| Vec::from_iter((0..groups.len()).filter(|&it| groups[it].cells().contains(&cell)));
    let apart = |cell| {
        let group = &groups[*holders(cell).first()?];
        let is_own = |&it: &usize| holders(it).len() == 1 && puzzle.cells()[it].is_none();
        group.cells().iter().all(is_own).then(|| group.target())
    };
    let is_exchange = |(from, &to): (usize, &usize)| {
        holders(from) == holders(to) || apart(from).is_some() && apart(from) == apart(to)
    };
    symmetries.iter().filter(|map| map.iter().enumerate().all(is_exchange)).cloned().collect()
}

/// The least filling that the maps take this one to.
pub fn least(values: &[i64], maps: &[Map]) -> Filling {
    maps.iter().map(|map| map.iter().map(|&cell| values[cell]).collect()).min().unwrap()
}

/// Whether the puzzle has no other spelling that is simpler: each condition excludes something, at
/// both its ends, none repeats another, and no unknown sum has but one value.
pub fn is_canonical(puzzle: &Puzzle, placements: &BTreeSet<Filling>) -> bool {
    let (groups, size) = (puzzle.groups(), puzzle.cells().len());
    let pool = Vec::from_iter(puzzle.numbers().iter());
    let all = arrangements(&pool, size);
    let keeps_givens = |values: &&Filling| {
        (0..size).all(|it| puzzle.cells()[it].is_none_or(|given| given == values[it]))
    };
    let excludes = |group: Group| {
        let alone = puzzle.edit().groups(vec![group]).allowed(Vec::new()).build().unwrap();
        fillings(&alone).len() < all.len()
    };
    let is_canonical = |group: &Group| {
        let total = |values: &Filling| group.cells().iter().map(|&cell| values[cell]).sum::<i64>();
        let reach = BTreeSet::from_iter(all.iter().filter(keeps_givens).map(total));
        let has_sum = match group.target() {
            Target::Exact(_) => reach.len() > 1,
            Target::Range { from, to } => {
                reach.first() < Some(&from) && Some(&to) <= reach.last()
                    || reach.first() <= Some(&from) && Some(&to) < reach.last()
            }
            unknown => {
                groups.iter().filter(|it| it.target() == unknown).count() > 1
                    && BTreeSet::from_iter(placements.iter().map(total)).len() > 1
            }
        };
        has_sum && (group.residues().is_none() || excludes(group.clone().with_sum(None)))
    };
    let scopes = groups.iter().map(|group| BTreeSet::from_iter(group.cells()));
    BTreeSet::from_iter(scopes).len() == groups.len() && groups.iter().all(is_canonical)
}
