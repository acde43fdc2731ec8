//! The grammar of generic parameters, arguments and constraints.

use super::cursor::{Binding, Parser};
use crate::SyntaxKind::*;

impl Parser<'_> {
    pub(super) fn optional_generic_params(&mut self) {
        if self.at(Lt) {
            self.generic_param_list();
        }
    }

    /// What follows the name of a function or struct: parameters, or the arguments that specialise a template.
    pub(super) fn generics_after_name(&mut self, is_template: bool) {
        if is_template && self.at(Lt) {
            self.generic_arg_list();
        } else {
            self.optional_generic_params();
        }
    }

    pub(super) fn generic_param_list(&mut self) {
        self.node(GenericParamList, |p| p.angle_list(Self::generic_param));
    }

    pub(super) fn generic_arg_list(&mut self) {
        self.node(GenericArgList, |p| p.angle_list(Self::type_or_expr));
    }

    pub(super) fn angle_list(&mut self, element: fn(&mut Self)) {
        self.bump();
        // The last may have a comma after it.
        let unless_closed = |p: &mut Self| {
            if !p.at_closing_angle() {
                element(p);
            }
        };
        self.with_angles(true, |p| p.separated(unless_closed));
        self.expect_closing_angle();
    }

    fn generic_param(&mut self) {
        let mark = self.mark();
        let is_let = self.nth(1) == Ident && self.eat_keyword("let");
        if self.nth(1) == Ident {
            self.eat_keyword("each");
        }
        let is_type = self.nth(1) == Ident && matches!(self.word(0), "typename" | "class" | "functype");
        if is_type {
            self.keyword();
        }
        let name_first = matches!(self.nth(1), Colon | Comma | Eq | Gt | Shr | Semicolon | LParen | LBrace);
        let is_value = is_let || !is_type && !name_first && self.at(Ident);
        if is_value && !is_let {
            self.type_expr();
        }
        self.name(if is_value { Binding::Value } else { Binding::Type });
        self.optional_type_annotation();
        self.optional_generic_default();
        self.close(mark, if is_value { ValueParam } else { TypeParam });
    }

    pub(super) fn optional_generic_default(&mut self) {
        if self.at(Eq) {
            self.node(Initializer, |p| {
                p.bump();
                p.type_or_expr();
            });
        }
    }

    pub(super) fn where_clauses(&mut self) {
        while self.word(0) == "where" {
            self.node(WhereClause, |p| {
                p.keyword();
                p.constraint();
            });
        }
    }

    /// `T : I, J`, `T == U`, `To(From) implicit`, `nonempty(P)` or `countof(P) == N`.
    pub(super) fn constraint(&mut self) {
        if self.nth(1) == Ident {
            self.eat_keyword("optional");
        }
        if matches!(self.word(0), "nonempty" | "__hasDiffTypeInfo") && self.nth(1) == LParen {
            self.keyword();
            self.arg_list();
            return;
        }
        self.constraint_operand();
        match self.current() {
            Colon => {
                self.bump();
                self.separated(Self::type_expr);
            }
            EqEq => {
                self.bump();
                if self.after_type(0).is_some_and(|end| matches!(self.nth(end), Ident | LBrace | Semicolon | Eq | Amp))
                {
                    self.constraint_operand();
                } else {
                    self.arithmetic_expr();
                }
            }
            LParen => {
                self.arg_list();
                self.eat_keyword("implicit");
            }
            _ => self.expected("`:` or `==`"),
        }
    }

    fn constraint_operand(&mut self) {
        if self.at(IntLiteral) || self.words.is_operator(self.word(0)) {
            self.arithmetic_expr();
        } else {
            self.type_expr();
        }
    }
}
