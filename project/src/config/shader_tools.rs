//! Reads `shadertoolsconfig.json`, the project file of HLSL Tools, which is JSON with comments.
//!
//! Other tools share the file, so keys that we do not know are passed over, and a value that we cannot use is only a
//! warning. Everything else in the file still applies.

use std::ops::Range;
use std::path::Path;

use jsonc_parser::ast::{ObjectProp, Value};
use jsonc_parser::common::Ranged;

use super::Layer;
use super::project::ProjectFile;

const DEFINITIONS: &str = "hlsl.preprocessorDefinitions";
const DIRECTORIES: &str = "hlsl.additionalIncludeDirectories";
const MAPPINGS: &str = "hlsl.virtualDirectoryMappings";

/// A key that is this many edits or fewer from one of ours is taken for a misspelling.
const MAX_TYPO_DISTANCE: usize = 2;

pub(super) fn read(text: &str, folder: &Path) -> ProjectFile {
    let mut file = ProjectFile { common: Layer::new(folder), ..ProjectFile::default() };
    match jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default()).map(|parsed| parsed.value) {
        Ok(None) => {}
        Ok(Some(Value::Object(object))) => object.properties.iter().for_each(|property| read_key(&mut file, property)),
        Ok(Some(other)) => file.errors.push((range_of(&other), "the file must hold an object".to_owned())),
        Err(error) => {
            let (start, end) =
                (text.floor_char_boundary(error.range().start), text.ceil_char_boundary(error.range().end));
            file.errors.push((start..end.max(start), format!("this is not valid JSON: {}", error.kind())));
        }
    }
    file
}

fn read_key(file: &mut ProjectFile, property: &ObjectProp<'_>) {
    let key = property.name.as_str();
    let mut expected = |what: &str| file.warnings.push((range_of(&property.value), format!("'{key}' takes {what}")));
    match (key, &property.value) {
        (_, Value::NullKeyword(_)) => {}
        ("root", Value::BooleanLit(root)) => file.is_root = root.value,
        ("root", _) => expected("true or false"),
        (DIRECTORIES, Value::Array(folders)) => {
            for folder in &folders.elements {
                add_flag(file, "-I", word(folder), range_of(folder));
            }
        }
        (DIRECTORIES, _) => expected("a list of folders"),
        (DEFINITIONS | MAPPINGS, Value::Object(object)) => {
            let flag = if key == DEFINITIONS { "-D" } else { "--include-prefix" };
            for member in &object.properties {
                let assignment = word(&member.value).map(|value| format!("{}={value}", member.name.as_str()));
                add_flag(file, flag, assignment, range_of(member));
            }
        }
        (DEFINITIONS | MAPPINGS, _) => expected("an object"),
        _ => {
            let is_near = |known: &&str| strsim::damerau_levenshtein(key, known) <= MAX_TYPO_DISTANCE;
            if let Some(meant) = [DEFINITIONS, DIRECTORIES, MAPPINGS].into_iter().find(is_near) {
                file.warnings.push((range_of(&property.name), format!("unknown key '{key}'; did you mean '{meant}'?")));
            }
        }
    }
}

/// `true` is 1 and `false` is 0, so that `#if` can test them.
fn word(value: &Value<'_>) -> Result<String, String> {
    match value {
        Value::StringLit(text) => Ok(text.value.to_string()),
        Value::NumberLit(number) => Ok(number.value.to_owned()),
        Value::BooleanLit(switch) => Ok(u8::from(switch.value).to_string()),
        Value::NullKeyword(_) => Ok(String::new()),
        Value::Array(_) | Value::Object(_) => Err("this value must be a string or a number".to_owned()),
    }
}

fn add_flag(file: &mut ProjectFile, flag: &str, value: Result<String, String>, at: Range<usize>) {
    if let Err(message) = value.and_then(|value| file.common.take(flag.to_owned(), &mut [value].into_iter())) {
        file.warnings.push((at, message));
    }
}

fn range_of(node: &impl Ranged) -> Range<usize> {
    node.start()..node.end()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_trailing_commas_are_allowed() {
        let text = r#"{ // définitions
            "root": true, /* of the "game" */
            "hlsl.preprocessorDefinitions": { "A": 1, "URL": "\"a//b\"", },
            "hlsl.additionalIncludeDirectories": [".", "..\\shared", ],
            "hlsl.virtualDirectoryMappings": { "/Engine": "engine" },
        }"#;
        let file = read(text, Path::new("/p"));
        assert_eq!((file.errors, file.warnings), (vec![], vec![]));
        assert!(file.is_root);
        assert_eq!(
            file.common.flags.join(" "),
            r#"-D A=1 -D URL="a//b" -I . -I ..\shared --include-prefix /Engine=engine"#
        );
    }

    #[test]
    fn a_file_written_for_another_tool_works_as_far_as_it_can() {
        let text = r#"{
            "hlsl.languageVersion": "2021", /* é */
            "hlsl.additionalIncludeDirectories": null,
            "hlsl.preprocessorDefinitions": { "ON": true, "2 BAD": 1, "OFF": false, "SCALE": 1.50 },
            "hlsl.virtualDirectoryMapping": {}
        }"#;
        let file = read(text, Path::new("/p"));
        assert_eq!(file.errors, []);
        assert_eq!(file.common.flags.join(" "), "-D ON=1 -D OFF=0 -D SCALE=1.50");
        let places: Vec<_> = file.warnings.into_iter().map(|(at, _)| &text[at]).collect();
        assert_eq!(places, [r#""2 BAD": 1"#, r#""hlsl.virtualDirectoryMapping""#]);
    }

    #[test]
    fn a_syntax_error_has_a_place() {
        let text = "{\n  \"root\" true }";
        assert_eq!(&text[read(text, Path::new("/p")).errors[0].0.clone()], "true");
    }
}
