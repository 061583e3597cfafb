//! Every message has both languages and a use, and the scripts ask for no other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// The areas that scripts read, and the folders of those scripts and of their templates.
const PAGES: [(&str, &[&str]); 5] = [
    ("site", &["site/web/src", "site/web/index.html"]),
    ("viewer", &["widget/web/src", "widget/templates/page"]),
    ("play", &["widget/web/src/play", "widget/templates/page"]),
    ("hints", &["widget/web/src/play/hints"]),
    ("trace", &["widget/web/src/trace", "widget/templates/replay.html"]),
];

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn areas() -> BTreeMap<String, BTreeMap<String, [String; 2]>> {
    let files = fs::read_dir(crates().join("messages/text")).unwrap().map(|it| it.unwrap().path());
    let area = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let area: BTreeMap<_, _> = serde_json::from_str(&text).unwrap();
        let keys = text.lines().filter(|line| line.starts_with("  \"")).count();
        assert_eq!(area.len(), keys, "{} has a key twice", path.display());
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), area)
    };
    files.map(area).collect()
}

/// The text of a file, or of all the files in a folder.
fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

fn scripts(area: &str) -> Option<String> {
    let (_, paths) = PAGES.iter().find(|(name, _)| *name == area)?;
    Some(paths.iter().map(|path| text_under(&crates().join(path))).collect())
}

fn found(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it[1].to_owned()).collect()
}

#[test]
fn every_message_has_korean_with_the_same_placeholders() {
    let words = Regex::new(r"\b[a-z]{2,} [a-z]{2,}\b|^[A-Za-z][a-z]+$").unwrap();
    let placeholder = Regex::new(r"\{[a-z]\w*(\|.*?)?\}").unwrap();
    for (area, messages) in areas() {
        for (key, [english, korean]) in messages {
            let written = |text| found(r"\{([a-z]\w*)\}", text);
            assert_eq!(written(&english), written(&korean), "{area}.{key}");
            let has_hangul = |text: &str| text.contains(|it| ('가'..='힣').contains(&it));
            let needs_korean = words.is_match(&placeholder.replace_all(&english, "0"));
            assert!(has_hangul(&korean) || !needs_korean, "{area}.{key} has no Korean");
            assert!(!korean.is_empty(), "{area}.{key} has no Korean");
        }
    }
}

#[test]
fn every_message_is_used() {
    let folders = fs::read_dir(crates()).unwrap().map(|it| it.unwrap().path().join("src"));
    let rust: String = folders.map(|folder| text_under(&folder)).collect();
    let named = found(r"message!\(\s*(\w+\.\w+)", &rust);
    let translated = found(r"area!\((\w+)\)\s*\.translate", &rust);
    let mut unused = Vec::new();
    for (area, messages) in areas().iter().filter(|(area, _)| !translated.contains(*area)) {
        // A page carries the whole of its area, so only its own use counts.
        let in_scripts = scripts(area).map(|text| found(r#"["}]([\w-]+)["{]"#, &text));
        let is_used = |key: &String| match &in_scripts {
            Some(keys) => keys.contains(key),
            None => named.contains(&format!("{area}.{key}")),
        };
        unused
            .extend(messages.keys().filter(|key| !is_used(key)).map(|key| format!("{area}.{key}")));
    }
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

/// The type checker knows the keys of calls. It cannot read templates, or see placeholders.
#[test]
fn the_pages_ask_for_messages_that_exist_and_give_their_values() {
    let areas = areas();
    let call = Regex::new(r#"(?:say|message)\(\s*"(\w+)"(?:\)|, \{([^{}]*)\}\s*\))"#).unwrap();
    for (page, _) in PAGES {
        let text = scripts(page).unwrap();
        let meanings = |key: &str| -> Vec<_> {
            PAGES.iter().filter_map(|(area, _)| areas[*area].get(key)).collect()
        };
        for key in found(r#"data-(?:text|label)="([\w-]+)""#, &text) {
            assert!(!meanings(&key).is_empty(), "{page}: there is no message {key}");
        }
        for call in call.captures_iter(&text).filter(|call| !call[0].contains("...")) {
            let given = found(r"(?:^|,)\s*(\w+)", call.get(2).map_or("", |it| it.as_str()));
            let fits =
                |pair: &&[String; 2]| found(r"\{([a-z]\w*)[|}]", &pair.concat()).is_subset(&given);
            assert!(meanings(&call[1]).iter().any(fits), "{page}: {}", &call[0]);
        }
    }
}
