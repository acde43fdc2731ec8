//! The site of the cursor: whether a name is being declared there, and else what can start there.
//!
//! The parser reads an unfinished `uint* count` as a product, and `void f<T` as the start of `T N`. So the tokens before
//! the word decide, and the tree only where they cannot.

use dialect::WordKind;
use syntax::ast::{self, AstNode};
use syntax::{RawToken, SyntaxKind as K, SyntaxNode, SyntaxToken};

use super::{List, MAX_UNPARSED_TOKENS};
use crate::base::symbol::Symbol;
use crate::base::words;

/// What can start at the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// A declaration outside a body, or its type after modifiers.
    Type,
    Statement,
    Expression,
    Member,
    /// A word of a fixed list, such as an attribute or a directive.
    Word,
}

/// Words that a name or a type can follow without being declared.
#[rustfmt::skip]
const LEADING_KEYWORDS: &[&str] = &[
    "return", "else", "do", "case", "break", "throw", "defer", "try", "new", "is", "as", "each", "expand", "no_diff",
    "sizeof", "where", "optional", "throws", "typedef", "using", "extension", "property", "precision", "unsigned",
    "operator", "__exported",
];

/// How many tokens a list of generic arguments or an array's length is taken to have at most.
const MAX_TYPE_TOKENS: usize = 64;

impl List<'_> {
    /// Whether the word can only be a new name.
    pub(super) fn is_new_name(&self) -> bool {
        let is_parsed_so = self.word_node().is_some_and(|node| node.kind() == K::Name);
        (is_parsed_so && !self.may_be_new_name()) || self.follows_type() || self.starts_generic_parameter()
    }

    /// Whether the word can be a new name as well as a known one.
    pub(super) fn may_be_new_name(&self) -> bool {
        // A label, or a half-typed `default`.
        if self.word_node().and_then(|name| name.parent()).is_some_and(|it| it.kind() == K::LabeledStmt) {
            return true;
        }
        let Some(previous) = self.tree_token_before() else { return false };
        let Some(holder) = previous.parent() else { return false };
        let owner = holder.parent();
        match (previous.kind(), holder.kind(), owner.as_ref().map(SyntaxNode::kind)) {
            // `func f(name : Type)` and `register(t0)`.
            (K::LParen | K::Comma, K::ParamList, _) => owner.is_some_and(|it| ast::has_keyword(&it, "func")),
            (K::LParen | K::Comma, K::ArgList, Some(K::Semantic)) => true,
            _ => self.may_name_block(&previous),
        }
    }

    /// `uniform Name {` starts as `uniform Type name;` does.
    fn may_name_block(&self, previous: &SyntaxToken) -> bool {
        let is_storage = matches!(previous.text(), "uniform" | "buffer" | "in" | "out" | "shared")
            || previous.text().ends_with("EXT");
        is_storage
            && self.source.dialect().rules().grammar.has_qualifiers
            && !previous.parent_ancestors().any(|it| matches!(it.kind(), K::ParamList | K::BlockStmt | K::MemberList))
            && self.next_on_line().is_none_or(|next| next.kind != K::Ident)
    }

    /// Whether a whole type, or a word such as `struct` or `let`, stands right before the word on its line.
    fn follows_type(&self) -> bool {
        let source = self.source;
        let start = self.result.range.start();
        let is_on_line = |it: RawToken| !source.text(it.range.cover_offset(start)).contains(['\n', '\r']);
        let Some(previous) = self.previous.filter(|&it| is_on_line(it)) else { return false };
        if previous.kind == K::Ident {
            return self.ends_declaration_head(previous);
        }
        if previous.kind == K::RBrace {
            let closed = source.token(previous.range.start()).and_then(|it| it.parent());
            return closed.is_some_and(|it| it.kind() == K::MemberList)
                && self.next_on_line().is_none_or(|it| it.kind != K::Ident);
        }

        // Passes over `*`, `<...>` and `[...]` to the name that they apply to.
        let mut depth = 0_usize;
        for token in source.raw_tokens_before(start).take(MAX_TYPE_TOKENS) {
            match token.kind {
                K::Gt | K::RBracket => depth += 1,
                K::Shr => depth += 2,
                K::Lt | K::LBracket if depth > 0 => depth -= 1,
                K::Star => {}
                K::Ident if depth == 0 => return self.names_type(*token),
                K::Semicolon | K::LBrace | K::RBrace => return false,
                _ if depth == 0 => return false,
                _ => {}
            }
        }
        false
    }

    fn ends_declaration_head(&self, word: RawToken) -> bool {
        let (source, text) = (self.source, self.source.text(word.range));
        let vocabulary = source.dialect().rules().vocabulary;
        let is_modifier = vocabulary.is_plain_modifier(text)
            || vocabulary.is(text, WordKind::ModifierWithArguments)
            || words::MODIFIERS.contains(&text)
            || words::DIRECTIONS.contains(&text);
        // A macro can stand for a modifier as well as for a type, and the parser has seen which.
        let is_macro = source.inclusion.macro_at(source.db, word.range.start(), text).is_some();
        let is_using = text == "namespace"
            && source.raw_tokens_before(word.range.start()).next().is_some_and(|it| source.text(it.range) == "using");
        !(is_modifier || is_macro || is_using || LEADING_KEYWORDS.contains(&text))
    }

    /// An unknown name counts where it starts a statement, since a product would be of no use there.
    fn names_type(&self, name: RawToken) -> bool {
        let (source, db) = (self.source, self.source.db);
        match source.name_at(name.range.start()).filter(|it| it.range == name.range).map(|it| it.symbol()) {
            Some(Symbol::Decl(decl)) => decl.def.kind(db).is_type(),
            Some(Symbol::GenericParam(param)) => !param.is_value,
            Some(Symbol::Builtin { name, .. }) => matches!(name.as_str(), "void" | "This"),
            Some(_) => false,
            None => {
                let statement = source
                    .token(name.range.start())
                    .filter(|it| it.kind() == K::Ident)
                    .and_then(|token| token.parent_ancestors().find(|it| ast::Stmt::can_cast(it.kind())));
                self.previous.is_some_and(|it| it.kind == K::Star)
                    && statement.is_some_and(|it| source.range_of(&it).start() == name.range.start())
            }
        }
    }

    /// In a template's list, a parameter starts with `typename` or with its type.
    fn starts_generic_parameter(&self) -> bool {
        let previous = self.tree_token_before().filter(|it| matches!(it.kind(), K::Lt | K::Comma));
        let Some(list) = previous.and_then(|it| it.parent()).filter(|it| it.kind() == K::GenericParamList) else {
            return false;
        };
        let word = self.source.raw_tokens_before(self.source.range_of(&list).start()).next();
        word.is_none_or(|word| self.source.text(word.range) != "template")
    }

    /// For a name that is no member. `has_values` says that the cursor is where expressions are.
    pub(super) fn slot_of_name(&self, has_values: bool) -> Slot {
        let previous = self.tree_token_before().filter(|_| has_values);
        let Some((previous, holder)) = previous.and_then(|it| Some((it.kind(), it.parent()?))) else {
            return Slot::Type;
        };
        match (previous, holder.kind()) {
            (_, K::Modifier | K::ParamList | K::TypeAnnotation | K::GenericArgList) if previous != K::RParen => {
                Slot::Type
            }
            (K::Semicolon, K::ForStmt) => Slot::Expression,
            (K::Semicolon, _) if is_in_loop_head(&holder) => Slot::Expression,
            (K::LParen, K::ForStmt) => Slot::Type,
            (K::LBrace | K::RBrace, K::InitListExpr) => Slot::Expression,
            (K::Semicolon | K::LBrace | K::RBrace, _)
            | (K::RParen, K::IfStmt | K::ForStmt | K::WhileStmt | K::CompileTimeForStmt)
            | (K::RBracket, K::AttributeList)
            | (K::Colon, K::CaseLabel | K::LabeledStmt)
            | (K::Keyword, K::ElseClause | K::DoWhileStmt | K::DeferStmt) => Slot::Statement,
            // The line above lacks its `;`.
            (K::RParen | K::RBracket | K::Ident, _) | (_, K::LiteralExpr) if self.starts_line() => Slot::Statement,
            _ => Slot::Expression,
        }
    }

    fn starts_line(&self) -> bool {
        self.word.is_none_or(|word| word.starts_line)
    }

    /// The last token before the word that the parser has seen.
    pub(super) fn tree_token_before(&self) -> Option<SyntaxToken> {
        let before = self.source.raw_tokens_before(self.result.range.start());
        before.take(MAX_UNPARSED_TOKENS).find_map(|token| self.source.token(token.range.start()))
    }

    /// The token after the word, if it is on the same line.
    pub(super) fn next_on_line(&self) -> Option<RawToken> {
        let end = self.word.map_or(self.position.offset, |word| word.range.end());
        self.source.raw_tokens_after(end).next().filter(|token| !token.starts_line).copied()
    }
}

/// Whether `node` is, or is the declaration of, the first statement in the parentheses of a `for`.
fn is_in_loop_head(node: &SyntaxNode) -> bool {
    node.ancestors().take(2).any(|it| {
        it.parent().is_some_and(|it| it.kind() == K::ForStmt)
            && it.prev_sibling().is_none_or(|it| it.kind() == K::ModifierList)
    })
}
