//! Tables as the `PUZZLE` argument. The reader's many forms are tested in `cover`.

use crate::harness::{Sandbox, check};

#[test]
fn real_files_in_their_encodings_are_valid() {
    for name in
        ["gaeryeon-excel.csv", "gaeryeon-pasted.tsv", "gakdeuk-hanja.txt", "pogun-first.txt"]
    {
        Sandbox::new()
            .with_fixture(&format!("tables/{name}"))
            .run(&format!("verify {name}"))
            .exits(0);
    }
}

#[test]
fn it_says_what_it_assumed() {
    let sandbox = Sandbox::new().with_fixture("tables/gaeryeon-excel.csv");
    check!("assumptions", sandbox, "show gaeryeon-excel.csv --format markdown");
}

#[test]
fn two_readings_are_named_with_their_flag() {
    let sandbox = Sandbox::new().with_fixture("tables/square-5-typo.txt");
    sandbox.run("verify square-5-typo.txt").exits(2).says("5 clusters").says("--as square");
    sandbox.run("verify square-5-typo.txt --as square").exits(1).says("15 is repeated");
}

#[test]
fn shared_is_suggested_where_it_makes_the_table_valid() {
    let sandbox = Sandbox::new().with("cross.txt", "5 3 7 4 6\n5 2 8 1 9\n");
    sandbox.run("verify cross.txt").exits(1).says("5 is repeated").says("--shared");
    sandbox.run("verify cross.txt --shared").exits(0);
}

#[test]
fn another_pool_is_a_flag_away() {
    let sandbox = Sandbox::new().with("pairs.txt", "-1 7\n4 2\n");
    sandbox.run("verify pairs.txt --numbers -1,2,4,7").exits(0);
    sandbox.run("verify pairs.txt --numbers 1..3").exits(2).says("4 cells for 3 numbers");
}

#[test]
fn an_error_names_the_file_the_place_and_the_cause() {
    let sandbox = Sandbox::new().with("typed.csv", "1,5,9\n2,six,7\n3,4,8\n");
    sandbox
        .run("verify typed.csv")
        .exits(2)
        .says("typed.csv: line 2, column 2: `six` is not a number");
}

#[test]
fn a_workbook_is_read_by_its_sheet() {
    let sandbox = Sandbox::new().with_fixture("tables/sheets.xlsx").with("rows.csv", "1,4\n2,3\n");
    let cells = |flags| {
        let shown = sandbox.run(&format!("show sheets.xlsx --json {flags}")).exits(0).json();
        shown["cells"].as_array().unwrap().len()
    };
    assert_eq!([cells(""), cells("--sheet Dürer")], [9, 16]);
    sandbox.shell("chilja verify - < sheets.xlsx").exits(0);
    sandbox.run("verify sheets.xlsx --sheet Other").exits(2).says("Dürer");
    sandbox.run("verify rows.csv --sheet Dürer").exits(2).says("--sheet");
}

#[test]
fn no_command_finds_no_solution_on_a_guess_that_the_table_speaks_against() {
    let sandbox = Sandbox::new().with_fixture("tables/reports/from-two.txt");
    for command in ["solve", "solve --all", "count", "sums", "repair", "generate"] {
        let ran = sandbox.run(&format!("{command} from-two.txt --as square --sum 18 --json"));
        let asks = ran.code == Some(2) && ran.stderr.contains("--numbers");
        assert!(
            asks || (ran.code == Some(0) && !ran.stdout.contains("\"solutions\":\"0\"")),
            "{ran}"
        );
    }
}

#[test]
fn only_a_saved_csv_with_more_than_ascii_gets_a_byte_order_mark() {
    let sandbox =
        Sandbox::new().with("ko.txt", "가: 1 4\n나: 2 3\n").with("en.txt", "a: 1 4\nb: 2 3\n");
    let printed = sandbox.run("solve ko.txt -o ko.csv --format csv").exits(0).says("가").stdout;
    assert_eq!(sandbox.read("ko.csv"), format!("\u{feff}{printed}"));
    sandbox.run("verify ko.csv").exits(0);
    sandbox.run("solve en.txt -o en.csv").exits(0);
    assert!(sandbox.read("en.csv").is_ascii());
}

#[test]
fn what_a_table_cannot_hold_is_named() {
    let sandbox = Sandbox::new().with("p.chilja", "a + b = 3..4\nc + d = 6..7\n");
    sandbox.run("solve p.chilja --format csv").exits(0).says("a table does not hold");
    sandbox.run("show p.chilja --format csv").exits(2).says("would read back as another puzzle");
    sandbox.run("generate star(6) -o star.csv").exits(2).says("which blanks the groups share");
    assert!(!sandbox.path("star.csv").exists());
}

#[test]
fn a_legacy_encoding_is_named_and_can_be_set() {
    let sandbox = Sandbox::new().with("t.csv", b"\xc4pfel;1;4\nBirnen;2;3\n");
    sandbox.run("show t.csv").exits(0).says("Äpfel").says("windows-1252").says("--encoding");
    sandbox.run("show t.csv --encoding windows-1251").exits(0).says("Дpfel");
    sandbox.run("show t.csv --encoding utf-8").exits(2).says("line 1: these bytes are not valid");
    sandbox.run("show t.csv --encoding klingon").exits(2).says("--encoding: ");
    sandbox.run("show pogun --encoding cp949").exits(2).says("--encoding: ");
}

#[test]
fn a_tables_flag_is_refused_for_any_other_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.run("solve gakdeuk -o a.json").exits(0);
    sandbox.run("verify a.json --as square").exits(2).says("--as: it says how to read a table");
    sandbox.run("solve gakdeuk --sum-column no").exits(2).says("--sum-column: ");
}
