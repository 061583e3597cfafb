//! Random small puzzles and options: every command must agree with brute force, and so with the
//! others.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::brute_force::{Class, Model, Sum, total};
use crate::harness::{Ran, Sandbox};
use crate::puzzles::integers;

/// Two thirds of them are in format 2. `CHILJA_CASES` in the environment asks for more.
const CASES: u64 = 180;

/// One random puzzle in a folder, with what brute force says about it.
struct Case {
    model: Model,
    options: String,
    sandbox: Sandbox,
    placements: BTreeSet<Vec<i64>>,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let model = Model::random(if seed.is_multiple_of(3) { 1 } else { 2 }, &mut rng);
        let (threads, simd) = (rng.u8(1..=3), rng.choice(["auto", "off"]).unwrap());
        let options = format!("--seed {} --threads {threads} --simd {simd}", rng.u32(..));
        // Shown only if the test fails, where the last such line is the case that did.
        println!("case {seed}: {options} {}", model.to_json());
        let sandbox = Sandbox::new().with("p.json", model.to_json().to_string());
        let mut placements = model.fillings();
        placements.retain(|filling| model.keeps_givens(filling));
        Self { model, options, sandbox, placements }
    }

    fn search(&self, command: &str) -> Ran {
        self.sandbox.run(&format!("{command} p.json --json --time-limit 20 {}", self.options))
    }

    fn is_solvable(&self) -> bool {
        !self.placements.is_empty()
    }

    /// Whether `solutions` goes by the conditions as they are written.
    fn is_canonical(&self) -> bool {
        self.model.is_canonical(&self.placements)
    }

    fn solutions(&self) -> usize {
        let classes = self.placements.iter().map(|filling| self.model.class(filling));
        classes.collect::<BTreeSet<_>>().len()
    }

    /// The sets of solutions that the symmetries map onto each other.
    fn orbits(&self) -> Vec<BTreeSet<Class>> {
        let (symmetries, mut orbits) = (self.model.symmetries(), Vec::<BTreeSet<_>>::new());
        for filling in &self.placements {
            let class = self.model.class(filling);
            if !orbits.iter().any(|orbit| orbit.contains(&class)) {
                let moved =
                    |map: &Vec<usize>| map.iter().map(|&at| filling[at]).collect::<Vec<_>>();
                orbits.push(symmetries.iter().map(|map| self.model.class(&moved(map))).collect());
            }
        }
        orbits
    }

    /// The fillings that `solve --all` prints, each of which must be a placement.
    fn listed(&self, flags: &str) -> Vec<Class> {
        let ran =
            self.search(&format!("solve --all {flags}")).exits(i32::from(!self.is_solvable()));
        let lines = ran.json_lines();
        let listed: Vec<_> = lines.iter().filter_map(|it| it.get("cells")).map(integers).collect();
        assert!(listed.iter().all(|filling| self.placements.contains(filling)), "{ran}");
        listed.iter().map(|filling| self.model.class(filling)).collect()
    }
}

fn cases() -> impl Iterator<Item = Case> {
    (0..std::env::var("CHILJA_CASES").map_or(CASES, |cases| cases.parse().unwrap())).map(Case::new)
}

#[test]
fn the_cases_are_of_every_kind() {
    let mut kinds = BTreeSet::new();
    for case in cases() {
        let (model, text) = (&case.model, case.model.to_json().to_string());
        let orbit_sizes: BTreeSet<_> = case.orbits().iter().map(BTreeSet::len).collect();
        let traits = [
            ("none", !case.is_solvable()),
            ("one", case.solutions() == 1),
            ("symmetric drawing", model.is_drawn && orbit_sizes.last() > Some(&1)),
            ("symmetric structure", !model.is_drawn && orbit_sizes.last() > Some(&1)),
            ("a symmetry fixes a solution", orbit_sizes.len() > 1),
            ("repeats", case.is_solvable() && model.numbers.windows(2).any(|it| it[0] == it[1])),
            ("spares", case.is_solvable() && model.numbers.len() > model.cells.len()),
        ];
        let keys = ["allowed", "residues", "\"sum\":{", "\"sum\":\"T", "\"sum\":null"];
        kinds.extend(traits.into_iter().filter(|&(_, holds)| holds).map(|(kind, _)| kind));
        kinds.extend(keys.into_iter().filter(|key| case.is_solvable() && text.contains(key)));
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
    assert!(cases().filter(|case| case.is_solvable() && case.is_canonical()).count() >= 20);
}

#[test]
fn solve_finds_a_placement_exactly_when_there_is_one() {
    for (case, engine) in cases().zip(["auto", "backtrack"].iter().cycle()) {
        let ran = case.search(&format!("solve --engine {engine}"));
        if case.is_solvable() {
            let ran = ran.exits(0);
            assert!(case.placements.contains(&integers(&ran.json()["cells"])), "{ran}");
            case.sandbox.run_with_input("verify -", &ran.stdout).exits(0);
        } else {
            assert_eq!(ran.exits(1).json()["status"], "impossible");
        }
    }
}

#[test]
fn all_lists_each_solution_once() {
    for case in cases().filter(Case::is_canonical) {
        let listed = case.listed("");
        assert_eq!([listed.len(), BTreeSet::from_iter(listed).len()], [case.solutions(); 2]);
    }
}

#[test]
fn distinct_counts_and_lists_the_orbits_of_the_symmetries() {
    for case in cases().filter(Case::is_canonical) {
        let (orbits, count) = (case.orbits(), case.search("count --distinct").exits(0).json());
        assert_eq!(count["distinct"], orbits.len().to_string());
        assert_eq!(count["symmetries_of"] == "drawing", case.model.is_drawn);
        if case.model.is_drawn {
            assert_eq!(count["symmetries"], case.model.symmetries().len());
        }
        let listed = case.listed("--distinct");
        assert_eq!(listed.len(), orbits.len());
        assert!(orbits.iter().all(|orbit| listed.iter().any(|class| orbit.contains(class))));
    }
}

#[test]
fn two_shares_add_up_to_the_whole() {
    for case in cases().filter(Case::is_canonical) {
        let shares = [1, 2].map(|it| case.search(&format!("count --shard {it}/2")).exits(0).json());
        let total = |key| -> usize {
            shares.iter().map(|it| it[key].as_str().unwrap().parse::<usize>().unwrap()).sum()
        };
        assert_eq!(
            (total("solutions"), total("placements")),
            (case.solutions(), case.placements.len())
        );
    }
}

#[test]
fn count_gives_the_solutions_and_the_placements() {
    for case in cases() {
        let counts = case.search("count").exits(0).json();
        assert_eq!(counts["placements"], case.placements.len().to_string());
        if case.is_canonical() {
            assert_eq!(counts["solutions"], case.solutions().to_string());
        }
    }
}

#[test]
fn sums_gives_exactly_the_sums_of_the_placements() {
    let is_narrow = |model: &Model| model.numbers.iter().all(|number| number.abs() < 100);
    for case in cases().filter(|case| is_narrow(&case.model)) {
        let Some(open) = case.model.groups.iter().find(|it| it.sum == Sum::Open(0)) else {
            continue;
        };
        let sum = |filling: &Vec<i64>| total(&open.cells, filling);
        let reached: BTreeSet<_> = case.placements.iter().map(sum).collect();
        let sums = case.search("sums").exits(i32::from(!case.is_solvable())).json();
        assert_eq!((&sums["possible"], &sums["unknown"]), (&json!(reached), &json!([])));
    }
}

#[test]
fn repair_lists_exactly_the_nearest_fillings() {
    for case in cases() {
        let (model, fillings) = (&case.model, case.model.fillings());
        let ran = case.search("repair --limit 6000");
        let Some(fewest) = fillings.iter().map(|filling| model.changes(filling)).min() else {
            assert_eq!(ran.exits(1).json()["status"], "impossible");
            continue;
        };
        let nearest: Vec<_> =
            fillings.into_iter().filter(|filling| model.changes(filling) == fewest).collect();
        let repair = ran.exits(0).json();
        let mut listed: Vec<_> =
            repair["repairs"].as_array().unwrap().iter().map(integers).collect();
        listed.sort();
        assert_eq!((&repair["changes"], &repair["complete"]), (&json!(fewest), &Value::Bool(true)));
        assert_eq!(listed, nearest);
    }
}

#[test]
fn verify_accepts_exactly_the_filled_placements() {
    for case in cases() {
        let is_valid = case.is_solvable() && case.model.cells.iter().all(Option::is_some);
        let report = case.sandbox.run("verify p.json --json").exits(i32::from(!is_valid)).json();
        assert_eq!(report["faults"].as_array().unwrap().is_empty(), is_valid);
    }
}
