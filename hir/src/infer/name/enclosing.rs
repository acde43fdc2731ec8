//! A function's variables and types, as the declarations in its body see them.
//!
//! The body's own inference waits for those declarations. So the variables above one are inferred apart, with the
//! diagnostics dropped.

use super::{LookupMode, LookupResult, Term};
use crate::constant::Value;
use crate::def::{DefId, DefKind, ExprId, ExpressionStore, Part, Stmt, StmtId};
use crate::env::Env;
use crate::infer::state::BindingKind;
use crate::infer::{InferenceContext, InferenceMode, Symbol};
use crate::lookup::{children_named, using_target};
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
    /// The variable of `function` that the declaration in its body means. Only a constant can be compiled there.
    pub(super) fn enclosing_variable(&mut self, expr: ExprId, function: DefId, name: Name) -> Option<Term> {
        let db = self.db;
        let item = self.def.ancestors(db).find(|def| def.parent(db) == Some(function))?;
        let Variable { symbol, ty, value } = with_stack(|| variable_above(db, item, name)).clone()?;
        let kind = match value {
            Some(Value::Int(value)) if ty == Ty::bool() => ExprKind::Literal(Literal::Bool(value != 0)),
            Some(Value::Int(value)) => ExprKind::Literal(Literal::Int(value)),
            Some(Value::Float(value)) => ExprKind::Literal(Literal::Float(value)),
            Some(Value::Symbolic(value)) => ExprKind::Constant(value),
            // A header is evaluated, and never compiled.
            Some(value) if self.part == Part::Header => {
                let local = self.body.temporary(ty, self.at(expr));
                self.body.set_constant(local, value);
                ExprKind::Local(local)
            }
            _ => ExprKind::Unsupported("a local type can use only the scalar constants of its function"),
        };
        self.record.symbol(expr, symbol);
        Some(Term::Value(self.body.add(kind, ty, self.at(expr))))
    }

    pub(super) fn offer_local_items(
        &mut self,
        found: &mut LookupResult,
        mode: LookupMode,
        function: DefId,
        name: Name,
    ) {
        let (db, rules) = (self.db, &self.rules().scoping);
        let Some(item) = self.def.ancestors(db).find(|def| def.parent(db) == Some(function)) else { return };
        let above = items_above(db, item).as_deref();
        let own = Some(item).filter(|_| rules.structs_are_scopes);
        for def in own.into_iter().chain(above.unwrap_or_default().iter().rev().copied()) {
            if def.kind(db) == DefKind::Using {
                using_target(db, def).into_iter().for_each(|target| self.offer_using(found, mode, target, name));
            } else if def.name(db) == name {
                self.offer_declarations(found, mode, std::iter::once(def));
            } else if def.is_unscoped_enum(db) {
                self.offer_declarations(found, mode, children_named(db, def, name).iter().copied());
            }
        }
        if found.is_empty() && (above.is_none() || !rules.follows_declaration_order) {
            self.offer_declarations(found, mode, children_named(db, function, name).iter().copied());
        }
    }
}

/// Those in scope at `item`, in source order. `None` if no statement declares it.
#[salsa::tracked]
fn items_above(db: &dyn Db, item: DefId) -> Option<Vec<DefId>> {
    let store = &item.parent(db)?.body(db).store;
    let declarations = declarations_above(store, item)?.flatten();
    Some(
        declarations
            .filter_map(|stmt| if let Stmt::Item(def) = store.stmts[stmt] { Some(def) } else { None })
            .collect(),
    )
}

#[salsa::tracked(cycle_result = |_, _, _, _| None)]
fn variable_above(db: &dyn Db, item: DefId, name: Name) -> Option<Variable> {
    let function = item.parent(db)?;
    let store = &function.body(db).store;
    store.locals.values().chain(function.item(db).store.locals.values()).find(|local| local.name == name)?;

    let mut ctx = InferenceContext::new(db, function, Part::Body, Env::of(db, function), InferenceMode::Check);
    ctx.open_function();
    for declarations in declarations_above(store, item)? {
        _ = ctx.scopes.open_block();
        ctx.stmts(&declarations);
    }
    let binding = ctx.scopes.bindings().iter().rev().find(|binding| binding.name == name)?;
    let BindingKind::Local(local, symbol) = binding.kind else { return None };
    let read = ctx.body.read_local(local, ctx.body.local(local).origin);
    Some(Variable { symbol, ty: ctx.body.type_of(read), value: ctx.evaluate(read) })
}

/// Those of each block or loop around `item`, the outermost first. `None` if no statement declares it.
fn declarations_above(store: &ExpressionStore, item: DefId) -> Option<impl Iterator<Item = Vec<StmtId>>> {
    let (place, _) = store.stmts.iter().find(|(_, stmt)| **stmt == Stmt::Item(item))?;
    // A statement's id is greater than those of all that it holds.
    let around = store.stmts.iter().rev().filter_map(move |(id, stmt)| match stmt {
        _ if id < place => None,
        Stmt::Block(stmts) | Stmt::Switch { body: stmts, .. } => Some(&stmts[..]),
        Stmt::Loop { init: Some(init), .. } => Some(store.loop_declarations(init)),
        _ => None,
    });
    let is_above = move |stmt: &StmtId| *stmt < place && matches!(store.stmts[*stmt], Stmt::Locals(_) | Stmt::Item(_));
    let above = around.map(move |stmts| Vec::from_iter(stmts.iter().copied().filter(is_above)));
    Some(above.filter(|stmts| !stmts.is_empty()))
}
