//! Where adjoints are summed.
//!
//! The adjoint of a value belongs to the region of the way back that undoes the value's block. Terms
//! from that region itself are added as values. Terms from regions inside it, and terms for a part of
//! the value, go to a variable that the region declares.
//!
//! A struct with a hand-written `dzero` or `dadd` is only ever summed by those. Terms for one of its fields are put in
//! that field of a `dzero`, which is then added as a whole.

use std::collections::BTreeMap;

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
    /// The variables for the fields of values that are summed by hand, by the value's index and the adjoint's field.
    fields: BTreeMap<(usize, u32), Value>,
    /// For each open region, the instructions that declare and clear its variables.
    prologues: Vec<Block>,
}

impl Adjoints {
    pub fn new(source: &Function) -> Adjoints {
        Adjoints {
            values: vec![Adjoint::default(); source.instructions.len()],
            fields: BTreeMap::new(),
            prologues: Vec::new(),
        }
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
        let primal = self.held_type(whole);
        let field = tangent_part(self.differentiator.module, primal, index)?;
        if self.copier.source[whole].ty.is_place() || !self.is_summed_by_hand(whole) {
            let whole = self.adjoint_place(whole)?;
            return Some(self.copier.builder.part(whole, field));
        }

        let key = (whole.index(), field);
        if self.activity.is_active(whole) && !self.adjoints.fields.contains_key(&key) {
            let variable = self.declare_variable(whole, primal.part(index)?)?;
            self.adjoints.fields.insert(key, variable);
        }
        self.adjoints.fields.get(&key).copied()
    }

    fn is_summed_by_hand(&self, value: Value) -> bool {
        self.differentiator.module.sum_rules.contains_key(&self.held_type(value))
    }

    /// If `place` is a field of a struct that is summed by hand: the struct's place, its `dzero`, and the field of that.
    fn field_summed_by_hand(&mut self, place: Value) -> Option<(Value, Value, u32)> {
        let (module, instruction) = (&*self.differentiator.module, &self.copier.source[place]);
        let (&Op::Field(index), &[whole]) = (&instruction.op, &instruction.args[..]) else { return None };
        let primal = Some(self.held_type(whole)).filter(|_| self.is_summed_by_hand(whole))?;
        let (ty, field) = (tangent_type(module, primal)?, tangent_part(module, primal, index)?);
        Some((whole, self.zero(whole, ty), field))
    }

    pub(super) fn adjoint_element(&mut self, whole: Value, index: Value) -> Option<Value> {
        let (whole, index) = (self.adjoint_place(whole)?, self.recall(index));
        Some(self.copier.builder.index(whole, index))
    }

    fn adjoint_variable(&mut self, value: Value) -> Option<Value> {
        let known = self.adjoints.values[value.index()].variable;
        let variable = known.or_else(|| self.declare_variable(value, self.held_type(value)))?;
        self.adjoints.values[value.index()].variable = Some(variable);
        Some(variable)
    }

    /// A variable for the derivative of a `primal`, which starts at zero in the region that `value` belongs to.
    fn declare_variable(&mut self, value: Value, primal: Type) -> Option<Value> {
        let home = self.adjoints.values[value.index()].home;
        let ty = tangent_type(self.differentiator.module, primal)?;
        let name = derivative_name(self.copier.source, value);
        let variable = detached_local(&mut self.copier.builder, name, ty);
        let cleared =
            self.copier.builder.block(|builder| store_zero(self.differentiator.module, builder, primal, variable));
        self.adjoints.prologues.get_mut(home)?.extend([variable].into_iter().chain(cleared));
        Some(variable)
    }

    /// The type of a value of the source, or of what a place holds.
    fn held_type(&self, value: Value) -> Type {
        self.copier.source[value].ty.held()
    }

    /// The adjoint, of type `ty`, that `value` starts with.
    pub(super) fn zero(&mut self, value: Value, ty: Type) -> Value {
        let primal = self.held_type(value);
        zero(self.differentiator.module, &mut self.copier.builder, primal, ty)
    }

    /// Adds a term to the adjoint of a value, or of what a place holds.
    pub(super) fn accumulate(&mut self, value: Value, term: Value) {
        let (adjoint, primal) = (self.adjoints.values[value.index()], self.held_type(value));
        if adjoint.home + 1 == self.adjoints.depth() && !self.copier.source[value].ty.is_place() {
            let sum = adjoint
                .sum
                .map_or(term, |sum| add(self.differentiator.module, &mut self.copier.builder, primal, sum, term));
            self.adjoints.values[value.index()].sum = Some(sum).filter(|_| self.activity.is_active(value));
        } else if let Some((whole, zero, field)) = self.field_summed_by_hand(value) {
            let term = self.copier.builder.insert(zero, field, term);
            self.accumulate(whole, term);
        } else if let Some(place) = self.adjoint_place(value) {
            add_to(self.differentiator.module, &mut self.copier.builder, primal, place, term);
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
        let (primal, of_fields) = (self.held_type(value), self.take_field_adjoints(value));
        let builder = &mut self.copier.builder;
        let stored = adjoint.variable.map(|variable| builder.load(variable));
        let whole = stored
            .into_iter()
            .chain(adjoint.sum)
            .chain(of_fields)
            .reduce(|a, b| add(self.differentiator.module, builder, primal, a, b))?;
        if let Some(name) = name {
            builder.name(whole, name);
        }
        Some(whole)
    }

    /// The terms for single fields of a value that is summed by hand, put in a `dzero`.
    fn take_field_adjoints(&mut self, value: Value) -> Option<Value> {
        let fields = self.adjoints.fields.range((value.index(), 0)..=(value.index(), u32::MAX));
        let fields: Vec<_> = fields.map(|(&(_, field), &variable)| (field, variable)).collect();
        fields.first()?;
        let zero = self.zero(value, tangent_type(self.differentiator.module, self.held_type(value))?);
        Some(fields.into_iter().fold(zero, |whole, (field, variable)| {
            let sum = self.copier.builder.load(variable);
            self.copier.builder.insert(whole, field, sum)
        }))
    }

    /// The adjoint of what is being overwritten in a place. The value before it starts again from zero.
    pub(super) fn take_overwritten(&mut self, place: Value) -> Option<Value> {
        let (primal, variable) = (self.held_type(place), self.adjoint_place(place)?);
        let adjoint = self.copier.builder.load(variable);
        match self.field_summed_by_hand(place) {
            Some((_, zero, field)) => {
                let zero = self.copier.builder.fold_extract(zero, field);
                self.copier.builder.store(variable, zero);
            }
            None => store_zero(self.differentiator.module, &mut self.copier.builder, primal, variable),
        }
        Some(adjoint)
    }
}
