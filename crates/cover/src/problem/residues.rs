//! Short proofs that a puzzle's quotas of residues cannot be met.
//!
//! A group's quota, its size and the residue of its sum bound how many of its blanks can have
//! each residue. Groups that share no blank add their bounds up, and the pool must fit within them.

use super::conditions::Quota;
use super::reason::Proof;
use super::sums::{Problem, Sum};

/// Sets of groups that share no blank are tried so many times: the rows, then the columns.
const MOST_SETS: usize = 4;
/// Past so many steps for one group, the residue of its sum is not used.
const MOST_STEPS: usize = 1 << 14;

type Bounds = Vec<(u32, u32)>;

impl Problem {
    pub(super) fn check_residues(&self) -> Result<(), Proof> {
        if self.conditions.quotas.is_empty() {
            return Ok(());
        }
        let mut waiting: Vec<_> =
            self.sums.iter().filter_map(|sum| Some((sum, self.quota(sum)?))).collect();
        for _ in 0..MOST_SETS {
            let Some(&(_, first)) = waiting.first() else { break };
            let mut is_held = vec![false; self.cells.len()];
            let apart = waiting.extract_if(.., |(sum, quota)| {
                let is_apart = quota.residues.modulus == first.residues.modulus
                    && sum.blanks.iter().all(|&blank| !is_held[blank]);
                sum.blanks.iter().filter(|_| is_apart).for_each(|&blank| is_held[blank] = true);
                is_apart
            });
            self.check_supply(first, apart)?;
        }
        waiting.into_iter().try_for_each(|(sum, quota)| bounds(sum, quota).map(drop))
    }

    fn check_supply<'a>(
        &self,
        like: &Quota,
        apart: impl Iterator<Item = (&'a Sum, &'a Quota)>,
    ) -> Result<(), Proof> {
        let modulus = like.residues.modulus;
        let (mut places, mut elsewhere) = (vec![(0, 0); modulus as usize], self.numbers.len());
        for (sum, quota) in apart {
            elsewhere -= sum.blanks.len();
            for (total, (least, most)) in places.iter_mut().zip(bounds(sum, quota)?) {
                *total = (total.0 + least as usize, total.1 + most as usize);
            }
        }
        let mut supply = vec![0; places.len()];
        self.numbers.iter().for_each(|&number| supply[like.residue(number)] += 1);
        for (residue, (numbers, (least, most))) in supply.into_iter().zip(places).enumerate() {
            let most = most + elsewhere;
            if !(least..=most).contains(&numbers) {
                return Err(Proof::ResidueSupply { modulus, residue, numbers, least, most });
            }
        }
        Ok(())
    }
}

/// For each residue, the fewest and the most of the sum's blanks that can have it.
fn bounds(sum: &Sum, quota: &Quota) -> Result<Bounds, Proof> {
    let none = Proof::NoResidues { group: sum.group, modulus: quota.residues.modulus };
    let size = sum.blanks.len();
    let mut bounds = quota.bounds().ok_or(none.clone())?;
    bounds.iter_mut().for_each(|bound| bound.1 = bound.1.min(size as u32));
    let (least, most) = bounds
        .iter()
        .fold((0, 0), |(least, most), &(from, to)| (least + u64::from(from), most + u64::from(to)));
    if !(least..=most).contains(&(size as u64)) {
        return Err(none);
    }
    let steps = size.saturating_mul((most - least) as usize + bounds.len());
    if sum.is_exact() && bounds.len() <= u64::BITS as usize && steps <= MOST_STEPS {
        return tightened(&bounds, size, quota.residue(sum.need)).ok_or(none);
    }
    Ok(bounds)
}

/// The bounds that are met by some choice of `size` residues whose sum has the residue `wanted`.
fn tightened(bounds: &Bounds, size: usize, wanted: usize) -> Option<Bounds> {
    let modulus = bounds.len();
    // Sets of sums are bits, which adding a residue turns round.
    let turned = |sums: u64, by: usize| {
        let wide = u128::from(sums) << (by % modulus);
        (wide | wide >> modulus) as u64 & u64::MAX >> (64 - modulus)
    };
    let counts = |residue: usize| bounds[residue].0 as usize..=bounds[residue].1 as usize;
    // By the residues decided and the blanks that they take: the sums that can be reached.
    let mut reached = vec![vec![0_u64; size + 1]; modulus + 1];
    reached[0][0] = 1;
    for residue in 0..modulus {
        for count in counts(residue) {
            for taken in count..=size {
                reached[residue + 1][taken] |=
                    turned(reached[residue][taken - count], residue * count);
            }
        }
    }
    let mut completable = vec![0_u64; size + 1];
    completable[size] = 1 << wanted;
    let mut tight = vec![(u32::MAX, 0); modulus];
    for residue in (0..modulus).rev() {
        let later = std::mem::replace(&mut completable, vec![0; size + 1]);
        for count in counts(residue) {
            for taken in count..=size {
                let before = turned(later[taken], modulus - residue * count % modulus);
                if before & reached[residue][taken - count] != 0 {
                    completable[taken - count] |= before;
                    let (least, most) = tight[residue];
                    tight[residue] = (least.min(count as u32), most.max(count as u32));
                }
            }
        }
    }
    (completable[0] != 0).then_some(tight)
}
