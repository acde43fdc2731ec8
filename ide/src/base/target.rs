//! Navigation targets: the name and the range of a declaration to jump to.

use hir::def::{DefId, DefKind, Modifiers, Origin, Site};
use hir::{Db, Span};
use syntax::TextRange;

use super::directive::directive_span;
use super::symbol::{Symbol, SymbolKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// Never empty.
    pub name: String,
    pub kind: SymbolKind,
    /// The name.
    pub focus: Span,
    /// The whole declaration, which includes the name.
    pub range: TextRange,
    /// The qualified name of what it is declared in.
    pub container: Option<String>,
}

impl Target {
    pub(crate) fn of_symbol(db: &dyn Db, symbol: Symbol) -> Option<Self> {
        let whole = match symbol {
            Symbol::Decl(decl) => return Some(Self::of(db, decl.def)),
            Symbol::Macro { definition, .. } => directive_span(db, definition?),
            _ => None,
        };
        Some(Self::new(symbol.name(db).to_string(), symbol.kind(db), symbol.span(db)?, whole))
    }

    /// The place in a `#define` that spells the name of a symbol which a macro declares.
    pub(crate) fn in_macro_body(db: &dyn Db, symbol: Symbol) -> Option<Self> {
        let origin = symbol.origin(db)?;
        let place = hir::parse(db, origin.def.inclusion(db)).macro_body_origin(origin.tree_range(db))?;
        Some(Self::new(symbol.name(db).to_string(), symbol.kind(db), Span::in_directive(db, place)?, None))
    }

    pub(crate) fn of(db: &dyn Db, def: DefId) -> Self {
        let name = match def.kind(db) {
            DefKind::Extension => format!("extension {}", def.ty(db).display(db)),
            _ => def.name(db).to_string(),
        };
        let whole = Origin::in_header(def, Site::Whole).span(db);
        let container = def.parent(db).map(|parent| parent.qualified_name(db)).filter(|name| !name.is_empty());
        let is_buffer = def.kind(db) == DefKind::Variable && def.modifiers(db).contains(Modifiers::TRANSPARENT);
        let kind = if is_buffer { SymbolKind::Struct } else { SymbolKind::of(db, def) };
        Self { container, ..Self::new(name, kind, Origin::name_of(def).span(db), Some(whole)) }
    }

    fn new(name: String, kind: SymbolKind, focus: Span, whole: Option<Span>) -> Self {
        let range =
            whole.filter(|whole| whole.file == focus.file).map_or(focus.range, |it| it.range.cover(focus.range));
        Self { name: if name.is_empty() { "{unnamed}".to_owned() } else { name }, kind, focus, range, container: None }
    }
}

/// Drops the later of those that lead to the same place.
pub(crate) fn distinct(db: &dyn Db, targets: impl IntoIterator<Item = Target>) -> Vec<Target> {
    let mut seen = rustc_hash::FxHashSet::default();
    targets
        .into_iter()
        .filter(|target| seen.insert((target.focus.file.identity(db), target.focus.range, target.name.clone())))
        .collect()
}
