//! Types as a debugger shows them. Sizes and offsets are those of the natural layout, in bits.

use super::Info;
use crate::emit::spirv::types::is_native_matrix;
use crate::emit::spirv::{Emitter, Id};
use crate::ir::*;

const IS_PUBLIC: u32 = 3;
const STRUCTURE_TAG: u32 = 1;

#[derive(Clone, Copy)]
enum Encoding {
    Boolean = 2,
    Float = 3,
    Signed = 4,
    Unsigned = 6,
}

impl Emitter<'_> {
    pub(super) fn debug_type(&mut self, ty: Type) -> Id {
        if let Some(&known) = self.described.types.get(&ty) {
            return known;
        }
        let id = match *ty.kind() {
            TypeKind::Void => self.ty(ty),
            TypeKind::Scalar(scalar) => self.basic_type(ty, scalar),
            TypeKind::Pointer(_) => self.basic_type(ty, Scalar::U64),
            TypeKind::Vector(scalar, count) => {
                let operands = [self.debug_type(scalar.into()), self.uint(count)];
                self.describe(Info::DebugTypeVector, &operands)
            }
            TypeKind::Matrix { scalar, rows, columns } if is_native_matrix(ty) => {
                let by_columns = self.constant(Type::bool(), &Constant::Bool(true));
                let operands = [self.debug_type(Type::vector(scalar, columns)), self.uint(rows), by_columns];
                self.describe(Info::DebugTypeMatrix, &operands)
            }
            _ if let Some(element) = ty.element() => {
                let operands = [self.debug_type(element), self.uint(ty.part_count().unwrap_or(0))];
                self.describe(Info::DebugTypeArray, &operands)
            }
            _ => self.composite_type(ty),
        };
        self.described.types.insert(ty, id);
        id
    }

    fn basic_type(&mut self, ty: Type, scalar: Scalar) -> Id {
        let encoding = match scalar {
            Scalar::Bool => Encoding::Boolean,
            _ if scalar.is_float() => Encoding::Float,
            _ if scalar.is_signed() => Encoding::Signed,
            _ => Encoding::Unsigned,
        };
        let operands = [self.text(&ty.to_string()), self.bits_of(ty), self.uint(encoding as u32), self.uint(0)];
        self.describe(Info::DebugTypeBasic, &operands)
    }

    /// A struct, or an opaque type, which has no size and an `@` before its linkage name.
    fn composite_type(&mut self, ty: Type) -> Id {
        let ([file, line, column], name) = (self.place_of(Origin::NONE), self.text(&ty.to_string()));
        let (unit, tag, flags) = (self.unit(), self.uint(STRUCTURE_TAG), self.uint(IS_PUBLIC));
        let (linkage_name, size) = match ty.as_struct() {
            Some(_) => (name, self.bits_of(ty)),
            None => (self.text(&format!("@{ty}")), self.describe(Info::DebugInfoNone, &[])),
        };
        let mut operands = vec![name, tag, file, line, column, unit, linkage_name, size, flags];
        for (field, offset) in ty.fields().iter().zip(MemoryLayout::NATURAL.offsets(ty)) {
            let (name, held) = (self.text(&field.name), self.debug_type(field.ty));
            let (offset, size) = (self.uint(offset.saturating_mul(u8::BITS)), self.bits_of(field.ty));
            operands.push(self.describe(Info::DebugTypeMember, &[name, held, file, line, column, offset, size, flags]));
        }
        self.describe(Info::DebugTypeComposite, &operands)
    }

    fn bits_of(&mut self, ty: Type) -> Id {
        self.uint(MemoryLayout::NATURAL.size_of(ty).saturating_mul(u8::BITS))
    }
}
