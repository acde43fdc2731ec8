//! `IDifferentiablePtrType`: a reference to values, whose derivative is a reference to where their derivatives are.
//!
//! Such a derivative flows forwards in both modes, and only hand-written derivatives look at it. So before a function is
//! differentiated, a copy is made in which each reference is its pair, and that pair is a constant like any other.

use super::Differentiator;
use crate::ir::{Builder, Error, Function, FunctionId, Op, Operands, Parameter, Result, Type, Value};
use crate::passes::calls;
use crate::passes::rewrite::Copier;

impl Differentiator<'_> {
    /// The function, or a copy of it that takes the pairs of references that its `derivative` does.
    pub(super) fn with_pairs_of(&mut self, id: FunctionId, derivative: &Function) -> Result<FunctionId> {
        let is_taken = |pair: Type| derivative.parameters.iter().any(|parameter| parameter.ty == pair);
        let parameters = &self.module.function(id)?.parameters;
        let paired: Vec<bool> =
            parameters.iter().map(|it| !it.no_diff && self.pair(it.ty).is_some_and(is_taken)).collect();
        if !paired.contains(&true) {
            return Ok(id);
        }
        calls::check_from(self.module, [id])?;
        self.with_pairs(id, paired)
    }

    /// The pair for a reference, or a place for it.
    fn pair(&self, ty: Type) -> Option<Type> {
        let pair = *self.module.reference_pairs.get(&ty.held())?;
        Some(if ty.is_place() { pair.place() } else { pair })
    }

    /// Any reference that such a copy returns is a pair too.
    fn with_pairs(&mut self, id: FunctionId, paired: Vec<bool>) -> Result<FunctionId> {
        if let Some(&known) = self.paired.get(&(id, paired.clone())) {
            return Ok(known);
        }
        let source = self.module.function(id)?.clone();
        let parameter = |(own, &is_paired): (&Parameter, &bool)| Parameter {
            ty: self.pair(own.ty).filter(|_| is_paired).unwrap_or(own.ty),
            ..own.clone()
        };
        let parameters = source.parameters.iter().zip(&paired).map(parameter).collect();
        let result = self.pair(source.result).filter(|_| !source.differentiation.no_diff_result);
        let builder = Builder::like(&source, parameters, result.unwrap_or(source.result));
        let copy = match source.differentiation.forward.filter(|_| result.is_some()) {
            Some(forward) if super::takes_the_same(&builder.function, self.module.function(forward)?) => {
                Function { differentiation: Default::default(), ..super::forwarding(&builder.function, forward) }
            }
            _ => {
                let is_pair = self.find_pairs(&source, &paired)?;
                let copier = Copier::with_builder(&source, builder);
                copier.finish_with(|copier, old| self.copy_with_pairs(copier, old, &is_pair))?
            }
        };
        let copy = self.module.add_function(copy);
        self.paired.insert((id, paired), copy);
        Ok(copy)
    }

    /// Which arguments a call passes as pairs, if any.
    fn paired_arguments(&self, function: &Function, call: Value, is_pair: &[bool]) -> Result<Option<Vec<bool>>> {
        let Op::Call(callee) = function[call].op else { return Ok(None) };
        let callee = self.module.function(self.substituted(callee)?)?;
        let marks = &callee.differentiation;
        let arguments = function[call].args.iter().zip(&callee.parameters);
        let paired: Vec<bool> = arguments.map(|(arg, parameter)| is_pair[arg.index()] && !parameter.no_diff).collect();
        let has_derivative = marks.differentiable || marks.forward.or(marks.backward).is_some();
        Ok((has_derivative && function.differentiation.differentiable && paired.contains(&true)).then_some(paired))
    }

    /// By value, whether it becomes a pair. A variable does once any pair is stored in it.
    fn find_pairs(&self, function: &Function, parameters: &[bool]) -> Result<Vec<bool>> {
        let (mut is_pair, mut order) = (parameters.to_vec(), Vec::new());
        is_pair.resize(function.instructions.len(), false);
        function.walk(&function.body, &mut |value, _| order.push(value));
        loop {
            let before = is_pair.clone();
            for &value in &order {
                match (&function[value].op, &function[value].args[..]) {
                    (Op::Load | Op::Select, args) => is_pair[value.index()] = args.iter().any(|it| is_pair[it.index()]),
                    (Op::Store, &[place, stored]) if function[place].op == Op::Local => {
                        is_pair[place.index()] |= is_pair[stored.index()];
                    }
                    (&Op::Call(callee), _) if self.pair(function[value].ty).is_some() => {
                        is_pair[value.index()] = !self.module.function(callee)?.differentiation.no_diff_result
                            && self.paired_arguments(function, value, &is_pair)?.is_some();
                    }
                    _ => {}
                }
            }
            if is_pair == before {
                return Ok(is_pair);
            }
        }
    }

    fn copy_with_pairs(&mut self, copier: &mut Copier<'_>, old: Value, is_pair: &[bool]) -> Result<()> {
        let (source, instruction) = (copier.source, &copier.source[old]);
        let passed = self.paired_arguments(source, old, is_pair)?;
        let wants_pair = |position: usize| match instruction.op {
            Op::Load => is_pair[old.index()],
            Op::Select => is_pair[old.index()] && position > 0,
            Op::Store => is_pair[instruction.args[0].index()],
            Op::Return => copier.builder.function.result != source.result,
            _ => passed.as_ref().is_some_and(|paired| paired[position]),
        };
        let wanted: Vec<bool> = (0..instruction.args.len()).map(wants_pair).collect();
        let mut args = Operands::new();
        for (&arg, wants_pair) in instruction.args.iter().zip(wanted) {
            let copy = copier.get(arg);
            args.push(match (is_pair[arg.index()], wants_pair) {
                (true, false) if source[arg].ty.is_place() => copier.builder.field(copy, 0),
                (true, false) => copier.builder.extract(copy, 0),
                (false, true) => {
                    let message = format!("this `{}` comes from no `DifferentialPtrPair`", source[arg].ty.held());
                    return Err(Error::unsupported(copier.builder.origin, message + ", so it has no derivative"));
                }
                _ => copy,
            });
        }
        let ty = self.pair(instruction.ty).filter(|_| is_pair[old.index()]).unwrap_or(instruction.ty);
        let copy = copier.copy_with(old, &args, ty);
        if let (&Op::Call(callee), Some(paired)) = (&instruction.op, passed) {
            copier.builder.function[copy].op = Op::Call(self.with_pairs(self.substituted(callee)?, paired)?);
        }
        Ok(())
    }
}
