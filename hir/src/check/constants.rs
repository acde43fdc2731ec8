//! Constant expressions: a `static const` or a `constexpr` argument must not read a run-time variable.

use diagnostics::{Code, codes};
use rustc_hash::FxHashSet;

use super::DeclValidator;
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin, Part};
use crate::diagnostic::DefDiagnostic;
use crate::infer::infer;
use crate::ty::TyKind;
use crate::typed::{Body, Callee, ExprId, ExprKind, LocalId, Root, StmtKind};
use crate::{Db, Name};

/// How many calls deep a constant's initialiser is followed.
const MAX_CALL_DEPTH: u8 = 2;

impl DeclValidator<'_> {
    pub(super) fn constants(&mut self) {
        let db = self.db;
        if !self.item.has_body {
            return;
        }
        let is_constant =
            self.kind == DefKind::Variable && self.is_global() && self.has(Modifiers::STATIC | Modifiers::CONST);
        if is_constant && self.is_enabled(codes::CONSTANT_DEPENDS_ON_VARIABLE) {
            let body = &infer(db, self.def, Part::Body).body;
            if let Some(Root::Value(value)) = body.root
                && let Some(variable) = runtime_variable(db, body, value, MAX_CALL_DEPTH)
            {
                let message = format!("the constant `{}` cannot depend on `{}`", self.name(), variable.name(db));
                self.report_dependence(
                    codes::CONSTANT_DEPENDS_ON_VARIABLE,
                    Origin::name_of(self.def),
                    message,
                    Origin::name_of(variable),
                );
            }
        } else if self.kind.is_callable() && self.is_enabled(codes::NON_CONSTANT_ARGUMENT) {
            self.constexpr_arguments(&infer(db, self.def, Part::Body).body);
        }
    }

    fn constexpr_arguments(&mut self, body: &Body) {
        let db = self.db;
        for expr in body.reachable().1 {
            let ExprKind::Call { callee: Callee::Function { decl, .. }, args, .. } = &body.exprs[expr].kind else {
                continue;
            };
            for (param, &arg) in decl.def.signature(db).params.iter().zip(args) {
                if param.modifiers.contains(Modifiers::CONSTEXPR)
                    && let Some((name, declared)) = self.runtime_source(body, arg)
                {
                    let message = format!("`{}` must be a constant, but depends on `{name}`", param.name);
                    let is_parameter = declared.def == self.def && !self.def.has_attribute(db, KnownAttribute::Shader);
                    let code = if is_parameter {
                        codes::NON_CONSTANT_PARAMETER_ARGUMENT
                    } else {
                        codes::NON_CONSTANT_ARGUMENT
                    };
                    self.report_dependence(code, body.exprs[arg].origin, message, declared);
                }
            }
        }
    }

    /// A global variable or a parameter that `expr` reads, itself or through locals that start from it
    /// and are never set to anything else.
    fn runtime_source(&self, body: &Body, expr: ExprId) -> Option<(Name, Origin)> {
        let db = self.db;
        let is_constexpr = |local: LocalId| body.locals[local].modifiers.contains(Modifiers::CONSTEXPR);
        let is_overwritten = |local| {
            body.exprs.values().any(|expr| match expr.kind {
                ExprKind::Assign { place, .. } => body.exprs[place].kind == ExprKind::Local(local),
                _ => false,
            })
        };
        let (mut pending, mut seen) = (vec![expr], FxHashSet::default());
        while let Some(expr) = pending.pop() {
            match body.exprs[expr].kind {
                ExprKind::Local(local) if !seen.insert(local) || is_overwritten(local) => {}
                ExprKind::Local(local) if body.params.contains(&local) && !is_constexpr(local) => {
                    return Some((body.locals[local].name, body.locals[local].origin));
                }
                ExprKind::Local(local) => pending.extend(body.stmts.values().find_map(|stmt| match stmt.kind {
                    StmtKind::Local { local: declared, init } if declared == local => init,
                    _ => None,
                })),
                // What always depends on its operands. A call or a choice may drop one.
                ref kind @ (ExprKind::Unary { .. }
                | ExprKind::Binary { .. }
                | ExprKind::Convert { .. }
                | ExprKind::Construct(_)) => kind.for_each_operand(|operand| pending.push(operand)),
                ExprKind::Swizzle { base, .. } | ExprKind::Field { base, .. } | ExprKind::Deref(base) if !matches!(body.exprs[base].kind, ExprKind::Local(local) if !body.params.contains(&local)) =>
                {
                    pending.push(base);
                }
                ExprKind::Global(decl) if is_variable(db, decl.def) => {
                    return Some((decl.def.name(db), Origin::name_of(decl.def)));
                }
                _ => {}
            }
        }
        runtime_variable(db, body, expr, 0).map(|variable| (variable.name(db), Origin::name_of(variable)))
    }

    fn report_dependence(&mut self, code: Code, at: Origin, message: String, variable: Origin) {
        self.diagnostics
            .push(DefDiagnostic::new(code, at, message).with_related(variable, "this is only known at run time"));
    }
}

fn is_variable(db: &dyn Db, global: DefId) -> bool {
    !global.is_constant(db) && !global.is_library(db)
}

/// A global variable that evaluating `expr` reads, itself or up to `calls` calls deep.
fn runtime_variable(db: &dyn Db, body: &Body, expr: ExprId, calls: u8) -> Option<DefId> {
    let mut pending = vec![expr];
    while let Some(expr) = pending.pop() {
        match &body.exprs[expr].kind {
            ExprKind::Global(decl) if is_variable(db, decl.def) => return Some(decl.def),
            // An address, and the length of an array, do not depend on what the variable holds.
            ExprKind::AddressOf(_) => continue,
            ExprKind::Call { receiver: Some(array), .. }
                if matches!(body.exprs[*array].ty.kind(), TyKind::Array { .. }) =>
            {
                continue;
            }
            ExprKind::Call { callee: Callee::Function { decl, .. }, .. } if calls > 0 && !decl.def.is_library(db) => {
                let callee = &infer(db, decl.def, Part::Body).body;
                let stmts = callee.reachable().0.into_iter();
                let mut returned =
                    stmts.filter_map(
                        |stmt| if let StmtKind::Return(value) = callee.stmts[stmt].kind { value } else { None },
                    );
                if let Some(variable) = returned.find_map(|value| runtime_variable(db, callee, value, calls - 1)) {
                    return Some(variable);
                }
            }
            _ => {}
        }
        body.exprs[expr].kind.for_each_operand(|operand| pending.push(operand));
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn constants_cannot_read_variables() {
        expect_codes(
            "float scale;
            float scaled() { return 2 * scale; }
            static const float A = 1;
            static const float B = sin(A);
            static const float C = A + scale; // E31226
            static const float D = scaled(); // E31226
            void f(constexpr float x) {}
            void g() { f(A); }
            void h() { f(scale); } // E40012
            void i() { float x = -scale; x++; f(2 * x); } // E40012
            void j() { float x = scale; x = 1; f(x); }
            [shader(\"compute\")] [numthreads(1, 1, 1)] void k(uint3 id : SV_GroupID) { f(id.x); } // E40012",
        );
    }
}
