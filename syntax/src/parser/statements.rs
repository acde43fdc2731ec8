//! The grammar of statements.

use super::cursor::{Binding, Parser};
use super::lookahead::is_control_keyword;
use crate::SyntaxKind::{self, *};

impl Parser<'_> {
    pub(super) fn block(&mut self) {
        self.node(BlockStmt, Self::block_contents);
    }

    fn block_contents(&mut self) {
        self.bump();
        self.with_angles(false, |p| {
            p.scoped(|p| {
                p.sequence(
                    "a statement",
                    |p| p.unclosed_braces > 0 && p.at_function_definition(),
                    Self::optional_statement,
                );
            });
        });
        self.expect_closing_brace();
    }

    fn statement(&mut self) {
        let mark = self.mark();
        self.scoped(Self::optional_statement);
        if !self.consumed_since(mark) {
            self.expected("a statement");
        }
    }

    /// Consumes nothing if no statement starts here.
    fn optional_statement(&mut self) {
        self.nested(|p| {
            let mark = p.mark();
            let mut is_declaration = false;
            // `no_diff f(x);` is a call, not a modifier and a declaration.
            if !(p.at_prefix_keyword() && p.after_type(0).is_none_or(|name| p.nth(name) != Ident)) {
                is_declaration = p.at_modifier();
                p.modifier_list();
            }
            let kind = if let Some(kind) = p.keyword_statement() {
                kind
            } else if is_declaration || p.at_local_declaration() {
                p.refuse_import();
                p.declaration_after_modifiers(mark, false);
                DeclStmt
            } else if p.at_expr_start() || p.consumed_since(mark) {
                p.expr();
                p.expect_semicolon();
                ExprStmt
            } else {
                return;
            };
            if p.consumed_since(mark) {
                p.close(mark, kind);
            }
        });
    }

    fn at_expr_start(&self) -> bool {
        match self.current() {
            Ident => !is_control_keyword(self.word(0)),
            ColonColon | LParen | Plus | Minus | Bang | Tilde | PlusPlus | MinusMinus | Star | Amp => true,
            kind => kind.is_literal(),
        }
    }

    fn at_local_declaration(&self) -> bool {
        match self.word(0) {
            "struct" | "class" | "enum" | "typedef" => true,
            "precision" if self.grammar.has_qualifiers => self.nth(1) == Ident,
            "functype" => self.nth(1) == LParen,
            "let" | "var" | "using" | "typealias" if self.binding(0).is_none() => true,
            "__init" | "__subscript" => {
                self.after_group(1).is_some_and(|next| matches!(self.nth(next), LBrace | Arrow))
            }
            _ => self.at_local_variable() || self.at_parenthesized_local(),
        }
    }

    /// A statement that its first token gives away.
    fn keyword_statement(&mut self) -> Option<SyntaxKind> {
        match self.current() {
            LBrace => {
                self.block_contents();
                return Some(BlockStmt);
            }
            Semicolon => {
                self.bump();
                return Some(EmptyStmt);
            }
            Dollar if self.word(1) == "for" => {
                self.compile_time_for();
                return Some(CompileTimeForStmt);
            }
            _ => {}
        }
        let (kind, rest): (_, fn(&mut Self)) = match self.word(0) {
            "if" => (IfStmt, Self::if_chain),
            "for" => (ForStmt, Self::for_loop),
            "while" => (WhileStmt, Self::condition_and_body),
            "switch" => (SwitchStmt, Self::condition_and_body),
            "do" => return Some(self.do_statement()),
            "case" => (CaseLabel, Self::case_label),
            "default" if self.nth(1) == Colon => (CaseLabel, Self::bump),
            "break" => (BreakStmt, Self::break_target),
            "continue" => (ContinueStmt, Self::expect_semicolon),
            "discard" => (DiscardStmt, Self::expect_semicolon),
            "return" => (ReturnStmt, Self::optional_value),
            "throw" if self.binding(0).is_none() => (ThrowStmt, Self::value),
            "defer" if self.binding(0).is_none() => (DeferStmt, Self::statement),
            "__target_switch" | "__stage_switch" => (TargetSwitchStmt, Self::statement),
            "__intrinsic_asm" => (IntrinsicAsmStmt, |p| {
                p.separated(Self::type_or_expr);
                p.expect_semicolon();
            }),
            "__requireCapability" if self.nth(1) == LParen => (RequireCapabilityStmt, |p| {
                p.arg_list();
                p.expect_semicolon();
            }),
            _ if self.at(Ident) && self.nth(1) == Colon && self.grammar.has_labels => {
                self.node(Name, Self::bump);
                self.bump();
                self.statement();
                return Some(LabeledStmt);
            }
            _ => return None,
        };
        self.keyword();
        rest(self);
        Some(kind)
    }

    fn case_label(&mut self) {
        self.expr();
        self.expect(Colon);
    }

    fn break_target(&mut self) {
        if self.at(Ident) && (!self.starts_line(0) || self.nth(1) == Semicolon) {
            self.name_ref();
        }
        self.expect_semicolon();
    }

    fn optional_value(&mut self) {
        if !matches!(self.current(), Semicolon | RBrace) {
            self.expr();
        }
        self.expect_semicolon();
    }

    fn value(&mut self) {
        self.expr();
        self.expect_semicolon();
    }

    fn condition_and_body(&mut self) {
        self.scoped(|p| {
            p.parenthesized(Self::condition);
            p.statement();
        });
    }

    /// An expression, or a variable whose value is tested.
    fn condition(&mut self) {
        let name = self.after_type(0).filter(|&name| self.nth(name) == Ident && self.nth(name - 1) != Star);
        if !(self.grammar.has_condition_declarations && name.is_some_and(|name| self.nth(name + 1) == Eq)) {
            return self.expr();
        }
        self.node(LetCondition, |p| {
            p.modifier_list();
            p.type_expr();
            p.name(Binding::Value);
            p.optional_initializer();
        });
    }

    /// An `if` after its keyword. `else if` is a loop here, so that long chains do not count as nesting.
    fn if_chain(&mut self) {
        let mut open = Vec::new();
        loop {
            self.scoped(|p| {
                p.parenthesized(Self::if_condition);
                p.statement();
            });
            if self.word(0) != "else" || !self.link() {
                break;
            }
            let clause = self.mark();
            self.keyword();
            if self.word(0) != "if" {
                self.statement();
                self.close(clause, ElseClause);
                break;
            }
            open.push((clause, self.mark()));
            self.keyword();
        }
        for (clause, inner) in open.into_iter().rev() {
            self.close(inner, IfStmt);
            self.close(clause, ElseClause);
        }
    }

    fn if_condition(&mut self) {
        if self.word(0) == "let" && self.nth(1) == Ident {
            self.node(LetCondition, |p| {
                p.keyword();
                p.name(Binding::Value);
                p.expect(Eq);
                p.expr();
            });
        } else {
            self.condition();
        }
    }

    fn for_loop(&mut self) {
        self.scoped(|p| {
            p.parenthesized(|p| {
                let mark = p.mark();
                p.optional_statement();
                if !p.consumed_since(mark) {
                    return p.expected("`;`");
                }
                if !matches!(p.current(), Semicolon | RParen) {
                    p.node(ForCondition, Self::condition);
                }
                if p.expect(Semicolon) && !p.at(RParen) {
                    p.node(ForStep, Self::expr);
                }
            });
            p.statement();
        });
    }

    fn compile_time_for(&mut self) {
        self.bump();
        self.keyword();
        self.scoped(|p| {
            p.parenthesized(|p| {
                p.name(Binding::Value);
                p.expect_keyword("in");
                p.expect_keyword("Range");
                if p.at(LParen) { p.arg_list() } else { p.expected("`(`") }
            });
            p.statement();
        });
    }

    fn do_statement(&mut self) -> SyntaxKind {
        self.keyword();
        self.statement();
        if self.word(0) != "catch" {
            if self.eat_keyword("while") {
                self.parenthesized(Self::expr);
                self.expect_semicolon();
            } else {
                self.expected("`while` or `catch`");
            }
            return DoWhileStmt;
        }
        while self.word(0) == "catch" {
            self.node(CatchClause, |p| {
                p.keyword();
                p.scoped(|p| {
                    if p.at(LParen) {
                        p.param_list(false);
                    }
                    p.statement();
                });
            });
        }
        DoCatchStmt
    }
}
