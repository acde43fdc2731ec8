//! Leaving statements early: `break`, `continue`, `return` and errors, and the deferred statements on their way.
//!
//! A deferred statement is lowered again at each exit that passes it. A function that throws returns an
//! [outcome](super::header::outcome), which its caller tests.

use hir::Name;
use hir::def::Modifiers;
use hir::ty::Ty;
use hir::typed::{ExprId, LocalId, StmtId};

use super::header::outcome;
use super::{Lowerer, Operand};
use crate::ir::{Block, Error, Op, Origin, Result, Value};
use crate::lower::types::unsupported;

#[derive(Clone)]
pub(super) enum Enclosing {
    Defer(StmtId),
    Loop(Value),
    Switch(Value),
    Labeled(Name, Value),
    /// Leaving the region enters the handler. One without a variable catches everything.
    Catch(Value, Option<Operand>),
}

impl Lowerer<'_> {
    pub(super) fn inside<T>(&mut self, what: Enclosing, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.enclosing.push(what);
        let result = lower(self);
        self.enclosing.pop();
        result
    }

    /// Lowers statements as one scope.
    pub(super) fn scoped(&mut self, stmts: &[StmtId]) -> Result<()> {
        let depth = self.enclosing.len();
        for &stmt in stmts {
            if !self.builder.is_left() {
                self.statement_or_error(stmt);
            }
        }
        self.run_deferred(depth)?;
        self.enclosing.truncate(depth);
        Ok(())
    }

    /// Runs what was deferred from `depth` inwards, the latest first.
    fn run_deferred(&mut self, depth: usize) -> Result<()> {
        for at in (depth..self.enclosing.len()).rev() {
            if let (Enclosing::Defer(stmt), false) = (&self.enclosing[at], self.builder.is_left()) {
                let (stmt, inner) = (*stmt, self.enclosing.split_off(at));
                self.scoped(&[stmt])?;
                self.enclosing.extend(inner);
            }
        }
        Ok(())
    }

    /// Takes the jump that `exit` gives for the innermost statement that it accepts.
    fn jump(&mut self, exit: impl Fn(&Enclosing) -> Option<Op>) -> Result<()> {
        let found = self.enclosing.iter().enumerate().rev().find_map(|(depth, it)| Some((depth, exit(it)?)));
        let (depth, jump) = found.ok_or_else(|| Error::internal(Origin::NONE, "a jump has no target"))?;
        self.run_deferred(depth)?;
        self.builder.effect(jump, &[]);
        Ok(())
    }

    pub(super) fn lower_break(&mut self, label: Option<Name>) -> Result<()> {
        self.jump(|enclosing| match (enclosing, label) {
            (Enclosing::Loop(region) | Enclosing::Switch(region), None) => Some(Op::Break(*region)),
            (Enclosing::Labeled(name, region), Some(label)) if *name == label => Some(Op::Break(*region)),
            _ => None,
        })
    }

    pub(super) fn lower_continue(&mut self) -> Result<()> {
        self.jump(|enclosing| if let Enclosing::Loop(region) = enclosing { Some(Op::Continue(*region)) } else { None })
    }

    /// A region that `fill` may break out of, which is left out if it does not.
    pub(super) fn breakable(&mut self, fill: impl FnOnce(&mut Self, Value) -> Result<()>) -> Result<()> {
        let region = self.builder.open(Op::Scope, &[]);
        let mut block: Block = self.block(|this| fill(this, region))?;
        let function = &self.builder.function;
        if block.last().is_some_and(|&last| function[last].op == Op::Break(region)) {
            block.pop();
        }
        if function.any(&block, &mut |instruction| instruction.op == Op::Break(region)) {
            self.builder.close(region, vec![block]);
        } else {
            block.into_iter().for_each(|instruction| self.builder.append(instruction));
        }
        Ok(())
    }

    pub(super) fn lower_return(&mut self, value: Option<ExprId>) -> Result<()> {
        let result = self.header.result;
        let value = match (value, self.frame.this.clone()) {
            (Some(place), _) if self.header.returns_place => {
                let place = self.operand(place)?;
                let place = self.place_or_copy(&place)?;
                self.builder.emit(Op::AddressOf, &[place], self.builder.function.result)
            }
            (Some(value), _) if result.is_void() => {
                self.discard(value)?;
                self.nothing()
            }
            (Some(value), _) => {
                let modifiers = self.frame.owner.map_or(Modifiers::empty(), |owner| owner.def.modifiers(self.db));
                let value = self.value_as(value, result)?;
                self.qualified(value, modifiers)
            }
            (None, Some(this)) if self.is_constructor => {
                // Deferred statements may still change what it makes.
                self.run_deferred(0)?;
                let made = self.read(&this)?;
                self.leave_with(made);
                return Ok(());
            }
            (None, _) => self.nothing(),
        };
        self.run_deferred(0)?;
        self.leave_with(value);
        Ok(())
    }

    pub(super) fn leave_with(&mut self, value: Value) {
        let value = if self.header.throws.is_some() { self.outcome(false, outcome::VALUE, value) } else { value };
        self.builder.ret(Some(value));
    }

    fn outcome(&mut self, failed: bool, field: u32, value: Value) -> Value {
        let ty = self.builder.function.result;
        let mut fields: Vec<Value> = ty.parts().map(|part| self.builder.zero(part)).collect();
        fields[outcome::FAILED as usize] = self.builder.bool(failed);
        if let Some(field) = fields.get_mut(field as usize) {
            *field = value;
        }
        self.builder.fold(Op::Construct, &fields, ty)
    }

    /// Goes to the nearest handler for errors of the type `ty`, or else out of the function.
    pub(super) fn throw(&mut self, error: &Operand, ty: Ty) -> Result<()> {
        let (db, env) = (self.db, self.types.env);
        let accepts = |wanted: Ty| wanted == ty || (wanted.is_interface() && env.conforms(db, ty, wanted));
        let handler = self.enclosing.iter().rev().find_map(|enclosing| match enclosing {
            Enclosing::Catch(region, variable) if variable.as_ref().is_none_or(|it| accepts(it.ty)) => {
                Some((*region, variable.clone()))
            }
            _ => None,
        });
        if let Some((region, variable)) = handler {
            if let Some(variable) = variable {
                self.assign(&variable, error)?;
            }
            return self
                .jump(|it| matches!(it, Enclosing::Catch(own, _) if *own == region).then_some(Op::Break(region)));
        }
        let thrown = self.header.throws;
        let thrown = thrown.ok_or_else(|| unsupported(format!("nothing catches this '{}'", ty.display(db))))?;
        let error = self.coerce(error, thrown)?;
        self.run_deferred(0)?;
        let outcome = self.outcome(true, outcome::ERROR, error);
        self.builder.ret(Some(outcome));
        Ok(())
    }

    /// Throws the error of a call that failed, and gives the value of one that did not.
    pub(super) fn check_outcome(&mut self, returned: Value, error: Ty) -> Result<Value> {
        let failed = self.builder.extract(returned, outcome::FAILED);
        let failure = self.block(|this| {
            let value = this.builder.extract(returned, outcome::ERROR);
            this.throw(&Operand::value(error, value), error)
        })?;
        self.builder.branch(failed, failure, Block::new());
        let has_value = self.builder.ty(returned).part(outcome::VALUE).is_some();
        Ok(if has_value { self.builder.extract(returned, outcome::VALUE) } else { self.nothing() })
    }

    pub(super) fn catch(&mut self, body: StmtId, local: Option<LocalId>, handler: StmtId) -> Result<()> {
        let variable = local.map(|local| self.allocate(local)).transpose()?;
        self.breakable(|this, whole| {
            this.breakable(|this, attempt| {
                this.inside(Enclosing::Catch(attempt, variable), |this| this.scoped(&[body]))?;
                this.builder.effect(Op::Break(whole), &[]);
                Ok(())
            })?;
            this.scoped(&[handler])
        })
    }
}
