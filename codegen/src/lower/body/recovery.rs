//! Error recovery: a statement that cannot be lowered is left out, so that those after it are looked at too.
//!
//! A function with such a gap only tells the linker what else it reaches. No pass ever sees it.

use diagnostics::codes;
use hir::typed::{StmtId, StmtKind};

use super::Lowerer;
use crate::ir::Op;

/// What the gap itself can cause, by leaving a constant without its value.
const CONSEQUENCES: [diagnostics::Code; 2] = [codes::INTERNAL_COMPILER_ERROR, codes::STATIC_ASSERTION_NOT_CONSTANT];

impl Lowerer<'_> {
    pub(super) fn statement_or_error(&mut self, stmt: StmtId) {
        let (blocks, enclosing) = (self.builder.depth(), self.enclosing.clone());
        let Err(error) = self.statement(stmt) else { return };
        while self.builder.depth() > blocks {
            drop(self.builder.end_block());
        }
        self.enclosing = enclosing;

        // What follows a jump may not make sense for these generic arguments.
        let is_jump = matches!(self.frame.body.stmts[stmt].kind, StmtKind::Return(_) | StmtKind::Throw(_));
        if is_jump && !self.builder.is_left() {
            self.builder.effect(Op::Unreachable, &[]);
        }
        // A variable whose type has no code would repeat that at each use.
        let is_repeated = self.failed_locals.contains(&error.message);
        if matches!(self.frame.body.stmts[stmt].kind, StmtKind::Local { local, .. } if self.local(local).is_err()) {
            self.failed_locals.push(error.message.clone());
        }
        if self.errors.is_empty() || !is_repeated && !CONSEQUENCES.contains(&error.code) {
            self.errors.push(error);
        }
    }
}
