//! Pages to print.

use cover::{Group, Numbers, Puzzle, Residues};
use widget::{Error, Sheet, worksheets};

use crate::support::{named, texts};

/// A sheet whose blanks are the cells that `is_blank` picks by their number.
fn sheet(id: &str, answer: &Puzzle, is_blank: fn(i64) -> bool) -> Sheet {
    let cells = answer.cells().iter().map(|value| value.filter(|&value| !is_blank(value)));
    Sheet::new(id, answer.edit().cells(cells.collect()).build().unwrap(), answer.clone())
}

fn pages<'a>(html: &'a str, kind: &str) -> Vec<&'a str> {
    html.split("<section class=\"page ").filter(|page| page.starts_with(kind)).collect()
}

fn drawn_on(page: &str) -> Vec<String> {
    texts(&page[page.find("<svg").unwrap()..page.find("</svg>").unwrap() + "</svg>".len()])
}

#[test]
fn answers_stand_apart_from_their_puzzles() {
    let answer = named("gakdeuk");
    let sheets: Vec<_> =
        (0..5).map(|i| sheet(&format!("<id>{i}"), &answer, |value| value > 30)).collect();
    let html = worksheets(&sheets).unwrap();
    let (tasks, answers) = (pages(&html, "task"), pages(&html, "answers"));
    assert_eq!((tasks.len(), answers.len()), (5, 2));
    assert!(tasks[3].contains("ID &#60;id&#62;3") && !html.contains("<id>"));

    let (asked, answered) = (drawn_on(tasks[0]), drawn_on(answers[0]));
    for value in 1..=35 {
        assert_eq!(asked.contains(&value.to_string()), value <= 30);
        assert_eq!(tasks[0].contains(&format!("<li>{value}</li>")), value > 30);
        assert!(answered.contains(&value.to_string()));
    }
}

#[test]
fn a_large_puzzle_is_cut_into_pages_with_no_number_lost() {
    let pogun = named("pogun");
    let answer = pogun.edit().cells((1..=833).map(Some).collect()).build().unwrap();
    let html = worksheets(&[sheet("large", &answer, |value| value % 7 == 0)]).unwrap();
    let tasks = pages(&html, "task");
    let (tray, diagrams) = tasks.split_last().unwrap();
    assert_eq!((diagrams.len(), tray.matches("<li>").count()), (5, 119));
    let shown: Vec<i64> =
        diagrams.iter().flat_map(|page| drawn_on(page)).map(|text| text.parse().unwrap()).collect();
    assert!((1..=833).all(|value| shown.contains(&value) == (value % 7 != 0)));
}

#[test]
fn an_answer_must_fit_its_puzzle() {
    let sheet = Sheet::new("", named("square(3)"), named("gakdeuk"));
    assert!(matches!(worksheets(&[sheet]), Err(Error::WrongLength { .. })));
}

fn task_of(answer: &Puzzle, is_blank: fn(i64) -> bool) -> String {
    pages(&worksheets(&[sheet("", answer, is_blank)]).unwrap(), "task")[0].to_owned()
}

#[test]
fn a_centre_is_said_to_count() {
    let says_so = |name| task_of(&named(name), |value| value % 4 == 0).contains("centre counts");
    assert!(says_so("gakdeuk") && !says_so("nakseo"));
}

#[test]
fn sums_that_a_diagram_does_not_show_plainly_are_written_out() {
    for name in ["nakseo-sagudo", "nakseo-ogudo", "jungsang-yonggudo", "jisugwimundo"] {
        let answer = named(name);
        let task = task_of(&answer, |value| value % 2 == 0);
        let blanks = answer.cells().iter().flatten().filter(|&&value| value % 2 == 0);
        let letters = drawn_on(&task).into_iter().filter(|text| text.parse::<i64>().is_err());
        let value_of: Vec<(String, i64)> = letters.zip(blanks.copied()).collect();
        let term = |term: &str| match value_of.iter().find(|(letter, _)| letter == term) {
            Some(&(_, value)) => value,
            None => term.parse().unwrap(),
        };
        let items = task.split("<li>").filter_map(|item| item.split_once("</li>"));
        let sums: Vec<_> = items.filter_map(|(item, _)| item.split_once(" = ")).collect();
        assert_eq!(sums.len(), answer.groups().len(), "{name}");
        for (terms, sum) in sums {
            assert_eq!(terms.split(" + ").map(term).sum::<i64>(), term(sum), "{name}");
        }
    }
    assert!(!task_of(&named("nakseo"), |value| value > 5).contains(" = "));
}

#[test]
fn every_condition_is_stated() {
    let groups = vec![
        Group::new([0, 1]).with_sum_range(5, 7),
        Group::new([1, 2]).with_sum(6).with_residues(Residues { modulus: 2, from: 0, to: 2 }),
    ];
    let answer = Puzzle::builder("", Numbers::list(vec![3, 3, 3, 9]).unwrap())
        .spare_numbers()
        .cells(vec![Some(3); 3])
        .cell_names(["x", "y", "z"].map(String::from).to_vec())
        .allowed(vec![(1, Numbers::range(1, 4).unwrap())])
        .groups(groups)
        .build()
        .unwrap();
    let puzzle = answer.edit().cells(vec![Some(3), None, None]).build().unwrap();
    let html = worksheets(&[Sheet::new("", puzzle, answer)]).unwrap();
    for words in ["left over", "5 ≤ 3 + y ≤ 7", "y + z = 6; mod 2: 0–2×", "y ∈ {1, …, 4}"]
    {
        assert!(html.contains(words), "{words}");
    }
    assert!(html.contains("\"><li>3</li><li>3</li><li>9</li>"));
}
