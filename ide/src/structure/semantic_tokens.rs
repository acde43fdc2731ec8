//! Semantic tokens: the kind of every name. Keywords, literals and comments are left to the editor's grammar.

use hir::def::{DefKind, KnownAttribute, Modifiers};
use hir::{Db, Inclusion};
use syntax::{SyntaxKind as K, TextRange};

use super::nodes_in;
use crate::SymbolKind;
use crate::base::directive::Directive;
use crate::base::source::SourceView;
use crate::base::symbol::{Symbol, is_constant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SemanticToken {
    pub range: TextRange,
    pub kind: SymbolKind,
    pub modifiers: TokenModifiers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TokenModifiers {
    pub is_declaration: bool,
    /// Declared with `const`, `let` or `uniform`.
    pub is_readonly: bool,
    pub is_static: bool,
    pub is_library: bool,
    pub is_deprecated: bool,
}

/// Those that touch `range`, in order and without overlap.
pub fn semantic_tokens(db: &dyn Db, inclusion: Inclusion, range: TextRange) -> Vec<SemanticToken> {
    let mut tokens: Vec<_> = SourceView::new(db, inclusion).programs().flat_map(|it| tokens_of(it, range)).collect();
    tokens.sort_by_key(|token| token.range.start());
    tokens.dedup_by_key(|token| token.range.start());
    tokens
}

fn tokens_of(source: SourceView<'_>, range: TextRange) -> Vec<SemanticToken> {
    let db = source.db;
    let plain = |kind| move |range| SemanticToken { range, kind, modifiers: TokenModifiers::default() };
    let mut tokens: Vec<_> =
        source.parse.macro_uses().iter().map(|usage| usage.name).map(plain(SymbolKind::Macro)).collect();
    for directive in Directive::all(source.lexed) {
        let modifiers = TokenModifiers { is_declaration: true, ..TokenModifiers::default() };
        tokens.extend(directive.defined_name().map(|range| SemanticToken {
            range,
            kind: SymbolKind::Macro,
            modifiers,
        }));
        let is_parameter = |&word: &TextRange| directive.parameters().any(|it| source.text(it) == source.text(word));
        tokens.extend(
            directive.operands.iter().map(|it| it.range).filter(is_parameter).map(plain(SymbolKind::Parameter)),
        );
    }
    for node in
        nodes_in(source, range).filter(|it| matches!(it.kind(), K::Name | K::NameRef | K::Semantic | K::ModulePath))
    {
        let words = syntax::ast::own_tokens(&node)
            .filter(|it| it.kind() == K::Ident && source.is_written_here(it.text_range()));
        tokens.extend(words.filter_map(|word| {
            let range = source.range_of_token(&word);
            match node.kind() {
                K::ModulePath => Some(plain(SymbolKind::Namespace)(range)),
                _ if node.parent().is_some_and(|it| it.kind() == K::Attribute) => {
                    Some(plain(SymbolKind::Attribute)(range))
                }
                kind => {
                    let symbol = *source.classify(&word).first()?;
                    Some(SemanticToken {
                        range,
                        kind: kind_of(db, symbol),
                        modifiers: modifiers(db, symbol, kind == K::Name),
                    })
                }
            }
        }));
    }
    tokens.retain(|token| token.range.intersect(range).is_some() && token.kind != SymbolKind::Keyword);
    tokens.sort_by_key(|token| token.range.start());
    tokens.dedup_by(|later, earlier| later.range.start() < earlier.range.end());
    tokens
}

fn kind_of(db: &dyn Db, symbol: Symbol) -> SymbolKind {
    match symbol.def() {
        // A `cbuffer` is a variable, but is declared like a type.
        Some(def) if def.kind(db) == DefKind::Variable && def.modifiers(db).contains(Modifiers::TRANSPARENT) => {
            SymbolKind::Struct
        }
        _ => symbol.kind(db),
    }
}

fn modifiers(db: &dyn Db, symbol: Symbol, is_declaration: bool) -> TokenModifiers {
    let modifiers = match symbol {
        Symbol::Decl(decl) => decl.def.modifiers(db),
        Symbol::Local(local) => local.data(db).map(|local| local.decorations.modifiers).unwrap_or_default(),
        _ => Modifiers::empty(),
    };
    TokenModifiers {
        is_declaration,
        is_readonly: is_constant(modifiers)
            || modifiers.contains(Modifiers::UNIFORM)
            || symbol.kind(db) == SymbolKind::Constant,
        is_static: modifiers.contains(Modifiers::STATIC),
        is_library: symbol.is_library(db),
        is_deprecated: symbol.def().is_some_and(|def| def.has_attribute(db, KnownAttribute::Deprecated)),
    }
}
