//! The rules that a declaration must follow once its names and types are known.
//!
//! Each file holds one family of diagnostics and its tests. A rule is silent wherever a type is unknown, and where
//! HLSL allows what Slang does not, it is silent in HLSL files.

mod accessors;
mod attributes;
mod capabilities;
mod constants;
mod contents;
mod derivatives;
mod duplicates;
mod entry_point;
mod flow;
mod generic_parameters;
mod generics;
mod inheritance;
mod mesh_outputs;
mod modifiers;
mod placement;
mod variables;
mod visibility;

use crate::def::{DefId, DefKind, Item, KnownAttribute, Modifiers, Origin, Part, Site};
use crate::diagnostic::Finding;
use crate::{Db, Name};

/// Everything that these rules find in `def` itself, leaving out its children.
pub(crate) fn declaration(db: &dyn Db, def: DefId) -> Vec<Finding> {
    let is_hlsl = def.module(db).is_hlsl(db);
    let mut check = Check { db, def, kind: def.kind(db), item: def.item(db), is_hlsl, findings: Vec::new() };
    if def.is_library(db) || def.is_in_template(db) {
        return Vec::new();
    }
    check.placement();
    check.modifiers();
    check.attributes();
    check.duplicates();
    check.visibility();
    check.generic_parameters();
    check.generics();
    check.inheritance();
    check.accessors();
    check.variables();
    check.contents();
    check.constants();
    check.capabilities();
    check.derivatives();
    check.mesh_outputs();
    check.flow();
    entry_point::check(db, def, &mut check.findings);
    check.findings
}

struct Check<'db> {
    db: &'db dyn Db,
    def: DefId,
    kind: DefKind,
    item: &'db Item,
    is_hlsl: bool,
    findings: Vec<Finding>,
}

impl Check<'_> {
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

    /// Reports an error at the declaration's name.
    fn error(&mut self, code: u32, message: impl Into<String>) {
        self.error_at(code, Site::Name, message);
    }

    /// Reports an error in the declaration's header.
    fn error_at(&mut self, code: u32, site: Site, message: impl Into<String>) {
        self.findings.push(Finding::error(code, Origin::in_header(self.def, site), message));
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
    use crate::diagnostic::Severity;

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
            Severity::Error => format!("E{}", diagnostic.code.0),
            Severity::Warning => format!("W{}", diagnostic.code.0),
            Severity::Unnecessary => format!("U{}", diagnostic.code.0),
        });
        let mut codes: Vec<_> = codes.collect();
        codes.sort();
        assert_eq!(codes, expected, "{line}\n{:?}", here.iter().map(|it| &it.message).collect::<Vec<_>>());
    }
}
