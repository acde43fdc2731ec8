//! Lambdas: those that are written, and those that stand for a callable value where a `functype` is wanted.

use diagnostics::codes;

use crate::def::{self, Origin, StmtId};
use crate::infer::convert::coerce::Operand;
use crate::infer::stmt::body::FunctionFrame;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Ty, TyKind};
use crate::typed::{self, Conversion, ExprKind, StmtKind};

impl InferenceContext<'_> {
    pub(super) fn lambda(&mut self, at: Origin, params: &[def::LocalId], body: StmtId) -> Typed {
        self.frames.push(FunctionFrame {
            is_lambda: true,
            first_binding: self.bindings.len(),
            ..FunctionFrame::default()
        });
        let (params, body) = self.scoped(|ctx| {
            let declare = |&id: &def::LocalId| {
                let ty = ctx.store.locals[id].ty.map_or_else(Ty::error, |ty| ctx.ty(ty));
                ctx.declare_local(id, ty)
            };
            (params.iter().map(declare).collect::<Vec<_>>(), ctx.stmt(body))
        });
        let FunctionFrame { result, captures, captures_this, returns, .. } = self.frames.pop().unwrap_or_default();
        let result = result.unwrap_or_else(Ty::void);
        self.add_lambda(typed::Lambda { params, captures, captures_this, result, body }, returns, at)
    }

    fn add_lambda(&mut self, lambda: typed::Lambda, returns: Vec<typed::StmtId>, at: Origin) -> Typed {
        let (owner, index) = (self.def.identity(self.db), self.result.body.lambdas.len() as u32);
        let params = lambda.params.iter().map(|&param| self.result.body.locals[param].ty).collect();
        let ty = Ty::new(TyKind::Lambda { owner, index, params, result: lambda.result });
        self.result.body.lambdas.push(lambda);
        self.lambda_returns.push(returns);
        self.add(ExprKind::Lambda(index), ty, at)
    }

    pub(crate) fn convert_lambda_result(&mut self, value: Typed, ty: Ty) -> Typed {
        let (&ExprKind::Lambda(index), TyKind::Lambda { result, .. }) = (self.kind_of(value), ty.kind()) else {
            let message = format!("expected `{}`, found `{}`", self.show(ty), self.show(self.type_of(value)));
            return self.fail(codes::TYPE_MISMATCH, self.origin_of(value), message);
        };
        self.result.body.lambdas[index as usize].result = result;
        for stmt in self.lambda_returns[index as usize].clone() {
            if let StmtKind::Return(Some(returned)) = self.result.body.stmts[stmt].kind {
                self.result.body.stmts[stmt].kind = StmtKind::Return(Some(self.coerce_value(returned, result)));
            }
        }
        self.wrap(value, ExprKind::Lambda(index), ty)
    }

    /// A function of the type `to` that holds `value` and calls its `operator()`.
    pub(crate) fn calling_lambda(&mut self, value: Typed, to: Ty) -> Typed {
        let TyKind::Function { params, result } = to.kind() else { return value };
        let at = self.origin_of(value);
        let local = self.temporary(self.type_of(value), at);
        let params: Vec<_> = params.iter().map(|&ty| self.temporary(ty, at)).collect();
        let args = params.iter().map(|&param| Operand::Value(self.read_local(param, at))).collect();
        let callee = self.read_local(local, at);
        let call = self.call_value(callee, args, None, at);
        let body = self.returning(call, result);
        let lambda = typed::Lambda { params, captures: vec![local], captures_this: false, result, body };
        let lambda = self.add_lambda(lambda, Vec::new(), at);
        let body = self.converted(lambda, Conversion::ToFunction, to);
        self.add(ExprKind::Let { local, value, body }, to, at)
    }
}
