//! Validation: the rules that a declaration must follow once its names and types are known.
//!
//! Each file holds one family of rules and its tests. A rule reports nothing where a type is unknown. It reports the
//! same in every dialect: the registry of diagnostics lowers or drops what a dialect allows.

mod accessors;
mod attribute_values;
mod attributes;
mod body;
mod capabilities;
mod constants;
mod contents;
mod derivatives;
mod duplicates;
mod dynamic;
mod entry_point;
mod enums;
mod flow;
mod generic_parameters;
mod generics;
mod inheritance;
mod mesh_outputs;
mod modifiers;
mod names;
mod placement;
mod qualifiers;
mod restrictions;
mod stored_types;
mod templates;
mod variables;
mod visibility;
mod vulkan;
mod witnesses;

use diagnostics::Code;
use dialect::Dialect;

pub use self::capabilities::{Demand, Offer, Profile, check_capabilities};
pub use self::flow::{surely_lacks_return, unassigned_globals};
pub(crate) use self::qualifiers::written_forms;
use crate::def::{DefId, DefKind, Item, KnownAttribute, Modifiers, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::{Db, Name};

/// Everything that these rules find in `def` itself, leaving out its children.
pub(crate) fn declaration(db: &dyn Db, def: DefId) -> Vec<DefDiagnostic> {
    if def.is_library(db) {
        return Vec::new();
    }
    let (kind, item, dialect) = (def.kind(db), def.item(db), def.dialect(db));
    let mut validator = DeclValidator { db, def, kind, item, dialect, diagnostics: Vec::new() };
    let has_profiles = dialect.rules().preprocessor.has_profiles;
    if has_profiles || def.is_declared_by_qualifiers(db) {
        validator.duplicates();
        validator.flow();
        if has_profiles {
            validator.diagnostics.extend(qualifiers::check(db, def));
        }
        return validator.diagnostics;
    }
    validator.templates();
    // The other rules need types, and so apply to each instance.
    if def.is_in_template(db) {
        return validator.diagnostics;
    }
    validator.placement();
    validator.modifiers();
    validator.attributes();
    validator.vulkan_attributes();
    validator.duplicates();
    validator.visibility();
    validator.generic_parameters();
    validator.generics();
    validator.inheritance();
    let witnesses = validator.witnesses();
    validator.witness_signatures(&witnesses);
    validator.dynamic_dispatch();
    validator.enums();
    validator.accessors();
    validator.variables();
    validator.stored_types();
    validator.names();
    validator.body();
    validator.contents();
    validator.constants();
    validator.capabilities(&witnesses);
    validator.derivatives(&witnesses);
    validator.mesh_outputs();
    validator.flow();
    validator.restrictions();
    entry_point::check(db, def, &mut validator.diagnostics);
    validator.diagnostics
}

impl DefId {
    /// Whether it has a form that the rules about modifiers and attributes do not know, in a dialect that has both.
    fn is_declared_by_qualifiers(self, db: &dyn Db) -> bool {
        let has_layout = |def: DefId| def.layout_qualifiers(db).next().is_some();
        self.dialect(db).rules().grammar.has_qualifiers
            && self.kind(db) != DefKind::Function
            && (has_layout(self) || !self.qualifiers(db).is_empty() || self.enclosing_block(db).is_some())
    }
}

/// Applies the rules to one declaration. Each file of this module adds its own.
struct DeclValidator<'db> {
    db: &'db dyn Db,
    def: DefId,
    kind: DefKind,
    item: &'db Item,
    dialect: Dialect,
    diagnostics: Vec<DefDiagnostic>,
}

impl DeclValidator<'_> {
    fn name(&self) -> Name {
        self.def.name(self.db)
    }

    fn has(&self, modifiers: Modifiers) -> bool {
        self.item.decorations.modifiers.contains(modifiers)
    }

    fn parent_kind(&self) -> Option<DefKind> {
        self.def.parent(self.db).map(|parent| parent.kind(self.db))
    }

    /// Whether it is declared at file scope or in a namespace.
    fn is_global(&self) -> bool {
        matches!(self.parent_kind(), None | Some(DefKind::Namespace))
    }

    fn origin(&self, part: Part, site: Site) -> Origin {
        Origin { def: self.def, part, site }
    }

    /// Lets a rule skip costly work whose result the dialect would drop.
    fn is_enabled(&self, code: Code) -> bool {
        code.is_enabled(self.dialect)
    }

    /// Reports a diagnostic at the declaration's name.
    fn report(&mut self, code: Code, message: impl Into<String>) {
        self.report_at(code, Site::Name, message);
    }

    /// Reports a diagnostic in the declaration's header.
    fn report_at(&mut self, code: Code, site: Site, message: impl Into<String>) {
        self.diagnostics.push(DefDiagnostic::new(code, Origin::in_header(self.def, site), message));
    }

    fn attribute_site(&self, known: &[KnownAttribute]) -> Option<Site> {
        let mut attributes = self.item.decorations.attributes.iter().copied();
        attributes.find(|&id| self.item.store.attributes[id].is_any(known)).map(Site::Attribute)
    }
}

/// Checks that the lines of a fixture's first file get just the diagnostics that they name, as in `// E30200`. A
/// warning is written `W41010`, and the mark of unnecessary code `U90010`.
#[cfg(test)]
#[track_caller]
fn expect_codes(text: &str) {
    use diagnostics::Severity;

    let fixture = crate::fixture::Fixture::new(text);
    let (db, file) = (&fixture.db, fixture.files[0]);
    let source = file.text(db).as_deref().unwrap();
    let diagnostics = crate::module_diagnostics(db, fixture.module());
    for (index, line) in source.lines().enumerate() {
        let expected: Vec<_> = line.split_once("// ").map_or("", |(_, codes)| codes).split_whitespace().collect();
        let is_here = |start: usize| source[..start].matches('\n').count() == index;
        let here: Vec<_> =
            diagnostics.iter().filter(|it| it.at.file == file && is_here(it.at.range.start().into())).collect();
        let codes = here.iter().map(|diagnostic| match diagnostic.severity {
            Severity::Error => format!("E{}", diagnostic.code.number()),
            Severity::Warning => format!("W{}", diagnostic.code.number()),
            Severity::Hint => format!("U{}", diagnostic.code.number()),
        });
        let mut codes: Vec<_> = codes.collect();
        codes.sort();
        assert_eq!(codes, expected, "{line}\n{:?}", here.iter().map(|it| &it.message).collect::<Vec<_>>());
    }
}
