//! Scanning one file for clues: which files are read, and the tools that the readers share.
//!
//! Readers match patterns in bytes, so they take any encoding that extends ASCII and any syntax error. Their work is
//! linear in the file, because a match looks at no more than [`CONTEXT_BYTES`] on either side.

use std::hash::BuildHasher;
use std::path::Path;
use std::sync::Arc;

use regex::bytes::{Captures, Match, Regex};
use rustc_hash::FxBuildHasher;

use super::{Clue, ClueKind, Place, build_files, host_code, shaders};
use crate::config::is_project_file;

const CONTEXT_BYTES: usize = 400;
/// A file with more is a generated table.
const MAX_CLUES: usize = 5_000;

#[rustfmt::skip]
const HOST_EXTENSIONS: &[&str] = &[
    "c", "cc", "cpp", "cppm", "cs", "cu", "cxx", "go", "h", "hh", "hpp", "hxx", "inl", "ixx", "java", "js", "kt", "lua",
    "m", "mm", "odin", "py", "rs", "swift", "ts", "zig",
];
#[rustfmt::skip]
const BUILD_EXTENSIONS: &[&str] = &[
    "bat", "bazel", "build", "bzl", "cfg", "cmake", "cmd", "csproj", "gn", "gradle", "ini", "json", "mk", "ninja",
    "props", "ps1", "sh", "targets", "toml", "txt", "vcxproj", "yaml", "yml",
];
const BUILD_NAMES: &[&str] = &["makefile", "gnumakefile", "justfile", "build", "sconstruct", "sconscript"];

/// In the order in which files are read, so that a limit cuts off the least telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Shader,
    BuildFile,
    HostCode,
}

impl Role {
    pub fn of(path: &Path) -> Option<Self> {
        let is_among = |part: Option<&std::ffi::OsStr>, known: &[&str]| {
            part.is_some_and(|part| known.iter().any(|known| part.eq_ignore_ascii_case(known)))
        };
        if dialect::is_shader(path) {
            Some(Self::Shader)
        } else if is_among(path.extension(), HOST_EXTENSIONS) {
            Some(Self::HostCode)
        } else {
            let is_build_file = is_among(path.extension(), BUILD_EXTENSIONS) || is_among(path.file_name(), BUILD_NAMES);
            (is_build_file && !is_project_file(path)).then_some(Self::BuildFile)
        }
    }
}

/// What one file tells.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Scan {
    pub clues: Vec<Clue>,
    /// The strings that could be names. They are too many to keep, so these are their [hashes](hash), sorted.
    pub names: Vec<u64>,
}

pub(super) fn hash(name: &str) -> u64 {
    FxBuildHasher.hash_one(name)
}

pub(super) fn scan(path: &Path, role: Role, text: &[u8]) -> Scan {
    let mut scanner = Scanner { text, found: Vec::new(), names: Vec::new() };
    if role == Role::Shader {
        shaders::read(&mut scanner);
    } else {
        build_files::read_flags(&mut scanner);
        host_code::read(&mut scanner);
    }
    if role == Role::BuildFile {
        build_files::read_lists(&mut scanner);
    }
    scanner.finish(path.into())
}

/// Declares a function that gives a pattern, compiled on first use.
macro_rules! pattern {
    ($(#[$doc:meta])* $name:ident = $pattern:expr) => {
        $(#[$doc])*
        fn $name() -> &'static regex::bytes::Regex {
            static PATTERN: std::sync::LazyLock<regex::bytes::Regex> = std::sync::LazyLock::new(|| {
                let pattern = regex::bytes::RegexBuilder::new($pattern).unicode(false).multi_line(true).build();
                pattern.expect("the pattern is valid")
            });
            &PATTERN
        }
    };
}
pub(super) use pattern;

pattern! {
    /// What precedes a match that is commented out, in any of the languages that are read.
    comment_start = r"(?i)\A\s*(//|\* |# |rem |::)"
}

pub(super) struct Scanner<'t> {
    pub text: &'t [u8],
    found: Vec<(usize, String, ClueKind, Vec<String>)>,
    pub names: Vec<u64>,
}

impl<'t> Scanner<'t> {
    /// The matches that are not on a comment's line.
    pub fn matches(&self, pattern: &'static Regex) -> impl Iterator<Item = Captures<'t>> + use<'t> {
        let text = self.text;
        pattern.captures_iter(text).filter(move |found| {
            let start = found.get(1).unwrap_or(found.get_match()).start();
            !comment_start().is_match(line_before(text, start))
        })
    }

    pub fn line_before(&self, offset: usize) -> &'t [u8] {
        line_before(self.text, offset)
    }

    pub fn after(&self, offset: usize) -> &'t [u8] {
        &self.text[offset..self.text.len().min(offset + CONTEXT_BYTES)]
    }

    pub fn add(&mut self, offset: usize, name: impl Into<String>, kind: ClueKind, values: Vec<String>) {
        if self.found.len() < MAX_CLUES {
            self.found.push((offset, name.into(), kind, values));
        }
    }

    fn finish(mut self, path: Arc<Path>) -> Scan {
        self.names.sort_unstable();
        self.names.dedup();

        self.found.sort();
        let (mut line, mut counted) = (0, 0);
        let locate = |(offset, name, kind, values)| {
            line += memchr::memchr_iter(b'\n', &self.text[counted..offset]).count() as u32;
            counted = offset;
            let column = String::from_utf8_lossy(line_before(self.text, offset)).chars().count() as u32;
            Clue { name, kind, values, place: Place { path: path.clone(), line, column } }
        };
        Scan { clues: self.found.into_iter().map(locate).collect(), names: self.names }
    }
}

fn line_before(text: &[u8], offset: usize) -> &[u8] {
    let before = &text[offset.saturating_sub(CONTEXT_BYTES)..offset];
    &before[memchr::memrchr(b'\n', before).map_or(0, |end| end + 1)..]
}

/// Empty where the match is not UTF-8.
pub(super) fn text_of(found: Match<'_>) -> &str {
    str::from_utf8(found.as_bytes()).unwrap_or_default()
}

/// The values that follow `NAME=`. There are several in a shader list's `{0,1}`, and none where a variable gives it.
pub(super) fn stated_values(text: &str) -> Vec<String> {
    let is_literal = |value: &str| !value.is_empty() && !value.contains(['$', '%', '{', '}', '@', '\\']);
    let choices = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).filter(|list| list.contains(','));
    let values = choices.map_or_else(|| vec![text.trim_end_matches(',')], |list| list.split(',').collect());
    values.into_iter().map(str::trim).filter(|value| is_literal(value)).map(str::to_owned).collect()
}
