//! The formatter's options, and clang-format's predefined styles.

use syntax::SyntaxKind::{self, *};

/// The widest indent that a style may ask for.
pub(super) const MAX_WIDTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Style {
    pub(super) indent_width: usize,
    pub(super) continuation_width: usize,
    pub(super) tab_width: usize,
    pub(super) uses_tabs: bool,
    pub(super) column_limit: Option<usize>,
    /// From `BreakBeforeBraces`, unless that is `Custom`.
    pub(super) brace_preset: Option<Braces>,
    /// From `BraceWrapping`. It applies where there is no preset.
    pub(super) custom_braces: Braces,
    pub(super) indents_case_labels: bool,
    pub(super) indented_namespaces: Namespaces,
    pub(super) max_empty_lines: usize,
    pub(super) is_disabled: bool,
    /// Whether formatting neither adds nor removes line breaks.
    pub keeps_line_breaks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Namespaces {
    None,
    /// Those inside another.
    Inner,
    All,
}

/// Which opening braces start a line, and whether `else` and `catch` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Braces {
    pub functions: bool,
    pub structs: bool,
    pub enums: bool,
    pub namespaces: bool,
    pub statements: bool,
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

    pub fn named(name: &str) -> Option<Self> {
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
            brace_preset: Some(Braces::all(true)),
            custom_braces: Braces::all(false),
            indents_case_labels: false,
            indented_namespaces: Namespaces::None,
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
                self.braces().functions
            }
            StructDecl | InterfaceDecl | ExtensionDecl | BufferDecl => self.braces().structs,
            EnumDecl => self.braces().enums,
            NamespaceDecl => self.braces().namespaces,
            _ => self.braces().statements,
        }
    }

    pub(super) fn braces(&self) -> Braces {
        self.brace_preset.unwrap_or(self.custom_braces)
    }

    /// The base of a clang-format configuration that names none.
    pub fn llvm() -> Self {
        let brace_preset = Some(Braces::all(false));
        Self { indent_width: 2, tab_width: 8, column_limit: Some(80), brace_preset, ..Self::default() }
    }

    /// `name` is in lower case.
    pub(super) fn predefined(name: &str) -> Option<Self> {
        let (llvm, brace_preset) = (Self::llvm(), Braces::named(name));
        Some(match name {
            "llvm" => llvm,
            "google" | "chromium" => Self { indents_case_labels: true, ..llvm },
            "mozilla" => Self { brace_preset, continuation_width: 2, indents_case_labels: true, ..llvm },
            "gnu" => Self { brace_preset, column_limit: Some(79), ..llvm },
            "webkit" => Self {
                brace_preset,
                indent_width: 4,
                column_limit: None,
                indented_namespaces: Namespaces::Inner,
                ..llvm
            },
            "microsoft" => Self { brace_preset: None, custom_braces: Braces::all(true), ..Self::default() },
            "none" => Self { is_disabled: true, ..llvm },
            _ => return None,
        })
    }
}
