//! Rename. It refuses, with a reason, any change that it cannot show to be safe.

use dialect::{Dialect, WordKind};
use hir::def::{DefId, DefKind, KnownAttribute};
use hir::env::Env;
use hir::{Db, Name, Span, lookup};
use rustc_hash::FxHashSet;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange, TextSize};

use super::occurrences::{Occurrence, find_tokens};
use super::search::{Search, SearchScope};
use crate::base::classify::ResolvedName;
use crate::base::identity::{is_buffer_contents, ties};
use crate::base::source::SourceView;
use crate::base::symbol::{Symbol, SymbolKind};
use crate::base::{scope, words};
use crate::{Position, Workspace};

/// The reason for a refusal, as a sentence.
type Result<T> = std::result::Result<T, String>;

/// The name at `position`, unless a first look shows that it cannot be renamed.
pub fn prepare_rename(db: &dyn Db, position: Position) -> Result<TextRange> {
    renamable(SourceView::at(db, position), position.offset).map(|named| named.range)
}

/// The places to put `new_name` in, sorted by path and offset.
pub fn rename(db: &dyn Db, workspace: &dyn Workspace, position: Position, new_name: &str) -> Result<Vec<Span>> {
    let symbol = renamable(SourceView::at(db, position), position.offset)?.symbol();
    let (old, new) = (symbol.name(db), valid_name(position.inclusion.module(db).dialect(db), new_name)?);
    if old == new {
        return Ok(Vec::new());
    }
    let search = Search::new(SourceView::new(db, position.inclusion), symbol, SearchScope::Everywhere(workspace));
    let occurrences = search.occurrences();
    let span_of = |it: &Occurrence<'_>| Span { file: workspace.preferred_alias(it.span.file), ..it.span };
    let spans: FxHashSet<_> = occurrences.iter().map(span_of).collect();
    if let Some(fixed) = search.declarations().find(|def| def.is_library(db)) {
        return Err(format!("`{old}` has to keep the name of the standard library's `{}`.", fixed.qualified_name(db)));
    }
    for def in search.declarations() {
        check_requirements(db, def)?;
        check_siblings(db, def, new)?;
    }
    for occurrence in &occurrences {
        db.unwind_if_revision_cancelled();
        check_pasting(occurrence, old)?;
        check_clash(occurrence, symbol, new)?;
    }
    let means_another =
        |it: &&Occurrence<'_>| spans.contains(&span_of(it)) && !it.symbols().is_empty() && !search.is_match(it);
    if let Some(shared) = search.candidates().iter().find(means_another) {
        let reader = shared.source.inclusion.unit(db).file(db);
        return Err(format!(
            "The `{old}` at {} also names something else, as {} reads it.",
            place(db, shared.span),
            Symbol::File(reader).name(db)
        ));
    }
    let mut spans: Vec<_> = spans.into_iter().collect();
    spans.sort_by_key(|span| (span.file.path(db), span.range.start()));
    Ok(spans)
}

fn renamable(source: SourceView<'_>, offset: TextSize) -> Result<ResolvedName> {
    let db = source.db;
    let named = source.name_at(offset).ok_or("There is no name here whose meaning is known.")?;
    let (symbol, written) = (named.symbol(), source.text(named.range));
    let reason = match symbol {
        _ if named.symbols.len() > 1 => "could mean any of several overloads here",
        _ if symbol.is_library(db) => "belongs to the standard library",
        Symbol::File(_) => "is the name of a file",
        Symbol::Macro { definition: None, .. } => "has no `#define`: it comes from outside the source",
        Symbol::Semantic(_) => "is a semantic, which other stages and the application match by name",
        Symbol::Builtin { .. } => "is part of the language",
        Symbol::GenericParam(param) if param.declaration(db).is_none() => "is part of the language",
        Symbol::Decl(decl) if decl.def.kind(db).is_accessor() => "is part of the language",
        _ if matches!(symbol.kind(db), SymbolKind::Constructor | SymbolKind::Operator) => "is part of the language",
        Symbol::Decl(decl) if is_attribute(db, decl.def) => "is an attribute, which its uses spell differently",
        _ if symbol.name(db) != written => "stands for something that has another name",
        _ => {
            symbol.def().map_or(Ok(()), |def| check_requirements(db, def))?;
            return Ok(named);
        }
    };
    Err(format!("`{written}` {reason}."))
}

fn is_attribute(db: &dyn Db, def: DefId) -> bool {
    def.kind(db) == DefKind::Attribute || def.has_attribute(db, KnownAttribute::AttributeUsage)
}

fn valid_name(dialect: Dialect, name: &str) -> Result<Name> {
    if !words::is_identifier(name) {
        return Err(format!("`{name}` is not a name."));
    }
    if words::is_reserved(name) || dialect.rules().vocabulary.is(name, WordKind::NumericType) {
        return Err(format!("`{name}` is a word of the language."));
    }
    Ok(Name::new(name))
}

fn check_requirements(db: &dyn Db, def: DefId) -> Result<()> {
    match ties(db, def).into_iter().find(|tie| tie.is_library(db)) {
        Some(requirement) => Err(format!(
            "`{}` meets `{}`, which belongs to the standard library.",
            def.qualified_name(db),
            requirement.qualified_name(db)
        )),
        None => Ok(()),
    }
}

/// Refuses a name that pasting makes, or that is pasted into another.
fn check_pasting(occurrence: &Occurrence<'_>, old: Name) -> Result<()> {
    let Occurrence { source, span, .. } = *occurrence;
    if occurrence.is_pasted {
        return Err(format!("The macro at {} makes `{old}` by pasting tokens.", place(source.db, span)));
    }
    let in_call = (span.file == source.file).then(|| source.parse.expansion_at(span.range.start())).flatten();
    let Some((call, _)) = in_call.filter(|(call, _)| call.start() < span.range.start()) else { return Ok(()) };
    let mut longer = Vec::new();
    let extends = |text: &str| old != text && text.contains(old.as_str());
    find_tokens(&source.parse.syntax().green(), TextSize::default(), &extends, &mut longer);
    if longer
        .iter()
        .any(|&range| call.contains_range(source.parse.file_range(range)) && source.spelling(range).is_none())
    {
        return Err(format!("The macro at {} pastes `{old}` into another name.", place(source.db, span)));
    }
    Ok(())
}

/// Refuses a name that the scope of `def` has already.
fn check_siblings(db: &dyn Db, def: DefId, new: Name) -> Result<()> {
    let rival = match (def.container(db), def.parent(db)) {
        (Some(container), _) => {
            Env::of(db, container).members(db, container.this_type(db), new).first().map(|member| member.decl.def)
        }
        (None, Some(namespace)) if namespace.kind(db) == DefKind::Namespace => {
            lookup::namespace_members(db, def.module(db), namespace).into_iter().find(|it| it.name(db) == new)
        }
        (None, Some(function)) => lookup::children_named(db, function, new).first().copied(),
        (None, None) => None,
    };
    rival.map_or(Ok(()), |rival| Err(clash(db, new, Symbol::of(db, rival))))
}

/// Refuses a name that would hide another at this place, or be hidden by it.
fn check_clash(occurrence: &Occurrence<'_>, symbol: Symbol, new: Name) -> Result<()> {
    let (source, db) = (occurrence.source, occurrence.source.db);
    let offset = occurrence.token.as_ref().map_or(occurrence.span.range, |token| source.range_of_token(token)).start();
    if let Some(rival) = source.inclusion.macro_at(db, offset, new.as_str()) {
        return Err(clash(db, new, Symbol::Macro { name: new, definition: rival.definition }));
    }
    let Some(name) = occurrence.token.as_ref().and_then(|token| token.parent()) else {
        // A macro replaces every later use of its name, and a parameter every one in its macro.
        let extent = match symbol {
            Symbol::Macro { .. } => TextRange::up_to(TextSize::of(source.lexed.text())),
            _ => source.directive_at(offset).map_or(occurrence.span.range, |directive| directive.range),
        };
        let mut words =
            source.lexed.tokens().iter().filter(|it| it.kind == K::Ident && extent.contains_range(it.range));
        return words
            .find(|word| new == source.text(word.range))
            .map_or(Ok(()), |word| Err(in_use(db, new, source.span(word.range))));
    };
    if let Some(member) = name.parent().and_then(ast::Expr::cast).filter(|expr| expr.kind() == K::MemberExpr) {
        let receiver =
            member.operands().next().and_then(|base| source.type_of(base.syntax())).zip(source.def_around(&name));
        let rival = receiver.and_then(|(ty, within)| Env::of(db, within).members(db, ty, new).first());
        return rival.map_or(Ok(()), |rival| Err(clash(db, new, Symbol::Decl(rival.decl))));
    }
    let is_global = symbol
        .def()
        .is_some_and(|def| def.container(db).is_none_or(|it| is_buffer_contents(db, it) || it.is_unscoped_enum(db)));
    let is_nearer = |rival: &Symbol| is_global || (symbol.def().is_some() && rival.def().is_none());
    if let Some(rival) = scope::resolve(source, &name, new).into_iter().find(is_nearer) {
        return Err(clash(db, new, rival));
    }
    if is_global || name.kind() != K::Name {
        return Ok(());
    }
    // A local or a member may hide something, as long as nothing in its scope uses that.
    let mut names =
        scope_of(&name).descendants().filter_map(ast::Name::cast).filter(|it| it.with_text(|text| new == text));
    let is_rival = |other: &ast::Name| match other.syntax().parent().map(|parent| parent.kind()) {
        Some(K::MemberExpr | K::Attribute) => false,
        _ => symbol.def().is_none() || source.classify_name(other.syntax()).is_some_and(|it| it.def().is_some()),
    };
    names.find(is_rival).map_or(Ok(()), |other| Err(in_use(db, new, source.span(source.range_of(other.syntax())))))
}

/// The node in which what `name` declares is visible.
fn scope_of(name: &SyntaxNode) -> SyntaxNode {
    let scope = name.ancestors().find_map(|node| match node.kind() {
        K::ParamList | K::LetCondition | K::MemberList => node.parent(),
        K::GenericParamList => node.ancestors().find(|outer| ast::Decl::can_cast(outer.kind())),
        // A function's parameters share the scope of its outermost block.
        K::BlockStmt => node.parent().filter(|outer| ast::Decl::can_cast(outer.kind())).or(Some(node)),
        K::ForStmt | K::CompileTimeForStmt | K::LabeledStmt => Some(node),
        _ => None,
    });
    scope.unwrap_or_else(|| name.clone())
}

fn clash(db: &dyn Db, new: Name, rival: Symbol) -> String {
    match rival.span(db) {
        _ if rival.is_library(db) => format!("The standard library already declares `{new}`."),
        Some(span) => format!("`{new}` is already declared at {}.", place(db, span)),
        None => format!("`{new}` is a predefined macro."),
    }
}

fn in_use(db: &dyn Db, new: Name, at: Span) -> String {
    format!("`{new}` already means something else at {}.", place(db, at))
}

fn place(db: &dyn Db, span: Span) -> String {
    format!("{}:{}", Symbol::File(span.file).name(db), span.file.lexed(db).line_of(span.range.start()))
}
