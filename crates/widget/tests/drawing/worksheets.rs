//! Pages to print.

use cover::Puzzle;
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
