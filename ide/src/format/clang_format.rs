//! Reads clang-format's configuration, which is YAML, and applies it to a [`Style`] as clang-format does.
//!
//! Keys that this formatter lacks are ignored. A key that it has, with a value that it cannot have, is an error.
//! `tests/suites/with_tools/clang_format.rs` compares the outcome with clang-format's.

use rustc_hash::FxHashSet;
use yaml_rust2::parser::{Event, Parser};

use super::style::{Braces, MAX_WIDTH, Namespaces, Style};

const MAX_COUNT: usize = 100_000;
const INHERIT: &str = "InheritParentConfig";

/// The keys of one YAML document and their values. A nested key has its whole path: `BraceWrapping.AfterEnum`.
type Section = Vec<(String, String)>;

/// The options that one configuration gives one language, in the order in which they apply.
#[derive(Debug)]
pub struct ClangFormat(Section);

impl ClangFormat {
    /// Reads the section without a `Language`, then the one for `language`. Gives `None` if there is neither.
    pub fn parse(yaml: &str, language: &str) -> Result<Option<Self>, String> {
        let sections = sections(&as_standard_yaml(yaml))?;
        check_languages(&sections)?;
        let find = |language| sections.iter().find(|section| value_of(section, "Language") == language);
        let (common, own) = (find(None), find(Some(language)));
        let is_for_others = !sections.is_empty() && common.is_none() && own.is_none();
        Ok((!is_for_others).then(|| Self(common.into_iter().chain(own).flatten().cloned().collect())))
    }

    /// A predefined style, such as `Google`.
    pub fn named(name: &str) -> Self {
        Self(vec![("BasedOnStyle".to_owned(), name.to_owned())])
    }

    /// Whether it builds on the configuration of the folders above.
    pub fn inherits(&self) -> bool {
        value_of(&self.0, "BasedOnStyle").is_some_and(|base| base.eq_ignore_ascii_case(INHERIT))
    }

    pub fn apply_to(&self, mut style: Style) -> Result<Style, String> {
        self.0.iter().try_for_each(|(key, value)| apply(&mut style, key, value))?;
        Ok(style)
    }
}

fn value_of<'a>(section: &'a Section, key: &str) -> Option<&'a str> {
    section.iter().rfind(|(known, _)| known == key).map(|(_, value)| value.as_str())
}

fn check_languages(sections: &[Section]) -> Result<(), String> {
    let mut seen = FxHashSet::default();
    for (index, section) in sections.iter().enumerate() {
        match value_of(section, "Language") {
            None if index > 0 => return Err("only the first section can be without a `Language`".to_owned()),
            Some(language) if !seen.insert(language) => return Err(format!("two sections are for `{language}`")),
            _ => {}
        }
    }
    Ok(())
}

/// clang-format also takes a tab after a colon, and the lines of a bracketed value without any indent.
fn as_standard_yaml(yaml: &str) -> String {
    let mut open_brackets = 0_usize;
    let repair = |line: &str| {
        let indent = if open_brackets > 0 { " " } else { "" };
        let code = line.split(" #").next().unwrap_or_default().trim().trim_end_matches(',');
        if code.ends_with(['[', '{']) && !code.starts_with('#') {
            open_brackets += 1;
        } else if code.ends_with([']', '}']) && !code.contains(['[', '{']) {
            open_brackets = open_brackets.saturating_sub(1);
        }
        format!("{indent}{}\n", line.replacen(":\t", ": ", 1))
    };
    yaml.lines().map(repair).collect()
}

/// A YAML collection whose end has not been read yet.
enum Open {
    Sequence,
    /// With the key whose value is being read.
    Mapping(Option<String>),
}

/// Works on the parser's events, since a tree would expand aliases, which can take any amount of memory.
fn sections(yaml: &str) -> Result<Vec<Section>, String> {
    let mut parser = Parser::new_from_str(yaml);
    let (mut sections, mut section, mut open) = (Vec::new(), Section::new(), Vec::new());
    loop {
        let (event, _) = parser.next_token().map_err(|error| format!("this is not valid YAML: {error}"))?;
        let ends_value = matches!(event, Event::Scalar(..) | Event::Alias(_) | Event::MappingEnd | Event::SequenceEnd);
        match (event, &mut open[..]) {
            (Event::StreamEnd, _) => return Ok(sections),
            (Event::DocumentEnd, _) if !section.is_empty() => {
                // The base comes first wherever it is written.
                section.sort_by_key(|(key, _)| key != "BasedOnStyle");
                sections.push(std::mem::take(&mut section));
            }
            (Event::SequenceStart(..), []) => return Err("expected keys and values, not a list".to_owned()),
            // No key that the formatter reads takes a list, so that one among them is refused.
            (Event::SequenceStart(..), [Open::Mapping(Some(key))]) => {
                section.push((key.clone(), "[...]".to_owned()));
                open.push(Open::Sequence);
            }
            (Event::MappingStart(..), _) => open.push(Open::Mapping(None)),
            (Event::SequenceStart(..), _) => open.push(Open::Sequence),
            (Event::MappingEnd | Event::SequenceEnd, _) => drop(open.pop()),
            (Event::Scalar(text, ..), [] | [Open::Mapping(None)]) if text.contains(':') => {
                return Err(format!("`{text}` needs a space after the colon"));
            }
            (Event::Scalar(text, ..), [.., Open::Mapping(key @ None)]) => {
                *key = Some(text);
                continue;
            }
            (Event::Scalar(value, ..), [Open::Mapping(Some(key))]) => section.push((key.clone(), value)),
            (Event::Scalar(value, ..), [Open::Mapping(Some(outer)), Open::Mapping(Some(key))]) => {
                section.push((format!("{outer}.{key}"), value));
            }
            _ => {}
        }
        if let Some(Open::Mapping(key)) = open.last_mut().filter(|_| ends_value) {
            *key = None;
        }
    }
}

fn apply(style: &mut Style, key: &str, value: &str) -> Result<(), String> {
    let wrong = |expected: &str| format!("`{key}` must be {expected}, not `{value}`");
    let number =
        |max| parse_number(value).filter(|&n| n <= max).ok_or_else(|| wrong(&format!("a number from 0 to {max}")));
    let word = value.to_ascii_lowercase();
    let switch = || match word.as_str() {
        "true" | "yes" | "y" | "on" => Ok(true),
        "false" | "no" | "n" | "off" => Ok(false),
        _ => Err(wrong("true or false")),
    };

    match key {
        "BasedOnStyle" if value.is_empty() || value.eq_ignore_ascii_case(INHERIT) => {}
        "BasedOnStyle" => {
            *style = Style::predefined(&word)
                .ok_or_else(|| wrong("LLVM, Google, Chromium, Mozilla, WebKit, Microsoft or GNU"))?;
        }
        "IndentWidth" => style.indent_width = number(MAX_WIDTH)?,
        "ContinuationIndentWidth" => style.continuation_width = number(MAX_WIDTH)?,
        "TabWidth" => style.tab_width = number(MAX_WIDTH)?.max(1),
        "ColumnLimit" => style.column_limit = Some(number(MAX_COUNT)?).filter(|&limit| limit > 0),
        "MaxEmptyLinesToKeep" => style.max_empty_lines = number(MAX_COUNT)?,
        "UseTab" => {
            style.uses_tabs = match word.as_str() {
                "never" => false,
                "always" | "forindentation" | "forcontinuationandindentation" | "alignwithspaces" => true,
                _ => switch().map_err(|_| {
                    wrong("Never, Always, ForIndentation, ForContinuationAndIndentation or AlignWithSpaces")
                })?,
            };
        }
        "IndentCaseLabels" => style.indents_case_labels = switch()?,
        "NamespaceIndentation" => {
            style.indented_namespaces = match word.as_str() {
                "none" => Namespaces::None,
                "inner" => Namespaces::Inner,
                "all" => Namespaces::All,
                _ => return Err(wrong("None, Inner or All")),
            };
        }
        "DisableFormat" => style.is_disabled = switch()?,
        "BreakBeforeBraces" if word == "custom" => style.brace_preset = None,
        "BreakBeforeBraces" => {
            let expected = "Attach, Allman, Linux, Mozilla, Stroustrup, WebKit or Custom";
            style.brace_preset = Some(Braces::named(&word).ok_or_else(|| wrong(expected))?);
        }
        "BraceWrapping.AfterFunction" => style.custom_braces.functions = switch()?,
        "BraceWrapping.AfterStruct" => style.custom_braces.structs = switch()?,
        "BraceWrapping.AfterEnum" => style.custom_braces.enums = switch()?,
        "BraceWrapping.AfterNamespace" => style.custom_braces.namespaces = switch()?,
        "BraceWrapping.AfterControlStatement" => {
            style.custom_braces.statements = match word.as_str() {
                "never" | "multiline" => false,
                "always" => true,
                _ => switch().map_err(|_| wrong("Never, MultiLine or Always"))?,
            };
        }
        "BraceWrapping.BeforeElse" => style.custom_braces.before_else = switch()?,
        _ => {}
    }
    Ok(())
}

/// With the prefixes of C, so `010` is eight.
fn parse_number(text: &str) -> Option<usize> {
    let prefixes = [("0x", 16), ("0X", 16), ("0b", 2), ("0B", 2), ("0o", 8), ("0", 8), ("", 10)];
    let (digits, radix) = prefixes
        .into_iter()
        .find_map(|(prefix, radix)| Some((text.strip_prefix(prefix).filter(|digits| !digits.is_empty())?, radix)))?;
    usize::from_str_radix(digits, radix).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn style(yaml: &str) -> Result<Style, String> {
        ClangFormat::parse(yaml, "Cpp")?.unwrap().apply_to(Style::llvm())
    }

    #[test]
    fn only_the_common_section_and_our_own_apply() {
        for yaml in [
            "IndentWidth: 3\n---\nLanguage: CSharp\nIndentWidth: 8",
            "IndentWidth: 8\n---\nLanguage: Cpp\nIndentWidth: 3\n---\nLanguage: Java\nDisableFormat: true\n...\n",
            "IndentWidth: 3\nRawStringFormats:\n  - Language: TextProto\n    BasedOnStyle: Microsoft",
            "{\n  \"IndentWidth\": 3,\n  \"BraceWrapping\": {\"AfterEnum\": false}\n}",
            "CommentPragmas: '^ a, IndentWidth: 9 #'\nDisableFormat: Off\nIndentWidth: 3 # narrow",
        ] {
            assert_eq!(style(yaml), Ok(Style { indent_width: 3, ..Style::llvm() }), "{yaml}");
        }
        assert!(ClangFormat::parse("Language: Java\nIndentWidth: 3", "Cpp").unwrap().is_none());
    }

    #[test]
    fn brace_wrapping_counts_only_while_the_braces_are_custom() {
        let after_enum = |yaml| style(yaml).unwrap().braces().enums;
        assert!(!after_enum("BraceWrapping: {AfterEnum: true}"));
        assert!(after_enum("BraceWrapping: {AfterEnum: true}\n---\nLanguage: Cpp\nBreakBeforeBraces: Custom"));
        assert!(!after_enum("BasedOnStyle: Mozilla\nBreakBeforeBraces: Custom"));
        assert!(!after_enum("BasedOnStyle: Microsoft\nBraceWrapping: {AfterEnum: false}"));
    }

    #[test]
    fn errors_name_the_cause() {
        for (yaml, part) in [
            ("IndentWidth: wide", "`IndentWidth` must be a number from 0 to 32, not `wide`"),
            ("DisableFormat: maybe", "true or false"),
            ("{IndentWidth:3}", "space after the colon"),
            ("{IndentWidth: 3", "not valid YAML"),
        ] {
            assert!(style(yaml).unwrap_err().contains(part), "{yaml}");
        }
    }
}
