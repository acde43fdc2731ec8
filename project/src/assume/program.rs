//! Assumptions for a whole program. Each of its modules is solved alone, so the programs that import one share that work.

use std::sync::Arc;

use codegen::Error;
use diagnostics::codes;
use hir::diagnostic::Diagnostic;
use hir::{Db, Module, Span};
use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Assumptions, Solution, Solver, is_unresolved};
use crate::evidence::{Search, Wait};
use crate::program::{Program, diagnostics_of};
use crate::workspace::Workspace;

/// How often giving the assumed macros to every module can uncover further ones.
const MAX_ROUNDS: usize = 3;

/// The modules that are solved so far, by their explicit selves. It is valid until a file changes.
#[derive(Default)]
pub struct Solutions(Mutex<FxHashMap<Module, Arc<Solution>>>);

impl Program<'_> {
    /// Like [`Self::check`], but under assumptions where something is unresolved without them.
    pub fn check_assuming(
        &mut self,
        workspace: &Workspace,
        solutions: &Solutions,
    ) -> Result<(Vec<Diagnostic>, Assumptions), Error> {
        let explicit = self.check()?;
        if !self.may_assume(workspace) || !explicit.iter().any(is_unresolved) {
            return Ok((explicit, Assumptions::default()));
        }
        let mut solved = self.solve(workspace, solutions);
        let (db, file) = (self.db, self.module.file(self.db));
        let own: Vec<_> = solved[0].diagnostics.iter().filter(|it| it.at.file == file).cloned().collect();
        if let Some(includer) = workspace.better_includer(db, file, &own) {
            self.module = workspace.explicit_module(db, includer).with_unique_imports(db);
            solved = self.solve(workspace, solutions);
        }
        self.module = solved[0].module;

        // The missing file itself is reported, in the module that names it.
        let diagnostics =
            solved.iter().rev().flat_map(|it| &it.diagnostics).filter(|it| it.code != codes::INCOMPLETE_IMPORT);
        Ok((self.finish_check(diagnostics.cloned().collect())?, union(&solved)))
    }

    /// Turns what has to be assumed into options, as if they had been given with `-D` and `-I`, and returns it. Unless
    /// all values are known, the program is left with errors: see [`Self::missing_values`].
    pub fn adopt_assumptions(&mut self, workspace: &Workspace) -> Assumptions {
        let mut adopted = Assumptions::default();
        for _ in 0..MAX_ROUNDS {
            let is_needed = self.may_assume(workspace) && self.module_diagnostics().iter().any(is_unresolved);
            let found = if is_needed { union(&self.solve(workspace, &Solutions::default())) } else { break };
            adopted.merge(&found);
            if found.is_empty() || found.unknown_values().next().is_some() {
                break;
            }
            self.change_options(|options| found.add_to(options, |_| true));
        }
        adopted
    }

    /// An error for each macro that code cannot be generated without, at its first use.
    pub fn missing_values(&self, assumptions: &Assumptions) -> Vec<Diagnostic> {
        let mut names = assumptions.unknown_values().peekable();
        let diagnostics = if names.peek().is_some() { self.module_diagnostics() } else { Vec::new() };
        let start = Span { file: self.module.file(self.db), range: Default::default() };
        let error = |name: &str| {
            let mut uses = diagnostics.iter().filter(|it| is_unresolved(it) && it.message.contains(name));
            let message = format!("`{name}` is defined from outside, and no code can be generated without its value");
            Diagnostic::new(codes::UNKNOWN_MACRO_VALUE, uses.next().map_or(start, |it| it.at), message)
        };
        names.map(error).collect()
    }

    fn may_assume(&self, workspace: &Workspace) -> bool {
        workspace.options_for(self.db, self.module.file(self.db)).build.assumes
    }

    /// The program's own module first.
    fn solve(&self, workspace: &Workspace, solutions: &Solutions) -> Vec<Arc<Solution>> {
        let db: &dyn Db = self.db;
        let evidence = Search::evidence(&workspace.loader, db, Wait::UntilDone).unwrap_or_default();
        let check = |module: Module| {
            let is_own = module.file(db) == self.module.file(db);
            diagnostics_of(db, module, self.headers.filter(|_| is_own))
        };
        let solver = Solver { db, workspace, evidence: &evidence, check: &check };

        let mut seen = FxHashSet::from_iter([self.module.file(db)]);
        let (mut pending, mut solved) = (vec![self.module], Vec::new());
        while let Some(module) = pending.pop() {
            let known = solutions.0.lock().get(&module).cloned();
            let solution = known.unwrap_or_else(|| Arc::new(solver.solve(module)));
            solutions.0.lock().insert(module, solution.clone());

            let imported = solution.module.imports(db).iter().map(|it| it.file(db)).filter(|&file| seen.insert(file));
            pending.extend(imported.map(|file| Module::new(db, file, self.module.config(db).for_imports(db))));
            solved.push(solution);
        }
        solved
    }
}

fn union(solutions: &[Arc<Solution>]) -> Assumptions {
    let mut all = Assumptions::default();
    solutions.iter().for_each(|solution| all.merge(&solution.assumptions));
    all
}
