//! Reduces a typed load or store of a byte buffer to those of unsigned integers of up to 32 bits.
//!
//! A matrix lies in the order that its field states, or else in the program's default order.

use super::bit_cast;
use crate::ir::intrinsic::BufferOp;
use crate::ir::*;

/// A place in a byte buffer: a `uint` known at run time, plus a constant.
#[derive(Clone, Copy)]
pub(super) struct Position {
    buffer: Value,
    address: Value,
    offset: u32,
    layout: MemoryLayout,
    /// The components of the vector here are this far apart, as those of a column-major matrix's row are.
    spacing: Option<u32>,
}

impl Position {
    /// Where a value of type `ty` starts.
    pub fn new(module: &Module, builder: &mut Builder, buffer: Value, address: Value, ty: Type) -> Result<Position> {
        bit_cast::require_bytes(ty, builder.origin)?;
        let address = builder.fold_convert(address, Scalar::U32);
        let rule = module.byte_buffer_rule.unwrap_or(MemoryLayout::NATURAL.rule);
        let layout = MemoryLayout::new(rule, module.loose_uniforms.layout.major);
        Ok(Position { buffer, address, offset: 0, layout, spacing: None })
    }

    fn address(self, builder: &mut Builder) -> Value {
        let offset = builder.uint(self.offset);
        builder.fold_binary(BinaryOp::Add, self.address, offset)
    }

    pub fn load(self, builder: &mut Builder, ty: Type) -> Result<Value> {
        let stored = carrier(ty);
        let value = if stored.is_scalar() {
            let address = self.address(builder);
            builder.intrinsic(Intrinsic::Buffer(BufferOp::ByteLoad), &[self.buffer, address], stored)
        } else {
            let parts = self.parts(stored).into_iter().map(|(part, position)| position.load(builder, part));
            let parts = parts.collect::<Result<Vec<_>>>()?;
            builder.fold(Op::Construct, &parts, stored)
        };
        bit_cast::expand(builder, value, ty)
    }

    pub fn store(self, builder: &mut Builder, value: Value) -> Result<()> {
        let stored = carrier(builder.ty(value));
        let value = bit_cast::expand(builder, value, stored)?;
        if stored.is_scalar() {
            let address = self.address(builder);
            builder.intrinsic(Intrinsic::Buffer(BufferOp::ByteStore), &[self.buffer, address, value], Type::void());
            return Ok(());
        }
        (0..).zip(self.parts(stored)).try_for_each(|(index, (_, position))| {
            let part = builder.fold_extract(value, index);
            position.store(builder, part)
        })
    }

    fn parts(self, ty: Type) -> Vec<(Type, Position)> {
        let (layout, offsets) = (self.layout, self.layout.offsets(ty));
        // Without padding a matrix has one size in either order, so the order holds for one of integers too.
        let major = if layout.rule == MemoryLayout::NATURAL.rule { layout.major } else { layout.major_of(ty) };
        let locate = |(index, part): (u32, Type)| {
            let (offset, layout, spacing) = match ty.fields().get(index as usize) {
                Some(field) => (offsets[index as usize], layout.of_field(field), None),
                None if let (&TypeKind::Matrix { scalar, rows, .. }, Major::Column) = (ty.kind(), major) => {
                    let column = layout.stride(Type::vector(scalar, rows));
                    (index * layout.stride(scalar.into()), layout, Some(column).filter(|_| !part.is_scalar()))
                }
                None => (index * self.spacing.unwrap_or_else(|| layout.stride(part)), layout, None),
            };
            (part, Position { offset: self.offset + offset, layout, spacing, ..self })
        };
        (0..).zip(ty.parts()).map(locate).collect()
    }
}

/// The integers that a scalar or pointer is moved as. A composite is moved as its parts.
fn carrier(ty: Type) -> Type {
    match *ty.kind() {
        TypeKind::Scalar(scalar) if scalar.bits() <= 32 => scalar.unsigned().into(),
        TypeKind::Scalar(_) | TypeKind::Pointer(_) => Type::vector(Scalar::U32, 2),
        _ => ty,
    }
}
