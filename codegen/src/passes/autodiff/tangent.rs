//! The types of derivatives, and the pairs that carry them.

use crate::ir::{Builder, Counterpart, Differential, Field, Module, Scalar, Type, TypeKind, Value};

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
        module.differentials.insert(pair, Differential { ty: of(tangent, second), fields, primals: vec![ty, tangent] });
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
