//! `switch` statements: sorts their statements into cases.

use diagnostics::codes;
use rustc_hash::FxHashMap;

use crate::def::{ExprId, Origin, Site, Stmt, StmtId};
use crate::diagnostic::DefDiagnostic;
use crate::infer::state::ControlScope;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Ty, TyKind};
use crate::typed::{Case, Conversion, ExprKind, Hint, StmtKind};

const NESTED_LABEL: ExprKind = ExprKind::Unsupported("a `case` inside a branch or loop cannot be compiled");

/// The cases of one `switch` so far.
struct Cases {
    selector: Ty,
    list: Vec<Case>,
    /// `None` is `default`.
    labels: FxHashMap<Option<Ty>, Origin>,
}

impl InferenceContext<'_> {
    pub(super) fn switch(&mut self, value: ExprId, body: &[StmtId], hints: Vec<Hint>) -> StmtKind {
        let mut value = self.value(value);
        let is_discrete = |ty: Ty| ty.as_scalar().is_none_or(|scalar| !scalar.is_float()) && !ty.is_vector_or_matrix();
        if !is_discrete(self.body.type_of(value)) || matches!(self.body.type_of(value).kind(), TyKind::Struct(_)) {
            value = self.coerce_whole(value, Ty::int());
        }
        let mut cases = Cases { selector: self.body.type_of(value), list: Vec::new(), labels: FxHashMap::default() };
        let first = self.body.expr_count();
        self.within(ControlScope::Switch, |ctx| ctx.add_to_cases(body, &mut cases));
        // Lowering skips what seems unreachable, so the refusal cannot be left to the label.
        if self.body.exprs_since(first).any(|expr| expr.kind == NESTED_LABEL) {
            value = self.body.wrap(value, NESTED_LABEL, cases.selector);
        }
        StmtKind::Switch { value, cases: cases.list, hints }
    }

    /// Whether a label can stand here, inside a branch or loop of its `switch`.
    pub(super) fn can_enter_statement(&self) -> bool {
        self.rules().scoping.cases_can_be_in_blocks && self.frames.control_scopes().contains(&ControlScope::Switch)
    }

    pub(super) fn nested_label(&mut self, label: Option<ExprId>, at: Origin) -> StmtKind {
        if let Some(label) = label {
            let value = self.value(label);
            self.compile_time_integer(value);
        }
        StmtKind::Expr(self.body.add(NESTED_LABEL, Ty::void(), at))
    }

    fn add_to_cases(&mut self, stmts: &[StmtId], cases: &mut Cases) {
        let store = self.store;
        for &stmt in stmts {
            match &store.stmts[stmt] {
                &Stmt::Case(label) => self.add_label(label, self.origin(Site::Stmt(stmt)), cases),
                // Its braces only limit the scope of names.
                Stmt::Block(inner) if self.rules().scoping.cases_can_be_in_blocks && self.holds_label(stmt) => {
                    self.scoped(|ctx| ctx.add_to_cases(inner, cases));
                }
                _ => {
                    if cases.list.is_empty() {
                        cases.list.push(Case { labels: Vec::new(), body: Vec::new() });
                    }
                    cases.list.last_mut().into_iter().for_each(|case| self.push_stmt(stmt, Vec::new(), &mut case.body));
                }
            }
        }
    }

    fn holds_label(&self, stmt: StmtId) -> bool {
        match &self.store.stmts[stmt] {
            Stmt::Block(inner) => inner.iter().any(|&stmt| self.holds_label(stmt)),
            other => matches!(other, Stmt::Case(_)),
        }
    }

    fn label_value(&mut self, label: ExprId, selector: Ty) -> Typed {
        if !self.rules().conversions.converts_case_labels {
            return self.value_as(label, selector);
        }
        let value = self.value(label);
        let is_integer = |ty: Ty| ty.as_scalar().is_some_and(|scalar| scalar.is_integer());
        match is_integer(selector) && is_integer(self.body.type_of(value)) {
            true => self.body.converted(value, Conversion::Numeric, selector),
            false => self.coerce_value(value, selector),
        }
    }

    fn add_label(&mut self, label: Option<ExprId>, at: Origin, cases: &mut Cases) {
        let label = label.map(|label| {
            let value = self.label_value(label, cases.selector);
            self.compile_time_integer(value)
        });
        if let Some(earlier) = cases.labels.insert(label, at).filter(|_| label.is_none_or(|label| !label.has_error())) {
            let code = if label.is_some() { codes::DUPLICATE_CASE } else { codes::DUPLICATE_DEFAULT };
            let diagnostic = DefDiagnostic::new(code, at, "this `switch` already has that case");
            self.diagnostics.report(diagnostic.with_related(earlier, "the earlier one"));
        }
        match cases.list.last_mut().filter(|case| case.body.is_empty()) {
            Some(case) => case.labels.push(label),
            None => cases.list.push(Case { labels: vec![label], body: Vec::new() }),
        }
    }
}
