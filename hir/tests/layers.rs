//! The modules of this crate form the layers that docs/architecture.md lists, and code generation stays outside them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn crate_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

struct Architecture {
    layers: BTreeMap<String, u32>,
    /// Each module with a path above it that it may use.
    exceptions: BTreeSet<(String, String)>,
}

impl Architecture {
    fn read() -> Self {
        let text = fs::read_to_string(crate_folder().join("../docs/architecture.md")).unwrap();
        let rows = |heading: &'static str| {
            let rows = text.lines().skip_while(move |line| !line.starts_with(heading)).skip(2);
            rows.take_while(|line| line.starts_with('|')).map(|row| Vec::from_iter(row.split('|').skip(1)))
        };
        let names = |cell: &str| Vec::from_iter(cell.split('`').skip(1).step_by(2).map(str::to_owned));

        let mut architecture = Self { layers: BTreeMap::new(), exceptions: BTreeSet::new() };
        for row in rows("| Layer |") {
            architecture.layers.extend(names(row[1]).into_iter().map(|name| (name, row[0].trim().parse().unwrap())));
        }
        for row in rows("| From | Up to |") {
            architecture.exceptions.extend(names(row[0]).into_iter().map(|name| (name, names(row[1]).remove(0))));
        }
        architecture
    }
}

struct Source {
    path: PathBuf,
    /// The module directly under the crate's root.
    module: String,
    /// Without comments and tests.
    code: String,
}

fn sources(root: &Path) -> Vec<Source> {
    let (mut sources, mut pending) = (Vec::new(), vec![root.to_owned()]);
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "lib") {
            continue;
        } else if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let top = path.strip_prefix(root).unwrap().iter().next().unwrap().to_string_lossy();
            sources.push(Source { module: top.trim_end_matches(".rs").to_owned(), code: code_of(&path), path });
        }
    }
    sources
}

fn code_of(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let code = Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n");
    code.replace("#[cfg(test)]\nmod tests;", "").split("\n#[cfg(test)]").next().unwrap().to_owned()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The paths that `text` starts with: one, or those of a list in braces.
fn leading_paths(text: &str) -> Vec<&str> {
    fn path(text: &str) -> &str {
        text.trim_start().split(|it| !is_in_name(it) && it != ':').next().unwrap()
    }
    match text.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(path).filter(|it| !it.is_empty()).collect(),
        None => vec![path(text)],
    }
}

/// The full path of each name that the crate's root exports.
fn root_exports() -> BTreeMap<String, String> {
    let code = code_of(&crate_folder().join("src/lib.rs"));
    let exports = code.split("pub use ").skip(1).filter_map(|export| export.split_once("::"));
    let named = exports.flat_map(|(module, names)| leading_paths(names).into_iter().map(move |name| (module, name)));
    named.map(|(module, name)| (name.to_owned(), format!("{module}::{name}"))).collect()
}

#[test]
fn every_module_has_a_layer() {
    let modules: BTreeSet<_> = sources(&crate_folder().join("src")).into_iter().map(|source| source.module).collect();
    assert_eq!(modules, Architecture::read().layers.into_keys().collect());
}

#[test]
fn only_the_listed_paths_lead_upwards() {
    let (Architecture { layers, exceptions }, exports) = (Architecture::read(), root_exports());
    let mut upward = BTreeSet::new();
    for source in sources(&crate_folder().join("src")) {
        for path in source.code.split("crate::").skip(1).flat_map(leading_paths) {
            let path = exports.get(path.split("::").next().unwrap()).map_or(path, String::as_str);
            let layer = layers.get(path.split("::").next().unwrap());
            if layer.is_some_and(|layer| *layer > layers[&source.module]) {
                upward.insert((source.module.clone(), Vec::from_iter(path.split("::").take(2)).join("::")));
            }
        }
    }
    assert_eq!(upward, exceptions);
}

/// A method needs no import, and several layers add queries to types such as `DefId`.
#[test]
fn no_query_method_leads_upwards() {
    let (layers, sources) = (Architecture::read().layers, sources(&crate_folder().join("src")));
    let mut lowest_definition = BTreeMap::new();
    for source in &sources {
        let functions = source.code.split("fn ").skip(1).filter_map(|rest| rest.split_once(['(', '<']));
        // Salsa makes a method of each field.
        let salsa_items = source.code.split("#[salsa::").skip(1).filter_map(|rest| {
            rest.split(
                "
}",
            )
            .next()
        });
        let fields = salsa_items.flat_map(|item| item.split("pub ").filter_map(|rest| rest.split_once(':')));
        for (name, _) in functions.chain(fields) {
            let lowest = lowest_definition.entry(name).or_insert(u32::MAX);
            *lowest = layers[&source.module].min(*lowest);
        }
    }

    let mut upward = Vec::new();
    for source in &sources {
        let code = source.code.replace("(self.db", "(db");
        let calls = code.split('.').filter_map(|rest| rest.split_once('('));
        for (name, _) in calls.filter(|(_, arguments)| arguments.starts_with("db)") || arguments.starts_with("db,")) {
            if lowest_definition.get(name).is_some_and(|layer| *layer > layers[&source.module]) {
                upward.push(format!("{}: {name}", source.path.display()));
            }
        }
    }
    assert_eq!(upward, [""; 0]);
}

#[test]
fn code_generation_sees_bodies_only_as_typed_trees() {
    for source in sources(&crate_folder().join("../codegen/src")) {
        for way in ["infer::", "InferenceResult", ".body(db)", ".body(self.db)", ".store(db", ".store(self.db"] {
            assert!(!source.code.contains(way), "{} has `{way}`; use `hir::typed_body`", source.path.display());
        }
    }
}
