//! Lambdas: written ones, and those that wrap a callable value where a `functype` is expected.

use diagnostics::codes;

use crate::def::{self, Origin, StmtId};
use crate::infer::convert::coerce::Operand;
use crate::infer::state::FunctionFrame;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Ty, TyKind};
use crate::typed::{self, Conversion, ExprKind, StmtKind};

impl InferenceContext<'_> {
    pub(super) fn lambda(&mut self, at: Origin, params: &[def::LocalId], body: StmtId) -> Typed {
        self.frames.push_lambda(self.scopes.bindings().len());
        let (params, body) = self.scoped(|ctx| {
            let declare = |&id: &def::LocalId| {
                let ty = ctx.store.locals[id].ty.map_or_else(Ty::error, |ty| ctx.ty(ty));
                ctx.declare_local(id, ty)
            };
            (params.iter().map(declare).collect::<Vec<_>>(), ctx.stmt(body))
        });
        let FunctionFrame { result, captures, captures_this, returns, .. } = self.frames.pop();
        let result = result.unwrap_or_else(Ty::void);
        self.add_lambda(typed::Lambda { params, captures, captures_this, result, body }, returns, at)
    }

    fn add_lambda(&mut self, lambda: typed::Lambda, returns: Vec<typed::StmtId>, at: Origin) -> Typed {
        let params = lambda.params.iter().map(|&param| self.body.local(param).ty).collect();
        let (owner, result) = (self.def.identity(self.db), lambda.result);
        let index = self.body.add_lambda(lambda, returns);
        let ty = Ty::new(TyKind::Lambda { owner, index, params, result });
        self.body.add(ExprKind::Lambda(index), ty, at)
    }

    pub(crate) fn convert_lambda_result(&mut self, value: Typed, ty: Ty) -> Typed {
        let (&ExprKind::Lambda(index), TyKind::Lambda { result, .. }) = (self.body.kind_of(value), ty.kind()) else {
            let message = format!("expected `{}`, found `{}`", self.show(ty), self.show(self.body.type_of(value)));
            return self.fail(codes::TYPE_MISMATCH, self.body.origin_of(value), message);
        };
        for stmt in self.body.set_lambda_result(index, result) {
            if let StmtKind::Return(Some(returned)) = *self.body.stmt(stmt) {
                let converted = self.coerce_value(returned, result);
                self.body.replace_stmt(stmt, StmtKind::Return(Some(converted)));
            }
        }
        self.body.wrap(value, ExprKind::Lambda(index), ty)
    }

    /// A function of the type `to` that holds `value` and calls its `operator()`.
    pub(crate) fn calling_lambda(&mut self, value: Typed, to: Ty) -> Typed {
        let TyKind::Function { params, result } = to.kind() else { return value };
        let at = self.body.origin_of(value);
        let local = self.body.temporary(self.body.type_of(value), at);
        let params: Vec<_> = params.iter().map(|&ty| self.body.temporary(ty, at)).collect();
        let args = params.iter().map(|&param| Operand::Value(self.body.read_local(param, at))).collect();
        let callee = self.body.read_local(local, at);
        let call = self.call_value(callee, args, None, at);
        let body = self.returning(call, result);
        let lambda = typed::Lambda { params, captures: vec![local], captures_this: false, result, body };
        let lambda = self.add_lambda(lambda, Vec::new(), at);
        let body = self.body.converted(lambda, Conversion::ToFunction, to);
        self.body.add(ExprKind::Let { local, value, body }, to, at)
    }
}
