//! The page's script and styles, compiled into the crate.
//!
//! No bundler is needed: each ES module becomes a `data:` URL, and an import map lets the browser
//! resolve `#page/…` to those URLs just as Node and tsc resolve it to the files.

use std::collections::BTreeMap;

use serde::Serialize;

/// An ES module of `web/src/`.
pub(crate) struct Module {
    pub(crate) specifier: &'static str,
    pub(crate) source: &'static str,
}

/// The modules at these paths under `web/src/`.
macro_rules! modules {
    ($($path:literal,)*) => {
        &[$($crate::page::assets::Module {
            specifier: concat!("#page/", $path),
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/", $path)),
        }),*]
    };
}

pub(crate) use modules;

const VIEWER: &[Module] = modules![
    "input/keyboard.js",
    "input/pilot.js",
    "input/pointer.js",
    "lists.js",
    "main.js",
    "model/board.js",
    "model/hash.js",
    "model/scene.js",
    "model/store.js",
    "motion.js",
    "paint/canvas.js",
    "paint/digits.js",
    "paint/stage.js",
    "paint/svg.js",
    "paint/webgl.js",
    "picture/backdrop.js",
    "picture/colors.js",
    "picture/compose.js",
    "picture/emphasis.js",
    "picture/labels.js",
    "picture/links.js",
    "picture/nodes.js",
    "picture/occupancy.js",
    "picture/outlines.js",
    "picture/picture.js",
    "picture/stars.js",
    "picture/tags.js",
    "space/camera.js",
    "space/closeup.js",
    "space/framing.js",
    "space/lens.js",
    "space/poster.js",
    "space/rotation.js",
    "text/en.js",
    "text/ko.js",
    "text/wording.js",
    "trace/board.js",
    "trace/main.js",
    "trace/pool.js",
    "trace/search.js",
    "trace/words.js",
    "ui/card.js",
    "ui/chips.js",
    "ui/controls.js",
    "ui/dom.js",
    "ui/header.js",
    "ui/hover.js",
    "ui/legend.js",
    "ui/save.js",
    "ui/table.js",
    "viewer.js",
];

const PLAY: &[Module] = modules![
    "play/confetti.js",
    "play/dock.js",
    "play/en.js",
    "play/explain.js",
    "play/game.js",
    "play/hints.js",
    "play/ko.js",
    "play/main.js",
    "play/player.js",
    "play/storage.js",
    "play/tray.js",
];

const VIEWER_STYLES: &[&str] = &[
    include_str!("../../web/styles/base.css"),
    include_str!("../../web/styles/layout.css"),
    include_str!("../../web/styles/panel.css"),
];

const PLAY_STYLES: &[&str] = &[include_str!("../../web/styles/play.css")];

#[derive(Serialize)]
pub(crate) struct ImportMap {
    imports: BTreeMap<&'static str, String>,
}

pub(super) fn import_map(playable: bool) -> ImportMap {
    import_map_of(VIEWER.iter().chain(if playable { PLAY } else { &[] }))
}

pub(crate) fn import_map_of<'a>(modules: impl IntoIterator<Item = &'a Module>) -> ImportMap {
    let entries = modules.into_iter().map(|module| (module.specifier, data_url(module)));
    ImportMap { imports: entries.collect() }
}

pub(super) fn styles(playable: bool) -> String {
    minified(VIEWER_STYLES) + &minified(if playable { PLAY_STYLES } else { &[] })
}

/// Style sheets as one line.
pub(crate) fn minified(sheets: &[&str]) -> String {
    sheets.iter().flat_map(|sheet| code_lines(sheet)).flat_map(|line| [line, " "]).collect()
}

fn data_url(module: &Module) -> String {
    // Without a name, a stack trace would quote the whole URL.
    let name = format!("//# sourceURL={}", module.specifier.trim_start_matches('#'));
    let mut script = String::with_capacity(module.source.len());
    for line in code_lines(module.source).chain([name.as_str()]) {
        script.push_str(&tightened(line));
        // A line break costs three bytes below, and after one of these it means nothing.
        if !line.ends_with([';', ',', '{', '(', '[']) || line.contains("//") {
            script.push('\n');
        }
    }
    // A URL would lose its line breaks, end at a `#`, and decode whatever follows a `%`.
    let escaped = script.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
    format!("data:text/javascript;charset=utf-8,{escaped}")
}

/// A line of script with fewer spaces, unless it may hold a string or a regular expression.
fn tightened(line: &str) -> String {
    if line.contains(['"', '\'', '`', '/']) {
        return line.into();
    }
    line.replace(", ", ",").replace(" = ", "=").replace(" => ", "=>").replace(") {", "){")
}

/// The lines of `source` without their indentation, less those that hold only a comment. That
/// takes a third off the script's size.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut in_comment = false;
    source.lines().map(str::trim_ascii).filter_map(move |line| {
        let code = if in_comment || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            in_comment = rest.is_none();
            rest?
        } else {
            line
        };
        (!code.is_empty() && !code.starts_with("//")).then_some(code)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_code_stays() {
        let source = "// why\n/**\n * Doc.\n */\n  a(\"//\");\n\n/** @type {T} */ (b);\n* { c: d }";
        assert_eq!(code_lines(source).collect::<Vec<_>>(), ["a(\"//\");", " (b);", "* { c: d }"]);
    }

    #[test]
    fn spaces_stay_in_strings() {
        assert_eq!(tightened("const [a, b] = c;"), "const [a,b]=c;");
        assert_eq!(tightened("a = b.join(\", \");"), "a = b.join(\", \");");
    }

    #[test]
    fn every_import_is_in_the_page() {
        for playable in [false, true] {
            let map = import_map(playable).imports;
            for (importer, url) in &map {
                for import in url.split("from \"%23").skip(1) {
                    let specifier = format!("#{}", &import[..import.find('"').unwrap()]);
                    assert!(map.contains_key(&*specifier), "{importer} needs {specifier}");
                }
            }
        }
    }
}
