//! Requests as the page makes them, without a browser.

use serde_json::{Value, json};
use workbench::Puzzle;

const TRIANGLE: &str = "# mine\na + b + c = S\nc + d + e = S\ne + f + a = S\n";
const SLIP: &str = "1 12 14 15 24 25 35\n\
    2 11 16 17 18 28 34\n\
    3 8 31 19 20 30 33\n\
    4 7 10 21 23 29 32\n\
    5 6 9 22 26 27 31\n";

fn ask(request: Value) -> Value {
    serde_json::from_str(&site::answer(&request.to_string(), &[], |_| {})).unwrap()
}

fn said(reply: &Value) -> &str {
    reply["words"]["en"].as_str().unwrap()
}

fn cells(reply: &Value) -> Vec<Option<i64>> {
    Puzzle::from_json(reply["puzzle"].as_str().unwrap()).unwrap().cells().to_vec()
}

#[test]
fn the_text_may_be_a_name_puzzle_text_a_table_or_a_file() {
    let file = workbench::cover::catalogue::lookup("star(6)").unwrap().to_json();
    for (text, cells) in [("# a note\n 마방진(3) \n", 9), (TRIANGLE, 6), (SLIP, 35), (&file, 12)]
    {
        let reply = ask(json!({"job": "read", "text": text}));
        assert!(said(&reply).starts_with(&format!("{cells} cells")), "{}", said(&reply));
        assert!(reply["page"].as_str().unwrap().starts_with("<!doctype html>"));
    }
}

#[test]
fn an_error_is_marked_in_the_editors_units_and_told_in_both_languages() {
    let text = "# 🐢\n가 + 나 = 3\n가 * 다 = 4";
    let reply = ask(json!({"job": "read", "text": text}));
    let units: Vec<u16> = text.encode_utf16().collect();
    let [start, end] = ["start", "end"].map(|end| reply["mark"][end].as_u64().unwrap() as usize);
    assert!(String::from_utf16(&units[start..end]).unwrap().contains('*'), "{reply}");
    assert_eq!(reply["verdict"], "bad-input");
    assert!(reply["words"]["ko"].as_str().unwrap().contains("3행"), "{reply}");
}

#[test]
fn another_solution_differs_or_is_said_not_to_exist() {
    let first = ask(json!({"job": "solve", "text": "square(4)"}));
    let second = ask(json!({"job": "another", "text": "square(4)", "shown": first["puzzle"]}));
    assert_ne!(cells(&first), cells(&second));
    let again =
        ask(json!({"job": "solve", "text": "square(4)", "settings": {"seed": second["seed"]}}));
    assert_eq!(cells(&again), cells(&second));

    let text = "a + b = 3\nb + c = 5";
    let only = ask(json!({"job": "solve", "text": text}));
    let none = ask(json!({"job": "another", "text": text, "shown": only["puzzle"]}));
    assert_eq!(said(&none), "This is the only solution");
}

#[test]
fn giving_a_number_changes_one_line() {
    let give = |text: &str, value: Value| {
        let reply = ask(json!({"job": "give", "text": text, "cell": 1, "value": value}));
        reply["text"].as_str().unwrap().to_owned()
    };
    let given = give(TRIANGLE, json!(4));
    assert_eq!(given, format!("{TRIANGLE}b = 4\n"));
    assert_eq!(give(&given, json!(5)), format!("{TRIANGLE}b = 5\n"));
    assert_eq!(give(&given, Value::Null), TRIANGLE);
    assert!(give("hexagon(3)", json!(17)).starts_with("shape: hexagon(3)\n"));
    for text in ["hexagon(3)", "jisugwimundo", "pogun", SLIP] {
        let read = ask(json!({"job": "read", "text": give(text, json!(12))}));
        assert_eq!(read["cells"]["values"][1], 12, "{text}");
    }
}

#[test]
fn giving_a_number_leaves_the_rest_as_it_was_typed() {
    // Each text holds `@` where the edit falls.
    let sums = "a+b+c = S  # one side\nc+d+e = S\ne+f+a = S\n";
    let rows = "my rows\n# copied\n1 5 9\n2 6 @\n3 ? 8  # faint\n";
    for (text, cell, old, value, new) in [
        (&*format!("{sums}@  # known\n"), 1, "b = 4", json!(5), "b = 5"),
        (&format!("{sums}@# known\n"), 1, "b = 4 ", Value::Null, ""),
        (&format!("{sums}b＝@\nc = 4"), 1, "３", json!(5), "5"),
        (&format!("@ # first\n{sums}"), 0, "d = 4", Value::Null, "cells: d"),
        (&format!("{sums}givens: a\na = 1\n@"), 1, "", json!(6), "b = 6\ngivens: b\n"),
        ("# mine\n@", 0, "star(6) # six", json!(2), "shape: star(6) # six\nc0 = 2\n"),
        (rows, 5, "?", json!(7), "7"),
        (rows, 5, "7", Value::Null, "?"),
        ("1,5,9\n2,@,7\n3,4,\n", 4, "", json!(6), "6"),
        ("| 1 | 5 | 9 |\n| 2 | @ | 7 |\n| 3 | 4 | 8 |\n", 4, "六", Value::Null, "?"),
        (&SLIP.replace(" 31 19", " @ 19"), 16, "31", json!(13), "13"),
        (&SLIP.replace(" 31 19", " @ 19"), 16, "13", Value::Null, " ?"),
        (
            r#"{"chilja": 1, "mine": null, "numbers": [1, 2], "cells": [null, @],
                "groups": [{"cells": [0, 1], "sum": 3}]}"#,
            1,
            "null",
            json!(2),
            "   2",
        ),
    ] {
        let typed = text.replace('@', old);
        let reply = ask(json!({"job": "give", "text": typed, "cell": cell, "value": value}));
        assert_eq!(reply["text"], text.replace('@', new), "{typed}");
        assert_eq!(reply["isEdit"], true);
    }
}

#[test]
fn giving_a_number_leaves_the_settings_out_of_the_text() {
    let settings = json!({"numbers": "2..7"});
    let reply =
        ask(json!({"job": "give", "text": TRIANGLE, "cell": 1, "value": 7, "settings": settings}));
    assert_eq!(reply["text"], format!("{TRIANGLE}b = 7\n"));
}

#[test]
fn a_text_that_must_be_written_anew_keeps_its_comments() {
    let text = "# for Monday\ngakdeuk  # erase a centre";
    let reply = ask(json!({"job": "give", "text": text, "cell": 0, "value": null}));
    assert_eq!(reply["isEdit"], false);
    assert!(reply["text"].as_str().unwrap().starts_with("# for Monday\n# erase a centre\n"));
    let read = ask(json!({"job": "read", "text": reply["text"]}));
    assert_eq!((&read["verdict"], &read["cells"]["values"][0]), (&json!("yes"), &Value::Null));
}

#[test]
fn a_slip_is_found_and_repaired() {
    assert_eq!(ask(json!({"job": "verify", "text": SLIP}))["verdict"], "no");
    let repaired = ask(json!({"job": "repair", "text": SLIP}));
    assert_eq!(cells(&repaired)[16], Some(13));
    let verified = ask(json!({"job": "verify", "text": SLIP, "shown": repaired["puzzle"]}));
    assert_eq!(verified["verdict"], "yes");
}

#[test]
fn a_time_limit_is_no_proof() {
    let reply = ask(json!({"job": "count", "text": "square(7)", "settings": {"seconds": 0}}));
    assert_eq!(reply["verdict"], "unknown");
    assert_eq!(ask(json!({"job": "solve", "text": "star(5)"}))["verdict"], "no");
}

#[test]
fn a_made_puzzle_can_be_written_into_a_link() {
    let made = ask(json!({"job": "generate", "text": "gakdeuk"}));
    let written = ask(json!({"job": "write", "shown": made["puzzle"]}));
    assert_eq!(cells(&ask(json!({"job": "play", "text": written["text"]}))), cells(&made));
}
