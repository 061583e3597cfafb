//! The constants of even splits.

/// `split/driver`
pub mod rounds {
    /// What a split gets without a time limit: about two seconds.
    pub const WORK: u64 = 2_000_000_000;
    /// The numbers of two groups that the first round deals anew. Four more cost four times as much.
    pub const FIRST_DEALT: usize = 12;
    /// So many numbers of nine digits can nearly always be dealt to any sum.
    pub const MOST_DEALT: usize = 40;
    /// The work for one deal of several groups in the first round.
    pub const FIRST_EFFORT: u64 = 20_000;
    /// Past this, more deals gain more than larger ones.
    pub const MOST_EFFORT: u64 = 1 << 28;
    /// The complete search gets at least the work of so many such deals.
    pub const PROOF_SHARE: u64 = 16;
}

/// `split/neighbours`
pub mod neighbours {
    /// With very many groups, so many pairs that fail in a row stand for all.
    pub const MOST_PAIRS: usize = 200;
    /// Choosing a pair and storing it.
    pub const PAIR_WORK: usize = 300;
    /// Copying, scanning and sorting one of its numbers.
    pub const PAIR_WORK_PER_NUMBER: usize = 12;
    /// Setting the complete search up for one number.
    pub const DEALING_WORK: usize = 60;
    /// Larger groups have so many deals that pairs do all that is needed.
    pub const LARGEST_GROUP: usize = 15;
    /// After so many complete searches without a gain, more groups are taken.
    pub const FAILURES_BEFORE_GROWING: usize = 4;
    /// A round ends after so many failures in a row.
    pub const MOST_FAILURES: usize = 24;
    /// Or after so many searches that ran out of work.
    pub const MOST_UNFINISHED: usize = 6;
    /// Enough for half of the most numbers that are dealt.
    pub const MOST_ROOM: usize = 1 << 21;
}

/// `split/complete`
pub mod complete {
    /// An allowance of work has room for one listed sum for each so many units.
    pub const WORK_PER_SUM: u64 = 100;
    /// Shorter lists cost more in passes than they save.
    pub const LEAST_ROOM: u64 = 1 << 8;
    /// Two lists of this length take 128 MiB.
    pub const MOST_ROOM: u64 = 1 << 22;
    /// Filtering more groups at each step is slower than finding them anew.
    pub const MOST_CANDIDATES: usize = 1 << 18;
    /// The first spread that is asked for lies so many halvings from the best known to the bound.
    pub const FIRST_STEP_BITS: u32 = 8;
    /// A failure that took less than one part in so many of the work left is followed by a long step.
    pub const CHEAP_SHARE: u64 = 256;
    /// The work left counts as no more than this, so that a time limit changes no step.
    pub const CHEAP_WORK: u64 = 1 << 26;
    /// A failure that took less work is found again faster than it is stored.
    pub const WORTH_KEEPING: u64 = 2000;
    /// The most failures that are stored: 50 MiB.
    pub const MOST_KEPT: usize = 800_000;
    /// One step of the search, without its lists.
    pub const NODE_WORK: usize = 60;
    /// Testing one listed group, or counting one of its members.
    pub const FILTERING_WORK: usize = 3;
    /// The arithmetic bounds and the lists' set-up, for one number.
    pub const BOUNDING_WORK: usize = 60;
    /// Sorting one listed group.
    pub const SORTING_WORK: usize = 60;
    /// Larger groups have a cover in fractions long after they have none in whole groups.
    pub const LARGEST_IN_FRACTIONS: f64 = 3.5;
    /// With such a cover a wide spread costs little more than a narrow one, so the first step is long.
    pub const FIRST_STEP_BITS_IN_FRACTIONS: u32 = 2;
    /// Fewer groups are tried faster than such a cover is found.
    pub const FEWEST_IN_FRACTIONS: usize = 7;
}

/// `split/fractional`
pub mod fractional {
    /// Pricing one listed group.
    pub const COLUMN_WORK: usize = 4;
    /// A cover takes about three. Past this many, rounding has led it astray.
    pub const PIVOTS_PER_ROW: usize = 30;
}

/// `split/subsets`
pub mod subsets {
    /// Merging one sum into a list.
    pub const LISTING_WORK: usize = 4;
    /// One step of the pass over two lists.
    pub const MATCHING_WORK: usize = 4;
    /// Putting a subset together, or starting a list.
    pub const VISITING_WORK: usize = 50;
}

/// `split/count` and `split/sweep`
pub mod count {
    /// What a count gets without a time limit: about twenty seconds.
    pub const WORK: u64 = 20_000_000_000;
    /// Each method's first turn.
    pub const FIRST_EFFORT: u64 = 1 << 20;
    /// The turn after which a puzzle of clusters is counted as one.
    pub const CLUSTERS_AFTER: u64 = FIRST_EFFORT << 6;
    /// A longer run may take those methods hours, and they do not end by themselves.
    pub const MOST_IN_CLUSTERS: usize = 36;
    /// Copying a state and looking it up.
    pub const STATE_WORK: usize = 150;
    /// A state and its count in a growing table, without its groups.
    pub const STATE_BYTES: u64 = 160;
    /// The listed sums of two groups; more groups share it.
    pub const ROOM: usize = 1 << 22;
    /// The most counts of remainders that are stored.
    pub const MOST_KEPT: usize = 3_000_000;
}
