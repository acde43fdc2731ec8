//! Operators and literals: operands that have the right type, but a form or a value that cannot be meant.

use diagnostics::codes;

use super::BodyValidator;
use crate::Value;
use crate::def::{Access, BinaryOp, Expr, ExprId, Literal, Site, Stmt, UnaryOp};
use crate::infer::Symbol;
use crate::ty::{Scalar, Ty};
use crate::typed;

impl BodyValidator<'_> {
    pub(super) fn written_operator(&mut self, id: ExprId, expr: &Expr) {
        use UnaryOp::{PostDecrement, PostIncrement, PreDecrement, PreIncrement};
        let db = self.db;
        let is_value = |expr| self.type_of(expr).is_some() && !self.inference.denotes_type.contains(&expr);
        let (code, message) = match *expr {
            Expr::Conditional { condition, .. } if self.type_of(condition).is_some_and(Ty::is_vector_or_matrix) => {
                let is_refused = self.def.is_differentiable(db);
                let code = if is_refused { codes::VECTOR_CONDITIONAL_IN_DERIVATIVE } else { codes::VECTOR_CONDITIONAL };
                (code, "this condition is no scalar; use `select(condition, a, b)`")
            }
            Expr::Unary { op: PreIncrement | PreDecrement | PostIncrement | PostDecrement, operand }
                if self.type_of(operand) == Some(Ty::bool()) =>
            {
                (codes::BOOL_INCREMENT, "a `bool` cannot be counted up or down")
            }
            Expr::Index { base, .. }
                if is_value(base)
                    && self.type_of(base).is_some_and(|ty| ty.tuple_pack(db).is_some())
                    && !self.inference.symbols.contains_idx(id) =>
            {
                (codes::INDEXED_TUPLE, "a tuple cannot be indexed; its elements are `_0`, `_1` and so on")
            }
            Expr::Member { base, access: Access::Scope, .. }
                if is_value(base)
                    && matches!(self.inference.symbols.get(id), Some(Symbol::Decl(it)) if it.def.is_field(db)) =>
            {
                (codes::INSTANCE_MEMBER_WITHOUT_INSTANCE, "`::` reaches only static members; write `.`")
            }
            Expr::Tuple(ref items)
                if items.len() > 1
                    && self.inference.expected.contains_idx(id)
                    && self.type_of(id).is_some_and(|ty| ty.tuple_pack(db).is_none()) =>
            {
                (codes::COMMA_IN_VALUE, "this gives only its last value; a type may be missing before it")
            }
            _ => return,
        };
        self.report(code, self.at(Site::Focus(id)), message);
    }

    pub(super) fn constant_operand(&mut self, id: typed::ExprId, op: BinaryOp, rhs: typed::ExprId) {
        let expr = &self.body.exprs[id];
        let is_relevant = |it: &Scalar| it.is_integer() && matches!(op, BinaryOp::Div | BinaryOp::Rem | BinaryOp::Shl);
        let Some(scalar) = expr.ty.as_scalar().filter(is_relevant) else { return };
        let (code, message) = match (op, self.constants.value(rhs)) {
            (BinaryOp::Div | BinaryOp::Rem, Some(Value::Int(0))) => {
                (codes::DIVISION_BY_ZERO, "this divides by zero".to_owned())
            }
            (BinaryOp::Shl, Some(Value::Int(count))) if count >= scalar.bits().into() => {
                (codes::SHIFT_OVERFLOW, format!("this shifts a number of {} bits by {count}", scalar.bits()))
            }
            _ => return,
        };
        // A constant condition may be there to guard it.
        if !self.constants.decide_a_branch() {
            self.report(code, expr.origin, message);
        }
    }

    pub(super) fn literal_range(&mut self, id: ExprId, literal: &Literal) {
        let Literal::Float(written, scalar) = *literal else { return };
        let (written, kept) = (written.get(), scalar.round(written.get()));
        let (code, outcome) = match kept {
            _ if written.is_finite() && kept.is_infinite() => (codes::FLOAT_LITERAL_TOO_LARGE, "infinite"),
            0.0 if written != 0.0 => (codes::FLOAT_LITERAL_TOO_SMALL, "zero"),
            _ => return,
        };
        let message = format!("as a `{}`, this is {outcome}", Ty::scalar(scalar).display(self.db));
        self.report(code, self.at(Site::Expr(id)), message);
    }

    pub(super) fn labels(&mut self) {
        let stmts = &self.store.stmts;
        let is_breakable = |mut stmt| {
            while let Stmt::Attributed { stmt: inner, .. } = stmts[stmt] {
                stmt = inner;
            }
            matches!(stmts[stmt], Stmt::Loop { .. } | Stmt::Switch { .. } | Stmt::TargetSwitch { .. })
        };
        for (id, stmt) in stmts.iter() {
            let Stmt::Break(Some(wanted)) = *stmt else { continue };
            let is_target =
                |it: &Stmt| matches!(*it, Stmt::Labeled { label, stmt } if label == wanted && is_breakable(stmt));
            if !stmts.values().any(is_target) {
                let message = format!("`{wanted}` labels neither a loop nor a `switch`, so `break` cannot leave it");
                self.report(codes::UNBREAKABLE_LABEL, self.at(Site::Stmt(id)), message);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn constant_operands() {
        expect_codes(
            "static const int NONE = 0;
            int a(int x) { return x % NONE; } // E30002
            int b(int x) { return NONE > 0 ? x / NONE : 0; }
            float c(float x) { return x / 0; }
            int d(int x) { return x << 32; } // W41030
            int64_t e(int64_t x) { return x << 32; }",
        );
    }
}
