//! Forward mode: each active instruction is followed by the one that computes its tangent, and each
//! active variable has a second one beside it.

use super::activity::{Activity, is_written};
use super::linear::{self, Primals};
use super::signature::{Passing, Signature};
use super::sum::{add, primal_part, store_zero, zero};
use super::tangent::{Half, half, join, repack, tangent_part, tangent_type};
use super::{Differentiator, copier_into, derivative_name};
use crate::ir::{Builder, Direction, Function, FunctionId, Mode, Op, Result, Type, Value};
use crate::passes::rewrite::{Copier, Rewrite};

pub(super) fn generate(
    differentiator: &mut Differentiator<'_>,
    source: &Function,
    header: &Function,
    signature: &Signature,
) -> Result<Function> {
    let activity = differentiator.activity(source, signature, Direction::Forward)?;
    let tangents = vec![None; source.instructions.len()];
    let mut forward = Forward { differentiator, signature, activity, copier: copier_into(source, header), tangents };
    forward.receive_parameters();
    forward.body()?;
    forward.leave(None);
    Ok(forward.copier.builder.finish())
}

struct Forward<'a, 'm> {
    differentiator: &'a mut Differentiator<'m>,
    signature: &'a Signature,
    activity: Activity,
    copier: Copier<'a>,
    /// `None` for zero. The tangent of a place is a place.
    tangents: Vec<Option<Value>>,
}

impl Primals for Copier<'_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn primal(&mut self, value: Value) -> Value {
        self.get(value)
    }
}

impl<'a> Rewrite<'a> for Forward<'a, '_> {
    fn copier(&mut self) -> &mut Copier<'a> {
        &mut self.copier
    }

    fn instruction(&mut self, value: Value) -> Result<()> {
        let instruction = &self.copier.source[value];
        if instruction.op == Op::Return {
            self.leave(instruction.args.first().copied());
            self.copier.builder.ret(None);
        } else if let Some(callee) = self.activity.callee(value) {
            self.call(value, callee)?;
        } else {
            self.copier.copy(value);
            if let (Op::Store, &[place, stored]) = (&instruction.op, &instruction.args[..])
                && let Some(place) = self.tangents[place.index()]
            {
                let stored = self.tangent_or_zero(stored, self.copier.builder.ty(place).held());
                self.copier.builder.store(place, stored);
            } else if self.activity.is_active(value)
                && let Some(tangent) = self.tangent(value)
            {
                self.set_tangent(value, tangent);
            }
            for place in self.differentiator.clobbered(self.copier.source, value, &self.activity)? {
                self.clear(place);
            }
        }
        Ok(())
    }
}

impl Forward<'_, '_> {
    fn receive_parameters(&mut self) {
        for ((own, value), passing) in
            self.copier.source.parameters.iter().zip((0..).map(Value)).zip(&self.signature.parameters)
        {
            match *passing {
                Passing::Omitted => {}
                Passing::Plain(index, _) => {
                    let received = self.copier.builder.argument(self.copier.builder.parameter(index), own);
                    self.copier.set(value, received);
                }
                Passing::Differentiated { index, tangent, .. } => {
                    let given = self.copier.builder.parameter(index);
                    let pair = match own.mode {
                        Mode::Out => self.copier.builder.zero(self.copier.builder.ty(given).held()),
                        _ => self.copier.builder.read(given),
                    };
                    let [primal, tangent] = [(Half::Primal, own.ty), (Half::Tangent, tangent)].map(|(which, ty)| {
                        let half = half(&mut self.copier.builder, pair, which, ty);
                        self.copier.builder.argument(half, own)
                    });
                    self.copier.define(value, primal);
                    self.set_tangent(value, tangent);
                }
            }
        }
    }

    /// Writes the pairs of `out` parameters, and returns. Without a result it only does the first.
    fn leave(&mut self, result: Option<Value>) {
        for ((own, value), passing) in
            self.copier.source.parameters.iter().zip((0..).map(Value)).zip(&self.signature.parameters)
        {
            if let Passing::Differentiated { index, ref parameter, tangent } = *passing
                && is_written(own.mode)
                && is_written(parameter.mode)
            {
                let pair = self.pair(value, parameter.ty, tangent);
                self.copier.builder.store(self.copier.builder.parameter(index), pair);
            }
        }
        let Some(result) = result else { return };
        let result = match self.signature.result_tangent {
            Some(tangent) => self.pair(result, self.signature.result, tangent),
            None => self.copier.get(result),
        };
        self.copier.builder.ret(Some(result));
    }

    fn set_tangent(&mut self, value: Value, tangent: Value) {
        if let Some(name) = derivative_name(self.copier.source, value) {
            self.copier.builder.name(tangent, name);
        }
        self.tangents[value.index()] = Some(tangent);
    }

    /// The tangent of a value, or of what a place holds. It has the type `ty`.
    fn tangent_or_zero(&mut self, value: Value, ty: Type) -> Value {
        match self.tangents[value.index()] {
            Some(tangent) => self.copier.builder.read(tangent),
            None => zero(self.differentiator.module, &mut self.copier.builder, self.copier.source[value].ty.held(), ty),
        }
    }

    fn pair(&mut self, value: Value, pair: Type, tangent: Type) -> Value {
        let primal = self.copier.get(value);
        let (primal, tangent) = (self.copier.builder.read(primal), self.tangent_or_zero(value, tangent));
        join(self.differentiator.module, &mut self.copier.builder, pair, primal, tangent)
    }

    fn clear(&mut self, place: Value) {
        if let Some(tangent) = self.tangents[place.index()] {
            store_zero(
                self.differentiator.module,
                &mut self.copier.builder,
                self.copier.source[place].ty.held(),
                tangent,
            );
        }
    }

    fn tangent(&mut self, value: Value) -> Option<Value> {
        let (module, source) = (&*self.differentiator.module, self.copier.source);
        let instruction = &source[value];
        let ty = tangent_type(module, instruction.ty.held())?;
        let result = if instruction.ty.is_place() { ty.place() } else { ty };
        let part_of = |whole: Value, index| tangent_part(module, source[whole].ty.held(), index);
        let (op, whole) = match (&instruction.op, &instruction.args[..]) {
            (Op::Local, _) => {
                let zero = zero(module, &mut self.copier.builder, instruction.ty.held(), ty);
                return Some(self.copier.builder.temporary(zero));
            }
            (Op::Field(index), &[whole]) => (Op::Field(part_of(whole, *index)?), whole),
            (Op::Extract(index), &[whole]) => (Op::Extract(part_of(whole, *index)?), whole),
            (op @ (Op::Load | Op::Index | Op::ExtractAt | Op::Swizzle(_) | Op::Splat), &[whole, ..]) => {
                (op.clone(), whole)
            }
            (Op::Insert(index), &[whole, part]) => {
                let Some(index) = part_of(whole, *index) else { return self.tangents[whole.index()] };
                let (whole, part) = (self.tangent_or_zero(whole, ty), self.tangent_or_zero(part, ty.part(index)?));
                return Some(self.copier.builder.insert(whole, index, part));
            }
            (Op::Repack, &[_, from]) => return repack(&mut self.copier.builder, self.tangents[from.index()]?, ty),
            (Op::Construct, _) => return self.constructed(value, ty),
            (_, args) => {
                let mut sum = None;
                for (operand, &arg) in args.iter().enumerate() {
                    let Some(tangent) = self.tangents[arg.index()] else { continue };
                    if let Some(term) =
                        linear::push(module.math_rule(source, value), &mut self.copier, source, value, operand, tangent)
                    {
                        sum = Some(
                            sum.map_or(term, |sum| add(module, &mut self.copier.builder, instruction.ty, sum, term)),
                        );
                    }
                }
                return sum;
            }
        };
        let mut args = self.copier.operands(value);
        args[0] = self.tangents[whole.index()]?;
        Some(self.copier.builder.fold(op, &args, result))
    }

    fn constructed(&mut self, value: Value, ty: Type) -> Option<Value> {
        let source = self.copier.source;
        let instruction = &source[value];
        let mut parts = Vec::new();
        if ty.as_struct().is_none() {
            for &arg in &instruction.args {
                let part = tangent_type(self.differentiator.module, source[arg].ty)?;
                parts.push(self.tangent_or_zero(arg, part));
            }
            return Some(self.copier.builder.construct(ty, &parts));
        }
        let module = &*self.differentiator.module;
        for (index, field) in (0..).zip(ty.parts()) {
            parts.push(zero(module, &mut self.copier.builder, primal_part(module, instruction.ty, index)?, field));
        }
        for (index, &arg) in (0..).zip(&instruction.args) {
            if let (Some(field), Some(tangent)) =
                (tangent_part(self.differentiator.module, instruction.ty, index), self.tangents[arg.index()])
            {
                *parts.get_mut(field as usize)? = tangent;
            }
        }
        Some(self.copier.builder.construct(ty, &parts))
    }

    fn call(&mut self, value: Value, callee: FunctionId) -> Result<()> {
        let instruction = &self.copier.source[value];
        let callee = self.differentiator.request(Direction::Forward, callee, instruction.origin)?;
        let described = || instruction.args.iter().zip(&callee.primal.parameters).zip(&callee.signature.parameters);
        let mut args = Vec::new();
        for ((&arg, own), passing) in described() {
            let (operand, parameter) = match passing {
                Passing::Omitted => continue,
                Passing::Plain(_, parameter) => (self.copier.get(arg), parameter),
                Passing::Differentiated { parameter, .. } if own.mode == Mode::Out => {
                    (self.copier.builder.zero(parameter.ty), parameter)
                }
                Passing::Differentiated { parameter, tangent, .. } => {
                    (self.pair(arg, parameter.ty, *tangent), parameter)
                }
            };
            args.push(self.copier.builder.argument(operand, parameter));
        }
        let result = self.copier.builder.call(callee.id, &args, callee.signature.result);

        for ((&arg, _), passing) in described().filter(|((_, own), _)| is_written(own.mode)) {
            let &Passing::Differentiated { index, tangent, .. } = passing else {
                self.clear(arg);
                continue;
            };
            let (pair, place) = (self.copier.builder.read(args[index]), self.copier.get(arg));
            let builder = &mut self.copier.builder;
            let primal = half(builder, pair, Half::Primal, builder.ty(place).held());
            builder.store(place, primal);
            if let Some(place) = self.tangents[arg.index()] {
                let tangent = half(builder, pair, Half::Tangent, tangent);
                builder.store(place, tangent);
            }
        }
        let Some(tangent) = callee.signature.result_tangent else {
            self.copier.define(value, result);
            return Ok(());
        };
        let primal = half(&mut self.copier.builder, result, Half::Primal, instruction.ty);
        let tangent = half(&mut self.copier.builder, result, Half::Tangent, tangent);
        self.copier.define(value, primal);
        self.set_tangent(value, tangent);
        Ok(())
    }
}
