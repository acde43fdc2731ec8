//! The ids of types and constants.

use rspirv::dr::Operand;
use rustc_hash::FxHashMap;

use super::arithmetic::binary_opcode;
use super::writer::ids;
use super::{Emitter, Id, Version, spv};
use crate::ir::*;

/// How a buffer holds its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    pub layout: MemoryLayout,
    /// Behind a pointer there need be no struct member to carry a matrix's stride and order, so
    /// every matrix is an array of its contiguous vectors.
    pub behind_pointer: bool,
}

impl Memory {
    pub fn of_field(self, field: &Field) -> Memory {
        Memory { layout: self.layout.of_field(field), ..self }
    }

    /// Whether this is a matrix that lies here as an array of vectors, or as a single one.
    pub fn has_as_array(self, ty: Type) -> bool {
        ty.is_matrix() && (self.behind_pointer || !is_native_matrix(ty))
    }
}

pub(super) fn is_native_matrix(ty: Type) -> bool {
    matches!(*ty.kind(), TypeKind::Matrix { scalar, rows: 2.., columns: 2.. } if scalar.is_float())
}

/// The type under any number of arrays, whatever decides their lengths.
fn innermost_element(ty: Type) -> Type {
    match *ty.kind() {
        TypeKind::Array(element, _) | TypeKind::SpecializedArray(element, _) => innermost_element(element),
        _ => ty,
    }
}

/// The component type of what an image instruction reads or writes. Vulkan has none below 32 bits.
pub(super) fn sampled_scalar(texture: &Texture) -> Scalar {
    match texture.element.scalar() {
        Some(wide @ (Scalar::I64 | Scalar::U64)) => wide,
        Some(scalar) if scalar.is_signed() => Scalar::I32,
        Some(scalar) if !scalar.is_float() => Scalar::U32,
        _ => Scalar::F32,
    }
}

#[derive(Default)]
pub(super) struct Types {
    ids: FxHashMap<(Type, Option<Memory>), Id>,
    constants: FxHashMap<(Type, Constant), Id>,
}

impl Emitter<'_> {
    /// The type of a value.
    pub(super) fn ty(&mut self, ty: Type) -> Id {
        self.stored_type(ty, None)
    }

    /// The type of what a place holds: in a buffer, if `memory` is given.
    pub(super) fn stored_type(&mut self, ty: Type, memory: Option<Memory>) -> Id {
        if let Some(&id) = self.types.ids.get(&(ty, memory)) {
            return id;
        }
        let id = match memory {
            Some(memory) => self.declare_stored_type(ty, memory),
            None => self.declare_type(ty),
        };
        self.types.ids.insert((ty, memory), id);
        id
    }

    pub(super) fn pointer_type(&mut self, class: spv::StorageClass, pointee: Id) -> Id {
        self.out.share(spv::Op::TypePointer, None, vec![class.into(), Operand::IdRef(pointee)])
    }

    fn declare_type(&mut self, ty: Type) -> Id {
        let (op, operands) = match *ty.kind() {
            TypeKind::Void | TypeKind::String | TypeKind::Foreign(_) => (spv::Op::TypeVoid, vec![]),
            TypeKind::Scalar(scalar) => self.scalar_type(scalar),
            TypeKind::Vector(scalar, n) => {
                (spv::Op::TypeVector, vec![Operand::IdRef(self.ty(scalar.into())), n.into()])
            }
            TypeKind::Matrix { scalar, rows, columns } if is_native_matrix(ty) => {
                (spv::Op::TypeMatrix, vec![Operand::IdRef(self.ty(Type::vector(scalar, columns))), rows.into()])
            }
            TypeKind::Matrix { scalar, rows, columns } => {
                return self.ty(Type::array(Type::vector(scalar, columns), rows));
            }
            TypeKind::Array(element, length) => {
                let element = self.ty(element);
                self.array_type(element, length)
            }
            TypeKind::SpecializedArray(element, ref length) => {
                (spv::Op::TypeArray, ids(&[self.ty(element), self.specialized(length)]))
            }
            TypeKind::Struct(ref definition) => return self.struct_type(ty, &definition.name, None),
            TypeKind::Pointer(_) => return self.ty(Scalar::U64.into()),
            TypeKind::Place(held) => {
                let held = self.ty(held);
                return self.pointer_type(spv::StorageClass::Function, held);
            }
            TypeKind::Resource(Resource::Texture(ref texture)) if texture.combined => {
                (spv::Op::TypeSampledImage, ids(&[self.image_type(texture)]))
            }
            TypeKind::Resource(Resource::Texture(ref texture)) => return self.image_type(texture),
            TypeKind::Resource(Resource::Sampler { .. }) => (spv::Op::TypeSampler, vec![]),
            TypeKind::Resource(Resource::AccelerationStructure) => (spv::Op::TypeAccelerationStructureKHR, vec![]),
            // A buffer is only ever a place, never a value.
            TypeKind::Resource(_) => (spv::Op::TypeStruct, vec![]),
            TypeKind::RayQuery(_) => (spv::Op::TypeRayQueryKHR, vec![]),
            TypeKind::Cooperative(cooperative) => self.cooperative_type(cooperative),
            TypeKind::HitObject => (spv::Op::TypeHitObjectNV, vec![]),
        };
        self.out.share(op, None, operands)
    }

    pub(super) fn specialized(&mut self, value: &Specialized) -> Id {
        let ty = Type::from(value.scalar());
        let (op, operands) = match value {
            Specialized::Constant(_, constant) => return self.constant(ty, constant),
            Specialized::Global(_, id) => {
                let declared = self.specialization(*id).ok().flatten();
                return declared.unwrap_or_else(|| self.constant(ty, &Constant::Undefined));
            }
            Specialized::Operation(_, op, operands) => (op, operands),
        };
        let opcode = match (op, operands.first().map_or(Scalar::Bool, Specialized::scalar)) {
            (Op::Unary(_), Scalar::Bool) => spv::Op::LogicalNot,
            (Op::Unary(UnaryOp::Not), _) => spv::Op::Not,
            (Op::Unary(UnaryOp::Negate), _) => spv::Op::SNegate,
            (Op::Binary(BinaryOp::And), Scalar::Bool) => spv::Op::LogicalAnd,
            (Op::Binary(BinaryOp::Or), Scalar::Bool) => spv::Op::LogicalOr,
            (Op::Binary(BinaryOp::Equal), Scalar::Bool) => spv::Op::LogicalEqual,
            (Op::Binary(_), Scalar::Bool) => spv::Op::LogicalNotEqual,
            (Op::Binary(op), scalar) => binary_opcode(*op, scalar),
            (Op::Convert, scalar) if scalar.is_signed() => spv::Op::SConvert,
            (Op::Convert, _) => {
                self.out.require_version(Version::V1_4, "converting a specialisation constant", self.body.origin);
                spv::Op::UConvert
            }
            _ => spv::Op::Select,
        };
        let operands = operands.iter().map(|operand| Operand::IdRef(self.specialized(operand)));
        let operands = std::iter::once(Operand::LiteralSpecConstantOpInteger(opcode)).chain(operands).collect();
        let result_type = self.ty(ty);
        self.out.share(spv::Op::SpecConstantOp, Some(result_type), operands)
    }

    fn scalar_type(&mut self, scalar: Scalar) -> (spv::Op, Vec<Operand>) {
        match scalar {
            Scalar::I8 | Scalar::U8 => self.out.capability(spv::Capability::Int8),
            Scalar::I16 | Scalar::U16 => self.out.capability(spv::Capability::Int16),
            Scalar::I64 | Scalar::U64 => self.out.capability(spv::Capability::Int64),
            Scalar::F16 => self.out.capability(spv::Capability::Float16),
            Scalar::F64 => self.out.capability(spv::Capability::Float64),
            Scalar::Bool | Scalar::I32 | Scalar::U32 | Scalar::F32 => {}
        }
        match scalar {
            Scalar::Bool => (spv::Op::TypeBool, vec![]),
            _ if scalar.is_float() => (spv::Op::TypeFloat, vec![scalar.bits().into()]),
            _ => (spv::Op::TypeInt, vec![scalar.bits().into(), u32::from(scalar.is_signed()).into()]),
        }
    }

    /// SPIR-V has no array of length zero, so such a one gets an element that nothing uses.
    pub(super) fn array_type(&mut self, element: Id, length: Option<u32>) -> (spv::Op, Vec<Operand>) {
        match length {
            Some(length) => (spv::Op::TypeArray, ids(&[element, self.uint(length.max(1))])),
            None => (spv::Op::TypeRuntimeArray, ids(&[element])),
        }
    }

    fn declare_stored_type(&mut self, ty: Type, memory: Memory) -> Id {
        match *ty.kind() {
            TypeKind::Scalar(Scalar::Bool) | TypeKind::Vector(Scalar::Bool, _) => {
                self.ty(ty.with_scalar(memory.layout.bool_storage()))
            }
            TypeKind::Matrix { .. } if let Some(vector) = memory.layout.as_vector(ty) => {
                self.stored_type(vector, Some(memory))
            }
            TypeKind::Matrix { .. } if memory.has_as_array(ty) => {
                let (vector, count) = memory.layout.matrix_vectors(ty);
                self.stored_type(Type::array(vector, count), Some(memory))
            }
            TypeKind::Array(_, Some(0)) => self.out.share(spv::Op::TypeStruct, None, vec![]),
            TypeKind::Array(element, _) | TypeKind::SpecializedArray(element, _) => {
                let stored = self.stored_type(element, Some(memory));
                let (op, operands) = match ty.kind() {
                    TypeKind::SpecializedArray(_, length) => {
                        (spv::Op::TypeArray, ids(&[stored, self.specialized(length)]))
                    }
                    _ => self.array_type(stored, ty.part_count()),
                };
                let id = self.out.declare(op, None, operands, Origin::NONE);
                // A stride of zero is invalid, even between elements that are empty.
                let stride = Some(memory.layout.stride(element)).filter(|&stride| stride > 0).unwrap_or(4);
                self.out.decorate(id, spv::Decoration::ArrayStride, &[stride.into()]);
                id
            }
            TypeKind::Struct(ref definition) => {
                let name = format!("{}_{:?}", definition.name, memory.layout.rule);
                let id = self.struct_type(ty, &name, Some(memory));
                if definition.fields().last().is_some_and(|last| matches!(last.ty.kind(), TypeKind::Array(_, None))) {
                    self.out.decorate(id, spv::Decoration::Block, &[]);
                }
                id
            }
            _ => self.ty(ty),
        }
    }

    /// Declares the struct anew.
    pub(super) fn struct_type(&mut self, ty: Type, name: &str, memory: Option<Memory>) -> Id {
        let fields = ty.fields();
        let members =
            fields.iter().map(|field| self.stored_type(field.ty, memory.map(|memory| memory.of_field(field))));
        let mut members: Vec<_> = members.map(Operand::IdRef).collect();
        // Some drivers refuse a value without members.
        if members.is_empty() && memory.is_none() {
            members.push(Operand::IdRef(self.ty(Type::uint())));
        }
        let id = self.out.declare(spv::Op::TypeStruct, None, members, Origin::NONE);
        self.out.name(id, name);
        for (index, field) in (0..).zip(fields) {
            self.out.name_member(id, index, &field.name);
        }
        let Some(memory) = memory else { return id };
        for ((index, field), offset) in (0..).zip(fields).zip(memory.layout.offsets(ty)) {
            self.out.decorate_member(id, index, spv::Decoration::Offset, &[offset.into()]);
            for decoration in self.memory_decorations(field.qualifiers) {
                self.out.decorate_member(id, index, decoration, &[]);
            }
            let (matrix, layout) = (innermost_element(field.ty), memory.layout.of_field(field));
            if matrix.is_matrix() && !memory.has_as_array(matrix) {
                let order =
                    if layout.major == Major::Row { spv::Decoration::ColMajor } else { spv::Decoration::RowMajor };
                let stride = layout.stride(layout.matrix_vectors(matrix).0);
                self.out.decorate_member(id, index, order, &[]);
                self.out.decorate_member(id, index, spv::Decoration::MatrixStride, &[stride.into()]);
            }
        }
        id
    }

    /// The image of a texture, without any sampler that it is combined with.
    pub(super) fn image_type(&mut self, texture: &Texture) -> Id {
        use spv::Capability as Needs;
        let is_storage = texture.access != Access::Read;
        let (dimension, sampled_needs, storage_needs) = match (texture.shape, texture.arrayed) {
            (TextureShape::D1, _) => (spv::Dim::Dim1D, Needs::Sampled1D, Needs::Image1D),
            (TextureShape::D2, _) => (spv::Dim::Dim2D, Needs::Shader, Needs::Shader),
            (TextureShape::D3, _) => (spv::Dim::Dim3D, Needs::Shader, Needs::Shader),
            (TextureShape::Cube, false) => (spv::Dim::DimCube, Needs::Shader, Needs::Shader),
            (TextureShape::Cube, true) => (spv::Dim::DimCube, Needs::SampledCubeArray, Needs::ImageCubeArray),
            (TextureShape::Buffer, _) => (spv::Dim::DimBuffer, Needs::SampledBuffer, Needs::ImageBuffer),
            (TextureShape::Subpass, _) => (spv::Dim::DimSubpassData, Needs::InputAttachment, Needs::InputAttachment),
        };
        self.out.capability(if is_storage { storage_needs } else { sampled_needs });
        if is_storage && texture.multisampled {
            self.out.capability(Needs::StorageImageMultisample);
            if texture.arrayed {
                self.out.capability(Needs::ImageMSArray);
            }
        }
        let scalar = sampled_scalar(texture);
        if scalar.bits() == 64 {
            self.out.capability(Needs::Int64ImageEXT);
        }
        let without_sampler = is_storage || texture.shape == TextureShape::Subpass;
        let operands = vec![
            Operand::IdRef(self.ty(scalar.into())),
            dimension.into(),
            u32::from(texture.shadow).into(),
            u32::from(texture.arrayed).into(),
            u32::from(texture.multisampled).into(),
            (1 + u32::from(without_sampler)).into(),
            image_format(texture).into(),
        ];
        self.out.share(spv::Op::TypeImage, None, operands)
    }

    pub(super) fn uint(&mut self, value: u32) -> Id {
        self.constant(Type::uint(), &Constant::Int(value.into()))
    }

    /// The integer in every component of a scalar or vector type.
    pub(super) fn integer(&mut self, ty: Type, value: i64) -> Id {
        self.constant(ty, &Constant::int(ty.scalar().unwrap_or(Scalar::U64), value).splat(ty))
    }

    pub(super) fn constant(&mut self, ty: Type, constant: &Constant) -> Id {
        let key = (ty, constant.clone());
        if let Some(&id) = self.types.constants.get(&key) {
            return id;
        }
        let (op, operands) = match constant {
            Constant::String(text) => return self.out.string(text),
            Constant::Bool(true) => (spv::Op::ConstantTrue, vec![]),
            Constant::Bool(false) => (spv::Op::ConstantFalse, vec![]),
            Constant::Int(_) | Constant::Float(_) => (spv::Op::Constant, vec![literal(ty, constant)]),
            Constant::Composite(parts) if !parts.is_empty() => {
                let parts = ty.parts().zip(parts.iter()).map(|(ty, part)| Operand::IdRef(self.constant(ty, part)));
                (spv::Op::ConstantComposite, parts.collect())
            }
            // A tensor's layout has no zero, so neither has what holds one.
            _ if ty.holds_cooperative() && ty.part_count().is_some() => {
                let parts = ty.parts().map(|part| Operand::IdRef(self.constant(part, &Constant::zero(part))));
                (spv::Op::ConstantComposite, parts.collect())
            }
            _ if matches!(ty.kind(), TypeKind::Cooperative(it) if !matches!(it, Cooperative::Matrix(_))) => {
                (spv::Op::Undef, vec![])
            }
            // Zero is as good as any value, and makes a shader that reads one behave alike everywhere.
            Constant::Composite(_) | Constant::Zero | Constant::Undefined => (spv::Op::ConstantNull, vec![]),
        };
        let result_type = self.ty(ty);
        let id = self.out.share(op, Some(result_type), operands);
        self.types.constants.insert(key, id);
        id
    }
}

/// A scalar constant as the words of an `OpConstant` or an `OpSwitch`.
pub(super) fn literal(ty: Type, constant: &Constant) -> Operand {
    let scalar = ty.scalar().unwrap_or(Scalar::U64);
    let bits = constant.to_bits(scalar).unwrap_or(0);
    if scalar.bits() == 64 { Operand::LiteralBit64(bits) } else { Operand::LiteralBit32(bits as u32) }
}

/// `Unknown` where the texture has no format, or one that SPIR-V lacks.
pub(super) fn image_format(texture: &Texture) -> spv::ImageFormat {
    let Some(wanted) = texture.vulkan_format() else {
        return spv::ImageFormat::Unknown;
    };
    let wanted = wanted.replace('_', "");
    let mut formats = (0..).map_while(spv::ImageFormat::from_u32);
    formats.find(|format| format!("{format:?}").eq_ignore_ascii_case(&wanted)).unwrap_or(spv::ImageFormat::Unknown)
}
