//! Each `msg!` in Rust, and each `msg` or `t` of the page's, against the catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use walkdir::WalkDir;

const SOURCES: [&str; 4] = ["bindings", "crates", "src", "web/js"];
/// What comes before a key, in each kind of file.
const CALLS: [(&str, &str); 3] = [("rs", "msg!("), ("js", "msg("), ("js", "t(")];

type Names = BTreeSet<String>;

struct Use {
    file: String,
    key: String,
    variables: Names,
}

#[derive(Default)]
struct Needs {
    variables: Names,
    keys: Names,
}

#[test]
fn each_use_gives_just_the_variables_of_its_entry() {
    let (catalogue, mut faults) = (catalogue(), Vec::new());
    let page: serde_json::Value = serde_json::from_str(&battleship_text::page_catalogue()).unwrap();
    for Use { file, key, variables } in uses() {
        let is_seen_on_the_page = file.starts_with("web") || file.starts_with("crates/server");
        if !catalogue.contains_key(&key) {
            faults.push(format!("{file}: there is no {key}"));
        } else if variables != variables_of(&key, &catalogue) {
            let wanted = variables_of(&key, &catalogue);
            faults.push(format!("{file}: {key} takes {wanted:?}, not {variables:?}"));
        } else if is_seen_on_the_page && page["messages"][&key].is_null() {
            faults.push(format!("{file}: the page is not sent {key}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_entry_is_used() {
    let catalogue = catalogue();
    let within = catalogue.values().flat_map(|needs| needs.keys.clone());
    let used: Names = uses().into_iter().map(|it| it.key).chain(within).collect();
    let unused: Vec<_> = catalogue.keys().filter(|key| !used.contains(*key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn variables_are_found_among_other_code() {
    let found = |code| Vec::from_iter(variables_given(code));
    assert_eq!(found(r#", a = f(b, ",)"), c, d = |e| [e, 1]) + g(h)"#), ["a", "c", "d"]);
    assert_eq!(found(", { a: f(b, `)`), c }, notation)"), ["a", "c"]);
    assert!(found("), a)").is_empty());
}

/// Each file of those `kinds` under `roots` but for tests, with its path in the repository.
pub fn files(roots: &[&str], kinds: &[&str]) -> Vec<(String, String)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let is_source = |it: &walkdir::DirEntry| it.path().file_stem().is_none_or(|it| it != "tests");
    (roots.iter().flat_map(|root| WalkDir::new(top.join(root)).into_iter().filter_entry(is_source)))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|it| kinds.iter().any(|kind| it == *kind)))
        .map(|path| {
            let name = path.strip_prefix(&top).unwrap().to_string_lossy().replace('\\', "/");
            (name, fs::read_to_string(path).unwrap())
        })
        .collect()
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for (kind, call) in CALLS {
        for (file, source) in files(&SOURCES, &[kind]) {
            let is_code = |line: &&str| !line.trim_start().starts_with("//");
            let code = source.lines().filter(is_code).collect::<Vec<_>>().join("\n");
            for (at, _) in code.match_indices(call) {
                let (before, after) =
                    (code[..at].trim_end_matches("..."), &code[at + call.len()..]);
                if !before.ends_with(|c| is_in_name(c) || c == '.')
                    && let Some(after) = after.trim_start().strip_prefix('"')
                {
                    let (key, rest) = after.split_once('"').unwrap();
                    let variables = variables_given(rest);
                    uses.push(Use { file: file.clone(), key: key.into(), variables });
                }
            }
        }
    }
    uses
}

/// The name that starts each argument of Rust's macro, or each property of the page's object.
fn variables_given(after_key: &str) -> Names {
    let Some(list) = after_key.trim_start().strip_prefix(',') else { return Names::new() };
    let list = list.trim_start().strip_prefix('{').unwrap_or(list);
    let (mut starts, mut depth, mut quote, mut is_escaped) = (vec![0], 0, None, false);
    for (at, c) in list.char_indices() {
        match (quote, c) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = Some(open).filter(|&open| open != c),
            (None, '"' | '`') => quote = Some(c),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') if depth == 0 => break,
            (None, ')' | ']' | '}') => depth -= 1,
            (None, ',') if depth == 0 => starts.push(at + 1),
            _ => {}
        }
    }
    let name = |at: usize| list[at..].trim_start().chars().take_while(|&c| is_in_name(c)).collect();
    starts.into_iter().map(name).filter(|name: &String| !name.is_empty()).collect()
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn catalogue() -> BTreeMap<String, Needs> {
    let mut catalogue = BTreeMap::new();
    for (_, source) in files(&["crates/text/locales"], &["ftl"]) {
        for entry in fluent_syntax::parser::parse_runtime(&*source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let (key, mut needs) = (message.id.name, Needs::default());
            needs.add(&message.value.unwrap());
            assert!(catalogue.insert(key.to_owned(), needs).is_none(), "{key} stands twice");
        }
    }
    catalogue
}

fn variables_of(key: &str, catalogue: &BTreeMap<String, Needs>) -> Names {
    let Needs { variables, keys } = &catalogue[key];
    keys.iter().flat_map(|key| variables_of(key, catalogue)).chain(variables.clone()).collect()
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    for variant in variants {
                        self.add(&variant.value);
                    }
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => self.variables.insert(id.name.into()),
                InlineExpression::MessageReference { id, .. } => self.keys.insert(id.name.into()),
                _ => false,
            };
        }
    }
}
