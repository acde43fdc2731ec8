//! The types of derivatives, and what can be done with a derivative of any type.

use crate::ir::{
    BinaryOp, Builder, Counterpart, Differential, Field, LoopHints, Module, Op, Scalar, Type, TypeKind, Value,
};

/// Longer arrays are added in a loop.
const MAX_UNROLLED_ELEMENTS: u32 = 16;

/// The first field of the library's `DifferentialPair`.
const PRIMAL: &str = "primal";

/// The `Differential` of `ty`, if it has one.
pub(super) fn tangent_type(module: &Module, ty: Type) -> Option<Type> {
    match *ty.kind() {
        TypeKind::Array(element, Some(length)) => Some(Type::array(tangent_type(module, element)?, length)),
        TypeKind::Struct(_) => module.differentials.get(&ty).map(|differential| differential.ty),
        _ => ty.scalar().is_some_and(Scalar::is_float).then_some(ty),
    }
}

/// Which part of the tangent of a `whole` belongs to the part `index`.
pub(super) fn tangent_part(module: &Module, whole: Type, index: u32) -> Option<u32> {
    if whole.as_struct().is_none() {
        return Some(index);
    }
    match module.differentials.get(&whole)?.fields.get(index as usize)? {
        Counterpart::Derivative(field) => Some(*field),
        Counterpart::None | Counterpart::Copy(_) => None,
    }
}

/// The derivative of an interface value from that of what it holds, or the other way round. It has the type `to`.
pub(super) fn repack(builder: &mut Builder, derivative: Value, to: Type) -> Option<Value> {
    let from = builder.ty(derivative);
    let case_of =
        |cases: Type, content| (0..).zip(cases.parts()).find_map(|(index, case)| (case == content).then_some(index));
    if let Some(case) = case_of(from, to) {
        return Some(builder.fold_extract(derivative, case));
    }
    let none = builder.zero(to);
    Some(builder.insert(none, case_of(to, from)?, derivative))
}

/// The `DifferentialPair` of `ty`, which is made differentiable in its turn.
pub(super) fn pair_type(module: &mut Module, ty: Type) -> Option<Type> {
    let of = |ty, tangent| {
        Type::structure("DifferentialPair", vec![Field::new(PRIMAL, ty), Field::new("differential", tangent)])
    };
    let tangent = tangent_type(module, ty)?;
    let pair = of(ty, tangent);
    if !module.differentials.contains_key(&pair)
        && let Some(second) = tangent_type(module, tangent)
    {
        let fields = vec![Counterpart::Derivative(0), Counterpart::Derivative(1)];
        module.differentials.insert(pair, Differential { ty: of(tangent, second), fields });
        pair_type(module, tangent);
    }
    Some(pair)
}

/// The derivative of a variadic function takes a pack of pairs, not a pair of packs.
fn is_pack_of_pairs(ty: Type) -> bool {
    ty.fields().first().is_none_or(|first| first.name != PRIMAL)
}

/// Whether `pair` carries a derivative of the type `tangent`. The source's pair of an interface value does not.
pub(super) fn is_pair_with(pair: Type, tangent: Type) -> bool {
    if is_pack_of_pairs(pair) {
        return pair.parts().zip(tangent.parts()).all(|(pair, tangent)| is_pair_with(pair, tangent));
    }
    pair.part(1) == Some(tangent)
}

/// The pair of a value and its derivative.
pub(super) fn join(module: &Module, builder: &mut Builder, pair: Type, primal: Value, mut tangent: Value) -> Value {
    if is_pack_of_pairs(pair) {
        let mut element = |(index, pair)| {
            let (primal, tangent) = (builder.fold_extract(primal, index), builder.fold_extract(tangent, index));
            join(module, builder, pair, primal, tangent)
        };
        let pairs: Vec<Value> = (0..).zip(pair.parts()).map(&mut element).collect();
        return builder.construct(pair, &pairs);
    }
    let counterparts = module.differentials.get(&builder.ty(primal)).into_iter().flat_map(|it| &it.fields);
    for (index, counterpart) in (0..).zip(counterparts) {
        if let Counterpart::Copy(field) = *counterpart {
            let part = builder.fold_extract(primal, index);
            tangent = builder.insert(tangent, field, part);
        }
    }
    builder.construct(pair, &[primal, tangent])
}

#[derive(Clone, Copy)]
pub(super) enum Half {
    Primal,
    Tangent,
}

/// One half of a pair, which has the type `ty`.
pub(super) fn half(builder: &mut Builder, pair: Value, which: Half, ty: Type) -> Value {
    if !is_pack_of_pairs(builder.ty(pair)) {
        return builder.fold_extract(pair, which as u32);
    }
    let element = |(index, ty)| {
        let pair = builder.fold_extract(pair, index);
        half(builder, pair, which, ty)
    };
    let halves: Vec<Value> = (0..).zip(ty.parts()).map(element).collect();
    builder.construct(ty, &halves)
}

/// The sum of two derivatives. What is not a floating-point number is taken from the first.
pub(super) fn add(builder: &mut Builder, a: Value, b: Value) -> Value {
    let ty = builder.ty(a);
    match *ty.kind() {
        _ if ty.scalar().is_some_and(Scalar::is_float) => builder.binary(BinaryOp::Add, a, b),
        TypeKind::Array(_, Some(length)) if length > MAX_UNROLLED_ELEMENTS => {
            let sum = builder.temporary(a);
            add_to(builder, sum, b);
            builder.load(sum)
        }
        TypeKind::Array(..) | TypeKind::Struct(_) => {
            let part = |index| {
                let (a, b) = (builder.fold_extract(a, index), builder.fold_extract(b, index));
                add(builder, a, b)
            };
            let parts: Vec<Value> = (0..ty.part_count().unwrap_or(0)).map(part).collect();
            builder.construct(ty, &parts)
        }
        _ => a,
    }
}

/// `place += addend`
pub(super) fn add_to(builder: &mut Builder, place: Value, addend: Value) {
    if let TypeKind::Array(_, Some(length)) = *builder.ty(addend).kind()
        && length > MAX_UNROLLED_ELEMENTS
    {
        let (addends, last) = (builder.temporary(addend), builder.int(length as i32 - 1));
        let index = builder.temporary(last);
        let body = builder.block(|builder| {
            let index = builder.load(index);
            let (element, addend) = (builder.index(place, index), builder.index(addends, index));
            let addend = builder.load(addend);
            add_to(builder, element, addend);
        });
        return count_down(builder, index, body, Some(length));
    }
    let old = builder.load(place);
    let sum = add(builder, old, addend);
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

pub(super) fn store_zero(builder: &mut Builder, place: Value) {
    let zero = builder.zero(builder.ty(place).held());
    builder.store(place, zero);
}
