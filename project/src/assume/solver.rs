//! The solver: a greedy search for the assumptions under which one module has the fewest problems.
//!
//! It analyses the module under each lead in turn, and keeps the lead if the [`Cost`] falls. The result depends only on
//! the sources and the evidence, and not on what was assumed before.

use diagnostics::codes;
use hir::diagnostic::Diagnostic;
use hir::{Db, File, Module, Span};

use super::leads::{Lead, Leads, is_blocking};
use super::witness::Witness;
use super::{AssumedValue, Assumptions};
use crate::evidence::Evidence;
use crate::workspace::Workspace;

/// How many leads are tried on one module.
const MAX_LEADS: usize = 24;
/// How often the macros that were just assumed can uncover further ones.
const MAX_ROUNDS: usize = 4;

pub(crate) struct Solver<'a> {
    pub db: &'a dyn Db,
    pub workspace: &'a Workspace,
    pub evidence: &'a Evidence,
    /// Gives the errors and warnings of a module, without those of its imports.
    pub check: &'a dyn Fn(Module) -> Vec<Diagnostic>,
}

/// A module as it is under some assumptions.
pub(crate) struct Solution {
    pub assumptions: Assumptions,
    pub module: Module,
    pub diagnostics: Vec<Diagnostic>,
}

impl Solution {
    /// `None` if the module does not read the file.
    pub fn diagnostics_in(&self, db: &dyn Db, file: File) -> Option<Vec<Diagnostic>> {
        self.module.inclusion_holding(db, file)?;
        Some(self.diagnostics.iter().filter(|it| it.at.file.is_same_file(db, file)).cloned().collect())
    }

    /// How many errors a file has here, with those of `elsewhere` that are only hidden. `None` if that cannot be told.
    pub fn remaining_errors(&self, db: &dyn Db, file: File, elsewhere: &[Diagnostic]) -> Option<usize> {
        let own = self.diagnostics_in(db, file).filter(|_| !self.module.is_incomplete(db))?;
        let hidden =
            elsewhere.iter().filter(|it| it.code != codes::ERROR_DIRECTIVE && is_hidden(db, self.module, it.at));
        Some(own.iter().chain(hidden).filter(|it| it.is_error()).count())
    }
}

/// Compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// These come first because they silence other errors.
    blocking: usize,
    errors: usize,
    undefined_in_conditions: usize,
}

impl Solver<'_> {
    /// `module` has its explicit options.
    pub fn solve(&self, module: Module) -> Solution {
        let mut best = self.with_unknown_macros(module, self.trial(module, Assumptions::default()));
        let mut tried = Vec::new();
        while let Some(better) = self.improve(module, &best, &mut tried) {
            best = better;
        }
        best
    }

    /// The solution of the first lead that lowers the cost. Failing that, one missing file is better than all the
    /// errors that come from doing without it.
    fn improve(&self, explicit: Module, present: &Solution, tried: &mut Vec<Lead>) -> Option<Solution> {
        let (present_cost, mut fallback) = (self.cost(present, present, None), None);
        for lead in self.leads(present.module, &present.diagnostics).others() {
            if tried.len() == MAX_LEADS {
                break;
            } else if tried.contains(&lead) {
                continue;
            }
            let trial = self.follow(explicit, present, &lead);
            let cost = self.cost(&trial, present, lead.leaves);
            if cost < present_cost {
                tried.push(lead);
                return Some(trial);
            }
            let stops = trial.diagnostics.iter().any(|it| it.code == codes::ERROR_DIRECTIVE);
            if lead.is_required && !stops && cost.errors < present_cost.errors {
                fallback.get_or_insert(trial);
            }
            tried.push(lead);
        }
        fallback
    }

    /// Whether solving could change anything about these diagnostics of `module`.
    pub fn has_leads(&self, module: Module, diagnostics: &[Diagnostic]) -> bool {
        let leads = self.leads(module, diagnostics);
        !leads.unknown_macros().is_empty() || leads.others().next().is_some()
    }

    fn leads<'a>(&'a self, module: Module, diagnostics: &'a [Diagnostic]) -> Leads<'a> {
        let Self { db, workspace, evidence, .. } = *self;
        Leads { witness: Witness { db, workspace, evidence, module }, diagnostics }
    }

    fn trial(&self, explicit: Module, assumptions: Assumptions) -> Solution {
        let module = assumptions.apply(self.db, explicit).with_unique_imports(self.db);
        let mut diagnostics = (self.check)(module);
        diagnostics.extend(module.inclusions(self.db).iter().flat_map(|&it| hir::incomplete_imports(self.db, it)));
        Solution { assumptions, module, diagnostics }
    }

    fn follow(&self, explicit: Module, present: &Solution, lead: &Lead) -> Solution {
        let mut assumptions = present.assumptions.clone();
        assumptions.macros.extend(lead.assumptions.macros.clone());
        assumptions.search_paths.extend(lead.assumptions.search_paths.clone());
        self.with_unknown_macros(explicit, self.trial(explicit, assumptions))
    }

    /// Adds the unknown names that evidence explains. A value that causes errors is dropped, and the name is kept.
    fn with_unknown_macros(&self, explicit: Module, mut present: Solution) -> Solution {
        for _ in 0..MAX_ROUNDS {
            let mut found = self.leads(present.module, &present.diagnostics).unknown_macros();
            found.macros.retain(|name, _| !present.assumptions.macros.contains_key(name));
            if found.is_empty() {
                break;
            }
            let add = |found: &Assumptions| {
                let mut assumptions = present.assumptions.clone();
                assumptions.merge(found);
                self.trial(explicit, assumptions)
            };

            let mut next = add(&found);
            if next.diagnostics.iter().any(|it| it.is_error() && !present.diagnostics.contains(it)) {
                let valued = found.macros.values_mut().filter(|assumed| assumed.value.known().is_some());
                valued.for_each(|assumed| assumed.value = AssumedValue::Unknown);
                let without_values = add(&found);
                if self.cost(&without_values, &present, None) < self.cost(&next, &present, None) {
                    next = without_values;
                }
            }
            present = next;
        }
        present
    }

    /// The errors of `before` that `trial` only hides still count, unless they lie in the branch `left`.
    fn cost(&self, trial: &Solution, before: &Solution, left: Option<Span>) -> Cost {
        let is_excused = |error: &Diagnostic| {
            error.code == codes::ERROR_DIRECTIVE
                || left.is_some_and(|left| left.file == error.at.file && left.range.contains_range(error.at.range))
        };
        let earlier = before.diagnostics.iter().filter(|it| !is_excused(it));
        let hidden = earlier.filter(|it| it.is_error() && is_hidden(self.db, trial.module, it.at));
        let counted: Vec<_> = trial.diagnostics.iter().chain(hidden).collect();
        let count = |is_wanted: fn(&Diagnostic) -> bool| counted.iter().filter(|it| is_wanted(it)).count();
        Cost {
            blocking: count(is_blocking),
            errors: count(Diagnostic::is_error),
            undefined_in_conditions: count(|it| it.code == codes::UNDEFINED_MACRO_IN_CONDITION),
        }
    }
}

/// Whether `module` reads the file, but never this place in it.
fn is_hidden(db: &dyn Db, module: Module, at: Span) -> bool {
    let mut readings = module.inclusions(db).iter().filter(|it| it.file(db) == at.file).peekable();
    let is_inactive =
        |&inclusion| hir::parse(db, inclusion).inactive_ranges().iter().any(|it| it.contains(at.range.start()));
    readings.peek().is_some() && readings.all(is_inactive)
}
