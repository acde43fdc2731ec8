//! Between the type that the source gives a varying and the one that its variable must have.

use crate::ir::{Builder, Op, Scalar, Type, TypeKind, Value};

pub(super) fn scalar_count(ty: Type) -> u32 {
    ty.element().map_or(1, |element| ty.part_count().unwrap_or(1).saturating_mul(scalar_count(element)))
}

pub(super) fn scalars(builder: &mut Builder, value: Value, found: &mut Vec<Value>) {
    let Some(count) = builder.ty(value).part_count() else { return found.push(value) };
    for index in 0..count {
        let part = builder.fold_extract(value, index);
        scalars(builder, part, found);
    }
}

pub(super) fn from_scalars(builder: &mut Builder, ty: Type, scalars: &mut impl Iterator<Item = Value>) -> Value {
    if ty.part_count().is_some() {
        let parts: Vec<Value> = ty.parts().map(|part| from_scalars(builder, part, scalars)).collect();
        return builder.fold(Op::Construct, &parts, ty);
    }
    match scalars.next() {
        Some(scalar) => builder.fold(Op::Convert, &[scalar], ty),
        None => builder.zero(ty),
    }
}

/// The value's scalars, converted, as another type. Those that it lacks are zero.
pub(super) fn adapt(builder: &mut Builder, value: Value, to: Type) -> Value {
    let from = builder.ty(value);
    match to.scalar() {
        _ if from == to => value,
        Some(scalar) if from.with_scalar(scalar) == to => builder.convert(value, scalar),
        Some(scalar) if !to.is_matrix() && to.width() < from.width() => {
            let first = builder.swizzle(value, &[0, 1, 2][..to.width() as usize]);
            builder.convert(first, scalar)
        }
        _ => {
            let mut found = Vec::new();
            scalars(builder, value, &mut found);
            from_scalars(builder, to, &mut found.into_iter())
        }
    }
}

/// No variable of a stage's own can hold a `bool`.
pub(super) fn without_bools(ty: Type) -> Type {
    match *ty.kind() {
        TypeKind::Array(element, length) => Type::new(TypeKind::Array(without_bools(element), length)),
        _ if ty.scalar() == Some(Scalar::Bool) => ty.with_scalar(Scalar::U32),
        _ => ty,
    }
}

/// With a vector in place of a matrix that has one row or one column.
pub(super) fn without_thin_matrices(ty: Type) -> Type {
    match *ty.kind() {
        TypeKind::Array(element, length) => Type::new(TypeKind::Array(without_thin_matrices(element), length)),
        TypeKind::Matrix { scalar, rows, columns } if rows.min(columns) == 1 => Type::vector(scalar, rows * columns),
        _ => ty,
    }
}
