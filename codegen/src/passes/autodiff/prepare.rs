//! Simplifies a function before it is differentiated: unrolls its loops, inlines what must not have a
//! derivative of its own, and works out how often the remaining loops run.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::super::rewrite::Copier;
use super::super::{calls, simplify};
use super::Differentiator;
use super::tangent::{tangent_part, tangent_type};
use super::trip_count::bound_loops;
use crate::ir::{Direction, Effect, Function, FunctionId, Inlining, Mode, Module, Op, Result, Value};

impl Differentiator<'_> {
    pub(super) fn prepare(&self, id: FunctionId, direction: Direction) -> Result<Function> {
        calls::check_from(self.module, [id])?;
        let (mut scratch, mut stateful) = (self.module.clone(), FxHashSet::default());
        for reached in self.module.reachable_from([id]) {
            let function = self.module.function(reached)?;
            if touches_changing_memory(self.module, function, &stateful) {
                stateful.insert(reached);
            }
            // A backward derivative runs its function again, which must then give the same result.
            let is_wanted = function.inlining == Inlining::Always
                || (direction == Direction::Backward && stateful.contains(&reached));
            let is_inlined = is_wanted && can_inline(function);
            let mut copy =
                if is_inlined || reached == id { fenced(self.module, function)? } else { Function::clone(function) };
            copy.inlining = if is_inlined { Inlining::Always } else { Inlining::Never };
            scratch.functions.insert(reached, Arc::new(copy));
        }
        let mut prepared = simplify::for_differentiation(&scratch, scratch.function(id)?)?;
        bound_loops(&mut prepared);
        Ok(prepared)
    }
}

/// Whether the derivative of the function is that of its body. A `ref` accessor only finds a place.
fn can_inline(function: &Function) -> bool {
    let marks = &function.differentiation;
    let hides_a_place = function.parameters.iter().any(|it| it.no_diff && matches!(it.mode, Mode::Out | Mode::InOut));
    marks.related().next().is_none()
        && !hides_a_place
        && (marks.differentiable || function.result.as_pointer().is_some())
}

/// `known` has the callees that do.
fn touches_changing_memory(module: &Module, function: &Function, known: &FxHashSet<FunctionId>) -> bool {
    let is_writable =
        |handle: &Value| function[*handle].ty.as_resource().is_some_and(|resource| resource.is_writable());
    function.any(&function.body, &mut |instruction| match (&instruction.op, &instruction.args[..]) {
        (Op::Call(callee), _) => known.contains(callee),
        (Op::Intrinsic(intrinsic), args) => intrinsic.effect() == Effect::Writes || args.iter().any(is_writable),
        (Op::Deref, _) => true,
        (_, args) => args.iter().any(|arg| match function[*arg].op {
            Op::Global(global) => module.globals.get(&global).is_some_and(|global| !global.storage.is_read_only()),
            _ => is_writable(arg),
        }),
    })
}

/// A copy in which every value that the source's types make a constant is detached, since folding and
/// inlining remove the fields and parameters that say so.
fn fenced(module: &Module, function: &Function) -> Result<Function> {
    Copier::new(function).finish_with(|copier, value| {
        let instruction = &function[value];
        let mut args = Vec::new();
        for &arg in &instruction.args {
            let is_constant = match (&function[arg].op, &instruction.op) {
                (Op::Parameter(index), _) if function.parameters[*index as usize].no_diff => true,
                (_, Op::Return) => function.differentiation.no_diff_result,
                _ => false,
            };
            let copy = copier.get(arg);
            args.push(if is_constant { detached(module, copier, copy) } else { copy });
        }
        let mut copy = copier.copy_with(value, &args, instruction.ty);
        if reads_a_constant(module, function, value) {
            copy = detached(module, copier, copy);
        }
        copier.set(value, copy);
        Ok(())
    })
}

fn detached(module: &Module, copier: &mut Copier<'_>, value: Value) -> Value {
    let (ty, builder) = (copier.builder.ty(value), &mut copier.builder);
    if tangent_type(module, ty).is_some() { builder.emit(Op::Detach, &[value], ty) } else { value }
}

/// Whether the value or place is, or is read from, a field or a parameter that has no derivative.
fn reads_a_constant(module: &Module, function: &Function, value: Value) -> bool {
    match (&function[value].op, function[value].args.first()) {
        (Op::Parameter(index), _) => function.parameters[*index as usize].no_diff,
        (Op::Field(index) | Op::Extract(index), Some(&whole)) => {
            tangent_part(module, function[whole].ty.held(), *index).is_none()
                || (function[whole].ty.is_place() && reads_a_constant(module, function, whole))
        }
        (Op::Load | Op::Index, Some(&place)) => reads_a_constant(module, function, place),
        _ => false,
    }
}
