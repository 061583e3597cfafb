//! The sweep's states, their moves, and their packing into machine words.
//!
//! A state is a list of fields. First come the groups that share no cell, each as its free cells
//! and what it lacks; they are kept sorted, as it does not matter which is which. Then come the
//! free cells of each other class, and what each other group lacks.

use crate::collections::Ranks;
use crate::count::span::{Span, prefix_sums};
use crate::count::system::{Cluster, System};

pub(super) struct Rules<'a> {
    numbers: &'a [i64],
    ranks: Ranks<'a>,
    prefix: Vec<i64>,
    clusters: usize,
    /// For each other class, its own field and the fields of its groups; those in most come first.
    linked_classes: Vec<(usize, Vec<usize>)>,
    /// For each other group, its own field and the fields of its classes.
    linked_groups: Vec<(usize, Vec<usize>)>,
    start: Vec<i64>,
    slots: Vec<Slot>,
}

/// Where a field lies in a packed state.
struct Slot {
    word: usize,
    shift: u32,
    bits: u32,
}

impl<'a> Rules<'a> {
    pub(super) fn new(system: &'a System) -> Self {
        let classes = 0..system.classes.len();
        let (mut clusters, mut linked): (Vec<Cluster>, Vec<usize>) = match system.clusters() {
            Some(clusters) => (clusters, Vec::new()),
            None => (
                classes.clone().filter_map(|class| system.cluster(class)).collect(),
                classes.filter(|&class| system.cluster(class).is_none()).collect(),
            ),
        };
        clusters.sort_unstable();
        let mut start: Vec<i64> = clusters.iter().flat_map(|c| [c.size as i64, c.sum]).collect();
        // Sorting can bring any cluster to any place.
        let widest = |part: usize| start.iter().skip(part).step_by(2).copied().max().unwrap_or(0);
        let mut greatest = [widest(0), widest(1)].repeat(clusters.len());

        linked.sort_by_key(|&class| std::cmp::Reverse(system.classes[class].sums.len()));
        let mut linked_classes = Vec::new();
        let mut members = vec![Vec::new(); system.groups.len()];
        for class in linked.iter().map(|&class| &system.classes[class]) {
            for &group in &class.sums {
                members[group].push(start.len());
            }
            linked_classes.push((start.len(), Vec::new()));
            start.push(class.blanks.len() as i64);
        }
        let mut linked_groups = Vec::new();
        for (group, classes) in system.groups.iter().zip(members).filter(|(_, m)| !m.is_empty()) {
            for &field in &classes {
                linked_classes[field - 2 * clusters.len()].1.push(start.len());
            }
            linked_groups.push((start.len(), classes));
            start.push(group.sum);
        }
        greatest.extend(&start[greatest.len()..]);
        Self {
            numbers: &system.numbers,
            ranks: Ranks::new(&system.numbers),
            prefix: prefix_sums(&system.numbers),
            clusters: clusters.len(),
            linked_classes,
            linked_groups,
            start,
            slots: slots(&greatest),
        }
    }

    pub(super) fn numbers(&self) -> usize {
        self.numbers.len()
    }

    pub(super) fn classes(&self) -> usize {
        self.clusters + self.linked_classes.len()
    }

    pub(super) fn start(&self) -> &[i64] {
        &self.start
    }

    pub(super) fn words(&self) -> usize {
        self.slots.last().map_or(1, |slot| slot.word + 1)
    }

    pub(super) fn pack<const WORDS: usize>(&self, state: &[i64]) -> [u64; WORDS] {
        let mut key = [0; WORDS];
        for (slot, &field) in self.slots.iter().zip(state) {
            key[slot.word] |= (field as u64) << slot.shift;
        }
        key
    }

    pub(super) fn unpack(&self, key: &[u64], state: &mut [i64]) {
        for (slot, field) in self.slots.iter().zip(state) {
            *field = (key[slot.word] >> slot.shift & !(u64::MAX << slot.bits)) as i64;
        }
    }

    /// Makes `child` by giving the next number to a class, and says in how many ways that can be
    /// done. `None` if it leads nowhere, or an equal cluster before this one has counted it.
    pub(super) fn place(
        &self,
        state: &[i64],
        placed: usize,
        class: usize,
        child: &mut [i64],
    ) -> Option<usize> {
        let number = self.numbers[placed];
        let clusters = self.clusters_of(state);
        let mut ways = 1;
        if let Some(&[free, lack]) = clusters.get(class) {
            let is_repeat = class > 0 && clusters[class - 1] == [free, lack];
            if free == 0 || is_repeat || !self.can_fill(free - 1, lack - number, placed + 1) {
                return None;
            }
            ways = clusters[class..].iter().take_while(|&&other| other == [free, lack]).count();
            child.copy_from_slice(state);
            let reduced = [free - 1, lack - number];
            let place = clusters[..class].partition_point(|&other| other < reduced);
            let sorted = child.as_chunks_mut().0;
            sorted.copy_within(place..class, place + 1);
            sorted[place] = reduced;
        } else {
            let (field, groups) = &self.linked_classes[class - self.clusters];
            if state[*field] == 0 {
                return None;
            }
            child.copy_from_slice(state);
            child[*field] -= 1;
            for &group in groups {
                child[group] -= number;
            }
        }
        self.each_group_fits(child, placed + 1).then_some(ways)
    }

    /// Whether the clusters that lack least for each free cell can do with the smallest numbers.
    /// If any set of clusters cannot, then such a set cannot.
    pub(super) fn clusters_fit_together(
        &self,
        state: &[i64],
        placed: usize,
        scratch: &mut [i64],
    ) -> bool {
        let clusters = self.clusters_of(state);
        let open = &clusters[clusters.partition_point(|&[free, _]| free == 0)..];
        let by_mean = &mut scratch.as_chunks_mut().0[..open.len()];
        by_mean.copy_from_slice(open);
        let scaled = |a: &[i64; 2], b: &[i64; 2]| i128::from(a[1]) * i128::from(b[0]);
        by_mean.sort_unstable_by(|a, b| scaled(a, b).cmp(&scaled(b, a)));
        let (mut cells, mut total) = (0, 0_i64);
        by_mean.iter().all(|&[free, lack]| {
            (cells, total) = (cells + free as usize, total.saturating_add(lack));
            Span::of_choices(&self.prefix[placed..], cells).contains(total)
        })
    }

    fn clusters_of<'s>(&self, state: &'s [i64]) -> &'s [[i64; 2]] {
        state[..2 * self.clusters].as_chunks().0
    }

    fn each_group_fits(&self, state: &[i64], placed: usize) -> bool {
        let linked_fits = |(field, classes): &(usize, Vec<usize>)| {
            self.can_fill(classes.iter().map(|&class| state[class]).sum(), state[*field], placed)
        };
        self.clusters_of(state).iter().all(|&[free, lack]| self.can_fill(free, lack, placed))
            && self.linked_groups.iter().all(linked_fits)
            && self.linked_groups_fit_together(state, placed)
    }

    /// The other groups together count a cell once for each that holds it. That total is least when the
    /// most counted cells take the smallest numbers, and greatest the other way round.
    fn linked_groups_fit_together(&self, state: &[i64], placed: usize) -> bool {
        let (mut cells, mut least, mut most) = (0, 0, 0);
        let mut classes = self.linked_classes.iter().peekable();
        while let Some((field, groups)) = classes.next() {
            cells += state[*field] as usize;
            let times = groups.len() - classes.peek().map_or(0, |(_, groups)| groups.len());
            let reach = Span::of_choices(&self.prefix[placed..], cells);
            least += times as i128 * i128::from(reach.low);
            most += times as i128 * i128::from(reach.high);
        }
        (least..=most)
            .contains(&self.linked_groups.iter().map(|&(field, _)| i128::from(state[field])).sum())
    }

    /// Whether `free` of the numbers not yet placed might add up to `lack`.
    fn can_fill(&self, free: i64, lack: i64, placed: usize) -> bool {
        Span::of_choices(&self.prefix[placed..], free as usize).contains(lack)
            && (free != 1 || self.ranks.of(lack).is_some())
    }
}

/// Lays out fields that go up to `greatest`, none across two words.
fn slots(greatest: &[i64]) -> Vec<Slot> {
    let (mut word, mut shift) = (0, 0);
    let slot = |&greatest: &i64| {
        let bits = greatest.max(1).ilog2() + 1;
        if shift + bits > u64::BITS {
            (word, shift) = (word + 1, 0);
        }
        shift += bits;
        Slot { word, shift: shift - bits, bits }
    };
    greatest.iter().map(slot).collect()
}
