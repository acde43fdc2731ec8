//! What an editor assumes about each open program, kept from one keystroke to the next.
//!
//! Solving analyses a module several times, so a keystroke does it only for a diagnostic that is new and has a lead.
//! Everything else reads the last result. A pause in typing solves afresh, which drops what is no longer needed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use diagnostics::codes;
use hir::diagnostic::{Diagnostic, FixData};
use hir::{Database, Db, File};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::skim::is_macro_like;

use super::Workspace;
use crate::assume::{Assumptions, Solution, Solver, is_unresolved};
use crate::evidence::{self, Evidence, InstalledFolder, Search, Wait};
use crate::program::diagnostics_of;

/// How many includers are tried for a file that has unresolved names where it is.
const MAX_INCLUDERS: usize = 4;

/// By path, so that it outlasts the database.
#[derive(Clone, Default)]
pub(super) struct Assumed {
    /// By the primary file of the module.
    programs: FxHashMap<PathBuf, Arc<Assumptions>>,
    /// For a file that has fewer errors there than in the context that it would have had.
    includers: FxHashMap<PathBuf, PathBuf>,
    /// For each file that is solved since the last change on disk, the messages that no assumption resolved.
    unresolved: FxHashMap<PathBuf, FxHashSet<String>>,
}

impl Assumed {
    /// The assumptions serve on until they are solved again, so that nothing flickers.
    pub fn outdated(&self) -> Self {
        Self { programs: self.programs.clone(), includers: self.includers.clone(), unresolved: FxHashMap::default() }
    }

    pub fn includer(&self, file: &Path) -> Option<PathBuf> {
        self.includers.get(file).cloned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revision {
    Unchanged,
    /// The file has to be analysed again.
    Changed,
    /// The search for evidence is still running, so what is unresolved may yet be explained.
    Pending,
}

impl Workspace {
    /// What is assumed at present about the program whose primary file this is.
    pub fn assumptions(&self, db: &dyn Db, file: File) -> Arc<Assumptions> {
        self.cache.assumed.lock().programs.get(file.path(db)).cloned().unwrap_or_default()
    }

    pub fn is_searching(&self) -> bool {
        self.loader.search.is_running()
    }

    /// Brings the assumptions up to date with `diagnostics`, which `file` has under the present ones.
    pub fn revise_assumptions(&self, db: &Database, file: File, diagnostics: &[Diagnostic]) -> Revision {
        // Warnings alone can wait for a pause, so the search does not delay a clean file's answers.
        let diagnostics = if diagnostics.iter().any(Diagnostic::is_error) { diagnostics } else { &[] };
        let known = self.cache.assumed.lock().unresolved.get(file.path(db)).cloned();
        let Some(known) = known else {
            return self.solve_assumptions(db, file, diagnostics.iter().any(is_unresolved), Wait::Briefly);
        };

        let new: Vec<_> =
            diagnostics.iter().filter(|it| is_unresolved(it) && !known.contains(&it.message)).cloned().collect();
        let module = (!new.is_empty()).then(|| self.context(db, file).module(db));
        let Some(module) = module.filter(|it| self.options_for(db, it.file(db)).build.assumes) else {
            return Revision::Unchanged;
        };
        // A name that is being typed is worth neither a delay nor a search, which the next pause starts.
        let is_ordinary = |it: &Diagnostic| matches!(it.fix, Some(FixData::UnknownName { name, .. }) if !is_macro_like(name.as_str()));
        let wait = if new.iter().all(is_ordinary) { Wait::No } else { Wait::Briefly };
        match Search::evidence(&self.loader, db, wait) {
            None if wait == Wait::No => Revision::Unchanged,
            None => Revision::Pending,
            Some(evidence) if self.with_solver(db, &evidence, |solver| solver.has_leads(module, &new)) => {
                self.solve_assumptions(db, file, true, wait)
            }
            Some(_) => Revision::Unchanged,
        }
    }

    /// Solves afresh, if anything is assumed or `is_needed`.
    pub fn solve_assumptions(&self, db: &Database, file: File, is_needed: bool, wait: Wait) -> Revision {
        let (path, before) = (file.path(db), self.context(db, file));
        let assumes = self.options_for(db, before.module(db).file(db)).build.assumes;
        let has_any = !self.assumptions(db, before.module(db).file(db)).is_empty()
            || self.cache.assumed.lock().includers.contains_key(path);

        let mut unresolved = FxHashSet::default();
        if !assumes {
            let mut assumed = self.cache.assumed.lock();
            assumed.programs.remove(before.module(db).file(db).path(db));
            assumed.includers.remove(path);
        } else if is_needed || has_any {
            let Some(evidence) = Search::evidence(&self.loader, db, wait) else { return Revision::Pending };
            let left = self.with_solver(db, &evidence, |solver| self.solve_file(db, solver, file));
            unresolved.extend(left.into_iter().filter(is_unresolved).map(|diagnostic| diagnostic.message));
        }
        self.cache.assumed.lock().unresolved.insert(path.clone(), unresolved);
        if self.context(db, file) == before { Revision::Unchanged } else { Revision::Changed }
    }

    /// The includer in which `file` has the fewest errors, if that is fewer than `errors`. It is for a file that looks
    /// like a program but is only ever included, and for a header that its nearest includer does not serve.
    pub(crate) fn better_includer(&self, db: &Database, file: File, errors: &[Diagnostic]) -> Option<File> {
        let evidence = Search::evidence(&self.loader, db, Wait::UntilDone)?;
        let better = self.with_solver(db, &evidence, |solver| self.solve_in_includers(db, solver, file, errors));
        better.map(|(includer, _)| includer)
    }

    /// Solves and records. Returns the diagnostics that are left in the file.
    fn solve_file(&self, db: &Database, solver: &Solver<'_>, file: File) -> Vec<Diagnostic> {
        let path = file.path(db);
        let solve_in_context = || {
            let root = self.default_context(db, file).module(db).file(db);
            self.record(db, file, self.solve_program(db, solver, root))
        };
        // An assumption can switch off the `#include` of the file, which then gets another context.
        let left = solve_in_context().or_else(solve_in_context).unwrap_or_default();

        // Trying includers is too much work for every name that is being typed.
        let assumed = self.cache.assumed.lock();
        if assumed.unresolved.contains_key(path) && !assumed.includers.contains_key(path) {
            return left;
        }
        drop(assumed);

        let Some((includer, solution)) = self.solve_in_includers(db, solver, file, &left) else {
            self.cache.assumed.lock().includers.remove(path);
            return left;
        };
        self.cache.assumed.lock().includers.insert(path.clone(), includer.path(db).clone());
        self.record(db, file, solution).unwrap_or_default()
    }

    /// A part is solved with the options of its primary file, so that open parts cannot overturn one another's result.
    fn solve_program(&self, db: &Database, solver: &Solver<'_>, file: File) -> Solution {
        solver.solve(self.explicit_module(db, self.explicit_module(db, file).file(db)))
    }

    /// Returns the solution's diagnostics in `file`, or `None` if it does not read that file.
    fn record(&self, db: &Database, file: File, solution: Solution) -> Option<Vec<Diagnostic>> {
        let left = solution.diagnostics_in(db, file);
        let primary = solution.module.file(db).path(db).clone();
        self.cache.assumed.lock().programs.insert(primary, Arc::new(solution.assumptions));
        left
    }

    fn solve_in_includers(
        &self,
        db: &Database,
        solver: &Solver<'_>,
        file: File,
        errors: &[Diagnostic],
    ) -> Option<(File, Solution)> {
        let is_for_includer =
            |it: &Diagnostic| it.is_error() && is_unresolved(it) && it.code != codes::MODULE_NOT_FOUND;
        let root = || self.default_context(db, file).unit(db).file(db);
        let is_chosen_by_user = || self.pins.contains_key(&file) || root() != file && self.open.contains(&root());
        if !errors.iter().any(is_for_includer) || is_chosen_by_user() {
            return None;
        }
        let (mut fewest, mut best) = (errors.iter().filter(|it| it.is_error()).count(), None);
        for includer in self.active_includers(db, file).take(MAX_INCLUDERS) {
            let solution = self.solve_program(db, solver, includer);
            if let Some(count) = solution.remaining_errors(db, file, errors).filter(|&count| count < fewest) {
                (fewest, best) = (count, Some((includer, solution)));
            }
            if fewest == 0 {
                break;
            }
        }
        best
    }

    fn with_solver<T>(&self, db: &Database, evidence: &Evidence, solve: impl FnOnce(&Solver<'_>) -> T) -> T {
        solve(&Solver { db, workspace: self, evidence, check: &|module| diagnostics_of(db, module, None) })
    }

    pub(crate) fn installed_folders(&self, folder: &Path) -> Arc<[InstalledFolder]> {
        let known = self.cache.installed_folders.lock().get(folder).cloned();
        let found = known
            .unwrap_or_else(|| evidence::installed_folders(self.system(), folder, self.base_folder(folder)).into());
        self.cache.installed_folders.lock().insert(folder.to_owned(), found.clone());
        found
    }
}
