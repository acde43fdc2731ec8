//! Find references, and highlight those in one file.

use hir::def::DefKind;
use hir::{Db, Span};
use rustc_hash::FxHashMap;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode};

use super::occurrences::Occurrence;
use super::operators;
use super::search::{Search, SearchScope};
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::{Position, Target, Workspace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub span: Span,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Declaration,
    Write,
    Read,
}

/// Sorted by path and offset. Those of a requirement include those of what meets it, and the other way round.
pub fn references(db: &dyn Db, workspace: &dyn Workspace, position: Position) -> Vec<Reference> {
    let source = SourceView::at(db, position);
    let Some(named) = source.name_at(position.offset) else { return Vec::new() };
    let symbol = named.symbol();
    if let Some(operator) = symbol.def().filter(|def| def.name(db).is_operator() || def.kind(db) == DefKind::Subscript)
    {
        let readers = workspace.files().into_iter().map(|file| workspace.inclusion(file)).chain([position.inclusion]);
        let uses =
            operators::uses(db, operator, readers).into_iter().map(|span| Reference { span, usage: Usage::Read });
        let declaration = symbol.span(db).map(|span| Reference { span, usage: Usage::Declaration });
        return merged(db, workspace, uses.chain(declaration));
    }
    let mut found = match symbol {
        Symbol::File(file) => {
            let readers = workspace.files().into_iter().map(|reader| SourceView::new(db, workspace.inclusion(reader)));
            let links = readers.flat_map(|it| {
                it.links().filter(move |link| link.1.is_same_file(db, file)).map(move |link| it.span(link.0))
            });
            links.map(|span| Reference { span, usage: Usage::Read }).collect()
        }
        _ => find(SourceView::new(db, position.inclusion), symbol, SearchScope::Workspace(workspace)),
    };
    // The library is not searched, and a name from a macro is declared at the call too.
    let declarations = [symbol.span(db), Target::in_macro_body(db, symbol).map(|target| target.focus)];
    found.extend(declarations.into_iter().flatten().map(|span| Reference { span, usage: Usage::Declaration }));
    found.push(Reference { span: source.span(named.range), usage: Usage::Read });
    merged(db, workspace, found)
}

pub fn highlights(db: &dyn Db, position: Position) -> Vec<Reference> {
    let source = SourceView::new(db, position.inclusion);
    let Some(named) = source.activating(position.offset).name_at(position.offset) else { return Vec::new() };
    let mut found = find(source, named.symbol(), SearchScope::File);
    found.retain(|reference| reference.span.file == source.file);
    sorted(db, found)
}

fn find(source: SourceView<'_>, symbol: Symbol, reach: SearchScope<'_>) -> Vec<Reference> {
    let occurrences = Search::new(source, symbol, reach).occurrences();
    occurrences.iter().map(|occurrence| Reference { span: occurrence.span, usage: usage(occurrence) }).collect()
}

/// A place that was reached by several paths is listed once.
fn merged(db: &dyn Db, workspace: &dyn Workspace, references: impl IntoIterator<Item = Reference>) -> Vec<Reference> {
    let mut aliases = FxHashMap::default();
    let respell = |mut reference: Reference| {
        let file = reference.span.file;
        reference.span.file = *aliases.entry(file).or_insert_with(|| workspace.preferred_alias(file));
        reference
    };
    sorted(db, references.into_iter().map(respell).collect())
}

fn sorted(db: &dyn Db, mut references: Vec<Reference>) -> Vec<Reference> {
    references.sort_by_key(|it| (it.span.file.path(db), it.span.range.start(), it.usage));
    references.dedup_by_key(|reference| reference.span);
    references
}

fn usage(occurrence: &Occurrence<'_>) -> Usage {
    if occurrence.is_declaration() {
        return Usage::Declaration;
    }
    let expr = occurrence.token.as_ref().and_then(|token| token.parent()?.parent());
    if expr.is_some_and(|expr| is_written(occurrence.source, expr)) { Usage::Write } else { Usage::Read }
}

/// Whether `place`, or a part of it, is assigned, stepped or passed as an `out` argument.
fn is_written(source: SourceView<'_>, mut place: SyntaxNode) -> bool {
    while let Some(user) = place.parent() {
        let is_first = user.first_child().as_ref() == Some(&place);
        let operator = || ast::own_tokens(&user).next().map(|token| token.kind());
        match user.kind() {
            K::MemberExpr | K::IndexExpr | K::ParenExpr if is_first => place = user,
            K::BinaryExpr => return is_first && operator().is_some_and(K::is_assignment),
            K::PrefixExpr | K::PostfixExpr => return matches!(operator(), Some(K::PlusPlus | K::MinusMinus)),
            K::ArgList => {
                let index = user.children().filter_map(ast::Expr::cast).position(|arg| *arg.syntax() == place);
                let callee = user.parent().and_then(|call| source.call(&call)?.chosen);
                let param =
                    callee.zip(index).and_then(|(callee, index)| callee.def.signature(source.db).params.get(index));
                return param.is_some_and(|param| param.direction.writes());
            }
            _ => return false,
        }
    }
    false
}
