//! Call and type hierarchies. An item is identified by the position of its name.

use hir::def::{DefId, DefKind, Origin, Part, Site};
use hir::infer::infer;
use hir::{Db, Span};
use syntax::{SyntaxKind as K, TextRange};

use super::occurrences::Occurrence;
use super::search::{Search, SearchScope};
use crate::base::identity::redeclarations;
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::base::target::{Target, distinct};
use crate::{Position, SymbolKind, Workspace};

/// The calls between two functions.
#[derive(Debug)]
pub struct Calls {
    /// The function at the other end.
    pub other: Target,
    /// In the caller's file, in order.
    pub ranges: Vec<TextRange>,
}

fn def_at(db: &dyn Db, position: Position, is_wanted: fn(DefKind) -> bool) -> Option<(SourceView<'_>, DefId)> {
    let source = SourceView::at(db, position);
    let named = source.name_at(position.offset)?;
    let constructor = named.token.as_ref().and_then(|token| source.constructor_called(token));
    let def = std::iter::once(named.symbol())
        .chain(constructor)
        .filter_map(Symbol::def)
        .find(|def| is_wanted(def.kind(db)))?;
    let definition = redeclarations(db, source.module(), def).into_iter().find(|other| other.is_implemented(db));
    Some((source, definition.unwrap_or(def)))
}

fn is_called(kind: DefKind) -> bool {
    kind.is_callable() || matches!(kind, DefKind::Property | DefKind::Subscript)
}

fn is_nominal(kind: DefKind) -> bool {
    matches!(kind, DefKind::Struct | DefKind::Interface | DefKind::Enum)
}

pub fn callable_at(db: &dyn Db, position: Position) -> Option<Target> {
    def_at(db, position, is_called).map(|(_, def)| Target::of(db, def))
}

pub fn type_at(db: &dyn Db, position: Position) -> Option<Target> {
    def_at(db, position, is_nominal).map(|(_, def)| Target::of(db, def))
}

/// The functions, and the variables' initialisers, that use the function at `position`.
pub fn callers(db: &dyn Db, workspace: &dyn Workspace, position: Position) -> Vec<Calls> {
    let Some((source, def)) = def_at(db, position, is_called) else { return Vec::new() };
    let uses = Search::new(source, Symbol::of(db, def), SearchScope::Workspace(workspace)).occurrences();
    group(
        db,
        uses.iter().filter(|occurrence| !occurrence.is_declaration()).filter_map(|occurrence| {
            let name = occurrence.token.as_ref()?.parent()?;
            let caller = Target::of(db, occurrence.source.def_around(&name)?);
            let call = occurrence.source.inclusion.span(db, name.text_range());
            (call.file == caller.focus.file).then_some((caller, call.range))
        }),
    )
}

/// What the function at `position` calls, apart from the library's operators and constructors.
pub fn callees(db: &dyn Db, position: Position) -> Vec<Calls> {
    let Some((_, def)) = def_at(db, position, |kind| is_called(kind) || kind == DefKind::Variable) else {
        return Vec::new();
    };
    let file = Origin::name_of(def).span(db).file;
    let mut calls: Vec<(DefId, Span)> = Vec::new();
    let accessors = def.children(db).iter().copied().filter(|child| child.kind(db).is_accessor());
    for def in std::iter::once(def).chain(accessors) {
        let inference = infer(db, def, Part::Body);
        let named = inference.symbols.iter().filter_map(|(id, symbol)| match symbol {
            hir::Symbol::Decl(decl) if is_called(decl.def.kind(db)) => Some((id, decl.def)),
            _ => None,
        });
        let constructed = inference.calls.iter().filter_map(|(&id, call)| Some((id, call.chosen?.def)));
        for (id, callee) in named.chain(constructed.filter(|(_, callee)| callee.kind(db) == DefKind::Constructor)) {
            let is_noise = callee.is_library(db)
                && !matches!(SymbolKind::of(db, callee), SymbolKind::Function | SymbolKind::Method);
            let span = Origin { def, part: Part::Body, site: Site::Focus(id) }.span(db);
            calls.extend((!is_noise && span.file == file).then_some((callee, span)));
        }
    }
    calls.sort_by_key(|(_, span)| span.range.start());
    group(db, calls.into_iter().map(|(callee, span)| (Target::of(db, callee), span.range)))
}

fn group(db: &dyn Db, calls: impl Iterator<Item = (Target, TextRange)>) -> Vec<Calls> {
    let mut groups: Vec<Calls> = Vec::new();
    for (other, range) in calls {
        let is_same = |known: &Target| {
            (known.focus.range, &known.name) == (other.focus.range, &other.name)
                && known.focus.file.is_same_file(db, other.focus.file)
        };
        match groups.iter_mut().rfind(|group| is_same(&group.other)) {
            Some(group) if group.ranges.contains(&range) => {}
            Some(group) => group.ranges.push(range),
            None => groups.push(Calls { other, ranges: vec![range] }),
        }
    }
    groups
}

/// The direct bases of the type at `position`, those that extensions add included.
pub fn supertypes(db: &dyn Db, workspace: &dyn Workspace, position: Position) -> Vec<Target> {
    let Some((source, def)) = def_at(db, position, is_nominal) else { return Vec::new() };
    let uses = Search::new(source, Symbol::of(db, def), SearchScope::Workspace(workspace)).occurrences();
    let bases = std::iter::once(def).chain(declarations_naming(&uses, K::ExtensionDecl)).flat_map(|def| def.bases(db));
    distinct(db, bases.filter_map(|base| base.decl(db)).map(|base| Target::of(db, base.def)))
}

/// The types that name the one at `position` as a base, themselves or in an extension.
pub fn subtypes(db: &dyn Db, workspace: &dyn Workspace, position: Position) -> Vec<Target> {
    let Some((source, def)) = def_at(db, position, is_nominal) else { return Vec::new() };
    let uses = Search::new(source, Symbol::of(db, def), SearchScope::Workspace(workspace)).occurrences();
    let types = declarations_naming(&uses, K::BaseList).map(|def| def.ty(db).decl(db).map_or(def, |ty| ty.def));
    distinct(db, types.map(|def| Target::of(db, def)))
}

/// The types and extensions that have one of `uses` as a type directly under a node of this kind.
pub(super) fn declarations_naming(uses: &[Occurrence<'_>], kind: K) -> impl Iterator<Item = DefId> {
    uses.iter().filter_map(move |occurrence| {
        let name = occurrence.token.as_ref()?.parent().filter(|name| name.kind() == K::NameRef)?;
        let mut outside = name.ancestors().skip(2).skip_while(|it| matches!(it.kind(), K::GenericExpr | K::BinaryExpr));
        outside.next().filter(|holder| holder.kind() == kind)?;
        let is_type = |def: &DefId| {
            let kind = def.kind(occurrence.source.db);
            is_nominal(kind) || kind == DefKind::Extension
        };
        occurrence.source.def_around(&name).filter(is_type)
    })
}
