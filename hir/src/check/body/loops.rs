//! `for` loops with a counter: recognises them, counts their iterations, and warns of those that cannot be meant.

use diagnostics::codes;

use super::BodyValidator;
use crate::check::restrictions::Constants;
use crate::def::{BinaryOp, KnownAttribute};
use crate::typed::{Body, Callee, ExprId, ExprKind, Hint, LocalId, StmtId, StmtKind};
use crate::{Db, Value};

/// `for (i = start; i < limit; i += stride)`, though each of its three parts may name another variable.
pub(in crate::check) struct ForLoop<'db> {
    /// The loop, inside the block that holds its initialiser.
    pub stmt: StmtId,
    started: LocalId,
    tested: LocalId,
    stepped: LocalId,
    start: Option<i128>,
    /// With the counter on its left.
    comparison: BinaryOp,
    limit: Option<i128>,
    stride: Option<i128>,
    condition: ExprId,
    step: ExprId,
    inner: StmtId,
    hints: &'db [Hint],
}

impl<'db> ForLoop<'db> {
    /// `block` holds the initialiser and the loop.
    pub fn of(constants: &Constants<'db>, block: StmtId) -> Option<Self> {
        let body = constants.body;
        let StmtKind::Block(stmts) = &body.stmts[block].kind else { return None };
        let &[init, stmt] = &stmts[..] else { return None };
        let StmtKind::Loop { condition: Some(condition), step: Some(step), body: inner, ref hints, .. } =
            body.stmts[stmt].kind
        else {
            return None;
        };
        let integer = |expr| if let Value::Int(value) = constants.value(expr)? { Some(value) } else { None };

        let (started, start) = match body.stmts[init].kind {
            StmtKind::Local { local, init } => (local, init?),
            StmtKind::Expr(expr) if let ExprKind::Assign { place, value } = body.exprs[expr].kind => {
                (local_in(body, place)?, value)
            }
            _ => return None,
        };
        let ExprKind::Binary { op, lhs, rhs } = body.exprs[condition].kind else { return None };
        let is_reversed = local_in(body, lhs).is_none() || local_in(body, rhs) == Some(started);
        let (tested, comparison, limit) = if is_reversed { (rhs, mirrored(op)?, lhs) } else { (lhs, op, rhs) };
        let ExprKind::Update { place, value, .. } = body.exprs[step].kind else { return None };
        let stride = match body.exprs[without_conversion(body, value)].kind {
            ExprKind::Binary { op: BinaryOp::Add, rhs, .. } => integer(rhs),
            ExprKind::Binary { op: BinaryOp::Sub, rhs, .. } => integer(rhs).map(|stride| -stride),
            _ => None,
        };

        mirrored(comparison)?;
        let (tested, stepped) = (local_in(body, tested)?, local_in(body, place)?);
        let (start, limit) = (integer(start), integer(limit));
        Some(Self { stmt, started, tested, stepped, start, comparison, limit, stride, condition, step, inner, hints })
    }

    fn counts_up(&self) -> bool {
        matches!(self.comparison, BinaryOp::Lt | BinaryOp::Le)
    }

    /// How often it runs at most, if only its step changes a counter that goes from one constant to another.
    pub fn trip_count(&self, db: &dyn Db, body: &Body) -> Option<i128> {
        if self.started != self.tested || self.started != self.stepped || changes(db, body, self.inner, self.started) {
            return None;
        }
        let direction = if self.counts_up() { 1 } else { -1 };
        let is_inclusive = matches!(self.comparison, BinaryOp::Le | BinaryOp::Ge);
        let distance = (self.limit? - self.start?) * direction + i128::from(is_inclusive);
        let stride = self.stride? * direction;
        (stride > 0).then(|| (distance.max(0) + stride - 1) / stride)
    }
}

/// Whether a loop without a step tests a local against a constant and never changes it, so that it has no count.
pub(in crate::check) fn is_stuck(db: &dyn Db, constants: &Constants<'_>, stmt: StmtId) -> bool {
    let body = constants.body;
    let StmtKind::Loop { condition: Some(condition), step: None, body: inner, .. } = body.stmts[stmt].kind else {
        return false;
    };
    let ExprKind::Binary { lhs, rhs, .. } = body.exprs[condition].kind else { return false };
    let tested = local_in(body, lhs).filter(|local| !body.params.contains(local));
    constants.value(rhs).is_some() && tested.is_some_and(|local| !changes(db, body, inner, local))
}

fn changes(db: &dyn Db, body: &Body, stmt: StmtId, local: LocalId) -> bool {
    let is_local = |place| local_in(body, without_conversion(body, place)) == Some(local);
    body.reachable_from(vec![stmt], Vec::new()).1.into_iter().any(|expr| match &body.exprs[expr].kind {
        ExprKind::Assign { place, .. } | ExprKind::Update { place, .. } => is_local(*place),
        ExprKind::Call { callee: Callee::Function { decl, .. }, args, .. } => {
            let mut passed = decl.def.signature(db).params.iter().zip(args);
            passed.any(|(param, &arg)| param.direction.writes() && is_local(arg))
        }
        _ => false,
    })
}

fn local_in(body: &Body, expr: ExprId) -> Option<LocalId> {
    if let ExprKind::Local(local) = body.exprs[expr].kind { Some(local) } else { None }
}

fn without_conversion(body: &Body, expr: ExprId) -> ExprId {
    if let ExprKind::Convert { value, .. } = body.exprs[expr].kind { value } else { expr }
}

/// The ordering that means the same with its operands swapped.
fn mirrored(op: BinaryOp) -> Option<BinaryOp> {
    match op {
        BinaryOp::Lt => Some(BinaryOp::Gt),
        BinaryOp::Le => Some(BinaryOp::Ge),
        BinaryOp::Gt => Some(BinaryOp::Lt),
        BinaryOp::Ge => Some(BinaryOp::Le),
        _ => None,
    }
}

impl BodyValidator<'_> {
    pub(super) fn for_loop(&mut self, block: StmtId) {
        let Some(found) = ForLoop::of(&self.constants, block) else { return };
        let body = self.body;
        let [started, tested, stepped] = [found.started, found.tested, found.stepped].map(|it| body.locals[it].name);
        let (condition, step) = (body.exprs[found.condition].origin, body.exprs[found.step].origin);
        let bound = found.hints.iter().find(|hint| hint.attribute == Some(KnownAttribute::MaxIters));
        let bound = bound.and_then(|hint| hint.argument?.as_int());

        let (code, at, message) = match (found.started == found.tested, found.started == found.stepped, found.stride) {
            (false, false, _) => return,
            (true, false, _) => {
                (codes::LOOP_STEPS_OTHER_VARIABLE, step, format!("the loop counts `{started}`, but steps `{stepped}`"))
            }
            (false, true, _) => {
                let message = format!("the loop counts `{started}`, but tests `{tested}`");
                (codes::LOOP_TESTS_OTHER_VARIABLE, condition, message)
            }
            (.., Some(0)) => (codes::LOOP_STEPS_BY_ZERO, step, format!("this step does not change `{stepped}`")),
            (.., Some(stride)) if (stride > 0) != found.counts_up() => {
                (codes::LOOP_STEPS_AWAY, step, format!("this step moves `{stepped}` away from its limit"))
            }
            _ => match found.trip_count(self.db, body) {
                Some(0) => (codes::LOOP_NEVER_RUNS, condition, "this is false from the start".to_owned()),
                Some(count) if bound.is_some_and(|bound| count < bound) => {
                    let message = format!("the loop runs only {count} times, so its `[MaxIters]` wastes memory");
                    (codes::LOOP_SHORTER_THAN_BOUND, condition, message)
                }
                _ => return,
            },
        };
        self.report(code, at, message);
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn counters() {
        expect_codes(
            "void a(int n) { for (int i = n; i >= 0; i -= 2) {} for (uint i = 0; 4 > i; ++i) {} }
            void b(int n) { for (int i = 0; n > i; i--) {} } // W30511
            void c(int n) { for (int i = 0; i < n; n++) {} } // W30507
            void d() { for (int i = 3; i <= 2; i++) {} } // W30514
            void e() { [MaxIters(3)] for (int i = 0; i < 5; i += 2) {} }
            void f() { [MaxIters(4)] for (int i = 0; i < 5; i += 2) {} } // W30519",
        );
    }
}
