//! Statements: the form of a `switch`, and what only some stages or only the straight line of `main` can do.

use diagnostics::codes;
use dialect::{BuiltInFunction, Stage};
use rustc_hash::FxHashSet;

use super::Validator;
use super::place::Code;
use crate::def::{ExprId, Origin, Part, Site, Stmt, StmtId};
use crate::typed::{self, Root, StmtKind};

/// The versions in which a label can end a `switch`.
const TRAILING_LABELS: &str = "440-450 es310-310";

impl Validator<'_> {
    pub(super) fn statements(&mut self, code: &Code) {
        for (id, stmt) in self.def.body(self.db).store.stmts.iter() {
            match stmt {
                Stmt::Discard if let Some(stage) = self.stage_outside(&[Stage::Fragment]) => {
                    self.report(codes::WRONG_STAGE, self.at_stmt(id), format!("the {stage} stage has no `discard`"));
                }
                Stmt::Switch { value, body } => self.switch(id, *value, body),
                _ => {}
            }
        }
        self.synchronisation(code);
    }

    fn at_stmt(&self, stmt: StmtId) -> Origin {
        Origin { def: self.def, part: Part::Body, site: Site::Stmt(stmt) }
    }

    fn switch(&mut self, id: StmtId, value: ExprId, stmts: &[StmtId]) {
        let (body, at) = (self.def.body(self.db), self.at(Part::Body, value));
        self.require(at, "130 es300", "`switch`");
        if let Some(&ty) = self.inference(Part::Body).types.get(value).filter(|ty| !ty.has_error())
            && !ty.as_scalar().is_some_and(|scalar| scalar.is_integer())
        {
            self.report(codes::INVALID_SWITCH, at, format!("a `switch` needs an integer, not `{}`", self.show(ty)));
        }
        if body.has_syntax_errors {
            return;
        }

        let is_label = |stmt: &&StmtId| matches!(body.store.stmts[**stmt], Stmt::Case(_));
        if let Some(&first) = stmts.first().filter(|first| !is_label(first) && body.store.stmts[**first] != Stmt::Empty)
        {
            self.report(codes::INVALID_SWITCH, self.at_stmt(first), "this statement stands before the first `case`");
        }
        if stmts.last().is_some_and(|last| is_label(&last)) && !self.profile.has(TRAILING_LABELS) {
            self.report(
                codes::INVALID_SWITCH,
                self.at_stmt(id),
                "the last label of this `switch` needs a statement after it",
            );
        }
    }

    /// The barrier of a patch and the bounds of a critical section have to be reached exactly once.
    fn synchronisation(&mut self, code: &Code) {
        let role = |expr| Some((expr, self.built_in_role(code.call(expr)?.0)?));
        let mut calls: Vec<_> = code.exprs.iter().filter_map(|&expr| role(expr)).collect();
        calls.retain(|&(_, role)| match role {
            BuiltInFunction::Barrier => self.is_in(Stage::Hull),
            role => matches!(role, BuiltInFunction::BeginInterlock | BuiltInFunction::EndInterlock),
        });
        if calls.is_empty() {
            return;
        }
        calls.sort_by_key(|&(expr, _)| expr);

        let certain = if self.is_main() { straight_line(code) } else { FxHashSet::default() };
        for (index, &(expr, role)) in calls.iter().enumerate() {
            let was_called = |wanted| calls[..index].iter().any(|&(_, role)| role == wanted);
            let message = match role {
                _ if !certain.contains(&expr) => {
                    "this call has to stand in `main`, outside any branch or loop and above any `return`"
                }
                BuiltInFunction::Barrier => continue,
                _ if was_called(role) => "a shader can have only one critical section",
                BuiltInFunction::EndInterlock if !was_called(BuiltInFunction::BeginInterlock) => {
                    "no critical section has begun here"
                }
                _ => continue,
            };
            self.report(codes::MISPLACED_CALL, code.body.exprs[expr].origin, message);
        }
    }
}

/// The expression statements of a function that are neither conditional nor below a `return`.
fn straight_line(code: &Code) -> FxHashSet<typed::ExprId> {
    let stmts = &code.body.stmts;
    // A statement is allocated after those above it.
    let first_return = code.stmts.iter().filter(|&&it| matches!(stmts[it].kind, StmtKind::Return(_))).min();
    let mut pending = if let Some(Root::Block(block)) = code.body.root { vec![block] } else { Vec::new() };
    let mut found = FxHashSet::default();
    while let Some(stmt) = pending.pop() {
        match stmts[stmt].kind {
            StmtKind::Block(ref inner) => pending.extend(inner),
            StmtKind::Expr(expr) if first_return.is_none_or(|&first| stmt < first) => _ = found.insert(expr),
            _ => {}
        }
    }
    found
}
