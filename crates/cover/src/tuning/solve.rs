//! The constants of solving, and of the propagator that every job uses.

/// `propagate/branching`
pub mod branching {
    /// So few blanks are searched sooner than they are split.
    pub const SMALL_PART: usize = 16;
    /// The fewest failures between two restarts of a search by parts, which loses little by one.
    pub const SHORTEST_RUN: u64 = 10;
    /// Early choices made before the failure weights are known are soon taken back.
    pub const RESTART_FAILURES: u64 = 100;
}

/// `propagate/constraints`
pub mod constraints {
    /// The most blanks times numbers: the trail can grow to that many changes.
    pub const MOST_CANDIDATES: usize = 1 << 24;
    /// A sum with no greater weight is an equation like any other, which can be added to the rest.
    pub const MOST_WEIGHT: i64 = 1000;
    /// Past this, finding implied sums takes longer than they save.
    pub const MOST_BLANKS_FOR_IMPLIED_SUMS: usize = 150;
}

/// `propagate`
pub mod sweeps {
    /// The last few blanks are sooner tried than thought about.
    pub const LAST_BLANKS: usize = 16;
    /// A filling counts as recent for so many sweeps, within which a dense listing meets the next.
    pub const EASY_SWEEPS: u32 = 1 << 13;
    /// Among many more free numbers than terms, distinctness hardly moves a bound.
    pub const FREE_NUMBERS_PER_TERM: usize = 6;
}

/// `propagate/rules/sum`
pub mod sum_rule {
    /// Among more open blanks than this, nearly every sum within the bounds is reachable.
    pub const MOST_TERMS_REACHED: usize = 4;
    /// The most pairs that are tried to see exactly which numbers three blanks can hold.
    pub const MOST_PAIRS: usize = 1 << 14;
}

/// `solve/backtrack/clusters`
pub mod clusters {
    /// Each level keeps its own list of the free numbers; this bounds them all together.
    pub const MOST_LISTED: usize = 3_000_000;
    /// A good order fills the clusters with hardly a step back, so a bad one is soon left.
    pub const RESTART_WORK: u64 = 20_000;
    /// A larger pool needs more work even for that.
    pub const RESTART_WORK_PER_NUMBER: u64 = 12;
}

/// `solve/backtrack/deal`
pub mod deal {
    /// Up to so many numbers, a random subpool of six-blank clusters still has many solutions.
    pub const WIDEST_RANDOM_DEAL: usize = 12_000;
    /// A wider pool is dealt from windows of so many ranks: wider mixes better, but is sparser.
    pub const WINDOW: usize = 900;
    /// Swaps tried, for each number of a subpool, to make its total exact.
    pub const SWAPS_PER_NUMBER: usize = 400;
    /// Random ranks tried in a window before the nearest free one is taken, which widens gaps.
    pub const DRAWS: usize = 1024;
    /// The ends of the pool are meant to be drained, so there the nearest is soon taken.
    pub const DRAWS_AT_AN_END: usize = 8;
}

/// `solve/backtrack/subpools`
pub mod subpools {
    use std::ops::RangeInclusive;

    /// A super-group is a subpool if it has so many clusters: fewer are too tight, and more too slow.
    pub const SUBPOOL_SIZES: RangeInclusive<usize> = 7..=12;
    /// Otherwise a subpool has the fewest clusters that are not too tight.
    pub const USUAL_SUBPOOL_SIZE: usize = 7;
    /// Smaller clusters have too few completions within a subpool.
    pub const FEWEST_BLANKS: usize = 6;
    /// So many subpools are dealt while the last batch is searched, so that no thread waits.
    pub const BATCH: usize = 1024;
    /// A batch makes so many tasks: enough to even out the threads, and each worth starting.
    pub const TASKS: usize = 32;
    /// The work after which a subpool counts as failed.
    pub const WORK_PER_SUBPOOL: u64 = 5_000_000;
    /// A failed subpool is left over with this many on each side, whose numbers lie near its own.
    pub const NEIGHBOURS_LEFT_OVER: usize = 4;
}

/// `solve/construct/franklin`
pub mod franklin {
    /// A descent often gets stuck, and a restart costs only a few microseconds.
    pub const RESTARTS: usize = 5_000;
    /// A descent that has not ended by then is stuck.
    pub const STEPS_PER_DIGIT: usize = 100;
}

/// `solve/construct`
pub mod construction {
    /// A construction has properties that nobody asked for, by which a puzzle made from it could be
    /// guessed. So `auto` first searches a shape of up to so many cells.
    pub const MOST_CELLS_SEARCHED: usize = 4096;
    /// It searches for no longer than a user would notice, since the construction is at hand.
    pub const EFFORT_ON_A_SHAPE: u64 = 100_000_000;
}

/// `solve/construct/rectangle`
pub mod rectangle {
    /// Balancing the lines may get stuck, and a fresh start seldom does again.
    pub const FRESH_STARTS: usize = 20;
    /// A line that so many partners cannot right is taken to be stuck.
    pub const TRIES_PER_LINE: usize = 200;
    /// Enough gains for two of them to meet nearly any lack, however long the line.
    pub const MOST_GAINS: usize = 1 << 16;
}

/// `solve/dlx/dancing_cells`
pub mod dancing_cells {
    /// Early choices made before the failure weights are known are soon taken back.
    pub const RESTART_FAILURES: u64 = 64;
}

/// `solve/dlx`
pub mod exact_cover {
    /// The most entries that the candidates may have together, at sixteen bytes an entry.
    pub const MOST_ENTRIES: usize = 8_000_000;
}

/// `solve/driver`
pub mod blank_pi {
    /// A blank Π puzzle is searched, for a well-mixed solution, up to this size. Past it that is slow.
    pub const MOST_BLANKS_SEARCHED: usize = 50_000;
    /// Nor is it searched for longer than a user would notice, since a construction is at hand.
    pub const EFFORT_BEFORE_CONSTRUCTING: u64 = 50_000_000;
}

/// `solve/lineup`
pub mod lineup {
    /// In a race, exact cover drops out past so many entries: other searches do better by then.
    pub const MOST_ENTRIES_IN_A_RACE: usize = 2_000_000;
    /// Backtracking is the stronger among so few groups, and the walk among more.
    pub const FEW_GROUPS: usize = 16;
    /// Up to here a complete search of overlapping groups has a fair chance of ending.
    pub const FEW_BLANKS: u64 = 40;
    /// So few blanks are filled in less time than most searches take to set up.
    pub const HANDFUL: u64 = 14;
    /// The work in which a search that suits an easy problem finishes it.
    pub const EARLY: u64 = 2_000_000;
}

/// `solve/null_space/beam`
pub mod beam {
    /// A derived place is whole if it is this near to a whole number.
    pub const ROUNDING: f32 = 0.05;
    /// Added at random to the scores, so that equal ones are chosen between fairly.
    pub const NOISE: f32 = 0.05;
    /// Fillings are taken for the same if their free numbers and so many guesses are.
    pub const GUESSES_COMPARED: usize = 8;
}

/// `solve/null_space/beam/plan`
pub mod beam_plan {
    use std::ops::Range;

    /// Numbers within so many ranks of the mean are worth about the same to the last blanks.
    pub const CENTRAL_RANKS: f32 = 10.0;
    /// What it counts for to spare those numbers, until only `LAST_BLANKS` are left. The spread alone
    /// would let derived blanks use them up, since it looks only to the extremes.
    pub const THRIFT: f32 = 0.5;
    /// These are the blanks that the central numbers were spared for.
    pub const LAST_BLANKS: f32 = 16.0;
    /// The spread counts this many times over, drawn afresh for each pass: early levels have fillings
    /// to spare, and the last ones need the numbers close.
    pub const BOLDNESS: Range<f32> = 1.1..1.9;
    /// The beam has its full width for so many blanks at the end, and narrows before them.
    pub const STRAITS: f32 = 12.0;
    /// It is this much wider before a level at which most fillings die.
    pub const WIDENING_BEFORE_A_CULL: f32 = 4.0;
    /// Keeps a wide beam of a large figure within a solver's memory.
    pub const MOST_BYTES_IN_A_GENERATION: usize = 16 << 20;
}

/// `solve/null_space/digits`
pub mod digits {
    /// Finding the symmetries of more takes longer than the other searches do.
    pub const MOST_BLANKS: usize = 8192;
    /// A digit of a larger base has too many values to enumerate.
    pub const LARGEST_BASE: usize = 128;
    /// The digits leave too little freedom to meet more givens and domains than this.
    pub const MOST_WISHES: usize = 32;
    /// A digit's lattice grows with the cube of the orbits.
    pub const MOST_ORBITS: usize = 640;
    /// With more choices than this, enumerating a digit seldom ends.
    pub const MOST_CHOICES: usize = 64;
    /// A digit that suits the shifts turns up at once, so other shifts are soon tried.
    pub const WORK_ON_A_DIGIT: u64 = 300_000;
    /// Symmetries drawn for each attempt, of which few turn out to be shifts.
    pub const DRAWS: usize = 24;
    /// Each attempt looks through all the shifts that are kept.
    pub const MOST_SHIFTS: usize = 64;
    /// With no shift after so many attempts, there is taken to be none.
    pub const ATTEMPTS_WITHOUT_SHIFTS: u64 = 6;
    /// Many subgroups repeat an earlier digit, so several are drawn before starting again.
    pub const TRIES_FOR_A_DIGIT: usize = 24;
}

/// `solve/null_space/iterated_beam`
pub mod iterated_beam {
    /// Wider beams than this would need too much memory; passes of this width are repeated instead.
    pub const WIDEST: usize = 1 << 16;
}

/// `solve/null_space/mirror`
pub mod mirror {
    /// Each pairing gets half the passes of the one before, so more would hardly run.
    pub const MOST_LEADS: usize = 4;
}

/// `solve/null_space/proof`
pub mod exhaustion {
    /// With more choices than this, propagation's free choice of the next blank does better.
    pub const MOST_CHOICES: usize = 16;
    /// Each step scans a bit for every place, so in a wider pool propagation's lists do better.
    pub const MOST_PLACES: usize = 1 << 13;
    /// Each value of an unknown sum costs a lattice, so more than these would never be tried.
    pub const MOST_SUMS: u64 = 1 << 16;
}

/// `symmetry/random`
pub mod random_symmetries {
    /// Product replacement mixes badly with no more maps than generators.
    pub const SPARE_MAPS: usize = 4;
    /// The first products are too like the generators to count as random.
    pub const STIRS_PER_MAP: usize = 6;
    /// Enough random symmetries to meet each common kind of involution.
    pub const DRAWS: usize = 64;
    /// Enough products of those to meet the rarer kinds.
    pub const PRODUCTS: usize = 512;
    /// Each involution that is kept costs the mirror a pairing to weigh.
    pub const MOST: usize = 128;
    /// Descents towards fewer fixed points mostly end alike, so a few will do.
    pub const DESCENTS: usize = 8;
}

/// `solve/plan`
pub mod parts {
    /// A race and one beside it take turns of this much work: several rounds, a few milliseconds.
    pub const TURN: u64 = 6_000_000;
    /// The deals tried before the undivided pool is searched.
    pub const DEALS: u64 = 4;
    /// The work allowed, for each number, to place those that a deal's subpools left over.
    pub const EFFORT_PER_LEFTOVER: u64 = 200_000;
    /// A search of permutations takes each spare number for a blank, so it suits only so many of them.
    pub const MOST_SPARES_PER_BLANK: usize = 2;
}

/// `solve/portfolio`
pub mod race {
    /// An easy puzzle is settled in the first round, before most searches have set up.
    pub const FIRST_ROUND: u64 = 200_000;
    /// Rounds double up to this, which bounds the work wasted after a winner has finished.
    pub const LONGEST_ROUND: u64 = 3_200_000;
    /// Shorter rounds than this are not worth starting threads for.
    pub const SHORTEST_PARALLEL_ROUND: u64 = 800_000;
    /// The clock is read after every slice of this much work.
    pub const SLICE: u64 = 800_000;
    /// The work that setting up a search may take. It is owed afterwards.
    pub const MOST_SETUP: u64 = 1_000_000_000;
    /// A search that is past its prime gets this many times less work.
    pub const FADING: u64 = 10;
}

/// `solve/subsets`
pub mod subsets {
    /// Keeps a table inside the first-level cache.
    pub const MOST_SUMS: usize = 8192;
    /// Among more numbers than this, a binary search beats a table.
    pub const MOST_TABULATED: usize = 256;
}

/// `solve/images`
pub mod images {
    /// Where a random filling meets the domains more seldom than this, no image is likely to.
    pub const LEAST_ODDS: f64 = 1e-5;
    /// About as many symmetries as the classic figures have, and far cheaper than a new solution.
    pub const DRAWS: usize = 1024;
}

/// `solve/selection`
pub mod selection {
    /// The rules do most of their narrowing in their first few sweeps.
    pub const EFFORT_ON_NARROWING: u64 = 30_000_000;
    /// A total farther than this from the least that the pool allows can nearly always be made, and
    /// takes the square of that in steps to check. Fewer than 64 different distances fit into it.
    pub const MOST_EXCESS: usize = 1000;
    /// A total that so many trades have missed is one that the pool can hardly make.
    pub const SWAPS_PER_NUMBER: usize = 200;
}

/// `solve/halves`
pub mod halves {
    use std::ops::RangeInclusive;

    /// Among more groups than this, the last ones are too seldom left numbers that suit them.
    pub const MOST_GROUPS: usize = 8;
    /// Smaller groups have few enough fillings for the other searches to list.
    pub const FEWEST_BLANKS: usize = 8;
    /// Numbers that lie closer than this, on average, make exact sums easy to hit by swaps.
    pub const LEAST_GAP: i64 = 1000;
    /// The numbers in a handful: from a table that costs nothing, to one that takes a twentieth of a
    /// second to fill, which cannot be paused.
    pub const SIZES: RangeInclusive<usize> = 8..=22;
    /// What one entry or one look-up costs.
    pub const WORK_PER_SUBSET: usize = 15;
}

/// `solve/trial`
pub mod trial {
    /// Most puzzles are settled by their own race within this much work, and pay nothing.
    pub const FIRST_TURN: u64 = 40_000_000;
    /// About a second's work, within which a value that has solutions mostly shows one.
    pub const LONGEST_TURN: u64 = 640_000_000;
    /// Arithmetic rules out most values of a sum that has a step, so several are drawn.
    pub const VALUES_DRAWN: usize = 32;
}

/// `solve/local/descent`
pub mod weighted_swaps {
    /// Two totals that must differ and do not are as wrong as a sum that misses by a little.
    pub const CLASH_FAULT: f32 = 1.0;
    /// Enough to meet a good swap if the condition has one, without scoring them all.
    pub const SWAPS_SAMPLED: usize = 48;
    /// The fault of one residue too many or too few, where a sum that is off by one has about 1.
    pub const RESIDUE_FAULT: f32 = 3.0;
    /// A barred number outweighs several wrong sums, as few swaps can mend it.
    pub const BARRED_FAULT: f32 = 12.0;
    /// A small step, so that a condition must stay broken for a while to outweigh another.
    pub const WEIGHT_STEP: f32 = 0.25;
    /// Weights fade after so many steps up for each broken condition, lest old ones rule.
    pub const RAISES_BEFORE_FADING: usize = 30;
    /// The part of its excess that a weight then keeps.
    pub const WEIGHT_KEPT: f32 = 0.8;
    /// One fading in so many also makes a random swap, which leaves hollows that weights cannot.
    pub const FADES_PER_KICK: u8 = 64;
}

/// `solve/local/tabu`
pub mod tabu {
    /// A step takes its movers from so many wrong equations, which keeps it short.
    pub const MOVED_EQUATIONS: usize = 4;
    /// It scores at least so many, and more only while it has seen no swap that is free or better.
    pub const FEWEST_MOVERS: usize = 16;
    /// Fewer blanks move in a puzzle so large that a step would score more swaps than this.
    pub const MOST_SWAPS_SCORED: usize = 1 << 22;
    /// The size of the noise on a score, in units of the squared gap between numbers.
    pub const NOISE: f32 = 0.2;
    /// Noise is read from one table at a random offset, which is cheaper than drawing it.
    pub const NOISE_OFFSETS: usize = 1024;
    /// How much a bias grows at a time, in gaps: a few steps lever the search out of a hollow.
    pub const BIAS_STEP: f32 = 0.3;
    /// The part of a bias that a refresh keeps, so that old hollows are forgotten.
    pub const BIAS_KEPT: f32 = 0.6;
    /// Slopes are worked out afresh this often, before rounding adds up.
    pub const STEPS_BETWEEN_REFRESHES: i32 = 64;
}

/// `solve/local/walk`
pub mod walk {
    /// The part of the steps that look for the exact number; the others trade at random.
    pub const EXACT_STEPS: f32 = 0.7;
    /// A step that grows the errors by the pool's whole span is taken once in e to this power.
    pub const GROWTH_PENALTY: f32 = 1.5;
    /// A stall is this many times the steps in which two errors would be expected to meet.
    pub const PATIENCE: f32 = 3.0;
    /// Each step looks through the heavy groups, and a figure has few, such as its diagonals.
    pub const MOST_HEAVY: usize = 8;
    /// Groups that cross must have this many blanks on average, most of which lie in two at most.
    pub const LONG_GROUP: usize = 12;
    /// The longest stall, so that a very sparse pool does not stick for ever.
    pub const LONGEST_STALL: f32 = 1e6;
}

/// `solve/null_space/schedule`
pub mod schedule {
    /// A variance below this is rounding.
    pub const NO_VARIANCE: f64 = 1e-9;
    /// Variances within this part of each other are chosen between at random.
    pub const JITTER: f64 = 0.01;
}

pub mod endless {
    /// Bounds that feed one another could creep for ever, and the simplex method settles those.
    pub const MOST_SWEEPS: usize = 64;
    /// A cell bounded to so few steps is searched sooner than the simplex method narrows it.
    pub const NARROW: i64 = 2000;
    /// With more cells, the simplex method runs only where some cell has no bound.
    pub const FEW_CELLS: usize = 64;
    /// Its tableau is dense, and each entry a big integer.
    pub const MOST_ENTRIES: usize = 4_000_000;
    pub const EFFORT_ON_SIMPLEX: u64 = 5_000_000_000;
    /// A centre need only be near, since the windows widen.
    pub const CENTRING_SWEEPS: usize = 300;
    /// So few numbers are searched all at once.
    pub const SMALL_WINDOW: usize = 4096;
    pub const WIDENING: i64 = 3;
    /// The first and the last turn of a window, where no time limit is set.
    pub const FIRST_EFFORT: u64 = 10_000_000;
    pub const LAST_EFFORT: u64 = 1_000_000_000;
}

pub mod objective {
    /// Most questions about a small puzzle are settled in a race's first rounds.
    pub const FIRST_EFFORT: u64 = 500_000;
    /// Each round starts afresh, so its work must outweigh that of all before it.
    pub const GROWTH: u64 = 4;
    /// The value at the bound gets so many times the work: an answer there ends the search.
    pub const CLIMB: u64 = 16;
    /// Past so many values that stay open, halving the gap does better.
    pub const VALUES_LEFT_OPEN: usize = 3;
    /// About what it costs to rule a value out by arithmetic.
    pub const WORK_PER_CELL: u64 = 2000;
    /// Where no time limit is set, the best solution so far stands after this: half a minute or so.
    pub const MOST_WORK: u64 = 8_000_000_000;
}

/// `solve/local/followers`
pub mod followers {
    /// The pool may span this many times as many numbers as it has.
    pub const MOST_GAPS: i64 = 16;
    /// Weights rise after so many moves without a gain, for each number that some leader could take.
    pub const MOVES_BEFORE_RAISING: f64 = 0.6;
    /// Weights fade once in so many raises, lest old ones rule.
    pub const RAISES_BEFORE_FADING: u64 = 10;
    /// The shortest run, in the moves that pass before a raise. A run keeps one value of the unknown.
    pub const MOVES_PER_RUN: u64 = 100;
    /// Its work on a sparse figure grows with about the fourth power of the blanks, which it gets
    /// ahead of the others, up to this.
    pub const LONGEST_HEAD_START: u64 = 200_000_000;
    /// The cost of aiming a move.
    pub const WORK_PER_MOVE: usize = 12;
    /// The cost of trying it, for each group of a leader.
    pub const WORK_PER_GROUP: usize = 20;
}

/// `solve/divisors`
pub mod divisors {
    /// About five milliseconds. A product that so many sets may have leaves nearly every divisor.
    pub const MOST_STATES: usize = 30_000;
}

/// `solve/crossings`
pub mod crossings {
    /// Numbers that lie closer on average give groups too many fillings.
    pub const LEAST_GAP: i64 = 8;
    /// With more for a group, choosing cells is quicker.
    pub const MOST_FILLINGS: usize = 8000;
    /// The listing cannot be paused.
    pub const EFFORT_ON_LISTING: u64 = 60_000_000;
    /// Narrowing one group's fillings, beside the pass over them.
    pub const WORK_PER_GROUP: usize = 25;
}
