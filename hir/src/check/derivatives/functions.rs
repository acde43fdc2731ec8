//! Differentiable functions: what their signatures and bodies cannot have, and where `no_diff` can stand.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::marks::{generated_modes, is_derivative_code};
use crate::Value;
use crate::check::DeclValidator;
use crate::check::body::{ForLoop, is_stuck};
use crate::check::restrictions::Constants;
use crate::decl::Direction;
use crate::def::{BinaryOp, Expr, ExprId, Keyword, KnownAttribute, Modifiers, Part, Site, UnaryOp};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::{InferenceResult, Symbol};
use crate::ty::Ty;
use crate::typed::{Body, Callee, Derivative, ExprKind, Hint, StmtId, StmtKind};

impl DeclValidator<'_> {
    fn has_derivative(&self, ty: Ty) -> bool {
        Env::of(self.db, self.def).differential(self.db, ty).is_some()
    }

    pub(super) fn differentiable_signature(&mut self) {
        let (db, def) = (self.db, self.def);
        if !self.kind.is_callable() || !def.is_differentiable(db) {
            return;
        }
        let signature = def.signature(db);
        for (&id, param) in self.item.params.iter().zip(&signature.params) {
            let (code, message) = match param.direction {
                _ if param.modifiers.contains(Modifiers::NO_DIFF) || !self.has_derivative(param.ty) => continue,
                Direction::ConstRef => (codes::BORROWED_DIFFERENTIABLE_PARAMETER, "be `__constref`"),
                _ if def.has_attribute(db, KnownAttribute::CudaKernel) => {
                    (codes::DIFFERENTIABLE_KERNEL_PARAMETER, "be a kernel's parameter; pass a `DiffTensorView`")
                }
                _ => continue,
            };
            self.report_at(code, Site::Local(id), format!("`{}` has a derivative, so it cannot {message}", param.name));
        }
        if let Some(site) = self.attribute_site(&[KnownAttribute::ConstRef])
            && signature.receiver.is_some_and(|this| self.has_derivative(this.ty))
        {
            let message = "`this` has a derivative, so the method cannot be `[constref]`";
            self.report_at(codes::BORROWED_DIFFERENTIABLE_THIS, site, message);
        }
    }

    pub(super) fn no_diff_operands(&mut self, inference: &InferenceResult) {
        for (id, expr) in self.def.body(self.db).store.exprs.iter() {
            let Expr::Keyword { keyword: Keyword::NoDiff, args } = expr else { continue };
            let (code, message) = match args.first() {
                _ if inference.denotes_type.contains(&id) => continue,
                Some(&operand) if !self.is_call(inference, operand) => {
                    (codes::NO_DIFF_WITHOUT_CALL, "`no_diff` belongs before a call or subscript; use `detach(...)`")
                }
                _ if !is_derivative_code(self.db, self.def) => {
                    (codes::NO_DIFF_OUTSIDE_DERIVATIVE, "`no_diff` can only be used in a differentiable function")
                }
                _ => continue,
            };
            self.diagnostics.push(DefDiagnostic::new(code, self.origin(Part::Body, Site::Expr(id)), message));
        }
    }

    /// A cast is a call if it changes the type, and an operator unless it is plain arithmetic.
    fn is_call(&self, inference: &InferenceResult, mut expr: ExprId) -> bool {
        let exprs = &self.def.body(self.db).store.exprs;
        while let Expr::Paren(inner) = exprs[expr] {
            expr = inner;
        }
        let is_number = |expr| inference.types.get(expr).is_some_and(|ty: &Ty| ty.element().as_scalar().is_some());
        let converts = |value| !is_number(expr) || inference.types.get(value) != inference.types.get(expr);
        let is_overloaded = || !is_number(expr) || matches!(inference.symbols.get(expr), Some(Symbol::Decl(_)));
        match exprs[expr] {
            Expr::Name(_) | Expr::Member { .. } | Expr::Literal(_) => false,
            Expr::Call { callee, ref args } if inference.denotes_type.contains(&callee) && args.len() == 1 => {
                converts(args[0])
            }
            Expr::Cast { value, .. } => converts(value),
            Expr::Binary { op: BinaryOp::And | BinaryOp::Or, .. } => true,
            Expr::Unary { op: UnaryOp::Negate | UnaryOp::Not | UnaryOp::Complement, .. } | Expr::Binary { .. } => {
                is_overloaded()
            }
            _ => true,
        }
    }

    /// The rules for a body from which derivatives are generated.
    pub(super) fn differentiated_body(&mut self, body: &Body) {
        let db = self.db;
        if generated_modes(db, self.def).is_empty() {
            return;
        }
        let (stmts, exprs) = body.reachable();
        for expr in exprs.iter().map(|&expr| &body.exprs[expr]) {
            if let ExprKind::Call { callee: Callee::Function { derivatives, .. }, .. } = &expr.kind
                && derivatives.contains(&Derivative::Backward)
            {
                let message =
                    "a backward derivative cannot be differentiated, so this function cannot be differentiable";
                self.diagnostics.push(DefDiagnostic::new(codes::NESTED_BACKWARD_DERIVATIVE, expr.origin, message));
            }
        }

        let this = self.def.signature(db).receiver.filter(|_| !self.def.has_attribute(db, KnownAttribute::NoDiffThis));
        let is_constant_field = |expr: &&crate::typed::Expr| match expr.kind {
            ExprKind::Field { base, index } if body.exprs[base].kind == ExprKind::This => {
                let field = Env::of(db, self.def).fields(db, body.exprs[base].ty).get(index as usize);
                field.and_then(|field| field.decl).is_some_and(|it| !it.def.modifiers(db).contains(Modifiers::NO_DIFF))
                    && self.has_derivative(expr.ty)
            }
            _ => false,
        };
        if let Some(this) = this.filter(|this| !self.has_derivative(this.ty))
            && let Some(field) = exprs.iter().map(|&expr| &body.exprs[expr]).find(is_constant_field)
        {
            let message = format!("`{}` is not differentiable, so this field is a constant", this.ty.display(db));
            self.diagnostics.push(DefDiagnostic::new(codes::FIELD_WITHOUT_DERIVATIVE, field.origin, message));
        }

        if exprs.iter().any(|&expr| self.has_derivative(body.exprs[expr].ty)) {
            self.unbounded_loops(body, &stmts);
        }
    }

    fn unbounded_loops(&mut self, body: &Body, stmts: &[StmtId]) {
        let constants = Constants::of(self.db, self.def);
        let loops = stmts.iter().filter_map(|&block| ForLoop::of(&constants, block));
        let counted: FxHashSet<_> =
            loops.filter(|it| it.trip_count(self.db, body).is_some()).map(|it| it.stmt).collect();
        let is_bound =
            |hint: &Hint| matches!(hint.attribute, Some(KnownAttribute::MaxIters | KnownAttribute::ForceUnroll));

        for &id in stmts.iter().filter(|stmt| !counted.contains(stmt)) {
            if let StmtKind::Loop { condition, body: inner, ref hints, .. } = body.stmts[id].kind
                && !hints.iter().any(is_bound)
                && condition.and_then(|condition| constants.value(condition)) != Some(Value::Int(0))
                && can_repeat(body, inner)
                && !is_stuck(self.db, &constants, id)
            {
                let message = "a loop in a differentiable function needs `[MaxIters(n)]` or `[ForceUnroll]`";
                let at = body.stmts[id].origin;
                self.diagnostics.push(DefDiagnostic::new(codes::UNBOUNDED_DIFFERENTIATED_LOOP, at, message));
            }
        }
    }
}

/// Whether the body of a loop may get to a second round.
fn can_repeat(body: &Body, inner: StmtId) -> bool {
    let mut pending = vec![inner];
    while let Some(stmt) = pending.pop() {
        match &body.stmts[stmt].kind {
            StmtKind::Break(_) | StmtKind::Return(_) | StmtKind::Throw(_) => {}
            StmtKind::Block(stmts) if let Some(&last) = stmts.last() => pending.push(last),
            &StmtKind::If { then, otherwise: Some(otherwise), .. } => pending.extend([then, otherwise]),
            _ => return true,
        }
    }
    body.reachable_from(vec![inner], Vec::new()).0.iter().any(|&stmt| body.stmts[stmt].kind == StmtKind::Continue)
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn no_diff_needs_a_call() {
        expect_codes(
            "[Differentiable] float a(int i) { return no_diff float(i); }
            [Differentiable] float b(float x) { return no_diff float(x); } // E38031
            [Differentiable] float c(float x) { return no_diff (x * 2); } // E38031",
        );
    }

    #[test]
    fn loops_need_a_bound() {
        expect_codes(
            "[Differentiable] float a(float x) { for (int i = 8; i > 0; i -= 2) x *= x; return x; }
            [Differentiable] float b(float x, int n) { [MaxIters(4)] while (n-- > 0) x *= x; return x; }
            [Differentiable] float c(float x) { for (;;) { x *= x; break; } return x; }
            [Differentiable] float d<let N : int>(float x) { for (int i = 0; i < N; i++) x *= x; return x; } // E30510
            [Differentiable] float e(float x) { for (int i = 0; i < 8; i++) { x *= x; i--; } return x; } // E30510
            [Differentiable] int f(int n) { while (n > 9) n /= 2; return n; }",
        );
    }
}
