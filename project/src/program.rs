//! A whole program, checked and compiled: what `check`, `compile` and the previews have in common.

use std::sync::Arc;

use codegen::{EntryRequest, Error, Output, Target, TargetProgram};
use diagnostics::{Phase, Severity};
use hir::diagnostic::{Diagnostic, locate};
use hir::source::Options;
use hir::{Database, Db, File, Module, SharedHeaders};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::assume::is_unresolved;
use crate::config::BuildOptions;
use crate::workspace::Workspace;

/// A module with all that it imports, and the options for its code.
pub struct Program<'db> {
    pub(crate) db: &'db Database,
    pub module: Module,
    pub build: BuildOptions,
    /// For when many programs are checked at once.
    pub headers: Option<&'db SharedHeaders>,
}

pub struct PassEntryPoint {
    /// Unique among the passes.
    pub label: String,
    pub(crate) module: Module,
    pub entry: hir::layout::EntryPoint,
}

impl<'db> Program<'db> {
    pub fn new(db: &'db Database, workspace: &Workspace, module: Module) -> Self {
        let module = module.with_unique_imports(db);
        let mut build = workspace.options_for(db, module.file(db)).build.clone();
        // A project file names an entry point for the files that have it. The command line names one that must exist.
        if !(workspace.command_line.has("-entry") || workspace.command_line.has("-stage")) {
            build.entries.retain(|entry| entry.find(db, module).is_ok());
        }
        Self { db, module, build, headers: None }
    }

    /// Those that the options name, then those that the source marks.
    pub fn entry_points(&self) -> Vec<hir::layout::EntryPoint> {
        let in_pragmas = self.entries_in_pragmas();
        let named =
            self.build.entries.iter().chain(&in_pragmas).filter_map(|entry| entry.find(self.db, self.module).ok());
        let mut entry_points: Vec<_> = named.collect();
        for marked in hir::layout::entry_points(self.db, self.module) {
            if !entry_points.contains(marked) {
                entry_points.push(*marked);
            }
        }
        entry_points
    }

    /// [`Self::entry_points`], and the functions that look like ones. In a ShaderLab file, the pragmas name them all.
    pub fn likely_entry_points(&self) -> Vec<hir::layout::EntryPoint> {
        let mut entry_points = self.entry_points();
        if self.entries_in_pragmas().is_empty() {
            let known: Vec<_> = entry_points.iter().map(|entry| entry.function).collect();
            let unmarked = hir::layout::unmarked_entry_points(self.db, self.module).iter();
            entry_points.extend(unmarked.filter(|entry| !known.contains(&entry.function)));
        }
        entry_points
    }

    /// The likely entry points of all the passes of a ShaderLab file, or simply those of any other file. A name that
    /// an earlier pass has too gets its own pass's number, as in `frag@2`.
    pub fn entry_points_of_passes(&self) -> Vec<PassEntryPoint> {
        let mut all: Vec<PassEntryPoint> = Vec::new();
        for (module, number) in self.module.programs(self.db).into_iter().zip(1..) {
            let earlier = all.len();
            for entry in (Self { module, build: self.build.clone(), ..*self }).likely_entry_points() {
                let name = entry.name(self.db);
                let is_taken = all[..earlier].iter().any(|it| it.entry.name(self.db) == name);
                let label = if is_taken { format!("{name}@{number}") } else { name.to_string() };
                all.push(PassEntryPoint { label, module, entry });
            }
        }
        all
    }

    /// Turns to the pass that has the entry point with this label, and gives that function's name.
    pub fn select_pass(&mut self, label: &str) -> Option<EntryRequest> {
        let has_passes = self.module.programs(self.db).len() > 1;
        let found = has_passes.then(|| self.entry_points_of_passes())?.into_iter().find(|it| it.label == label)?;
        self.module = found.module;
        Some(EntryRequest::of(self.db, found.entry))
    }

    /// Without any, all that the source marks are compiled.
    pub(crate) fn requested_entries(&self) -> Vec<EntryRequest> {
        if self.build.entries.is_empty() { self.entries_in_pragmas() } else { self.build.entries.clone() }
    }

    fn entries_in_pragmas(&self) -> Vec<EntryRequest> {
        let pragmas = self.module.primary_unit(self.db).plan(self.db).entry_points.iter();
        pragmas
            .map(|&(ref name, stage)| EntryRequest { name: name.to_string(), stage: Some(stage.to_owned()) })
            .collect()
    }

    /// Errors and warnings, those of imports first.
    pub fn check(&self) -> Result<Vec<Diagnostic>, Error> {
        self.finish_check(self.module_diagnostics())
    }

    /// Those of all its modules, without those of the entry points that the options name.
    pub(crate) fn module_diagnostics(&self) -> Vec<Diagnostic> {
        let (modules, own, headers) = (self.module.reachable(self.db), self.module, self.headers);
        let of_module =
            |db: &mut Database, &module: &Module| diagnostics_of(db, module, headers.filter(|_| module == own));
        let per_module: Vec<_> = modules.par_iter().map_with(self.db.clone(), of_module).collect();
        per_module.into_iter().rev().flatten().collect()
    }

    /// Changes the options of the source, for this program only.
    pub fn change_options(&mut self, change: impl Fn(&mut Options)) {
        let (db, mut options) = (self.db, self.module.config(self.db).options(self.db).clone());
        change(&mut options);
        change(&mut self.build.source);
        self.module = Module::new(db, self.module.file(db), db.config(&options)).with_unique_imports(db);
    }

    /// Each of `definitions` is as `-D` takes it, and overrides the options.
    pub fn define(&mut self, definitions: &[String]) -> Result<(), String> {
        let mut given = Vec::new();
        definitions.iter().try_for_each(|definition| crate::config::define(&mut given, definition))?;
        if !given.is_empty() {
            self.change_options(|options| {
                options.macros.retain(|(name, _)| given.iter().all(|(other, _)| other != name));
                options.macros.extend(given.iter().cloned());
            });
        }
        Ok(())
    }

    pub(crate) fn finish_check(&self, mut diagnostics: Vec<Diagnostic>) -> Result<Vec<Diagnostic>, Error> {
        let db = self.db;
        diagnostics.retain(|diagnostic| diagnostic.severity != Severity::Hint);
        // An entry point can be missing because of an error.
        if !diagnostics.iter().any(Diagnostic::is_error) {
            let mut of_entries = Vec::new();
            for entry in self.build.entries.iter().filter(|entry| !entry.is_derivative()) {
                let entry = entry.find(db, self.module).map_err(Error::Request)?;
                of_entries.extend(entry.diagnostics(db).iter().map(|diagnostic| locate(db, diagnostic)));
            }
            hir::apply_warning_settings(db, self.module, &mut of_entries);
            diagnostics.append(&mut of_entries);
        }
        // A header is checked once for each module that includes it.
        Ok(without_duplicates(diagnostics))
    }

    /// As [`Self::check`], without what is only wrong with an entry point that is not compiled.
    pub fn check_selected(&self) -> Result<Vec<Diagnostic>, Error> {
        let (db, mut diagnostics) = (self.db, self.module_diagnostics());
        if !diagnostics.is_empty() {
            let requested = self.requested_entries();
            let selected: Vec<_> = match requested[..] {
                [] => self.entry_points(),
                _ => requested.iter().filter_map(|entry| entry.find(db, self.module).ok()).collect(),
            };
            let marked = self.module.reachable(db).iter().flat_map(|&module| hir::layout::entry_points(db, module));
            let others = marked.filter(|entry| !selected.contains(entry));
            let of_others: FxHashSet<_> =
                others.flat_map(|entry| entry.diagnostics(db)).map(|it| (it.at.span(db), it.code)).collect();
            diagnostics.retain(|diagnostic| !of_others.contains(&(diagnostic.at, diagnostic.code)));
        }
        self.finish_check(diagnostics)
    }

    /// Adds those of layout and of capabilities for each target to `diagnostics`, unless they hold an error.
    pub fn check_targets(&self, mut diagnostics: Vec<Diagnostic>) -> Result<Vec<Diagnostic>, Error> {
        if self.build.heterogeneous || diagnostics.iter().any(Diagnostic::is_error) {
            return Ok(diagnostics);
        }
        for &target in &self.build.targets {
            let mut found = self.for_target(target).diagnostics(self.db, &self.requested_entries())?;
            hir::apply_warning_settings(self.db, self.module, &mut found);
            diagnostics.append(&mut found);
        }
        Ok(without_duplicates(diagnostics))
    }

    /// All that only `target` finds, with the errors of each entry point. The program must be free of other errors.
    pub fn back_end_diagnostics(&self, target: Target) -> Vec<Diagnostic> {
        let errors = |outcome| if let Err(Error::Source(errors)) = outcome { errors } else { Vec::new() };
        let mut entries = self.requested_entries();
        if entries.is_empty() {
            entries = self.entry_points().into_iter().map(|entry| EntryRequest::of(self.db, entry)).collect();
        }
        let are_separate = target.separates_entry_points() && entries.len() > 1;
        let mut diagnostics = if are_separate { Vec::new() } else { errors(self.compile(target)) };
        if are_separate || !diagnostics.is_empty() && entries.len() > 1 {
            for entry in entries {
                diagnostics.extend(errors(self.for_target(target).compile(self.db, &[entry])));
            }
        }
        diagnostics.extend(self.check_targets(Vec::new()).unwrap_or_default());
        without_duplicates(diagnostics)
    }

    pub fn require_no_errors(&self) -> Result<(), Error> {
        let errors: Vec<_> = self.check_selected()?.into_iter().filter(Diagnostic::is_error).collect();
        if errors.is_empty() { Ok(()) } else { Err(Error::Source(errors)) }
    }

    /// Refuses a program in which the workspace search had to choose between files. Every output needs this first.
    pub fn require_unambiguous_files(&self) -> Result<(), Error> {
        let modules = self.module.reachable(self.db).iter();
        let errors: Vec<_> = modules.flat_map(|&module| hir::ambiguous_files(self.db, module)).collect();
        if errors.is_empty() { Ok(()) } else { Err(Error::Source(errors)) }
    }

    /// The program must be free of errors.
    pub fn compile(&self, target: Target) -> Result<Arc<Output>, Error> {
        self.compile_part(target, None)
    }

    /// With `entry`, only the entry point at that position among those that the options name.
    pub fn compile_part(&self, target: Target, entry: Option<usize>) -> Result<Arc<Output>, Error> {
        let (db, build) = (self.db, &self.build);
        let entries = &self.requested_entries();
        let output = match build.targets[..] {
            _ if let Some(index) = entry => self.for_target(target).compile_one(db, entries, index)?,
            _ if !build.heterogeneous => self.for_target(target).compile(db, entries)?,
            [Target::Cpp, device] | [device, Target::Cpp] => {
                Arc::new(self.for_target(Target::Cpp).embed(db, self.for_target(device), &build.entries)?)
            }
            _ => {
                return Err(Error::Request("'-heterogeneous' needs '-target cpp' and exactly one other target".into()));
            }
        };
        let language = if build.heterogeneous { Target::Cpp } else { target };
        Ok(if build.line_directives { Arc::new(output.with_line_directives(db, language)) } else { output })
    }

    /// The program must be free of errors. `has_code` says whether code is generated too.
    pub fn reflection(&self, has_code: bool) -> Result<String, Error> {
        self.for_target(self.build.targets.first().copied().unwrap_or(Target::Spirv)).reflection(
            self.db,
            &self.build.entries,
            has_code,
        )
    }

    /// Every file that the program is read from, its own first.
    pub fn files(&self) -> Vec<File> {
        let modules = self.module.reachable(self.db).iter().filter(|module| !module.is_library(self.db));
        let readings =
            modules.flat_map(|module| module.units(self.db)).flat_map(|unit| unit.plan(self.db).inclusions());
        let mut seen = FxHashSet::default();
        readings.map(|reading| File::from(reading.file)).filter(|&file| seen.insert(file)).collect()
    }

    pub fn preprocessed(&self) -> Result<syntax::PreprocessedText, Error> {
        let mut errors = hir::source_diagnostics(self.db, self.module);
        errors.retain(|it| it.is_error() && it.code.phase() <= Phase::Preprocessing);
        if errors.is_empty() { Ok(self.module.preprocessed_text(self.db)) } else { Err(Error::Source(errors)) }
    }

    pub(crate) fn for_target(&self, target: Target) -> TargetProgram {
        TargetProgram::new(self.db, self.module, target, self.build.codegen.clone())
    }
}

/// Checks every declaration that `module` reaches on all cores, so that [`Program::check`] finds the results cached.
pub fn check_in_parallel(db: &Database, module: Module) {
    let inclusions: Vec<_> = module.reachable(db).iter().flat_map(|module| module.inclusions(db)).copied().collect();
    let of_inclusion = |db: &mut Database, &inclusion| hir::all_declarations(db, inclusion).to_vec();
    let declarations: Vec<_> = inclusions.par_iter().map_with(db.clone(), of_inclusion).flatten_iter().collect();
    declarations.par_iter().for_each_with(db.clone(), |db, &declaration| {
        hir::def_diagnostics(db, declaration);
        if declaration.dialect(db).rules().templates.are_available {
            hir::instantiation_diagnostics(db, declaration);
        }
    });
}

/// The errors and warnings of one module.
pub fn diagnostics_of(db: &dyn Db, module: Module, headers: Option<&SharedHeaders>) -> Vec<Diagnostic> {
    match headers.filter(|_| module.inclusions(db).len() > 1 && module.programs(db).len() == 1) {
        Some(headers) => without_hints(headers.module_diagnostics(db, module)),
        None => reportable(db, module).clone(),
    }
}

/// A query, so that a module which an edit cannot have touched is passed over in one step.
#[salsa::tracked]
fn reportable(db: &dyn Db, module: Module) -> Vec<Diagnostic> {
    without_hints(hir::module_diagnostics(db, module))
}

/// Those that can lead to an assumption stay, until [`Program::finish_check`].
fn without_hints(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    diagnostics.retain(|diagnostic| diagnostic.severity != Severity::Hint || is_unresolved(diagnostic));
    diagnostics
}

fn without_duplicates(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut seen = FxHashSet::default();
    diagnostics.retain(|diagnostic| seen.insert((diagnostic.at, diagnostic.code, diagnostic.message.clone())));
    diagnostics
}
