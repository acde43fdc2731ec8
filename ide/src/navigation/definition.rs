//! Go to definition, to type definition and to implementations.

use hir::Db;
use hir::def::{DefId, DefKind};
use hir::ty::{Ty, TyKind};
use syntax::{SyntaxKind, TextRange};

use super::hierarchy;
use super::search::{Search, SearchScope};
use crate::base::classify::ResolvedName;
use crate::base::identity::redeclarations;
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::base::target::{Target, distinct};
use crate::structure::shaderlab::uniforms_of_property;
use crate::{Position, Workspace};

#[derive(Debug)]
pub struct Jump {
    /// The name that was asked about.
    pub origin: TextRange,
    /// Never empty; the likeliest first.
    pub targets: Vec<Target>,
}

fn jump(db: &dyn Db, named: &ResolvedName, symbols: impl IntoIterator<Item = Symbol>) -> Option<Jump> {
    let places = |symbol| [Target::in_macro_body(db, symbol), Target::of_symbol(db, symbol)];
    let targets = distinct(db, symbols.into_iter().flat_map(places).flatten());
    (!targets.is_empty()).then_some(Jump { origin: named.range, targets })
}

/// A function with a prototype gives both. So does a type with the constructor that the call runs, and a declaration
/// in a macro with the call that expands it.
pub fn definition(db: &dyn Db, position: Position) -> Option<Jump> {
    let source = SourceView::at(db, position);
    let Some(named) = source.name_at(position.offset) else { return uniforms_of_property(source, position.offset) };
    let mut symbols = named.symbols.clone();
    if let Some(def) = named.symbol().def().filter(|def| !def.is_library(db)) {
        symbols.extend(redeclarations(db, source.module(), def).into_iter().map(|def| Symbol::of(db, def)));
        symbols.sort_by_key(|symbol| !symbol.def().is_some_and(|def| def.is_implemented(db)));
    }
    if let Symbol::Builtin { name, ty: Some(ty) } = named.symbol()
        && matches!(name.as_str(), "this" | "This")
    {
        symbols = declarations_in(db, ty);
    }
    let constructor = named.token.as_ref().and_then(|token| source.constructor_called(token));
    symbols.extend(constructor.filter(|constructor| !constructor.is_library(db)));
    jump(db, &named, symbols)
}

/// The user's own types go first, so that `StructuredBuffer<Light>` leads to `Light`.
pub fn type_definition(db: &dyn Db, position: Position) -> Option<Jump> {
    let named = SourceView::at(db, position).name_at(position.offset)?;
    let mut symbols = declarations_in(db, named.symbol().ty(db)?);
    if symbols.iter().any(|symbol| !symbol.is_library(db)) {
        symbols.retain(|symbol| !symbol.is_library(db));
    } else {
        symbols.truncate(1);
    }
    jump(db, &named, symbols)
}

/// The declarations that a type is made of, the outermost first.
fn declarations_in(db: &dyn Db, ty: Ty) -> Vec<Symbol> {
    const MAX_TYPES: usize = 32;
    let (mut types, mut symbols) = (vec![ty], Vec::new());
    for index in 0..MAX_TYPES {
        let Some(&ty) = types.get(index) else { break };
        match (ty.kind(), ty.decl(db)) {
            (TyKind::Array { element: inner, .. } | TyKind::Differential(inner), _) => types.push(inner),
            (TyKind::Conjunction(parts) | TyKind::Pack(parts), _) => types.extend(parts.iter()),
            (TyKind::Param(param), _) => symbols.push(Symbol::GenericParam(param)),
            (TyKind::Associated(decl), _) | (_, Some(decl)) => {
                symbols.push(Symbol::Decl(decl));
                types.extend(decl.args.iter());
            }
            _ => {}
        }
    }
    symbols
}

/// The types that conform to an interface, the members that meet a requirement, the extensions of a type, or the
/// definitions of a prototype or `extern`.
pub fn implementations(db: &dyn Db, workspace: &dyn Workspace, position: Position) -> Option<Jump> {
    let source = SourceView::at(db, position);
    let named = source.name_at(position.offset)?;
    let def = named.symbol().def()?;
    let search = Search::new(source, named.symbol(), SearchScope::Workspace(workspace));
    let mut found: Vec<DefId> = search.declarations().collect();
    found.retain(|&other| match def.is_requirement(db) {
        true => !other.is_requirement(db) || other.is_implemented(db),
        false => other.is_implemented(db) && (!def.kind(db).is_type() || !def.is_implemented(db)),
    });
    if matches!(def.kind(db), DefKind::Struct | DefKind::Enum | DefKind::Interface) {
        let uses = search.occurrences();
        found.extend(hierarchy::declarations_naming(&uses, SyntaxKind::BaseList));
        found.extend(hierarchy::declarations_naming(&uses, SyntaxKind::ExtensionDecl));
    }
    jump(db, &named, found.into_iter().map(|def| Symbol::of(db, def)))
}
