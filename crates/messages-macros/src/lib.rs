//! Reads an area's messages while a crate is compiled. Use it through the `messages` crate.
//!
//! The files are found from the calling crate, which must lie beside `messages`.

#[path = "../../messages/src/template.rs"]
mod template;

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use proc_macro::TokenStream;

/// `templates!(area key name…)`: the English and the Korean, if they take just those names.
#[proc_macro]
pub fn templates(input: TokenStream) -> TokenStream {
    expand(input, |area, words| {
        let (key, given) = words.split_first().ok_or("a key is missing")?;
        let pair = area.get(key).ok_or_else(|| format!("there is no message `{key}`"))?;
        check(key, pair)?;
        let wanted: BTreeSet<&str> = pair.iter().flat_map(|it| names(it, true)).collect();
        match wanted == given.iter().map(String::as_str).collect() {
            true => Ok(format!("{pair:?}")),
            false => Err(format!("`{key}` takes {wanted:?}, and is given {given:?}")),
        }
    })
}

/// `entries!(area)`: every key of an area, with its English and its Korean.
#[proc_macro]
pub fn entries(input: TokenStream) -> TokenStream {
    expand(input, |area, _| {
        area.iter().try_for_each(|(key, pair)| check(key, pair))?;
        Ok(format!("&{:?}", area.iter().collect::<Vec<_>>()))
    })
}

type Area = BTreeMap<String, [String; 2]>;

/// The expression that `write` makes of the area that the first word names, and the other words.
fn expand(
    input: TokenStream,
    write: impl Fn(&Area, &[String]) -> Result<String, String>,
) -> TokenStream {
    let mut words = input.into_iter().map(|word| word.to_string());
    let file = format!("messages/text/{}.json", words.next().unwrap_or_default());
    let path = format!("{}/../{file}", env::var("CARGO_MANIFEST_DIR").unwrap_or_default());
    let expression = fs::read_to_string(&path)
        .map_err(|error| error.to_string())
        .and_then(|text| serde_json::from_str(&text).map_err(|error| error.to_string()))
        .and_then(|area| write(&area, &words.collect::<Vec<_>>()));
    let code = match expression {
        // The unused constant tells cargo to compile this crate again when the file changes.
        Ok(expression) => format!("{{ const _: &str = include_str!({path:?}); {expression} }}"),
        Err(cause) => format!("compile_error!({:?})", format!("{file}: {cause}")),
    };
    code.parse().expect("literals and brackets are tokens")
}

fn check(key: &str, [english, korean]: &[String; 2]) -> Result<(), String> {
    match [english, korean].map(|template| names(template, false)) {
        [english, korean] if english == korean => Ok(()),
        [english, korean] => Err(format!("`{key}` writes {english:?}, but in Korean {korean:?}")),
    }
}

/// The values that a template writes, and if asked also those that only choose a form.
fn names(template: &str, with_choices: bool) -> BTreeSet<&str> {
    let placeholders = template::pieces(template).filter_map(|(_, placeholder)| placeholder);
    placeholders.filter(|it| with_choices || it.forms.is_none()).map(|it| it.name).collect()
}
