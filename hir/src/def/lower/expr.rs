//! Lowers expressions and types.

use rowan::TextRange;
use syntax::SyntaxKind::{self, *};
use syntax::SyntaxNode;
use syntax::ast::{self, AstNode};

use super::literal::{constructed_type, literal};
use super::{Lowering, name_of, range_of};
use crate::Name;
use crate::def::{self, Access, BinaryOp, Expr, ExprId, Modifiers, Stmt, UnaryOp};

impl Lowering<'_> {
    pub(super) fn required_expr(&mut self, expr: Option<ast::Expr>, parent: &SyntaxNode) -> ExprId {
        match expr {
            Some(expr) => self.expr(&expr),
            None => self.missing(parent),
        }
    }

    /// An argument that is absent before a comma, as in `f(, b)`, is there but missing.
    pub(super) fn args(&mut self, list: Option<ast::ArgList>) -> Vec<ExprId> {
        let Some(list) = list else { return Vec::new() };
        if !ast::has_token(list.syntax(), Comma) {
            return list.args().map(|arg| self.expr(&arg)).collect();
        }
        let (mut args, mut commas) = (Vec::new(), 0);
        for element in list.syntax().children_with_tokens() {
            if element.kind() == Comma {
                commas += 1;
                if args.len() < commas {
                    args.push(self.add_expr(Expr::Missing, element.text_range(), element.text_range()));
                }
            } else if let Some(arg) = element.into_node().and_then(ast::Expr::cast) {
                args.push(self.expr(&arg));
            }
        }

        args
    }

    pub(super) fn expr(&mut self, expr: &ast::Expr) -> ExprId {
        let lowered = match expr.kind() {
            IndexExpr if self.rules.types.array_lengths_nest_inwards && is_type(expr) => self.array_of_arrays(expr),
            MemberExpr | GenericExpr | IndexExpr | CallExpr | PostfixExpr | PointerType | TypeTestExpr => {
                self.suffixed(expr)
            }
            BinaryExpr => self.binary(expr),
            PrefixExpr => self.prefixed(expr),
            _ => self.primary(expr),
        };
        let whole = range_of(expr);
        self.add_expr(lowered, whole, if self.is_map_wanted { focus(expr) } else { whole })
    }

    /// The first `N` operands of `expr`.
    fn operands<const N: usize>(&mut self, expr: &ast::Expr) -> [ExprId; N] {
        let mut operands = expr.operands();
        std::array::from_fn(|_| self.required_expr(operands.next(), expr.syntax()))
    }

    fn suffixed(&mut self, expr: &ast::Expr) -> Expr {
        let [base] = self.operands(expr);
        match expr.kind() {
            MemberExpr => {
                let access = match expr.token_kind() {
                    Arrow => Access::Arrow,
                    ColonColon => Access::Scope,
                    _ => Access::Dot,
                };
                Expr::Member { base, name: name_of(expr.name()), access }
            }
            GenericExpr => Expr::Generic { base, args: self.args(expr.arg_list()) },
            IndexExpr => Expr::Index { base, args: self.args(expr.arg_list()) },
            CallExpr => Expr::Call { callee: base, args: self.args(expr.arg_list()) },
            PointerType => Expr::Pointer(base),
            TypeTestExpr => {
                let ty = self.required_expr(expr.operands().nth(1), expr.syntax());
                if ast::has_keyword(expr.syntax(), "is") {
                    Expr::Is { value: base, ty }
                } else {
                    Expr::As { value: base, ty }
                }
            }
            _ => {
                let op = if expr.token_kind() == PlusPlus { UnaryOp::PostIncrement } else { UnaryOp::PostDecrement };
                Expr::Unary { op, operand: base }
            }
        }
    }

    fn binary(&mut self, expr: &ast::Expr) -> Expr {
        let [lhs, rhs] = self.operands(expr);
        let token = expr.token_kind();
        match binary_op(token) {
            op if token.is_assignment() => Expr::Assign { op, place: lhs, value: rhs },
            Some(op) => Expr::Binary { op, lhs, rhs },
            // `a ^^ b` is `!a != !b`.
            None if token == CaretCaret => {
                let at = focus(expr);
                let [lhs, rhs] =
                    [lhs, rhs].map(|operand| self.add_expr(Expr::Unary { op: UnaryOp::Not, operand }, at, at));
                Expr::Binary { op: BinaryOp::Ne, lhs, rhs }
            }
            None => Expr::Comma(lhs, rhs),
        }
    }

    fn prefixed(&mut self, expr: &ast::Expr) -> Expr {
        let op = match expr.token_kind() {
            Plus => UnaryOp::Plus,
            Minus => UnaryOp::Negate,
            Bang => UnaryOp::Not,
            Tilde => UnaryOp::Complement,
            Star => UnaryOp::Deref,
            Amp => UnaryOp::AddressOf,
            PlusPlus => UnaryOp::PreIncrement,
            MinusMinus => UnaryOp::PreDecrement,
            _ => return self.keyword_prefixed(expr),
        };
        let [operand] = self.operands(expr);
        if op == UnaryOp::Negate
            && let Some(negated) = expr.operands().next().filter(|operand| operand.kind() == LiteralExpr)
            && constructed_type(&self.rules.literals, &negated).is_none()
            && let Some(value) = literal(&self.rules.literals, &negated, true)
        {
            self.store.exprs[operand] = Expr::Literal(value);
        }
        Expr::Unary { op, operand }
    }

    fn keyword_prefixed(&mut self, expr: &ast::Expr) -> Expr {
        if ast::has_keyword(expr.syntax(), "new") {
            let call = expr.operands().next().filter(|operand| operand.kind() == CallExpr);
            let [ty] = self.operands(call.as_ref().unwrap_or(expr));
            return Expr::New { ty, args: self.args(call.and_then(|call| call.arg_list())) };
        }
        let [operand] = self.operands(expr);
        match keyword(expr) {
            def::Keyword::NoDiff if expr.syntax().parent().is_some_and(|parent| parent.kind() == GenericArgList) => {
                Expr::Qualified { modifiers: Modifiers::NO_DIFF, ty: operand }
            }
            keyword => Expr::Keyword { keyword, args: vec![operand] },
        }
    }

    fn primary(&mut self, expr: &ast::Expr) -> Expr {
        match expr.kind() {
            LiteralExpr => {
                let value = literal(&self.rules.literals, expr, false).map_or(Expr::Missing, Expr::Literal);
                let Some(ty) = constructed_type(&self.rules.literals, expr) else { return value };
                let at = rowan::TextRange::empty(range_of(expr).start());
                let [callee, value] = [Expr::Name(Name::new(ty)), value].map(|part| self.add_expr(part, at, at));
                Expr::Call { callee, args: vec![value] }
            }
            NameExpr if let Some(name) = expr.with_plain_name(Name::new) => Expr::Name(name),
            NameExpr => match expr.name() {
                None => Expr::Missing,
                name if ast::has_token(expr.syntax(), ColonColon) => Expr::GlobalName(name_of(name)),
                name => Expr::Name(name_of(name)),
            },
            ThisExpr => Expr::Name(Name::new("this")),
            ParenExpr => {
                let [inner] = self.operands(expr);
                Expr::Paren(inner)
            }
            TupleExpr => Expr::Tuple(expr.operands().map(|element| self.expr(&element)).collect()),
            InitListExpr => Expr::InitList(expr.operands().map(|element| self.expr(&element)).collect()),
            ConditionalExpr => {
                let [condition, then, otherwise] = self.operands(expr);
                Expr::Conditional { condition, then, otherwise }
            }
            CastExpr => {
                let [ty, value] = self.operands(expr);
                Expr::Cast { ty, value }
            }
            BuiltinExpr => Expr::Keyword { keyword: keyword(expr), args: self.args(expr.arg_list()) },
            LambdaExpr => self.lambda(expr),
            ModifiedType => {
                let [ty] = self.operands(expr);
                Expr::Qualified { modifiers: super::decorations::modifiers(expr.modifier_list()), ty }
            }
            FunctionType => {
                let params = self.args(expr.arg_list());
                let result = self.required_expr(expr.result_type().and_then(|result| result.ty()), expr.syntax());
                Expr::FunctionType { params, result }
            }
            SpirvAsmExpr => Expr::SpirvAsm(self.asm_block(expr.syntax())),
            _ => self.type_declared_in_place(expr),
        }
    }

    fn type_declared_in_place(&mut self, expr: &ast::Expr) -> Expr {
        if ast::Decl::cast(expr.syntax().clone()).is_some_and(|decl| decl.members().is_some()) {
            self.inline_type(range_of(expr).start()).map_or(Expr::Missing, Expr::Declared)
        } else {
            // `struct S value;` as in C
            expr.name().map_or(Expr::Missing, |name| Expr::Name(name_of(Some(name))))
        }
    }

    fn lambda(&mut self, expr: &ast::Expr) -> Expr {
        let params = self.params(expr.param_list());
        let body = match expr.body() {
            Some(block) => self.stmt(&block),
            None => {
                let [value] = self.operands(expr);
                let range = expr.operands().next().map_or_else(|| range_of(expr), |value| range_of(&value));
                self.add_stmt(Stmt::Return(Some(value)), range)
            }
        };
        Expr::Lambda { params, body }
    }
}

/// Whether `expr` stands where only a type can, in a dialect in which nothing but a constructor is indexed and called.
fn is_type(expr: &ast::Expr) -> bool {
    expr.syntax().parent().is_some_and(|parent| matches!(parent.kind(), VariableDecl | Param | FunctionDecl | CallExpr))
}

/// The token that stands for `expr`.
fn focus(expr: &ast::Expr) -> TextRange {
    let token = match expr.kind() {
        LiteralExpr | ThisExpr | ParenExpr | TupleExpr | InitListExpr => None,
        NameExpr | MemberExpr if expr.name().is_some() => {
            return expr.name().map_or(range_of(expr), |name| range_of(&name));
        }
        CallExpr | IndexExpr | GenericExpr => expr.arg_list().and_then(|list| ast::own_tokens(list.syntax()).next()),
        _ => expr.token(),
    };
    token.map_or_else(|| range_of(expr), |token| token.text_range())
}

fn keyword(expr: &ast::Expr) -> def::Keyword {
    use def::Keyword;
    let token = expr.token();
    match token.as_ref().map_or("", |token| token.text()) {
        "sizeof" => Keyword::SizeOf,
        "alignof" => Keyword::AlignOf,
        "countof" => Keyword::CountOf,
        "try" => Keyword::Try,
        "no_diff" => Keyword::NoDiff,
        "fwd_diff" | "__fwd_diff" => Keyword::ForwardDiff,
        "bwd_diff" | "__bwd_diff" => Keyword::BackwardDiff,
        "each" => Keyword::Each,
        "expand" => Keyword::Expand,
        "__getAddress" => Keyword::AddressOf,
        other => Keyword::Other(Name::new(other)),
    }
}

fn binary_op(token: SyntaxKind) -> Option<BinaryOp> {
    Some(match token {
        Plus | PlusEq => BinaryOp::Add,
        Minus | MinusEq => BinaryOp::Sub,
        Star | StarEq => BinaryOp::Mul,
        Slash | SlashEq => BinaryOp::Div,
        Percent | PercentEq => BinaryOp::Rem,
        Shl | ShlEq => BinaryOp::Shl,
        Shr | ShrEq => BinaryOp::Shr,
        Amp | AmpEq => BinaryOp::BitAnd,
        Pipe | PipeEq => BinaryOp::BitOr,
        Caret | CaretEq => BinaryOp::BitXor,
        AmpAmp => BinaryOp::And,
        PipePipe => BinaryOp::Or,
        EqEq => BinaryOp::Eq,
        BangEq => BinaryOp::Ne,
        Lt => BinaryOp::Lt,
        LtEq => BinaryOp::Le,
        Gt => BinaryOp::Gt,
        GtEq => BinaryOp::Ge,
        _ => return None,
    })
}
