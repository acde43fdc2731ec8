//! The grammar of functions, constructors, subscripts, properties and accessors.

use super::cursor::{Binding, Parser};
use crate::SyntaxKind::*;

impl Parser<'_> {
    /// A function from its name on.
    pub(super) fn named_function(&mut self, is_template: bool, is_modern: bool) {
        self.name(Binding::Function);
        self.scoped(|p| {
            p.generics_after_name(is_template);
            p.signature(is_modern);
            p.function_body();
        });
    }

    pub(super) fn constructor(&mut self) {
        self.optional_generic_params();
        self.signature(false);
        self.function_body();
    }

    pub(super) fn subscript(&mut self) {
        self.optional_generic_params();
        self.signature(false);
        self.accessor_list();
    }

    pub(super) fn function_extension(&mut self) {
        self.optional_generic_params();
        if self.at(Ident) && self.nth(1) == LParen {
            self.builtin_expr();
        } else {
            self.expected("`fwd_diff`, `bwd_diff` or `__apply`");
        }
        self.signature(true);
        self.function_body();
    }

    pub(super) fn property(&mut self) {
        if self.nth(1) != Colon {
            self.type_expr();
        }
        self.node(Declarator, |p| {
            p.declarator_name(Binding::Value);
            p.optional_type_annotation();
        });
        self.accessor_list();
    }

    fn signature(&mut self, is_modern: bool) {
        self.param_list(is_modern);
        if self.grammar.has_array_suffix_on_functions && !self.starts_line(0) {
            self.array_suffixes();
        }
        loop {
            match (self.current(), self.word(0)) {
                (Arrow, _) => self.result_type(),
                (Colon, _) if self.grammar.has_semantics => self.semantics(),
                (LBracket, _) if self.grammar.has_qualifiers && !self.starts_line(0) => self.attribute_list(),
                (_, "where") => self.where_clauses(),
                (_, "throws") => self.node(ThrowsClause, |p| {
                    p.keyword();
                    p.type_expr();
                }),
                (_, "const") if matches!(self.nth(1), LBrace | Semicolon) => self.keyword(),
                _ => return,
            }
        }
    }

    fn function_body(&mut self) {
        if !matches!(self.current(), LBrace | Semicolon) {
            self.expected("`{` or `;`");
            self.skip_until(|p| matches!(p.current(), LBrace | Semicolon) || p.starts_line(0));
        }
        if self.at(LBrace) {
            self.body_block();
        } else {
            self.eat(Semicolon);
        }
    }

    /// In a modern list, a lone word is a parameter's name; elsewhere it is its type.
    pub(super) fn param_list(&mut self, is_modern: bool) {
        self.node(ParamList, |p| {
            p.parenthesized(|p| {
                if p.word(0) == "void" && p.nth(1) == RParen {
                    p.keyword();
                } else {
                    p.terminated(RParen, |p| p.param(is_modern));
                }
            });
        });
    }

    fn param(&mut self, is_modern: bool) {
        if !matches!(self.current(), Ident | ColonColon | LBracket) {
            return self.expected("a parameter");
        }
        self.node(Param, |p| {
            p.modifier_list();
            if p.at(Ident)
                && (p.nth(1) == Colon && p.grammar.has_semantics
                    || is_modern && matches!(p.nth(1), Comma | RParen | Eq))
            {
                return p.modern_declarator();
            }
            p.type_expr();
            p.trailing_modifiers();
            if matches!(p.current(), Ident | LParen | Colon | Eq) {
                p.node(Declarator, |p| {
                    if matches!(p.current(), Ident | LParen) {
                        p.declarator_name(Binding::Value);
                    }
                    p.semantics();
                    p.optional_initializer();
                });
            }
        });
    }

    pub(super) fn accessor_list(&mut self) {
        if !self.at(LBrace) {
            return self.expect_semicolon();
        }
        self.node(AccessorList, |p| {
            p.bump();
            p.sequence("`get`, `set` or `ref`", |_| false, Self::accessor);
            p.expect_closing_brace();
        });
    }

    fn accessor(&mut self) {
        if self.eat(Semicolon) {
            return;
        }
        let mark = self.mark();
        self.modifier_list();
        if matches!(self.word(0), "get" | "set" | "ref") {
            self.keyword();
            self.scoped(|p| {
                if p.at(LParen) {
                    p.param_list(true);
                }
                // Only the accessors of a `semantic` have a type.
                p.optional_type_annotation();
                p.function_body();
            });
            self.close(mark, AccessorDecl);
        } else if self.consumed_since(mark) {
            self.expected("`get`, `set` or `ref`");
            self.close(mark, Error);
        }
    }
}
