//! Changes to `slang-analyzer.toml` that keep its comments and layout.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Value};

use super::project_file::{self, FORMAT_VERSION};
use super::{Layer, PROJECT_FILE};
use crate::files::{self, ReadError};
use crate::system::System;

/// Paths are absolute.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ProjectEdit {
    Define { name: String, value: String },
    AddSearchPath(PathBuf),
    Exclude(PathBuf),
}

impl ProjectEdit {
    /// `folder` holds the project file.
    pub fn title(&self, folder: &Path) -> String {
        match self {
            Self::Define { name, value } => format!("Define `{name}={value}` in {PROJECT_FILE}"),
            Self::AddSearchPath(path) => format!("Search `{}` in {PROJECT_FILE}", spell_path(path, folder)),
            Self::Exclude(path) => format!("Exclude `{}/` in {PROJECT_FILE}", spell_path(path, folder)),
        }
    }

    /// Changes the project file in `folder`, or creates it.
    pub fn write(&self, system: &dyn System, folder: &Path) -> Result<(), String> {
        let path = folder.join(PROJECT_FILE);
        let text = match files::read(system, &path) {
            Ok(file) => Some(file.text),
            Err(ReadError::Missing) => None,
            Err(error) => return Err(format!("cannot read {}: {error}", path.display())),
        };
        let edited = self.apply(text.as_deref(), folder)?;
        let written = system.write(&path, &files::stored_like(system, &path, edited.as_bytes()));
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))
    }

    /// The new text of the project file in `folder`, whose text is `None` if there is none yet.
    pub fn apply(&self, text: Option<&str>, folder: &Path) -> Result<String, String> {
        let empty = format!("version = {FORMAT_VERSION}\n");
        let text = text.filter(|text| !text.trim().is_empty()).unwrap_or(&empty);
        let mut document: DocumentMut = match project_file::read(text, folder).errors.first() {
            Some((_, message)) => return Err(format!("{PROJECT_FILE} has an error to fix first: {message}")),
            None => text.parse().map_err(|error| format!("{PROJECT_FILE} cannot be edited: {error}"))?,
        };
        match self {
            Self::Define { name, value } => {
                Layer::default().take(format!("-D{name}={value}"), &mut std::iter::empty())?;
                define(document.entry("macros").or_insert(InlineTable::new().into()), name, value);
            }
            Self::AddSearchPath(path) => append(&mut document, "search-paths", spell_path(path, folder)),
            Self::Exclude(path) => append(&mut document, "exclude", folder_pattern(&spell_path(path, folder))),
        }
        Ok(document.to_string())
    }
}

/// Relative to `folder` unless the two have only the root in common, and with `/` on every system.
pub(super) fn spell_path(path: &Path, folder: &Path) -> String {
    let is_related = folder.ancestors().any(|above| above.parent().is_some() && path.starts_with(above));
    let relative = pathdiff::diff_paths(path, folder).filter(|_| is_related);
    let spelled = relative.as_deref().unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    if spelled.is_empty() { ".".to_owned() } else { spelled }
}

/// A number stays one only if TOML spells it alike.
pub(super) fn macro_value(text: &str) -> Value {
    text.parse::<i64>().ok().filter(|number| number.to_string() == text).map_or_else(|| text.into(), Value::from)
}

/// The pattern that matches one folder alone.
fn folder_pattern(path: &str) -> String {
    let escaped =
        path.chars().flat_map(|letter| "\\*?[]{}".contains(letter).then_some('\\').into_iter().chain([letter]));
    format!("/{}/", escaped.collect::<String>())
}

fn define(macros: &mut Item, name: &str, value: &str) {
    if let Some(list) = macros.as_array_mut() {
        let is_named = |item: &Value| item.as_str().and_then(|item| item.split('=').next()) == Some(name);
        let last = (0..list.len()).rfind(|&index| list.get(index).is_some_and(is_named));
        match last {
            Some(index) => _ = list.replace(index, format!("{name}={value}")),
            None => push(list, format!("{name}={value}")),
        }
    } else if let Some(present) = macros.get_mut(name).and_then(Item::as_value_mut) {
        let decor = present.decor().clone();
        *present = macro_value(value);
        *present.decor_mut() = decor;
    } else if let Some(table) = macros.as_inline_table_mut() {
        // The space before the brace belongs to the last value.
        if let Some((_, last)) = table.iter_mut().last()
            && last.decor().suffix().and_then(|it| it.as_str()).is_none_or(|it| it.trim().is_empty())
        {
            last.decor_mut().set_suffix("");
        }
        table.insert(name, macro_value(value));
    } else if let Some(table) = macros.as_table_mut() {
        table.insert(name, macro_value(value).into());
    }
}

fn append(document: &mut DocumentMut, key: &str, item: String) {
    if let Some(list) = document.entry(key).or_insert(Array::new().into()).as_array_mut()
        && !list.iter().any(|present| present.as_str() == Some(&item))
    {
        push(list, item);
    }
}

/// In a list with an item on each line, the new one gets a line too, below the last one's comment.
fn push(list: &mut Array, item: String) {
    let text = |raw: Option<&toml_edit::RawString>| raw.and_then(|raw| raw.as_str()).unwrap_or_default().to_owned();
    let (prefix, suffix) =
        list.iter().last().map(|last| (text(last.decor().prefix()), text(last.decor().suffix()))).unwrap_or_default();
    let Some((_, indent)) = prefix.rsplit_once('\n') else { return list.push(item) };

    let end = suffix + &text(Some(list.trailing()));
    let (comment, closing_indent) = end.rsplit_once('\n').unwrap_or_default();
    list.iter_mut().last().into_iter().for_each(|last| last.decor_mut().set_suffix(""));
    list.push_formatted(Value::from(item).decorated(format!("{comment}\n{indent}"), ""));
    list.set_trailing(format!("\n{closing_indent}"));
    list.set_trailing_comma(true);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(edit: &ProjectEdit, before: &str, after: &str) {
        let [before, after] = [before, after].map(|text| format!("# Ours.\nversion = 1 # format\n{text}"));
        assert_eq!(edit.apply(Some(&before), Path::new("/home/p")), Ok(after));
    }

    #[test]
    fn a_macro_joins_the_others_in_their_form() {
        let edit = ProjectEdit::Define { name: "TAPS".into(), value: "4".into() };
        check(&edit, "\n[warnings] # few\n", "macros = { TAPS = 4 }\n\n[warnings] # few\n");
        check(&edit, "macros = { A = 1 } # all\n", "macros = { A = 1, TAPS = 4 } # all\n");
        check(&edit, "macros = ['A']\n", "macros = ['A', \"TAPS=4\"]\n");
        check(&edit, "[macros]\nA = 1 # first\n", "[macros]\nA = 1 # first\nTAPS = 4\n");
        check(&edit, "[macros]\nTAPS = 1 # old\n", "[macros]\nTAPS = 4 # old\n");
    }

    #[test]
    fn a_comment_stays_with_its_item() {
        let edit = ProjectEdit::AddSearchPath("/home/sdk".into());
        let after = "search-paths = [\n  'lib', # ours\n  \"../sdk\",\n]\n";
        check(&edit, "search-paths = [\n  'lib', # ours\n]\n", after);
        check(&edit, "search-paths = [\n  'lib' # ours\n]\n", after);
        check(&edit, after, after);
    }

    #[test]
    fn a_folder_is_excluded_whatever_its_name() {
        let folder = Path::new("/home/p");
        let text = ProjectEdit::Exclude("/home/p/old [v1]".into()).apply(None, folder).unwrap();
        let exclude = project_file::read(&text, folder).exclude;
        assert!(exclude.matches(Path::new("/home/p/old [v1]/a.slang")), "{text}");
        assert!(!exclude.matches(Path::new("/home/p/old v/a.slang")));
    }

    #[test]
    fn a_file_with_an_error_is_left_alone() {
        let edit = ProjectEdit::Exclude("/p/old".into());
        for text in ["version = 2", "version = 1\nexclude = 3", "version = "] {
            assert!(edit.apply(Some(text), Path::new("/p")).unwrap_err().contains("to fix first"));
        }
    }
}
