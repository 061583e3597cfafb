//! How much memory the process holds, and how much more it may take.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// Assumed to be free where the system does not tell, as in a browser.
const ASSUMED: u64 = if usize::BITS < 64 { 1 << 30 } else { 4 << 30 };

/// The process's memory at one moment, in bytes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Memory {
    /// What it holds; 0 where the system does not tell.
    pub resident: u64,
    /// What more the machine, its control group and its own limits allow. Cached files count as
    /// free, since the system drops them before it refuses.
    pub free: u64,
}

impl Memory {
    /// Asks the system, which takes about a millisecond.
    pub fn now() -> Self {
        Self::asked().unwrap_or(Self { resident: 0, free: ASSUMED })
    }

    fn asked() -> Option<Self> {
        let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
        let process = system.process(pid)?;
        let group = process.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
        let limits = [group, address_room(process.virtual_memory())].into_iter().flatten();
        let free = limits.fold(system.available_memory(), u64::min);
        Some(Self { resident: process.memory(), free })
    }

    /// The bytes that a search's own tables may take, if the process is to stay within `wanted`.
    pub(super) fn allowance(self, wanted: Option<u64>) -> u64 {
        match wanted {
            Some(wanted) => wanted.saturating_sub(self.resident).min(self.free / 10 * 9),
            None => self.free / 4 * 3,
        }
    }
}

/// The room under `ulimit -v` and `ulimit -d`, with `mapped` bytes of addresses in use.
#[cfg(unix)]
fn address_room(mapped: u64) -> Option<u64> {
    /// Addresses that a thread's stack and heap take without using them.
    const RESERVED_BY_THREAD: u64 = 68 << 20;
    let limit = rlimit::Resource::AS.get_soft().ok()?.min(rlimit::Resource::DATA.get_soft().ok()?);
    let room = limit.saturating_sub(mapped);
    let threads = std::thread::available_parallelism().map_or(1, |threads| threads.get() as u64);
    // Under a tight limit the allocator does without its reserves.
    Some(room.saturating_sub(threads * RESERVED_BY_THREAD).max(room / 8))
}

#[cfg(not(unix))]
fn address_room(_mapped: u64) -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_process_sees_itself_grow() {
        let before = Memory::now();
        let block = std::hint::black_box(vec![1_u8; 200 << 20]);
        assert!(Memory::now().resident > before.resident + block.len() as u64 / 2);
        assert!(before.allowance(Some(before.resident + 1000)) == 1000 && before.free > 0);
    }
}
