//! How much memory a count may take before the system would refuse it or kill the process.

use std::fs;
use std::path::Path;

/// Assumed to be free where the system does not tell.
const ASSUMED: u64 = 4 << 30;
/// Address space that a thread's stack and heap take without using it.
const RESERVED_BY_THREAD: u64 = 68 << 20;

/// The bytes that a count's own tables may take, if the whole process is to stay within `wanted`.
pub(super) fn allowance(wanted: Option<u64>, threads: usize) -> u64 {
    let status = read("/proc/self/status");
    let used = |key| figure(&status, key).unwrap_or(0) << 10;
    let limits = read("/proc/self/limits");
    let address_space = figure(&limits, "Max address space").map(|limit| {
        let room = limit.saturating_sub(used("VmSize:"));
        // Under a tight limit the allocator does without its reserves.
        room.saturating_sub(threads as u64 * RESERVED_BY_THREAD).max(room / 8)
    });
    let data = figure(&limits, "Max data size").map(|limit| limit.saturating_sub(used("VmData:")));
    let physical = figure(&read("/proc/meminfo"), "MemAvailable:").map(|kilobytes| kilobytes << 10);
    let group = cgroup_room(Path::new("/sys/fs/cgroup"), &read("/proc/self/cgroup"));
    let room = [address_space, data, physical, group].into_iter().flatten().min();
    match wanted {
        Some(wanted) => {
            wanted.saturating_sub(used("VmRSS:")).min(room.unwrap_or(u64::MAX) / 10 * 9)
        }
        None => room.unwrap_or(ASSUMED) / 4 * 3,
    }
}

/// The least room under the limits of the control groups in `membership` and of those above them.
fn cgroup_room(root: &Path, membership: &str) -> Option<u64> {
    let rooms = membership.lines().filter_map(|line| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        let (folder, limit, usage) = match controllers {
            "" => (root.to_owned(), "memory.max", "memory.current"),
            "memory" => (root.join("memory"), "memory.limit_in_bytes", "memory.usage_in_bytes"),
            _ => return None,
        };
        let room = |group: &Path| {
            let file = |name| read(folder.join(group).join(name));
            // The kernel drops cached files before it kills.
            let cached = figure(&file("memory.stat"), "inactive_file").unwrap_or(0);
            let used = figure(&file(usage), "").unwrap_or(0).saturating_sub(cached);
            Some(figure(&file(limit), "")?.saturating_sub(used))
        };
        Path::new(path.trim_start_matches('/')).ancestors().filter_map(room).min()
    });
    rooms.min()
}

/// A file that is missing sets no limit.
fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap_or_default()
}

/// The number after `key` at the start of a line; `None` for "max" or "unlimited".
fn figure(text: &str, key: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_control_group_counts() {
        let root = std::env::temp_dir().join(format!("chilja-cgroup-{}", std::process::id()));
        for (file, text) in [
            ("outer/memory.max", "1000\n"),
            ("outer/memory.current", "400\n"),
            ("outer/memory.stat", "anon 300\ninactive_file 100\n"),
            ("outer/inner/memory.max", "max\n"),
            ("memory/memory.limit_in_bytes", "500\n"),
        ] {
            fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
            fs::write(root.join(file), text).unwrap();
        }
        let rooms = ["0::/outer/inner\n", "3:cpu:/a\n4:memory:/a\n", "0::/\n"]
            .map(|membership| cgroup_room(&root, membership));
        fs::remove_dir_all(&root).unwrap();
        assert_eq!(rooms, [Some(700), Some(500), None]);
    }
}
