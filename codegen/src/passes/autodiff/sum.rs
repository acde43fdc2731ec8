//! Sums of derivatives of any type: by the source's `dzero` and `dadd` where it has them, or else part by part.

use crate::ir::{BinaryOp, Builder, LoopHints, Module, Op, Scalar, Type, TypeKind, Value};

/// Longer arrays are added in a loop.
const MAX_UNROLLED_ELEMENTS: u32 = 16;

/// The derivative of a constant.
pub(super) fn zero(module: &Module, builder: &mut Builder, ty: Type) -> Value {
    let written = |ty: Type| module.sum_rules.get(&ty)?.zero;
    if let Some(written) = written(ty) {
        return builder.call(written, &[], ty);
    }
    let parts = match *ty.kind() {
        _ if !ty.contains(&|part| written(part).is_some()) => return builder.zero(ty),
        TypeKind::Array(element, Some(length)) => vec![zero(module, builder, element); length as usize],
        _ => ty.parts().map(|field| zero(module, builder, field)).collect(),
    };
    builder.construct(ty, &parts)
}

/// The sum of two derivatives. What is not a floating-point number is taken from the first.
pub(super) fn add(module: &Module, builder: &mut Builder, a: Value, b: Value) -> Value {
    let ty = builder.ty(a);
    if let Some(written) = module.sum_rules.get(&ty).and_then(|rule| rule.add) {
        return builder.call(written, &[a, b], ty);
    }
    match *ty.kind() {
        _ if ty.scalar().is_some_and(Scalar::is_float) => builder.binary(BinaryOp::Add, a, b),
        TypeKind::Array(_, Some(length)) if length > MAX_UNROLLED_ELEMENTS => {
            let sum = builder.temporary(a);
            add_to(module, builder, sum, b);
            builder.load(sum)
        }
        TypeKind::Array(..) | TypeKind::Struct(_) => {
            let part = |index| {
                let (a, b) = (builder.fold_extract(a, index), builder.fold_extract(b, index));
                add(module, builder, a, b)
            };
            let parts: Vec<Value> = (0..ty.part_count().unwrap_or(0)).map(part).collect();
            builder.construct(ty, &parts)
        }
        _ => a,
    }
}

/// `place += addend`
pub(super) fn add_to(module: &Module, builder: &mut Builder, place: Value, addend: Value) {
    if let TypeKind::Array(_, Some(length)) = *builder.ty(addend).kind()
        && length > MAX_UNROLLED_ELEMENTS
    {
        let (addends, last) = (builder.temporary(addend), builder.int(length as i32 - 1));
        let index = builder.temporary(last);
        let body = builder.block(|builder| {
            let index = builder.load(index);
            let (element, addend) = (builder.index(place, index), builder.index(addends, index));
            let addend = builder.load(addend);
            add_to(module, builder, element, addend);
        });
        return count_down(builder, index, body, Some(length));
    }
    let old = builder.load(place);
    let sum = add(module, builder, old, addend);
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

pub(super) fn store_zero(module: &Module, builder: &mut Builder, place: Value) {
    let zero = zero(module, builder, builder.ty(place).held());
    builder.store(place, zero);
}
