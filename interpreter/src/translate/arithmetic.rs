//! Operators and mathematical functions. Those of whole vectors and matrices are spelled out in scalars.

use codegen::ir::intrinsic::MathOp;
use codegen::ir::{BinaryOp, Op, Result, Scalar, Type, UnaryOp};

use super::{Operand, Translator};
use crate::code::{Action, Function, Register};
use crate::machine::Kernel;

impl Translator<'_> {
    fn compute(&mut self, function: Function, scalar: Scalar, operands: &[Register]) -> Register {
        let result = if let Function::Convert(to) = function { to } else { scalar };
        self.code.has_64_bit_values |= scalar.bits().max(result.bits()) == 64;
        self.emit(Kernel::find(function, scalar).map_or(Action::Compute(function, scalar), Action::Kernel), operands)
    }

    pub(super) fn binary(&mut self, op: BinaryOp, scalar: Scalar, a: Register, b: Register) -> Register {
        let (op, operands) = match op {
            BinaryOp::Greater => (BinaryOp::Less, [b, a]),
            BinaryOp::GreaterEqual => (BinaryOp::LessEqual, [b, a]),
            _ => (op, [a, b]),
        };
        self.compute(Function::Binary(op), scalar, &operands)
    }

    pub(super) fn function(&mut self, op: MathOp, scalar: Scalar, operands: &[Register]) -> Register {
        self.compute(Function::Math(op), scalar, operands)
    }

    pub(super) fn convert(&mut self, value: Register, from: Scalar, to: Scalar) -> Register {
        let keeps_bits = from == to || from.is_integer() && to.is_integer() && from.bits() == to.bits();
        if keeps_bits { value } else { self.compute(Function::Convert(to), from, &[value]) }
    }

    pub(super) fn converted(&mut self, value: &Operand, to: Scalar) -> Vec<Register> {
        value.scalars().iter().map(|&component| self.convert(component, value.scalar(), to)).collect()
    }

    pub(super) fn arithmetic(&mut self, op: &Op, operands: &[Operand], ty: Type) -> Result<Vec<Register>> {
        let components = 0..self.scalar_count(ty)? as usize;
        Ok(match (op, operands) {
            (Op::Unary(op), [a]) => {
                components.map(|it| self.compute(Function::Unary(*op), a.scalar(), &[a.component(it)])).collect()
            }
            (Op::Binary(op), [a, b]) => {
                let b = self.converted(b, a.scalar());
                a.scalars().iter().zip(b).map(|(&left, right)| self.binary(*op, a.scalar(), left, right)).collect()
            }
            (Op::Select, [condition, a, b]) => {
                components.map(|it| self.emit(Action::Select, &[condition, a, b].map(|of| of.component(it)))).collect()
            }
            (Op::Convert, [value]) if let Some(to) = ty.scalar() => self.converted(value, to),
            // The passes leave only casts between scalars of one width, and a register holds bits.
            (Op::Bitcast, [value]) if value.scalars().len() == components.len() => value.scalars().to_vec(),
            _ => return Err(self.malformed("an operator has the wrong operands")),
        })
    }

    pub(super) fn math(&mut self, op: MathOp, operands: &[Operand], ty: Type) -> Result<Vec<Register>> {
        let [first] = self.leading(operands)?;
        let (scalar, a, count) = (first.scalar(), first.scalars(), self.scalar_count(ty)? as usize);
        Ok(match (op, &operands[1..]) {
            (MathOp::Any, _) => vec![self.reduce(BinaryOp::Or, scalar, a)],
            (MathOp::All, _) => vec![self.reduce(BinaryOp::And, scalar, a)],
            (MathOp::Dot, [b]) => vec![self.dot(scalar, a, b.scalars())],
            (MathOp::Length, _) => vec![self.length(scalar, a)],
            (MathOp::Distance, [_]) => {
                let difference = self.arithmetic(&Op::Binary(BinaryOp::Subtract), operands, first.ty)?;
                vec![self.length(scalar, &difference)]
            }
            (MathOp::Normalize, _) => {
                let square = self.dot(scalar, a, a);
                let factor = self.function(MathOp::Rsqrt, scalar, &[square]);
                self.scale(scalar, a, factor)
            }
            (MathOp::Cross, [b]) => [[1, 2], [2, 0], [0, 1]]
                .map(|[i, j]| {
                    self.determinant(scalar, &[first.component(i), first.component(j), b.component(i), b.component(j)])
                })
                .to_vec(),
            (MathOp::Reflect, [normal]) => {
                let (cosine, minus_two) = (self.dot(scalar, a, normal.scalars()), self.number(scalar, -2.0));
                let factor = self.binary(BinaryOp::Multiply, scalar, cosine, minus_two);
                self.add_scaled(scalar, a, normal.scalars(), factor)
            }
            (MathOp::Refract, [normal, ratio]) => {
                let ratio = self.convert(ratio.component(0), ratio.scalar(), scalar);
                self.refract(scalar, a, normal.scalars(), ratio)
            }
            (MathOp::FaceForward, [incident, reference]) => {
                let cosine = self.dot(scalar, incident.scalars(), reference.scalars());
                let faces = self.binary(BinaryOp::Less, scalar, cosine, Register::ZERO);
                let turn = |&component: &Register| {
                    let turned = self.negate(scalar, component);
                    self.emit(Action::Select, &[faces, component, turned])
                };
                a.iter().map(turn).collect()
            }
            (MathOp::MatrixProduct, [b]) => {
                // A vector on the left is one row, and on the right one column.
                let inner = b.ty.part_count().unwrap_or(1) as usize;
                let columns = transposed(b.scalars(), inner);
                let pairs = a.chunks(inner).flat_map(|row| columns.chunks(inner).map(move |column| (row, column)));
                pairs.map(|(row, column)| self.dot(scalar, row, column)).collect()
            }
            (MathOp::Transpose, _) => transposed(a, first.ty.part_count().unwrap_or(1) as usize),
            (MathOp::Determinant, _) => vec![self.determinant(scalar, a)],
            _ => {
                let apply = |index| {
                    let operands: Vec<_> = operands.iter().map(|operand| operand.component(index)).collect();
                    self.function(op, scalar, &operands)
                };
                (0..count).map(apply).collect()
            }
        })
    }

    pub(super) fn reduce(&mut self, op: BinaryOp, scalar: Scalar, values: &[Register]) -> Register {
        values.iter().copied().reduce(|a, b| self.binary(op, scalar, a, b)).unwrap_or(Register::ZERO)
    }

    fn negate(&mut self, scalar: Scalar, value: Register) -> Register {
        self.compute(Function::Unary(UnaryOp::Negate), scalar, &[value])
    }

    fn dot(&mut self, scalar: Scalar, a: &[Register], b: &[Register]) -> Register {
        let add_product = |sum: Option<Register>, (&a, &b)| match sum {
            Some(sum) => Some(self.function(MathOp::Fma, scalar, &[a, b, sum])),
            None => Some(self.binary(BinaryOp::Multiply, scalar, a, b)),
        };
        a.iter().zip(b).fold(None, add_product).unwrap_or(Register::ZERO)
    }

    fn length(&mut self, scalar: Scalar, vector: &[Register]) -> Register {
        let square = self.dot(scalar, vector, vector);
        self.function(MathOp::Sqrt, scalar, &[square])
    }

    fn scale(&mut self, scalar: Scalar, vector: &[Register], factor: Register) -> Vec<Register> {
        vector.iter().map(|&component| self.binary(BinaryOp::Multiply, scalar, component, factor)).collect()
    }

    /// `base + vector * factor`
    fn add_scaled(
        &mut self,
        scalar: Scalar,
        base: &[Register],
        vector: &[Register],
        factor: Register,
    ) -> Vec<Register> {
        base.iter().zip(vector).map(|(&base, &it)| self.function(MathOp::Fma, scalar, &[it, factor, base])).collect()
    }

    fn refract(
        &mut self,
        scalar: Scalar,
        incident: &[Register],
        normal: &[Register],
        ratio: Register,
    ) -> Vec<Register> {
        let (one, minus_one) = (self.number(scalar, 1.0), self.number(scalar, -1.0));
        let cosine = self.dot(scalar, incident, normal);
        let minus_sine_squared = self.function(MathOp::Fma, scalar, &[cosine, cosine, minus_one]);
        let ratio_squared = self.binary(BinaryOp::Multiply, scalar, ratio, ratio);
        let radicand = self.function(MathOp::Fma, scalar, &[ratio_squared, minus_sine_squared, one]);
        let is_reflected = self.binary(BinaryOp::Less, scalar, radicand, Register::ZERO);

        // Total reflection must not make a NaN on the way.
        let radicand = self.emit(Action::Select, &[is_reflected, Register::ZERO, radicand]);
        let root = self.function(MathOp::Sqrt, scalar, &[radicand]);
        let factor = self.function(MathOp::Fma, scalar, &[ratio, cosine, root]);
        let (factor, bent) = (self.negate(scalar, factor), self.scale(scalar, incident, ratio));
        let refracted = self.add_scaled(scalar, &bent, normal, factor);
        refracted.into_iter().map(|it| self.emit(Action::Select, &[is_reflected, Register::ZERO, it])).collect()
    }

    /// By expansion along the first row.
    fn determinant(&mut self, scalar: Scalar, matrix: &[Register]) -> Register {
        let size = matrix.len().isqrt();
        if size <= 1 {
            return matrix.first().copied().unwrap_or(Register::ZERO);
        }
        let mut sum = None;
        for column in 0..size {
            let others = matrix.iter().enumerate().skip(size).filter(|(index, _)| index % size != column);
            let minor = self.determinant(scalar, &Vec::from_iter(others.map(|(_, &it)| it)));
            let term = self.binary(BinaryOp::Multiply, scalar, matrix[column], minor);
            let op = if column % 2 == 0 { BinaryOp::Add } else { BinaryOp::Subtract };
            sum = Some(sum.map_or(term, |sum| self.binary(op, scalar, sum, term)));
        }
        sum.unwrap_or(Register::ZERO)
    }
}

fn transposed(matrix: &[Register], rows: usize) -> Vec<Register> {
    let columns = matrix.len() / rows;
    (0..matrix.len()).map(|index| matrix[index % rows * columns + index / rows]).collect()
}
