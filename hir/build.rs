//! Embeds `stdlib/` and indexes where each name is declared, so that a look-up parses only that text.
//!
//! The index may list too much but never too little, which a test checks against the parser. It comes from a scan of
//! words and brackets, because running the real parser here would build it twice.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Index = BTreeMap<String, BTreeSet<usize>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=stdlib");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("stdlib");
    let mut names = Vec::new();
    list_sources(&root, "", &mut names)?;
    names.sort();

    let mut scanner = Scanner::default();
    let mut output = String::from("static SOURCES: &[(&str, &str)] = &[\n");
    let mut excerpts = BTreeMap::new();
    for (index, name) in names.iter().enumerate() {
        writeln!(output, "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/stdlib/\", {name:?}))),")?;
        scanner.file = index;
        let text = fs::read_to_string(root.join(name))?;
        scanner.declarations(&tokens(&text), Scope::Namespace(""));
        for (name, addresses) in std::mem::take(&mut scanner.excerpts) {
            excerpts
                .insert((index, name), addresses.start - text.as_ptr().addr()..addresses.end - text.as_ptr().addr());
        }
    }
    writeln!(output, "];\nstatic EXCERPTS: &[((u16, &str), std::ops::Range<u32>)] = &{:?};", Vec::from_iter(excerpts))?;
    let (extended, conforming) = (scanner.by_target(&scanner.extended), scanner.by_target(&scanner.conforming));
    let tables = [
        ("TOP_LEVEL_NAMES", &scanner.top_level),
        ("NAMESPACE_MEMBERS", &scanner.qualified),
        ("EXTENSION_MEMBERS", &scanner.members),
        ("EXTENDED_TYPES", &extended),
        ("CONFORMING_TYPES", &conforming),
    ];
    for (table, index) in tables {
        writeln!(output, "pub(crate) static {table}: &[(&str, &[u16])] = &[")?;
        for (name, files) in index {
            writeln!(output, "({name:?}, &{:?}),", Vec::from_iter(files))?;
        }
        writeln!(output, "];")?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("library_index.rs"), output)?)
}

fn list_sources(folder: &Path, prefix: &str, names: &mut Vec<String>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            list_sources(&entry.path(), &format!("{name}/"), names)?;
        } else if name.ends_with(".slang") {
            names.push(name);
        }
    }
    Ok(())
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Words, `->` and single characters, without comments and strings.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let past = |skip: usize, end: &str| text[skip..].find(end).map_or(text.len(), |at| skip + at + end.len());
        let (length, is_kept) = match first {
            '/' if text.starts_with("//") => (past(2, "\n"), false),
            '/' if text.starts_with("/*") => (past(2, "*/"), false),
            '"' => (past(1, "\""), false),
            '-' if text.starts_with("->") => (2, true),
            _ if is_word_character(first) => (text.find(|c| !is_word_character(c)).unwrap_or(text.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        tokens.extend(is_kept.then_some(&text[..length]));
        text = &text[length..];
    }
    tokens
}

/// Splits off the bracketed group that `tokens` starts with, and gives what is inside it and what follows it.
fn group<'a, 't>(tokens: &'a [&'t str], close: &str) -> (&'a [&'t str], &'a [&'t str]) {
    let mut depth = 0;
    let closes = |token: &&str| {
        depth += i32::from(*token == tokens[0]) - i32::from(*token == close);
        depth == 0
    };
    tokens.iter().position(closes).map_or((&tokens[1..], &[]), |end| (&tokens[1..end], &tokens[end + 1..]))
}

#[derive(Clone, Copy, PartialEq)]
enum Scope<'a> {
    /// With its dotted path, which is empty at file scope.
    Namespace(&'a str),
    Extension,
}

impl Scope<'_> {
    fn path_of(self, name: &str) -> String {
        match self {
            Self::Namespace("") | Self::Extension => name.to_owned(),
            Self::Namespace(path) => format!("{path}.{name}"),
        }
    }
}

/// What the braces of a declaration hold, if they are scanned.
#[derive(Clone, Copy, PartialEq)]
enum Body {
    Namespace,
    Extension,
}

/// Which part of a declaration is being read.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// Up to the name.
    #[default]
    Head,
    /// Bases, a result type, semantics or constraints.
    Tail,
    Initializer,
}

#[derive(Default)]
struct Scanner {
    file: usize,
    top_level: Index,
    /// By dotted path.
    qualified: Index,
    members: Index,
    /// By the last word of an extension's target: all extensions, and those that add conformances.
    extended: Index,
    conforming: Index,
    /// The names that the present top-level declaration has declared so far.
    declared: Vec<String>,
    /// For each top-level name but a namespace's, the addresses from its first declaration in the file to its last.
    excerpts: BTreeMap<String, Range<usize>>,
}

impl Scanner {
    /// Moves the extensions of whatever is no top-level type, such as a generic parameter, to the empty name.
    fn by_target(&self, by_word: &Index) -> Index {
        let mut index = Index::new();
        for (word, files) in by_word {
            let target = if self.top_level.contains_key(word) { word } else { "" };
            index.entry(target.to_owned()).or_default().extend(files);
        }
        index
    }

    fn record(&mut self, scope: Scope<'_>, name: &str) {
        let index = match scope {
            Scope::Namespace("") => &mut self.top_level,
            Scope::Namespace(_) => &mut self.qualified,
            Scope::Extension => &mut self.members,
        };
        index.entry(scope.path_of(name)).or_default().insert(self.file);
        if scope == Scope::Namespace("") {
            self.declared.push(name.to_owned());
        }
    }

    /// Ends the top-level declaration that consists of `tokens`.
    fn finish_excerpt(&mut self, tokens: &[&str]) {
        let names = std::mem::take(&mut self.declared);
        if let [first, .., last] = tokens
            && !tokens.contains(&"namespace")
        {
            let (start, end) = (first.as_ptr().addr(), last.as_ptr().addr() + last.len());
            names.into_iter().for_each(|name| self.excerpts.entry(name).or_insert(start..end).end = end);
        }
    }

    /// A declared name is the last word, generic arguments aside, before one of `( { : = ; ,` or `where`.
    fn declarations(&mut self, mut tokens: &[&str], scope: Scope<'_>) {
        let (mut stage, mut last_word, mut body) = (Stage::Head, None, None);
        let (mut declared, mut start) = ("", tokens);
        while let [token, rest @ ..] = tokens {
            let mut rest = rest;
            if matches!(*token, "(" | "{" | ":" | "=" | ";" | "," | "where")
                && let Some(name) = last_word.take()
            {
                if body != Some(Body::Extension) {
                    self.record(scope, name);
                }
                declared = name;
            }
            match (*token, stage) {
                ("(", _) => rest = group(tokens, ")").1,
                ("[", _) => {
                    let inside;
                    (inside, rest) = group(tokens, "]");
                    if last_word == Some("attribute_syntax") {
                        let path = inside.iter().take_while(|token| **token != "(").filter(|token| **token != ":");
                        self.record(scope, &path.copied().collect::<Vec<_>>().join("_"));
                    }
                }
                ("{", Stage::Initializer) => rest = group(tokens, "}").1,
                ("{", _) => {
                    let inside;
                    (inside, rest) = group(tokens, "}");
                    match body.take() {
                        Some(Body::Namespace) => self.declarations(inside, Scope::Namespace(&scope.path_of(declared))),
                        Some(Body::Extension) => {
                            self.extended.entry(declared.to_owned()).or_default().insert(self.file);
                            self.declarations(inside, Scope::Extension);
                        }
                        None => {}
                    }
                    stage = Stage::Head;
                }
                (";", _) | (",", Stage::Initializer) => (stage, body) = (Stage::Head, None),
                (":", Stage::Head) if body == Some(Body::Extension) => {
                    self.conforming.entry(declared.to_owned()).or_default().insert(self.file);
                    stage = Stage::Tail;
                }
                (":" | "where" | "->" | "throws", Stage::Head) => stage = Stage::Tail,
                ("=", Stage::Head) => stage = Stage::Initializer,
                // The commas between the arguments of an alias's type start no declarator.
                ("<", Stage::Initializer) if start.iter().take_while(|it| **it != "=").any(|it| *it == "typealias") => {
                    rest = group(tokens, ">").1
                }
                ("<", Stage::Head) => rest = group(tokens, ">").1,
                ("extension" | "__extension", Stage::Head) => body = Some(Body::Extension),
                ("namespace", Stage::Head) => body = Some(Body::Namespace),
                ("operator", Stage::Head) => {
                    self.record(scope, &format!("operator{}", rest.first().map_or("", |symbol| &symbol[..1])));
                    (stage, last_word) = (Stage::Tail, None);
                }
                (word, Stage::Head) if word.starts_with(is_word_character) => last_word = Some(word),
                _ => {}
            }
            if stage == Stage::Head && matches!(*token, ";" | "{") {
                if scope == Scope::Namespace("") {
                    self.finish_excerpt(&start[..start.len() - rest.len()]);
                }
                start = rest;
            }
            tokens = rest;
        }
    }
}
