//! The constants of counting. A change here may cut a count differently, which its shares and
//! checkpoints notice by their digests.

/// `count/candidates`
pub mod candidates {
    /// So few sums are tried without further thought.
    pub const FEW: usize = 1 << 10;
    /// Each sum costs at least a copy of the problem, so more are refused.
    pub const MAX_CANDIDATES: usize = 1 << 18;
}

/// `count/distinct`
pub mod distinct {
    /// The most symmetries times cells that are held as a list.
    pub const MOST_LISTED: usize = 1 << 24;
}

/// `count/estimate/interval`
pub mod interval {
    /// Runs that agree exactly may all have missed something rare, and only four digits are shown.
    pub const LEAST_MARGIN: f64 = 1e-3;
}

/// `count/estimate`
pub mod estimate {
    /// A sample of more blanks hardly ever reaches its end.
    pub const MAX_BLANKS: usize = 10_000;
    /// Enough runs for their spread to give a fair interval.
    pub const RUNS: usize = 40;
    /// Fewer runs than this, at the time limit, give no interval.
    pub const LEAST_RUNS: usize = 8;
    /// The most common sums that one run tries; they stand for the others.
    pub const SUMS_PER_RUN: usize = 32;
    /// The most cells of one population, which bounds its memory. Further samples go to more runs.
    pub const MAX_POPULATION_CELLS: usize = 1 << 23;
    /// A propagated sample costs about its blanks squared; this many such steps take some seconds.
    pub const PROPAGATED_STEPS: u64 = 30_000_000;
    /// A population of propagators keeps to this much memory on each thread.
    pub const MAX_POPULATION_BYTES: u64 = 1 << 26;
    /// Runs that spread by more than their mean are ruled by rare large ones, which may be unseen.
    pub const MAX_SPREAD: f64 = 1.0;
}

/// `count/estimate/particles`
pub mod particles {
    /// The most numbers that are checked for a free partner in one step.
    pub const MAX_CHECKED: usize = 48;
    /// How far an outlook's logarithm may lie below the best.
    pub const MAX_HANDICAP: f64 = 4.0;
}

/// `count/exact/choice`
pub mod choice {
    /// Work that is done sooner than a better method is found.
    pub const BRIEF: f64 = 5e7;
    /// The most blanks whose loops are planned in a moment.
    pub const QUICKLY_PLANNED: usize = 25;
    /// A second or so. Work that cannot be cut falls to one share if it is no more.
    pub const UNSHARED: f64 = 2e9;
    /// The most that a kill may lose: a minute.
    pub const UNSAVED: f64 = 6e10;
    /// Longer than a user who ran out of memory would wait to hear so: most of an hour.
    pub const LONG: f64 = 1e12;
    /// Weeks.
    pub const HOPELESS: f64 = 1e15;
    /// The memory that shares plan for, as they must all choose alike whatever their machines have.
    pub const SHARES_MEMORY: u64 = 1 << 36;
}

/// `count/exact/ledger`
pub mod ledger {
    use std::time::Duration;

    /// A piece of a tenth of a second loses little when a count is stopped.
    pub const PIECE_WORK: f64 = 1e8;
    /// So many pieces even out the shares and the threads.
    pub const PIECES_PER_SHARE: f64 = 256.0;
    /// A shorter piece would cost more to set up than to count.
    pub const LEAST_PIECE_WORK: f64 = 1e5;
    /// A kill loses little, and a shared file system is not kept busy.
    pub const SAVE_INTERVAL: Duration = Duration::from_secs(10);
    /// The work that each thread is given between two entries in the checkpoint: about a second.
    pub const WORK_PER_BATCH: f64 = 1e9;
    /// Less work than this is done before other threads have started.
    pub const SERIAL_WORK: f64 = 1e6;
}

/// `count/exact/loops/listed`
pub mod listed {
    /// A listing is often broken off, so it is planned as for no more work than this: ten seconds.
    pub const PLANNED_FOR: f64 = 1e10;
}

/// `count/exact/loops`
pub mod loops {
    /// More groups than this make a single elimination too long to pass without a look at the clock.
    pub const MAX_GROUPS: usize = 1024;
    /// Each share is dealt at least so many nodes, which evens out their sizes.
    pub const NODES_PER_SHARE: f64 = 2048.0;
    /// A share is cut into so many pieces, which evens out the threads.
    pub const PIECES: f64 = 256.0;
    /// A piece is worth starting a task for, and short enough to stop soon.
    pub const PIECE_WORK: (f64, f64) = (1e6, 2e7);
    /// The most nodes of a piece, which bounds a batch's memory.
    pub const MAX_PIECE: f64 = 1024.0;
}

/// `count/exact/loops/planner`
pub mod planner {
    /// Relations that are no tighter than this hardly prune before the innermost loops.
    pub const LOOSE: f64 = 0.15;
    /// How many relations are tried with each order, beside those of the best.
    pub const NEW_RELATIONS: usize = 6;
    /// So many surveys tell a leader's work well enough.
    pub const MOST_SURVEYS: f64 = 4.0;
    /// Less work than this is not worth a second survey.
    pub const SLIGHT: f64 = 3e6;
    /// A rival's work is known, so looking for a better way may take only this much of it.
    pub const PART_OF_RIVAL: f64 = 0.03;
}

/// `count/exact/loops/relations`
pub mod relations {
    /// The most groups that are added to make one relation.
    pub const MAX_GROUPS: usize = 12;
}

/// `count/exact/loops/survey`
pub mod survey {
    /// The work of one lane in a round, in any case.
    pub const ROUND: f64 = 1.2;
    /// What each word, check or like pass adds to that.
    pub const PASS: f64 = 0.25;
    /// The work of moving a filling to the next loop.
    pub const MOVE: f64 = 2.0;
    /// What each of its words adds to that.
    pub const WORD_MOVE: f64 = 0.6;
    /// What a candidate that a check removes would have cost, with what follows from it.
    pub const CANDIDATE: f64 = 8.0;
    /// What each later loop may make of a filling that was too rare for the sample.
    pub const UNSEEN_GROWTH: f64 = 3.0;
}

/// `count/exact/loops/walk`
pub mod loop_walk {
    /// Between two looks at the clock: a millisecond or less.
    pub const ROUNDS_PER_CHECK: u64 = 512;
}

/// `count/exact`
pub mod exact {
    /// The ways to deal half the numbers, where a count meets in the middle: a pause of some 50 ms.
    pub const MOST_WAYS: usize = 1 << 22;
    /// The methods for permutations take each spare number for a blank, so they suit only so many.
    pub const MOST_SPARES_PER_BLANK: usize = 1;
    /// Repeated blocks and mirrored sums come soon after one another, so few are kept.
    pub const MOST_REMEMBERED: usize = 256;
}

/// `count/exact/ranked/index`
pub mod ranked_index {
    /// The most table entries of one position; a sparser pool is no case for dense arrays.
    pub const MAX_TABLE: usize = 1 << 22;
}

/// `count/exact/ranked/layer`
pub mod ranked_layer {
    /// States that one task copies: enough to be worth starting.
    pub const TASK_STATES: usize = 1 << 16;
}

/// `count/exact/ranked`
pub mod ranked {
    /// What pulling one state costs, to weigh this method against the others.
    pub const WORK_PER_STATE: f64 = 25.0;
    /// A state's sums lie in a fixed array, and more clusters would have too many states anyway.
    pub const MAX_CLUSTERS: usize = 16;
    /// Each number is a layer, and even planning more takes too long.
    pub const MAX_NUMBERS: usize = 2048;
    /// The most ways to spread one layer's numbers over the clusters.
    pub const MAX_INDICES: usize = 1 << 13;
    /// The most table entries of one layer.
    pub const MAX_TABLE_ENTRIES: usize = 1 << 25;
}

/// `count/exact/ranked/pull`
pub mod ranked_pull {
    /// Limbs that one task fills: a millisecond or so.
    pub const TASK_LIMBS: usize = 1 << 16;
}

/// `count/exact/search`
pub mod search {
    /// Some of the symmetries will do, so little is spent on finding the rest.
    pub const WORK_ON_SYMMETRY: u64 = 20_000_000;
    /// A tenth of a second tells well enough how long a count will take.
    pub const MOST_WORK_SAMPLED: f64 = 1e8;
    /// A probe judges a fork by so many of its branches.
    pub const BRANCHES_SAMPLED: usize = 8;
    /// So many nodes at one depth that a probe need not look deeper.
    pub const COUNTLESS: f64 = 1e20;
    /// Less work than this is done before other threads have started.
    pub const SERIAL_WORK: f64 = 1e6;
    /// A tree that is still narrow at this depth is not worth cutting finer.
    pub const DEEPEST_CUT: usize = 24;
    /// The pieces are all listed at once, which bounds their number.
    pub const MOST_PIECES: f64 = 2e5;
}

/// `count/exact/sweep`
pub mod sweep {
    /// What a state costs, for each of its fields.
    pub const WORK_PER_FIELD: f64 = 40.0;
    /// Bytes that it is no use to suggest allowing.
    pub const BEYOND_MOST_MACHINES: u64 = 1 << 38;
    /// A smaller layer is not worth waking other threads for.
    pub const PARALLEL_STATES: usize = 1 << 10;
}

/// `count/exact/sweep/table`
pub mod sweep_table {
    /// Enough locks that two threads seldom want the same one.
    pub const SHARDS: usize = 128;
    /// The bytes of states that a thread gathers for a shard before it takes the lock.
    pub const BATCH_BYTES: usize = 1 << 12;
}

/// `count/fillings`
pub mod fillings {
    /// With no more blanks than this, the loops need no trial against propagation.
    pub const FEW_BLANKS: usize = 25;
    /// Propagation is tried for a twentieth of a second, and kept if it ends by then.
    pub const TRIAL_WORK: u64 = 50_000_000;
    /// It is also kept if it has found so many, as it is then about as fast as printing them.
    pub const TRIAL_FILLINGS: usize = 500;
}

/// `count/sums`
pub mod sums {
    /// What each sum gets in the first round, in units of about a nanosecond.
    pub const FIRST_EFFORT: u64 = 20_000_000;
    /// What all the undecided sums share in the last round, where no time limit is set.
    pub const LAST_ROUND_EFFORT: u64 = 30_000_000_000;
}

/// `count/sampling`
pub mod sampling {
    use std::ops::RangeInclusive;

    /// A smaller figure's loops are planned in a moment, and a larger one is slow to solve again.
    pub const BLANKS: RangeInclusive<usize> = 37..=2048;
    /// After so many images that were all given before, most of a solution's have been.
    pub const IMAGES_IN_VAIN: usize = 16;
    /// So many seeds that give nothing new show that the solutions are few, and the walk takes over.
    pub const SEEDS_IN_VAIN: usize = 3;
    /// Keeps what is remembered to some tens of megabytes.
    pub const MOST_NUMBERS_KEPT: usize = 1 << 22;
}

/// `count/exact/enumerated`
pub mod enumerated {
    /// Enough random descents to tell the work to within a few times, in about a millisecond.
    pub const PROBES: usize = 128;
    /// The pieces are all listed at once, so they are kept to some megabytes.
    pub const MOST_PIECES: f64 = 1e5;
    /// Below this work the enumeration has ended before propagation could be sampled.
    pub const UNRIVALLED: f64 = 1e8;
}

/// `count/exact/loops/figure`
pub mod figure {
    /// The most work for finding the symmetries; some of them will do.
    pub const SYMMETRY_WORK: u64 = 30_000_000;
}

/// `count/exact/cases`
pub mod cases {
    /// With fewer blanks, propagation is done before the cases of some totals are listed.
    pub const FEWEST_BLANKS_ASSIGNED: usize = 12;
    /// Each is planned and counted on its own, in a millisecond or more.
    pub const MOST_ASSIGNED: usize = 20_000;
    pub const WORK_ON_ASSIGNING: u64 = 200_000_000;
    /// Each case is compared with its image under every symmetry.
    pub const MOST_MAPS: usize = 2000;
    /// Each case is planned and counted by itself, and has fewer symmetries than the whole.
    pub const MOST_CASES: f64 = 256.0;
    /// About what it costs to plan one.
    pub const WORK_PER_CASE: f64 = 2e6;
}

/// `count/exact/join`
pub mod join {
    /// Each further cell in the seam multiplies the pieces by the pool, and halves hardly shrink.
    pub const MOST_SEAM: usize = 2;
    /// Random ways down, over all pieces, that estimate the work.
    pub const PROBES: usize = 2000;
    /// Finding a half's filling, and tallying it.
    pub const WORK_PER_FILLING: f64 = 12.0;
    /// Going through the empty buckets.
    pub const WORK_PER_PIECE: f64 = 5000.0;
    /// Four bytes, in a list that doubles as it grows, and a margin for the estimate.
    pub const BYTES_PER_FILLING: f64 = 10.0;
    /// If all pieces together take no more, none is measured against the memory.
    pub const MODEST_BYTES: f64 = 1e8;
}
