//! The grammar of expressions, parsed by precedence climbing.

use super::cursor::{Binding, Parser};
use super::lookahead::is_control_keyword;
use crate::SyntaxKind::{self, *};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Sequence,
    Assignment,
    Conditional,
    Or,
    Xor,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Relation,
    Shift,
    Sum,
    Product,
    Prefix,
}

impl Parser<'_> {
    /// An expression that may contain the comma operator.
    pub(super) fn expr(&mut self) {
        self.binary_expr(Precedence::Sequence);
    }

    pub(super) fn assignment_expr(&mut self) {
        self.binary_expr(Precedence::Assignment);
    }

    pub(super) fn conditional_expr(&mut self) {
        self.binary_expr(Precedence::Conditional);
    }

    /// An expression without comparisons.
    pub(super) fn arithmetic_expr(&mut self) {
        self.binary_expr(Precedence::Shift);
    }

    /// The precedence of the infix operator at the cursor, and the loosest that its right operand may have.
    fn infix_operator(&self) -> Option<(Precedence, Precedence)> {
        use Precedence::*;
        if self.in_angles && self.at_closing_angle() {
            return None;
        }
        Some(match self.current() {
            Comma => (Sequence, Assignment),
            kind if kind.is_assignment() => (Assignment, Assignment),
            Question => (Conditional, Assignment),
            PipePipe => (Or, Xor),
            CaretCaret if self.grammar.has_qualifiers => (Xor, And),
            AmpAmp => (And, BitOr),
            Pipe => (BitOr, BitXor),
            Caret => (BitXor, BitAnd),
            Amp => (BitAnd, Equality),
            EqEq | BangEq => (Equality, Relation),
            Lt | Gt | LtEq | GtEq => (Relation, Shift),
            Ident if self.at_type_test(0) => (Relation, Shift),
            Shl | Shr => (Shift, Sum),
            Plus | Minus => (Sum, Product),
            Star | Slash | Percent => (Product, Prefix),
            _ => return None,
        })
    }

    fn binary_expr(&mut self, loosest: Precedence) {
        self.nested(|p| {
            let mark = p.mark();
            p.prefix_expr();
            if !p.consumed_since(mark) {
                return;
            }
            while let Some((precedence, right)) = p.infix_operator() {
                if precedence < loosest || !p.link() {
                    break;
                }
                let kind = p.infix_tail(right);
                p.close(mark, kind);
            }
        });
    }

    fn infix_tail(&mut self, right: Precedence) -> SyntaxKind {
        if self.at(Ident) {
            self.keyword();
            self.type_expr();
            TypeTestExpr
        } else if self.eat(Question) {
            self.expr();
            if self.expect(Colon) {
                self.binary_expr(right);
            }
            ConditionalExpr
        } else {
            self.bump();
            self.binary_expr(right);
            BinaryExpr
        }
    }

    fn prefix_expr(&mut self) {
        match self.current() {
            Star | Amp if !self.grammar.has_pointers => self.expected("an expression"),
            Plus | Minus | Bang | Tilde | PlusPlus | MinusMinus | Star | Amp => self.node(PrefixExpr, |p| {
                p.bump();
                p.binary_expr(Precedence::Prefix);
            }),
            Ident if self.at_prefix_keyword() => self.node(PrefixExpr, |p| {
                let operand = if p.word(0) == "expand" { Precedence::Assignment } else { Precedence::Prefix };
                p.keyword();
                p.binary_expr(operand);
            }),
            LParen if self.after_group(0).is_some_and(|next| self.nth(next) == FatArrow) => self.lambda(),
            LParen if self.at_cast() => self.node(CastExpr, |p| {
                p.bracketed(RParen, Self::type_expr);
                p.binary_expr(Precedence::Prefix);
            }),
            _ => self.postfix_expr(),
        }
    }

    fn lambda(&mut self) {
        self.node(LambdaExpr, |p| {
            p.scoped(|p| {
                p.param_list(false);
                p.expect(FatArrow);
                if p.at(LBrace) { p.block() } else { p.assignment_expr() }
            });
        });
    }

    fn postfix_expr(&mut self) {
        let mark = self.mark();
        let declared =
            if matches!(self.current(), Ident | ColonColon) { self.binding(0) } else { Some(Binding::Value) };
        let may_be_type = declared != Some(Binding::Value);
        // What the expression so far ends in is declared as; anything but a name counts as a value.
        let is_operator = may_be_type && self.words.is_operator(self.word(0));
        let mut binding = if is_operator { Some(Binding::Value) } else { declared };
        if self.at(Ident) {
            self.word_expr(declared)
        } else {
            self.atom()
        }
        if !self.consumed_since(mark) {
            return;
        }
        loop {
            let kind = match self.current() {
                LParen => CallExpr,
                LBracket if !self.at_attribute_on_next_line() => IndexExpr,
                Dot | ColonColon | Arrow => MemberExpr,
                PlusPlus | MinusMinus if !(self.starts_line(0) && self.nth(1) == Ident) => PostfixExpr,
                Lt if self.at_generic_arguments(binding) => GenericExpr,
                Star if may_be_type && self.at_pointer_suffix(0) => PointerType,
                _ => return,
            };
            if !self.link() {
                return;
            }
            binding = Some(Binding::Value);
            match kind {
                CallExpr | IndexExpr => self.arg_list(),
                GenericExpr => self.generic_arg_list(),
                MemberExpr => binding = self.member_name(),
                _ => self.bump(),
            }
            self.close(mark, kind);
        }
    }

    fn member_name(&mut self) -> Option<Binding> {
        self.bump();
        if self.at_new_statement(0) {
            self.expected("a member name");
            return None;
        }
        let is_template = self.nth(1) == Ident && self.eat_keyword("template");
        let is_component = matches!(self.word(0), "x" | "y" | "z" | "w" | "xy" | "xyz");
        self.name_ref();
        if is_template { Some(Binding::Function) } else { is_component.then_some(Binding::Value) }
    }

    fn atom(&mut self) {
        match self.current() {
            IntLiteral | FloatLiteral | CharLiteral => {
                self.check_literal_suffix();
                self.node(LiteralExpr, Self::bump);
            }
            StringLiteral => self.node(LiteralExpr, |p| while p.eat(StringLiteral) {}),
            LParen => self.paren_expr(),
            LBrace => self.init_list(),
            ColonColon => self.name_expr(),
            Ident => self.word_expr(self.binding(0)),
            _ => self.expected("an expression"),
        }
    }

    fn word_expr(&mut self, binding: Option<Binding>) {
        let word = self.word(0);
        match word {
            _ if binding == Some(Binding::Value) || self.at_type_prefix(0) => self.name_expr(),
            "true" | "false" | "nullptr" | "none" => self.node(LiteralExpr, Self::keyword),
            "this" => self.node(ThisExpr, Self::keyword),
            "spirv_asm" if self.nth(1) == LBrace => self.spirv_asm(),
            _ if self.nth(1) == LParen && binding.is_none() && self.words.is_operator(word) => {
                self.builtin_expr();
            }
            _ if is_control_keyword(word) || self.at_new_statement(0) => self.expected("an expression"),
            _ => self.name_expr(),
        }
    }

    pub(super) fn name_expr(&mut self) {
        self.node(NameExpr, |p| {
            if p.at_type_prefix(0) {
                p.keyword();
            }
            p.eat(ColonColon);
            p.name_ref();
        });
    }

    pub(super) fn builtin_expr(&mut self) {
        self.node(BuiltinExpr, |p| {
            p.keyword();
            p.arg_list();
        });
    }

    fn paren_expr(&mut self) {
        let mark = self.mark();
        let mut count = 0;
        self.bracketed(RParen, |p| {
            if !p.at(RParen) {
                p.separated(|p| {
                    p.type_or_expr();
                    count += 1;
                });
            }
        });
        self.close(mark, if count == 1 { ParenExpr } else { TupleExpr });
    }

    fn init_list(&mut self) {
        self.node(InitListExpr, |p| {
            p.bracketed(RBrace, |p| p.terminated(RBrace, Self::assignment_expr));
        });
    }

    /// `(a, b)` or `[a, b]`
    pub(super) fn arg_list(&mut self) {
        let closer = if self.at(LBracket) { RBracket } else { RParen };
        self.node(ArgList, |p| {
            p.bracketed(closer, |p| p.terminated(closer, Self::type_or_expr));
        });
    }

    fn spirv_asm(&mut self) {
        self.node(SpirvAsmExpr, |p| {
            p.keyword();
            p.bracketed(RBrace, |p| {
                while !matches!(p.current(), RBrace | Eof) {
                    p.node(SpirvInstruction, Self::spirv_instruction);
                }
            });
        });
    }

    /// Operands stay plain tokens, except for the Slang values and types after `$`, `&` and `$$`.
    fn spirv_instruction(&mut self) {
        while !matches!(self.current(), RBrace | Eof) && !self.eat(Semicolon) {
            let kind = self.current();
            self.bump();
            match kind {
                Dollar | Amp => self.nested(Self::postfix_expr),
                DollarDollar => self.nested(Self::simple_type),
                Bang if !self.at(IntLiteral) => self.nested(Self::atom),
                Ident if self.at(LParen) => self.bracketed(RParen, |p| {
                    // `builtin(Name : type)`
                    if p.nth(1) == Colon {
                        p.bump();
                        p.bump();
                    }
                    p.type_or_expr();
                }),
                _ => {}
            }
        }
    }
}
