//! A function's variables, as the types and aliases that are declared in its body see them.
//!
//! The body's own inference waits for those declarations. So the variables above one are inferred apart, with the
//! diagnostics dropped.

use super::Term;
use crate::constant::Value;
use crate::def::{DefId, ExprId, ExpressionStore, Part, Stmt, StmtId};
use crate::env::Env;
use crate::infer::state::BindingKind;
use crate::infer::{InferenceContext, InferenceMode, Symbol};
use crate::ty::Ty;
use crate::typed::{ExprKind, Literal};
use crate::{Db, Name, with_stack};

#[derive(Clone, PartialEq, Eq)]
struct Variable {
    symbol: Symbol,
    ty: Ty,
    value: Option<Value>,
}

impl InferenceContext<'_> {
    /// The variable of `function` that the declaration in its body means: a constant, or in a header any, for its type.
    pub(super) fn enclosing_variable(&mut self, expr: ExprId, function: DefId, name: Name) -> Option<Term> {
        let db = self.db;
        let item = self.def.ancestors(db).find(|def| def.parent(db) == Some(function))?;
        let Variable { symbol, ty, value } = with_stack(|| variable_above(db, item, name)).clone()?;
        let kind = match value {
            Some(Value::Int(value)) if ty == Ty::bool() => ExprKind::Literal(Literal::Bool(value != 0)),
            Some(Value::Int(value)) => ExprKind::Literal(Literal::Int(value)),
            Some(Value::Float(value)) => ExprKind::Literal(Literal::Float(value)),
            Some(Value::Symbolic(value)) => ExprKind::Constant(value),
            _ if self.part == Part::Header => ExprKind::Unsupported("a function's variable cannot be used here"),
            _ => return None,
        };
        self.record.symbol(expr, symbol);
        Some(Term::Value(self.body.add(kind, ty, self.at(expr))))
    }
}

#[salsa::tracked(cycle_result = |_, _, _, _| None)]
fn variable_above(db: &dyn Db, item: DefId, name: Name) -> Option<Variable> {
    let function = item.parent(db)?;
    let store = &function.body(db).store;
    store.locals.values().chain(function.item(db).store.locals.values()).find(|local| local.name == name)?;
    let (place, _) = store.stmts.iter().find(|(_, stmt)| **stmt == Stmt::Item(item))?;

    let mut ctx = InferenceContext::new(db, function, Part::Body, Env::of(db, function), InferenceMode::Check);
    ctx.open_function();
    for declarations in declarations_above(store, place) {
        _ = ctx.scopes.open_block();
        ctx.stmts(&declarations);
    }
    let binding = ctx.scopes.bindings().iter().rev().find(|binding| binding.name == name)?;
    let BindingKind::Local(local, symbol) = binding.kind else { return None };
    let read = ctx.body.read_local(local, ctx.body.local(local).origin);
    Some(Variable { symbol, ty: ctx.body.type_of(read), value: ctx.evaluate(read) })
}

/// Those of each block around `place`, the outermost first. A statement's id is greater than those of all that it holds.
fn declarations_above(store: &ExpressionStore, place: StmtId) -> impl Iterator<Item = Vec<StmtId>> {
    let blocks = store.stmts.values().rev().filter_map(|stmt| match stmt {
        Stmt::Block(stmts) | Stmt::Switch { body: stmts, .. } => Some(stmts),
        _ => None,
    });
    let is_declaration = |stmt: &StmtId| matches!(store.stmts[*stmt], Stmt::Locals(_) | Stmt::Item(_));
    let around = blocks.filter(move |stmts| stmts.last() >= Some(&place));
    around.map(move |stmts| stmts.iter().copied().take_while(|&stmt| stmt < place).filter(is_declaration).collect())
}
