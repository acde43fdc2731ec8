//! Spelling: types as they can be written at a place, and names that are free there.

use hir::Name;
use hir::def::Modifiers;
use hir::env::Env;
use hir::ty::{Scalar, Ty, TyKind};
use syntax::ast::{self, AstNode};
use syntax::{Lexed, SyntaxKind as K, SyntaxNode};

use crate::base::scope;
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::base::words::is_reserved;

/// How `ty` is written at `node`, unless some part of it has no name there.
pub(crate) fn spell(source: SourceView<'_>, node: &SyntaxNode, ty: Ty) -> Option<String> {
    let (db, within) = (source.db, source.def_around(node));
    let means = |name: Name, test: &dyn Fn(Symbol) -> bool| {
        scope::resolve(source, node, name).first().is_some_and(|&it| test(it))
    };
    let mut is_nameless = |part: Ty| match part.kind() {
        TyKind::Struct(decl) | TyKind::Enum(decl) if !decl.def.is_library(db) => {
            let outermost = decl.def.pattern(db).ancestors(db).last().unwrap_or(decl.def);
            let is_same = |symbol: Symbol| {
                symbol.def().is_some_and(|def| {
                    def.pattern(db) == outermost
                        || (!def.kind(db).is_type() && def.kind(db) == outermost.kind(db) && outermost != decl.def)
                })
            };
            !hir::lookup::is_visible(db, decl.def, source.module(), within) || !means(outermost.name(db), &is_same)
        }
        TyKind::Void | TyKind::Scalar(_) | TyKind::Vector { .. } | TyKind::Matrix { .. } | TyKind::Int(_) => false,
        TyKind::Struct(_) | TyKind::Enum(_) | TyKind::Param(_) | TyKind::Associated(_) | TyKind::Differential(_) => {
            false
        }
        TyKind::Constant(_) | TyKind::Pack(_) => false,
        // Dialects differ in the order of the lengths of `T[2][3]`.
        TyKind::Array { element, count } => count.is_none() || matches!(element.kind(), TyKind::Array { .. }),
        _ => true,
    };
    let text = source.show(ty.unordered()).replace('.', source.dialect().idioms().scope_separator);

    // Each path has to start with a name that means a type or a constant here.
    let lexed = Lexed::new(text.as_str());
    let mut previous = K::Whitespace;
    let is_resolved = lexed.tokens().iter().all(|token| {
        let (word, is_member) = (&text[token.range], matches!(previous, K::Dot | K::ColonColon));
        previous = token.kind;
        match token.kind {
            K::Ident if word.starts_with('_') => false,
            K::Ident if is_member || matches!(word, "void" | "This" | "true" | "false") => true,
            K::Ident => means(Name::new(word), &|it| !matches!(it, Symbol::Local(_))) || is_in_prelude(source, word),
            kind => kind != K::LBrace && kind != K::Ellipsis,
        }
    });
    (is_resolved && !ty.contains(&mut is_nameless)).then_some(text)
}

pub(crate) fn is_in_prelude(source: SourceView<'_>, name: &str) -> bool {
    hir::lookup::prelude_declarations(source.db, source.module()).iter().any(|def| def.name(source.db) == name)
}

/// As [`spell`], for the declaration of a new variable. Where precision can be low by default, it asks for the highest.
pub(crate) fn spell_variable(source: SourceView<'_>, node: &SyntaxNode, ty: Ty) -> Option<String> {
    let has_precision = matches!(ty.element().as_scalar(), Some(Scalar::Float | Scalar::Int | Scalar::UInt));
    let precision = if has_precision && source.module().profile(source.db).is_es() { "highp " } else { "" };
    Some(format!("{precision}{}", spell(source, node, ty)?))
}

/// Whether any variable can hold a copy of a value of this type, which is no array.
pub(crate) fn is_plain_data(source: SourceView<'_>, node: &SyntaxNode, ty: Ty) -> bool {
    let Some(within) = source.def_around(node) else { return false };
    !matches!(ty.kind(), TyKind::Array { .. })
        && holds_plain_data(source, Env::of(source.db, within), ty, MAX_STRUCT_DEPTH)
}

const MAX_STRUCT_DEPTH: u8 = 6;

fn holds_plain_data(source: SourceView<'_>, env: Env, ty: Ty, depth: u8) -> bool {
    let db = source.db;
    match ty.element().kind() {
        TyKind::Scalar(Scalar::Bool | Scalar::Int | Scalar::UInt | Scalar::Float)
        | TyKind::Enum(_)
        | TyKind::Param(_) => true,
        // An extension can allow the other sizes in buffers alone.
        TyKind::Scalar(_) => source.module().profile(db).has("GL_EXT_shader_explicit_arithmetic_types*"),
        TyKind::Array { element, count } => count.is_some() && holds_plain_data(source, env, element, depth),
        TyKind::Struct(decl) if depth > 0 && !decl.def.is_library(db) => {
            !decl.def.modifiers(db).contains(Modifiers::CLASS)
                && env.fields(db, ty).iter().all(|field| holds_plain_data(source, env, field.ty, depth - 1))
        }
        _ => false,
    }
}

/// `stem`, with a number if that is needed for it to mean nothing at `node` and to occur nowhere in `scope`.
pub(crate) fn fresh_name(source: SourceView<'_>, node: &SyntaxNode, scope: &SyntaxNode, stem: &str) -> String {
    let offset = source.range_of(node).start();
    // The tree has what macros expand to, and the text has what is inactive.
    let in_tree = scope.descendants_with_tokens().filter_map(|it| it.into_token()).map(|it| it.text().to_owned());
    let in_text = source.raw_tokens_in(source.range_of(scope)).map(|token| source.text(token.range).to_owned());
    let taken: Vec<_> = in_tree.chain(in_text).filter(|word| word.starts_with(stem)).collect();
    let is_free = |name: &String| {
        !is_keyword(source, name)
            && !taken.contains(name)
            && source.inclusion.macro_at(source.db, offset, name).is_none()
            && scope::resolve(source, node, Name::new(name)).is_empty()
            && !is_in_prelude(source, name)
    };
    let numbered = (2..).map(|number| format!("{stem}{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}

pub(crate) fn is_keyword(source: SourceView<'_>, word: &str) -> bool {
    let rules = source.dialect().rules();
    is_reserved(word)
        || rules.vocabulary.is_plain_modifier(word)
        || (rules.grammar.has_qualifiers && dialect::reservation(word).is_some())
}

/// The variable, field or function that `expr` ends in, as a start for the name of something that holds its value.
pub(crate) fn name_in(expr: &ast::Expr) -> Option<String> {
    let base = |it: &ast::Expr| it.operands().next().filter(|_| matches!(it.kind(), K::IndexExpr | K::ParenExpr));
    let named = std::iter::successors(Some(expr.clone()), base).last()?;
    Some(named.name()?.syntax().to_string().trim().to_owned())
}
