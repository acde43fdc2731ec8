//! Arithmetic outside a shader, for a debugger's expressions. Each scalar operation is the machine's own.

use codegen::ir::intrinsic::MathOp;
use codegen::ir::{BinaryOp, Constant, Scalar, Type, TypeKind, UnaryOp};

use crate::Variable;
use crate::code::Function;
use crate::machine::{apply, show, truncate};

type Result<T> = std::result::Result<T, String>;

/// A scalar, vector or matrix.
#[derive(Clone, Debug)]
pub struct Numbers {
    pub(crate) ty: Type,
    /// Row by row.
    pub(crate) bits: Vec<u64>,
}

impl From<Numbers> for Variable {
    fn from(numbers: Numbers) -> Self {
        Self::computed(numbers.ty, numbers.bits)
    }
}

impl Numbers {
    pub fn of_scalar(scalar: Scalar, value: &Constant) -> Self {
        Self { ty: scalar.into(), bits: vec![truncate(value.to_bits(scalar).unwrap_or(0), scalar)] }
    }

    /// From the components of all `parts` in turn. A lone scalar fills a vector.
    pub fn construct(ty: Type, parts: &[Self]) -> Result<Self> {
        let scalar = ty.scalar().unwrap_or(Scalar::F32);
        let mut bits: Vec<u64> = parts.iter().flat_map(|part| part.convert(scalar).bits).collect();
        if bits.len() == 1 || parts.len() == 1 && !ty.is_matrix() && bits.len() > component_count(ty) {
            bits.resize(ty.width() as usize, bits[0]);
        }
        match component_count(ty) {
            count if count == bits.len() => Ok(Self { ty, bits }),
            count => Err(format!("this type takes {count} numbers, not {}", bits.len())),
        }
    }

    pub fn ty(&self) -> Type {
        self.ty
    }

    fn scalar(&self) -> Scalar {
        self.ty.scalar().unwrap_or(Scalar::F32)
    }

    /// None unless it is one integer or `bool`.
    pub fn as_integer(&self) -> Option<i64> {
        Constant::from_bits(self.scalar(), self.bits[0]).as_int().filter(|_| self.ty.is_scalar())
    }

    /// Each component, as the shortest text that reads back as it.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.bits.iter().map(|&bits| show(bits, self.scalar()))
    }

    pub fn convert(&self, to: Scalar) -> Self {
        let convert = |&bits| truncate(apply(Function::Convert(to), self.scalar(), [bits, 0, 0, 0]), to);
        Self { ty: self.ty.with_scalar(to), bits: self.bits.iter().map(convert).collect() }
    }

    /// The same bits as another scalar of the same width.
    pub fn reinterpret(&self, to: Scalar) -> Result<Self> {
        if self.scalar().bits() != to.bits() {
            return Err(format!("a `{}` does not have {} bits", self.scalar(), to.bits()));
        }
        Ok(Self { ty: self.ty.with_scalar(to), bits: self.bits.clone() })
    }

    /// None if it lacks one of the components.
    pub fn swizzle(&self, components: &[usize]) -> Option<Self> {
        let bits = components.iter().map(|&index| self.bits.get(index).copied()).collect::<Option<Vec<_>>>()?;
        let fits = !self.ty.is_matrix() && (1..=4).contains(&bits.len());
        fits.then(|| Self { ty: Type::vector(self.scalar(), bits.len() as u32), bits })
    }

    pub fn unary(&self, op: UnaryOp) -> Result<Self> {
        match op {
            UnaryOp::Not if self.scalar().is_float() => Err("`~` takes integers".to_owned()),
            UnaryOp::Not => map(Function::Unary(op), self.scalar(), &[self], None),
            UnaryOp::Negate => map(Function::Unary(op), promoted(&[self]), &[self], None),
        }
    }

    pub fn binary(&self, op: BinaryOp, other: &Self) -> Result<Self> {
        let is_logic = matches!(op, BinaryOp::And | BinaryOp::Or | BinaryOp::Xor);
        let scalar = match common_scalar(&[self, other]) {
            scalar if scalar.is_float() && (is_logic || op.is_shift()) => {
                return Err(format!("`{}` takes integers", op.symbol()));
            }
            Scalar::Bool if is_logic => Scalar::Bool,
            _ if op.is_shift() => promoted(&[self]),
            _ => promoted(&[self, other]),
        };
        map(Function::Binary(op), scalar, &[self, other], op.is_comparison().then_some(Scalar::Bool))
    }

    /// A function of the library.
    pub fn math(op: MathOp, arguments: &[Self]) -> Result<Self> {
        use BinaryOp::{Add, And, Multiply, Or, Subtract};
        use MathOp::*;
        let all: Vec<&Self> = arguments.iter().collect();
        let own = promoted(&all);
        let float = if own.is_float() { own } else { Scalar::F32 };
        let each = |scalar, result| map(Function::Math(op), scalar, &all, result);
        match (op, arguments) {
            (Abs | Sign, [_]) | (Min | Max, [_, _]) | (Clamp, [_, _, _]) => each(own, None),
            (IsNan | IsInf, [_]) => each(float, Some(Scalar::Bool)),
            (CountBits | ReverseBits | FirstBitHigh | FirstBitLow, [_]) if matches!(own, Scalar::I32 | Scalar::U32) => {
                each(own, None)
            }
            (Saturate | Floor | Ceil | Round | Trunc | Frac | Sqrt | Rsqrt | Exp | Exp2 | Log | Log2, [_])
            | (Sin | Cos | Tan | Asin | Acos | Atan | Sinh | Cosh | Tanh | Asinh | Acosh | Atanh, [_])
            | (Fmod | Pow | Atan2 | Step, [_, _])
            | (Lerp | Smoothstep | Fma, [_, _, _]) => each(float, None),

            (Any, [a]) => Ok(a.convert(Scalar::Bool).reduce(Or)),
            (All, [a]) => Ok(a.convert(Scalar::Bool).reduce(And)),
            (Dot, [a, b]) => Ok(a.binary(Multiply, b)?.reduce(Add)),
            (Length, [a]) => Self::math(Sqrt, &[a.convert(float).binary(Multiply, a)?.reduce(Add)]),
            (Distance, [a, b]) => Self::math(Length, &[a.convert(float).binary(Subtract, b)?]),
            (Normalize, [a]) => a.binary(BinaryOp::Divide, &Self::math(Length, arguments)?),
            (Reflect, [incident, normal]) => {
                let along = normal.binary(Multiply, &Self::math(Dot, arguments)?)?;
                incident.binary(Subtract, &along.binary(Add, &along)?)
            }
            (Cross, [a, b]) if a.ty.width() == 3 && b.ty.width() == 3 => {
                let term = |left, right| a.picked(a.ty, left).binary(Multiply, &b.picked(b.ty, right));
                term([1, 2, 0], [2, 0, 1])?.binary(Subtract, &term([2, 0, 1], [1, 2, 0])?)
            }
            (Transpose, [a]) if let TypeKind::Matrix { scalar, rows, columns } = *a.ty.kind() => {
                let order = (0..rows * columns).map(|index| index % rows * columns + index / rows);
                Ok(a.picked(Type::matrix(scalar, columns, rows), order))
            }
            (MatrixProduct, [a, b]) if a.ty.is_scalar() || b.ty.is_scalar() => a.binary(Multiply, b),
            (MatrixProduct, [a, b]) => a.product(b),
            _ => Err("it cannot be computed for these arguments".to_owned()),
        }
    }

    fn picked(&self, ty: Type, indices: impl IntoIterator<Item = u32>) -> Self {
        Self { ty, bits: indices.into_iter().map(|index| self.bits[index as usize]).collect() }
    }

    fn reduce(&self, op: BinaryOp) -> Self {
        let scalar = self.scalar();
        let total = self.bits.iter().copied().reduce(|a, b| apply(Function::Binary(op), scalar, [a, b, 0, 0]));
        Self { ty: scalar.into(), bits: vec![total.unwrap_or(0)] }
    }

    /// A vector on the left is one row, and on the right one column.
    fn product(&self, other: &Self) -> Result<Self> {
        let inner = other.ty.part_count().unwrap_or(1);
        let (rows, columns) = (self.bits.len() as u32 / inner, other.bits.len() as u32 / inner);
        let row_type = if self.ty.is_matrix() { self.ty.element().unwrap_or(self.ty) } else { self.ty };
        if row_type.width() != inner {
            return Err("the sizes of the factors do not fit".to_owned());
        }
        let entry = |index| {
            let row = self.picked(row_type, (0..inner).map(|it| index / columns * inner + it));
            let column_type = Type::vector(other.scalar(), inner);
            let column = other.picked(column_type, (0..inner).map(|it| it * columns + index % columns));
            Self::math(MathOp::Dot, &[row, column])
        };
        let (scalar, is_matrix) = (promoted(&[self, other]), self.ty.is_matrix() && other.ty.is_matrix());
        let ty = if is_matrix { Type::matrix(scalar, rows, columns) } else { Type::vector(scalar, rows * columns) };
        Self::construct(ty, &(0..rows * columns).map(entry).collect::<Result<Vec<_>>>()?)
    }
}

fn component_count(ty: Type) -> usize {
    match *ty.kind() {
        TypeKind::Matrix { rows, columns, .. } => (rows * columns) as usize,
        _ => ty.width() as usize,
    }
}

/// By C's usual arithmetic conversions.
fn common_scalar(operands: &[&Numbers]) -> Scalar {
    let rank = |scalar: &Scalar| (*scalar != Scalar::Bool, scalar.is_float(), scalar.bits(), scalar.is_unsigned());
    operands.iter().map(|it| it.scalar()).max_by_key(rank).unwrap_or(Scalar::Bool)
}

fn promoted(operands: &[&Numbers]) -> Scalar {
    Some(common_scalar(operands)).filter(|&scalar| scalar != Scalar::Bool).unwrap_or(Scalar::I32)
}

/// Applies a function to up to four operands as `scalar`s, component by component. A scalar stands for each component.
fn map(function: Function, scalar: Scalar, operands: &[&Numbers], result: Option<Scalar>) -> Result<Numbers> {
    let operands: Vec<_> = operands.iter().map(|operand| operand.convert(scalar)).collect();
    let mut shapes = operands.iter().map(|operand| operand.ty).filter(|ty| !ty.is_scalar());
    let shape = shapes.next().unwrap_or(scalar.into());
    if shapes.any(|other| other != shape) {
        return Err("the operands differ in size".to_owned());
    }
    let result = result.unwrap_or(scalar);
    let component = |index: usize| {
        let of = |operand: &Numbers| operand.bits[index % operand.bits.len()];
        truncate(apply(function, scalar, std::array::from_fn(|it| operands.get(it).map_or(0, of))), result)
    };
    Ok(Numbers { ty: shape.with_scalar(result), bits: (0..component_count(shape)).map(component).collect() })
}
