//! The grammar of modifiers, attributes and semantics.

use diagnostics::codes;

use super::cursor::Parser;
use crate::SyntaxKind::*;

impl Parser<'_> {
    /// Everything before a declaration or statement. Returns whether that includes a `template<...>`.
    pub(super) fn modifier_list(&mut self) -> bool {
        let mark = self.mark();
        let mut is_template = false;
        loop {
            if self.at(LBracket) {
                self.attribute_list();
            } else if self.at_template_head() {
                is_template = true;
                self.template_head();
            } else if self.word(0) == "__generic" && self.nth(1) == Lt {
                self.keyword();
                self.generic_param_list();
            } else if self.at_modifier() {
                self.modifier();
            } else {
                break;
            }
        }
        if self.consumed_since(mark) {
            self.close(mark, ModifierList);
        }
        is_template
    }

    /// The `const` of `float const x`.
    pub(super) fn trailing_modifiers(&mut self) {
        let at_modifier = |p: &Self| {
            let is_followed = p.nth(1) == Ident || p.word(0) == "const" && matches!(p.nth(1), Comma | RParen);
            is_followed && p.words.is_plain_modifier(p.word(0)) && !p.starts_line(0) && !p.starts_line(1)
        };
        if self.grammar.has_trailing_modifiers && at_modifier(self) {
            self.node(ModifierList, |p| {
                while at_modifier(p) {
                    p.modifier();
                }
            });
        }
    }

    pub(super) fn modifier(&mut self) {
        self.node(Modifier, |p| {
            let is_opaque = p.words.is(p.word(0), dialect::WordKind::OpaqueModifier);
            p.keyword();
            if p.at(LParen) && is_opaque {
                p.node(Ignored, Self::bump_tree);
            } else if p.at(LParen) {
                p.arg_list();
            }
        });
    }

    pub(super) fn attribute_list(&mut self) {
        fn attributes(p: &mut Parser<'_>) {
            p.attribute();
            while p.eat(Comma) || p.at(Ident) && !p.starts_line(0) {
                p.attribute();
            }
        }
        self.node(AttributeList, |p| {
            p.bracketed(RBracket, |p| if p.at(LBracket) { p.bracketed(RBracket, attributes) } else { attributes(p) });
        });
    }

    fn attribute(&mut self) {
        self.node(Attribute, |p| {
            p.eat(ColonColon);
            p.name_ref();
            while p.eat(ColonColon) {
                p.name_ref();
            }
            if p.at(LParen) {
                p.arg_list();
            }
        });
    }

    /// Any number of `: NAME`, `: register(t0)` and `: 3`, and an effect file's annotations.
    pub(super) fn semantics(&mut self) {
        if !self.grammar.has_semantics {
            return;
        }
        while self.at(Colon) {
            let is_computed = self.grammar.has_computed_bit_widths;
            if self.nth(1) == IntLiteral || is_computed && (self.nth(1) == LParen || self.word(1) == "sizeof") {
                self.node(BitWidth, |p| {
                    p.bump();
                    if is_computed { p.conditional_expr() } else { p.node(LiteralExpr, Self::bump) }
                });
                continue;
            }
            self.node(Semantic, |p| {
                p.bump();
                if p.at_new_statement(0) || !p.eat(Ident) {
                    p.expected("a semantic");
                } else if p.at(LParen) {
                    if (1..p.after_group(0).unwrap_or(0))
                        .any(|index| p.nth(index) == Comma && p.nth(index + 1) != Ident)
                    {
                        p.error(
                            codes::UNEXPECTED_TOKEN,
                            "only names such as `t0` and `space1` can stand in these brackets",
                        );
                    }
                    p.arg_list();
                }
            });
        }
        if let Some(length) = self.after_annotations(0) {
            self.node(Ignored, |p| (0..length).for_each(|_| p.bump()));
        }
    }
}
