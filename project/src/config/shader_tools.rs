//! `shadertoolsconfig.json`, the project file of HLSL Tools.

use std::ops::Range;
use std::path::Path;

use serde_json::{Map, Value};

use super::project::ProjectFile;
use super::{Layer, suggest};

const DEFINITIONS: &str = "hlsl.preprocessorDefinitions";
const DIRECTORIES: &str = "hlsl.additionalIncludeDirectories";
const MAPPINGS: &str = "hlsl.virtualDirectoryMappings";

pub(super) fn read(text: &str, folder: &Path) -> ProjectFile {
    let mut contents = ProjectFile { common: Layer::new(folder), ..ProjectFile::default() };
    let json = blank_extensions(text);
    match serde_json::from_str::<Map<String, Value>>(&json) {
        Ok(members) => {
            for (key, value) in &members {
                if let Err(message) = read_member(&mut contents, key, value) {
                    let start = json.find(&format!("\"{key}\""));
                    contents.errors.push((start.map_or(0..0, |start| start..start + key.len() + 2), message));
                }
            }
        }
        Err(error) => contents.errors.push((place_of(&error, text), format!("this is not valid JSON: {error}"))),
    }
    contents
}

fn read_member(contents: &mut ProjectFile, key: &str, value: &Value) -> Result<(), String> {
    let expected = |what: &str| format!("'{key}' takes {what}");
    let word = |value: &Value| match value {
        Value::String(text) => Ok(text.clone()),
        Value::Null => Ok(String::new()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        Value::Array(_) | Value::Object(_) => Err(expected("only strings and numbers as values")),
    };
    let mut add = |flag: &str, word: String| contents.common.take(flag.to_owned(), &mut [word].into_iter());
    match key {
        "root" => contents.is_root = value.as_bool().ok_or_else(|| expected("true or false"))?,
        DIRECTORIES => {
            for folder in value.as_array().ok_or_else(|| expected("a list of folders"))? {
                add("-I", word(folder)?)?;
            }
        }
        DEFINITIONS | MAPPINGS => {
            for (name, value) in value.as_object().ok_or_else(|| expected("an object"))? {
                add(if key == DEFINITIONS { "-D" } else { "--include-prefix" }, format!("{name}={}", word(value)?))?;
            }
        }
        _ if key.starts_with("hlsl.") => {
            return Err(format!("unknown key '{key}'; {}", suggest(key, [DEFINITIONS, DIRECTORIES, MAPPINGS])));
        }
        // The file is shared with other tools.
        _ => {}
    }
    Ok(())
}

fn place_of(error: &serde_json::Error, text: &str) -> Range<usize> {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = text.floor_char_boundary(line_start + error.column().saturating_sub(1));
    at..at
}

/// Overwrites comments and trailing commas, which these files have and JSON does not, keeping every offset.
fn blank_extensions(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let comment = match rest.get(..2) {
            Some("//") => Some(rest.find('\n').unwrap_or(rest.len())),
            Some("/*") => Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4)),
            _ => None,
        };
        let length = comment.unwrap_or_else(|| if first == '"' { string_length(rest) } else { first.len_utf8() });
        let (piece, after) = rest.split_at(length);
        if matches!(first, '}' | ']')
            && let Some(comma) = json.trim_end().strip_suffix(',').map(str::len)
        {
            json.replace_range(comma..=comma, " ");
        }
        match comment {
            Some(_) => json.extend(piece.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })),
            None => json.push_str(piece),
        }
        rest = after;
    }
    json
}

fn string_length(text: &str) -> usize {
    let mut escaped = true;
    let closing = text.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    closing.map_or(text.len(), |at| at + 1)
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
        let contents = read(text, Path::new("/p"));
        assert_eq!(contents.errors, []);
        assert!(contents.is_root);
        assert_eq!(
            contents.common.flags.join(" "),
            r#"-D A=1 -D URL="a//b" -I . -I ..\shared --include-prefix /Engine=engine"#
        );
    }

    #[test]
    fn mistakes_have_places() {
        let place = |text| read(text, Path::new("/p")).errors[0].0.clone();
        assert_eq!(place(r#"{ "root": 1 }"#), 2..8);
        assert_eq!(place("{\n  \"root\" true }"), 11..11);
    }
}
