//! Sums of derivatives: by the source's `dzero` and `dadd` where it has them, or else part by part.
//!
//! Those two belong to the type that is differentiated, not to its `Differential`, which several types may share. So
//! every function here takes that type, the `primal`.

use crate::ir::{BinaryOp, Builder, LoopHints, Module, Op, Scalar, SumRule, Type, TypeKind, Value};

/// Longer arrays are added in a loop.
const MAX_UNROLLED_ELEMENTS: u32 = 16;

fn rule(module: &Module, primal: Type) -> SumRule {
    module.sum_rules.get(&primal).copied().unwrap_or_default()
}

/// The type whose `dzero` and `dadd` apply to the part `index` of the derivative of a `primal`.
pub(super) fn primal_part(module: &Module, primal: Type, index: u32) -> Option<Type> {
    match module.differentials.get(&primal) {
        Some(differential) => differential.primals.get(index as usize).copied(),
        None => primal.part(index),
    }
}

fn has_written_zero(module: &Module, primal: Type) -> bool {
    let is_in_parts = || match (primal.kind(), module.differentials.get(&primal)) {
        (&TypeKind::Array(element, _), _) => has_written_zero(module, element),
        (_, Some(differential)) => {
            differential.primals.iter().any(|&part| part != primal && has_written_zero(module, part))
        }
        _ => false,
    };
    !module.sum_rules.is_empty() && (rule(module, primal).zero.is_some() || is_in_parts())
}

/// The derivative, of type `ty`, of a constant of type `primal`.
pub(super) fn zero(module: &Module, builder: &mut Builder, primal: Type, ty: Type) -> Value {
    if let Some(written) = rule(module, primal).zero {
        return builder.call(written, &[], ty);
    }
    if !has_written_zero(module, primal) {
        return builder.zero(ty);
    }
    let mut part = |index, ty| zero(module, builder, primal_part(module, primal, index).unwrap_or(ty), ty);
    let parts = match *ty.kind() {
        TypeKind::Array(element, Some(length)) => vec![part(0, element); length as usize],
        _ => (0..).zip(ty.parts()).map(|(index, field)| part(index, field)).collect(),
    };
    builder.construct(ty, &parts)
}

/// The sum of two derivatives of a `primal`. What is not a floating-point number is taken from the first.
pub(super) fn add(module: &Module, builder: &mut Builder, primal: Type, a: Value, b: Value) -> Value {
    let ty = builder.ty(a);
    if let Some(written) = rule(module, primal).add {
        return builder.call(written, &[a, b], ty);
    }
    match *ty.kind() {
        _ if ty.scalar().is_some_and(Scalar::is_float) => builder.binary(BinaryOp::Add, a, b),
        TypeKind::Array(_, Some(length)) if length > MAX_UNROLLED_ELEMENTS && primal.as_struct().is_none() => {
            let sum = builder.temporary(a);
            add_to(module, builder, primal, sum, b);
            builder.load(sum)
        }
        TypeKind::Array(..) | TypeKind::Struct(_) => {
            let part = |index| {
                let (a, b) = (builder.fold_extract(a, index), builder.fold_extract(b, index));
                add(module, builder, primal_part(module, primal, index).unwrap_or(builder.ty(a)), a, b)
            };
            let parts: Vec<Value> = (0..ty.part_count().unwrap_or(0)).map(part).collect();
            builder.construct(ty, &parts)
        }
        _ => a,
    }
}

/// `place += addend`, for derivatives of a `primal`.
pub(super) fn add_to(module: &Module, builder: &mut Builder, primal: Type, place: Value, addend: Value) {
    if let TypeKind::Array(primal, Some(length)) = *primal.kind()
        && length > MAX_UNROLLED_ELEMENTS
    {
        let (addends, last) = (builder.temporary(addend), builder.int(length as i32 - 1));
        let index = builder.temporary(last);
        let body = builder.block(|builder| {
            let index = builder.load(index);
            let (element, addend) = (builder.index(place, index), builder.index(addends, index));
            let addend = builder.load(addend);
            add_to(module, builder, primal, element, addend);
        });
        return count_down(builder, index, body, Some(length));
    }
    let old = builder.load(place);
    let sum = add(module, builder, primal, old, addend);
    builder.store(place, sum);
}

/// Runs `body` for each value of the `int` in `counter`, from the one that it has down to zero.
pub(super) fn count_down(builder: &mut Builder, counter: Value, body: Vec<Value>, max_iterations: Option<u32>) {
    let region = builder.open(Op::Loop(LoopHints { max_iterations, ..LoopHints::default() }), &[]);
    let mut test = builder.block(|builder| {
        let (index, zero) = (builder.load(counter), builder.int(0));
        let goes_on = builder.binary(BinaryOp::GreaterEqual, index, zero);
        builder.effect(Op::While, &[goes_on]);
    });
    test.extend(body);
    let step = builder.block(|builder| {
        let (index, one) = (builder.load(counter), builder.int(1));
        let previous = builder.binary(BinaryOp::Subtract, index, one);
        builder.store(counter, previous);
    });
    builder.close(region, vec![test, step]);
}

pub(super) fn store_zero(module: &Module, builder: &mut Builder, primal: Type, place: Value) {
    let zero = zero(module, builder, primal, builder.ty(place).held());
    builder.store(place, zero);
}
