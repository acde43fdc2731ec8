//! Cooperative matrices, and the layouts and views of their tensors.
//!
//! Outside a matrix, a small float is the integer of its bits, so it is cast on the way in and out.

mod memory;
mod vector;

use rspirv::dr::Operand;
use rustc_hash::FxHashSet;
use spv::{Capability, CooperativeMatrixOperands as Flags};

use super::super::arithmetic::binary_opcode;
use super::super::writer::ids;
use super::{Emitter, Id, by_kind, spv};
use crate::ir::intrinsic::CooperativeOp;
use crate::ir::*;

/// The calls that only stand for their functions.
pub(in super::super) fn callbacks(function: &Function) -> FxHashSet<Value> {
    let takes_one = |it: &&Instruction| matches!(it.op, Op::Intrinsic(Intrinsic::Cooperative(op)) if op.has_callback());
    let operands = function.instructions.iter().filter(takes_one).filter_map(|it| it.args.last().copied());
    operands.filter(|&operand| matches!(function[operand].op, Op::Call(_))).collect()
}

impl Emitter<'_> {
    pub(in super::super) fn cooperative_type(&mut self, ty: Cooperative) -> (spv::Op, Vec<Operand>) {
        let (op, first, numbers) = match ty {
            Cooperative::Matrix(matrix @ CooperativeMatrix { scope, rows, columns, role, .. }) => {
                self.out.capability(Capability::VulkanMemoryModel);
                (spv::Op::TypeCooperativeMatrixKHR, vec![self.element_type(matrix)], vec![scope, rows, columns, role])
            }
            Cooperative::TensorLayout { dimensions, clamp_mode } => {
                (spv::Op::TypeTensorLayoutNV, Vec::new(), vec![dimensions, clamp_mode])
            }
            Cooperative::TensorView { dimensions, has_dimensions, permutation } => {
                let first = vec![self.uint(dimensions), self.constant(Type::bool(), &Constant::Bool(has_dimensions))];
                (spv::Op::TypeTensorViewNV, first, permutation.into_iter().take(dimensions as usize).collect())
            }
        };
        (op, first.into_iter().chain(numbers.into_iter().map(|number| self.uint(number))).map(Operand::IdRef).collect())
    }

    fn element_type(&mut self, matrix: CooperativeMatrix) -> Id {
        let for_bfloat = [Capability::BFloat16TypeKHR, Capability::BFloat16CooperativeMatrixKHR];
        let for_bytes = [Capability::Float8EXT, Capability::Float8CooperativeMatrixEXT];
        let (encoding, capabilities) = match matrix.encoding {
            None => return self.ty(matrix.scalar.into()),
            Some(FloatEncoding::BFloat16) => (spv::FPEncoding::BFloat16KHR, for_bfloat),
            Some(FloatEncoding::FloatE4M3) => (spv::FPEncoding::Float8E4M3EXT, for_bytes),
            Some(FloatEncoding::FloatE5M2) => (spv::FPEncoding::Float8E5M2EXT, for_bytes),
        };
        capabilities.into_iter().for_each(|capability| self.out.capability(capability));
        self.out.share(spv::Op::TypeFloat, None, vec![matrix.scalar.bits().into(), encoding.into()])
    }

    pub(super) fn cooperative(&mut self, op: CooperativeOp, args: &[Value], ty: Type) -> Result<Option<Id>> {
        use CooperativeOp::*;
        Ok(Some(match op {
            Load | Store | LoadTensor | StoreTensor => return self.move_matrix(op, args, ty),
            VectorProduct | AccumulateOuterProduct | AccumulateSum | VectorLoad | VectorStore => {
                return self.cooperative_vector(op, args, ty);
            }
            Create | Dimension | Stride | Slice | BlockSize | ClampValue | Clip => self.change_tensor(op, args, ty)?,
            Splat | SplatInteger | Length | Get | With | IsEqualAt | IsLessAt | RemainderAt => {
                self.on_elements(op, args, ty)?
            }
            Add | Subtract | Multiply | Divide | Negate | Scale | Transpose => self.matrix_arithmetic(op, args, ty)?,
            Convert => self.convert_matrix(args, ty)?,
            MultiplyAdd => self.multiply_add(args, ty)?,
            Reduce | Map => self.call_back(op, args, ty)?,
        }))
    }

    fn matrix_of(&self, ty: Type) -> Result<CooperativeMatrix> {
        let TypeKind::Cooperative(Cooperative::Matrix(matrix)) = *ty.kind() else {
            return Err(self.malformed(format_args!("a `{ty}` stands for a cooperative matrix")));
        };
        Ok(matrix)
    }

    fn known(&self, value: Value, what: &str) -> Result<u32> {
        let number = self.body.function.constant(value).and_then(Constant::as_int);
        number
            .map(|number| number as u32)
            .ok_or_else(|| self.unsupported(format_args!("{what} that is only known at run time")))
    }

    fn element_from(&mut self, value: Value, matrix: CooperativeMatrix) -> Result<Id> {
        let (value, element) = (self.value(value)?, self.element_type(matrix));
        Ok(if matrix.encoding.is_some() { self.op_with(spv::Op::Bitcast, element, ids(&[value])) } else { value })
    }

    /// A variable with a copy of the matrix, and the pointer to one of its elements. Only memory can be indexed.
    fn element_of_copy(&mut self, matrix: Value, index: Value) -> Result<[Id; 2]> {
        let (ty, [value, index]) = (self.type_of(matrix), [self.value(matrix)?, self.value(index)?]);
        let (copy, element) = (self.local(ty).base, self.element_type(self.matrix_of(ty)?));
        self.effect(spv::Op::Store, &[copy, value]);
        let pointer_type = self.pointer_type(spv::StorageClass::Function, element);
        Ok([copy, self.op_with(spv::Op::AccessChain, pointer_type, ids(&[copy, index]))])
    }

    fn element_at(&mut self, matrix: Value, index: Value) -> Result<Id> {
        let ([_, pointer], element) =
            (self.element_of_copy(matrix, index)?, self.element_type(self.matrix_of(self.type_of(matrix))?));
        Ok(self.op_with(spv::Op::Load, element, ids(&[pointer])))
    }

    fn on_elements(&mut self, op: CooperativeOp, args: &[Value], ty: Type) -> Result<Id> {
        use CooperativeOp::*;
        let [first] = self.leading(args)?;
        let matrix = self.matrix_of(if matches!(op, Splat | SplatInteger) { ty } else { self.type_of(first) })?;
        let is_encoded = matrix.encoding.is_some();
        Ok(match (op, args) {
            (Splat | SplatInteger, _) => {
                let element = match (op, self.element_type(matrix)) {
                    (Splat, _) => self.element_from(first, matrix)?,
                    (_, element) if is_encoded => {
                        let integer = self.value(first)?;
                        self.op_with(spv::Op::ConvertSToF, element, ids(&[integer]))
                    }
                    _ => self.value_as(first, matrix.scalar)?,
                };
                self.composite(ty, &[element])
            }
            (Length, _) => {
                let measured = self.ty(self.type_of(first));
                self.op(spv::Op::CooperativeMatrixLengthKHR, ty, &[measured])
            }
            (Get, &[_, index]) => {
                let element = self.element_at(first, index)?;
                if is_encoded { self.op(spv::Op::Bitcast, ty, &[element]) } else { element }
            }
            (With, &[_, index, element]) => {
                let ([copy, pointer], element) =
                    (self.element_of_copy(first, index)?, self.element_from(element, matrix)?);
                self.effect(spv::Op::Store, &[pointer, element]);
                self.op(spv::Op::Load, ty, &[copy])
            }
            (RemainderAt, _) if is_encoded => return Err(self.unsupported("the remainder of small floats")),
            (_, &[_, second, index]) => {
                let mut elements = [self.element_at(first, index)?, self.element_at(second, index)?];
                if is_encoded {
                    elements = elements.map(|element| self.op(spv::Op::FConvert, Type::float(), &[element]));
                }
                let operator = match op {
                    IsEqualAt => BinaryOp::Equal,
                    IsLessAt => BinaryOp::Less,
                    _ => BinaryOp::Remainder,
                };
                self.componentwise(&Op::Binary(operator), &elements.map(|id| (id, matrix.kind().into())), ty)?
            }
            _ => return Err(self.malformed(op.name())),
        })
    }

    fn matrix_arithmetic(&mut self, op: CooperativeOp, args: &[Value], ty: Type) -> Result<Id> {
        let matrix = self.matrix_of(ty)?;
        if matrix.encoding.is_some() && op != CooperativeOp::Transpose {
            return Err(self.unsupported(format_args!("arithmetic on the elements of a `{ty}`; convert it first")));
        }
        let opcode = match op {
            CooperativeOp::Add => binary_opcode(BinaryOp::Add, matrix.scalar),
            CooperativeOp::Subtract => binary_opcode(BinaryOp::Subtract, matrix.scalar),
            CooperativeOp::Multiply => binary_opcode(BinaryOp::Multiply, matrix.scalar),
            CooperativeOp::Divide => binary_opcode(BinaryOp::Divide, matrix.scalar),
            CooperativeOp::Negate => by_kind(matrix.scalar, [spv::Op::FNegate, spv::Op::SNegate, spv::Op::SNegate]),
            CooperativeOp::Scale => spv::Op::MatrixTimesScalar,
            _ => {
                self.require_accumulator(args, "transposing")?;
                spv::Op::CooperativeMatrixTransposeNV
            }
        };
        let operands = self.values(args)?;
        Ok(self.op(opcode, ty, &operands))
    }

    /// `what` is done to the first operand.
    fn require_accumulator(&self, args: &[Value], what: &str) -> Result<()> {
        let [matrix] = self.leading(args)?;
        if self.matrix_of(self.type_of(matrix))?.role != spv::CooperativeMatrixUse::MatrixAccumulatorKHR as u32 {
            return Err(self.unsupported(format_args!("{what} a cooperative matrix that is no accumulator")));
        }
        Ok(())
    }

    /// The elements are converted first, and then the role.
    fn convert_matrix(&mut self, args: &[Value], ty: Type) -> Result<Id> {
        let [source] = self.leading(args)?;
        let (from, to, mut value) = (self.matrix_of(self.type_of(source))?, self.matrix_of(ty)?, self.value(source)?);
        let typed = |matrix| Type::new(TypeKind::Cooperative(Cooperative::Matrix(matrix)));
        let (converted, [old, new]) = (CooperativeMatrix { role: from.role, ..to }, [from.kind(), to.kind()]);
        if converted != from {
            let opcode = match (old.is_float(), new.is_float()) {
                (true, _) => by_kind(new, [spv::Op::FConvert, spv::Op::ConvertFToS, spv::Op::ConvertFToU]),
                (_, true) if old.is_signed() => spv::Op::ConvertSToF,
                (_, true) => spv::Op::ConvertUToF,
                _ if old.bits() == new.bits() => spv::Op::Bitcast,
                _ if old.is_signed() => spv::Op::SConvert,
                _ => spv::Op::UConvert,
            };
            // `OpUConvert` only gives unsigned results.
            let direct = if opcode == spv::Op::UConvert {
                CooperativeMatrix { scalar: new.unsigned(), ..converted }
            } else {
                converted
            };
            value = self.op(opcode, typed(direct), &[value]);
            if direct != converted {
                value = self.op(spv::Op::Bitcast, typed(converted), &[value]);
            }
        }
        if converted == to {
            return Ok(value);
        }
        self.require_accumulator(args, "changing the role of")?;
        Ok(self.op(spv::Op::CooperativeMatrixConvertNV, ty, &[value]))
    }

    fn multiply_add(&mut self, args: &[Value], ty: Type) -> Result<Id> {
        let [a, b, c, saturates] = self.leading(args)?;
        let mut flags = Flags::empty();
        flags.set(Flags::SATURATING_ACCUMULATION_KHR, self.known(saturates, "saturation")? != 0);
        for (matrix, flag) in [
            (self.type_of(a), Flags::MATRIX_A_SIGNED_COMPONENTS_KHR),
            (self.type_of(b), Flags::MATRIX_B_SIGNED_COMPONENTS_KHR),
            (self.type_of(c), Flags::MATRIX_C_SIGNED_COMPONENTS_KHR),
            (ty, Flags::MATRIX_RESULT_SIGNED_COMPONENTS_KHR),
        ] {
            flags.set(flag, is_signed_integer(self.matrix_of(matrix)?.kind()));
        }
        let (mut operands, ty) = (ids(&self.values(&[a, b, c])?), self.ty(ty));
        operands.extend((!flags.is_empty()).then(|| flags.into()));
        Ok(self.op_with(spv::Op::CooperativeMatrixMulAddKHR, ty, operands))
    }

    fn call_back(&mut self, op: CooperativeOp, args: &[Value], ty: Type) -> Result<Id> {
        /// The row, the column and the element.
        const OF_MAP: usize = 3;
        let ([matrix], function) = (self.leading(args)?, self.body.function);
        if self.matrix_of(self.type_of(matrix))?.encoding.is_some() {
            return Err(self.unsupported("a function of the elements of a matrix of small floats"));
        }
        let (callee, passed) = match args.last().map(|&callback| &function[callback]) {
            Some(Instruction { op: Op::Call(callee), args, .. })
                if self.module.function(*callee)?.inlining == Inlining::Never =>
            {
                (Operand::IdRef(self.function_id(*callee)?), &args[..])
            }
            _ => return Err(self.unsupported("a function of a matrix's elements that captures a resource")),
        };
        let (mut operands, result_type) = (ids(&[self.value(matrix)?]), self.ty(ty));
        if op == CooperativeOp::Map {
            operands.push(callee);
            operands.extend(ids(&self.values(passed.get(OF_MAP..).unwrap_or_default())?));
            return Ok(self.op_with(spv::Op::CooperativeMatrixPerElementOpNV, result_type, operands));
        }
        self.require_accumulator(args, "reducing")?;
        let ([_, mask], [_, _]) = (self.leading(args)?, passed) else {
            return Err(self.unsupported("reducing a matrix with a function that captures variables"));
        };
        operands.extend([
            spv::CooperativeMatrixReduce::from_bits_truncate(self.known(mask, "a reduction")?).into(),
            callee,
        ]);
        Ok(self.op_with(spv::Op::CooperativeMatrixReduceNV, result_type, operands))
    }

    fn change_tensor(&mut self, op: CooperativeOp, args: &[Value], ty: Type) -> Result<Id> {
        use CooperativeOp::*;
        let (is_view, dimensions) = match *ty.kind() {
            TypeKind::Cooperative(Cooperative::TensorLayout { dimensions, .. }) => (false, dimensions as usize),
            TypeKind::Cooperative(Cooperative::TensorView { dimensions, .. }) => (true, dimensions as usize),
            _ => return Err(self.malformed(op.name())),
        };
        let numbers = args.len().saturating_sub(1);
        let (opcode, expected) = match (op, is_view) {
            (Create, false) => (spv::Op::CreateTensorLayoutNV, numbers),
            (Create, true) => (spv::Op::CreateTensorViewNV, numbers),
            (Dimension, false) => (spv::Op::TensorLayoutSetDimensionNV, dimensions),
            (Dimension, true) => (spv::Op::TensorViewSetDimensionNV, dimensions),
            (Stride, false) => (spv::Op::TensorLayoutSetStrideNV, dimensions),
            (Stride, true) => (spv::Op::TensorViewSetStrideNV, dimensions),
            (Slice, _) => (spv::Op::TensorLayoutSliceNV, 2 * dimensions),
            (BlockSize, _) => (spv::Op::TensorLayoutSetBlockSizeNV, dimensions),
            (ClampValue, _) => (spv::Op::TensorLayoutSetClampValueNV, numbers),
            _ => (spv::Op::TensorViewSetClipNV, numbers),
        };
        if numbers != expected {
            return Err(self.unsupported(format_args!("{numbers} numbers where a `{ty}` takes {expected}")));
        }
        let operands = self.values(args)?;
        Ok(self.op(opcode, ty, &operands))
    }
}

fn is_signed_integer(scalar: Scalar) -> bool {
    scalar.is_integer() && scalar.is_signed()
}
