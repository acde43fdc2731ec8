//! The grammar of declarations that qualifiers introduce: interface blocks, defaults and requalified names.

use dialect::WordKind;

use super::cursor::{Binding, Parser};
use crate::SyntaxKind::{self, *};

impl Parser<'_> {
    /// Whether the word at the cursor is a qualifier, and not a variable or type of the same name.
    pub(super) fn at_qualifier(&self) -> bool {
        let word = self.word(0);
        if self.words.is(word, WordKind::ModifierWithArguments) || self.words.is(word, WordKind::OpaqueModifier) {
            return matches!(self.nth(1), LParen | Ident) && self.binding(0).is_none();
        }
        self.words.is_plain_modifier(word)
            && match self.nth(1) {
                Ident => self.binding(0) != Some(Binding::Type),
                Semicolon | LBracket => self.follows_qualifier() && self.binding(0).is_none(),
                _ => false,
            }
    }

    fn follows_qualifier(&self) -> bool {
        let previous = self.pos.checked_sub(1).and_then(|index| self.tokens.get(index));
        previous.is_some_and(|token| token.kind == RParen || self.words.is_plain_modifier(token.text))
    }

    /// What follows the qualifiers, if that is no variable, function or struct.
    pub(super) fn qualified_declaration(&mut self, is_qualified: bool) -> Option<SyntaxKind> {
        // Where other declarations can have modifiers too, only a qualifier right before it starts one of these.
        let is_qualified = is_qualified && (self.grammar.keywords.is_some() || self.follows_qualifier());
        match (self.current(), self.nth(1)) {
            (Semicolon, _) if is_qualified => {}
            (Ident, Ident) if self.word(0) == "precision" => {
                self.keyword();
                self.modifier_list();
                self.type_expr();
            }
            (Ident, LBrace) if is_qualified && self.word(0) != "struct" => {
                self.interface_block();
                return Some(BufferDecl);
            }
            (Ident, Semicolon | Comma) if is_qualified => self.separated(Self::name_expr),
            _ if self.grammar.keywords.is_some()
                && self.after_type(0).is_some_and(|end| self.nth(end) == Semicolon) =>
            {
                self.type_expr()
            }
            _ => return None,
        }
        self.expect_semicolon();
        Some(QualifierDecl)
    }

    fn interface_block(&mut self) {
        self.node(Name, Self::bump);
        self.member_list();
        let needs_semicolon = self.grammar.ends_types_with_semicolon;
        let has_name = needs_semicolon || matches!(self.nth(1), Semicolon | LBracket);
        if has_name && self.at(Ident) && !self.at_new_statement(0) && !self.at_qualifier() {
            self.node(Declarator, |p| p.declarator_name(Binding::Value));
        }
        if !self.eat(Semicolon) && needs_semicolon {
            self.expect_semicolon();
        }
    }
}
