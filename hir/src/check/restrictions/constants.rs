//! Constants in a body: indices that are out of bounds, and conditions that rule out a path.

use diagnostics::codes;
use rustc_hash::FxHashMap;

use crate::check::DeclValidator;
use crate::constant::Evaluator;
use crate::def::{DefId, Modifiers, Part};
use crate::infer::infer;
use crate::ty::TyKind;
use crate::typed::{Body, ExprId, ExprKind, LocalId, StmtId, StmtKind};
use crate::{Db, Env, Value};

/// Evaluates the expressions of one body, knowing its `const` locals.
pub(in crate::check) struct Constants<'db> {
    db: &'db dyn Db,
    env: Env,
    pub body: &'db Body,
    locals: FxHashMap<LocalId, Value>,
}

impl<'db> Constants<'db> {
    pub fn of(db: &'db dyn Db, def: DefId) -> Self {
        let body = &infer(db, def, Part::Body).body;
        let mut constants = Self { db, env: Env::of(db, def), body, locals: FxHashMap::default() };
        for stmt in body.stmts.values() {
            if let StmtKind::Local { local, init: Some(init) } = stmt.kind
                && body.locals[local].modifiers.contains(Modifiers::CONST)
                && let Some(value) = constants.value(init)
            {
                constants.locals.insert(local, value);
            }
        }
        constants
    }

    pub fn value(&self, expr: ExprId) -> Option<Value> {
        Evaluator { db: self.db, env: self.env, body: self.body, locals: &self.locals }.value(expr)
    }

    /// Whether a constant condition, or a `switch` over an enum, may rule out a path that looks possible.
    pub fn decide_a_branch(&self) -> bool {
        let body = self.body;
        let is_constant = |condition| self.value(condition).is_some();
        let is_enum = |value: ExprId| match body.exprs[value].kind {
            ExprKind::Convert { value, .. } => matches!(body.exprs[value].ty.kind(), TyKind::Enum(_)),
            _ => matches!(body.exprs[value].ty.kind(), TyKind::Enum(_)),
        };
        let decides_statement = |stmt: StmtId| match body.stmts[stmt].kind {
            StmtKind::If { condition, .. } | StmtKind::Loop { condition: Some(condition), .. } => {
                is_constant(condition)
            }
            StmtKind::Switch { value, .. } => is_constant(value) || is_enum(value),
            _ => false,
        };
        let decides_expression = |expr: ExprId| match body.exprs[expr].kind {
            ExprKind::Conditional { condition, .. } | ExprKind::Select { condition, .. } => is_constant(condition),
            _ => false,
        };

        let (stmts, exprs) = body.reachable();
        stmts.into_iter().any(decides_statement) || exprs.into_iter().any(decides_expression)
    }
}

impl DeclValidator<'_> {
    pub(super) fn restrict_indices(&mut self, constants: &Constants) {
        let body = constants.body;
        for expr in body.reachable().1 {
            let ExprKind::Element { base, index } = body.exprs[expr].kind else { continue };
            let is_field = matches!(body.exprs[base].kind, ExprKind::Field { .. });
            let (count, is_array) = match body.exprs[base].ty.kind() {
                // As in C, a field of length 1 may stand for an array that goes on past its struct.
                TyKind::Array { count: Some(count), .. } if is_field && count.as_int() == Some(1) => continue,
                TyKind::Array { count: Some(count), .. } => (count, true),
                TyKind::Vector { count, .. } | TyKind::Matrix { rows: count, .. } => (count, false),
                _ => continue,
            };
            if let (Some(count @ 1..), Some(Value::Int(position))) = (count.as_int(), constants.value(index))
                && !(0..count).contains(&position)
                // An array may be indexed so in code that never runs.
                && !(is_array && constants.decide_a_branch())
            {
                let message = format!("the index {position} is out of bounds for a length of {count}");
                self.refuse(codes::CONSTANT_INDEX_OUT_OF_BOUNDS, body.exprs[index].origin, message);
            }
        }
    }
}
