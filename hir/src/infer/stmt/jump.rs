//! Jumps: `break`, `continue`, `return` and thrown errors.

use diagnostics::{Code, codes};
use dialect::cost;

use crate::Name;
use crate::def::{self, DefKind, ExprId, Origin, StmtId};
use crate::infer::state::ControlScope;
use crate::infer::{InferenceContext, Typed};
use crate::ty::Ty;
use crate::typed::StmtKind;

impl InferenceContext<'_> {
    pub(super) fn within<T>(&mut self, scope: ControlScope, check: impl FnOnce(&mut Self) -> T) -> T {
        self.frames.enter(scope);
        let result = self.scoped(check);
        self.frames.leave();
        result
    }

    pub(super) fn break_stmt(&mut self, label: Option<Name>, at: Origin) -> StmtKind {
        let stray = match label {
            Some(label) => (codes::UNDEFINED_LABEL, format!("no enclosing statement is labelled `{label}`")),
            None => (codes::BREAK_OUTSIDE_LOOP, "`break` has to be inside a loop or `switch`".to_owned()),
        };
        let is_target = |scope| {
            label.map_or(matches!(scope, ControlScope::Loop | ControlScope::Switch), |label| {
                scope == ControlScope::Labeled(label)
            })
        };
        self.check_jump(at, "break", &is_target, stray, codes::BREAK_LEAVES_DEFER);
        StmtKind::Break(label)
    }

    pub(super) fn check_jump(
        &mut self,
        at: Origin,
        keyword: &str,
        is_target: &dyn Fn(ControlScope) -> bool,
        stray: (Code, String),
        defer_code: Code,
    ) {
        let control_scopes = self.frames.control_scopes();
        match control_scopes.iter().rposition(|&scope| is_target(scope)) {
            None => self.diagnostics.error(stray.0, at, stray.1),
            Some(target) if control_scopes[target..].contains(&ControlScope::Defer) => {
                self.diagnostics.error(defer_code, at, format!("`{keyword}` cannot leave a `defer`"));
            }
            Some(_) => {}
        }
    }

    pub(super) fn return_stmt(&mut self, value: Option<ExprId>, at: Origin) -> StmtKind {
        if self.frames.control_scopes().contains(&ControlScope::Defer) {
            self.diagnostics.error(codes::RETURN_LEAVES_DEFER, at, "`return` cannot leave a `defer`");
        }
        let expected = self.frames.current().and_then(|frame| frame.result);
        let value = value.map(|value| match expected {
            Some(ty) if self.frames.is_in_lambda() => self.further_lambda_result(value, ty),
            Some(ty) => self.value_as(value, ty),
            None => self.value(value),
        });
        let found = value.map_or_else(Ty::void, |value| self.body.type_of(value));
        let is_constructor = self.def.kind(self.db) == DefKind::Constructor && self.frames.is_outermost();
        match expected {
            None => self.frames.set_result(found),
            Some(ty) if value.is_none() && !ty.is_void() && !ty.has_error() && !is_constructor => {
                self.diagnostics.error(
                    codes::RETURN_WITHOUT_VALUE,
                    at,
                    format!("this `return` needs a value of type `{}`", self.show(ty)),
                );
            }
            Some(_) => {}
        }
        StmtKind::Return(value)
    }

    /// The first `return` of a lambda has decided that it gives a `ty`, and nothing converts to that.
    fn further_lambda_result(&mut self, value: ExprId, ty: Ty) -> Typed {
        let value = self.value(value);
        let found = self.body.type_of(value);
        if found == ty || found.has_error() || ty.has_error() {
            return value;
        }
        let message = format!("an earlier `return` gives `{}`, and this one `{}`", self.show(ty), self.show(found));
        self.fail(codes::LAMBDA_RESULT_MISMATCH, self.body.origin_of(value), message)
    }

    pub(super) fn throw(&mut self, error: ExprId, at: Origin) -> StmtKind {
        let mut error = self.value(error);
        let declared = self.frames.current().and_then(|frame| {
            frame.throws.filter(|_| !frame.control_scopes.iter().any(|scope| matches!(scope, ControlScope::Catch(_))))
        });
        if let Some(ty) = declared.filter(|&ty| {
            self.converter()
                .implicit(self.body.type_of(error), ty, None)
                .is_some_and(|sequence| sequence.cost < cost::NEAR_MATCH_LIMIT)
        }) {
            error = self.coerce_value(error, ty);
        }
        self.check_thrown(self.body.type_of(error), at, false);
        StmtKind::Throw(error)
    }

    /// Reports an error of type `thrown` that nothing here catches or passes on.
    pub(crate) fn check_thrown(&mut self, thrown: Ty, at: Origin, is_try: bool) {
        if thrown.has_error() {
            return;
        }
        let Some(frame) = self.frames.current() else {
            self.diagnostics.error(codes::UNCAUGHT_TRY, at, "nothing can catch an error outside a function");
            return;
        };
        let stop = frame.control_scopes.iter().rev().find(|scope| match scope {
            ControlScope::Catch(caught) => caught.is_none_or(|caught| caught == thrown),
            other => **other == ControlScope::Defer,
        });
        let name = self.show(thrown);
        match (stop, frame.throws) {
            (Some(ControlScope::Defer), _) => self.diagnostics.error(
                if is_try { codes::TRY_LEAVES_DEFER } else { codes::THROW_LEAVES_DEFER },
                at,
                "an error cannot leave a `defer`, so it needs a `catch` there",
            ),
            (Some(_), _) => {}
            (None, None) => self.diagnostics.error(
                if is_try { codes::UNCAUGHT_TRY } else { codes::UNCAUGHT_THROW },
                at,
                format!("nothing catches this `{name}`, and the function has no `throws`"),
            ),
            (None, Some(declared)) if declared != thrown && !declared.has_error() => {
                let message = format!("this throws `{name}`, but the function throws `{}`", self.show(declared));
                self.diagnostics.error(
                    if is_try { codes::TRY_TYPE_MISMATCH } else { codes::THROW_TYPE_MISMATCH },
                    at,
                    message,
                );
            }
            (None, Some(_)) => {}
        }
    }

    pub(super) fn catch(&mut self, body: StmtId, local: Option<def::LocalId>, handler: StmtId) -> StmtKind {
        let caught = local.map(|id| self.store.locals[id].ty.map_or_else(Ty::error, |ty| self.ty(ty)));
        let body = self.within(ControlScope::Catch(caught.filter(|ty| !ty.has_error())), |ctx| ctx.stmt(body));
        self.scoped(|ctx| {
            let local = local.zip(caught).map(|(id, ty)| ctx.declare_local(id, ty));
            StmtKind::Catch { body, local, handler: ctx.stmt(handler) }
        })
    }
}
