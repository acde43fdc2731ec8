//! Reduces any bit cast to those that every target has: between scalars or vectors of one shape and
//! width, and between pointers and 64-bit integers.

use crate::ir::*;

/// The most bytes that a bit cast may take apart or put together.
const MAX_BYTES: usize = 65_536;

/// A scalar or pointer of the source, and where its bytes start.
struct Piece {
    offset: u32,
    size: u32,
    value: Value,
}

pub(super) fn expand(builder: &mut Builder, value: Value, to: Type) -> Result<Value> {
    let from = builder.ty(value);
    let same_widths = from.scalar().zip(to.scalar()).is_some_and(|(a, b)| {
        a != Scalar::Bool && b != Scalar::Bool && a.bits() == b.bits() && from.with_scalar(b) == to && !to.is_matrix()
    });
    if from == to || same_widths || (from.as_pointer().is_some() && to.as_pointer().is_some()) {
        return Ok(builder.fold(Op::Bitcast, &[value], to));
    }
    require_bytes(from, builder.origin)?;
    require_bytes(to, builder.origin)?;
    let mut pieces = Vec::new();
    take_apart(builder, value, 0, &mut pieces);
    Ok(put_together(builder, to, 0, &pieces))
}

pub(super) fn require_bytes(ty: Type, origin: Origin) -> Result<()> {
    let has_none = |part: Type| match part.kind() {
        TypeKind::Pointer(pointer) => pointer.space != AddressSpace::Device,
        TypeKind::Array(_, length) => length.is_none(),
        kind => matches!(
            kind,
            TypeKind::Resource(_)
                | TypeKind::RayQuery(_)
                | TypeKind::HitObject
                | TypeKind::Cooperative(_)
                | TypeKind::Foreign(_)
                | TypeKind::String
        ),
    };
    if ty.contains(&has_none) || MemoryLayout::NATURAL.size_of(ty) as usize > MAX_BYTES {
        return Err(Error::unsupported(origin, format!("a `{ty}` cannot be read or written as bytes")));
    }
    Ok(())
}

/// The offset of each part of a composite.
fn part_offsets(ty: Type) -> Vec<u32> {
    match ty.element() {
        Some(element) => {
            (0..ty.part_count().unwrap_or(0)).map(|index| index * MemoryLayout::NATURAL.stride(element)).collect()
        }
        None => MemoryLayout::NATURAL.offsets(ty),
    }
}

fn take_apart(builder: &mut Builder, value: Value, offset: u32, pieces: &mut Vec<Piece>) {
    let ty = builder.ty(value);
    if ty.part_count().is_none() {
        return pieces.push(Piece { offset, size: MemoryLayout::NATURAL.size_of(ty), value });
    }
    for (index, own) in (0..).zip(part_offsets(ty)) {
        let part = builder.fold_extract(value, index);
        take_apart(builder, part, offset + own, pieces);
    }
}

fn put_together(builder: &mut Builder, ty: Type, offset: u32, pieces: &[Piece]) -> Value {
    if ty.part_count().is_some() {
        let parts =
            ty.parts().zip(part_offsets(ty)).map(|(part, own)| put_together(builder, part, offset + own, pieces));
        let parts: Vec<Value> = parts.collect();
        return builder.fold(Op::Construct, &parts, ty);
    }
    let (size, word) = (MemoryLayout::NATURAL.size_of(ty), unsigned(ty));
    let first = pieces.partition_point(|piece| piece.offset + piece.size <= offset);
    let mut bits = builder.zero(word.into());
    for piece in pieces[first..].iter().take_while(|piece| piece.offset < offset + size) {
        let from = builder.ty(piece.value);
        if from == ty && piece.offset == offset {
            return piece.value;
        }
        let own = builder.fold(same_bits(from), &[piece.value], unsigned(from).into());
        let own = shift(builder, BinaryOp::ShiftRight, own, offset.saturating_sub(piece.offset));
        let own = builder.fold_convert(own, word);
        let own = shift(builder, BinaryOp::ShiftLeft, own, piece.offset.saturating_sub(offset));
        bits = builder.fold_binary(BinaryOp::Or, bits, own);
    }
    builder.fold(same_bits(ty), &[bits], ty)
}

/// The integer that holds the bits of a scalar or pointer.
fn unsigned(ty: Type) -> Scalar {
    ty.scalar().map_or(Scalar::U64, Scalar::unsigned)
}

/// The operation between a scalar or pointer and [`unsigned`] of it.
fn same_bits(ty: Type) -> Op {
    if ty == Type::bool() { Op::Convert } else { Op::Bitcast }
}

fn shift(builder: &mut Builder, op: BinaryOp, value: Value, bytes: u32) -> Value {
    let count = builder.uint(bytes * 8);
    builder.fold_binary(op, value, count)
}
