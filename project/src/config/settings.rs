//! Editor settings. The keys are slangd's, so that a user's configuration carries over, and a few of our own.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Layer;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    macros: Vec<String>,
    search_paths: Vec<String>,
    search_workspace: bool,
    assumes: bool,
    pub workspace_diagnostics: WorkspaceDiagnostics,
    language_version: String,
    target: String,
    pub variant: String,
    pub commit_characters: CommitCharacters,
    pub argument_placeholders: bool,
    pub inlay_hints: InlayHints,
    pub format: Format,
    pub preview: Preview,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum CommitCharacters {
    #[serde(alias = "disabled")]
    Off,
    MembersOnly,
    #[serde(alias = "all")]
    On,
}

/// Which closed files are checked.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum WorkspaceDiagnostics {
    Off,
    /// Those that depend on a file which has changed on disk.
    Affected,
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InlayHints {
    pub deduced_types: bool,
    pub parameter_names: bool,
    pub offsets: bool,
    pub bindings: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    pub on_type: bool,
    /// `file`, a style's name, or options in braces, as clang-format's `--style` takes them.
    pub style: String,
    /// For when the style is `file` and there is none.
    pub fallback_style: String,
    pub line_breaks_on_type: bool,
    pub line_breaks_in_range: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// It names a program to run, so it has no counterpart in the project file, which anyone may have written.
    pub slangc_path: String,
    pub slangc_timeout_seconds: NonZeroU32,
}

const SLANGC_TIMEOUT_SECONDS: NonZeroU32 = NonZeroU32::new(30).unwrap();

impl Default for Settings {
    fn default() -> Self {
        Self {
            macros: Vec::new(),
            search_paths: Vec::new(),
            search_workspace: true,
            assumes: true,
            workspace_diagnostics: WorkspaceDiagnostics::Affected,
            language_version: String::new(),
            target: String::new(),
            variant: String::new(),
            commit_characters: CommitCharacters::MembersOnly,
            argument_placeholders: false,
            inlay_hints: InlayHints { deduced_types: true, parameter_names: true, offsets: false, bindings: false },
            preview: Preview { slangc_path: String::new(), slangc_timeout_seconds: SLANGC_TIMEOUT_SECONDS },
            format: Format {
                on_type: true,
                style: "file".to_owned(),
                fallback_style: String::new(),
                line_breaks_on_type: false,
                line_breaks_in_range: false,
            },
        }
    }
}

/// How one setting is changed.
pub(super) struct Key {
    /// Without its `slang.`.
    pub name: &'static str,
    assign: fn(&mut Settings, &Value) -> Result<(), String>,
    copy: fn(&mut Settings, &Settings),
}

/// Each line has a key, its field, and the function that reads its value with that function's further arguments.
macro_rules! keys {
    ($($name:literal => $($field:ident).+: $read:ident $(($argument:expr))?;)*) => {
        &[$(Key {
            name: $name,
            assign: |settings, value| $read(&mut settings.$($field).+, value $(, $argument)?),
            copy: |settings, other| settings.$($field).+.clone_from(&other.$($field).+),
        }),*]
    };
}

pub(super) const KEYS: &[Key] = keys! {
    "predefinedMacros" => macros: flag_values("-D");
    "additionalSearchPaths" => search_paths: flag_values("-I");
    "searchInAllWorkspaceDirectories" => search_workspace: switch;
    "assumeOptions" => assumes: switch;
    "workspaceDiagnostics" => workspace_diagnostics: typed(r#""off", "affected" or "all""#);
    "predefinedLanguageVersion" => language_version: flag_value("-std");
    "target" => target: flag_value("-target");
    "variant" => variant: text;
    "enableCommitCharactersInAutoCompletion" => commit_characters: typed(r#""off", "membersOnly" or "on""#);
    "completion.argumentPlaceholders" => argument_placeholders: switch;
    "inlayHints.deducedTypes" => inlay_hints.deduced_types: switch;
    "inlayHints.parameterNames" => inlay_hints.parameter_names: switch;
    "inlayHints.offsets" => inlay_hints.offsets: switch;
    "inlayHints.bindings" => inlay_hints.bindings: switch;
    "preview.slangcPath" => preview.slangc_path: text;
    "preview.slangcTimeoutSeconds" => preview.slangc_timeout_seconds: typed("a positive integer");
    "format.enableFormatOnType" => format.on_type: switch;
    "format.clangFormatStyle" => format.style: text;
    "format.clangFormatFallbackStyle" => format.fallback_style: text;
    "format.allowLineBreakChangesInOnTypeFormatting" => format.line_breaks_on_type: switch;
    "format.allowLineBreakChangesInRangeFormatting" => format.line_breaks_in_range: switch;
};

fn typed<T: DeserializeOwned>(field: &mut T, value: &Value, expected: &str) -> Result<(), String> {
    *field = T::deserialize(value).map_err(|_| format!("it must be {expected}, not {value}"))?;
    Ok(())
}

fn switch(field: &mut bool, value: &Value) -> Result<(), String> {
    typed(field, value, "true or false")
}

fn text(field: &mut String, value: &Value) -> Result<(), String> {
    typed(field, value, "a string")
}

fn validate(flag: &str, value: &str) -> Result<(), String> {
    if value.is_empty() { Ok(()) } else { Layer::default().take(flag.to_owned(), &mut [value.to_owned()].into_iter()) }
}

fn flag_value(field: &mut String, value: &Value, flag: &str) -> Result<(), String> {
    value.as_str().map_or(Ok(()), |value| validate(flag, value))?;
    text(field, value)
}

fn flag_values(field: &mut Vec<String>, value: &Value, flag: &str) -> Result<(), String> {
    value.as_array().into_iter().flatten().filter_map(Value::as_str).try_for_each(|value| validate(flag, value))?;
    typed(field, value, "a list of strings")
}

/// One value that a client sent, with its full key.
#[derive(Debug, PartialEq)]
pub struct Assignment {
    pub key: String,
    pub value: Value,
}

/// Our settings in what a client sent, whether flat, nested, mixed, or wrapped in a lone `settings` or `RootElement`.
///
/// `null` stands for a key that the client has no value for.
pub fn assignments(mut sent: &Value) -> Vec<Assignment> {
    while let Some(wrapper) = sent.as_object().filter(|object| object.len() == 1)
        && let Some(inner) = wrapper.get("settings").or(wrapper.get("RootElement"))
    {
        sent = inner;
    }
    let mut found = Vec::new();
    for (key, value) in sent.as_object().into_iter().flatten() {
        collect(key.clone(), value, &mut found);
    }
    found
}

fn collect(key: String, value: &Value, found: &mut Vec<Assignment>) {
    let is_group = key == "slang"
        || key.strip_prefix("slang.").is_some_and(|group| {
            KEYS.iter().any(|known| known.name.strip_prefix(group).is_some_and(|rest| rest.starts_with('.')))
        });
    match value {
        Value::Null => {}
        Value::Object(members) if is_group => {
            members.iter().for_each(|(member, value)| collect(format!("{key}.{member}"), value, found));
        }
        // An empty Lua table.
        Value::Array(items) if is_group && items.is_empty() => {}
        _ if is_group || find_key(&key).is_some() => found.push(Assignment { key, value: value.clone() }),
        _ => {}
    }
}

fn find_key(key: &str) -> Option<&'static Key> {
    let key = key.strip_prefix("slang.")?;
    KEYS.iter().find(|known| known.name == key)
}

impl Settings {
    /// On an error, which is a message for the user, the setting keeps its value.
    pub fn assign(&mut self, Assignment { key, value }: &Assignment) -> Result<(), String> {
        let result = match find_key(key) {
            Some(known) => (known.assign)(self, value),
            None => Err(format!("it must be a group of settings, not {value}")),
        };
        result.map_err(|reason| format!("The setting '{key}' keeps its old value: {reason}."))
    }

    /// Gives one setting the value that it has in `other`.
    pub fn copy_from(&mut self, other: &Self, key: &str) {
        if let Some(known) = find_key(key) {
            (known.copy)(self, other);
        }
    }

    /// Those that decide how a file is built, as [`assignments`] reads them.
    pub fn for_building(&self) -> Value {
        serde_json::json!({
            "slang.predefinedMacros": self.macros,
            "slang.additionalSearchPaths": self.search_paths,
            "slang.searchInAllWorkspaceDirectories": self.search_workspace,
            "slang.assumeOptions": self.assumes,
            "slang.predefinedLanguageVersion": self.language_version,
            "slang.target": self.target,
            "slang.variant": self.variant,
        })
    }

    /// The flags for a file in the workspace folder `home`.
    pub fn layer(&self, home: &Path, folders: &[PathBuf]) -> Layer {
        let mut layer = Layer::new(home);
        layer.flags.push(if self.search_workspace { "--search-workspace" } else { "--no-search-workspace" }.to_owned());
        layer.flags.push(if self.assumes { "--assume" } else { "--no-assume" }.to_owned());
        let paths = self.search_paths.iter().map(|path| ("-I", expand_variables(path, home, folders)));
        let macros = self.macros.iter().map(|definition| ("-D", definition.clone()));
        let others = [("-std", self.language_version.clone()), ("-target", self.target.clone())];
        for (flag, value) in paths.chain(macros).chain(others).filter(|(_, value)| !value.is_empty()) {
            layer.push(flag, value);
        }
        layer
    }
}

/// Replaces `${workspaceFolder}`, and `${workspaceFolder:NAME}` for the folder so named.
pub fn expand_variables(path: &str, home: &Path, folders: &[PathBuf]) -> String {
    folders.iter().fold(path.replace("${workspaceFolder}", &home.to_string_lossy()), |path, folder| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        path.replace(&format!("${{workspaceFolder:{name}}}"), &folder.to_string_lossy())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_shape_carries_the_same_settings() {
        let expected = [Assignment { key: "slang.inlayHints.offsets".to_owned(), value: json!(true) }];
        for sent in [
            json!({ "slang.inlayHints.offsets": true, "editor.tabSize": 4 }),
            json!({ "slang": { "inlayHints": { "offsets": true }, "format": [], "target": null, "future": 1 } }),
            json!({ "slang": { "inlayHints.offsets": true } }),
            json!({ "settings": { "slang.inlayHints": { "offsets": true } } }),
            json!({ "RootElement": { "slang.inlayHints.offsets": true } }),
        ] {
            assert_eq!(assignments(&sent), expected, "{sent}");
        }
    }

    #[test]
    fn empty_shapes_carry_none() {
        for sent in [json!(null), json!([]), json!({}), json!({ "slang": [] }), json!({ "settings": { "lua": 1 } })] {
            assert_eq!(assignments(&sent), [], "{sent}");
        }
    }

    #[test]
    fn a_wrong_value_is_named_and_changes_nothing() {
        for (key, value) in [
            ("slang.predefinedMacros", json!("A=1")),
            ("slang.predefinedMacros", json!(["A", 1])),
            ("slang.predefinedMacros", json!({ "A": 1 })),
            ("slang.predefinedLanguageVersion", json!("2099")),
            ("slang.inlayHints", json!(false)),
        ] {
            let mut settings = Settings::default();
            let message = settings.assign(&assignments(&json!({ key: value }))[0]).unwrap_err();
            assert!(message.contains(key), "{message}");
            assert_eq!(settings, Settings::default());
        }
    }
}
