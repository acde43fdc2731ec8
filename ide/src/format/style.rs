//! The formatter's options, and reading them from a `.clang-format`.

use syntax::SyntaxKind::{self, *};

/// The widest indent that a style may ask for.
const MAX_WIDTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Style {
    pub(super) indent_width: usize,
    pub(super) continuation_width: usize,
    pub(super) tab_width: usize,
    pub(super) uses_tabs: bool,
    pub(super) column_limit: Option<usize>,
    pub(super) braces: Braces,
    pub(super) indents_case_labels: bool,
    pub(super) indents_namespaces: bool,
    pub(super) max_empty_lines: usize,
    pub(super) is_disabled: bool,
    /// Neither adds nor removes any.
    pub keeps_line_breaks: bool,
}

/// Which opening braces start a line, and whether `else` and `catch` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Braces {
    functions: bool,
    structs: bool,
    enums: bool,
    namespaces: bool,
    statements: bool,
    pub before_else: bool,
}

impl Braces {
    const fn all(breaks: bool) -> Self {
        Self {
            functions: breaks,
            structs: breaks,
            enums: breaks,
            namespaces: breaks,
            statements: breaks,
            before_else: breaks,
        }
    }

    fn named(name: &str) -> Option<Self> {
        let functions = Self { functions: true, ..Self::all(false) };
        Some(match name {
            "attach" => Self::all(false),
            "allman" | "gnu" | "whitesmiths" => Self::all(true),
            "linux" => Self { namespaces: true, ..functions },
            "mozilla" => Self { structs: true, enums: true, ..functions },
            "stroustrup" => Self { before_else: true, ..functions },
            "webkit" => functions,
            _ => return None,
        })
    }
}

/// Four spaces, 120 columns and braces on lines of their own.
impl Default for Style {
    fn default() -> Self {
        Self {
            indent_width: 4,
            continuation_width: 4,
            tab_width: 4,
            uses_tabs: false,
            column_limit: Some(120),
            braces: Braces::all(true),
            indents_case_labels: false,
            indents_namespaces: false,
            max_empty_lines: 1,
            is_disabled: false,
            keeps_line_breaks: false,
        }
    }
}

impl Style {
    /// The default style with an editor's indent.
    pub fn indented(width: usize, uses_tabs: bool) -> Self {
        let width = width.clamp(1, MAX_WIDTH);
        Self { indent_width: width, continuation_width: width, tab_width: width, uses_tabs, ..Self::default() }
    }

    pub(super) fn breaks_before_brace_of(&self, owner: SyntaxKind) -> bool {
        match owner {
            FunctionDecl | ConstructorDecl | SubscriptDecl | PropertyDecl | AccessorDecl | FunctionExtensionDecl => {
                self.braces.functions
            }
            StructDecl | InterfaceDecl | ExtensionDecl | BufferDecl => self.braces.structs,
            EnumDecl => self.braces.enums,
            NamespaceDecl => self.braces.namespaces,
            _ => self.braces.statements,
        }
    }

    /// Applies the text of a `.clang-format`, options in braces, or a style's name. Keys that this formatter lacks are
    /// ignored; the error names a key with a value that it cannot have.
    pub fn apply_clang_format(&mut self, text: &str) -> Result<(), String> {
        let text = text.trim_start_matches('\u{feff}');
        if !text.contains([':', '#']) && !text.trim().is_empty() && !text.contains("---") {
            return self.apply("BasedOnStyle", text.trim());
        }
        let mut options = options(text);
        let has_custom_braces = options.iter().any(|&(key, value)| key == "BreakBeforeBraces" && value == "Custom");
        options.retain(|(key, _)| has_custom_braces || !(key.starts_with("After") || *key == "BeforeElse"));
        options.sort_by_key(|(key, _)| *key != "BasedOnStyle");
        options.into_iter().try_for_each(|(key, value)| self.apply(key, value))
    }

    fn apply(&mut self, key: &str, value: &str) -> Result<(), String> {
        let wrong = |expected: &str| format!("`{key}` must be {expected}, not `{value}`");
        let number = |min, max| {
            value
                .parse()
                .ok()
                .filter(|n| (min..=max).contains(n))
                .ok_or_else(|| wrong(&format!("a number from {min} to {max}")))
        };
        let word = value.to_ascii_lowercase();
        let is_on = !matches!(word.as_str(), "false" | "never" | "none" | "no" | "multiline");
        match key {
            "BasedOnStyle" => {
                self.apply_base(&word)
                    .ok_or_else(|| wrong("LLVM, Google, Chromium, Mozilla, WebKit, Microsoft or GNU"))?;
            }
            "IndentWidth" => self.indent_width = number(0, MAX_WIDTH)?,
            "ContinuationIndentWidth" => self.continuation_width = number(0, MAX_WIDTH)?,
            "TabWidth" => self.tab_width = number(0, MAX_WIDTH)?.max(1),
            "ColumnLimit" => self.column_limit = Some(number(0, 100_000)?).filter(|&limit| limit > 0),
            "MaxEmptyLinesToKeep" => self.max_empty_lines = number(0, 100_000)?,
            "UseTab" => self.uses_tabs = is_on,
            "IndentCaseLabels" => self.indents_case_labels = is_on,
            "NamespaceIndentation" => self.indents_namespaces = word == "all",
            "DisableFormat" => self.is_disabled = is_on,
            "BreakBeforeBraces" if word != "custom" => {
                self.braces = Braces::named(&word)
                    .ok_or_else(|| wrong("Attach, Allman, Linux, Mozilla, Stroustrup, WebKit or Custom"))?;
            }
            "AfterFunction" => self.braces.functions = is_on,
            "AfterStruct" => self.braces.structs = is_on,
            "AfterEnum" => self.braces.enums = is_on,
            "AfterNamespace" => self.braces.namespaces = is_on,
            "AfterControlStatement" => self.braces.statements = is_on,
            "BeforeElse" => self.braces.before_else = is_on,
            _ => {}
        }
        Ok(())
    }

    fn apply_base(&mut self, name: &str) -> Option<()> {
        let (indent_width, column_limit, braces) = match name {
            "llvm" | "google" | "chromium" => (2, Some(80), "attach"),
            "mozilla" => (2, Some(80), "mozilla"),
            "gnu" => (2, Some(79), "gnu"),
            "webkit" => (4, None, "webkit"),
            "microsoft" => (4, Some(120), "allman"),
            "inheritparentconfig" => return Some(()),
            "none" => {
                self.is_disabled = true;
                return Some(());
            }
            _ => return None,
        };
        *self = Self {
            indent_width,
            column_limit,
            braces: Braces::named(braces)?,
            tab_width: if name == "microsoft" { 4 } else { 8 },
            indents_case_labels: matches!(name, "google" | "chromium" | "mozilla"),
            keeps_line_breaks: self.keeps_line_breaks,
            ..Self::default()
        };
        Some(())
    }
}

/// The keys and values of the sections for every language, C++ or C#. Nested keys count like the others.
fn options(text: &str) -> Vec<(&str, &str)> {
    let sections = text.split("\n---").map(|section| {
        let entries =
            section.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split([',', '{', '}']));
        let pairs = entries.filter_map(|entry| entry.split_once(':'));
        pairs.map(|(key, value)| (key.trim(), value.trim().trim_matches(['"', '\'']))).collect::<Vec<_>>()
    });
    let applies = |section: &Vec<(&str, &str)>| {
        section
            .iter()
            .find(|(key, _)| *key == "Language")
            .is_none_or(|(_, language)| matches!(*language, "Cpp" | "CSharp"))
    };
    // What follows this key describes other languages inside raw strings.
    let own = |section: Vec<_>| {
        let foreign = section.iter().position(|&(key, _): &(&str, &str)| key == "RawStringFormats");
        let is_own = move |(at, (key, _)): &(usize, (&str, &str))| {
            *key != "BasedOnStyle" || foreign.is_none_or(|start| *at < start)
        };
        section.into_iter().enumerate().filter(is_own).map(|(_, option)| option)
    };
    sections.filter(applies).flat_map(own).collect()
}
