//! The body builder: allocates the typed tree, and answers questions about what it has built.
//!
//! Nothing is ever removed, so an id stays valid after the attempt that made it has failed.

use la_arena::Arena;
use rustc_hash::FxHashMap;

use crate::constant::{Evaluator, Value};
use crate::def::{ExpressionStore, Modifiers, Origin};
use crate::env::Env;
use crate::ty::Ty;
use crate::typed::{
    Body, Conversion, Expr, ExprId, ExprKind, Lambda, Literal, Local, LocalId, Root, Stmt, StmtId, StmtKind,
};
use crate::{Db, Name};

#[derive(Default)]
pub(crate) struct BodyBuilder {
    body: Body,
    /// The locals that never change and whose values are known.
    constants: FxHashMap<LocalId, Value>,
    /// The expressions whose type is only a default, and gives way to that of what they are used with.
    untyped: FxHashMap<ExprId, Untyped>,
    /// The `return` statements of each lambda.
    lambda_returns: Vec<Vec<StmtId>>,
}

/// The exact value of an untyped literal.
#[derive(Clone, Copy)]
pub(crate) enum Untyped {
    Int(i128),
    Float(f64),
    /// A swizzle of such a literal, or a choice between two.
    Compound,
}

impl BodyBuilder {
    /// With room for about as much as the written body has.
    pub fn sized_for(written: &ExpressionStore) -> Self {
        let body = Body {
            exprs: Arena::with_capacity(written.exprs.len()),
            stmts: Arena::with_capacity(written.stmts.len()),
            ..Body::default()
        };
        Self { body, ..Self::default() }
    }

    pub fn add(&mut self, kind: ExprKind, ty: Ty, origin: Origin) -> ExprId {
        self.body.exprs.alloc(Expr { kind, ty: ty.unordered(), origin })
    }

    /// A new expression over `value`, at the same place in the source.
    pub fn wrap(&mut self, value: ExprId, kind: ExprKind, ty: Ty) -> ExprId {
        self.add(kind, ty, self.origin_of(value))
    }

    pub fn converted(&mut self, value: ExprId, conversion: Conversion, ty: Ty) -> ExprId {
        self.wrap(value, ExprKind::Convert { conversion, value }, ty)
    }

    /// Stands in for a value about which an error has been reported.
    pub fn unknown(&mut self, at: Origin) -> ExprId {
        self.add(ExprKind::Error, Ty::error(), at)
    }

    pub fn kind_of(&self, value: ExprId) -> &ExprKind {
        &self.body.exprs[value].kind
    }

    pub fn type_of(&self, value: ExprId) -> Ty {
        self.body.exprs[value].ty
    }

    pub fn origin_of(&self, value: ExprId) -> Origin {
        self.body.exprs[value].origin
    }

    pub fn integer_literal(&self, value: ExprId) -> Option<i128> {
        if let ExprKind::Literal(Literal::Int(value)) = *self.kind_of(value) { Some(value) } else { None }
    }

    pub fn untyped(&self, value: ExprId) -> Option<Untyped> {
        self.untyped.get(&value).copied()
    }

    /// With `None`, the expression keeps the type that it has from now on.
    pub fn set_untyped(&mut self, value: ExprId, exact: Option<Untyped>) {
        match exact {
            Some(exact) => self.untyped.insert(value, exact),
            None => self.untyped.remove(&value),
        };
    }

    pub fn expr_mut(&mut self, value: ExprId) -> &mut Expr {
        &mut self.body.exprs[value]
    }

    pub fn expr_count(&self) -> usize {
        self.body.exprs.len()
    }

    /// The expressions that were added after there were `count`.
    pub fn exprs_since(&self, count: usize) -> impl Iterator<Item = &Expr> {
        self.body.exprs.values().skip(count)
    }

    pub fn add_stmt(&mut self, kind: StmtKind, origin: Origin) -> StmtId {
        self.body.stmts.alloc(Stmt { kind, origin })
    }

    pub fn stmt(&self, stmt: StmtId) -> &StmtKind {
        &self.body.stmts[stmt].kind
    }

    pub fn replace_stmt(&mut self, stmt: StmtId, kind: StmtKind) {
        self.body.stmts[stmt].kind = kind;
    }

    pub fn add_local(&mut self, name: Name, ty: Ty, modifiers: Modifiers, origin: Origin) -> LocalId {
        self.body.locals.alloc(Local { name, ty: ty.unordered(), modifiers, origin })
    }

    pub fn temporary(&mut self, ty: Ty, origin: Origin) -> LocalId {
        self.add_local(Name::missing(), ty, Modifiers::empty(), origin)
    }

    pub fn add_param(&mut self, local: LocalId) {
        self.body.params.push(local);
    }

    pub fn local(&self, local: LocalId) -> &Local {
        &self.body.locals[local]
    }

    pub fn read_local(&mut self, local: LocalId, at: Origin) -> ExprId {
        self.add(ExprKind::Local(local), self.local(local).ty, at)
    }

    /// Returns the lambda's index.
    pub fn add_lambda(&mut self, lambda: Lambda, returns: Vec<StmtId>) -> u32 {
        self.body.lambdas.push(lambda);
        self.lambda_returns.push(returns);
        self.body.lambdas.len() as u32 - 1
    }

    /// Changes a lambda's result type, and returns the statements whose values the caller has to convert.
    pub fn set_lambda_result(&mut self, index: u32, result: Ty) -> Vec<StmtId> {
        self.body.lambdas[index as usize].result = result;
        self.lambda_returns[index as usize].clone()
    }

    pub fn set_constant(&mut self, local: LocalId, value: Value) {
        self.constants.insert(local, value);
    }

    /// Replaces each call with the default value of its type.
    pub fn replace_calls_since(&mut self, first: usize) {
        let exprs = self.body.exprs.values_mut().skip(first);
        exprs.filter(|expr| matches!(expr.kind, ExprKind::Call { .. })).for_each(|call| call.kind = ExprKind::Default);
    }

    pub fn evaluate(&self, db: &dyn Db, env: Env, value: ExprId) -> Option<Value> {
        Evaluator { db, env, body: &self.body, locals: &self.constants }.value(value)
    }

    pub fn finish(self, root: Option<Root>) -> Body {
        Body { root, ..self.body }
    }
}
