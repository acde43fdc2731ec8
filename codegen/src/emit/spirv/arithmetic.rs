//! Instructions that compute a value from values.

use rspirv::dr::Operand;

use super::writer::ids;
use super::{Emitter, Id, Version, spv};
use crate::ir::*;

/// A value's id, with its type.
type Typed = (Id, Type);

impl Emitter<'_> {
    pub(super) fn computation(&mut self, instruction: &Instruction) -> Result<Id> {
        let Instruction { op, args, ty, .. } = instruction;
        let operands = self.values(args)?;
        let typed: Vec<Typed> = operands.iter().zip(args).map(|(&id, &arg)| (id, self.type_of(arg))).collect();
        Ok(match (op, &typed[..]) {
            (Op::Select, &[(condition, choice), (a, _), (b, _)]) if choice.is_scalar() => {
                self.select(condition, [a, b], *ty)?
            }
            (Op::Unary(_) | Op::Binary(_) | Op::Select | Op::Convert | Op::Splat, _) => {
                self.componentwise(op, &typed, *ty)?
            }
            (Op::Bitcast, &[(value, from)]) if self.ty(from) == self.ty(*ty) => value,
            (Op::Bitcast, _) => self.op(spv::Op::Bitcast, *ty, &operands),
            (Op::Construct, _) => self.composite(*ty, &operands),
            (Op::Extract(index), &[(composite, _)]) => self.extract(composite, *ty, *index),
            (Op::ExtractAt, &[(composite, whole), (index, _)]) => self.extract_at(composite, whole, index)?,
            (Op::Insert(index), &[(composite, _), (part, _)]) => {
                let ty = self.ty(*ty);
                self.op_with(spv::Op::CompositeInsert, ty, [ids(&[part, composite]), vec![(*index).into()]].concat())
            }
            (Op::Swizzle(components), &[(vector, _)]) => {
                self.shuffle(vector, *ty, components.iter().map(|&c| c.into()))
            }
            (Op::Offset, &[(address, pointer), (count, count_type)]) => {
                self.offset(address, pointer, count, count_type)?
            }
            (Op::NonUniform | Op::Detach | Op::Precise, &[(value, _)]) => value,
            _ => return Err(self.malformed(format_args!("{op:?} was not legalised"))),
        })
    }

    /// Before SPIR-V 1.4, `OpSelect` chooses only components, each by a condition of its own.
    fn select(&mut self, condition: Id, [a, b]: [Id; 2], ty: Type) -> Result<Id> {
        if self.out.version >= Version::V1_4 && !ty.holds_cooperative() || ty.is_scalar() || ty.as_pointer().is_some() {
            return Ok(self.op(spv::Op::Select, ty, &[condition, a, b]));
        }
        if let TypeKind::Vector(_, width) = *ty.kind() {
            let conditions = self.composite(ty.with_scalar(Scalar::Bool), &vec![condition; width as usize]);
            return Ok(self.op(spv::Op::Select, ty, &[conditions, a, b]));
        }
        let both = Type::array(ty, 2);
        let (pair, index) = (self.composite(both, &[b, a]), self.convert(condition, Type::bool(), Scalar::U32));
        self.extract_at(pair, both, index)
    }

    pub(super) fn composite(&mut self, ty: Type, parts: &[Id]) -> Id {
        if parts.is_empty() {
            self.constant(ty, &Constant::Zero)
        } else {
            self.op(spv::Op::CompositeConstruct, ty, parts)
        }
    }

    /// The part of a composite that has the given index and type.
    pub(super) fn extract(&mut self, composite: Id, part: Type, index: u32) -> Id {
        let part = self.ty(part);
        self.op_with(spv::Op::CompositeExtract, part, vec![Operand::IdRef(composite), index.into()])
    }

    /// The components of a vector that make up a vector of type `ty`.
    pub(super) fn shuffle(&mut self, vector: Id, ty: Type, components: impl Iterator<Item = u32>) -> Id {
        let operands = ids(&[vector, vector]).into_iter().chain(components.map(Operand::from)).collect();
        let ty = self.ty(ty);
        self.op_with(spv::Op::VectorShuffle, ty, operands)
    }

    /// Only a vector can be indexed without putting it in memory.
    fn extract_at(&mut self, composite: Id, whole: Type, index: Id) -> Result<Id> {
        if let TypeKind::Vector(scalar, _) = *whole.kind() {
            return Ok(self.op(spv::Op::VectorExtractDynamic, scalar.into(), &[composite, index]));
        }
        let copy = self.local(whole);
        self.store(&copy, composite)?;
        let element = self.index(&copy, index);
        self.load(&element)
    }

    fn offset(&mut self, address: Id, pointer: Type, count: Id, count_type: Type) -> Result<Id> {
        let pointer = pointer.as_pointer().ok_or_else(|| self.malformed("a number is offset"))?;
        self.require_device_pointer(pointer)?;
        let wide = Type::from(Scalar::U64);
        let stride = self.integer(wide, pointer.layout.stride(pointer.pointee).into());
        let count = self.convert(count, count_type, Scalar::U64);
        let distance = self.op(spv::Op::IMul, wide, &[count, stride]);
        Ok(self.op(spv::Op::IAdd, wide, &[address, distance]))
    }

    /// SPIR-V has no such operations on matrices, so they go row by row.
    pub(super) fn componentwise(&mut self, op: &Op, operands: &[Typed], ty: Type) -> Result<Id> {
        if let (TypeKind::Matrix { rows, .. }, Some(row)) = (ty.kind(), ty.element()) {
            let mut results = Vec::new();
            for index in 0..*rows {
                let row_of = |&(id, whole): &Typed| match whole.element() {
                    Some(row) => (self.extract(id, row, index), row),
                    None => (id, whole),
                };
                let operands: Vec<Typed> = operands.iter().map(row_of).collect();
                results.push(self.componentwise(op, &operands, row)?);
            }
            return Ok(self.composite(ty, &results));
        }
        // Pointers compare as the integers that they are.
        let scalar = operands.first().and_then(|(_, ty)| ty.scalar()).unwrap_or(Scalar::U64);
        let opcode = match (op, operands) {
            (Op::Convert, &[(value, from)]) => return Ok(self.convert(value, from, ty.scalar().unwrap_or(scalar))),
            (Op::Splat, &[(value, _)]) if ty.is_scalar() => return Ok(value),
            (Op::Splat, &[(value, _)]) => return Ok(self.composite(ty, &vec![value; ty.width() as usize])),
            (Op::Binary(binary), &[a, b]) if scalar == Scalar::Bool => return self.boolean(*binary, a, b, ty),
            // Vulkan leaves `OpSRem` undefined for negative operands.
            (Op::Binary(BinaryOp::Remainder), &[(a, _), (b, _)]) if scalar.is_integer() && scalar.is_signed() => {
                let quotient = self.op(spv::Op::SDiv, ty, &[a, b]);
                let whole = self.op(spv::Op::IMul, ty, &[quotient, b]);
                return Ok(self.op(spv::Op::ISub, ty, &[a, whole]));
            }
            (Op::Binary(binary), _) => binary_opcode(*binary, scalar),
            (Op::Unary(UnaryOp::Negate), &[(value, _)]) if scalar == Scalar::Bool => return Ok(value),
            (Op::Unary(UnaryOp::Negate), _) if scalar.is_float() => spv::Op::FNegate,
            (Op::Unary(UnaryOp::Negate), _) => spv::Op::SNegate,
            (Op::Unary(UnaryOp::Not), _) if scalar == Scalar::Bool => spv::Op::LogicalNot,
            (Op::Unary(UnaryOp::Not), _) => spv::Op::Not,
            _ => spv::Op::Select,
        };
        let operands: Vec<Id> = operands.iter().map(|&(id, _)| id).collect();
        Ok(self.op(opcode, ty, &operands))
    }

    /// What has no logical instruction is done on integers.
    fn boolean(&mut self, op: BinaryOp, a: Typed, b: Typed, ty: Type) -> Result<Id> {
        let opcode = match op {
            BinaryOp::And => spv::Op::LogicalAnd,
            BinaryOp::Or => spv::Op::LogicalOr,
            BinaryOp::Equal => spv::Op::LogicalEqual,
            BinaryOp::NotEqual | BinaryOp::Xor => spv::Op::LogicalNotEqual,
            _ => {
                let integers = ty.with_scalar(Scalar::I32);
                let operands = [a, b].map(|(id, from)| (self.convert(id, from, Scalar::I32), integers));
                let result_type = if op.is_comparison() { ty } else { integers };
                let result = self.componentwise(&Op::Binary(op), &operands, result_type)?;
                return Ok(self.convert(result, result_type, Scalar::Bool));
            }
        };
        Ok(self.op(opcode, ty, &[a.0, b.0]))
    }

    /// A scalar or vector of type `from` with another component type.
    pub(super) fn convert(&mut self, value: Id, from: Type, to: Scalar) -> Id {
        let (source, ty) = (from.scalar().unwrap_or(to), from.with_scalar(to));
        let opcode = match (source, to) {
            _ if source == to => return value,
            (Scalar::Bool, _) => {
                let operands = [value, self.integer(ty, 1), self.integer(ty, 0)];
                return self.op(spv::Op::Select, ty, &operands);
            }
            (_, Scalar::Bool) => {
                let zero = self.integer(from, 0);
                return self.op(binary_opcode(BinaryOp::NotEqual, source), ty, &[value, zero]);
            }
            _ if source.is_float() && to.is_float() => spv::Op::FConvert,
            _ if source.is_float() && to.is_signed() => spv::Op::ConvertFToS,
            _ if source.is_float() => spv::Op::ConvertFToU,
            _ if to.is_float() && source.is_signed() => spv::Op::ConvertSToF,
            _ if to.is_float() => spv::Op::ConvertUToF,
            _ if source.bits() == to.bits() => spv::Op::Bitcast,
            _ if source.is_signed() => spv::Op::SConvert,
            _ if to.is_unsigned() => spv::Op::UConvert,
            // `OpUConvert` only gives unsigned results.
            _ => {
                let resized = self.convert(value, from, to.unsigned());
                return self.op(spv::Op::Bitcast, ty, &[resized]);
            }
        };
        self.op(opcode, ty, &[value])
    }
}

pub(super) fn binary_opcode(op: BinaryOp, scalar: Scalar) -> spv::Op {
    use spv::Op::*;
    let [float, signed, unsigned] = match op {
        BinaryOp::Add => [FAdd, IAdd, IAdd],
        BinaryOp::Subtract => [FSub, ISub, ISub],
        BinaryOp::Multiply => [FMul, IMul, IMul],
        BinaryOp::Divide => [FDiv, SDiv, UDiv],
        BinaryOp::Remainder => [FRem, SRem, UMod],
        BinaryOp::And => [BitwiseAnd; 3],
        BinaryOp::Or => [BitwiseOr; 3],
        BinaryOp::Xor => [BitwiseXor; 3],
        BinaryOp::ShiftLeft => [ShiftLeftLogical; 3],
        BinaryOp::ShiftRight => [ShiftRightLogical, ShiftRightArithmetic, ShiftRightLogical],
        BinaryOp::Equal => [FOrdEqual, IEqual, IEqual],
        BinaryOp::NotEqual => [FUnordNotEqual, INotEqual, INotEqual],
        BinaryOp::Less => [FOrdLessThan, SLessThan, ULessThan],
        BinaryOp::LessEqual => [FOrdLessThanEqual, SLessThanEqual, ULessThanEqual],
        BinaryOp::Greater => [FOrdGreaterThan, SGreaterThan, UGreaterThan],
        BinaryOp::GreaterEqual => [FOrdGreaterThanEqual, SGreaterThanEqual, UGreaterThanEqual],
    };
    match scalar {
        _ if scalar.is_float() => float,
        _ if scalar.is_signed() => signed,
        _ => unsigned,
    }
}
