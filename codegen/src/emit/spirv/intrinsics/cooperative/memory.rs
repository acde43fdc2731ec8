//! Loading and storing cooperative matrices, and the memory that they and cooperative vectors lie in.

use rspirv::dr::Operand;
use spv::{MemoryAccess, StorageClass as Class, TensorAddressingOperands as Addressing};

use super::{Emitter, Id, ids, spv};
use crate::emit::spirv::globals::View;
use crate::emit::spirv::place::Place;
use crate::ir::intrinsic::CooperativeOp;
use crate::ir::*;

impl Emitter<'_> {
    pub(super) fn move_matrix(&mut self, op: CooperativeOp, args: &[Value], ty: Type) -> Result<Option<Id>> {
        let (object, rest) = args.split_at(usize::from(op != CooperativeOp::Load).min(args.len()));
        let matrix = self.matrix_of(object.first().map_or(ty, |&object| self.type_of(object)))?;
        let [memory, element] = self.leading(rest)?;
        let (numbers, element) = (self.numbers_in(memory, View::Scalars(matrix.scalar))?, self.value(element)?);
        let first = if numbers.ty.scalar().is_some() { numbers } else { self.index(&numbers, element) };
        let mut operands = ids(&[&[self.pointer(&first)?], &self.values(object)?[..]].concat());
        let opcode = match (op, &rest[2..]) {
            (CooperativeOp::Load | CooperativeOp::Store, &[stride, order, ref scope @ ..]) => {
                let order = self.known(order, "an order of a matrix")?;
                operands.extend(ids(&[self.uint(order), self.value(stride)?]));
                operands.extend(self.cooperative_access(&first, scope.first(), ty.is_void())?);
                if ty.is_void() { spv::Op::CooperativeMatrixStoreKHR } else { spv::Op::CooperativeMatrixLoadKHR }
            }
            (_, &[layout, ref view @ ..]) => {
                operands.push(Operand::IdRef(self.value(layout)?));
                operands.extend(self.cooperative_access(&first, None, ty.is_void())?);
                operands.push(if view.is_empty() { Addressing::NONE } else { Addressing::TENSOR_VIEW }.into());
                operands.extend(ids(&self.values(view)?));
                if ty.is_void() {
                    spv::Op::CooperativeMatrixStoreTensorNV
                } else {
                    spv::Op::CooperativeMatrixLoadTensorNV
                }
            }
            _ => return Err(self.malformed(op.name())),
        };
        Ok(self.op_or_effect(opcode, ty, operands))
    }

    pub(super) fn op_or_effect(&mut self, opcode: spv::Op, ty: Type, operands: Vec<Operand>) -> Option<Id> {
        if ty.is_void() {
            self.effect_with(opcode, operands);
            return None;
        }
        let ty = self.ty(ty);
        Some(self.op_with(opcode, ty, operands))
    }

    /// The array of scalars or vectors that a `memory` operand is, or the one of them that it starts at. A byte buffer is
    /// seen as `view`.
    pub(super) fn numbers_in(&mut self, memory: Value, view: View) -> Result<Place> {
        let place = match self.type_of(memory).kind() {
            TypeKind::Resource(Resource::ByteBuffer { .. }) => self.buffer_content(self.handle(memory)?, view)?,
            TypeKind::Resource(_) => self.buffer_content(self.handle(memory)?, View::Declared)?,
            TypeKind::Pointer(pointer) => {
                let (address, pointee) = (self.value(memory)?, Type::unsized_array(pointer.pointee));
                self.dereference(address, &Pointer { pointee, ..*pointer })?
            }
            _ => self.place(memory)?,
        };
        if !matches!(place.class, Class::Workgroup | Class::StorageBuffer | Class::PhysicalStorageBuffer) {
            return Err(self.unsupported("a cooperative access outside `groupshared` memory and buffers"));
        }
        let number = if let TypeKind::Array(element, _) = *place.ty.kind() { element } else { place.ty };
        if number.is_matrix() || number.scalar().is_none_or(|scalar| scalar == Scalar::Bool) {
            return Err(self.unsupported(format_args!("a cooperative access to memory that holds `{number}`")));
        }
        Ok(place)
    }

    /// The memory operands. With a `scope`, the access is coherent among its threads.
    pub(super) fn cooperative_access(
        &mut self,
        place: &Place,
        scope: Option<&Value>,
        writes: bool,
    ) -> Result<Vec<Operand>> {
        let known = |&scope| {
            let scope = spv::Scope::from_u32(self.known(scope, "a scope")?).filter(|&it| it != spv::Scope::CrossDevice);
            scope.ok_or_else(|| self.unsupported("this scope"))
        };
        let wanted = scope.map(known).transpose()?;
        let ((mut access, scope), mut parameters) = (self.shared_access(place, wanted, writes), Vec::new());
        if place.class == Class::PhysicalStorageBuffer {
            access |= MemoryAccess::ALIGNED;
            parameters.push(MemoryLayout::NATURAL.footprint(place.ty).alignment.into());
        }
        parameters.extend(scope.map(Operand::IdScope));
        Ok([vec![access.into()], parameters].concat())
    }
}
