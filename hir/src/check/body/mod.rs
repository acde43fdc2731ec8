//! Rules for the statements and expressions of a body that has its types.
//!
//! None decides what the code means, so none is needed for inference. Only a body without errors is looked at.

mod assembly;
mod calls;
mod loops;
mod operators;
mod values;

use diagnostics::{Code, codes};

pub(super) use self::loops::{ForLoop, is_stuck};
use super::DeclValidator;
use super::restrictions::Constants;
use crate::Db;
use crate::def::{self, DefId, ExpressionStore, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::{InferenceResult, infer};
use crate::ty::Ty;
use crate::typed::{self, ExprKind, StmtKind};

struct BodyValidator<'db> {
    db: &'db dyn Db,
    def: DefId,
    env: Env,
    /// The code as it is written.
    store: &'db ExpressionStore,
    inference: &'db InferenceResult,
    body: &'db typed::Body,
    constants: Constants<'db>,
    diagnostics: Vec<DefDiagnostic>,
}

impl DeclValidator<'_> {
    pub(super) fn body(&mut self) {
        let (db, def) = (self.db, self.def);
        if !self.item.has_body || self.kind.is_type() || !self.is_enabled(codes::DISCARDED_RESULT) {
            return;
        }
        let (store, inference) = (&def.body(db).store, infer(db, def, Part::Body));
        if def.body(db).has_syntax_errors || inference.diagnostics.iter().any(DefDiagnostic::is_error) {
            return;
        }

        let (env, body, constants) = (Env::of(db, def), &inference.body, Constants::of(db, def));
        let mut validator = BodyValidator { db, def, env, store, inference, body, constants, diagnostics: Vec::new() };
        validator.written_code();
        validator.typed_code();
        self.diagnostics.append(&mut validator.diagnostics);
    }
}

impl BodyValidator<'_> {
    fn written_code(&mut self) {
        let store = self.store;
        for (id, expr) in store.exprs.iter() {
            match expr {
                def::Expr::Literal(literal) => self.literal_range(id, literal),
                def::Expr::Call { args, .. } => self.widened_arguments(id, args),
                def::Expr::SpirvAsm(instructions) => self.assembly(instructions),
                _ => self.written_operator(id, expr),
            }
        }
        self.labels();
    }

    fn typed_code(&mut self) {
        let body = self.body;
        let (stmts, exprs) = body.reachable_with_lambdas();
        for stmt in stmts {
            match body.stmts[stmt].kind {
                StmtKind::Expr(dropped) | StmtKind::Loop { step: Some(dropped), .. } => self.discarded_result(dropped),
                StmtKind::Local { init: Some(value), .. } => self.stored_value(value),
                StmtKind::Block(_) => self.for_loop(stmt),
                _ => {}
            }
        }
        for id in exprs {
            match &body.exprs[id].kind {
                ExprKind::Call { callee: typed::Callee::Function { decl, derivatives }, receiver, args }
                    if derivatives.is_empty() =>
                {
                    self.call(id, decl.def, *receiver, args)
                }
                &ExprKind::Binary { op, rhs, .. } => self.constant_operand(id, op, rhs),
                &(ExprKind::Assign { place, value } | ExprKind::Update { place, value, .. }) => {
                    self.changed_place(place);
                    self.stored_value(value);
                }
                ExprKind::Default => self.default_value(id),
                &ExprKind::Lambda(index) => self.captures(id, index),
                _ => {}
            }
        }
    }

    fn report(&mut self, code: Code, at: Origin, message: impl Into<String>) {
        self.diagnostics.push(DefDiagnostic::new(code, at, message));
    }

    fn at(&self, site: Site) -> Origin {
        Origin { def: self.def, part: Part::Body, site }
    }

    fn type_of(&self, written: def::ExprId) -> Option<Ty> {
        self.inference.types.get(written).copied()
    }

    /// What was written for a typed expression.
    fn written(&self, expr: typed::ExprId) -> Option<&def::Expr> {
        match self.body.exprs[expr].origin {
            Origin { def, part: Part::Body, site: Site::Expr(id) } if def == self.def => Some(&self.store.exprs[id]),
            _ => None,
        }
    }
}
