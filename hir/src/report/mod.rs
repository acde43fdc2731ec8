//! Diagnostic collection: gathers the diagnostics of every declaration into those of a file or module.
//!
//! Each gets its level in the module's dialect, then its position, then the user's warning settings.

mod assumed_macros;
mod instances;
mod programs;
mod shared_headers;
mod source;
mod undeclared;
mod warnings;

use self::instances::pattern_diagnostics;
pub use self::instances::{instances_of, instantiation_diagnostics};
pub use self::shared_headers::SharedHeaders;
use self::source::inclusion_source_diagnostics;
pub use self::source::{ambiguous_files, incomplete_imports, source_diagnostics};
pub use self::warnings::apply_warning_settings;
use crate::def::{DefId, Origin, Part, Site, all_declarations};
use crate::diagnostic::{DefDiagnostic, Diagnostic, locate};
use crate::infer::infer;
use crate::{Database, Db, Inclusion, Module, Span};
pub use undeclared::undeclared_name;

/// What is wrong with a declaration, leaving out its members.
#[salsa::tracked(returns(deref))]
pub fn def_diagnostics(db: &dyn Db, def: DefId) -> Vec<DefDiagnostic> {
    let inferred = if def.is_in_template(db) { pattern_diagnostics(db, def) } else { inference_diagnostics(db, def) };
    let all = inferred.into_iter().chain(crate::check::declaration(db, def));
    all.filter_map(|diagnostic| diagnostic.for_dialect(def.dialect(db))).collect()
}

fn inference_diagnostics(db: &dyn Db, def: DefId) -> Vec<DefDiagnostic> {
    inferred_parts(db, def).flat_map(|part| &infer(db, def, part).diagnostics).cloned().collect()
}

fn inferred_parts(db: &dyn Db, def: DefId) -> impl Iterator<Item = Part> {
    let has_code = (def.item(db).has_body && !def.kind(db).is_type()) || def.outer_initializer(db).is_some();
    std::iter::once(Part::Header).chain(has_code.then_some(Part::Body))
}

/// The diagnostics of one file of a module, in the order of their places.
pub fn inclusion_diagnostics(db: &dyn Db, inclusion: Inclusion) -> Vec<Diagnostic> {
    if dialect::is_shaderlab(inclusion.file(db).path(db)) {
        let check = |program: Module| diagnostics_in(db, program.primary_unit(db).root(db));
        return programs::in_each_program(db, inclusion.module(db), check);
    }
    diagnostics_in(db, inclusion)
}

fn diagnostics_in(db: &dyn Db, inclusion: Inclusion) -> Vec<Diagnostic> {
    let mut diagnostics = inclusion_source_diagnostics(db, inclusion);
    diagnostics.extend(instances::instantiated_elsewhere(db, inclusion).map(|diagnostic| locate(db, diagnostic)));
    gather(db, inclusion.module(db), &[inclusion], diagnostics)
}

/// Leaves out what only the other files' uses of its templates reveal.
fn own_diagnostics(db: &dyn Db, inclusion: Inclusion) -> Vec<Diagnostic> {
    gather(db, inclusion.module(db), &[inclusion], inclusion_source_diagnostics(db, inclusion))
}

/// The diagnostics of all the files of a module, but not of its imports.
pub fn module_diagnostics(db: &dyn Db, module: Module) -> Vec<Diagnostic> {
    programs::in_each_program(db, module, |it| gather(db, it, it.inclusions(db), source_diagnostics(db, it)))
}

/// Each `#include` that brings errors, with the first of them.
pub fn errors_in_includes(db: &dyn Db, inclusion: Inclusion) -> Vec<(Span, Diagnostic)> {
    let (unit, file) = (inclusion.unit(db), inclusion.file(db));
    let errors = |inclusion| own_diagnostics(db, inclusion).into_iter().filter(Diagnostic::is_error);
    let causes = crate::parse(db, inclusion).includes().iter().filter_map(|link| {
        let included = unit.inclusion_at(db, link.inclusion?)?;
        let nested = || errors_in_includes(db, included).into_iter().next().map(|(_, cause)| cause);
        // A file that is included inside a declaration is part of the includer's tree.
        let cause = match included == inclusion {
            true => errors(inclusion).find(|error| Some(error.at.file.into()) == link.target),
            false => errors(included).next().or_else(nested),
        };
        Some((Span { file, range: link.range }, cause?))
    });
    causes.collect()
}

/// Frees the bodies and typed trees that were made since the last call, which a check no longer needs once it has
/// their diagnostics. Until the first call, no track is kept of them.
pub fn free_bodies(db: &mut Database) {
    crate::infer::keep_inferences(db, 1);
    crate::def::keep_bodies(db, 1);
    salsa::Database::trigger_lru_eviction(db);
}

fn gather(db: &dyn Db, module: Module, inclusions: &[Inclusion], mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let declarations = inclusions.iter().flat_map(|&inclusion| all_declarations(db, inclusion));
    diagnostics.extend(declarations.flat_map(|&def| def_diagnostics(db, def)).map(|diagnostic| locate(db, diagnostic)));
    if module.dialect(db).rules().templates.are_available {
        instances::add_diagnostics(db, inclusions, &mut diagnostics);
    }
    let position = |file| inclusions.iter().position(|inclusion| inclusion.file(db) == file);
    diagnostics.sort_by_cached_key(|diagnostic| {
        (position(diagnostic.at.file), diagnostic.at.range.start(), diagnostic.code.number())
    });
    // `Missing a, b;` lowers its type once for each name.
    diagnostics.dedup();
    assumed_macros::excuse_assumed_macros(db, module, &mut diagnostics);
    apply_warning_settings(db, module, &mut diagnostics);
    diagnostics
}

/// The expressions of a module whose type is not known, and how many expressions have a type at all. In a module
/// without errors, each of the former is a place where the checker has given up without saying so.
pub fn unknown_types(db: &dyn Db, module: Module) -> (Vec<Span>, usize) {
    let (mut unknown, mut total) = (Vec::new(), 0);
    for &def in module.inclusions(db).iter().flat_map(|&inclusion| all_declarations(db, inclusion)) {
        for part in inferred_parts(db, def).filter(|_| !def.is_in_template(db)) {
            for (expr, ty) in infer(db, def, part).types.iter() {
                total += 1;
                unknown.extend(ty.has_error().then(|| Origin { def, part, site: Site::Expr(expr) }.span(db)));
            }
        }
    }
    (unknown, total)
}
