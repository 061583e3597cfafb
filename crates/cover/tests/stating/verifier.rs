//! The verifier on the conditions of format 2, and what it calls things.

use cover::{Language, Puzzle};

use crate::{filled, json, named};

fn faults(puzzle: &Puzzle, language: Language) -> Vec<String> {
    cover::verify(puzzle).faults.iter().map(|fault| fault.describe(puzzle, language)).collect()
}

#[test]
fn each_new_condition_has_its_fault_in_both_languages() {
    let puzzle = json(
        r#"{"chilja": 2, "numbers": [-1, 2, 2, 5, 7], "cells": [2, 2, 2, -1],
            "cell_names": ["a", "b", "c", "d"], "allowed": [[3, {"from": 0, "to": 999999999999}]],
            "groups": [
                {"cells": [0, 1], "sum": "S", "family": "ring"},
                {"cells": [2, 3], "sum": "S", "family": "ring"},
                {"cells": [0, 3], "sum": {"from": 2, "to": 4}, "name": "top"},
                {"cells": [0, 1, 3], "residues": {"mod": 3, "from": 1, "to": 2}}
            ]}"#,
    );
    let expected = [
        "ring 2 sums to 1, not 4: 3 short",
        "top sums to 1, outside 2..4",
        "group 4 holds 3 numbers of residue 2 mod 3, and must hold at most 2",
        "group 4 holds 0 numbers of residue 0 mod 3, and must hold at least 1",
        "group 4 holds 0 numbers of residue 1 mod 3, and must hold at least 1",
        "2 is listed 2 times but stands in a, b, c",
        "d does not allow -1",
    ];
    assert_eq!(faults(&puzzle, Language::English), expected);
    assert_eq!(faults(&puzzle, Language::Korean)[0], "고리 2의 합은 1입니다. 4보다 3만큼 작습니다");
}

#[test]
fn each_copy_of_a_number_can_be_missing() {
    let text = r#"{"chilja": 2, "numbers": [1, 1, 1, 2], "cells": [1, 2, 9, 9], "groups": []}"#;
    assert_eq!(faults(&json(text), Language::English)[2..], ["1 is missing", "1 is missing"]);
}

#[test]
fn an_open_sum_is_the_one_that_the_numbers_force() {
    let clusters = json(
        r#"{"chilja": 1, "numbers": {"from": 1, "to": 9}, "cells": [7, 8, 9, 1, 2, 3, 4, 5, 6],
            "groups": [{"cells": [0, 1, 2]}, {"cells": [3, 4, 5]}, {"cells": [6, 7, 8]}]}"#,
    );
    let expected = ["cluster 1 sums to 24, not 15: 9 over", "cluster 2 sums to 6, not 15: 9 short"];
    assert_eq!(faults(&clusters, Language::English), expected);
    let square = named("square(3)").with_common_sum(None).unwrap();
    let report = cover::verify(&filled(&square, &[1, 2, 9, 3, 4, 5, 8, 6, 7]));
    assert_eq!(report.common_sum, Some(15));
}

#[test]
fn a_saved_format_1_shape_still_names_its_groups() {
    for (name, group, label) in [
        ("square(4)", 6, "column 3"),
        ("square(4)", 9, "diagonal 2"),
        ("star(6)", 1, "line 2"),
        ("tortoise(3)", 7, "hexagon 8"),
        ("honeycomb(2)", 0, "hexagon 1"),
        ("pogun", 7, "cluster 8"),
    ] {
        assert_eq!(json(&named(name).to_json()).group_label(group).to_string(), label);
    }
    assert_eq!(named("square(4)").cell_label(6).to_string(), "r2c3");
    for entry in cover::catalogue::entries() {
        assert!(entry.puzzle.family_of(0).is_some(), "{}", entry.puzzle.name());
    }
}
