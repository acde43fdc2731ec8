//! Source diagnostics: syntax errors, inactive branches, and imports or parts that cannot be resolved.

use diagnostics::{Code, codes};

use crate::diagnostic::{Diagnostic, with_macro_body};
use crate::source::header::{Reference, ambiguous_references, header, reference_spans, targets};
use crate::source::module::{is_in_cycle, lacking_exports, membership, simple_name};
use crate::source::{ReferenceKind, parse};
use crate::{Db, File, Inclusion, Module, Span, Unit};

/// What the lexer, the preprocessor and the parser report in a module, and its faulty imports and parts.
pub fn source_diagnostics(db: &dyn Db, module: Module) -> Vec<Diagnostic> {
    module.inclusions(db).iter().flat_map(|&inclusion| inclusion_source_diagnostics(db, inclusion)).collect()
}

/// One inclusion's share of [`source_diagnostics`].
pub(super) fn inclusion_source_diagnostics(db: &dyn Db, inclusion: Inclusion) -> Vec<Diagnostic> {
    let (parse, file) = (parse(db, inclusion), inclusion.file(db));
    let errors = parse.errors().iter().map(|error| {
        let diagnostic = error.clone().map_places(|at| Span { file: at.file.into(), range: at.range });
        with_macro_body(db, diagnostic.into_fixable(), error.at.macro_body)
    });
    let inactive = parse.inactive_ranges().iter().map(|&range| {
        let message = "this branch is inactive with the current macros";
        Diagnostic::new(codes::INACTIVE_BRANCH, Span { file, range }, message)
    });
    let mut diagnostics: Vec<_> = errors.chain(inactive).collect();
    let faults = reference_faults(db, inclusion);
    if !faults.is_empty() {
        let spans = reference_spans(db, inclusion);
        diagnostics
            .extend(faults.iter().map(|(index, (code, message))| Diagnostic::new(*code, spans[*index], message)));
    }
    let dialect = inclusion.module(db).dialect(db);
    if dialect.rules().preprocessor.has_profiles {
        diagnostics.extend(crate::check::written_forms(db, inclusion));
    }
    diagnostics.into_iter().filter_map(|diagnostic| diagnostic.for_dialect(dialect)).collect()
}

/// An error for each include or import of `module` whose file is a guess among several, or is an absent header of
/// Unity's. Checking accepts both, but generated code must not rest on either.
pub fn ambiguous_files(db: &dyn Db, module: Module) -> Vec<Diagnostic> {
    let includes = module.units(db).iter().flat_map(|unit| &unit.plan(db).ambiguous_includes);
    let includes = includes.filter_map(|(at, message)| Some((Span::in_directive(db, *at)?, message)));
    let imports = module.inclusions(db).iter().flat_map(|&inclusion| {
        let references = ambiguous_references(db, inclusion).iter();
        references.map(move |(index, message)| (reference_spans(db, inclusion)[*index], message))
    });
    let guesses = includes.chain(imports).map(|(at, message)| Diagnostic::new(codes::AMBIGUOUS_FILE, at, message));
    let absent = source_diagnostics(db, module).into_iter().filter(|it| it.code == codes::MISSING_UNITY_HEADER);
    guesses.chain(absent.map(|it| Diagnostic { severity: diagnostics::Severity::Error, ..it })).collect()
}

/// A warning on each import of a module that lacks a file. That is why unknown names go unreported here.
pub fn incomplete_imports(db: &dyn Db, inclusion: Inclusion) -> Vec<Diagnostic> {
    let module = inclusion.module(db);
    if !module.is_incomplete(db) {
        return Vec::new();
    }
    let is_missing_file = |it: &Diagnostic| [codes::INCLUDE_NOT_FOUND, codes::MODULE_NOT_FOUND].contains(&it.code);
    let references =
        header(db, inclusion).references.iter().zip(targets(db, inclusion)).zip(reference_spans(db, inclusion));
    let warnings =
        references.filter(|((reference, _), _)| reference.kind.is_import()).filter_map(|((_, found), at)| {
            let imported = Module::for_file(db, *found.as_ref()?.as_ref().ok()?, module.config(db).for_imports(db));
            let cause = source_diagnostics(db, lacking_exports(db, imported)?).into_iter().find(is_missing_file)?;
            let name = cause.at.file.path(db).file_name()?.to_string_lossy();
            let message = format!(
                "unknown names are not reported in this file, because of an error in {name}: {}",
                cause.message
            );
            Some(Diagnostic::new(codes::INCOMPLETE_IMPORT, at, message).with_related(cause.at, cause.message))
        });
    warnings.collect()
}

/// A diagnostic that has no place yet.
type UnplacedDiagnostic = (Code, String);

/// By the index of the reference in the inclusion's header.
#[salsa::tracked]
fn reference_faults(db: &dyn Db, inclusion: Inclusion) -> Vec<(usize, UnplacedDiagnostic)> {
    let (unit, module) = (inclusion.unit(db), inclusion.module(db));
    let fault = |reference: &Reference, found: &Option<Result<File, String>>| match found {
        Some(Err(message)) => Some((codes::MODULE_NOT_FOUND, message.clone())),
        Some(Ok(file)) if reference.kind.is_import() => import_fault(db, module, reference, *file),
        Some(Ok(file)) => part_fault(db, Unit::new(db, module, *file), reference),
        None if reference.kind == ReferenceKind::Implementing && unit == module.primary_unit(db) => {
            let name = &reference.path;
            Some((
                codes::ORPHANED_MODULE_PART,
                format!("this file is a part of `{name}`, but no module of that name has an `__include` of it"),
            ))
        }
        None => None,
    };
    let references = header(db, inclusion).references.iter().zip(targets(db, inclusion)).enumerate();
    references.filter_map(|(index, (reference, found))| Some((index, fault(reference, found)?))).collect()
}

fn import_fault(db: &dyn Db, module: Module, import: &Reference, file: File) -> Option<UnplacedDiagnostic> {
    let (imported, path) = (Module::new(db, file, module.config(db).for_imports(db)), &import.path);
    if file == module.file(db) {
        return Some((codes::CYCLIC_IMPORT, "a module cannot import itself".to_owned()));
    }
    if let Some(Reference { kind: ReferenceKind::Implementing, path: owner, .. }) =
        membership(db, imported.primary_unit(db))
    {
        return Some((
            codes::IMPORT_OF_MODULE_PART,
            format!("`{path}` is a part of the module `{owner}`; import that instead"),
        ));
    }
    let is_cyclic = is_in_cycle(db, module) && imported.reachable(db).iter().any(|it| it.file(db) == module.file(db));
    is_cyclic.then(|| {
        (codes::CYCLIC_IMPORT, format!("`{path}` imports this module in turn, and imports cannot form a cycle"))
    })
}

fn part_fault(db: &dyn Db, part: Unit, include: &Reference) -> Option<UnplacedDiagnostic> {
    let (module, path) = (part.module(db), &include.path);
    let own = module.name(db);
    let is_same =
        |name: &str| simple_name(name).replace('-', "_").eq_ignore_ascii_case(&own.as_str().replace('-', "_"));
    let mut memberships = part.inclusions(db).iter().filter_map(|&inclusion| header(db, inclusion).membership());
    match memberships.next() {
        _ if module.is_orphaned_part(db) || part == module.primary_unit(db) => None,
        None if !header(db, part.root(db)).has_declarations => None,
        None => Some((
            codes::INCLUDE_WITHOUT_IMPLEMENTING,
            format!("`{path}` must start with `implementing {own};` to be included"),
        )),
        Some(Reference { kind: ReferenceKind::Module, .. }) => {
            Some((codes::INCLUDE_OF_MODULE, format!("`{path}` is a module of its own; use `import` for it")))
        }
        Some(Reference { path: name, .. }) if name.is_empty() || is_same(name) => None,
        Some(Reference { path: name, .. }) => {
            Some((codes::INCLUDE_OF_FOREIGN_PART, format!("`{path}` implements `{name}`, not `{own}`")))
        }
    }
}
