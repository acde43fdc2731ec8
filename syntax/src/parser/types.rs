//! The grammar of types: expressions in which `<` and `*` are not operators.

use dialect::WordKind;

use super::cursor::Parser;
use crate::SyntaxKind::*;

impl Parser<'_> {
    pub(super) fn type_expr(&mut self) {
        self.nested(|p| {
            let mark = p.mark();
            p.simple_type();
            // The `>>` that ends `<T : A & B<int>>` hides the end of the second type.
            while p.at(Amp) && (p.after_type(1).is_some() || p.in_angles && p.nth(2) == Lt) && p.link() {
                p.bump();
                p.simple_type();
                p.close(mark, BinaryExpr);
            }
        });
    }

    /// A type that is no conjunction.
    pub(super) fn simple_type(&mut self) {
        let mark = self.mark();
        if self.at_type_modifier() {
            while self.at_type_modifier() {
                self.modifier();
            }
            self.close(mark, ModifierList);
            self.type_expr();
            return self.close(mark, ModifiedType);
        }
        match (self.word(0), self.nth(1)) {
            ("each" | "expand", Ident | LParen) => {
                self.keyword();
                self.type_expr();
                return self.close(mark, PrefixExpr);
            }
            ("functype", LParen) => return self.function_type(),
            ("struct" | "class" | "enum", _) if !self.at_type_prefix(0) => {
                let kind = self.type_definition(false);
                return self.close(mark, kind);
            }
            (word, LParen) if self.words.is(word, WordKind::PackOperator) || word == "__func_as_type" => {
                self.builtin_expr()
            }
            (word, LParen) if self.words.is(word, WordKind::OpaqueType) => self.node(NameExpr, |p| {
                p.name_ref();
                p.node(Ignored, Self::bump_tree);
            }),
            _ if self.at(LParen) => self.node(ParenExpr, |p| p.bracketed(RParen, Self::type_expr)),
            _ if matches!(self.current(), Ident | ColonColon) => self.name_expr(),
            _ => return self.expected("a type"),
        }
        while matches!(self.current(), Lt | Dot | ColonColon | LBracket | Star)
            && !self.at_attribute_on_next_line()
            && self.link()
        {
            let kind = match self.current() {
                Lt => {
                    self.generic_arg_list();
                    GenericExpr
                }
                LBracket => {
                    self.arg_list();
                    IndexExpr
                }
                Star => {
                    self.bump();
                    PointerType
                }
                _ => {
                    self.bump();
                    self.eat_keyword("template");
                    self.name_ref();
                    MemberExpr
                }
            };
            self.close(mark, kind);
        }
    }

    fn at_type_modifier(&self) -> bool {
        (self.words.is(self.word(0), WordKind::TypeModifier) || self.word(0) == "globallycoherent")
            && self.at_modifier()
    }

    fn function_type(&mut self) {
        self.node(FunctionType, |p| {
            p.keyword();
            p.node(ArgList, |p| {
                p.bracketed(RParen, |p| p.terminated(RParen, Self::type_expr));
            });
            if p.at(Arrow) { p.result_type() } else { p.expected("`->`") }
        });
    }

    /// An argument, which can be either.
    pub(super) fn type_or_expr(&mut self) {
        let only_type = self.word(0) == "functype" || self.at_type_modifier() && self.word(0) != "no_diff";
        if only_type {
            self.type_expr();
        } else if self.in_angles {
            self.conditional_expr();
        } else {
            self.assignment_expr();
        }
    }

    pub(super) fn optional_type_annotation(&mut self) {
        if self.at(Colon) {
            self.node(TypeAnnotation, |p| {
                p.bump();
                p.type_expr();
            });
        }
    }

    pub(super) fn result_type(&mut self) {
        self.node(ResultType, |p| {
            p.bump();
            p.type_expr();
        });
    }
}
