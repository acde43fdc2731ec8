//! The standard library, checked like any other source.

use std::collections::BTreeSet;

use diagnostics::Severity;
use hir::def::{DefId, DefKind, KnownAttribute};
use hir::fixture::Fixture;
use hir::library::{KnownFunction, KnownMember, KnownType, RestrictedIntrinsic};
use hir::{Db, Span, library};

fn locate(db: &dyn Db, span: Span) -> String {
    let text = span.file.text(db).clone().unwrap_or_default();
    let line = text[..span.range.start().into()].matches('\n').count() + 1;
    format!("{}:{line}", library::name_of(db, span.file).unwrap_or("?"))
}

fn assert_none(problems: &[String]) {
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems.join("\n"));
}

#[test]
fn has_no_errors_and_no_warnings() {
    let db = &Fixture::new("").db;
    let inclusions = library::files(db).iter().map(|&file| library::inclusion(db, file));
    let diagnostics = inclusions.flat_map(|inclusion| hir::inclusion_diagnostics(db, inclusion));
    let problems = diagnostics.filter(|it| it.severity != Severity::Hint);
    assert_none(&Vec::from_iter(problems.map(|it| format!("{} {} {}", locate(db, it.at), it.code, it.message))));
}

#[test]
fn every_expression_has_a_type() {
    let db = &Fixture::new("").db;
    let (unknown, _) = hir::unknown_types(db, library::module(db));
    assert_none(&Vec::from_iter(unknown.into_iter().map(|span| locate(db, span))));
}

#[test]
fn declares_exactly_the_known_attributes() {
    let db = &Fixture::new("").db;
    let declared = library::all(db).iter().filter(|def| def.kind(db) == DefKind::Attribute);
    let declared: BTreeSet<_> = declared.map(|def| def.name(db).as_str()).collect();
    let known: BTreeSet<_> = KnownAttribute::ALL.iter().flat_map(|known| known.library_names()).copied().collect();
    assert_eq!(declared, known);
}

#[test]
fn declares_each_known_type() {
    let db = &Fixture::new("").db;
    for &known in KnownType::ALL {
        let def = known.def(db).unwrap_or_else(|| panic!("{known:?} is missing"));
        assert_eq!(KnownType::of(db, def), Some(known));
        // An alias would never be seen as a type's declaration.
        assert!(matches!(def.kind(db), DefKind::Struct | DefKind::Enum | DefKind::Interface), "{known:?}");
    }
}

#[test]
fn declares_each_known_function_and_member() {
    let db = &Fixture::new("").db;
    for &known in KnownFunction::ALL {
        assert!(library::lookup(db, known.into()).iter().any(|def| def.kind(db) == DefKind::Function), "{known:?}");
    }
    for &known in KnownMember::ALL {
        for &owner in known.owners() {
            assert_eq!(known.def(db, owner).and_then(|def| KnownMember::of(db, def)), Some(known), "{owner:?}");
        }
    }
}

#[test]
fn declares_each_restricted_intrinsic() {
    let db = &Fixture::new("").db;
    let members = library::all(db).iter().flat_map(|def| def.children(db));
    let declared = Vec::from_iter(members.chain(library::all(db)).filter_map(|&def| RestrictedIntrinsic::of(db, def)));
    for known in RestrictedIntrinsic::ALL {
        assert!(declared.contains(known), "{known:?}");
    }
}

/// A member that meets a requirement is described by that requirement.
fn is_described_elsewhere(db: &dyn Db, def: DefId) -> bool {
    let is_requirement = |other: &DefId| other.name(db) == def.name(db) && other.docs(db).is_some();
    let interfaces = library::all(db).iter().filter(|item| item.kind(db) == DefKind::Interface);
    def.container(db).is_some() && interfaces.flat_map(|interface| interface.children(db)).any(is_requirement)
}

#[test]
fn every_public_item_is_described() {
    let db = &Fixture::new("").db;
    let inclusions = library::files(db).iter().map(|&file| library::inclusion(db, file));
    let is_local = |def: DefId| def.parent(db).is_some_and(|parent| parent.kind(db) == DefKind::Function);
    let is_internal = |def: DefId| def.name(db).as_str().starts_with('_') || def.is_field(db) || is_local(def);
    let needs_words = |&def: &DefId| {
        let kind = def.kind(db);
        !matches!(kind, DefKind::Extension | DefKind::Namespace) && !kind.is_accessor() && !is_internal(def)
    };
    let declarations =
        inclusions.flat_map(|inclusion| hir::all_declarations(db, inclusion)).copied().filter(needs_words);
    let silent = declarations.filter(|&def| def.docs(db).is_none() && !is_described_elsewhere(db, def));
    assert_none(&Vec::from_iter(silent.map(|def| def.qualified_name(db))));
}
