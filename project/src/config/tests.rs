//! The VS Code extension and the manual describe the settings and the project file as the server reads them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use super::project_file::{self, OPTION_KEYS, TOP_KEYS};
use super::settings::{Assignment, KEYS, Settings};

const MANIFEST: &str = include_str!("../../../editors/vscode/package.json");
const SCHEMA: &str = include_str!("../../../editors/vscode/schemas/slang-analyzer.schema.json");
const SETTINGS_PAGE: &str = include_str!("../../../docs/settings.md");
const EDITORS_PAGE: &str = include_str!("../../../docs/editors.md");

fn members(json: &str, pointer: &str) -> BTreeMap<String, Value> {
    let document: Value = serde_json::from_str(json).unwrap();
    serde_json::from_value(document.pointer(pointer).unwrap().clone()).unwrap()
}

fn declared_settings() -> BTreeMap<String, Value> {
    members(MANIFEST, "/contributes/configuration/properties")
}

/// The defaults in a page's table of settings, by key.
fn documented_settings(page: &str) -> BTreeMap<String, Value> {
    let rows = page.lines().filter(|line| line.starts_with("| `slang."));
    rows.map(|row| {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        (cells[1].to_owned(), serde_json::from_str(cells[2]).unwrap_or_else(|_| panic!("no default in: {row}")))
    })
    .collect()
}

fn assigned(key: &str, value: &Value) -> Settings {
    let mut settings = Settings::default();
    settings.assign(&Assignment { key: key.to_owned(), value: value.clone() }).unwrap();
    settings
}

#[test]
fn the_manual_has_the_settings_of_the_server() {
    let documented = documented_settings(SETTINGS_PAGE);
    let known: BTreeSet<_> = KEYS.iter().map(|key| format!("slang.{}", key.name)).collect();
    assert_eq!(documented.keys().cloned().collect::<BTreeSet<_>>(), known);
    for (key, default) in &documented {
        assert_eq!(assigned(key, default), Settings::default(), "the default of {key}");
    }
}

#[test]
fn the_extension_has_the_settings_of_the_manual() {
    let mut documented = documented_settings(SETTINGS_PAGE);
    documented.extend(documented_settings(EDITORS_PAGE));
    let defaults = declared_settings().into_iter().map(|(key, setting)| (key, setting["default"].clone()));
    assert_eq!(defaults.collect::<BTreeMap<_, _>>(), documented);
    for (key, setting) in declared_settings() {
        assert!(setting["markdownDescription"].is_string(), "{key} is not described");
    }
}

#[test]
fn the_server_takes_every_choice_that_the_extension_offers() {
    let declared = declared_settings();
    for key in KEYS.iter().map(|key| format!("slang.{}", key.name)) {
        let setting = &declared[&key];
        for choice in setting["enum"].as_array().into_iter().flatten() {
            let is_default = assigned(&key, choice) == Settings::default();
            assert!(is_default || *choice != setting["default"], "{key} = {choice}");
        }
    }
}

#[test]
fn the_extension_has_the_version_of_the_server() {
    assert_eq!(members(MANIFEST, "")["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn the_schema_has_the_keys_of_the_project_file() {
    let options = members(SCHEMA, "/definitions/options/properties");
    assert_eq!(options.keys().map(String::as_str).collect::<BTreeSet<_>>(), OPTION_KEYS.iter().copied().collect());
    let top = members(SCHEMA, "/properties");
    let known = TOP_KEYS.iter().chain(OPTION_KEYS).copied();
    assert_eq!(top.keys().map(String::as_str).collect::<BTreeSet<_>>(), known.collect());
    for (key, option) in options {
        for example in option["examples"].as_array().into_iter().flatten() {
            let text = format!("version = 1\n{key} = {example}");
            assert_eq!(project_file::read(&text, Path::new("/project")).errors, [], "{text}");
        }
    }
}
