//! One layer of the sweep: a hash table in shards, which asks before it takes memory.

use std::hash::BuildHasher;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use num_bigint::BigUint;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::runtime::{Budget, Stop};
use crate::tuning::sweep_table::{BATCH_BYTES, SHARDS};

type Entry<const WORDS: usize> = ([u64; WORDS], BigUint);

pub(super) struct Table<'a, const WORDS: usize> {
    shards: Vec<Mutex<Shard<'a, WORDS>>>,
    /// What an entry is taken to cost.
    entry_bytes: u64,
    budget: &'a Budget,
}

/// Gives its memory back to the account when it is dropped.
pub(super) struct Shard<'a, const WORDS: usize> {
    counts: FxHashMap<[u64; WORDS], BigUint>,
    greatest_bits: u64,
    bytes: u64,
    held: &'a AtomicU64,
}

impl<'a, const WORDS: usize> Table<'a, WORDS> {
    /// An empty table for counts of a little over `bits` bits, whose memory is added to `held`.
    pub(super) fn new(held: &'a AtomicU64, bits: u64, budget: &'a Budget) -> Self {
        let shard = || Shard { counts: FxHashMap::default(), greatest_bits: 0, bytes: 0, held };
        let digits_on_heap = if bits < 60 { 0 } else { 32 + bits / 4 };
        // A half more covers the table's empty buckets and the allocator's gaps.
        let entry_bytes = size_of::<Entry<WORDS>>() as u64 * 3 / 2 + digits_on_heap;
        Self { shards: (0..SHARDS).map(|_| Mutex::new(shard())).collect(), entry_bytes, budget }
    }

    pub(super) fn len(&self) -> usize {
        self.shards.iter().map(|shard| locked(shard).counts.len()).sum()
    }

    pub(super) fn bytes(&self) -> u64 {
        self.len() as u64 * self.entry_bytes
    }

    pub(super) fn greatest_bits(&self) -> u64 {
        self.shards.iter().map(|shard| locked(shard).greatest_bits).max().unwrap_or(0)
    }

    pub(super) fn into_shards(self) -> Vec<Shard<'a, WORDS>> {
        let shards = self.shards.into_iter().map(Mutex::into_inner);
        shards.map(|shard| shard.unwrap_or_else(PoisonError::into_inner)).collect()
    }

    fn add(&self, shard: usize, batch: &mut Vec<Entry<WORDS>>) -> Result<(), Stop> {
        let shard = &mut *locked(&self.shards[shard]);
        let needed = shard.counts.len() + batch.len();
        if needed > shard.counts.capacity() {
            // The old and the new buckets are both held while the entries move.
            let bytes = (needed * 8 / 7).next_power_of_two() as u64 * 7 / 8 * self.entry_bytes;
            let old = std::mem::replace(&mut shard.bytes, bytes);
            self.budget.require(shard.held.fetch_add(bytes, Relaxed) + bytes)?;
            shard.counts.try_reserve(batch.len()).or(Err(Stop::Memory))?;
            shard.held.fetch_sub(old, Relaxed);
        }
        for (key, count) in batch.drain(..) {
            let total = shard.counts.entry(key).or_default();
            *total += count;
            shard.greatest_bits = shard.greatest_bits.max(total.bits());
        }
        Ok(())
    }
}

impl<const WORDS: usize> Shard<'_, WORDS> {
    pub(super) fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&[u64; WORDS], &BigUint)> {
        self.counts.iter()
    }
}

impl<const WORDS: usize> Drop for Shard<'_, WORDS> {
    fn drop(&mut self) {
        self.held.fetch_sub(self.bytes, Relaxed);
    }
}

/// One thread's states on their way into a table.
pub(super) struct Outbox<'t, 'a, const WORDS: usize> {
    table: &'t Table<'a, WORDS>,
    batches: Vec<Vec<Entry<WORDS>>>,
}

impl<'t, 'a, const WORDS: usize> Outbox<'t, 'a, WORDS> {
    pub(super) fn new(table: &'t Table<'a, WORDS>) -> Self {
        Self { table, batches: vec![Vec::new(); SHARDS] }
    }

    pub(super) fn post(&mut self, key: [u64; WORDS], count: BigUint) -> Result<(), Stop> {
        // Within a shard, the map goes by the hash's lowest and highest bits.
        let shard = (FxBuildHasher.hash_one(key) >> 40) as usize % SHARDS;
        let batch = &mut self.batches[shard];
        batch.push((key, count));
        if size_of_val(&batch[..]) < BATCH_BYTES { Ok(()) } else { self.table.add(shard, batch) }
    }

    pub(super) fn flush(mut self) -> Result<(), Stop> {
        let mut waiting =
            self.batches.iter_mut().enumerate().filter(|(_, batch)| !batch.is_empty());
        waiting.try_for_each(|(shard, batch)| self.table.add(shard, batch))
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
