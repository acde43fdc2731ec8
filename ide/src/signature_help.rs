//! Signature help: the overloads of the call that is being typed.
//!
//! The call is found from the raw tokens, so that it need not be closed, and may be a macro's or a generic's.

use hir::decl::Parameter;
use hir::def::{DefId, DefKind};
use hir::env::Env;
use hir::ty::{DeclRef, Ty, TyKind};
use hir::{Db, Name};
use syntax::ast::{self, AstNode};
use syntax::{RawToken, SyntaxKind as K, SyntaxNode, TextSize};

use crate::base::source::SourceView;
use crate::base::symbol::{Symbol, takes_arguments};
use crate::present::describe::{attribute_label, documentation};
use crate::present::docs;
use crate::present::signature::signature_of;
use crate::{Label, Markup, Position};

#[derive(Debug)]
pub struct SignatureHelp {
    /// Never empty.
    pub signatures: Vec<Signature>,
    pub active: usize,
}

#[derive(Debug)]
pub struct Signature {
    pub label: Label,
    /// Past the last where there are too many arguments.
    pub active_parameter: usize,
    pub docs: Option<Markup>,
    /// One for each of the label's parameters.
    pub parameter_docs: Vec<Option<Markup>>,
}

/// How far back an opening bracket is looked for.
const MAX_TOKENS: usize = 2000;

pub fn signature_help(db: &dyn Db, position: Position) -> Option<SignatureHelp> {
    let source = SourceView::at(db, position);
    open_lists(source, position.offset).into_iter().find_map(|(opener, argument)| match opener.kind {
        K::Lt => generic_help(source, opener, argument),
        _ => macro_help(source, opener, argument).or_else(|| call_help(source, opener, argument)),
    })
}

/// The parameter for the argument that starts after `offset`.
pub(crate) fn expected_argument(source: SourceView<'_>, offset: TextSize) -> Option<Parameter> {
    let (opener, argument) = open_lists(source, offset).into_iter().find(|(opener, _)| opener.kind == K::LParen)?;
    let call = source.token(opener.range.start())?.parent()?.parent()?;
    let (overloads, best) = overloads(source, &call, argument);
    signature_of(source.db, *overloads.get(best)?).params.get(argument).copied()
}

/// Each `(` and `<` of the statement that is still open at `offset`, innermost first, with the commas since it.
fn open_lists(source: SourceView<'_>, offset: TextSize) -> Vec<(RawToken, usize)> {
    let (mut lists, mut commas, mut depth, mut resume) = (Vec::new(), 0, 0_usize, offset);
    let parent = |token: &RawToken| source.token(token.range.end() - TextSize::new(1))?.parent();
    for token in source.raw_tokens_before(offset).take(MAX_TOKENS) {
        match token.kind {
            _ if token.range.start() >= resume => {}
            K::RParen | K::RBracket | K::RBrace => depth += 1,
            K::LParen | K::LBracket | K::LBrace if depth > 0 => depth -= 1,
            K::Semicolon if depth == 0 => break,
            _ if depth > 0 => {}
            K::LBrace if parent(token).is_none_or(|node| node.kind() != K::InitListExpr) => break,
            K::LParen => lists.push((*token, std::mem::take(&mut commas))),
            K::LBracket | K::LBrace => commas = 0,
            K::Comma => commas += 1,
            // It may be a comparison, in which case the commas belong to the list around it.
            K::Lt => lists.push((*token, commas)),
            K::Gt | K::Shr if token.range.end() <= offset => {
                let closed = parent(token).filter(|node| node.kind() == K::GenericArgList);
                resume = closed.map_or(resume, |list| source.range_of(&list).start());
            }
            _ => {}
        }
    }
    lists
}

fn signature(label: Label, active_parameter: usize, comment: Option<String>, names: &[Name]) -> Signature {
    let prose = |text: String| {
        let mut markup = Markup::default();
        markup.prose(&text);
        markup
    };
    let about = |index: usize| docs::of_parameter(comment.as_deref()?, names.get(index)?.as_str()).map(prose);
    let parameter_docs = (0..label.parameters.len()).map(about).collect();
    Signature { label, active_parameter, parameter_docs, docs: comment.as_deref().map(docs::render).map(prose) }
}

fn name_before(source: SourceView<'_>, opener: RawToken) -> Option<RawToken> {
    source.raw_tokens_before(opener.range.start()).next().filter(|token| token.kind == K::Ident).copied()
}

fn macro_help(source: SourceView<'_>, opener: RawToken, argument: usize) -> Option<SignatureHelp> {
    let name = name_before(source, opener)?.range;
    let called = source.inclusion.macro_at(source.db, name.start(), source.text(name))?;
    let parameters = called.parameters.as_ref()?;
    let spelled = parameters.iter().map(|parameter| if parameter == "__VA_ARGS__" { "..." } else { parameter });
    let label = Label::new(format!("{}(", called.name), spelled, ")");
    let active = if called.is_variadic { argument.min(parameters.len().saturating_sub(1)) } else { argument };
    let symbol = Symbol::Macro { name: Name::new(&called.name), definition: called.definition };
    let comment = documentation(source.db, symbol, source.inclusion);
    Some(SignatureHelp { signatures: vec![signature(label, active, comment, &[])], active: 0 })
}

fn generic_help(source: SourceView<'_>, opener: RawToken, argument: usize) -> Option<SignatureHelp> {
    let db = source.db;
    let named = source.name_at(name_before(source, opener)?.range.start())?;
    named.token.as_ref()?.parent().filter(|name| name.kind() == K::NameRef)?;
    let defs = named.symbols.iter().filter_map(|symbol| symbol.def());
    let generic: Vec<DefId> = defs.filter(|def| !def.item(db).generics.is_empty()).collect();
    let describe = |&def: &DefId| {
        let generics = &def.item(db).generics;
        let active =
            if generics.last().is_some_and(|it| it.is_pack) { argument.min(generics.len() - 1) } else { argument };
        signature(Label::of_generic(db, def), active, def.docs(db), &[])
    };
    let active = generic.iter().position(|def| argument < def.item(db).generics.len()).unwrap_or(0);
    (!generic.is_empty()).then(|| SignatureHelp { signatures: generic.iter().map(describe).collect(), active })
}

fn call_help(source: SourceView<'_>, opener: RawToken, argument: usize) -> Option<SignatureHelp> {
    let db = source.db;
    let call = source.token(opener.range.start())?.parent().filter(|list| list.kind() == K::ArgList)?.parent()?;
    let (overloads, mut active) = overloads(source, &call, argument);
    let modes = source.call(&call).map_or(&[][..], |info| &info.derivatives);
    let describe = |&decl: &DeclRef| {
        if let Some(within) = source.def_around(&call).filter(|_| !modes.is_empty()) {
            return signature(Label::of_derivative(db, within, decl, modes), argument, decl.def.docs(db), &[]);
        }
        let is_attribute = decl.def.kind(db) == DefKind::Attribute;
        let label = if is_attribute { attribute_label(db, decl.def) } else { Label::of_callable(db, decl) };
        let params = &decl.def.signature(db).params;
        let current = if takes_pack(db, decl) { argument.min(params.len() - 1) } else { argument };
        let names: Vec<_> = params.iter().map(|param| param.name).collect();
        signature(label, current, documentation(db, Symbol::Decl(decl), source.inclusion), &names)
    };
    let mut signatures: Vec<_> = overloads.iter().map(describe).collect();
    // What the library declares for every type, or for every vector, comes on top of what is built in.
    if overloads.iter().all(|decl| decl.def.is_library(db))
        && let Some(implicit) = implicit_constructor(source, &call, argument)
    {
        let is_settled = source.call(&call).is_some_and(|info| info.chosen.is_some()) && argument == 0;
        signatures.insert(0, implicit);
        active = if is_settled { active + 1 } else { 0 };
    }
    (!signatures.is_empty()).then_some(SignatureHelp { signatures, active })
}

fn takes_pack(db: &dyn Db, decl: DeclRef) -> bool {
    decl.def.signature(db).params.last().is_some_and(|param| param.ty.is_pack())
}

/// The name at the end of a call's callee, or that of an attribute.
fn callee_name(call: &SyntaxNode) -> Option<SyntaxNode> {
    let mut callee = if call.kind() == K::Attribute { call.clone() } else { call.first_child()? };
    while callee.kind() == K::GenericExpr {
        callee = callee.first_child()?;
    }
    callee.children().filter(|child| child.kind() == K::NameRef).last()
}

/// What a call or attribute could mean, and the index of what suits the arguments so far.
fn overloads(source: SourceView<'_>, call: &SyntaxNode, argument: usize) -> (Vec<DeclRef>, usize) {
    let db = source.db;
    let info = source.call(call);
    let mut overloads = info.map(|info| info.candidates.clone()).unwrap_or_default();
    if overloads.is_empty() {
        let symbols = callee_name(call).and_then(|name| name.last_token()).map(|token| source.classify(&token));
        overloads.extend(
            symbols.into_iter().flatten().filter_map(|it| if let Symbol::Decl(decl) = it { Some(decl) } else { None }),
        );
    }
    overloads.retain(|decl| takes_arguments(decl.def.kind(db)));
    let chosen = info.and_then(|info| info.chosen);
    for decl in &mut overloads {
        *decl = chosen.filter(|chosen| chosen.def == decl.def).unwrap_or(*decl);
    }
    let types = argument_types(source, call);
    // What inference chose for an unfinished call is a guess, or the overload that ends where the typing has got to.
    let chosen = chosen.filter(|_| argument < types.len().max(1) && types.iter().all(Option::is_some));
    let fitness = |decl: &DeclRef| {
        let params = signature_of(db, *decl).params;
        let has_room = argument < params.len().max(1) || takes_pack(db, *decl);
        let equal = params.iter().zip(&types).filter(|(param, ty)| Some(param.ty) == **ty).count();
        let is_alike = |(param, ty): &(&Parameter, &Option<Ty>)| ty.is_some_and(|ty| shape(ty) == shape(param.ty));
        let alike = params.iter().zip(&types).filter(is_alike).count();
        (has_room, Some(*decl) == chosen, types.len() <= params.len(), alike, equal)
    };
    // Of equals, the last is taken, so the search runs backwards.
    let best = (0..overloads.len()).rev().max_by_key(|&index| fitness(&overloads[index])).unwrap_or(0);
    (overloads, best)
}

/// Those of the arguments that are written so far, where they are known.
fn argument_types(source: SourceView<'_>, call: &SyntaxNode) -> Vec<Option<Ty>> {
    let list = call.children().find(|child| child.kind() == K::ArgList).and_then(ast::ArgList::cast);
    let args = list.iter().flat_map(ast::ArgList::args);
    args.map(|arg| source.type_of(arg.syntax()).filter(|ty| !ty.has_error())).collect()
}

/// Tells scalars, vectors and matrices apart, whatever their elements and even if their lengths are generic.
fn shape(ty: Ty) -> Option<std::mem::Discriminant<TyKind>> {
    ty.is_vector_or_matrix().then(|| std::mem::discriminant(&ty.kind()))
}

/// The parts of a vector: the vectors and scalars that are written so far, then one scalar for each component left.
fn vector_parts(source: SourceView<'_>, call: &SyntaxNode, element: Ty, count: usize) -> Option<Vec<String>> {
    let (mut letters, mut given, mut parts) =
        ("xyzw".get(..count)?, argument_types(source, call).into_iter(), Vec::new());
    while !letters.is_empty() {
        let width = match given.next().flatten().map(Ty::kind) {
            Some(TyKind::Vector { count, .. }) => usize::try_from(count.as_int()?).ok()?.clamp(1, letters.len()),
            _ => 1,
        };
        let ty = if width == 1 { element } else { Ty::vector(element, Ty::int_value(width as i128)) };
        parts.push(format!("{} {}", source.show(ty), &letters[..width]));
        letters = &letters[width..];
    }
    Some(parts)
}

/// The constructor of a vector, matrix or struct that takes one argument for each part, row or field.
fn implicit_constructor(source: SourceView<'_>, call: &SyntaxNode, argument: usize) -> Option<Signature> {
    let db = source.db;
    let symbol = source.classify_name(&callee_name(call)?)?;
    let def = symbol.def().filter(|def| def.kind(db).is_type())?;
    let ty = call.first_child().and_then(|callee| source.type_of(&callee)).or_else(|| symbol.ty(db))?;
    let parameters: Vec<String> = match ty.kind() {
        TyKind::Vector { element, count } => vector_parts(source, call, element, count.as_int()?.try_into().ok()?)?,
        TyKind::Matrix { element, rows, columns, .. } => {
            let row = Ty::vector(element, columns);
            let part = if source.dialect().rules().layout.indexes_matrices_by_column { "column" } else { "row" };
            (0..rows.as_int()?.min(4)).map(|index| format!("{} {part}{index}", source.show(row))).collect()
        }
        TyKind::Struct(decl) if !decl.def.is_library(db) => {
            let fields = Env::of(db, source.def_around(call)?).fields(db, ty).iter();
            fields.map(|field| format!("{} {}", source.show(field.ty), field.name).trim_end().to_owned()).collect()
        }
        _ => return None,
    };
    Some(signature(Label::new(format!("{}(", source.show(ty)), parameters, ")"), argument, def.docs(db), &[]))
}
