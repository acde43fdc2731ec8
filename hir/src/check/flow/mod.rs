//! Control-flow analysis: missing returns, unreachable code, and uninitialised or unused variables.
//!
//! A variable counts as assigned once any part of it is, and a loop counts as having run. Conditions are not compared,
//! so only the warning that a variable *may* lack a value can be about a path that is never taken.

mod globals;
mod walk;

use diagnostics::codes;
pub use globals::unassigned_globals;
use rustc_hash::FxHashSet;
use walk::FlowAnalysis;

use super::DeclValidator;
use super::restrictions::Constants;
use crate::Db;
use crate::def::{self, DefId, DefKind, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::infer;
use crate::typed::{Root, Stmt, StmtKind};

/// Whether a function with a result can reach its end, whatever its constants are.
pub fn surely_lacks_return(db: &dyn Db, def: DefId) -> bool {
    let is_checked = codes::MISSING_RETURN_FOR_TARGET.is_enabled(def.dialect(db)) && !def.is_library(db);
    if !is_checked
        || def.kind(db) == DefKind::Constructor
        || !def.generics(db).params.is_empty()
        || def.signature(db).result.is_void()
    {
        return false;
    }
    let body = &infer(db, def, Part::Body).body;
    let Some(Root::Block(block)) = body.root else { return false };
    let may_end_early = |it: &Stmt| matches!(it.kind, StmtKind::Discard | StmtKind::TargetSwitch { .. });
    FlowAnalysis::new(db, def, body).run(block)
        && !body.stmts.values().any(may_end_early)
        && !Constants::of(db, def).decide_a_branch()
}

impl DeclValidator<'_> {
    pub(super) fn flow(&mut self) {
        let db = self.db;
        if !self.kind.is_callable() || self.def.body(db).has_syntax_errors {
            return;
        }
        self.unused_locals();
        self.empty_branches();
        let inference = infer(db, self.def, Part::Body);
        let Some(Root::Block(block)) = inference.body.root else { return };
        if inference.diagnostics.iter().any(DefDiagnostic::is_error) || self.def.module(db).is_incomplete(db) {
            return;
        }
        let mut walk = FlowAnalysis::new(db, self.def, &inference.body);
        let reaches_end = walk.run(block);
        let (name, result) = (self.name(), self.def.signature(db).result);
        if reaches_end && self.kind != DefKind::Constructor && !result.is_void() && !result.has_error() {
            let message =
                format!("`{name}` can reach its end without returning a `{}`", result.display_in(db, self.dialect));
            let is_certain = self.is_enabled(codes::FALLS_OFF_END) && !Constants::of(db, self.def).decide_a_branch();
            self.report(if is_certain { codes::FALLS_OFF_END } else { codes::MISSING_RETURN }, message);
        }
        if self.kind == DefKind::Constructor && self.parent_kind() == Some(DefKind::Struct) {
            self.unassigned_fields(&walk);
        }
        self.diagnostics.append(&mut walk.diagnostics);
    }

    fn unassigned_fields(&mut self, walk: &FlowAnalysis<'_>) {
        let (db, env) = (self.db, Env::of(self.db, self.def));
        for (field, index) in env.fields(db, self.def.signature(db).result).iter().zip(0..) {
            let has_value = field.decl.is_none_or(|decl| decl.def.item(db).has_body);
            if !has_value && !walk.may_assign_field(index) && walk.starts_undefined(field.ty) {
                let message = format!("this constructor leaves `{}` without a value", field.name);
                self.diagnostics.push(DefDiagnostic::new(
                    codes::UNINITIALIZED_FIELD,
                    Origin::name_of(self.def),
                    message,
                ));
            }
        }
    }

    /// `if (condition);`
    fn empty_branches(&mut self) {
        let stmts = &self.def.body(self.db).store.stmts;
        for stmt in stmts.values() {
            if let def::Stmt::If { then, otherwise: None, .. } = *stmt
                && stmts[then] == def::Stmt::Empty
            {
                let at = self.origin(Part::Body, Site::Stmt(then));
                self.diagnostics.push(DefDiagnostic::new(
                    codes::EMPTY_IF_BODY,
                    at,
                    "this `;` is all that the `if` controls; write `{}` if that is meant",
                ));
            }
        }
    }

    /// A name that starts with `_` says that the author knows.
    pub(super) fn unused_locals(&mut self) {
        let exprs = self.def.body(self.db).store.exprs.values();
        let used: FxHashSet<_> =
            exprs.filter_map(|expr| if let def::Expr::Name(name) = expr { Some(*name) } else { None }).collect();
        // A local type may use a constant of the function around it.
        if !self.def.children(self.db).is_empty() {
            return;
        }
        for (id, local) in self.declared_locals() {
            if !used.contains(&local.name) && !local.name.as_str().starts_with('_') {
                let (at, message) =
                    (self.origin(Part::Body, Site::Local(id)), format!("`{}` is never used", local.name));
                self.diagnostics.push(DefDiagnostic::new(codes::UNUSED_VARIABLE, at, message));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn missing_returns() {
        expect_codes(
            "int a(bool b) { if (b) return 1; } // W41010
            int b(bool b) { if (b) return 1; else return 2; }
            int c(bool b) { while (true) { if (b) return 1; } }
            int d(bool b) { for (;;) { if (b) break; } } // W41010
            int e(int i) { switch (i) { case 0: return 1; default: return 2; } }
            int f(int i) { switch (i) { case 0: return 1; } } // W41010
            int g(bool b) { do { return 1; } while (b); }
            int h() { outer: for (;;) { for (;;) { break outer; } } } // W41010
            void j(bool b) { if (b); } // W20101
            int i() { return 1; return 2; } // W41000",
        );
    }

    #[test]
    fn reads_before_any_store() {
        expect_codes(
            "struct Empty {}
            void fill(out int x) { x = 1; }
            int a() { int x; return x; } // W41016
            int b(bool b) { int x; if (b) x = 1; return x; }
            int c(bool b) { int x; if (b) { x = 1; return 0; } return x; } // W41016
            int d() { int x; fill(x); return x; }
            float e() { float2 v; v.x = 1; return v.y; }
            int f(int n) { int x; int sum = 0; for (int i = 0; i < n; i++) { if (i > 0) sum += x; x = i; } return sum; }
            Empty g() { Empty e; return e; }
            void h() { int unused = 1; } // U90010",
        );
    }

    #[test]
    fn outputs_and_fields() {
        expect_codes(
            "void a(out int x) {} // W41018
            void b(out int x, bool b) { if (b) return; x = 1; } // W41018
            void c(out int x) { x = x + 1; } // W41015
            struct S { int a; int b = 1; int c; __init() { a = 0; } } // W41020",
        );
    }
}
