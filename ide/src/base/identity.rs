//! Symbol identity: when two symbols are the same to a programmer.
//!
//! A header has other `DefId`s in each file that includes it, and under each branch that is forced, so symbols are
//! compared by [`SymbolKey`]s that come from the text. Declarations that share a key have to keep one name.

use hir::def::{DefId, DefKind, Modifiers, Part};
use hir::env::Env;
use hir::source::FileIdentity;
use hir::{Db, Module, Name, Span, lookup};
use syntax::{SyntaxKind, TextRange};

use super::source::SourceView;
use super::symbol::{LocalSymbol, Symbol, takes_arguments};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SymbolKey {
    /// What is declared at, or for a local in the scope that starts at, a place.
    At(FileIdentity, TextRange, Name),
    /// A qualified name with its parameters' types: the same in every branch of one file. Without a file, what is
    /// matched by name across modules: a namespace, or an `extern` and its `export`.
    Path(Option<FileIdentity>, String),
    Macro(Name),
}

/// The key by which a use of `symbol` is recognised.
pub(crate) fn key(db: &dyn Db, symbol: Symbol) -> Option<SymbolKey> {
    let name = symbol.name(db);
    match symbol {
        Symbol::Macro { .. } => Some(SymbolKey::Macro(name)),
        _ => key_span(db, symbol).map(|span| SymbolKey::At(span.file.identity(db), span.range, name)),
    }
}

/// The place in the [`SymbolKey::At`] of `symbol`.
pub(crate) fn key_span(db: &dyn Db, symbol: Symbol) -> Option<Span> {
    let Some(origin) = symbol.origin(db) else { return symbol.span(db) };
    let source = SourceView::new(db, origin.def.inclusion(db));
    let mut range = origin.tree_range(db);
    if let Symbol::Local(LocalSymbol { part: Part::Body, .. }) = symbol
        && let Some(stmt) = source.covering(range)?.ancestors().nth(3).filter(|it| it.kind() == SyntaxKind::DeclStmt)
        && source.parse.is_written(range)
    {
        // Each branch of an `#if` may declare the variable that the code after it uses.
        range = stmt.parent()?.first_token()?.text_range();
    }
    Some(source.spelling(range).unwrap_or_else(|| origin.span(db)))
}

/// Every key that the declaration `def` shares with others.
pub(crate) fn keys(db: &dyn Db, def: DefId) -> Vec<SymbolKey> {
    let def = def.pattern(db);
    // A specialisation has to keep the name of its template.
    let template = def.primary_template(db).filter(|&template| template != def);
    let tied = std::iter::once(def).chain(ties(db, def)).chain(template);
    let mut keys: Vec<_> = tied.filter_map(|def| key(db, Symbol::of(db, def))).collect();
    // The path to what is local, or lies in something nameless, is not unique.
    let is_named_scope = |it: DefId| !it.kind(db).is_callable() && !it.name(db).is_missing();
    if def.ancestors(db).skip(1).all(is_named_scope) || def.parent(db).is_some_and(|it| is_buffer_contents(db, it)) {
        let is_linked =
            def.modifiers(db).intersects(Modifiers::EXTERN | Modifiers::EXPORT) && def.container(db).is_none();
        let file = (!is_linked && def.kind(db) != DefKind::Namespace).then(|| def.inclusion(db).file(db).identity(db));
        keys.push(SymbolKey::Path(file, path(db, def)));
    }
    keys
}

/// Whether `def` is the nameless struct of a `cbuffer`.
pub(crate) fn is_buffer_contents(db: &dyn Db, def: DefId) -> bool {
    def.kind(db) == DefKind::Struct
        && def.name(db).is_missing()
        && def.syntax(db).is_some_and(|decl| decl.kind() == SyntaxKind::BufferDecl)
}

fn path(db: &dyn Db, def: DefId) -> String {
    let mut path = format!("{:?} {}", def.kind(db), def.qualified_name(db));
    if def.kind(db) == DefKind::Variable && def.modifiers(db).contains(Modifiers::TRANSPARENT) {
        path.push_str("{}");
    }
    if takes_arguments(def.kind(db)) {
        let generics = def.identity(db).display_head(db).to_string();
        path.push_str(generics.rfind('<').filter(|_| generics.ends_with('>')).map_or("", |start| &generics[start..]));
        path.extend(def.signature(db).params.iter().map(|it| format!(",{:?} {}", it.direction, it.ty.display(db))));
    }
    path
}

/// The requirements that `def` meets, and its other declarations.
pub(crate) fn ties(db: &dyn Db, def: DefId) -> Vec<DefId> {
    let mut ties = requirements(db, def);
    if !def.is_library(db) {
        ties.extend(redeclarations(db, def.module(db), def));
    }
    ties
}

fn requirements(db: &dyn Db, def: DefId) -> Vec<DefId> {
    let container = def.container(db).filter(|_| !def.kind(db).is_accessor());
    let pairs = container.into_iter().flat_map(|container| witnesses(db, container, def.name(db)));
    pairs.filter(|&(requirement, witness)| witness == def && requirement != def).map(|pair| pair.0).collect()
}

/// Each requirement of this name on a type or extension, with the member that meets it.
pub(crate) fn witnesses(db: &dyn Db, conforming: DefId, name: Name) -> Vec<(DefId, DefId)> {
    let env = Env::of(db, conforming);
    let interfaces = env.supertypes(db, conforming.this_type(db)).iter().filter_map(|it| it.ty.decl(db));
    let namesakes = interfaces.flat_map(|interface| lookup::children_named(db, interface.def, name)).copied();
    let requirements = namesakes.filter(|namesake| namesake.is_requirement(db));
    requirements.filter_map(|requirement| Some((requirement, env.witness_of(db, conforming, requirement)?))).collect()
}

/// The prototypes, forward declarations and definitions of `def` that `module` sees, without `def` itself.
pub(crate) fn redeclarations(db: &dyn Db, module: Module, def: DefId) -> Vec<DefId> {
    let (kind, name) = (def.kind(db), def.name(db));
    if !matches!(kind, DefKind::Function | DefKind::Struct) {
        return Vec::new();
    }
    let mut namesakes = match def.parent(db) {
        Some(parent) => lookup::children_named(db, parent, name).to_vec(),
        None => lookup::global(db, module, name).iter().map(|entry| entry.def).collect(),
    };
    namesakes.retain(|&other| {
        other != def
            && other.kind(db) == kind
            && !other.is_library(db)
            && !(def.is_implemented(db) && other.is_implemented(db))
            && path(db, other) == path(db, def)
    });
    namesakes
}
