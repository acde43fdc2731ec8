//! Where adjoints are summed.
//!
//! The adjoint of a value belongs to the region of the way back that undoes the value's block. Terms
//! from that region itself are added as values. Terms from regions inside it, and terms for a part of
//! the value, go to a variable that the region declares.

use super::super::derivative_name;
use super::super::sum::{add, add_to, store_zero, zero};
use super::super::tangent::{tangent_part, tangent_type};
use super::Reverse;
use super::tape::detached_local;
use crate::ir::{Block, Function, Op, Result, Type, Value};

#[derive(Clone, Copy, Default)]
struct Adjoint {
    /// The depth of the region that it belongs to.
    home: usize,
    sum: Option<Value>,
    variable: Option<Value>,
}

pub(super) struct Adjoints {
    values: Vec<Adjoint>,
    /// For each open region, the instructions that declare and clear its variables.
    prologues: Vec<Block>,
}

impl Adjoints {
    pub fn new(source: &Function) -> Adjoints {
        Adjoints { values: vec![Adjoint::default(); source.instructions.len()], prologues: Vec::new() }
    }

    pub fn depth(&self) -> usize {
        self.prologues.len()
    }
}

impl Reverse<'_, '_> {
    /// The block of what `fill` adds, to which the adjoints of `values` belong.
    pub(super) fn region(&mut self, values: &[Value], fill: impl FnOnce(&mut Self) -> Result<()>) -> Result<Block> {
        let home = self.adjoints.depth();
        values.iter().for_each(|value| self.adjoints.values[value.index()].home = home);
        self.adjoints.prologues.push(Block::new());
        self.copier.builder.begin_block();
        fill(self)?;
        let mut block = self.adjoints.prologues.pop().unwrap_or_default();
        block.extend(self.copier.builder.end_block());
        Ok(block)
    }

    /// The place of the adjoint of an active value, or of what an active place holds.
    pub(super) fn adjoint_place(&mut self, value: Value) -> Option<Value> {
        if !self.activity.is_active(value) {
            return None;
        }
        let source = self.copier.source;
        match (&source[value].op, &source[value].args[..]) {
            (Op::Field(index), &[whole]) => self.adjoint_part(whole, *index),
            (Op::Index, &[whole, index]) => self.adjoint_element(whole, index),
            _ => self.adjoint_variable(value),
        }
    }

    pub(super) fn adjoint_part(&mut self, whole: Value, index: u32) -> Option<Value> {
        let index = tangent_part(self.differentiator.module, self.copier.source[whole].ty.held(), index)?;
        let whole = self.adjoint_place(whole)?;
        Some(self.copier.builder.part(whole, index))
    }

    pub(super) fn adjoint_element(&mut self, whole: Value, index: Value) -> Option<Value> {
        let (whole, index) = (self.adjoint_place(whole)?, self.recall(index));
        Some(self.copier.builder.index(whole, index))
    }

    fn adjoint_variable(&mut self, value: Value) -> Option<Value> {
        let adjoint = self.adjoints.values[value.index()];
        if adjoint.variable.is_some() {
            return adjoint.variable;
        }
        let ty = tangent_type(self.differentiator.module, self.copier.source[value].ty.held())?;
        let name = derivative_name(self.copier.source, value);
        let variable = detached_local(&mut self.copier.builder, name, ty);
        let cleared = self.copier.builder.block(|builder| store_zero(self.differentiator.module, builder, variable));
        self.adjoints.prologues.get_mut(adjoint.home)?.extend([variable].into_iter().chain(cleared));
        self.adjoints.values[value.index()].variable = Some(variable);
        Some(variable)
    }

    pub(super) fn zero(&mut self, ty: Type) -> Value {
        zero(self.differentiator.module, &mut self.copier.builder, ty)
    }

    /// Adds a term to the adjoint of a value, or of what a place holds.
    pub(super) fn accumulate(&mut self, value: Value, term: Value) {
        let adjoint = self.adjoints.values[value.index()];
        if adjoint.home + 1 == self.adjoints.depth() && !self.copier.source[value].ty.is_place() {
            let sum =
                adjoint.sum.map_or(term, |sum| add(self.differentiator.module, &mut self.copier.builder, sum, term));
            self.adjoints.values[value.index()].sum = Some(sum).filter(|_| self.activity.is_active(value));
        } else if let Some(place) = self.adjoint_place(value) {
            add_to(self.differentiator.module, &mut self.copier.builder, place, term);
        }
    }

    pub(super) fn set_adjoint(&mut self, place: Value, adjoint: Value) {
        if let Some(place) = self.adjoint_place(place) {
            self.copier.builder.store(place, adjoint);
        }
    }

    /// The whole adjoint of a value or parameter, once all its uses are undone. `None` is zero.
    pub(super) fn take_adjoint(&mut self, value: Value) -> Option<Value> {
        let (adjoint, name) = (self.adjoints.values[value.index()], derivative_name(self.copier.source, value));
        let builder = &mut self.copier.builder;
        let stored = adjoint.variable.map(|variable| builder.load(variable));
        let whole =
            stored.into_iter().chain(adjoint.sum).reduce(|a, b| add(self.differentiator.module, builder, a, b))?;
        if let Some(name) = name {
            builder.name(whole, name);
        }
        Some(whole)
    }

    /// The adjoint of what is being overwritten in a place. The value before it starts again from zero.
    pub(super) fn take_overwritten(&mut self, place: Value) -> Option<Value> {
        let place = self.adjoint_place(place)?;
        let adjoint = self.copier.builder.load(place);
        store_zero(self.differentiator.module, &mut self.copier.builder, place);
        Some(adjoint)
    }
}
