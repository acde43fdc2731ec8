//! Weighing the clues about one name, or about one missing file.
//!
//! A definition in a build file or in the application is believed. Weaker clues are not if shader code declares the
//! name, since the likelier fault is then a missing import. The weakest only turn an error into a warning.

use std::path::{Component, Path, PathBuf};

use hir::source::normalize;
use hir::{Db, Module, Name};
use syntax::skim::is_macro_like;

use super::Reason;
use crate::evidence::{Clue, ClueKind, Evidence};
use crate::workspace::{Workspace, distance, name_key};

/// A misspelling is rarely repeated in another file.
const MIN_CONSTANT_USERS: usize = 2;
/// So many constants that take a macro of the application's make that a habit of the project.
const MIN_SUPPLIED_CONSTANTS: usize = 8;
/// A name within so many edits of another may be a slip for it.
const MAX_SLIP: usize = 2;
const MAX_VALUES: usize = 3;
/// How many of a name's clues are ranked. A name with more is too common to mean much.
const MAX_CLUES: usize = 256;

/// That a macro is defined from outside.
#[derive(Clone)]
pub(super) struct Finding {
    pub reason: Reason,
    /// The likeliest first.
    pub values: Vec<String>,
    /// Whether anything but the shaders' habits says so.
    pub is_confirmed: bool,
}

/// The evidence as it bears on one module.
pub(super) struct Witness<'a> {
    pub db: &'a dyn Db,
    pub workspace: &'a Workspace,
    pub evidence: &'a Evidence,
    pub module: Module,
}

impl Witness<'_> {
    /// The evidence that names this very macro.
    pub fn definition(&self, name: &str) -> Option<Finding> {
        let weakest = if self.is_declared_by_shader(name) { ClueKind::Keyword } else { ClueKind::Guard };
        let clues = self.ranked(name, |kind| kind <= weakest);
        let mut values: Vec<String> = Vec::new();
        for value in clues.iter().flat_map(|clue| &clue.values) {
            values.extend((values.len() < MAX_VALUES && !values.contains(value)).then(|| value.clone()));
        }
        // The place that is shown should have the value that is shown.
        let best = clues.iter().find(|clue| !clue.values.is_empty()).or(clues.first())?;
        Some(Finding { reason: reason(best), values, is_confirmed: true })
    }

    /// The evidence that does not name the macro, or comes from habit alone. It is for a name that resembles no other.
    pub fn circumstantial(&self, name: &str) -> Option<Finding> {
        if self.is_declared_by_shader(name) {
            return None;
        }
        let finding = |clue: &Clue, is_confirmed| Finding { reason: reason(clue), values: Vec::new(), is_confirmed };
        for (prefix, rest) in (1..name.len()).rev().filter_map(|length| name.split_at_checked(length)) {
            let clues = self.ranked(prefix, |kind| matches!(kind, ClueKind::HostPrefix | ClueKind::PastedPrefix));
            let Some(&first) = clues.first() else { continue };
            let is_number = rest.bytes().all(|byte| byte.is_ascii_digit());
            let names_something = is_number || self.evidence.has_string(rest) || self.declares(|it| it == rest);
            match clues.iter().find(|clue| clue.kind == ClueKind::HostPrefix) {
                Some(host) if names_something || is_macro_like(name) => return Some(finding(host, names_something)),
                None if names_something && !self.declares(|it| it.starts_with(prefix)) => {
                    return Some(finding(first, false));
                }
                _ => {}
            }
        }

        let uses = self.ranked(name, |kind| kind == ClueKind::ConstantValue);
        let mut users: Vec<_> = uses.iter().map(|clue| &clue.place.path).collect();
        users.sort();
        users.dedup();
        match uses.iter().find(|clue| *clue.place.path != *self.path()) {
            _ if !is_macro_like(name) => None,
            Some(elsewhere) if users.len() >= MIN_CONSTANT_USERS => Some(finding(elsewhere, false)),
            _ => {
                let mut lone = finding(uses.first().filter(|_| self.follows_habit_of_constants(name))?, false);
                lone.reason.text = "a constant takes it, as others take macros that the application defines".to_owned();
                Some(lone)
            }
        }
    }

    /// Whether the project's shaders often take a constant from the application, and `name` resembles no name that it has.
    fn follows_habit_of_constants(&self, name: &str) -> bool {
        let has_clue =
            |other: &str, is_wanted: fn(ClueKind) -> bool| self.evidence.named(other).any(|it| is_wanted(it.kind));
        let is_supplied = |&other: &&str| {
            has_clue(other, |it| it == ClueKind::ConstantValue) && has_clue(other, |it| it <= ClueKind::HostString)
        };
        let is_near = |other: &str| {
            other != name
                && other.len().abs_diff(name.len()) <= MAX_SLIP
                && strsim::osa_distance(name, other) <= MAX_SLIP
        };
        self.evidence.names().filter(is_supplied).nth(MIN_SUPPLIED_CONSTANTS - 1).is_some()
            && !self.evidence.names().any(is_near)
    }

    pub fn is_declared_by_shader(&self, name: &str) -> bool {
        self.evidence.named(name).any(|clue| clue.kind == ClueKind::Declaration)
    }

    /// The folders in which one of `paths` is found: those of build files, then those of installed packages.
    pub fn folders_with(&self, paths: &[String]) -> Vec<(PathBuf, Reason)> {
        let folder = self.path().parent().unwrap_or(self.path());
        let mut clues: Vec<_> = self.evidence.include_folders().filter(|clue| self.is_admitted(clue)).collect();
        clues.sort_by_cached_key(|clue| distance(&clue.place.path, self.path()));
        let stated = clues.into_iter().take(MAX_CLUES).flat_map(|clue| {
            let root = self.workspace.base_folder(&clue.place.path);
            meanings(clue, root).into_iter().map(move |folder| (folder, reason(clue)))
        });
        let installed = self.workspace.installed_folders(folder);
        let installed = installed
            .iter()
            .map(|folder| (folder.path.clone(), Reason { text: format!("it is in {}", folder.origin), place: None }));

        let has_file = |folder: &Path| paths.iter().any(|path| self.workspace.system().is_file(&folder.join(path)));
        stated.chain(installed).filter(|(folder, _)| has_file(folder)).take(MAX_VALUES).collect()
    }

    fn path(&self) -> &Path {
        self.module.file(self.db).path(self.db)
    }

    fn is_admitted(&self, clue: &Clue) -> bool {
        !self.workspace.is_excluded(self.db, &clue.place.path)
    }

    /// Clues near a mention of this shader come first, then the strongest, then the nearest.
    fn ranked<'a>(&'a self, name: &'a str, is_wanted: impl Fn(ClueKind) -> bool) -> Vec<&'a Clue> {
        let clues = self.evidence.named(name).filter(|clue| is_wanted(clue.kind));
        let mut clues: Vec<_> = clues.take(MAX_CLUES).filter(|clue| self.is_admitted(clue)).collect();
        clues.sort_by_cached_key(|clue| {
            let shader = name_key(self.path());
            let mentions = self.evidence.named_in(&clue.place.path, &shader);
            let lines_apart = mentions.map(|mention| mention.place.line.abs_diff(clue.place.line)).min();
            (lines_apart.unwrap_or(u32::MAX), clue.kind, distance(&clue.place.path, self.path()))
        });
        clues
    }

    /// Whether the module or an import has a declaration whose name `is_wanted` accepts.
    fn declares(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        let db = self.db;
        let inclusions = self.module.imports(db).iter().chain([&self.module]).flat_map(|it| it.inclusions(db));
        let mut names = inclusions.flat_map(|&it| hir::all_declarations(db, it)).map(|def| def.name(db));
        names.any(|name: Name| is_wanted(name.as_str()))
    }
}

fn reason(clue: &Clue) -> Reason {
    let text = match clue.kind {
        ClueKind::Flag => "the build defines it",
        ClueKind::HostDefinition => "the application defines it",
        ClueKind::Keyword => "a `#pragma` lists it as a keyword",
        ClueKind::HostString | ClueKind::ShaderName => "the application names it",
        ClueKind::Guard | ClueKind::Declaration => "a shader demands it",
        ClueKind::HostPrefix => "the application builds names with this prefix",
        ClueKind::PastedPrefix => "a macro builds names with this prefix, and no shader declares any",
        ClueKind::ConstantValue => "several shaders take a constant from it, and none shares a definition",
        ClueKind::IncludeFolder => "the build searches it",
    };
    Reason { text: text.to_owned(), place: Some(clue.place.clone()) }
}

/// The folders that an include folder of a build file may stand for. A variable at its start, and the folder in which
/// the build runs, are taken for the file's own folder or one above it.
fn meanings(clue: &Clue, root: &Path) -> Vec<PathBuf> {
    let written = clue.name.replace('\\', "/");
    let rest = match written.strip_prefix(['$', '%']) {
        Some(variable) => {
            variable.split_once(['}', ')', '%', '/']).map_or("", |(_, rest)| rest.trim_start_matches('/'))
        }
        None => &written,
    };
    if rest.contains(['$', '%']) {
        return Vec::new();
    }
    if matches!(Path::new(rest).components().next(), Some(Component::RootDir | Component::Prefix(_))) {
        return vec![normalize(Path::new(rest))];
    }
    let bases = clue.place.path.ancestors().skip(1).take_while(|base| base.starts_with(root));
    bases.map(|base| normalize(&base.join(rest))).collect()
}
